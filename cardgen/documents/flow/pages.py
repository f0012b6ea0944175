"""Pouring rows into columns and pages."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.core.face import Face, Mark, Shape, moved
from cardgen.core.geometry import Box, rectangle, shift
from cardgen.core.sizes import Size
from cardgen.documents.flow.items import FlowItem, Measure, RulebookContext, Section, Tint, bar
from cardgen.documents.rulebook.elements import Text
from cardgen.text.markup import Span

_GUTTER = 8.0
_NARROWEST_FOR_TWO = 150.0
_SECTION_GAP = 5.0
_FOOTER = 4.0
_MOST_STRETCH = 1.45
_SHORTEST_BALANCED = 16.0  # a few lines read better in one column
_ROOM_AFTER_HEADING = 20.0


class PageGrid(NamedTuple):
    page: Size
    area: Box  # all that the text may cover
    columns: int

    @classmethod
    def on(cls, page: Size) -> PageGrid:
        margin = min(max(min(page.width, page.height) * 0.068, 6.5), 20, page.width / 8, page.height / 8)
        area = Box(margin, margin, page.width - 2 * margin, page.height - 2 * margin - _FOOTER)
        return cls(page, area, 2 if area.width >= _NARROWEST_FOR_TWO else 1)

    @property
    def column_width(self) -> float:
        return (self.area.width - _GUTTER * (self.columns - 1)) / self.columns


def _fill(rows: Sequence[FlowItem], start: int, height: float, force: bool) -> int:
    """Return where a column that begins at `start` ends. With `force` it takes something, whatever must be kept."""
    if start == len(rows):
        return start
    y, best = sum(row.height for row in rows[start].header) - rows[start].space, start
    for index in range(start, len(rows)):
        row = rows[index]
        if row.ends:
            return index + 1
        y += row.space + row.height
        if y > height + 1e-6:
            return max(index, start + 1) if force and best == start else best
        if not row.keep:
            best = index + 1
    return len(rows)


def _pour(rows: Sequence[FlowItem], start: int, columns: int, height: float, force: bool) -> list[int]:
    """Return the row at which each of a page's columns begins, and the row after the last."""
    edges = [start]
    while len(edges) <= columns and (len(edges) == 1 or rows[edges[-1] - 1].ends != "page"):
        edges.append(_fill(rows, edges[-1], height, force))
        if edges[-1] == edges[-2]:
            break
    return edges


def _balanced(rows: Sequence[FlowItem], edges: list[int], columns: int, height: float) -> list[int]:
    """Return the edges that hold the same rows in the shortest columns."""
    low, high = _SHORTEST_BALANCED, height
    while high - low > 0.3:
        middle = (low + high) / 2
        tried = _pour(rows, edges[0], columns, middle, False)
        if tried[-1] == edges[-1]:
            edges, high = tried, middle
        else:
            low = middle
    return edges


class Pages:
    def __init__(self, context: RulebookContext, grid: PageGrid) -> None:
        self._context = context
        self._grid = grid
        self._pages: list[list[Mark]] = [[]]
        self._used = 0.0  # of the last page's height

    def add(self, section: Section) -> None:
        rows, columns, start = section.rows, 1 if section.across else self._grid.columns, 0
        while start < len(rows):
            top = self._used + max(rows[start].space, _SECTION_GAP) if self._used else 0
            height = self._grid.area.height - top
            # A heading across the page must leave room for the start of the columns under it.
            room = height - _ROOM_AFTER_HEADING if section.across and rows[-1].keep and top else height
            edges = _pour(rows, start, columns, room, force=not top)
            turns = edges[-1] > start and rows[edges[-1] - 1].ends == "page"
            if columns > 1 and (turns or edges[-1] == len(rows)):
                edges = _balanced(rows, edges, columns, height)
            for index in range(len(edges) - 1):
                column = rows[edges[index] : edges[index + 1]]
                flush = height if edges[-1] < len(rows) and not turns else 0
                self._column(column, index, section.across, top, flush)
            start = edges[-1]
            if (turns or start < len(rows)) and self._used:
                self._pages.append([])
                self._used = 0

    @property
    def length(self) -> float:
        """In pages, with the share of the last that is used."""
        return len(self._pages) - 1 + self._used / self._grid.area.height

    def _column(self, rows: list[FlowItem], index: int, across: bool, top: float, flush: float) -> None:
        """Place a column, widening its gaps somewhat to bring it near the height `flush`."""
        rows = [row for row in rows if not row.ends]
        if not rows:
            return
        area, width = self._grid.area, self._grid.column_width
        whole = Measure(area.x, area.width)
        x = area.x if across else whole.within(index * (width + _GUTTER), width, self._context.backwards).x
        rows = [*rows[0].header, *rows]
        marks: list[Mark] = []
        tints: dict[Tint, tuple[float, float]] = {}
        gaps = sum(row.space for row in rows[1:])
        stretch = min(max((flush - sum(row.height for row in rows)) / (gaps or 1), 1), _MOST_STRETCH)
        y = area.y + top - rows[0].space * stretch
        for row in rows:
            y += row.space * stretch
            marks += [moved(mark, shift(x, y)) for mark in row.marks]
            # Where a panel is split, its ground still reaches a little past its text.
            reach = 1.0 if row.marks else 0.0
            for tint in row.tints:
                tints[tint] = tints.get(tint, (y - reach,))[0], y + row.height + reach
            y += row.height
        for tint, (start, end) in tints.items():
            self._pages[-1] += self._ground(Measure(x + tint.measure.x, tint.measure.width), start, end)
        self._pages[-1] += marks
        self._used = max(self._used, y - area.y)

    def _ground(self, measure: Measure, top: float, bottom: float) -> list[Mark]:
        theme, edge = self._context.theme, measure.within(0, 0.9, self._context.backwards)
        return [
            Shape(rectangle(Box(measure.x, top, measure.width, bottom - top)), theme.tint),
            Shape(rectangle(Box(edge.x, top, edge.width, bottom - top)), theme.ornament),
        ]

    def faces(self, name: str) -> list[Face]:
        pages = [marks for marks in self._pages if marks] or [[]]
        footers = [self._footer(name, f"{number} / {len(pages)}") for number in range(1, len(pages) + 1)]
        return [Face(self._grid.page, marks + footer) for marks, footer in zip(pages, footers, strict=True)]

    def _footer(self, name: str, number: str) -> list[Mark]:
        context, area = self._context, self._grid.area
        style = context.theme.label._replace(size=7, min_size=7, color=context.theme.soft)
        measure, y = Measure(area.x, area.width), area.bottom + 2.2
        # The game's name is a convenience here, and gives way if it is too long for one line.
        title = context.lines(
            Text([Span(name)]), style._replace(align="left"), measure._replace(width=max(area.width - 16, 8))
        )
        lines = (title if len(title) == 1 else []) + context.lines(
            Text([Span(number)]), style._replace(align="right"), measure
        )
        marks = [moved(mark, shift(0, y + 3.2 - line.baseline)) for line in lines for mark in line.marks]
        return [bar(measure, y, 0.15, context.theme.hairline), *marks]
