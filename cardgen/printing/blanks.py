"""The front of a write-in card: a frame, a place for a title and ruled lines."""

from cardgen.core.colors import Color
from cardgen.core.face import Face, Mark, Shape, Stroke
from cardgen.core.sizes import Size
from cardgen.documents.drafting import stroked

_FRAME = Stroke(Color(0.55, 0.55, 0.55), 0.3)
_RULED = Color(0.75, 0.75, 0.75)
_LINE_PITCH = 7
_SMALLEST_RULED = 35


def blank_front(size: Size) -> Face:
    inset = min(3.5, min(size.width, size.height) / 8)
    frame = size.box.grown(*(-inset,) * 4)
    marks: list[Mark] = [Shape(size.outline.offset(size.box, -inset, inset * 0.6), stroke=_FRAME)]
    if size.is_rectangle and min(size.width, size.height) >= _SMALLEST_RULED:
        title = frame.y + 11
        heights = [frame.bottom - 5 - _LINE_PITCH * n for n in range(int(frame.height / 2 // _LINE_PITCH))]
        marks.append(stroked([((frame.x, title), (frame.right, title))], _FRAME.color, 0.2))
        marks.append(stroked([((frame.x + 3, y), (frame.right - 3, y)) for y in heights], _RULED, 0.15))
    return Face(size, marks)
