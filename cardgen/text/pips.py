"""A pip, or a number inside an icon, as it takes the place of a letter."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from cardgen.core.art import faded_color
from cardgen.core.colors import WHITE, Color, contrast, mix
from cardgen.core.face import Clip, Mark, Run, Shape, Stroke
from cardgen.core.font import Word
from cardgen.core.geometry import Box, Matrix, Path, ellipse, onto, polyline, rectangle, shift, then
from cardgen.core.units import POINT
from cardgen.deck.keys.text_keys import Pip

if TYPE_CHECKING:
    from cardgen.core.art import Art

NEAR_BLACK = Color(0.1, 0.1, 0.1)

# In ems. A pip is centred on the capitals.
PIP_SIZE = 1.04
PIP_MARGIN = 0.04
PIP_MIDDLE = 0.34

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
    return ink if contrast(ink, ground) >= 4.5 else Color(0, 0, 0)


class InlinePip(NamedTuple):
    pip: Pip
    icon: Art | None
    label: list[Word]  # shaped small enough to fit
    size: float  # in ems

    def marks(self, color: Color, opacity: float, points: float, matrix: Matrix, clips: tuple[Clip, ...]) -> list[Mark]:
        """`color` is that of icons in the line, and `matrix` places the pip's start on the baseline."""
        pip, em = self.pip, points * POINT
        side = self.size * em
        box = Box(PIP_MARGIN * em, -PIP_MIDDLE * em - side / 2, side, side)
        ground = faded_color(pip.color, opacity) if pip.color else color
        ink = faded_color(pip.ink or _ink_on(ground), opacity)
        marks: list[Mark] = []
        if pip.shape != "none":
            # The darker edge keeps a pale pip apart from pale paper.
            edge = Stroke(mix(ground, NEAR_BLACK._replace(alpha=ground.alpha), 0.45), 0.035 * em)
            marks.append(Shape(_outline(pip.shape, box), ground, edge, matrix, clips))
        behind, shown = (ink, ground) if pip.shape == "none" else (ground, ink)
        if self.icon:
            room = side * ROOM_INSIDE[pip.shape]
            width, height = room * min(self.icon.aspect, 1), room / max(self.icon.aspect, 1)
            inside = Box(box.center[0] - width / 2, box.center[1] - height / 2, width, height)
            marks += self.icon.marks(then(onto(inside), matrix), shown, clips)
        x = box.center[0] - sum(word.width for word in self.label) * em / 2
        for word in self.label:
            reach = word.font.ink(word)
            place = then(shift(x, box.center[1] + (reach.above - reach.below) * em / 2), matrix)
            # Over an icon, the letters carry their own ground, since an icon has holes.
            letters, halo = (behind, Stroke(shown, 0.15 * em, round=True)) if self.icon else (shown, None)
            marks.append(Run(word.font, points, [word], word.width * em, letters, place, clips, halo))
            x += word.width * em
        return marks


def _outline(shape: str, box: Box) -> Path:
    if shape in _CORNERS:
        return polyline([(box.x + x * box.width, box.y + y * box.height) for x, y in _CORNERS[shape]], closed=True)
    return ellipse(box) if shape == "circle" else rectangle(box, box.width / 6)
