"""The numbers at a card's top left, which show in a fanned hand. Lengths are millimetres."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from cardgen.layout.plan import vocabulary
from cardgen.layout.plan.grids import LEAST_TILE, Room
from cardgen.layout.plan.measures import CAPITAL, DIGIT, LABEL_LINE, digits_of, length_of, lines_of
from cardgen.layout.plan.places import Column

_MOST_NUMBERS = 6
_LONGEST_LABEL = 11  # with a longer one, only the chief number goes to the corner
_PADDING = 2.1
_GREATEST_SHARE = 0.5  # of the card's width


class Corner(NamedTuple):
    names: tuple[str, ...] = ()
    width: float = 0
    first_height: float = 0  # the least that the header can have
    tile_height: float = 0  # of each further number

    @property
    def strip_width(self) -> float:
        """What it takes from the width of all that is under the header."""
        return self.width if self.names[1:] else 0


def _rank(column: Column) -> float:
    rank = vocabulary.chief_rank({"cost": "cost", "title": "rank"}.get(column.name, column.label))
    return math.inf if rank is None else rank


def by_rank(numbers: Sequence[Column]) -> list[Column]:
    return sorted(numbers, key=_rank)


def _lines(column: Column, width: float) -> float:
    return lines_of(column.caption, (width - _PADDING) / CAPITAL)


def _width(column: Column, room: Room) -> float:
    """Return the least that holds the number, and its label on two lines. It is infinite if that is too much."""
    width = max(13.5 * room.scale, digits_of([column]) * DIGIT + 2.6)
    while width <= room.width * _GREATEST_SHARE:
        if _lines(column, width) <= 2:
            return width
        width += 0.5
    return math.inf


def number_height(scale: float, *, is_chief: bool) -> float:
    return max((7.6 if is_chief else 6.4) * scale, 5.4)


def corner_of(numbers: Sequence[Column], room: Room) -> Corner:
    """Return a corner with as many of these numbers as it can hold."""
    numbers = [each for each in numbers if _width(each, room) < math.inf]
    if not numbers:
        return Corner()
    width = max(_width(each, room) for each in numbers)
    # What each label adds to the height, if it takes a second line.
    first, *others = (max(_lines(each, width) - 1, 0) * LABEL_LINE for each in numbers)
    tile = max(11.2 * room.scale, LEAST_TILE + 0.4) + max([0, *others])
    names = tuple(each.name for each in numbers)[: 1 + int((room.height - first) // tile)]
    label_height = LABEL_LINE * max(room.scale, 1)
    return Corner(names, width, number_height(room.scale, is_chief=True) + 1.4 + label_height + first, tile)


def usual_corner(numbers: Sequence[Column], room: Room, *, is_table: bool, may_have_strip: bool) -> list[Column]:
    """A few short numbers all run down the left edge. Of more, only the chief one leaves the others."""
    ranked = by_rank(numbers)
    are_short = digits_of(numbers) <= 4 and all(length_of(each.caption) <= _LONGEST_LABEL for each in numbers[1:])
    if may_have_strip and not is_table and are_short and len(numbers) <= _MOST_NUMBERS:
        corner = corner_of(ranked, room)
        if len(corner.names) == len(numbers) and corner.width <= room.width / 3:
            return ranked
    fitting = [each for each in ranked if _width(each, room) < math.inf]
    return [each for each in fitting[:1] if not is_table or _rank(each) < math.inf]
