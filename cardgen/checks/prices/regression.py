"""Least squares that a few wild points don't sway.

Least trimmed squares finds the three quarters of the points that agree best. Every other point is then taken back in,
unless it is further off than chance would put any of so many, by Student's t test. The result is the plain
fit of all but those outliers.
"""

from __future__ import annotations

import math
import random
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from cardgen.core.student import critical_value

RISK = 0.05
# Choosing the points that agree makes them look a little tighter than they are. With this risk in the test of an
# outlier, the whole method finds one in about 1 of 20 sets that have none.
_OUTLIER_RISK = 0.03
_TRIMMED = 0.25
_STARTS = 20
_SEARCHED = 200  # points; a sample of this size is enough to find the start
_MOST_ROUNDS = 20
_RIDGE = 1e-9  # keeps a subset solvable in which no point has some term
_DISTINCT = 1e-7  # the least share of a term that the earlier ones must leave unexplained
_WORST_LOSS = 3.0  # in spreads; a point that is further off counts against a fit no more than this

Terms = Sequence[tuple[int, float]]  # each term's number and value, without those that are zero
Matrix = list[list[float]]


class Point(NamedTuple):
    terms: Terms
    value: float


class Fit(NamedTuple):
    weights: list[float]
    inverse: Matrix  # of the kept points' cross products
    kept: frozenset[int]
    squares: float  # of the kept points' residuals

    @property
    def freedom(self) -> int:
        return max(len(self.kept) - len(self.weights), 1)

    @property
    def spread(self) -> float:
        return math.sqrt(self.squares / self.freedom)

    def expected(self, point: Point) -> float:
        return sum(self.weights[term] * value for term, value in point.terms)

    def residual(self, point: Point) -> float:
        return point.value - self.expected(point)

    def leverage(self, point: Point) -> float:
        return sum(a * b * self.inverse[i][j] for i, a in point.terms for j, b in point.terms)

    def error(self, term: int, spread: float) -> float:
        """Return a weight's standard error, if the values scatter by so much."""
        return spread * math.sqrt(max(self.inverse[term][term], 0))


def _cross_products(points: Sequence[Point], size: int) -> Matrix:
    matrix = [[0.0] * size for _ in range(size)]
    for terms, _ in points:
        for i, a in terms:
            row = matrix[i]
            for j, b in terms:
                row[j] += a * b
    return matrix


def _sweep(matrix: Matrix, pivot: int) -> None:
    """One step of Gauss-Jordan inversion in place."""
    divisor, matrix[pivot][pivot] = matrix[pivot][pivot], 1.0
    lead = matrix[pivot] = [value / divisor for value in matrix[pivot]]
    for number, row in enumerate(matrix):
        if number != pivot and (factor := row[pivot]):
            row[pivot] = 0.0
            matrix[number] = [value - factor * other for value, other in zip(row, lead, strict=True)]


def distinct_terms(points: Sequence[Point], size: int) -> list[int]:
    """Return the terms that don't simply follow from earlier ones, as a total does from its parts."""
    matrix, found = _cross_products(points, size), []
    whole = [matrix[term][term] for term in range(size)]
    for term in range(size):
        if matrix[term][term] > whole[term] * _DISTINCT:
            _sweep(matrix, term)
            found.append(term)
    return found


def _least_squares(points: Sequence[Point], size: int, kept: frozenset[int]) -> Fit:
    chosen = [points[index] for index in sorted(kept)]
    inverse, moments = _cross_products(chosen, size), [0.0] * size
    for terms, value in chosen:
        for term, amount in terms:
            moments[term] += amount * value
    for term in range(size):
        inverse[term][term] += _RIDGE * (inverse[term][term] or 1)
    for term in range(size):
        _sweep(inverse, term)
    weights = [sum(a * b for a, b in zip(row, moments, strict=True)) for row in inverse]
    fit = Fit(weights, inverse, kept, 0.0)
    return fit._replace(squares=sum(fit.residual(point) ** 2 for point in chosen))


class _Search:
    def __init__(self, points: Sequence[Point], size: int, least_spread: float, tick: Callable[[], None]) -> None:
        self._points, self._size, self._least_spread, self._tick = points, size, least_spread, tick
        self._fewest = len(points) - int((len(points) - size) * _TRIMMED)

    def fitted(self, kept: frozenset[int]) -> Fit:
        self._tick()
        return _least_squares(self._points, self._size, kept)

    def nearest(self, fit: Fit) -> frozenset[int]:
        gaps = [abs(fit.residual(point)) for point in self._points]
        return frozenset(sorted(range(len(gaps)), key=gaps.__getitem__)[: self._fewest])

    def plausible(self, fit: Fit) -> frozenset[int]:
        """Return the points that a fit of the other kept ones would not be surprised by."""
        kept = frozenset(index for index in range(len(self._points)) if not self._is_outlier(fit, index))
        return kept if len(kept) >= self._fewest else self.nearest(fit)

    def _is_outlier(self, fit: Fit, index: int) -> bool:
        point = self._points[index]
        residual, leverage = fit.residual(point), fit.leverage(point)
        variance, squares, freedom = 1 + leverage, fit.squares, fit.freedom
        if index in fit.kept:
            variance = max(1 - leverage, _DISTINCT)
            squares, freedom = max(squares - residual * residual / variance, 0), max(freedom - 1, 1)
        spread = max(math.sqrt(squares / freedom), self._least_spread)
        limit = critical_value(_OUTLIER_RISK / len(self._points), freedom)
        return abs(residual) > limit * spread * math.sqrt(variance)

    def settled(self, fit: Fit, choose: Callable[[Fit], frozenset[int]]) -> Fit:
        for _ in range(_MOST_ROUNDS):
            if (kept := choose(fit)) == fit.kept:
                break
            fit = self.fitted(kept)
        return fit

    def _starts(self) -> Iterator[frozenset[int]]:
        indexes, chance = range(len(self._points)), random.Random(0)
        yield frozenset(indexes)
        for _ in range(_STARTS):
            yield frozenset(chance.sample(indexes, self._size + 1))

    def best(self) -> Fit:
        trimmed = [self.settled(self.fitted(start), self.nearest) for start in self._starts()]
        fits = [self.settled(fit, self.plausible) for fit in {fit.kept: fit for fit in trimmed}.values()]
        worst = _WORST_LOSS * max(min(fit.spread for fit in fits), self._least_spread)
        return min(fits, key=lambda fit: sum(min(abs(fit.residual(point)), worst) ** 2 for point in self._points))


def robust_fit(points: Sequence[Point], size: int, least_spread: float, tick: Callable[[], None]) -> Fit:
    """`size` is the number of terms. `least_spread` is the scatter that even perfect values have, from rounding."""
    sample = points if len(points) <= _SEARCHED else random.Random(0).sample(points, _SEARCHED)
    fit = _Search(sample, size, least_spread, tick).best()
    if sample is points:
        return fit
    whole = _Search(points, size, least_spread, tick)
    return whole.settled(whole.fitted(whole.nearest(fit)), whole.plausible)
