"""The checks `fair_price` and `none_outclassed`."""

from __future__ import annotations

from cardgen.checks.evaluation import Evaluation, Outcome, at
from cardgen.checks.prices.fit import fit_prices
from cardgen.checks.prices.outclassed import outclassed_cards
from cardgen.checks.prices.strengths import Strengths, number_field_called, strengths_of
from cardgen.checks.prices.wording import PriceWording
from cardgen.core.problems import Problem
from cardgen.core.words import counted


def _strengths(evaluation: Evaluation, key: str) -> Strengths:
    deck, cards = evaluation.view.deck, evaluation.cards("over")
    with at(evaluation.keys[key]):
        price = number_field_called(deck, evaluation.source(key).strip().removeprefix("card."))
    return strengths_of(deck, cards, price, {})


def check_fair_price(evaluation: Evaluation) -> Outcome:
    strengths, node = _strengths(evaluation, "fair_price"), evaluation.keys["fair_price"]
    words = PriceWording(evaluation.view.deck, strengths)
    with at(node):
        fit = fit_prices(strengths.cards, tick=evaluation.limit.tick)
    if not fit.holds:  # a check that can prove nothing must not seem to
        [why] = words.findings(fit)
        fault = Problem(why.rstrip("."), node.place, "check more cards together", code="check-failed")
        return Outcome("the prices can't be judged", (fault,))
    hint = "change its price or its numbers; if its text makes up for them, leave it out of the check with where"
    faults = tuple(
        Problem(words.outlier(price, fit), price.card.place_of(strengths.price), hint, code="check-failed")
        for price in fit.prices
        if price.is_outlier
    )
    cards = counted(fit.cards, "card")
    found = f"{len(faults):,} of {cards} far from the usual price" if faults else f"{cards}, all near the usual price"
    return Outcome(found, faults, len(faults))


def check_none_outclassed(evaluation: Evaluation) -> Outcome:
    strengths = _strengths(evaluation, "none_outclassed")
    words = PriceWording(evaluation.view.deck, strengths)
    with at(evaluation.keys["none_outclassed"]):
        outclassed = outclassed_cards(strengths, evaluation.limit.tick)
    hint = "make it cheaper or better in something, or give it a text of its own"
    faults = tuple(
        Problem(words.outclassed(each), each.card.card.place_of(strengths.price), hint, code="check-failed")
        for each in outclassed
    )
    cards = counted(len(strengths.cards), "card")
    found = f"{len(faults):,} of {cards} outclassed" if faults else f"{cards}, none outclassed"
    return Outcome(found, faults, len(faults), empty=not strengths.cards)
