"""Elements set as rows, in sections that run in columns or across the page."""

from __future__ import annotations

from collections.abc import Sequence

from cardgen.core.face import Face, Mark, Shape, Stroke
from cardgen.core.geometry import Box, ellipse, polyline
from cardgen.core.units import POINT
from cardgen.documents.flow.items import (
    Background,
    FlowItem,
    Measure,
    Section,
    bar,
    keep_ends,
    keep_together,
    spaced,
)
from cardgen.documents.rulebook import elements as el
from cardgen.documents.rulebook.banner import banner_rows
from cardgen.documents.rulebook.context import RulebookContext
from cardgen.documents.rulebook.figures import figure_rows, illustration_rows, wanted_width
from cardgen.documents.rulebook.tables import least_width, table_rows
from cardgen.text.markup import Span

_PARAGRAPH_GAP = 1.9
_ITEM_GAP = 1.1
_FIGURE_GAP = 3.2
_HEADING_GAPS = {1: 7.0, 2: 5.2, 3: 3.6}
_PANEL_PADDING = 2.2
_NARROWEST = 25.0  # nesting stops indenting here
_MOST_PANEL_ROWS_KEPT = 12


class Galley:
    def __init__(
        self, context: RulebookContext, credits: str, showpieces: Sequence[Face], players: range | None
    ) -> None:
        self._context = context
        self._theme = context.theme
        self._credits = credits
        self._showpieces = showpieces  # for the first banner
        self._players = players

    def sections(self, elements: list[el.Element], page: Measure, column: Measure) -> list[Section]:
        across = [self._runs_across(element, column) for element in elements]
        for index in reversed(range(len(elements) - 1)):  # a heading stays with what it heads
            across[index] |= across[index + 1] and isinstance(elements[index], el.Heading)
        sections: list[Section] = []
        before: el.Element | None = None
        for element, wide in zip(elements, across, strict=True):
            if isinstance(element, el.Heading) and element.level == 1:
                rows = spaced(
                    banner_rows(self._context, element.text, page, self._showpieces, self._players), _HEADING_GAPS[1]
                )
                rows[-1].keep, self._showpieces = True, ()
            elif isinstance(element, el.Prose) and isinstance(before, el.Heading) and before.level == 1:
                inside = Measure(page.x + page.width * 0.04, page.width * 0.92)
                rows, wide = spaced(keep_ends(self._context.lines(element.text, self._theme.lead, inside)), 4), True
            else:
                rows = self._after(before, element, page if wide else column, 0)
            wide = wide and page != column
            if not sections or sections[-1].across != wide:
                sections.append(Section([], wide))
            elif rows and isinstance(element, el.Credits) and sections[-1].items:
                sections[-1].items[-1].keep = True
            sections[-1].items.extend(rows)
            before = element
        return sections

    def _runs_across(self, element: el.Element, column: Measure) -> bool:
        match element:
            case el.Heading():
                return element.level == 1
            case el.Table():
                return len(element.aligns) > 2 and least_width(self._context, element) > 1.1 * column.width
            case el.Figure():
                return wanted_width(element) > 1.3 * column.width
        return False

    def _stack(self, elements: list[el.Element], measure: Measure, depth: int) -> list[FlowItem]:
        pairs = zip([None, *elements], elements, strict=False)
        return [row for before, element in pairs for row in self._after(before, element, measure, depth)]

    def _after(self, before: el.Element | None, element: el.Element, measure: Measure, depth: int) -> list[FlowItem]:
        rows = self._rows(element, measure, depth)
        if isinstance(before, el.Heading):
            if rows and before.level > 1:
                rows[0].space = 1.0 if isinstance(element, el.Prose | el.Listing | el.Table) else 2.0
            return spaced(rows, 4 if before.level == 1 else 0)
        roomy = (el.Figure, el.Illustration, el.Panel, el.Table)
        if isinstance(before, roomy) or isinstance(element, roomy):
            return spaced(rows, _FIGURE_GAP)
        return spaced(rows, _ITEM_GAP if depth or isinstance(element, el.Listing) else _PARAGRAPH_GAP)

    def _rows(self, element: el.Element, measure: Measure, depth: int) -> list[FlowItem]:
        context = self._context
        match element:
            case el.Heading():
                return self._heading(element, measure)
            case el.Prose():
                rows = keep_ends(context.lines(element.text, self._theme.body, measure))
                if rows and element.text.plain.rstrip().endswith(":"):
                    rows[-1].keep = True
                return rows
            case el.Listing():
                return self._listing(element, measure, depth)
            case el.Table():
                return table_rows(context, element, measure)
            case el.Panel():
                return self._panel(element, measure, depth)
            case el.Figure():
                return figure_rows(context, element, measure)
            case el.Illustration():
                return illustration_rows(context, element, measure)
            case el.Credits():
                style = self._theme.note._replace(color=self._theme.soft)
                return keep_together(context.lines(el.Text([Span(self._credits)]), style, measure))
            case el.Divider():
                return [self._divider(measure)]
            case el.Break():
                return [FlowItem(0, ends=element.kind)]

    def _heading(self, heading: el.Heading, measure: Measure) -> list[FlowItem]:
        rows = self._context.lines(heading.text, self._theme.heading(heading.level), measure)
        if rows and heading.level <= 2:
            short = measure.within(0, min(12, measure.width), self._context.backwards)
            marks: list[Mark] = [
                bar(measure, 0.7, 0.2, self._theme.ornament),
                bar(short, 0.7, 0.7, self._theme.ornament),
            ]
            rows.append(FlowItem(1.6, marks))
        for row in rows:
            row.keep = True
        return spaced(rows, _HEADING_GAPS.get(heading.level, 3.0))

    def _listing(self, listing: el.Listing, measure: Measure, depth: int) -> list[FlowItem]:
        last = (listing.first or 0) + len(listing.items) - 1
        discs = listing.first is not None and not depth and last < 100
        indent = 3.8 if listing.first is None else 5.8 if discs else 2.6 + 2.1 * len(str(last))
        if measure.width - indent < _NARROWEST and depth:
            measure = measure.within(-indent, measure.width + indent, self._context.backwards)
        inner = measure.within(indent, measure.width - indent, self._context.backwards)
        margin = measure.within(0, indent, self._context.backwards)
        rows: list[FlowItem] = []
        for index, item in enumerate(listing.items):
            lines = self._stack(item, inner, depth + 1)
            if not lines or not isinstance(item[0], el.Prose):  # its mark needs a line to itself
                pitch = self._theme.body.size * POINT * self._theme.body.line_height
                lines.insert(0, FlowItem(pitch, keep=bool(lines), baseline=0.72 * pitch))
            number = None if listing.first is None else listing.first + index
            lines[0].marks[:0] = self._item_mark(number, discs, depth, margin, lines[0].baseline)
            rows += spaced(lines, _ITEM_GAP)
        return keep_ends(rows)

    def _item_mark(self, number: int | None, disc: bool, depth: int, margin: Measure, baseline: float) -> list[Mark]:
        theme, backwards = self._theme, self._context.backwards
        y = baseline - 0.3 * theme.body.size * POINT
        if number is None:
            dot = ellipse(Box(margin.within(0.6, 1.3, backwards).x, y - 0.6, 1.3, 1.3))
            return [Shape(dot, None, Stroke(theme.accent, 0.22)) if depth % 2 else Shape(dot, theme.accent)]
        if disc:
            return self._context.disc(number, margin.within(2, 0, backwards).x, y, 2)
        style = theme.body._replace(color=theme.accent, align="right" if backwards else "left")
        block = self._context.typesetter.set(f".{number}" if backwards else f"{number}.", style, 100)
        return block.draw(block.lines, margin.x, baseline, margin.width)

    def _panel(self, panel: el.Panel, measure: Measure, depth: int) -> list[FlowItem]:
        narrow = measure.width - 6 < _NARROWEST
        inner = measure if narrow else measure.within(3.6, measure.width - 6.2, self._context.backwards)
        inside = self._stack(panel.elements, inner, depth)
        if not inside:
            return []
        inside[0].space, inside[-1].keep = 0, True
        rows, background = (
            [FlowItem(_PANEL_PADDING, keep=True), *inside, FlowItem(_PANEL_PADDING)],
            Background(measure, self._context.panel_ground),
        )
        for row in rows:
            row.backgrounds = (background, *row.backgrounds)
        return keep_together(rows) if len(rows) <= _MOST_PANEL_ROWS_KEPT else rows

    def _divider(self, measure: Measure) -> FlowItem:
        color, x, half = self._theme.ornament, measure.x + measure.width / 2, measure.width / 2 - 3
        diamond = polyline([(x - 1.1, 2), (x, 0.9), (x + 1.1, 2), (x, 3.1)], closed=True)
        return FlowItem(
            4,
            [
                bar(Measure(measure.x, half), 2, 0.2, color),
                Shape(diamond, color),
                bar(Measure(x + 3, half), 2, 0.2, color),
            ],
        )
