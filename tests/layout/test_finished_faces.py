"""Finished cards at another size, with rounded corners, and of sizes that are nearly one."""

import json
from pathlib import Path

import pytest
from PIL import Image, ImageDraw
from printshop import near, sides
from reportlab.pdfgen.canvas import Canvas
from support import PT, render, write

SAMPLES = Path(__file__).parents[1] / "samples" / "finished"
OUT = Path("output/game")
BLACK, MAROON, WHITE, BLUE, GREEN = (0, 0, 0), (128, 0, 0), (255, 255, 255), (0, 0, 200), (0, 150, 0)


def printed(cardgen, source, *flags):
    """Return a function for the colour at so many millimetres from the first card's top left corner."""
    cardgen("build", source, "-o", OUT, "--layout", "single", *flags)
    image, slot = render(next(OUT.glob("*-cards.pdf")), per_mm=10).convert("RGB"), sides("front")[0]
    return lambda x, y: image.getpixel((int((slot["x"] + x) * 10), int((slot["y"] + y) * 10)))


def folder_with(image, name="1.png"):
    Path("faces").mkdir()
    image.save(f"faces/{name}")
    return "faces"


def corners(reach):
    return [(x, y) for x in (-reach, 63.5 + reach) for y in (-reach, 88.9 + reach)]


def test_another_size_keeps_the_whole_face(cardgen):
    at = printed(cardgen, SAMPLES / "other-shape", "--size", "poker", "--bleed", "3mm")
    # The picture is 57.1 mm wide at this height, and its border 3.3 mm.
    assert all(near(at(31, y), BLACK) for y in (-2.8, 0.2, 3, 85.9, 88.7, 91.7))
    assert all(near(at(x, 20), BLACK) for x in (-2.8, 0.2, 3.2, 6.2, 57.3, 63.3, 66.3))
    assert all(near(at(x, y), MAROON) for x in (6.9, 56.6) for y in (3.7, 85.2))
    assert all(near(at(*point), BLACK) for point in corners(2.8))


@pytest.mark.parametrize("is_turned", [False, True])
def test_an_edge_is_drawn_out_in_its_own_colours(cardgen, is_turned):
    image = Image.new("RGB", (600, 1050), BLUE)
    ImageDraw.Draw(image).rectangle((0, 525, 600, 1050), GREEN)
    ImageDraw.Draw(image).rectangle((20, 100, 580, 950), WHITE)
    at = printed(cardgen, folder_with(image.rotate(90 * is_turned, expand=True)), "--size", "poker", "--bleed", "2mm")
    assert all(near(at(x, 43), BLUE) and near(at(x, 46), GREEN) for x in (-1.8, 1, 5, 62, 65.3))


@pytest.mark.parametrize("kind", ["see-through", "white"])
def test_rounded_corners_take_the_border_s_colour(cardgen, kind):
    source = SAMPLES / "round-corners"
    if kind == "white":
        card = Image.open(source / "1.png")
        source = folder_with(Image.alpha_composite(Image.new("RGBA", card.size, "white"), card).convert("RGB"), "1.jpg")
    at = printed(cardgen, source, "--bleed", "2mm")
    assert all(near(at(*point), BLACK) for tenths in range(-25, 19) for point in corners(tenths / 10))
    assert all(near(at(x / 10, y), BLACK) for x in range(-18, 80) for y in (-0.3, 0.1, 0.3))
    assert all(near(at(*point), MAROON) for point in corners(-4))


def test_a_white_card_s_rounded_outline_is_left_alone(cardgen):
    image = Image.new("RGB", (750, 1050), WHITE)
    ImageDraw.Draw(image).rounded_rectangle((0, 0, 749, 1049), 40, outline=BLACK, width=4)
    at = printed(cardgen, folder_with(image), "--bleed", "2mm")
    assert all(near(at(*point), WHITE) for point in corners(-0.3) + corners(1.5))


def test_sizes_a_few_pixels_apart_are_offered_as_one(cardgen):
    (doubt,) = json.loads(cardgen("check", SAMPLES / "near-sizes", "--json").stdout)["doubts"]
    assert (doubt["code"], doubt["flags"]) == ("near-sizes", ["--size", "poker"])
    built = cardgen("build", SAMPLES / "near-sizes", "-o", OUT, *doubt["flags"])
    assert "7 cards on 1 sheet" in built.stdout and "warning" not in built.output
    assert {(slot["width"], slot["height"]) for slot in sides("front")} == {(63.5, 88.9)}


def test_one_size_is_not_offered_for_cards_and_tokens_together(cardgen):
    folder_with(Image.new("RGB", (750, 1050), BLUE))
    Image.new("RGB", (744, 1039), GREEN).save("faces/2.png")
    Image.new("RGB", (600, 600), MAROON).save("faces/3.png")
    (doubt,) = json.loads(cardgen("check", "faces", "--json").stdout)["doubts"]
    assert doubt["code"] == "near-sizes" and not doubt.get("flags")


def page_of_cards(bleed=0, radius=0):
    """Write a deck of one 50 x 80 mm card, cut from a PDF: blue with a green foot, inside a cutting line."""
    page = Canvas("cards.pdf", pagesize=(100 * PT, 120 * PT))
    page.scale(PT, PT)
    page.setFillColorRGB(0, 0, 200 / 255)
    page.roundRect(20 - bleed, 20 - bleed, 50 + 2 * bleed, 80 + 2 * bleed, radius, stroke=0, fill=1)
    page.setFillColorRGB(0, 150 / 255, 0)
    page.rect(20, 30, 50, 10, stroke=0, fill=1)
    page.setLineWidth(0.15)
    page.rect(20 - bleed, 20 - bleed, 50 + 2 * bleed, 80 + 2 * bleed)
    page.save()
    card = {"title": "One", "art": f"cards.pdf#page=1&box=20,20,50,80&bleed={bleed}"}
    return write("game.yaml", json.dumps({"name": "Game", "template": "picture", "cards": [card]}))


@pytest.mark.parametrize("radius", [0, 4])
def test_a_part_of_a_pdf_has_its_own_size_and_gains_a_bleed(cardgen, radius):
    at = printed(cardgen, page_of_cards(radius=radius), "--bleed", "3mm")
    assert (sides("front")[0]["width"], sides("front")[0]["height"]) == (50, 80)
    assert all(near(at(x, y), BLUE) for x in (-2.8, -0.5, 0.5, 50.5, 52.8) for y in (-2.8, 0.5, 40, 79.5, 82.8))
    assert near(at(-2.8, 65), GREEN) and near(at(52.8, 65), GREEN)


def test_at_another_size_a_part_of_a_pdf_loses_its_cutting_line(cardgen):
    at = printed(cardgen, page_of_cards(), "--size", "poker")
    assert all(near(at(tenths / 10, 30), BLUE) for tenths in range(1, 634))
    assert all(near(at(tenths / 10, 72), GREEN) for tenths in range(1, 634))


def test_a_bleed_that_is_there_grows_with_its_card(cardgen):
    at = printed(cardgen, page_of_cards(bleed=3), "--size", "100x160mm", "--bleed", "3mm")
    assert near(at(-0.3, 130), BLUE) and near(at(0.3, 130), GREEN)
    assert near(at(50, 119.7), BLUE) and near(at(50, 120.3), GREEN)
