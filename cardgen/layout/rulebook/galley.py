"""Elements set as rows, in sections that run in columns or across the page."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.common.lengths import POINT
from cardgen.layout.face import Face, Mark, Shape, Stroke
from cardgen.layout.geometry import Box, ellipse, polyline
from cardgen.layout.rulebook import elements as el
from cardgen.layout.rulebook.banner import banner_rows
from cardgen.layout.rulebook.figures import figure_rows, illustration_rows, wanted_width
from cardgen.layout.rulebook.rows import Desk, Frame, Row, Tint, bar, keep_ends, keep_together, spaced
from cardgen.layout.rulebook.tables import least_width, table_rows
from cardgen.layout.text.markup import Span

_PARAGRAPH_GAP = 1.9
_ITEM_GAP = 1.1
_FIGURE_GAP = 3.2
_HEADING_GAPS = {1: 7.0, 2: 5.2, 3: 3.6}
_PANEL_PADDING = 2.2
_NARROWEST = 25.0  # nesting stops indenting here
_MOST_PANEL_ROWS_KEPT = 12


class Section(NamedTuple):
    rows: list[Row]
    across: bool


class Galley:
    def __init__(self, desk: Desk, credits: str, showpieces: Sequence[Face], players: range | None) -> None:
        self._desk = desk
        self._theme = desk.theme
        self._credits = credits
        self._showpieces = showpieces  # for the first banner
        self._players = players

    def sections(self, elements: list[el.Element], page: Frame, column: Frame) -> list[Section]:
        across = [self._runs_across(element, column) for element in elements]
        for index in reversed(range(len(elements) - 1)):  # a heading stays with what it heads
            across[index] |= across[index + 1] and isinstance(elements[index], el.Heading)
        sections: list[Section] = []
        before: el.Element | None = None
        for element, wide in zip(elements, across, strict=True):
            if isinstance(element, el.Heading) and element.level == 1:
                rows = spaced(
                    banner_rows(self._desk, element.text, page, self._showpieces, self._players), _HEADING_GAPS[1]
                )
                rows[-1].keep, self._showpieces = True, ()
            elif isinstance(element, el.Prose) and isinstance(before, el.Heading) and before.level == 1:
                inside = Frame(page.x + page.width * 0.04, page.width * 0.92)
                rows, wide = spaced(keep_ends(self._desk.lines(element.text, self._theme.lead, inside)), 4), True
            else:
                rows = self._after(before, element, page if wide else column, 0)
            wide = wide and page != column
            if not sections or sections[-1].across != wide:
                sections.append(Section([], wide))
            elif rows and isinstance(element, el.Credits) and sections[-1].rows:
                sections[-1].rows[-1].keep = True
            sections[-1].rows.extend(rows)
            before = element
        return sections

    def _runs_across(self, element: el.Element, column: Frame) -> bool:
        match element:
            case el.Heading():
                return element.level == 1
            case el.Table():
                return len(element.aligns) > 2 and least_width(self._desk, element) > 1.1 * column.width
            case el.Figure():
                return wanted_width(element) > 1.3 * column.width
        return False

    def _stack(self, elements: list[el.Element], frame: Frame, depth: int) -> list[Row]:
        pairs = zip([None, *elements], elements, strict=False)
        return [row for before, element in pairs for row in self._after(before, element, frame, depth)]

    def _after(self, before: el.Element | None, element: el.Element, frame: Frame, depth: int) -> list[Row]:
        rows = self._rows(element, frame, depth)
        if isinstance(before, el.Heading):
            if rows and before.level > 1:
                rows[0].space = 1.0 if isinstance(element, el.Prose | el.Listing | el.Table) else 2.0
            return spaced(rows, 4 if before.level == 1 else 0)
        roomy = (el.Figure, el.Illustration, el.Panel, el.Table)
        if isinstance(before, roomy) or isinstance(element, roomy):
            return spaced(rows, _FIGURE_GAP)
        return spaced(rows, _ITEM_GAP if depth or isinstance(element, el.Listing) else _PARAGRAPH_GAP)

    def _rows(self, element: el.Element, frame: Frame, depth: int) -> list[Row]:
        desk = self._desk
        match element:
            case el.Heading():
                return self._heading(element, frame)
            case el.Prose():
                rows = keep_ends(desk.lines(element.text, self._theme.body, frame))
                if rows and element.text.plain.rstrip().endswith(":"):
                    rows[-1].keep = True
                return rows
            case el.Listing():
                return self._listing(element, frame, depth)
            case el.Table():
                return table_rows(desk, element, frame)
            case el.Panel():
                return self._panel(element, frame, depth)
            case el.Figure():
                return figure_rows(desk, element, frame)
            case el.Illustration():
                return illustration_rows(desk, element, frame)
            case el.Credits():
                style = self._theme.note._replace(color=self._theme.soft)
                return keep_together(desk.lines(el.Text([Span(self._credits)]), style, frame))
            case el.Divider():
                return [self._divider(frame)]
            case el.Break():
                return [Row(0, ends=element.kind)]

    def _heading(self, heading: el.Heading, frame: Frame) -> list[Row]:
        rows = self._desk.lines(heading.text, self._theme.heading(heading.level), frame)
        if rows and heading.level <= 2:
            short = frame.within(0, min(12, frame.width), self._desk.backwards)
            marks: list[Mark] = [bar(frame, 0.7, 0.2, self._theme.ornament), bar(short, 0.7, 0.7, self._theme.ornament)]
            rows.append(Row(1.6, marks))
        for row in rows:
            row.keep = True
        return spaced(rows, _HEADING_GAPS.get(heading.level, 3.0))

    def _listing(self, listing: el.Listing, frame: Frame, depth: int) -> list[Row]:
        last = (listing.first or 0) + len(listing.items) - 1
        discs = listing.first is not None and not depth and last < 100
        indent = 3.8 if listing.first is None else 5.8 if discs else 2.6 + 2.1 * len(str(last))
        if frame.width - indent < _NARROWEST and depth:
            frame = frame.within(-indent, frame.width + indent, self._desk.backwards)
        inner = frame.within(indent, frame.width - indent, self._desk.backwards)
        margin = frame.within(0, indent, self._desk.backwards)
        rows: list[Row] = []
        for index, item in enumerate(listing.items):
            lines = self._stack(item, inner, depth + 1)
            if not lines or not isinstance(item[0], el.Prose):  # its mark needs a line to itself
                pitch = self._theme.body.size * POINT * self._theme.body.line_height
                lines.insert(0, Row(pitch, keep=bool(lines), baseline=0.72 * pitch))
            number = None if listing.first is None else listing.first + index
            lines[0].marks[:0] = self._item_mark(number, discs, depth, margin, lines[0].baseline)
            rows += spaced(lines, _ITEM_GAP)
        return keep_ends(rows)

    def _item_mark(self, number: int | None, disc: bool, depth: int, margin: Frame, baseline: float) -> list[Mark]:
        theme, backwards = self._theme, self._desk.backwards
        y = baseline - 0.3 * theme.body.size * POINT
        if number is None:
            dot = ellipse(Box(margin.within(0.6, 1.3, backwards).x, y - 0.6, 1.3, 1.3))
            return [Shape(dot, None, Stroke(theme.accent, 0.22)) if depth % 2 else Shape(dot, theme.accent)]
        if disc:
            return self._desk.disc(number, margin.within(2, 0, backwards).x, y, 2)
        style = theme.body._replace(color=theme.accent, align="right" if backwards else "left")
        block = self._desk.typesetter.set(f".{number}" if backwards else f"{number}.", style, 100)
        return block.draw(block.lines, margin.x, baseline, margin.width)

    def _panel(self, panel: el.Panel, frame: Frame, depth: int) -> list[Row]:
        narrow = frame.width - 6 < _NARROWEST
        inner = frame if narrow else frame.within(3.6, frame.width - 6.2, self._desk.backwards)
        inside = self._stack(panel.elements, inner, depth)
        if not inside:
            return []
        inside[0].space, inside[-1].keep = 0, True
        rows, tint = [Row(_PANEL_PADDING, keep=True), *inside, Row(_PANEL_PADDING)], Tint(frame)
        for row in rows:
            row.tints = (tint, *row.tints)
        return keep_together(rows) if len(rows) <= _MOST_PANEL_ROWS_KEPT else rows

    def _divider(self, frame: Frame) -> Row:
        color, x, half = self._theme.ornament, frame.x + frame.width / 2, frame.width / 2 - 3
        diamond = polyline([(x - 1.1, 2), (x, 0.9), (x + 1.1, 2), (x, 3.1)], closed=True)
        return Row(
            4, [bar(Frame(frame.x, half), 2, 0.2, color), Shape(diamond, color), bar(Frame(x + 3, half), 2, 0.2, color)]
        )
