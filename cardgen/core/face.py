"""The Face: one side of a piece, or a page, as a flat list of marks in painting order.

Marks are never changed once made, so Faces share them freely. Each mark has its own space, which `matrix` maps to the
Face; clips are in the Face's space.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeVar

from cardgen.core.colors import BLACK as BLACK
from cardgen.core.colors import WHITE as WHITE
from cardgen.core.colors import Color as Color
from cardgen.core.colors import mix
from cardgen.core.geometry import IDENTITY, Box, Matrix, Path, box_around, shift, then, turn
from cardgen.core.sizes import Size
from cardgen.core.units import POINT

if TYPE_CHECKING:
    from cardgen.core.bitmap import Bitmap
    from cardgen.core.font import Font, Word

# Backgrounds are laid out this far past the cut, so one Face serves every bleed up to it.
MAX_BLEED = 12.0

LowInk = Literal["auto", "keep", "hide"]
Edges = tuple[float, float, float, float]  # left, top, right, bottom
NO_BLEED: Edges = (0, 0, 0, 0)


class Gradient(NamedTuple):
    """In its shape's space. `axis` is x0, y0, x1, y1 when linear, and x, y, radius when radial."""

    axis: tuple[float, ...]
    stops: tuple[tuple[float, Color], ...]  # from 0 to 1; each colour may have its own alpha

    def color_at(self, x: float, y: float) -> Color:
        dx, dy = x - self.axis[0], y - self.axis[1]
        if len(self.axis) == 3:
            along = math.hypot(dx, dy) / (self.axis[2] or 1e-9)
        else:
            run, fall = self.axis[2] - self.axis[0], self.axis[3] - self.axis[1]
            along = (dx * run + dy * fall) / (run * run + fall * fall or 1e-9)
        start, before = self.stops[0]
        for end, color in self.stops:
            if along <= end:
                return mix(before, color, (along - start) / (end - start)) if end > start else color
            start, before = end, color
        return before


class Stroke(NamedTuple):
    color: Color
    width: float  # in its shape's space, as are the dashes
    dash: tuple[float, ...] = ()
    round: bool = False  # its ends and corners


class Clip(NamedTuple):
    path: Path
    matrix: Matrix = IDENTITY


@dataclass(eq=False, slots=True, weakref_slot=True)
class Shape:
    path: Path
    fill: Color | Gradient | None = None
    stroke: Stroke | None = None
    matrix: Matrix = IDENTITY
    clips: tuple[Clip, ...] = ()
    icon: str = ""  # a bundled icon's name, for the credits
    low_ink: LowInk = "auto"

    @property
    def bounds(self) -> Box:
        return self.path.bounds.through(self.matrix)


@dataclass(eq=False, slots=True)
class Run:
    """Words of one font and colour, end to end from left to right. Its space starts on the baseline, in mm."""

    font: Font
    size: float  # in points
    words: Sequence[Word]
    width: float
    color: Color
    matrix: Matrix
    clips: tuple[Clip, ...] = ()
    outline: Stroke | None = None  # painted behind the letters
    slant: float = 0  # for italics that the family lacks: x moves this much for each unit of height
    weight: float = 0  # for a bold that the family lacks: the letters are stroked this thick, in ems
    low_ink: LowInk = "auto"

    @property
    def body(self) -> Box:
        """The band that ordinary letters cover, in the run's space."""
        em = self.size * POINT
        return Box(0, -0.7 * em, self.width, 0.88 * em)

    @property
    def bounds(self) -> Box:
        return self.body.through(self.matrix)


@dataclass(eq=False, slots=True, weakref_slot=True)
class Picture:
    """Pixels that fill the unit square of its space."""

    bitmap: Bitmap
    matrix: Matrix
    clips: tuple[Clip, ...] = ()
    opacity: float = 1.0
    low_ink: LowInk = "auto"

    @property
    def bounds(self) -> Box:
        return Box(0, 0, 1, 1).through(self.matrix)


@dataclass(eq=False, slots=True)
class Inset:
    """Another Face: a card on a sheet, a figure, or some of a layer's marks. Only `window`, in its space, shows."""

    face: Face
    window: Path
    matrix: Matrix
    clips: tuple[Clip, ...] = ()
    low_ink: LowInk = "auto"
    blend: str = ""  # PDF's name for how it mixes with what lies under it
    fade: Gradient | None = None  # in its space; the colours' alphas say how much of it shows
    is_shadow: bool = False

    @property
    def bounds(self) -> Box:
        return self.window.bounds.through(self.matrix)


Mark = Shape | Run | Picture | Inset
AnyMark = TypeVar("AnyMark", bound=Mark)


def moved(mark: AnyMark, matrix: Matrix, clips: tuple[Clip, ...] = ()) -> AnyMark:
    """Return a mark as it lies after `matrix`, and inside `clips` as well as its own."""
    own = tuple(Clip(clip.path, then(clip.matrix, matrix)) for clip in mark.clips)
    return replace(mark, matrix=then(mark.matrix, matrix), clips=clips + own)


@dataclass(eq=False, slots=True, weakref_slot=True)
class Face:
    size: Size
    marks: Sequence[Mark]
    safe: float = 0  # how far inside the cut the template keeps its text
    unstamped: Face | None = None  # what is left without its stamps, if it has any
    painted: Any = field(default=None, init=False, repr=False)  # for `pdf/paint.py` alone, which paints a Face once

    def window(self, bleed: Edges = NO_BLEED, corner: float = 0) -> Path:
        """Return the cut's outline, grown by a bleed on each of the Face's own edges."""
        return self.size.outline.window(self.size.box, bleed, corner)

    def inset(
        self, x: float, y: float, *, rotation: int = 0, scale: float = 1, bleed: Edges = NO_BLEED, corner: float = 0
    ) -> Inset:
        """Place this Face, turned clockwise, so that the top left of its cut's upright box is at x, y."""
        matrix = then(turn(rotation), shift(0, 0, scale)) if rotation else shift(0, 0, scale)
        cut = self.size.box.through(matrix)
        return Inset(self, self.window(bleed, corner), then(matrix, shift(x - cut.x, y - cut.y)))

    def icons(self) -> Iterator[str]:
        for mark in self.marks:
            if isinstance(mark, Shape) and mark.icon:
                yield mark.icon
            elif isinstance(mark, Inset):
                yield from mark.face.icons()


def gathered(marks: Sequence[Mark]) -> Inset:
    """Return marks as one, which a PDF stores once however often it is moved and used."""
    x, y, width, height = box_around([mark.bounds for mark in marks])
    face = Face(Size(width, height), [moved(mark, shift(-x, -y)) for mark in marks])
    return Inset(face, face.window(), shift(x, y))
