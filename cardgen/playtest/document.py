"""The report as a PDF: the findings first, then the charts behind them."""

from __future__ import annotations

from cardgen.core.colors import WHITE, mix
from cardgen.core.face import Face
from cardgen.core.geometry import Box
from cardgen.core.paper import Paper
from cardgen.core.problems import UsageError
from cardgen.documents.flow.canvas import BODY, GREY, SMALL, Canvas
from cardgen.pdf.document import Page, write_pdf
from cardgen.playtest.charts import COLORS, HEADING, TableDrawing
from cardgen.playtest.report_parts import Passage, Report

NARROWEST = 180  # mm


def check_paper(paper: Paper) -> Paper:
    if min(paper.width, paper.height) < NARROWEST:
        raise UsageError(f"the report's charts don't fit on paper of {paper}", "add --paper a4 or --paper letter")
    return paper


def report_pdf(report: Report, paper: Paper) -> bytes:
    return write_pdf([Page(face) for face in report_pages(report, paper)], title=f"{report.deck.name}: playtest report")


def report_pages(report: Report, paper: Paper) -> list[Face]:
    canvas = Canvas(report.deck, paper)
    canvas.paragraph(
        "Playtest report", SMALL._replace(size=8.5, bold=True, uppercase=True, tracking=0.12, color=COLORS[0])
    )
    canvas.paragraph(report.deck.name, HEADING._replace(size=24, line_height=1.1), 2)
    canvas.paragraph(report.setup, BODY._replace(color=GREY), 2)
    for version, tiles in enumerate(report.headlines):
        space = 3 if version else 5
        if report.names:
            canvas.paragraph(report.names[version], BODY._replace(bold=True, color=COLORS[version]), space, keep=True)
        _headlines(canvas, tiles, version, 1.2 if report.names else space)
    for number, passage in enumerate([report.findings[-1], *report.opening, *report.findings[:-1]]):
        _passage(canvas, passage, 4.8 if number else 7)
    canvas.paragraph(report.key, SMALL._replace(size=8.5), 4.8)
    for table in report.tables:
        TableDrawing(canvas, table, len(report.headlines)).draw()
    return canvas.faces(report.footer)


def _headlines(canvas: Canvas, tiles: dict[str, str], version: int, space: float) -> None:
    gap, color = 3, COLORS[version]
    canvas.start(18, space=space)
    width = (canvas.width + gap) / len(tiles) - gap
    for number, (words, figure) in enumerate(tiles.items()):
        tile = Box(number * (width + gap), 0, width, 18)
        canvas.fill(tile, mix(color, WHITE, 0.9), 2)
        canvas.label(figure, BODY._replace(size=19, bold=True, color=color), tile.center[0], tile.y + 7.2, "center")
        canvas.label(words, SMALL, tile.center[0], tile.y + 13.8, "center")


def _passage(canvas: Canvas, passage: Passage, space: float) -> None:
    canvas.paragraph(passage.title, HEADING, space, keep=True)
    for number, line in enumerate(passage.lines):
        block = canvas.set(line, BODY, canvas.width - 5)
        canvas.start(block.height, space=1.8 if number else 2)
        canvas.dot(1.5, 1.8, 0.7, COLORS[0])
        canvas.put(block, 5, 0)
