"""How a list of pages was read, for the notes and for the editor."""

from pathlib import Path
from typing import Literal, NamedTuple

from cardgen.core.cures import Cure
from cardgen.core.geometry import Box
from cardgen.core.problems import Place
from cardgen.deck.pages.grid import Grid

CellUse = Literal["front", "back", "empty", "struck"]


class CellReading(NamedTuple):
    number: int  # on its page, from 1
    box: Box
    use: CellUse
    art: str  # the name of this part of the page, as a picture
    back: str = ""  # that of a front's back


class PageReading(NamedTuple):
    number: int  # from 1, counted on through all the list's files
    path: Path
    own_number: int  # within that file
    art: str  # the name of the whole page, as a picture
    width: float
    height: float
    grid: Grid | None  # None if it is passed over
    guesses: tuple[Grid, ...]  # the likeliest first
    cells: tuple[CellReading, ...]


class PageList(NamedTuple):
    entry: Place | None  # where a deck file names it
    pages: tuple[PageReading, ...]
    backs: str  # as the key is written, whether it was given or guessed
    turn: int
    choices: Cure  # the options that would give this reading with nothing guessed
    ids: list[str]  # that it gave to cards whose titles repeat
    copies: dict[tuple[int, int], list[tuple[int, int]]]  # each card's pages and cells, by the first of them

    def holds(self, place: Place | None) -> bool:
        """Whether a place is this list's entry, or on one of its pages. No place stands for every list."""
        if not place or place == self.entry:
            return True
        on = [page for page in self.pages if page.path == place.source.path]
        return any(page.grid and place.line in (0, page.own_number) for page in on) or bool(on and not place.line)
