"""Student's t distribution, which says how sure a figure is that rests on few cards or games."""

import math
from functools import cache

# Past this many degrees of freedom the curve hardly changes, and stopping here errs on the safe side.
_MOST_FREEDOM = 1000


def chance_beyond(t: float, freedom: int) -> float:
    """Return the chance of a value at least this far from zero, on either side."""
    freedom = min(freedom, _MOST_FREEDOM)
    angle = math.atan(abs(t) / math.sqrt(freedom))
    cosine, is_odd = math.cos(angle), freedom % 2
    # For whole degrees of freedom the area is a finite series in the cosine.
    term, series = cosine if is_odd else 1.0, 0.0
    for power in range(is_odd, freedom - 1, 2):
        series += term
        term *= cosine * cosine * (power + 1) / (power + 2)
    within = math.sin(angle) * series
    if is_odd:
        within = (angle + within) * 2 / math.pi
    return max(1 - within, 0.0)


@cache
def critical_value(risk: float, freedom: int) -> float:
    """Return the distance from zero that is passed with just this chance."""
    low, high = 0.0, math.pi / 2  # the search is over the value's arc tangent, which is bounded
    for _ in range(40):
        middle = (low + high) / 2
        if chance_beyond(math.tan(middle), freedom) > risk:
            low = middle
        else:
            high = middle
    return math.tan(high)
