"""Tables that stand side by side. Each is read as a sheet of its own, whose cells keep their places."""

import math
import re
from collections.abc import Iterator, Sequence

from cardgen.core.problems import Mistake
from cardgen.sources.tables.worksheet import SheetRow, Worksheet, letters

_SPLIT = re.compile(r"(?:(.+)!)?([A-Za-z]{1,3})")
_MOST_SPLITS = 50


def read_split(text: str) -> tuple[str, int]:
    """Return the sheet and the column of `Cards!F`. With no sheet, it goes for all. Raises Mistake."""
    if not (found := _SPLIT.fullmatch(text.strip())):
        raise Mistake(f'"{text[:40]}" is not a column', "write its letter, like F or Sheet1!F", code="invalid-value")
    number = 0
    for letter in found[2].upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    return (found[1] or "").strip().lower(), number - 1


def split_name(sheet: str, column: int) -> str:
    return f"{sheet}!{letters(column)}" if sheet else letters(column)


def starts_on(sheet: str, splits: Sequence[str]) -> list[int]:
    """Return the column at which each of a sheet's tables starts."""
    if len(splits) > _MOST_SPLITS:
        message = f"the list passes the limit of {_MOST_SPLITS} tables side by side"
        raise Mistake(message, "move some to sheets of their own", code="over-limit")
    return sorted({0, *(column for name, column in map(read_split, splits) if name in ("", sheet.strip().lower()))})


def part_names(sheet: str, starts: Sequence[int]) -> list[str]:
    return [f"{sheet.strip()} {letters(start)}".lstrip() for start in starts] if starts[1:] else [sheet]


def parts_of(sheet: Worksheet, splits: Sequence[str]) -> list[Worksheet]:
    """Return a sheet's tables from left to right, or the sheet itself if it isn't split."""
    starts = starts_on(sheet.name, splits)
    if sheet.part_of is not None or not starts[1:]:
        return [sheet]
    spans = zip(part_names(sheet.name, starts), starts, [*starts[1:], math.inf], strict=True)
    return [_part(sheet, name, start, end) for name, start, end in spans]


def _part(sheet: Worksheet, name: str, start: int, end: float) -> Worksheet:
    def rows() -> Iterator[SheetRow]:
        for row in sheet.rows():
            if cells := {column: cell for column, cell in row.cells.items() if start <= column < end}:
                yield row._replace(cells=cells)

    return sheet._replace(
        name=name,
        rows=rows,
        pictures=lambda: [each for each in sheet.pictures() if start <= each.column < end],
        part_of=sheet.name,
        first_column=start,
    )
