"""The size and outline of a piece or a page."""

from __future__ import annotations

import math
import re
from typing import NamedTuple

from cardgen.core.geometry import Box
from cardgen.core.outlines import CIRCLE, HEXAGON, RECTANGLE, TRIANGLE, Outline, Rounded
from cardgen.core.problems import Mistake
from cardgen.core.units import read_length, read_pair
from cardgen.core.words import suggest

BACK_BLEED = 2.0  # how far a back runs past its cut, which is how far a printer may drift unseen
SLACK = 1e-6  # so that an exact fit survives rounding

_SMALLEST_CARD = 40  # mm, on its longer side
_CORNER = 3.0  # the radius of a playing card's corners
# Each shape's word, and its height for a width of 1.
_SHAPES = {"round": (CIRCLE, 1.0), "hex": (HEXAGON, 2 / math.sqrt(3)), "triangle": (TRIANGLE, math.sqrt(3) / 2)}
_MEASURES = {"round": "its diameter", "hex": "across its flats", "triangle": "one of its sides"}
_SPELLINGS = {"hexagon": "hex", "hexagonal": "hex", "triangular": "triangle"}


class Size(NamedTuple):
    width: float
    height: float
    outline: Outline = RECTANGLE

    def __str__(self) -> str:
        return self.outline.describe(self.width, self.height)

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def is_rectangle(self) -> bool:
        """Whether it is a rectangle, with square corners or round ones."""
        return self.outline.is_rectangular

    @property
    def mirrored(self) -> Size:
        """The size of its back."""
        outline = self.outline.mirrored()
        return self if outline is self.outline else Size(self.width, self.height, outline)

    @property
    def is_token(self) -> bool:
        """Whether people would call a piece of this size a token rather than a card."""
        return not self.is_rectangle or max(self.width, self.height) < _SMALLEST_CARD


CARD_SIZES = {
    "poker": Size(63.5, 88.9),
    "metric-poker": Size(63, 88),
    "bridge": Size(57.15, 88.9),
    "tarot": Size(69.85, 120.65),
    "metric-tarot": Size(70, 120),
    "mini": Size(44.45, 63.5),
    "mini-us": Size(41.3, 63.5),
    "mini-euro": Size(44, 68),
    "euro": Size(59, 92),
    "us-game": Size(56, 87),
    "small-square": Size(63.5, 63.5),
    "square": Size(70, 70),
    "large-square": Size(88.9, 88.9),
    "jumbo": Size(88.9, 139.7),
}


def lying(size: Size, turned: bool) -> Size:
    """Return the size after a quarter turn clockwise, if it is `turned`."""
    return Size(size.height, size.width, size.outline.turned(1)) if turned else size


def read_size(text: str) -> Size:
    """Read a preset, `63x88mm`, either of those with `rounded`, or `30mm round`; any of them with `landscape`."""
    words = [_SPELLINGS.get(word, word) for word in text.lower().replace("_", " ").split()]
    shape = next((word for word in words if word in _SHAPES), None)
    rest = " ".join(word for word in words if word not in ("landscape", shape))
    if shape:
        outline, height = _SHAPES[shape]
        if not rest or read_pair(rest):
            hint = f"write one length, like 50mm {shape}: " + _MEASURES[shape]
            raise Mistake(f'"{text}" is not a size', hint, code="invalid-size")
        across = read_length(rest)
        return lying(printable(Size(across, across * height, outline)), "landscape" in words)
    name, rounded, radius = (part.strip() for part in rest.partition("rounded"))
    size = CARD_SIZES.get(name.replace(" ", "-")) or (Size(*pair) if (pair := read_pair(name)) else None)
    if size is None:
        raise Mistake(f'no card size is called "{text}"', _size_hint(text, name), code="invalid-size")
    size = printable(size)
    if rounded:
        size = _rounded(size, read_length(radius) if radius else min(_CORNER, min(size[:2]) / 5))
    return lying(size, "landscape" in words and size.width < size.height)


def _size_hint(text: str, name: str) -> str:
    if name.endswith(".svg"):
        return f"for a shape of your own, write size: {{outline: {text}, width: 40mm}} in the deck"
    if square := re.fullmatch(r"([\d.]+) ?(mm|cm|in|) square", name):
        return f"write {square[1]}x{square[1]}{square[2] or 'mm'}"
    otherwise = "write a preset such as poker, a size such as 63x88mm, or 30mm round, hex or triangle"
    return suggest(name, CARD_SIZES, otherwise)


def printable(size: Size) -> Size:
    """Return the size, unless it is out of bounds."""
    if min(size[:2]) < 5 or max(size[:2]) > 2000:
        hint = "each side must be 5 to 2000 mm; write inches as 2.5x3.5in"
        raise Mistake(f"a piece of {size} can't be printed", hint, code="invalid-size")
    return size


def _rounded(size: Size, radius: float) -> Size:
    most = min(size[:2]) / 2
    if not 0 <= radius <= most:
        hint = f"give a radius of up to {most:g} mm"
        raise Mistake(f"a piece of {size} can't have corners of {radius:g} mm", hint, code="invalid-size")
    return Size(size.width, size.height, Rounded(radius) if radius else RECTANGLE)
