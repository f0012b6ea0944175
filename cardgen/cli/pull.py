"""`cardgen pull`"""

import click

from cardgen.cli.decks import deck_options, open_deck
from cardgen.cli.flags import GroupedCommand
from cardgen.cli.reporting import print_lines, report
from cardgen.core.problems import display_path
from cardgen.core.words import listed
from cardgen.deck.options import DeckOptions


@click.command("pull", cls=GroupedCommand)
@deck_options
def command(target: str, options: DeckOptions) -> None:
    """Fetch a deck's lists from Google Sheets, and say which cards changed."""
    from cardgen.deck.load import load_deck
    from cardgen.printing.changes.comparison import diff_from
    from cardgen.printing.changes.snapshot import snapshot_of
    from cardgen.printing.changes.wording import headline, section_lines
    from cardgen.project.google_sheets.pull import pull
    from cardgen.project.project import Project

    old = load_deck(target, options)
    before = snapshot_of(Project(old).render())
    saved = pull(old)
    click.echo(f"Saved {listed(map(display_path, saved))}.")
    for path, kept in saved.items():
        if kept:
            click.echo(
                f"{path.name} had been edited here, or was not from a pull, so it is kept as {display_path(kept)}. "
                "Make its changes in the sheet, then delete it."
            )
    new = open_deck(target, options)
    diff = diff_from(before, Project(new).render())
    print_lines([f"{new.name}: {headline(diff)}.", *section_lines(diff)])
    new.require()
    report(new.problems)
