"""A page to fill in at the table, with the columns of `games.csv`."""

from __future__ import annotations

from cardgen.core.face import Face, Stroke
from cardgen.core.geometry import Box
from cardgen.core.paper import Paper
from cardgen.deck.model import Deck
from cardgen.documents.flow.canvas import BODY, GREY, MARGIN, SMALL, Canvas
from cardgen.pdf.document import Page, write_pdf
from cardgen.playtest.charts import HEADING

_USUAL_SEATS, _MOST_SEATS = 4, 12
_ROW = 8.0  # mm, which is room for handwriting
_HEAD = 6.0
_NOTE_LINES = 2
_GAP = 7.0
_FOOTER = 4.0
_LINE = Stroke(GREY, 0.15)
_BOLD = SMALL._replace(bold=True)
# Where each column starts, as a share of the width.
_COLUMNS = {"Seat": 0.0, "Won": 0.07, "Score": 0.14, "Character": 0.24, "Cards that they had": 0.45}
_BLANKS = {"Game": 0.0, "Date": 0.24, "Minutes": 0.52, "Version": 0.76}


def sheet_pdf(deck: Deck, paper: Paper, players: int | None = None) -> bytes:
    return write_pdf([Page(face) for face in sheet_pages(deck, paper, players)], title=f"{deck.name}: results")


def sheet_pages(deck: Deck, paper: Paper, players: int | None = None) -> list[Face]:
    seats = min(players or (deck.players[-1] if deck.players else _USUAL_SEATS), _MOST_SEATS)
    canvas = Canvas(deck, paper)
    canvas.paragraph(f"{deck.name}: results", HEADING._replace(size=17))
    advice = "Seat 1 plays first. Tick every winner. List the cards that mattered for the losers too."
    canvas.paragraph(advice, SMALL._replace(size=8.5), 1.5)
    height = _ROW + _HEAD + (seats + _NOTE_LINES) * _ROW
    title = sum(item.space + item.height for item in canvas.items)
    room = paper.portrait.height - 2 * MARGIN - _FOOTER - title
    for _ in range(max(int(room // (height + _GAP)), 1)):
        canvas.start(height, space=_GAP)
        _game(canvas, seats, deck.version)
    return canvas.faces("Enter these games in the editor's Balance view, or in games.csv.", numbered=False)


def _game(canvas: Canvas, seats: int, version: str) -> None:
    width = canvas.width
    ends = [*list(_BLANKS.values())[1:], 1.02]
    for (name, start), end in zip(_BLANKS.items(), ends, strict=True):
        canvas.label(name, BODY._replace(bold=True), start * width, _ROW - 3.6)
        canvas.line((start * width + 15, _ROW - 2), ((end - 0.02) * width, _ROW - 2), _LINE)
    canvas.label(version[:14], BODY, _BLANKS["Version"] * width + 16, _ROW - 4)
    top = _ROW + _HEAD
    bottom = top + seats * _ROW
    for name, start in _COLUMNS.items():
        canvas.label(name, _BOLD, start * width + 1.5, top - 2.5)
        canvas.line((start * width, top), (start * width, bottom), _LINE)
    canvas.line((width, top), (width, bottom), _LINE)
    for seat in range(seats + 1):
        canvas.line((0, top + seat * _ROW), (width, top + seat * _ROW), _LINE)
    for seat in range(seats):
        middle = top + (seat + 0.5) * _ROW
        canvas.label(str(seat + 1), BODY, _COLUMNS["Won"] * width / 2, middle, "center")
        _tick_box(canvas, (_COLUMNS["Won"] + _COLUMNS["Score"]) * width / 2, middle)
    canvas.label("Notes on cards", _BOLD, 0, bottom + _ROW - 2)
    for line in range(1, _NOTE_LINES + 1):
        canvas.line((22 if line == 1 else 0, bottom + line * _ROW), (width, bottom + line * _ROW), _LINE)


def _tick_box(canvas: Canvas, x: float, y: float) -> None:
    box = Box(x - 2, y - 2, 4, 4)
    corners = [(box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)]
    for start, end in zip(corners, [*corners[1:], corners[0]], strict=True):
        canvas.line(start, end, _LINE)
