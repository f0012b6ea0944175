"""Changing a translator's table, whose keys are the paths that their YAML file would have."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from cardgen.deck.editions.translation_table import KEY_COLUMN, has_keys, translation_column
from cardgen.sources.decoding import decode
from cardgen.sources.editing.changes import Change, Remove, Rename, Set, refused
from cardgen.sources.editing.tables import InsertRow, RemoveRow, SetCell, TableChange, edit_table
from cardgen.sources.tables.delimited import readings
from cardgen.sources.tables.worksheet import Worksheet


def edit_translation_table(data: bytes, path: Path, changes: Sequence[Change], language: str, encoding: str) -> bytes:
    """Raises Mistake."""
    for change in changes:
        sheet = next(filter(has_keys, readings(decode(data, path, encoding))))
        data = edit_table(data, path, list(_in_cells(change, sheet, language)), sheet.separator, encoding)
    return data


def _in_cells(change: Change, sheet: Worksheet, language: str) -> Iterator[TableChange]:
    header, *rows = sheet.rows()
    key, column = "/".join(map(str, change.path)), translation_column(header, language)
    keys = {row.number: row.cells[KEY_COLUMN].text for row in rows if KEY_COLUMN in row.cells}
    within = {number: each for number, each in keys.items() if f"{each}/".lower().startswith(f"{key}/".lower())}
    if isinstance(change, Remove):
        yield from map(RemoveRow, reversed(within))
    elif isinstance(change, Rename):
        new = "/".join(map(str, (*change.path[:-1], change.name)))
        yield from (SetCell(number, KEY_COLUMN, new + each[len(key) :]) for number, each in within.items())
    elif isinstance(change, Set) and change.path[0] != "keywords":
        numbers = {each.lower(): number for number, each in within.items()}
        is_several = isinstance(change.value, dict)
        texts = {f"{key}/{name}": text for name, text in change.value.items()} if is_several else {key: change.value}
        for each, text in texts.items():
            if number := numbers.get(each.lower()):
                yield SetCell(number, column, str(text))
            elif text:
                yield InsertRow([each, *[""] * (column - 1), str(text)])
    else:
        raise refused(f"{sheet.source.name} can't take this change", "make it in that table first")
