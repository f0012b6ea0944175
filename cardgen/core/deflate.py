"""Compressing what goes into an output file."""

from isal import isal_zlib

# ISA-L is several times as quick as zlib. At its levels 1 and 2 the result depends on the address of the stack, so that
# about one run in 600 gives other bytes for the same data.
_LEVEL = 3


def deflate(data: bytes, *, quick: bool = False) -> bytes:
    """`quick` takes a quarter of the time and a sixth more room, for what is only shown."""
    return isal_zlib.compress(data, 0 if quick else _LEVEL)
