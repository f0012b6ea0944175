"""The head of a rule sheet: its title on a plate, beside a few of the game's cards."""

from collections import Counter
from collections.abc import Sequence

from cardgen.core.face import Face, Mark, Shape, Stroke, moved
from cardgen.core.geometry import Box, ellipse, path_of, rectangle, shift, then, turn
from cardgen.deck.model import Deck
from cardgen.documents.flow.items import FlowItem, Measure, keep_together
from cardgen.documents.rulebook.context import RulebookContext
from cardgen.documents.rulebook.elements import Text
from cardgen.documents.rulebook.figure_reader import Pieces
from cardgen.documents.rulebook.figures import card_marks
from cardgen.text.style import TextStyle

_FAN = 3
_NARROWEST_WITH_CARDS = 110.0


def showpieces(deck: Deck, pieces: Pieces) -> list[Face]:
    """Choose cards that look different: each pile's back, and then a front of each type."""
    cards = [card for card in deck.cards if card.id in pieces]
    if not cards:
        return []
    cards = [card for card in cards if card.form == "flat"] or cards  # a board would be too small to make out
    largest = max((card.size for card in cards), key=lambda size: size.width * size.height)
    cards = [card for card in cards if card.size == largest]
    sizes = Counter(card.pile for card in cards)
    cards = [card for card in cards if sizes[card.pile] > 1] or cards  # a pile of one design is a player aid
    by_pile, by_type = ({getattr(card, key): card for card in reversed(cards)} for key in ("pile", "type"))
    backs = [pieces[card.id][1] for card in cards if by_pile[card.pile] is card]
    varied = [card for card in cards if by_type[card.type] is card] + cards[:: max(len(cards) // _FAN, 1)]
    faces = dict.fromkeys([*filter(None, backs), *(pieces[card.id][0] for card in varied[: 2 * _FAN])])
    return list(faces)[:_FAN][::-1]  # the back lies on top


def banner_rows(
    context: RulebookContext, title: Text, measure: Measure, faces: Sequence[Face], players: range | None
) -> list[FlowItem]:
    theme = context.theme
    padding = min(measure.width / 20, 9)
    least = min(measure.width / 5.2, context.tallest / 4) if faces else 0
    fan = 1.55 * least if faces and measure.width >= _NARROWEST_WITH_CARDS else 0
    inner = measure.within(padding, measure.width - 2 * padding - fan, context.backwards)
    style = theme.title._replace(align="start" if fan else "center")
    lines = context.lines(title, _fitted(context, title, style if faces else _resized(style, 0.7), inner.width), inner)
    if fan and players:
        lines.append(_players(context, players, inner))
    needed = sum(line.height for line in lines)
    if needed > context.tallest / 2:
        return keep_together(lines)
    height = max(needed + 1.4 * padding, least if fan else 0)
    plate = Box(measure.x, 0, measure.width, height)
    marks: list[Mark] = [
        Shape(rectangle(plate.grown(-0.25, -0.25, -0.25, -0.25), 3), theme.tint, Stroke(theme.dark, 0.5)),
        Shape(rectangle(plate.grown(-1.5, -1.5, -1.5, -1.5), 1.9), None, Stroke(theme.ornament, 0.25)),
    ]
    y = (height - needed) / 2
    for line in lines:
        marks += [moved(mark, shift(0, y)) for mark in line.marks]
        y += line.height
    if fan:
        middle = measure.within(measure.width - fan / 2 - padding / 2, 0, context.backwards).x
        marks += _fan(context, faces, middle, height / 2, 0.69 * least)
    return [FlowItem(height, marks)]


def _players(context: RulebookContext, players: range, measure: Measure) -> FlowItem:
    """A pawn and the number of players, which reads the same in any language."""
    color, x = context.theme.accent, measure.within(0.5, 3.2, context.backwards).x
    count = f"{players[0]}–{players[-1]}" if len(players) > 1 else str(players[0])
    style = context.theme.label._replace(size=11, min_size=11, align="right" if context.backwards else "left")
    block, rest = (
        context.typesetter.set(count, style, measure.width),
        measure.within(5, measure.width - 5, context.backwards),
    )
    body = path_of([("m", (x, 5)), ("c", (x, 2.3, x + 3.2, 2.3, x + 3.2, 5)), ("h", ())])
    pawn = [Shape(ellipse(Box(x + 0.75, 1.1, 1.7, 1.7)), color), Shape(body, color)]
    return FlowItem(5.4, [*pawn, *block.draw(block.lines, rest.x, 4.7, rest.width)])


def _resized(style: TextStyle, share: float) -> TextStyle:
    return style._replace(size=style.size * share, min_size=style.size * share)


def _fitted(context: RulebookContext, title: Text, style: TextStyle, width: float) -> TextStyle:
    """Shrink a title a little to keep it on one line, or further to keep it on two."""
    block = context.set_text(title, style, 1e6)
    one_line = width / max(block.width, 1)
    share = min(one_line, 1) if one_line >= 0.75 else min(0.75, 1.7 * one_line, width / max(block.longest_word, 1))
    return _resized(style, max(share * 0.995, 0.35))


def _fan(context: RulebookContext, faces: Sequence[Face], x: float, y: float, length: float) -> list[Mark]:
    marks: list[Mark] = []
    for index, face in enumerate(faces):
        step = index - (len(faces) - 1) / 2
        width, height, _ = face.size
        scale = min(length / height, 0.8 * length / width)
        centred = then(shift(-width * scale / 2, -height * scale / 2, scale), turn(11 * step))
        marks += card_marks(
            context, face, then(centred, shift(x + step * 0.52 * length, y + (abs(step) - 0.6) * 0.05 * length))
        )
    return marks
