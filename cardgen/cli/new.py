"""`cardgen new`: a folder to edit."""

import re
from pathlib import Path

import click

from cardgen.cli.decks import deck_flags, open_deck
from cardgen.cli.doubts import ending
from cardgen.cli.flags import GroupedCommand
from cardgen.cli.reporting import report
from cardgen.core.problems import UsageError
from cardgen.core.words import counted
from cardgen.deck.options import NO_OPTIONS, DeckOptions

_MOST_LISTED = 12


@click.command("new", cls=GroupedCommand)
@click.argument("folder", metavar="NAME", type=click.Path(path_type=Path))
@click.option(
    "--from", "target", metavar="DECK", help="Start from a copy of this game, deck, list or Google Sheets link."
)
@click.option("--look", metavar="LOOK", help="Start a small game in this look. `cardgen looks` shows them.")
@deck_flags
def command(folder: Path, target: str | None, look: str | None, options: DeckOptions) -> None:
    """Start a deck in a new folder."""
    from cardgen.deck.load import load_deck
    from cardgen.project.starting.scaffold import create_deck, create_from_link

    if target is None and options:
        raise UsageError("these flags need a table or a deck", "name it, as in --from cards.xlsx")
    is_link = bool(target and re.match(r"https?://|docs\.google\.", target, re.IGNORECASE))
    if target and is_link:
        names, warnings = create_from_link(folder, target, options, look)
    else:
        names, warnings = create_deck(folder, None if target is None else open_deck(target, options), look)
    if target:
        # The folder exists from here on, so the cure for what is still in doubt is a key in its deck file.
        made = open_deck(str(folder), NO_OPTIONS) if is_link else load_deck(folder)
        ending().decks[:], ending().words = [made], ()
        warnings += made.problems if is_link else []
    report(warnings)
    edited = sorted((name for name in names if not name.startswith("schema/")), key=lambda name: ("/" in name, name))
    click.echo(f"Made {folder}, with:")
    for name in edited[:_MOST_LISTED]:
        click.echo(f"  {name}")
    if edited[_MOST_LISTED:]:
        click.echo(f"  and {counted(len(edited) - _MOST_LISTED, 'more file')}")
    typed = f'"{folder}"' if " " in str(folder) else folder
    click.echo(
        f"Edit {folder / 'deck.yaml'}. Watch with `cardgen preview {typed}`; print with `cardgen build {typed}`."
    )
