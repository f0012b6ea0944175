"""The rows and columns of a card's numbers, tags and flags. Lengths are millimetres."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from cardgen.expressions import as_text
from cardgen.layout.plan import vocabulary
from cardgen.layout.plan.measures import (
    CAPITAL,
    DIGIT,
    LABEL_LINE,
    LETTER,
    digits_of,
    length_of,
    lines_of,
    running_height,
)
from cardgen.layout.plan.places import Column
from cardgen.layout.plan.sorts import LONGEST_WORDS

GAP = 1.2  # between two parts of a poker card
SIDE_PADDING = 1.5  # at the left and the right of those parts
LEAST_TILE = 9  # holds 14 point above a label
_LEAST_ROW = 5.4  # holds 14 point beside one
_TAG, _FLAG = 7, 4.2  # the height of each
_MORE_FOR_TILES = 4  # the further height that tiles may take, since they read better than rows
_MOST_STATS = 60


class Room(NamedTuple):
    width: float
    height: float
    scale: float  # 1 on a poker card


class Grid(NamedTuple):
    names: tuple[str, ...] = ()
    columns: int = 1
    row_height: float = 0
    value_width: float = 0  # of a value that has its label beside it; 0 if one is above the other

    @property
    def rows(self) -> int:
        return math.ceil(len(self.names) / self.columns)

    @property
    def height(self) -> float:
        return self.rows * self.row_height


def _names(columns: Sequence[Column]) -> tuple[str, ...]:
    return tuple(each.name for each in columns)


def _evened(count: int, most_columns: float) -> int:
    """Return the fewest columns that take no more rows than the most would."""
    rows = math.ceil(count / max(int(most_columns), 1))
    return math.ceil(count / rows) if count else 1


def _tiles(numbers: list[Column], room: Room) -> Grid | None:
    """Each number is above its label."""
    lengths = [length_of(each.caption) + 2 * bool(vocabulary.icon_for(each.label)) for each in numbers]
    width = max(digits_of(numbers) * DIGIT, max(lengths) * CAPITAL * max(room.scale, 1)) + 1.5
    grid = Grid(_names(numbers), _evened(len(numbers), room.width / width))
    height = min(room.height / grid.rows, max(10 * room.scale, LEAST_TILE))
    if width > room.width or height < LEAST_TILE * max(room.scale * 0.95, 1):
        return None
    return grid._replace(row_height=height)


def mark_size(row_height: float, scale: float) -> float:
    """Return the size of the icon or the dot of colour that ends a row."""
    return min(row_height * 0.55, 6.5 * scale)


def _rows(numbers: list[Column], columns: int, room: Room, is_table: bool) -> Grid | None:
    """Each number is at the left of its label. A table grows to take the room."""
    value_width = digits_of(numbers) * DIGIT + 1.2
    label_width = room.width / columns - value_width - 2.2
    grid = Grid(_names(numbers), columns)
    height = room.height / grid.rows
    mark = mark_size(height, room.scale) + 0.6

    def lines(column: Column, width: float) -> float:
        has_mark = columns == 1 or vocabulary.color_for(column.label)
        return lines_of(column.caption, (width - (mark if has_mark else 0)) / LETTER)

    least = max(_LEAST_ROW, max(lines(each, label_width) for each in numbers) * LABEL_LINE + 0.6)
    if height < least or label_width < 0:
        return None
    height = max(min(height, (15 if is_table else 6.5) * room.scale), least)
    spare = label_width - mark - max(length_of(each.caption) for each in numbers) * LETTER * 1.3
    grown = min(value_width * (min(height / 6.5, 1.7) - 1), spare)
    return grid._replace(row_height=height, value_width=value_width + max(grown, 0))


def stats_grid(numbers: list[Column], room: Room, is_table: bool) -> Grid | None:
    """Return None if the room can't hold them all at 14 point."""
    if not numbers:
        return Grid()
    tiles = _tiles(numbers, room)
    rows = [grid for count in (1, 2, 3, 4) if (grid := _rows(numbers, count, room, is_table))]
    if is_table:
        roomy = [grid for grid in rows if grid.row_height >= _LEAST_ROW + 1]
        return next(iter([*roomy, *rows]), tiles)
    lowest = min(rows, key=lambda grid: grid.height, default=None)
    if not tiles or not lowest:
        return tiles or lowest
    return tiles if tiles.rows == 1 or tiles.height <= lowest.height + _MORE_FOR_TILES else lowest


def _tags(tags: list[Column], room: Room) -> Grid:
    lengths = [
        length_of(text) for each in tags for text in set(map(as_text, each.values)) if len(text) <= LONGEST_WORDS
    ]
    value_width = max([8, *lengths]) * LETTER + 1
    label_width = max([0, *(length_of(each.caption) for each in tags)]) * CAPITAL * max(room.scale, 1) + 1
    if max(value_width, label_width) > room.width:
        return Grid()
    columns = _evened(len(tags), room.width / max(value_width * max(room.scale, 1), label_width))
    scale = max(room.scale, 0.95)
    if columns == 1 and value_width + label_width + 1 <= room.width:
        return Grid(_names(tags), 1, _FLAG * scale, room.width - label_width)
    return Grid(_names(tags), columns, _TAG * scale)


def _flags(flags: list[Column], room: Room) -> Grid:
    width = (max([0, *(length_of(each.caption) for each in flags)]) * LETTER + 4.4) * max(room.scale, 1)
    if width > room.width:
        return Grid()
    return Grid(_names(flags), _evened(len(flags), room.width / width), _FLAG * room.scale)


def shared_out(
    numbers: list[Column], tags: list[Column], flags: list[Column], room: Room, is_table: bool
) -> tuple[Grid, Grid, Grid]:
    """Return the three grids. If room is short, the tags run on as text, then the flags, and then the last numbers."""
    trials = [(numbers, _tags(tags, room), _flags(flags, room)), (numbers, Grid(), _flags(flags, room))]
    trials += [(numbers[:count], Grid(), Grid()) for count in range(min(len(numbers), _MOST_STATS), 0, -1)]
    for kept_numbers, tag_grid, flag_grid in trials:
        kept = {*_names(kept_numbers), *tag_grid.names, *flag_grid.names}
        running_on = [each for each in (*numbers, *tags, *flags) if each.name not in kept]
        heights = [tag_grid.height, flag_grid.height, running_height(running_on, room.width)]
        left = room.height - sum(height + GAP * room.scale for height in heights if height)
        if left >= 0 and (stats := stats_grid(kept_numbers, room._replace(height=left), is_table)):
            return stats, tag_grid, flag_grid
    return Grid(), Grid(), Grid()
