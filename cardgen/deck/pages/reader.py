"""PDFs or pictures of sheets to the same entries that a YAML list of cards would give."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from statistics import mode

from cardgen.core.cures import Cure
from cardgen.core.problems import Mistake, Place, Source
from cardgen.deck.finished import PICTURE_TEMPLATE
from cardgen.deck.model import Deck
from cardgen.deck.pages.account import Account, grid_choices
from cardgen.deck.pages.backs import Pair, pair_up
from cardgen.deck.pages.backs_file import BacksFile
from cardgen.deck.pages.backs_guess import better_backs, guess_backs, likeliest_fold
from cardgen.deck.pages.cells import Cell, read_cells, room_round, turn_of
from cardgen.deck.pages.files import Page, damage_of, is_pdf, open_pages
from cardgen.deck.pages.keys import PageChoices, names_file, read_pages
from cardgen.deck.pages.off_grid import corners_off_grid
from cardgen.deck.pages.reading import CellReading, CellUse, PageList, PageReading
from cardgen.deck.pages.stated import page_grids
from cardgen.deck.pages.titles import name_cards
from cardgen.sources import limits
from cardgen.sources.files import absolute
from cardgen.sources.kinds import PAGES
from cardgen.sources.nodes import Node
from cardgen.sources.regions import Region

_BACKS_FILE = re.compile(r"(.*[ _-])?backs?", re.IGNORECASE)
_MOST_GUESSES = 6


def read_page_list(deck: Deck, paths: Sequence[Path], choices: PageChoices, entry: Place | None) -> list[Node]:
    """`entry` is where a deck file names them. Raises Mistake."""
    return _Reader(deck, paths, choices, entry).entries()


class _Reader:
    def __init__(self, deck: Deck, paths: Sequence[Path], choices: PageChoices, entry: Place | None) -> None:
        self.deck, self.choices, self.entry = deck, choices, entry
        self.backs_file = self._backs_file(paths)
        if self.backs_file:
            paths = [path for path in paths if absolute(path) != absolute(self.backs_file)] or paths
        every_file = [*paths, self.backs_file] if self.backs_file else paths
        for path in every_file:
            deck.sources.note(path)
            deck.files += [path] if path not in deck.files else []
        self.names = {path: deck.sources.name_of(path) for path in deck.files}
        self.pages = open_pages(paths)
        self._report_damage(every_file)
        self.found = page_grids(self.pages, choices, deck.art.bleed)
        self.grids = {number: each.grid for number, each in self.found.items()}
        if sum(grid.cards for grid in self.grids.values()) > 2 * limits.MOST_CARDS:  # each has two sides
            raise limits.too_many_cards()
        guessed = {number: each.grid for number, each in self.found.items() if not each.is_stated}
        self.corners = corners_off_grid(self.pages, guessed)
        self.found |= {number: self.found[number]._replace(is_certain=False) for number, _ in self.corners}
        self.corners |= choices.cut_at
        self.cells = read_cells(self.pages, self.grids, self.corners)

    def _report_damage(self, paths: Sequence[Path]) -> None:
        for path in filter(is_pdf, dict.fromkeys(paths)):
            if damage := damage_of(path):
                self.deck.problems.append(damage.at(self.entry or self.deck.place))

    def _backs_file(self, paths: Sequence[Path]) -> Path | None:
        backs, sources = self.choices.backs, self.deck.sources
        if backs is None:
            named = [path for path in paths if _BACKS_FILE.fullmatch(path.stem)]
            return named[0] if len(named) == 1 < len(paths) else None
        if not names_file(backs):
            return None
        return sources.require(backs, PAGES, sources.folders(self.entry and self.entry.source.path)[0])

    def entries(self) -> list[Node]:
        where, every_pair, backs_doubt = self._pairs()
        backs = self.choices.backs or where
        pairs = [self._without_lost_back(pair) for pair in every_pair if self._is_kept(pair.front)]
        turns = self._turns([pair.front for pair in pairs])
        sides = {
            pair.front.key: (
                self._name(pair.front, turns[pair.front.page.number]),
                self._name(pair.back, pair.back_turn(turns[pair.front.page.number])) if pair.back else "",
            )
            for pair in pairs
        }
        turn = mode(turns.values()) if turns else 0
        choices = grid_choices(self.pages, self.grids, self.corners) | Cure(backs=backs)
        front_cells = {pair.front.key for pair in every_pair}
        readings = tuple(self._reading(page, front_cells, sides) for page in self.pages)
        self.deck.page_lists.append(reading := PageList(self.entry, readings, backs, turn, choices, [], {}))
        copies: dict[object, list[Pair]] = defaultdict(list)
        for pair in pairs:
            copies[pair.front.content, pair.back and (pair.back.page.file, pair.back.content)].append(pair)
        reading.copies.update({alike[0].front.key: [pair.front.key for pair in alike] for alike in copies.values()})
        strays = [pair.back for pair in every_pair if pair.back and not pair.front.content and not pair.is_loose]
        account = Account(self.deck, reading, self.pages, self.found, self.choices, where)
        account.give(pairs, len(copies), [cell for cell in strays if self._is_kept(cell)])
        if backs_doubt:
            account.doubt_backs_file(backs_doubt)
        if self.choices.backs and (better := better_backs(list(self.cells.values()), self.grids, backs)):
            account.doubt_stated_backs(better)
        return self._nodes(list(copies.values()), sides)

    def _pairs(self) -> tuple[str, list[Pair], str]:
        """Return where the backs are, the pairs, and any reason to doubt a file of backs."""
        if self.backs_file:
            file = BacksFile(self.backs_file, self.pages, self.grids)
            return self.choices.backs or self.names[self.backs_file], file.pairs(self.cells), file.doubt
        pages = list(self.cells.values())
        backs = self.choices.backs or guess_backs(pages, self.grids)
        if backs == "fold":
            backs = likeliest_fold(pages, self.grids)
        if backs[0].isdigit() and (missing := set(read_pages(backs)) - self.grids.keys()):
            message = f"page {min(missing)} is to hold backs, but it is not among the pages that are cut"
            raise Mistake(message, "name it among those too", code="invalid-value")
        return backs, pair_up(pages, self.grids, backs), ""

    def _is_kept(self, cell: Cell) -> bool:
        return bool(cell.content) and cell.key not in self.choices.strike

    def _without_lost_back(self, pair: Pair) -> Pair:
        return pair if pair.back and self._is_kept(pair.back) else Pair(pair.front)

    def _turns(self, fronts: Sequence[Cell]) -> dict[int, int]:
        """Return each page's turn. The cards of one size all get the same, since any one may have sideways text."""
        sizes: dict[tuple[int, int], list[Cell]] = defaultdict(list)
        for cell in fronts:
            sizes[round(cell.box.width), round(cell.box.height)].append(cell)
        turns: dict[int, int] = {}
        for cells in sizes.values():
            turn = turn_of(cells) if self.choices.cut_turn is None else self.choices.cut_turn
            turns |= {cell.page.number: turn or 0 for cell in cells}
        return turns

    def _whole(self, page: Page) -> Region:
        return Region(self.names[page.path], page.own_number if is_pdf(page.path) else 1)

    def _name(self, cell: Cell, turn: int = 0) -> str:
        page, bleed = cell.page, cell.bleed
        if page.number < 0 and not is_pdf(page.path) and cell.box == page.survey.box:
            return self.names[page.path]
        if self.deck.art.bleed is not None and page.number in self.grids:
            bleed = min(self.deck.art.bleed, room_round(page.survey, self.grids[page.number]))
        return replace(self._whole(page), box=cell.box, bleed=bleed, turn=turn).name

    def _reading(
        self, page: Page, fronts: set[tuple[int, int]], sides: dict[tuple[int, int], tuple[str, str]]
    ) -> PageReading:
        cells = []
        for cell in self.cells.get(page.number, ()):
            use = self._use_of(cell, fronts)
            cells.append(CellReading(cell.number, cell.box, use, *sides.get(cell.key) or (self._name(cell), "")))
        guesses = tuple(guess.grid for guess in page.guesses[:_MOST_GUESSES])
        size, grid = page.survey.box[2:], self.grids.get(page.number)
        return PageReading(
            page.number, page.path, page.own_number, self._whole(page).name, *size, grid, guesses, tuple(cells)
        )

    def _use_of(self, cell: Cell, fronts: set[tuple[int, int]]) -> CellUse:
        if cell.key in self.choices.strike:
            return "struck"
        if not cell.content:
            return "empty"
        return "front" if cell.key in fronts else "back"

    def _nodes(self, cards: Sequence[Sequence[Pair]], sides: dict[tuple[int, int], tuple[str, str]]) -> list[Node]:
        fronts = [pairs[0].front for pairs in cards]
        taken = Counter(name for each in self.deck.page_lists[:-1] for name in each.ids)
        names = name_cards(fronts, follows_others=len(self.deck.page_lists) > 1)
        self.deck.page_lists[-1].ids.extend(name for _, name in names if name)
        backs: dict[object, str] = {}  # one name for each, so that it is laid out and stored once
        designs: dict[object, str] = {}
        nodes = []
        for pairs, front, (title, name) in zip(cards, fronts, names, strict=True):
            art, back = sides[front.key]
            if cell := pairs[0].back:
                back = backs.setdefault((cell.page.file, cell.content, Region.read(back).turn), back)
                self.deck.art.designs[back] = designs.setdefault((cell.page.file, cell.design), back)
            if name and taken[name]:
                name += f"-list-{taken[name] + 1}"
            values = {"id": name, "title": title, "art": art, "back": back, "template": PICTURE_TEMPLATE}
            stated = (self.choices.card_copies.get(pair.front.key) for pair in pairs)
            usual = str(len(pairs)) if pairs[1:] else None
            values["copies"] = next((str(count) for count in stated if count is not None), usual)
            if self.deck.options.back or (self.deck.is_bare and self.deck.options.template):
                values |= {key: None for key in ("back", "template") if getattr(self.deck.options, key)}
            place = Place(Source(front.page.path), front.page.own_number, front.number)
            nodes.append(Node({key: Node(value, place) for key, value in values.items() if value}, place))
        return nodes
