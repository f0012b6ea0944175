"""`cardgen build`"""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from cardgen.cli.decks import deck_options
from cardgen.cli.piece_flags import piece_flags
from cardgen.cli.printer_flags import LENGTH, printer_flags, settings_from
from cardgen.cli.projects import open_project
from cardgen.cli.reporting import print_lines, report
from cardgen.deck.options import DeckOptions


@click.command("build")
@click.option("--copies-per-rule", is_flag=True, help="Print each type's copies_per_rule: the playable deck.")
@click.option("-o", "--output", type=click.Path(path_type=Path), metavar="DIR", help="[default: output/NAME]")
@click.option("--force", is_flag=True, help="Print despite failed checks, text that doesn't fit or missing pictures.")
@click.option(
    "--layout",
    type=click.Choice(["duplex", "fronts", "fold", "single"], case_sensitive=False),
    help="Backs on the reverse, left out, across a fold, or each side on a page of its own. [default: duplex]",
)
@click.option("--split", is_flag=True, help="Also write fronts and backs as two files, to turn the stack by hand.")
@printer_flags
@click.option("--bleed", type=LENGTH, help="Run backgrounds this far past each cut, like 3mm. [default: 0]")
@click.option(
    "--marks",
    type=click.Choice(["crop", "crosses", "lines", "none"], case_sensitive=False),
    help="The cutting guides. [default: crop]",
)
@click.option("--low-ink", is_flag=True, help="Leave out backgrounds, and pale the pictures.")
@click.option("--flatten", is_flag=True, help="Write pages without transparency, for a PostScript printer.")
@click.option("--fill-blanks", is_flag=True, help="Fill empty slots with cards to write on.")
@click.option(
    "--only",
    multiple=True,
    metavar="SELECTOR",
    help="Print just this type, pile or id, or the cards that meet a condition like set=tides. May be repeated.",
)
@click.option("--changed", is_flag=True, help="Print just what differs from the last full build.")
@click.option("--save-print", metavar="NAME", help="Remember the deck as it is now, for --since.")
@click.option("--since", metavar="NAME", help="Print just what differs from a saved print.")
@click.option("--box", is_flag=True, help="Also write a tuck box that holds the cards.")
@click.option("--thickness", type=LENGTH, help="Of one card, for --box. [default: 0.33mm, or more in --sleeves]")
@piece_flags
@click.option("--booklet", is_flag=True, help="Also write the rules as a booklet to fold.")
@deck_options
def command(target: str, options: DeckOptions, output: Path | None, printer: str | None, **flags: Any) -> None:
    """Check a deck, then write its cards and rule sheet as PDFs."""
    project = open_project(target, options, needs_marks=flags["low_ink"])

    from cardgen.printing.build import build_deck
    from cardgen.printing.options import PrintOptions
    from cardgen.printing.summary import summary

    result = build_deck(project, output, PrintOptions(**settings_from(printer, flags)))
    report(result.problems)
    print_lines(summary(result))
