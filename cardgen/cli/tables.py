"""Tables in the terminal."""

import unicodedata
from collections.abc import Container, Sequence

import click

from cardgen.core.columns import padded, widest

_WIDEST = 50


def print_table(header: Sequence[str], rows: Sequence[Sequence[object]], right: Container[int] = ()) -> None:
    """The columns numbered in `right` are set flush right. The last is cut short if it is long."""
    lines = [[_one_line(str(cell)) for cell in row] for row in (header, *rows)]
    widths = [widest(line[column] for line in lines) for column in range(len(header))]
    for *cells, last in lines:
        cells.append(last if len(last) <= _WIDEST else last[: _WIDEST - 3] + "...")
        filled = [padded(cell, widths[at], flush_right=at in right) for at, cell in enumerate(cells)]
        click.echo("  ".join(filled).rstrip())


def _one_line(text: str) -> str:
    return "".join(c for c in " ".join(text.split()) if unicodedata.category(c) != "Cc")
