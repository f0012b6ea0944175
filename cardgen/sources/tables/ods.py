"""OpenDocument spreadsheets, which store each cell's text as it was shown."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple
from xml.parsers import expat

from cardgen.core.problems import Source
from cardgen.sources import limits
from cardgen.sources.tables.worksheet import NO_RESULT, Cell, SheetRow, Worksheet

_CELLS = ("table-cell", "covered-table-cell")
# Comments and drawings hold paragraphs that are not the cell's text.
_ASIDES = ("annotation", "frame", "custom-shape", "shapes", "g")


class _Run(NamedTuple):
    """A cell that repeats across `columns`, and is merged down `rows`."""

    cell: Cell
    columns: range
    rows: int


def read_ods(source: Source, content: bytes) -> list[Worksheet]:
    reader = _Reader(source)
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = reader.start, reader.end
    parser.CharacterDataHandler = reader.characters
    parser.Parse(content, True)
    return reader.sheets


class _Reader:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.sheets: list[Worksheet] = []
        self.rows: list[tuple[range, list[_Run]]] = []
        self.runs: list[_Run] = []
        self.numbers, self.column = range(1), 0
        self.cell: dict[str, str] = {}
        self.parts: list[str] = []
        self.in_paragraph = self.aside = 0
        self.style, self.hidden = "", set[str]()

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        tag, keys = tag.rpartition(":")[2], {key.rpartition(":")[2]: value for key, value in attributes.items()}
        if self.aside or tag in _ASIDES:
            self.aside += 1
        elif tag in _CELLS:
            self.cell, self.parts = keys, []
        elif tag == "p":
            self.in_paragraph += 1
            self.parts.append("\n")
        elif tag in ("s", "tab", "line-break"):
            self.characters({"s": " " * min(int(keys.get("c", 1)), 100), "tab": "\t", "line-break": "\n"}[tag])
        elif tag == "table-row":
            self.numbers = range(self.numbers.stop, self.numbers.stop + int(keys.get("number-rows-repeated", 1)))
            self.runs, self.column = [], 0
        elif tag == "table":
            self.rows, self.numbers = [], range(1)
            name = keys.get("name") or f"Sheet{len(self.sheets) + 1}"
            self.sheets.append(
                Worksheet(self.source, name, partial(_rows, self.rows), keys.get("style-name") in self.hidden)
            )
        elif tag == "style":
            self.style = keys.get("name", "")
        elif tag == "table-properties" and keys.get("display") == "false":
            self.hidden.add(self.style)

    def characters(self, text: str) -> None:
        if self.in_paragraph and not self.aside:
            self.parts.append(text)

    def end(self, tag: str) -> None:
        tag = tag.rpartition(":")[2]
        if self.aside:
            self.aside -= 1
        elif tag == "p":
            self.in_paragraph -= 1
        elif tag in _CELLS:
            columns = range(self.column, self.column + int(self.cell.get("number-columns-repeated", 1)))
            self.column = columns.stop
            if tag == "table-cell" and (cell := self._cell()).text:
                if not 0 <= columns.start < columns.stop <= limits.MOST_COLUMNS:
                    raise ValueError("more columns than a sheet can have")
                self.runs.append(_Run(cell, columns, int(self.cell.get("number-rows-spanned", 1))))
        elif tag == "table-row" and self.runs:
            self.rows.append((self.numbers, self.runs))

    def _cell(self) -> Cell:
        keys = self.cell
        stored = next(
            (keys[key] for key in ("value", "string-value", "date-value", "boolean-value") if key in keys), ""
        )
        if "formula" in keys and not self.parts and not stored and keys.get("value-type") != "string":
            return Cell("=", fault=NO_RESULT)
        return Cell(
            ("".join(self.parts) if self.parts else stored).strip(), float(keys["value"]) if "value" in keys else None
        )


def _rows(stored: list[tuple[range, list[_Run]]]) -> Iterator[SheetRow]:
    merged: list[tuple[int, _Run]] = []
    count = 0
    for numbers, runs in stored:
        for number in numbers:
            merged = [(last, run) for last, run in merged if last >= number]
            cells = {column: run.cell for run in (*(run for _, run in merged), *runs) for column in run.columns}
            count += len(cells) + len(merged)
            if count > limits.MOST_TYPED:
                raise limits.too_many_typed()
            merged += [(number + run.rows - 1, run._replace(columns=run.columns[:1])) for run in runs if run.rows > 1]
            yield SheetRow(number, cells)
