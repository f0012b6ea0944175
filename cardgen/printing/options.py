"""What a build can be asked for."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from cardgen.core.face import MAX_BLEED
from cardgen.core.options import (
    CHOICE,
    LENGTH,
    NUMBER,
    OUTPUT,
    SWITCH,
    TEXT,
    TEXTS,
    TWO_LENGTHS,
    TWO_NUMBERS,
    OptionKind,
    check_options,
    option,
    options_of,
)
from cardgen.core.paper import PAPERS, Flip, Paper, read_paper
from cardgen.core.problems import Mistake, UsageError
from cardgen.core.sizes import Size, read_size
from cardgen.core.surface import add, name_of, setting
from cardgen.core.units import read_pair
from cardgen.imposition.cutters import LEAST_BLEED, Cutter, MarkCount
from cardgen.imposition.guides import Marks, MarksOn
from cardgen.imposition.nesting import Arrangement
from cardgen.imposition.precut import Precut
from cardgen.imposition.slots import MARGIN, Layout, Setup

CARDS = "Which cards"
SHEETS = "Sheets"
PRINTER = "Printer"
EXTRAS = "Box and booklet"
PIECES = "Tokens, boards and cutters"
BOUGHT = "Bought sheets of labels or cards"

_LARGEST_PAPER = 5000
_MOST_CELLS = 1_000_000
_STACKED = {None: 0.33, "thin": 0.4, "thick": 0.53}  # how thick a card is, bare or in a sleeve
LONGEST_NAME = 40
_NAME = re.compile(rf"\w[\w .-]{{0,{LONGEST_NAME - 1}}}")


def _read_paper_name(text: str) -> str:
    read_paper(text)
    return text


def _read_slots(text: str) -> tuple[int, ...]:
    if not re.fullmatch(r"\s*[0-9]{1,7}([\s,]+[0-9]{1,7}){0,999}\s*", text):
        hint = "give up to 1,000 numbers, like 4 or 1,5"
        raise Mistake(f'"{text[:60]}" is not a list of slots', hint, code="invalid-value")
    return tuple(map(int, re.findall("[0-9]+", text)))


@dataclass(frozen=True, kw_only=True)
class PrintOptions:
    """Lengths are in millimetres."""

    copies_per_rule: bool = option(
        SWITCH,
        CARDS,
        "Every copy, not a proof",
        "Print as many copies as the rules ask for: the playable deck.",
        is_common=True,
    )
    only: tuple[str, ...] = option(
        TEXTS,
        CARDS,
        "Only these cards",
        "Just this type, pile or id, or the cards that meet a condition like set=tides.",
        metavar="SELECTOR",
        example="cost>=3",
        is_common=True,
    )
    changed: bool = option(
        SWITCH, CARDS, "Only what changed", "Print just what differs from the last full build.", is_common=True
    )
    since: str | None = option(
        TEXT, CARDS, "Only what changed since", "Print just what differs from a remembered print.", is_common=True
    )
    mark_printed: bool = option(
        SWITCH,
        CARDS,
        "Count these changes as printed",
        "Count this reprint as printed, so that the next one holds only later changes.",
        is_common=True,
    )
    save_print: str | None = option(
        TEXT,
        CARDS,
        "Remember this print as",
        "Remember the deck as it is now, to print only what changes from here on.",
        example="round 1",
        is_common=True,
    )

    paper: str | None = option(
        OptionKind("text", _read_paper_name, "PAPER"),
        SHEETS,
        "Paper",
        "One of a4, letter, a3, a5, legal and tabloid, or a size like 13x19in.",
        default_words="the deck's, CARDGEN_PAPER, a4",
        choices={name.lower(): name for name in PAPERS},
        example="13x19in",
        is_common=True,
    )
    layout: Layout = option(
        CHOICE,
        SHEETS,
        "Layout",
        "Backs on the reverse, left out, across a fold, or each side on a page of its own.",
        default="duplex",
        choices={"duplex": "Both sides", "fronts": "Fronts only", "fold": "Fold", "single": "One a page"},
        is_common=True,
    )
    bleed: float = option(
        LENGTH, SHEETS, "Bleed", "Run backgrounds this far past each cut, like 3mm.", default=0, limits=(0, MAX_BLEED)
    )
    marks: Marks | None = option(
        CHOICE,
        SHEETS,
        "Cutting guides",
        "The cutting guides. Single pages, a cutter's sheets and bought sheets usually have none.",
        default_words="crop",
        choices={"crop": "Crop marks", "crosses": "Crosses", "lines": "Lines", "none": "None"},
    )
    marks_on: MarksOn = option(
        CHOICE,
        SHEETS,
        "Guides go on",
        "Which side of a sheet has the guides, and a cutter's registration marks.",
        default="fronts",
        choices={"fronts": "The fronts", "backs": "The backs", "both": "Both sides"},
    )
    low_ink: bool = option(SWITCH, SHEETS, "Low ink", "Leave out backgrounds, and pale the pictures.", is_common=True)
    fill_blanks: bool = option(SWITCH, SHEETS, "Blank cards in empty slots", "Fill empty slots with cards to write on.")
    new_sheet: Literal["type", "pile"] | None = option(
        CHOICE,
        SHEETS,
        "New sheet for",
        "Start each type or each pile on a sheet of its own.",
        choices={"type": "Each type", "pile": "Each pile"},
    )
    skip_slots: tuple[int, ...] | None = option(
        OptionKind("text", _read_slots, "N,N"),
        SHEETS,
        "Leave slots empty",
        "Leave these slots of every sheet empty, counting the fronts row by row from 1.",
        limits=(1, _MOST_CELLS),
        example="1,5",
    )

    printer: str | None = option(
        TEXT, PRINTER, "Saved printer", "Use the paper, flip, margin and offset that were saved when calibrating."
    )
    flip: Flip = option(
        CHOICE,
        PRINTER,
        "Turns over on",
        "The edge on which the printer turns the sheet over.",
        default="long",
        choices={"long": "The long edge", "short": "The short edge"},
    )
    margin: float = option(
        LENGTH, PRINTER, "Margin", "The edge of the paper that no cut enters.", default=MARGIN, limits=(0, 100)
    )
    offset: tuple[float, float] = option(
        TWO_LENGTHS,
        PRINTER,
        "Move the backs",
        "Move the backs this many mm right and down, as you look at them.",
        default=(0, 0),
        limits=(-20, 20),
    )
    split: bool = option(
        SWITCH,
        PRINTER,
        "Fronts and backs apart",
        "Also write the two sides as two files, to turn the stack by hand.",
    )
    flatten: bool = option(SWITCH, PRINTER, "Flatten", "Write pages without transparency, for a PostScript printer.")

    box: bool = option(SWITCH, EXTRAS, "A tuck box", "Also write a tuck box that holds the cards.")
    sleeves: str | None = option(
        TEXT,
        EXTRAS,
        "Sleeves",
        "The sleeves that the box must hold: thin, thick, or their outside size, like 66x91mm.",
        metavar="KIND",
        choices={"thin": "Thin", "thick": "Thick"},
        example="66x91mm",
        needs="box",
    )
    thickness: float | None = option(
        LENGTH,
        EXTRAS,
        "A card's thickness",
        "The thickness of one card, for the depth of the box.",
        default_words="0.33mm, or more in sleeves",
        limits=(0.05, 5),
        needs="box",
    )
    booklet: bool = option(SWITCH, EXTRAS, "The rules as a booklet", "Also write the rules as a booklet to fold.")

    packing: Arrangement = option(
        CHOICE,
        PIECES,
        "Packing",
        "Hexes fill the sheet, or lie in strips for straight cuts.",
        default="nest",
        choices={"nest": "Nested", "strips": "In strips"},
    )
    overlap: float = option(
        LENGTH, PIECES, "Flaps to glue", "Give a tiled piece's parts flaps, like 10mm.", default=0, limits=(0, 30)
    )
    one_sided_apart: bool = option(
        SWITCH, PIECES, "One-sided pieces apart", "Give pieces with no back their own file, not blank reverses."
    )
    cutter: Cutter | None = option(
        CHOICE,
        PIECES,
        "Cutter",
        "Also write this machine's cut files.",
        choices={"silhouette": "Silhouette", "laser": "Laser", "cricut": "Cricut"},
    )
    registration_marks: MarkCount = option(
        CHOICE,
        PIECES,
        "A Silhouette's marks",
        "How many registration marks a Silhouette looks for. The Cameo 5 Alpha needs four.",
        default="3",
        choices={"3": "Three", "4": "Four"},
        needs="cutter",
    )

    first_cell: tuple[float, float] | None = option(
        TWO_LENGTHS,
        BOUGHT,
        "First cell",
        "Print on a bought sheet whose first cell is this far from its left and top edges.",
        limits=(0, _LARGEST_PAPER),
    )
    cell: Size | None = option(
        OptionKind("text", read_size, "SIZE"),
        BOUGHT,
        "Cells' size",
        "The size of its cells.",
        default_words="the pieces'",
        example="63x88mm",
        needs="first_cell",
    )
    pitch: tuple[float, float] | None = option(
        TWO_LENGTHS,
        BOUGHT,
        "Pitch",
        "From one cell's corner to the next one's, across and down.",
        default_words="they touch",
        limits=(5, _LARGEST_PAPER),
        needs="first_cell",
    )
    grid: tuple[int, int] | None = option(
        TWO_NUMBERS,
        BOUGHT,
        "Grid",
        "Its columns and rows, like 3x7.",
        default_words="as many as fit",
        limits=(1, _MOST_CELLS),
        needs="first_cell",
    )
    start_cell: int | None = option(
        NUMBER,
        BOUGHT,
        "Start at cell",
        "The first cell to use, counting row by row.",
        default_words="1",
        limits=(1, _MOST_CELLS),
        needs="first_cell",
    )

    force: bool = option(
        SWITCH,
        OUTPUT.group,
        "Go on despite mistakes",
        "Go on despite failed checks, text that doesn't fit or missing pictures.",
    )

    def __post_init__(self) -> None:
        check_options(self)
        self._check_pieces()
        for chosen in ("since", "save_print"):
            if (name := getattr(self, chosen)) is not None:
                check_name(chosen, name)
        if self.split and self.layout in ("fronts", "fold"):
            message = f"{setting(layout=self.layout)} has no pages of backs for {name_of('split')}"
            raise UsageError(message, "leave out one of the two")
        for chosen in ("save_print", "mark_printed"):
            if self.only and getattr(self, chosen):
                message = f"{name_of(chosen)} remembers a whole deck, and {name_of('only')} prints a part of it"
                raise UsageError(message, "leave out one of the two")

    def _check_pieces(self) -> None:
        if self.sleeves not in _STACKED and not read_pair(self.sleeves or ""):
            message = f'{name_of("sleeves")} can\'t be "{self.sleeves}"'
            raise UsageError(message, "write thin, thick, or their size, like 66x91mm")
        if self.sleeves and not self.box:
            raise UsageError(f"{name_of('sleeves')} is for the size of the box", add(box=True))
        if not self.first_cell and (self.cell or self.pitch or self.grid or self.start_cell is not None):
            hint = f"{add(first_cell='X,Y')}: how far its top left corner is from the sheet's"
            raise UsageError("a bought sheet's grid needs the place of its first cell", hint)
        if self.registration_marks == "4" and self.cutter != "silhouette":
            raise UsageError(f"{name_of('registration_marks')} is for a Silhouette", add(cutter="silhouette"))
        if self.skip_slots and self.layout == "single":
            message = f"{setting(layout=self.layout)} has no slots for {name_of('skip_slots')}"
            raise UsageError(message, "leave out one of the two")
        special = [name_of(name) for name in ("cutter", "first_cell") if getattr(self, name)]
        if self.layout in ("fold", "single"):
            special.append(setting(layout=self.layout))
        if len(special) > 1:
            message = f"{special[0]} and {special[1]} each lay out a sheet their own way"
            raise UsageError(message, "leave out one of them")

    def setup(self, paper: Paper) -> Setup:
        bleed = max(self.bleed, LEAST_BLEED) if self.cutter else self.bleed
        printer = paper, self.layout, self.flip, self.margin, bleed, self.offset
        registers_backs = self.cutter == "silhouette" and self.marks_on != "fronts"
        return Setup(*printer, self.packing, self.overlap, self.cutter, registers_backs)

    @cached_property
    def precut(self) -> Precut | None:
        if not self.first_cell:
            return None
        return Precut(self.first_cell, self.cell, self.pitch, self.grid, self.start_cell or 1, self.skip_slots or ())

    @property
    def card_thickness(self) -> float:
        return _STACKED.get(self.sleeves, _STACKED["thick"]) if self.thickness is None else self.thickness

    @property
    def compares(self) -> bool:
        return self.changed or self.since is not None


PRINTING = options_of(PrintOptions)


def check_name(option: str, name: str) -> None:
    """Refuse what can't be the name of a print or of a printer."""
    if not _NAME.fullmatch(name):
        message = f'{name_of(option)}: "{name}" can\'t be a name'
        raise UsageError(message, f"use up to {LONGEST_NAME} letters, digits, spaces, dots and dashes")


def as_word(name: str) -> str:
    """Return a name as it is typed in a command."""
    return f'"{name}"' if " " in name else name
