"""Compressing what goes into an output file."""

from isal import isal_zlib

# ISA-L is several times as quick as zlib. At its levels 1 and 2 the result depends on the address of the stack, so that
# about one run in 600 gives other bytes for the same data.
_LEVEL = 3


def deflate(data: bytes) -> bytes:
    return isal_zlib.compress(data, _LEVEL)
