"""The keys that say where a list's cards lie on its pages. Each is a flag too."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from cardgen.core.options import TWO_LENGTHS, TWO_NUMBERS
from cardgen.core.problems import Mistake, Problem
from cardgen.core.sizes import read_size
from cardgen.core.units import read_length
from cardgen.core.words import counted, suggest
from cardgen.deck.options import PAGE_OPTIONS, READING
from cardgen.deck.pages.grid import Axis, Grid
from cardgen.sources.limits import OverLimit
from cardgen.sources.nodes import Node
from cardgen.sources.schema import Kind, entries_of, scalar, text_of

Gaps = tuple[float, ...]  # one for all, or each in turn

MOST_CELLS = 400  # on a page
_LAST_PAGE = 99_999
_RANGE = re.compile(r"([1-9][0-9]{0,4})(?: *[-–] *([1-9][0-9]{0,4}))?")


@dataclass(frozen=True)
class PageChoices:
    """The fields are named as the keys are. None stands for a choice that nobody has made."""

    pages: tuple[int, ...] | None = None
    cut: tuple[int, int] | None = None
    cut_size: tuple[float, float] | None = None
    cut_from: tuple[float, float] | None = None
    cut_gap: tuple[Gaps, Gaps] | None = None
    cut_on: Mapping[int, Grid] = field(default_factory=dict)
    cut_at: Mapping[tuple[int, int], tuple[float, float]] = field(default_factory=dict)
    cut_turn: int | None = None
    strike: frozenset[tuple[int, int]] = frozenset()
    card_copies: Mapping[tuple[int, int], int] = field(default_factory=dict)
    backs: str | None = None

    @property
    def back_pages(self) -> tuple[int, ...]:
        return read_pages(self.backs) if self.backs and self.backs[0].isdigit() and not names_file(self.backs) else ()

    @classmethod
    def of(cls, keys: Mapping[str, Any], flags: Mapping[str, Any]) -> PageChoices:
        """A flag wins over its key, but adds to one that is a mapping."""
        merged = {**keys, **flags}
        merged |= {name: {**keys.get(name, {}), **flags.get(name, {})} for name in ("cut_on", "cut_at", "card_copies")}
        return cls(**{name: value for name, value in merged.items() if name in PAGE_OPTIONS})


def _invalid(text: str, what: str, hint: str) -> Mistake:
    return Mistake(f'"{text[:60]}" is not {what}', hint, code="invalid-value")


def read_pages(text: str) -> tuple[int, ...]:
    spans = []
    for part in text.split(",", 1000):
        found = _RANGE.fullmatch(part.strip())
        if not found or int(found[2] or _LAST_PAGE) < int(found[1]):
            raise _invalid(text, "a list of pages", "write their numbers from 1, like 2-9,12")
        spans.append((int(found[1]), int(found[2] or found[1])))
    numbers = [0]
    for first, last in sorted(spans):  # so that spans which overlap cost no more than one
        numbers += range(max(first, numbers[-1] + 1), last + 1)
    return tuple(numbers[1:])


def written_pages(numbers: Iterable[int]) -> str:
    """Return them like `2-9,12`."""
    runs = [[number for _, number in run] for _, run in groupby(enumerate(sorted(numbers)), lambda at: at[1] - at[0])]
    return ",".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def _read_cut(text: str) -> tuple[int, int]:
    columns, rows = TWO_NUMBERS.read(text)
    if not 1 <= columns * rows <= MOST_CELLS:
        raise _invalid(text, "a grid", f"write columns and rows, like 3x3, for 1 to {MOST_CELLS} cards on a page")
    return columns, rows


def _read_size(text: str) -> tuple[float, float]:
    size = read_size(text)
    return size.width, size.height


def _read_gap(text: str) -> tuple[Gaps, Gaps]:
    sides = [tuple(map(read_length, side.split("/"))) for side in re.split("[,x×]", text[:4000])]
    if len(sides) > 2 or any(gap < 0 for side in sides for gap in side):
        raise _invalid(text, "a gap", "write 0 or more, across and down, like 3,3; or each in turn, like 0/8/0,3")
    return sides[0], sides[-1]


def spaced(axis: Axis, gaps: Gaps) -> Axis:
    """Return an axis with other gaps. Raises Mistake."""
    if len(gaps) not in (1, axis.cards - 1):
        message = f"{len(gaps)} gaps can't lie between {counted(axis.cards, 'card')}"
        raise Mistake(message, "give one gap for all, or one fewer than there are cards", code="invalid-value")
    return Axis.with_gaps(axis.size, axis.start, gaps * (axis.cards - 1) if len(gaps) == 1 else gaps).rounded()


def read_grid(text: str) -> Grid:
    parts = text.split()
    if len(parts) not in (3, 4):
        hint = "write columns and rows, a size, the first card's corner and the gaps, like 3x3 63x88mm 10,15 0,0"
        raise _invalid(text, "a grid", hint)
    cut, size, corner = _read_cut(parts[0]), _read_size(parts[1]), TWO_LENGTHS.read(parts[2])
    gaps = _read_gap(parts[3] if parts[3:] else "0")
    return Grid(*(spaced(Axis(cut[side], size[side], corner[side]), gaps[side]) for side in (0, 1)))


def _pairs_of(node: Node, option: str) -> dict[str, Node]:
    """The flag takes NAME=VALUE, which is easily copied into a deck file."""
    if isinstance(node.value, str):
        name, _, value = (node.value if "=" in node.value else READING[option].example).partition("=")
        hint = f'write {option}: {{"{name[:60]}": "{value[:60]}"}}'
        raise Mistake("this must hold keys and values", hint, code="invalid-value")
    return entries_of(node)


def _read_grids(node: Node, _: list[Problem]) -> dict[int, Grid]:
    """Of two that name one page, the later holds."""
    grids: dict[int, Grid] = {}
    named = 0
    for pages, grid in _pairs_of(node, "cut_on").items():
        if text_of(grid) != "none":
            numbers = read_pages(pages)
            if (named := named + len(numbers)) > _LAST_PAGE:
                raise OverLimit(f"cut_on passes the limit of {_LAST_PAGE:,} pages", "name each page once")
            grids |= dict.fromkeys(numbers, read_grid(text_of(grid)))
    return grids


def _read_corners(node: Node, _: list[Problem]) -> dict[tuple[int, int], tuple[float, float]]:
    corners = _pairs_of(node, "cut_at")
    stated = {cells: text for cells, corner in corners.items() if (text := text_of(corner)) != "none"}
    return {cell: TWO_LENGTHS.read(text) for cells, text in stated.items() for cell in _read_cells(cells)}


def _read_copies(node: Node, _: list[Problem]) -> dict[tuple[int, int], int]:
    copies: dict[tuple[int, int], int] = {}
    for cells, count in _pairs_of(node, "card_copies").items():
        if not re.fullmatch("[0-9]{1,4}", text := text_of(count)):
            raise _invalid(text, "a number of copies", "write 0 to 9999")
        copies |= dict.fromkeys(_read_cells(cells), int(text))
    return copies


def _read_cells(text: str) -> frozenset[tuple[int, int]]:
    if text.strip() == "none":
        return frozenset()
    cells = [re.fullmatch(r" *([1-9][0-9]{0,4}):([1-9][0-9]{0,2}) *", part) for part in text.split(",")]
    if not all(cells):
        raise _invalid(text, "a list of cells", "write each as its page and its number there, like 3:8,3:9")
    return frozenset((int(found[1]), int(found[2])) for found in cells if found)


def _read_turn(text: str) -> int:
    if text not in READING["cut_turn"].choices:
        raise _invalid(text, "a turn", "write 0, 90, 180 or 270")
    return int(text)


def names_file(backs: str) -> bool:
    return "." in backs


def _read_backs(text: str) -> str:
    text, ways = text.strip(), READING["backs"].choices
    if text[:1].isdigit() and not names_file(text):
        read_pages(text)
    elif text not in ways and not names_file(text):
        hint = suggest(text, ways, f"use {', '.join(ways)}, the numbers of their pages, or their file")
        raise _invalid(text, "a place for the backs", hint)
    return text


def _with_commas(kind: Kind) -> Kind:
    """YAML's `[2, 3]` stands for `2,3`."""

    def read(node: Node, problems: list[Problem]) -> object:
        text = ",".join(map(text_of, node.value)) if isinstance(node.value, list) else text_of(node)
        return kind.read(Node(text, node.place), problems)

    return Kind(read, {"type": ["string", "number", "array"]})


PAGE_KINDS = {
    "pages": _with_commas(scalar(read_pages)),
    "cut": scalar(_read_cut, type="string"),
    "cut_size": scalar(_read_size, type="string"),
    "cut_from": _with_commas(scalar(TWO_LENGTHS.read)),
    "cut_gap": _with_commas(scalar(_read_gap)),
    "cut_on": Kind(_read_grids, {"type": "object", "additionalProperties": {"type": "string"}}),
    "cut_at": Kind(_read_corners, {"type": "object", "additionalProperties": {"type": "string"}}),
    "cut_turn": scalar(_read_turn, type=["integer", "string"]),
    "strike": _with_commas(scalar(_read_cells)),
    "card_copies": Kind(_read_copies, {"type": "object", "additionalProperties": {"type": ["integer", "string"]}}),
    "backs": _with_commas(scalar(_read_backs)),
}
