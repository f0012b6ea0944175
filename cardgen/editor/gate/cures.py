"""What the gate writes besides, so that an edit has no other effect. Each cure tells whether it wrote anything."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import count
from typing import Any

from cardgen.core.pauses import with_pauses
from cardgen.deck.cards.ids import IdSource, slug, wanted_id
from cardgen.deck.cards.origins import origin_of
from cardgen.deck.keys.deck_keys import ROLES
from cardgen.deck.lists.groups import groups_in
from cardgen.deck.lists.records import as_worksheet
from cardgen.deck.lists.row_names import BETWEEN, RowIndex
from cardgen.deck.model import Deck, TableReading
from cardgen.editor.gate.comparison import Difference
from cardgen.editor.gate.intent import MeantTable, TableKey, as_meant, tables_of
from cardgen.editor.lists.entries import Entries
from cardgen.editor.lists.tables import replace_row_names, set_list_keys
from cardgen.editor.references.renaming import rename_references
from cardgen.editor.transaction import Transaction
from cardgen.editor.typed_deck import TypedCard, TypedDeck, node_at
from cardgen.sources.editing.changes import Set, data_of
from cardgen.sources.files import absolute
from cardgen.sources.nodes import Node, inside
from cardgen.sources.spans import KeyPath, written_in
from cardgen.sources.tables.worksheet import SheetRow


def keep_row_names(edit: Transaction) -> bool:
    """The deck names some cards of a YAML or JSON list by their words. Where those have changed, the names follow."""
    before, now = dict(edit.after), tables_of(edit.deck)
    for key, table in tables_of(edit.start.deck).items():
        if table.group is None or not table.named_rows or key not in now or edit.deck.is_bare:
            continue
        old, new = _records_of(edit.start.deck, table), _records_of(edit.deck, now[key])
        moved, index = _moved_rows(old, new), RowIndex(new)
        renamed: dict[str, dict[str, list[str]]] = {}
        for option, names in table.named_rows.items():
            for name, rows in names.items():
                after = [moved[row] for row in rows if row in moved]
                if not after or index.find(name) != after:
                    renamed.setdefault(option, {})[name] = list(map(index.name_of, after))
        if renamed:
            replace_row_names(edit, now[key], renamed)
    return edit.after != before


def _records_of(deck: Deck, table: TableReading) -> list[SheetRow]:
    group = groups_in(deck.sources.trees[absolute(table.path)], [])[table.group or 0]
    return list(as_worksheet(group).rows())


def _moved_rows(old: Sequence[SheetRow], new: Sequence[SheetRow]) -> dict[int, int]:
    """Return the new number of each row that is left. Rows that differ are paired in their order."""
    texts = ([tuple(cell.text for cell in row.cells.values()) for row in rows] for rows in (old, new))
    return {
        before.number: after.number
        for _, start, end, new_start, new_end in SequenceMatcher(None, next(texts), next(texts)).get_opcodes()
        for before, after in zip(old[start:end], new[new_start:new_end], strict=False)
    }


def pin_reading(edit: Transaction) -> bool:
    """Headers and roles are guessed from what a list holds. Where the guess has changed, write down the old one."""
    for key, table in tables_of(edit.deck).items():
        if not (meant := edit.intent.tables.get(key)) or not (keys := _keys_for(table, meant)):
            continue
        if edit.deck.is_bare:
            edit.deck_file()
            return True
        for role, header in keys.get("columns", {}).items():
            keys["columns"][role] = _with_other_tables(edit, key, role, header)
        return set_list_keys(edit, table, keys)
    return False


def _with_other_tables(edit: Transaction, key: TableKey, role: str, header: str) -> str:
    """Tables on one sheet share their keys, so a role names the header that each has for it."""
    tables = tables_of(edit.deck)
    beside = [
        each for each in tables if each[:2] == key[:2] and each != key and tables[each].entry == tables[key].entry
    ]
    others = [edit.intent.tables[each] for each in beside if each in edit.intent.tables]
    headers = dict.fromkeys([header, *(meant.headers.get(role, "none") for meant in others)])
    return BETWEEN.join(sorted(headers, key=lambda each: each == "none"))


def _keys_for(table: TableReading, meant: MeantTable) -> dict[str, Any]:
    if table.header_row != meant.header_row:
        return {"header": str(meant.header_row or "none")}
    found = as_meant(table).headers
    columns = {}
    for role in ROLES:
        if meant.headers.get(role) in table.headers.values() and found.get(role) != meant.headers[role]:
            columns[role] = meant.headers[role]
        elif role in found and role not in meant.headers and found[role] in meant.headers.values():
            columns[role] = "none"
    return {"columns": columns} if columns else {}


def pin_shared_values(edit: Transaction, differing: Sequence[Difference]) -> bool:
    """A card that repeats the edited one's value, through a YAML alias or merge, gets the old value as its own."""
    values: dict[TypedCard, dict[str, Any]] = {}
    for typed, name, _, _ in differing:
        origin, old = origin_of(edit.deck, typed.card, name), edit.start.by_key.get(typed.key)
        is_edited = name in edit.intent.edited.get(typed.key, ())
        if not old or is_edited or not origin or origin.kind not in ("alias", "merge"):
            return False
        values.setdefault(typed, {})[name] = data_of(old.own[name]) if name in old.own else ""
    return _write(edit, values)


def pin_shared_settings(edit: Transaction) -> bool:
    """The same for a default, a number or a check of the deck's that repeats a card's value."""
    deck = edit.deck
    if not edit.intent.edited or edit.start.deck.is_bare or "*" not in deck.place.source.text:
        return False
    before, after = (dict(_shared(node_at(each, each.path, ()), ())) for each in (edit.start.deck, deck))
    changes = [Set(path, before.get(path)) for path, data in after.items() if data != before.get(path)]
    edit.edit(deck.path, changes)
    return bool(changes)


def _shared(node: Node | None, path: KeyPath) -> Iterator[tuple[KeyPath, Any]]:
    """Yield the settings that an alias or a merge gives."""
    if not node:
        return
    written = dict(written_in(node))
    for key, child in (written if isinstance(node.value, list) else inside(node)).items():
        if key != "cards":
            is_shared = child.alias or key not in written
            yield from [((*path, key), data_of(child))] if is_shared else _shared(child, (*path, key))


def keep_ids(edit: Transaction) -> bool:
    """An id follows its card's title, unless something names it. If the id itself is edited, those names follow."""
    pinned: dict[TypedCard, dict[str, Any]] = {}
    renamed: dict[str, str] = {}
    for typed in edit.typed_deck.cards:
        old = edit.start.by_key.get(typed.key)
        if old and old.card.id == typed.card.id:
            continue
        is_named = bool(old and edit.references.to("card", old.card.id))
        if old and "id" in edit.intent.edited.get(typed.key, ()):
            renamed |= {old.card.id: typed.card.id} if is_named else {}
        elif old and (is_named or edit.references.needs_id(old.card.id)):
            pinned[typed] = {"id": _id_to_write(old)}
        elif edit.references.would_be_ambiguous(typed.card.id):
            is_untitled = "title" not in typed.texts
            pinned[typed] = {"id": _id_to_write(old) if old and is_untitled else _unused_id(edit.typed_deck, typed)}
    has_renamed = bool(renamed) and rename_references(edit, "card", renamed)
    return _write(edit, pinned) or has_renamed


def _id_to_write(typed: TypedCard) -> str:
    """A series has one entry, to whose id each card adds its own values."""
    if not typed.card.series or "id" in typed.own:
        return str(typed.own["id"].value) if typed.card.series else typed.card.id
    return wanted_id(IdSource(None, typed.card.type, typed.nodes, ()))


def _unused_id(typed_deck: TypedDeck, typed: TypedCard) -> str:
    ids = (f"{typed.card.id}-{number}" for number in count(2))
    return next(each for each in ids if each not in typed_deck.by_id)


def keep_targets(edit: Transaction) -> bool:
    """A card names another by its title or its id. Where that no longer leads to the same card, it is spelt anew."""
    entries, found, has_written = Entries(edit), edit.typed_deck, False
    for old in with_pauses(edit.start.cards):
        if not (typed := found.by_key.get(old.key)):
            continue
        for old_name, old_targets in edit.start.targets_of(old).items():
            name = edit.intent.renamed_fields.get(old_name, old_name)
            if name in edit.intent.edited.get(old.key, ()) or name not in typed.nodes:
                continue
            if name != "back" and name not in typed.type.fields:
                continue  # it has moved to a type in which this is plain text
            meant = [_surviving(edit, target, name) for target in old_targets]
            now = found.targets_of(typed).get(name, [None] * len(meant))
            if wrong := {at: target for at, target in enumerate(meant) if target and [target] != now[at : at + 1]}:
                _respell(edit, entries, typed, name, old_targets, wrong)
                has_written = True
    entries.apply()
    return has_written


def _surviving(edit: Transaction, target: TypedCard | None, field: str) -> TypedCard | None:
    """A card that was deleted, or moved to a type that the field doesn't take, can't be followed."""
    if not target or not (now := edit.typed_deck.by_key.get(target.key)):
        return None
    return now if field == "back" or "type" not in edit.intent.edited.get(now.key, ()) else None


def _respell(
    edit: Transaction,
    entries: Entries,
    typed: TypedCard,
    name: str,
    old_targets: Sequence[TypedCard | None],
    wrong: dict[int, TypedCard],
) -> None:
    node = typed.nodes[name]
    items = _items_of(node, old_targets, typed.card.fields.get(name))
    texts = [str(item.value) for item in items]
    for at, target in wrong.items():
        old = old_targets[at]
        assert old
        is_by_id = name == "back" or texts[at] == old.card.id
        texts[at] = "card:" * (name == "back") + _name_of(edit.typed_deck, target, is_by_id)
    value = texts if isinstance(node.value, list) or len(texts) > 1 else texts[0]
    if node.place.cell or edit.deck.sources.is_inherited(node.place.source.path):
        entries.set(typed, {name: value})
    else:  # where it is written, which may be among the defaults
        for at in wrong:
            entries.documents.change(items[at].place.source.path, Set(edit.path_of(items[at].place), texts[at]))
    if name in typed.own:
        edit.intent.respell(typed.key, name, value)


def _items_of(node: Node, targets: Sequence[TypedCard | None], read: Any) -> list[Node]:
    if isinstance(node.value, list):
        return [item for item in node.value if item.value is not None]
    if len(targets) == 1:
        return [node]
    # A cell of several is written again whole.
    texts = [
        str(entry) if not target else target.card.id if target.card.id in str(node.value) else target.card.title
        for target, entry in zip(targets, read, strict=True)
    ]
    return [Node(text, node.place) for text in texts]


def _name_of(typed_deck: TypedDeck, target: TypedCard, is_by_id: bool) -> str:
    """A title serves if it leads to this card alone, and a table would not take it for several."""
    card, title = target.card, target.texts.get("title", "")
    is_clear = slug(title) and typed_deck.title_counts[card.type, slug(title)] == 1 and title not in typed_deck.by_id
    return title if is_clear and not is_by_id and not set(title) & set(",;|\n[") else card.id


def _write(edit: Transaction, values: dict[TypedCard, dict[str, Any]]) -> bool:
    entries = Entries(edit)
    for typed, new in values.items():
        entries.set(typed, new)
    entries.apply()
    return bool(values)
