"""Which cells are backs, and of which fronts."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from cardgen.deck.pages.cells import Cell, turn_of
from cardgen.deck.pages.grid import Grid
from cardgen.deck.pages.keys import read_pages

Cells = Sequence[Cell]  # of one page


class Pair(NamedTuple):
    front: Cell
    back: Cell | None = None
    is_head_to_foot: bool = False  # the sheet turns over about a level line
    is_loose: bool = False  # the back is not printed behind this front, so it may lie any way

    def back_turn(self, front_turn: int) -> int:
        if self.back and self.is_loose:
            own = turn_of([self.back])
            return front_turn if own is None else own
        return (180 * self.is_head_to_foot - front_turn) % 360


def pair_up(pages: Sequence[Cells], grids: Mapping[int, Grid], backs: str) -> list[Pair]:
    """Return every cell that isn't a back, with its back. `backs` is the key's value, except a file or `fold`."""
    if backs.startswith("fold"):
        return [pair for cells in pages for pair in _folded(cells, grids[cells[0].page.number], backs)]
    if backs.startswith("alternate"):
        pairs = []
        for _, in_file in groupby(pages, lambda cells: cells[0].page.file):
            sheets = list(in_file)
            for front, back in zip(sheets[::2], [*sheets[1::2], ()], strict=False):
                pairs += _behind(front, back, flips_head_to_foot(front, backs))
        return pairs
    if backs == "none" or not pages:
        return [Pair(cell) for cells in pages for cell in cells]
    return _with_back_pages(pages, {pages[-1][0].page.number} if backs == "last" else set(read_pages(backs)))


def flips_head_to_foot(cells: Cells, backs: str) -> bool:
    page = cells[0].page.survey
    # A page that is one card turns like a book's, whichever way it lies.
    is_lying = page.width > page.height and len(cells) > 1
    return is_lying != (backs == "alternate-short")


def _behind(fronts: Cells, backs: Cells, is_head_to_foot: bool) -> list[Pair]:
    """Pair each front with the cell that is nearest behind it, if any is."""
    pairs = []
    for front in fronts:
        (x, y), page = front.box.center, front.page.survey
        x, y = (x, page.height - y) if is_head_to_foot else (page.width - x, y)
        if len(backs) == len(fronts):
            # Many files mirror the order of their cells, but not their margins.
            x, y = _mirrored_within(front, fronts, backs, is_head_to_foot)
        back = next((cell for cell in backs if cell.box.contains(x, y)), None)
        pairs.append(Pair(front, back, is_head_to_foot))
    return pairs


def _mirrored_within(front: Cell, fronts: Cells, backs: Cells, is_head_to_foot: bool) -> tuple[float, float]:
    right, down = front.box.x - fronts[0].box.x, front.box.y - fronts[0].box.y
    (left, top), (last_x, last_y) = backs[0].box.center, backs[-1].box.center
    return (left + right, last_y - down) if is_head_to_foot else (last_x - right, top + down)


def _folded(cells: Cells, grid: Grid, backs: str) -> Iterator[Pair]:
    columns, rows = grid.across.cards, grid.down.cards
    is_level = backs in ("fold-below", "fold-above")
    for index, cell in enumerate(cells):
        row, column = divmod(index, columns)
        opposite = (rows - 1 - row) * columns + column if is_level else row * columns + columns - 1 - column
        if index == opposite:
            yield Pair(cell)
        elif (index > opposite) == (backs in ("fold-left", "fold-above")):
            yield Pair(cell, cells[opposite], is_level)


def _with_back_pages(pages: Sequence[Cells], numbers: set[int]) -> list[Pair]:
    """A page of backs serves the pages before it. If the list starts with one, each serves those after it."""
    back_pages = [cells for cells in pages if cells[0].page.number in numbers]
    are_first = bool(back_pages) and back_pages[0] is pages[0]
    pairs = []
    for cells in pages:
        if (number := cells[0].page.number) not in numbers:
            before = (each for each in reversed(back_pages) if each[0].page.number < number)
            after = (each for each in back_pages if each[0].page.number > number)
            pairs += served(cells, next(before if are_first else after, ()))
    return pairs


def served(fronts: Cells, backs: Cells) -> list[Pair]:
    """Pair fronts with a page of backs, which may all be the same."""
    if len({cell.content for cell in backs} - {None}) == 1:
        shared = next(cell for cell in backs if cell.content)
        return [Pair(front, shared, is_loose=True) for front in fronts]
    return _behind(fronts, backs, False)
