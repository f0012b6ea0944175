"""`cardgen calibrate`"""

from pathlib import Path
from typing import Any

import click

from cardgen.cli.printer_flags import printer_flags, settings_from
from cardgen.core.problems import display_path


@click.command("calibrate")
@click.option("-o", "--output", type=click.Path(path_type=Path), metavar="DIR", help="[default: output]")
@printer_flags
@click.option("--save", metavar="NAME", help="Keep these settings for --printer NAME, in place of writing a sheet.")
def command(output: Path | None, printer: str | None, save: str | None, **flags: Any) -> None:
    """Measure how far your printer moves the backs.

    --save keeps the result, and the printer's other settings, under a name.
    """
    from cardgen.printing.options import PrintOptions

    settings = settings_from(printer, flags)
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
    from cardgen.printing.options import as_word
    from cardgen.printing.printers import described, save_printer

    path, saved = save_printer(name, settings)
    click.echo(f"Saved {described(saved)} in {display_path(path)}.")
    click.echo(f"Print with: cardgen build DECK --printer {as_word(name)}")
