"""The text in an SVG, as outlines. It is shaped by our own typesetter, so any script and any of our fonts will do."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from itertools import product
from typing import Any, ClassVar

from reportlab.pdfbase import pdfmetrics

from cardgen.core.face import Run
from cardgen.core.geometry import Step, moved_steps
from cardgen.core.problems import Mistake
from cardgen.core.units import POINT
from cardgen.images.resvg import FontFiles
from cardgen.text.fonts import FontResolver
from cardgen.text.markup import Span
from cardgen.text.style import DEFAULT_FONT, TextStyle
from cardgen.text.typesetter import Typesetter

_STAND_INS = {"serif": "Crimson Text", "monospace": "Courier Prime", "cursive": "Caveat", "sans-serif": DEFAULT_FONT}
_ANCHORS = {"middle": 0.5, "end": 1.0}


class _Type:
    """A family, weight and slant, in the form of a ReportLab font, since svglib measures text through one."""

    _dynamicFont: ClassVar = False
    _multiByte: ClassVar = False

    def __init__(self, typesetter: Typesetter, style: TextStyle) -> None:
        self.fontName = f"svg {style.font} {style.bold} {style.italic}"
        self._typesetter = typesetter
        self._style = style

    def runs(self, text: str) -> list[Run]:
        """Set text with an em of 1, from the origin."""
        line = "\N{LEFT-TO-RIGHT MARK}" * (not text.isascii()) + " ".join(text.split())  # as SVG orders its words
        block = self._typesetter.set_spans([Span(line)], self._style, math.inf)
        return [mark for mark in block.draw(block.lines, self._spaces(text, text.lstrip()), 0, 0) if type(mark) is Run]

    def stringWidth(self, text: str, size: float, encoding: str = "") -> float:
        end = max((run.matrix[4] + run.width for run in self.runs(text)), default=0)
        return (end + self._spaces(text, text.rstrip())) * size

    def _spaces(self, text: str, stripped: str) -> float:
        return (len(text) - len(stripped)) * self._typesetter.fonts.find(self._style.font).font.shape(" ").width


class Lettering:
    def __init__(self, fonts: FontResolver, missing: list[str]) -> None:
        self._typesetter = Typesetter(fonts)
        self._missing = missing
        self._types: dict[str, _Type] = {}
        self._families: dict[tuple[str, ...], str] = {}

    def font_name(self, families: tuple[str, ...], weight: str, slant: str) -> str:
        if families not in self._families:
            self._families[families] = self._family(families)
        bold = weight.startswith("bold") or (weight.isdecimal() and int(weight) >= 600)
        italic = slant in ("italic", "oblique")
        style = TextStyle(self._families[families], 1 / POINT, bold=bold, italic=italic, align="left")
        font = _Type(self._typesetter, style)
        self._types[font.fontName] = font
        pdfmetrics.registerFont(font)
        return font.fontName

    def _family(self, families: tuple[str, ...]) -> str:
        for family in families:
            if family.lower() in _STAND_INS:
                return _STAND_INS[family.lower()]
            try:
                if "." not in family:  # which would name a file
                    self._typesetter.fonts.find(family)
                    return family
            except Mistake:
                continue
        self._missing += [f'the font "{family[:60]}" ({DEFAULT_FONT} stands in)' for family in families[:1]]
        return DEFAULT_FONT

    def font_files(self, named: Iterable[tuple[str, ...]]) -> FontFiles:
        """Return what a renderer needs that sets the text itself."""
        families = {DEFAULT_FONT, *map(self._family, named)}
        fonts = self._typesetter.fonts
        keys = [
            fonts.find(name, *style).font.key for name in sorted(families) for style in product((False, True), repeat=2)
        ]
        # A family that it doesn't know gets its serif.
        generic = {kind: name if name in families else DEFAULT_FONT for kind, name in _STAND_INS.items()}
        return FontFiles([str(path) for path in fonts.files], generic, " ".join(keys))

    def steps(self, string: Any) -> list[Step]:
        """Return the outlines of one of svglib's Strings, with y running up."""
        font, size = self._types[string.fontName], string.fontSize
        left = string.x - font.stringWidth(string.text, size) * _ANCHORS.get(string.textAnchor, 0)
        return [step for run in font.runs(string.text) for step in _outlines(run, left, string.y, size)]


def _outlines(run: Run, left: float, baseline: float, size: float) -> Iterator[Step]:
    pen = run.matrix[4]
    for glyph in (glyph for word in run.words for glyph in word.glyphs):
        place = size, 0, run.slant * size, size, left + (pen + glyph.dx) * size, baseline + glyph.dy * size
        yield from moved_steps(run.font.outline(glyph.id), place)
        pen += glyph.advance
