"""A page that shows one look on some cards."""

from collections.abc import Sequence

from cardgen.core.face import Face, Mark, Shape, Stroke
from cardgen.core.geometry import Box
from cardgen.core.paper import Paper
from cardgen.documents.drafting import HAIRLINE, QUIET, caption
from cardgen.text.style import TextStyle
from cardgen.text.typesetter import Typesetter

_MARGIN, _GAP, _HEAD, _FOOT = 7, 2.5, 30, 12
_COLUMNS, _ROWS = 3, 2
MOST_FACES = _COLUMNS * _ROWS
_CORNER = 3

_TITLE = TextStyle(font="Young Serif", size=20)
_WORDS = TextStyle(size=10, min_size=7)
_SMALL = TextStyle(size=7, min_size=6, color=QUIET, valign="bottom")


def look_sheet(
    typesetter: Typesetter, paper: Paper, title: str, notes: Sequence[str], faces: Sequence[Face], credit: str
) -> Face:
    """The Faces are at their printed size if they fit."""
    area = Box(_MARGIN, _MARGIN + 4, paper.portrait.width - 2 * _MARGIN, paper.portrait.height - 2 * _MARGIN - 4)

    def text(words: str, style: TextStyle, y: float, height: float) -> list[Mark]:
        return caption(typesetter, [words], style, area.width, height).marks(area._replace(y=y, height=height))

    marks = text(title, _TITLE, area.y, 10)
    for index, note in enumerate(notes):
        marks += text(note, _WORDS, area.y + 11 + 5.5 * index, 5)
    across, down = (area.width + _GAP) / _COLUMNS, (area.height - _HEAD - _FOOT + _GAP) / _ROWS
    scales = [min((across - _GAP) / face.size.width, (down - _GAP) / face.size.height, 1) for face in faces]
    down = max((face.size.height * scale for face, scale in zip(faces, scales, strict=True)), default=0) + _GAP
    for index, (face, scale) in enumerate(zip(faces, scales, strict=True)):
        row, column = divmod(index, _COLUMNS)
        inset = face.inset(area.x + column * across, area.y + _HEAD + row * down, scale=scale, corner=_CORNER)
        marks += [inset, Shape(inset.window, None, Stroke(QUIET, HAIRLINE / scale), inset.matrix)]
    return Face(paper.portrait, [*marks, *text(credit, _SMALL, area.bottom - _FOOT, _FOOT)])
