"""What a build can be asked for: the flags of `cardgen build`."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cached_property
from typing import get_args

from cardgen.core.face import MAX_BLEED
from cardgen.core.paper import Flip, Paper
from cardgen.core.problems import Mistake, UsageError
from cardgen.core.sizes import Size
from cardgen.core.units import read_length, read_pair
from cardgen.core.words import suggest
from cardgen.imposition.cutters import LEAST_BLEED, Cutter
from cardgen.imposition.guides import Marks, MarksOn
from cardgen.imposition.nesting import Arrangement
from cardgen.imposition.precut import Precut
from cardgen.imposition.slots import MARGIN, Layout, Setup

_MOST_OFFSET = 20
_MOST_MARGIN = 100
_MOST_OVERLAP = 30
_LARGEST_PAPER = 5000
_THICKNESS = 0.05, 5
_STACKED = {None: 0.33, "thin": 0.4, "thick": 0.53}  # how thick a card is, bare or in a sleeve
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
    marks: Marks | None = None  # crop marks, except in the single layout, for a cutter and on bought sheets
    marks_on: MarksOn = "fronts"
    packing: Arrangement = "nest"
    overlap: float = 0
    cutter: Cutter | None = None
    one_sided_apart: bool = False
    first_cell: tuple[float, float] | None = None  # this and the next four describe a bought sheet
    cell: Size | None = None
    pitch: tuple[float, float] | None = None
    grid: tuple[int, int] | None = None
    start_cell: int | None = None
    split: bool = False
    low_ink: bool = False
    flatten: bool = False
    fill_blanks: bool = False
    only: tuple[str, ...] = ()
    changed: bool = False
    since: str | None = None
    save_print: str | None = None
    box: bool = False
    thickness: float | None = None  # by default, what `sleeves` implies
    sleeves: str | None = None  # thin, thick, or their outside size
    booklet: bool = False

    def __post_init__(self) -> None:
        _one_of("--layout", self.layout, get_args(Layout))
        _one_of("--flip", self.flip, get_args(Flip))
        _one_of("--marks", self.marks or "crop", get_args(Marks))
        _between("--bleed", self.bleed, 0, MAX_BLEED)
        _between("--margin", self.margin, 0, _MOST_MARGIN)
        _between("--thickness", self.card_thickness, *_THICKNESS)
        self._check_pieces()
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

    def _check_pieces(self) -> None:
        _one_of("--marks-on", self.marks_on, get_args(MarksOn))
        _one_of("--packing", self.packing, get_args(Arrangement))
        _one_of("--cutter", self.cutter or "laser", get_args(Cutter))
        _between("--overlap", self.overlap, 0, _MOST_OVERLAP)
        if self.sleeves not in _STACKED and not read_pair(self.sleeves or ""):
            raise UsageError(f'--sleeves can\'t be "{self.sleeves}"', "write thin, thick, or their size, like 66x91mm")
        if self.sleeves and not self.box:
            raise UsageError("--sleeves is for the size of the box", "add --box")
        if not self.first_cell and (self.cell or self.pitch or self.grid or self.start_cell is not None):
            hint = "add --first-cell X,Y: how far its top left corner is from the sheet's"
            raise UsageError("a bought sheet's grid needs the place of its first cell", hint)
        for flag, lengths, least in (("--first-cell", self.first_cell, 0), ("--pitch", self.pitch, 5)):
            for length in lengths or ():
                _between(flag, length, least, _LARGEST_PAPER)
        if min(*self.grid or (1,), 1 if self.start_cell is None else self.start_cell) < 1:
            raise UsageError("--grid and --start-cell count from 1", "give whole numbers of 1 or more")
        special = [flag for flag, given in (("--cutter", self.cutter), ("--first-cell", self.first_cell)) if given]
        special += [f"--layout {self.layout}"] * (self.layout in ("fold", "single"))
        if len(special) > 1:
            raise UsageError(
                f"{special[0]} and {special[1]} each lay out a sheet their own way", "leave out one of them"
            )

    def setup(self, paper: Paper) -> Setup:
        bleed = max(self.bleed, LEAST_BLEED) if self.cutter else self.bleed
        printer = paper, self.layout, self.flip, self.margin, bleed, self.offset
        return Setup(*printer, self.packing, self.overlap, self.cutter)

    @cached_property
    def precut(self) -> Precut | None:
        return self.first_cell and Precut(self.first_cell, self.cell, self.pitch, self.grid, self.start_cell or 1)

    @property
    def card_thickness(self) -> float:
        return _STACKED.get(self.sleeves, _STACKED["thick"]) if self.thickness is None else self.thickness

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
