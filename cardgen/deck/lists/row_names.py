"""Rows that are named by their words, as in `Total | 15`, so that a name holds when rows are added above it."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from itertools import islice

from cardgen.core.problems import Mistake, display_path
from cardgen.core.surface import terminal
from cardgen.core.words import listed
from cardgen.deck.lists.choices import ListChoices
from cardgen.deck.model import NamedRows
from cardgen.sources import limits
from cardgen.sources.tables.worksheet import SheetRow, Worksheet

ROW_KEYS = ("header_row", "drop_row", "keep_row")
BETWEEN = " | "
MOST_ROWS = limits.MOST_CARDS + 100  # with room for headers and notes

_MOST_NAMES = 1000
_LONGEST_CELL = 50  # characters that count
_USUAL_CELLS = 3  # with fewer, a row that is added later might well fit the name too
_ORDINAL = re.compile(r"#([1-9][0-9]{0,6})")
_WAS = {"header_row": "names the header", "drop_row": "is to be left out", "keep_row": "is to be a card"}


def _words(text: str) -> str:
    words = " ".join(unicodedata.normalize("NFC", text[: _LONGEST_CELL * 20]).replace("|", "/").split())
    return words if len(words) <= _LONGEST_CELL else words[: _LONGEST_CELL - 1] + "…"


class RowIndex:
    """Finds rows by name, and names them."""

    def __init__(self, rows: Iterable[SheetRow]) -> None:
        self._cells: dict[int, list[str]] = {}
        self._holders: dict[str, set[int]] = {}
        for row in islice(rows, MOST_ROWS):
            self._cells[row.number] = list(dict.fromkeys(_words(cell.text) for cell in row.cells.values()))
            for words in self._cells[row.number]:
                self._holders.setdefault(words, set()).add(row.number)

    def __contains__(self, number: int) -> bool:
        return number in self._cells

    def find(self, name: str) -> list[int]:
        """Return the rows that hold all of a name's cells, in any columns. A last part such as #2 picks one of them."""
        parts = [words for part in name.split("|") if (words := _words(part))]
        found = self._holding(parts)
        if not found and len(parts) > 1 and (ordinal := _ORDINAL.fullmatch(parts[-1])):
            return self._holding(parts[:-1])[int(ordinal[1]) - 1 :][:1]
        return found

    def _holding(self, parts: Sequence[str]) -> list[int]:
        holders = sorted((self._holders.get(words, set()) for words in parts), key=len)
        found = sorted(set.intersection(*holders)) if holders else []
        # A heading such as Spells is not the cards that have it as their type.
        return [number for number in found if len(self._cells[number]) == len(set(parts))] or found

    def name_of(self, number: int) -> str:
        cells = self._cells[number]
        for count in range(min(_USUAL_CELLS, len(cells)), len(cells) + 1):
            if self._holding(cells[:count]) == [number]:
                return BETWEEN.join(cells[:count])
        return BETWEEN.join([*cells, f"#{self._holding(cells).index(number) + 1}"])

    def are_alike(self, numbers: Collection[int]) -> bool:
        return len({tuple(self._cells[number]) for number in numbers}) == 1


def find_rows(sheet: Worksheet, choices: ListChoices, keys: Sequence[str] = ROW_KEYS) -> NamedRows:
    """Return the rows that the choices name on a sheet, and note each name as found or not."""
    names = [(key, name) for key in keys for name in getattr(choices, key)]
    if len(names) > _MOST_NAMES:
        message = f"the list passes the limit of {_MOST_NAMES:,} rows that are named by their words"
        raise Mistake(message, "delete the unwanted rows, or move them to another sheet", code="over-limit")
    index, found = RowIndex(sheet.rows() if names else ()), NamedRows()
    for key, name in names:
        numbers = index.find(name.name)
        if numbers and index.are_alike(numbers):
            choices.matches.hit(name)
            found.setdefault(key, {})[name.name] = numbers
        else:
            choices.matches.miss(name, _not_found(sheet, key, name.name, numbers))
    return found


def numbers_in(found: NamedRows, key: str) -> set[int]:
    return {number for numbers in found.get(key, {}).values() for number in numbers}


def _not_found(sheet: Worksheet, key: str, name: str, numbers: Sequence[int]) -> Mistake:
    where = display_path(sheet.source.path) + (f" ({sheet.name})" if sheet.name else "")
    said = f'"{name[:200]}" {_WAS[key]}, but'
    if numbers:
        message = f"{said} rows {listed(numbers[:5])} of {where} all hold those words"
        hint = "add another of the row's cells, after a |"
    else:
        message = f"{said} no row of {where} holds those words"
        hint = "write the row's words as they are now, or take this out if the row is gone"
    hint = terminal(hint, page="mark the row again where the Game view shows the list")
    return Mistake(message, hint, code="missing-header" if key == "header_row" else "missing-row")
