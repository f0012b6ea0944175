"""Changing, adding and removing the entries of cards, whether a YAML or JSON list or a table holds them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from cardgen.core.problems import Mistake, Place
from cardgen.deck.cards.fields import label_of
from cardgen.deck.cards.origins import origin_of
from cardgen.deck.cards.reader import Draft
from cardgen.deck.model import Card, TableReading
from cardgen.editor.forms import node_at, why_read_only
from cardgen.editor.transaction import NeedsDeckFile, Transaction
from cardgen.editor.values import as_cell, changes_between
from cardgen.sources.editing.changes import Change, Duplicate, Insert, Remove, Set, data_of, refused
from cardgen.sources.editing.tables import DuplicateRow, InsertColumn, InsertRow, RemoveRow, SetCell, TableChange
from cardgen.sources.nodes import Node, inside
from cardgen.sources.spans import KeyPath, written_in

Values = Mapping[str, Any]  # by field; None takes a card's own value away


def row_of(place: Place) -> int:
    return int(re.sub(r".*[A-Z]", "", place.cell))


def table_of(edit: Transaction, card: Card) -> TableReading | None:
    """Return how the card's file was read, if that was as a table, which a YAML or JSON list can be too."""
    sheet, path = card.place.cell.rpartition("!")[0], card.place.source.path
    return next((table for table in edit.deck.tables if table.path == path and sheet in ("", table.sheet)), None)


def own_values(draft: Draft) -> dict[str, Any]:
    entries, defaults = draft.id_source.entries, draft.type.defaults
    return {name: data_of(node) for name, node in entries.items() if node.value and node is not defaults.get(name)}


class Entries:
    """Gathers changes by file, so that a thousand cards take one reading. `apply` makes them."""

    def __init__(self, edit: Transaction) -> None:
        self._edit = edit
        self._documents: defaultdict[Path, list[Change]] = defaultdict(list)
        self._cells: defaultdict[Path, list[TableChange]] = defaultdict(list)
        self._tables: dict[Path, TableReading] = {}

    def apply(self) -> None:
        for path, changes in self._documents.items():
            self._edit.edit(path, changes)
        for path, cells in self._cells.items():
            self._edit.edit_cells(self._tables[path], cells)

    def _locate(self, card: Card) -> tuple[Path, KeyPath]:
        if self._edit.deck.path == self._edit.deck.folder:
            raise NeedsDeckFile
        if reason := why_read_only(self._edit.deck, card.place.source.path):
            raise Mistake(reason.rstrip("."), code="read-only")
        return card.place.source.path, () if card.place.cell else self._edit.path_of(card.place)

    def _table(self, card: Card) -> TableReading:
        table = table_of(self._edit, card)
        assert table
        return self._tables.setdefault(table.path, table._replace(columns=dict(table.columns)))

    def _column(self, table: TableReading, name: str) -> int:
        if name not in table.columns:
            if not table.header_row:
                raise refused(f"{table.path.name} has no header, so it can't gain a column", "give it a header row")
            table.columns[name] = max(table.columns.values(), default=-1) + 1
            self._cells[table.path].append(InsertColumn(table.header_row, label_of(name), table.columns[name]))
        return table.columns[name]

    def _key(self, card: Card, name: str) -> str:
        """A list from another program has its own word for a field, such as `Name` for the title."""
        if not (table := table_of(self._edit, card)):
            return name
        deck = self._edit.deck
        having = (each for each in (card, *deck.cards) if name in each.places and each.place.source.path == table.path)
        keys = (origin.key for each in having if (origin := origin_of(deck, each, name)))
        return next(filter(None, keys), None) or table.roles.get(name) or name

    def is_inherited(self, card: Card) -> bool:
        return self._edit.deck.sources.is_inherited(card.place.source.path)

    def _override(self, card: Card, values: Values) -> None:
        """A base deck's card is changed by an entry with its id."""
        deck = self._edit.deck
        if "id" in values or not isinstance((own := node_at(deck, deck.path, ("cards",))) and own.value, list | None):
            self._locate(card)  # which says whose card it is
        self.change(deck.path, Insert(("cards",), [{"id": card.id} | {name: values[name] or "" for name in values}]))

    def set(self, card: Card, values: Values) -> None:
        if self.is_inherited(card):
            self._override(card, values)
            return
        file, path = self._locate(card)
        if card.place.cell:
            table = self._table(card)
            if not any(values.values()) and all(name in values for name, place in card.places.items() if place.cell):
                raise refused("an empty row is no card", "type something, or delete the card")
            for name, value in values.items():
                if value or name in table.columns:
                    cell = SetCell(row_of(card.place), self._column(table, name), as_cell(value))
                    self._cells[file].append(cell)
        else:
            self._documents[file] += self._changes(card, path, node_at(self._edit.deck, file, path), values)

    def _changes(self, card: Card, path: KeyPath, entry: Node | None, values: Values) -> Iterator[Change]:
        if entry and isinstance(entry.value, str):  # a card that is only its title
            typed = {"title": entry.value} | {name: value for name, value in values.items() if value is not None}
            yield Set(path, typed["title"] if len(typed) == 1 and typed["title"] else typed)
            return
        written = dict(written_in(entry)) if entry else {}
        for name, value in values.items():
            key = self._key(card, name)
            if value is None:
                yield from [Remove((*path, key))] * (key in inside(entry))
            elif (node := written.get(key)) and not node.alias:
                yield from changes_between((*path, key), data_of(node), value)
            elif value or name in card.places:
                yield Set((*path, key), value)

    def append(self, like: Card, cards: Sequence[Values]) -> None:
        """Add cards at the end of the list that holds another."""
        file, path = self._locate(like)
        if like.place.cell:
            self.append_rows(self._table(like), cards)
        else:
            _require_item(like, path)
            typed = [{self._key(like, name): value for name, value in each.items()} for each in cards]
            self.change(file, Insert(path[:-1], typed))

    def append_rows(self, table: TableReading, cards: Sequence[Values]) -> None:
        """They go after the last card, and so before any totals or notes."""
        table = self._tables.setdefault(table.path, table._replace(columns=dict(table.columns)))
        rows = [{self._column(table, name): as_cell(value) for name, value in each.items()} for each in cards]
        filled = (row_of(each.place) for each in self._edit.deck.cards if each.place.source.path == table.path)
        added = sum(isinstance(change, InsertRow) for change in self._cells[table.path])
        for number, cells in enumerate(rows, max(filled, default=table.header_row) + added + 1):
            texts = [cells.get(column, "") for column in range(max(cells, default=0) + 1)]
            self._cells[table.path].append(InsertRow(texts, number))

    def change(self, file: Path, change: Change) -> None:
        """Cards that share a default or an anchor ask for the same change, which is made once."""
        if not isinstance(change, Set) or change not in self._documents[file]:
            self._documents[file].append(change)

    def _last_first(self, cards: Iterable[Card]) -> list[Card]:
        """Later entries go first, so that the earlier ones keep their numbers. A series is one entry."""
        by_place = {card.place: card for card in cards}
        return sorted(by_place.values(), key=lambda card: card.place[1:3], reverse=True)

    def remove(self, cards: Iterable[Card]) -> None:
        cards = list(cards)
        if inherited := [card.id for card in cards if self.is_inherited(card)]:
            self.change(self._edit.deck.path, Insert(("remove",), inherited))
        for card in self._last_first(card for card in cards if not self.is_inherited(card)):
            file, path = self._locate(card)
            if card.place.cell:
                self._cells[self._table(card).path].append(RemoveRow(row_of(card.place)))
            else:
                self._documents[file].append(Remove(path))

    def duplicate(self, cards: Mapping[Card, Values]) -> None:
        """Repeat each card's entry just after itself, with some values changed."""
        for card in self._last_first(cards):
            file, path = self._locate(card)
            if card.place.cell:
                table, row = self._table(card), row_of(card.place)
                cells = [SetCell(row + 1, self._column(table, name), text) for name, text in cards[card].items()]
                self._cells[file] += [DuplicateRow(row), *cells]
            else:
                copy = (*path[:-1], _require_item(card, path) + 1)
                entry = node_at(self._edit.deck, file, path)
                self._documents[file] += [Duplicate(path), *self._changes(card, copy, entry, cards[card])]


def _require_item(card: Card, path: KeyPath) -> int:
    if not path or not isinstance(path[-1], int):
        raise refused(f"the cards of {card.place.source.name} are not in a list, so none can be added here")
    return path[-1]
