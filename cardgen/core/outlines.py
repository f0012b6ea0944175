"""The shape that a piece is cut to. An outline has no size of its own: it fills the box that it is given."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from cardgen.core.geometry import Box, Path, Point, ellipse, rectangle


class Outline(ABC):
    @abstractmethod
    def path(self, box: Box, corner: float = 0) -> Path:
        """Return the outline as it fills a box. `corner` rounds a rectangle's corners."""

    @abstractmethod
    def margin(self, width: float, height: float, points: Sequence[Point]) -> float:
        """Return how near the cut the nearest point comes; less than zero when it is outside."""

    @abstractmethod
    def describe(self, width: float, height: float) -> str:
        """Return a piece's size in a message's words."""


@dataclass(frozen=True)
class _Rectangle(Outline):
    def path(self, box: Box, corner: float = 0) -> Path:
        return rectangle(box, corner)

    def margin(self, width: float, height: float, points: Sequence[Point]) -> float:
        return min([min(x, y, width - x, height - y) for x, y in points])

    def describe(self, width: float, height: float) -> str:
        return f"{width:g} x {height:g} mm"


@dataclass(frozen=True)
class _Circle(Outline):
    def path(self, box: Box, corner: float = 0) -> Path:
        return ellipse(box)

    def margin(self, width: float, height: float, points: Sequence[Point]) -> float:
        return width / 2 - max(math.hypot(x - width / 2, y - height / 2) for x, y in points)

    def describe(self, width: float, height: float) -> str:
        return f"{width:g} mm round"


RECTANGLE: Outline = _Rectangle()
CIRCLE: Outline = _Circle()
