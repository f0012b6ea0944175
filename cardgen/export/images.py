"""The last steps for a drawn Face: cutting, turning and packing as a PNG."""

import io

from PIL.Image import Image

from cardgen.export.drawing import Frame
from cardgen.pdf.raster import cut_round


def framed(image: Image, frame: Frame) -> Image:
    image = cut_round(image) if frame.round else image
    return image.rotate(-frame.turn, expand=True) if frame.turn else image


def png_bytes(image: Image, dpi: int | None = None) -> bytes:
    # Harder packing takes twice as long, and saves a twentieth.
    image.save(file := io.BytesIO(), "PNG", compress_level=4, dpi=dpi and (dpi, dpi))
    return file.getvalue()
