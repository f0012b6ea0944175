"""A workbook or a pulled sheet is only read. To be edited, it is made into CSV files."""

from cardgen.deck.model import TableReading
from cardgen.editor.forms import node_at
from cardgen.editor.lists.entries import row_of, table_of
from cardgen.editor.storage.saving import conflict
from cardgen.editor.summary import Entry
from cardgen.editor.transaction import Transaction
from cardgen.project.output.writing import safe_name
from cardgen.sources.editing.changes import Set, data_of, refused
from cardgen.sources.editing.tables import InsertColumn, SetCell, TableChange, edit_table
from cardgen.sources.nodes import inside
from cardgen.sources.tables.workbook import read_workbook


def _as_csv(edit: Transaction, table: TableReading) -> bytes:
    """Every row keeps its number, which the deck's `header` and `skip` refer to."""
    data = edit.deck.sources.read_bytes(table.path)
    if table.separator:
        return data
    sheet = next(each for each in read_workbook(table.path, data) if each.name == table.sheet)
    cells = [SetCell(row.number, column, cell.text) for row in sheet.rows() for column, cell in row.cells.items()]
    blank = ("," * max(1, *(cell.column for cell in cells)) + "\r\n") * max(cell.row for cell in cells)
    # Excel reads a CSV as UTF-8 only if it has the mark.
    return edit_table(blank.encode("utf-8-sig"), table.path.with_suffix(".csv"), cells, ",")


def make_csv(edit: Transaction, key: int) -> Entry:
    """Have the deck read a CSV in place of each sheet of the workbook that holds a card. The workbook stays."""
    deck, table = edit.deck, table_of(edit, edit.drafts([key])[0].card)
    if not table:
        raise conflict("this card")
    if deck.art.embedded:
        raise refused(f"{table.path.name} holds pictures, which a CSV can't", "save them as files, and name those")
    file, tables = (
        edit.deck_file(),
        [each for each in deck.tables if (each.path, each.entry) == (table.path, table.entry)],
    )
    path = edit.path_of(table.entry) if table.entry else ("cards", "file")
    path = path[:-1] if path[-1] == "file" else path
    entry = None if deck.is_bare else node_at(edit.deck, file, path)
    kept = {name: data_of(node) for name, node in inside(entry).items() if name not in ("file", "sheet", "url")}
    lists, entries = [], []
    for each in tables:
        name = safe_name(each.sheet if len(tables) > 1 else each.path.stem)
        lists.append(edit.unused(deck.folder / f"{name}.csv"))
        edit.write(lists[-1], _with_types(edit, each, _as_csv(edit, each)))
        roles = {"columns": {role: header or "none" for role, header in each.roles.items()}} if deck.is_bare else {}
        entries.append({"file": lists[-1].name, **roles, **kept} if kept or roles else lists[-1].name)
    edit.edit(file, [Set(path, entries[0] if len(entries) == 1 else entries)])
    edit.label = f"making a CSV of {table.path.name}"
    return {"notice": f"The cards are in {', '.join(each.name for each in lists)}. {table.path.name} is left as it is."}


def _with_types(edit: Transaction, table: TableReading, data: bytes) -> bytes:
    """Where a sheet's name gave its cards their type, a column has to."""
    cards = [card for card in edit.deck.cards if table_of(edit, card) is table and "type" in card.places]
    if "type" in table.columns or not table.header_row or not any(card.type == table.sheet for card in cards):
        return data
    column = max(table.columns.values()) + 1
    changes: list[TableChange] = [
        InsertColumn(table.header_row, "Type", column),
        *(SetCell(row_of(c.place), column, c.type) for c in cards),
    ]
    return edit_table(data, table.path.with_suffix(".csv"), changes, ",")


ACTIONS = (make_csv,)
