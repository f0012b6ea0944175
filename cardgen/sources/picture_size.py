"""A picture's width and height, from as little of its file as tells them."""

import io
import re
import warnings
from pathlib import Path

from cardgen.core.bitmap import DPI
from cardgen.core.units import INCH

_VIEW_BOX = re.compile(rb"""<svg\b[^>]*?\bviewBox=["'][-\d.]+[ ,]+[-\d.]+[ ,]+(\d+\.?\d*)[ ,]+(\d+\.?\d*)""")
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")
_ORIENTATION = 0x0112
_LEAST_DPI, _MOST_DPI = 30, 5000  # any other is a placeholder


def picture_size(picture: Path | bytes) -> tuple[float, float] | None:
    """Return it upright, in pixels or an SVG's units. What is wrong with a file is said when it is drawn."""
    from PIL import Image

    try:
        with picture.open("rb") if isinstance(picture, Path) else io.BytesIO(picture) as file:
            if found := _VIEW_BOX.search(file.read(4096)):
                size = float(found[1]), float(found[2])
                return size if all(size) else None
            with warnings.catch_warnings(action="ignore"), Image.open(file, formats=_FORMATS) as image:
                # Looking for a PNG's orientation would unpack all of it.
                is_turned = "exif" in image.info and image.getexif().get(_ORIENTATION, 1) > 4
                return (image.height, image.width) if is_turned else image.size
    except Exception:  # Pillow's decoders raise many kinds for a damaged file
        return None


def picture_millimetres(path: Path) -> tuple[float, float] | None:
    """Return a bitmap's size on paper, by the resolution that it states, or else at 300 dpi."""
    from PIL import Image

    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_FORMATS) as image:
            stated = round(float(image.info.get("dpi", (DPI,))[0]))  # a PNG's 300 is stored as 299.9994
    except Exception:
        return None
    dpi = stated if _LEAST_DPI <= stated <= _MOST_DPI else DPI
    pixels = picture_size(path)
    return pixels and (pixels[0] / dpi * INCH, pixels[1] / dpi * INCH)
