"""A pip, or a number inside an icon, as it takes the place of a letter."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from cardgen.core.art import faded_color
from cardgen.core.colors import BLACK, WHITE, Color, contrast, mix
from cardgen.core.face import Clip, Mark, Run, Shape, Stroke
from cardgen.core.font import Word
from cardgen.core.geometry import Box, Matrix, Path, ellipse, onto, polyline, rectangle, shift, then
from cardgen.core.units import POINT
from cardgen.deck.keys.text_keys import IconNumber, Pip

if TYPE_CHECKING:
    from cardgen.core.art import Art

NEAR_BLACK = Color(0.1, 0.1, 0.1)

# In ems. A pip is centred on the capitals.
PIP_SIZE = 1.04
PIP_MARGIN = 0.04
PIP_MIDDLE = 0.34

# As shares of a two-coloured pip's width: the size of a pip that would hold each symbol, and its way from the middle.
HALF_SIZE = 0.56
_HALF_STEP = 0.175

# Contrasts: what small letters need, and the least at which two colours don't run together.
_LEGIBLE = 4.5
_DISTINCT = 2

# How much of each shape's width is free for what it shows.
ROOM_INSIDE = {"circle": 0.74, "square": 0.78, "diamond": 0.56, "hexagon": 0.7, "none": 1.0}
_CORNERS = {
    "diamond": [(0.5, -0.03), (1.03, 0.5), (0.5, 1.03), (-0.03, 0.5)],
    "hexagon": [(0.5, -0.03), (0.96, 0.235), (0.96, 0.765), (0.5, 1.03), (0.04, 0.765), (0.04, 0.235)],
}


def legible_on(ground: Color) -> Color:
    return max(NEAR_BLACK, WHITE, key=lambda color: contrast(color, ground))


def _ink_on(ground: Color) -> Color:
    """On a middle tone such as red, only true black reaches the contrast that small letters need."""
    ink = legible_on(ground)
    return ink if contrast(ink, ground) >= _LEGIBLE else BLACK


class _Pen(NamedTuple):
    """What all the marks of one pip share."""

    color: Color  # of icons in the line
    opacity: float
    points: float
    matrix: Matrix
    clips: tuple[Clip, ...]


class InlinePip(NamedTuple):
    pip: Pip
    icon: Art | None
    label: list[Word]  # shaped small enough to fit
    size: float  # in ems
    number: IconNumber = IconNumber()  # how its label looks on its icon
    halves: tuple[InlinePip, ...] = ()  # the upper left one, and the lower right

    def marks(self, color: Color, opacity: float, points: float, matrix: Matrix, clips: tuple[Clip, ...]) -> list[Mark]:
        """`color` is that of icons in the line, and `matrix` places the pip's start on the baseline."""
        pen, em = _Pen(color, opacity, points, matrix, clips), points * POINT
        side = self.size * em
        box = Box(PIP_MARGIN * em, -PIP_MIDDLE * em - side / 2, side, side)
        if self.halves:
            return self._in_halves(box, pen)
        if self.pip.shape == "none":
            return self._symbol(box, pen, self._ink(pen), self._ground(pen))
        disc = _disc(self.pip.shape, box, self._ground(pen), pen)
        return [disc, *self._symbol(box, pen, self._ground(pen), self._ink(pen))]

    def _ground(self, pen: _Pen) -> Color:
        return faded_color(self.pip.color, pen.opacity) if self.pip.color else pen.color

    def _ink(self, pen: _Pen) -> Color:
        return faded_color(self.pip.ink or _ink_on(self._ground(pen)), pen.opacity)

    def _in_halves(self, box: Box, pen: _Pen) -> list[Mark]:
        shape = "circle" if self.pip.shape == "none" else self.pip.shape
        grounds = [half._ground(pen) for half in self.halves]
        x, y = box.center
        reach = box.width * 0.6  # past the shape's edge
        lower_right = polyline([(x + reach, y - reach), (x + reach, y + reach), (x - reach, y + reach)], closed=True)
        clipped = pen._replace(clips=(*pen.clips, Clip(lower_right, pen.matrix)))
        marks: list[Mark] = [_disc(shape, box, grounds[0], pen), _disc(shape, box, grounds[1], clipped)]
        if self.icon or self.label:
            ink = self.pip.ink or max(BLACK, WHITE, key=lambda ink: min(contrast(ink, each) for each in grounds))
            is_faint = min(contrast(ink, each) for each in grounds) < _LEGIBLE
            behind, shown = faded_color(legible_on(ink), pen.opacity), faded_color(ink, pen.opacity)
            return marks + self._symbol(box, pen, behind, shown, behind if is_faint else None)
        # A diamond has less room toward its sides' middles, where the two symbols lie.
        scale = min(ROOM_INSIDE[shape] / ROOM_INSIDE["circle"], 1)
        side = box.width * HALF_SIZE * scale
        for half, step in zip(self.halves, (-_HALF_STEP, _HALF_STEP), strict=True):
            offset = step * box.width * scale - side / 2
            marks += half._symbol(Box(x + offset, y + offset, side, side), pen, half._ground(pen), half._ink(pen))
        return marks

    def _symbol(self, box: Box, pen: _Pen, behind: Color, shown: Color, outline: Color | None = None) -> list[Mark]:
        """Draw its icon and its letters. `outline` goes round letters that lie on no icon."""
        em, letters = pen.points * POINT, shown
        marks: list[Mark] = []
        if self.icon:
            room = box.width * ROOM_INSIDE[self.pip.shape]
            width, height = room * min(self.icon.aspect, 1), room / max(self.icon.aspect, 1)
            inside = Box(box.center[0] - width / 2, box.center[1] - height / 2, width, height)
            marks += self.icon.marks(then(onto(inside), pen.matrix), shown, pen.clips)
            letters, outline = self._on_icon(behind, shown, pen.opacity)
        halo = Stroke(outline, 0.15 * em, round=True) if outline else None
        x = box.center[0] - sum(word.width for word in self.label) * em / 2
        for word in self.label:
            reach = word.font.ink(word)
            place = then(shift(x, box.center[1] + (reach.above - reach.below) * em / 2), pen.matrix)
            marks.append(Run(word.font, pen.points, [word], word.width * em, letters, place, pen.clips, halo))
            x += word.width * em
        return marks

    def _on_icon(self, behind: Color, icon: Color, opacity: float) -> tuple[Color, Color | None]:
        """Return the colours of a number and of its outline, which is its ground, since an icon has holes."""
        letters = faded_color(self.number.color, opacity) if self.number.color else behind
        if chosen := self.number.outline:
            return letters, faded_color(chosen, opacity) if chosen.alpha else None
        least = _LEGIBLE if self.number.color else _DISTINCT
        return letters, icon if contrast(letters, icon) >= least else faded_color(_ink_on(letters), opacity)


def _disc(shape: str, box: Box, ground: Color, pen: _Pen) -> Shape:
    """The darker edge keeps a pale pip apart from pale paper."""
    edge = Stroke(mix(ground, NEAR_BLACK._replace(alpha=ground.alpha), 0.45), 0.035 * (pen.points * POINT))
    return Shape(_outline(shape, box), ground, edge, pen.matrix, pen.clips)


def _outline(shape: str, box: Box) -> Path:
    if shape in _CORNERS:
        return polyline([(box.x + x * box.width, box.y + y * box.height) for x, y in _CORNERS[shape]], closed=True)
    return ellipse(box) if shape == "circle" else rectangle(box, box.width / 6)
