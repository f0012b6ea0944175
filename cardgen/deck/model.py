"""A game as every later stage sees it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple

from cardgen.core.phrasebook import Phrasebook
from cardgen.core.problems import DeckError, Place, Problem
from cardgen.core.sizes import Size
from cardgen.core.values import Record
from cardgen.deck.editions.gaps import Gap
from cardgen.deck.keys.text_keys import IconNumber, Phrase, Pip, SpanStyle
from cardgen.deck.options import NO_OPTIONS, DeckOptions
from cardgen.deck.pages.reading import PageList
from cardgen.sources.deck_files import DeckFiles
from cardgen.sources.nodes import Node

DEFAULT_TYPE = "card"
DEFAULT_PILE = "main"
DEFAULT_TEMPLATE = "default"
PROTOTYPE_TEMPLATE = "prototype"  # the look that a new game gives to a list
OWN_NAMES = ("id", "type", "pile", "copies")  # what every card answers to, besides its fields
KEYWORD_NAMES = ("keywords", "own_keywords")  # and these, if its deck has keywords

Form = Literal["flat", "tiled", "standee"]  # how a piece is made from paper


class Named(NamedTuple):
    """The name of a template, file, font or colour, and where it was typed."""

    name: str
    place: Place


NamedRows = dict[str, dict[str, list[int]]]  # under a key such as `drop_row`, the rows that each name stands for


class ListFile(NamedTuple):
    """A file that is read like a table, whether or not that succeeds."""

    path: Path
    entry: Place | None  # where a deck file names it
    encoding: str
    separator: str | None
    depth: int | None
    side_table: tuple[str, ...] = ()


class TableReading(NamedTuple):
    """How a table was read."""

    path: Path
    sheet: str
    roles: dict[str, str]  # each role's header; empty where the user switched the role off
    columns: dict[str, int]  # each field's column, from 0
    entry: Place | None  # where a deck file names it
    separator: str = ""  # in a text file; NUL if it has one column
    header_row: int = 0  # from 1; 0 if it has none
    headers: Mapping[int, str] = {}  # by column, with those that are left out
    card_rows: Sequence[int] = ()
    named_rows: Mapping[str, dict[str, list[int]]] = {}  # of its whole sheet
    is_type: bool = False  # its sheet's name is its cards' type, since the entry reads several
    group: int | None = None  # which of a YAML or JSON file's lists it is
    is_part: bool = False  # other tables stand beside it, and share its rows
    inner_keys: Mapping[str, int] = {}  # such as `moves.sprite`, with their lengths; 0 for one that is left out
    file_keys: Sequence[str] = ()  # those of them that only name files, and are not left out


@dataclass
class ArtSettings:
    """Where a deck's pictures are, and what is known of them."""

    folders: list[Path] = field(default_factory=list)  # where their paths start, before the deck's own
    bleed: float | None = None  # that every picture of a whole face has, if the deck says so
    bleeds: dict[str, float] = field(default_factory=dict)  # by name: a shop's bleed that was recognised
    finished: set[str] = field(default_factory=set)  # the names of those that are the sides of finished cards
    designs: dict[str, str] = field(default_factory=dict)  # by name: the first back on a page that looks as it does
    embedded: dict[str, bytes] = field(default_factory=dict)  # by name: those that a workbook holds


class Effect(dict[str, Any]):
    """Data that a game's rules act on, such as `{steal: 1}`. It prints as the sentence that the deck makes of it."""

    sentence: str = ""

    def __str__(self) -> str:
        return self.sentence


@dataclass(eq=False, slots=True, repr=False)
class Card(Record):
    id: str
    type: str
    pile: str
    copies: int  # in the playable deck
    proof_copies: int  # with `copies_per_rule` taken as 1
    # Text, numbers (see `as_typed`), lists, dicts, Effects, and the Cards that references name. Blanks are left out.
    fields: dict[str, Any]
    size: Size
    template: Named | None
    back: Named | None
    place: Place
    places: dict[str, Place]  # of each field and reserved key that was typed
    deck_fields: dict[str, str]  # `Deck.labels`
    faulty: bool = False  # it has an error already, so laying it out would only repeat that
    form: Form = "flat"
    face_down: bool = False  # its pile is played so
    forced: tuple[str, ...] = ()  # the codes of its errors that `--force` gets past, for which its front is marked
    same_size: tuple[str, ...] = ()  # the fields that print at one size on all cards of its type
    series: tuple[str, ...] = ()  # the fields that its entry's `for` sets
    derived: dict[str, list[str]] | None = None  # by KEYWORD_NAMES
    original: Card | None = None  # in the deck's first language, if this is another

    @property
    def title(self) -> str:
        """What to call the card in a message."""
        return " ".join(str(self.fields.get("title", self.id)).split())

    def place_of(self, name: str) -> Place:
        return self.places.get(name, self.place)

    def lookup(self, name: str) -> Any:
        if name in self.fields:
            return self.fields[name]
        if name in OWN_NAMES:
            return getattr(self, name)
        if name in self.deck_fields:
            return None
        if self.derived and name in self.derived:
            return self.derived[name]
        raise KeyError(name)

    def names(self) -> Iterable[str]:
        return [*self.deck_fields, *OWN_NAMES, *(self.derived or ())]

    def __str__(self) -> str:
        return self.title

    def __repr__(self) -> str:
        return f"<Card {self.id}>"


@dataclass(eq=False, repr=False)
class Deck(Record):
    name: str  # the game's title
    stem: str  # NAME in the names of output files
    path: Path  # the deck file, list or folder of pictures
    place: Place
    sources: DeckFiles  # the way to every file that it names
    options: DeckOptions = NO_OPTIONS  # the flags that it was read with
    version: str = ""
    cards: list[Card] = field(default_factory=list)  # in file order, with those of 0 copies
    types: list[str] = field(default_factory=list)  # declared or used, in file order
    piles: list[str] = field(default_factory=list)
    labels: dict[str, str] = field(default_factory=dict)  # each field that is declared or used, and its printed name
    players: range | None = None
    values: dict[str, Any] = field(default_factory=dict)
    checks: list[Node] = field(default_factory=list)  # `cardgen.rules` reads them
    better: dict[str, Named] = field(default_factory=dict)  # by field: high, low or neither
    rulebook: Named | None = None
    paper: Named | None = None
    engine: Named | None = None  # the playtest engine's name
    box: Named | None = None  # a template for the tuck box's front
    icons: dict[str, Named] = field(default_factory=dict)  # the designer's symbols and their files
    fonts: list[Named] = field(default_factory=list)  # to try first for characters that a font lacks
    look: dict[str, Named] = field(default_factory=dict)  # font, heading_font, label_font, ink, accent, paper, dark
    languages: list[str] = field(default_factory=list)  # tags such as en or pt-BR; the first is the plain fields'
    phrasebook: Phrasebook = field(default_factory=Phrasebook)  # of the language that it prints in
    untranslated: Deck | None = None  # itself in its first language, if it was read in another
    gaps: list[Gap] = field(default_factory=list)  # what it lacks in that other language
    markup: frozenset[str] = frozenset()  # html, markdown
    text_styles: dict[str, SpanStyle] = field(default_factory=dict)
    replace: dict[str, Phrase] = field(default_factory=dict)
    keywords: dict[str, Phrase] = field(default_factory=dict)  # each with its reminder
    effects: dict[str, Named] = field(default_factory=dict)  # each with its sentence
    pips: dict[str, Pip] = field(default_factory=dict)
    icon_numbers: dict[str, IconNumber] = field(default_factory=dict)  # by the icon's name
    column_lines: bool = False
    smart_quotes: bool = False
    hyphenate: bool = False
    ignore: frozenset[str] = frozenset()  # warnings that are switched off
    art: ArtSettings = field(default_factory=ArtSettings)
    is_bare: bool = False  # it is a list or a folder of pictures, with no deck file
    links: list[tuple[Named, Named]] = field(default_factory=list)  # each list's `url`, and its `file`
    files: list[Path] = field(default_factory=list)  # every data file that was read
    list_files: list[ListFile] = field(default_factory=list)
    tables: list[TableReading] = field(default_factory=list)
    page_lists: list[PageList] = field(default_factory=list)  # how its PDFs and pictures of sheets were read
    notes: list[str] = field(default_factory=list)  # how tables were read, for the user to see
    problems: list[Problem] = field(default_factory=list)
    # For the editor, from `cards/reader.py`: a Draft of what is typed for each card, and each CardType by its name.
    drafts: list[Any] = field(default_factory=list)
    card_types: dict[str, Any] = field(default_factory=dict)
    base_ids: frozenset[str] = frozenset()  # of the cards that it has from the deck that it extends, in lower case
    doubts: list[Problem] = field(default_factory=list)  # readings that may be wrong, each with its `cure`

    @property
    def folder(self) -> Path:
        return self.sources.folder

    @property
    def language(self) -> str:
        """The language that it prints in."""
        return self.phrasebook.language

    @property
    def original(self) -> Deck:
        """The deck in its first language, which is what checks prove and engines play."""
        return self.untranslated or self

    def ignores(self, problem: Problem) -> bool:
        """Whether `ignore` has its code, or the name of the slip that it is."""
        return not self.ignore.isdisjoint([problem.code, *problem.cure.texts("ignore")])

    def require(self) -> None:
        """Raise DeckError if reading the deck found an error."""
        if any(problem.severity == "error" for problem in self.problems):
            raise DeckError(self.problems)

    def lookup(self, name: str) -> Any:
        if name == "players":
            return {"min": self.players[0], "max": self.players[-1]} if self.players else None
        if name == "look":
            return {key: value.name for key, value in self.look.items()}
        if name == "cards":
            return [card for card in self.cards if card.copies]
        if name == "rows":  # with those of no copies, which may be a board's spaces
            rows: dict[str, list[Card]] = {kind: [] for kind in self.types}
            for card in self.cards:
                rows[card.type].append(card)
            return rows
        if name in self.names():
            return getattr(self, name)
        raise KeyError(name)

    def names(self) -> Iterable[str]:
        return ("name", "version", "language", "players", "values", "look", "cards", "rows", "types", "piles")
