"""Where a new card goes, and what it must hold from the start."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any

from cardgen.deck.cards.fields import Field
from cardgen.deck.cards.reader import CardType
from cardgen.deck.model import DEFAULT_TYPE
from cardgen.editor.forms import cut_from
from cardgen.editor.lists.cells import appending
from cardgen.editor.lists.entries import Entries
from cardgen.editor.lists.tables import Values
from cardgen.editor.transaction import NeedsDeckFile, Transaction
from cardgen.editor.typed_deck import TypedCard, TypedDeck, node_at
from cardgen.sources.editing.changes import Insert, data_of, refused
from cardgen.sources.kinds import YAML_ENDINGS
from cardgen.sources.nodes import inside
from cardgen.sources.spans import KeyPath


def required_values(typed_deck: TypedDeck, type_name: str) -> dict[str, Any]:
    """Return something that each required field accepts, so that a new card can be drawn."""
    kind = typed_deck.types.get(type_name) or CardType(type_name)
    return {
        name: _first_value(typed_deck, kind, name, field)
        for name, field in kind.fields.items()
        if field.required and name not in kind.defaults and not field.formula
    }


def _first_value(typed_deck: TypedDeck, kind: CardType, name: str, field: Field) -> Any:
    if field.type in ("integer", "number"):
        return f"{field.min if field.min is not None else min(1, 1 if field.max is None else field.max):g}"
    nodes = (typed.nodes.get(name) for typed in typed_deck.cards if typed.type is kind)
    if field.type not in ("text", "any") and (node := next(filter(None, nodes), None)):
        return data_of(node)
    cards = (card.id for card in typed_deck.deck.cards if card.type in (field.type, field.of))
    return next(chain(field.options, cards), "no" if field.type == "boolean" else "…")


def add_to_type(
    edit: Transaction, entries: Entries, type_name: str, cards: Sequence[Values], like: TypedCard | None = None
) -> None:
    """Put the cards into the list of `like`, or else into the one that holds their type's, or else the plain one."""
    typed_deck, deck = edit.typed_deck, edit.deck

    # An entry that changes a base deck's card has that card's type, whichever list it stands in.
    def own() -> Iterator[TypedCard]:
        cards = chain([like] if like else [], reversed(typed_deck.cards))
        return (typed for typed in cards if not typed_deck.is_from_base(typed) and not cut_from(deck, typed.card))

    kind = typed_deck.types.get(type_name) or CardType(type_name)
    of_type = (typed for typed in own() if typed.card.type == type_name)
    in_plain_list = (typed for typed in own() if not typed.has_fixed_type and "cards" not in kind.keys)
    if beside := next(chain(of_type, in_plain_list), None):
        says_type = not beside.has_fixed_type and (type_name != beside.card.type or "type" in beside.own)
        entries.append(beside, [{**card, "type": type_name} if says_type else card for card in cards])
        return
    has_plain_list = deck.is_bare or bool(node_at(deck, deck.path, ("cards",)))
    if not deck.is_bare and ("cards" in kind.keys or (not has_plain_list and type_name != DEFAULT_TYPE)):
        _start_list(edit, entries, ("types", type_name, "cards"), cards)
    else:
        typed_cards = cards if type_name == DEFAULT_TYPE else [{**card, "type": type_name} for card in cards]
        _start_list(edit, entries, ("cards",), typed_cards)


def _start_list(edit: Transaction, entries: Entries, path: KeyPath, cards: Sequence[Values]) -> None:
    """Put the first cards into the list that a key of the deck file holds or names."""
    deck = edit.deck
    node = None if deck.is_bare else node_at(deck, deck.path, path)
    named = inside(node).get("file", node)
    file = deck.folder / named.value if named and isinstance(named.value, str) else deck.path
    if table := next((each for each in deck.tables if each.path == file and each.separator), None):
        entries.rows.append(table, cards)
    elif deck.is_bare and deck.page_lists:
        raise NeedsDeckFile
    elif named and any(each.entry == named.place for each in deck.page_lists):
        entries.documents.change(deck.path, appending(edit, path, list(cards)))
    elif file.suffix.lower() in (*YAML_ENDINGS, ".json") and file.is_file():
        entries.documents.change(file, Insert(path if file == deck.path and not deck.is_bare else (), cards))
    else:
        raise refused("this list has no card yet to put another after", "type its first card into the file")
