"""The checks that hold a figure against a bound: `count`, `sum` and `chance`."""

from __future__ import annotations

import math
from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from cardgen.checks.clauses import fields_in
from cardgen.checks.conditions import CardMistake
from cardgen.checks.evaluation import (
    PERCENTAGE,
    Evaluation,
    Outcome,
    at,
    exactly,
    is_number,
    spelled,
)
from cardgen.checks.keys import BOUNDS
from cardgen.checks.odds import Question, ask, percentage
from cardgen.checks.scope import hand_size
from cardgen.core.problems import Mistake, Place, Problem
from cardgen.core.words import counted, listed
from cardgen.deck.model import Card
from cardgen.expressions import is_filled
from cardgen.expressions.blanks import brief
from cardgen.sources.schema import text_of

_MOST_NAMED = 6
_LARGEST_CURE = 30  # cards, for a chance


class Bound(NamedTuple):
    key: str
    figure: Fraction
    place: Place

    def miss(self, found: Fraction) -> Fraction:
        """Return what must be added to a figure to meet this bound."""
        gap = self.figure - found
        return gap if self.key == "is" or (gap > 0) == (self.key == "at_least") else Fraction(0)

    def words(self, figure: str) -> str:
        return figure if self.key == "is" else f"{self.key.replace('_', ' ')} {figure}"


def _bounds(evaluation: Evaluation) -> list[Bound]:
    bounds = []
    for key in (key for key in BOUNDS if key in evaluation.keys):
        node = evaluation.keys[key]
        figure = evaluation.figure(node)
        with at(node):
            if "chance" in evaluation.keys and not 0 <= figure <= 1:
                raise Mistake(
                    f"a chance can't be {text_of(node)}",
                    "write it from 0% to 100%, with the % sign",
                    code="invalid-check",
                )
            if "chance" not in evaluation.keys and PERCENTAGE.fullmatch(text_of(node)):
                raise Mistake(
                    "only a chance is a percentage",
                    f"for a share of the deck, write count() * {spelled(figure)}",
                    code="invalid-check",
                )
        bounds.append(Bound(key, figure, node.place))
    return bounds


def _broken(bounds: list[Bound], found: Fraction) -> Bound | None:
    return next((bound for bound in bounds if bound.miss(found)), None)


def _asked(bounds: list[Bound]) -> str:
    """Say what a figure that holds was held against, unless that is the figure itself."""
    limits = [bound.words(spelled(bound.figure)) for bound in bounds if bound.key != "is"]
    return f" ({listed(limits)})" if limits else ""


def _counted_cards(cards: list[Card]) -> str:
    if not 1 < len(cards) <= _MOST_NAMED:
        return ""
    return "counted: " + listed(f'{card.copies} of "{card.title}" ({card.place})' for card in cards)


def check_count(evaluation: Evaluation) -> Outcome:
    cards, bounds = evaluation.cards("count"), _bounds(evaluation)
    total = sum(card.copies for card in cards)
    found = f"{total:,} {evaluation.noun('count', total)}"
    if not (bound := _broken(bounds, Fraction(total))):
        none_wanted = any(bound.figure == 0 and bound.key != "at_least" for bound in bounds)
        return Outcome(found + _asked(bounds), empty=not cards and not none_wanted)
    miss = bound.miss(Fraction(total))
    change, missed = math.ceil(abs(miss)), (bound.key, Fraction(total))
    found += f", the rule says {bound.words(spelled(bound.figure))}: {'add' if miss > 0 else 'remove'} {change:,}"
    if not bound.figure and cards:
        faults = (
            Problem(f'"{card.title}" is not allowed: change it, or remove it', card.place, code="check-failed")
            for card in cards
        )
        return Outcome(found, tuple(faults), change, missed=missed)
    place, hint = bound.place, _counted_cards(cards) if cards else "no card matches this check"
    if len(cards) == 1:
        copies = max(total + change if miss > 0 else total - change, 0)
        place, hint = cards[0].place_of("copies"), f'give "{cards[0].title}" copies: {copies}'
    return Outcome(found, (Problem(found, place, hint, code="check-failed"),), change, missed=missed)


def check_sum(evaluation: Evaluation) -> Outcome:
    source, total, cards = evaluation.source("sum"), Fraction(0), []
    for card, value in evaluation.values("sum", evaluation.cards("over")):
        if is_number(value) or isinstance(value, bool):
            total += exactly(value) * card.copies
            cards.append(card)
        elif is_filled(value) and not card.faulty:
            with at(evaluation.keys["sum"]):
                raise CardMistake(
                    card,
                    source,
                    Mistake(f'"{brief(value)}" can\'t be added up', "make it a number", code="invalid-check"),
                )
    bounds = _bounds(evaluation)
    name = next((field for field in fields_in(source) if source == f"card.{field}"), source)
    found = f"{name} totals {spelled(total)}"
    if not (bound := _broken(bounds, total)):
        return Outcome(found + _asked(bounds), empty=not cards)
    miss = bound.miss(total)
    found += (
        f", the rule says {bound.words(spelled(bound.figure))}: {'add' if miss > 0 else 'remove'} {spelled(abs(miss))}"
    )
    hint = _counted_cards(cards) if cards else "no card matches this check"
    return Outcome(
        found, (Problem(found, bound.place, hint, code="check-failed"),), abs(miss), missed=(bound.key, total)
    )


def question_of(evaluation: Evaluation) -> Question:
    chance = evaluation.keys["chance"]
    pile = text_of(chance["pile"]) if "pile" in chance else None
    return ask(evaluation.view, [text_of(want) for want in chance["want"]], pile, evaluation.scope)


def check_chance(evaluation: Evaluation) -> Outcome:
    node, bounds = evaluation.keys["chance"]["draw"], _bounds(evaluation)
    with at(node):
        figure = evaluation.figure(node)
        question, draw = question_of(evaluation), hand_size(int(figure) if figure.denominator == 1 else float(figure))
        if draw > question.size:
            found = f"{counted(question.size, 'card')}, too few to draw {draw:,}: add {draw - question.size:,}"
            return Outcome(found, (Problem(found, node.place, code="check-failed"),), draw)
        [chance] = question.odds(draw)
    unmatched = [want.subject for number, want in enumerate(question.wants) if not question.serving(number)]
    if not (bound := _broken(bounds, chance)):
        limits = listed(bound.words(_percent(bound.figure)) for bound in bounds)
        return Outcome(f"{percentage(chance)} ({limits})", empty=bool(unmatched))
    # Show enough decimals for the figure to be seen to miss its bound.
    decimals = next((n for n in range(1, 9) if abs(bound.miss(chance)) * 10 ** (n + 2) >= 1), 9)
    found = f"{percentage(chance, decimals)}, the rule says {bound.words(_percent(bound.figure))}"
    found += _chance_cure(question, draw, bounds)
    hint = f'no card in the pile "{question.pile}" matches {listed(unmatched, "or")}' if unmatched else ""
    return Outcome(found, (Problem(found, bound.place, hint, code="check-failed"),), abs(bound.miss(chance)))


def _percent(figure: Fraction) -> str:
    return f"{spelled(figure * 100)}%"


def _chance_cure(question: Question, draw: int, bounds: list[Bound]) -> str:
    """Find the fewest cards of one want to add or remove. Large questions are not tried so many times."""
    wants = question.wants
    if len(wants) > 4 or draw > 100 or sum(max(want.bounds.least, want.bounds.most or 0) for want in wants) > 12:
        return ""
    for size in range(1, _LARGEST_CURE + 1):
        for number, want in enumerate(wants):
            alone = question.groups[1 << number]
            for change in (size, -size):
                if (alone or len(wants) == 1) and alone + change >= 0 and question.size + change >= draw:
                    groups = Counter({**question.groups, 1 << number: alone + change})
                    [chance] = question._replace(groups=groups, size=question.size + change).odds(draw)
                    if not _broken(bounds, chance):
                        only = " only" if alone < question.serving(number) else ""
                        cure = (
                            f"{'add' if change > 0 else 'remove'} {counted(size, 'card')} matching{only} {want.subject}"
                        )
                        return f": {cure}, which gives {percentage(chance)}"
    return ""
