"""The flags of `build` for pieces that aren't plain cards, for cutters and for bought sheets."""

import re
from typing import TYPE_CHECKING

import click

from cardgen.cli.printer_flags import LENGTH, Command, Parsed
from cardgen.core.problems import Mistake
from cardgen.core.units import read_length

if TYPE_CHECKING:
    from cardgen.core.sizes import Size


def _two_lengths(text: str) -> tuple[float, float]:
    parts = re.split("[,x×]", text)
    if len(parts) != 2:
        raise Mistake(f'"{text}" is not two lengths', "write across and down, like 7.2,15.1", code="invalid-length")
    return read_length(parts[0]), read_length(parts[1])


def _grid(text: str) -> tuple[int, int]:
    if not (found := re.fullmatch(r"\s*([0-9]{1,3})\s*[,x×]\s*([0-9]{1,3})\s*", text)):
        raise Mistake(f'"{text}" is not a grid', "write columns and rows, like 3x7", code="invalid-value")
    return int(found[1]), int(found[2])


def _size(text: str) -> "Size":
    from cardgen.core.sizes import read_size

    return read_size(text)


def _choice(*names: str) -> click.ParamType:  # type: ignore[type-arg]  # older clicks take no argument
    return click.Choice(names, case_sensitive=False)


_FLAGS = (
    click.option("--marks-on", type=_choice("fronts", "backs", "both"), help="Where the guides go. [default: fronts]"),
    click.option(
        "--one-sided-apart", is_flag=True, help="Give pieces with no back their own file, not blank reverses."
    ),
    click.option(
        "--packing",
        type=_choice("nest", "strips"),
        help="Hexes fill the sheet, or lie in strips for straight cuts. [default: nest]",
    ),
    click.option("--overlap", type=LENGTH, help="Give a tiled piece's parts flaps to glue, like 10mm. [default: 0]"),
    click.option(
        "--cutter", type=_choice("silhouette", "laser", "cricut"), help="Also write this machine's cut files."
    ),
    click.option(
        "--first-cell", type=Parsed("x,y", _two_lengths), help="Print on a bought sheet whose cells start here."
    ),
    click.option("--cell", type=Parsed("size", _size), help="The size of its cells. [default: the pieces']"),
    click.option("--pitch", type=Parsed("x,y", _two_lengths), help="From one cell to the next. [default: they touch]"),
    click.option("--grid", type=Parsed("CxR", _grid), help="Its columns and rows, like 3x7. [default: as many as fit]"),
    click.option(
        "--start-cell", type=int, metavar="N", help="The first cell to use, counting row by row. [default: 1]"
    ),
    click.option("--sleeves", metavar="KIND", help="For --box: thin, thick, or their size, like 66x91mm."),
)


def piece_flags(command: Command) -> Command:
    for flag in reversed(_FLAGS):
        command = flag(command)
    return command
