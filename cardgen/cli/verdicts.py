"""How `check` lists the rules."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from cardgen.core.columns import padded, terminal_width, widest

if TYPE_CHECKING:
    from cardgen.checks.run import Verdict

_WIDEST_RULE = 60


def print_verdicts(verdicts: Sequence[Verdict]) -> None:
    width = widest(verdict.rule for verdict in verdicts if terminal_width(verdict.rule) <= _WIDEST_RULE)
    for rule, holds, found, severity in verdicts:
        word, color = ("ok", "green") if holds else ("FAIL", "red") if severity == "error" else ("warn", "yellow")
        click.echo(f"{click.style(f'{word:<4}', fg=color, bold=True)}  {padded(rule, width)}  {found}")
