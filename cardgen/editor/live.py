"""The deck as last saved, and as last good. A save shows in two steps: `read` is quick, and `finish` does the rest."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import cast

from cardgen.core.pauses import with_pauses
from cardgen.core.problems import DeckError, Mistake, Problem, display_path
from cardgen.deck.find import stem_of, title_of
from cardgen.deck.load import load_deck
from cardgen.deck.model import Card, Deck
from cardgen.deck.options import DeckOptions
from cardgen.editor.design.identities import LayerNumbers
from cardgen.editor.forms import CardForms, deck_form
from cardgen.editor.identities import CardKeys, FieldKeys
from cardgen.editor.pictures import BLEED, Pictures
from cardgen.editor.state import State, first_state
from cardgen.editor.storage.versions import Versions
from cardgen.editor.summary import Json, Locator, Sides, card_entry, problem_state
from cardgen.editor.typed_deck import TypedDeck
from cardgen.editor.verdicts import CheckKeys, check_entries
from cardgen.imposition.paper_choice import paper_for
from cardgen.layout.rendered import RenderedCard
from cardgen.printing.card_sheets import card_sheets
from cardgen.printing.options import PrintOptions
from cardgen.printing.orders import whole_deck
from cardgen.project.project import Project
from cardgen.project.render import RenderedDeck
from cardgen.sources.deck_files import Stamp, stamp_of
from cardgen.sources.parse_cache import ParseCache

_FEW_EDITS = 12  # so many cards are laid out before anything is shown
_LOSES_LISTS = ("yaml-syntax", "unknown-key", "missing-file", "unreadable-file", "encoding", "not-a-deck", "file-kind")


def _stops_printing(problems: Collection[Problem]) -> bool:
    return any(problem.severity == "error" and not problem.forceable for problem in problems)


def _lost_lists(old: Deck, new: Deck) -> list[Problem]:
    """Return the new mistakes that keep whole lists from being read. Any other would only follow from these."""
    if len(new.cards) >= len(old.cards):
        return []
    known = {problem.message for problem in old.problems}
    errors = [problem for problem in new.problems if problem.severity == "error" and problem.message not in known]
    return [problem for problem in errors if problem.code in _LOSES_LISTS]


class LiveDeck:
    """Used from one thread only, since Faces and fonts share their caches. `state` and `is_outdated` are for any."""

    def __init__(self, *, editing: bool) -> None:
        self.editing = editing
        self.publish: Callable[[State], None] = lambda state: None
        self.pictures = Pictures()
        self.path: Path | None = None  # None while the editor shows its start page
        self.options = DeckOptions()
        self.card_keys, self.field_keys = CardKeys(), FieldKeys()
        self.cache = ParseCache()
        self.last_good: TypedDeck | None = None
        self.first_contents: dict[Path, bytes] = {}  # of the deck files made for lists, before any edit
        self.is_finished = True
        self.versions = Versions()
        self.check_keys = CheckKeys()
        self.layer_numbers = LayerNumbers()
        self._project: Project | None = None
        self._unreadable: list[Problem] = []  # why the latest files gave no whole deck
        self._stamps: dict[Path, Stamp] = {}  # of those files
        self._translations: dict[str, Project] = {}
        self._rendered: dict[tuple[str, str], RenderedDeck] = {}  # by paper and language
        self._shown: dict[int, tuple[Sides, Json]] = {}
        self.state = first_state(editing=editing, bleed=BLEED)

    def open(self, path: Path, options: DeckOptions) -> None:
        """Turn to another deck file. It is yet to be `read`."""
        self.path, self.options, self._project, self._translations = path, options, None, {}
        self.versions.open(path if self.editing else None)
        self.state = {**self.state, "starting": False, "name": title_of(stem_of(path)), "path": display_path(path)}

    @property
    def is_readable(self) -> bool:
        return bool(self._project) and not self._unreadable

    @property
    def typed_deck(self) -> TypedDeck:
        """Raises Mistake while the deck can't be read, as `project` does."""
        assert self.project and self.last_good
        return self.last_good

    @property
    def cards(self) -> dict[int, Card]:
        """By key."""
        return {typed.key: typed.card for typed in self.last_good.cards} if self.last_good else {}

    @property
    def project(self) -> Project:
        if self._unreadable or not self._project:
            raise Mistake("the deck can't be read", "mend its mistakes first", code="no-cards")
        return self._project

    @property
    def files(self) -> list[Path]:
        """Every file that was read or looked for."""
        return [*self._stamps, *(self._project.deck.sources.seen.copy() if self._project else ())]

    def is_outdated(self) -> bool:
        if self._unreadable or not self._project:
            return any(stamp_of(path) != stamp for path, stamp in self._stamps.items())
        return any(project.deck.sources.changed() for project in (self._project, *list(self._translations.values())))

    def refresh(self, *, noticed: bool = False) -> None:
        """Read the deck if it has changed. One that can't be read may be mended by any save that was `noticed`."""
        if self.path and (self.is_outdated() or (noticed and (self._unreadable or not self._project))):
            self._tell(busy=True)
            self.read()

    def read(
        self, touched: Collection[int] = (), saved: TypedDeck | None = None, known: Mapping[str, int] = {}
    ) -> None:
        """Load the files, and show the few cards that changed. `touched` are keys whose typed values may have.

        `saved` is what the gate has read from the bytes that were just saved. `known` has some cards' keys by id.
        """
        assert self.path
        self.is_finished, self._rendered = False, {}
        stamps = {path: stamp_of(path) for path in (self.path, *self.files)}
        news: Json = {"busy": True, "revision": self.state["revision"] + 1}
        with self._failures() as failures:
            typed_deck = self._read_now(saved, known)
            if self._project:
                self._project.update(typed_deck.deck)
            self._project, self.last_good = self._project or Project(typed_deck.deck), typed_deck
            self._unreadable, self._stamps = [], {}
            news |= self._quick_news(self._project, touched)
        if failures:
            named = [problem.place.source.path for problem in failures if problem.place]
            self._unreadable, self._stamps = failures, {path: stamp_of(path) for path in named} | stamps
        self.versions.note([self.path, *self.files])
        self._tell(**news, unreadable=bool(failures))

    def _read_now(self, saved: TypedDeck | None, known: Mapping[str, int]) -> TypedDeck:
        """Raises DeckError if the files give no deck, or only a part of the last one."""
        assert self.path
        if saved:
            saved.deck.sources.note_saved()
            if not saved.deck.sources.changed():
                return saved
        typed_deck = TypedDeck(load_deck(self.path, self.options, self.cache))
        if self._project and (breaks := _lost_lists(self._project.deck, typed_deck.deck)):
            raise DeckError(breaks)
        earlier = saved or self.last_good
        self.card_keys.give(typed_deck.cards, earlier.cards if earlier else [], known)
        return typed_deck

    def _quick_news(self, project: Project, touched: Collection[int]) -> Json:
        deck, cards = project.deck, self.cards
        self._translations = {}
        news = {"name": deck.name, "rulebook": bool(deck.rulebook), "notes": deck.notes}
        news |= {"languages": deck.languages, "language": deck.language}
        pending = project.pending()
        if self.editing:
            if not touched or self._has_new_fields():
                news.update(deck_form(self.typed_deck, self.field_keys))
        elif not self._shown or len(pending) > _FEW_EDITS or _stops_printing(deck.problems):
            return news
        # When many cards have changed, draw the edited ones now and the rest later. A new page gets the first few.
        urgent = [cards[key] for key in touched if key in cards] if self._shown else pending
        later = set(pending).difference(urgent[:_FEW_EDITS]) if len(pending) > _FEW_EDITS else set()
        return news | {"cards": self._entries(project, later, touched)}

    def _has_new_fields(self) -> bool:
        shown = {field["name"] for kind in self.state["types"] for field in kind["fields"] if field["used"]}
        return not self.project.deck.labels.keys() <= {*shown, "type"}

    def finish(self, pause: Callable[[], None] | None = None) -> None:
        """Check and lay out the whole deck. `pause` may raise to put that off, and what is done is kept."""
        if self.is_finished:
            return
        news: Json = {"checked": False}
        problems, deck = self._unreadable, None
        if self._project and not problems:
            project, deck = self._project, self._project.deck
            with self._failures() as failures:
                rendered = self._rendered["", ""] = project.render(pause=pause)
                problems = rendered.problems
                news = self._full_news(project, rendered) | {"checked": True}
            problems = failures or problems
        assert self.path
        locator = Locator(deck, self.cards if deck else {}, self.path if self.path.is_dir() else self.path.parent)
        news |= problem_state(problems, locator) | {"doubts": locator.entries(deck.doubts if deck else ())}
        self.is_finished = True
        self.versions.keep(self.files)
        self._tell(**news, stale=_stops_printing(problems), busy=False, version=self.state["version"] + 1)

    def _full_news(self, project: Project, rendered: RenderedDeck) -> Json:
        deck = project.deck
        news: Json = {"checks": check_entries(rendered.verdicts, deck, self.check_keys, Locator(deck, self.cards))}
        # A list that can't be read leaves its cards out, and the preview would lose its place.
        if self.editing or not self._shown or not _stops_printing(deck.problems):
            news["cards"] = self._entries(project, (), None)
        if self.editing:
            news |= {**deck_form(self.typed_deck, self.field_keys), "sheets": _sheet_count(rendered)}
        return news

    def rendered(self, paper: str | None = None, language: str | None = None) -> RenderedDeck:
        """Return the deck as it is saved at this moment. Raises DeckError if it has a mistake that stops printing."""
        self.refresh()
        self.finish()
        if self._unreadable:
            raise DeckError(self._unreadable)
        if (key := (paper or "", language or "")) not in self._rendered:
            project = self.in_language(language)
            self._rendered[key] = project.render(paper_for(project.deck, paper or None))
        self._rendered[key].require(force=True)
        return self._rendered[key]

    def in_language(self, language: str | None) -> Project:
        deck = self.project.deck
        if not language or language == deck.language:
            return self.project
        if language not in self._translations:
            self._translations[language] = Project.open(deck.path, replace(deck.options, language=language))
        return self._translations[language]

    def _entries(self, project: Project, later: Collection[Card], touched: Collection[int] | None) -> list[Json]:
        """The cards that are left for `later` keep their last pictures. With `touched`, most entries are reused."""
        deck, forms, shown = project.deck, CardForms(self.typed_deck), {}
        for typed in with_pauses(self.typed_deck.cards):
            key, card = typed.key, typed.card
            if not self.editing and (card.faulty or not card.copies):
                continue
            last, entry = self._shown.get(key, ((None, None), None))
            sides = last if card.faulty or card in later else _sides(project.render_card(card), last)
            is_same = sides[0] is last[0] and sides[1] is last[1] and not card.faulty and card not in later
            if not (entry and is_same and touched and key not in touched):
                entry = {"key": key, **card_entry(card, sides, deck), **(forms(typed) if self.editing else {})}
            shown[key] = sides, entry
        fresh = [sides for key, (sides, entry) in shown.items() if touched is None or self._is_new(key, entry)]
        self.pictures.offer_cards((face for sides in fresh for face in sides if face), replace=touched is None)
        self._shown = shown
        return [entry for _, entry in shown.values()]

    def _is_new(self, key: int, entry: Json) -> bool:
        return key not in self._shown or self._shown[key][1] is not entry

    @contextmanager
    def _failures(self) -> Iterator[list[Problem]]:
        """Whatever a deck does, the next save must still be heard."""
        found: list[Problem] = []
        try:
            yield found
        except Exception as error:
            found += problems_in(error)

    def _tell(self, **news: object) -> None:
        self.state = cast("State", self.state | news)
        self.publish(self.state)


def problems_in(error: Exception) -> list[Problem]:
    if isinstance(error, DeckError):
        return error.problems
    if isinstance(error, Mistake):
        return [error.at(None)]
    message = f"cardgen failed on this deck: {type(error).__name__}: {error}"
    return [Problem(message, None, "undo the last edit, and please report this", code="internal-error")]


def _sides(rendered: RenderedCard, last: Sides) -> Sides:
    """A card that can't be drawn whole keeps its last good pictures, if it has any."""
    has_problems = any(side.faults or side.template_problems for side in rendered.sides)
    if last[0] and has_problems and _stops_printing(rendered.problems):
        return last
    return rendered.front.face, rendered.back.face if rendered.back else None


def _sheet_count(rendered: RenderedDeck) -> int:
    if _stops_printing(rendered.problems):
        return 0
    try:
        paper = paper_for(rendered.deck, None)
        return len(card_sheets(rendered, whole_deck(rendered, True), paper, PrintOptions(copies_per_rule=True)).filled)
    except DeckError:  # a piece that is too large for this paper may fit another
        return 0
