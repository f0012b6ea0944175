"""Where a new card goes, and what it must hold from the start."""

from collections.abc import Sequence
from itertools import chain
from typing import Any

from cardgen.deck.cards.fields import Field
from cardgen.deck.cards.reader import CardType, Draft
from cardgen.deck.model import DEFAULT_TYPE, Deck
from cardgen.editor.forms import drafts_of, node_at, types_of
from cardgen.editor.lists.entries import Entries, Values, own_values
from cardgen.editor.transaction import Transaction
from cardgen.sources.editing.changes import Insert, data_of, refused
from cardgen.sources.kinds import YAML_ENDINGS
from cardgen.sources.nodes import inside
from cardgen.sources.spans import KeyPath


def has_fixed_type(draft: Draft) -> bool:
    """Whether it stands in its type's own list, where a `type` of its own would mean nothing."""
    return "cards" in draft.type.keys and "type" not in draft.id_source.entries


def _first_value(deck: Deck, kind: CardType, name: str, field: Field) -> Any:
    """Return something that a required field accepts, so that a new card can be drawn."""
    if field.type in ("integer", "number"):
        return f"{field.min if field.min is not None else min(1, 1 if field.max is None else field.max):g}"
    typed = (draft.id_source.entries.get(name) for draft in drafts_of(deck) if draft.type is kind)
    if field.type not in ("text", "any") and (node := next(filter(None, typed), None)):
        return data_of(node)
    cards = (card.id for card in deck.cards if card.type in (field.type, field.of))
    return next(chain(field.options, cards), "no" if field.type == "boolean" else "…")


def add_to_type(
    edit: Transaction, entries: Entries, type_name: str, cards: Sequence[Values], like: Draft | None
) -> None:
    """Put the cards after `like`, or else into the list that holds their type's, or else into the plain list."""
    deck = edit.deck
    drafts = [draft for draft in reversed(drafts_of(deck)) if not entries.is_inherited(draft.card)]
    like = like if like and not entries.is_inherited(like.card) else None
    kind = types_of(deck).get(type_name) or CardType(type_name)
    required = {
        name: _first_value(deck, kind, name, field)
        for name, field in kind.fields.items()
        if field.required and name not in kind.defaults and not field.formula
    }
    cards = [{**card, **{name: required[name] for name in required if name not in card}} for card in cards]
    plain = (draft for draft in drafts if not has_fixed_type(draft) and "cards" not in kind.keys)
    like = next((draft for draft in (like, *drafts) if draft and draft.card.type == type_name), None)
    if like := like or next(plain, None):
        says_type = not has_fixed_type(like) and (type_name != like.card.type or "type" in own_values(like))
        # An entry that changes a base deck's card has that card's type, whichever list it stands in.
        says_type |= bool(deck.sources.bases) and type_name != DEFAULT_TYPE and has_fixed_type(like)
        entries.append(like.card, [{**card, "type": type_name} if says_type else card for card in cards])
        return
    is_own_list = "cards" in kind.keys or (not node_at(deck, deck.path, ("cards",)) and type_name != DEFAULT_TYPE)
    is_own_list &= not deck.is_bare
    cards = cards if is_own_list or type_name == DEFAULT_TYPE else [{**card, "type": type_name} for card in cards]
    _start_list(edit, entries, ("types", type_name, "cards") if is_own_list else ("cards",), cards)


def _start_list(edit: Transaction, entries: Entries, path: KeyPath, cards: Sequence[Values]) -> None:
    """Put the first cards into the list that a key of the deck file holds or names."""
    deck = edit.deck
    node = None if deck.is_bare else node_at(deck, deck.path, path)
    named = inside(node).get("file", node)
    file = deck.folder / named.value if named and isinstance(named.value, str) else deck.path
    if table := next((each for each in deck.tables if each.path == file and each.separator), None):
        entries.append_rows(table, cards)
    elif file.suffix.lower() in (*YAML_ENDINGS, ".json") and file.is_file():
        entries.change(file, Insert(path if file == deck.path and not deck.is_bare else (), cards))
    else:
        raise refused("this list has no card yet to put another after", "type its first card into the file")
