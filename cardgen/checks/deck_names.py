"""The names that a deck gives to its types, piles, cards and fields."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import Any, Literal, NamedTuple

from cardgen.core.problems import Mistake
from cardgen.core.surface import terminal
from cardgen.core.words import listed, suggest
from cardgen.deck.cards.ids import slug
from cardgen.deck.model import KEYWORD_NAMES, OWN_NAMES, Card, Deck
from cardgen.deck.wording.pips import Cost

NameKind = Literal["type", "pile", "id"]
PRINTING_NAMES = ("back", "template", "size")

HOW_TO_JOIN = "join the parts with `or` for the cards that either picks, or with `and` for those that both pick"

_JOINER = re.compile(r"[,;+]|&&?|\|\|?|\b(?:AND|OR)\b")
_KINDS: tuple[NameKind, ...] = ("type", "pile", "id")


class Meaning(NamedTuple):
    kind: NameKind
    name: str  # as the deck spells it


def nested(value: Any) -> Iterator[Any]:
    """Yield a value and all that it holds. A card that it refers to is yielded, but not opened."""
    yield value
    if isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from nested(item)


def without_prefix(text: str) -> tuple[tuple[NameKind, ...], str]:
    """Return what `type:garden` or `garden` may be the name of, and the name."""
    prefix, colon, rest = text.partition(":")
    kinds = tuple(kind for kind in _KINDS if colon and kind == prefix.strip())
    return (kinds, rest.strip()) if kinds else (_KINDS, text)


class DeckNames:
    def __init__(self, deck: Deck) -> None:
        self.deck = deck

    @cached_property
    def fields(self) -> list[str]:
        keywords = KEYWORD_NAMES if self.deck.keywords else ()
        return list(dict.fromkeys([*self.deck.labels, *OWN_NAMES, *PRINTING_NAMES, *keywords]))

    @cached_property
    def inner_keys(self) -> list[str]:
        """The keys that lie inside fields and values, such as the `steal` of an effect."""
        tops = [self.deck.values, *(value for card in self.deck.cards for value in card.fields.values())]
        holders = (item for item in nested(tops) if isinstance(item, dict | Cost))
        return list({key: None for item in holders for key in (item.names() if isinstance(item, Cost) else item)})

    def meanings(self, text: str, *, loosely: bool = True) -> list[Meaning]:
        """Return what a name stands for. Loosely, `Wild Thyme` is the card `wild-thyme`."""
        kinds, name = without_prefix(text)
        found = [Meaning(kind, name) for kind in kinds if (kind, name) in self._cards]
        if not found and loosely and slug(name):
            found = [meaning for meaning in self._by_slug.get(slug(name), ()) if meaning.kind in kinds]
        return found

    def cards_called(self, text: str) -> list[Card]:
        """Return the cards in file order, with those of 0 copies."""
        if text == "all":
            return self.deck.cards
        kinds, name = without_prefix(text)
        meanings = self.meanings(text)
        if not meanings:
            known = [meaning.name for meaning in self._cards if meaning.kind in kinds]
            what = listed(["card" if kind == "id" else kind for kind in kinds], "or")
            parts = [part.strip() for part in _JOINER.split(text)]
            is_several = len(parts) > 1 and all(map(self.meanings, parts))
            hint = HOW_TO_JOIN if is_several else suggest(name, known, self._choices())
            raise Mistake(f'no {what} is called "{name}"', hint, code="unknown-card")
        first, *others = (self._cards[meaning] for meaning in meanings)
        if any(cards != first for cards in others):
            hint = f"write {listed([f'{kind}:{each}' for kind, each in meanings], 'or')}"
            raise Mistake(f'"{name}" could mean different cards', hint, code="ambiguous-card")
        return first

    @cached_property
    def _cards(self) -> dict[Meaning, list[Card]]:
        found: dict[Meaning, list[Card]] = {Meaning("type", name): [] for name in self.deck.types}
        found |= {Meaning("pile", name): [] for name in self.deck.piles}
        for card in self.deck.cards:
            for kind in _KINDS:
                found.setdefault(Meaning(kind, getattr(card, kind)), []).append(card)
        return found

    @cached_property
    def _by_slug(self) -> dict[str, list[Meaning]]:
        found = defaultdict(list)
        for meaning in self._cards:
            found[slug(meaning.name)].append(meaning)
        return found

    def _choices(self) -> str:
        groups = list(dict.fromkeys([*self.deck.types, *self.deck.piles]))
        return f"use {', '.join(groups[:12])}, all, or an id" + terminal(" from cardgen list")
