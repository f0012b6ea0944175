"""OpenDocument spreadsheets, which store each cell's text as it was shown."""

import re
from collections.abc import Iterator, Mapping
from functools import partial
from typing import NamedTuple
from xml.parsers import expat

from cardgen.core.problems import Source
from cardgen.sources import limits
from cardgen.sources.tables.worksheet import (
    NO_RESULT,
    Cell,
    Run,
    RunStyle,
    SheetPicture,
    SheetRow,
    Worksheet,
    shows_error,
)

_CELLS = ("table-cell", "covered-table-cell")
# Comments and drawings hold paragraphs that are not the cell's text.
_ASIDES = ("annotation", "frame", "custom-shape", "shapes", "g")


class _Repeat(NamedTuple):
    """A cell that repeats across `columns`, and is merged down `rows`."""

    cell: Cell
    columns: range
    rows: int


def read_ods(source: Source, parts: Mapping[str, bytes]) -> list[Worksheet]:
    reader = _Reader(source, parts)
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = reader.start, reader.end
    parser.CharacterDataHandler = reader.characters
    parser.Parse(parts["content.xml"], True)
    return reader.sheets


class _Reader:
    def __init__(self, source: Source, parts: Mapping[str, bytes]) -> None:
        self.source, self.parts = source, parts
        self.sheets: list[Worksheet] = []
        self.rows: list[tuple[range, list[_Repeat]]] = []
        self.repeats: list[_Repeat] = []
        self.numbers, self.column = range(1), 0
        self.cell: dict[str, str] | None = None  # the attributes of the open cell
        self.runs: list[Run] = []
        self.pictures: list[SheetPicture] = []
        self.run_styles: dict[str, RunStyle] = {}  # by the names of their styles
        self.spans = [RunStyle()]  # the styles of the spans that are open
        self.pictured = False  # the open frame has given its picture, and any other is a stand-in for that
        self.in_paragraph = self.aside = 0
        self.style, self.hidden = "", set[str]()

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        tag, keys = tag.rpartition(":")[2], {key.rpartition(":")[2]: value for key, value in attributes.items()}
        if self.aside or tag in _ASIDES:
            self.aside += 1
            if tag == "frame":
                self.pictured = False
            elif tag == "image" and not self.pictured and (data := self.parts.get(keys.get("href", ""))):
                self.pictured = True
                row = self.numbers.start if self.cell is not None else 0
                self.pictures.append(SheetPicture(row, self.column, keys["href"], data))
        elif tag in _CELLS:
            self.cell, self.runs = keys, []
        elif tag == "span":
            inner = self.run_styles.get(keys.get("style-name", ""), RunStyle())
            outer = self.spans[-1]
            self.spans.append(
                RunStyle(inner.bold or outer.bold, inner.italic or outer.italic, inner.color or outer.color)
            )
        elif tag == "text-properties":
            color = keys.get("color", "").lower()
            self.run_styles[self.style] = RunStyle(
                keys.get("font-weight") in ("bold", "600", "700", "800", "900"),
                keys.get("font-style") in ("italic", "oblique"),
                color if re.fullmatch("#(?!0{6})[0-9a-f]{6}", color) else "",
            )
        elif tag == "p":
            self.in_paragraph += 1
            self.runs.append(Run("\n", RunStyle()))
        elif tag in ("s", "tab", "line-break"):
            self.characters({"s": " " * min(int(keys.get("c", 1)), 100), "tab": "\t", "line-break": "\n"}[tag])
        elif tag == "table-row":
            self.numbers = range(self.numbers.stop, self.numbers.stop + int(keys.get("number-rows-repeated", 1)))
            self.repeats, self.column = [], 0
        elif tag == "table":
            self.rows, self.pictures, self.numbers = [], [], range(1)
            name = keys.get("name") or f"Sheet{len(self.sheets) + 1}"
            hidden = keys.get("style-name") in self.hidden
            self.sheets.append(Worksheet(self.source, name, partial(_rows, self.rows), hidden, self.pictures.copy))
        elif tag == "style":
            self.style = keys.get("name", "")
        elif tag == "table-properties" and keys.get("display") == "false":
            self.hidden.add(self.style)

    def characters(self, text: str) -> None:
        if self.in_paragraph and not self.aside:
            self.runs.append(Run(text, self.spans[-1]))

    def end(self, tag: str) -> None:
        tag = tag.rpartition(":")[2]
        if self.aside:
            self.aside -= 1
        elif tag == "p":
            self.in_paragraph -= 1
        elif tag == "span":
            self.spans.pop()
        elif tag in _CELLS and self.cell is not None:
            keys, self.cell = self.cell, None
            columns = range(self.column, self.column + int(keys.get("number-columns-repeated", 1)))
            self.column = columns.stop
            if tag == "table-cell" and (cell := self._cell(keys)).text:
                if not 0 <= columns.start < columns.stop <= limits.MOST_COLUMNS:
                    raise ValueError("more columns than a sheet can have")
                self.repeats.append(_Repeat(cell, columns, int(keys.get("number-rows-spanned", 1))))
        elif tag == "table-row" and self.repeats:
            self.rows.append((self.numbers, self.repeats))

    def _cell(self, keys: dict[str, str]) -> Cell:
        stored = next(
            (keys[key] for key in ("value", "string-value", "date-value", "boolean-value") if key in keys), ""
        )
        if "formula" in keys and not self.runs and not stored and keys.get("value-type") != "string":
            return Cell("=", fault=NO_RESULT)
        text = ("".join([run.text for run in self.runs]) if self.runs else stored).strip()
        if keys.get("value-type") == "error":
            return Cell(text or "#", fault=shows_error(text))
        runs = tuple(self.runs) if any(any(run.style) for run in self.runs) else ()
        return Cell(text, float(keys["value"]) if "value" in keys else None, runs=runs)


def _rows(stored: list[tuple[range, list[_Repeat]]]) -> Iterator[SheetRow]:
    merged: list[tuple[int, _Repeat]] = []
    count = 0
    for numbers, repeats in stored:
        for number in numbers:
            merged = [(last, each) for last, each in merged if last >= number]
            cells = {column: each.cell for each in (*(each for _, each in merged), *repeats) for column in each.columns}
            count += len(cells) + len(merged)
            if count > limits.MOST_TYPED:
                raise limits.too_many_typed()
            merged += [
                (number + each.rows - 1, each._replace(columns=each.columns[:1])) for each in repeats if each.rows > 1
            ]
            yield SheetRow(number, cells)
