"""Compressing what goes into an output file."""

from isal import isal_zlib

# ISA-L is several times as quick as zlib. At its levels 1 and 2 the result depends on the address of the stack, so that
# about one run in 600 gives other bytes for the same data. Levels 0 and 3 are free of that.
_LEVEL = 3


def deflate(data: bytes, *, quick: bool = False) -> bytes:
    """`quick` takes a third of the time. Flat artwork comes out about an eighth larger, and a photo a quarter."""
    return isal_zlib.compress(data, 0 if quick else _LEVEL)
