"""`cardgen export`: images and packages for shops and virtual tables."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from cardgen.cli.decks import deck_options
from cardgen.cli.flags import GroupedCommand, flags, typed
from cardgen.cli.projects import open_project
from cardgen.cli.reporting import report
from cardgen.core.options import OUTPUT, Option
from cardgen.core.problems import display_path
from cardgen.core.words import counted, listed
from cardgen.deck.options import DeckOptions
from cardgen.export.options import EXPORTING, ExportOptions
from cardgen.export.targets import TARGETS, check_target, owners_of

_WIDEST = max(map(len, TARGETS))
_HELP = "Make images and packages for shops and virtual tables.\n\n\b\n" + "\n".join(
    f"{name:<{_WIDEST}}  {target.help}" for name, target in TARGETS.items()
)


def _with_owners(option: Option) -> Option:
    owners = owners_of(option.name)
    return replace(option, help=f"{option.help} For {listed(owners)}.") if owners else option


@click.command("export", cls=GroupedCommand, help=_HELP)
@click.option("--to", required=True, type=click.Choice(TARGETS, case_sensitive=False), help="What to make.")
@flags([*map(_with_owners, EXPORTING.values()), replace(OUTPUT, default_words="output/NAME/TARGET")])
@deck_options
def command(target: str, options: DeckOptions, to: str, output: Path | None, **values: Any) -> None:
    chosen = ExportOptions(**typed(values))
    check_target(to, chosen)
    project = open_project(target, options)

    from cardgen.export.run import export_rendered, what_next

    done = export_rendered(project.render(), to, output, chosen)
    report(done.problems)
    copies = sum(piece.card.copies for piece in done.pieces)
    pieces = f"{counted(copies, 'piece')}, {len(done.pieces):,} different"
    click.echo(f"Wrote {counted(len(done.written.names), 'file')} to {display_path(done.folder)}: {pieces}.")
    for line in what_next(done):
        click.echo(line)
