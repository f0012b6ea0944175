"""What a card is rated by: its price, its other numbers and its keywords."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cardgen.checks import stats
from cardgen.checks.prices.amounts import Numbers, has_value
from cardgen.core.problems import Mistake
from cardgen.core.values import Flag
from cardgen.core.words import listed
from cardgen.deck.model import Card, Deck
from cardgen.expressions import as_text, is_filled

_KEYWORD_FIELDS = ("keyword", "keywords", "ability", "abilities", "trait", "traits", "tags")
_SEPARATOR = re.compile(r"[\n,;.|]")
_KEYWORD = re.compile(r"[\s*_]*([^\W\d_]+(?:[ -][^\W\d_]+)?)(?: [\dX]+)?[\s*_]*")  # Flying, First strike, Ward 2
_FEWEST_SERIALS = 10
_TICKS = {"x", "y", "✓", "✔", "✔️", "☑", "☒", "✅"}
_NO_TICKS = {"", "n", "-", "–", "—", "☐"}


class RatedCard(NamedTuple):
    card: Card
    price: float
    numbers: dict[str, float]  # by field, without the blanks
    keywords: frozenset[str]


class Strengths(NamedTuple):
    price: str  # its field
    numbers: list[str]  # the fields that rate a card
    better_low: frozenset[str]  # of those
    left_out: dict[str, str]  # the other fields of numbers, each with the reason
    cards: list[RatedCard]  # that have a price
    variable: list[Card]  # not rated, since a word such as X stands where other cards have a number
    amounts: dict[str, dict[str, float]]  # by field, the numbers that were read from texts such as $1,200
    unread: dict[str, str]  # the fields whose amounts can't be compared, each with the reason
    partly_read: dict[str, str]  # the same for those that count all the same, by their plain numbers

    def better(self, field: str) -> str:
        """Return whether a field is taken to be better high, low or neither."""
        return "neither" if field in self.left_out else "low" if field in self.better_low else "high"


def is_cost(field: str) -> bool:
    """A `wood_cost` is one. A `sell_price` or a `cost_reduction` may well be better high."""
    return field.split("_")[-1] == "cost"


def number_field_called(deck: Deck, name: str) -> str:
    field, numbers = stats.field_called(deck, name), Numbers(deck)
    if not any(numbers.of(card, field) is not None for card in deck.cards):
        fields = numbers.fields(deck.cards)
        hint = f"use {listed(fields, 'or')}" if fields else "give the cards a field of numbers, such as cost"
        if field == "cost":
            hint += "; symbols such as 2RR count once the deck declares them under pips"
        raise Mistake(f'no card has a number under "{name}"', numbers.unread.get(field, hint), code="invalid-value")
    return field


def strengths_of(deck: Deck, cards: Sequence[Card], price: str, better: Mapping[str, str]) -> Strengths:
    """`better` says of some fields whether they are better high, low or neither, in place of what the deck says."""
    better = {field: said.name for field, said in deck.better.items()} | dict(better)
    read = Numbers(deck)
    fields = [field for field in read.fields(cards) if field != price]
    left_out = {field: why for field in fields if (why := _why_left_out(deck, read, field, better.get(field)))}
    numbers = [field for field in fields if field not in left_out]
    keywords, rated, variable = _Keywords(deck), [], []
    for card in cards:
        if any(read.of(card, field) is None and has_value(card.fields.get(field)) for field in (price, *numbers)):
            variable.append(card)
        elif (cost := read.of(card, price)) is not None and not card.faulty:
            own = {field: number for field in numbers if (number := read.of(card, field)) is not None}
            rated.append(RatedCard(card, cost, own, keywords.of(card)))
    better = {field: "low" for field in numbers if is_cost(field)} | better
    better_low = frozenset(field for field in numbers if better.get(field) == "low")
    amounts = {field: read.amounts[field] for field in (price, *numbers) if field in read.amounts}
    unread = {field: why for field, why in read.unread.items() if field not in (price, *fields)}
    partly_read = {field: read.unread[field] for field in (price, *numbers) if field in read.unread}
    return Strengths(price, numbers, better_low, left_out, rated, variable, amounts, unread, partly_read)


def _why_left_out(deck: Deck, read: Numbers, field: str, better: str | None) -> str:
    if better:
        return "it is neither better high nor low" if better == "neither" else ""
    if any(kind.fields[field].formula for kind in deck.card_types.values() if field in kind.fields):
        return "a formula works it out"
    numbers = [number for card in deck.cards if (number := read.of(card, field)) is not None]
    counts_up = all(number == numbers[0] + index for index, number in enumerate(numbers))
    return "it only numbers the cards" if counts_up and len(numbers) >= _FEWEST_SERIALS else ""


class _Keywords:
    """Besides those that are declared, a ticked box, an entry of a list and a line of a word or two are keywords."""

    def __init__(self, deck: Deck) -> None:
        self._deck = deck
        self._stand_alone = {name for card in deck.cards if card.derived for name in card.derived["own_keywords"]}
        marks = _TICKS | _NO_TICKS
        self._boxes = {field for field in deck.labels if all(_mark(card, field) in marks for card in deck.cards)}

    def of(self, card: Card) -> frozenset[str]:
        found = set(self._declared(card))
        for field, value in card.fields.items():
            if isinstance(value, Flag | bool):
                found.update([stats.label_of(self._deck, field)] if value else [])
            elif field in self._boxes:
                found.update([stats.label_of(self._deck, field)] if _mark(card, field) in _TICKS else [])
            elif isinstance(value, list):
                found.update(word for entry in value if type(entry) is str for word in _keywords_in(entry))
            elif not self._deck.keywords and field in (*_KEYWORD_FIELDS, "text"):
                found.update(_keywords_in(as_text(value)))
        return frozenset(found)

    def _declared(self, card: Card) -> list[str]:
        """A card that says "Your creatures have Swift" isn't swift, if the cards that are say so on a line alone."""
        if not card.derived:
            return []
        mentioned = [name for name in card.derived["keywords"] if name not in self._stand_alone]
        return [*card.derived["own_keywords"], *mentioned]


def _mark(card: Card, field: str) -> str:
    value = card.fields.get(field)
    return as_text(value).strip().lower() if is_filled(value) else ""


def _keywords_in(text: str) -> list[str]:
    """Return the keywords that each line starts with."""
    found = []
    for line in text.splitlines():
        for part in _SEPARATOR.split(line):
            if not (keyword := _KEYWORD.fullmatch(part)):
                break
            found.append(keyword[1].capitalize())
    return found
