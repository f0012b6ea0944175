"""The exact chance of having drawn what is wanted by each turn, when a poor opening hand may be drawn again."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import accumulate, islice
from typing import NamedTuple

from cardgen.checks.hands import Bounds, exact_odds
from cardgen.checks.odds import Question
from cardgen.core.problems import Mistake
from cardgen.core.words import counted

_MOST_OPENINGS = 5000  # kinds of opening hand, told apart by how many cards they have for each set of wants

Hand = dict[int, int]  # how many cards of each group


class Drawing(NamedTuple):
    opening: int
    turns: int = 0
    per_turn: int = 1
    mulligans: int = 0  # how often a hand that isn't kept is shuffled back
    mulligan_cost: int = 0  # how many cards fewer each new hand has


def odds_by_turn(question: Question, wanted: int, drawing: Drawing) -> list[Fraction]:
    """Return a chance for the opening hand and one for each turn.

    The question's first `wanted` wants are the goal. The others are what a hand needs to be kept, or else the goal is.
    """
    sizes = [drawing.opening - drawing.mulligan_cost * taken for taken in range(drawing.mulligans + 1)]
    if sizes[-1] < 0:
        message = f"{counted(drawing.mulligans, 'mulligan')} would cost more than the {drawing.opening} cards drawn"
        raise Mistake(message, "allow fewer mulligans, or make them cost less", code="invalid-odds")
    later = [turn * drawing.per_turn for turn in range(drawing.turns + 1)]
    question.require_cards(drawing.opening + later[-1])
    goal = dict(enumerate(want.bounds for want in question.wants[:wanted]))
    keep = dict(enumerate((want.bounds for want in question.wants[wanted:]), wanted)) or goal
    chances, unsettled = [Fraction(0)] * len(later), Fraction(1)
    kept_hands = {size: _kept(question.groups, goal, keep, size, later) for size in set(sizes[:-1])}
    for size in sizes[:-1]:
        kept, winning = kept_hands[size]
        chances = [chance + unsettled * more for chance, more in zip(chances, winning, strict=True)]
        unsettled *= 1 - kept
    last = exact_odds(question.groups, list(goal.values()), [sizes[-1] + more for more in later])
    return [chance + unsettled * more for chance, more in zip(chances, last, strict=True)]


def _kept(
    groups: Counter[int], goal: dict[int, Bounds], keep: dict[int, Bounds], size: int, later: Sequence[int]
) -> tuple[Fraction, list[Fraction]]:
    """Return the chance that a hand is kept, and for each turn that it is kept and then meets the goal."""
    kept, winning = Fraction(0), [Fraction(0)] * len(later)
    hands = list(islice(_hands(list(groups.items()), size), _MOST_OPENINGS + 1))
    if len(hands) > _MOST_OPENINGS:
        message = f"these mulligans are past the limit of {_MOST_OPENINGS:,} kinds of opening hand"
        raise Mistake(message, "ask for fewer wants, or a smaller hand", code="over-limit")
    for hand in hands:
        if all(_meets(_held(hand, want), bounds) for want, bounds in keep.items()):
            ways = math.prod(math.comb(groups[group], taken) for group, taken in hand.items())
            chance = Fraction(ways, math.comb(groups.total(), size))
            kept += chance
            rest = {group: cards - hand[group] for group, cards in groups.items()}
            missing = [_less(bounds, _held(hand, want)) for want, bounds in goal.items()]
            winning = [old + chance * new for old, new in zip(winning, exact_odds(rest, missing, later), strict=True)]
    return kept, winning


def _hands(groups: list[tuple[int, int]], size: int) -> Iterator[Hand]:
    """Yield every way to take `size` cards from the groups. It goes depth first, without recursion."""
    after = list(accumulate((cards for _, cards in reversed(groups)), initial=0))[::-1]
    waiting: list[tuple[Hand, int]] = [({}, size)]
    while waiting:
        hand, left = waiting.pop()
        if len(hand) == len(groups):
            yield hand
        else:
            group, cards = groups[len(hand)]
            choices = range(max(left - after[len(hand) + 1], 0), min(cards, left) + 1)
            waiting += [(hand | {group: taken}, left - taken) for taken in choices]


def _held(hand: Hand, want: int) -> int:
    return sum(taken for group, taken in hand.items() if group >> want & 1)


def _meets(held: int, bounds: Bounds) -> bool:
    return held >= bounds.least and (bounds.most is None or held <= bounds.most)


def _less(bounds: Bounds, held: int) -> Bounds:
    return Bounds(max(bounds.least - held, 0), None if bounds.most is None else bounds.most - held)
