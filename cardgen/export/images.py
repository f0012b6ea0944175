"""The last steps for a drawn Face: cutting, turning and packing as a PNG.

Workers import this, so it imports nothing that reads or lays out a deck.
"""

import math
import struct
import zlib

from PIL.Image import Image, Resampling

from cardgen.core.deflate import deflate
from cardgen.core.units import INCH
from cardgen.export.raster import RasterSpec
from cardgen.pdf.raster import cut_out

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_COLOR_TYPES = {"RGB": 2, "RGBA": 6}
_FLAT_BYTES = 1  # for each pixel. What packs to more is a photo or a painting, and is worth packing well


def finished(image: Image, spec: RasterSpec) -> Image:
    image = cut_out(image, spec.cut_to, spec.bleed) if spec.cut_to else image
    return image.rotate(-spec.turn, expand=True) if spec.turn else image


def png_and_thumbnail(image: Image, spec: RasterSpec, *, dpi: int, shrink: float) -> tuple[bytes, Image]:
    image = finished(image, spec)
    small = math.ceil(image.width * shrink), math.ceil(image.height * shrink)
    content = png_bytes(image, dpi, quick=True)
    if len(content) > _FLAT_BYTES * image.width * image.height:
        content = png_bytes(image, dpi)
    return content, image.resize(small, Resampling.BILINEAR, reducing_gap=1)


def png_bytes(image: Image, dpi: int | None = None, *, quick: bool = False) -> bytes:
    """Pack an RGB or RGBA image.

    Pillow tries five filters on every row, which takes longer than drawing the card. Unfiltered rows through ISA-L's
    deflate take a tenth of that time, and flat artwork comes out no larger.
    """
    # Each row starts with its filter's number, 0. Pillow pads the end of a row, so the bytes are shifted by one.
    rows = b"\0" + image.tobytes("raw", image.mode, image.width * len(image.mode) + 1)[:-1]
    chunks = [(b"IHDR", struct.pack(">2I5B", *image.size, 8, _COLOR_TYPES[image.mode], 0, 0, 0))]
    if dpi:
        in_a_metre = round(dpi / INCH * 1000)
        chunks.append((b"pHYs", struct.pack(">2IB", in_a_metre, in_a_metre, 1)))
    chunks += [(b"IDAT", deflate(rows, quick=quick)), (b"IEND", b"")]
    return _SIGNATURE + b"".join(
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data)) for kind, data in chunks
    )
