"""How `check` lists the rules."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from cardgen.checks.run import Verdict

_WIDEST_RULE = 60


def print_verdicts(verdicts: Sequence[Verdict]) -> None:
    width = max((len(verdict.rule) for verdict in verdicts if len(verdict.rule) <= _WIDEST_RULE), default=0)
    for rule, holds, found, severity in verdicts:
        word, color = ("ok", "green") if holds else ("FAIL", "red") if severity == "error" else ("warn", "yellow")
        click.echo(f"{click.style(f'{word:<4}', fg=color, bold=True)}  {rule:<{width}}  {found}")
