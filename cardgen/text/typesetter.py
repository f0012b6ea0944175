"""Card text in, a Block out: at a given size, or at the largest that fits."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol, cast

from cardgen.core.font import Font, Word
from cardgen.core.problems import Mistake
from cardgen.core.units import POINT
from cardgen.text.block import Block
from cardgen.text.fonts import FontResolver
from cardgen.text.markup import Span, read_markup
from cardgen.text.paragraph import Paragraph, Plain, mixed_paragraph
from cardgen.text.scripts import KANA
from cardgen.text.shaper import Fragment, WordShaper, icon_fragment
from cardgen.text.style import TextStyle

if TYPE_CHECKING:
    from cardgen.core.art import Art

_STEP = 0.25  # text shrinks by this many points at a time
_MOST_REMEMBERED = 512

_Shaped = tuple[list[Paragraph], Font]


class Symbols(Protocol):
    """Where the icons in a line of text come from."""

    def symbol(self, name: str) -> Art | None: ...

    def suggest(self, name: str) -> str: ...


class Typesetter:
    def __init__(self, fonts: FontResolver, symbols: Symbols | None = None) -> None:
        self.fonts = fonts
        self.symbols = symbols
        self._shapers: dict[tuple[str, bool, bool, float, bool], WordShaper] = {}
        # A column sets its texts several times to share out its room, and labels recur on every card.
        self._recent: dict[tuple[str, int, bool], _Shaped] = {}

    def set(self, text: str, style: TextStyle, width: float, size: float | None = None) -> Block:
        """Set card text at one size. A word wider than the line overflows, unless the size is the smallest."""
        return _block(self._shape(text, style), style, size or style.size, (width, math.inf))

    def set_spans(self, spans: Sequence[Span], style: TextStyle, width: float) -> Block:
        """Set text whose markup has been read, at the style's size."""
        shaped = self._paragraphs(spans, style), self._shaper(style).font
        return _block(shaped, style, style.size, (width, math.inf))

    def fit(self, text: str, style: TextStyle, width: float, height: float) -> Block:
        """Set card text at the largest size that fits, or else at the smallest, overflowing."""
        shaped, room = self._shape(text, style), (width, height)
        block = _block(shaped, style, style.size, room)
        if block.fits:
            return block
        # The sizes tried are the style's less a whole number of steps, so that equal cards shrink alike.
        too_few, enough = 0, math.ceil((style.size - style.smallest) / _STEP)
        best = None
        while enough - too_few > 1:
            steps = (too_few + enough) // 2
            block = _block(shaped, style, style.size - steps * _STEP, room)
            if block.fits:
                best, enough = block, steps
            else:
                too_few = steps
        return best or _block(shaped, style, style.smallest, room)

    def _shaper(self, style: TextStyle, span: Span | None = None, japanese: bool = False) -> WordShaper:
        font, bold, italic = style.font, style.bold, style.italic
        if span:  # emphasis inside italics is upright
            font, bold, italic = span.font or font, bold or span.bold, italic != span.italic
        key = font, bold, italic, style.tracking, japanese
        shaper = self._shapers.get(key)
        if shaper is None:
            shaper = self._shapers[key] = WordShaper(self.fonts, *key)
        return shaper

    def _shape(self, text: str, style: TextStyle) -> _Shaped:
        shaper = self._shaper(style)
        key = text, id(shaper), style.uppercase
        shaped = self._recent.get(key)
        if shaped is None:
            if len(self._recent) > _MOST_REMEMBERED:
                self._recent.clear()
            paragraphs = _plain(text.upper() if style.uppercase else text, shaper) if "\\" not in text else None
            shaped = self._recent[key] = paragraphs or self._paragraphs(read_markup(text), style), shaper.font
        return shaped

    def _paragraphs(self, spans: Sequence[Span], style: TextStyle) -> list[Paragraph]:
        japanese = any(KANA.search(span.text) for span in spans)
        lines: list[list[tuple[Span, WordShaper | Fragment]]] = [[]]
        for span in spans:
            if span.icon:
                lines[-1].append((span, self._icon(span.text)))
                continue
            shaper = self._shaper(style, span, japanese)
            first, *others = (span.text.upper() if style.uppercase else span.text).split("\n")
            lines[-1].append((span._replace(text=first), shaper))
            lines += [[(span._replace(text=other), shaper)] for other in others]
        paragraphs: list[Paragraph] = []
        blank_lines = 0
        for line in lines:
            if paragraph := mixed_paragraph(line, blank_lines):
                paragraphs.append(paragraph)
            blank_lines = 0 if paragraph else blank_lines + 1
        return paragraphs

    def _icon(self, name: str) -> Fragment:
        art = self.symbols.symbol(name) if self.symbols else None
        if art is None:
            hint = self.symbols.suggest(name) if self.symbols else ""
            raise Mistake(
                f'no icon is called "{name}"',
                hint or f"to print it as it stands, write \\:{name}:",
                code="unknown-icon",
            )
        return icon_fragment(art, art.aspect)


def _plain(text: str, shaper: WordShaper) -> list[Paragraph] | None:
    """Shape text that is nothing but ordinary words, single spaces and single line breaks."""
    paragraphs: list[Paragraph] = []
    for line in text.strip(" \n").split("\n"):
        words = list(map(shaper.__getitem__, line.split(" ")))
        if not all(words):
            return None
        paragraphs.append(Plain(cast("list[Word]", words), shaper, 0))
    return paragraphs


def _block(shaped: _Shaped, style: TextStyle, size: float, room: tuple[float, float]) -> Block:
    paragraphs, font = shaped
    block = Block(paragraphs, font, style, size, room)
    if block.too_wide:
        width = room[0] / (size * POINT) + style.tracking
        for anywhere in (False, True) if size <= style.smallest + 1e-6 else (False,):
            paragraphs = [paragraph.divided(width, anywhere) for paragraph in paragraphs]
        return Block(paragraphs, font, style, size, room)
    return block
