"""A YAML or JSON list, read like a table: its keys are the headers, and its groups are the sheets."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardgen.core.cures import Cure
from cardgen.core.problems import Mistake, Place
from cardgen.core.words import listed, suggest
from cardgen.deck.doubts import advice, doubt, to_add
from cardgen.deck.keys.deck_keys import CARD_KEYS, ROLES
from cardgen.deck.lists.account import CardList, card_list, give_type
from cardgen.deck.lists.card_doubts import keep_cards
from cardgen.deck.lists.choices import ListChoices, refuse
from cardgen.deck.lists.column_doubts import doubt_columns
from cardgen.deck.lists.columns import Column, assign_keys, without_dropped
from cardgen.deck.lists.depth import doubt_depth, groups_at, levels
from cardgen.deck.lists.groups import LIST_HINT, FoundList, groups_in
from cardgen.deck.lists.inner_keys import file_keys, key_lengths, without_keys
from cardgen.deck.lists.outcome_doubts import doubt_unused
from cardgen.deck.lists.row_names import find_rows, numbers_in
from cardgen.deck.lists.vocabulary import role_of, squashed
from cardgen.deck.model import Deck
from cardgen.sources.nodes import Node
from cardgen.sources.tables.worksheet import Cell, SheetRow, Worksheet

_SYMBOL = re.compile(r":[\w-]+")
FIRST_ROW = 2  # the keys stand for a header
_WORDED = ("title", "text", "flavor")


def read_records(deck: Deck, top: Node, choices: ListChoices) -> list[CardList]:
    """Raises Mistake if the file holds no cards."""
    source, unread = top.place.source, list[str]()
    if choices.side_table:
        raise Mistake("side_table is for spreadsheets", "leave it out", code="invalid-value")
    groups = groups_at(top, choices.depth) if choices.depth else groups_in(top, unread)
    if not groups and choices.depth:
        raise Mistake(f"nothing in this file is {choices.depth} levels down", "give a smaller depth", code="no-cards")
    if not groups:
        raise Mistake("this file holds no list of cards", LIST_HINT, code="not-a-deck")
    notes = [f"Not read: {listed(unread[:12])}."] if unread else []
    lists, before = [], len(deck.doubts)
    chosen = _chosen(deck, groups, choices)
    is_doubted = len(deck.doubts) > before or (not choices.depth and doubt_depth(deck, top, chosen))
    if chosen and not is_doubted and not choices.sheet and chosen[0].cards is not top.value:
        _doubt_unused(deck, top, chosen)
    for group in chosen:
        table = _read(deck, group, choices, notes, is_json=source.path.suffix.lower() == ".json")
        lists.append(table._replace(reading=table.reading._replace(group=groups.index(group))))
        notes = []
    return lists


def as_worksheet(group: FoundList) -> Worksheet:
    """Return a list as a sheet, with its keys in the first row."""

    def rows() -> Iterator[SheetRow]:
        cards = [card.value if isinstance(card.value, dict) else {"title": card} for card in group.cards]
        columns = {key: index for index, key in enumerate(dict.fromkeys(key for card in cards for key in card))}
        yield SheetRow(1, {index: Cell(key) for key, index in columns.items()})
        for number, card in enumerate(cards, FIRST_ROW):
            cells = {columns[key]: Cell(text) for key, node in card.items() if (text := _shown(node))}
            if cells:
                yield SheetRow(number, dict(sorted(cells.items())))

    return Worksheet(group.place.source, _name_of(group), rows)


def _name_of(group: FoundList) -> str:
    return group.name or "cards"


def _shown(node: Node) -> str:
    if isinstance(node.value, dict):
        return ", ".join(f"{key}: {_shown(each)}" for key, each in node.value.items())
    return ", ".join(map(_shown, node.value)) if isinstance(node.value, list) else (node.value or "").strip()


def _doubt_unused(deck: Deck, top: Node, groups: Sequence[FoundList]) -> None:
    """Values are told by their places, so one that is used through an anchor counts as used."""
    cards = Node([card for group in groups for card in group.cards], top.place)
    used = {node.place for node, _ in levels(cards) if isinstance(node.value, str)}
    values = dict.fromkeys(node.place for node, _ in levels(top) if isinstance(node.value, str))
    doubt_unused(deck, len(used), (place for place in values if place not in used))


def _chosen(deck: Deck, groups: list[FoundList], choices: ListChoices) -> list[FoundList]:
    names = [_name_of(group) for group in groups]
    for name in choices.sheet:
        choices.matches.hit(name)
        if name.name.lower() not in ("all", *map(str.lower, names)):
            hint = suggest(name.name, names) or "only a workbook has sheets, or a list whose cards are in groups"
            refuse(name, Mistake(f'the list has no group "{name.name}"', hint, code="invalid-value"), deck.problems)
    if wanted := {name.name.lower() for name in choices.sheet}:
        return [group for group in groups if "all" in wanted or _name_of(group).lower() in wanted]
    main = [group for group in groups if group.is_main] or [group for group in groups if not group.is_aside] or groups
    if others := [group for group in groups if group not in main]:
        cure, keep = Cure(sheet=["all"]), Cure(sheet=list(map(_name_of, main)))
        message = f"{listed(f'{group.name}' for group in others[:8])} may hold cards too, and won't print"
        hint = f"if so, {advice(deck, cure)}; if not, {to_add(deck, keep)}"
        if not all(group.is_aside for group in others):
            doubt(deck, "unread-sheet", message, others[0].place, hint, cure)
    return main


def _read(deck: Deck, group: FoundList, choices: ListChoices, notes: list[str], is_json: bool) -> CardList:
    cards = [card.value for card in group.cards if isinstance(card.value, dict)]
    # A list in cardgen's own words keeps its fields' names, which templates may use, and prints null as typed.
    is_native = not group.renamed and any("title" in card or ("text" in card and "name" not in card) for card in cards)
    is_native = is_native or not cards
    blanks = ("null",) if is_json else () if is_native else ("null", "~")
    by_key = _columns(cards, blanks, is_native)
    lengths = {name: length for name, length in key_lengths(group.cards).items() if name not in by_key}
    inner = [name for name in choices.drop if name.name in lengths]
    for name in inner:
        choices.matches.hit(name)
    left_out = {name.name: 0 for name in inner}
    choices = replace(choices, drop=[name for name in choices.drop if name not in inner])
    columns = without_dropped(list({column.index: column for column in by_key.values()}.values()), choices)
    chosen = {*map(str.lower, choices.columns)}
    taken = {squashed(name.name) for name in choices.columns.values()}
    for column in columns:
        is_own = column.header in CARD_KEYS or column.header in ROLES
        if is_own and (is_native or column.header == "for") and column.header not in chosen | taken:
            column.key = column.header
    assign_keys(columns, choices, deck.problems, guess=not is_native)
    for column in columns:
        if is_native and column.key not in (*ROLES, *choices.declared) and column.header not in (*ROLES, *CARD_KEYS):
            column.key = column.header
    keys = {key: column.key for key, column in by_key.items() if column.key}
    named = find_rows(as_worksheet(group), choices, ["drop_row", "keep_row"])
    dropped, kept = numbers_in(named, "drop_row"), numbers_in(named, "keep_row")
    numbers = [number for number, _ in enumerate(group.cards, FIRST_ROW) if number not in dropped]
    rows = [without_keys(group.cards[number - FIRST_ROW], left_out) for number in numbers]
    rows = [_renamed(row, keys, blanks, is_native) for row in rows]
    numbered = list(zip(numbers, rows, strict=True))
    if not is_native:
        _share_art(rows, columns)
    doubt_columns(deck, columns, choices, len(rows))
    if not is_native:
        sure = {row for number, row in numbered if number in kept}
        rows = keep_cards(deck, rows, [column.key for column in columns], choices, notes, sure)
    if group.type:
        give_type(rows, group.type)
    result = card_list(group.place.source, group.name if group.type else "", rows, columns, choices, notes)
    printed = set(rows)
    card_rows = [number for number, row in numbered if row in printed]
    reading = result.reading._replace(card_rows=card_rows, named_rows=named, inner_keys=lengths | left_out)
    files = [name for name in file_keys(group.cards) if reading.inner_keys.get(name)] if lengths else []
    result = result._replace(reading=reading._replace(file_keys=files))
    if all(key == renamed for key, renamed in keys.items()) and is_native:
        return result._replace(labels={}, note=result.note if notes else "")
    return result._replace(labels={key: label for key, label in result.labels.items() if label != key})


def _share_art(rows: Sequence[Node], columns: Sequence[Column]) -> None:
    """Where some cards have an image and others an icon, each is its card's art."""
    others = [column.key for column in columns if role_of(column.header) == "art" and column.key not in ROLES]
    for row in rows if others and any(column.key == "art" for column in columns) else ():
        card = row.value
        if isinstance(card, dict) and "art" not in card and (key := next((key for key in others if key in card), None)):
            card["art"] = card.pop(key)


def _columns(cards: Sequence[dict[str, Node]], blanks: Sequence[str], is_native: bool) -> dict[str, Column]:
    """Return the column of each key. `Name` on one card and `name` on another are one column."""
    by_key: dict[str, Column] = {}
    by_letters: dict[str, Column] = {}
    for card in cards:
        for key, node in card.items():
            if key not in by_key:
                same = None if is_native else by_letters.get(squashed(key) or key)
                if not same or any(key in each and same.header in each for each in cards):
                    same = Column(len(by_key), key, [], node.key_place or node.place)
                by_key[key] = by_letters[squashed(key) or key] = same
            if isinstance(node.value, str) and node.value.strip() and not _is_blank(node, blanks):
                by_key[key].texts.append(node.value.strip())
    return by_key


def _is_blank(node: Node, blanks: Sequence[str]) -> bool:
    return not node.quoted and node.value in blanks


def _renamed(card: Node, keys: dict[str, str], blanks: Sequence[str], is_native: bool) -> Node:
    if not isinstance(card.value, dict):
        is_title = isinstance(card.value, str) and not _is_blank(card, blanks) and not is_native
        return Node({"title": card}, card.place) if is_title or (card.quoted and card.value) else card
    entries = {}
    for key, node in card.value.items():
        if key in keys and (is_native or node.value not in ([], {}, None)) and not _is_blank(node, blanks):
            entries[keys[key]] = node if is_native and not blanks else _value(key, keys[key], node, blanks, is_native)
    return Node(entries, card.place, card.key_place, size=card.size, end=card.end)


def _value(key: str, role: str, node: Node, blanks: Sequence[str], is_native: bool) -> Node:
    value, place = node.value, node.place
    if isinstance(value, dict):
        value = {
            name: _value(name, "", each, blanks, is_native)
            for name, each in value.items()
            if not _is_blank(each, blanks)
        }
    elif isinstance(value, list):
        value = [_value(key, "", each, blanks, is_native) for each in value if not _is_blank(each, blanks)]
        if role in (*_WORDED, "type", "art") and all(isinstance(each.value, str) for each in value) and not is_native:
            texts = [str(each.value) for each in value]
            value = ("\n" if role in _WORDED else " ").join(texts[:1] if role == "art" else texts)
    elif value and key.startswith(":") and not node.quoted and _SYMBOL.fullmatch(value):
        value = value[1:]  # a Ruby symbol
    # With no place for its key, a field is taken as a table's is, and not judged as a slip.
    key_place: Place | None = node.key_place if is_native else None
    return Node(value, place, key_place, node.quoted, node.size, end=node.end)
