"""Counts, exactly, the hands that meet several wants at once, even when a card serves more than one of them.

Hands are counted with polynomials: the coefficient of x^d is the number of ways to take d cards. Wants that share no
card simply multiply. Among those that do, "at least k" is "any number" less "fewer than k" (inclusion and exclusion),
which leaves only upper bounds, so that the work depends on the numbers wanted and hardly on the deck or the hand.
"""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from cardgen.core.problems import Mistake

# Work is counted, not timed, so that every machine refuses the same questions. This much takes a few seconds.
_MOST_WORK = 8_000_000
_MOST_BITS = 14_000  # Python prints no longer number


class Bounds(NamedTuple):
    least: int
    most: int | None


def exact_odds(groups: Mapping[int, int], wants: Sequence[Bounds], draws: Sequence[int]) -> list[Fraction]:
    """Return the chance of meeting all wants for each size of hand.

    `groups` counts the pile's cards by the wants that they serve: bit i of a key stands for want i.
    """
    size, largest = sum(groups.values()), max(draws)
    counter = _HandCounter(groups, largest)
    if math.comb(size, min(largest, size // 2)).bit_length() > _MOST_BITS:
        counter.spend(math.inf)
    open_wants = counter.open_wants(wants)
    ways, rest = [1], size
    for linked in _linked(open_wants, groups):
        ways = counter.multiply(ways, counter.ways({want: open_wants[want] for want in linked}))
        rest -= counter.serving(linked)
    others = _binomials(rest, largest)
    hands = (sum(way * others[draw - d] for d, way in enumerate(ways) if 0 <= draw - d <= rest) for draw in draws)
    return [Fraction(good, math.comb(size, draw)) for good, draw in zip(hands, draws, strict=True)]


def _mask(wants: Iterable[int]) -> int:
    return sum(1 << want for want in wants)


def _linked(wants: Iterable[int], groups: Iterable[int]) -> list[list[int]]:
    """Split wants into sets that share no card with each other."""
    sets = [[want] for want in wants]
    for group in groups:
        joined = [want for linked in sets if group & _mask(linked) for want in linked]
        sets = [linked for linked in sets if not group & _mask(linked)] + ([joined] if joined else [])
    return sets


def _binomials(size: int, most: int) -> list[int]:
    row = [1]
    for taken in range(min(size, most)):
        row.append(row[-1] * (size - taken) // (taken + 1))
    return row


def _pack(ways: Sequence[int], width: int) -> int:
    """Lay coefficients side by side in one integer, `width` bytes each: Python multiplies those far faster."""
    return int.from_bytes(b"".join(way.to_bytes(width, "little") for way in ways), "little")


def _unpack(packed: int, width: int, most: int) -> list[int]:
    data = packed.to_bytes(packed.bit_length() // 8 + 1, "little")[: (most + 1) * width]
    return [int.from_bytes(data[start : start + width], "little") for start in range(0, len(data), width)]


def _cost(first: int, second: int) -> float:
    """Return the work of one product, in about microseconds."""
    short, long = sorted((first.bit_length() + 60, second.bit_length() + 60))
    return 1 + long * min(short, 2000 * math.pow(short / 2000, 0.585)) / 600_000


class _HandCounter:
    def __init__(self, groups: Mapping[int, int], largest: int) -> None:
        self.groups = groups
        self.largest = largest
        self.work = 0.0

    def spend(self, work: float) -> None:
        self.work += work
        if self.work > _MOST_WORK:
            hint = "ask for fewer wants that share cards, smaller numbers of them, or a smaller hand"
            raise Mistake("these odds are past the limit of what can be worked out exactly", hint, code="over-limit")

    def serving(self, wants: Iterable[int]) -> int:
        mask = _mask(wants)
        return sum(cards for group, cards in self.groups.items() if group & mask)

    def open_wants(self, wants: Sequence[Bounds]) -> dict[int, Bounds]:
        """Drop the bounds that no hand could break."""
        found = {}
        for want, (least, most) in enumerate(wants):
            reach = min(self.serving([want]), self.largest)
            if least > reach or (most is not None and most < least):
                return {want: Bounds(1, 0)}
            if most is not None and most >= reach:
                most = None
            if least > 0 or most is not None:
                found[want] = Bounds(least, most)
        return found

    def multiply(self, first: list[int], second: list[int]) -> list[int]:
        if first == [1]:
            return second
        width = (sum(first) * sum(second) + sum(first) + sum(second)).bit_length() // 8 + 1
        packed = _pack(first, width), _pack(second, width)
        self.spend(_cost(*packed))
        return _unpack(packed[0] * packed[1], width, self.largest)

    def ways(self, wants: dict[int, Bounds]) -> list[int]:
        """Return the ways to take cards from among those that serve these wants, so that all are met."""
        size = self.serving(wants)
        if len(wants) == 1:
            [(least, most)] = wants.values()
            row = _binomials(size, self.largest if most is None else most)
            return [way if taken >= least else 0 for taken, way in enumerate(row)]
        capped = {want: (least, most) for want, (least, most) in wants.items() if most is not None}
        floors = [want for want in wants if want not in capped]
        self.spend(2 ** min(len(floors), 60) * (100 + len(self.groups)))
        total = [0] * (self.largest + 1)
        for number in range(len(floors) + 1):
            for missed in combinations(floors, number):
                bounds = capped | {want: (0, wants[want].least - 1) for want in missed}
                free = _binomials(size - self.serving(bounds), self.largest)
                for taken, way in enumerate(self.multiply(self.capped_ways(bounds), free)):
                    total[taken] += -way if number % 2 else way
        return total

    def capped_ways(self, bounds: dict[int, tuple[int, int]]) -> list[int]:
        """The same for wants that all have an upper bound. Each is settled in turn, and then forgotten."""
        groups, mask = Counter[int](), _mask(bounds)
        for group, cards in self.groups.items():
            groups[group & mask] += cards
        size = self.serving(bounds)
        most = min(self.largest, sum(high for _, high in bounds.values()))
        hands = _PartHands(self, bounds, most, math.comb(size, min(most, size // 2)).bit_length() // 8 + 1)
        waiting, begun = sorted(bounds), 0

        def states_after(want: int) -> tuple[int, int]:
            touched = [other for other in waiting if any(g >> want & 1 and g >> other & 1 for g in groups)]
            counted = [other for other in waiting if begun >> other & 1 or other in touched]
            return math.prod(min(bounds[other][1], bounds[want][1]) + 1 for other in counted), want

        while waiting:
            waiting.remove(want := min(waiting, key=states_after))
            alone = groups.pop(1 << want, 0)
            for group in sorted((group for group in groups if group >> want & 1), key=int.bit_count):
                hands.take(group, groups.pop(group))
                begun |= group
            hands.settle(want, alone)
        return _unpack(sum(hands.states.values()), hands.width, most)


class _PartHands:
    """Ways to take cards so far, by how many each want has got.

    A state is one integer with a field for each want. A field starts so high that passing its bound sets its top bit.
    """

    def __init__(self, counter: _HandCounter, bounds: dict[int, tuple[int, int]], most: int, width: int) -> None:
        self.counter, self.bounds, self.most, self.width = counter, bounds, most, width
        self.keep = (1 << 8 * width * (most + 1)) - 1
        self.bits = max((high for _, high in bounds.values()), default=0).bit_length() + 1
        self.top = 1 << self.bits - 1
        self.over = sum(self.top << want * self.bits for want in bounds)
        self.states = {sum(self.top - 1 - high << want * self.bits for want, (_, high) in bounds.items()): 1}

    def take(self, group: int, cards: int) -> None:
        """Take any number of the cards that serve just this group of wants."""
        step = sum(1 << want * self.bits for want in self.bounds if group >> want & 1)
        row = [(way, 8 * self.width * taken) for taken, way in enumerate(_binomials(cards, self.most))][1:]
        states, over, keep = dict(self.states), self.over, self.keep
        cost = _cost(keep, row[min(len(row), self.top) // 2][0] if row else 1) / 2 + 0.5
        for state, ways in self.states.items():
            steps = 1
            for way, shift in row:
                state += step
                if state & over or not (more := (ways * way << shift) & keep):
                    break
                states[state] = states.get(state, 0) + more
                steps += 1
            self.counter.spend(cost * steps)
        self.states = states

    def settle(self, want: int, cards: int) -> None:
        """Take, from the cards that serve only this want, any number that meets it."""
        low, high = self.bounds[want]
        row, shift = _binomials(cards, min(high, self.most)), want * self.bits
        factors: dict[int, int] = {}
        states: dict[int, int] = defaultdict(int)
        for state, ways in self.states.items():
            field = state >> shift & self.top - 1
            if field not in factors:
                room = self.top - 1 - field
                fitting = [way if taken >= room - (high - low) else 0 for taken, way in enumerate(row[: room + 1])]
                factors[field] = _pack(fitting, self.width)
            # Hands that are known to hold many cards begin with many zeros, which need no multiplying.
            zeros = (ways & -ways).bit_length() - 1
            self.counter.spend(_cost(ways >> zeros, factors[field]) + 1)
            if more := ((ways >> zeros) * factors[field] << zeros) & self.keep:
                states[state - (field << shift)] += more
        self.states = states
