"""What a build can be asked for: the flags of `cardgen build`."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import get_args

from cardgen.core.face import MAX_BLEED
from cardgen.core.paper import Flip
from cardgen.core.problems import Mistake, UsageError
from cardgen.core.units import read_length
from cardgen.core.words import suggest
from cardgen.imposition.guides import Marks
from cardgen.imposition.slots import MARGIN, Layout

_MOST_OFFSET = 20
_MOST_MARGIN = 100
_THICKNESS = 0.05, 5
_NAME = re.compile(r"\w[\w .-]{0,39}")


@dataclass(frozen=True, kw_only=True)
class PrintOptions:
    """Lengths are in millimetres."""

    copies_per_rule: bool = False
    force: bool = False
    paper: str | None = None  # None leaves it to the deck
    layout: Layout = "duplex"
    flip: Flip = "long"
    bleed: float = 0
    margin: float = MARGIN
    offset: tuple[float, float] = (0, 0)
    marks: Marks | None = None  # crop marks, except in the single layout
    split: bool = False
    low_ink: bool = False
    flatten: bool = False
    fill_blanks: bool = False
    only: tuple[str, ...] = ()
    changed: bool = False
    since: str | None = None
    save_print: str | None = None
    box: bool = False
    thickness: float = 0.33
    booklet: bool = False

    def __post_init__(self) -> None:
        _one_of("--layout", self.layout, get_args(Layout))
        _one_of("--flip", self.flip, get_args(Flip))
        _one_of("--marks", self.marks or "crop", get_args(Marks))
        _between("--bleed", self.bleed, 0, MAX_BLEED)
        _between("--margin", self.margin, 0, _MOST_MARGIN)
        _between("--thickness", self.thickness, *_THICKNESS)
        for part in self.offset:
            _between("--offset", part, -_MOST_OFFSET, _MOST_OFFSET)
        for flag, name in (("--since", self.since), ("--save-print", self.save_print)):
            if name is not None:
                check_name(flag, name)
        if self.split and self.layout in ("fronts", "fold"):
            raise UsageError(f"--layout {self.layout} has no pages of backs to --split off", "leave out one of the two")
        if self.only and self.save_print:
            hint = "leave out one of the two"
            raise UsageError("--save-print remembers a whole deck, and --only prints a part of it", hint)

    @property
    def compares(self) -> bool:
        return self.changed or self.since is not None


def read_offset(text: str) -> tuple[float, float]:
    """Read `X,Y`."""
    parts = text.replace("−", "-").split(",")
    if len(parts) != 2:
        raise Mistake(
            f'"{text}" is not an offset', "write millimetres right and down, like 1.5,-0.5", code="invalid-length"
        )
    return read_length(parts[0]), read_length(parts[1])


def check_name(flag: str, name: str) -> None:
    if not _NAME.fullmatch(name):
        raise UsageError(f'{flag}: "{name}" can\'t be a name', "use up to 40 letters, digits, spaces, dots and dashes")


def as_word(name: str) -> str:
    """Return a name as it is typed in a command."""
    return f'"{name}"' if " " in name else name


def _one_of(flag: str, value: str, choices: tuple[str, ...]) -> None:
    if value not in choices:
        raise UsageError(f'{flag} can\'t be "{value}"', suggest(value, choices))


def _between(flag: str, value: float, least: float, most: float) -> None:
    if not least <= value <= most:
        raise UsageError(f"{flag} can't be {value:g} mm", f"give {least:g} to {most:g} mm")
