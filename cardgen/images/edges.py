"""The colours along a finished card's edges, and how round its corners are."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from cardgen.core.bitmap import OVERVIEW_PER_MM, THUMBNAIL, Bitmap
from cardgen.core.colors import Color

if TYPE_CHECKING:
    from PIL.Image import Image

Pixel = tuple[int, ...]
PixelBox = tuple[int, int, int, int]  # left, top, right, bottom

_PIXELS_IN_A_MM = 6
_MOST_PIXELS = 1000  # along a side
_PAPER = 235  # a pixel is bare paper if no channel is darker
_ONE_COLOR = 12  # the most that a channel varies along an edge that counts as plain
_LEAST_RADIUS, _MOST_RADIUS = 1.0, 8.0
_RADIUS_SPARE = 0.8  # takes in the soft pixels along a corner's curve
_DEPTH_FOR_RADIUS = 1 - math.sqrt(0.5)  # of the paper that a rounded corner leaves, along the diagonal
_PLAINLY_PALER = 12
_THIN_LINE = 0.7  # mm. On a sheet, a line up to this wide is a cutting line or an outline, and no border


class CardEdges(NamedTuple):
    """Sides go left, top, right, bottom, and corners clockwise from the top left."""

    sides: list[Color | Bitmap]  # each runs between its corners, rightward or downward
    corners: list[Color]
    radius: float  # in mm; 0 if the corners are square


def may_be_rounded(bitmap: Bitmap) -> bool:
    """Tell from the thumbnail, which is cheap, whether each corner is paler than the edges beside it."""
    grey = _on_paper(bitmap.thumbnail).convert("L").tobytes()
    width, height = THUMBNAIL
    for x, across in ((0, 1), (width - 1, -1)):
        for y, down in ((0, 1), (height - 1, -1)):
            beside = max(grey[y * width + x + 4 * across], grey[(y + 3 * down) * width + x])
            if grey[y * width + x] < beside + _PLAINLY_PALER:
                return False
    return True


@lru_cache(maxsize=256)
def edges_of(bitmap: Bitmap, width: float, height: float, rim: float, has_bleed: bool) -> CardEdges:
    """Read a picture of so many millimetres, `rim` inside its edge. One that has a bleed has no corners to find."""
    scale = min(_PIXELS_IN_A_MM, _MOST_PIXELS / max(width, height))
    image = None
    if bitmap.vector:
        source = max(bitmap.vector.area.width, bitmap.vector.area.height)
        quick = min(OVERVIEW_PER_MM * source / max(width, height), scale)
        rough = _drawn(bitmap, width * quick, height * quick)
        if has_bleed or not _has_bare_corners(rough):
            image, scale = rough, quick
    may_be_round = not (image or has_bleed)
    image = image or _drawn(bitmap, width * scale, height * scale)
    half = min(image.size) // 2 - 1
    inset = min(int(rim * scale), half)
    radius = _radius(image, scale, inset) if may_be_round else 0
    thin = min(round(_THIN_LINE * scale), half) if bitmap.is_cut_out else 0
    inset = max(inset, thin)
    start = min(max(math.ceil(radius * scale), inset), half)
    right, bottom = image.width - inset, image.height - inset
    lines = [
        (inset, start, inset + 1, image.height - start),
        (start, inset, image.width - start, inset + 1),
        (right - 1, start, right, image.height - start),
        (start, bottom - 1, image.width - start, bottom),
    ]
    depth = min(inset + math.ceil(radius * _DEPTH_FOR_RADIUS * scale), half)
    corners = [_color(tuple(_without_lines(image, box, thin).tobytes())) for box in _at_corners(image, depth, depth)]
    # Where outlines meet or curve, some of them is left.
    sides = [_side(_without_lines(image, line, thin), stray=4 * thin) for line in lines]
    if thin:
        meeting = zip(sides, [*sides[1:], sides[0]], corners, strict=True)
        corners = [one if isinstance(one, Color) and one == other else own for one, other, own in meeting]
    return CardEdges(sides, corners, radius)


def _without_lines(image: Image, box: PixelBox, thin: int) -> Image:
    """Return a part of an image without the lines of up to `thin` pixels, which would be drawn out as bars."""
    from PIL.ImageFilter import MedianFilter

    left, top, right, bottom = box
    around = image.crop((left - thin, top - thin, right + thin, bottom + thin))
    if not thin or around.getcolors(1):
        return image.crop(box)
    return around.filter(MedianFilter(2 * thin + 1)).crop((thin, thin, around.width - thin, around.height - thin))


def _drawn(bitmap: Bitmap, width: float, height: float) -> Image:
    return _on_paper(bitmap.image((max(round(width), 8), max(round(height), 8))))


def _has_bare_corners(image: Image) -> bool:
    """Whether a rough drawing has paper at each corner, and none between them."""
    palest = [max(pixels, key=min) for pixels in zip(*(_from_corners(image, at, at) for at in (0, 1)), strict=True)]
    edges = _from_corners(image, image.width // 4, 2)
    return all(min(pixel) > _PAPER - 30 for pixel in palest) and not any(map(_is_paper, edges))


def _radius(image: Image, scale: float, inset: int) -> float:
    """Return the radius of the corners, if all four are bare paper and the edges beyond them are not."""
    deepest = min(round(_MOST_RADIUS * _DEPTH_FOR_RADIUS * scale), min(image.size) // 8)
    bare = [list(map(_is_paper, _from_corners(image, step, step))) for step in range(deepest + 1)]
    # The very corner may have a cutting line on it.
    columns = [column[inset:] for column in zip(*bare, strict=True)]
    if not all(column and column[0] and not all(column) for column in columns):
        return 0
    depths = [inset + column.index(False) for column in columns]
    least, most = (depth / scale / _DEPTH_FOR_RADIUS for depth in (min(depths), max(depths)))
    if least < _LEAST_RADIUS or most > min(2 * least, _MOST_RADIUS):
        return 0
    radius = most + _RADIUS_SPARE
    along = min(math.ceil(radius * scale), min(image.size) // 2)
    # Two depths, so that a white card's thin outline is not taken for a border.
    for depth in (inset, inset + math.ceil(scale / 2)):
        if any(map(_is_paper, [*_from_corners(image, along, depth), *_from_corners(image, depth, along)])):
            return 0
    return radius


def _from_corners(image: Image, across: int, down: int) -> list[Pixel]:
    return [tuple(image.crop(box).tobytes()) for box in _at_corners(image, across, down)]


def _at_corners(image: Image, across: int, down: int) -> list[PixelBox]:
    right, bottom = image.width - 1 - across, image.height - 1 - down
    points = (across, down), (right, down), (right, bottom), (across, bottom)
    return [(x, y, x + 1, y + 1) for x, y in points]


def _is_paper(pixel: Pixel) -> bool:
    return min(pixel) >= _PAPER


def _side(line: Image, stray: int) -> Color | Bitmap:
    """It is plain if no more than `stray` pixels are darker than the rest, and no more are paler."""
    channels = [sorted(channel.tobytes()) for channel in line.split()]
    stray = min(stray, len(channels[0]) // 8)
    if all(values[-1 - stray] - values[stray] <= _ONE_COLOR for values in channels):
        return _color(tuple(values[len(values) // 2] for values in channels))
    return Bitmap.of(line)


def _color(pixel: Pixel) -> Color:
    return Color(*(channel / 255 for channel in pixel))


def _on_paper(image: Image) -> Image:
    from PIL import Image

    if image.mode != "RGBA":
        return image.convert("RGB")
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
