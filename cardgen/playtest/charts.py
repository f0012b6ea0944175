"""Draws a report's tables, each with its chart between its labels and its figures."""

from __future__ import annotations

import math
from typing import NamedTuple

from cardgen.core.colors import WHITE, Color, mix, read_color
from cardgen.core.face import Shape, Stroke
from cardgen.core.geometry import Box, polyline
from cardgen.documents.flow.canvas import BODY, GREY, INK, RULE, SMALL, TINT, Canvas
from cardgen.playtest.report_parts import LETTERS, Histogram, ReportRow, ReportTable, VersionResult
from cardgen.playtest.statistics import median_of
from cardgen.text.block import Block
from cardgen.text.style import TextStyle

# One for each version. The first two stay apart for colour-blind readers and in grey; the others rely on their letters.
COLORS = [read_color(color) for color in ("#24608f", "#d9772b", "#2f7d5b", "#8d4a9e", "#6b6f76", "#b3364a")]
HEADING = TextStyle(font="Young Serif", size=13, color=INK)
_LABEL = BODY._replace(size=8.5, line_height=1.1)
_GRID = Stroke(RULE, 0.15)
_FAIR = Stroke(INK, 0.25, (0.8, 0.6))
_LINE = 4.4  # the height of one entry
_STAR_ROOM = 5.0
_HISTOGRAM = 30.0
_KEPT_WHOLE = 60.0  # a shorter table is never split between pages
_FIRST_ROWS = 4  # of a longer one, which stay with its title
_MOST_BARS = 40


class Axis(NamedTuple):
    ticks: list[float]
    left: float
    width: float

    def x(self, value: float) -> float:
        return self.left + self.width * (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])


def round_step(least: float) -> float:
    """Return the smallest of 1, 2, 5, 10, 20 and so on, or of their tenths, that is this large."""
    power = 10.0 ** math.floor(math.log10(least))
    return next(step * power for step in (1, 2, 5, 10) if step * power >= least * (1 - 1e-9))


def _ticks(low: float, high: float, parts: int) -> list[float]:
    step = round_step(max(high - low, 0.05) / parts)
    first = math.floor(low / step + 1e-9)
    return [n * step for n in range(first, max(math.ceil(high / step - 1e-9), first + 1) + 1)]


class TableDrawing:
    def __init__(self, canvas: Canvas, table: ReportTable, versions: int) -> None:
        self.canvas, self.table, self.versions = canvas, table, versions
        entries = [entry for row in table.rows for entry in row.entries if entry]
        columns = zip(table.heads, *(entry.cells for entry in entries), strict=True)
        widths = [max(13, 1.5 * max(map(len, column)) + 3) for column in columns]
        right = canvas.width - _STAR_ROOM
        self.rights = [right - sum(widths[column + 1 :]) for column in range(len(widths))]
        self.figures = right - sum(widths) - 4 * (versions > 1)
        ends = [end for entry in entries for end in entry.span or ()]
        self.label_width = canvas.width * 0.29 if ends else self.figures - 4
        left = self.label_width + 5
        ticks = _ticks(min([0, *ends]), max([table.fair or 0, *ends]), 5)
        self.axis = Axis(ticks, left, self.figures - left - 4) if ends and self.figures - left > 20 else None

    def draw(self) -> None:
        canvas, table = self.canvas, self.table
        labels = [canvas.set(row.label, _LABEL._replace(bold=row.starred), self.label_width) for row in table.rows]
        heights = [
            max(_LINE * len(row.entries), label.height + 1) + 1 for row, label in zip(table.rows, labels, strict=True)
        ]
        canvas.paragraph(f"{table.title}, continued", HEADING)
        self._heads(1.2)
        continued = canvas.items[-2:]
        del canvas.items[-2:]
        canvas.paragraph(table.title, HEADING, 7, keep=True)
        if table.note:
            canvas.paragraph(table.note, SMALL._replace(size=8.5), 1.2, keep=True)
        if table.histogram:
            _histogram(canvas, table.histogram)
        self._heads(1.5 if table.note else 1.2)
        is_short = sum(heights) < _KEPT_WHOLE
        for number, (row, label, height) in enumerate(zip(table.rows, labels, heights, strict=True)):
            keep = number < len(heights) - 1 and (is_short or number < _FIRST_ROWS or not row.entries)
            canvas.start(height if row.entries else 6.5, keep=keep).header = continued
            if row.entries:
                self._row(row, label, height, shaded=number % 2 == 0)
            else:
                style = SMALL._replace(bold=True, uppercase=True, tracking=0.08, color=COLORS[0])
                canvas.label(row.label, style, 1, 4.2)

    def _heads(self, space: float) -> None:
        canvas, middle = self.canvas, 2.5
        canvas.start(5.1, space=space, keep=True)
        for head, right in zip(self.table.heads, self.rights, strict=True):
            canvas.label(head, SMALL._replace(bold=True), right, middle, "right")
        if self.axis:
            for tick in self.axis.ticks:
                names = {"shares": f"{tick:.0%}", "links": f"{tick * 100:+.0f}" if tick else "0"}
                canvas.label(names.get(self.table.chart, f"{tick:,g}"), SMALL, self.axis.x(tick), middle, "center")
        canvas.line((0, 5), (canvas.width, 5), Stroke(GREY, 0.2))

    def _row(self, row: ReportRow, label: Block, height: float, shaded: bool) -> None:
        canvas, axis = self.canvas, self.axis
        if shaded:
            canvas.fill(Box(0, 0, canvas.width, height), TINT)
        canvas.put(label, 1, (height - label.height) / 2)
        if axis:
            for tick in axis.ticks:
                canvas.line((axis.x(tick), 0), (axis.x(tick), height), _GRID if tick else Stroke(GREY, 0.2))
        for version, entry in enumerate(row.entries):
            middle = height / 2 + (version - (self.versions - 1) / 2) * (_LINE - 0.4)
            if self.versions > 1:
                canvas.label(
                    LETTERS[version], SMALL._replace(bold=True, color=COLORS[version]), self.figures + 1, middle
                )
            if entry:
                self._entry(entry, middle, COLORS[version], row.starred)
        if axis and self.table.fair:
            canvas.line((axis.x(self.table.fair), 0), (axis.x(self.table.fair), height), _FAIR)
        if row.starred:
            _star(canvas, canvas.width - _STAR_ROOM / 2, height / 2)

    def _entry(self, entry: VersionResult, middle: float, color: Color, starred: bool) -> None:
        canvas = self.canvas
        for head, cell, right in zip(self.table.heads, entry.cells, self.rights, strict=True):
            canvas.label(cell, SMALL if head == "Range" else _LABEL, right, middle, "right")
        if not (self.axis and entry.span):
            return
        value, low, high = map(self.axis.x, entry.span)
        if self.table.chart != "links":
            start, stop = sorted((self.axis.x(0), value))
            canvas.fill(Box(start, middle - 1.6, stop - start, 3.2), mix(color, WHITE, 0.4))
            if low < high:
                canvas.line((low, middle), (high, middle), Stroke(INK, 0.3))
                for end in (low, high):
                    canvas.line((end, middle - 0.8), (end, middle + 0.8), Stroke(INK, 0.3))
        else:
            # What is within the noise is drawn faintly, so that the eye doesn't claim what the words don't.
            canvas.line(
                (low, middle), (high, middle), Stroke(mix(color, WHITE, 0.3 if starred else 0.7), 0.9, round=True)
            )
            canvas.dot(value, middle, 1.05 if starred else 0.85, color if starred else mix(color, WHITE, 0.4))


def _star(canvas: Canvas, x: float, y: float) -> None:
    angles = [(math.pi * n / 5, 0.65 if n % 2 else 1.5) for n in range(10)]
    corners = [(x + radius * math.sin(angle), y - radius * math.cos(angle)) for angle, radius in angles]
    canvas.marks.append(Shape(polyline(corners, closed=True), INK))


def _histogram(canvas: Canvas, histogram: Histogram) -> None:
    unit, lengths = histogram
    shortest, longest = min(map(min, lengths)), max(map(max, lengths))
    step = round(round_step(max((longest - shortest + 1) / _MOST_BARS, 1)))
    first = max(shortest // step - 1, 0)
    count = max(longest // step + 2 - first, 10)
    shares = [[0.0] * count for _ in lengths]
    for bars, counts in zip(shares, lengths, strict=True):
        for turns, games in counts.items():
            bars[turns // step - first] += games / counts.total()
    canvas.start(_HISTOGRAM + 11, space=1.2, keep=True)
    plot = Box(10, 4, canvas.width - 10, _HISTOGRAM)
    ticks, width = _ticks(0, max(map(max, shares)), 4), plot.width / count

    def y(share: float) -> float:
        return plot.bottom - plot.height * share / ticks[-1]

    def x(turns: float) -> float:
        return plot.x + width * ((turns + 0.5) / step - first)

    for tick in ticks:
        canvas.line((plot.x, y(tick)), (plot.right, y(tick)), _GRID if tick else Stroke(GREY, 0.2))
        canvas.label(f"{tick:.0%}", SMALL, plot.x - 1.5, y(tick), "right")
    for version, bars in enumerate(shares):
        wide = width * 0.86 / len(shares)
        for number, share in enumerate(bars):
            if share:
                left, tall = plot.x + width * (number + 0.07) + wide * version, max(plot.bottom - y(share), 0.2)
                canvas.fill(Box(left, plot.bottom - tall, wide, tall), mix(COLORS[version], WHITE, 0.3))
    every = round(round_step(max(count * step / 12, step)))
    for turns in range(-(-first * step // every) * every, (first + count) * step, every):
        canvas.label(f"{turns:,}", SMALL, x(turns), plot.bottom + 2.4, "center")
    if len(lengths) == 1:
        middle = x(median := median_of(lengths[0]))
        canvas.line((middle, plot.y - 1), (middle, plot.bottom), _FAIR)
        canvas.label(f"median {median:,}", SMALL._replace(color=INK), middle, plot.y - 2.6, "center")
    canvas.label(f"Share of games, by their number of {unit}", SMALL, plot.center[0], plot.bottom + 6, "center")
