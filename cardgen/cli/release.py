"""`cardgen release`"""

from pathlib import Path

import click

from cardgen.cli.decks import deck_options, open_deck
from cardgen.cli.flags import GroupedCommand, flags
from cardgen.core.options import OUTPUT
from cardgen.core.problems import display_path
from cardgen.core.words import counted
from cardgen.deck.options import DeckOptions


@click.command("release", cls=GroupedCommand)
@flags([OUTPUT])
@deck_options
def command(target: str, options: DeckOptions, output: Path | None) -> None:
    """Write one zip to publish, once the deck passes check --strict.

    It holds the cards, rules and box in each language, for A4 and Letter, in colour and low ink, with a cover picture,
    the credits and a page on how to print.
    """
    deck = open_deck(target, options)

    from cardgen.export.release.run import release_project
    from cardgen.project.project import Project

    done = release_project(Project(deck), output)
    click.echo(f"Wrote {display_path(done.path)}: {counted(len(done.names), 'file')}, {done.size / 1e6:.1f} MB.")
    for line in [*(f"  {name}" for name in done.names), *done.notes]:
        click.echo(line)
