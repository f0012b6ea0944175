"""Excel workbooks."""

import io
import re
import warnings
from collections.abc import Iterator
from functools import partial
from itertools import repeat
from typing import Any

import openpyxl
from openpyxl.utils import column_index_from_string

from cardgen.core.problems import Source
from cardgen.sources import limits
from cardgen.sources.tables.damage import as_damage
from cardgen.sources.tables.number_formats import show
from cardgen.sources.tables.worksheet import NO_RESULT, Cell, SheetRow, Worksheet

_FORMULA_ALONE = re.compile(rb"(?:</(?:\w+:)?f>|<(?:\w+:)?f\b[^<>]*/>)(?!\s*<(?:\w+:)?v>[^<])")
_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3})([0-9]{1,7}):[A-Z]{1,3}([0-9]{1,7})"')
_ESCAPED = re.compile(r"_x(00[01][0-9A-Fa-f])_")
_LAST_ROW = 1_048_576


def read_xlsx(source: Source, data: bytes) -> list[Worksheet]:
    return [
        Worksheet(source, sheet.title, partial(_rows, source, data, sheet), sheet.sheet_state != "visible")
        for sheet in _open(data, results=True).worksheets
    ]


def _open(data: bytes, results: bool) -> Any:
    with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which cards don't need
        return openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=results, keep_links=False)


def _rows(source: Source, data: bytes, sheet: Any) -> Iterator[SheetRow]:
    with as_damage(source.path):
        # A streamed sheet tells nothing of merged cells, or of whether a second pass for formulas is needed.
        with sheet._get_source() as file:
            xml = file.read()
        ends = {
            (int(top), column_index_from_string(left.decode()) - 1): int(end) for left, top, end in _MERGED.findall(xml)
        }
        typed = _stream(_open(data, results=False)[sheet.title]) if _FORMULA_ALONE.search(xml) else repeat(())
        merged: dict[int, tuple[int, Cell]] = {}
        for number, (row, formulas) in enumerate(zip(_stream(sheet), typed, strict=False), 1):
            cells = {column: _cell(cell) for column, cell in enumerate(row) if cell.value is not None}
            for column, formula in enumerate(formulas):
                if formula.data_type == "f" and column not in cells and row[column].data_type != "str":
                    cells[column] = Cell("=", fault=NO_RESULT)
            if cells := {column: cell for column, cell in cells.items() if cell.text}:
                merged = {column: each for column, each in merged.items() if each[0] >= number}
                merged |= {
                    column: (ends[number, column], cells[column]) for column in cells if (number, column) in ends
                }
                yield SheetRow(number, {column: cell for column, (_, cell) in merged.items()} | cells)


def _stream(sheet: Any) -> Iterator[Any]:
    sheet.reset_dimensions()  # some programs store a wrong extent, which would lose cards
    rows, count = sheet.iter_rows(), 0
    for _ in range(_LAST_ROW + 1):
        with warnings.catch_warnings(action="ignore"):
            row = next(rows, None)
        if row is None:
            return
        count += len(row)
        if count > limits.MOST_VALUES * 4:  # blank cells count here
            raise limits.too_many_values("this sheet goes")
        yield row
    raise ValueError("more rows than a sheet can have")


def _cell(cell: Any) -> Cell:
    value = cell.value
    if isinstance(value, str):
        text = _ESCAPED.sub(lambda found: chr(int(found[1], 16)), value) if "_x" in value else value
        return Cell(text.replace("\r\n", "\n").replace("\r", "\n").strip())
    number = value if type(value) in (int, float) else None
    return Cell(show(value, cell.number_format or "General").strip(), number)
