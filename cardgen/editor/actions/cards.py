"""The actions on cards: editing their values, and adding, duplicating and deleting them."""

from collections.abc import Mapping, Sequence
from itertools import count, groupby
from typing import Any, NotRequired, TypedDict

from cardgen.core.problems import Mistake
from cardgen.core.words import counted, listed
from cardgen.deck.cards.ids import slug
from cardgen.deck.model import DEFAULT_TYPE, Deck
from cardgen.editor.forms import cut_from, typed_values
from cardgen.editor.gate.gate import admit
from cardgen.editor.lists.entries import Entries
from cardgen.editor.lists.moving import entry_values, move_cards
from cardgen.editor.lists.new_cards import add_to_type, required_values
from cardgen.editor.messages import Data
from cardgen.editor.storage.saving import conflict
from cardgen.editor.transaction import Transaction
from cardgen.editor.typed_deck import TypedCard, translation_of
from cardgen.editor.values import is_same
from cardgen.sources.editing.changes import data_of

_LONGEST_LABEL = 40
_MOST_LISTED = 12


class CardEdit(TypedDict):
    key: int
    field: int | str  # a field's key, or the name of one of a card's own keys such as copies
    value: Data  # None takes the card's own value away
    was: NotRequired[Data]  # what the field must still hold


class NewCards(TypedDict):
    keys: list[int]


class Uses(TypedDict):
    """What goes with something that is to be deleted, and what refers to it."""

    count: int
    uses: list[str]


def _named(cards: Sequence[TypedCard]) -> str:
    return cards[0].card.title[:_LONGEST_LABEL] if len(cards) == 1 else counted(len(cards), "card")


def type_called(deck: Deck, typed: Any) -> str:
    """A slip must not make a new type."""
    wanted = " ".join(str(typed).split())
    if found := next((name for name in (wanted, *deck.types) if name in deck.types and is_named(name, wanted)), None):
        return found
    hint = f"choose {listed(deck.types[:_MOST_LISTED], 'or')}, or add the type first"
    raise Mistake(f'there is no type "{wanted[:_LONGEST_LABEL]}"', hint, code="unknown-type")


def is_named(name: str, typed: str) -> bool:
    return name.lower() == typed.lower()


def _require_unchanged(edit: Transaction, typed: TypedCard, name: str, each: CardEdit) -> None:
    was = each["was"]
    now = typed_values(edit.typed_deck, typed).get(name)
    if name == "type":
        is_unchanged = any(is_named(typed.card.type, str(text).strip()) for text in (was, each["value"]))
    else:
        is_cleared = not was and name not in typed.own  # a default fills a cell as soon as it is cleared
        is_unchanged = is_cleared or is_same(now, was) or is_same(now, each["value"])
    if not is_unchanged:
        raise conflict(f"the {edit.deck.labels.get(name, name).lower()} of {typed.card.title}")


def _require_editable(edit: Transaction, typed: TypedCard, name: str, value: Data) -> None:
    card, field = typed.card, typed.type.fields.get(name)
    is_series_field = name in card.series and edit.typed_deck.is_in_series(typed)
    if is_series_field or (field and field.formula):
        how = "its series" if is_series_field else "a formula"
        raise Mistake(f"the {name} of {card.title} is set by {how}", "change that instead", code="read-only")
    if name == "id" and value:
        others = (each for each in edit.typed_deck.cards if each is not typed)
        if other := next((each for each in others if is_named(each.card.id, str(value).strip())), None):
            raise Mistake(f'"{value}" is the id of {other.card.title}', "choose another", code="repeated-id")


def _field_name(edit: Transaction, field: int | str) -> str:
    if isinstance(field, str):
        return field
    if field not in edit.live.field_keys.names:
        raise Mistake("this field is no longer in the deck", code="gone")
    return edit.live.field_keys.names[field]


def set_values(
    edit: Transaction, edits: Sequence[CardEdit], added: Sequence[dict[str, Data]] = (), like: int | None = None
) -> NewCards:
    """`added` are new cards for the list of the one that they are `like`, as when a paste runs past the last row."""
    keys, names = [each["key"] for each in edits], [_field_name(edit, each["field"]) for each in edits]
    fields = set(names)
    for each, typed, name in zip(edits, edit.cards(keys), names, strict=True):
        _require_editable(edit, typed, name, each["value"])
        if "was" in each:
            _require_unchanged(edit, typed, name, each)
    if len(edits) == 1 and not added and "id" not in fields:
        edit.types_in((keys[0], *fields))
    values = edit.intent.by_entry(zip(edit.cards(keys), names, (each["value"] for each in edits), strict=True))
    what = f"the {edit.deck.labels.get(min(fields), min(fields)).lower()} of " if len(fields) == 1 else ""
    edit.label = f"editing {what}{_named(edit.cards(set(keys)))}" if keys else f"adding {counted(len(added), 'card')}"
    reached = {each.key for typed in values for each in edit.typed_deck.written_with(typed)}
    edit.touched = reached if not added and not fields & {"type", "for"} else set()
    if fields == {"id"}:
        edit.intent.kept = "verdicts"

    entries, moving = Entries(edit), {}
    for typed, new in values.items():
        new_type = _state_values(edit, typed, new)
        if new_type and typed.has_fixed_type and not edit.typed_deck.is_from_base(typed):
            moving[typed] = new_type, new
        elif new_type:
            entries.set(typed, new | {"type": new_type})
        else:
            entries.set(typed, new)
    new_keys = _add(edit, entries, added, edit.typed_deck.by_key.get(like or 0), "")
    if moving:
        move_cards(edit, entries, moving)
    else:
        entries.apply()
    return {"keys": new_keys}


def _state_values(edit: Transaction, typed: TypedCard, values: dict[str, Any]) -> str:
    """State what the values of one entry mean. Takes `type` out of them, and returns it if it is another."""
    typed_deck, intent = edit.typed_deck, edit.intent
    keys = [each.key for each in typed_deck.written_with(typed)]
    new_type = ""
    if "type" in values:
        wanted = values.pop("type")
        default = typed.type.defaults.get("type")
        name = type_called(edit.deck, wanted) if wanted else str(default.value) if default else DEFAULT_TYPE
        if name != typed.card.type and (wanted or not typed.has_fixed_type):
            new_type = name
    stale = _stale_translations(edit, typed, values)
    for key in keys:
        intent.set(key, stale | {name: value for name, value in values.items() if name != "for"})
        if new_type:
            intent.set(key, {"type": new_type})
            intent.set_type(key, new_type, moves=typed.has_fixed_type and not typed_deck.is_from_base(typed))
    if "for" in values:
        intent.set_series(keys, values["for"])
    return new_type


def _stale_translations(edit: Transaction, typed: TypedCard, values: dict[str, Any]) -> dict[str, None]:
    """A base deck's translation holds only for the base's words."""
    if not edit.typed_deck.is_from_base(typed):
        return {}
    names = [translation_of(edit.deck, name, suffix) for name in values for suffix in edit.typed_deck.suffixes]
    translated = {name: typed.own.get(name) for name in names}
    is_inherited = edit.deck.sources.is_inherited
    return {name: None for name, node in translated.items() if not node or is_inherited(node.place.source.path)}


def _unused(name: str, taken: set[str], gap: str = " ") -> str:
    """A long title's id is cut short, so a number at its end would tell nothing."""
    names = (f"{name}{gap}{number}" if number > 1 else name for number in count(1))
    return next(each for each in names if slug(each) not in taken or slug(each) == slug(each + gap + "x"))


def _taken(deck: Deck) -> set[str]:
    return {slug(name) for card in deck.cards for name in (card.id, card.title)} | set(deck.base_ids)


def add_cards(
    edit: Transaction,
    cards: Sequence[dict[str, Data]] = (),
    like: int | None = None,
    type: str = "",
    new_key: int | None = None,
) -> NewCards:
    """With no `cards`, add one that is yet to be filled in. `new_key` is for the first."""
    edit.intent.reserve(new_key)
    entries, near = Entries(edit), edit.cards([like])[0] if like else None
    keys = _add(edit, entries, cards or [{"title": _unused("New card", _taken(edit.deck))}], near, type)
    entries.apply()
    edit.label = f"adding {counted(len(keys), 'card')}"
    return {"keys": keys}


def _add(
    edit: Transaction, entries: Entries, cards: Sequence[dict[str, Data]], near: TypedCard | None, usual: str
) -> list[int]:
    deck, keys = edit.deck, []
    usual = usual or (near.card.type if near else next(iter(deck.types), DEFAULT_TYPE))
    declares_types = any(kind.keys for kind in edit.typed_deck.types.values())

    def type_of(card: dict[str, Data]) -> str:
        wanted = " ".join(str(card.get("type") or usual).split())
        is_known = any(is_named(name, wanted) for name in deck.types)
        return type_called(deck, wanted) if is_known or declares_types else wanted

    for type_name, run in groupby(cards, type_of):
        kind, required = edit.typed_deck.types.get(type_name), required_values(edit.typed_deck, type_name)
        worked_out = ["type", *(name for name, field in kind.fields.items() if field.formula)] if kind else ["type"]
        given = [{name: value for name, value in card.items() if value and name not in worked_out} for card in run]
        filled = [card | {name: required[name] for name in required if name not in card} for card in given if card]
        filled = [_apart_from_base(edit, card) for card in filled]
        keys += [key for card in filled for key in edit.intent.add(type_name, card)]
        add_to_type(edit, entries, type_name, filled, near)
    return keys


def _apart_from_base(edit: Transaction, card: dict[str, Any]) -> dict[str, Any]:
    """With a base card's title and no id, an entry would change that card."""
    wanted = slug(str(card.get("title") or card.get("text") or ""))
    if "id" in card or wanted not in edit.deck.base_ids:
        return card
    return card | {"id": _unused(wanted, _taken(edit.deck), "-")}


def duplicate_cards(edit: Transaction, keys: Sequence[int], new_key: int | None = None) -> NewCards:
    """`new_key` is for the first copy."""
    edit.intent.reserve(new_key)
    typed_deck, entries, taken = edit.typed_deck, Entries(edit), _taken(edit.deck)
    copies: dict[int, TypedCard] = {}  # the originals, by their copies' keys
    originals = list(dict.fromkeys(typed_deck.written_with(typed)[0] for typed in edit.cards(keys)))
    for typed in originals:
        values = entry_values(edit, typed)
        gaps = {name: gap for name, gap in (("title", " "), ("id", "-")) if isinstance(values.get(name), str)}
        names = {name: _unused(f"{values[name]}{gap}copy", taken, gap) for name, gap in gaps.items()}
        taken.update(map(slug, names.values()))
        if typed_deck.is_from_base(typed):
            copy = _apart_from_base(edit, values | names)
            add_to_type(edit, entries, typed.card.type, [copy])
        else:
            entries.duplicate(typed, names)
        keys_of_copy = edit.intent.add(typed.card.type, values | names)
        copies |= dict(zip(keys_of_copy, typed_deck.written_with(typed), strict=False))
    entries.apply()
    _copy_translations(edit, copies)
    edit.label = f"duplicating {_named(originals)}"
    return {"keys": list(copies)}


def _copy_translations(edit: Transaction, originals: Mapping[int, TypedCard]) -> None:
    """A translator's file goes by ids, which the copies have only once they have been read."""
    files = {translator.path for translator in edit.typed_deck.translators}
    words = {
        key: {name: data_of(node) for name, node in typed.own.items() if node.place.source.path in files}
        for key, typed in originals.items()
    }
    if any(words.values()):
        read, entries = admit(edit), Entries(edit)
        for key, values in words.items():
            edit.intent.set(key, values)
            entries.set_translations(read.by_key[key], values)
        entries.apply()


def _with_their_series(edit: Transaction, keys: Sequence[int]) -> list[TypedCard]:
    return list(dict.fromkeys(each for typed in edit.cards(keys) for each in edit.typed_deck.written_with(typed)))


def uses_of(edit: Transaction, cards: Sequence[TypedCard]) -> list[str]:
    """Say what refers to any of the cards, other than they themselves."""
    typed_deck, going = edit.typed_deck, set(cards)
    uses = [
        f"{typed.card.title}, in its {edit.deck.labels.get(name, name).lower()}"
        for typed in typed_deck.cards
        if typed not in going
        for name, targets in typed_deck.targets_of(typed).items()
        if going.intersection(targets)
    ]
    named = (reference for typed in cards for reference in edit.references.to("card", typed.card.id))
    return list(dict.fromkeys([*uses, *(each.site.where for each in named if not each.is_removable)]))


def uses_of_cards(edit: Transaction, keys: Sequence[int]) -> Uses:
    going = _with_their_series(edit, keys)
    return {"count": len(going), "uses": uses_of(edit, going)}


def delete_cards(edit: Transaction, keys: Sequence[int]) -> None:
    going, entries = _with_their_series(edit, keys), Entries(edit)
    edit.intent.remove(typed.key for typed in going)
    entries.remove(going)
    entries.apply()
    # The cards that stay may then take their back, or their id, from another cell.
    edit.skips_gate = all(cut_from(edit.deck, typed.card) for typed in going)
    edit.label = f"deleting {_named(going)}"


ACTIONS = (set_values, add_cards, duplicate_cards, uses_of_cards, delete_cards)
