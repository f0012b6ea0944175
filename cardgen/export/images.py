"""The last steps for a drawn Face: cutting, turning and packing as a PNG."""

import io

from PIL.Image import Image

from cardgen.export.raster import RasterSpec
from cardgen.pdf.raster import cut_out


def finished(image: Image, spec: RasterSpec) -> Image:
    image = cut_out(image, spec.outline)
    return image.rotate(-spec.turn, expand=True) if spec.turn else image


def png_bytes(image: Image, dpi: int | None = None) -> bytes:
    # Harder packing takes twice as long, and saves a twentieth.
    image.save(file := io.BytesIO(), "PNG", compress_level=4, dpi=dpi and (dpi, dpi))
    return file.getvalue()
