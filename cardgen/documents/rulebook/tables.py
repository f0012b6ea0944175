"""Tables: ruled rather than shaded, to spare ink. They split between rows, and a very tall row between its lines."""

import math
from itertools import accumulate

from cardgen.core.columns import shared_widths
from cardgen.core.face import moved
from cardgen.core.geometry import shift
from cardgen.documents.flow.items import FlowItem, Measure, bar, keep_ends, keep_together
from cardgen.documents.rulebook.context import RulebookContext
from cardgen.documents.rulebook.elements import Table
from cardgen.text.style import TextStyle

_GUTTER = 3.0
_PADDING = 0.9
_HAIRLINE = 0.15
_SMALLEST = 7.0
_LONGEST_WHOLE_WORD = 30.0  # in mm; a web address may break rather than starve the other columns
_MOST_LINES_KEPT = 8
_MOST_ROWS_KEPT = 7


def _styles(context: RulebookContext, table: Table, shrink: float = 1) -> list[TextStyle]:
    """Return each row's style."""
    theme = context.theme
    header, cell = theme.label._replace(tracking=0.04), theme.cell
    if shrink < 1:
        sizes = [max(style.size * shrink, min(_SMALLEST, style.size - 1)) for style in (header, cell)]
        header, cell = (
            header._replace(size=sizes[0], min_size=sizes[0]),
            cell._replace(size=sizes[1], min_size=sizes[1]),
        )
    styles = [header] + [cell] * (len(table.rows) - 1)
    return [*styles[:-1], cell._replace(bold=True)] if table.has_total else styles


def _needs(context: RulebookContext, table: Table, styles: list[TextStyle]) -> tuple[list[float], list[float]]:
    """Return the width of each column's longest word, and of its longest cell."""
    least, most = [2.0] * len(table.aligns), [2.0] * len(table.aligns)
    for row, style in zip(table.rows, styles, strict=True):
        for column, text in enumerate(row):
            block = context.set_text(text, style, math.inf)
            least[column] = max(least[column], min(block.longest_word, _LONGEST_WHOLE_WORD))
            most[column] = max(most[column], block.width)
    return least, most


def least_width(context: RulebookContext, table: Table) -> float:
    return sum(_needs(context, table, _styles(context, table))[0]) + _GUTTER * (len(table.aligns) - 1)


def _widths(least: list[float], most: list[float], room: float) -> list[float]:
    if sum(most) <= room:
        return [width + (room - sum(most)) / len(most) for width in most]
    # Short columns get all that they ask for first, so that names and numbers stay on one line.
    widths = list(least)
    waiting = sorted(range(len(most)), key=lambda column: most[column] - least[column])
    while len(waiting) > 1 and most[waiting[0]] - least[waiting[0]] <= (room - sum(widths)) / (len(waiting) + 0.5):
        column = waiting.pop(0)
        widths[column] = most[column]
    return shared_widths(widths, most, room)


def table_rows(context: RulebookContext, table: Table, measure: Measure) -> list[FlowItem]:
    gutter = min(_GUTTER, measure.width / len(table.aligns) / 4)
    room = measure.width - gutter * (len(table.aligns) - 1)
    styles = _styles(context, table)
    least, most = _needs(context, table, styles)
    if sum(least) > room:
        styles = _styles(context, table, room / sum(least) * 0.99)
        least, most = _needs(context, table, styles)
    widths = _widths(least, most, room)
    starts = accumulate((width + gutter for width in widths), initial=0.0)
    measures = [measure.within(start, width, context.backwards) for start, width in zip(starts, widths, strict=False)]

    laid = []
    for texts, style in zip(table.rows, styles, strict=True):
        columns = zip(texts, table.aligns, measures, strict=True)
        laid.append(
            _side_by_side([context.lines(text, style._replace(align=align), cell) for text, align, cell in columns])
        )
    if context.theme.column_lines:
        for cell in measures[1:]:
            x = cell.x + cell.width + gutter / 2 if context.backwards else cell.x - gutter / 2
            for line in (line for lines in laid for line in lines):
                rule = Measure(x - _HAIRLINE / 2, _HAIRLINE)
                line.marks.append(bar(rule, line.height / 2, line.height, context.theme.hairline))
    for index, lines in enumerate(laid):
        strong = index == 0 or (table.has_total and index == len(laid) - 2)
        thickness, color = (0.35, context.theme.ornament) if strong else (_HAIRLINE, context.theme.hairline)
        lines[-1].marks.append(bar(measure, lines[-1].height - thickness / 2, thickness, color))
        lines[-1].keep = index < len(laid) - 1 and (len(laid) <= _MOST_ROWS_KEPT or index in (0, 1, len(laid) - 2))
    header, rows = laid[0], [line for lines in laid[1:] for line in lines]
    if sum(line.height for line in header) < context.tallest / 4:
        for line in rows:
            line.header = header
    return header + rows


def _side_by_side(cells: list[list[FlowItem]]) -> list[FlowItem]:
    """Merge the cells' lines on shared baselines, between two strips of padding."""
    lines = [FlowItem(_PADDING)]
    for index in range(max(map(len, cells))):
        level = [cell[index] for cell in cells if index < len(cell)]
        baseline = max(line.baseline for line in level)
        marks = [
            mark if line.baseline == baseline else moved(mark, shift(0, baseline - line.baseline))
            for line in level
            for mark in line.marks
        ]
        lines.append(FlowItem(baseline + max(line.height - line.baseline for line in level), marks))
    lines.append(FlowItem(_PADDING))
    if len(lines) <= _MOST_LINES_KEPT + 2:
        return keep_together(lines)
    keep_ends(lines[1:-1])
    return keep_ends(lines)
