"""`cardgen build`"""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from cardgen.cli.decks import deck_options
from cardgen.cli.flags import GroupedCommand, flags, typed
from cardgen.cli.projects import open_project
from cardgen.cli.reporting import print_lines, report
from cardgen.core.options import OUTPUT
from cardgen.deck.options import DeckOptions
from cardgen.printing.options import PRINTING, PrintOptions


@click.command("build", cls=GroupedCommand)
@flags([*PRINTING.values(), OUTPUT])
@deck_options
def command(target: str, options: DeckOptions, output: Path | None, **values: Any) -> None:
    """Check a deck, then write its cards and rule sheet as PDFs."""
    project = open_project(target, options, needs_marks=values["low_ink"])

    from cardgen.printing.build import build_deck
    from cardgen.printing.printers import flip_note, with_printer
    from cardgen.printing.summary import summary

    given = typed(values)
    if note := flip_note(given):
        click.echo(f"note: {note}", err=True)
    result = build_deck(project, output, PrintOptions(**with_printer(given)))
    report(result.problems)
    print_lines(summary(result))
