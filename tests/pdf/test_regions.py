"""Cards that are parts of other people's PDFs and pictures. The PDFs are written here, operator by operator."""

import io
import shutil
import subprocess
import zlib
from pathlib import Path

import pdfplumber
import pypdf
import pypdfium2
import pytest
from PIL import Image, ImageStat
from support import pdf_text, render, write

from cardgen.sources import pdf_file, pdf_worker

MM = "2.834646 0 0 2.834646 0 0 cm "
FONT = "/Font << /F << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >>"
RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)
LEFT, RIGHT = "box=10,10,60,80", "box=70,10,60,80"


def stream(content, entries=""):
    content = content.encode() if isinstance(content, str) else content
    return b"<< %b /Length %d >>\nstream\n%b\nendstream" % (entries.encode(), len(content), content)


def pdf(*pages, page="", resources=FONT, catalog="", objects=(), path="game.pdf"):
    """Write pages of 140 x 100 mm from their operators, in millimetres. `objects` are numbered from 3."""
    first = 3 + len(objects)
    kids = " ".join(f"{first + 2 * at} 0 R" for at in range(len(pages)))
    every = [
        f"<< /Type /Catalog /Pages 2 0 R {catalog} >>",
        f"<< /Type /Pages /Count {len(pages)} /Kids [{kids}] /MediaBox [0 0 396.85 283.465] >>",
        *objects,
    ]
    for operators in pages:
        every.append(f"<< /Type /Page /Parent 2 0 R /Contents {len(every) + 2} 0 R /Resources <<{resources}>> {page}>>")
        every.append(stream(MM + operators))
    content, table = b"%PDF-1.7\n", b"0000000000 65535 f \n"
    for number, each in enumerate(every, 1):
        table += b"%010d 00000 n \n" % len(content)
        content += b"%d 0 obj\n%b\nendobj\n" % (number, each.encode() if isinstance(each, str) else each)
    size = len(every) + 1
    end = b"xref\n0 %d\n%btrailer\n<< /Root 1 0 R /Size %d >>\nstartxref\n%d\n%%%%EOF\n"
    Path(path).write_bytes(content + end % (size, table, size, len(content)))


def two_cards(left="Ant", right="Bee", right_color="0 0 1"):
    """A red card with a green top left corner, butted against a blue one."""
    grounds = f"1 0 0 rg 10 10 60 80 re f 0 1 0 rg 10 70 20 20 re f {right_color} rg 70 10 60 80 re f "
    return f"{grounds} 1 g BT /F 4 Tf 20 30 Td ({left}) Tj 60 0 Td ({right}) Tj ET"


def deck(*names, size="60x80mm", more=""):
    cards = "".join(f'  - {{id: c{at}, art: "{name}"}}\n' for at, name in enumerate(names, 1))
    return write("deck.yaml", f"template: picture\nsize: {size}\n{more}\ncards:\n{cards}")


@pytest.fixture
def single(cardgen):
    """Build a card to a page, and return the PDF."""

    def build(*names, flags=(), bleed=0, **keys):
        cardgen("build", deck(*names, **keys), "-o", "out", "--layout", "single", "--bleed", bleed, *flags)
        return next(Path("out").glob("*-cards.pdf"))

    return build


def at(image, x, y):
    """Return the colour at a share of the width and the height, with each channel rounded to none, half or full."""
    pixel = image.convert("RGB").getpixel((int(x * image.width), int(y * image.height)))
    return tuple(min(round(level / 128) * 128, 255) for level in pixel)


def corners(image):
    return [at(image, x, y) for x, y in ((0.1, 0.1), (0.9, 0.1), (0.9, 0.9), (0.1, 0.9))]


def with_poppler(path):
    if not shutil.which("pdftoppm"):
        pytest.skip("Poppler is not installed")
    done = subprocess.run(["pdftoppm", "-r", "50", "-l", "1", path], capture_output=True, check=True)
    assert not done.stderr
    return Image.open(io.BytesIO(done.stdout))


READERS = pytest.mark.parametrize("reader", [render, with_poppler])


def photo(color):
    noise = Image.blend(Image.new("RGB", (300, 300), color), Image.effect_noise((300, 300), 60).convert("RGB"), 0.2)
    noise.save(file := io.BytesIO(), "JPEG", quality=95, comment="Secret camera")
    entries = "/Subtype /Image /Width 300 /Height 300 /ColorSpace /DeviceRGB /BitsPerComponent 8 /Filter /DCTDecode"
    return stream(file.getvalue(), entries)


def test_a_card_stays_vector_and_shows_nothing_of_its_neighbour(single):
    pdf(two_cards())
    out = single(f"game.pdf#page=1&{LEFT}", f"game.pdf#page=1&{RIGHT}", bleed=3)
    with pdfplumber.open(out) as read:
        assert not any(page.images for page in read.pages[1:])
        assert "Ant" in read.pages[0].extract_text()
    first, second = render(out), render(out, 2)
    assert [at(first, 0.2, 0.2), at(first, 0.5, 0.5), at(first, 0.99, 0.5)] == [GREEN, RED, RED]
    assert at(second, 0.01, 0.5) == BLUE


def test_bleed_that_is_there_is_used(single):
    pdf("0 0 1 rg 7 7 66 86 re f 1 0 0 rg 10 10 60 80 re f")
    image = render(single(f"game.pdf#{LEFT}&bleed=3", bleed=3))
    assert [at(image, x / 66, 0.5) for x in (1.5, 4, 62, 64.5)] == [BLUE, RED, RED, BLUE]


def test_an_outline_is_not_drawn_out_into_the_bleed_but_a_border_is(single):
    rounded = "14 10 m 66 10 l 70 10 70 14 v 70 86 l 70 90 66 90 v 14 90 l 10 90 10 86 v 10 14 l 10 10 14 10 v"
    pdf(f"0.5 w {rounded} S", "0.3 w 10.4 10.4 59.2 79.2 re S", "0 0 1 rg 10 10 60 80 re f 1 g 11.5 11.5 57 77 re f")
    out = single(*(f"game.pdf#page={page}&{LEFT}" for page in (1, 2, 3)), bleed=3)
    for page, color in ((1, WHITE), (2, WHITE), (3, BLUE)):
        image = render(out, page, per_mm=10).convert("RGB")
        for bleed in ((2, 2, 25, 858), (2, 2, 658, 25), (635, 2, 658, 858), (2, 835, 658, 858)):
            assert [each for _, each in image.crop(bleed).getcolors()] == [color]


def test_a_file_alone_is_its_first_page_cut_at_the_trim_box(single):
    boxes = "/TrimBox [28.346 28.346 198.425 255.118] /BleedBox [19.843 19.843 206.929 263.622]"
    pdf("0 0 1 rg 7 7 66 86 re f 1 0 0 rg 10 10 60 80 re f", two_cards(), page=boxes)
    image = render(single("game.pdf", bleed=3))
    assert [at(image, x / 66, 0.5) for x in (1.5, 4, 62, 64.5)] == [BLUE, RED, RED, BLUE]


@pytest.mark.parametrize(
    ("page", "part", "size", "green"),
    [
        ("", f"{LEFT}&turn=180", "60x80mm", 2),
        ("", f"{LEFT}&turn=90", "80x60mm", 1),
        ("/Rotate 90", "box=10,10,80,60", "80x60mm", 1),
        ("/Rotate -90", "box=10,70,80,60&turn=90", "60x80mm", 0),
        ("/CropBox [28.346 28.346 396.85 255.118]", "box=0,0,60,80", "60x80mm", 0),
        ("/UserUnit 0.5", "box=5,5,30,40", "60x80mm", 0),
        ("/UserUnit 2 /Rotate 180 /CropBox [28.346 0 396.85 255.118]", "box=140,20,120,160", "60x80mm", 2),
    ],
)
def test_a_box_is_measured_on_the_page_as_shown(single, cardgen, page, part, size, green):
    pdf(two_cards(), page=page)
    expected = [GREEN if corner == green else RED for corner in range(4)]
    assert corners(render(single(f"game.pdf#{part}", size=size))) == expected
    # A see-through card is drawn from its pixels, which come another way.
    write("templates/picture.yaml", 'layers: [{picture: "{{ card.art }}", opacity: 0.99}]')
    assert corners(render(single(f"game.pdf#{part}", size=size))) == expected


def test_pages_and_what_they_share_are_stored_once_and_only_if_used(single):
    resources = "/XObject << /A 3 0 R /B#20#e9 4 0 R >>"
    first, second = "140 0 0 100 0 0 cm /A Do", "140 0 0 100 0 0 cm /B#20#E9 Do"
    pdf(first, first + " 0 0 .5 .5 re f", second, resources=resources, objects=[photo(RED), photo(BLUE)])
    names = [f"game.pdf#page={page}&{box}" for page in (1, 2) for box in (LEFT, RIGHT)]
    content = single(*names).read_bytes()
    assert content.count(b"/DCTDecode") == 1 and content.count(b"/Subtype/Form") == 2
    assert at(render(single(f"game.pdf#page=3&{LEFT}")), 0.5, 0.5) == BLUE


@READERS
def test_layers_that_are_hidden_or_do_not_print_stay_hidden(single, reader):
    layers = ["<< /Type /OCG /Name (A) >>"] * 2 + ["<< /Type /OCG /Name (C) /Usage <</Print <</PrintState /OFF>> >> >>"]
    pdf(
        "/OC /A BDC 1 0 0 rg 10 10 60 80 re f EMC /OC /B BDC 0 0 1 rg 10 10 30 80 re f EMC "
        "/OC /C BDC 0 1 0 rg 40 10 30 80 re f EMC",
        resources="/Properties << /A 3 0 R /B 4 0 R /C 5 0 R >>",
        catalog="/OCProperties << /OCGs [3 0 R 4 0 R 5 0 R] /D << /OFF [4 0 R] >> >>",
        objects=layers,
    )
    assert corners(reader(single(f"game.pdf#{LEFT}"))) == [RED] * 4


BLENDED = {"resources": "/ExtGState << /G << /BM /Multiply >> >>"}


@READERS
def test_a_blend_mixes_with_white_and_not_with_what_lies_under_the_card(single, reader):
    pdf("/G gs 1 0 0 rg 10 10 30 80 re f", **BLENDED)
    write("templates/picture.yaml", 'layers: [{rect: "#0000ff"}, {picture: "{{ card.art }}"}]')
    assert corners(reader(single(f"game.pdf#{LEFT}"))) == [RED, WHITE, WHITE, RED]


def test_flattening_makes_pixels_only_of_a_page_with_transparency(single):
    pdf("/G gs 1 0 0 rg 10 10 60 80 re f", path="blended.pdf", **BLENDED)
    pdf(two_cards())
    out = single(f"blended.pdf#{LEFT}", f"game.pdf#{RIGHT}", flags=["--flatten"])
    assert b"Multiply" not in out.read_bytes() and b"/Transparency" not in out.read_bytes()
    assert corners(render(out)) == [RED] * 4 and "Bee" in pdf_text(out)[1]


def test_nothing_but_the_drawing_is_copied(single):
    extras = "/AA << /O 3 0 R >> /Metadata 4 0 R /AF [5 0 R] /PieceInfo << /App << /Private (Secret) >> >>"
    objects = [
        "<< /S /JavaScript /JS (Secret) >>",
        stream("Secret", "/Type /Metadata"),
        "<< /Type /Filespec /F (Secret) /EF << /F 6 0 R >> >>",
        stream("Secret", "/Type /EmbeddedFile"),
        stream("1 0 0 rg 10 10 60 80 re f", f"/Subtype /Form /BBox [0 0 140 100] /Own 3 0 R {extras}"),
        photo(RED),
        stream("0 1 0 rg 0 0 1 1 re f", "/Subtype /Form /BBox [0 0 1 1]"),
    ]
    link = "<< /Subtype /Link /Rect [0 0 99 99] /A << /S /URI /URI (Secret) >> >>"
    stamp = "<< /Subtype /Stamp /F 4 /Rect [28 198 85 255] /AP << /N 9 0 R >> /T (Secret) /A 3 0 R >>"
    pdf(
        "/Span /P BDC /I Do /X Do EMC",
        page=f"{extras} /Annots [{link} {stamp}]",
        resources="/XObject << /X 7 0 R /I 8 0 R >> /Properties << /P << /Metadata 4 0 R /Author (Secret) >> >>",
        catalog="/OpenAction 3 0 R",
        objects=objects,
    )
    out = single(f"game.pdf#{LEFT}")
    assert corners(render(out)) == [GREEN, RED, RED, RED]
    with pdfplumber.open(out) as read:
        every = [read.doc.getobj(number) for table in read.doc.xrefs for number in table.get_objids()]
        text = " ".join(f"{each.attrs} {each.get_data()}" if hasattr(each, "attrs") else str(each) for each in every)
    assert "DCTDecode" in text
    assert not [word for word in ("Secret", "JavaScript", "Annots", "URI", "Metadata", "Filespec") if word in text]


def locked(user_password):
    pdf(two_cards())
    writer = pypdf.PdfWriter(clone_from="game.pdf")
    writer.encrypt(user_password, "owner", algorithm="RC4-128")
    writer.write("game.pdf")


def test_a_file_that_opens_without_a_password_prints(single):
    locked("")
    assert corners(render(single(f"game.pdf#{LEFT}"))) == [GREEN, RED, RED, RED]


@pytest.mark.parametrize(
    ("make", "part", "words"),
    [
        (lambda: locked("secret"), LEFT, "game.pdf is locked with a password"),
        (lambda: write("game.pdf", "%PDF-1.7\n1 0 obj <<"), LEFT, "game.pdf is damaged or incomplete"),
        (lambda: pdf("", page="/UserUnit 100"), LEFT, "over the limit of 5,080 mm a side"),
        (lambda: pdf(*[""] * (pdf_worker.MOST_PAGES + 1)), LEFT, "over the limit of 5,000 pages"),
        (lambda: pdf(""), "page=2", "game.pdf has no page 2"),
        (lambda: pdf(""), "box=130,10,60,80", "lies off its page, which is 140 × 100 mm"),
        (lambda: pdf(""), "box=1,2,3", '"box=1,2,3" names no part of game.pdf'),
    ],
)
def test_a_bad_file_or_name_gets_one_line(problems, make, part, words):
    make()
    (problem,) = problems(deck(f"game.pdf#{part}"))
    assert words in problem["message"]


CUT = ("--cut", "2x1", "--cut-size", "60x80mm", "--cut-from", "10,10", "--backs", "none")
FORM = "/Subtype /Form /BBox [0 0 9 9] /Filter /FlateDecode"
SQUARE = zlib.compress(b"0 0 1 1 re f", 0)


@pytest.mark.parametrize(
    ("form", "content"), [("99 0 R", SQUARE), ("3 0 R", SQUARE.replace(b"1 1", b"\0\0\0"))], ids=["lost", "garbled"]
)
def test_damage_that_a_reader_passes_over_is_an_error_that_can_be_forced(cardgen, problems, form, content):
    pdf(two_cards() + " /X Do", resources=f"{FONT} /XObject << /X {form} >>", objects=[stream(content, FORM)])
    (problem,) = problems("game.pdf", *CUT)
    assert "game.pdf is damaged, first on page 1" in problem["message"]
    cardgen("build", "game.pdf", *CUT, "-o", "out", "--force")
    assert "Ant" in pdf_text("out/game-cards.pdf")[0]


def test_what_draws_nothing_may_be_lost_and_so_may_a_checksum(problems):
    form = stream(SQUARE[:-4], f"{FORM} /Metadata 99 0 R")
    pdf(two_cards() + " /X Do", resources=f"{FONT} /XObject << /X 3 0 R >>", objects=[form], page="/Thumb 98 0 R")
    assert problems("game.pdf", *CUT, status=0) == []


def test_force_is_not_offered_for_a_list_that_does_not_open(cardgen):
    locked("secret")
    said = cardgen("build", "game.pdf", status=1).output
    assert "locked with a password" in said and "--force" not in said


def test_editions_change_a_pdfs_cards_beside_designed_ones(cardgen):
    pdf(two_cards())
    pdf(two_cards(left="Ameise", right_color="0 1 0"), path="de.pdf")
    listed = "{file: game.pdf, cut: 2x1, cut_size: 60x80mm, cut_from: '10,10', backs: none}"
    write("deck.yaml", f"size: 60x80mm\nlanguages: [en, de]\ncards: [{listed}, {{title: Heron, title_de: Reiher}}]\n")
    bee = f"{{id: bee, title_de: Biene, art_de: '../de.pdf#{RIGHT}'}}"
    write("variant/deck.yaml", f"extends: ../deck.yaml\nremove: [ant]\ncards: [{bee}]\n")
    for language, color, word in (("en", BLUE, "Heron"), ("de", GREEN, "Reiher")):
        cardgen("build", "variant", "--language", language, "--layout", "single", "-o", language)
        (out,) = Path(language).glob("*-cards.pdf")
        _, designed = pdf_text(out)
        assert at(render(out), 0.5, 0.5) == color and word in designed


def test_a_page_that_fills_the_memory_is_refused_and_the_others_are_not_tried(problems, single, monkeypatch):
    monkeypatch.setattr(pdf_file, "_LEAST_MEMORY", 200_000_000)
    squares = stream(zlib.compress(b"0 0 1 1 re f " * 10_000), FORM)
    pdf(*["/X Do " * 10_000] * 3, resources="/XObject << /X 3 0 R >>", objects=[squares])
    found = problems(deck(*(f"game.pdf#page={page}&{LEFT}" for page in (1, 2, 3))))
    refusal = "page 1 of game.pdf is damaged, or over the limit of 0.2 GB of memory for reading it"
    assert {(each["code"], each["message"].split(", ", 1)[1]) for each in found} == {("over-limit", refusal)}
    monkeypatch.setattr(pdf_file, "_LEAST_MEMORY", 2_000_000_000)
    pdf(two_cards())
    assert at(render(single(f"game.pdf#{LEFT}")), 0.5, 0.5) == RED


def reprinted(cardgen):
    Path("out/manifest-changed.json").unlink(missing_ok=True)
    cardgen("build", "deck.yaml", "-o", "out", "--changed")
    if not Path("out/manifest-changed.json").exists():
        return set()
    return {card for card in ("c1", "c2") if f'"{card}"' in Path("out/manifest-changed.json").read_text()}


@pytest.mark.parametrize("change", [{"right": "Bea"}, {"right_color": "0 0 0"}])
def test_a_change_to_one_card_reprints_it_alone(cardgen, change):
    pdf(two_cards())
    cardgen("build", deck(f"game.pdf#{LEFT}", f"game.pdf#{RIGHT}"), "-o", "out")
    with pypdfium2.PdfDocument(Path("game.pdf").read_bytes()) as document:
        document.save("game.pdf")
    assert reprinted(cardgen) == set()
    pdf(two_cards(**change))
    assert reprinted(cardgen) == {"c2"}


def sheet(right=BLUE):
    """The same two cards at 254 dpi."""
    image = Image.new("RGB", (1400, 1000), WHITE)
    for color, box in ((RED, (100, 100, 700, 900)), (GREEN, (100, 100, 300, 300)), (right, (700, 100, 1300, 900))):
        image.paste(color, box)
    image.save("sheet.png", dpi=(254, 254))


def test_a_part_of_a_picture_is_measured_by_its_resolution(single, cardgen):
    sheet()
    out = single(f"sheet.png#{LEFT}&turn=180", f"sheet.png#{RIGHT}", bleed=3)
    assert corners(render(out)) == [RED, RED, GREEN, RED] and at(render(out, 2), 0.01, 0.5) == BLUE
    sheet(right=GREEN)
    assert reprinted(cardgen) == {"c2"}


def test_exports_draw_a_strangers_page_only_in_the_worker(cardgen, monkeypatch):
    pdf(two_cards())
    deck(f"game.pdf#{LEFT}", more=f'back: "game.pdf#{RIGHT}"')
    with monkeypatch.context() as patch:
        patch.delattr(pypdfium2, "PdfDocument")
        cardgen("export", "deck.yaml", "--to", "png", "-o", "out")
    seen = sorted(corners(Image.open(path)) for path in Path("out").rglob("*.png") if "sheet" not in str(path))
    assert seen == [[BLUE] * 4, [GREEN, RED, RED, RED]]


def test_low_ink_pales_a_dark_card_and_keeps_its_words(cardgen):
    pdf("0 g 10 10 60 80 re f BT /F 6 Tf 1 g 20 48 Td (Night) Tj 0 g 60 0 Td (Day) Tj ET")
    deck(f"game.pdf#{LEFT}", f"game.pdf#{RIGHT}")
    said = cardgen("build", "deck.yaml", "-o", "out", "--layout", "single", "--bleed", "3", "--low-ink").output
    assert "can only be lightened as pictures" in said
    (out,) = Path("out").glob("*-cards.pdf")
    dark = render(out, per_mm=10).convert("L")
    assert dark.crop((0, 0, 660, 300)).getextrema()[0] > 225
    letters = dark.crop((130, 400, 280, 450))
    assert letters.getextrema()[0] < 60 and ImageStat.Stat(letters).median[0] > 200
    assert "Day" in pdf_text(out)[1]  # a pale card stays as it is


def test_a_file_to_pass_on_says_that_a_card_carries_its_page(cardgen):
    pdf(two_cards())
    deck(f"game.pdf#{LEFT}", f"game.pdf#{RIGHT}")
    words = "Each card from game.pdf carries the rest of its page"
    assert words not in cardgen("build", "deck.yaml").output
    assert words in cardgen("build", "deck.yaml", "--only", "c1").output
    assert words in cardgen("release", "deck.yaml").output
    deck("game.pdf", size="140x100mm")
    assert "carries" not in cardgen("build", "deck.yaml", "--only", "c1").output


def test_a_named_print_shows_the_old_card_beside_the_new(cardgen):
    pdf(two_cards())
    cardgen("build", deck(f"game.pdf#{LEFT}", f"game.pdf#{RIGHT}"), "-o", "out", "--save-print", "first")
    pdf(two_cards(right_color="1 0 1"))
    cardgen("diff", "deck.yaml", "-o", "out", "--since", "first", "--pdf")
    colors = {color for count, color in render(next(Path("out").glob("*diff*.pdf"))).getcolors(10**6) if count > 2000}
    assert {BLUE, (255, 0, 255)} <= colors and RED not in colors
