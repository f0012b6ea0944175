"""`cardgen export`: images and packages for shops and virtual tables."""

import re
from pathlib import Path

import click

from cardgen.cli.decks import deck_options, open_deck
from cardgen.cli.reporting import report
from cardgen.core.problems import Mistake, display_path
from cardgen.core.units import read_length
from cardgen.core.words import counted
from cardgen.deck.options import DeckOptions

TARGETS = ("png", "tts", "screentop", "mpc", "tgc", "drivethru")


def _read_bleed(_context: click.Context, _option: click.Parameter, text: str | None) -> float | None:
    from cardgen.core.face import MAX_BLEED

    try:
        bleed = None if text is None else read_length(text)
    except Mistake as mistake:
        raise click.BadParameter(f"{mistake.message}; {mistake.hint}") from None
    if bleed and not 0 < bleed <= MAX_BLEED:
        raise click.BadParameter(f"it must be from 0 to {MAX_BLEED:g} mm")
    return bleed


def _read_url(_context: click.Context, _option: click.Parameter, text: str | None) -> str | None:
    if text is not None and not re.fullmatch(r"(?i)(https?|file)://[^\s?#]+", text):
        raise click.BadParameter("write the address of a folder, such as https://example.org/my-game/")
    return text


@click.command("export")
@deck_options
@click.option("--to", required=True, type=click.Choice(TARGETS, case_sensitive=False), help="What to make.")
@click.option("-o", "--output", type=click.Path(path_type=Path), metavar="DIR", help="[default: output/NAME/TARGET]")
@click.option("--dpi", type=click.IntRange(min=1), metavar="N", help="For png: pixels to the inch.  [default: 300]")
@click.option("--bleed", metavar="3mm", callback=_read_bleed, help="For png: how far the images run past the cut.")
@click.option("--base-url", metavar="URL", callback=_read_url, help="For tts: where you will host the images.")
@click.option("--force", is_flag=True, help="Export despite failed checks, text that doesn't fit or missing pictures.")
def command(
    target: str,
    options: DeckOptions,
    to: str,
    output: Path | None,
    dpi: int | None,
    bleed: float | None,
    base_url: str | None,
    force: bool,
) -> None:
    """Make images and packages for shops and virtual tables.

    \b
    png        an image of each face, and a contact sheet
    tts        Tabletop Simulator
    screentop  Screentop.gg
    mpc        MakePlayingCards
    tgc        The Game Crafter
    drivethru  DriveThruCards
    """
    for flag, value, owner in (("--dpi", dpi, "png"), ("--bleed", bleed, "png"), ("--base-url", base_url, "tts")):
        if value is not None and to != owner:
            raise click.UsageError(f"{flag} goes only with --to {owner}.")
    deck = open_deck(target, options)

    from cardgen.export.run import ExportOptions, export_deck
    from cardgen.project.output import safe_name

    folder = output or Path("output", safe_name(deck.stem), to)
    done = export_deck(deck, ExportOptions(to, folder, dpi or 300, bleed or 0, base_url, force))
    report(done.problems)
    copies = sum(piece.card.copies for piece in done.pieces)
    pieces = f"{counted(copies, 'piece')}, {len(done.pieces):,} different"
    click.echo(f"Wrote {counted(len(done.written), 'file')} to {display_path(folder)}: {pieces}.")
    if done.removed:
        click.echo(f"Removed {counted(len(done.removed), 'file')} of the earlier export.")
    for line in done.advice:
        click.echo(line)
