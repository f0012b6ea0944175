"""Tables in the terminal."""

import unicodedata
from collections.abc import Container, Sequence

import click

_WIDEST = 50


def print_table(header: Sequence[str], rows: Sequence[Sequence[object]], right: Container[int] = ()) -> None:
    """The columns numbered in `right` are set flush right. The last is cut short if it is long."""
    lines = [[_one_line(str(cell)) for cell in row] for row in (header, *rows)]
    widths = [max(_width(line[column]) for line in lines) for column in range(len(header))]
    for *cells, last in lines:
        cells.append(last if len(last) <= _WIDEST else last[: _WIDEST - 3] + "...")
        gaps = [" " * (width - _width(cell)) for cell, width in zip(cells, widths, strict=True)]
        padded = [gaps[at] + cell if at in right else cell + gaps[at] for at, cell in enumerate(cells)]
        click.echo("  ".join(padded).rstrip())


def _one_line(text: str) -> str:
    return "".join(c for c in " ".join(text.split()) if unicodedata.category(c) != "Cc")


def _width(text: str) -> int:
    """Return the columns that text takes in a terminal."""
    if text.isascii():
        return len(text)
    return sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in text if unicodedata.category(c) != "Mn")
