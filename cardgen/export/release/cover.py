"""The cover picture: the game's name over a fan of its cards."""

from __future__ import annotations

from collections.abc import Sequence

from cardgen.core.colors import BLACK, WHITE, mix
from cardgen.core.face import Face, Gradient, Mark, Shape, Stroke, moved
from cardgen.core.geometry import Box, rectangle, shift, then, turn
from cardgen.core.sizes import Size
from cardgen.documents.drafting import caption
from cardgen.pdf.paint import fingerprint
from cardgen.project.render import Piece, RenderedDeck
from cardgen.text.style import TextStyle

SIZE = Size(189, 150)
PIXELS = 1260, 1000  # twice the size that itch.io asks for

_FAN = 5
_TALLEST, _WIDEST = 77, 56  # mm, of a card in the fan
_ANGLE, _REACH = 11, 126  # degrees between cards, and the distance to the point that they turn about
_MIDDLE = 87
_CORNER = 3
_SHADOW = ((0.5, 0.14), (1.1, 0.1), (1.8, 0.06))  # how far each ring reaches, and its opacity


def cover_face(rendered: RenderedDeck) -> Face:
    deck, look = rendered.deck, rendered.renderer.look
    is_dark = sum(look.dark[:3]) < 1.8
    glow = Gradient((SIZE.width / 2, _MIDDLE, 135), ((0, mix(look.dark, WHITE, 0.22)), (1, mix(look.dark, BLACK, 0.3))))
    style = TextStyle(font=look.heading_font, size=50, min_size=14, align="center", valign="middle", line_height=1.05)
    style = style._replace(color=WHITE if is_dark else BLACK)
    room = Box(10, 7, SIZE.width - 20, 32)
    title = caption(rendered.renderer.typesetter, [deck.name, deck.stem], style, room.width, room.height)
    return Face(SIZE, [Shape(rectangle(SIZE.box.grown(1, 1, 1, 1)), glow), *title.marks(room), *_fan(rendered.pieces)])


def _chosen(pieces: Sequence[Piece]) -> list[Face]:
    """Take cards of the most usual size: a back, and fronts of as many types as there are, from all over the deck."""
    cards = [piece for piece in pieces if not piece.card.size.is_token and piece.card.form == "flat"] or pieces
    sizes = [piece.card.size for piece in cards]
    usual = max(dict.fromkeys(sizes), key=sizes.count)
    cards = [piece for piece in cards if piece.card.size == usual]
    of_each_type = list({piece.card.type: piece for piece in reversed(cards)}.values())[::-1]
    backs = [piece.back for piece in cards if piece.back][:1]
    fronts = [piece.front for piece in [*of_each_type, *cards[:: max(len(cards) // _FAN, 1)], *cards[: 2 * _FAN]]]
    return list({fingerprint(face): face for face in [*backs, *fronts]}.values())[:_FAN]


def _fan(pieces: Sequence[Piece]) -> list[Mark]:
    faces = _chosen(pieces)
    marks: list[Mark] = []
    for number, face in enumerate(faces):
        size = face.size
        scale = min(_TALLEST / size.height, _WIDEST / size.width)
        centred = shift((SIZE.width - size.width * scale) / 2, _MIDDLE - size.height * scale / 2, scale)
        matrix = then(centred, turn(_ANGLE * (number - (len(faces) - 1) / 2), SIZE.width / 2, _MIDDLE + _REACH))
        inset = face.inset(0, 0, corner=_CORNER / scale)
        for reach, opacity in _SHADOW:
            ring = Stroke(BLACK._replace(alpha=opacity), 2 * reach / scale, round=True)
            marks.append(Shape(inset.window, None, ring, matrix))
        marks += [Shape(inset.window, WHITE, None, matrix), moved(inset, matrix)]
        marks.append(Shape(inset.window, None, Stroke(WHITE._replace(alpha=0.35), 0.25 / scale), matrix))
    return marks
