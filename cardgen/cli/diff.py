"""`cardgen diff`"""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from cardgen.cli.decks import deck_flags, open_deck
from cardgen.cli.flags import GroupedCommand, flags
from cardgen.cli.reporting import print_json, print_lines
from cardgen.core.options import OUTPUT
from cardgen.core.problems import display_path
from cardgen.deck.options import DeckOptions
from cardgen.printing.options import PRINTING, check_name

if TYPE_CHECKING:
    from collections.abc import Iterator

    from cardgen.printing.changes.comparison import Comparison


@click.command("diff", cls=GroupedCommand)
@click.argument("targets", metavar="[OLD] DECK", nargs=-1, required=True)
@click.option("--since", metavar="PRINT", help="Compare DECK with a print that build --save-print saved.")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
@click.option("--pdf", is_flag=True, help="Also write NAME-diff.pdf, with each card before and after.")
@flags(
    [replace(PRINTING["paper"], group=OUTPUT.group), replace(OUTPUT, help="Where the prints are, and the PDF goes.")]
)
@deck_flags
def command(
    targets: tuple[str, ...],
    options: DeckOptions,
    since: str | None,
    as_json: bool,
    pdf: bool,
    paper: str | None,
    output: Path | None,
) -> None:
    """Say what changed between two decks, or since a print.

    With one deck and no --since, it compares with the last full build.
    """
    if len(targets) > (2 if since is None else 1):
        raise click.UsageError("Give two decks, or one deck and --since PRINT.")
    from cardgen.imposition.paper_choice import paper_for
    from cardgen.printing.changes.comparison import compare_decks, compare_with_print
    from cardgen.project.output.ownership import write_output
    from cardgen.project.output.writing import default_folder
    from cardgen.project.project import Project

    if since is not None:
        check_name("since", since)
    *old, new = (Project(open_deck(target, options)).render() for target in targets)
    deck = new.deck

    def folder() -> Path:
        return output or default_folder(deck.folder, deck.stem)

    comparison = compare_decks(old[0], new) if old else compare_with_print(new, folder(), since)
    name = f"{deck.stem}-diff.pdf"
    if pdf:
        write_output(folder(), {name: comparison.pdf(paper_for(deck, paper))})
    if as_json:
        print_json(comparison.diff.as_json())
    else:
        print_lines(_lines(comparison))
    if pdf:
        click.echo(f"Wrote {display_path(folder() / name)}.", err=as_json)


def _lines(comparison: Comparison) -> Iterator[str]:
    from cardgen.printing.changes.wording import headline, limits_of_record, section_lines

    yield f"{comparison.subject}: {headline(comparison.diff)}."
    yield from section_lines(comparison.diff)
    yield from limits_of_record(comparison.diff, comparison.new.deck)
