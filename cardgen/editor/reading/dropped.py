"""The start page's questions about files that were dropped on it."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypedDict

from cardgen.core.cures import NO_CURE, Cure
from cardgen.core.problems import DeckError, UsageError
from cardgen.core.surface import worded_for
from cardgen.deck.find import title_of
from cardgen.deck.load import load_deck
from cardgen.deck.model import PROTOTYPE_TEMPLATE, Deck
from cardgen.deck.options import NO_OPTIONS, PAGE_OPTIONS, is_for_deck
from cardgen.editor.drops import Choice, Drop
from cardgen.editor.live import LiveDeck
from cardgen.editor.reading.cutting import cut_options, require_read, with_cuts
from cardgen.editor.reading.files import Marks, files_of, originals, to_load
from cardgen.editor.reading.grid import Grid, grid_of
from cardgen.editor.reading.marks import Mark, PageCure, cure_from, marked, still_out
from cardgen.editor.reading.sheets import sheet_with, sheets_of
from cardgen.editor.reading.view import view_of, view_of_failure
from cardgen.editor.summary import Json
from cardgen.editor.wording import Page
from cardgen.project.lints.small_print import cards_with_no_look
from cardgen.project.project import Project

_MOST_DROPS = 8  # that wait at once; a tab that is closed leaves its own behind

_PICTURES_SHOWN = 24  # at a time

# The answers so far, of which the later hold. The marks on a list would be too long for an address, so they wait
# here, and an answer only names them, under `marks`. So does the way in which pages are cut, under `cuts`.
# `files` names the files that are ticked.
Cures = Sequence[PageCure]


class Marked(TypedDict):
    marks: str


class Cut(TypedDict):
    cuts: str


class Picture(TypedDict):
    name: str
    path: str
    face: Json


class Pictures(TypedDict):
    pictures: list[Picture]
    start: int
    total: int
    pageSize: int


class DropName(TypedDict):
    drop: str


def _in_its_look(deck: Deck) -> Deck:
    """Return the deck as a new game will have it."""
    if not cards_with_no_look(deck):
        return deck
    return load_deck(deck.path, replace(deck.options, template=PROTOTYPE_TEMPLATE), deck.sources.cache)


class Drops:
    def __init__(self) -> None:
        self._drops: dict[str, Drop] = {}  # by name, the oldest first
        self._marks: dict[str, Marks] = {}
        self._cuts: dict[str, dict[str, Any]] = {}
        self._latest: tuple[object, Deck] | None = None  # the cards and the grid both ask for it

    def close(self) -> None:
        while self._drops:
            self._drops.popitem()[1].discard()

    def drop(self, _: LiveDeck, name: str, content: bytes, drop: str = "") -> DropName:
        """Add a file to a drop. Its first file starts one, so each page reads and starts from its own."""
        if not drop:
            if len(self._drops) >= _MOST_DROPS:
                self._drops.pop(next(iter(self._drops))).discard()
            drop = secrets.token_hex(8)
            self._drops[drop] = Drop()
        self._drop(drop).add(name, content)
        self._latest = None
        return {"drop": drop}

    def discard_drop(self, _: LiveDeck, drop: str) -> None:
        if drop in self._drops:
            self._drops.pop(drop).discard()

    def _drop(self, name: str) -> Drop:
        if name not in self._drops:
            raise UsageError("the dropped files are no longer here", "drop them again")
        return self._drops[name]

    def _cure(self, cures: Cures) -> Cure:
        cure = NO_CURE
        for each in cures:
            if "cuts" in each:
                if (cuts := self._cuts.get(str(each["cuts"]))) is None:
                    raise UsageError("these answers are no longer here", "drop the files again")
                cure = Cure(**{**cure, **cuts})
            elif each.keys().isdisjoint(("marks", "files")):
                cure |= cure_from(each)
        return Cure(**{option: value for option, value in cure.items() if value != ""})  # a blank takes one back

    def cut_dropped(self, _: LiveDeck, drop: str, cure: PageCure, cures: Cures = (), at: int = 0) -> Cut | Marked:
        """Return the answer that holds these options and the earlier ones. Those that can't be used are refused.

        `at` is the place of their list among the lists of pages.
        """
        if _choice(self._drop(drop), cures).pages:
            return self._cut_one(drop, cure, cures, at)
        earlier = {option: value for option, value in self._cure(cures).items() if option in PAGE_OPTIONS}
        self._cuts[name := secrets.token_hex(4)] = earlier | cut_options(cure)
        self.deck(drop, [*cures, {"cuts": name}])
        return {"cuts": name}

    def _cut_one(self, drop: str, cure: PageCure, cures: Cures, at: int) -> Marked:
        """Of several files, each has keys of its own, as a list has its marks."""
        deck, marks = self.deck(drop, cures), self._marks_in(cures)
        if at not in range(len(deck.page_lists)):
            raise UsageError("these pages are no longer here", "drop the files again")
        path = deck.folder / deck.page_lists[at].pages[0].path.name
        (earlier,) = marks.get(path, [{}])
        name = secrets.token_hex(4)
        self._marks[name] = {**marks, path: [with_cuts(earlier, cut_options(cure), deck.folder)]}
        require_read(deck, self.deck(drop, [*cures, {"marks": name}]), len(deck.page_lists))
        return {"marks": name}

    def deck(self, drop: str, cures: Cures) -> Deck:
        cure = self._cure(cures)
        if cure and not is_for_deck(cure):
            raise UsageError("these answers don't say how to read a list", "drop the files again")
        files = self._drop(drop)
        wanted = to_load(files, _choice(files, cures), self._marks_in(cures), NO_OPTIONS.cured(cure))
        if not self._latest or self._latest[0] != wanted:
            with worded_for(Page(dropped=files.folder)):
                self._latest = wanted, _in_its_look(load_deck(*wanted))
        return self._latest[1]

    def _marks_in(self, cures: Cures) -> Marks:
        names = [str(each["marks"]) for each in cures if "marks" in each]
        if names and names[-1] not in self._marks:
            raise UsageError("these answers are no longer here", "drop the files again")
        return self._marks[names[-1]] if names else {}

    def mark_dropped(self, _: LiveDeck, drop: str, mark: Mark, cures: Cures = ()) -> Marked:
        """Return the answer that holds this mark and the earlier ones."""
        answer = self._marked(drop, cures, mark)
        cures = [*cures, {"marks": answer["marks"]}]
        again = still_out(sheets_of(self.deck(drop, cures)), mark)
        return self._marked(drop, cures, again) if again else answer

    def _marked(self, drop: str, cures: Cures, mark: Mark) -> Marked:
        deck, files, marks = self.deck(drop, cures), self._drop(drop), self._marks_in(cures)
        sheets = sheets_of(deck)
        by_name = {read.name: path for read, path in originals(files, _choice(files, cures)).items()}
        path = by_name[sheet_with(sheets, mark["sheet"]).file.path.name]
        name = secrets.token_hex(4)
        self._marks[name] = {**marks, path: marked(deck, sheets, marks.get(path, [{}]), mark)}
        return {"marks": name}

    def dropped_grid(self, _: LiveDeck, drop: str, sheet: str, cures: Cures = (), start: int = 0, row: int = 0) -> Grid:
        return grid_of(self.deck(drop, cures), sheet, start, row)

    def dropped_pictures(self, live: LiveDeck, drop: str, start: int = 0) -> Pictures:
        """Return some of a folder's pictures, of which one may be the back."""
        files = self._drop(drop)
        project = Project.open(files.deck(files.choice()))
        deck, start = project.deck, max(start, 0)
        cards = [card for card in deck.cards if "art" in card.fields]
        shown = cards[start : start + _PICTURES_SHOWN]
        faces = live.pictures.offer(("pictures", drop), (project.render_card(card).front.face for card in shown))
        names = [str(card.fields["art"]) for card in shown]
        pictures: list[Picture] = [
            {"name": name, "path": str(deck.folder / name), "face": dict(face)}
            for name, face in zip(names, faces, strict=True)
        ]
        return {"pictures": pictures, "start": start, "total": len(cards), "pageSize": _PICTURES_SHOWN}

    def dropped(self, live: LiveDeck, drop: str, cures: Cures = ()) -> Json:
        """Tell how the dropped files are read with these answers."""
        files = self._drop(drop)
        try:
            choice = _choice(files, cures)
        except UsageError as mistake:
            return view_of_failure([mistake.at(None)], files.folder) | {"files": files_of(files, Choice([], None))}
        to_tick = {"files": files_of(files, choice)}
        with worded_for(Page(dropped=files.folder)):
            try:
                project = Project(self.deck(drop, cures))
            except DeckError as error:
                return view_of_failure(error.problems, files.folder) | to_tick
            view = view_of(live, project, files.folder, with_lists=project.deck.is_bare)
        deck = project.deck
        view["arePictures"] = deck.path == deck.folder and not deck.page_lists
        if view["arePictures"] and (len(deck.cards) > 1 or deck.options.back):
            backs = {card.back.name for card in deck.cards if card.back}
            view["back"] = {"names": sorted(backs)[:2]}
        if deck.is_bare and files.title and deck.name == title_of(deck.stem):
            view["title"] = files.title
        return view | to_tick | {"notes": [*files.notes(choice), *view["notes"]]}


def _choice(drop: Drop, cures: Cures) -> Choice:
    return drop.choice(next((list(each["files"]) for each in reversed(cures) if "files" in each), None))
