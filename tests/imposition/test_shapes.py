"""Turns or folds sheets of every outline, and measures how they are packed."""

import math
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st
from pieces import SHAPES, apart, grown, inside, letter_at, overlap, pixel, polygon_of, shaped_deck
from printshop import BLUE, GREEN, RED, WHITE, listing, near, read_pages, sides
from support import render, write

PDF = "output/game/game-cards.pdf"
COLORS = {"blue": BLUE, "green": GREEN}
TYPES = st.lists(
    st.tuples(st.sampled_from(SHAPES), st.sampled_from(["blue", "blue", "green", "none"]), st.integers(1, 12)),
    min_size=1,
    max_size=3,
)
EVERY = {"one_size": False, "paper": "a4", "bleed": 0, "offset": (0, 0), "packing": "nest", "fill": False}


@settings(max_examples=30, suppress_health_check=[HealthCheck.function_scoped_fixture])
@example(types=[(size, "blue", 3) for size in SHAPES[:5]], layout="duplex", flip="long", **EVERY)
@example(types=[(size, "blue", 3) for size in SHAPES[4:]], layout="duplex", flip="short", **EVERY)
@example(types=[(size, "blue", 2) for size in SHAPES[:5]], layout="fold", flip="long", **EVERY)
@example(types=[(size, "blue", 2) for size in SHAPES[4:]], layout="fold", flip="long", **EVERY)
@given(
    types=TYPES,
    one_size=st.booleans(),
    paper=st.sampled_from(["a4", "letter"]),
    layout=st.sampled_from(["duplex", "duplex", "fold", "single"]),
    flip=st.sampled_from(["long", "short"]),
    bleed=st.sampled_from([0, 0, 1, 3]),
    offset=st.sampled_from([(0, 0), (0, 0), (1.5, -0.75)]),
    packing=st.sampled_from(["nest", "nest", "strips"]),
    fill=st.booleans(),
)
def test_every_outline_comes_out_right(cardgen, types, one_size, paper, layout, flip, bleed, offset, packing, fill):
    kinds = [{"size": types[0][0] if one_size else size, "back": back, "copies": n} for size, back, n in types]
    kind_of = dict(zip("abdeh", kinds, strict=False))
    flags = ["--paper", paper, "--layout", layout, "--flip", flip, "--bleed", bleed, "--packing", packing]
    flags += ["--offset", f"{offset[0]},{offset[1]}", "--marks", "none", *["--fill-blanks"] * fill]
    said = cardgen("build", shaped_deck(*kinds), *flags).output
    flip = "short" if "on the short edge" in said else "long"
    dx, dy = offset if layout == "duplex" else (0, 0)
    pages = read_pages(PDF)
    images = [render(PDF, number) for number in range(1, len(pages) + 1)]

    def outline(slot):
        return polygon_of(slot, kind_of[slot["id"]]["size"])

    assert Counter(slot["id"] for slot in sides("front")) == {id: kind["copies"] for id, kind in kind_of.items()}
    assert Counter(slot["id"] for slot in sides("back")) == {
        id: kind["copies"] for id, kind in kind_of.items() if kind["back"] != "none"
    }
    fronts = {(slot["id"], slot["copy"]): slot for slot in sides("front")}
    for back in sides("back"):
        front, page = fronts[back["id"], back["copy"]], pages[back["page"] - 1]
        assert back["page"] == front["page"] + (layout != "fold")
        upright = (flip == "long") == (page.height >= page.width)
        sideways = abs(back["y"] - front["y"]) < 0.01 if layout == "fold" else upright

        def through(x, y, page=page, sideways=sideways):
            return (page.width - x + dx, y - dy) if sideways else (x - dx, page.height - y + dy)

        assert apart([through(*point) for point in outline(back)], outline(front)) < 0.03
        before, behind = letter_at(pages[front["page"] - 1], front), letter_at(page, back)
        assert (before.text, behind.text) == (front["id"].upper(), "x")
        assert through(behind.x, behind.y) == pytest.approx(before[1:], abs=0.7)

    for slot in listing()["slots"]:
        color = RED if slot["side"] == "front" else COLORS[kind_of[slot["id"]]["back"]]
        # A back survives a drift of 1.5 mm, and a front has its bleed.
        reach = bleed - 0.4 if slot["side"] == "front" or layout == "single" else 1.5
        for point in grown(outline(slot), reach)[::3]:
            seen = pixel(images[slot["page"] - 1], point)
            # Smoothing lets a quarter of the paper show where two backs meet.
            assert max(abs(a - b) for a, b in zip(seen, color, strict=True)) < 70, (slot, point)

    for number, page in enumerate(pages, 1):
        here = [slot for slot in listing()["slots"] if slot["page"] == number]
        for first, second in combinations(here, 2):
            assert not overlap(grown(outline(first), 2 * bleed - 0.03), outline(second))
        if layout != "single":
            for x, y in (point for slot in here if slot["side"] == "front" for point in outline(slot)):
                assert min(x, y, page.width - x, page.height - y) > 6.34


@pytest.mark.parametrize(
    ("size", "flags", "on_a_sheet"),
    [
        ("50mm hex", "", 20),
        ("50mm hex landscape", "", 20),
        ("50mm hex", "--offset 1,0", 20),
        ("50mm hex", "--paper letter", 18),
        ("50mm hex", "--packing strips", 15),
        ("40mm triangle", "", 65),
    ],
)
def test_how_many_fit(cardgen, size, flags, on_a_sheet):
    cardgen("build", shaped_deck({"size": size, "back": "blue", "copies": 2 * on_a_sheet}), *flags.split())
    assert Counter(slot["page"] for slot in sides("front")) == {1: on_a_sheet, 3: on_a_sheet}


@pytest.mark.parametrize("size", ["50mm hex", "40mm triangle landscape"])
def test_a_knife_parts_the_strips_and_then_each_piece(cardgen, size):
    cardgen("build", shaped_deck({"size": size, "copies": 15}), "--packing", "strips")

    def straight_cuts_free(shapes):
        if len(shapes) < 2:
            return True
        for (x0, y0), (x1, y1) in (side for shape in shapes for side in zip(shape, shape[1:] + shape[:1], strict=True)):
            length = math.hypot(x1 - x0, y1 - y0)
            off = [[((x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)) / length for x, y in shape] for shape in shapes]
            left = [shape for shape, each in zip(shapes, off, strict=True) if max(each) < 0.02]
            right = [shape for shape, each in zip(shapes, off, strict=True) if min(each) > -0.02]
            if left and right and len(left) + len(right) == len(shapes):
                return straight_cuts_free(left) and straight_cuts_free(right)
        return False

    assert straight_cuts_free([polygon_of(slot) for slot in sides("front", page=1)])


def test_the_bleed_and_the_guide_follow_the_outline(cardgen):
    deck = shaped_deck({"size": "banner"})
    cardgen("build", deck, "--bleed", 3, "--marks", "none")
    [slot], image = sides("front"), render(PDF)
    assert all(near(pixel(image, point), WHITE) for point in grown(polygon_of(slot), 3.5))
    assert not inside((slot["x"] + 1, slot["y"] + slot["height"] - 1), polygon_of(slot))
    cardgen("build", deck)
    [slot], image = sides("front"), render(PDF, per_mm=30)
    assert all(pixel(image, point, 30)[0] < 120 for point in grown(polygon_of(slot), 0.15)[::5])


def test_hexes_share_a_sheet_with_the_last_cards(cardgen):
    cardgen("build", shaped_deck({"size": "poker", "copies": 12}, {"size": "40mm hex", "copies": 12}))
    assert Counter(slot["id"] for slot in sides("front", page=2)) == {"a": 3, "b": 12}


def test_every_single_back_is_upright_under_the_edge_that_is_named(cardgen):
    kinds = "{a: {size: poker landscape, pile: a, cards: [A]}, b: {size: bridge, pile: b, cards: [B]}}"
    said = cardgen("build", write("game/deck.yaml", f"back: back\ntypes: {kinds}").parent, "--layout", "single").stdout
    assert "flipping on the short edge" in said
    assert [slot["rotation"] for slot in sides("back")] == [0, 180]
