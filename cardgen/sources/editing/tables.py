"""Changing a CSV or TSV file. Rows count from 1 and columns from 0, as in a table's cells and its reading."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from cardgen.core.problems import Source, display_path
from cardgen.sources import limits
from cardgen.sources.decoding import decode
from cardgen.sources.editing.changes import as_read, encoded, refused
from cardgen.sources.spans import LINE_END, SavedText
from cardgen.sources.tables.delimited import readings

_ONE_COLUMN = "\0"
_FORMULA = re.compile(r"[=@]|[-+](?![0-9]*[.,]?[0-9]*\Z)")


class SetCell(NamedTuple):
    """Renames a column too, in the header's row."""

    row: int
    column: int
    text: str


class InsertRow(NamedTuple):
    cells: Sequence[str]
    before: int | None = None  # by default, after the last row that holds anything


class RemoveRow(NamedTuple):
    row: int


class MoveRow(NamedTuple):
    row: int
    to: int


class DuplicateRow(NamedTuple):
    row: int


class AppendCells(NamedTuple):
    """Fills the first row below all that these columns hold. The cells beside them stay in their rows."""

    columns: Collection[int]
    texts: Mapping[int, str]  # by column
    like: int | None = None  # the row whose cells the other columns repeat


class InsertColumn(NamedTuple):
    header_row: int
    name: str
    before: int | None = None  # by default, after the last column that holds anything
    last_row: int | None = None  # of its table, if another follows


class RemoveColumn(NamedTuple):
    column: int
    header_row: int = 1  # the rows above it stay as they are
    last_row: int | None = None  # and so do those below this


class MoveColumn(NamedTuple):
    column: int
    to: int
    header_row: int = 1


TableChange = (
    SetCell | InsertRow | RemoveRow | MoveRow | DuplicateRow | AppendCells | InsertColumn | RemoveColumn | MoveColumn
)


class _Cell(NamedTuple):
    typed: str = ""  # as it is saved, with its quotes
    text: str = ""  # as it is to be read


def edit_table(data: bytes, path: Path, changes: Iterable[TableChange], separator: str, encoding: str = "") -> bytes:
    """Return a file's bytes after the changes, made in order. Raises Mistake if any can't be made."""
    if not separator or data.startswith(b"PK\3\4"):
        raise refused(f"{display_path(path)} is a workbook, which cardgen only reads", "make a CSV of it")
    table = _Table(SavedText(decode(data, path, encoding)), separator)
    for change in changes:
        table.change(change)
    new = encoded(table.saved, table.text())
    meant = {(row, at): cell.text for row, cells in enumerate(table.rows, 1) for at, cell in enumerate(cells)}
    if _cells(decode(new, path, encoding), table.separator) != {spot: text for spot, text in meant.items() if text}:
        raise refused(f"this change to {display_path(path)} can't be made, because it would change other cells as well")
    return new


def _cells(source: Source, separator: str) -> dict[tuple[int, int], str]:
    sheets = readings(source)
    sheet = next((each for each in sheets if each.separator == separator), sheets[-1])
    return {(row.number, column): cell.text for row in sheet.rows() for column, cell in row.cells.items()}


@dataclass
class _Table:
    saved: SavedText
    separator: str

    def __post_init__(self) -> None:
        read, mark = _cells(self.saved.source, self.separator), re.escape(self.separator)
        space = rf"[^\S{mark}\r\n]*+"
        pattern = rf'({space}"(?:[^"]++|"")*+"{space}(?=[{mark}\r\n]|\Z)|[^{mark}\r\n]*+)({mark}|{LINE_END.pattern}|\Z)'
        self.rows: list[list[_Cell]] = [[]]
        self.ends: list[str] = []  # of each row but the last, which may be an empty one
        for found in re.finditer(pattern, self.saved.text):
            cells = self.rows[-1]
            cells.append(_Cell(found[1], read.get((len(self.rows), len(cells)), "")))
            if not found[2]:
                break
            if found[2] != self.separator:
                self.rows.append([])
                self.ends.append(found[2])

    def text(self) -> str:
        lines = [self.separator.join([cell.typed for cell in cells]) for cells in self.rows]
        return "".join(line + end for line, end in zip(lines, [*self.ends, ""], strict=True))

    def change(self, change: TableChange) -> None:
        match change:
            case SetCell(row, column, text):
                self._set(self._row(row), column, text)
            case InsertRow(texts, before):
                filled = (at for at in range(len(self.rows), 0, -1) if any(cell.text for cell in self.rows[at - 1]))
                at = next(filled, 0) if before is None else before - 1
                cells = [_Cell()] * len(self._row(max(at, 1)))
                for column, text in enumerate(texts):
                    self._set(cells, column, text)
                self._insert(at, cells)
            case DuplicateRow(row):
                self._insert(row, list(self._row(row)))
            case AppendCells():
                self._append(change)
            case RemoveRow(row):
                self._row(row)
                if not self.ends:
                    self._insert(1, [_Cell()])
                del self.rows[row - 1], self.ends[min(row, len(self.ends)) - 1]
            case MoveRow(row, to):
                self._row(row), self._row(to)
                self.rows.insert(to - 1, self.rows.pop(row - 1))
            case InsertColumn(header, name, before, last_row):
                rows = self._rows_from(header, last_row)
                last = max((at + 1 for cells in rows for at, cell in enumerate(cells) if cell.text), default=0)
                self._widen(self._row(header), column := last if before is None else before)
                self._use_separator()
                for cells in rows:
                    if len(cells) >= column:
                        cells.insert(column, _Cell())
                self._set(self._row(header), column, name)
            case RemoveColumn(column, header, last_row):
                for cells in self._rows_from(header, last_row):
                    del cells[column : column + 1]
            case MoveColumn(column, to, header):
                for cells in self._rows_from(header):
                    self._widen(cells, max(column, to) + 1)
                    cells.insert(to, cells.pop(column))

    def _append(self, change: AppendCells) -> None:
        def own_texts(cells: list[_Cell]) -> dict[int, str]:
            return {column: cell.text for column, cell in enumerate(cells) if cell.text and column in change.columns}

        last = next((at for at in range(len(self.rows), 0, -1) if own_texts(self.rows[at - 1])), 0)
        if last == len(self.rows) or not any(cell.text for cell in self.rows[last]):
            self.change(InsertRow([], last + 1))
        repeated = own_texts(self._row(change.like)) if change.like else {}
        for column, text in {**repeated, **change.texts}.items():
            self._set(self.rows[last], column, text)

    def _row(self, number: int) -> list[_Cell]:
        if not 0 < number <= len(self.rows):
            raise refused(f"{self.saved.source.name} has no row {number}", "look at the file as it is, and try again")
        return self.rows[number - 1]

    def _rows_from(self, header: int, last: int | None = None) -> list[list[_Cell]]:
        """An empty line stays empty."""
        return [cells for cells in self.rows[max(header, 1) - 1 : last] if len(cells) > 1 or (cells and cells[0].text)]

    def _insert(self, at: int, cells: list[_Cell]) -> None:
        self.rows.insert(at, cells)
        self.ends.insert(at, self.saved.line_end)

    def _widen(self, cells: list[_Cell], width: int) -> None:
        if not 0 <= width <= limits.MOST_COLUMNS:
            raise refused(f"a table has from 1 to {limits.MOST_COLUMNS:,} columns", "choose another column")
        if width > 1:
            self._use_separator()
        cells += [_Cell()] * (width - len(cells))

    def _use_separator(self) -> None:
        """A file of one column has none yet, and its cells may hold any."""
        if self.separator == _ONE_COLUMN:
            self.separator = "\t" if self.saved.source.path.suffix.lower() == ".tsv" else ","
            for cells in self.rows:
                cells[:] = [self._cell(cell.text, "") if self.separator in cell.text else cell for cell in cells]

    def _set(self, cells: list[_Cell], column: int, typed: str) -> None:
        text = as_read(str(typed)).strip()
        if text or 0 <= column < len(cells):
            self._widen(cells, column + 1 if column >= 0 else -1)
            if cells[column].text != text:
                cells[column] = self._cell(text, cells[column].typed)

    def _cell(self, text: str, old: str) -> _Cell:
        # A spreadsheet takes what follows a space for text, and cardgen reads a cell without the spaces around it.
        typed = f" {text}" if _FORMULA.match(text) else text
        if self.separator == "\t":
            needs_quotes = bool(re.search('[\t\n]|\\A"', text))
        else:
            needs_quotes = typed != text or bool(re.search('[,;|\t\n"]', text)) or self.separator in text
        if needs_quotes or (text and re.fullmatch(r'\s*".*"\s*', old, re.DOTALL)):
            inner = LINE_END.search(old)
            typed = '"' + typed.replace('"', '""').replace("\n", inner[0] if inner else "\n") + '"'
        return _Cell(typed, text)
