"""The table of export targets. It imports none of them until one runs, so that `--help` is instant.

A target is a function in a module of this package. It takes an `ExportJob`, and a keyword for each of its own flags,
and returns an `Export`.
"""

import re
from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any, NamedTuple

from cardgen.core.problems import Mistake, UsageError
from cardgen.core.units import read_length
from cardgen.core.words import listed, suggest


class Flag(NamedTuple):
    """A flag that only some targets take."""

    name: str
    help: str
    metavar: str = ""
    read: Callable[[str], Any] | None = None  # raises Mistake; a flag without it is a switch

    @property
    def keyword(self) -> str:
        return self.name.removeprefix("--").replace("-", "_")


class Target(NamedTuple):
    function: str  # MODULE.NAME
    help: str
    flags: tuple[Flag, ...] = ()

    def load(self) -> Any:
        module, name = self.function.split(".")
        return getattr(import_module(f"cardgen.export.{module}"), name)


def _read_dpi(text: str) -> int:
    if not re.fullmatch(r"0*[1-9][0-9]{0,8}", text.strip()):
        raise Mistake(f'"{text}" is not a resolution', "write a whole number, like 300", code="invalid-value")
    return int(text)


def _read_bleed(text: str) -> float:
    from cardgen.core.face import MAX_BLEED

    if not 0 <= (bleed := read_length(text)) <= MAX_BLEED:
        raise Mistake(f"a bleed can't be {bleed:g} mm", f"give 0 to {MAX_BLEED:g} mm", code="invalid-length")
    return bleed


def _read_url(text: str) -> str:
    if not re.fullmatch(r"(?i)(https?|file)://[^\s?#]+", text):
        hint = "write one such as https://example.org/my-game/"
        raise Mistake(f'"{text}" is not the address of a folder', hint, code="invalid-value")
    return text


_DPI = Flag("--dpi", "pixels to the inch.  [default: 300]", "N", _read_dpi)
_BLEED = Flag("--bleed", "how far the images run past the cut.", "3mm", _read_bleed)
_NUMBERED = Flag("--numbered", "start each front's name with its place in the deck.")
_BASE_URL = Flag("--base-url", "where you will host the images.", "URL", _read_url)

TARGETS = {
    "png": Target("png.export_png", "an image of each face, and a contact sheet", (_DPI, _BLEED, _NUMBERED)),
    "tts": Target("tts.export_tts", "Tabletop Simulator", (_BASE_URL,)),
    "pcio": Target("pcio.export_pcio", "PlayingCards.io and VirtualTabletop, as one file"),
    "screentop": Target("screentop.export_screentop", "Screentop.gg"),
    "mpc": Target("shops.export_mpc", "MakePlayingCards"),
    "tgc": Target("shops.export_tgc", "The Game Crafter"),
    "drivethru": Target("drivethru.export_drivethru", "DriveThruCards"),
}


def flag_owners() -> dict[Flag, list[str]]:
    """Return each flag, with the targets that take it."""
    owners: dict[Flag, list[str]] = {}
    for name, target in TARGETS.items():
        for flag in target.flags:
            owners.setdefault(flag, []).append(name)
    return owners


def check_settings(target: str, settings: Mapping[str, Any]) -> None:
    """Raise UsageError unless there is such a target, and it takes every one of these keywords."""
    if target not in TARGETS:
        raise UsageError(f'no export is called "{target}"', suggest(target, TARGETS))
    flags = {flag.keyword: (flag, owners) for flag, owners in flag_owners().items()}
    for keyword in settings:
        if keyword not in flags:
            raise UsageError(f'no export has a setting "{keyword}"', suggest(keyword, flags))
        flag, owners = flags[keyword]
        if target not in owners:
            raise UsageError(f"{flag.name} goes only with --to {listed(owners, 'or')}", "leave it out")
