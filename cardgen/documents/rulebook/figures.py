"""Real cards and pictures on the page, with captions and numbered call-outs."""

from cardgen.core.colors import mix
from cardgen.core.face import Face, Mark, Shape, Stroke, moved
from cardgen.core.geometry import Box, Matrix, onto, shift
from cardgen.core.problems import Mistake
from cardgen.core.units import read_length
from cardgen.documents.flow.items import FlowItem, Measure, keep_together, spaced
from cardgen.documents.rulebook.context import RulebookContext
from cardgen.documents.rulebook.elements import Figure, Illustration, Label, Text
from cardgen.text.markup import Span

_GAP = 2.5
_USUAL_WIDTH = 38.0
_NARROWEST_CARD = 20.0  # rather than shrink cards below this, a figure takes another row
_NARROWEST_LEGEND = 34.0
_DISC = 2.0  # its radius
_CORNER = 3.0


def corner_of(face: Face) -> float:
    """Return the radius that a card's corners have in a figure."""
    return min(_CORNER, face.size.width / 12)


def card_marks(context: RulebookContext, face: Face, matrix: Matrix) -> list[Mark]:
    """Draw a card as if cut out, with a line round it so that a white one shows."""
    inset = face.inset(0, 0, corner=corner_of(face))
    edge = Stroke(mix(context.theme.hairline, context.theme.ink, 0.35), 0.15 / (abs(matrix[0]) + abs(matrix[1])))
    return [moved(inset, matrix), Shape(inset.window, None, edge, matrix)]


def _widest(figure: Figure) -> float:
    return max(face.size.width for face in figure.faces)


def wanted_width(figure: Figure) -> float:
    """Return the width of a figure's cards in one row at the size asked for, or 0 if none was."""
    scale = (figure.width or 0) / _widest(figure)
    return scale and sum(face.size.width * scale + _GAP for face in figure.faces) - _GAP


def _scale(context: RulebookContext, figure: Figure, room: float) -> float:
    """Cards keep their proportions, and shrink by up to a quarter of the width asked for to stay in one row."""
    widest, faces = _widest(figure), figure.faces
    wanted = figure.width or min(widest, room if figure.fills_column else _USUAL_WIDTH)
    in_one_row = (room - _GAP * (len(faces) - 1)) / sum(face.size.width for face in faces)
    fitted = max(in_one_row, min(0.75 * figure.width if figure.width else _NARROWEST_CARD, wanted) / widest)
    return min(wanted / widest, fitted, room / widest, 0.7 * context.tallest / max(face.size.height for face in faces))


def figure_rows(context: RulebookContext, figure: Figure, measure: Measure) -> list[FlowItem]:
    margin = _DISC + 0.5 if figure.labels else 0.1  # a call-out may sit on a card's edge
    room = measure.width - 2 * margin
    scale = _scale(context, figure, room)
    shelves: list[list[int]] = [[]]
    widths = [-_GAP]
    for index, face in enumerate(figure.faces):
        if shelves[-1] and widths[-1] + _GAP + face.size.width * scale > room + 1e-6:
            shelves.append([])
            widths.append(-_GAP)
        shelves[-1].append(index)
        widths[-1] += _GAP + face.size.width * scale

    def caption(under: Measure) -> list[FlowItem]:
        return spaced(context.lines(figure.caption, context.theme.caption, under), 1.4)

    taken = widths[0] + 2 * margin + 1.5
    if figure.labels and len(shelves) == 1 and measure.width - taken >= _NARROWEST_LEGEND:
        legend = _legend(context, figure.labels, measure.within(taken, measure.width - taken, context.backwards))
        if sum(row.space + row.height for row in legend) < 0.7 * context.tallest:
            cards = _shelf(context, figure, shelves[0], measure.within(margin, widths[0], context.backwards).x, scale)
            return keep_together(
                [_beside(cards, legend), *caption(measure.within(0, widths[0] + 2 * margin, context.backwards))]
            )
    rows = [
        _shelf(context, figure, shelf, measure.x + (measure.width - width) / 2, scale)
        for shelf, width in zip(shelves, widths, strict=True)
    ]
    rows += caption(measure) + spaced(_legend(context, figure.labels, measure), 2)
    keep_together(rows[len(shelves) - 1 :])
    return rows


def _shelf(context: RulebookContext, figure: Figure, indexes: list[int], x: float, scale: float) -> FlowItem:
    height = max(figure.faces[index].size.height for index in indexes) * scale
    cards: list[Mark] = []
    discs: list[Mark] = []
    for index in reversed(indexes) if context.backwards else indexes:
        face = figure.faces[index]
        y = (height - face.size.height * scale) / 2
        cards += card_marks(context, face, shift(x, y, scale))
        for number, label in enumerate(figure.labels, 1):
            if label.card == index:
                discs += context.disc(number, x + label.x * scale, y + label.y * scale, _DISC, hollow=True)
        x += face.size.width * scale + _GAP
    return FlowItem(height, cards + discs, space=_GAP)


def _legend(context: RulebookContext, labels: list[Label], measure: Measure) -> list[FlowItem]:
    rows: list[FlowItem] = []
    indent = 2 * _DISC + 1.5
    middle = measure.within(_DISC, 0, context.backwards).x
    for number, label in enumerate(labels, 1):
        lines = context.lines(
            label.text, context.theme.note, measure.within(indent, measure.width - indent, context.backwards)
        )
        lines = lines or [FlowItem(2 * _DISC)]
        lines[0].marks[:0] = context.disc(number, middle, lines[0].height / 2, _DISC, hollow=True)
        rows += spaced(lines, 1.5 if rows else 0)
    return rows


def _beside(cards: FlowItem, legend: list[FlowItem]) -> FlowItem:
    needed = sum(row.space + row.height for row in legend)
    height = max(cards.height, needed)
    marks, y = [moved(mark, shift(0, (height - cards.height) / 2)) for mark in cards.marks], (height - needed) / 2
    for row in legend:
        marks += [moved(mark, shift(0, y + row.space)) for mark in row.marks]
        y += row.space + row.height
    return FlowItem(height, marks)


def illustration_rows(context: RulebookContext, picture: Illustration, measure: Measure) -> list[FlowItem]:
    """A picture's title is its width if it reads as one, and otherwise joins the caption."""
    captions = [picture.caption]
    try:
        wanted = max(read_length(picture.width), 1.0)
    except Mistake:
        wanted = 0
        captions.append(Text([Span(picture.width)], picture.caption.typed))
    try:
        art = context.images.find(picture.name, [context.problems.source.path.parent])
    except Mistake as mistake:
        context.problems.add(mistake, picture.caption.typed)
        return context.lines(Text([Span(f"[no picture: {picture.name}]")]), context.theme.caption, measure)
    usual = 18 if art.is_icon else 0.35 * context.tallest * art.aspect
    width = min(wanted or usual, measure.width, 0.8 * context.tallest * art.aspect)
    box = Box(measure.x + (measure.width - width) / 2, 0, width, width / art.aspect)
    lines = [line for text in captions for line in context.lines(text, context.theme.caption, measure)]
    return keep_together([FlowItem(box.height, art.marks(onto(box), context.theme.dark)), *spaced(lines, 1.4)])
