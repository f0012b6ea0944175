"""The operators that show a word.

A glyph's code depends only on its font and its text, never on the document, so a card's stream can be made anywhere.
"""

from __future__ import annotations

import zlib
from functools import lru_cache
from itertools import groupby

from cardgen.core.font import Font, Glyph, Word
from cardgen.text.scripts import RIGHT_TO_LEFT

_CODES = 0x10000


def code_of(font: Font, glyph: Glyph) -> int:
    """Return the glyph's id, plus a multiple of the font's size when it stands for anything but its ASCII letter.

    One glyph may stand for different texts (a space and a no-break space; the body of several Arabic letters), while
    a reader looks each code up in one table.
    """
    count: int = font.face.glyph_count
    spare, text = _CODES // count - 1, glyph.text
    if len(text) == 1 and text.isascii() and font.glyph(text) == glyph.id:
        shared = text.islower() and font.glyph(text.upper()) == glyph.id
        return glyph.id + (count if shared and spare else 0)
    return glyph.id + count * (1 + zlib.crc32(text.encode()) % spare) if spare else glyph.id


def thousandths(ems: float) -> int:
    # Whole numbers, because some readers drop the fractions of a font's widths.
    return round(ems * 1000)


@lru_cache(maxsize=65536)
def _shown(font: Font, glyph: Glyph) -> str:
    """Return a glyph's code, with the moves before and after it that its offset and kerning need."""
    before = -thousandths(glyph.dx)
    after = thousandths(font.width(glyph.id)) - thousandths(glyph.advance) - before
    return f"{before or ''}<{code_of(font, glyph):04x}>{f'{after} ' if after else ''}"


def show(word: Word) -> str | None:
    """Return the inside of a TJ array that paints the word, or None if it takes `show_fully`."""
    font, shown = word.font, []
    for glyph in word.glyphs:
        if glyph.dy or not glyph.text:
            return None
        shown.append(_shown(font, glyph))
    return "".join(shown).replace("><", "")


def show_fully(word: Word, size: float) -> str:
    """Return whole operators that paint any word, inside a text object whose Tf gave `size`."""
    clusters: list[list[Glyph]] = []
    for glyph in word.glyphs:
        if glyph.text or not clusters:
            clusters.append([])
        clusters[-1].append(glyph)
    operators = []
    for cluster in clusters:
        levels = groupby(cluster, lambda glyph: glyph.dy)
        painted = " ".join(_raised("".join(_shown(word.font, g) for g in level), dy * size) for dy, level in levels)
        if len(cluster) > 1:
            painted = f"/Span<</ActualText<feff{hex_text(cluster[0].text)}>>>BDC {painted} EMC"
        operators.append(painted)
    return " ".join(operators)


def _raised(shown: str, rise: float) -> str:
    return f"{rise:.3f} Ts [{shown}]TJ 0 Ts" if rise else f"[{shown}]TJ"


def hex_text(text: str) -> str:
    # Readers reverse right-to-left text letter by letter, even inside a ligature.
    return (text[::-1] if RIGHT_TO_LEFT.search(text) else text).encode("utf-16-be").hex()
