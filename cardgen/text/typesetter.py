"""Card text in, a Block out: at a given size, or at the largest that fits."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple, Protocol, cast

from cardgen.core.font import Font, Word
from cardgen.core.problems import Mistake
from cardgen.deck.keys.text_keys import IconNumber, Pip, SpanStyle
from cardgen.text.block import Block, block_of
from cardgen.text.fonts import FontResolver
from cardgen.text.hyphenation import hyphenator
from cardgen.text.markup import Span, read_markup
from cardgen.text.paragraph import Paragraph, Plain, mixed_paragraph
from cardgen.text.pips import HALF_SIZE, PIP_MARGIN, PIP_SIZE, ROOM_INSIDE, InlinePip
from cardgen.text.scripts import KANA, clusters
from cardgen.text.shaper import Fragment, InlineIcon, WordShaper, icon_fragment
from cardgen.text.style import DEFAULT_FONT, TextStyle

if TYPE_CHECKING:
    from cardgen.core.art import Art
    from cardgen.text.flow import Part
    from cardgen.text.region import Region

_STEP = 0.25  # text shrinks by this many points at a time
_MOST_REMEMBERED = 128

_SMALL_CAPS, _SCRIPT = 0.8, 0.68  # the size of such letters
_BADGE = 1.24  # an icon with a number in it, or a pip with two symbols, is this many times as large as a pip
_SHAPING = TextStyle._fields.index("underline")  # from here on, a style's fields bear on how text is read and shaped


class _Shaped(NamedTuple):
    paragraphs: list[Paragraph]
    font: Font
    parts: Sequence[Part] = ()  # in place of the paragraphs, if it has a list, a table or a divider


class Symbols(Protocol):
    """Where the icons in a line of text come from."""

    def symbol(self, name: str) -> Art | None: ...

    def suggest(self, name: str) -> str: ...


class Typesetter:
    def __init__(self, fonts: FontResolver, symbols: Symbols | None = None) -> None:
        self.fonts = fonts
        self.symbols = symbols
        self._shapers: dict[tuple[str, bool, bool, float, bool, float, str], WordShaper] = {}
        # A column sets its texts several times to share out its room, and labels recur on every card.
        # Plain text isn't kept: its many small objects would cost more in the processor's cache than shaping it again.
        self._recent: dict[tuple[object, ...], _Shaped] = {}

    def set(self, text: str, style: TextStyle, width: float, size: float | None = None) -> Block:
        """Set card text at one size. A word wider than the line overflows, unless the size is the smallest."""
        return _block(self._shape(text, style), style, size or style.size, (width, math.inf))

    def set_spans(self, spans: Sequence[Span], style: TextStyle, width: float) -> Block:
        """Set text whose markup has been read, at the style's size."""
        shaped = _Shaped(self._paragraphs(spans, style), self._shaper(style).font)
        return _block(shaped, style, style.size, (width, math.inf))

    def fit(self, text: str, style: TextStyle, width: float, height: float, region: Region | None = None) -> Block:
        """Set card text at the largest size that fits, or else at the smallest, overflowing."""
        shaped, room = self._shape(text, style), (width, height)
        block = _block(shaped, style, style.size, room, region)
        if block.fits:
            return block
        # The sizes tried are the style's less a whole number of steps, so that equal cards shrink alike.
        too_few, enough = 0, math.ceil((style.size - style.smallest) / _STEP)
        best = None
        while enough - too_few > 1:
            steps = (too_few + enough) // 2
            block = _block(shaped, style, style.size - steps * _STEP, room, region)
            if block.fits:
                best, enough = block, steps
            else:
                too_few = steps
        return best or _block(shaped, style, style.smallest, room, region)

    def _shaper(
        self, style: TextStyle, span: Span | None = None, japanese: bool = False, scale: float = 1
    ) -> WordShaper:
        font, bold, italic = style.font, style.bold, style.italic
        if span:  # emphasis inside italics is upright
            font, bold, italic = span.font or font, bold or span.bold, italic != span.italic
        key = font, bold, italic, style.tracking, japanese, scale, style.language
        shaper = self._shapers.get(key)
        if shaper is None:
            shaper = self._shapers[key] = WordShaper(self.fonts, *key)
        return shaper

    def _shape(self, text: str, style: TextStyle) -> _Shaped:
        shaper = self._shaper(style)
        key = text, id(shaper), style.uppercase, style[_SHAPING:]
        shaped = self._recent.get(key)
        if shaped is None:
            if style.dialect and style.dialect.markdown and (parts := self._parts(text, style)):
                shaped = _Shaped([], shaper.font, parts)
            elif _may_be_plain(text, style) and (plain := _plain(text.upper() if style.uppercase else text, shaper)):
                return _Shaped(plain, shaper.font)
            else:
                shaped = _Shaped(self._read(text, style), shaper.font)
            if len(self._recent) > _MOST_REMEMBERED:
                self._recent.clear()
            self._recent[key] = shaped
        return shaped

    def _read(self, text: str, style: TextStyle) -> list[Paragraph]:
        dialect = style.dialect if style.pips or not style.dialect else style.dialect.without_pips
        return self._paragraphs(read_markup(text, dialect), style)

    def _parts(self, text: str, style: TextStyle) -> list[Part]:
        """Shape a text that has a list, a table or a divider. Any other has no parts."""
        from cardgen.text.flow import Cells, FlowParagraph
        from cardgen.text.structure import Passage, TextTable, read_structure

        parts: list[Part] = []
        for element in read_structure(text):
            if isinstance(element, Passage):
                marker = self._paragraphs([Span(element.marker)], style)[0] if element.marker else None
                paragraphs = self._read(element.text, style)
                entries = [
                    FlowParagraph(each, marker, element.depth, index > 0) for index, each in enumerate(paragraphs)
                ]
                parts += [FlowParagraph(marker)] if marker and not entries else entries
            elif isinstance(element, TextTable):
                columns, header = max(map(len, element.rows)), style._replace(bold=style.bold or bool(element.aligns))
                rows = [
                    [self._read(cell, style if index else header) for cell in row + [""] * (columns - len(row))]
                    for index, row in enumerate(element.rows)
                ]
                parts.append(Cells(rows, (element.aligns + ["start"] * columns)[:columns], bool(element.aligns)))
            else:
                parts.append(element)
        return parts

    def _paragraphs(self, spans: Sequence[Span], style: TextStyle) -> list[Paragraph]:
        if style.icons_as_typed:
            spans = [self._as_typed(span) for span in spans]
        japanese = style.language[:2] == "ja" or any(KANA.search(span.text) for span in spans)
        if style.dialect and style.dialect.smart_quotes:
            from cardgen.text.quotes import with_curved_quotes

            spans = with_curved_quotes(spans, style.language)
        lines: list[list[tuple[Span, WordShaper | Fragment]]] = [[]]
        for span, scale in _as_printed(spans, style):
            if span.icon:
                symbol = self._pip(span.pip, style, scale) if span.pip else self._icon(span.text, scale)
                lines[-1].append((span, symbol))
                continue
            shaper = self._shaper(style, span, japanese, scale)
            first, *others = span.text.split("\n")
            lines[-1].append((span._replace(text=first) if others else span, shaper))
            lines += [[(span._replace(text=other), shaper)] for other in others]
        rules = hyphenator(style.language) if style.hyphenate else None
        paragraphs: list[Paragraph] = []
        blank_lines = 0
        for line in lines:
            if paragraph := mixed_paragraph(line, blank_lines, rules):
                paragraphs.append(paragraph)
            blank_lines = 0 if paragraph else blank_lines + 1
        return paragraphs

    def _as_typed(self, span: Span) -> Span:
        if span.pip and any(side.icon and not self._has(side.icon) for side in span.pip.sides):
            return span._replace(text=f"{{{span.text}}}", icon=False, pip=None)
        name = span.pip.icon if span.pip else span.text
        if not span.icon or not name or self._has(name):
            return span
        number = f"={span.pip.text}" if span.pip and span.pip.text else ""
        return span._replace(text=f":{name}{number}:", icon=False, pip=None)

    def _has(self, icon: str) -> bool:
        return bool(self.symbols and self.symbols.symbol(icon))

    def _icon(self, name: str, scale: float) -> Fragment:
        art = self._art(name)
        return icon_fragment(art, art.aspect, scale)

    def _pip(self, pip: Pip, style: TextStyle, scale: float) -> Fragment:
        is_large = (pip.icon and pip.text) or (pip.sides and not (pip.icon or pip.text))
        size = PIP_SIZE * scale * (_BADGE if is_large else 1)
        return Fragment(InlineIcon(self._inline_pip(pip, style, size), size + 2 * PIP_MARGIN))

    def _inline_pip(self, pip: Pip, style: TextStyle, size: float) -> InlinePip:
        """Its letters don't take the text's font, so that it looks the same in any text."""
        number = style.dialect.number_on(pip.icon) if style.dialect else IconNumber()
        chosen = pip.font or number.font
        lettering = TextStyle(chosen.name if chosen else f"{DEFAULT_FONT} ExtraBold")

        def label(size: float) -> list[Word]:
            shaper = self._shaper(lettering, scale=round(size, 2))
            items = [each.item for part in shaper.parts(pip.text) for each in part.fragments] if pip.text else []
            return [item for item in items if isinstance(item, Word)]

        room = size * min(ROOM_INSIDE[pip.shape], 0.74)
        tallest, widest = (0.8, 0.78) if pip.icon else (1.12, 1.04)
        letters = label(room * min(tallest, widest / (sum(word.width for word in label(1)) or 1)))
        halves = [self._inline_pip(side._replace(shape="circle"), style, size * HALF_SIZE) for side in pip.sides]
        return InlinePip(pip, self._art(pip.icon) if pip.icon else None, letters, size, number, tuple(halves))

    def _art(self, name: str) -> Art:
        art = self.symbols.symbol(name) if self.symbols else None
        if art is None:
            hints = [self.symbols.suggest(name) if self.symbols else "", f"to print it as it stands, write \\:{name}:"]
            raise Mistake(f'no icon is called "{name}"', "; ".join(filter(None, hints)), code="unknown-icon")
        return art


def _as_printed(spans: Sequence[Span], style: TextStyle) -> Iterator[tuple[Span, float]]:
    """Yield spans in the case that they print in, each with the size of its letters as a multiple of the style's."""
    whole = None
    if style.underline or style.strike or style.small_caps:
        whole = SpanStyle(underline=style.underline, strike=style.strike, small_caps=style.small_caps)
    for span in spans:
        span = span._replace(style=whole.under(span.style)) if whole else span
        own = span.style
        scale = (own.size or 1) * (_SCRIPT if own.position else 1)
        if span.icon or not (style.uppercase or own.uppercase or own.small_caps):
            yield span, scale
        elif style.uppercase or own.uppercase:
            yield span._replace(text=span.text.upper()), scale
        else:
            for is_small, letters in groupby(clusters(span.text), str.islower):
                yield span._replace(text="".join(letters).upper()), scale * (_SMALL_CAPS if is_small else 1)


def _may_be_plain(text: str, style: TextStyle) -> bool:
    if "\\" in text or style.hyphenate or style.underline or style.strike or style.small_caps:
        return False
    dialect = style.dialect
    return not dialect or not (dialect.token.search(text) or (dialect.smart_quotes and ('"' in text or "'" in text)))


def _plain(text: str, shaper: WordShaper) -> list[Paragraph] | None:
    """Shape text that is nothing but ordinary words, single spaces and single line breaks."""
    paragraphs: list[Paragraph] = []
    for line in text.strip(" \n").split("\n"):
        words = list(map(shaper.__getitem__, line.split(" ")))
        if not all(words):
            return None
        paragraphs.append(Plain(cast("list[Word]", words), shaper, 0))
    return paragraphs


def _block(
    shaped: _Shaped, style: TextStyle, size: float, room: tuple[float, float], region: Region | None = None
) -> Block:
    paragraphs, font, parts = shaped
    if parts or region:
        from cardgen.text.flow import Flow, FlowParagraph

        return Flow(parts or [FlowParagraph(paragraph) for paragraph in paragraphs], font, style, size, room, region)
    return block_of(paragraphs, font, style, room[0], size, room[1])
