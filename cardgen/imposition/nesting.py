"""Lays hexagons and triangles into one another's gaps, or in strips for a knife."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import Literal, NamedTuple

from cardgen.core import polygons
from cardgen.core.geometry import Box, Path, Point
from cardgen.core.outlines import TRIANGLE, Outline
from cardgen.core.sizes import SLACK, Size

Arrangement = Literal["nest", "strips"]

_ROOT_3 = math.sqrt(3)


class Place(NamedTuple):
    box: Box
    inverted: bool  # turned by half a turn


@dataclass(frozen=True, eq=False)
class Nest:
    """The places of a full sheet, from the top down, so that any first few leave the most room below them."""

    cell: Size
    gap: float
    places: tuple[Place, ...]
    width: float
    height: float

    def outline_at(self, place: Place) -> Outline:
        return self.cell.outline.turned(2 * place.inverted)


# Each is given a piece whose rows run across the page, and the gap. It returns the pitch, and for a column and a row
# how far that place is moved from its point of the lattice, and whether its piece points down.
_Lattice = tuple[Point, Callable[[int, int], tuple[float, float, bool]]]


def _plain(width: float, height: float, gap: float) -> _Lattice:
    return (width + gap, height + gap), lambda column, row: (0, 0, False)


def _honeycomb(width: float, height: float, gap: float) -> _Lattice:
    pitch = width + gap
    return (pitch, pitch * _ROOT_3 / 2), lambda column, row: (row % 2 * pitch / 2, 0, False)


def _zigzag(width: float, height: float, gap: float) -> _Lattice:
    def moved(column: int, row: int) -> tuple[float, float, bool]:
        down = (column + row) % 2 == 1
        return 0, 0 if down else gap / 2, down

    return ((width + _ROOT_3 * gap) / 2, height + 1.5 * gap), moved


class _Shape(NamedTuple):
    lattices: dict[Arrangement, Callable[[float, float, float], _Lattice]]
    is_wide: bool  # when its rows run across the page


# Triangles that nest lie in strips already.
_SHAPES = {
    "hex": _Shape({"nest": _honeycomb, "strips": _plain}, is_wide=False),
    "triangle": _Shape({"nest": _zigzag, "strips": _zigzag}, is_wide=True),
}


def nests(size: Size) -> bool:
    return size.outline.name in _SHAPES


@lru_cache(maxsize=128)
def nest_of(cell: Size, width: float, height: float, gap: float, arrangement: Arrangement) -> Nest:
    """Fill an area with pieces that lie as `cell` does, or upside down."""
    shape = _SHAPES[cell.outline.name]
    across = (cell.width > cell.height) == shape.is_wide
    # A plain grid holds more in an area that has room for one row or column only.
    tried = (list(_places(cell, width, height, gap, each, across)) for each in (shape.lattices[arrangement], _plain))
    places = max(tried, key=len)
    places.sort(key=lambda place: (round(place.box.y / cell.height * 2.5), place.box.x))
    right = max((place.box.right for place in places), default=0)
    return Nest(cell, gap, tuple(places), right, max((place.box.bottom for place in places), default=0))


def _places(
    cell: Size,
    width: float,
    height: float,
    gap: float,
    lattice: Callable[[float, float, float], _Lattice],
    across: bool,
) -> Iterator[Place]:
    way = 1 if across else -1  # rows that run down the page are worked out with x and y changing places
    along, deep = (cell.width, cell.height)[::way]
    (pitch, line), moved = lattice(along, deep, gap)
    length, depth = (width, height)[::way]
    points_down = lattice is _zigzag and cell.outline not in (TRIANGLE, TRIANGLE.turned(3))
    for row, column in product(range(int(depth / line) + 1), range(int(length / pitch) + 1)):
        dx, dy, down = moved(column, row)
        x, y = (column * pitch + dx, row * line + dy)[::way]
        if x + cell.width <= width + SLACK and y + cell.height <= height + SLACK:
            yield Place(Box(x, y, cell.width, cell.height), down != points_down)


def bleed_windows(nest: Nest, places: Sequence[Place], reach: float) -> Iterator[Path]:
    """Yield each piece with a bleed of `reach`, which stops halfway to a neighbour."""
    step = max(nest.cell.width, nest.cell.height) + 2 * reach
    near: defaultdict[tuple[int, int], list[Place]] = defaultdict(list)
    for place in places:
        near[int(place.box.x // step), int(place.box.y // step)].append(place)
    known: dict[object, list[list[Point]]] = {}  # most pieces have the same neighbours round them

    def grown(place: Place, distance: float) -> list[list[Point]]:
        return polygons.offset(nest.outline_at(place).points(place.box), distance)

    for place in places:
        x, y = place.box[:2]
        own = Place(nest.cell.box, place.inverted)
        others = frozenset(
            Place(own.box._replace(x=round(other.box.x - x, 4), y=round(other.box.y - y, 4)), other.inverted)
            for column, row in product((-1, 0, 1), repeat=2)
            for other in near.get((int(x // step) + column, int(y // step) + row), ())
            if other is not place and max(abs(other.box.x - x), abs(other.box.y - y)) < step
        )
        if (own, others) not in known:
            theirs = [loop for other in sorted(others) for loop in grown(other, nest.gap / 2)]
            known[own, others] = polygons.combined(grown(own, reach), "difference", theirs)
        yield polygons.path_round([(x + u, y + v) for u, v in loop] for loop in known[own, others])
