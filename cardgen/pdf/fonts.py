"""Fonts in a PDF: the operators that show a word, and the embedded font that they refer to.

A glyph's code depends only on its font and its text, never on the document, so a card's stream can be made anywhere.
"""

from __future__ import annotations

import struct
import zlib
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from typing import Any

from reportlab.pdfbase import pdfdoc

from cardgen.core.font import Font, Glyph, Word
from cardgen.pdf.streams import add_stream
from cardgen.pdf.subsets import subset
from cardgen.text.scripts import RIGHT_TO_LEFT

_CODES = 0x10000
_TO_UNICODE = """/CIDInit /ProcSet findresource begin
12 dict begin
begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def
/CMapType 2 def
1 begincodespacerange
<0000> <FFFF>
endcodespacerange
{}
endcmap
CMapName currentdict /CMap defineresource pop
end
end
"""


def _code(font: Font, glyph: Glyph) -> int:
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


def _thousandths(ems: float) -> int:
    # Whole numbers, because some readers drop the fractions of a font's widths.
    return round(ems * 1000)


@lru_cache(maxsize=65536)
def _shown(font: Font, glyph: Glyph) -> str:
    """Return a glyph's code, with the moves before and after it that its offset and kerning need."""
    before = -_thousandths(glyph.dx)
    after = _thousandths(font.width(glyph.id)) - _thousandths(glyph.advance) - before
    return f"{before or ''}<{_code(font, glyph):04x}>{f'{after} ' if after else ''}"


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
            painted = f"/Span<</ActualText<feff{_hex(cluster[0].text)}>>>BDC {painted} EMC"
        operators.append(painted)
    return " ".join(operators)


def _raised(shown: str, rise: float) -> str:
    return f"{rise:.3f} Ts [{shown}]TJ 0 Ts" if rise else f"[{shown}]TJ"


def _hex(text: str) -> str:
    # Readers reverse right-to-left text letter by letter, even inside a ligature.
    return (text[::-1] if RIGHT_TO_LEFT.search(text) else text).encode("utf-16-be").hex()


def embed_font(document: Any, font: Font, shown: Iterable[Glyph]) -> Any:
    """Add as much of a font as these glyphs need to a ReportLab PDFDocument, and return a reference to it."""
    glyphs = {(glyph.id, glyph.text): glyph for glyph in shown}
    by_code = {_code(font, glyph): glyph for _, glyph in sorted(glyphs.items(), reverse=True)}
    used = sorted(by_code.items())
    program, new_ids = subset(font, sorted({glyph.id for _, glyph in used}))
    to_glyphs = bytearray(2 * (max(by_code, default=0) + 1))
    for code, glyph in used:
        struct.pack_into(">H", to_glyphs, 2 * code, new_ids[glyph.id])
    name = _subset_name(font, program)
    descendant = {
        "Type": "/Font",
        "Subtype": "/CIDFontType2",
        "BaseFont": name,
        "CIDSystemInfo": "<< /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>",
        "FontDescriptor": document.Reference(
            _descriptor(font, name, add_stream(document, program, Length1=len(program)))
        ),
        "W": "[" + "\n".join(f"{code} [{_thousandths(font.width(glyph.id))}]" for code, glyph in used) + "]",
        "CIDToGIDMap": add_stream(document, bytes(to_glyphs)),
    }
    whole = {
        "Type": "/Font",
        "Subtype": "/Type0",
        "BaseFont": name,
        "Encoding": "/Identity-H",
        "DescendantFonts": pdfdoc.PDFArray([document.Reference(pdfdoc.PDFDictionary(descendant))]),
        "ToUnicode": add_stream(document, _to_unicode(used)),
    }
    return document.Reference(pdfdoc.PDFDictionary(whole))


def _subset_name(font: Font, program: bytes) -> str:
    number = zlib.crc32(font.key.encode() + program)
    tag = "".join(chr(ord("A") + number // 26**place % 26) for place in range(6))
    return f"/{tag}+{''.join(c for c in font.name if c.isascii() and (c.isalnum() or c == '-'))[:60] or 'Font'}"


def _descriptor(font: Font, name: str, program: Any) -> Any:
    head = font.face.reference_table("head").data
    bounds = [_thousandths(edge / font.units) for edge in struct.unpack_from(">4h", head, 36)]
    return pdfdoc.PDFDictionary(
        {
            "Type": "/FontDescriptor",
            "FontName": name,
            "Flags": 4,
            "FontBBox": pdfdoc.PDFArray(bounds),
            "ItalicAngle": 0,
            "Ascent": _thousandths(font.band.above),
            "Descent": -_thousandths(font.band.below),
            "CapHeight": _thousandths(font.cap_height),
            "StemV": 80,
            "FontFile2": program,
        }
    )


def _to_unicode(used: list[tuple[int, Glyph]]) -> bytes:
    # The later glyphs of a cluster have no text of their own, and some readers make a wrong letter of an empty entry.
    entries = [f"<{code:04x}> <{_hex(glyph.text)}>" for code, glyph in used if glyph.text]
    batches = [entries[start : start + 100] for start in range(0, len(entries), 100)]
    return _TO_UNICODE.format(
        "\n".join("\n".join([f"{len(b)} beginbfchar", *b, "endbfchar"]) for b in batches)
    ).encode()
