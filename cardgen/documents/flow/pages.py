"""Breaking a run of items into columns and pages."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cardgen.core.face import Face, Mark, moved
from cardgen.core.geometry import Box, shift
from cardgen.core.sizes import Size
from cardgen.documents.flow.items import Background, FlowItem, Measure, Section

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


def _break_column(items: Sequence[FlowItem], start: int, height: float, force: bool) -> int:
    """Return where a column that begins at `start` ends. With `force` it takes something, whatever must be kept."""
    if start == len(items):
        return start
    y, best = sum(item.height for item in items[start].header) - items[start].space, start
    for index in range(start, len(items)):
        item = items[index]
        if item.ends:
            return index + 1
        y += item.space + item.height
        if y > height + 1e-6:
            return max(index, start + 1) if force and best == start else best
        if not item.keep:
            best = index + 1
    return len(items)


def _break_page(items: Sequence[FlowItem], start: int, columns: int, height: float, force: bool) -> list[int]:
    """Return the item at which each of a page's columns begins, and the item after the last."""
    edges = [start]
    while len(edges) <= columns and (len(edges) == 1 or items[edges[-1] - 1].ends != "page"):
        edges.append(_break_column(items, edges[-1], height, force))
        if edges[-1] == edges[-2]:
            break
    return edges


def _balanced(items: Sequence[FlowItem], edges: list[int], columns: int, height: float) -> list[int]:
    """Return the edges that hold the same items in the shortest columns."""
    low, high = _SHORTEST_BALANCED, height
    while high - low > 0.3:
        middle = (low + high) / 2
        tried = _break_page(items, edges[0], columns, middle, False)
        if tried[-1] == edges[-1]:
            edges, high = tried, middle
        else:
            low = middle
    return edges


class PageFlow:
    def __init__(self, grid: PageGrid, *, backwards: bool = False, flush: bool = True) -> None:
        """`backwards` runs the columns from right to left. `flush` widens gaps so that full columns end level."""
        self._backwards = backwards
        self._flush = flush
        self._grid = grid
        self._pages: list[list[Mark]] = [[]]
        self._used = 0.0  # of the last page's height

    def add(self, section: Section) -> None:
        items, columns, start = section.items, 1 if section.across else self._grid.columns, 0
        while start < len(items):
            top = self._used + max(items[start].space, _SECTION_GAP) if self._used else 0
            height = self._grid.area.height - top
            # A heading across the page must leave room for the start of the columns under it.
            room = height - _ROOM_AFTER_HEADING if section.across and items[-1].keep and top else height
            edges = _break_page(items, start, columns, room, force=not top)
            turns = edges[-1] > start and items[edges[-1] - 1].ends == "page"
            if columns > 1 and (turns or edges[-1] == len(items)):
                edges = _balanced(items, edges, columns, height)
            for index in range(len(edges) - 1):
                column = items[edges[index] : edges[index + 1]]
                flush = height if self._flush and edges[-1] < len(items) and not turns else 0
                self._column(column, index, section.across, top, flush)
            start = edges[-1]
            if (turns or start < len(items)) and self._used:
                self._pages.append([])
                self._used = 0

    @property
    def length(self) -> float:
        """In pages, with the share of the last that is used."""
        return len(self._pages) - 1 + self._used / self._grid.area.height

    def _column(self, items: list[FlowItem], index: int, across: bool, top: float, flush: float) -> None:
        """Place a column, widening its gaps somewhat to bring it near the height `flush`."""
        items = [item for item in items if not item.ends]
        if not items:
            return
        area, width = self._grid.area, self._grid.column_width
        whole = Measure(area.x, area.width)
        x = area.x if across else whole.within(index * (width + _GUTTER), width, self._backwards).x
        items = [*items[0].header, *items]
        marks: list[Mark] = []
        backgrounds: dict[Background, tuple[float, float]] = {}
        gaps = sum(item.space for item in items[1:])
        stretch = min(max((flush - sum(item.height for item in items)) / (gaps or 1), 1), _MOST_STRETCH)
        y = area.y + top - items[0].space * stretch
        for item in items:
            y += item.space * stretch
            marks += [moved(mark, shift(x, y)) for mark in item.marks]
            # Where a panel is split, its background still reaches a little past its text.
            reach = 1.0 if item.marks else 0.0
            for background in item.backgrounds:
                backgrounds[background] = backgrounds.get(background, (y - reach,))[0], y + item.height + reach
            y += item.height
        for background, (start, end) in backgrounds.items():
            self._pages[-1] += background.draw(
                Box(x + background.measure.x, start, background.measure.width, end - start)
            )
        self._pages[-1] += marks
        self._used = max(self._used, y - area.y)

    def faces(self, footer: Callable[[int, int], list[Mark]]) -> list[Face]:
        """`footer` is given each page's number, from 1, and the number of pages."""
        pages = [marks for marks in self._pages if marks] or [[]]
        return [Face(self._grid.page, marks + footer(number, len(pages))) for number, marks in enumerate(pages, 1)]
