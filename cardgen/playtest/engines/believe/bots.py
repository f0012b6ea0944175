"""Who plays Believe. A bot is handed only what its seat could know: never another's cards or covered coin."""

from __future__ import annotations

from collections.abc import Mapping
from random import Random
from typing import NamedTuple


class Telling(NamedTuple):
    """What a storyteller knows before drawing."""

    listeners: int
    right_verdict: int  # what a listener scores for one
    # For each number of cards that may be drawn, the chance that a listener's hunch about the story is right.
    hunches: Mapping[int, float]


class Listening(NamedTuple):
    """What a listener knows when it is their turn to judge. True stands for Truth, and False for Lie."""

    hunch: bool
    trust: float  # the chance that a hunch about this story is right
    earlier: tuple[bool, ...]  # the verdicts given so far


class RandomBot:
    def draw(self, view: Telling, chance: Random) -> int:
        return chance.choice(list(view.hunches))

    def tells_truth(self, chance: Random) -> bool:
        return chance.random() < 0.5

    def asks(self, chance: Random) -> bool:
        return chance.random() < 0.5

    def verdict(self, view: Listening, chance: Random) -> bool:
        return chance.random() < 0.5


class SensibleBot(RandomBot):
    """It too lies half of the time, because any other habit could be learnt."""

    def draw(self, view: Telling, chance: Random) -> int:
        def lead(cards: int) -> float:
            right = view.hunches[cards]
            return cards * view.listeners * (1 - right) - view.right_verdict * right

        return max(view.hunches, key=lead)

    def asks(self, chance: Random) -> bool:
        return True

    def verdict(self, view: Listening, chance: Random) -> bool:
        """Go by the hunch, unless the earlier verdicts outweigh it by two."""
        for_truth = 2 * sum(view.earlier) - len(view.earlier)
        if abs(for_truth) >= 2:
            return for_truth > 0
        return view.hunch if view.trust >= 0.5 else not view.hunch
