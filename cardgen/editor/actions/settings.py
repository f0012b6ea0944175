"""The actions on the deck file's own keys: settings, values, and how its lists are read."""

from collections.abc import Sequence
from functools import reduce
from typing import Any, NotRequired, TypedDict

from cardgen.core.cures import Cure
from cardgen.core.problems import WARNINGS, Mistake, Problem
from cardgen.core.sizes import CARD_SIZES
from cardgen.core.words import counted
from cardgen.deck.keys.deck_keys import DECK_KEYS
from cardgen.deck.load import load_deck
from cardgen.deck.model import Deck
from cardgen.editor.actions.cards import Uses
from cardgen.editor.actions.fields import name_for
from cardgen.editor.live import LiveDeck
from cardgen.editor.messages import Data
from cardgen.editor.storage.saving import conflict
from cardgen.editor.summary import Locator
from cardgen.editor.transaction import Transaction
from cardgen.editor.typed_deck import TypedCard, node_at
from cardgen.editor.values import changes_between, is_same
from cardgen.project.cures import cured
from cardgen.sources.editing.changes import Remove, Set, data_of, refused
from cardgen.sources.files import absolute
from cardgen.sources.nodes import Node, inside, merged


def _keys(node: Node | None) -> dict[str, Any]:
    """Return a deck's or a type's keys, without its cards."""
    return {
        key: {name: _keys(each) for name, each in inside(value).items()} if key == "types" else data_of(value)
        for key, value in inside(node).items()
        if key != "cards"
    }


def _deck_keys(deck: Deck) -> dict[str, Any]:
    return {} if deck.is_bare else _keys(deck.sources.trees.get(absolute(deck.path)))


def _joined_keys(deck: Deck, *, with_own: bool = True) -> dict[str, Any]:
    """Return the keys of the deck's bases, as its own file changes them."""
    files = [*reversed(deck.sources.base_files), *([deck.path] if with_own and not deck.is_bare else [])]
    tops = [top for file in files if (top := node_at(deck, file, ())) and isinstance(top.value, dict)]
    return _keys(reduce(merged, tops)) if tops else {}


def _at(keys: Any, path: Sequence[str]) -> Any:
    for key in path:
        keys = keys.get(key) if isinstance(keys, dict) else None
    return keys


def _difference(base: Any, wanted: Any) -> Any:
    """Return what a deck must say to turn its base's value into this one. A blank takes a key out."""
    if not (isinstance(base, dict) and isinstance(wanted, dict)):
        return wanted
    changed = {key: _difference(base.get(key), each) for key, each in wanted.items() if each != base.get(key)}
    return changed | {key: None for key in base if key not in wanted}


def _removal(deck: Deck, path: Sequence[str]) -> Remove:
    """A mapping that a base has too goes with its last key, since a blank would hide the base's."""
    inherited = _joined_keys(deck, with_own=False)
    while len(path) > 1 and _at(inherited, path[:-1]) and len(inside(node_at(deck, deck.path, tuple(path[:-1])))) == 1:
        path = path[:-1]
    return Remove(tuple(path))


class Settings(TypedDict):
    keys: dict[str, Any]  # of the deck's own file
    joined: dict[str, Any]  # with those that it inherits
    sizes: list[str]
    revision: int
    readsFiles: bool  # some of its cards come from a table or from pages, whose reading can be changed


class KeySet(TypedDict):
    notice: NotRequired[str]


def settings(live: LiveDeck) -> Settings:
    sizes = [*CARD_SIZES, "63x88mm", "30mm round", "50mm hex"]
    deck = live.project.deck
    return {
        "keys": _deck_keys(deck),
        "joined": _joined_keys(deck),
        "sizes": sizes,
        "revision": live.state["revision"],
        "readsFiles": bool(deck.list_files or deck.page_lists),
    }


def _came_with_file(edit: Transaction, path: Sequence[str]) -> bool:
    """Whether a key holds what was written in giving a list its deck file. That is nobody's edit."""
    file = absolute(edit.deck.path)
    if not (content := edit.live.first_contents.get(file)):
        return False
    first = load_deck(file, edit.deck.options, edit.live.cache, {file: content})
    return is_same(_at(_deck_keys(first), path), _at(_deck_keys(edit.deck), path))


def set_key(edit: Transaction, path: Sequence[str], value: Data, was: Data) -> KeySet:
    """A blank leaves the key in its place, and None takes it out."""
    if not path or path[0] not in DECK_KEYS or "cards" in (path[0], *path[2:3]):
        raise refused(f"{'.'.join(path)} is no setting of a deck", "reload the page")
    joined = _at(_joined_keys(edit.deck), path)
    now = joined if isinstance(joined, dict | list) else _at(_deck_keys(edit.deck), path)
    is_expected = is_same(now, was) or is_same(now, value) or edit.live.typed_deck.deck.is_bare
    if not (is_expected or (not was and _came_with_file(edit, path))):
        raise conflict(f"the {path[-1]}")
    inherited = _at(_joined_keys(edit.deck, with_own=False), path)
    if path[0] == "values" and value == "" and inherited is None:
        raise Mistake("this can't be blank", "type a number", code="invalid-value")
    edit.types_in(tuple(path))
    old = None if edit.deck.is_bare else node_at(edit.deck, edit.deck.path, tuple(path))
    if isinstance(value, dict) and isinstance(inherited, dict):
        value = _difference(inherited, value) or None
    # A blank would hide the base's value, and is no colour or icon for a name in the look.
    keeps_blank = old and not edit.deck.sources.bases and not (path[0] == "look" and len(path) == 3)
    if value is None or (value == "" and not keeps_blank):
        edit.edit(edit.deck_file(), [_removal(edit.deck, path)] if old else [])
    else:
        edit.edit(edit.deck_file(), list(changes_between(tuple(path), old and data_of(old), value or None)))
    edit.label = f"editing the {path[-1].replace('_', ' ')}"
    return overruled(edit, path) if value and path[-1] in ("back", "template", "size") else {}


def overruled(edit: Transaction, path: Sequence[str]) -> KeySet:
    """Say so if some cards have a nearer value, or the edit would seem to have done nothing."""
    name, types = path[-1], path[1:2] if len(path) > 1 else edit.deck.types
    piles = _joined_keys(edit.deck).get("piles") or {}

    def has_own(typed: TypedCard) -> bool:
        is_set_between = name in typed.type.keys or name in (piles.get(typed.card.pile) or {})
        return name in typed.nodes or (len(path) == 1 and is_set_between)

    count = sum(has_own(typed) for typed in edit.typed_deck.cards if typed.card.type in types)
    where = "their type, their pile or their own form" if len(path) == 1 else "their own form"
    return {"notice": f"This doesn't reach {counted(count, 'card')}, whose {name} is set by {where}."} if count else {}


def add_value(edit: Transaction, name: str) -> None:
    if (key := name_for(name)) in edit.deck.values:
        raise Mistake(f'there is a number "{key}" already', "choose another name", code="invalid-value")
    edit.edit(edit.deck_file(), [Set(("values", key), "1")])
    edit.label = f"adding the number {key}"


def uses_of_value(edit: Transaction, name: str) -> Uses:
    engine = [f"The bots of {edit.deck.engine.name}, perhaps"] if edit.deck.engine else []
    return {"count": 0, "uses": [*edit.references.uses_of("value", name), *engine]}


def delete_value(edit: Transaction, name: str) -> None:
    path = ("values", name)
    is_inherited = _at(_joined_keys(edit.deck, with_own=False), path) is not None
    edit.edit(edit.deck_file(), [Set(path, None) if is_inherited else _removal(edit.deck, path)])
    edit.label = f"deleting the number {name}"


def cure(edit: Transaction, key: str) -> None:
    """Write a doubt's or a problem's cure into the deck file."""
    problems = [*edit.deck.doubts, *edit.live.project.render().problems]
    if not (problem := Locator(edit.deck, edit.live.cards).by_key(problems).get(key)):
        raise Mistake("this is no longer in question", code="gone")
    edit.skips_gate = True
    edit.write_deck_file(*cured(edit.deck, [problem]))
    edit.label = "changing how the list is read"


def switch_off(edit: Transaction, code: str) -> None:
    """Name a kind of warning in the deck's `ignore`."""
    if code not in WARNINGS:
        raise refused(f'no warning is called "{code}"', "reload the page")
    edit.write_deck_file(*cured(edit.deck, [Problem("", code=code, cure=Cure(ignore=[code]))]))
    edit.label = "switching off a kind of warning"


ACTIONS = (set_key, add_value, uses_of_value, delete_value, cure, switch_off)
QUERIES = (settings,)
