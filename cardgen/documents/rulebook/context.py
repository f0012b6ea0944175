"""What every element of a rule sheet is set with."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cardgen.core.colors import WHITE
from cardgen.core.face import Mark, Shape, Stroke, moved
from cardgen.core.geometry import Box, ellipse, rectangle, shift
from cardgen.core.problems import Mistake
from cardgen.core.units import POINT
from cardgen.documents.flow.items import FlowItem, Measure, bar
from cardgen.documents.rulebook.elements import Text
from cardgen.documents.rulebook.problems import RulebookProblems
from cardgen.documents.rulebook.theme import Theme
from cardgen.text.block import Block
from cardgen.text.markup import Span
from cardgen.text.style import TextStyle

if TYPE_CHECKING:
    from cardgen.layout.renderer import CardRenderer


class RulebookContext:
    def __init__(
        self, renderer: CardRenderer, theme: Theme, problems: RulebookProblems, tallest: float, backwards: bool
    ) -> None:
        self.images = renderer.images
        self.typesetter = renderer.typesetter
        self.theme = theme
        self.problems = problems
        self.tallest = tallest  # a column's height
        self.backwards = backwards  # the sheet reads from right to left

    def set_text(self, text: Text, style: TextStyle, width: float) -> Block:
        try:
            return self.typesetter.set_spans(text.spans, style, width)
        except Mistake as mistake:
            self.problems.add(mistake, text.typed)
            return self.typesetter.set_spans([], style, width)

    def lines(self, text: Text, style: TextStyle, measure: Measure) -> list[FlowItem]:
        """Return a row for each line of a text."""
        if self.backwards and style.align == "start":
            style = style._replace(align="right")
        block = self.set_text(text, style, measure.width)
        if block.overflow:
            hint = "use fewer columns in the table, less nesting, or larger paper"
            self.problems.add(Mistake(f'"{text.plain[:30]}" is {block.overflow}', hint, code="overflow"), text.typed)
        em = style.size * POINT
        depth = max(style.line_height / 2 - 0.3, block.below) * em
        rows, last = [], -max(style.line_height, block.above + block.below)
        for line in block.lines:
            height = (line[4] - last) * em
            marks = block.draw([line], measure.x, height - depth - line[4] * em, measure.width)
            rows.append(FlowItem(height, marks, baseline=height - depth))
            last = line[4]
        return rows

    def disc(self, number: int, x: float, y: float, radius: float, hollow: bool = False) -> list[Mark]:
        """Draw a number in a circle. A call-out's is hollow, so that it isn't taken for a badge on the card."""
        box, dark = Box(x - radius, y - radius, 2 * radius, 2 * radius), self.theme.dark
        style = self.theme.number._replace(color=dark if hollow else WHITE)
        digits = self.typesetter.fit(str(number), style, 1.6 * radius, box.height).marks(box)
        if not hollow:
            return [Shape(ellipse(box), dark), *digits]
        halo = Shape(ellipse(box.grown(0.25, 0.25, 0.25, 0.25)), WHITE)
        return [halo, Shape(ellipse(box.grown(-0.2, -0.2, -0.2, -0.2)), None, Stroke(dark, 0.4)), *digits]

    def panel_ground(self, box: Box) -> list[Mark]:
        edge = Measure(box.x, box.width).within(0, 0.9, self.backwards)
        stripe = Box(edge.x, box.y, edge.width, box.height)
        return [Shape(rectangle(box), self.theme.tint), Shape(rectangle(stripe), self.theme.ornament)]

    def footer(self, name: str, area: Box, page: int, pages: int) -> list[Mark]:
        style = self.theme.label._replace(size=7, min_size=7, color=self.theme.soft)
        measure, y = Measure(area.x, area.width), area.bottom + 2.2
        # The game's name is a convenience here, and gives way if it is too long for one line.
        title = self.lines(
            Text([Span(name)]), style._replace(align="left"), measure._replace(width=max(area.width - 16, 8))
        )
        lines = (title if len(title) == 1 else []) + self.lines(
            Text([Span(f"{page} / {pages}")]), style._replace(align="right"), measure
        )
        marks = [moved(mark, shift(0, y + 3.2 - line.baseline)) for line in lines for mark in line.marks]
        return [bar(measure, y, 0.15, self.theme.hairline), *marks]
