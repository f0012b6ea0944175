"""Which cells are backs, and of which fronts."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from cardgen.deck.pages.cells import Cell, turn_of
from cardgen.deck.pages.grid import Grid
from cardgen.deck.pages.keys import read_pages, written_pages

Cells = Sequence[Cell]  # of one page

_MOST_WORDS_ON_A_BACK = 8
_LEAST_BACKED = 0.8  # of the fronts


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
    """Return every cell that isn't a back, with its back. `backs` is the key's value, unless that names a file."""
    if backs == "fold":
        ways = _folds(grids) or ["fold-right"]
        backs = max(ways, key=lambda way: _evidence(pair_up(pages, grids, way), way))
    if backs.startswith("fold"):
        return [pair for cells in pages for pair in _folded(cells, grids[cells[0].page.number], backs)]
    if backs.startswith("alternate"):
        pairs = []
        for _, in_file in groupby(pages, lambda cells: cells[0].page.file):
            sheets = list(in_file)
            for front, back in zip(sheets[::2], [*sheets[1::2], ()], strict=False):
                pairs += behind(front, back, _is_head_to_foot(front, backs))
        return pairs
    if backs == "none" or not pages:
        return [Pair(cell) for cells in pages for cell in cells]
    return _with_back_pages(pages, {pages[-1][0].page.number} if backs == "last" else set(read_pages(backs)))


def better_flip(pages: Sequence[Cells], grids: Mapping[int, Grid], backs: str) -> str | None:
    """Return the other way to flip the sheets, if that alone puts every back behind a front."""

    def has_strays(way: str) -> bool:
        return any(pair.back and pair.back.content and not pair.front.content for pair in pair_up(pages, grids, way))

    other = {"alternate": "alternate-short", "alternate-short": "alternate"}.get(backs)
    return other if other and has_strays(backs) and not has_strays(other) else None


def _is_head_to_foot(cells: Cells, backs: str) -> bool:
    page = cells[0].page.survey
    # A page that is one card turns like a book's, whichever way it lies.
    is_lying = page.width > page.height and len(cells) > 1
    return is_lying != (backs == "alternate-short")


def behind(fronts: Cells, backs: Cells, is_head_to_foot: bool) -> list[Pair]:
    """Pair each front with the cell that is nearest behind it, if any is."""
    pairs = []
    for front in fronts:
        (x, y), page = front.box.center, front.page.survey
        x, y = (x, page.height - y) if is_head_to_foot else (page.width - x, y)
        if len(backs) == len(fronts):
            # Many files mirror the order of their cells, but not their margins.
            x, y = _mirrored_within(front, fronts, backs, is_head_to_foot)
        back = next(
            (cell for cell in backs if cell.box.x <= x <= cell.box.right and cell.box.y <= y <= cell.box.bottom), None
        )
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
            serving = [each for each in back_pages if (each[0].page.number < number) == are_first]
            pairs += served(cells, serving[-are_first] if serving else ())
    return pairs


def served(fronts: Cells, backs: Cells) -> list[Pair]:
    """Pair fronts with a page of backs, which may all be the same."""
    if len({cell.content for cell in backs} - {None}) == 1:
        shared = next(cell for cell in backs if cell.content)
        return [Pair(front, shared, is_loose=True) for front in fronts]
    return behind(fronts, backs, False)


def _designs(cells: Cells) -> set[object]:
    return {cell.design for cell in cells if cell.design}


def guess_backs(pages: Sequence[Cells], grids: Mapping[int, Grid]) -> str:
    """Return the likeliest value for the key."""
    if not pages:
        return "none"
    ways = []
    if len(pages) % 2 == 0:
        ways += sorted(["alternate", "alternate-short"], key=lambda way: _is_head_to_foot(pages[0], way))
    scores = {way: _evidence(pair_up(pages, grids, way), way) for way in [*ways, *_folds(grids)]}
    best = max(scores, key=scores.__getitem__, default="none")
    if scores.get(best, 0) >= 1:
        return best
    if len(pages) == 2 and len(pages[0]) == 1 and len(_designs([*pages[0], *pages[1]])) == 2:
        return "alternate"
    return _guess_back_pages(pages)


def _folds(grids: Mapping[int, Grid]) -> list[str]:
    """Return the ways in which all these pages could be folded. A side with only two cards is likeliest."""
    upright = ["fold-right", "fold-left"] * all(grid.across.cards % 2 == 0 for grid in grids.values())
    level = ["fold-below", "fold-above"] * all(grid.down.cards % 2 == 0 for grid in grids.values())
    return [*upright, *level] if all(grid.across.cards == 2 for grid in grids.values()) else [*level, *upright]


def _is_marked(cell: Cell) -> bool:
    """Whether crop marks show where it is cut. On a folded sheet, the least grid is the one that has them."""
    marked = [guess.grid for guess in cell.page.guesses if "marks" in guess.signals and guess.strength > 0.99]
    return bool(marked) and min(marked, key=lambda grid: grid.cards).index_of(*cell.box.center) is not None


def _evidence(pairs: Sequence[Pair], way: str) -> float:
    """Return 1 or more if these look like fronts with their backs."""
    fronts = [pair.front for pair in pairs if pair.front.content]
    backs = [pair.back for pair in pairs if pair.back and pair.back.content]
    whole = [pair for pair in pairs if pair.front.content and pair.back and pair.back.content]
    if not backs or len(whole) < len(backs) or {cell.content for cell in fronts} & {cell.content for cell in backs}:
        return 0
    # In a scan there are no words to tell apart fronts of one design.
    if _designs(fronts) & _designs([cell for cell in backs if not cell.words]):
        return 0
    # Only one side needs marks. On a sheet to fold, it is the fronts.
    marks = [{_is_marked(cell) for cell in cells} for cells in (fronts, backs)]
    is_bare = marks == [{True}, {False}] or (marks == [{False}, {True}] and way.startswith("alternate"))
    is_short = len(whole) < _LEAST_BACKED * len(fronts)  # as when the last page or row of fronts isn't full
    if is_short and not (is_bare and way.startswith("alternate")):
        return 0
    score = 1.0 * is_bare + (0.1 if len(whole) == len(fronts) else -0.5 * (not is_bare))
    # Copies lie side by side, so backs that repeat must do so behind different fronts.
    different = len({(pair.front.content, pair.back.design) for pair in whole if pair.back})
    if 2 * len(_designs(backs)) <= different:
        score += 1 + 1 / len(_designs(backs))
    elif len(_designs(backs)) == 1 and len(backs) > 1 and len(backs[0].words) <= _MOST_WORDS_ON_A_BACK:
        score += 0.9
    if way.startswith("alternate"):
        # Empty cells that lie behind each other, but not in the same place on their pages.
        filled = {cell.key for cell in backs}
        is_mirrored = any(pair.back and (pair.back.page.number, pair.front.number) not in filled for pair in whole)
        score += is_mirrored and len(whole) == len(fronts)
        # Questions and answers, or songs and their years, are set in type of different sizes.
        sizes = _type_sizes(fronts), _type_sizes(backs)
        score += 0.9 * (len(whole) > 3 and all(len(each) == 1 for each in sizes) and sizes[0] != sizes[1])
    front_turn, back_turn = turn_of(fronts), turn_of(backs)
    if front_turn is not None and back_turn is not None:
        is_upright = whole[0].back_turn(front_turn) == back_turn
        score += (1 if front_turn != back_turn else 0.05) if is_upright else -0.3
    score -= 0.2 * (front_turn == 180)
    return score


def _type_sizes(cells: Cells) -> set[int]:
    return {round(max((word.size for word in cell.words), default=0)) for cell in cells}


def _guess_back_pages(pages: Sequence[Cells]) -> str:
    def is_of_backs(cells: Cells) -> bool:
        filled = [cell for cell in cells if cell.content]
        if len(cells) == 1:
            return bool(filled) and not cells[0].words and sum(not each[0].words for each in pages) == 1
        is_full = len(filled) > len(cells) / 2
        return is_full and len(_designs(cells)) == 1 and len(filled[0].words) <= _MOST_WORDS_ON_A_BACK

    # A page full of copies of one front usually runs over to a page of other fronts.
    fronts = _designs([cell for cells in pages if not is_of_backs(cells) for cell in cells])
    numbers = [cells[0].page.number for cells in pages if is_of_backs(cells) and not _designs(cells) & fronts]
    first, last = pages[0][0].page.number, pages[-1][0].page.number
    if (
        2 * len(numbers) > len(pages)
        or (first in numbers) == (last in numbers)
        or (first in numbers and len(pages) < 3)
    ):
        return "none"
    return "last" if numbers == [last] else written_pages(numbers)
