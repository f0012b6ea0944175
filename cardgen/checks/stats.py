"""A deck's make-up: how its copies spread over a field's values, and what its numbers add up to."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from cardgen.checks.evaluation import is_number
from cardgen.core.problems import Mistake
from cardgen.core.surface import terminal
from cardgen.core.words import suggest
from cardgen.deck.keys.deck_keys import USUAL_FIELDS
from cardgen.deck.model import KEYWORD_NAMES, Card, Deck
from cardgen.expressions import as_text, is_filled

MOST_VALUES = 200  # of one field, in a table
_MOST_UNASKED = 16  # a field with more values gets a chart only on request
LONGEST_WORD = 24  # longer values are prose, which is no category
_PROSE = USUAL_FIELDS.keys() - {"cost", "type"}

Value = int | float | str | None  # None stands for a blank


class Total(NamedTuple):
    """Of one field, over the copies that hold a number in it."""

    total: float
    average: float
    least: float
    most: float


class Subtotal(NamedTuple):
    """The cards that have one value of a field."""

    value: Value
    copies: int
    different: int
    totals: dict[str, Total]  # by field
    against: Counter[Value]  # its copies, by their value of a second field


class Breakdown(NamedTuple):
    field: str
    label: str
    groups: list[Subtotal]  # numbers in order, then words as the deck has them, then blanks
    against: str | None
    columns: list[Value]  # the second field's values, in the same order

    def as_json(self) -> dict[str, Any]:
        groups = [
            {
                "value": group.value,
                "copies": group.copies,
                "different": group.different,
                "totals": {field: total._asdict() for field, total in group.totals.items()},
                "against": [group.against[value] for value in self.columns],
            }
            for group in self.groups
        ]
        return {
            "field": self.field,
            "label": self.label,
            "against": self.against,
            "columns": self.columns,
            "groups": groups,
        }


def field_names(deck: Deck) -> list[str]:
    return list(dict.fromkeys(["type", "pile", *deck.labels, *(KEYWORD_NAMES if deck.keywords else ()), "copies"]))


def field_called(deck: Deck, name: str) -> str:
    """Take a field by its name or its printed label, in any case."""
    names = field_names(deck)
    known = {label.casefold(): field for field, label in deck.labels.items()} | {n.casefold(): n for n in names}
    if name not in names and name.casefold() not in known:
        raise Mistake(f'no card has a field "{name}"', suggest(name, names), code="unknown-field")
    return name if name in names else known[name.casefold()]


def label_of(deck: Deck, field: str) -> str:
    return deck.labels.get(field) or field.replace("_", " ").capitalize()


def usual_fields(deck: Deck, cards: Sequence[Card]) -> list[str]:
    """Return the fields that are worth a chart: the type, and those with a few short values that recur."""

    def is_worth(field: str) -> bool:
        found = [value for card in cards for value in _values(card, field) if value is not None]
        words = [value for value in found if isinstance(value, str)]
        is_category = len(set(words)) <= max(len(found) / 2, 1) and all(len(word) <= LONGEST_WORD for word in words)
        return 1 < len(set(found)) <= _MOST_UNASKED and is_category

    left_out = _PROSE | _framing(deck)
    return ["type", *(name for name in field_names(deck)[1:-1] if name not in left_out and is_worth(name))]


def _framing(deck: Deck) -> set[str]:
    """Return the field that only sizes a picture. A game may have a zoom of its own: declared, or with no art."""
    declared = {name for kind in deck.card_types.values() for name in kind.fields}
    return {"zoom"} - declared if "art" in deck.labels else set()


def countable_fields(deck: Deck) -> list[str]:
    """Return the fields whose numbers, if they hold any, belong to the game."""
    left_out = _PROSE | _framing(deck)
    return [field for field in deck.labels if field not in left_out]


def totals(deck: Deck, cards: Sequence[Card]) -> dict[str, Total]:
    """Add up each field that holds numbers. Every copy counts, and blanks and words such as X don't."""
    found = {}
    for field in countable_fields(deck):
        held = [(_plain(value), card.copies) for card in cards if is_number(value := card.fields.get(field))]
        numbers = [(value, copies) for value, copies in held if not isinstance(value, str | None)]
        if numbers:
            total = round(sum(value * copies for value, copies in numbers), 9)
            average = total / sum(copies for _, copies in numbers)
            found[field] = Total(total, average, min(numbers)[0], max(numbers)[0])
    return found


def breakdown(deck: Deck, cards: Sequence[Card], field: str, against: str | None = None) -> Breakdown:
    """Group cards by a field. A card whose field is a list counts under each of its entries."""
    members = _grouped(cards, field)
    columns = list(_grouped(cards, against)) if against else []
    groups = []
    for value, some in members.items():
        crossed = Counter[Value]()
        for card in some if against else ():
            crossed.update(dict.fromkeys(_values(card, against or ""), card.copies))
        own = {name: total for name, total in totals(deck, some).items() if name != field}
        groups.append(Subtotal(value, sum(card.copies for card in some), len(some), own, crossed))
    return Breakdown(field, label_of(deck, field), groups, against, columns)


def _grouped(cards: Sequence[Card], field: str) -> dict[Value, list[Card]]:
    members: dict[Value, list[Card]] = {}
    for card in cards:
        for value in dict.fromkeys(_values(card, field)):
            members.setdefault(value, []).append(card)
    if len(members) > MOST_VALUES:
        message = f'"{field}" has {len(members):,} different values, past the limit of {MOST_VALUES} for a table'
        hint = "choose a field that cards share" + terminal(", or fewer cards with --only")
        raise Mistake(message, hint, code="over-limit")
    numbers = sorted(value for value in members if isinstance(value, int | float))
    # A curve must show its gaps: no card that costs 3 is what a designer is looking for.
    if numbers and all(type(n) is int for n in numbers) and numbers[-1] - numbers[0] < _MOST_UNASKED:
        numbers = list(range(int(numbers[0]), int(numbers[-1]) + 1))
    order = [*numbers, *(value for value in members if isinstance(value, str)), *([None] if None in members else [])]
    return {value: members.get(value, []) for value in order}


def _values(card: Card, field: str) -> Iterator[Value]:
    value = card.lookup(field)
    for entry in value if isinstance(value, list | dict) and value else [value]:
        yield _plain(entry)


def _plain(value: Any) -> Value:
    if is_number(value):
        return int(value) if value == int(value) else float(value)
    return " ".join(as_text(value).split()) if is_filled(value) else None
