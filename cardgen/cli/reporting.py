"""How commands print: problems to stderr, JSON to stdout."""

from collections.abc import Iterable, Sequence

import click

from cardgen.cli.doubts import ending
from cardgen.core.problems import Problem
from cardgen.core.words import counted, listed

_MOST_SHOWN = 100
_REPEATING = ("missing-picture", "alike")  # a list can have one of these in every row, all with one cause
_MOST_REPEATS = 3


def report(problems: Sequence[Problem]) -> None:
    ending().problems += problems
    errors = [problem for problem in problems if problem.severity == "error"]
    warnings = [problem for problem in problems if problem.severity == "warning"]
    # Errors come last, where the eye lands, and are the last to be left out.
    first, last = _folded(warnings), _folded(errors)
    for problem in first[: max(_MOST_SHOWN - len(last), 0)] + last[:_MOST_SHOWN]:
        label = f"{problem.severity}:"
        colored = click.style(label, fg="red" if problem.severity == "error" else "yellow", bold=True)
        click.echo(str(problem).replace(label, colored, 1), err=True)
    if len(problems) > 1:
        totals = listed(counted(len(kind), kind[0].severity) for kind in (errors, warnings) if kind)
        is_cut = len(first) + len(last) > _MOST_SHOWN
        more = f" (the first {_MOST_SHOWN} are shown; `check --json` has all)" if is_cut else ""
        click.echo(f"{totals}{more}.", err=True)


def _folded(problems: Sequence[Problem]) -> list[Problem]:
    """Return the problems, with the first of many that have one cure standing for them all."""
    groups: dict[object, list[Problem]] = {}
    for index, each in enumerate(problems):
        place = each.place if each.code in _REPEATING else None
        key = (each.code, place.source.path, place.cell.rpartition("!")[0], each.cure or each.hint) if place else index
        groups.setdefault(key, []).append(each)
    instead: dict[int, list[Problem]] = {}
    for first, *others in (group for group in groups.values() if len(group) > _MOST_REPEATS):
        spots = [each.place.cell.rpartition("!")[2] or f"line {each.place.line}" for each in others if each.place]
        where = listed([*spots[:8], f"{len(spots) - 8:,} others"] if spots[9:] else spots)
        instead |= {id(each): [] for each in others}
        instead[id(first)] = [first._replace(hint=f"{first.hint}\n  and {len(others):,} more like it, at {where}")]
    return [shown for each in problems for shown in instead.get(id(each), [each])]


def print_lines(lines: Iterable[str]) -> None:
    for line in lines:
        click.echo(line)


def print_json(value: object) -> None:
    import json

    click.echo(json.dumps(value, indent=2))
