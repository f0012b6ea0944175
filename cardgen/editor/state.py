"""The deck's state as the page gets it. The page's types are written from these: see .ci/declarations.py."""

import secrets
from typing import Any, Literal, NotRequired, TypedDict

from cardgen.core.problems import Severity
from cardgen.editor.messages import Data

Control = Literal[
    "line", "text", "number", "boolean", "choice", "reference", "list", "effect", "colour", "picture", "data"
]


class FieldState(TypedDict):
    key: int  # stays the same when it is renamed
    name: str
    label: str
    kind: Control
    used: bool  # or it is only offered
    inherits: bool  # it has a default
    of: str  # the type of the cards that it holds
    options: list[str]
    short: bool
    min: float | None
    max: float | None
    required: bool
    numeric: bool  # a check can compute with it


class TypeState(TypedDict):
    name: str
    count: int
    fields: list[FieldState]


class DeckForm(TypedDict):
    types: list[TypeState]
    piles: list[str]
    effects: list[str]
    templates: list[str]
    hand: int


class CardForm(TypedDict):
    """What the editor shows of a card, and the preview doesn't."""

    values: dict[str, Data]  # as typed
    inherited: dict[str, str]  # where each value comes from that isn't the card's own
    locked: dict[str, str]  # why a value can't be edited; blank if it can be, though its card is read-only
    faulty: bool
    series: int | None  # the key of its series' first card
    readOnly: str | None
    pageList: int | None  # the list of pages that it is cut from
    convertible: bool
    template: str
    backName: str


class CardSize(TypedDict):
    width: float
    height: float
    isRectangle: bool


class CardSummary(TypedDict):
    id: str
    title: str
    type: str
    pile: str
    copies: int
    fields: list[tuple[str, str]]  # labels and values, as they print
    size: CardSize  # known before it is laid out
    front: Any
    back: Any


class CardState(CardSummary, CardForm):
    key: int


class InDesign(TypedDict):
    """Where the Design view shows a problem."""

    card: int
    back: bool
    file: str
    line: int


class ProblemState(TypedDict):
    key: str  # stays the same while the lines around it change
    severity: Severity
    code: str
    text: str  # as the terminal has it
    message: str
    brief: str  # without its card's title
    hint: str
    where: str
    quote: str
    cure: dict[str, Any] | None
    button: str
    canSwitchOff: bool
    card: int | None
    field: str | None
    view: NotRequired[str]
    design: NotRequired[InDesign]


class Offer(TypedDict):
    """A check as it would be with the figure that was found."""

    bound: str  # the key of the figure
    typed: dict[str, Data]


class CheckState(TypedDict):
    key: int  # stays the same while it is edited, and while others come and go
    rule: str
    holds: bool
    found: str
    severity: Severity
    cards: list[tuple[int, str]]  # the key and the field of each card at fault
    typed: dict[str, Data]
    inherited: bool  # it stands in a deck that this one extends
    offer: Offer | None


class Counts(TypedDict):
    errors: int
    warnings: int


class State(DeckForm):
    editing: bool
    gameId: str  # differs once another game is open, or none
    starting: bool  # no deck is open yet
    name: str
    path: str
    bleed: float
    rulebook: bool | None
    cards: list[CardState]
    checks: list[CheckState]
    problems: list[ProblemState]
    counts: Counts
    doubts: list[ProblemState]
    notes: list[str]
    languages: list[str]
    language: str
    sheets: int
    stale: bool  # a mistake keeps the deck from printing, so not all that is shown is up to date
    checked: bool  # the checks were run on the files as they are
    unreadable: bool  # the files give no whole deck, so the cards are the last good ones and can't be edited
    busy: bool
    revision: int  # counts the readings
    version: int  # counts the readings that were finished


def first_state(*, editing: bool, bleed: float) -> State:
    return State(
        editing=editing,
        gameId=secrets.token_hex(8),
        starting=True,
        name="",
        path="",
        bleed=bleed,
        rulebook=None,
        cards=[],
        checks=[],
        problems=[],
        counts={"errors": 0, "warnings": 0},
        doubts=[],
        notes=[],
        languages=[],
        language="",
        sheets=0,
        stale=False,
        checked=True,
        unreadable=False,
        busy=False,
        revision=0,
        version=0,
        types=[],
        piles=[],
        effects=[],
        templates=[],
        hand=5,
    )
