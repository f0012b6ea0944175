"""How commands print: problems to stderr, JSON to stdout."""

import json
import sys
from collections.abc import Iterable, Sequence

import click

from cardgen.cli.doubts import ending
from cardgen.core.problems import Problem
from cardgen.core.words import counted, listed

_MOST_SHOWN = 100


def report(problems: Sequence[Problem]) -> None:
    ending().problems += problems
    errors = [problem for problem in problems if problem.severity == "error"]
    warnings = [problem for problem in problems if problem.severity == "warning"]
    # Errors come last, where the eye lands, and are the last to be left out.
    for problem in warnings[: max(_MOST_SHOWN - len(errors), 0)] + errors[:_MOST_SHOWN]:
        label = f"{problem.severity}:"
        colored = click.style(label, fg="red" if problem.severity == "error" else "yellow", bold=True)
        click.echo(str(problem).replace(label, colored, 1), err=True)
    if len(problems) > 1:
        totals = listed(counted(len(kind), kind[0].severity) for kind in (errors, warnings) if kind)
        more = f" (the first {_MOST_SHOWN} are shown; `check --json` has all)" if len(problems) > _MOST_SHOWN else ""
        click.echo(f"{totals}{more}.", err=True)


def print_lines(lines: Iterable[str]) -> None:
    """A Windows pipe has no arrow, and would show its number."""
    has_arrow = "→".encode(sys.stdout.encoding or "utf-8", errors="ignore")
    for line in lines:
        click.echo(line if has_arrow else line.replace("→", "->"))


def print_json(value: object) -> None:
    click.echo(json.dumps(value, indent=2))
