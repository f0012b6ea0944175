"""A translator's table: a row for each text, with its key, the text, and its translation."""

import csv
import io
from collections.abc import Mapping
from pathlib import Path

from cardgen.core.problems import Mistake, Place, Problem
from cardgen.deck.editions.languages import spelt
from cardgen.deck.lists.cells import fault_of
from cardgen.deck.lists.table import is_workbook
from cardgen.deck.model import Deck
from cardgen.sources import limits
from cardgen.sources.files import absolute
from cardgen.sources.nodes import Node, inside
from cardgen.sources.tables.delimited import readings
from cardgen.sources.tables.workbook import read_workbook
from cardgen.sources.tables.worksheet import SheetRow, Worksheet

_KEY_HEADER = "Key"
KEY_COLUMN, _TRANSLATION_COLUMN = 0, 2
_BY_ANY_TEXT = ("phrases", "keywords", "replace", "effects", "values")  # their keys may hold a slash


def translator_s_table(deck: Deck, texts: Mapping[tuple[str, ...], str]) -> bytes:
    table = io.StringIO()
    writer = csv.writer(table)
    writer.writerow([_KEY_HEADER, deck.original.language, deck.language])
    for path, text in sorted(texts.items(), key=lambda each: each[0][0] == "cards"):
        shown = f"{path[1]}: {text}".strip() if path[0] == "keywords" else text.strip()
        # A spreadsheet would take `+1 card` for a formula.
        writer.writerow(["/".join(path), f" {shown}" if shown.startswith(("=", "+", "-", "@")) else shown, ""])
    return table.getvalue().encode("utf-8-sig")  # Excel reads a CSV as UTF-8 only if it has the mark


def read_translator_s_table(deck: Deck, path: Path, language: str) -> Node | None:
    """Return what a translator's YAML file would hold, or None for a table of another shape. Raises Mistake."""
    data = deck.sources.read_bytes(path)
    sheets = read_workbook(path, data) if is_workbook(path, data) else readings(deck.sources.read_source(path))
    if not (sheet := next(filter(has_keys, sheets), None)):
        return None
    top, rows = Node({}, Place(sheet.source)), sheet.rows()
    column = translation_column(next(rows), language)
    for count, row in enumerate(rows):
        if count > limits.MOST_TYPED:
            raise limits.too_many_typed()
        if not (cell := row.cells.get(column)):
            continue
        place = sheet.place(row, column)
        try:
            if fault := fault_of(cell):
                raise Mistake(*fault, code="invalid-cell")
            if KEY_COLUMN not in row.cells:
                raise Mistake("this translation has no key", "put back the first cell of its row", code="invalid-cell")
            _add(top, row.cells[KEY_COLUMN].text, Node(cell.text, place, sheet.place(row, KEY_COLUMN)))
        except Mistake as mistake:
            deck.problems.append(Problem(mistake.message, place, mistake.hint, code=mistake.code))
    deck.sources.trees[absolute(path)] = top  # in which the editor finds what it names
    return top


def translation_column(header: SheetRow, language: str) -> int:
    """A translator may add columns of their own, or rename the one that they fill."""
    named = (column for column, cell in header.cells.items() if spelt(cell.text) == spelt(language))
    return next(named, _TRANSLATION_COLUMN)


def has_keys(sheet: Worksheet) -> bool:
    """A table with a row for each card has the column `id`."""
    header = next(sheet.rows(), None)
    texts = {column: cell.text.lower() for column, cell in header.cells.items()} if header else {}
    return texts.get(KEY_COLUMN) == _KEY_HEADER.lower() and _TRANSLATION_COLUMN in texts and "id" not in texts.values()


def _add(top: Node, key: str, node: Node) -> None:
    first, _, rest = key.partition("/")
    path = [first, rest] if first in _BY_ANY_TEXT else key.split("/")
    if first == "cards":
        path = [first, *rest.rsplit("/", 1)]
        if len(path) < 3:
            raise Mistake(f'"{key[:80]}" names no field', "a key is like cards/heron/title", code="invalid-cell")
    if first == "keywords":  # the keyword itself is translated too
        path[1], _, reminder = (part.strip() for part in str(node.value).partition(":"))
        node.value = reminder or None
    holder = top
    for name in path[:-1]:
        holder = inside(holder).setdefault(name, Node({}, node.key_place or node.place, node.key_place))
    if not isinstance(holder.value, dict) or path[-1] in holder.value or len(path) > limits.MOST_LEVELS:
        raise Mistake(f'"{key[:80]}" is translated twice', "keep one of its rows", code="invalid-cell")
    holder.value[path[-1]] = node
