"""Sizes of paper. Each is given upright; the packing turns it when that saves sheets."""

from typing import Literal, NamedTuple

from cardgen.core.problems import Mistake
from cardgen.core.sizes import Size
from cardgen.core.units import read_pair
from cardgen.core.words import listed, suggest

Flip = Literal["long", "short"]
Axis = Literal["upright", "level"]  # of the line about which a sheet is turned or folded


class Paper(NamedTuple):
    width: float
    height: float

    def __str__(self) -> str:
        return str(self.portrait)

    @property
    def name(self) -> str:
        return next((name for name, paper in PAPERS.items() if paper == self), str(self))

    @property
    def portrait(self) -> Size:
        return Size(self.width, self.height)

    @property
    def landscape(self) -> Size:
        return Size(self.height, self.width)


PAPERS = {
    "A4": Paper(210, 297),
    "Letter": Paper(215.9, 279.4),
    "A3": Paper(297, 420),
    "A5": Paper(148, 210),
    "Legal": Paper(215.9, 355.6),
    "Tabloid": Paper(279.4, 431.8),
}
_BY_NAME = {name.lower(): size for name, size in PAPERS.items()}
_SMALLEST, _LARGEST = 50, 5000  # a PDF page ends at 5080 mm


def read_paper(text: str) -> Paper:
    """Read a name such as `letter`, or a size such as `13x19in`."""
    size = _BY_NAME.get(text.strip().lower()) or read_pair(text)
    if size is None:
        otherwise = f"use {listed(_BY_NAME, 'or')}, or a size such as 200x250mm or 13x19in"
        raise Mistake(f'no paper is called "{text}"', suggest(text, _BY_NAME, otherwise), code="invalid-paper")
    short, long = sorted(size)
    if short < _SMALLEST or long > _LARGEST:
        hint = f"each side must be {_SMALLEST} to {_LARGEST} mm; write inches as 13x19in"
        raise Mistake(f"paper of {Paper(*size)} can't be printed on", hint, code="invalid-paper")
    return Paper(short, long)


def turning_axis(page: Size, flip: Flip) -> Axis:
    return "upright" if (page.width <= page.height) == (flip == "long") else "level"
