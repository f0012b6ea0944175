"""Fits the cards' prices to their other numbers and keywords."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from cardgen.checks.prices.regression import RISK, Fit, Point, distinct_terms, robust_fit
from cardgen.checks.prices.strengths import RatedCard
from cardgen.core.student import critical_value
from cardgen.deck.model import Card

FEWEST_CARDS = 10
CARDS_FOR_A_TERM = 3  # in the deck for each term, and that must have a number or keyword for it to get a price
MOST_TERMS = 30
_DESIGNS_FOR_A_TERM = 1.5  # with about one for each, any prices at all are fitted perfectly
_FEWEST_OF_A_TYPE = 5  # with fewer, a price of the type's own would explain a broken card away
_FINEST_STEP = 0.01


class Term(NamedTuple):
    """Something that adds to a price."""

    kind: Literal["base", "number", "type", "keyword"]
    name: str

    def amount(self, card: RatedCard) -> float:
        match self.kind:
            case "number":
                return card.numbers.get(self.name, 0)
            case "type":
                return card.card.type == self.name
            case "keyword":
                return self.name in card.keywords
        return 1


class Weight(NamedTuple):
    term: Term
    value: float
    low: float  # of its 95% confidence interval
    high: float

    @property
    def is_clear(self) -> bool:
        """It can be told from zero."""
        return self.low > 0 or self.high < 0


class Price(NamedTuple):
    card: Card
    price: float
    expected: float
    is_outlier: bool


class PriceFit(NamedTuple):
    type: str | None  # if it is of one type alone
    cards: int  # that could be fitted
    needed: int  # cards; with fewer than this there are no weights and no prices
    unpriced: list[Term]  # too few cards have them, or they always go with another
    is_repetitive: bool = False  # so many cards are alike in price, numbers and keywords that there is no fit
    weights: Sequence[Weight] = ()
    prices: Sequence[Price] = ()
    explained: float = 0  # the share of the prices' variance, without the outliers
    spread: float = 0  # how far a card typically is from its expected price
    holds: bool = False  # it explains more than chance would
    step: float = 1  # of which all prices are multiples
    goes_negative: bool = False  # some price is below zero


def can_be_fitted(cards: Sequence[RatedCard]) -> list[RatedCard]:
    """Where cards have numbers, the worth of one that has none lies in its text."""
    has_numbers = any(card.numbers for card in cards)
    return [card for card in cards if card.numbers or not has_numbers]


def fit_prices(
    cards: Sequence[RatedCard], type: str | None = None, tick: Callable[[], None] = lambda: None
) -> PriceFit:
    cards = can_be_fitted(cards)
    terms, unpriced = _terms(cards)
    needed = max(FEWEST_CARDS, CARDS_FOR_A_TERM * len(terms))
    found = PriceFit(type, len(cards), needed, unpriced)
    if len(cards) < needed or all(term.kind in ("base", "type") for term in terms):
        return found
    points, step = _points(cards, terms), _step(cards)
    designs = {(tuple(point.terms), point.value) for point in points}
    if len(designs) < _DESIGNS_FOR_A_TERM * len(terms):
        return found._replace(is_repetitive=True)
    least_spread = step / math.sqrt(12)  # by which rounding to a step scatters a price
    fit = robust_fit(points, len(terms), least_spread, tick)
    explained = _explained(fit, points)
    holds = _is_beyond_chance(fit, explained)
    prices = [
        Price(card.card, card.price, fit.expected(point), holds and index not in fit.kept)
        for index, (card, point) in enumerate(zip(cards, points, strict=True))
    ]
    weights = _weights(fit, terms, max(fit.spread, least_spread))
    return found._replace(
        weights=weights,
        prices=prices,
        explained=explained,
        spread=fit.spread,
        holds=holds,
        step=step,
        goes_negative=any(card.price < 0 for card in cards),
    )


def _terms(cards: Sequence[RatedCard]) -> tuple[list[Term], list[Term]]:
    """Return the terms that these cards can tell a weight for, and those that they can't."""
    numbers = Counter(Term("number", name) for card in cards for name, value in card.numbers.items() if value)
    keywords = Counter(Term("keyword", name) for card in cards for name in sorted(card.keywords))
    types = Counter(Term("type", card.card.type) for card in cards)
    needed = [Term("base", ""), *(term for term, count in numbers.items() if count >= CARDS_FOR_A_TERM)]
    optional = [term for term, count in types.most_common()[1:] if count >= _FEWEST_OF_A_TYPE]
    optional += [term for term, count in keywords.most_common() if count >= CARDS_FOR_A_TERM]
    offered = [*needed, *optional][:MOST_TERMS]
    distinct = [offered[index] for index in distinct_terms(_points(cards, offered), len(offered))]
    room = max(len(cards) // CARDS_FOR_A_TERM, sum(term in needed for term in distinct))
    terms = distinct[:room]
    return terms, [term for term in (*numbers, *keywords) if term not in terms]


def _points(cards: Sequence[RatedCard], terms: Sequence[Term]) -> list[Point]:
    return [
        Point([(index, amount) for index, term in enumerate(terms) if (amount := term.amount(card))], card.price)
        for card in cards
    ]


def _step(cards: Sequence[RatedCard]) -> float:
    """Return 1 for prices like 2 and 3, and 50 for prices like 100 and 250."""
    return math.gcd(*(round(card.price / _FINEST_STEP) for card in cards)) * _FINEST_STEP or _FINEST_STEP


def _explained(fit: Fit, points: Sequence[Point]) -> float:
    prices = [points[index].value for index in sorted(fit.kept)]
    mean = sum(prices) / len(prices)
    total = sum((price - mean) ** 2 for price in prices)
    return max(1 - fit.squares / total, 0) if total > 1e-12 else 0


def _is_beyond_chance(fit: Fit, explained: float) -> bool:
    """The F test, held against the critical value for one term, which is the highest."""
    terms = len(fit.weights) - 1
    return explained * fit.freedom > critical_value(RISK, fit.freedom) ** 2 * terms * (1 - explained)


def _weights(fit: Fit, terms: Sequence[Term], spread: float) -> list[Weight]:
    reaches = [critical_value(RISK, fit.freedom) * fit.error(index, spread) for index in range(len(terms))]
    return [
        Weight(term, value, value - reach, value + reach)
        for term, value, reach in zip(terms, fit.weights, reaches, strict=True)
    ]
