"""One line of text as marks: runs of glyphs, icons, and the bands behind highlighted words."""

from __future__ import annotations

from functools import lru_cache
from itertools import accumulate, groupby
from typing import TYPE_CHECKING, cast

from cardgen.common.colors import WHITE, Color, contrast
from cardgen.common.lengths import POINT
from cardgen.layout.face import Clip, Mark, Picture, Run, Shape, Stroke, Word
from cardgen.layout.geometry import Box, Matrix, onto, rectangle, shift, then
from cardgen.layout.text.scripts import is_unspaced
from cardgen.layout.text.style import TextStyle
from cardgen.layout.text.voice import ICON_HEIGHT, ICON_MARGIN, ICON_TOP, Icon, Piece

if TYPE_CHECKING:
    from cardgen.layout.art.gallery import Art

_NEAR_BLACK = Color(0.1, 0.1, 0.1)
_WIDEST_STRETCH = 1.5  # in ems; a line that needs more of each gap reads better ragged


def outline_of(style: TextStyle) -> Stroke | None:
    # Half of a stroke lies under the letter.
    return Stroke(style.outline, 2 * style.outline_width, round=True) if style.outline else None


def justified(pieces: list[Piece], spare: float) -> list[Piece] | None:
    """Share spare ems among a line's spaces, and between Chinese and Japanese characters."""
    words = [(i, piece.item) for i, piece in enumerate(pieces[:-1]) if isinstance(piece.item, Word)]
    gaps = [(i, word) for i, word in words if word.text == " " or is_unspaced(word.text[-1:])]
    if not gaps or spare / len(gaps) > _WIDEST_STRETCH:
        return None
    stretched = list(pieces)
    for i, word in gaps:
        stretched[i] = pieces[i]._replace(item=_widened(word, int(spare / len(gaps) * 2000) / 2000))
    return stretched


@lru_cache(maxsize=4096)
def _widened(word: Word, extra: float) -> Word:
    *first, last = word.glyphs
    return Word(word.font, word.text, (*first, last._replace(advance=last.advance + extra)), word.width + extra)


def line_marks(
    pieces: list[Piece], style: TextStyle, size: float, matrix: Matrix, clips: tuple[Clip, ...]
) -> list[Mark]:
    """Draw pieces from left to right. `matrix` places the start of their baseline."""
    em = size * POINT
    marks: list[Mark] = []
    if any(piece.highlight for piece in pieces):
        marks += [
            Shape(rectangle(band, 0.12 * em), style.highlight, None, matrix, clips) for band in _bands(pieces, em)
        ]
    x = 0.0
    for (font, slant, weight, highlight), group in groupby(pieces, _looks):
        items = [piece.item for piece in group]
        width = sum(item.width for item in items) * em
        color = _on_highlight(style) if highlight else style.color
        place = then(shift(x, 0), matrix)
        if isinstance(font, Icon):
            marks += _icon_marks(font, style, style.icon_color or color, em, place, clips)
        else:
            outline = None if highlight else outline_of(style)
            words = cast("list[Word]", items)
            marks.append(Run(words[0].font, size, words, width, color, place, clips, outline, slant, weight))
        x += width
    return marks


def _looks(piece: Piece) -> tuple[object, float, float, bool]:
    item = piece.item
    # A copy, so that two icons in a row are never taken for one run.
    kind = item.font if isinstance(item, Word) else Icon(item.picture, item.width)
    return kind, piece.slant, piece.weight, piece.highlight


def _bands(pieces: list[Piece], em: float) -> list[Box]:
    edges = list(accumulate((piece.item.width for piece in pieces), initial=0.0))
    bands = []
    for highlight, group in groupby(range(len(pieces)), lambda i: pieces[i].highlight):
        if highlight:
            inside = list(group)
            left, right = edges[inside[0]] - 0.1, edges[inside[-1] + 1] + 0.1
            bands.append(Box(left * em, -0.84 * em, (right - left) * em, 1.1 * em))
    return bands


def _on_highlight(style: TextStyle) -> Color:
    """Pale letters, meant for a dark card, would vanish on a pale band."""
    if style.highlight_color:
        return style.highlight_color
    if style.highlight.alpha < 0.6 or contrast(style.color, style.highlight) >= 3:
        return style.color
    return max(_NEAR_BLACK, WHITE, key=lambda color: contrast(color, style.highlight))


def _icon_marks(
    icon: Icon, style: TextStyle, color: Color, em: float, matrix: Matrix, clips: tuple[Clip, ...]
) -> list[Mark]:
    box = Box(ICON_MARGIN * em, -ICON_TOP * em, (icon.width - 2 * ICON_MARGIN) * em, ICON_HEIGHT * em)
    place = then(onto(box), matrix)
    if not hasattr(icon.picture, "marks"):
        return [Picture(icon.picture, place, clips)]
    art = cast("Art", icon.picture)
    marks = art.marks(place, color, clips)
    if art.is_icon and (outline := outline_of(style)):
        return art.marks(place, outline.color, clips, stroke=outline._replace(width=outline.width / box.height)) + marks
    return marks
