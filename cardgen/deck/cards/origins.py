"""Where a card and each of its values are written, and whether a value is the card's own."""

import os
from pathlib import Path
from typing import Literal, NamedTuple

from cardgen.core.problems import Place
from cardgen.deck.model import Card, Deck
from cardgen.sources.nodes import Node, inside
from cardgen.sources.spans import KeyPath, key_path, written_in

# `defaults` are the deck's and `type` those of the card's type; `field` is a field's `default`.
OriginKind = Literal["own", "alias", "merge", "series", "field", "type", "defaults", "translation", "base"]


class Address(NamedTuple):
    file: Path
    path: KeyPath | None  # None in a table, where `place.cell` names the cell
    place: Place


class Origin(NamedTuple):
    kind: OriginKind
    address: Address  # of the text that gives the value: for an alias or a merge, that is at the anchor
    key: str | None = None  # what the card's own entry calls the field, if it has it


def address_of(deck: Deck, place: Place) -> Address:
    """Locate a card by its `place`, or any other value of a file that the deck has read."""
    top = _top(deck, place)
    return Address(place.source.path, key_path(top, place) if top and not place.cell else None, place)


def origin_of(deck: Deck, card: Card, name: str) -> Origin | None:
    """Return where a field or a reserved key gets its value, or None if nothing is typed for it."""
    if (place := card.places.get(name)) is None:
        return None
    address, sources = address_of(deck, place), deck.sources
    if sources.is_inherited(place.source.path):
        return Origin("base", address)
    if place.cell:
        return Origin("own" if place.source.path == card.place.source.path else "translation", address)
    if (entry := _entry(deck, card)) and place.source.path == entry.place.source.path:
        entries = inside(entry)
        keys = [key for key, node in entries.items() if node.place[1:3] == place[1:3]]
        if key := name if name in keys else next(iter(keys), None):
            kind: OriginKind = "alias" if entries[key].alias else "own"
            return Origin(kind if key in dict(written_in(entry)) else "merge", address, key)
        if not entries and place[1:3] == entry.place[1:3]:
            return Origin("own", address)  # a card that is only its title
        if (series := entries.get("for")) and series.place[1:3] <= place[1:3] <= series.end:
            return Origin("series", address)
    path = address.path or ()
    inner = path[2:] if path[:1] == ("types",) else path
    if "for" in path:
        return Origin("series", address)
    if inner[:1] == ("fields",):
        return Origin("field", address)
    if place.source.path != deck.path:
        return Origin("translation", address)
    return Origin("type" if inner != path else "defaults", address)


def _top(deck: Deck, place: Place) -> Node | None:
    return deck.sources.trees.get(Path(os.path.abspath(place.source.path)))


def _entry(deck: Deck, card: Card) -> Node | None:
    node, path = _top(deck, card.place), address_of(deck, card.place).path
    for key in path or ():
        node = dict(written_in(node)).get(key) if node else None
    return None if path is None else node
