"""The report as lines of text."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator

from click import style

from cardgen.core.columns import padded, widest
from cardgen.playtest.report_parts import LETTERS, Passage, Report, ReportRow, ReportTable, VersionResult

_WIDTH = 100
_WIDEST_LABEL = 40


def report_lines(report: Report) -> Iterator[str]:
    yield style(report.deck.name, bold=True)
    yield from textwrap.wrap(report.setup, _WIDTH)
    yield from report.names
    for passage in report.opening:
        yield from _passage(passage)
    for table in report.tables:
        yield from _table(table, len(report.headlines))
    yield ""
    yield from textwrap.wrap(report.key, _WIDTH)
    for passage in report.findings:
        yield from _passage(passage)


def _passage(passage: Passage) -> Iterator[str]:
    yield ""
    yield style(passage.title, bold=True)
    for line in passage.lines:
        yield from textwrap.wrap(line, _WIDTH, initial_indent="  - ", subsequent_indent="    ", break_on_hyphens=False)


def _cells(row: ReportRow, each: int) -> list[str]:
    return [cell for entry in row.entries for cell in (entry.cells if entry else ("-", *[""] * (each - 1)))]


def _without_ranges(table: ReportTable) -> ReportTable:
    kept = [column for column, head in enumerate(table.heads) if head != "Range"]

    def narrowed(entry: VersionResult | None) -> VersionResult | None:
        return entry and VersionResult(tuple(entry.cells[column] for column in kept))

    rows = [row._replace(entries=list(map(narrowed, row.entries))) for row in table.rows]
    return table._replace(heads=tuple(table.heads[column] for column in kept), rows=rows)


def _table(table: ReportTable, versions: int) -> Iterator[str]:
    if versions > 2:  # their ranges would not fit side by side
        table = _without_ranges(table)
    each = len(table.heads)
    letters = [f"{letter}: " for letter in LETTERS[:versions]] if versions > 1 else [""]
    heads = [head if column else letter + head for letter in letters for column, head in enumerate(table.heads)]
    body = [_cells(row, each) for row in table.rows]
    widths = [widest(column) for column in zip(heads, *filter(None, body), strict=True)]
    left = min(widest(row.label for row in table.rows), _WIDEST_LABEL)

    def figures(cells: list[str]) -> str:
        gaps = ("  " if column % each else "    " for column in range(len(cells)))
        columns = zip(gaps, cells, widths, strict=True)
        return "".join(gap + padded(cell, width, flush_right=True) for gap, cell, width in columns)

    yield ""
    yield style(table.title, bold=True)
    yield from textwrap.wrap(table.note, _WIDTH, initial_indent="  ", subsequent_indent="  ")
    yield style(" " * (left + 2) + figures(heads), dim=True)
    for row, cells in zip(table.rows, body, strict=True):
        if not cells:
            yield style(f"  [{row.label}]", bold=True)
            continue
        *above, label = textwrap.wrap(row.label, left, subsequent_indent="  " * (left > 2)) or [""]
        yield from (f"  {line}" for line in above)
        yield f"  {padded(label, left)}{figures(cells)}{' *' * row.starred}".rstrip()
