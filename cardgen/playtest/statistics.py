"""How sure a figure is: 95% intervals, and the chance that luck alone would give it."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Hashable, Mapping
from operator import itemgetter
from statistics import NormalDist
from typing import NamedTuple

_RISK = 0.05
_POWER = 0.8
_Z = 1.959964
# With fewer games than this, the bell curve that the tests of averages rest on is a poor guide.
FEWEST_GAMES = 30


class Share(NamedTuple):
    """So many games out of so many. Shared wins are fractions, which vary less, so its tests err on the safe side."""

    hits: float
    games: int

    @property
    def value(self) -> float:
        return self.hits / self.games if self.games else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's interval, which stays honest near 0% and 100%."""
        if not self.games:
            return 0.0, 1.0
        pull = _Z * _Z / self.games
        middle = (self.value + pull / 2) / (1 + pull)
        reach = math.sqrt(max(self.value * (1 - self.value), 0) * pull + pull * pull / 4) / (1 + pull)
        return max(middle - reach, 0.0), min(middle + reach, 1.0)

    def p_value(self, fair: float) -> float:
        """Return the two-sided binomial chance of a share at least this far from the fair one."""
        hits, games = self
        if not 0 < fair < 1 or not games:
            return 1.0
        if hits < fair * games:
            hits, fair = games - hits, 1 - fair
        first = math.floor(hits + 1e-9)
        ways = math.lgamma(games + 1) - math.lgamma(first + 1) - math.lgamma(games - first + 1)
        term = total = math.exp(ways + first * math.log(fair) + (games - first) * math.log(1 - fair))
        for number in range(first, games):
            term *= (games - number) / (number + 1) * fair / (1 - fair)
            total += term
            if term <= total * 1e-12:
                break
        return min(2 * total, 1.0)

    def p_value_against(self, other: Share) -> float:
        """Return the chance of so large a gap between two shares that are really one, with Yates's correction."""
        if not (self.games and other.games):
            return 1.0
        both = (self.hits + other.hits) / (self.games + other.games)
        spread = 1 / self.games + 1 / other.games
        gap = max(abs(self.value - other.value) - spread / 2, 0)
        return _beyond(gap, math.sqrt(max(both * (1 - both), 0) * spread)) if gap else 1.0


class Average(NamedTuple):
    value: float
    error: float  # the standard error
    games: int

    @property
    def interval(self) -> tuple[float, float]:
        return self.value - _Z * self.error, self.value + _Z * self.error

    def p_value(self) -> float:
        """Return the chance of an average this far from a true value of nothing."""
        return _beyond(self.value, self.error) if self.games >= FEWEST_GAMES else 1.0

    def p_value_against(self, other: Average) -> float:
        gap = Average(self.value - other.value, math.hypot(self.error, other.error), min(self.games, other.games))
        return gap.p_value()


def _beyond(gap: float, error: float) -> float:
    if abs(gap) < 1e-9:
        return 1.0
    return math.erfc(abs(gap) / error / math.sqrt(2)) if error else 0.0


def beyond_noise(*families: Mapping[Hashable, float]) -> set[Hashable]:
    """Given the chance that luck alone explains each figure, return the figures that may be claimed.

    Among eighty cards, four would seem special by luck. So the families share one risk of a false claim, and each
    spreads its part over its figures by Holm's method.
    """
    tested = [family for family in families if family]
    claimed: set[Hashable] = set()
    for family in tested:
        for done, (key, p_value) in enumerate(sorted(family.items(), key=itemgetter(1))):
            if p_value > _RISK / len(tested) / (len(family) - done):
                break
            claimed.add(key)
    return claimed


def games_to_show(fair: float, true: float, tests: int) -> int:
    """Return about how many games tell a share from the fair one four times in five, as one of so many tests."""
    beyond_luck, usually = (NormalDist().inv_cdf(chance) for chance in (1 - _RISK / tests / 2, _POWER))
    reach = beyond_luck * math.sqrt(fair * (1 - fair)) + usually * math.sqrt(true * (1 - true))
    gap = abs(true - fair)
    # The last term makes up for wins being whole numbers.
    return math.ceil((reach / gap) ** 2 + 1 / gap)


def average_of(counts: Counter[int]) -> Average:
    games = counts.total()
    mean = sum(value * times for value, times in counts.items()) / games
    squares = sum((value - mean) ** 2 * times for value, times in sorted(counts.items()))
    return Average(mean, math.sqrt(squares / max(games - 1, 1) / games), games)


def ranked(counts: Counter[int], rank: int) -> int:
    """Return the value at a rank, from 1, among values that were counted."""
    for value in sorted(counts):
        if (rank := rank - counts[value]) <= 0:
            break
    return value


def median_of(counts: Counter[int]) -> float:
    both = ranked(counts, (counts.total() + 1) // 2) + ranked(counts, counts.total() // 2 + 1)
    return both / 2 if both % 2 else both // 2


def p95_of(counts: Counter[int]) -> int:
    return ranked(counts, -(-counts.total() * 95 // 100))
