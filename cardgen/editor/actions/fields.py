"""The actions on fields and types. A new name is carried to everything that uses the old one."""

import re
from collections.abc import Iterator
from pathlib import Path

from cardgen.core import bundled
from cardgen.core.problems import Mistake
from cardgen.deck.cards.fields import label_of
from cardgen.deck.cards.ids import words_of
from cardgen.deck.keys.deck_keys import CARD_KEYS, FIELD_TYPES
from cardgen.deck.model import Deck
from cardgen.editor.forms import drafts_of, node_at, types_of
from cardgen.editor.lists.entries import Entries, table_of
from cardgen.editor.references.following import uses_of
from cardgen.editor.references.mentions import of_field, of_selector, places_of, rewrite_mentions
from cardgen.editor.summary import Entry
from cardgen.editor.transaction import Transaction
from cardgen.sources.editing.changes import Change, Remove, Rename, Set
from cardgen.sources.editing.tables import RemoveColumn, SetCell
from cardgen.sources.nodes import Node, inside
from cardgen.sources.spans import KeyPath, written_in

_LONGEST_NAME = 60


def name_for(label: str) -> str:
    """Return `hit_points` for `Hit Points`, as a table's header gives it."""
    name = "_".join(words_of(label.lower()))
    if not name.isidentifier() or len(label) > _LONGEST_NAME:
        hint = f"start with a letter, and use up to {_LONGEST_NAME}"
        raise Mistake(f'"{label[:_LONGEST_NAME]}" can\'t be a name', hint, code="invalid-field")
    return name


def _require_free(name: str, taken: object) -> None:
    if taken or name in (*CARD_KEYS, "type"):
        raise Mistake(f'there is a field "{name}" already', "choose another name", code="invalid-field")


def add_field(edit: Transaction, label: str, declaration: Entry, type: str = "") -> None:
    deck, name, label = edit.deck, name_for(label), label.strip()
    drafts = [draft for draft in drafts_of(deck) if type in ("", draft.card.type)]
    _require_free(name, any(name in draft.type.fields or name in draft.id_source.entries for draft in drafts))
    keys = declaration | ({"label": label} if label_of(name) != label_of(label) else {})
    path = ("types", type, "fields", name) if type else ("fields", name)
    edit.edit(edit.deck_file(), [Set(path, keys if len(keys) > 1 else keys["type"])])
    edit.label = f"adding the field {label}"


def _holders(edit: Transaction) -> Iterator[tuple[KeyPath, Node]]:
    """Yield the deck's own keys and each type's."""
    if not edit.deck.is_bare and (top := node_at(edit.deck, edit.deck.path, ())):
        yield (), top
        yield from ((("types", name), node) for name, node in inside(inside(top).get("types")).items())


def _keys_of_field(edit: Transaction, name: str) -> dict[Path, list[KeyPath]]:
    """Return where a field's name is typed as a key, in every YAML and JSON file."""
    found: dict[tuple[Path, KeyPath], None] = {}
    for card, kind, source in drafts_of(edit.deck):
        node = source.entries.get(name)
        if node and not node.place.cell and node is not kind.defaults.get(name):
            own = () if card.place.cell else edit.path_of(card.place)
            entry = node_at(edit.deck, card.place.source.path, own)
            if isinstance(entry and entry.value, str):
                raise Mistake(
                    f"{card.title} is only a title", "the title can't be renamed or deleted", code="read-only"
                )
            if name in source.series:
                found[card.place.source.path, (*own, "for", name)] = None
            elif entry and name in dict(written_in(entry)):
                found[card.place.source.path, (*own, name)] = None
            else:  # under another spelling, or at an anchor that is merged in
                found[node.place.source.path, edit.path_of(node.place)] = None
    for path, node in _holders(edit):
        for key in ("fields", "defaults"):
            found |= {(edit.deck.path, (*path, key, name)): None} if name in inside(inside(node).get(key)) else {}
    for table in edit.deck.tables:
        entry_path = edit.path_of(table.entry)[:-1] if table.entry else ()
        if entry_path and name in inside(node_at(edit.deck, edit.deck.path, (*entry_path, "columns"))):
            found[edit.deck.path, (*entry_path, "columns", name)] = None
    files: dict[Path, list[KeyPath]] = {}
    for file, path in found:
        files.setdefault(file, []).append(path)
    return files


def _is_read_by_cardgen(edit: Transaction, name: str) -> bool:
    """Whether cardgen itself, or a bundled template that the deck uses, knows the field by this name."""
    if name == "title":
        return True
    project, mentions = edit.live.project, of_field(name, "")
    cards = {card.template and card.template.name: card for card in edit.deck.cards if name in card.fields}
    files = {file for card in cards.values() for file in project.render_card(card).front.reads.files}
    looks = (file for file in files if file.is_relative_to(bundled.TEMPLATES) and file.suffix == ".yaml")
    return any(mentions("template", text) != text for text in (file.read_text("utf-8") for file in looks))


def _relabel(edit: Transaction, name: str, label: str) -> None:
    changes: list[Change] = []
    for path, node in _holders(edit):
        if declared := inside(inside(node).get("fields")).get(name):
            at, typed = (*path, "fields", name), declared.value
            changes.append(
                Set(at, {"type": typed, "label": label}) if isinstance(typed, str) else Set((*at, "label"), label)
            )
    edit.edit(edit.deck_file(), changes or [Set(("fields", name), {"label": label})])


def rename_field(edit: Transaction, name: str, label: str) -> None:
    """A field that is read where the name can't follow keeps its key, and gets a label."""
    deck, new, label = edit.deck, name_for(label), label.strip()
    _require_free(new, new != name and new in deck.labels)
    edit.label = f"renaming the field {deck.labels.get(name, name)}"
    if _is_read_by_cardgen(edit, name):
        _relabel(edit, name, label)
        return
    rewrite_mentions(edit, of_field(name, new))
    for file, paths in _keys_of_field(edit, name).items():
        changes: list[Change] = []
        for path in paths:
            if path[-2:-1] == ("fields",) and "label" in inside(node_at(edit.deck, file, path)):
                changes.append(Set((*path, "label"), label))
            # The new header names the field by itself, unless the deck has to say that it takes a role.
            if path[-2:-1] == ("columns",):
                changes.append(Set(path, label) if new == name else Remove(path))
            elif new != name:
                changes.append(Rename(path, new))
        edit.edit(file, changes)
    for table in {table.path: table for table in deck.tables if table.header_row and name in table.columns}.values():
        edit.edit_cells(table, [SetCell(table.header_row, table.columns[name], label)])


def uses_of_field(edit: Transaction, name: str) -> Entry:
    return {"count": sum(name in card.fields for card in edit.deck.cards), "uses": places_of(edit, of_field(name, ""))}


def delete_field(edit: Transaction, name: str) -> None:
    for file, paths in _keys_of_field(edit, name).items():
        edit.edit(file, [Remove(path) for path in paths])
    tables = [table_of(edit, card) for card in edit.deck.cards if card.place.cell]
    for table in {table.path: table for table in tables if table and name in table.columns}.values():
        edit.edit_cells(table, [RemoveColumn(table.columns[name], table.header_row)])
    edit.label = f"deleting the field {edit.deck.labels.get(name, name)}"


def _type_name(deck: Deck, typed: str, old: str = "") -> str:
    name = " ".join(typed.split())
    if not re.fullmatch(rf"\w[\w -]{{0,{_LONGEST_NAME}}}", name) or name.lower() in (*FIELD_TYPES, "all"):
        raise Mistake(f'"{name[:_LONGEST_NAME]}" can\'t name a type', "choose another word", code="invalid-value")
    if name.lower() in (each.lower() for each in deck.types if each != old):
        raise Mistake(f'there is a type "{name}" already', "choose another name", code="invalid-value")
    return name


def add_type(edit: Transaction, name: str) -> None:
    edit.edit(edit.deck_file(), [Set(("types", _type_name(edit.deck, name)), {})])
    edit.label = f"adding the type {name}"


def _naming_type(edit: Transaction, name: str) -> Iterator[KeyPath]:
    """Yield the fields that hold cards of a type, and the defaults that give it."""
    for path, node in _holders(edit):
        if (default := inside(inside(node).get("defaults")).get("type")) and default.value == name:
            yield (*path, "defaults", "type")
        for field, declared in inside(inside(node).get("fields")).items():
            yield from [(*path, "fields", field)] * (declared.value == name)
            keys = [key for key, each in inside(declared).items() if key in ("type", "of") and each.value == name]
            yield from ((*path, "fields", field, key) for key in keys)


def rename_type(edit: Transaction, name: str, to: str) -> None:
    deck, new, entries = edit.deck, _type_name(edit.deck, to, name), Entries(edit)
    rewrite_mentions(edit, of_selector("type", name, new))
    for card, kind, source in {draft.card.place: draft for draft in drafts_of(deck)}.values():
        node = source.entries.get("type")
        if card.type == name and (node is not kind.defaults.get("type") if node else "cards" not in kind.keys):
            entries.set(card, {"type": new})
    entries.apply()
    changes: list[Change] = [Set(path, new) for path in _naming_type(edit, name)]
    edit.edit(deck.path, changes + [Rename(path, new) for path, _ in _holders(edit) if path == ("types", name)])
    edit.label = f"renaming the type {name}"


def uses_of_type(edit: Transaction, name: str) -> Entry:
    cards = {card for card in edit.deck.cards if card.type == name}
    holding = [
        f"The field {field} of {kind.name}"
        for kind in types_of(edit.deck).values()
        for field, declared in kind.fields.items()
        if name in (declared.type, declared.of) and kind.name != name
    ]
    uses = [*holding, *places_of(edit, of_selector("type", name, "")), *uses_of(edit, cards)]
    return {"count": len(cards), "uses": list(dict.fromkeys(uses))}


def delete_type(edit: Transaction, name: str) -> None:
    """A file that only this type named is left as it is."""
    drafts, entries = [draft for draft in drafts_of(edit.deck) if draft.card.type == name], Entries(edit)
    entries.remove(card for card, kind, source in drafts if "type" in source.entries or "cards" not in kind.keys)
    entries.apply()
    edit.edit(edit.deck.path, [Remove(path) for path, _ in _holders(edit) if path == ("types", name)])
    edit.label = f"deleting the type {name}"


ACTIONS = (add_field, rename_field, uses_of_field, delete_field, add_type, rename_type, uses_of_type, delete_type)
