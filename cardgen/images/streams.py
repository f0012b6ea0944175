"""The compressed pixels inside PNG and JPEG files, which a PDF can hold without decoding them."""

import struct
from collections.abc import Iterator

from isal import isal_zlib

from cardgen.core.bitmap import Stream

_PNG_MODES = {0: "L", 2: "RGB", 3: "P"}
_PNG_CHANNELS = {0: 1, 2: 3, 3: 1, 4: 2, 6: 4}
_BLOCK = 1 << 20


def _chunks(data: bytes) -> Iterator[tuple[bytes, memoryview, int]]:
    view, at = memoryview(data), 8
    while at + 12 <= len(data):
        length, name = struct.unpack_from(">I4s", data, at)
        end = at + 8 + length
        yield name, view[at + 8 : end], int.from_bytes(view[end : end + 4])
        if name == b"IEND":
            return
        at = end + 4


def png_is_whole(data: bytes) -> bool:
    """Prove that a PNG has all its rows, or raise ValueError. False means that only decoding it can tell."""
    width, height, bits, kind, _, _, interlaced = struct.unpack_from(">IIBBBBB", data, 16)
    row = 1 + (width * bits * _PNG_CHANNELS[kind] + 7) // 8
    inflater, done, names = isal_zlib.decompressobj(), 0, set()
    for name, body, checksum in _chunks(data):
        names.add(name)
        if name in (b"IDAT", b"PLTE") and isal_zlib.crc32(body, isal_zlib.crc32(name)) != checksum:
            raise ValueError("a checksum is wrong")
        rest = bytes(body) if name == b"IDAT" and not interlaced else b""
        while done < row * height and (rows := inflater.decompress(rest, min(_BLOCK, row * height - done))):
            if max(rows[-done % row :: row], default=0) > 4:
                raise ValueError("a row has no known filter")
            done, rest = done + len(rows), inflater.unconsumed_tail
    if (kind == 3 and b"PLTE" not in names) or (done < row * height and not interlaced):
        raise ValueError("part of it is missing")
    return not interlaced


def of_png(data: bytes) -> Stream | None:
    width, height, bits, kind, _, _, interlaced = struct.unpack_from(">IIBBBBB", data, 16)
    if interlaced or bits > 8 or kind not in _PNG_MODES:
        return None
    chunks = list(_chunks(data))
    rows, palette = (b"".join(body for name, body, _ in chunks if name == wanted) for wanted in (b"IDAT", b"PLTE"))
    return Stream(width, height, _PNG_MODES[kind], "png", rows, bits, palette if kind == 3 else b"")


def of_jpeg(data: bytes) -> Stream | None:
    """Leave out the camera's notes and previews: they can be large, and can say where a photo was taken."""
    kept, at, frame = [data[:2]], 2, b""
    while at + 4 <= len(data) and data[at] == 0xFF and (marker := data[at + 1]) != 0xDA:
        end = at + 2 + int.from_bytes(data[at + 2 : at + 4])
        if marker in (0xC0, 0xC1, 0xC2):  # the kinds that every PDF reader decodes
            frame = data[at + 4 : end]
        if marker <= 0xE0 or marker == 0xEE:  # Adobe's note says how the colours are coded
            kept.append(data[at:end])
        at = end
    if len(frame) < 6 or data[at : at + 2] != b"\xff\xda":
        return None
    bits, height, width, channels = struct.unpack_from(">BHHB", frame)
    if bits != 8 or channels not in (1, 3):
        return None
    # Phones append a second picture or a film after the end marker.
    end = data.find(b"\xff\xd9", at)
    kept.append(data[at:end] if end > 0 else data[at:])
    return Stream(width, height, "L" if channels == 1 else "RGB", "jpeg", b"".join([*kept, b"\xff\xd9"]))
