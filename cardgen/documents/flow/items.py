"""A rule sheet is laid out as rows, such as single lines of text, between which a column may end."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from cardgen.core.colors import WHITE, Color
from cardgen.core.face import Mark, Shape, Stroke
from cardgen.core.geometry import Box, ellipse, rectangle
from cardgen.core.problems import Mistake
from cardgen.core.units import POINT
from cardgen.documents.rulebook.elements import Text
from cardgen.documents.rulebook.problems import RulebookProblems
from cardgen.documents.rulebook.theme import Theme
from cardgen.text.block import Block
from cardgen.text.style import TextStyle

if TYPE_CHECKING:
    from cardgen.layout.renderer import CardRenderer


class Measure(NamedTuple):
    """The part of a column's width that an element may use."""

    x: float
    width: float

    def within(self, start: float, width: float, backwards: bool) -> Measure:
        """Return a part, measured from the side where lines start."""
        return Measure(self.x + (self.width - start - width if backwards else start), width)


@dataclass(eq=False)
class Tint:
    """The ground of a panel, which is drawn once its rows have found their columns."""

    measure: Measure


@dataclass(eq=False)
class FlowItem:
    height: float
    marks: list[Mark] = field(default_factory=list)  # from the column's left edge and the row's top
    space: float = 0  # above it, except at the top of a column
    keep: bool = False  # with the next row
    baseline: float = 0
    tints: tuple[Tint, ...] = ()
    header: Sequence[FlowItem] = ()  # to repeat above it at the top of a column
    ends: str = ""  # "column" or "page"


class Section(NamedTuple):
    rows: list[FlowItem]
    across: bool


def keep_together(rows: list[FlowItem]) -> list[FlowItem]:
    for row in rows[:-1]:
        row.keep = True
    return rows


def keep_ends(rows: list[FlowItem]) -> list[FlowItem]:
    """Leave no single line at the foot or the head of a column."""
    keep_together(rows[:2])
    keep_together(rows[-2:])
    return rows


def spaced(rows: list[FlowItem], space: float) -> list[FlowItem]:
    if rows:
        rows[0].space = max(rows[0].space, space)
    return rows


def bar(measure: Measure, y: float, thickness: float, color: Color) -> Shape:
    return Shape(rectangle(Box(measure.x, y - thickness / 2, measure.width, thickness)), color)


class RulebookContext:
    """What every kind of element is laid out with."""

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
