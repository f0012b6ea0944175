"""Text broken into lines at one size, ready to be placed in a box."""

from __future__ import annotations

import math

from cardgen.core.face import Clip, Mark, Run
from cardgen.core.font import Font
from cardgen.core.geometry import IDENTITY, Box, Matrix, then
from cardgen.core.units import POINT
from cardgen.core.words import counted
from cardgen.text.lines import justified, line_marks, outline_of
from cardgen.text.paragraph import Paragraph, Plain, divided
from cardgen.text.style import TextStyle

# Its paragraph, first chunk, the chunk after its last, and in ems its width and its baseline below the first line's.
Line = tuple[Paragraph, int, int, float, float]

SLACK = 0.005  # in mm
_ROOM_ROUND_CAPITALS = 0.12


class Block:
    """Its height runs from the top of the tallest letters to the bottom of the tails, with no leading beyond them."""

    __slots__ = ("_font", "above", "below", "height", "lines", "room", "size", "style", "width")

    def __init__(
        self, paragraphs: list[Paragraph], font: Font, style: TextStyle, size: float, room: tuple[float, float]
    ) -> None:
        self.style = style
        self.size = size
        self.room = room  # the width and height that it was set for
        self._font = font
        self.lines: list[Line] = []
        self.above, self.below = font.band  # in ems, from the first baseline and from the last
        if style.uppercase:
            self.above, self.below = font.cap_height + _ROOM_ROUND_CAPITALS, _ROOM_ROUND_CAPITALS
        em = size * POINT
        widest, depth = self._break(paragraphs, room[0] / em + style.tracking)
        self.width = max(widest - style.tracking, 0) * em  # tracking after the last letter doesn't show
        self.height = (self.above + depth + self.below) * em if paragraphs else 0.0

    def _break(self, paragraphs: list[Paragraph], width: float) -> tuple[float, float]:
        style, lines = self.style, self.lines
        widest = y = 0.0
        for paragraph in paragraphs:
            pitch = style.line_height
            if type(paragraph) is not Plain:
                above, below = paragraph.ink
                self.above, self.below = max(self.above, above), max(self.below, below)
                pitch = max(pitch, above + below) if paragraph.is_tall else pitch
            y += style.paragraph_gap + paragraph.blank_lines * pitch / 2 if lines else -pitch
            for start, end, length in paragraph.balanced(width) if style.balance else paragraph.breaks(width):
                y += pitch
                lines.append((paragraph, start, end, length, y))
                if length > widest:
                    widest = length
        return widest, y

    @property
    def longest_word(self) -> float:
        """The least width that the text can be set in without breaking a word."""
        chunks = ((p.lefts[i], p.rights[i]) for p, start, end, _, _ in self.lines for i in range(start, end))
        return max((right - left for left, right in chunks), default=0) * self.size * POINT

    @property
    def too_wide(self) -> bool:
        return self.width > self.room[0] + SLACK

    @property
    def fits(self) -> bool:
        most = self.style.max_lines
        too_long = self.height > self.room[1] + SLACK or (most and len(self.lines) > most)
        return not self.lines or not (too_long or self.too_wide)

    @property
    def overflow(self) -> str:
        """Say how much doesn't fit, or nothing if it all does."""
        if self.fits:
            return ""
        size, kept = f"at {round(self.size, 2):g} pt", self._lines_within(self.room[1])
        if kept == len(self.lines):
            return f"{max(self.width - self.room[0], 0.1):.1f} mm too wide {size}"
        if len(self.lines) == 1:
            return f"{max(self.height - self.room[1], 0.1):.1f} mm too tall {size}"
        over = self.height - (self._height_of(kept) if kept == self.style.max_lines else self.room[1])
        return f"{counted(len(self.lines) - kept, 'line')} ({max(over, 0.1):.1f} mm) too long {size}"

    def _height_of(self, count: int) -> float:
        return (self.above + self.lines[count - 1][4] + self.below) * self.size * POINT

    def _lines_within(self, height: float) -> int:
        count = min(len(self.lines), self.style.max_lines or len(self.lines))
        while count and self._height_of(count) > height + SLACK:
            count -= 1
        return count

    def marks(self, box: Box, matrix: Matrix = IDENTITY, clips: tuple[Clip, ...] = ()) -> list[Mark]:
        """Align the text in a box. Lines that don't fit are left out whole."""
        lines, height, em = self.lines, self.height, self.size * POINT
        if height > box.height + SLACK or not self.fits:
            count = self._lines_within(box.height)
            height = self._height_of(count) if count else 0
            lines = [line for line in lines[:count] if (line[3] - self.style.tracking) * em <= box.width + SLACK]
        if not lines:
            return []
        top = 0.0
        if self.style.valign == "bottom":
            top = box.height - height
        elif self.style.valign == "middle":
            top = min(max((box.height - height) / 2 + self._optical_shift() * em, 0), box.height - height)
        return self.draw(lines, box.x, box.y + top + self.above * em, box.width, matrix, clips)

    def _optical_shift(self) -> float:
        """The eye centres text by its capitals and baseline, and a lone number by its own ink."""
        rise = self._font.cap_height
        paragraph = self.lines[0][0]
        if type(paragraph) is Plain and len(paragraph.words) == 1 == len(self.lines) and self.style.align == "center":
            word = paragraph.words[0]
            if word.text.isdigit():
                ink = word.font.ink(word)
                rise = ink.above - ink.below
        return (rise + self.below - self.above) / 2

    def draw(
        self,
        lines: list[Line],
        x: float,
        y: float,
        width: float,
        matrix: Matrix = IDENTITY,
        clips: tuple[Clip, ...] = (),
    ) -> list[Mark]:
        """Draw some of the lines across a width, with the block's first baseline at y."""
        style, size = self.style, self.size
        em, align, color, tracking = size * POINT, style.align, style.color, style.tracking
        outline = outline_of(style)
        marks: list[Mark] = []
        for paragraph, start, end, length, baseline in lines:
            spare = width - (length - tracking) * em
            fragments = None
            if align == "justify" and end < len(paragraph.lefts):
                fragments = justified(paragraph.fragments(start, end), spare / em)
            if align == "center":
                left = x + spare / 2
            elif align == "right" or (paragraph.backwards and align != "left" and not fragments):
                left = x + spare
            else:
                left = x
            place = then((1, 0, 0, 1, left, y + baseline * em), matrix)
            if type(paragraph) is Plain and not fragments:
                shaper, words = paragraph.shaper, paragraph.words[2 * start : 2 * end - 1]
                _, slant, weight = shaper.choice
                marks.append(Run(shaper.font, size, words, length * em, color, place, clips, outline, slant, weight))
            else:
                marks += line_marks(fragments or paragraph.fragments(start, end), style, size, place, clips)
        return marks


def block_of(
    paragraphs: list[Paragraph], font: Font, style: TextStyle, width: float, size: float, height: float = math.inf
) -> Block:
    """Set paragraphs. A word wider than the line breaks at its hyphens, or at the smallest size between its letters."""
    block = Block(paragraphs, font, style, size, (width, height))
    if not block.too_wide:
        return block
    paragraphs = divided(paragraphs, width / (size * POINT) + style.tracking, size <= style.smallest + 1e-6)
    return Block(paragraphs, font, style, size, (width, height))
