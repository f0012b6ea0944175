"""A page of a sheet's rows, with what each row and column is taken for."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypedDict

from cardgen.deck.keys.deck_keys import ROLES
from cardgen.deck.lists.table import SEPARATORS
from cardgen.deck.lists.vocabulary import squashed
from cardgen.deck.model import Deck, TableReading
from cardgen.editor.reading.sheets import Sheet, locate, sheet_with, sheets_of
from cardgen.editor.wording import file_name
from cardgen.sources.tables.worksheet import letters

PAGE_ROWS = 100
BEYOND_HEADER = "?"  # in place of a field, for cells that are an error since the header ends before them
_MOST_COLUMNS = 200
_LONGEST_CELL = 120


class TableColumn(NamedTuple):
    header: str
    name: str  # by which a deck's keys can name it: its header, or else its letter
    field: str  # the role or field that it fills; empty if it is left out


class SheetTab(TypedDict):
    id: str
    file: str
    name: str
    isRead: bool
    cards: int


class GridColumn(TypedDict):
    index: int
    header: str
    role: str  # or `field`, or `out`


class GridTable(TypedDict):
    header: int  # its row, or 0
    columns: list[GridColumn]


class GridRow(TypedDict):
    number: int
    cells: list[str]
    state: Literal["header", "card", "out"]
    table: int  # its header's row
    isDoubted: bool


class Grid(TypedDict):
    id: str
    isRead: bool
    hasKeys: bool  # a YAML or JSON list, whose keys are its header
    separator: str  # empty unless it is a text file
    firstColumn: int  # more than 0 if another table stands to its left
    columns: list[int]
    letters: list[str]
    tables: list[GridTable]
    rows: list[GridRow]
    start: int
    total: int
    pageRows: int


def tabs_of(deck: Deck, sheets: Sequence[Sheet]) -> list[SheetTab]:
    return [
        {
            "id": sheet.id,
            "file": file_name(sheet.file.path, deck.folder),
            "name": sheet.name,
            "isRead": bool(sheet.tables),
            "cards": sum(len(table.card_rows) for table in sheet.tables),
        }
        for sheet in sheets
    ]


def columns_of(sheet: Sheet, table: TableReading) -> dict[int, TableColumn]:
    """Return a table's columns by their places in the grid."""
    fields = {index: field for field, index in table.columns.items()}
    if sheet.is_records:
        by_key = {header: fields[index] for index, header in table.headers.items()}
        by_letters = {squashed(header): field for header, field in by_key.items()}
        keys = {index: cell.text for index, cell in sheet.cells.rows[1].cells.items()}
        return {
            index: TableColumn(key, key, by_key.get(key) or by_letters.get(squashed(key), ""))
            for index, key in keys.items()
        }
    headers = list(table.headers.values())
    columns = {}
    for index, header in table.headers.items():
        is_clear = headers.count(header) == 1 and header != "none"
        columns[index] = TableColumn(header, header if is_clear else letters(index), fields.get(index, ""))
    stray = sorted({index for row in table.card_rows for index in sheet.cells.rows[row].cells} - columns.keys())
    return columns | {index: TableColumn(f"Column {letters(index)}", letters(index), BEYOND_HEADER) for index in stray}


def grid_of(deck: Deck, id: str, start: int, row: int) -> Grid:
    """The page holds `row` if that is given, and else begins at the `start`th row that is not blank."""
    sheet = sheet_with(sheets := sheets_of(deck), id)
    numbers, columns = list(sheet.cells.rows), sheet.cells.columns[:_MOST_COLUMNS]
    start = numbers.index(row) if row in numbers else min(max(start, 0), max(len(numbers) - 1, 0))
    start -= start % PAGE_ROWS
    headers = [1] if sheet.is_records else sheet.headers
    cards = {number for table in sheet.tables for number in table.card_rows}
    doubted = {locate(sheets, problem.place) for problem in (*deck.doubts, *deck.problems)}

    def shown(number: int) -> GridRow:
        cells = sheet.cells.rows[number].cells
        return {
            "number": number,
            "cells": [cells[column].text[:_LONGEST_CELL] if column in cells else "" for column in columns],
            "state": "header" if number in headers else "card" if number in cards else "out",
            "table": sheet.table_at(number).header_row if sheet.tables else 0,
            "isDoubted": (sheet, number) in doubted,
        }

    mark = sheet.cells.worksheet.separator
    return {
        "id": id,
        "isRead": bool(sheet.tables),
        "hasKeys": sheet.is_records,
        "separator": next((name for name, each in SEPARATORS.items() if each == mark), ""),
        "firstColumn": sheet.cells.worksheet.first_column,
        "columns": columns,
        "letters": list(map(letters, columns)),
        "tables": [_table(sheet, table) for table in sheet.tables],
        "rows": list(map(shown, numbers[start : start + PAGE_ROWS])),
        "start": start,
        "total": len(numbers),
        "pageRows": PAGE_ROWS,
    }


def _table(sheet: Sheet, table: TableReading) -> GridTable:
    # A list of plain titles has no keys to give roles to.
    columns = columns_of(sheet, table) if table.headers else {}
    return {
        "header": table.header_row,
        "columns": [
            {"index": index, "header": header, "role": field if field in ROLES else "field" if field else "out"}
            for index, (header, _, field) in columns.items()
        ],
    }
