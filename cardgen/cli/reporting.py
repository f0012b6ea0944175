"""How commands print: problems to stderr, JSON to stdout."""

from collections.abc import Iterable, Sequence

import click

from cardgen.cli.doubts import ending
from cardgen.cli.repeats import folded
from cardgen.core.problems import Problem
from cardgen.core.words import counted, listed

_MOST_SHOWN = 100


def report(problems: Sequence[Problem]) -> None:
    ending().problems += problems
    errors = [problem for problem in problems if problem.severity == "error"]
    warnings = [problem for problem in problems if problem.severity == "warning"]
    # Errors come last, where the eye lands, and are the last to be left out.
    first, last = folded(warnings), folded(errors)
    for problem in first[: max(_MOST_SHOWN - len(last), 0)] + last[:_MOST_SHOWN]:
        label = f"{problem.severity}:"
        colored = click.style(label, fg="red" if problem.severity == "error" else "yellow", bold=True)
        click.echo(str(problem).replace(label, colored, 1), err=True)
    if len(problems) > 1:
        totals = listed(counted(len(kind), kind[0].severity) for kind in (errors, warnings) if kind)
        is_cut = len(first) + len(last) > _MOST_SHOWN
        more = f" (the first {_MOST_SHOWN} are shown; `check --json` has all)" if is_cut else ""
        click.echo(f"{totals}{more}.", err=True)


def print_lines(lines: Iterable[str]) -> None:
    for line in lines:
        click.echo(line)


def print_json(value: object) -> None:
    import json

    click.echo(json.dumps(value, indent=2))
