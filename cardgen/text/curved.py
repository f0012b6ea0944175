"""One line of text along a curve. The middle of its letters follows the curve, which keeps their spacing even."""

from __future__ import annotations

import math
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, pairwise

from cardgen.core.face import Clip, Mark, Run
from cardgen.core.geometry import Box, Matrix, Point, shift, then, turn
from cardgen.core.units import POINT
from cardgen.text.block import Block
from cardgen.text.lines import line_marks
from cardgen.text.paragraph import letters_of

_SEGMENTS = 120
_MIDDLE = 0.3  # ems above the baseline
_ALIGNED = {"start": 0, "left": 0, "right": 1}


class Curve:
    def __init__(self, points: Sequence[Point]) -> None:
        self._points = points
        self._lengths = list(accumulate((math.dist(*ends) for ends in pairwise(points)), initial=0.0))
        self.length = self._lengths[-1]

    def at(self, distance: float) -> Point:
        index = min(max(bisect_right(self._lengths, distance), 1), len(self._points) - 1)
        (x0, y0), (x1, y1) = self._points[index - 1], self._points[index]
        share = (distance - self._lengths[index - 1]) / (self._lengths[index] - self._lengths[index - 1] or 1)
        return x0 + (x1 - x0) * share, y0 + (y1 - y0) * share

    def marks(self, block: Block, matrix: Matrix, clips: tuple[Clip, ...]) -> list[Mark]:
        """Draw the first line of a block that was set as wide as the curve is long."""
        if not block.lines or block.too_wide:
            return []
        paragraph, start, end, _, _ = block.lines[0]
        style, em = block.style, block.size * POINT
        letters = [
            letter
            for fragment in paragraph.fragments(start, end)
            for letter in list(letters_of(fragment))[:: -1 if fragment.level % 2 else 1]
        ]
        length = (sum(letter.item.width for letter in letters) - style.tracking) * em
        distance = (self.length - length) * _ALIGNED.get(style.align, 0.5)
        marks: list[Mark] = []
        for letter in letters:
            half = (letter.item.width - style.tracking) * em / 2
            (x0, y0), (x1, y1) = self.at(distance + half - em / 4), self.at(distance + half + em / 4)
            upright = then(shift(-half, _MIDDLE * em), turn(math.degrees(math.atan2(y1 - y0, x1 - x0))))
            place = then(then(upright, shift(*self.at(distance + half))), matrix)
            marks += line_marks([letter], style, block.size, place, clips)
            distance += letter.item.width * em
        return sorted(marks, key=lambda mark: type(mark) is Run)  # or a letter's band would hide part of the one before


def arc(box: Box, size: float, side: str) -> Curve:
    """Return the deepest arc of a circle, up to a half, that keeps type of a size inside a box and touches one side."""
    inset = 0.58 * size * POINT
    half, depth = max(box.width / 2 - inset, 0.01), max(box.height - 2 * inset, 0.001)
    radius = half if depth >= half else (half**2 + depth**2) / (2 * depth)
    reach = math.asin(min(half / radius, 1))
    angles = [reach * (2 * step / _SEGMENTS - 1) for step in range(_SEGMENTS + 1)]
    edge, inward = (box.y + inset, 1) if side == "top" else (box.bottom - inset, -1)
    return Curve([(box.center[0] + radius * math.sin(a), edge + inward * radius * (1 - math.cos(a))) for a in angles])
