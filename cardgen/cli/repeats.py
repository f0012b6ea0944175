"""Many problems with one cause, said once with a count."""

import re
from collections.abc import Sequence

from cardgen.core.problems import Problem
from cardgen.core.words import listed

# A list can have one of these in every row, each in words of its own.
_ONE_CAUSE = ("missing-picture", "unknown-icon", "overflow", "alike")
_QUOTED = re.compile(r'"[^"]*"')
_MOST_REPEATS = 3
_MOST_SPOTS = 8


def folded(problems: Sequence[Problem]) -> list[Problem]:
    """Return the problems, with the first of many that have one cause standing for them all."""
    groups: dict[object, list[Problem]] = {}
    for index, each in enumerate(problems):
        groups.setdefault(_cause(each) or index, []).append(each)
    instead: dict[int, list[Problem]] = {}
    for first, *others in (group for group in groups.values() if len(group) > _MOST_REPEATS):
        spots = [_spot(each, first) for each in others]
        if len(spots) > _MOST_SPOTS + 1:
            spots[_MOST_SPOTS:] = [f"{len(spots) - _MOST_SPOTS:,} others"]
        more = f"and {len(others):,} more like it, at {listed(spots)}"
        instead |= {id(each): [] for each in others}
        instead[id(first)] = [first._replace(hint=f"{first.hint}\n  {more}" if first.hint else more)]
    return [shown for each in problems for shown in instead.get(id(each), [each])]


def _cause(problem: Problem) -> tuple[object, ...] | None:
    place = problem.place
    if not place or not place.line:
        return None
    kind = problem.code, place.source.path, problem.cure
    if problem.code in _ONE_CAUSE:
        return *kind, problem.cure or problem.hint
    # The cells of a table have the same fault whatever each holds.
    return *kind, _QUOTED.sub("", problem.message) if place.cell else problem.message


def _spot(problem: Problem, first: Problem) -> str:
    assert problem.place and first.place
    return problem.place.cell.removeprefix(f"{first.place.sheet}!") or f"line {problem.place.line}"
