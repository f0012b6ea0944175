import io
import json
import random
import struct
import unicodedata
import zlib
from pathlib import Path

import pypdf
import pytest
from PIL import Image, ImageChops, ImageCms, ImageDraw, ImageStat
from support import SAMPLES, manifest, render, write

from cardgen.core.colors import BLACK
from cardgen.core.face import Face
from cardgen.core.sizes import Size
from cardgen.images.loader import ImageLoader
from cardgen.pdf import raster

PDF = "output/my/my-cards.pdf"


def deck(*names):
    cards = [{"title": f"Card {number}", "art": name} for number, name in enumerate(names, 1)]
    return write("my.yaml", f"name: Pictures\ncards: {json.dumps(cards, ensure_ascii=False)}")


def flag(size=(120, 80)):
    """White, with a red top left quarter and a blue bottom right one."""
    image = Image.new("RGB", size, "white")
    ImageDraw.Draw(image).rectangle((0, 0, size[0] / 2, size[1] / 2), "#c82020")
    ImageDraw.Draw(image).rectangle((size[0] / 2, size[1] / 2, *size), "#2040b0")
    return image


def noise(size, mode="RGB"):
    return Image.frombytes(mode, size, random.Random(1).randbytes(size[0] * size[1] * len(mode)))


def printed(name):
    """Return a picture as it comes out of a PDF."""
    art = ImageLoader(Path()).find(name)
    assert art.aspect == pytest.approx(1.5)
    return raster.render(Face(Size(30, 20), art.marks((30, 0, 0, 20, 0, 0), BLACK)), (120, 80))


def difference(first, second):
    return max(ImageStat.Stat(ImageChops.difference(first.convert("RGB"), second.convert("RGB"))).mean)


def embedded(path=PDF):
    reader = pypdf.PdfReader(path)
    objects = [reader.get_object(number) for number in reader.xref[0] if number]
    return [found for found in objects if isinstance(found, dict) and found.get("/Subtype") == "/Image"]


def test_each_sample_has_a_red_arrow_that_points_up(cardgen):
    cardgen("build", SAMPLES / "pictures.yaml")
    page = render("output/pictures/pictures-cards.pdf")
    slots = manifest("output/pictures")["slots"]
    assert len(slots) == 5
    for slot in slots:
        x, y, width, height = (4 * slot[key] for key in ("x", "y", "width", "height"))
        card = page.crop((x, y, x + width, y + height))
        red, green, _ = card.split()
        arrow = ImageChops.subtract(red, green).point(lambda value: 255 * (value > 150))
        left, top, right, bottom = arrow.getbbox()
        rows = [sum(arrow.crop((left, row, right, row + 1)).tobytes()) for row in range(top, bottom)]
        assert rows[1] < rows[-2] < max(rows) and rows.index(max(rows)) < 0.65 * len(rows)
        assert min(card.getpixel((left, bottom - 2))) > 150


@pytest.mark.parametrize(
    ("kind", "mode", "options"),
    [
        ("PNG", "RGB", {}),
        ("PNG", "RGBA", {}),
        ("PNG", "P", {"bits": 2}),
        ("JPEG", "RGB", {"progressive": True, "quality": 95}),
        ("JPEG", "RGB", {"keep_rgb": True}),
        ("JPEG", "CMYK", {}),
        ("WEBP", "RGB", {}),
        ("WEBP", "RGBA", {"lossless": True}),
        ("GIF", "P", {}),
        ("BMP", "RGB", {}),
        ("TIFF", "CMYK", {"compression": "tiff_lzw"}),
    ],
)
def test_every_format_prints_alike_whatever_its_ending(kind, mode, options):
    (flag().quantize(3) if mode == "P" else flag().convert(mode)).save("art.svg", kind, **options)
    assert difference(printed("art.svg"), flag()) < 5


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF"])
@pytest.mark.parametrize(("orientation", "undo"), [(3, "ROTATE_180"), (5, "TRANSPOSE"), (6, "ROTATE_90")])
def test_exif_turns_a_picture_upright(kind, orientation, undo):
    exif = Image.Exif()
    exif[0x0112] = orientation
    flag((1200, 800)).transpose(Image.Transpose[undo]).save("art", kind, exif=exif.tobytes())
    assert difference(printed("./art"), flag()) < 5


def test_sixteen_bits_keep_their_tones():
    Image.new("I;16", (120, 80), 0x4040).save("art.png")
    assert printed("art.png").getpixel((60, 40)) == (64, 64, 64)


@pytest.mark.parametrize(
    ("mode", "color", "options", "seen"),
    [("RGBA", (0, 0, 0, 128), {}, 127), ("LA", (0, 0), {}, 255), ("RGB", 0, {"transparency": (0, 0, 0)}, 255)],
)
def test_the_paper_shows_through(mode, color, options, seen):
    Image.new(mode, (120, 80), color).save("art.png", **options)
    assert printed("art.png").getpixel((60, 40)) == pytest.approx((seen,) * 3, abs=1)


def test_a_colour_profile_is_applied():
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = profile.replace(b"rXYZ", b"....").replace(b"bXYZ", b"rXYZ").replace(b"....", b"bXYZ")
    swapped = swapped.replace("sRGB".encode("utf-16-be"), "BGR!".encode("utf-16-be"))
    Image.new("RGB", (120, 80), "red").save("art.png", icc_profile=swapped)
    assert printed("art.png").getpixel((60, 40)) == pytest.approx((0, 0, 255), abs=3)


def test_names_typed_on_another_system_are_found(cardgen):
    Path("Art").mkdir()
    flag().save(unicodedata.normalize("NFD", "Art/Épée.PNG"))
    cardgen("build", deck("art\\épée.png", "./Art/Épée.PNG "))
    assert len(embedded()) == 1


def test_a_large_photo_is_embedded_once_at_the_size_that_the_print_needs(cardgen):
    noise((300, 200)).resize((3000, 2000)).save("one.jpg")
    Path("copy.jpg").write_bytes(Path("one.jpg").read_bytes())
    write(
        "templates/t.yaml", 'layers: [{picture: "{{ card.art }}", box: [5, 5, "{{ card.w }}", "{{ card.w / 1.5 }}"]}]'
    )
    write("my.yaml", "name: A\ntemplate: t\ncards: [{id: a, art: one.jpg, w: 20}, {id: b, art: copy.jpg, w: 50.8}]")
    cardgen("build", "my.yaml")
    (picture,) = embedded()
    assert picture["/Width"] == pytest.approx(600, abs=1) and picture["/Filter"] == "/DCTDecode"


def test_reduced_drawings_stay_exact_and_reduced_paintings_stay_small(cardgen):
    flag((2400, 1600)).save("drawing.png", compress_level=1)
    noise((600, 400)).resize((2400, 1600), Image.Resampling.BILINEAR).save("painting.bmp")
    cardgen("build", deck("drawing.png", "painting.bmp"))
    assert [picture["/Filter"] for picture in embedded()] == ["/FlateDecode", "/DCTDecode"]
    assert Path(PDF).stat().st_size < 500_000


def test_pictures_of_a_fitting_size_pass_through_without_the_cameras_notes(cardgen):
    exif = Image.Exif()
    exif[0x010E] = "taken at my home address"
    noise((600, 400)).save("a.jpg", exif=exif)
    flag((600, 400)).save("b.png")
    cardgen("build", deck("a.jpg", "b.png"))
    pdf = Path(PDF).read_bytes()
    assert Path("a.jpg").read_bytes()[-5000:] in pdf and Path("b.png").read_bytes()[60:-20] in pdf
    assert b"home address" not in pdf


def chunk(name, body):
    return struct.pack(">I", len(body)) + name + body + struct.pack(">I", zlib.crc32(name + body))


def png(width, height, rows):
    head = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + head + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")


def halved(kind):
    noise((200, 200)).save(file := io.BytesIO(), kind)
    return file.getvalue()[: file.tell() // 2]


BROKEN = {
    "half.png": (halved("PNG"), "damaged or incomplete PNG"),
    "half.jpg": (halved("JPEG"), "damaged or incomplete JPEG"),
    "half.webp": (halved("WEBP"), "damaged or incomplete WEBP"),
    "half.gif": (halved("GIF"), "damaged or incomplete GIF"),
    "short.png": (png(9, 9, bytes(40)), "damaged or incomplete PNG"),
    "filter.png": (png(9, 9, b"\x09" * 90), "damaged or incomplete PNG"),
    "half.svg": (b"<svg><rect width='4'", "damaged or incomplete SVG"),
    "empty.png": (b"", "is empty"),
    "page.png": (b"<html><body>404</body></html>", "is not a picture"),
    "secret.txt": (b"a password", "is not a picture"),
    "phone.jpg": (b"\0\0\0\x18ftypheic", "HEIC"),
}


def test_check_finds_every_broken_picture_and_force_prints_round_them(cardgen):
    for name, (content, _) in BROKEN.items():
        Path(name).write_bytes(content)
    problems = json.loads(cardgen("check", deck(*BROKEN), "--json", status=1).stdout)["problems"]
    messages = [problem["message"] for problem in problems if problem["severity"] == "error"]
    for number, ((name, (_, words)), message) in enumerate(zip(BROKEN.items(), messages, strict=True), 1):
        assert name in message and words in message and f"Card {number}" in message
    assert "password" not in str(problems)
    cardgen("build", "my.yaml", "--force")


@pytest.mark.parametrize("side", [10_001, 60_000])
def test_too_many_pixels_are_refused_before_any_is_decoded(cardgen, side):
    Path("vast.png").write_bytes(png(side, side, bytes(100)))
    assert "100 megapixels" in cardgen("check", deck("vast.png"), status=1).stderr


def test_a_missing_picture_names_the_card_the_folder_and_the_likely_file(cardgen, folder):
    Path("images").mkdir()
    flag().save("images/dragon.png")
    said = cardgen("check", deck("dragon.jpg", "https://example.org/a.png", "a\0.png", "images/"), status=1).stderr
    assert "Card 1" in said and folder.name in said and 'did you mean "images/dragon.png"?' in said
    assert "never uses the network" in said and "Card 4" in said


def test_a_file_that_is_saved_again_is_read_again():
    flag().save("art.png")
    assert difference(printed("art.png"), flag()) < 5
    flag().rotate(180).save("art.png", compress_level=0)
    assert difference(printed("art.png"), flag().rotate(180)) < 5
