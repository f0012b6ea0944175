"""A deck as plain data, which is all that a comparison needs and that a print record keeps."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from cardgen.deck.cards.listing import as_json
from cardgen.deck.cards.reverses import reverse_id
from cardgen.deck.model import Card, Deck

# What a card has besides its fields, in the order of `CardSnapshot.settings`.
SETTINGS = ("type", "pile", "size", "template", "back")

_size_name = lru_cache(maxsize=64)(str)


class CardSnapshot(NamedTuple):
    id: str
    title: str
    copies: int
    front: str  # fingerprints; empty for a blank reverse, and in a deck that was not laid out
    back: str
    settings: list[str | None]
    fields: dict[str, Any]  # as `list --json` gives them
    form: str = ""  # empty if a record doesn't say


class CheckSnapshot(NamedTuple):
    rule: str
    holds: bool
    found: str


class Documents(NamedTuple):
    """What a deck prints besides its pieces."""

    page_size: Sequence[float] = ()  # on which the rules were set
    rule_pages: Sequence[str] = ()  # fingerprints
    rule_text: Sequence[str] = ()  # its paragraphs
    box: str = ""  # the fingerprint of the box's own front


class DeckSnapshot(NamedTuple):
    """A part is None where a record is too old to hold it."""

    cards: list[CardSnapshot]  # of the playable deck
    values: dict[str, Any]
    checks: list[CheckSnapshot]
    version: str
    is_whole: bool = True  # a record of format 1 has only titles, copies and fingerprints
    shared: dict[str, str] | None = None  # what many cards may print, such as `keywords.Flying`
    documents: Documents | None = None
    reverses: dict[str, dict[str, Any]] | None = None  # the fields of each card's reverse, by the front's id


def card_snapshot(card: Card, front: str = "", back: str = "") -> CardSnapshot:
    names = (named and named.name for named in (card.template, card.back))
    settings = [card.type, card.pile, _size_name(card.size), *names]
    return CardSnapshot(card.id, card.title, card.copies, front, back, settings, _fields(card), card.form)


def _fields(card: Card) -> dict[str, Any]:
    return {name: value if type(value) is str else as_json(value) for name, value in card.fields.items()}


def reverse_fields(deck: Deck) -> dict[str, dict[str, Any]]:
    by_id = {card.id: card for card in deck.cards}
    pairs = ((card, by_id.get(reverse_id(card.back) or "")) for card in deck.cards if card.copies)
    return {card.id: _fields(reverse) for card, reverse in pairs if reverse}


def snapshot_of_data(deck: Deck) -> DeckSnapshot:
    """Return the cards and values alone, for which nothing is laid out."""
    cards = [card_snapshot(card) for card in deck.cards if card.copies]
    return DeckSnapshot(cards, as_json(deck.values), [], deck.version, reverses=reverse_fields(deck))


def shared_settings(deck: Deck) -> dict[str, str]:
    groups = {
        "keywords": {name: phrase.text for name, phrase in deck.keywords.items()},
        "replace": {name: phrase.text for name, phrase in deck.replace.items()},
        "effects": {name: sentence.name for name, sentence in deck.effects.items()},
        "phrases": deck.phrasebook.phrases,
        "look": {name: value.name for name, value in deck.look.items()},
    }
    return {f"{key}.{name}": text for key, group in groups.items() for name, text in group.items()}
