"""One line of text as marks: runs of glyphs, icons, pips, and the bands and strokes that go with them."""

from __future__ import annotations

from functools import lru_cache
from itertools import accumulate, groupby
from typing import TYPE_CHECKING, cast

from cardgen.core.art import faded_color
from cardgen.core.colors import Color, contrast
from cardgen.core.face import Clip, Mark, Picture, Run, Shape, Stroke
from cardgen.core.font import Word
from cardgen.core.geometry import Box, Matrix, onto, rectangle, shift, then
from cardgen.core.markup import is_unspaced
from cardgen.core.units import POINT
from cardgen.deck.keys.text_keys import SpanStyle
from cardgen.text.pips import InlinePip, legible_on
from cardgen.text.shaper import ICON_HEIGHT, ICON_MARGIN, ICON_TOP, Fragment, InlineIcon
from cardgen.text.style import TextStyle

if TYPE_CHECKING:
    from cardgen.core.art import Art

_RISE = {"super": 0.34, "sub": -0.14}  # in ems, as are the next three
_UNDERLINE, _STRIKE, _STROKE = 0.1, -0.3, 0.06
_WIDEST_STRETCH = 1.5  # in ems; a line that needs more of each gap reads better ragged


def outline_of(style: TextStyle) -> Stroke | None:
    # Half of a stroke lies under the letter.
    return Stroke(style.outline, 2 * style.outline_width, round=True) if style.outline else None


def justified(fragments: list[Fragment], spare: float) -> list[Fragment] | None:
    """Share spare ems among a line's spaces, and between Chinese and Japanese characters."""
    words = [(i, fragment.item) for i, fragment in enumerate(fragments[:-1]) if isinstance(fragment.item, Word)]
    gaps = [(i, word) for i, word in words if word.text == " " or is_unspaced(word.text[-1:])]
    if not gaps or spare / len(gaps) > _WIDEST_STRETCH:
        return None
    stretched = list(fragments)
    for i, word in gaps:
        stretched[i] = fragments[i]._replace(item=_widened(word, int(spare / len(gaps) * 2000) / 2000))
    return stretched


@lru_cache(maxsize=4096)
def _widened(word: Word, extra: float) -> Word:
    *first, last = word.glyphs
    return Word(word.font, word.text, (*first, last._replace(advance=last.advance + extra)), word.width + extra)


def line_marks(
    fragments: list[Fragment], style: TextStyle, size: float, matrix: Matrix, clips: tuple[Clip, ...]
) -> list[Mark]:
    """Draw fragments from left to right. `matrix` places the start of their baseline."""
    em = size * POINT
    marks: list[Mark] = []
    if any(fragment.highlight for fragment in fragments):
        marks += [
            Shape(rectangle(box, 0.12 * em), band, None, matrix, clips) for box, band in _bands(fragments, style, em)
        ]
    x = 0.0
    for (font, slant, weight, highlight, own), group in groupby(fragments, _looks):
        items = [fragment.item for fragment in group]
        width = sum([item.width for item in items]) * em
        band = _band_color(style, own) if highlight else None
        color = (
            faded_color(own.color, style.opacity)
            if own.color
            else _on_highlight(style, band)
            if highlight
            else style.color
        )
        place = then(shift(x, -_RISE[own.position] * em if own.position else 0), matrix)
        if own.underline or own.strike:
            levels = [_UNDERLINE] * bool(own.underline) + [_STRIKE] * bool(own.strike)
            marks += [Shape(rectangle(Box(0, y * em, width, _STROKE * em)), color, None, place, clips) for y in levels]
        if isinstance(font, InlineIcon):
            marks += _icon_marks(font, style, color if own.color else style.icon_color or color, size, place, clips)
        else:
            outline = None if band else outline_of(style)
            words = cast("list[Word]", items)
            marks.append(Run(words[0].font, size, words, width, color, place, clips, outline, slant, weight))
        x += width
    return marks


def _looks(fragment: Fragment) -> tuple[object, float, float, bool, SpanStyle]:
    item = fragment.item
    # A copy, so that two icons in a row are never taken for one run.
    kind = item.font if isinstance(item, Word) else InlineIcon(item.picture, item.width, item.scale)
    return kind, fragment.slant, fragment.weight, fragment.highlight, fragment.style


def _band_color(style: TextStyle, own: SpanStyle) -> Color | None:
    return faded_color(own.highlight, style.opacity) if own.highlight else style.highlight


def _bands(fragments: list[Fragment], style: TextStyle, em: float) -> list[tuple[Box, Color]]:
    edges = list(accumulate((fragment.item.width for fragment in fragments), initial=0.0))
    colors = [_band_color(style, fragment.style) if fragment.highlight else None for fragment in fragments]
    bands = []
    for color, group in groupby(range(len(fragments)), colors.__getitem__):
        if color:
            inside = list(group)
            left, right = edges[inside[0]] - 0.1, edges[inside[-1] + 1] + 0.1
            bands.append((Box(left * em, -0.84 * em, (right - left) * em, 1.1 * em), color))
    return bands


def _on_highlight(style: TextStyle, band: Color | None) -> Color:
    """Pale letters, meant for a dark card, would vanish on a pale band."""
    if style.highlight_color:
        return style.highlight_color
    if not band or band.alpha < 0.6 or contrast(style.color, band) >= 3:
        return style.color
    return legible_on(band)


def _icon_marks(
    icon: InlineIcon, style: TextStyle, color: Color, size: float, matrix: Matrix, clips: tuple[Clip, ...]
) -> list[Mark]:
    if isinstance(icon.picture, InlinePip):
        return icon.picture.marks(color, style.opacity, size, matrix, clips)
    em, scale = size * POINT, icon.scale
    box = Box(ICON_MARGIN * em, -ICON_TOP * em * scale, (icon.width - 2 * ICON_MARGIN) * em, ICON_HEIGHT * em * scale)
    place = then(onto(box), matrix)
    if not hasattr(icon.picture, "marks"):
        return [Picture(icon.picture, place, clips)]
    art = cast("Art", icon.picture)
    marks = art.marks(place, color, clips)
    if art.is_icon and (outline := outline_of(style)):
        return art.marks(place, outline.color, clips, stroke=outline._replace(width=outline.width / box.height)) + marks
    return marks
