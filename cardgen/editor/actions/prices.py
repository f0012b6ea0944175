"""What the cards should cost, for the Balance view."""

from collections.abc import Mapping
from typing import TypedDict

from cardgen.checks import stats
from cardgen.checks.prices.amounts import Numbers
from cardgen.checks.prices.fit import PriceFit
from cardgen.checks.prices.strengths import is_cost
from cardgen.checks.prices.study import PriceStudy, study_prices
from cardgen.checks.prices.wording import exact, figure, furthest_first, usual
from cardgen.editor.live import LiveDeck

_USUAL_PRICES = ("cost", "price", "mana", "energy", "gold")
_MOST_POINTS = 2000
_MOST_OUTCLASSED = 100


class PricePoint(TypedDict):
    card: int  # its key
    price: float
    expected: float
    words: str
    isOutlier: bool


class FitState(TypedDict):
    type: str
    findings: list[str]
    weights: list[tuple[str, str, str]]  # what, how much it adds, and the range of that
    points: list[PricePoint]  # the furthest from the fit first


class OutclassedState(TypedDict):
    card: int
    by: int
    words: str


class NumberField(TypedDict):
    name: str
    label: str
    better: str  # high, low or neither
    typed: str | None  # what the deck says of that


class Prices(TypedDict):
    fields: list[NumberField]
    price: str  # empty if no field is chosen
    fits: list[FitState]
    outclassed: list[OutclassedState]
    moreOutclassed: int
    limits: list[str]


def prices(live: LiveDeck, price: str = "", each_type: str = "") -> Prices:
    deck, keys = live.project.deck, live.typed_deck.keys
    cards = [card for card in deck.cards if card.copies]
    names = Numbers(deck).fields(cards)
    likely = (price, *_USUAL_PRICES, *filter(is_cost, names))
    price = next((name for name in likely if name in names), "")
    study = study_prices(deck, cards, price, {}, each_type=bool(each_type)) if price else None
    typed = {name: said.name for name, said in deck.better.items()}
    fields: list[NumberField] = [
        {
            "name": name,
            "label": stats.label_of(deck, name),
            "better": study.strengths.better(name) if study else typed.get(name, "high"),
            "typed": typed.get(name),
        }
        for name in names
    ]
    if not study:
        return {"fields": fields, "price": "", "fits": [], "outclassed": [], "moreOutclassed": 0, "limits": []}
    return {
        "fields": fields,
        "price": price,
        "fits": [_fit_state(study, fit, keys) for fit in study.fits],
        "outclassed": [
            {"card": keys[each.card.card.id], "by": keys[each.by.card.id], "words": study.words.advantages(each)}
            for each in study.outclassed[:_MOST_OUTCLASSED]
        ],
        "moreOutclassed": max(len(study.outclassed) - _MOST_OUTCLASSED, 0),
        "limits": study.words.limits(),
    }


def _fit_state(study: PriceStudy, fit: PriceFit, keys: Mapping[str, int]) -> FitState:
    weights = [
        (study.words.term(weight.term), figure(weight.value), f"{figure(weight.low)} to {figure(weight.high)}")
        for weight in fit.weights
    ]
    points: list[PricePoint] = [
        {
            "card": keys[card.id],
            "price": price,
            "expected": expected,
            "words": f"costs {exact(price)}, usually {usual(expected, fit)}",
            "isOutlier": is_outlier,
        }
        for card, price, expected, is_outlier in furthest_first(fit)[:_MOST_POINTS]
    ]
    return {
        "type": fit.type or "",
        "findings": study.words.findings(fit),
        "weights": weights if fit.holds else [],
        "points": points if fit.holds else [],
    }


QUERIES = (prices,)
