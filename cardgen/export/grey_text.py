"""Small text in a near-grey, made a true grey. That prints in black ink alone, and so can't fringe."""

import math
from dataclasses import replace
from functools import lru_cache

from cardgen.core.colors import Color
from cardgen.core.face import Face, Inset, Mark, Run, Shape
from cardgen.core.units import POINT

_SMALL = 12  # points
_SMALL_ICON = 1.3 * _SMALL * POINT  # one that stands in such text
_NEAR_GREY = 0.11  # its channels differ by no more than this share of its depth


@lru_cache(maxsize=256)  # cards that share a drawing go on sharing it
def with_grey_text(face: Face) -> Face:
    marks = [_greyed(mark) for mark in face.marks]
    return face if marks == list(face.marks) else Face(face.size, marks, face.safe)


def _greyed(mark: Mark) -> Mark:
    if isinstance(mark, Inset):
        inner = with_grey_text(mark.face)
        return mark if inner is mark.face else replace(mark, face=inner)
    if isinstance(mark, Run):
        is_small = round(mark.size * math.hypot(*mark.matrix[:2]), 2) <= _SMALL
        if is_small and (grey := _grey_for(mark.color)):
            return replace(mark, color=grey)
    elif isinstance(mark, Shape) and mark.icon and isinstance(mark.fill, Color):
        is_small = max(mark.bounds.width, mark.bounds.height) <= _SMALL_ICON
        if is_small and (grey := _grey_for(mark.fill)):
            return replace(mark, fill=grey)
    return mark


def _grey_for(color: Color) -> Color | None:
    red, green, blue, alpha = color
    least, most = min(red, green, blue), max(red, green, blue)
    if not 0 < most - least <= _NEAR_GREY * (1 - least):
        return None
    level = 0.299 * red + 0.587 * green + 0.114 * blue
    return Color(level, level, level, alpha)
