"""Finding the table in a file: which separator, which sheet, and which row is the header."""

from collections.abc import Collection, Sequence
from itertools import islice
from typing import NamedTuple

from cardgen.deck.lists.columns import is_known, squashed
from cardgen.sources.tables.worksheet import SheetRow, Worksheet

_ROWS_SEEN = 30


class Survey(NamedTuple):
    """What a sheet's first rows show."""

    sheet: Worksheet
    header: SheetRow | None
    known: int  # how many of the headers have a meaning
    below: Sequence[SheetRow]


def survey(sheet: Worksheet, expected: Collection[str]) -> Survey:
    """`expected` holds headers that the deck speaks of, squashed."""
    rows = list(islice(sheet.rows(), _ROWS_SEEN))
    if not rows:
        return Survey(sheet, None, 0, [])
    texts = [{cell.text for cell in row.cells.values() if len(cell.text) < 100} for row in rows]
    known = [sum(is_known(text) or squashed(text) in expected for text in row) for row in texts]
    index = _header_index(rows, known)
    return Survey(sheet, rows[index], known[index], rows[index + 1 :])


def _header_index(rows: Sequence[SheetRow], known: Sequence[int]) -> int:
    sizes = [len(row.cells) for row in rows]
    widest = max(sizes)
    # Titles and notes are narrower than the table. A header may be too, if a column has no name.
    full = next(
        index
        for index, size in enumerate(sizes)
        if size == widest or (size > max(widest * 2 / 3, 1) and rows[index + 1].number == rows[index].number + 1)
    )
    best = max(range(len(rows)), key=lambda index: (known[index], -index))
    # A card may happen to be called Count, but a header seldom holds a number.
    if known[best] > 1 and not (best > full and any(cell.text.isdigit() for cell in rows[best].cells.values())):
        # Under a row of group names, merged cells repeat some headers and the rest are filled in.
        wider = best + 1 < len(rows) and known[best + 1] == known[best] and sizes[best + 1] > sizes[best]
        return best + wider
    if known[full] or not known[best]:
        return full
    return best if best < full or (best == full + 1 and sizes[best] > sizes[full]) else full


def best_reading(surveys: Sequence[Survey]) -> Survey:
    """Choose among the separators. The last survey is of the file as one column."""

    def merit(each: Survey) -> tuple[int, float, int]:
        width = (each.header and each.header.width) or 0
        regular = sum(row.width == width for row in each.below) / max(len(each.below), 1)
        return each.known, regular, width

    whole = surveys[-1]
    divided = [each for each in surveys if each.header and len(each.header.cells) > 1]
    # A separator that only some of a list's lines hold is punctuation.
    divided = [each for each in divided if each.known > whole.known or _divides_most(each, whole)]
    return max(divided, key=merit, default=whole)


def _divides_most(reading: Survey, whole: Survey) -> bool:
    if reading.header and whole.header and reading.header.number == whole.header.number:
        return True
    return not whole.known and bool(reading.below) and all((row.width or 0) > 1 for row in reading.below)
