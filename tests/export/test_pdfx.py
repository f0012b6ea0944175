"""The DriveThruCards file against each rule of PDF/X-1a, read back with pypdf, and its black."""

import io
import math
import re
import statistics
from pathlib import Path

import pypdf
import pytest
from click.testing import CliRunner
from PIL import Image, ImageCms
from pypdf.generic import ContentStream, IndirectObject
from support import ROOT, write

from cardgen.cli.main import cli
from cardgen.export.cmyk import in_inks, separation

SWOP = Path("/usr/share/color/icc/ghostscript/default_cmyk.icc")


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    """A card with text, an icon, a gradient and a see-through layer, none of which may reach the file as such."""
    folder = tmp_path_factory.mktemp("pdfx")
    write(folder / "templates/back.yaml", 'layers: [{rect: "#ff000080", inset: 5}, {text: Back, inset: 9}]')
    write(
        folder / "deck.yaml", "name: Jeu (été)\nback: back\ncards: [{title: A, art: footprint, text: Go., copies: 2}]"
    )
    result = CliRunner().invoke(cli, ["export", str(folder), "--to", "drivethru", "-o", str(folder / "out")])
    assert result.exit_code == 0 and "PDF/X-1a:2003" in result.stdout
    (path,) = folder.glob("out/*.pdf")
    return path.read_bytes()


@pytest.fixture(scope="module")
def pdf(content):
    return pypdf.PdfReader(io.BytesIO(content), strict=True)


@pytest.fixture(scope="module")
def dictionaries(pdf):
    """Every dictionary that can be reached from the trailer."""
    found, seen, waiting = [], set(), [pdf.trailer]
    while waiting:
        item = waiting.pop()
        if isinstance(item, IndirectObject):
            waiting += [] if item.idnum in seen else [item.get_object()]
            seen.add(item.idnum)
        elif isinstance(item, dict):
            found.append(item)
            waiting += dict.values(item)
        elif isinstance(item, list):
            waiting += item
    assert sum(each.get("/Subtype") == "/Image" for each in found) == 2
    return found


def test_it_is_pdf_1_4_with_an_id_and_no_encryption(content, pdf):
    assert content.startswith(b"%PDF-1.4\n") and len(pdf.trailer["/ID"]) == 2 and not pdf.is_encrypted


def test_its_info_names_the_standard_the_title_the_dates_and_the_trapping(pdf):
    info = pdf.trailer["/Info"]
    assert (info["/GTS_PDFXVersion"], info["/Title"], info["/Trapped"]) == ("PDF/X-1a:2003", "Jeu (été)", "/False")
    assert pdf.metadata.creation_date and pdf.metadata.modification_date


def test_it_has_one_output_intent_from_the_registry(pdf):
    (intent,) = pdf.root_object["/OutputIntents"]
    assert (intent["/S"], intent["/OutputConditionIdentifier"]) == ("/GTS_PDFX", "CGATS TR 001")
    assert intent["/RegistryName"] == "http://www.color.org" and intent["/Info"]


def test_each_page_has_a_trim_box_within_its_bleed_and_media_boxes_and_no_art_box(pdf):
    for page in pdf.pages:
        assert "/TrimBox" in page and "/ArtBox" not in page
        for inner, outer in ((page.trimbox, page.bleedbox), (page.bleedbox, page.mediabox)):
            assert outer.left <= inner.left < inner.right <= outer.right
            assert outer.bottom <= inner.bottom < inner.top <= outer.top


def test_its_only_colours_are_cmyk_pictures(pdf, dictionaries):
    assert {each["/ColorSpace"] for each in dictionaries if "/ColorSpace" in each} == {"/DeviceCMYK"}
    used = {operator for page in pdf.pages for _, operator in ContentStream(page.get_contents(), pdf).operations}
    assert used == {b"q", b"Q", b"cm", b"Do"}


def test_its_only_compression_is_flate(dictionaries):
    assert {each["/Filter"] for each in dictionaries if "/Filter" in each} == {"/FlateDecode"}


def test_it_needs_no_font_and_has_no_postscript(dictionaries):
    assert {each.get("/Subtype") for each in dictionaries} == {None, "/Image"}


@pytest.mark.parametrize(
    "keys",
    [
        pytest.param("SMask Group ca CA BM", id="transparency"),
        pytest.param("SeparationInfo", id="separated pages"),
        pytest.param("TR TR2", id="transfer curves"),
        pytest.param("HT HTP HalftoneName", id="halftones"),
        pytest.param("Alternates OPI", id="other images"),
        pytest.param("Annots AcroForm", id="annotations and forms"),
        pytest.param("A AA OpenAction JavaScript JS", id="actions"),
        pytest.param("F EF EmbeddedFiles Ref", id="other files"),
        pytest.param("ViewerPreferences", id="later versions' preferences"),
    ],
)
def test_it_has_nothing_that_the_standard_forbids(dictionaries, keys):
    assert not {key[1:] for each in dictionaries for key in each} & set(keys.split())


def test_the_default_ink_is_black_alone(dictionaries, pdf):
    (image,) = [found.get_object() for found in pdf.pages[1]["/Resources"]["/XObject"].values()]
    pixels = Image.frombytes("CMYK", (825, 1125), image.get_data())
    darkest = [color for _, color in pixels.crop((80, 700, 745, 1040)).getcolors(1 << 20) if color[3] > 230]
    assert darkest and (0, 0, 0) in {color[:3] for color in darkest}


def inks(*colors):
    image = in_inks(Image.frombytes("RGB", (len(colors), 1), bytes(n for color in colors for n in color)), separation())
    return [image.getpixel((x, 0)) for x in range(len(colors))]


def test_every_grey_is_black_alone_and_darker_greys_have_more():
    found = inks(*((level,) * 3 for level in range(256)))
    assert {color[:3] for color in found} == {(0, 0, 0)}
    blacks = [color[3] for color in found]
    assert blacks == sorted(blacks, reverse=True) and (blacks[0], blacks[-1]) == (255, 0)


def test_dark_colours_and_tints_keep_their_colour():
    darks = (28, 51, 40), (34, 38, 58), (16, 0, 48), (60, 20, 20)
    assert all(sum(color[:3]) > 100 for color in inks(*darks))
    assert all(sum(color[:3]) > 8 for color in inks((250, 246, 236), (90, 110, 140)))


@pytest.mark.parametrize("color", ["#1f2328", "#22263a", "#2a211c"])
def test_small_text_in_a_near_grey_is_black_alone_to_its_edges_and_a_panel_is_not(cardgen, color):
    text = f'{{text: "Small :hearts:", size: 9, color: "{color}", box: [5, 5, 50, 20]}}'
    write("templates/t.yaml", f'layers: [{text}, {{rect: "{color}", box: [5, 50, 50, 20]}}]')
    cardgen("export", write("deck.yaml", "template: t\ncards: [A]"), "--to", "drivethru", "-o", "out")
    page = pypdf.PdfReader(next(Path("out").glob("*.pdf"))).pages[1]
    (image,) = [found.get_object() for found in page["/Resources"]["/XObject"].values()]
    pixels = Image.frombytes("CMYK", (825, 1125), image.get_data())
    *colors, black = pixels.crop((0, 0, 825, 400)).getextrema()
    assert colors == [(0, 0)] * 3 and black[1] > 230
    assert sum(pixels.getpixel((400, 750))[:3]) > 40


@pytest.mark.skipif(not SWOP.exists(), reason="needs Ghostscript's press profile")
def test_the_games_colours_against_a_press_profile():
    files = [*ROOT.glob("decks/*/deck.yaml"), *ROOT.glob("templates/*/*.yaml")]
    typed = {code for file in files for code in re.findall(r"#([0-9a-f]{6})\b", file.read_text(encoding="utf-8"))}
    codes = sorted(typed | {"1c3328", "22263a"})
    image = Image.frombytes("RGB", (len(codes), 1), bytes.fromhex("".join(codes)))

    def converted(image, source, target, mode):
        intent, flags = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Flags.BLACKPOINTCOMPENSATION
        return ImageCms.profileToProfile(image, source, target, intent, mode, flags=flags)

    def on_paper(inks):
        bands = converted(inks, str(SWOP), ImageCms.createProfile("LAB"), "LAB").split()
        return [(light / 2.55, a, b) for light, a, b in zip(*(band.tobytes() for band in bands), strict=True)]

    theirs = on_paper(converted(image, ImageCms.createProfile("sRGB"), str(SWOP), "CMYK"))
    apart = dict(zip(codes, map(math.dist, on_paper(in_inks(image, separation())), theirs), strict=True))
    # The worst are the darkest, for which the profile uses more ink than the shop allows.
    assert statistics.median(apart.values()) < 2.5 and max(apart.values()) < 12
    assert apart["1c3328"] < 4 and apart["22263a"] < 4
