"""`cardgen calibrate`"""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from cardgen.cli.flags import GroupedCommand, flags, typed
from cardgen.core.options import OUTPUT
from cardgen.core.problems import display_path
from cardgen.printing.options import PrintOptions, as_word
from cardgen.printing.printers import CALIBRATING, described, flip_note, save_printer, with_printer


@click.command("calibrate", cls=GroupedCommand)
@flags([*CALIBRATING.values(), replace(OUTPUT, default_words="output")])
def command(output: Path | None, save: str | None, **values: Any) -> None:
    """Measure how far your printer moves the backs.

    --save keeps the result, and the printer's other settings, under a name.
    """
    given = typed(values)
    if note := flip_note(given):
        click.echo(f"note: {note}", err=True)
    settings = with_printer(given)
    options = PrintOptions(**settings)
    if save is not None:
        _save(save, settings)
        return
    from cardgen.printing.calibration import saving_flags, write_calibration

    path = write_calibration(output or Path("output"), options)
    click.echo(f"Wrote {display_path(path)}.")
    click.echo(f"Print it at 100% on thin paper, two-sided, flipping on the {options.flip} edge.")
    click.echo("Hold it up to the light, read X and Y from its second side, and save them:")
    click.echo(f"  cardgen calibrate --save home --offset X,Y {saving_flags(options)}".rstrip())


def _save(name: str, settings: dict[str, Any]) -> None:
    path, saved = save_printer(name, settings)
    click.echo(f"Saved {described(saved)} in {display_path(path)}.")
    click.echo(f"Print with: cardgen build DECK --printer {as_word(name)}")
