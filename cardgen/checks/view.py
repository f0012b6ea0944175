"""The deck as checks, wants and the rule sheet see it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import fields, replace
from functools import cached_property
from operator import attrgetter
from typing import Any

from cardgen.core.problems import Mistake
from cardgen.core.sizes import read_size
from cardgen.core.surface import where_ids_are
from cardgen.core.words import suggest
from cardgen.deck.model import KEYWORD_NAMES, OWN_NAMES, Card, Deck, Effect
from cardgen.deck.selectors import select
from cardgen.deck.wording.pips import Cost
from cardgen.expressions import as_text
from cardgen.expressions.records import Records

_PRINTING = ("back", "template", "size")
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
        return [*Card.names(self), *_PRINTING]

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


def nested(value: Any) -> Iterator[Any]:
    """Yield a value and all that it holds. A card that it refers to is yielded, but not opened."""
    yield value
    if isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from nested(item)


class DeckView:
    def __init__(self, deck: Deck) -> None:
        self.deck = replace(deck, cards=[_seen(card) for card in deck.cards])
        self._selected: dict[str, list[Card]] = {}

    def cards(self, *selectors: object) -> list[Card]:
        """Return, once each and in file order, the cards of the playable deck that any of the selectors names."""
        given = [item for item in nested(list(selectors or ["all"])) if not isinstance(item, list)]
        names = [f"id:{item.id}" if isinstance(item, Card) else as_text(item) for item in given]
        for name in names:
            if name not in self._selected:
                self._selected[name] = Records(card for card in select(self.deck, name) if card.copies)
        if len(names) == 1:
            return self._selected[names[0]]
        ids = {card.id for name in names for card in self._selected[name]}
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
    def selectors(self) -> set[str]:
        return {*self.deck.types, *self.deck.piles, *self._by_id}

    @cached_property
    def field_names(self) -> list[str]:
        return list(
            dict.fromkeys([*self.deck.labels, *OWN_NAMES, *_PRINTING, *(KEYWORD_NAMES if self.deck.keywords else ())])
        )

    @cached_property
    def inner_names(self) -> list[str]:
        """The keys that lie inside fields and values, such as the `steal` of an effect."""
        tops = [self.deck.values, *(value for card in self.deck.cards for value in card.fields.values())]
        holders = (item for item in nested(tops) if isinstance(item, dict | Cost))
        return list({key: None for item in holders for key in (item.names() if isinstance(item, Cost) else item)})

    @cached_property
    def scope(self) -> dict[str, Any]:
        functions = (self.cards, self.copies, self.count, self.card_named, self.in_stock)
        names = {"deck": self.deck, "values": self.deck.values, "yes": True, "no": False}
        return names | {function.__name__: function for function in functions}
