"""What a document must know of a Face besides its operators: its glyphs, and how large its pictures print."""

from __future__ import annotations

import math
import sys
from collections.abc import Iterable
from functools import lru_cache

from cardgen.core.face import Face, Inset, Picture, Run
from cardgen.core.font import Glyph, Word

Words = dict[str, set[Word]]  # by the font's key
Pictures = list[tuple[str, float, float]]  # each one's key, with its width and height on the Face
Insets = list[tuple[Face, float]]  # each with its scale


def usage_of(face: Face, words: Words) -> tuple[Pictures, Insets]:
    """Add the Face's own words to `words`, and return what else it holds."""
    pictures: Pictures = []
    insets: Insets = []
    for mark in face.marks:
        if type(mark) is Run:
            if (font := mark.font.key) not in words:
                words[font] = set()
            words[font].update(mark.words)
        elif type(mark) is Picture:
            a, b, c, d, _, _ = mark.matrix
            pictures.append((mark.bitmap.key, math.hypot(a, b), math.hypot(c, d)))
        elif type(mark) is Inset:
            insets.append((mark.face, math.hypot(*mark.matrix[:2])))
    return pictures, insets


def glyph_keys(words: Iterable[Word]) -> set[str]:
    """Return each glyph as its id, in one character, and then its text. Strings are the quickest to hash and send."""
    return set().union(*map(_keys, words))


def glyph_of(key: str) -> Glyph:
    """Return as much of a glyph as embedding its font takes."""
    return Glyph(ord(key[0]), 0, 0, 0, key[1:])


@lru_cache(maxsize=8192)
def _keys(word: Word) -> list[str]:
    return [sys.intern(chr(glyph.id) + glyph.text) for glyph in word.glyphs]
