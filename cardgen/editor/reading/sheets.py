"""Every sheet of a deck's lists, whether or not it is read, and even if reading it fails."""

import hashlib
from bisect import bisect_right
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import islice
from pathlib import Path

from cardgen.core.problems import Mistake, Place
from cardgen.deck.lists.choices import ListChoices, Matches
from cardgen.deck.lists.depth import groups_at
from cardgen.deck.lists.groups import groups_in
from cardgen.deck.lists.markdown import every_sheet
from cardgen.deck.lists.records import FIRST_ROW, as_worksheet
from cardgen.deck.lists.row_names import MOST_ROWS, RowIndex
from cardgen.deck.lists.side_tables import parts_of
from cardgen.deck.lists.table import is_workbook, survey_text
from cardgen.deck.model import Deck, ListFile, TableReading
from cardgen.editor.lists.tables import row_of
from cardgen.sources.decoding import decode
from cardgen.sources.files import absolute
from cardgen.sources.kinds import MARKDOWN_ENDINGS
from cardgen.sources.nodes import Node
from cardgen.sources.tables.delimited import readings
from cardgen.sources.tables.worksheet import SheetRow, Worksheet

_FILES_KEPT = 8


@dataclass(eq=False)
class Cells:
    """A sheet's content, which is kept from one answer to the next."""

    worksheet: Worksheet
    starts: Sequence[tuple[int, int]] | None = None  # in a YAML or JSON list: each card's line and column

    @cached_property
    def rows(self) -> dict[int, SheetRow]:
        rows = {}
        with suppress(Mistake):  # the deck's own reading reports it, and the rows before it can still be shown
            for row in islice(self.worksheet.rows(), MOST_ROWS):
                rows[row.number] = row
        return rows

    @cached_property
    def columns(self) -> list[int]:
        return sorted({column for row in self.rows.values() for column in row.cells})

    @cached_property
    def index(self) -> RowIndex:
        return RowIndex(self.rows.values())


@dataclass(eq=False)
class Sheet:
    id: str  # changes with the file's bytes, so that a row's number is never applied to other rows than the page showed
    file: ListFile
    cells: Cells
    tables: list[TableReading]

    @property
    def name(self) -> str:
        return self.cells.worksheet.name

    @property
    def whole_name(self) -> str:
        return self.cells.worksheet.whole_name

    @property
    def is_records(self) -> bool:
        return self.cells.starts is not None

    @property
    def headers(self) -> list[int]:
        return [table.header_row for table in self.tables if table.header_row]

    def table_at(self, row: int) -> TableReading:
        return next((table for table in reversed(self.tables) if table.header_row <= row), self.tables[0])


def sheets_of(deck: Deck) -> list[Sheet]:
    sheets = []
    files = {file.path: file for file in reversed(deck.list_files)}
    for path in dict.fromkeys(file.path for file in deck.list_files):
        tables = [table for table in deck.tables if table.path == path]
        with suppress(Mistake):  # a file that can't be opened has no grid
            data = deck.sources.read_bytes(path)
            separator = tables[0].separator if tables else ""
            top = deck.sources.trees.get(absolute(path))
            first = files[path]
            contents = (
                _groups(top, first.depth) if top else _parts(path, data, first.encoding, separator, first.side_table)
            )
            division = str(first.depth or "") + ",".join(first.side_table)
            stamp = hashlib.sha256(bytes(path) + data + division.encode()).hexdigest()[:16]
            for number, cells in enumerate(contents):
                own = [each for each in tables if (each.group == number if top else each.sheet == cells.worksheet.name)]
                file = first._replace(entry=own[0].entry) if own else first
                sheets.append(Sheet(f"{stamp}-{number}", file, cells, own))
    return sheets


@lru_cache(_FILES_KEPT)
def _groups(top: Node, depth: int | None) -> list[Cells]:
    return [
        Cells(as_worksheet(group), [(card.place.line, card.place.column) for card in group.cards])
        for group in (groups_at(top, depth) if depth else groups_in(top, []))
    ]


@lru_cache(_FILES_KEPT)
def _parts(path: Path, data: bytes, encoding: str, separator: str, split: tuple[str, ...]) -> list[Cells]:
    whole = _worksheets(path, data, encoding, separator)
    if not split:
        return whole
    return [Cells(part) for each in whole for part in parts_of(each.worksheet, split) if not _is_blank(part)]


@lru_cache(_FILES_KEPT)
def _worksheets(path: Path, data: bytes, encoding: str, separator: str) -> list[Cells]:
    if is_workbook(path, data):
        from cardgen.sources.tables.workbook import read_workbook

        return [Cells(sheet) for sheet in read_workbook(path, data) if not _is_blank(sheet)]
    source = decode(data, path, encoding)
    if path.suffix.lower() in MARKDOWN_ENDINGS:
        return list(map(Cells, every_sheet(source)))
    as_read = next((sheet for sheet in readings(source) if sheet.separator == separator), None)
    return [Cells(as_read or survey_text(source, ListChoices(Matches(), {})).sheet)]


def _is_blank(sheet: Worksheet) -> bool:
    try:
        return next(sheet.rows(), None) is None
    except Mistake:
        return False


def sheet_with(sheets: Sequence[Sheet], id: str) -> Sheet:
    if not (sheet := next((each for each in sheets if each.id == id), None)):
        raise Mistake("the list has changed meanwhile", "look at it again", code="gone")
    return sheet


def locate(sheets: Sequence[Sheet], place: Place | None) -> tuple[Sheet, int] | None:
    """Return the sheet and the row that hold a place. The row is 0 for a whole file."""
    own = [sheet for sheet in sheets if place and sheet.file.path == place.source.path]
    if not own or not place:
        return None
    if place.cell:
        return next((sheet for sheet in own if sheet.name == place.sheet), own[0]), row_of(place)
    spot = place.line, place.column
    begun = [(sheet.cells.starts, sheet) for sheet in own if sheet.cells.starts and sheet.cells.starts[0] <= spot]
    if not begun:
        return next((sheet for sheet in own if sheet.tables), own[0]), 0
    starts, sheet = max(begun, key=lambda each: each[0][0])
    return sheet, bisect_right(starts, spot) - 1 + FIRST_ROW
