"""A WordShaper is a font, weight, slant, tracking and scale, with its fallbacks. It shapes each word once.

HarfBuzz does the shaping, and the PDF gets its glyph numbers with a table back to the characters.
"""

from __future__ import annotations

import io
from dataclasses import dataclass
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from cardgen.core.font import Band, Font, Word
from cardgen.deck.keys.text_keys import SpanStyle
from cardgen.text import scripts
from cardgen.text.fonts import FontResolver, ResolvedFont, missing_character
from cardgen.text.markup import UNSTYLED, may_hold_markup
from cardgen.text.pips import InlinePip

if TYPE_CHECKING:
    from cardgen.core.art import Art
    from cardgen.core.bitmap import Bitmap

ICON_HEIGHT = 0.92  # in ems, as are the next two
ICON_TOP = 0.78
ICON_MARGIN = 0.05


@dataclass(eq=False, slots=True)
class InlineIcon:
    """An icon, a pip or a colour emoji that takes the place of a letter."""

    picture: Art | Bitmap | InlinePip
    width: float
    scale: float = 1


class Fragment(NamedTuple):
    item: Word | InlineIcon
    slant: float = 0
    weight: float = 0
    highlight: bool = False
    level: int = 0  # odd where text runs right to left
    style: SpanStyle = UNSTYLED


class Part(NamedTuple):
    """Fragments that no line break divides."""

    text: str
    fragments: list[Fragment]
    ink: Band


def icon_fragment(picture: Art | Bitmap, aspect: float, scale: float = 1) -> Fragment:
    return Fragment(InlineIcon(picture, ICON_HEIGHT * aspect * scale + 2 * ICON_MARGIN, scale))


class WordShaper(dict[str, Word | None]):
    """As a mapping, it gives each ordinary word as one Word of its own font, and None for any other."""

    def __init__(
        self,
        fonts: FontResolver,
        name: str,
        bold: bool,
        italic: bool,
        tracking: float,
        japanese: bool,
        scale: float = 1,
        language: str = "en",
    ) -> None:
        self._language = "" if language == "en" else language  # English has the plain forms
        self._fonts = fonts
        self._wanted = name, bold, italic, japanese
        self._parts: dict[tuple[str, bool], list[Part]] = {}
        self._fallbacks: dict[str, ResolvedFont | None] = {}
        self.choice = fonts.find(name, bold, italic)
        self.tracking = tracking + self.choice.weight * 0.75  # thickened letters would touch
        self.scale = scale
        self.font = self.choice.font.varied(self.tracking, scale, self._language)
        self.space_fragment = self.parts(" ")[0].fragments[0]
        self.space = self.font.shape(" ")
        self._is_ordinary = self.space_fragment.item is self.space and not self.font.is_colored
        self._letters: set[str] = set()  # seen to print within the font's band

    def __missing__(self, text: str) -> Word | None:
        ordinary = self._is_ordinary and (self._letters.issuperset(text) or self._learn(text))
        if ordinary and not text.isalnum():
            ordinary = bool(text) and not may_hold_markup(text) and len(scripts.unbreakable_parts(text)) == 1
        word = self[text] = self.font.shape(text) if ordinary else None
        return word

    def _learn(self, text: str) -> bool:
        for letter in set(text) - self._letters:
            alphabetic = letter < "\u0300" or "\u0370" <= letter < "\u0530" or "\u1e00" <= letter < "\u20d0"
            if not (alphabetic and letter.isprintable() and self.font.has(letter)):
                return False
            if not letter.isascii() and self.font.ink(self.font.shape(letter)).above > self.font.band.above:
                return False
            self._letters.add(letter)
        return True

    def parts(self, text: str, backwards: bool = False) -> list[Part]:
        """Shape text that has no spaces, whatever fonts and scripts that takes. Raises Mistake."""
        key = text, backwards
        if key not in self._parts:
            self._parts[key] = [self._part(part, backwards) for part in scripts.unbreakable_parts(text)]
        return self._parts[key]

    def space_after(self, fragments: list[Fragment]) -> Fragment:
        """After a word of another script, use its own font's space: that suits it, and keeps the line in one run."""
        word = fragments[-1].item if fragments else None
        if not isinstance(word, Word) or word.font is self.font:
            return self.space_fragment
        if scripts.script_of(word.text[:1]) not in ("", "LATIN") and word.font.glyph(" "):
            return Fragment(word.font.shape(" "), fragments[-1].slant, fragments[-1].weight)
        return self.space_fragment

    def _part(self, text: str, backwards: bool) -> Part:
        fragments: list[Fragment] = []
        above = below = 0.0
        for (font, slant, weight), letters in self._stretches(text):
            tracking = 0 if scripts.JOINED.search(letters) else self.tracking
            word = font.varied(tracking, self._scale(font, letters) * self.scale, self._language).shape(
                letters, backwards
            )
            if not all(glyph.id for glyph in word.glyphs):
                raise missing_character(next(glyph.text for glyph in word.glyphs if not glyph.id) or letters)
            if font.is_colored and (emoji := _emoji(word, self.scale)):
                fragments += emoji
            elif word.glyphs:
                fragments.append(Fragment(word, slant, weight))
                if font is not self.choice.font or not letters.isascii():
                    ink = word.font.ink(word)
                    above, below = max(above, ink.above), max(below, ink.below)
        return Part(text, fragments, Band(above, below))

    def _scale(self, font: Font, letters: str) -> float:
        """Bring a stand-in's small letters near to the height of those around them."""
        own = self.choice.font
        if font is own or scripts.script_of(letters[0]) not in ("LATIN", "GREEK", "CYRILLIC"):
            return 1
        return round(min(max(own.x_height / font.x_height, 0.85), 1.2), 2)

    def _stretches(self, text: str) -> list[tuple[ResolvedFont, str]]:
        """Split text where its font or script changes."""
        if text.isascii() and self.choice.font.has(text):
            return [(self.choice, text)]
        stretches: list[tuple[ResolvedFont, str]] = []
        last_script = ""
        for script, group in groupby(scripts.clusters(text), lambda cluster: scripts.script_of(cluster[0])):
            clusters = list(group)
            # Many Latin fonts have a π or a Ж, which must not stand out in a Greek or Russian word.
            whole = self._having("".join(clusters)) if script not in ("", "LATIN") else None
            for cluster in clusters:
                choice = whole or self._having(cluster)
                if choice is None:
                    raise missing_character(cluster)
                if stretches and stretches[-1][0] == choice and (not script or last_script in ("", script)):
                    stretches[-1] = choice, stretches[-1][1] + cluster
                else:
                    stretches.append((choice, cluster))
                last_script = script or last_script
        return stretches

    def _having(self, text: str) -> ResolvedFont | None:
        if text not in self._fallbacks:
            own = self.choice.font.has(text)
            self._fallbacks[text] = self.choice if own else self._fonts.covering(text, *self._wanted)
        return self._fallbacks[text]


def _emoji(word: Word, scale: float) -> list[Fragment]:
    """A PDF font can't hold a font's pictures, so they are placed like icons."""
    pictures = [word.font.picture(glyph.id) for glyph in word.glyphs if glyph.advance]
    if not all(pictures):
        return []
    from PIL import Image

    from cardgen.core.bitmap import Bitmap

    images = [Image.open(io.BytesIO(picture)).convert("RGBA") for picture in pictures]
    return [icon_fragment(Bitmap.of(image), image.width / image.height, scale) for image in images]
