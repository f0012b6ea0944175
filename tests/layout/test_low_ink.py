import pytest
from PIL import Image, ImageDraw, ImageStat
from support import manifest, pdf_text, render, write

from cardgen.layout.drawing.low_ink import low_ink
from cardgen.pdf import raster
from cardgen.pdf.paint import fingerprint
from cardgen.project.project import Project

WHITE = (255, 255, 255)


def ink(image):
    """Return the mean darkness in grey, and the mean cover of cyan, magenta and yellow."""
    return 255 - ImageStat.Stat(image.convert("L")).mean[0], 255 - sum(ImageStat.Stat(image).mean) / 3


@pytest.mark.parametrize("game", ["believe", "bigfoot", "purgatory"])
def test_the_games_take_a_quarter_of_the_ink_or_less_and_lose_no_text(cardgen, game):
    totals, texts = [], []
    for folder, flags in (("full", []), ("low", ["--low-ink"])):
        cardgen("build", game, "--copies-per-rule", "--layout", "fronts", "-o", folder, *flags)
        pdf = f"{folder}/{manifest(folder)['files']['cards']}"
        texts.append(pdf_text(pdf))
        inks = [ink(render(pdf, page, per_mm=4)) for page in range(1, len(texts[0]) + 1, 3)]
        totals.append([sum(measure) for measure in zip(*inks, strict=True)])
    assert all(low < full / 4 for full, low in zip(*totals, strict=True)), totals
    assert all(set(full.split()) <= set(low.split()) for full, low in zip(*texts, strict=True))


def paled(cardgen, layers, background="navy"):
    """Return a template's card for little ink, at 10 pixels a millimetre."""
    write("templates/t.yaml", f"background: {background}\nlayers: [{layers}]")
    cardgen("build", write("my.yaml", "name: A\ntemplate: t\ncards: [{title: A}]"), "--low-ink", "-o", "out")
    (slot,) = manifest("out")["slots"]
    x, y = slot["x"] * 10, slot["y"] * 10
    return render(f"out/{manifest('out')['files']['cards']}", per_mm=10).crop((x, y, x + 635, y + 889))


def tones(image, box):
    return image.crop([10 * mm for mm in box]).convert("L").getextrema()


def test_grounds_turn_white_panels_to_lines_and_light_text_dark(cardgen):
    card = paled(cardgen, "{rect: maroon, box: [10, 10, 44, 40]}, {text: Hello, color: white, size: 20, x: 15, y: 35}")
    assert card.getpixel((10, 10)) == card.getpixel((300, 200)) == WHITE
    assert tones(card, (9.5, 20, 10.5, 21))[0] < 130
    assert tones(card, (15, 35, 40, 43))[0] < 90


def test_small_icons_stay_solid_and_large_ones_are_outlined(cardgen):
    card = paled(cardgen, "{icon: hearts, color: white, at: [12, 12], size: 5}, {icon: hearts, at: [32, 50], size: 40}")
    assert tones(card, (11.5, 11.5, 12.5, 12.5))[1] < 110
    assert tones(card, (28, 48, 36, 54))[0] > 210 and tones(card, (8, 44, 20, 46))[0] < 110


def test_a_small_icon_under_a_number_is_pale(cardgen):
    card = paled(cardgen, "{icon: hearts, at: [20, 20], size: 8}, {text: '1', color: white, at: [20, 20]}")
    assert tones(card, (17.5, 18.5, 18.2, 19.5))[0] > 190


def test_keep_and_hide(cardgen):
    kept = "{rect: black, box: [10, 10, 40, 12], low_ink: keep}, {text: Hello, color: white, size: 20, x: 12, y: 12}"
    card = paled(cardgen, kept + ", {icon: hearts, box: [10, 40, 30, 30], low_ink: hide}")
    assert tones(card, (11, 11, 49, 21)) == (0, 255) and tones(card, (8, 38, 42, 72)) == (255, 255)


def test_a_picture_becomes_a_sketch(cardgen):
    photo = Image.new("RGB", (400, 400), "#204060")
    ImageDraw.Draw(photo).rectangle((200, 0, 400, 400), "#e0d0a0")
    photo.save("photo.jpg")
    card = paled(cardgen, "{picture: photo.jpg, box: [10, 10, 40, 40]}")
    assert 215 < tones(card, (12, 20, 25, 30))[0] < 245 and tones(card, (29, 20, 31, 30))[0] < 130


def test_a_large_drawing_is_lightened_too(cardgen):
    squares = "".join(f'<rect x="{n % 4}" y="{n // 4}" width="1" height="1" fill="#{n:x}00"/>' for n in range(16))
    write("art.svg", f'<svg viewBox="0 0 4 4">{squares}</svg>')
    assert 5 < ink(paled(cardgen, "{picture: art.svg, box: [10, 10, 40, 40]}").crop((100, 100, 500, 500)))[0] < 50


def test_backs_that_differ_only_in_colour_still_differ_and_stay_alike_within_a_pile():
    for color in ("maroon", "navy"):
        write(f"templates/{color}.yaml", f"background: {color}\nlayers: []")
    cards = ", ".join(f"{{title: {title}, pile: {pile}}}" for title, pile in ("Aa", "Ba", "Cb"))
    write("my.yaml", f"name: A\npiles: {{a: {{back: maroon}}, b: {{back: navy}}}}\ncards: [{cards}]")
    first, second, other = (low_ink(piece.back) for piece in Project.open("my.yaml").render().pieces)
    assert fingerprint(first) == fingerprint(second)
    reds, blues = (ImageStat.Stat(raster.render(back, (254, 356))).mean for back in (first, other))
    assert reds[0] > reds[2] > 240 and blues[2] > blues[0] > 240
