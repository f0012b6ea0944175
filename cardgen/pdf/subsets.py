"""Any font, cut down to the glyphs in use, as a TrueType file: the kind that every printer and reader takes."""

import io

import uharfbuzz as hb

from cardgen.core.font import Font

_UNUSED_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"MATH", b"BASE", b"STAT", b"vhea", b"vmtx", b"gasp", b"meta")


def subset(font: Font, glyphs: list[int]) -> tuple[bytes, dict[int, int]]:
    """Return the file, and each glyph's new id in it."""
    if "glyf" in font.face.table_tags and font.scale == 1 and not (font.face.has_var_data or font.is_colored):
        wanted = hb.SubsetInput()
        wanted.glyph_set.update(glyphs)
        wanted.flags = hb.SubsetFlags.NO_LAYOUT_CLOSURE
        wanted.drop_table_tag_set.update(int.from_bytes(tag, "big") for tag in _UNUSED_TABLES)
        try:
            plan = hb.SubsetPlan(font.face, wanted)
            new_ids = plan.old_to_new_glyph_mapping
            return plan.execute().blob.data, {glyph: new_ids[glyph] for glyph in glyphs}
        except (RuntimeError, MemoryError, KeyError):
            pass  # a font with damaged tables may still draw
    return _redrawn(font, glyphs), {glyph: index for index, glyph in enumerate(glyphs, 1)}


def _redrawn(font: Font, glyphs: list[int]) -> bytes:
    """Trace the outlines into a new font. That serves PostScript curves and variable fonts alike."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    outlines, advances = {".notdef": TTGlyphPen(None).glyph()}, {".notdef": 0}
    for glyph in glyphs:
        pen = TTGlyphPen(None)
        traced = Cu2QuPen(pen, font.units / 2000, reverse_direction="glyf" not in font.face.table_tags)
        font.shaper.draw_glyph_with_pen(glyph, traced)
        outlines[f"g{glyph}"], advances[f"g{glyph}"] = pen.glyph(), max(font.shaper.get_glyph_h_advance(glyph), 0)
    builder = FontBuilder(font.units, isTTF=True)
    builder.updateHead(created=0x7C259DC0, modified=0x7C259DC0)  # a fixed date, so that builds are alike
    builder.setupGlyphOrder(list(outlines))
    builder.setupCharacterMap({})
    builder.setupGlyf(outlines)
    builder.setupHorizontalMetrics({name: (advances[name], getattr(outlines[name], "xMin", 0)) for name in outlines})
    builder.setupHorizontalHeader(ascent=font.units, descent=-font.units // 4)
    builder.setupNameTable({"familyName": font.name, "styleName": "Regular"}, mac=False)
    builder.setupPost(keepGlyphNames=False)
    file = io.BytesIO()
    builder.save(file)
    return file.getvalue()
