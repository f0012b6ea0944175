"""Divides a piece that is larger than the paper into parts that join."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import product
from string import ascii_uppercase
from typing import NamedTuple

from cardgen.core.geometry import Box
from cardgen.core.sizes import SLACK, Size
from cardgen.imposition.slots import Setup, areas

MOST_PARTS = len(ascii_uppercase)  # each way


class Tile(NamedTuple):
    """Its boxes are in the whole piece's space."""

    column: int  # from 1
    row: int
    shown: Box
    cut: Box  # with the flaps on its right and at its bottom, which its neighbours cover

    @property
    def name(self) -> str:
        return tile_name(self.column, self.row)


def tile_name(column: int, row: int) -> str:
    return f"{ascii_uppercase[column - 1]}{row}"


def tiles_of(size: Size, setup: Setup) -> list[Tile]:
    """Return, row by row, the equal parts that take the fewest sheets; none if there would be too many."""
    options = []
    for area in areas(setup):
        for across, down in ((area.width, area.height), (area.height, area.width)):
            columns, rows = _count(size.width, across, setup.overlap), _count(size.height, down, setup.overlap)
            if max(columns, rows) <= MOST_PARTS:
                part = Size(_length(size.width, columns, setup.overlap), _length(size.height, rows, setup.overlap))
                on_a_sheet = max(math.prod(area.grid(cell, alike=False)) for cell in (part, Size(part[1], part[0])))
                options.append((math.ceil(columns * rows / on_a_sheet), columns * rows, rows, columns, part))
    if not options:
        return []
    _, _, rows, columns, part = min(options, key=lambda option: option[:3])
    return list(_tiles(part, columns, rows, setup.overlap))


def _count(whole: float, room: float, overlap: float) -> int:
    if whole <= room + SLACK:
        return 1
    return math.ceil((whole - overlap) / (room - overlap) - 1e-12) if room > 2 * overlap else MOST_PARTS + 1


def _length(whole: float, count: int, overlap: float) -> float:
    return (whole + (count - 1) * overlap) / count


def _tiles(part: Size, columns: int, rows: int, overlap: float) -> Iterator[Tile]:
    for row, column in product(range(rows), range(columns)):
        cut = Box(column * (part.width - overlap), row * (part.height - overlap), part.width, part.height)
        shown = cut.grown(0, 0, -overlap * (column + 1 < columns), -overlap * (row + 1 < rows))
        yield Tile(column + 1, row + 1, shown, cut)
