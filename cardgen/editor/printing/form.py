"""The options of printing, exporting and calibrating, described for the page's controls."""

from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import TypedDict

from cardgen.core.options import Option, ValueShape, as_typed
from cardgen.core.problems import UsageError
from cardgen.deck.model import Deck
from cardgen.editor.wording import sentence
from cardgen.export.options import EXPORTING
from cardgen.export.targets import TARGETS, owners_of
from cardgen.imposition.paper_choice import paper_for
from cardgen.printing.options import PRINTING
from cardgen.printing.printers import CALIBRATING, printer_names, read_printer

# Options' values as the page holds them: as they are typed. Two lengths or numbers are a list of two texts.
Chosen = dict[str, bool | str | list[str]]

_MOST_LISTED = 2000  # cards in a menu. Any other can be typed


class OptionEntry(TypedDict):
    name: str
    shape: ValueShape
    group: str
    label: str
    help: str
    default: str  # as it would be typed, if it is one value
    blank: str  # what the control says while nothing is chosen
    choices: list[tuple[str, str]]  # values, with their labels
    example: str
    needs: str
    isCommon: bool


class TargetEntry(TypedDict):
    name: str
    label: str
    options: list[str]


class PrintForm(TypedDict):
    printing: list[OptionEntry]
    exporting: list[OptionEntry]
    calibrating: list[OptionEntry]
    targets: list[TargetEntry]
    printers: dict[str, dict[str, str]]  # the settings of each saved one


def form_of(deck: Deck, prints: Iterable[str]) -> PrintForm:
    """`prints` are the names of those that the deck remembers."""
    printers = _printers()
    menus = {
        "only": ("All the cards", _parts_of(deck)),
        "since": ("Not used: print it all", {name: name for name in prints}),
        "printer": ("None", {name: name for name in printers}),
        "paper": (f"{paper_for(deck, None).name} (usual)", PRINTING["paper"].choices),
    }

    def entries(options: Mapping[str, Option]) -> list[OptionEntry]:
        return [_entry(option, *menus.get(name, (_blank(option), option.choices))) for name, option in options.items()]

    return {
        "printing": entries(PRINTING),
        "exporting": entries(EXPORTING),
        "calibrating": entries(CALIBRATING),
        "targets": [_target(name) for name in TARGETS],
        "printers": printers,
    }


def _entry(option: Option, blank: str, choices: Mapping[str, str]) -> OptionEntry:
    is_closed_menu = option.name in ("since", "printer")
    has_default = option.default is not None and option.kind.shape not in ("switch", "texts")
    return {
        "name": option.name,
        "shape": "choice" if is_closed_menu else option.kind.shape,
        "group": option.group,
        "label": option.label,
        "help": option.help,
        "default": as_typed(option.default) if has_default else "",
        "blank": blank,
        "choices": list(choices.items()),
        "example": option.example,
        "needs": option.needs,
        "isCommon": option.is_common,
    }


def _blank(option: Option) -> str:
    if not option.choices:
        return option.usual
    if option.default is not None:
        return option.choices[option.default]
    return "Automatic" if option.default_words else "None"


def _parts_of(deck: Deck) -> dict[str, str]:
    types = {f"type:{name}": f"The type {name}" for name in dict.fromkeys(card.type for card in deck.cards)}
    piles = {f"pile:{name}": f"The pile {name}" for name in deck.piles}
    return (types if len(types) > 1 else {}) | (piles if len(piles) > 1 else {}) | _single_cards(deck)


def _single_cards(deck: Deck) -> dict[str, str]:
    cards = [card for card in deck.cards if card.copies][:_MOST_LISTED]
    titles = Counter(card.title for card in cards)
    return {f"id:{card.id}": card.title if titles[card.title] == 1 else f"{card.title} ({card.id})" for card in cards}


def _target(name: str) -> TargetEntry:
    options = [option for option in EXPORTING if name in owners_of(option) or not owners_of(option)]
    return {"name": name, "label": sentence(TARGETS[name].help), "options": options}


def _printers() -> dict[str, dict[str, str]]:
    printers: dict[str, dict[str, str]] = {}
    for name in printer_names():
        printers[name] = {}
        with suppress(UsageError):  # choosing a damaged one says what is wrong with it
            printers[name] = {option: as_typed(value) for option, value in read_printer(name).items()}
    return printers
