"""The report as a PDF: the findings first, then the charts behind them."""

from __future__ import annotations

from cardgen.core.colors import WHITE, mix
from cardgen.core.geometry import Box
from cardgen.core.paper import Paper
from cardgen.core.problems import UsageError
from cardgen.pdf.document import Page, write_pdf
from cardgen.playtest.charts import COLORS, HEADING, TableDrawing
from cardgen.playtest.findings import percent
from cardgen.playtest.pages import BODY, GREY, SMALL, Pages
from cardgen.playtest.report import Passage, Report
from cardgen.playtest.results import Results
from cardgen.playtest.statistics import median_of, p95_of

_NARROWEST = 180  # mm


def check_paper(paper: Paper) -> Paper:
    if min(paper.width, paper.height) < _NARROWEST:
        raise UsageError(f"the report's charts don't fit on paper of {paper}", "add --paper a4 or --paper letter")
    return paper


def report_pdf(report: Report, paper: Paper) -> bytes:
    pages = Pages(report.versions[0].plan.deck, paper)
    pages.paragraph(
        "Playtest report", SMALL._replace(size=8.5, bold=True, uppercase=True, tracking=0.12, color=COLORS[0]), 2
    )
    pages.paragraph(report.title, HEADING._replace(size=24, line_height=1.1), 2)
    pages.paragraph(report.setup, BODY._replace(color=GREY), 5)
    for version, results in enumerate(report.versions):
        if report.names:
            pages.paragraph(report.names[version], BODY._replace(bold=True, color=COLORS[version]), 1.2)
        _headlines(pages, results, version)
    pages.y += 4
    for passage in [report.findings[-1], *report.opening, *report.findings[:-1]]:
        _passage(pages, passage)
    pages.paragraph(report.key, SMALL._replace(size=8.5), 7)
    for table in report.tables:
        TableDrawing(pages, table, len(report.versions)).draw([results.turns for results in report.versions])
    faces = pages.faces("Simulated by cardgen playtest")
    return write_pdf([Page(face) for face in faces], title=f"{report.title}: playtest report")


def _headlines(pages: Pages, results: Results, version: int) -> None:
    tiles = {
        "of games finish": percent(results.finished.value).replace(".0%", "%"),
        "turns in a median game": f"{median_of(results.turns):,}",
        "turns or fewer in 95% of games": f"{p95_of(results.turns):,}",
    }
    if results.plan.players > 1 and results.seats[0].games:
        tiles[f"of wins go to seat 1 (fair: {results.fair:.0%})"] = percent(results.seats[0].value)
    gap, color = 3, COLORS[version]
    width = (pages.area.width + gap) / len(tiles) - gap
    for number, (words, figure) in enumerate(tiles.items()):
        tile = Box(pages.area.x + number * (width + gap), pages.y, width, 18)
        pages.fill(tile, mix(color, WHITE, 0.9), 2)
        pages.label(figure, BODY._replace(size=19, bold=True, color=color), tile.center[0], tile.y + 7.2, "center")
        pages.label(words, SMALL, tile.center[0], tile.y + 13.8, "center")
    pages.y += 21


def _passage(pages: Pages, passage: Passage) -> None:
    pages.need(22)
    pages.paragraph(passage.title, HEADING, 2)
    for line in passage.lines:
        block = pages.set(line, BODY, pages.area.width - 5)
        pages.need(block.height)
        pages.dot(pages.area.x + 1.5, pages.y + 1.8, 0.7, COLORS[0])
        pages.put(block, pages.area.x + 5, pages.y)
        pages.y += block.height + 1.8
    pages.y += 3
