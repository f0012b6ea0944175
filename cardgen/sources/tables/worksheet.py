"""A sheet as the designer saw it, whatever format it was saved in."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from cardgen.core.problems import Place, Source

NO_RESULT = "this formula has no stored result", "open the file in a spreadsheet program, and save it again"


def shows_error(text: str) -> tuple[str, str]:
    return f"this cell shows the error {text}", "mend its formula, and save again"


class RunStyle(NamedTuple):
    bold: bool = False
    italic: bool = False
    color: str = ""  # as #rrggbb; empty for the ordinary colour of text


class Run(NamedTuple):
    """A part of a cell's text."""

    text: str
    style: RunStyle


class Cell(NamedTuple):
    text: str  # as it was shown
    number: float | None = None
    span: tuple[int, int, int] | None = None  # in a text file: its line, column and length
    fault: tuple[str, str] | None = None  # a message and a hint
    quoted: bool = False  # in a text file: quotes were taken off it
    runs: tuple[Run, ...] = ()  # all of its text, if a part has a style of its own


class SheetRow(NamedTuple):
    number: int  # from 1
    cells: dict[int, Cell]  # by column, from 0, without the blank ones
    width: int | None = None  # in a text file: how many cells it has, with the blank ones


class SheetPicture(NamedTuple):
    """A picture in or over a cell."""

    row: int  # 0 if it is tied to no cell
    column: int
    part: str  # its name inside the workbook
    data: bytes


class Worksheet(NamedTuple):
    source: Source
    name: str  # empty in a text file
    rows: Callable[[], Iterator[SheetRow]]  # read on demand, without the blank ones
    hidden: bool = False
    pictures: Callable[[], list[SheetPicture]] = list
    separator: str = ""  # in a text file; NUL if it has one column
    part_of: str | None = None  # the name of the sheet on which it stands beside other tables
    first_column: int = 0

    @property
    def whole_name(self) -> str:
        return self.name if self.part_of is None else self.part_of

    def place(self, row: SheetRow, column: int) -> Place:
        cell, name = row.cells.get(column), f"{letters(column)}{row.number}"
        if cell and cell.span:
            return Place(self.source, *cell.span, f"{self.name}!{name}" if self.name else name)
        return Place(self.source, row.number, column + 1, 1, f"{self.name}!{name}")


def letters(column: int) -> str:
    """Return `A` for 0 and `AA` for 26."""
    return (letters(column // 26 - 1) if column > 25 else "") + chr(ord("A") + column % 26)
