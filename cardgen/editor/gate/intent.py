"""What an action means to do, in the deck's terms. An action that states nothing means to change no card."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from cardgen.core.pauses import with_pauses
from cardgen.core.problems import Mistake
from cardgen.deck.cards.series import Series
from cardgen.deck.model import Deck, TableReading
from cardgen.editor.typed_deck import NOT_VALUES, TypedCard, TypedDeck
from cardgen.editor.values import as_node, comparable
from cardgen.sources import limits
from cardgen.sources.editing.changes import as_data, data_of

TableKey = tuple[Path, str, int]  # its file, its sheet, and how many tables stand above it there

# What must come out as before, each level with those before it. Renames promise this, since they only change names.
Kept = Literal["", "verdicts", "colours", "faces"]


@dataclass(frozen=True)
class MeantCard:
    type: str
    texts: Mapping[str, str]  # as `TypedCard.texts`
    unknown: frozenset[str] = frozenset()  # the fields that lost their own value, and may have an inherited one
    is_placed: bool = True  # it keeps its order among the others; a new or moved card goes where its list is


@dataclass
class MeantTable:
    header_row: int
    headers: dict[str, str] = field(default_factory=dict)  # by field


def tables_of(deck: Deck) -> dict[TableKey, TableReading]:
    found: dict[TableKey, TableReading] = {}
    for table in deck.tables:
        above = sum(key[:2] == (table.path, table.sheet) for key in found)
        found[table.path, table.sheet, above] = table
    return found


def as_meant(table: TableReading) -> MeantTable:
    return MeantTable(table.header_row, {name: table.headers[column] for name, column in table.columns.items()})


class Intent:
    def __init__(self, start: TypedDeck, new_key: Callable[[], int]) -> None:
        self._start, self._unused_key = start, new_key
        self._reserved: list[int] = []
        self.kept: Kept = ""
        self.edited: dict[int, set[str]] = {}  # the fields that the user set, by card
        self.renamed_fields: dict[str, str] = {}
        self.tables = {key: as_meant(table) for key, table in tables_of(start.deck).items()}

    @cached_property
    def cards(self) -> dict[int, MeantCard]:
        """All that the deck is to hold, by key."""
        return {typed.key: MeantCard(typed.card.type, typed.texts) for typed in with_pauses(self._start.cards)}

    def reserve(self, key: int | None) -> None:
        """Have the next new card get a key that the page has chosen, so that it can be typed into at once."""
        if key and key not in self.cards:
            self._reserved.append(key)

    def _new_key(self) -> int:
        return self._reserved.pop() if self._reserved else self._unused_key()

    def by_entry(self, asked: Iterable[tuple[TypedCard, str, Any]]) -> dict[TypedCard, dict[str, Any]]:
        """Gather cards' new values under the first card of each entry. Raises Mistake if one would displace another."""
        entries: dict[TypedCard, dict[str, Any]] = {}
        for typed, name, value in asked:
            cards = self._start.written_with(typed)
            values = entries.setdefault(cards[0], {})
            if name in values and comparable(values[name]) != comparable(value):
                raise _two_values(cards, self._start.deck.labels.get(name, name).lower())
            values[name] = value
        return entries

    def set(self, key: int, values: Mapping[str, Any]) -> None:
        """None takes a card's own value away."""
        meant = self.cards[key]
        texts = {**meant.texts, **_texts(values)}
        unknown = meant.unknown.difference(values).union(name for name, value in values.items() if value is None)
        self.cards[key] = replace(meant, texts={name: text for name, text in texts.items() if text}, unknown=unknown)
        self.edited.setdefault(key, set()).update(values)

    def respell(self, key: int, name: str, value: Any) -> None:
        """Have a reference say the same in other words."""
        self.cards[key] = replace(self.cards[key], texts={**self.cards[key].texts, name: comparable(value)})

    def set_type(self, key: int, name: str, *, moves: bool = False) -> None:
        self.cards[key] = replace(self.cards[key], type=name, is_placed=not moves)

    def add(self, type_name: str, values: Mapping[str, Any]) -> list[int]:
        """Return the keys of the new cards, of which there are several if the entry or its type has a series."""
        kind = self._start.types.get(type_name)
        default = kind.defaults.get("for") if kind else None
        loop = values.get("for") or (default and data_of(default))
        added = {
            self._new_key(): MeantCard(type_name, texts, is_placed=False)
            for texts in self._series({name: value for name, value in values.items() if name != "for"}, loop)
        }
        self.cards.update(added)
        return list(added)

    def remove(self, keys: Iterable[int]) -> None:
        for key in keys:
            del self.cards[key]

    def set_series(self, keys: list[int], loop: Any) -> None:
        """Give the entry of these cards another `for`. The first cards keep their keys."""
        first, old_fields = self.cards[keys[0]], self._start.by_key[keys[0]].card.series
        shared = {name: text for name, text in first.texts.items() if name not in old_fields}
        series = {
            keys[number] if number < len(keys) else self._new_key(): replace(first, texts=texts)
            for number, texts in enumerate(self._series(shared, loop))
        }
        cards: dict[int, MeantCard] = {}
        for key, meant in self.cards.items():
            if key == keys[0]:
                cards |= series
            elif key not in keys:
                cards[key] = meant
        self.cards = cards
        for key in series:
            self.edited.setdefault(key, set()).update(old_fields)

    def rename_fields(self, names: Mapping[str, str]) -> None:
        self.renamed_fields |= names
        for key, meant in self.cards.items():
            self.cards[key] = replace(meant, texts={names.get(name, name): text for name, text in meant.texts.items()})

    def remove_fields(self, names: Iterable[str]) -> None:
        blanks = dict.fromkeys(names, "")
        for key in self.cards:
            self.set(key, blanks)
        for table in self.tables.values():
            table.headers = {name: header for name, header in table.headers.items() if name not in blanks}

    def _series(self, values: Mapping[str, Any], loop: Any) -> list[dict[str, str]]:
        place = self._start.deck.place
        entries = {name: as_node(as_data(value), place) for name, value in values.items() if value}
        cards = [entries]
        if loop:
            series = Series(as_node(as_data(loop), place), entries, [])
            if series.count() > limits.MOST_CARDS:
                raise limits.too_many_cards()
            cards = list(series.cards())
        texts = (_texts({name: data_of(node) for name, node in card.items()}) for card in cards)
        return [{name: text for name, text in each.items() if text} for each in texts]


def _two_values(cards: list[TypedCard], label: str) -> Mistake:
    if len(cards) == 1:
        message = f"nothing was changed, since {cards[0].card.title} was given two values for its {label}"
        return Mistake(message, code="edit-refused")
    return Mistake(
        f"nothing was changed, since these cards are one series of {len(cards):,}, which share their {label}",
        f"give them all the same, or add cards of their own; the series is written at {cards[0].card.place}",
        code="read-only",
    )


def _texts(values: Mapping[str, Any]) -> dict[str, str]:
    return {name: comparable(value) for name, value in values.items() if name not in NOT_VALUES}
