"""The flat shape of a standee. From the top: a foot, the back upside down, the front, and a foot."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from cardgen.core import polygons
from cardgen.core.geometry import Box, Line
from cardgen.core.outlines import RECTANGLE, Polygonal
from cardgen.core.sizes import Size

_FOOT = 0.28  # of the height
_LEAST_FOOT, _MOST_FOOT = 6.0, 30.0
_HINGE = 0.3  # of the width


class StandeeNet(NamedTuple):
    size: Size
    front: Box
    back: Box
    folds: tuple[Line, ...]


@lru_cache(maxsize=64)
def standee_net(size: Size) -> StandeeNet:
    width, height, outline = size
    foot = round(min(max(height * _FOOT, _LEAST_FOOT), _MOST_FOOT))
    back, front = Box(0, foot, width, height), Box(0, foot + height, width, height)
    whole = Size(width, front.bottom + foot)
    folds = tuple(((0, y), (width, y)) for y in (back.y, front.y, front.bottom))
    if outline == RECTANGLE:
        return StandeeNet(whole, front, back, folds)
    # A strip from foot to foot holds a shape together that meets its folds only at a point.
    strip = Box(width * (1 - _HINGE) / 2, 0, width * _HINGE, whole.height)
    straight = [strip, Box(0, 0, width, foot), Box(0, front.bottom, width, foot)]
    sides = [outline.points(front), outline.mirrored().turned(2).points(back)]
    loops = polygons.combined(sides, "union", map(polygons.corners_of, straight))
    cut = Polygonal.through(max(loops, key=polygons.area_of))
    return StandeeNet(whole._replace(outline=cut), front, back, folds)
