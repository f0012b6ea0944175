"""The entries that name a list in a deck file: parted into one for each sheet, and joined where they are alike."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Any

from cardgen.deck.lists.row_names import BETWEEN, ROW_KEYS
from cardgen.deck.lists.side_tables import part_names, split_name, starts_on
from cardgen.deck.lists.vocabulary import squashed
from cardgen.deck.model import Deck, TableReading
from cardgen.editor.reading.grid import columns_of
from cardgen.editor.reading.sheets import Sheet
from cardgen.sources.tables.worksheet import letters

Keys = dict[str, Any]  # those beside one `file`

NAMING = ("columns", "drop", *ROW_KEYS)  # the keys that name something on one sheet


def texts_of(value: Any) -> list[str]:
    return [value] if isinstance(value, str) else list(value or ())


def put(keys: Keys, key: str, texts: Sequence[str]) -> None:
    if distinct := list(dict.fromkeys(texts)):
        keys[key] = distinct if len(distinct) > 1 else distinct[0]
    else:
        keys.pop(key, None)


def spelt(name: str, sheets: Sequence[Sheet]) -> str:
    return next((sheet.name for sheet in sheets if sheet.name.strip().lower() == name.strip().lower()), name)


def _meant(name: str, sheets: Sequence[Sheet]) -> list[str]:
    """The name of a sheet that is split stands for all its tables."""
    parts = [sheet.name for sheet in sheets if sheet.whole_name.strip().lower() == name.strip().lower()]
    return parts or [spelt(name, sheets)]


def keys_by_sheet(sheets: Sequence[Sheet], entries: Sequence[Keys]) -> dict[str, Keys]:
    """Return each sheet's own keys, as if it had an entry to itself."""
    named = [[each for name in texts_of(entry.get("sheet")) for each in _meant(name, sheets)] for entry in entries]
    unnamed = [sheet.name for sheet in sheets if sheet.tables and not any(sheet.name in names for names in named)]
    by_name, by_sheet = {sheet.name: sheet for sheet in sheets}, {}
    for entry, names in zip(entries, named, strict=True):
        is_all = not names or any(name.lower() == "all" and name not in by_name for name in names)
        read = [*unnamed, *(name for name in names if name in by_name)] if is_all else names
        for name in read:
            keys = by_sheet[name] = deepcopy({key: value for key, value in entry.items() if key != "sheet"})
            tables = [table for sheet in sheets if sheet.name == name for table in sheet.tables]
            if any(table.is_type for table in tables):
                keys.setdefault("type", by_name[name].whole_name)
            if len(read) > 1 and name in by_name:
                forget_missing(keys, by_name[name], tables)
    return by_sheet


def shared_keys(keys: Keys) -> Keys:
    return deepcopy({key: value for key, value in keys.items() if key not in (*NAMING, "sheet", "header", "type")})


def with_sheets(
    deck: Deck, sheets: Sequence[Sheet], by_sheet: dict[str, Keys], first: Keys, wanted: Sequence[str]
) -> dict[str, Keys]:
    found = {name: by_sheet[name] if name in by_sheet else shared_keys(first) for name in wanted}
    # A YAML or JSON file's groups are types by themselves, and declared types are not named after sheets.
    is_declared = any(kind.keys for kind in deck.card_types.values())
    are_types = not is_declared or any(keys.get("type") == name for name, keys in by_sheet.items())
    types = {sheet.name: sheet.whole_name for sheet in sheets if sheet.name in found}
    for name, keys in found.items():
        if len(set(types.values())) > 1 and are_types and not sheets[0].is_records:
            keys.setdefault("type", types[name])
        elif deck.is_bare and keys.get("type") == types[name]:
            del keys["type"]
    return found


def with_split(sheet: Sheet, by_sheet: dict[str, Keys], first: Keys, column: int) -> dict[str, Keys]:
    """Start a table at a column, or join the one that starts there to the one before. Both lose their marks."""
    whole, splits = sheet.whole_name, list(sheet.file.side_table)
    before = starts_on(whole, splits)
    if column in before:
        splits = [each for each in splits if starts_on(whole, [each]) != [0, column]]
    else:
        splits.append(split_name(whole, column))
    after = starts_on(whole, splits)
    changed = {column, max(start for start in before if start < column)}
    old, new = (
        [name for start, name in zip(starts, part_names(whole, starts), strict=True) if start in changed]
        for starts in (before, after)
    )
    own = by_sheet.get(sheet.name, first)
    fresh = shared_keys(own) | ({"type": own["type"]} if "type" in own else {})
    found: dict[str, Keys] = {}
    for name, keys in (by_sheet | {sheet.name: own}).items():
        found |= {each: deepcopy(fresh) for each in new} if name in old else {name: keys}
    for keys in found.values():
        put(keys, "side_table", splits)
    return found


def joined(by_sheet: dict[str, Keys], old: Keys | None, sheets: Sequence[Sheet]) -> list[Keys]:
    """Sheets that are read alike share an entry. `old` is the one that they shared, if they are the same sheets."""
    is_typed = len(by_sheet) > 1 and all(keys.get("type") == name for name, keys in by_sheet.items())
    plain = [{key: value for key, value in keys.items() if key != "type" or not is_typed} for keys in by_sheet.values()]
    names = list(by_sheet)
    # Several sheets in one entry are each a type, and a row's name would be looked for in all of them.
    may_share = (is_typed or "type" in plain[0] or sheets[0].is_records) and plain[0].keys().isdisjoint(ROW_KEYS)
    if len(names) > 1 and not (may_share and all(keys == plain[0] for keys in plain)):
        return [_entry(keys, name) for name, keys in by_sheet.items()]
    if old is not None:  # naming the sheet unasked would settle the doubt about the others
        return [_entry(plain[0], old.get("sheet"))]
    return [_entry(plain[0], names if len(names) > 1 else names[0])]


def _entry(keys: Keys, sheet: str | list[str] | None) -> Keys:
    return {key: keys[key] for key in ("file", "url") if key in keys} | ({"sheet": sheet} if sheet else {}) | keys


def keep_columns(keys: Keys, names: set[str], *, with_none: bool) -> None:
    """Forget what was said of columns that have none of these names."""
    known = {squashed(name) or name for name in (*names, *(["none"] if with_none else ()))}

    def is_known(name: str) -> bool:
        return (squashed(name) or name) in known

    put(keys, "drop", list(filter(is_known, texts_of(keys.get("drop")))))
    if roles := keys.get("columns"):
        kept = {
            role: name if is_known(name) else BETWEEN.join(filter(is_known, name.split(BETWEEN)))
            for role, name in ((role, name or "none") for role, name in roles.items())
        }
        keys["columns"] = {role: name for role, name in kept.items() if name}
        if not keys["columns"]:
            del keys["columns"]


def forget_missing(keys: Keys, sheet: Sheet, tables: Sequence[TableReading]) -> None:
    names = {header for table in tables for header in (*table.headers.values(), *table.inner_keys)}
    names |= {column.header for table in sheet.tables for column in columns_of(sheet, table).values()}
    keep_columns(keys, names | set(map(letters, sheet.cells.columns)), with_none=True)
    for key in ROW_KEYS:
        found = {name for table in tables for name in table.named_rows.get(key, ())}
        put(keys, key, [name for name in texts_of(keys.get(key)) if name.strip() in found])
