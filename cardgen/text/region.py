"""The part of a box that text may use: inside some outlines, and clear of others."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from cardgen.core.geometry import Point

Interval = tuple[float, float]

_GRAIN = 0.05  # bands are widened to whole steps of this many mm, so that answers can be used again
# Three boxes that together cover a disc of radius 1, each by half its width and half its height.
_DISC = ((1, 0.5), (0.87, 0.87), (0.5, 1))


class Boundary(NamedTuple):
    """A closed outline, in mm from the top left of the text's box."""

    loops: tuple[tuple[Point, ...], ...]
    margin: float  # how far text keeps from it
    holds_text: bool  # or else text goes round it

    def reaches(self, width: float, height: float) -> bool:
        xs, ys = ([point[axis] for loop in self.loops for point in loop] or [math.inf] for axis in (0, 1))
        return all(
            min(found) - self.margin < most and max(found) + self.margin > 0
            for found, most in ((xs, width), (ys, height))
        )


class Region:
    def __init__(self, width: float, boundaries: Sequence[Boundary]) -> None:
        self._width = width
        self._edges = [
            (each, [(*loop[i - 1], *loop[i]) for loop in each.loops for i in range(len(loop))]) for each in boundaries
        ]
        # Below this, nothing changes.
        self.bottom = max((y + each.margin for each in boundaries for loop in each.loops for _, y in loop), default=0)
        self._known: dict[tuple[int, int], Interval] = {}

    def widest(self, top: float, bottom: float) -> Interval:
        """Return the left edge and the width of the widest stretch that is free all the way down a band."""
        key = math.floor(top / _GRAIN), math.ceil(bottom / _GRAIN)
        if key not in self._known:
            top, bottom = key[0] * _GRAIN, key[1] * _GRAIN
            gaps, x = [], 0.0
            for left, right in sorted([*self._blocked(top, bottom), (self._width, self._width)]):
                if x < (left := min(left, self._width)) and self._is_free((x + left) / 2, (top + bottom) / 2):
                    gaps.append((x, left - x))
                x = max(x, right)
            self._known[key] = max(gaps, key=lambda gap: round(gap[1], 3), default=(0, 0))
        return self._known[key]

    def _blocked(self, top: float, bottom: float) -> list[Interval]:
        """Return the stretches of a band that an edge crosses or comes too near."""
        blocked = []
        for boundary, edges in self._edges:
            for across, down in _DISC:
                margin, high, low = (
                    across * boundary.margin,
                    top - down * boundary.margin,
                    bottom + down * boundary.margin,
                )
                for x0, y0, x1, y1 in edges:
                    if (y0 > high or y1 > high) and (y0 < low or y1 < low):
                        if y0 != y1:
                            slope = (x1 - x0) / (y1 - y0)
                            x0, x1 = (x0 + (min(max(y, high), low) - y0) * slope for y in (y0, y1))
                        blocked.append((min(x0, x1) - margin, max(x0, x1) + margin))
        return blocked

    def _is_free(self, x: float, y: float) -> bool:
        for boundary, edges in self._edges:
            crossed = sum(
                (y0 <= y) != (y1 <= y) and x0 + (y - y0) / (y1 - y0) * (x1 - x0) > x for x0, y0, x1, y1 in edges
            )
            if bool(crossed % 2) != boundary.holds_text:
                return False
        return True
