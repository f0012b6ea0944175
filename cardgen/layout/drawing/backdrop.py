"""What lies behind a mark, worked out from the marks themselves rather than from pixels."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from cardgen.core.art import faded_color
from cardgen.core.colors import WHITE, Color, blended, over
from cardgen.core.face import Clip, Gradient, Inset, Mark, Picture, Run, Shape
from cardgen.core.geometry import IDENTITY, Box, Matrix, Point, apply, box_around, inverse


def _within(matrix: Matrix, x: float, y: float) -> Point:
    return (x, y) if matrix is IDENTITY else apply(inverse(matrix), x, y)


def shows(clips: Sequence[Clip], x: float, y: float) -> bool:
    return all(clip.path.contains(*_within(clip.matrix, x, y)) for clip in clips)


def shown_box(mark: Mark, clips: Sequence[Clip]) -> Box | None:
    """Return a box round all of a mark that the clips let through, its stroke included."""
    box: Box | None = mark.bounds
    if type(mark) is Shape and mark.stroke:
        box = mark.path.bounds.grown(*(mark.stroke.width / 2,) * 4).through(mark.matrix)
    elif type(mark) is Inset and (mark.blend or mark.fade):  # its window is the whole piece
        inner = [found for each in mark.face.marks if (found := shown_box(each, each.clips))]
        box = box_around(inner).through(mark.matrix) if inner else None
    for clip in clips:
        box = box and box.overlap(clip.path.bounds.through(clip.matrix))
    return box


def veils(marks: Sequence[Mark], index: int, x: float, y: float) -> Iterator[Color]:
    """Yield the colours under `marks[index]` at a point, from the top down."""
    for below in range(index - 1, -1, -1):
        mark = marks[below]
        if type(mark) is Shape and mark.fill:
            u, v = _within(mark.matrix, x, y)
            if mark.path.contains(u, v) and shows(mark.clips, x, y):
                yield mark.fill.color_at(u, v) if isinstance(mark.fill, Gradient) else mark.fill
        elif type(mark) is Picture:
            u, v = _within(mark.matrix, x, y)
            if 0 <= u <= 1 and 0 <= v <= 1 and shows(mark.clips, x, y):
                yield faded_color(mark.bitmap.color_at(u, v), mark.opacity)
        elif type(mark) is Inset and not mark.is_shadow:
            u, v = _within(mark.matrix, x, y)
            if mark.window.contains(u, v) and shows(mark.clips, x, y):
                share = mark.fade.color_at(u, v).alpha if mark.fade else 1
                for color in veils(mark.face.marks, len(mark.face.marks), u, v):
                    if mark.blend:
                        color = blended(color, color_behind(marks, below, x, y), mark.blend)
                    yield faded_color(color, share)


def color_behind(marks: Sequence[Mark], index: int, x: float, y: float) -> Color:
    """Return the colour under `marks[index]` at a point of the Face."""
    above = []
    for color in veils(marks, index, x, y):
        above.append(color)
        if color.alpha >= 1:
            break
    seen = WHITE
    for color in reversed(above):
        seen = over(color, seen)
    return seen


@lru_cache(maxsize=4096)  # each text on a card asks about the same marks
def _bounds(mark: Mark) -> Box:
    return mark.bounds


def marks_under(marks: Sequence[Mark], box: Box) -> list[Mark]:
    """Return the marks that can show in a box: those that reach it, down to one that fills it."""
    left, top, right, bottom = box.x, box.y, box.right, box.bottom

    def reaches(other: Box) -> bool:
        x, y, width, height = other
        return x < right and y < bottom and x + width > left and y + height > top

    found: list[Mark] = []
    hidden: tuple[Clip, ...] | None = None  # the many marks of a picture share its clips
    for mark in reversed(marks):
        if mark.clips is hidden or type(mark) is Run or (type(mark) is Shape and not mark.fill):
            continue
        if mark.clips and not all(reaches(clip.path.bounds.through(clip.matrix)) for clip in mark.clips):
            hidden = mark.clips
        elif reaches(_bounds(mark)):
            found.append(mark)
            if fills(mark, box):
                break
    return found[::-1]


def fills(mark: Mark, box: Box) -> bool:
    """Tell whether a mark is one opaque colour all over a box."""
    if type(mark) is not Shape or not isinstance(mark.fill, Color) or mark.fill.alpha < 1:
        return False
    outlines = [Clip(mark.path, mark.matrix), *mark.clips]
    corners = [(x, y) for x in (box.x, box.right) for y in (box.y, box.bottom)]
    return all(clip.path.radius is not None for clip in outlines) and all(shows(outlines, x, y) for x, y in corners)
