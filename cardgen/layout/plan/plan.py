"""The plan of a type's cards: which fields each place holds, and how much room it takes. Lengths are millimetres."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from cardgen.core.sizes import Size
from cardgen.deck.keys.deck_keys import PLACES
from cardgen.expressions import as_text
from cardgen.layout.plan.corner import Corner, by_rank, corner_of, usual_corner
from cardgen.layout.plan.grids import GAP, SIDE_PADDING, Grid, Room, shared_out
from cardgen.layout.plan.measures import TEXT_LINE, longest, running_height, text_height
from cardgen.layout.plan.places import Column, Values
from cardgen.layout.plan.sorts import LONGEST_WORDS, fits_as_number, is_flag, items_in, usual_length

Focus = Literal["text", "prompt", "list", "stats", "title", "rank"]  # what takes the middle of the card
Fields = Mapping[str, Any]  # of one card
Held = Mapping[str, list[Column]]  # by place

# The fields that a template prints by name under the header. With any other focus, that is only the flavour.
_IN_THE_MIDDLE = {"text": ("text", "flavor"), "prompt": ("text", "flavor"), "title": ("flavor", "title")}
_POKER_WIDTH = 63.5
_HEADER = 14  # on a poker card
_WORDY = 170  # characters of rules, which then need the card's whole width
_TERSE = 30  # characters of rules, which would look lost at the top of an empty box
_MOST_FOR_WORDS = 0.72  # of the height
_LONG_TITLE = 32
_RARE = 4  # a number is rare if fewer than one card in so many has it
_TEXT_SIZES = (18, 15, 13, 11, 10, 9)
_LARGEST_RULES = 13  # only a prompt is larger
_LETTER_AREA = 0.085  # of one point, with the space between lines


class Plan(NamedTuple):
    """Two plans that are equal draw a card alike."""

    focus: Focus
    scale: float  # 1 on a poker card
    has_title: bool
    has_text: bool
    has_one_text: bool  # the text box holds just one field, which is not `text`
    header_height: float
    corner: Corner
    stats: Grid
    tags: Grid
    flags: Grid
    flowing: dict[str, str]  # the place of each other field: text, list, details, flavor or footer
    crowded_flags: frozenset[str]  # those among the details
    text_size: float
    footer_height: float

    @property
    def places(self) -> dict[str, str]:
        parts: dict[str, Corner | Grid] = {
            "corner": self.corner,
            "stats": self.stats,
            "tags": self.tags,
            "flags": self.flags,
        }
        return {name: place for place, part in parts.items() for name in part.names} | self.flowing


def _text_length(own: Values, held: Held) -> int:
    return sum(map(usual_length, [own.get("text", []), *(each.values for each in held["text"])]))


def _focus(own: Values, held: Held) -> Focus:
    numbers = len(held["stats"]) + len(held["corner"])
    texts = len(held["text"]) + ("text" in own)
    titles = own.get("title", [])
    is_heading = len(set(map(str, titles))) * 2 <= len(titles)  # it names a group of cards, or there is none
    if held["list"] and not texts:
        return "list"
    if texts == 1 and not held["list"] and "art" not in own and numbers <= 1 and _text_length(own, held) <= _WORDY:
        is_terse = "text" in own and len(longest(own["text"])) <= _TERSE
        return "prompt" if is_heading or is_terse or any(each.sort == "words" for each in held["text"]) else "text"
    if texts or "art" in own:
        return "text"
    if numbers > 2 or (numbers == 2 and "title" not in own):
        return "stats"
    has_one_number_each = [len(each.values) for each in (*held["stats"], *held["corner"])] == [len(titles)]
    return "rank" if not titles or (is_heading and has_one_number_each) else "title"


def fits(place: str, value: object) -> bool:
    """Tell whether a value can be in its field's fixed place. One that can't runs on with the text."""
    if place == "tags":
        return len(as_text(value)) <= LONGEST_WORDS
    return is_flag(value) if place == "flags" else fits_as_number(value)


def _texts_height(fields: Fields, held: Held, focus: Focus, room: Room) -> float:
    """Return the least that one card needs for whatever has no fixed height."""
    texts = [as_text(fields.get(name)) for name in _IN_THE_MIDDLE.get(focus, ("flavor",))]
    for place, columns in held.items():
        for column in (each for each in columns if each.name in fields and place != "list"):
            if place in ("text", "flavor", "footer") or not fits(place, fields[column.name]):
                texts.append(f"{column.caption}: {as_text(fields[column.name])}")
    items = sum(len(items_in(fields[each.name])) for each in held["list"] if each.name in fields)
    heights = [text_height(text, room.width - 1.6) for text in texts]
    heights.append(min(items, 10) * (6 * room.scale if focus == "list" else 3.2))
    heights.append(room.height * 0.15 if "art" in fields else 0)
    return sum(height + GAP * room.scale for height in heights if height)


def _words_height(wordiest: Sequence[Fields], held: Held, focus: Focus, room: Room) -> float:
    """Return the height that is kept for the words.

    It has a limit, so that one endless text is that card's error, and doesn't crowd the numbers off the others.
    """
    needed = max([0, *(_texts_height(fields, held, focus, room) for fields in wordiest)])
    around = {"title": 16, "prompt": 10, "rank": room.height * 0.65, "text": GAP}.get(focus, 0)
    return min(needed + around, room.height * _MOST_FOR_WORDS)


def _corner(
    own: Values, wordiest: Sequence[Fields], held: Held, chosen: Sequence[str], focus: Focus, room: Room
) -> Corner:
    """A field that the designer sent to the stats stays there, and one sent to the corner goes first."""
    narrowed = room._replace(width=room.width * 0.6)
    has_room = _words_height(wordiest, held, focus, narrowed) < room.height * _MOST_FOR_WORDS and room.width >= 45
    may_have_strip = has_room and (_text_length(own, held) <= _WORDY or room.width > room.height)
    free_to_move = [each for each in held["stats"] if each.name.casefold() not in chosen]
    usual = usual_corner(free_to_move, room, is_table=focus == "stats", may_have_strip=may_have_strip)
    cards = max(map(len, own.values()), default=0)
    if focus != "rank" and all(len(each.values) * _RARE < cards for each in usual):
        usual = []  # or most cards would lead with a dash
    sent = sorted(held["corner"], key=lambda each: chosen.index(each.name.casefold()))
    return corner_of([*sent, *usual], room)


def _header_height(own: Values, focus: Focus, corner: Corner, room: Room) -> float:
    titles = own.get("title", []) if focus != "title" else []
    usual = _HEADER * room.scale
    if usual_length(titles) > _LONG_TITLE:
        usual *= 1.6
    elif room.width > room.height + _HEADER:  # a landscape card has little height to spare
        usual *= 0.85
    # Beside the title may be a suit, and above it the type.
    for_longest = 0.85 * text_height(longest(titles), room.width - corner.width - 8) + 5
    return max(usual, corner.first_height, min(for_longest, room.height / 2))


def _text_size(length: int, area: float, scale: float, focus: Focus) -> float:
    """Return the size at which the usual text takes about a third of its box, since some are twice as long."""
    sizes = [size * scale for size in _TEXT_SIZES if size <= _LARGEST_RULES or focus == "prompt"]
    return next((size for size in sizes if length * _LETTER_AREA * size**2 <= area / 3), sizes[-1])


def plan_of(
    own: Values,
    wordiest: Sequence[Fields],
    columns: list[Column],
    places: Mapping[str, str],
    chosen: Sequence[str],
    size: Size,
) -> Plan:
    """`own` holds the type's values, and `wordiest` its fullest cards. The designer placed the fields in `chosen`."""
    held = {place: [each for each in columns if places[each.name] == place] for place in PLACES}
    focus = _focus(own, held)
    unit = min(size.width, size.height, max(size.width, size.height) * 0.8) / _POKER_WIDTH
    scale, margins = max(unit, 0.8), 6 * max(unit, 1)
    width, height = size.width - margins, size.height - margins

    under_header = Room(width, height - _HEADER * scale, scale)
    corner = _corner(own, wordiest, held, chosen, focus, under_header)
    header = _header_height(own, focus, corner, under_header)
    corner = corner._replace(names=corner.names[: 1 + int((height - header) // max(corner.tile_height, 1))])

    body = Room(width - corner.strip_width - 2 * SIDE_PADDING * scale, height - header - 4.5 * scale, scale)
    free = body._replace(height=body.height - _words_height(wordiest, held, focus, body))
    numbers = by_rank([each for each in (*held["corner"], *held["stats"]) if each.name not in corner.names])
    stats, tags, flags = shared_out(numbers, held["tags"], held["flags"], free, focus == "stats")

    fixed = {*corner.names, *stats.names, *tags.names, *flags.names}
    flowing = {
        name: place if place in ("text", "list", "flavor", "footer") else "details"
        for name, place in places.items()
        if name not in fixed
    }
    area = body.width * (body.height - stats.height - tags.height - flags.height) * (0.45 if "art" in own else 1)
    footer_lines = min(running_height(held["footer"], body.width) // TEXT_LINE, 2)
    return Plan(
        focus=focus,
        scale=scale,
        has_title="title" in own,
        has_text="text" in own,
        has_one_text="text" not in own and len(held["text"]) == 1,
        header_height=header,
        corner=corner,
        stats=stats,
        tags=tags,
        flags=flags,
        flowing=flowing,
        crowded_flags=frozenset(each.name for each in held["flags"]) - fixed,
        text_size=_text_size(_text_length(own, held), area, scale, focus),
        footer_height=footer_lines * TEXT_LINE * max(scale, 1),
    )
