"""The actions on the types of card."""

import re

from cardgen.core.problems import Mistake
from cardgen.deck.cards.ids import slug
from cardgen.deck.keys.deck_keys import FIELD_TYPES
from cardgen.deck.model import Deck
from cardgen.editor.actions.cards import Uses, uses_of
from cardgen.editor.actions.fields import LONGEST_NAME
from cardgen.editor.lists.entries import Entries
from cardgen.editor.references.renaming import remove_references, rename_references
from cardgen.editor.transaction import Transaction
from cardgen.editor.typed_deck import TypedCard
from cardgen.sources.editing.changes import Set, refused


def _type_name(deck: Deck, typed: str, old: str = "") -> str:
    name = " ".join(typed.split())
    if not re.fullmatch(rf"\w[\w -]{{0,{LONGEST_NAME}}}", name) or name.lower() in (*FIELD_TYPES, "all"):
        raise Mistake(f'"{name[:LONGEST_NAME]}" can\'t name a type', "choose another word", code="invalid-value")
    if slug(name) in (slug(each) for each in deck.types if each != old):
        raise Mistake(f'there is a type "{name}" already', "choose another name", code="invalid-value")
    return name


def _cards_of(edit: Transaction, name: str) -> list[TypedCard]:
    if name not in edit.deck.types:
        raise Mistake("this type is no longer in the deck", code="gone")
    return [typed for typed in edit.typed_deck.cards if typed.card.type == name]


def add_type(edit: Transaction, name: str) -> None:
    name = _type_name(edit.deck, name)
    edit.edit(edit.deck_file(), [Set(("types", name), {})])
    edit.label = f"adding the type {name}"


def rename_type(edit: Transaction, name: str, to: str) -> None:
    deck, typed_deck, entries = edit.deck, edit.typed_deck, Entries(edit)
    cards, new = _cards_of(edit, name), _type_name(deck, to, name)
    if deck.engine:
        message = f"the bots of {deck.engine.name} know this type by its name, so it can't be renamed here"
        raise refused(message, "take the line engine: out of the deck's file first")
    for typed in cards:
        edit.intent.set_type(typed.key, new)
    for typed in dict.fromkeys(typed_deck.written_with(each)[0] for each in cards):
        says_type = "type" in typed.own
        if says_type or not (typed.has_fixed_type or "type" in typed.nodes):
            entries.set(typed, {"type": new})
    entries.apply()
    rename_references(edit, "type", {name: new})
    edit.intent.kept = "colours"
    edit.label = f"renaming the type {name}"


def uses_of_type(edit: Transaction, name: str) -> Uses:
    edit.rehearse(lambda: delete_type(edit, name))
    cards = _cards_of(edit, name)
    holding = [
        f"The field {field} of {kind.name}"
        for kind in edit.typed_deck.types.values()
        for field, declared in kind.fields.items()
        if name in (declared.type, declared.of) and kind.name != name
    ]
    named = [each.site for each in edit.references.to("type", name) if not each.is_removable]
    elsewhere = [site.where for site in named if "fields" not in (site.path or ())]
    return {"count": len(cards), "uses": list(dict.fromkeys([*holding, *elsewhere, *uses_of(edit, cards)]))}


def delete_type(edit: Transaction, name: str) -> None:
    """A file that only this type named is left as it is."""
    cards, entries = _cards_of(edit, name), Entries(edit)
    edit.intent.remove(typed.key for typed in cards)
    entries.remove(cards, with_their_type=True)
    entries.apply()
    remove_references(edit, "type", name)
    edit.label = f"deleting the type {name}"


ACTIONS = (add_type, rename_type, uses_of_type, delete_type)
