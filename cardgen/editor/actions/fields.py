"""The actions on fields. A new name is carried to everything that uses the old one."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NotRequired, TypedDict

from cardgen.checks.run import try_check
from cardgen.core import bundled
from cardgen.core.problems import Mistake
from cardgen.deck.cards.fields import label_of
from cardgen.deck.cards.ids import words_of
from cardgen.deck.keys.deck_keys import CARD_KEYS, WORDED_FIELDS
from cardgen.deck.model import Deck, TableReading
from cardgen.deck.wording.pips import Cost
from cardgen.editor.actions.cards import Uses
from cardgen.editor.gate.gate import admit
from cardgen.editor.gate.intent import tables_of
from cardgen.editor.lists.entries import Entries
from cardgen.editor.references.model import Site
from cardgen.editor.references.renaming import remove_references, rename_references
from cardgen.editor.references.templates import in_templates, own_templates
from cardgen.editor.transaction import Transaction
from cardgen.editor.typed_deck import TypedCard, node_at, translation_of
from cardgen.sources.editing.changes import Change, Remove, Rename, Set, refused
from cardgen.sources.files import absolute
from cardgen.sources.nodes import Node
from cardgen.sources.spans import KeyPath

LONGEST_NAME = 60


class Declaration(TypedDict):
    type: str
    of: NotRequired[str]
    options: NotRequired[list[str]]


class AddedField(TypedDict):
    name: str


def name_for(label: str) -> str:
    """Return `hit_points` for `Hit Points`, as a table's header gives it."""
    name = "_".join(words_of(label.lower()))
    if not name.isidentifier() or len(label) > LONGEST_NAME:
        hint = f"start with a letter, and use up to {LONGEST_NAME}"
        raise Mistake(f'"{label[:LONGEST_NAME]}" can\'t be a name', hint, code="invalid-field")
    return name


def _require_free(name: str, is_taken: bool) -> None:
    if is_taken or name in (*CARD_KEYS, "type"):
        raise Mistake(f'there is a field "{name}" already', "choose another name", code="invalid-field")


def add_field(edit: Transaction, label: str, declaration: Declaration, type: str = "") -> AddedField:
    name, label = name_for(label), label.strip()
    translation = _translation_called(edit, name)
    name = translation or name
    cards = _cards_of(edit, type)
    is_label = any(key != name and each.lower() == label.lower() for key, each in edit.deck.labels.items())
    _require_free(name, is_label or any(name in typed.type.fields or name in typed.nodes for typed in cards))
    # A translation's label would print in place of that of the field which it translates.
    keys = {**declaration, **({"label": label} if label_of(name) != label_of(label) and not translation else {})}
    path = ("types", type, "fields", name) if type else ("fields", name)
    edit.edit(edit.deck_file(), [Set(path, keys if len(keys) > 1 else keys["type"])])
    edit.label = f"adding the field {label}"
    return {"name": name}


def _translation_called(edit: Transaction, name: str) -> str | None:
    """Return the key of the translation that a new field's name means. The page shows a field's label, not its key."""
    labels = {key: label for key, label in edit.deck.labels.items() if key != "type"}  # which no form has as a field
    fields = {"_".join(words_of(label.lower())): key for key, label in labels.items()} | {key: key for key in labels}
    for suffix in edit.typed_deck.suffixes:
        if name.endswith(suffix) and (field := fields.get(name.removesuffix(suffix))):
            return translation_of(edit.deck, field, suffix)
    return None


def _with_translations(edit: Transaction, name: str) -> list[str]:
    return [name, *(translation_of(edit.deck, name, suffix) for suffix in edit.typed_deck.suffixes)]


def _keys_of_fields(entries: Entries, cards: list[TypedCard], names: list[str]) -> Iterator[tuple[Path, KeyPath, str]]:
    """Yield each place in a YAML or JSON list at which one of the fields' names is typed, with that name."""
    found = {
        entries.documents.key_of_field(typed, name): name for typed in cards for name in names if name in typed.nodes
    }
    yield from ((*place, name) for place, name in found.items() if place)


def _text_tables(edit: Transaction) -> list[TableReading]:
    """Return the tables that have cells. A YAML or JSON list may be read as one too."""
    files = {typed.card.place.source.path for typed in edit.typed_deck.cards if typed.card.place.cell}
    return [table for table in edit.deck.tables if table.separator or table.path in files]


def rename_field(edit: Transaction, name: str, label: str) -> None:
    """A field that is read where its name can't follow keeps its key in the files, and gets a label."""
    deck, new, label = edit.deck, name_for(label), " ".join(label.split())
    if name.endswith(tuple(edit.typed_deck.suffixes)) and name not in deck.labels:
        raise refused("a translation is called after the field that it translates", "rename that field")
    if not (old_label := deck.labels.get(name, "Title" if name == "title" else "")):
        raise Mistake("this field is no longer in the deck", code="gone")
    others = {key: each for key, each in deck.labels.items() if key != name}
    _require_free(new, new in others or label.lower() in map(str.lower, others.values()))
    edit.label = f"renaming the field {old_label}"
    if not _is_read_by_cardgen(edit, name):
        try:
            _rename_key(edit, name, new, label)
            if label_of(admit(edit).deck.labels.get(new, "")) != label_of(label):
                _set_label(edit, new, label)
            return
        except Mistake:
            edit.start_over()
    edit.intent.rename_fields({name: name})
    edit.intent.kept = "faces"
    _set_label(edit, name, label)


def _is_read_by_cardgen(edit: Transaction, name: str) -> bool:
    """Whether cardgen itself, the deck's playtest engine or a bundled template knows the field by this name."""
    deck = edit.deck
    if name == "title" or deck.engine:
        return True
    cards = {card.template and card.template.name: card for card in deck.cards if not card.faulty}
    files = {file for card in cards.values() for file in edit.live.project.render_card(card).front.reads.files}
    looks = sorted(file for file in files if bundled.is_bundled_template(file) and file.suffix == ".yaml")
    return any(each.mention[:2] == ("field", name) for each in in_templates(deck, looks))


def _rename_key(edit: Transaction, name: str, new: str, label: str) -> None:
    names = dict(zip(_with_translations(edit, name), _with_translations(edit, new), strict=True))
    edit.intent.rename_fields(names)
    edit.intent.kept = "faces"
    entries = Entries(edit)

    def header_for(field: str) -> str:
        return label if field == name else f"{label} ({field.removeprefix(name)[1:]})"

    for file, path, field in _keys_of_fields(entries, edit.typed_deck.cards, list(names)):
        # A translator's file has the plain name, and another program's list has a header.
        entries.documents.change(file, Rename(path, names.get(str(path[-1])) or header_for(field)))
    translators = [each.table for each in edit.typed_deck.translators if each.table]
    for table in [*_text_tables(edit), *translators]:
        for field in names.keys() & table.columns.keys():
            entries.rows.rename_column(table, field, names[field], header_for(field))
    for key, table in tables_of(edit.deck).items():
        if not table.separator:
            _rename_headers(edit.intent.tables[key].headers, names, header_for(name))
    entries.apply()
    _drop_chosen_columns(edit, name)
    rename_references(edit, "field", {name: new})


def _rename_headers(headers: dict[str, str], names: Mapping[str, str], label: str) -> None:
    for field in names.keys() & headers.keys():
        header = headers.pop(field)
        headers[names[field]] = names.get(header, label)


def _drop_chosen_columns(edit: Transaction, name: str) -> None:
    """The new header names its field by itself, so the deck need no longer say which column that is."""
    chosen = [each for each in edit.references.to("field", name) if (each.site.path or ())[-2:-1] == ("columns",)]
    for reference in chosen:
        assert reference.site.path
        edit.edit(reference.site.file, [Remove(reference.site.path)])
        edit.settled.add(reference)


def _declarations(edit: Transaction, name: str) -> dict[KeyPath, Node]:
    """Return where a field is declared, as the nearest of the deck and its bases has it."""
    deck, found = edit.deck, dict[KeyPath, Node]()
    paths = [("fields", name), *(("types", kind, "fields", name) for kind in deck.types)]
    for file in [] if deck.is_bare else [*reversed(deck.sources.base_files), deck.path]:
        found |= {path: node for path in paths if (node := node_at(deck, file, path))}
    return found


def _set_label(edit: Transaction, name: str, label: str) -> None:
    changes: list[Change] = [
        Set(path, {"type": node.value, "label": label}) if isinstance(node.value, str) else Set((*path, "label"), label)
        for path, node in _declarations(edit, name).items()
    ]
    edit.edit(edit.deck_file(), changes or [Set(("fields", name), _holds(edit, name) | {"label": label})])


def _holds(edit: Transaction, name: str) -> dict[str, str]:
    """Once it is declared, a field is no longer read by its name, and a cell in brackets is read as a list."""
    values = [typed.card.fields[name] for typed in edit.typed_deck.cards if name in typed.card.fields]
    if any(isinstance(value, Cost) for value in values):
        return {"type": "pips"}
    is_text = name in WORDED_FIELDS or (bool(values) and all(type(value) is str for value in values))
    return {"type": "text"} if is_text else {}


def _cards_of(edit: Transaction, type_name: str) -> list[TypedCard]:
    return [typed for typed in edit.typed_deck.cards if type_name in ("", typed.card.type)]


def uses_of_field(edit: Transaction, name: str, type: str = "") -> Uses:
    after = edit.rehearse(lambda: delete_field(edit, name, type))
    count = sum(name in typed.own for typed in _cards_of(edit, type))
    sites = [each.site for each in edit.references.to("field", name) if not each.is_removable]
    if _is_kept_by_others(edit, name, type):
        unrelated = _templates_of_others(edit, type)
        sites = [each for each in sites if absolute(each.file) not in unrelated and _concerns(edit, each, type, after)]
    return {"count": count, "uses": list(dict.fromkeys(site.where for site in sites))}


def _is_kept_by_others(edit: Transaction, name: str, type_name: str) -> bool:
    others = [typed for typed in edit.typed_deck.cards if type_name not in ("", typed.card.type)]
    return any(name in typed.nodes or name in typed.type.fields for typed in others)


def _templates_of_others(edit: Transaction, type_name: str) -> set[Path]:
    """Return the templates that draw no card of this type, nor one that can look at such a card."""
    files = set(map(absolute, own_templates(edit.deck)))
    for typed in edit.typed_deck.cards:
        holds = any(type_name in (field.type, field.of) for field in typed.type.fields.values())
        for side in () if typed.card.faulty else edit.live.project.render_card(typed.card).sides:
            if typed.card.type == type_name or holds or ("deck", "cards") in side.reads.values:
                files -= set(map(absolute, side.reads.files))
    return files


def _concerns(edit: Transaction, site: Site, type_name: str, after: Deck | None) -> bool:
    """A check that finds what it found doesn't concern the type, nor do the keys of a type that holds none of it."""
    path = site.path or ()
    if path[:1] == ("checks",) and after and (check := node_at(edit.deck, site.file, path[:2])):
        return try_check(edit.deck, check).verdict != try_check(after, check).verdict
    if path[:1] == ("types",) and (kind := edit.typed_deck.types.get(str(path[1]))):
        return kind.name == type_name or any(type_name in (field.type, field.of) for field in kind.fields.values())
    return True


def delete_field(edit: Transaction, name: str, type: str = "") -> None:
    """With a `type`, the cards of the other types keep it."""
    names, entries, cards = _with_translations(edit, name), Entries(edit), _cards_of(edit, type)
    if name == "title":
        raise refused("the title names the cards, so it can't be deleted", "clear it on the cards that need none")
    is_inherited = edit.deck.sources.is_inherited
    if any(name in typed.own and is_inherited(typed.own[name].place.source.path) for typed in cards):
        raise refused("cards of the deck that this one extends have this field", "open that deck to delete it")
    is_kept_by_others = _is_kept_by_others(edit, name, type)
    for file, path, _ in _keys_of_fields(entries, cards, names):
        entries.documents.change(file, Remove(path))
    if is_kept_by_others:
        _clear_cells(edit, entries, cards, names)
    else:
        _remove_columns(edit, entries, names)
    entries.apply()
    remove_references(edit, "field", name, within=("types", type) if is_kept_by_others else ())
    edit.label = f"deleting the field {edit.deck.labels.get(name, name)}"


def _clear_cells(edit: Transaction, entries: Entries, cards: list[TypedCard], names: list[str]) -> None:
    for typed in cards:
        edit.intent.set(typed.key, dict.fromkeys(names, ""))
        if cells := {name: "" for name in names if name in typed.own and typed.own[name].place.cell}:
            entries.set(typed, cells)


def _remove_columns(edit: Transaction, entries: Entries, names: list[str]) -> None:
    edit.intent.remove_fields(names)
    for table in _text_tables(edit):
        entries.rows.remove_columns(table, names)
    for translator in edit.typed_deck.translators:
        if translator.table:  # whose columns may lack the language
            entries.rows.remove_columns(translator.table, [*{*names, names[0].removesuffix(translator.suffix)}])


ACTIONS = (add_field, rename_field, uses_of_field, delete_field)
