"""The actions on a deck's checks. A check is named by its key: see verdicts.py."""

from typing import TypedDict

from cardgen.checks.keys import ANYWHERE, CHANCE_KEYS, CHECK_KEYS, KINDS
from cardgen.checks.run import try_check
from cardgen.core.problems import Mistake
from cardgen.deck.editions.extends import rule_of
from cardgen.editor.live import LiveDeck
from cardgen.editor.messages import Data
from cardgen.editor.storage.saving import conflict
from cardgen.editor.transaction import Transaction
from cardgen.editor.typed_deck import node_at
from cardgen.editor.values import as_node, changes_between
from cardgen.editor.verdicts import Typed, typed_for
from cardgen.sources.editing.changes import Insert, Remove, as_data, data_of, refused
from cardgen.sources.nodes import Node


class CheckReference(TypedDict):
    kinds: dict[str, list[str]]  # the keys that each kind of check takes
    help: dict[str, str]  # for each key; those inside `chance` are named like `chance.draw`


def check_reference(_: LiveDeck) -> CheckReference:
    keys = CHECK_KEYS | {f"chance.{name}": key for name, key in CHANCE_KEYS.items()}
    return {
        "kinds": {kind: [kind, *others, *ANYWHERE] for kind, others in KINDS.items()},
        "help": {name: key.doc for name, key in keys.items()},
    }


def _check(edit: Transaction, key: int) -> Node:
    if not (check := edit.live.check_keys.of(edit.deck).get(key)):
        raise Mistake("this check is no longer in the deck", code="gone")
    return check


def _require_runnable(edit: Transaction, typed: Typed) -> None:
    """A check may fail, but one that can't be run would keep the deck from printing."""
    for problem in try_check(edit.deck, as_node(typed, edit.deck.place)).problems:
        if problem.severity == "error" and not problem.forceable:
            raise Mistake(problem.message, problem.hint, code=problem.code)


def add_check(edit: Transaction, check: dict[str, Data]) -> None:
    _require_runnable(edit, as_data(check))
    edit.edit(edit.deck_file(), [Insert(("checks",), [check])])
    edit.label = "adding a check"


def edit_check(edit: Transaction, key: int, check: dict[str, Data], was: dict[str, Data]) -> None:
    """Only the keys that differ between `was` and `check` are changed, so what was saved elsewhere in others stays."""
    node, wanted = _check(edit, key), as_data(check)
    now = typed_for(node)
    edited = [name for name in {**was, **wanted} if was.get(name) != wanted.get(name)]
    if any(now.get(name) not in (was.get(name), wanted.get(name)) for name in edited):
        raise conflict("this check")
    typed = {name: value for name, value in now.items() if name in wanted or name not in edited}
    typed |= {name: wanted[name] for name in edited if name in wanted}
    if typed == now:
        return
    _require_runnable(edit, typed)
    if not edit.deck.sources.is_inherited(node.place.source.path):
        edit.edit(node.place.source.path, list(changes_between(edit.path_of(node.place), now, typed)))
    elif rule_of(node):
        edit.edit(edit.deck_file(), [Insert(("checks",), [typed])])  # which replaces the base's of the same words
    else:
        message = "this check comes from the deck that this one extends, where it has no words to be known by"
        raise refused(message, "open that deck to change it")
    if (rule := rule_of(as_node(typed, node.place))) != rule_of(node):
        _remove_from_base(edit, rule_of(node), rule)
    edit.live.check_keys.expect(key, typed)
    edit.label = "editing a check"


def _remove_from_base(edit: Transaction, old: str, new: str) -> None:
    """A check with new words no longer takes the place of a base's, so that one is named in `remove`."""
    deck = edit.deck
    lists = [node_at(deck, file, ("checks",)) for file in deck.sources.base_files]
    rules = [list(map(rule_of, each.value)) for each in lists if each and isinstance(each.value, list)]
    if not old or not any(old in each for each in rules):
        return
    if any(each.count(old) > 1 for each in rules) or new in map(rule_of, deck.checks):
        message = "a base deck's check is known by its words, and another check has the same"
        raise refused(message, "keep them as they are, or open that deck to change them")
    node = node_at(deck, deck.path, ("remove",))
    was = data_of(node) if node else None
    names = was if isinstance(was, list) else [was] if was else []
    if old not in names:
        edit.edit(edit.deck_file(), list(changes_between(("remove",), was, [*names, old])))


def delete_check(edit: Transaction, key: int) -> None:
    place = _check(edit, key).place
    if edit.deck.sources.is_inherited(place.source.path):
        raise refused("this check comes from the deck that this one extends", "open that deck to delete it")
    path = edit.path_of(place)
    # An empty list would switch off all of a base's checks.
    is_last = sum(check.place.source is place.source for check in edit.deck.checks) == 1
    edit.edit(place.source.path, [Remove(path[:-1] if is_last and edit.deck.sources.base_files else path)])
    edit.label = "deleting a check"


ACTIONS = (add_check, edit_check, delete_check)
QUERIES = (check_reference,)
