"""A workbook is only read, and some shapes and encodings can't take every edit. Each can be made a list that does."""

from pathlib import Path
from typing import Any, TypedDict

from cardgen.deck.cards.fields import label_of
from cardgen.deck.keys.deck_keys import ROLES
from cardgen.deck.lists.markdown import every_sheet
from cardgen.deck.model import DEFAULT_TYPE, TableReading
from cardgen.editor.forms import why_read_only
from cardgen.editor.lists.documents import regular_path
from cardgen.editor.lists.moving import entry_values
from cardgen.editor.lists.tables import entry_path, row_of, table_of
from cardgen.editor.transaction import Transaction
from cardgen.editor.typed_deck import TypedCard, node_at
from cardgen.project.deck_comments import with_lists_replaced
from cardgen.project.output.writing import safe_name
from cardgen.sources.decoding import decode
from cardgen.sources.editing.changes import Change, Insert, Set, data_of, refused
from cardgen.sources.editing.documents import edit_document
from cardgen.sources.editing.tables import InsertColumn, SetCell, TableChange, edit_table
from cardgen.sources.files import absolute
from cardgen.sources.kinds import TABLES_BY_HAND, YAML_ENDINGS
from cardgen.sources.nodes import inside
from cardgen.sources.spans import KeyPath
from cardgen.sources.tables.workbook import read_workbook


class Converted(TypedDict):
    notice: str


def _cards_in(edit: Transaction, table: TableReading) -> list[TypedCard]:
    return [typed for typed in edit.typed_deck.cards if table_of(edit.deck, typed.card.place) is table]


def _entry_path(edit: Transaction, table: TableReading) -> KeyPath:
    """A list that has no deck file is about to get one."""
    return ("cards",) if edit.deck.is_bare else entry_path(edit, table)


def _as_csv(edit: Transaction, table: TableReading) -> bytes:
    """Every row keeps its number, which the deck's `header` and `skip` refer to."""
    data = edit.deck.sources.read_bytes(table.path)
    if table.separator:
        return data
    source = edit.deck.sources.texts.get(absolute(table.path))
    sheets = every_sheet(source) if source else read_workbook(table.path, data)
    sheet = next(each for each in sheets if each.name == table.sheet)
    cells = [SetCell(row.number, column, cell.text) for row in sheet.rows() for column, cell in row.cells.items()]
    # Bold words in a cell have been read as markup.
    cells += [
        SetCell(row_of(node.place), table.columns[name], node.value)
        for typed in _cards_in(edit, table)
        for name, node in typed.own.items()
        if node.place.cell and name in table.columns and isinstance(node.value, str)
    ]
    blank = ("," * max(1, *(cell.column for cell in cells)) + "\r\n") * max(cell.row for cell in cells)
    # Excel reads a CSV as UTF-8 only if it has the mark.
    return edit_table(blank.encode("utf-8-sig"), table.path.with_suffix(".csv"), cells, ",")


def make_csv(edit: Transaction, key: int) -> Converted:
    """Have the deck read a CSV in place of each sheet of the workbook that holds a card. The workbook stays."""
    deck, table = edit.deck, table_of(edit.deck, edit.cards([key])[0].card.place)
    if not table:
        raise refused("this card is not in a workbook", "look at it again")
    if deck.art.embedded:
        raise refused(f"{table.path.name} holds pictures, which a CSV can't", "save them as files, and name those")
    file, path = edit.deck_file(), _entry_path(edit, table)
    sheets = {each.sheet: each for each in deck.tables if (each.path, each.entry) == (table.path, table.entry)}
    entry = None if deck.is_bare else node_at(edit.deck, file, path)
    of_workbook = ("file", "sheet", "url", "side_table")
    kept = {name: data_of(node) for name, node in inside(entry).items() if name not in of_workbook}
    lists, entries = [], []
    for each in sheets.values():
        name = safe_name(each.sheet if len(sheets) > 1 or "type" in kept else each.path.stem)
        lists.append(edit.unused(deck.folder / f"{name}.csv"))
        edit.write(lists[-1], _with_types(edit, each, _as_csv(edit, each)))
        roles = {"columns": {role: header or "none" for role, header in each.roles.items()}} if deck.is_bare else {}
        entries.append({"file": lists[-1].name, **roles, **kept} if kept or roles else lists[-1].name)
    edit.edit(file, [Set(path, entries[0] if len(entries) == 1 else entries)])
    edit.label = f"making a CSV of {table.path.name}"
    return _converted(edit, lists, [table.path])


def _with_types(edit: Transaction, table: TableReading, data: bytes) -> bytes:
    """Where a sheet's name gave its cards their type, a column has to."""
    cards = [typed.card for typed in _cards_in(edit, table) if "type" in typed.nodes]
    if "type" in table.columns or not table.header_row or not any(card.type == table.sheet for card in cards):
        return data
    column = max(table.headers) + 1
    changes: list[TableChange] = [InsertColumn(table.header_row, "Type", column)]
    changes += [SetCell(row_of(card.place), column, card.type) for card in cards]
    return edit_table(data, table.path.with_suffix(".csv"), changes, ",")


def make_plain_lists(edit: Transaction) -> Converted:
    """Have the deck read an ordinary YAML list in place of each that has an irregular shape. Those stay."""
    deck, typed_deck = edit.deck, edit.typed_deck
    own = [typed for typed in typed_deck.cards if not typed.card.place.cell and not typed_deck.is_inherited(typed)]
    irregular = (table_of(deck, typed.card.place) for typed in own if not regular_path(deck, typed))
    tables = {table.path: table for table in irregular if table}
    if not tables:
        raise refused("the lists are plain ones already", "make this change in the file itself")
    file, lists = edit.deck_file(), []
    for table in tables.values():
        cards = [typed for typed in own if typed.card.place.source.path == table.path]
        entries = [_plain_entry(edit, typed) for typed in cards if typed is typed_deck.written_with(typed)[0]]
        lists.append(edit.unused(deck.folder / f"{safe_name(table.path.stem)}.yaml"))
        edit.write(lists[-1], edit_document(b"", lists[-1], [Insert((), entries)]))
        edit.edit(file, [Set(_entry_path(edit, table), lists[-1].name), *_labels(edit, cards)])
    edit.label = "making a plain list"
    return _converted(edit, lists, list(tables))


def _plain_entry(edit: Transaction, typed: TypedCard) -> dict[str, Any]:
    says_type = not typed.has_fixed_type and typed.card.type != DEFAULT_TYPE
    return entry_values(edit, typed) | ({"type": typed.card.type} if says_type else {})


def _labels(edit: Transaction, cards: list[TypedCard]) -> list[Change]:
    """A field printed its header, which its name may not give."""
    labels, declared = edit.deck.labels, {name for typed in cards for name in typed.type.fields}
    names = dict.fromkeys(name for typed in cards for name in typed.own if name in labels)
    differing = [name for name in names if name not in (*ROLES, *declared) and labels[name] != label_of(name)]
    return [Set(("fields", name, "label"), labels[name]) for name in differing]


def save_as_unicode(edit: Transaction) -> Converted:
    """Write the deck's own files again as UTF-8, where they are in an encoding that lacks most characters."""
    deck = edit.deck
    own = [source for source in deck.sources.texts.values() if not why_read_only(deck, source.path)]
    old = [source for source in own if not source.encoding.startswith("utf")]
    for source in old:
        # Excel reads a CSV as UTF-8 only if it has the mark.
        encoding = "utf-8-sig" if source.path.suffix.lower() in TABLES_BY_HAND else "utf-8"
        edit.write(source.path, source.data.decode(source.encoding).encode(encoding))
    edit.label = "saving as UTF-8"
    return {"notice": f"Saved as UTF-8: {', '.join(source.path.name for source in old) or 'no file needed it'}."}


def _converted(edit: Transaction, new: list[Path], old: list[Path]) -> Converted:
    if (file := edit.deck_file()).suffix.lower() in YAML_ENDINGS:
        text = decode(edit.read(file) or b"", file, edit.encoding_of(file)).text
        edit.write_text(file, with_lists_replaced(text, [path.name for path in old], [path.name for path in new]))
    new_names, old_names = (", ".join(path.name for path in paths) for paths in (new, old))
    return {"notice": f"The cards are in {new_names}. {old_names} is left as it is."}


ACTIONS = (make_csv, make_plain_lists, save_as_unicode)
