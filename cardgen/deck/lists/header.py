"""Finding the table in a file: which separator, and which row is the header."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from cardgen.deck.lists.choices import ListChoices, Matches
from cardgen.deck.lists.row_names import BETWEEN, find_rows
from cardgen.deck.lists.vocabulary import role_of, squashed
from cardgen.sources.tables.worksheet import SheetRow, Worksheet

_ROWS_SEEN = 30


class Survey(NamedTuple):
    """What a sheet's first rows show."""

    sheet: Worksheet
    header: SheetRow | None
    known: int  # how many of the headers have a meaning
    below: Sequence[SheetRow]
    above: Sequence[SheetRow] = ()
    chosen: Sequence[int] | None = None  # the headers' rows, if the user has said which they are


def is_comment(row: SheetRow, mark: str | None) -> bool:
    return bool(mark) and row.cells[min(row.cells)].text.startswith(mark or "")


def survey(sheet: Worksheet, choices: ListChoices) -> Survey:
    # A choice may name a header for each of several tables, or one header that has a bar in it.
    headers = (header for each in choices.columns.values() for header in (each.name, *each.name.split(BETWEEN)))
    expected = {squashed(name) for name in (*headers, *choices.declared)}

    def known_in(row: SheetRow) -> int:
        texts = {cell.text for cell in row.cells.values() if len(cell.text) < 100}
        return sum(bool(role_of(text)) or squashed(text) in expected - {""} for text in texts)

    def may_head(row: SheetRow) -> bool:
        # A header may start with the mark of comments, or with a column that is called #.
        first = row.cells[min(row.cells)].text
        is_header = known_in(row) > 1 or (first == choices.comments and len(row.cells) > 1)
        return is_header or not is_comment(row, choices.comments)

    # Only the sheets that are read have to hold the header.
    named = find_rows(sheet, replace(choices, matches=Matches()), ["header_row"])
    chosen = sorted({numbers[0] for numbers in named.get("header_row", {}).values()}) or choices.header
    start = min(chosen or [0])
    rows = list(islice((row for row in sheet.rows() if row.number >= start and may_head(row)), _ROWS_SEEN))
    if not rows:
        return Survey(sheet, None, 0, [], chosen=chosen)
    known = list(map(known_in, rows))
    index = 0 if start else _header_index(rows, known)
    return Survey(sheet, rows[index], known[index], rows[index + 1 :], rows[:index], chosen)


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
    if reading.header and _is_prose(reading.header, whole):
        return False
    if reading.header and whole.header and reading.header.number == whole.header.number:
        return True
    return not whole.known and bool(reading.below) and all((row.width or 0) > 1 for row in reading.below)


def _is_prose(header: SheetRow, whole: Survey) -> bool:
    """Whether a separator only parts the clauses of a sentence, as in `Tea, or coffee?`."""
    lines = [row for row in (*whole.above, whole.header, *whole.below) if row and row.number == header.number]
    first, *others = [cell.text for cell in header.cells.values()]
    if not lines or not all(f" {text}" in next(iter(lines[0].cells.values())).text for text in others):
        return False
    return others[-1][-1] in ".!?" or (first[0].isupper() and others[0][0].islower())
