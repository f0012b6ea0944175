"""Fonts of every format are made here. Their one letter is a block, so its width on paper shows which was used."""

import io
import shutil
from pathlib import Path

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, newTable
from fontTools.ttLib.tables.sbixGlyph import Glyph
from fontTools.ttLib.tables.sbixStrike import Strike
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from PIL import Image, ImageOps
from support import ROOT, pdf_chars, pdf_text, render, write

from cardgen.text import font_files

pytestmark = pytest.mark.usefixtures("no_installed_fonts")
SIZE = 72 / 25.4 * 20  # in points: an em is 20 mm


def block_font(width, *, family="Block", bold=False, letters="A", cff=False):
    builder = FontBuilder(1000, isTTF=not cff)
    names = [".notdef", "space", "block"]
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({32: "space"} | {ord(letter): "block" for letter in letters})
    pens = {name: T2CharStringPen(1000, None) if cff else TTGlyphPen(None) for name in names}
    if width:
        pens["block"].moveTo((0, 0))
        for point in (0, 700), (width, 700), (width, 0):
            pens["block"].lineTo(point)
        pens["block"].closePath()
    if cff:
        builder.setupCFF(family, {}, {name: pen.getCharString() for name, pen in pens.items()}, {})
    else:
        builder.setupGlyf({name: pen.glyph() for name, pen in pens.items()})
    builder.setupHorizontalMetrics(dict.fromkeys(names, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": family, "styleName": "Bold" if bold else "Regular", "psName": family})
    builder.setupOS2(usWeightClass=700 if bold else 400)
    builder.setupPost()
    return builder


def save(font, name):
    Path(name).parent.mkdir(exist_ok=True)
    font.save(name)
    return name


def inked(path):
    """Return the width of what is printed, in thousandths of an em, to the nearest hundred."""
    left, _, right, _ = ImageOps.invert(render(path)).getbbox()
    return round((right - left) / 4 / 20 * 1000, -2)


@pytest.mark.parametrize("by_name", [False, True])
@pytest.mark.parametrize("kind", ["ttf", "otf", "woff", "woff2"])
def test_each_format_prints_by_file_or_by_family(printed, kind, by_name):
    font = block_font(500, cff=kind == "otf").font
    font.flavor = kind if "woff" in kind else None
    file = save(font, f"fonts/Ünnamed (1).{kind.upper()}")
    path = printed("A", font="block" if by_name else file, size=SIZE)
    assert (inked(path), pdf_text(path)) == (500, ["A"])
    first = path.read_bytes()
    assert printed("A", font="block" if by_name else file, size=SIZE).read_bytes() == first


def test_a_collections_members_are_found_by_name(printed):
    collection = TTCollection()
    collection.fonts = [block_font(300).font, block_font(600, family="Other").font, block_font(800, bold=True).font]
    save(collection, "fonts/all.ttc")
    assert inked(printed("A", font="all.ttc", size=SIZE)) == 300
    assert inked(printed("**A**", font="all.ttc", size=SIZE)) == 800
    assert inked(printed("A", font="Other", size=SIZE)) == 600


def test_a_variable_font_is_set_at_regular_and_bold_whatever_its_default(printed):
    builder = block_font(900)
    builder.setupFvar([("wght", 100, 900, 900, "Weight")], [])
    thinner = [(0, 0), (0, 0), (-800, 0), (-800, 0), *[(0, 0)] * 4]
    builder.setupGvar({"block": [TupleVariation({"wght": (-1, -1, 0)}, thinner)]})
    save(builder, "fonts/Block[wght].ttf")
    widths = [
        inked(printed(text, font=font, size=SIZE))
        for text, font in [("A", "Block"), ("**A**", "Block"), ("A", "Block Light")]
    ]
    assert widths == [400, 700, 300]


def test_a_files_bold_is_found_beside_it(printed):
    save(block_font(800, bold=True), "type/b.ttf")
    assert inked(printed("**A**", font=save(block_font(300), "type/r.ttf"), size=SIZE)) == 800


def test_the_decks_font_comes_before_the_bundled_and_the_bundled_before_the_installed(printed, monkeypatch, folder):
    monkeypatch.setenv("CARDGEN_FONT_PATH", str(folder / "system"))
    save(block_font(300, family="Nunito"), "system/a.ttf")
    save(block_font(200, family="Installed"), "system/b.ttf")
    assert inked(printed("A", font="Installed", size=SIZE)) == 200
    assert "Nunito-Regular" in pdf_chars(printed("A", font="Nunito"))[0]["fontname"]
    save(block_font(900, family="Nunito"), "fonts/c.ttf")
    assert inked(printed("A", font="Nunito", size=SIZE)) == 900


def test_fallback_runs_through_the_decks_list_the_bundled_and_the_installed(printed, monkeypatch, folder):
    monkeypatch.setenv("CARDGEN_FONT_PATH", str(folder / "system"))
    save(block_font(500, family="Installed", letters="aβ★火"), "system/a.ttf")
    Path("system/broken.ttf").write_text("not a font")
    listed = save(block_font(500, family="Listed", letters="a★"), "type/listed.ttf")
    chars = pdf_chars(printed("aβ★火", deck={"fonts": [listed]}))
    assert [char["fontname"].partition("+")[2] for char in chars] == [
        "Nunito-Regular",
        "NotoSans-Regular",
        "Listed",
        "Installed",
    ]


def test_one_glyph_for_two_letters_still_extracts_as_each(printed):
    assert pdf_text(printed("AaÄ", font=save(block_font(500, letters="AaÄ"), "caps.ttf"))) == ["AaÄ"]


def test_a_bitmap_emoji_prints_as_its_picture(printed):
    png = io.BytesIO()
    Image.new("RGB", (64, 64), (0, 160, 0)).save(png, "PNG")
    font = block_font(0, letters="🐉").font
    font["sbix"], strike = newTable("sbix"), Strike(ppem=64)
    strike.glyphs["block"] = Glyph("block", graphicType="png ", imageData=png.getvalue())
    font["sbix"].strikes[64] = strike
    save(font, "fonts/emoji.ttf")
    assert render(printed("🐉\ufe0f", size=SIZE)).getpixel((4 * 14, 4 * 13)) == pytest.approx((0, 160, 0), abs=4)


def test_a_glyph_that_would_print_blank_does_not_count(printed):
    save(block_font(0, letters="🐉"), "fonts/blank.ttf")
    assert "U+1F409 DRAGON" in printed("🐉", status=1).stderr


@pytest.mark.parametrize("content", [b"", b"<html>", b"wOF2" + bytes(60), "half"])
def test_a_damaged_font_is_named(printed, content):
    whole = (ROOT / "fonts/nunito/Nunito-Regular.ttf").read_bytes()
    Path("bad.ttf").write_bytes(whole[: len(whole) // 2] if content == "half" else content)
    assert "bad.ttf can't be read as a font" in printed("A", font="bad.ttf", status=1).stderr


def test_bundled_fonts_are_found_without_a_search_of_the_computer(printed, monkeypatch):
    monkeypatch.setattr(font_files, "installed_folders", lambda: pytest.fail("the computer was searched"))
    assert pdf_text(printed("Ωmega → Ж", font="Cinzel")) == ["Ωmega → Ж"]


def test_a_replaced_font_file_is_read_again(printed):
    assert inked(printed("A", font=save(block_font(300), "a.ttf"), size=SIZE)) == 300
    shutil.copyfile(save(block_font(600, family="Longer name"), "type/b.ttf"), "a.ttf")
    assert inked(printed("A", font="a.ttf", size=SIZE)) == 600


def test_every_bundled_family_has_its_licence_and_its_credit():
    credits = (ROOT / "fonts/README.md").read_text(encoding="utf-8")
    for cut in font_files.bundled_faces():
        assert "SIL OPEN FONT LICENSE" in (cut.path.parent / "OFL.txt").read_text(encoding="utf-8")
        assert f"| {cut.family} |" in credits


@pytest.mark.parametrize(("permissions", "warnings"), [(0, 0), (4, 0), (10, 0), (2, 1), (0x200, 1)])
@pytest.mark.parametrize("named", ["look: {font: Block}", "template: t"])
def test_a_font_that_forbids_embedding_warns_once(problems, permissions, warnings, named):
    font = block_font(500, letters="AB")
    font.font["OS/2"].fsType = permissions
    save(font, "fonts/block.ttf")
    write("templates/t.yaml", 'layers: [{text: "{{ card.title }}", font: Block, inset: 5}]')
    found = problems(f"{named}\ncards: [{{title: A, text: A}}, {{title: AB}}]", status=0)
    assert [problem["code"] for problem in found] == ["font-embedding"] * warnings


def test_the_fonts_that_macos_downloads_are_found(monkeypatch, folder):
    Path("com_apple_MobileAsset_Font7").mkdir()
    monkeypatch.delenv("CARDGEN_FONT_PATH")
    monkeypatch.setattr(font_files, "_MAC_ASSETS", folder)
    monkeypatch.setattr(font_files.sys, "platform", "darwin")
    assert font_files.installed_folders()[-1] == folder / "com_apple_MobileAsset_Font7"
