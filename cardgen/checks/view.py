"""The deck as checks, wants and the rule sheet see it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import fields, replace
from functools import cached_property
from operator import attrgetter
from typing import Any

from cardgen.checks.conditions import Scope
from cardgen.checks.deck_names import PRINTING_NAMES, DeckNames, nested
from cardgen.checks.selectors.grammar import parse_selector
from cardgen.checks.selectors.selection import Selection
from cardgen.checks.selectors.tree import Name, Selector
from cardgen.checks.time_limit import TimeLimit
from cardgen.core.problems import Mistake
from cardgen.core.sizes import read_size
from cardgen.core.surface import where_ids_are
from cardgen.core.words import suggest
from cardgen.deck.model import Card, Deck, Effect
from cardgen.expressions import as_text
from cardgen.expressions.records import Records

_PARTS = attrgetter(*(part.name for part in fields(Card)))


class SizeName(str):
    """Equal to every way of writing its size, so that `card.size == 'poker'` holds."""

    def __eq__(self, other: object) -> bool:
        with suppress(Mistake):
            return str(self) == str(read_size(str(other)))
        return str(self) == other

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = str.__hash__


class SeenCard(Card):
    """A card that also tells how it prints, and that equals its id, so that `'footprint' in card.needs` holds."""

    __slots__ = ()

    def lookup(self, name: str) -> Any:
        if name in self.fields:
            return _seen(self.fields[name])
        if name == "size" and name not in self.deck_fields:
            return SizeName(self.size)
        if name in ("back", "template"):
            named = getattr(self, name)
            return named.name if named else None
        return Card.lookup(self, name)

    def names(self) -> Iterable[str]:
        return [*Card.names(self), *PRINTING_NAMES]

    def __eq__(self, other: object) -> bool:
        return self.id == (other.id if isinstance(other, Card) else other)

    def __hash__(self) -> int:
        return hash(self.id)


def _seen(value: Any) -> Any:
    if isinstance(value, Card):
        return SeenCard(*_PARTS(value))
    if isinstance(value, list):
        return [_seen(item) for item in value]
    if isinstance(value, dict) and not isinstance(value, Effect):
        return {key: _seen(item) for key, item in value.items()}
    return value


def _playable(cards: list[Card], pile: str | None) -> list[Card]:
    return [card for card in cards if card.copies and pile in (None, card.pile)]


class DeckView:
    def __init__(self, deck: Deck, limit: TimeLimit | None = None) -> None:
        self.deck = replace(deck, cards=[_seen(card) for card in deck.cards])
        self.names = DeckNames(self.deck)
        self._limit = limit
        self._selected: dict[str, list[Card]] = {}

    def select(
        self, selector: Selector, scope: Scope | None = None, *, pile: str | None = None, strict: bool = False
    ) -> list[Card]:
        """Return the cards of the playable deck, or of one pile, that a selector picks.

        One selector serves every language, so it is tried on the first language's words, and then on the translation's.
        When `strict`, a word without quotes must be one that some card has.
        """
        if isinstance(selector, Name):
            return _playable(self.names.cards_called(selector.text), pile)
        views = [self._original, self] if self.deck.untranslated else [self]
        tries = [(view, Selection(selector, view.names, scope or view.scope)) for view in views]
        tries = [(view, selection) for view, selection in tries if not selection.unknown_values] or tries
        if strict:
            tries[0][1].require_known_words()
        for view, selection in tries:
            if picked := selection.pick(_playable(view.deck.cards, pile), self._limit):
                return [self._by_id[card.id] for card in picked]
        return []

    def cards(self, *selectors: object) -> list[Card]:
        """Return, once each and in file order, the cards of the playable deck that any of the selectors picks."""
        given = [item for item in nested(list(selectors or ["all"])) if not isinstance(item, list)]
        texts = [f"id:{item.id}" if isinstance(item, Card) else as_text(item) for item in given]
        for text in texts:
            if text not in self._selected:
                self._selected[text] = Records(self.select(parse_selector(text, self.names), strict=True))
        return self.union([self._selected[text] for text in texts])

    def union(self, groups: list[list[Card]]) -> list[Card]:
        if len(groups) == 1:
            return groups[0]
        ids = {card.id for group in groups for card in group}
        return Records(card for card in self.deck.cards if card.id in ids)

    def copies(self, *selectors: object) -> list[Card]:
        return Records(card for card in self.cards(*selectors) for _ in range(card.copies))

    def count(self, *selectors: object) -> int:
        return sum(card.copies for card in self.cards(*selectors))

    def card_named(self, name: object) -> Card:
        id = name.id if isinstance(name, Card) else as_text(name)
        if id not in self._by_id:
            raise Mistake(
                f'no card has the id "{id}"',
                suggest(id, self._by_id, where_ids_are()),
                code="unknown-card",
            )
        return self._by_id[id]

    def in_stock(self, wanted: Any) -> bool:
        """Tell whether the deck has as many copies of each card as a list names. Loading reports unknown names."""
        items = wanted if isinstance(wanted, list) else [wanted]
        ids = Counter(item.id if isinstance(item, Card) else as_text(item) for item in items)
        return all(self._by_id[id].copies >= times for id, times in ids.items() if id in self._by_id)

    @cached_property
    def _by_id(self) -> dict[str, Card]:
        return {card.id: card for card in self.deck.cards}

    @cached_property
    def _original(self) -> DeckView:
        return DeckView(self.deck.original, self._limit)

    @cached_property
    def scope(self) -> dict[str, Any]:
        functions = (self.cards, self.copies, self.count, self.card_named, self.in_stock)
        names = {"deck": self.deck, "values": self.deck.values, "yes": True, "no": False}
        return names | {function.__name__: function for function in functions}
