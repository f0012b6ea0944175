"""The table of export targets. It imports none of them until one runs, so that `--help` is instant.

A target is a function in a module of this package. It takes an `ExportJob`, and a keyword for each of its own options,
and returns an `Export`.
"""

from importlib import import_module
from typing import Any, NamedTuple

from cardgen.core.problems import UsageError
from cardgen.core.surface import name_of, terminal
from cardgen.core.words import listed, suggest
from cardgen.export.options import EXPORTING, ExportOptions


class Target(NamedTuple):
    function: str  # MODULE.NAME
    help: str
    options: tuple[str, ...] = ()  # its own, among the fields of ExportOptions

    def load(self) -> Any:
        module, name = self.function.split(".")
        return getattr(import_module(f"cardgen.export.{module}"), name)


TARGETS = {
    "png": Target("png.export_png", "a PNG of each face, and a contact sheet", ("dpi", "bleed", "numbered")),
    "tts": Target("tts.export_tts", "Tabletop Simulator", ("base_url",)),
    "pcio": Target("pcio.export_pcio", "PlayingCards.io and VirtualTabletop, as one file"),
    "screentop": Target("screentop.export_screentop", "Screentop.gg"),
    "mpc": Target("shops.export_mpc", "MakePlayingCards"),
    "tgc": Target("shops.export_tgc", "The Game Crafter"),
    "drivethru": Target("drivethru.export_drivethru", "DriveThruCards"),
}


def owners_of(option: str) -> list[str]:
    """Return the targets that take an option. There are none if it is for every target."""
    return [name for name, target in TARGETS.items() if option in target.options]


def own_options(options: ExportOptions) -> dict[str, Any]:
    """Return those that were given and that only some targets take."""
    values = {name: getattr(options, name) for name in EXPORTING if owners_of(name)}
    return {name: value for name, value in values.items() if value is not EXPORTING[name].default}


def check_target(target: str, options: ExportOptions) -> None:
    """Raise UsageError unless there is such a target, and it takes these options."""
    if target not in TARGETS:
        raise UsageError(f'no export is called "{target}"', suggest(target, TARGETS))
    for name in own_options(options):
        if target not in owners_of(name):
            owners = listed(owners_of(name), "or")
            raise UsageError(f"{name_of(name)} goes only with {terminal('--to ')}{owners}", "leave it out")
