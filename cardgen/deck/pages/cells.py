"""What the cells of a grid hold: nothing, or a side of a card that may be the same as another."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from cardgen.core.geometry import Box
from cardgen.deck.pages.files import Page, Pictures
from cardgen.deck.pages.grid import SAME, Grid
from cardgen.deck.pages.likeness import Alike, Sample, compare
from cardgen.deck.pages.off_grid import Corners
from cardgen.deck.pages.survey import Survey, Word
from cardgen.sources.pdf_file import PdfFile

_WIDEST_BLEED = 6.5  # mm


class Cell(NamedTuple):
    page: Page
    number: int  # on its page, from 1
    box: Box
    bleed: float
    words: Sequence[Word]
    content: object  # equal for cells that show the same, and None for an empty one
    design: object = None  # equal also where they differ only by a shift or in detail

    @property
    def key(self) -> tuple[int, int]:
        return self.page.number, self.number


def designs_of(cells: Sequence[Cell]) -> set[object]:
    return {cell.design for cell in cells if cell.design}


def turn_of(cells: Sequence[Cell]) -> int | None:
    """Return the turn that stands most of their text upright, if one does."""
    letters: Counter[int] = Counter()
    for cell in cells:
        for word in cell.words:
            letters[word.turn] += len(word.text)
    return next((turn for turn, count in letters.items() if count > 0.7 * letters.total()), None)


def read_cells(pages: Sequence[Page], grids: Mapping[int, Grid], corners: Corners) -> dict[int, list[Cell]]:
    """Return the cells of each page that has a grid."""
    by_file: dict[PdfFile | Pictures, list[Cell]] = defaultdict(list)
    for page in pages:
        if grid := grids.get(page.number):
            by_file[page.file] += _cells_of(page, grid, corners)
    found: dict[int, list[Cell]] = defaultdict(list)
    for file, cells in by_file.items():
        samples = tuple(
            Sample(cell.page.own_number, cell.box, text_of(cell), tuple(word.box for word in cell.words))
            for cell in cells
        )
        for cell, firsts in zip(cells, _first_alike(file, samples), strict=True):
            content, design = (cells[first].key for first in firsts) if firsts else (None, None)
            found[cell.page.number].append(cell._replace(content=content, design=design))
    return {number: _without_covered(cells, corners) for number, cells in found.items()}


def _without_covered(cells: list[Cell], corners: Corners) -> list[Cell]:
    """A cell is empty if what it shows is a good part of a card that lies off the grid."""
    moved = [cell.box for cell in cells if cell.key in corners]

    def is_covered(cell: Cell) -> bool:
        shared = filter(None, map(cell.box.overlap, moved))
        return any(box.width * box.height > cell.box.width * cell.box.height / 4 for box in shared)

    return [
        cell._replace(content=None, design=None) if cell.key not in corners and is_covered(cell) else cell
        for cell in cells
    ]


def _cells_of(page: Page, grid: Grid, corners: Corners) -> list[Cell]:
    moved = {
        cell - 1: Box(*corner, *grid.size)
        for (number, cell), corner in corners.items()
        if number == page.number and cell <= grid.cards
    }
    words: dict[int | None, list[Word]] = defaultdict(list)
    for word in page.survey.words:
        x, y = word.box.center
        holding = (at for at, box in moved.items() if box.contains(x, y))
        words[next(holding, grid.index_of(x, y))].append(word)
    bleed = 0 if moved else bleed_of(page.survey, grid)
    return [Cell(page, at + 1, moved.get(at, box), bleed, words[at], None) for at, box in enumerate(grid.cells)]


def text_of(cell: Cell) -> str:
    """Its letters in order of code, since PDFium may join or order a card's words otherwise from place to place."""
    return "".join(sorted("".join(word.text for word in cell.words)))


def room_round(page: Survey, grid: Grid) -> float:
    """Return the widest bleed that the gaps and the margins leave room for."""
    gaps = [gap / 2 for axis in grid for gap in axis.gaps]
    margins = grid.across.start, grid.down.start, page.width - grid.across.end, page.height - grid.down.end
    return max(min(*gaps, *margins), 0)


def bleed_of(page: Survey, grid: Grid) -> float:
    """Return how far a picture or a colour runs past the cut on all sides of a card."""
    cells, widest = grid.cells, 0.0
    for kind, box in page.shapes:
        index = grid.index_of(*box.center)
        if kind in ("picture", "fill") and index is not None:
            cell = cells[index]
            past = cell.x - box.x, cell.y - box.y, box.right - cell.right, box.bottom - cell.bottom
            if max(past) < _WIDEST_BLEED:
                widest = max(widest, min(past))
    bleed = min(widest, room_round(page, grid))
    return round(bleed, 3) if bleed > SAME else 0


@lru_cache(maxsize=64)
def _first_alike(file: PdfFile | Pictures, samples: tuple[Sample, ...]) -> list[Alike | None]:
    return file.call(compare, samples)
