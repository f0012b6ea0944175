"""A picture of pieces as they lie on the table."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.core.colors import read_color
from cardgen.core.face import Face, Mark, Shape, Stroke
from cardgen.core.geometry import Box, Point, ellipse, rectangle
from cardgen.core.sizes import Size
from cardgen.documents.rulebook.figures import corner_of

_TABLE, _LINE, _MARKER = read_color("#eeebe4"), read_color("#4a463f"), read_color("#f0642d")
_MARKER_WIDTH = 10.0


class LaidPiece(NamedTuple):
    face: Face
    at: Point  # the top left corner of the box round it, once it is turned
    rotation: int
    markers: list[Point]  # on its own face


def tabletop_face(pieces: Sequence[LaidPiece]) -> Face:
    """The margins to the right and below are those that the pieces leave to the left and above."""
    marks: list[Mark] = []
    right = bottom = 0.0
    for face, (x, y), rotation, markers in pieces:
        inset = face.inset(x, y, rotation=rotation, corner=corner_of(face))
        marks += [inset, Shape(inset.window, None, Stroke(_LINE, 0.3), inset.matrix)]
        for across, down in markers:
            disc = ellipse(Box(across, down, 0, 0).grown(*(_MARKER_WIDTH / 2,) * 4))
            marks.append(Shape(disc, _MARKER, Stroke(_TABLE, 1), inset.matrix))
        box = face.size.box.through(inset.matrix)
        right, bottom = max(right, box.right), max(bottom, box.bottom)
    size = Size(right + min(piece.at[0] for piece in pieces), bottom + min(piece.at[1] for piece in pieces))
    return Face(size, [Shape(rectangle(size.box), _TABLE), *marks])
