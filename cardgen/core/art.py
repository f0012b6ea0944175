"""Art: anything that a name in a deck can stand for, ready to be placed on a Face."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from cardgen.core.colors import Color
from cardgen.core.face import Clip, Gradient, Mark, Picture, Shape, Stroke
from cardgen.core.geometry import Matrix, Path, shift, then

if TYPE_CHECKING:
    from cardgen.core.bitmap import Bitmap

ICON_GRID = 512  # the side of the square that bundled icons are drawn on
_FROM_GRID = shift(0, 0, 1 / ICON_GRID)


class Art(ABC):
    def __init__(self, aspect: float, *, is_icon: bool) -> None:
        self.aspect = aspect  # its width over its height
        self.is_icon = is_icon  # it takes the colour that it is given
        self.warnings: list[str] = []  # what its file holds that isn't drawn
        self.bleed = 0.0  # how far it runs past the cut, where it fills a whole piece
        self.is_finished = False  # it is a card's whole side, so it turns to lie as the card does
        self.is_cut_out = False  # it is a part of a page, so its rim may hold cutting lines
        self.width: float | None = None  # in mm with its bleed, if it is cut from a page; the bleed is to that scale

    @abstractmethod
    def marks(
        self,
        matrix: Matrix,
        fill: Color | Gradient,
        clips: tuple[Clip, ...] = (),
        opacity: float = 1.0,
        stroke: Stroke | None = None,
    ) -> list[Mark]:
        """Draw it on the unit square, which `matrix` maps to the Face. Fill and stroke are in the square's space."""


class Icon(Art):
    def __init__(self, name: str, outline: Path) -> None:
        super().__init__(1.0, is_icon=True)
        self.name = name
        self.outline = outline

    def marks(
        self,
        matrix: Matrix,
        fill: Color | Gradient,
        clips: tuple[Clip, ...] = (),
        opacity: float = 1.0,
        stroke: Stroke | None = None,
    ) -> list[Mark]:
        if isinstance(fill, Gradient):
            fill = fill._replace(axis=tuple(n * ICON_GRID for n in fill.axis))
        if stroke:
            stroke = scaled_stroke(stroke, ICON_GRID, opacity)
        return [Shape(self.outline, faded(fill, opacity), stroke, then(_FROM_GRID, matrix), clips, self.name)]


class Pixels(Art):
    def __init__(self, bitmap: Bitmap) -> None:
        super().__init__(bitmap.width / bitmap.height, is_icon=False)
        self.bitmap = bitmap
        self.is_cut_out = bitmap.is_cut_out

    def marks(
        self,
        matrix: Matrix,
        fill: Color | Gradient,
        clips: tuple[Clip, ...] = (),
        opacity: float = 1.0,
        stroke: Stroke | None = None,
    ) -> list[Mark]:
        return [Picture(self.bitmap, matrix, clips, opacity)]


def faded(fill: Color | Gradient, opacity: float) -> Color | Gradient:
    if opacity == 1:
        return fill
    if isinstance(fill, Gradient):
        return fill._replace(stops=tuple((at, faded_color(color, opacity)) for at, color in fill.stops))
    return faded_color(fill, opacity)


def faded_color(color: Color, opacity: float) -> Color:
    return color._replace(alpha=color.alpha * opacity)


def scaled_stroke(stroke: Stroke, scale: float, opacity: float) -> Stroke:
    dash = tuple(n * scale for n in stroke.dash)
    return Stroke(faded_color(stroke.color, opacity), stroke.width * scale, dash, stroke.round)
