"""Backs in a file of their own: how its pages are cut, and which fronts each serves."""

from collections.abc import Mapping, Sequence
from math import dist, prod
from pathlib import Path

from cardgen.core.problems import display_path
from cardgen.core.words import counted
from cardgen.deck.pages.backs import Cells, Pair, served
from cardgen.deck.pages.cells import designs_of, read_cells
from cardgen.deck.pages.files import Page, is_pdf, open_pages
from cardgen.deck.pages.grid import Grid
from cardgen.deck.pages.signals import single
from cardgen.deck.pages.voting import Found, find_grids

_WIDEST_SHIFT = 7  # mm by which a back may lie off its front


class BacksFile:
    """`pages` are all those of the fronts' list, and `grids` those of the ones that are cut. Raises Mistake."""

    def __init__(self, path: Path, pages: Sequence[Page], grids: Mapping[int, Grid]) -> None:
        self.name = display_path(path)
        self.doubt = ""  # why the backs may be wrong
        backs = [page._replace(number=-page.number) for page in open_pages([path])]
        # Where the files match page for page, they still do when only some pages are printed.
        is_matched = len(backs) == len(pages)
        self.back_of = {number: backs[number - 1 if is_matched else at % len(backs)] for at, number in enumerate(grids)}
        found = find_grids(backs)
        self.unlike: dict[int, Found] = {}  # the pages that are laid out otherwise than their fronts
        back_grids = {
            back.number: self._grid(back, found.get(back.number), pages[number - 1], grids[number])
            for number, back in reversed(self.back_of.items())
        }
        self.cells = read_cells(backs, back_grids, {})
        is_one_back = len(designs_of([cell for cells in self.cells.values() for cell in cells])) == 1
        if is_one_back:  # such pages can't be paired by place, and the copies in a picture differ in detail
            self.cells |= {at: [cell for cell in self.cells[at] if cell.content][:1] for at in self.unlike}
        if self.unlike and not (is_one_back and all(each.is_certain for each in self.unlike.values())):
            cut = next(iter(self.unlike.values())).grid.described
            self.doubt = f"{self.name} is not laid out as the fronts are, and was cut as {cut}"
        elif len(backs) not in (1, len(pages), len(grids)) and not (is_one_back and len(backs) < len(grids)):
            self.doubt = f"{self.name} has {len(backs)} pages, for {counted(len(grids), 'page')} of fronts"

    def pairs(self, fronts: Mapping[int, Cells]) -> list[Pair]:
        return [pair for at, cells in fronts.items() for pair in served(cells, self.cells[self.back_of[at].number])]

    def _grid(self, back: Page, own: Found | None, front: Page, grid: Grid) -> Grid:
        """A page of the fronts' size is cut as they are, unless it shows other cuts. Another may be one back."""
        if own and not is_pdf(back.path) and not _is_sheet_for(own.grid, grid):
            own = None
        if not back.survey.is_sized_as(front.survey):
            if own and not is_pdf(back.path):
                self.unlike[back.number] = own._replace(is_certain=False)
            return own.grid if own else single(back.survey.box)
        if not own:
            return grid
        if own.grid.is_sized_as(grid):
            return own.grid
        mirrored = grid._replace(across=grid.across.mirrored(front.survey.width))
        # A much larger or smaller shape is the backs' common background, or an ornament.
        is_of_cards = own.is_certain or 0.4 < prod(own.grid.size) / prod(grid.size) < 2.5
        if is_of_cards and not _is_centred_on(own.grid, grid) and not _is_centred_on(own.grid, mirrored):
            self.unlike[back.number] = own
            return own.grid
        return mirrored if abs(own.grid.across.start - grid.across.start) > _WIDEST_SHIFT else grid


def _is_sheet_for(grid: Grid, fronts: Grid) -> bool:
    """Whether a grid in a picture has cells of the fronts' shape, and so is hardly a pattern on one back."""
    own, wanted = (max(each.size) / min(each.size) for each in (grid, fronts))
    return min(grid.across.cards, grid.down.cards) > 1 and abs(own / wanted - 1) < 0.15


def _is_centred_on(grid: Grid, other: Grid) -> bool:
    """Whether each of its cells is in the middle of one of the other's, as a frame or a bleed is."""
    centres = [cell.center for cell in other.cells]
    return all(any(dist(cell.center, centre) < _WIDEST_SHIFT for centre in centres) for cell in grid.cells)
