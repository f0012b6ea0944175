"""A font in a PDF: as much of it as the document shows, and the table from its codes back to text."""

from __future__ import annotations

import struct
import zlib
from collections.abc import Iterable
from typing import Any

from reportlab.pdfbase import pdfdoc

from cardgen.core.font import Font, Glyph
from cardgen.pdf.glyphs import code_of, hex_text, thousandths
from cardgen.pdf.streams import add_stream
from cardgen.pdf.subsets import subset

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


def embed_font(document: Any, font: Font, shown: Iterable[Glyph]) -> Any:
    """Add as much of a font as these glyphs need to a ReportLab PDFDocument, and return a reference to it."""
    glyphs = {(glyph.id, glyph.text): glyph for glyph in shown}
    by_code = {code_of(font, glyph): glyph for _, glyph in sorted(glyphs.items(), reverse=True)}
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
        "W": "[" + "\n".join(f"{code} [{thousandths(font.width(glyph.id))}]" for code, glyph in used) + "]",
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
    bounds = [thousandths(edge / font.units) for edge in struct.unpack_from(">4h", head, 36)]
    return pdfdoc.PDFDictionary(
        {
            "Type": "/FontDescriptor",
            "FontName": name,
            "Flags": 4,
            "FontBBox": pdfdoc.PDFArray(bounds),
            "ItalicAngle": 0,
            "Ascent": thousandths(font.band.above),
            "Descent": -thousandths(font.band.below),
            "CapHeight": thousandths(font.cap_height),
            "StemV": 80,
            "FontFile2": program,
        }
    )


def _to_unicode(used: list[tuple[int, Glyph]]) -> bytes:
    # The later glyphs of a cluster have no text of their own, and some readers make a wrong letter of an empty entry.
    entries = [f"<{code:04x}> <{hex_text(glyph.text)}>" for code, glyph in used if glyph.text]
    batches = [entries[start : start + 100] for start in range(0, len(entries), 100)]
    return _TO_UNICODE.format(
        "\n".join("\n".join([f"{len(b)} beginbfchar", *b, "endbfchar"]) for b in batches)
    ).encode()
