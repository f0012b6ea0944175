"""What differs between two readings of a deck, as far as its Faces go."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import fields, is_dataclass
from functools import cached_property
from typing import Any

from cardgen.core.pauses import with_pauses
from cardgen.core.problems import Place
from cardgen.core.sizes import Size
from cardgen.deck.model import Card, Deck
from cardgen.expressions.formula import Read
from cardgen.sources.nodes import Node

# Every field that is not named here is compared, so one that is added later can't leave a Face stale.
_NOT_SETTINGS = frozenset(
    {"cards", "values", "checks", "better", "rulebook", "paper", "engine", "box", "ignore", "untranslated", "effects"}
    | {"sources", "files", "tables", "notes", "problems", "doubts", "gaps", "drafts", "card_types", "base_ids"}
)
_NOT_DRAWN = frozenset(["place", "places", "deck_fields", "series"])
_CARD_FIELDS = [field.name for field in fields(Card) if field.name not in _NOT_DRAWN]
_SETTINGS_IN_TEMPLATES = ("name", "version", "players", "look", "types", "piles")  # as in `deck.name`


def content(value: Any, references: list[str]) -> Any:
    """Return what compares equal for values that print alike, on whichever line they were typed.

    A card in it stands for its id, which is added to `references`.
    """
    kind = type(value)
    if kind is str or kind is int or kind is Size or value is None:
        return value
    if kind is Card:
        references.append(value.id)
        return kind, value.id
    if kind is Place:
        return value.source.path
    if kind is Node:
        return content(value.value, references), value.quoted
    if isinstance(value, dict):
        parts = [*value, *value.values()]
    elif isinstance(value, list | tuple):
        parts = list(value)
    elif is_dataclass(value):
        return kind, [content(getattr(value, field.name), references) for field in fields(value)]
    else:
        return kind, value, getattr(value, "text", None)  # 7 and 007 are equal, yet print differently
    own = content(vars(value), references) if hasattr(value, "__dict__") else None  # such as an Effect's sentence
    return kind, own, [part if type(part) is str else content(part, references) for part in parts]


class DeckContent:
    """One reading of a deck, in a form to compare."""

    def __init__(self, deck: Deck) -> None:
        self._deck = deck
        self.referrers: defaultdict[str, list[str]] = defaultdict(list)  # filled with `cards`

    @cached_property
    def settings(self) -> Any:
        own = [getattr(self._deck, field.name) for field in fields(Deck) if field.name not in _NOT_SETTINGS]
        return content([*own, self._deck.sources.bases], [])

    @cached_property
    def values(self) -> dict[str, Any]:
        return {name: content(value, []) for name, value in self._deck.values.items()}

    @cached_property
    def cards(self) -> dict[str, Any]:
        found = {}
        for card in with_pauses(self._deck.cards):
            references: list[str] = []
            found[card.id] = [content(getattr(card, name), references) for name in _CARD_FIELDS]
            for other in references:
                self.referrers[other].append(card.id)
        return found


class Changes:
    def __init__(self, old: DeckContent, new: DeckContent) -> None:
        self.cards = _differing(old.cards, new.cards)  # their ids, with those of the cards that refer to them
        self._any_card = bool(self.cards) or list(old.cards) != list(new.cards)
        waiting = list(self.cards)
        while waiting:
            referrers = set(new.referrers.get(waiting.pop(), ())) - self.cards
            self.cards |= referrers
            waiting += referrers
        values = _differing(old.values, new.values)
        self._any_value = bool(values) or list(old.values) != list(new.values)
        self._same_values = new.values.keys() - values

    def touches(self, read: Read) -> bool:
        """Tell whether something of the deck's that a template reads may have changed."""
        name, attribute = read
        if name == "values":
            return self._any_value and attribute not in self._same_values
        if name == "deck" and attribute not in _SETTINGS_IN_TEMPLATES:
            return self._any_value or (self._any_card and attribute != "values")
        return False


def _differing(old: dict[str, Any], new: dict[str, Any]) -> set[str]:
    return {
        key for key in with_pauses(old.keys() | new.keys()) if key not in old or key not in new or old[key] != new[key]
    }
