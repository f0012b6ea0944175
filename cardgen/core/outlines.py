"""The shape that a piece is cut to. An outline has no size of its own: it fills the box that it is given.

A new polygon needs only its corners. Bleed, lints, packing and cutting all ask the outline.
"""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from hashlib import blake2b
from typing import ClassVar

from cardgen.core import polygons
from cardgen.core.geometry import Box, Path, Point, ellipse, onto, rectangle


class Outline(ABC):
    """Outlines are values: they can be compared, hashed and pickled."""

    name: ClassVar[str]  # `shape` in a template
    is_rectangular: ClassVar[bool] = False  # four straight cuts free it, though its corners may be rounded after

    @property
    @abstractmethod
    def key(self) -> str:
        """What tells it from every other outline in a fingerprint."""

    @abstractmethod
    def path(self, box: Box, corner: float = 0) -> Path:
        """Return the outline as it fills a box. `corner` rounds a rectangle's corners."""

    @abstractmethod
    def describe(self, width: float, height: float) -> str:
        """Return a piece's size in a message's words."""

    def points(self, box: Box) -> list[Point]:
        """Return the outline as a clockwise polygon, within `polygons.TOLERANCE` of its curves."""
        return polygons.flattened(self.path(box).each_step())

    def offset(self, box: Box, distance: float, corner: float = 0) -> Path:
        """Return the line that runs at a distance outside the cut, as a bleed does, or inside it if below zero."""
        return self.path(box.grown(distance, distance, distance, distance), corner)

    def window(self, box: Box, bleed: Sequence[float], corner: float = 0) -> Path:
        """Return the outline with a bleed for its left, top, right and bottom."""
        return self.path(box.grown(*bleed), corner)

    def margin(self, width: float, height: float, points: Sequence[Point]) -> float:
        """Return how near the cut the nearest point comes; less than zero when it is outside."""
        polygon = _polygon(self, width, height)
        return min(polygons.depth_in(polygon, x, y) for x, y in points)

    def clearance(self, width: float, height: float, areas: Iterable[Sequence[Point]]) -> float:
        """Like `margin`, for whole polygons: a notch in the outline may reach in between their corners."""
        return self.margin(width, height, [corner for area in areas for corner in area])

    def room(self, width: float, height: float, inset: float = 0) -> Box:
        """Return about the largest upright box that keeps a distance from the cut."""
        return _room(self, width, height, inset)

    def turned(self, quarters: int) -> Outline:
        """Return it after so many quarter turns clockwise."""
        return self

    def mirrored(self) -> Outline:
        """Return it as it is seen from behind, with its top still at the top."""
        return self


@lru_cache(maxsize=64)
def _polygon(outline: Outline, width: float, height: float) -> list[Point]:
    return outline.points(Box(0, 0, width, height))


@lru_cache(maxsize=64)
def _notches(outline: Outline, width: float, height: float) -> list[Point]:
    """Return the corners that point inward."""
    points = _polygon(outline, width, height)
    turns = ((points[n - 2], points[n - 1], point) for n, point in enumerate(points))
    return [turn[1] for turn in turns if polygons.area_of(turn) < 0]


@lru_cache(maxsize=256)
def _offset(outline: Outline, width: float, height: float, distance: float) -> list[list[Point]]:
    return polygons.offset(_polygon(outline, width, height), distance)


@lru_cache(maxsize=256)
def _room(outline: Outline, width: float, height: float, inset: float) -> Box:
    return polygons.largest_box(_offset(outline, width, height, -inset))


class _Single(Outline):
    """Has one instance, which is so hashed and compared at no cost. Every card's size is looked up many times."""

    def __reduce__(self) -> str:
        return self.name.upper()

    def __repr__(self) -> str:
        return self.name.upper()


class _Rectangle(_Single):
    name = "rectangle"
    is_rectangular = True
    key = "False"  # print records hold fingerprints that were made with this word

    def path(self, box: Box, corner: float = 0) -> Path:
        return rectangle(box, corner)

    def margin(self, width: float, height: float, points: Sequence[Point]) -> float:
        return min([min(x, y, width - x, height - y) for x, y in points])

    def room(self, width: float, height: float, inset: float = 0) -> Box:
        return Box(inset, inset, width - 2 * inset, height - 2 * inset)

    def describe(self, width: float, height: float) -> str:
        return f"{width:g} x {height:g} mm"


class _Circle(_Single):
    name = "circle"
    key = "True"  # likewise

    def path(self, box: Box, corner: float = 0) -> Path:
        return ellipse(box)

    def margin(self, width: float, height: float, points: Sequence[Point]) -> float:
        return width / 2 - max(math.hypot(x - width / 2, y - height / 2) for x, y in points)

    def room(self, width: float, height: float, inset: float = 0) -> Box:
        side = (width - 2 * inset) / math.sqrt(2)
        return Box((width - side) / 2, (height - side) / 2, side, side)

    def describe(self, width: float, height: float) -> str:
        return f"{width:g} mm round"


@dataclass(frozen=True)
class Rounded(Outline):
    """A rectangle with round corners."""

    radius: float
    name = "rounded"
    is_rectangular = True

    @property
    def key(self) -> str:
        return f"rounded {self.radius:g}"

    def path(self, box: Box, corner: float = 0) -> Path:
        return rectangle(box, self.radius)

    def offset(self, box: Box, distance: float, corner: float = 0) -> Path:
        return rectangle(box.grown(distance, distance, distance, distance), self.radius + distance)

    def window(self, box: Box, bleed: Sequence[float], corner: float = 0) -> Path:
        return rectangle(box.grown(*bleed), self.radius + min(bleed))

    def describe(self, width: float, height: float) -> str:
        return f"{width:g} x {height:g} mm rounded {self.radius:g} mm"


@dataclass(frozen=True)
class Polygonal(Outline):
    """Any outline, as corners in the unit square. A shape with a name of its own is a subclass."""

    corners: tuple[Point, ...] = field(compare=False, repr=False)
    digest: str  # of the corners, which may be thousands
    name = "outline"

    @classmethod
    def through(cls, points: Iterable[Point]) -> Polygonal:
        """Take corners of any scale. Where they start and which way they run makes no difference."""
        given = list(points)
        left, top, width, height = polygons.bounds_of(given)
        corners = [(round((x - left) / width, 6) + 0.0, round((y - top) / height, 6) + 0.0) for x, y in given]
        if polygons.area_of(corners) < 0:
            corners.reverse()
        first = corners.index(min(corners))
        ordered = (*corners[first:], *corners[:first])
        return cls(ordered, blake2b(repr(ordered).encode(), digest_size=8).hexdigest())

    @property
    def key(self) -> str:
        return self.digest

    def points(self, box: Box) -> list[Point]:
        return polygons.transformed(self.corners, onto(box))

    def path(self, box: Box, corner: float = 0) -> Path:
        return polygons.path_round([self.points(box)])

    def offset(self, box: Box, distance: float, corner: float = 0) -> Path:
        loops = _offset(self, box.width, box.height, distance)
        return polygons.path_round([(box.x + x, box.y + y) for x, y in loop] for loop in loops)

    def window(self, box: Box, bleed: Sequence[float], corner: float = 0) -> Path:
        return self.offset(box, min(bleed))

    def clearance(self, width: float, height: float, areas: Iterable[Sequence[Point]]) -> float:
        given = list(areas)
        nearest = super().clearance(width, height, given)
        if not (notches := _notches(self, width, height)):
            return nearest
        outside = polygons.combined(given, "difference", [_polygon(self, width, height)])
        lost = [-math.sqrt(abs(polygons.area_of(loop))) for loop in outside] if nearest > 0 else []
        return min([nearest, *lost, *(-polygons.depth_in(area, x, y) for x, y in notches for area in given)])

    def turned(self, quarters: int) -> Outline:
        return _moved(self, quarters % 4, False)

    def mirrored(self) -> Outline:
        return _moved(self, 0, True)

    def describe(self, width: float, height: float) -> str:
        return f"{width:.4g} x {height:.4g} mm shaped"


@lru_cache(maxsize=256)
def _moved(outline: Polygonal, quarters: int, mirrored: bool) -> Polygonal:
    corners = [(-x if mirrored else x, y) for x, y in outline.corners]
    for _ in range(quarters):
        corners = [(-y, x) for x, y in corners]
    return outline.through(corners)


class _Hexagon(Polygonal):
    name = "hex"

    def describe(self, width: float, height: float) -> str:
        return f"{min(width, height):g} mm hex{' landscape' * (width > height)}"


class _Triangle(Polygonal):
    name = "triangle"

    def describe(self, width: float, height: float) -> str:
        return f"{max(width, height):g} mm triangle{' landscape' * (width < height)}"


RECTANGLE: Outline = _Rectangle()
CIRCLE: Outline = _Circle()
HEXAGON: Outline = _Hexagon.through([(1, 0), (2, 1), (2, 3), (1, 4), (0, 3), (0, 1)])
TRIANGLE: Outline = _Triangle.through([(1, 0), (2, 1), (0, 1)])
