"""Text whose lines differ in width: lists, tables and dividers, and anything in a shape or round an obstacle."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

from cardgen.core.art import faded_color
from cardgen.core.columns import shared_widths
from cardgen.core.face import Clip, Mark, Shape
from cardgen.core.font import Font
from cardgen.core.geometry import IDENTITY, Box, Matrix, rectangle
from cardgen.core.units import POINT
from cardgen.core.words import counted
from cardgen.text.block import SLACK, Block, Line, block_of
from cardgen.text.paragraph import Paragraph, divided
from cardgen.text.region import Interval, Region
from cardgen.text.structure import Divider
from cardgen.text.style import TextStyle

# In ems.
_MARKER_GAP = 0.45
_NESTING = 1.1
_COLUMN_GAP = 0.8
_ROW_PADDING = 0.22
_RULE = 0.05
_STEP_DOWN = 0.2


class FlowParagraph(NamedTuple):
    """A paragraph, or a list item with its marker."""

    paragraph: Paragraph
    marker: Paragraph | None = None
    depth: int = 0
    continues: bool = False  # a later paragraph of an item, which has the indent without the marker


class Cells(NamedTuple):
    rows: list[list[list[Paragraph]]]  # all of one length
    aligns: list[str]
    has_header: bool


Part = FlowParagraph | Cells | Divider


class _Line(NamedTuple):
    """In mm from the top left of the text."""

    block: Block  # which aligns and draws it
    line: Line
    left: float
    width: float
    baseline: float


class _Row(NamedTuple):
    """What is kept or left out as one, if the text doesn't fit."""

    bottom: float
    lines: list[_Line]
    rules: Sequence[Box] = ()
    excess: float = 0  # how much too wide it is


class Flow(Block):
    """It places its own lines. `width` and `height` are what it needs, as for any Block."""

    __slots__ = ("_em", "_region", "_rows", "_top", "_y")

    def __init__(
        self,
        parts: Sequence[Part],
        font: Font,
        style: TextStyle,
        size: float,
        room: tuple[float, float],
        region: Region | None = None,
    ) -> None:
        super().__init__([], font, style, size, room)
        self._em, self._region = size * POINT, region
        for part in parts:
            if isinstance(part, FlowParagraph):
                self.above, self.below = map(max, (self.above, self.below), part.paragraph.ink)
        self._lay_out(parts, 0)
        if region and style.valign != "top" and self.fits and room[1] < math.inf:
            self._settle(parts)

    def _lay_out(self, parts: Sequence[Part], top: float) -> None:
        self._rows: list[_Row] = []
        self._top = self._y = top  # of the first row, and the bottom of the last
        self.width = 0
        for is_list, group in groupby(parts, lambda part: isinstance(part, FlowParagraph) and part.marker is not None):
            if is_list:
                self._list([part for part in group if isinstance(part, FlowParagraph)])
                continue
            for part in group:
                if isinstance(part, FlowParagraph):
                    self._entry(part, self, 0)
                elif isinstance(part, Cells):
                    self._table(part)
                else:
                    self._divider()
        self.lines = [placed.line for row in self._rows for placed in row.lines]
        self.height = self._y

    def _settle(self, parts: Sequence[Part]) -> None:
        """Find where to start, since the lines of a region break differently at each height."""
        best, early, late = (math.inf, 0.0), 0.0, self.room[1]
        top = 0.0
        for _ in range(9):
            below = self.room[1] - self._y
            error = below - self._top if self.style.valign == "middle" else below
            if self.fits:
                best = min(best, (abs(error), top))
            early, late = (top, late) if self.fits and error > 0 else (early, top)
            top = (early + late) / 2
            self._lay_out(parts, top)
        self._lay_out(parts, best[1])

    def _gap(self, ems: float) -> float:
        """Return where the next row starts."""
        leading = self.style.line_height - self.above - self.below
        return self._y + (max(leading, 0) + ems) * self._em if self._rows else self._y

    def _place(self, top: float, height: float, enough: Callable[[float], bool]) -> tuple[float, Interval]:
        """Return the first height from `top` down at which a band is wide enough, with its left edge and width."""
        while self._region and top < min(self._region.bottom, self.room[1]):
            if enough((found := self._region.widest(top, top + height))[1]):
                return top, found
            top += _STEP_DOWN * self._em
        if self._region and not self._region.widest(top, top + height)[1]:  # past the end of its shape
            top = max(top, self.room[1])
        return top, (0, self.room[0])

    def _add(self, top: float, row: _Row) -> None:
        if not self._rows:
            self._top = top
        self._rows.append(row)
        self._y = row.bottom

    def _entry(self, entry: FlowParagraph, block: Block, indent: float, gap: float = 1) -> None:
        style, em = self.style, self._em
        longest = self.room[0] * (0.7 if self._region and self.size <= style.smallest + 1e-6 else 1) - indent
        [paragraph] = divided([entry.paragraph], longest / em + style.tracking, self.size <= style.smallest + 1e-6)
        tall = self.above + self.below
        pitch = max(style.line_height, sum(paragraph.ink)) if paragraph.is_tall else style.line_height
        top = self._y + (pitch - tall + gap * style.paragraph_gap + paragraph.blank_lines * pitch / 2) * em
        top, start, measure = top if self._rows else self._y, 0, math.inf
        if style.balance and not self._region and not entry.marker:
            measure = max(line[2] for line in paragraph.balanced(longest / em + style.tracking))
        while start < len(paragraph.lefts):
            word = (paragraph.rights[start] - paragraph.lefts[start] - style.tracking) * em + indent
            top, (left, width) = self._place(top, tall * em, (word - SLACK).__le__)
            end = paragraph.line_end(start, min((width - indent) / em + style.tracking, measure))
            length, baseline = paragraph.rights[end - 1] - paragraph.lefts[start], top + self.above * em
            inner = left if paragraph.backwards else left + indent
            lines = [_Line(block, (paragraph, start, end, length, 0), inner, width - indent, baseline)]
            if entry.marker and not start and not entry.continues:
                wide = entry.marker.rights[-1]
                x = (
                    inner + width - indent + _MARKER_GAP * em
                    if paragraph.backwards
                    else inner - (wide + _MARKER_GAP) * em
                )
                lines.insert(
                    0, _Line(block, (entry.marker, 0, len(entry.marker.lefts), wide, 0), x, wide * em, baseline)
                )
            needed = (length - style.tracking) * em + indent
            self.width = max(self.width, needed)
            self._add(top, _Row(top + tall * em, lines, excess=needed - width))
            top, start = top + pitch * em, end

    def _list(self, entries: list[FlowParagraph]) -> None:
        """Items hang from one edge, however the text round them is aligned. A centred list is centred as a whole."""
        style, first, widest = self.style, len(self._rows), self.width
        block = Block([], self._font, style if style.align == "justify" else _flush(style), self.size, self.room)
        hangs = {entry.depth: 0.0 for entry in entries}
        for entry in entries:
            hangs[entry.depth] = max(hangs[entry.depth], entry.marker.rights[-1] + _MARKER_GAP if entry.marker else 0)
        self.width = 0
        for index, entry in enumerate(entries):
            self._entry(entry, block, (entry.depth * _NESTING + hangs[entry.depth]) * self._em, 0.5 if index else 1)
        if style.align == "center" and not self._region:
            spare = max(self.room[0] - self.width, 0) / (-2 if entries[0].paragraph.backwards else 2)
            for row in self._rows[first:]:
                row.lines[:] = [line._replace(left=line.left + spare) for line in row.lines]
        self.width = max(self.width, widest)

    def _divider(self) -> None:
        em = self._em
        top, (left, width) = self._place(self._gap(0.5 * self.style.paragraph_gap), 0.3 * em, (2 * em).__le__)
        self._add(top, _Row(top + 0.2 * em, [], [Box(left, top + 0.15 * em, width, _RULE * em)]))

    def _table(self, table: Cells) -> None:
        """A table is as wide as its text's box, and each row is as tall as its cells need."""
        em, styles = self._em, [_flush(self.style, align) for align in table.aligns]
        columns = [[paragraph for cell in column for paragraph in cell] for column in zip(*table.rows, strict=True)]
        natural = [max((p.rights[-1] for p in column), default=0) * em + 0.01 for column in columns]
        least = [max((p.widest_chunk for p in column), default=0) * em + 0.01 for column in columns]
        gaps = _COLUMN_GAP * em * (len(columns) - 1)
        top, height = self._gap(self.style.paragraph_gap), em
        while True:  # a taller table may meet an obstacle, and so be narrower, and taller still
            top, (left, width) = self._place(top, height, (min(sum(least) + gaps, self.room[0]) - SLACK).__le__)
            widths = shared_widths(least, natural, max(width - gaps, 0))
            rows = [
                [
                    block_of(cell, self._font, style, wide, self.size)
                    for cell, style, wide in zip(row, styles, widths, strict=True)
                ]
                for row in table.rows
            ]
            heights = [max(max(cell.height for cell in row), 0.8 * em) + 2 * _ROW_PADDING * em for row in rows]
            if not self._region or sum(heights) <= height:
                break
            height = sum(heights)
        lefts = list(accumulate((each + _COLUMN_GAP * em for each in widths), initial=left))
        self.width = max(self.width, min(sum(natural) + gaps, width))
        for index, (row, height) in enumerate(zip(rows, heights, strict=True)):
            baseline = top + (_ROW_PADDING + max(cell.above for cell in row)) * em
            lines = [
                _Line(cell, line, x, cell.room[0], baseline)
                for cell, x in zip(row, lefts, strict=False)
                for line in cell.lines
            ]
            thick = _RULE * em * (1.8 if table.has_header and index == 1 else 0.8)
            excess = max(gaps - width, *(cell.width - cell.room[0] for cell in row))
            rules = [Box(left, top - thick / 2, width, thick)] if index else []
            if self.style.column_lines:
                thin = _RULE * em * 0.8
                rules += [Box(x - (_COLUMN_GAP * em + thin) / 2, top, thin, height) for x in lefts[1:-1]]
            self._add(top, _Row(top + height, lines, rules, excess))
            top += height

    def _kept(self, height: float) -> list[_Row]:
        return [row for row in self._rows[: self.style.max_lines] if row.bottom <= height + SLACK]

    @property
    def too_wide(self) -> bool:
        return any(row.excess > SLACK for row in self._rows)

    @property
    def fits(self) -> bool:
        return len(self._kept(self.room[1])) == len(self._rows) and not self.too_wide

    @property
    def overflow(self) -> str:
        size, over = f"at {round(self.size, 2):g} pt", len(self._rows) - len(self._kept(self.room[1]))
        if over:
            return f"{counted(over, 'line')} ({max(self.height - self.room[1], 0.1):.1f} mm) too long {size}"
        return f"{max(0.1, *(row.excess for row in self._rows)):.1f} mm too wide {size}" if self.too_wide else ""

    def marks(self, box: Box, matrix: Matrix = IDENTITY, clips: tuple[Clip, ...] = ()) -> list[Mark]:
        rows = [row for row in self._kept(box.height) if row.excess <= SLACK]
        share = 0 if self._region or not rows else {"top": 0, "middle": 0.5, "bottom": 1}[self.style.valign]
        y = box.y + (share and share * (box.height - rows[-1].bottom))
        color = faded_color(self.style.color, 0.55)
        marks: list[Mark] = [
            Shape(rectangle(rule._replace(x=box.x + rule.x, y=y + rule.y)), color, None, matrix, clips)
            for row in rows
            for rule in row.rules
        ]
        for block, line, left, width, baseline in (line for row in rows for line in row.lines):
            marks += block.draw([line], box.x + left, y + baseline, width, matrix, clips)
        return marks


def _flush(style: TextStyle, align: str = "start") -> TextStyle:
    return style._replace(align=align, balance=False, max_lines=None)
