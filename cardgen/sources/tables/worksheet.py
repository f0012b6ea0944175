"""A sheet as the designer saw it, whatever format it was saved in."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from cardgen.core.problems import Place, Source

NO_RESULT = "this formula has no stored result", "open the file in a spreadsheet program, and save it again"


class Cell(NamedTuple):
    text: str  # as it was shown
    number: float | None = None
    span: tuple[int, int, int] | None = None  # in a text file: its line, column and length
    fault: tuple[str, str] | None = None  # a message and a hint


class SheetRow(NamedTuple):
    number: int  # from 1
    cells: dict[int, Cell]  # by column, from 0, without the blank ones
    width: int | None = None  # in a text file: how many cells it has, with the blank ones


class Worksheet(NamedTuple):
    source: Source
    name: str  # empty in a text file
    rows: Callable[[], Iterator[SheetRow]]  # read on demand, without the blank ones
    hidden: bool = False

    def place(self, row: SheetRow, column: int) -> Place:
        cell, name = row.cells.get(column), f"{letters(column)}{row.number}"
        if cell and cell.span:
            return Place(self.source, *cell.span, name)
        return Place(self.source, row.number, column + 1, 1, f"{self.name}!{name}")


def letters(column: int) -> str:
    """Return `A` for 0 and `AA` for 26."""
    return (letters(column // 26 - 1) if column > 25 else "") + chr(ord("A") + column % 26)
