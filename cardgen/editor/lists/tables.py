"""Cards as the rows of a CSV or TSV file, which may hold several tables."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from cardgen.core.problems import Mistake, Place
from cardgen.deck.cards.fields import label_of
from cardgen.deck.lists.row_names import RowIndex
from cardgen.deck.lists.side_tables import parts_of
from cardgen.deck.model import Deck, TableReading
from cardgen.editor.gate.intent import MeantTable, as_meant, tables_of
from cardgen.editor.transaction import Transaction
from cardgen.editor.typed_deck import TypedCard, node_at
from cardgen.editor.values import as_cell, changes_between
from cardgen.sources.decoding import decode
from cardgen.sources.editing.changes import Change, Remove, Set, data_of, refused
from cardgen.sources.editing.tables import (
    AppendCells,
    DuplicateRow,
    InsertColumn,
    InsertRow,
    RemoveColumn,
    RemoveRow,
    SetCell,
    TableChange,
)
from cardgen.sources.nodes import inside
from cardgen.sources.spans import KeyPath
from cardgen.sources.tables.delimited import readings
from cardgen.sources.tables.worksheet import letters

Values = Mapping[str, Any]  # by field; None takes a card's own value away


def row_of(place: Place) -> int:
    return int(re.sub(r".*[A-Z]", "", place.cell))


def table_of(deck: Deck, place: Place) -> TableReading | None:
    """Return how a card's list was read, if that was as a table, which a YAML or JSON list can be too."""
    tables = [table for table in deck.tables if table.path == place.source.path and place.sheet in ("", table.sheet)]
    above = [table for table in tables if table.header_row < row_of(place)] if place.cell else tables[:1]
    return above[-1] if above else next(iter(tables), None)  # a row above the header may be kept as a card


def _side_by_side(table: TableReading, what: str) -> Mistake:
    message = f"{table.path.name} has tables side by side, so this one can't {what} here"
    return refused(message, "do that in your spreadsheet program and save the file; the editor will follow")


def _columns_of(table: TableReading) -> set[int]:
    return {*table.headers, *table.columns.values()}


class Rows:
    """Gathers changes to cells and rows, by the rows' present numbers. `apply` makes them."""

    def __init__(self, edit: Transaction) -> None:
        self._edit = edit
        self._tables: defaultdict[Path, dict[str, TableReading]] = defaultdict(dict)  # one of each side table
        self._cells: defaultdict[Path, list[TableChange]] = defaultdict(list)
        self._rows: defaultdict[Path, list[tuple[int, int, list[TableChange]]]] = defaultdict(list)  # row, growth
        self._last_cards: dict[tuple[Path, int], int] = {}  # the row of each table's
        self._new_columns: defaultdict[tuple[Path, int], dict[str, int]] = defaultdict(dict)

    def apply(self) -> None:
        for path, by_sheet in self._tables.items():
            tables = list(by_sheet.values())
            # The lowest rows go first, so that the others keep their numbers.
            rows = sorted(self._rows[path], key=lambda each: each[0], reverse=True)
            row_changes = [change for *_, changes in rows for change in changes]
            self._edit.edit_cells(tables[0], [*self._cells[path], *row_changes])
            self._move_headers(path)
            self._rename_rows(tables)

    def _move_headers(self, path: Path) -> None:
        """The deck names the header of each table by its row."""
        tables, numbers = [table for table in self._edit.deck.tables if table.path == path], []
        for table in tables:
            numbers.append(self._moved(path, table.header_row))
            self._meant(table).header_row = numbers[-1]
        if numbers != [table.header_row for table in tables] and "header_row" not in tables[0].named_rows:
            set_list_keys(self._edit, tables[0], {"header": ",".join(map(str, numbers))})

    def _moved(self, path: Path, number: int) -> int:
        return number + sum(growth for row, growth, _ in self._rows[path] if row < number)

    def _rename_rows(self, tables: Sequence[TableReading]) -> None:
        """The deck names some rows by their words, which may have changed, or may now fit another row too."""
        # Side tables may share one entry in the deck, whose keys are each written once.
        for table in {each.entry: each for each in tables}.values():
            renamed: dict[str, dict[str, list[str]]] = {}
            for each in tables:
                if each.entry == table.entry:
                    for key, name, new_names in self._new_row_names(each):
                        renamed.setdefault(key, {}).setdefault(name, []).extend(new_names)
            if renamed:
                replace_row_names(self._edit, table, renamed)

    def _new_row_names(self, table: TableReading) -> Iterator[tuple[str, str, list[str]]]:
        """Yield each name that no longer fits its rows, after its key and before the names that do."""
        if not table.named_rows:
            return
        edit, path = self._edit, table.path
        source = decode(edit.read(path) or b"", path, edit.encoding_of(path))
        sheets = readings(source)
        whole = next((each for each in sheets if each.separator == table.separator), sheets[-1])
        split = next((each.side_table for each in edit.deck.list_files if each.path == path), ())
        index = RowIndex(next((each for each in parts_of(whole, split) if each.name == table.sheet), whole).rows())
        growths = {row: growth for row, growth, _ in self._rows[path]}
        doubled = {row for row, _, changes in self._rows[path] if changes[:1] == [DuplicateRow(row)]}
        for key, names in table.named_rows.items():
            for name, before in names.items():
                after = [self._moved(path, row) for row in before if growths.get(row, 0) >= 0]
                after += [self._moved(path, row) + 1 for row in before if row in doubled]
                if not after or index.find(name) != after:
                    rows = after[:1] if key == "header_row" else after
                    yield key, name, [index.name_of(row) for row in rows if row in index]

    def _meant(self, table: TableReading) -> MeantTable:
        keys = [key for key, each in tables_of(self._edit.deck).items() if each is table]
        return self._edit.intent.tables.get(keys[0], as_meant(table)) if keys else as_meant(table)

    def _table(self, typed: TypedCard) -> TableReading:
        table = table_of(self._edit.deck, typed.card.place)
        assert table
        return table

    def _last_row(self, table: TableReading) -> int | None:
        """Return the row before the next table's header, if another follows."""
        below = (each.header_row for each in self._edit.deck.tables if each.path == table.path)
        return next((row - 1 for row in below if row > table.header_row), None)

    def _change_cells(self, table: TableReading, change: TableChange) -> None:
        if table.is_part and isinstance(change, InsertColumn | RemoveColumn):
            raise _side_by_side(table, "gain or lose a column")
        self._tables[table.path][table.sheet] = table
        self._cells[table.path].append(change)

    def _change_rows(self, table: TableReading, row: int, growth: int, changes: list[TableChange]) -> None:
        self._tables[table.path][table.sheet] = table
        self._rows[table.path].append((row, growth, changes))

    def _append_cells(self, table: TableReading, values: Values, like: int | None = None) -> None:
        """A table that shares its rows with others grows at its foot, so that no cell of theirs moves."""
        tables = (each for each in self._edit.deck.tables if (each.path, each.sheet) == (table.path, table.sheet))
        if any(each.header_row > table.header_row for each in tables):
            raise _side_by_side(table, "gain a row above another table")
        # With no column for it, the type is the one beside the list's `file`.
        own = {name: value for name, value in values.items() if value and (name != "type" or name in table.columns)}
        texts = {self._column(table, name): as_cell(value) for name, value in own.items()}
        self._change_cells(table, AppendCells(_columns_of(table), texts, like))

    def _column(self, table: TableReading, name: str) -> int:
        """A field that has no column gets one, after those that are left out too."""
        added = self._new_columns[table.path, table.header_row]
        if name not in table.columns and name not in added:
            if not table.header_row:
                raise refused(f"{table.path.name} has no header, so it can't gain a column", "give it a header row")
            added[name] = max(table.headers, default=-1) + 1 + len(added)
            header = self._meant(table).headers[name] = label_of(name)
            self._change_cells(table, InsertColumn(table.header_row, header, added[name], self._last_row(table)))
        return added[name] if name in added else table.columns[name]

    def set(self, typed: TypedCard, values: Values) -> None:
        filled = [name for name, place in typed.card.places.items() if place.cell]
        if not any(values.values()) and all(name in values for name in filled):
            raise refused("an empty row is no card", "type something, or delete the card")
        self.set_cells(self._table(typed), row_of(typed.card.place), values)

    def set_cells(self, table: TableReading, row: int, values: Values) -> None:
        for name, value in values.items():
            if value or name in table.columns:
                self._change_cells(table, SetCell(row, self._column(table, name), as_cell(value)))

    def append(self, table: TableReading, cards: Sequence[Values]) -> None:
        """They go after the table's last card, and so before any totals or notes."""
        deck, key = self._edit.deck, (table.path, table.header_row)
        if key not in self._last_cards:
            places = (card.place for card in deck.cards if card.place.cell and table_of(deck, card.place) is table)
            self._last_cards[key] = max(map(row_of, places), default=table.header_row)
        self.append_after(table, self._last_cards[key], cards)

    def append_after(self, table: TableReading, last: int, cards: Sequence[Values]) -> None:
        if table.is_part:
            for values in cards:
                self._append_cells(table, values)
            return
        earlier = sum(growth for row, growth, _ in self._rows[table.path] if row == last and growth > 0)
        inserts: list[TableChange] = []
        for number, values in enumerate(cards, last + earlier + 1):
            cells = {self._column(table, name): as_cell(value) for name, value in values.items() if value}
            inserts.append(InsertRow([cells.get(column, "") for column in range(max(cells, default=0) + 1)], number))
        self._change_rows(table, last, len(inserts), inserts)

    def remove(self, typed: TypedCard) -> None:
        self.remove_row(self._table(typed), row_of(typed.card.place))

    def remove_row(self, table: TableReading, row: int) -> None:
        if table.is_part:
            for column in _columns_of(table):
                self._change_cells(table, SetCell(row, column, ""))
        else:
            self._change_rows(table, row, -1, [RemoveRow(row)])

    def duplicate(self, typed: TypedCard, values: Values) -> None:
        table, row = self._table(typed), row_of(typed.card.place)
        if table.is_part:
            self._append_cells(table, values, like=row)
            return
        cells = [SetCell(row + 1, self._column(table, name), text) for name, text in values.items()]
        self._change_rows(table, row, 1, [DuplicateRow(row), *cells])

    def rename_column(self, table: TableReading, name: str, new_name: str, header: str) -> None:
        if not table.header_row:
            raise refused(f"{table.path.name} has no header", "give it a header row")
        headers = self._meant(table).headers
        del headers[name]
        headers[new_name] = header
        self._change_cells(table, SetCell(table.header_row, table.columns[name], header))

    def remove_columns(self, table: TableReading, names: Sequence[str]) -> None:
        columns = sorted((table.columns[name] for name in names if name in table.columns), reverse=True)
        for column in columns:
            self._change_cells(table, RemoveColumn(column, table.header_row, self._last_row(table)))
        if columns and table.entry:
            _move_letters(self._edit, table, columns)


def replace_row_names(edit: Transaction, table: TableReading, renamed: Mapping[str, Mapping[str, list[str]]]) -> None:
    file, path = edit.deck_file(), ("cards",) if edit.deck.is_bare else entry_path(edit, table)
    entry = None if edit.deck.is_bare else node_at(edit.deck, file, path)
    typed = data_of(entry) if entry else vars(edit.deck.options)
    for key, names in renamed.items():
        if isinstance(typed, str) or not (old := typed.get(key)):
            continue  # a flag names the row
        new = [each for name in ([old] if isinstance(old, str) else old) for each in names.get(name.strip(), [name])]
        edit.edit(file, [Set((*path, key), new[0] if len(new) == 1 else new) if new else Remove((*path, key))])


def _move_letters(edit: Transaction, table: TableReading, removed: Sequence[int]) -> None:
    """The deck may name a column by its letter, which changes when one before it goes."""
    moved = {
        letters(column): letters(column - sum(each < column for each in removed))
        for column in table.headers
        if letters(column) not in table.headers.values()
    }

    def after_move(data: Any) -> Any:
        if isinstance(data, dict):
            return {role: after_move(each) for role, each in data.items()}
        return [after_move(each) for each in data] if isinstance(data, list) else moved.get(data, data)

    path = entry_path(edit, table)
    for key, node in inside(node_at(edit.deck, edit.deck.path, path)).items():
        if key in ("drop", "columns"):
            edit.edit(edit.deck.path, list(changes_between((*path, key), data_of(node), after_move(data_of(node)))))


def entry_path(edit: Transaction, table: TableReading) -> KeyPath:
    """Return where the deck's file names a list."""
    if not table.entry or table.entry.source.path != edit.deck.path:
        raise refused(f"this would change how {table.path.name} is read, which this deck's file doesn't say")
    path = edit.path_of(table.entry)
    return path[:-1] if path[-1] == "file" else path


def set_list_keys(edit: Transaction, table: TableReading, keys: Mapping[str, Any]) -> bool:
    """Put keys such as `header` beside a list's `file`, and tell whether that changed anything."""
    path, file = entry_path(edit, table), edit.deck.path
    entry, before = node_at(edit.deck, file, path), edit.read(file)
    assert entry
    changes: list[Change] = []
    if isinstance(entry.value, str):
        changes.append(Set(path, {"file": entry.value, **keys}))
    else:
        changes += [Set((*path, "columns", role), header) for role, header in keys.get("columns", {}).items()]
        changes += [Set((*path, key), value) for key, value in keys.items() if key != "columns"]
    edit.edit(file, changes)
    return edit.read(file) != before
