"""Real cards and pictures on the page, with captions and numbered call-outs."""

from cardgen.common.colors import mix
from cardgen.common.lengths import read_length
from cardgen.common.problems import Mistake
from cardgen.layout.face import Face, Mark, Shape, Stroke, moved
from cardgen.layout.geometry import Box, Matrix, onto, shift
from cardgen.layout.rulebook.elements import Figure, Illustration, Label, Text
from cardgen.layout.rulebook.rows import Desk, Frame, Row, keep_together, spaced
from cardgen.layout.text.markup import Span

_GAP = 2.5
_USUAL_WIDTH = 38.0
_NARROWEST_CARD = 20.0  # rather than shrink cards below this, a figure takes another row
_NARROWEST_LEGEND = 34.0
_DISC = 2.0  # its radius
_CORNER = 3.0


def card_marks(desk: Desk, face: Face, matrix: Matrix) -> list[Mark]:
    """Draw a card as if cut out, with a line round it so that a white one shows."""
    inset = face.inset(0, 0, corner=min(_CORNER, face.size.width / 12))
    edge = Stroke(mix(desk.theme.hairline, desk.theme.ink, 0.35), 0.15 / (abs(matrix[0]) + abs(matrix[1])))
    return [moved(inset, matrix), Shape(inset.window, None, edge, matrix)]


def _widest(figure: Figure) -> float:
    return max(face.size.width for face in figure.faces)


def wanted_width(figure: Figure) -> float:
    """Return the width of a figure's cards in one row at the size asked for, or 0 if none was."""
    scale = (figure.width or 0) / _widest(figure)
    return scale and sum(face.size.width * scale + _GAP for face in figure.faces) - _GAP


def _scale(desk: Desk, figure: Figure, room: float) -> float:
    widest, faces = _widest(figure), figure.faces
    wanted = figure.width or min(widest, _USUAL_WIDTH)
    in_one_row = (room - _GAP * (len(faces) - 1)) / sum(face.size.width for face in faces)
    fitted = max(in_one_row, min(0.75 * figure.width if figure.width else _NARROWEST_CARD, wanted) / widest)
    return min(wanted / widest, fitted, room / widest, 0.7 * desk.tallest / max(face.size.height for face in faces))


def figure_rows(desk: Desk, figure: Figure, frame: Frame) -> list[Row]:
    margin = _DISC + 0.5 if figure.labels else 0.1  # a call-out may sit on a card's edge
    room = frame.width - 2 * margin
    scale = _scale(desk, figure, room)
    shelves: list[list[int]] = [[]]
    widths = [-_GAP]
    for index, face in enumerate(figure.faces):
        if shelves[-1] and widths[-1] + _GAP + face.size.width * scale > room + 1e-6:
            shelves.append([])
            widths.append(-_GAP)
        shelves[-1].append(index)
        widths[-1] += _GAP + face.size.width * scale

    def caption(under: Frame) -> list[Row]:
        return spaced(desk.lines(figure.caption, desk.theme.caption, under), 1.4)

    taken = widths[0] + 2 * margin + 1.5
    if figure.labels and len(shelves) == 1 and frame.width - taken >= _NARROWEST_LEGEND:
        legend = _legend(desk, figure.labels, frame.within(taken, frame.width - taken, desk.backwards))
        if sum(row.space + row.height for row in legend) < 0.7 * desk.tallest:
            cards = _shelf(desk, figure, shelves[0], frame.within(margin, widths[0], desk.backwards).x, scale)
            return keep_together(
                [_beside(cards, legend), *caption(frame.within(0, widths[0] + 2 * margin, desk.backwards))]
            )
    rows = [
        _shelf(desk, figure, shelf, frame.x + (frame.width - width) / 2, scale)
        for shelf, width in zip(shelves, widths, strict=True)
    ]
    rows += caption(frame) + spaced(_legend(desk, figure.labels, frame), 2)
    keep_together(rows[len(shelves) - 1 :])
    return rows


def _shelf(desk: Desk, figure: Figure, indexes: list[int], x: float, scale: float) -> Row:
    height = max(figure.faces[index].size.height for index in indexes) * scale
    cards: list[Mark] = []
    discs: list[Mark] = []
    for index in reversed(indexes) if desk.backwards else indexes:
        face = figure.faces[index]
        y = (height - face.size.height * scale) / 2
        cards += card_marks(desk, face, shift(x, y, scale))
        for number, label in enumerate(figure.labels, 1):
            if label.card == index:
                discs += desk.disc(number, x + label.x * scale, y + label.y * scale, _DISC, hollow=True)
        x += face.size.width * scale + _GAP
    return Row(height, cards + discs, space=_GAP)


def _legend(desk: Desk, labels: list[Label], frame: Frame) -> list[Row]:
    rows: list[Row] = []
    indent = 2 * _DISC + 1.5
    middle = frame.within(_DISC, 0, desk.backwards).x
    for number, label in enumerate(labels, 1):
        lines = desk.lines(label.text, desk.theme.note, frame.within(indent, frame.width - indent, desk.backwards))
        lines = lines or [Row(2 * _DISC)]
        lines[0].marks[:0] = desk.disc(number, middle, lines[0].height / 2, _DISC, hollow=True)
        rows += spaced(lines, 1.5 if rows else 0)
    return rows


def _beside(cards: Row, legend: list[Row]) -> Row:
    needed = sum(row.space + row.height for row in legend)
    height = max(cards.height, needed)
    marks, y = [moved(mark, shift(0, (height - cards.height) / 2)) for mark in cards.marks], (height - needed) / 2
    for row in legend:
        marks += [moved(mark, shift(0, y + row.space)) for mark in row.marks]
        y += row.space + row.height
    return Row(height, marks)


def illustration_rows(desk: Desk, picture: Illustration, frame: Frame) -> list[Row]:
    """A picture's title is its width if it reads as one, and otherwise joins the caption."""
    captions = [picture.caption]
    try:
        wanted = max(read_length(picture.width), 1.0)
    except Mistake:
        wanted = 0
        captions.append(Text([Span(picture.width)], picture.caption.typed))
    try:
        art = desk.gallery.find(picture.name, [desk.faults.source.path.parent])
    except Mistake as mistake:
        desk.faults.add(mistake, picture.caption.typed)
        return desk.lines(Text([Span(f"[no picture: {picture.name}]")]), desk.theme.caption, frame)
    usual = 18 if art.is_icon else 0.35 * desk.tallest * art.aspect
    width = min(wanted or usual, frame.width, 0.8 * desk.tallest * art.aspect)
    box = Box(frame.x + (frame.width - width) / 2, 0, width, width / art.aspect)
    lines = [line for text in captions for line in desk.lines(text, desk.theme.caption, frame)]
    return keep_together([Row(box.height, art.marks(onto(box), desk.theme.dark)), *spaced(lines, 1.4)])
