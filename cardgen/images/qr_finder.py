"""Telling a QR code among a Face's marks, whichever program drew it, so that low ink leaves it whole."""

import math
from functools import lru_cache
from itertools import groupby

from PIL import Image, ImageOps

from cardgen.core.bitmap import Bitmap
from cardgen.core.face import Inset, Mark, Picture, Shape

_SIDE = 400  # pixels: two for each module of the largest code
_LEAST_PARTS = 40  # of a path or a drawing; the smallest code has about 100
_FINDER = (1, 1, 3, 1, 1)  # the dark and light bands across each of a code's three corner squares


def is_qr_code(mark: Mark) -> bool:
    if isinstance(mark, Picture):
        return 0.5 < mark.bitmap.width / mark.bitmap.height < 2 and _is_in_bitmap(mark.bitmap)
    if isinstance(mark, Shape):
        parts = 0 if mark.icon else mark.path.steps.count("m") + mark.path.steps.count("l") // 8
    else:
        parts = len(mark.face.marks) if isinstance(mark, Inset) else 0
    return parts >= _LEAST_PARTS and 0.8 < mark.bounds.width / (mark.bounds.height or 1) < 1.25 and _is_drawn(mark)


@lru_cache(maxsize=256)
def _is_in_bitmap(bitmap: Bitmap) -> bool:
    return _has_finders(bitmap.image((_SIDE, _SIDE)).convert("RGBA"))


@lru_cache(maxsize=256)
def _is_drawn(mark: Mark) -> bool:
    from cardgen.images.snapshot import Snapshot

    rim = mark.bounds.width / 10
    return _has_finders(Snapshot([mark], mark.bounds.grown(rim, rim, rim, rim)).image((_SIDE, _SIDE)))


def _has_finders(image: Image.Image) -> bool:
    grey = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("L")
    dark = ImageOps.autocontrast(grey).point(lambda level: 255 * (level < 128))
    dark = dark.crop(dark.getbbox())
    return sum(_starts_with_finder(dark.rotate(turn, expand=True)) for turn in (0, 90, 180, 270)) >= 3


def _starts_with_finder(dark: Image.Image) -> bool:
    """Read along the diagonal from the top left corner."""
    steps = min(dark.size)
    line = [dark.getpixel((at * dark.width // steps, at * dark.height // steps)) for at in range(steps)]
    bands = [len(list(same)) for _, same in groupby(line)][0 if line[0] else 1 :][:5]
    module = sum(bands) / 7
    is_alike = (
        math.isclose(band, width * module, abs_tol=module / 2) for band, width in zip(bands, _FINDER, strict=True)
    )
    return len(bands) == 5 and 1.5 < module < steps / 18 and all(is_alike)
