"""The plan of a type's cards: which fields each place holds, and how much room it takes. Lengths are millimetres."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cardgen.core.sizes import Size
from cardgen.layout.plan import vocabulary
from cardgen.layout.plan.places import Column, Values
from cardgen.layout.plan.sorts import LONGEST_WORDS, fits_a_number_s_place, greatest_length, usual_length, width_of

# On a poker card.
_DIGIT = 3.05  # of 14 point
_LETTER = 1.55  # of a label
_SMALL_LETTER, _SMALL_LINE = 1.25, 2.6  # of small print
_GAP = 1.2
_MOST_STATS = 60
_HEADER = 14
_TILE = 11.5  # the height of a number above its label
_TAG = 7
_FLAG = 4.2
_LEAST_TILE, _LEAST_ROW = 9, 5.4  # at any size, these hold 14 point with a label under it or beside it
_MOST_IN_CORNER = 5
_WIDEST_IN_CORNER = 6  # in digits
_WORDY = 170  # characters of rules, which then need the card's whole width
_LONG_TITLE = 32
_TEXT_SIZES = (18, 15, 13, 11, 10, 9)
_LARGEST_RULES = 13  # only a prompt is larger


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


class Plan(NamedTuple):
    """Two plans that are equal draw a card alike."""

    focus: str  # what takes the middle: text, prompt, list, stats, title or rank
    has_title: bool
    has_text: bool
    has_one_text: bool  # and that is under another name than `text`
    header_height: float
    corner: tuple[str, ...]
    corner_width: float
    tile_height: float
    stats: Grid
    tags: Grid
    flags: Grid
    flowing: dict[str, str]  # the place of each other field: text, list, details, flavor or footer
    text_size: float
    footer_height: float


class _Room(NamedTuple):
    width: float
    height: float  # under the header
    scale: float


def _digits(columns: Sequence[Column]) -> int:
    """Up to three digits count as three, so that a 9 can become 10 and move nothing."""
    widths = [width_of(value) for column in columns for value in column.values if fits_a_number_s_place(value)]
    return math.ceil(max([3, *widths]))


def _label_length(column: Column) -> int:
    return len(vocabulary.in_words(column.name, column.label))


def _label_width(columns: Sequence[Column], scale: float) -> float:
    """Return the width of the longest label, with its icon."""
    lengths = [_label_length(each) + 2 * bool(vocabulary.icon_for(each.label)) for each in columns]
    return max([0, *lengths]) * _LETTER * max(scale, 0.95)


def _by_rank(numbers: Sequence[Column]) -> list[Column]:
    ranks = {each.name: vocabulary.chief_rank("cost" if each.name == "cost" else each.label) for each in numbers}
    return sorted(numbers, key=lambda each: math.inf if (rank := ranks[each.name]) is None else rank)


def _corner(numbers: list[Column], room: _Room, *, is_table: bool, is_wordy: bool) -> list[Column]:
    """A few short numbers all run down the left edge. Of more, only the chief one leaves the others."""
    narrow = [each for each in _by_rank(numbers) if _digits([each]) <= _WIDEST_IN_CORNER + 2 * (each.name == "cost")]
    chief = [each for each in narrow[:1] if each.name == "cost" or vocabulary.chief_rank(each.label) is not None]
    if is_table:
        return chief
    most = min(_MOST_IN_CORNER, 1 + int(room.height // max(_TILE * room.scale, _LEAST_TILE)))
    are_short = len(narrow) == len(numbers) and _digits(numbers) <= 4 and all(_label_length(n) <= 10 for n in numbers)
    if are_short and len(numbers) <= most and not (is_wordy and room.width < room.height):
        return narrow
    return chief or narrow[:1]


def _evened(count: int, most_columns: float) -> int:
    """Return the fewest columns that take no more rows than the most would."""
    rows = math.ceil(count / max(int(most_columns), 1))
    return math.ceil(count / rows) if count else 1


def _tiles(numbers: list[Column], room: _Room) -> Grid:
    """Each number is above its label."""
    width = max(_digits(numbers) * _DIGIT + 1.2, _label_width(numbers, room.scale) + 1.5)
    columns = _evened(len(numbers), room.width / width)
    names = tuple(each.name for each in numbers)[: columns * max(int(room.height // _LEAST_TILE), 1)]
    height = min(room.height / math.ceil(len(names) / columns), 10 * room.scale)
    return Grid(names, columns, max(height, _LEAST_TILE))


def _rows(numbers: list[Column], room: _Room, is_table: bool) -> Grid:
    """Each number is at the left of its label. A table takes all the room, and has as few columns as it can."""
    value_width = _digits(numbers) * _DIGIT + 1.2
    wanted = math.ceil(len(numbers) / max(room.height // (_LEAST_ROW + 1), 1))
    columns = min(max(wanted, 1 if is_table else 2), max(int(room.width // (value_width + 13)), 1), len(numbers))
    names = tuple(each.name for each in numbers)[: columns * max(int(room.height // _LEAST_ROW), 1)]
    tallest = (15 if is_table else 6.5) * room.scale
    height = max(min(room.height / math.ceil(len(names) / columns), tallest), _LEAST_ROW)
    grown = value_width * (min(height / 6.5, 1.6) - 1)
    return Grid(names, columns, height, value_width + max(min(grown, room.width / columns - value_width - 24), 0))


def _stats(numbers: list[Column], room: _Room, is_table: bool) -> Grid:
    """Those that the room can't hold at 14 point are left out."""
    if not numbers:
        return Grid()
    tiles, rows = _tiles(numbers, room), _rows(numbers, room, is_table)
    if len(tiles.names) != len(rows.names):
        return max(tiles, rows, key=lambda grid: len(grid.names))
    return tiles if not is_table and (tiles.rows == 1 or tiles.height <= rows.height + 2) else rows


def _small_print_height(columns: Sequence[Column], width: float) -> float:
    """Return the most that these fields take when they run on as text."""
    length = sum(_label_length(each) + greatest_length(each.values) + 4 for each in columns)
    return math.ceil(length * _SMALL_LETTER / width) * _SMALL_LINE


def _tags(tags: list[Column], room: _Room) -> Grid:
    lengths = [width_of(value) for each in tags for value in each.values]
    longest = max([8, *(length for length in lengths if length <= LONGEST_WORDS)])
    width = max(longest * 1.25 * max(room.scale, 0.95), _label_width(tags, room.scale)) + 2
    columns, label_width = _evened(len(tags), room.width / width), _label_width(tags, room.scale) + 1
    is_in_line = columns == 1 and longest * 1.25 + label_width <= room.width
    height = (_FLAG if is_in_line else _TAG) * max(room.scale, 0.95)
    return Grid(tuple(each.name for each in tags), columns, height, room.width - label_width if is_in_line else 0)


def _flags(flags: list[Column], room: _Room) -> Grid:
    width = max([0, *map(_label_length, flags)]) * 1.3 * max(room.scale, 0.95) + 5
    return Grid(tuple(each.name for each in flags), _evened(len(flags), room.width / width), _FLAG * room.scale)


def _grids(
    numbers: list[Column], tags: list[Column], flags: list[Column], room: _Room, is_table: bool
) -> tuple[Grid, Grid, Grid]:
    """Share the room out. If it is too little, the tags run on as text, then the flags, and then the last numbers."""
    trials = [(numbers, tags, flags), (numbers, [], flags)]
    trials += [(numbers[:count], [], []) for count in range(min(len(numbers), _MOST_STATS), 0, -1)]
    for kept_numbers, kept_tags, kept_flags in trials:
        kept = {each.name for each in (*kept_numbers, *kept_tags, *kept_flags)}
        running_on = [each for each in (*numbers, *tags, *flags) if each.name not in kept]
        tag_grid, flag_grid = _tags(kept_tags, room), _flags(kept_flags, room)
        heights = [tag_grid.height, flag_grid.height, _small_print_height(running_on, room.width) if is_table else 0]
        left = room.height - sum(height + _GAP * room.scale for height in heights if height)
        stats = _stats(kept_numbers, room._replace(height=left), is_table)
        if len(stats.names) == len(kept_numbers) and stats.height <= left + 0.01:
            return stats, tag_grid, flag_grid
    return Grid(), Grid(), Grid()


def _text_size(length: int, area: float, scale: float, largest: float) -> float:
    """Return the size at which the usual text takes about a third of its box, since some are twice as long."""
    letter_area = 0.085  # of one point, with the space between lines
    sizes = [size * scale for size in _TEXT_SIZES if size <= largest]
    return next((size for size in sizes if length * letter_area * size**2 <= area / 3), sizes[-1])


def _text_length(own: Values, held: Mapping[str, list[Column]]) -> int:
    return sum(map(usual_length, [own.get("text", []), *(each.values for each in held["text"])]))


def _focus(own: Values, held: Mapping[str, list[Column]]) -> str:
    numbers = len(held["stats"]) + len(held["corner"])
    has_rules = "text" in own or bool(held["text"])
    if held["list"] and not has_rules:
        return "list"
    if has_rules and len(held["text"]) + ("text" in own) == 1 and not held["list"] and "art" not in own:
        titles = own.get("title", [])
        is_heading = len(set(map(str, titles))) * 3 <= len(titles)  # it names a group of cards, or there is none
        is_answer = any(each.sort == "words" for each in held["text"])
        return "prompt" if numbers <= 1 and (is_heading or is_answer) and _text_length(own, held) <= _WORDY else "text"
    if has_rules or "art" in own:
        return "text"
    if numbers > 2 or (numbers == 2 and "title" not in own):
        return "stats"
    return "title" if "title" in own else "rank"


def plan_of(own: Values, columns: list[Column], places: Mapping[str, str], size: Size) -> Plan:
    held: dict[str, list[Column]] = {
        place: [each for each in columns if places[each.name] == place]
        for place in ("corner", "stats", "tags", "flags", "text", "list", "flavor", "footer")
    }
    focus = _focus(own, held)
    unit = min(size.width, size.height, max(size.width, size.height) * 0.8) / 63.5
    scale, margins = max(unit, 0.8), 2 * max(3 * unit, 3)
    has_long_titles = focus != "title" and usual_length(own.get("title", [])) > _LONG_TITLE
    header = _HEADER * scale * (1.6 if has_long_titles else 0.85 if size.height < size.width else 1)
    room = _Room(size.width - margins, size.height - margins - header, scale)
    length = _text_length(own, held)

    tile_height = max(_TILE * scale, _LEAST_TILE)
    corner = held["corner"] or _corner(held["stats"], room, is_table=focus == "stats", is_wordy=length > _WORDY)
    corner = corner[: 1 + int(room.height // tile_height)]
    numbers = _by_rank([each for each in (*held["corner"], *held["stats"]) if each not in corner])
    longest_word = max([0, *(len(w) for c in corner for w in vocabulary.in_words(c.name, c.label).split())])
    corner_width = max(13.5 * scale, _digits(corner) * _DIGIT + 2.5, min(longest_word, 12) * _LETTER + 2)
    width = room.width - 3 * scale - (corner_width if corner[1:] else 0)

    footer_height = min(_small_print_height(held["footer"], width), 2 * _SMALL_LINE)
    flavor = [Column("", "", own["flavor"], "sentence")] if "flavor" in own else []
    flavor_height = min(_small_print_height([*flavor, *held["flavor"]], width), 5 * _SMALL_LINE)
    small_print = sum(height + _GAP * scale for height in (footer_height, flavor_height) if height)
    for_words = {"stats": 0, "list": 0.6, "text": 0.4 if length < _WORDY else 0.55}.get(focus, 0.4)
    free = (room.height - 4.5 * scale - small_print) * (1 - for_words)
    stats, tags, flags = _grids(numbers, held["tags"], held["flags"], _Room(width, free, scale), focus == "stats")

    fixed = {*(each.name for each in corner), *stats.names, *tags.names, *flags.names}
    flowing = {
        name: place if place in ("text", "list", "flavor", "footer") else "details"
        for name, place in places.items()
        if name not in fixed
    }
    height = size.height - margins - header - tags.height - flags.height - stats.height - small_print
    area = width * height * (0.45 if "art" in own else 1)
    text_size = _text_size(length, area, scale, _TEXT_SIZES[0] if focus == "prompt" else _LARGEST_RULES)
    return Plan(
        focus=focus,
        has_title="title" in own,
        has_text="text" in own,
        has_one_text="text" not in own and len(held["text"]) == 1,
        header_height=header,
        corner=tuple(each.name for each in corner),
        corner_width=corner_width,
        tile_height=tile_height,
        stats=stats,
        tags=tags,
        flags=flags,
        flowing=flowing,
        text_size=text_size,
        footer_height=footer_height,
    )
