"""What the user marks on a sheet, as the keys beside its list's `file`."""

from collections.abc import Mapping, Sequence
from typing import Any, NotRequired, TypedDict

from cardgen.core.arguments import values_from
from cardgen.core.cures import Cure
from cardgen.core.problems import Mistake
from cardgen.deck.doubts import keys_of
from cardgen.deck.keys.deck_keys import ROLES
from cardgen.deck.lists.row_names import BETWEEN, ROW_KEYS
from cardgen.deck.lists.side_tables import read_split
from cardgen.deck.lists.vocabulary import squashed
from cardgen.deck.model import Deck, TableReading
from cardgen.deck.options import LIST_OPTIONS, DeckOptions
from cardgen.editor.reading.entries import (
    NAMING,
    Keys,
    forget_missing,
    joined,
    keep_columns,
    keys_by_sheet,
    put,
    shared_keys,
    spelt,
    texts_of,
    with_sheets,
    with_split,
)
from cardgen.editor.reading.grid import BEYOND_HEADER, columns_of
from cardgen.editor.reading.sheets import Sheet, sheet_with
from cardgen.sources.editing.changes import refused
from cardgen.sources.tables.worksheet import letters

PageCure = dict[str, str | list[str] | dict[str, str]]


class ColumnMark(TypedDict):
    table: int  # its header's row
    index: int
    role: str  # or `field` for none, `out` to leave it out, or `in` to take it back
    everywhere: NotRequired[bool]  # on each sheet that has its header


class Mark(TypedDict):
    sheet: str
    headers: NotRequired[list[int]]  # all of the sheet's
    split: NotRequired[int]  # the column where another table is to start, or is no longer to
    strike: NotRequired[list[int]]
    keep: NotRequired[list[int]]
    column: NotRequired[ColumnMark]
    isRead: NotRequired[bool]
    cure: NotRequired[PageCure]  # of options that stand beside `file`
    isForAll: NotRequired[bool]  # the cure goes for each of the file's sheets that is read
    forget: NotRequired[bool]  # the names that nothing on the sheet has any more
    reset: NotRequired[bool]


def cure_from(given: Mapping[str, Any]) -> Cure:
    return Cure(**values_from(DeckOptions, given))


def marked(deck: Deck, sheets: Sequence[Sheet], entries: Sequence[Keys], mark: Mark) -> list[Keys]:
    """Return the entries that are to take the place of these, which all name the marked sheet's file."""
    sheet = sheet_with(sheets, mark["sheet"])
    own = [each for each in sheets if each.file.path == sheet.file.path]
    by_sheet = keys_by_sheet(own, entries)
    before = list(by_sheet)
    cure = dict(keys_of(cure_from(mark.get("cure", {})), deck.folder))
    if not cure.keys() <= set(LIST_OPTIONS):
        raise refused("this answer doesn't say how to read a list", "reload the page")
    if "depth" in cure:  # which makes other sheets of the file, with other rows and columns
        return [{key: value for key, value in entries[0].items() if key in ("file", "encoding")} | cure]
    column_at = read_split(texts_of(cure["side_table"])[0])[1] if "side_table" in cure else mark.get("split")
    if column_at is not None:
        if sheet.is_records or column_at not in {*sheet.cells.columns[1:], sheet.cells.worksheet.first_column} - {0}:
            raise Mistake("no other table can start at that column", "look at the list again", code="gone")
        return joined(with_split(sheet, by_sheet, entries[0], column_at), None, own)
    wanted = _wanted_sheets(own, sheet, before, mark, texts_of(cure.pop("sheet", [])))
    if wanted is not None:
        by_sheet = with_sheets(deck, own, by_sheet, entries[0], wanted)
    elif sheet.name not in by_sheet:
        by_sheet[sheet.name] = shared_keys(entries[0])
    if sheet.name in by_sheet:
        _apply(deck, sheet, by_sheet[sheet.name], mark, cure)
    for other in own if mark.get("isForAll") else ():
        if other is not sheet and other.name in by_sheet:
            _apply(deck, other, by_sheet[other.name], {"sheet": other.id}, dict(cure))
    if (column := mark.get("column")) and column.get("everywhere"):
        _mark_alike(sheet, own, by_sheet, column)
    is_settled = wanted is not None or list(by_sheet) != before
    return joined(by_sheet, None if is_settled or len(entries) > 1 else entries[0], own)


def still_out(sheets: Sequence[Sheet], mark: Mark) -> Mark | None:
    """A row that is no longer struck out may still be left out for its looks, and then has to be named as a card."""
    if "keep" not in mark:
        return None
    sheet = sheet_with(sheets, mark["sheet"])
    cards = {number for table in sheet.tables for number in table.card_rows}
    rows = [number for number in mark["keep"] if number not in cards]
    return {"sheet": sheet.id, "keep": rows} if rows else None


def _wanted_sheets(
    sheets: Sequence[Sheet], sheet: Sheet, read: Sequence[str], mark: Mark, named: Sequence[str]
) -> list[str] | None:
    """Return the sheets to read, if the mark is about that."""
    if "all" in named:
        names = {each.name for each in sheets if len(each.cells.rows) > 1 and not each.cells.worksheet.hidden}
    elif named:
        names = {spelt(name, sheets) for name in named}
    elif "isRead" in mark:
        names = {*read, sheet.name} if mark["isRead"] else {*read} - {sheet.name}
    else:
        return None
    # The order of those that are read already is the order of the cards.
    known = [each.name for each in sheets]
    order = known if list(read) == [name for name in known if name in read] else [*read, *known]
    if not (wanted := [name for name in dict.fromkeys(order) if name in names and name in known]):
        raise Mistake("the cards have to come from some sheet", "tick another one first", code="invalid-value")
    return wanted


def _apply(deck: Deck, sheet: Sheet, keys: Keys, mark: Mark, cure: Keys) -> None:
    headers = mark.get("headers")
    if (numbers := cure.pop("header", None)) is not None:
        headers = [int(number) for number in numbers.split(",") if number.isdecimal()]
    if any(row not in sheet.cells.rows for row in (*(headers or ()), *mark.get("strike", ()), *mark.get("keep", ()))):
        raise Mistake("the list has no such row", "look at it again", code="gone")
    if mark.get("reset") or "separator" in cure:  # which changes every cell's words
        _remove(keys, *NAMING, "header")
    if mark.get("reset"):
        _remove(keys, "skip", "comments", "separator", "quotes")
    if mark.get("forget"):
        # A pattern's keys go for all its files.
        others = [each for each in deck.tables if each.entry == sheet.file.entry and each.path != sheet.file.path]
        forget_missing(keys, sheet, [*sheet.tables, *others])
    if headers is not None:
        _mark_headers(sheet, keys, sorted(set(headers)))
    if rows := mark.get("strike"):
        _unname(sheet, keys, "keep_row", rows)
        _name(sheet, keys, "drop_row", rows)
    if rows := mark.get("keep"):
        struck = _unname(sheet, keys, "drop_row", rows)
        _name(sheet, keys, "keep_row", [row for row in rows if row not in struck])
    if column := mark.get("column"):
        table = next((each for each in sheet.tables if each.header_row == column["table"]), None)
        if not table or column["index"] not in columns_of(sheet, table):
            raise Mistake("the list has no such column", "look at it again", code="gone")
        _mark_column(sheet, keys, table, column["index"], column["role"])
    for key, value in cure.items():
        if isinstance(value, dict):
            keys[key] = {**(keys.get(key) or {}), **value}
        else:
            earlier = texts_of(keys.get(key)) if key in ("drop", "skip", *ROW_KEYS) else []
            put(keys, key, [*earlier, *texts_of(value)])
    if keys.get("columns") == {} and not sheet.is_records:
        del keys["columns"]
    if sheet.is_records and not deck.is_bare and keys.keys() <= {"file", "encoding"}:
        keys["columns"] = {}  # or else the list would no longer be read like a table


def _remove(keys: Keys, *names: str) -> None:
    for name in names:
        keys.pop(name, None)


def _name(sheet: Sheet, keys: Keys, key: str, rows: Sequence[int]) -> None:
    put(keys, key, [*texts_of(keys.get(key)), *map(sheet.cells.index.name_of, rows)])


def _unname(sheet: Sheet, keys: Keys, key: str, rows: Sequence[int]) -> set[int]:
    """Take rows out of a key, and return those that were in it."""
    index, names, removed = sheet.cells.index, [], set[int]()
    for name in texts_of(keys.get(key)):
        found = index.find(name)
        others = [row for row in found if row not in rows]
        removed.update(row for row in found if row in rows)
        names += [name] if others == found else list(map(index.name_of, others))
    put(keys, key, names)
    return removed


def _mark_headers(sheet: Sheet, keys: Keys, rows: Sequence[int]) -> None:
    _remove(keys, "header", "header_row")
    for key in ("drop_row", "keep_row"):
        _unname(sheet, keys, key, rows)
    _name(sheet, keys, "header_row", rows)
    if not rows:
        keys["header"] = "none"
    if list(rows) == sheet.headers:
        return
    cells = [sheet.cells.rows[row].cells for row in rows] or [{}]
    names = {cell.text for each in cells for cell in each.values()}
    names |= {f"Column {letters(column)}" for column in sheet.cells.columns for each in cells if column not in each}
    keep_columns(keys, names, with_none=bool(set(rows) & set(sheet.headers)))


def _mark_column(sheet: Sheet, keys: Keys, table: TableReading, index: int, role: str) -> None:
    if role not in (*ROLES, "field", "out", "in"):
        raise refused(f'no role is called "{role[:40]}"', "reload the page")
    header, name, field = columns_of(sheet, table)[index]
    if field == BEYOND_HEADER:
        _mark_headers(sheet, keys, sheet.headers)
    own = {squashed(name) or name, letters(index).lower()}  # the names by which `drop` may hold it
    if not field and squashed(header):
        own.add(squashed(header))
    dropped = [each for each in texts_of(keys.get("drop")) if (squashed(each) or each) not in own]
    put(keys, "drop", [*dropped, *([name] if role == "out" else ())])
    roles = keys["columns"] = keys.get("columns") or {}

    def give(given: str, name: str) -> None:
        """The sheet's other tables keep the column that they have for the role."""
        others = [each.roles.get(given) or "none" for each in sheet.tables if each is not table]
        names = sorted(dict.fromkeys([name, *others]), key=lambda each: each == "none")
        roles[given] = BETWEEN.join(names)

    if field in ROLES and role not in (field, "in") and (role != "out" or field in roles):
        give(field, "none")
    elif field not in ROLES and role not in ("field", "in"):
        roles.pop(field, None)
    if role in ROLES:
        give(role, name)


def _mark_alike(sheet: Sheet, sheets: Sequence[Sheet], by_sheet: dict[str, Keys], mark: ColumnMark) -> None:
    header = columns_of(sheet, sheet.table_at(mark["table"]))[mark["index"]].header
    for other in sheets:
        for table in other.tables if other is not sheet and other.name in by_sheet else ():
            alike = [index for index, column in columns_of(other, table).items() if column.header == header]
            if alike:
                _mark_column(other, by_sheet[other.name], table, alike[0], mark["role"])
        if by_sheet.get(other.name, {}).get("columns") == {} and not other.is_records:
            del by_sheet[other.name]["columns"]
