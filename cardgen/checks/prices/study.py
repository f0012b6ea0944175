"""All that a deck's prices show, for the terminal, the JSON and the editor."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from cardgen.checks.prices.fit import Price, PriceFit, fit_prices
from cardgen.checks.prices.outclassed import Outclassed, outclassed_cards
from cardgen.checks.prices.strengths import Strengths, strengths_of
from cardgen.checks.prices.wording import PriceWording
from cardgen.deck.model import Card, Deck


class PriceStudy(NamedTuple):
    strengths: Strengths
    fits: list[PriceFit]
    outclassed: list[Outclassed]
    words: PriceWording

    @property
    def prices(self) -> list[Price]:
        return [price for fit in self.fits for price in fit.prices]

    def as_json(self) -> dict[str, Any]:
        prices = [
            {"id": card.id, "price": _rounded(price), "expected": _rounded(expected), "outlier": is_outlier}
            for card, price, expected, is_outlier in self.prices
        ]
        return {
            "prices": prices,
            "outclassed": [{"id": each.card.card.id, "by": each.by.card.id} for each in self.outclassed],
            "fits": [self._fit_json(fit) for fit in self.fits],
        }

    def _fit_json(self, fit: PriceFit) -> dict[str, Any]:
        weights = [
            {**term._asdict(), "weight": _rounded(value), "low": _rounded(low), "high": _rounded(high)}
            for term, value, low, high in fit.weights
        ]
        return {
            "type": fit.type,
            "cards": fit.cards,
            "holds": fit.holds,
            "explained": _rounded(fit.explained) if fit.prices else None,
            "spread": _rounded(fit.spread) if fit.prices else None,
            "weights": weights,
            "findings": self.words.findings(fit),
        }


def _rounded(number: float) -> float:
    number = round(number, 4)
    return int(number) if number == int(number) else number


def study_prices(
    deck: Deck, cards: Sequence[Card], price: str, better: Mapping[str, str], *, each_type: bool
) -> PriceStudy:
    strengths = strengths_of(deck, cards, price, better)
    if each_type:
        types = dict.fromkeys(rated.card.type for rated in strengths.cards)
        fits = [fit_prices([each for each in strengths.cards if each.card.type == name], name) for name in types]
    else:
        fits = [fit_prices(strengths.cards)]
    return PriceStudy(strengths, fits, outclassed_cards(strengths), PriceWording(deck, strengths))
