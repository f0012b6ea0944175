"""CSV and its kin. The csv module can't say where in a line a cell is, and drops quotes that are part of the text."""

import re
from collections.abc import Iterator
from functools import partial

from cardgen.core.problems import Source
from cardgen.sources import limits
from cardgen.sources.tables.worksheet import Cell, SheetRow, Worksheet

_SEPARATORS = ",;\t|"
_NONE = "\0"  # a file of one column
_STATED = re.compile(r'"?sep=(.)"?[,;\t ]*\n', re.IGNORECASE)
_FENCE = re.compile(r"\A\s*```\w* *$|^``` *(?=\s*\Z)", re.MULTILINE)
_UNCLOSED = "this cell's quote is never closed", 'close it; a quote that is part of the text is typed twice, as ""'


def readings(source: Source) -> list[Worksheet]:
    """Return the file as each separator would divide it, likeliest first, and last as a single column."""
    text = _FENCE.sub("", source.text) if "```" in source.text[:100] else source.text
    if stated := _STATED.match(text):
        return [Worksheet(source, "", partial(_rows, "\n" + text[stated.end() :], stated[1]), separator=stated[1])]
    order = sorted(_SEPARATORS, key=lambda mark: mark != "\t") if source.path.suffix.lower() == ".tsv" else _SEPARATORS
    return [
        Worksheet(source, "", partial(_rows, text, mark), separator=mark)
        for mark in (*order, _NONE)
        if mark in text or mark == _NONE
    ]


def _rows(text: str, separator: str) -> Iterator[SheetRow]:
    mark = re.escape(separator)
    # Blank cells and rows are taken in one gulp: spreadsheets export them by the million.
    pattern = rf'([\s{mark}]*+)(?:"((?:[^"]++|"")*+)"(?=[^\S{mark}\n]*+(?:{mark}|\n|\Z))|([^{mark}\n]*+))'
    number = line = 1
    column = line_start = 0
    cells: dict[int, Cell] = {}
    for count, found in enumerate(re.finditer(pattern, text + "\n")):
        gap, quoted, bare = found.groups()
        if "\n" in gap:
            if cells:
                yield SheetRow(number, cells, column + gap.count(separator, 0, gap.index("\n")) + 1)
            breaks, last = gap.count("\n"), gap.rindex("\n") + 1
            number, line, line_start = number + breaks, line + breaks, found.start() + last
            column, cells = gap.count(separator, last), {}
        else:
            column += gap.count(separator)
        span = line, found.end(1) - line_start + 1, found.end() - found.end(1)
        if bare:
            fault = _UNCLOSED if bare[0] == '"' and bare.count('"') == 1 else None
            cells[column] = Cell(bare.rstrip(), None, span, fault)
        elif quoted:
            if shown := quoted.strip():
                cells[column] = Cell(shown.replace('""', '"'), None, span, None, True)
            if "\n" in quoted:
                line, line_start = line + quoted.count("\n"), text.rindex("\n", 0, found.end()) + 1
        if count > limits.MOST_TYPED:
            raise limits.too_many_typed()
        if len(cells) > limits.MOST_COLUMNS:
            raise limits.OverLimit(
                f"line {line} passes the limit of {limits.MOST_COLUMNS:,} columns", "put a card in each row"
            )
