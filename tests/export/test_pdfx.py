"""The DriveThruCards file against each rule of PDF/X-1a, read back with pypdf, and its black."""

import io

import pypdf
import pytest
from click.testing import CliRunner
from PIL import Image
from pypdf.generic import ContentStream, IndirectObject
from support import write

from cardgen.cli.main import cli
from cardgen.export.cmyk import in_inks, separation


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


def test_near_neutral_darks_and_their_soft_edges_are_black_alone_and_tints_are_not():
    assert {color[:3] for color in inks((31, 35, 40), (34, 38, 58), (42, 33, 28), (143, 145, 148))} == {(0, 0, 0)}
    assert all(sum(color[:3]) > 8 for color in inks((16, 0, 48), (250, 246, 236), (60, 20, 20), (90, 110, 140)))
