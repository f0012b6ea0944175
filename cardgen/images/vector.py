"""A Drawing: the marks of an SVG file, as Art."""

from collections.abc import Sequence
from dataclasses import replace

from cardgen.core.art import Art, faded, faded_color, scaled_stroke
from cardgen.core.colors import BLACK, Color, read_color
from cardgen.core.face import Clip, Face, Gradient, Inset, Mark, Picture, Shape, Stroke, moved
from cardgen.core.geometry import IDENTITY, Matrix, then
from cardgen.core.sizes import Size

# Colours that nobody would choose, which mark what a file paints in currentColor, and what it gives no colour.
GIVEN = "#010203"
UNSET = "#030201"

_GIVEN, _UNSET = read_color(GIVEN)[:3], read_color(UNSET)[:3]
_MOST_LOOKS = 200
_FEW = 12  # a drawing of more marks becomes a Face of its own, which a PDF stores once


class VectorArt(Art):
    def __init__(self, size: Size, marks: Sequence[Shape | Picture]) -> None:
        paints = {paint for mark in marks for paint in _paints(mark)}
        super().__init__(size.width / size.height, is_icon=bool(paints) and paints <= {_GIVEN, _UNSET})
        self._size = size
        self._marks = marks
        self._takes_color = self.is_icon or _GIVEN in paints
        self._spills = not all(_inside(mark, size) for mark in marks)
        self._faces: dict[object, Face] = {}

    def marks(
        self,
        matrix: Matrix,
        fill: Color | Gradient,
        clips: tuple[Clip, ...] = (),
        opacity: float = 1.0,
        stroke: Stroke | None = None,
    ) -> list[Mark]:
        look = (fill if self._takes_color else BLACK, opacity, stroke if self.is_icon else None)
        if look not in self._faces:
            if len(self._faces) > _MOST_LOOKS:
                self._faces.clear()
            self._faces[look] = Face(self._size, [self._colored(mark, *look) for mark in self._marks])
        face = self._faces[look]
        matrix = then((1 / self._size.width, 0, 0, 1 / self._size.height, 0, 0), matrix)
        if len(face.marks) > _FEW:
            return [Inset(face, face.window(), matrix, clips)]
        if self._spills:
            clips = (*clips, Clip(face.window(), matrix))
        return [moved(mark, matrix, clips) for mark in face.marks]

    def _colored(self, mark: Shape | Picture, given: Color | Gradient, opacity: float, rim: Stroke | None) -> Mark:
        if isinstance(mark, Picture):
            return replace(mark, opacity=mark.opacity * opacity)
        width, height, _ = self._size
        solid = given.color_at(0.5, 0.5) if isinstance(given, Gradient) else given
        if isinstance(given, Gradient):
            given = given._replace(axis=tuple(n * s for n, s in zip(given.axis, (width, height) * 2, strict=False)))
        fill, stroke = mark.fill, mark.stroke
        if isinstance(fill, Gradient):
            fill = fill._replace(stops=tuple((at, self._own(color, solid)) for at, color in fill.stops))
        elif fill:
            takes = fill[:3] == _GIVEN or self.is_icon
            fill = faded(given, fill.alpha) if takes and mark.matrix is IDENTITY else self._own(fill, solid)
        if stroke:
            stroke = stroke._replace(color=faded_color(self._own(stroke.color, solid), opacity))
        elif rim:
            stroke = scaled_stroke(rim, width, opacity)
        return replace(mark, fill=fill and faded(fill, opacity), stroke=stroke)

    def _own(self, color: Color, given: Color) -> Color:
        if color[:3] == _GIVEN or self.is_icon:
            return faded_color(given, color.alpha)
        return faded_color(BLACK, color.alpha) if color[:3] == _UNSET else color


def _paints(mark: Shape | Picture) -> list[tuple[float, ...]]:
    if isinstance(mark, Picture):
        return [()]
    fills = [color for _, color in mark.fill.stops] if isinstance(mark.fill, Gradient) else [mark.fill]
    return [color[:3] for color in (*fills, mark.stroke and mark.stroke.color) if color]


def _inside(mark: Shape | Picture, size: Size) -> bool:
    rim = mark.stroke.width / 2 if isinstance(mark, Shape) and mark.stroke else 0
    box = mark.bounds.grown(rim, rim, rim, rim)
    return min(box.x, box.y, size.width - box.right, size.height - box.bottom) > -0.01
