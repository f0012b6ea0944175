"""Text and simple shapes for reports, drawn as items of the page flow."""

from __future__ import annotations

from cardgen.core.colors import Color, read_color
from cardgen.core.face import Face, Mark, Shape, Stroke
from cardgen.core.geometry import Box, Point, polyline, rectangle
from cardgen.core.paper import Paper
from cardgen.core.problems import Mistake
from cardgen.deck.model import Deck
from cardgen.documents.flow.items import FlowItem, Section
from cardgen.documents.flow.pages import PageFlow, PageGrid
from cardgen.images.loader import ImageLoader
from cardgen.text.block import Block
from cardgen.text.fonts import FontResolver
from cardgen.text.markup import Span
from cardgen.text.style import TextStyle
from cardgen.text.typesetter import Typesetter

INK = read_color("#1f2328")
GREY = read_color("#5c6570")
RULE = read_color("#d5d9de")
TINT = read_color("#f3f5f7")
BODY = TextStyle(size=9.5, min_size=9.5, color=INK, line_height=1.3)
SMALL = TextStyle(size=7.5, min_size=7.5, color=GREY, line_height=1.3)
MARGIN = 16.0


class Canvas:
    """It draws into the item that was started last, from that item's top left corner."""

    def __init__(self, deck: Deck, paper: Paper) -> None:
        fonts = FontResolver(deck.folder, [font.name for font in deck.fonts])
        self._typesetter = Typesetter(fonts, ImageLoader(deck.folder))
        area = Box(MARGIN, MARGIN, paper.width - 2 * MARGIN, paper.height - 2 * MARGIN - 3)
        self._grid = PageGrid(paper.portrait, area, 1)
        self.width = area.width
        self.items: list[FlowItem] = []
        self.marks: list[Mark] = []

    def start(self, height: float, *, space: float = 0, keep: bool = False) -> FlowItem:
        self.items.append(item := FlowItem(height, space=space, keep=keep))
        self.marks = item.marks
        return item

    def set(self, text: str, style: TextStyle, width: float) -> Block:
        """Set text as it stands: a card's title is never markup here."""
        style = style._replace(min_size=style.size)
        try:
            return self._typesetter.set_spans([Span(text)], style, width)
        except Mistake:
            # `check` reports a character that no font has. Here its number will do.
            return self._typesetter.set_spans([Span("".join(map(self._printable, text)))], style, width)

    def _printable(self, character: str) -> str:
        try:
            self._typesetter.set_spans([Span(character)], BODY, self.width)
        except Mistake:
            return f"[U+{ord(character):04X}]"
        return character

    def put(self, block: Block, x: float, y: float) -> None:
        self.marks += block.marks(Box(x, y, block.room[0], block.height))

    def label(self, text: str, style: TextStyle, x: float, middle: float, align: str = "left") -> None:
        """Write a few words on one line, starting, centred or ending at x."""
        width = self.width
        block = self.set(text, style._replace(align=align), width)
        self.put(block, x - width * {"left": 0, "center": 0.5, "right": 1}[align], middle - block.height / 2)

    def paragraph(self, text: str, style: TextStyle, space: float = 0, *, keep: bool = False) -> FlowItem:
        block = self.set(text, style, self.width)
        item = self.start(block.height, space=space, keep=keep)
        self.put(block, 0, 0)
        return item

    def fill(self, box: Box, color: Color, radius: float = 0) -> None:
        self.marks.append(Shape(rectangle(box, radius), color))

    def dot(self, x: float, y: float, radius: float, color: Color) -> None:
        self.fill(Box(x - radius, y - radius, 2 * radius, 2 * radius), color, radius)

    def line(self, start: Point, end: Point, stroke: Stroke) -> None:
        self.marks.append(Shape(polyline([start, end]), stroke=stroke))

    def faces(self, words: str, *, numbered: bool = True) -> list[Face]:
        area = self._grid.area

        def footer(page: int, pages: int) -> list[Mark]:
            self.marks = []
            self.label(words, SMALL, area.x, area.bottom + 6)
            if numbered:
                self.label(f"{page} of {pages}", SMALL, area.right, area.bottom + 6, "right")
            return self.marks

        flow = PageFlow(self._grid, flush=False)
        flow.add(Section(self.items, across=False))
        return flow.faces(footer)
