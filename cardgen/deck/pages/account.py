"""What the user is told of a list of pages: a note of how it was read, and a doubt for each guess."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from cardgen.core.cures import Cure
from cardgen.core.problems import Mistake, Place, Problem, Source, display_path
from cardgen.core.surface import surface, terminal
from cardgen.core.words import counted, listed
from cardgen.deck.doubts import advice, doubt, or_ignore, to_add
from cardgen.deck.model import Deck
from cardgen.deck.options import READING
from cardgen.deck.pages.backs import Pair
from cardgen.deck.pages.cells import Cell
from cardgen.deck.pages.files import Page, open_pages
from cardgen.deck.pages.grid import Grid
from cardgen.deck.pages.keys import PageChoices, names_file, read_pages, written_pages
from cardgen.deck.pages.off_grid import Corners
from cardgen.deck.pages.reading import PageList
from cardgen.deck.pages.voting import Found, find_grids
from cardgen.sources.kinds import PAGES

_MOST_FILES_NAMED = 3


def grid_choices(pages: Sequence[Page], grids: Mapping[int, Grid], corners: Corners) -> Cure:
    """Return the options that give these grids."""
    if not grids:
        return Cure()
    usual = Counter(grids.values()).most_common(1)[0][0]
    others: dict[Grid, list[int]] = defaultdict(list)
    for number, grid in grids.items():
        if grid != usual:
            others[grid].append(number)
    cure = Cure(pages=written_pages(grids)) if len(pages) > 1 else Cure()
    cure |= Cure(**usual.keys)
    if others:
        cure |= Cure(cut_on={written_pages(on): str(grid) for grid, on in others.items()})
    if corners:
        cure |= Cure(cut_at={f"{page}:{cell}": f"{x:g},{y:g}" for (page, cell), (x, y) in sorted(corners.items())})
    return cure


def _pages(numbers: Iterable[int]) -> str:
    unique = set(numbers)
    return f"page{'s' * (len(unique) > 1)} {written_pages(unique)}"


def _where(backs: str) -> str:
    if names_file(backs):
        return f"in {backs}"
    return READING["backs"].choices.get(backs, "").lower() or f"on {_pages(read_pages(backs))}"


class Account:
    def __init__(
        self,
        deck: Deck,
        reading: PageList,
        pages: Sequence[Page],
        found: Mapping[int, Found],
        choices: PageChoices,
        backs: str,
    ) -> None:
        """`backs` says where they were taken from, down to the side of a fold."""
        self.backs = backs
        self.deck, self.reading, self.pages, self.found, self.choices = deck, reading, pages, found, choices
        self.place = reading.entry or Place(Source(pages[0].path))
        self.passed = [page for page in pages if page.number not in found]
        self.grid_cure = Cure(**{option: value for option, value in reading.choices.items() if option != "backs"})
        paths = list(dict.fromkeys(page.path for page in pages))
        self.files = (
            listed(map(display_path, paths)) if len(paths) <= _MOST_FILES_NAMED else counted(len(paths), "file")
        )

    def give(self, pairs: Sequence[Pair], different: int, stray_backs: Sequence[Cell]) -> None:
        if not pairs:
            cure = Cure(cut="3x3", cut_size="63x88mm", cut_from="10,15")
            hint = terminal(f"if there are some, say where, as with {to_add(self.deck, cure)}", page="draw their grid")
            self.deck.problems.append(
                Problem(f"no cards were found in {self.files}", self.place, hint, code="no-cards")
            )
            return
        self._note(pairs, different, stray_backs)
        self._warn_of_missing_cells()
        self._doubt_grid(pairs)
        if self.choices.backs is None:
            self._doubt_backs()
        self._doubt_common_back()

    def doubt_backs_file(self, reason: str) -> None:
        hint = f"look at the backs, and name a file that matches the fronts or holds one back; {self._or_ignore}"
        doubt(self.deck, "unmatched-backs", reason, self.place, hint)

    def doubt_stated_backs(self, better: str) -> None:
        cure = Cure(backs=better)
        if better.startswith("alternate"):
            message = "some backs lie behind no front, but none do if the sheets flip on their other edge"
        else:
            message = f"only the last page is taken for backs, but they seem to be {_where(better)}"
        hint = f"if so, {advice(self.deck, cure)}; {self._or_ignore}"
        doubt(self.deck, "unmatched-backs", message, self.place, hint, cure)

    @property
    def _or_ignore(self) -> str:
        return or_ignore(self.deck, "unmatched-backs")

    def _doubt_common_back(self) -> None:
        """`--back` is easily typed for `--backs`, and would print a whole sheet on each card."""
        back, sources = self.deck.options.back, self.deck.sources
        if not back or not back.lower().endswith(PAGES.endings):
            return
        with suppress(Mistake):  # it is reported when the back is drawn
            if (path := sources.find(back, PAGES, sources.folders())) and (grid := sheet_grid(path)):
                message = f"all of {back} prints on each back, but it looks like a sheet of {grid.cards}"
                mend = terminal("write --backs in place of --back", page="choose it as the place of the backs")
                hint = f"if it is, {mend}; {self._or_ignore}"
                doubt(self.deck, "unmatched-backs", message, self.place, hint)

    def _warn_of_missing_cells(self) -> None:
        """It is no error, since a grid may be changed after its cells were named."""
        for page, cell in sorted({*self.choices.strike, *self.choices.card_copies, *self.choices.cut_at}):
            if page in self.found and cell > (cells := self.found[page].grid.cards):
                hint = f"it has {counted(cells, 'cell')}, counted from 1, row by row; change or remove {page}:{cell}"
                message = f"page {page} has no cell {cell}"
                self.deck.problems.append(Problem(message, self.place, hint, "warning", code="invalid-value"))
                return

    def _doubt_backs(self) -> None:
        deck, backs = self.deck, self.reading.backs
        cure = Cure(backs=backs)
        if backs != "none":
            hint = f"if they are, {advice(deck, cure)}; if all are fronts, {to_add(deck, Cure(backs='none'))}"
            doubt(deck, "card-backs", f"the backs seem to be {_where(backs)}", self.place, hint, cure)
        elif len(self.found) > 1 and not deck.options.back:  # backs that all differ look just like fronts
            hint = f"if they are all fronts, {advice(deck, cure)}; if not, say where the backs are"
            # Most files mirror left and right, which on a wide page is a flip on the short edge.
            page = self.reading.pages[min(self.found) - 1]
            is_wide = page.width > page.height and len(page.cells) > 1
            hint += terminal(f", as with {to_add(deck, Cure(backs='alternate-short' if is_wide else 'alternate'))}")
            doubt(deck, "card-backs", "no backs were found, so all the cards print as fronts", self.place, hint, cure)

    def _layouts(self) -> str:
        pages: dict[str, list[int]] = defaultdict(list)
        for number, each in self.found.items():
            pages[each.grid.described].append(number)
        return "; ".join(f"{grid} on {_pages(numbers)}" for grid, numbers in pages.items())

    def _note(self, pairs: Sequence[Pair], different: int, stray_backs: Sequence[Cell]) -> None:
        reading = self.reading
        repeats = f", {different} of them different" if different < len(pairs) else ""
        lines = [f"Read {self.files}: {counted(len(pairs), 'finished card')}{repeats}.", f"Cut as {self._layouts()}."]
        # A grid that is stated in full is no doubt, since stating it is how one is settled.
        rivals = [(number, each.rival) for number, each in self.found.items() if each.rival and each.is_stated]
        if rivals:
            number, grid = rivals[0]
            lines.append(f"That is as you said, but page {number} looks more like {grid.described}.")
        if reading.turn:
            lines.append(f"Turned by {reading.turn} degrees, to stand upright.")
        with_back = sum(bool(pair.back) for pair in pairs)
        some = f", for {with_back} of the cards" if with_back < len(pairs) else ""
        if self.choices.pages and with_back and reading.backs in ("last", "alternate", "alternate-short"):
            # They are counted among the chosen pages, which may not be what was meant.
            some = f" ({_pages(pair.back.page.number for pair in pairs if pair.back)}){some}"
        if self.deck.options.back:
            lines.append(f"The back of every card is {self.deck.options.back}.")
        else:
            lines.append("No backs." if reading.backs == "none" else f"The backs are {_where(self.backs)}{some}.")
        uses = Counter(cell.use for page in reading.pages for cell in page.cells)
        left_out = [counted(uses[use], f"{use} cell") for use in ("empty", "struck") if uses[use]]
        left_out += [f"{counted(len(stray_backs), 'back')} with no front"] if stray_backs else []
        if left_out:
            lines.append(f"Left out {listed(left_out)}.")
        if self.passed:
            lines.append(f"Passed over {_pages(page.number for page in self.passed)}.")
        self.deck.notes.append("\n  ".join(lines))

    def _doubt_grid(self, pairs: Sequence[Pair]) -> None:
        used = {pair.front.page.number for pair in pairs}
        # The back of a sheet is cut where its front is.
        used |= {
            number
            for pair in pairs
            if pair.back and (number := pair.back.page.number) in self.found and not self.found[number].is_borrowed
        }
        reasons = []
        if moved := [number for number in used if self.found[number].is_moved]:
            reasons.append(
                f"the cards on {_pages(moved)} lie elsewhere than on the others, and were cut where they lie"
            )
        if not all(self.found[number].is_certain for number in used.difference(moved)):
            reasons.append(f"the grid is a guess: {self._layouts()}")
        rivals = {number: each.rival for number, each in self.found.items() if each.rival and not each.is_stated}
        if rivals:
            reasons.append(f"page {min(rivals)} looks more like {rivals[min(rivals)].described}")
        if self.choices.pages is None and (passed := [page.number for page in self.passed if not page.survey.is_blank]):
            reasons.append(f"no cards were found on {_pages(passed)}")
        if rivals and not surface().is_page:  # the page shows the grid, and asks whether it is right
            cure = grid_choices(self.pages, {number: each.grid for number, each in self.found.items()} | rivals, {})
            hint = f"look at the cards. If they are cut wrongly, {advice(self.deck, cure)}; "
            hint += f"if they are right, {to_add(self.deck, self.grid_cure)}"
            doubt(self.deck, "card-grid", ", and ".join(reasons), self.place, hint, cure)
        elif reasons:
            hint = terminal(
                f"look at the cards, or at the grid in cardgen edit. If they are right, "
                f"{advice(self.deck, self.grid_cure)}; if not, change those values",
                page="look at the grid on the pages, and move it if it is wrong",
            )
            doubt(self.deck, "card-grid", ", and ".join(reasons), self.place, hint, self.grid_cure)


def sheet_grid(path: Path) -> Grid | None:
    """Return the grid of a picture, or of a PDF's first page, that looks like a sheet of cards."""
    try:
        found = find_grids(open_pages([path])).get(1)
    except Mistake:  # it is reported when the card is drawn
        return None
    return found.grid if found and min(found.grid.across.cards, found.grid.down.cards) > 1 else None


def doubt_sheet(deck: Deck, path: Path) -> None:
    """Raise a doubt if a picture that is taken for one card shows a grid of them."""
    if grid := sheet_grid(path):
        cure = Cure(cut=grid.keys["cut"])
        message = f"this prints as one card, but it looks like a sheet of {grid.cards}"
        hint = f"if it is, {advice(deck, cure)}; if not, {to_add(deck, Cure(ignore=['card-grid']))}"
        doubt(deck, "card-grid", message, Place(Source(path)), hint, cure)
