"""A table file to the same entries that a YAML list of cards would give."""

import math
import re
import unicodedata
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from cardgen.core.problems import Mistake, Place, Problem, UsageError, display_path
from cardgen.core.values import as_typed
from cardgen.core.words import counted, listed, suggest
from cardgen.deck.keys import CARD_KEYS, ROLES
from cardgen.deck.lists.columns import Column, assign_keys, squashed
from cardgen.deck.lists.header import Survey, best_reading, survey
from cardgen.deck.model import Named, TableReading
from cardgen.sources import limits
from cardgen.sources.decoding import decode
from cardgen.sources.files import read_bytes
from cardgen.sources.nodes import Node
from cardgen.sources.tables.delimited import readings
from cardgen.sources.tables.worksheet import Cell, SheetRow, Worksheet, letters

_ERROR = re.compile(r"#(DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!|SPILL!|CALC!|ERROR!)|Err:5[0-9][0-9]")
# 1,500 is left as text: it means one and a half to some and fifteen hundred to others.
_LOCAL_NUMBER = re.compile(r"[-+−]?(?:0,[0-9]{3}|[0-9]{1,15},(?![0-9]{3}$)[0-9]{1,15})|−[0-9]{1,15}(?:\.[0-9]+)?")
_TOTAL = re.compile(r"(grand ?)?(totals?|sum|summe|gesamt|totale|totaal|suma|razem|итого)( cards)?:?", re.IGNORECASE)


class ListOptions(NamedTuple):
    """How to read a table. Plain text comes from the command line, and a Named from the deck file."""

    columns: Mapping[str, Named | str]
    sheet: Named | str | None
    declared: Sequence[str]  # the deck's fields


class CardList(NamedTuple):
    rows: list[Node]
    labels: dict[str, str]
    note: str
    reading: TableReading


def read_table(path: Path, choices: ListOptions, problems: list[Problem]) -> CardList:
    """Raise Mistake if there is no table to read; report what is wrong with its cells."""
    data, notes = read_bytes(path), list[str]()
    headers = [each if isinstance(each, str) else each.name for each in choices.columns.values()]
    expected = {squashed(name) for name in (*headers, *choices.declared)} - {""}
    if data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")) or path.suffix.lower() in (".xlsx", ".xlsm", ".ods"):
        from cardgen.sources.tables.workbook import read_workbook

        found = _choose_sheet(read_workbook(path, data), choices.sheet, expected, notes)
    else:
        if choices.sheet:
            raise _wrong(choices.sheet, f"{display_path(path)} has no sheets", "only xlsx and ods files do")
        source = decode(data, path)
        found = best_reading([survey(sheet, expected) for sheet in readings(source)])
        if source.guessed:
            notes.append("It is not UTF-8, so it is read as Windows-1252. If accents look wrong, save it as UTF-8.")
    if found.header is None:
        raise Mistake(
            f"{display_path(path)} is empty",
            "put headers such as title and text in a row, and cards below them",
            code="no-cards",
        )
    return _Reader(found, found.header, notes, problems).read(choices)


def _wrong(choice: Named | str, message: str, hint: str) -> Mistake:
    return (UsageError if isinstance(choice, str) else Mistake)(message, hint)


def _choose_sheet(sheets: list[Worksheet], choice: Named | str | None, expected: set[str], notes: list[str]) -> Survey:
    if choice:
        name = choice if isinstance(choice, str) else choice.name
        named = [sheet for sheet in sheets if unicodedata.normalize("NFC", sheet.name).strip().lower() == name.lower()]
        if not named:
            hint = f"its sheets are {listed(sheet.name for sheet in sheets)}"
            raise _wrong(
                choice, f'the workbook has no sheet "{name}"', suggest(name, [each.name for each in sheets], hint)
            )
        return survey(named[0], expected)
    surveys = [each for each in (survey(sheet, expected) for sheet in sheets) if each.header]
    if not surveys:
        raise Mistake(
            "the workbook is empty",
            "put headers such as title and text in a row, and cards below them",
            code="no-cards",
        )
    best = max(surveys, key=lambda each: (not each.sheet.hidden, each.known > 1, bool(each.below), each.known > 0))
    if others := [f'"{each.sheet.name}"' for each in surveys if each is not best]:
        verb = "Sheets {} are" if len(others) > 1 else "Sheet {} is"
        notes.append(f"{verb.format(listed(others))} not read. Choose a sheet with --sheet, or `sheet` in a deck file.")
    return best


class _Reader:
    def __init__(self, found: Survey, header: SheetRow, notes: list[str], problems: list[Problem]) -> None:
        self.found, self.sheet, self.header = found, found.sheet, header
        self.notes, self.problems = notes, problems

    def read(self, choices: ListOptions) -> CardList:
        rows = self._body()
        columns = self._columns(rows)
        assign_keys(columns, choices.columns, choices.declared, self.problems)
        keys = {column.index: column.key for column in columns}
        roles = {column.key: column.header for column in columns if column.key in ROLES}
        roles |= {role: "" for role in choices.columns if role in ROLES and role not in roles}
        return CardList(
            [self._entry(row, keys) for row in rows],
            {column.key: column.header for column in columns if column.key not in CARD_KEYS},
            self._account(columns, len(rows), hinted=not choices.columns and not choices.declared),
            TableReading(self.sheet.source.path, self.sheet.name, roles),
        )

    def _body(self) -> list[SheetRow]:
        above, repeated, rows, values = [], [], [], 0
        names = {column: cell.text for column, cell in self.header.cells.items()}
        for row in self.sheet.rows():
            if row.number < self.header.number:
                above.append(row.number)
            elif len(row.cells) == len(names) > 1 and all(names.get(i) == cell.text for i, cell in row.cells.items()):
                repeated.append(row.number)
            elif row.number > self.header.number:
                rows.append(row)
            values += sum([limits.weight(cell.text) for cell in row.cells.values()])
            if len(rows) + len(repeated) > limits.MOST_CARDS + 1:
                raise limits.too_many_cards()
            if values > limits.MOST_TYPED:
                raise limits.too_many_typed()
        if above:
            self.notes.append(f"The header is row {self.header.number}; what is above it is not a card.")
        if repeated[1:]:
            self.notes.append(f"The header is repeated in row {listed(repeated[1:11])}, which is not a card.")
        if len(rows) > 2 and _is_total(rows[-1], rows[:-1]):
            self.notes.append(f"Row {rows.pop().number} adds up the others, so it is not a card.")
        return rows

    def _columns(self, rows: list[SheetRow]) -> list[Column]:
        texts: dict[int, list[str]] = {column: [] for column in self.header.cells}
        for row in rows:
            self._check_width(row)
            for index, cell in row.cells.items():
                if index < (self.header.width or math.inf):
                    texts.setdefault(index, []).append(cell.text)
        columns = [Column(index, self._name(index), texts[index]) for index in sorted(texts)]
        seen: dict[str, int] = {}
        for column in columns:
            first = seen.setdefault(re.sub(r"[\s_]", "", column.header.casefold()), column.index)
            if first != column.index:
                hint = f"column {letters(first)} has it too; rename or remove one"
                self._report(self.header, column.index, f'the header "{column.header}" appears twice', hint)
        if not self.found.known and (numeric := [each for each in columns if _continues_numbers(each)]):
            hint = "add a row above it that names the columns, such as title, text and copies"
            self._report(self.header, numeric[0].index, "the first row looks like a card, not a header", hint)
        return columns

    def _name(self, column: int) -> str:
        cell = self.header.cells.get(column)
        if cell and cell.fault:
            self._report(self.header, column, *cell.fault)
        return unicodedata.normalize("NFC", " ".join(cell.text.split())) if cell else f"Column {letters(column)}"

    def _check_width(self, row: SheetRow) -> None:
        width = self.header.width
        if width and (extra := [column for column in row.cells if column >= width]):
            message = f"this row has {counted(extra[-1] + 1, 'cell')}, and the header has {width}"
            self._report(row, extra[0], message, "put quotes round text that holds the separator, or name the column")

    def _report(self, row: SheetRow, column: int, message: str, hint: str) -> None:
        self.problems.append(Problem(message, self._place(row, column), hint, code="invalid-cell"))

    def _place(self, row: SheetRow, column: int) -> Place:
        return self.sheet.place(row, column if column in row.cells else min(row.cells))

    def _entry(self, row: SheetRow, keys: Mapping[int, str]) -> Node:
        entries = {}
        for column in sorted(row.cells.keys() & keys.keys()):
            cell = row.cells[column]
            if cell.fault:
                self._report(row, column, *cell.fault)
            elif _ERROR.fullmatch(cell.text):
                self._report(row, column, f"this cell shows the error {cell.text}", "mend its formula, and save again")
            else:
                text, place = unicodedata.normalize("NFC", cell.text), self.sheet.place(row, column)
                entries[keys[column]] = Node(text, place, None, False, limits.weight(text), _number(cell))
        place = entries["title"].place if "title" in entries else self._place(row, 0)
        if len(row.cells) == 1 and "copies" in entries and entries["copies"].value != "0":
            hint = "empty the row, unless you want blank cards"
            self.problems.append(
                Problem("this row has a quantity and nothing else", place, hint, "warning", code="blank-card")
            )
        return Node(entries, place)

    def _account(self, columns: list[Column], count: int, hinted: bool) -> str:
        """Say how the table was read."""
        roles = [f"{column.key} = {column.header}" for column in columns if column.key in ROLES]
        others = [column.header for column in columns if column.key not in ROLES]
        lines = [f"Columns: {', '.join(roles)}."] if roles else []
        lines += [f"Other fields: {', '.join(others)}."] if others else []
        if hinted and not any(column.key == "copies" for column in columns):
            lines.append("No column gives the number of copies.")
        if hinted and any(column.key != column.header.lower() for column in columns):
            lines.append('To read a column otherwise, add --column "title=HEADER" (or text, art, copies, ...).')
        sheet = f', sheet "{self.sheet.name}"' if self.sheet.name else ""
        said = [f"Read {self.sheet.source.name}{sheet}: {counted(count, 'row')}.", *lines, *self.notes]
        return "\n  ".join("".join(c for c in line if unicodedata.category(c) != "Cc") for line in said)


def _number(cell: Cell) -> float | None:
    """Return what a cell computes as, where its text alone would not say."""
    if cell.number is not None:
        shown_as = as_typed(cell.text)
        # 1.500 may be how 1500 is shown, but 0.33 is a third rounded, and then what prints is what counts.
        agrees = not isinstance(shown_as, str) and abs(shown_as - cell.number) <= 0.5
        return None if agrees or not math.isfinite(cell.number) else cell.number
    return float(cell.text.replace(",", ".").replace("−", "-")) if _LOCAL_NUMBER.fullmatch(cell.text) else None


def _amount(cell: Cell) -> float | None:
    number = _number(cell)
    value = as_typed(cell.text) if number is None else number
    return None if isinstance(value, str) else value


def _is_total(last: SheetRow, rows: list[SheetRow]) -> bool:
    amounts = {column: amount for column, cell in last.cells.items() if (amount := _amount(cell)) is not None}
    words = [cell.text for column, cell in last.cells.items() if column not in amounts]
    if len(words) > 1 or (words and not _TOTAL.fullmatch(words[0])):
        return False
    if not words and not all(any(_amount(cell) is None for cell in row.cells.values()) for row in rows):
        return False  # 1, 2, 3 is a deck of number cards
    sums = dict.fromkeys(amounts, 0.0)
    for row in rows:
        for column in row.cells.keys() & amounts.keys():
            sums[column] += _amount(row.cells[column]) or 0
    return any(amount and math.isclose(amount, sums[column]) for column, amount in amounts.items())


def _continues_numbers(column: Column) -> bool:
    texts = [column.header, *column.texts[:20]]
    return len(texts) > 1 and not any(isinstance(as_typed(text), str) for text in texts)
