"""`cardgen export`: images and packages for shops and virtual tables."""

from pathlib import Path
from typing import Any

import click

from cardgen.cli.decks import Command, deck_options
from cardgen.cli.printer_flags import Parsed
from cardgen.cli.projects import open_project
from cardgen.cli.reporting import report
from cardgen.core.problems import display_path
from cardgen.core.words import counted, listed
from cardgen.deck.options import DeckOptions
from cardgen.export.targets import TARGETS, check_settings, flag_owners

_WIDEST = max(map(len, TARGETS))
_HELP = "Make images and packages for shops and virtual tables.\n\n\b\n" + "\n".join(
    f"{name:<{_WIDEST}}  {target.help}" for name, target in TARGETS.items()
)


def _target_flags(command: Command) -> Command:
    for flag, owners in reversed(flag_owners().items()):
        kind: dict[str, Any] = {"type": Parsed(flag.keyword, flag.read)} if flag.read else {"is_flag": True}
        text = f"For {listed(owners)}: {flag.help}"
        command = click.option(flag.name, default=None, metavar=flag.metavar, help=text, **kind)(command)
    return command


@click.command("export", help=_HELP)
@deck_options
@click.option("--to", required=True, type=click.Choice(TARGETS, case_sensitive=False), help="What to make.")
@click.option("-o", "--output", type=click.Path(path_type=Path), metavar="DIR", help="[default: output/NAME/TARGET]")
@click.option(
    "--only",
    multiple=True,
    metavar="SELECTOR",
    help="Export just this type, pile or id, or the cards that meet a condition like set=tides. May be repeated.",
)
@_target_flags
@click.option("--force", is_flag=True, help="Export despite failed checks, text that doesn't fit or missing pictures.")
def command(
    target: str, options: DeckOptions, to: str, output: Path | None, only: tuple[str, ...], force: bool, **flags: Any
) -> None:
    settings = {keyword: value for keyword, value in flags.items() if value is not None and value is not False}
    check_settings(to, settings)
    project = open_project(target, options)

    from cardgen.export.run import ExportOptions, export_deck

    done = export_deck(project, ExportOptions(to, output, settings, only, force))
    report(done.problems)
    copies = sum(piece.card.copies for piece in done.pieces)
    pieces = f"{counted(copies, 'piece')}, {len(done.pieces):,} different"
    click.echo(f"Wrote {counted(len(done.written.names), 'file')} to {display_path(done.folder)}: {pieces}.")
    if done.written.replaced:
        click.echo(f"This replaced the export of another deck, {done.written.replaced}. To keep both, use -o.")
    if done.written.kept:
        click.echo(f"Kept {listed(done.written.kept)}, which you have edited. Delete a file to have it drawn again.")
    if done.written.removed:
        click.echo(f"Removed {counted(len(done.written.removed), 'file')} of the earlier export.")
    for line in done.advice:
        click.echo(line)
