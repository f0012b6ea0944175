"""The line at the edge of every sheet: a length to measure, the deck's name and version, and the sheet's number."""

from __future__ import annotations

import math

from cardgen.core.face import Mark, moved
from cardgen.core.geometry import Box, Line, Matrix, shift, then, turn
from cardgen.core.paper import Paper
from cardgen.core.units import INCH
from cardgen.deck.model import Deck
from cardgen.documents.drafting import QUIET, caption, stroked
from cardgen.imposition.guides import FOOTER_HEIGHT, UNPRINTED, Strip
from cardgen.text.block import Block
from cardgen.text.style import TextStyle
from cardgen.text.typesetter import Typesetter

_STYLE = TextStyle(size=6.5, min_size=6.5, color=QUIET, line_height=1, valign="middle", max_lines=1, align="left")
_RIGHT = _STYLE._replace(align="right")
_CENTRED = _STYLE._replace(align="center")
_CREDIT = _STYLE._replace(size=5.5, min_size=3.5, align="center", max_lines=2)
_CREDIT_HEIGHT = 2.0
_LONGEST_LABEL = "Sheet 1200 of 1200, fronts"
_LABEL = 32.0  # room for that
_NOTE = 22
_SPACE = 2
_SCALE = 2 * INCH + _SPACE + _NOTE  # the longest, with its note
_LEAST_FOR_NAME = 20  # with less, the scale is shortened
_WIDER_THAN_PAPER = 2000
_LONGEST_VERSION = 30


class Footer:
    def __init__(self, typesetter: Typesetter, deck: Deck, paper: Paper, credit: str = "") -> None:
        self._typesetter = typesetter
        self._names = deck.name, deck.stem  # the first that the fonts can write is used
        self._version = f"v{deck.version}" if deck.version[:1].isdigit() else deck.version
        self._credit = credit
        self.say = deck.phrasebook.say
        sheet = self.say("Sheet {number} of {total}", number=1200, total=1200)
        labels = [self.say("{sheet}, fronts", sheet=sheet), self.say("{sheet}, backs", sheet=sheet)]
        self._label = _LABEL
        if labels[0] != _LONGEST_LABEL:
            labels.append(self.say("Box, sheet {number} of {total}", number=2, total=2))
            self._label = max(_LABEL, *(caption(typesetter, [each], _RIGHT, 60, 9).width + 1 for each in labels))
        self._inches = round(paper.width / INCH * 2, 3).is_integer()
        self._fixed: dict[Strip, tuple[Matrix, list[Mark]]] = {}

    def marks(self, strip: Strip | None, label: str) -> list[Mark]:
        if strip is None or strip.length < self._label:
            return []
        if strip not in self._fixed:
            matrix = then(turn(-90 if strip.sideways else 0), shift(strip.x, strip.y))
            self._fixed[strip] = matrix, self._same_on_every_sheet(strip, matrix)
        matrix, fixed = self._fixed[strip]
        box = Box(strip.length - self._label, 0, self._label, FOOTER_HEIGHT)
        return [*fixed, *self._line(label, _RIGHT, self._label).marks(box, matrix)]

    def _line(self, text: str, style: TextStyle, width: float) -> Block:
        return caption(self._typesetter, [text], style, width, math.inf)

    def _same_on_every_sheet(self, strip: Strip, matrix: Matrix) -> list[Mark]:
        """A short credit joins this line. A long one has its own where a printer reaches it, or else is squeezed in."""
        marks: list[Mark] = []
        room = strip.length - self._label
        if self._version and room > _LONGEST_VERSION:
            version = caption(self._typesetter, [self._version], _STYLE, _LONGEST_VERSION, FOOTER_HEIGHT)
            room -= version.width + _SPACE
            marks += version.marks(Box(room + _SPACE, 0, _LONGEST_VERSION, FOOTER_HEIGHT), matrix)
        if self._credit and (credit := self._whole_credit(room)):
            room -= credit.width + _SPACE
            marks += credit.marks(Box(room + _SPACE, 0, credit.width, FOOTER_HEIGHT), matrix)
        elif self._credit:
            box = Box(0, FOOTER_HEIGHT, strip.length, _CREDIT_HEIGHT)
            if strip.beyond < UNPRINTED + _CREDIT_HEIGHT:
                box = Box(room * 0.4, 0, room * 0.6, FOOTER_HEIGHT + 0.2)
                room = box.x
            marks += caption(self._typesetter, [self._credit], _CREDIT, box.width, box.height).marks(box, matrix)
        return [*self._scale_and_name(room, matrix), *marks]

    def _whole_credit(self, room: float) -> Block | None:
        """Return the credit at the footer's own size, if it fits beside the whole scale and name."""
        credit = self._line(self._credit, _STYLE, _WIDER_THAN_PAPER)
        name = caption(self._typesetter, self._names, _STYLE, _WIDER_THAN_PAPER, math.inf)
        taken = _SCALE + max(name.width + 2 * _SPACE, _LEAST_FOR_NAME)
        return credit if taken + credit.width + _SPACE <= room else None

    def _scale_and_name(self, room: float, matrix: Matrix) -> list[Mark]:
        marks: list[Mark] = []
        x = 0.0
        step, steps = (INCH, 2) if self._inches else (10, 5)
        if steps := min(steps, max(int((room - _NOTE) * 0.7 // step), 0)):
            length = step * steps
            lines: list[Line] = [((0, 2.1), (length, 2.1))]
            lines += [((n * step, 1.2 if n % steps else 0.3), (n * step, 2.1)) for n in range(steps + 1)]
            words = "{inches} in ({length} mm)" if self._inches else "{length} mm at 100%"
            note = self.say(words, inches=steps, length=f"{length:g}")
            box = Box(length + _SPACE, 0, _NOTE, FOOTER_HEIGHT)
            marks += [moved(stroked(lines, QUIET, 0.15), matrix)]
            marks += self._line(note, _STYLE, _NOTE).marks(box, matrix)
            x = box.right
        if room - x > 5:
            name = caption(self._typesetter, self._names, _CENTRED, room - x, 2 * FOOTER_HEIGHT)
            marks += name.marks(Box(x, -FOOTER_HEIGHT / 2, room - x, 2 * FOOTER_HEIGHT), matrix)
        return marks
