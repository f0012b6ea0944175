"""The line at the edge of every sheet: a length to measure, the deck's name and the sheet's number."""

from __future__ import annotations

from collections.abc import Sequence

from cardgen.core.face import Mark, moved
from cardgen.core.geometry import Box, Line, Matrix, shift, then, turn
from cardgen.core.paper import Paper
from cardgen.core.units import INCH
from cardgen.documents.drafting import QUIET, caption, stroked
from cardgen.imposition.guides import FOOTER_HEIGHT, Strip
from cardgen.text.style import TextStyle
from cardgen.text.typesetter import Typesetter

_STYLE = TextStyle(size=6.5, min_size=6.5, color=QUIET, line_height=1, valign="middle", max_lines=1, align="left")
_RIGHT = _STYLE._replace(align="right")
_CENTRED = _STYLE._replace(align="center")
_LABEL = 32  # room for "Sheet 1200 of 1200, fronts"
_NOTE = 22
_SPACE = 2


class Footer:
    def __init__(self, typesetter: Typesetter, names: Sequence[str], paper: Paper) -> None:
        """The first of `names` that the fonts can write is used."""
        self._typesetter = typesetter
        self._names = names
        self._inches = round(paper.width / INCH * 2, 3).is_integer()
        self._fixed: dict[Strip, tuple[Matrix, list[Mark]]] = {}

    def marks(self, strip: Strip | None, label: str) -> list[Mark]:
        if strip is None or strip.length < _LABEL:
            return []
        if strip not in self._fixed:
            matrix = then(turn(-90 if strip.sideways else 0), shift(strip.x, strip.y))
            self._fixed[strip] = matrix, self._same_on_every_sheet(strip.length - _LABEL, matrix)
        matrix, fixed = self._fixed[strip]
        box = Box(strip.length - _LABEL, 0, _LABEL, FOOTER_HEIGHT)
        return [*fixed, *self._typesetter.set(label, _RIGHT, _LABEL).marks(box, matrix)]

    def _same_on_every_sheet(self, room: float, matrix: Matrix) -> list[Mark]:
        marks: list[Mark] = []
        x = 0.0
        step, steps = (INCH, 2) if self._inches else (10, 5)
        if steps := min(steps, max(int((room - _NOTE) * 0.7 // step), 0)):
            length = step * steps
            lines: list[Line] = [((0, 2.1), (length, 2.1))]
            lines += [((n * step, 1.2 if n % steps else 0.3), (n * step, 2.1)) for n in range(steps + 1)]
            note = f"{steps} in ({length:g} mm)" if self._inches else f"{length:g} mm at 100%"
            box = Box(length + _SPACE, 0, _NOTE, FOOTER_HEIGHT)
            marks += [moved(stroked(lines, QUIET, 0.15), matrix)]
            marks += self._typesetter.set(note, _STYLE, _NOTE).marks(box, matrix)
            x = box.right
        if room - x > 5:
            name = caption(self._typesetter, self._names, _CENTRED, room - x, 2 * FOOTER_HEIGHT)
            marks += name.marks(Box(x, -FOOTER_HEIGHT / 2, room - x, 2 * FOOTER_HEIGHT), matrix)
        return marks
