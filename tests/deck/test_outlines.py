"""Sizes with an outline, and the files that hold one."""

import math
import pickle

import pytest
from pieces import BANNER, apart, grown, pixel, polygon_of, svg
from printshop import RED, near, sides
from support import render, write

from cardgen import load_deck

DECK = "size: {outline: art/shape.svg, width: 40mm}\ncards: [Ash]\n"
MANY = " ".join(f"{math.cos(n / 200):.5f},{math.sin(n / 200):.5f}" for n in range(1200))


def slot_of(cardgen, deck, *flags):
    cardgen("build", write("game/deck.yaml", deck).parent, "--layout", "single", *flags)
    return sides("front")[0]


@pytest.mark.parametrize(
    ("size", "width", "height", "corners"),
    [
        ("50mm hex", 50, 57.735, 6),
        ("2in Hexagon landscape", 58.659, 50.8, 6),
        ("40mm triangle", 40, 34.641, 3),
        ("landscape 40mm triangle", 34.641, 40, 3),
    ],
)
def test_regular_shapes(cardgen, size, width, height, corners):
    slot = slot_of(cardgen, f"size: {size}\ncards: [Ash]")
    points = slot["outline"]
    assert (slot["width"], slot["height"], len(points)) == (width, height, corners)
    lengths = [math.dist(points[n - 1], point) for n, point in enumerate(points)]
    assert max(lengths) - min(lengths) < 0.005


@pytest.mark.parametrize(
    "drawing",
    [
        '<polygon points="10,10 90,10 10,50"/>',
        '<path d="M0 0 h8 l-8 4 L0 0" fill="none" stroke="red"/>',
        '<g transform="translate(5 5) scale(-2, 1)"><path transform="rotate(90)" d="M0 0 V8 L8 0z"/></g>',
        '<path d="M0 0h9v9H0z" fill="none"/><defs><circle r="4"/></defs><path d="M0 0 H2 L0 1 Z"/>',
    ],
)
def test_the_same_shape_however_it_was_drawn(cardgen, drawing):
    write("game/art/shape.svg", svg(drawing))
    assert apart(polygon_of(slot_of(cardgen, DECK)), [(0, 0), (40, 0), (0, 20)]) < 0.005


def test_curves_are_followed_closely(cardgen):
    write("game/art/shape.svg", svg('<circle cx="3" cy="3" r="0.5"/>'))
    slot = slot_of(cardgen, DECK)
    assert apart(polygon_of(slot), polygon_of(slot, "round")) < 0.03


@pytest.mark.parametrize(
    ("drawing", "code", "words"),
    [
        ('<path d="M0 0 H50 V50"/>', "invalid-outline", "is open"),
        ('<polyline points="0,0 9,0 9,9"/>', "invalid-outline", "is open"),
        ('<path d="M0 0 L50 50 V0 L0 50 Z"/>', "invalid-outline", "crosses itself"),
        ('<path d="M50 0 L79 90 L2 35 H98 L21 90 Z"/>', "invalid-outline", "crosses itself"),
        ('<circle r="9"/><circle r="4"/>', "invalid-outline", "2 separate lines"),
        ("<text>A</text>", "invalid-outline", "holds no shape"),
        ('<path d="M0 0 H9 Z"/>', "invalid-outline", "encloses nothing"),
        ('<path d="M0 0 H9 X"/>', "invalid-outline", "can't be read"),
        ('<circle r="1" transform="scale(0)"/>', "invalid-outline", "no size"),
        (f'<polygon points="{MANY}"/>', "over-limit", "1,000 segments"),
        ('<rect width="1" height="90"/>', "invalid-size", "5 to 2000 mm"),
    ],
    ids=range(11),
)
def test_an_outline_that_can_t_be_cut(problems, drawing, code, words):
    write("art/shape.svg", svg(drawing))
    [problem] = problems(DECK)
    assert (problem["code"], problem["line"]) == (code, 1) and words in problem["message"] + problem["hint"]


@pytest.mark.parametrize(
    "size",
    ["{outline: a.svg}", "{outline: none.svg, width: 9}", "{outline: a.svg, width: 0}", "hex", "mini rounded 30mm"],
)
def test_a_size_that_can_t_be_read(problems, size):
    write("a.svg", svg('<circle r="1"/>'))
    [problem] = problems(f"size: {size}\ncards: [Ash]\n")
    assert problem["line"] == 1 and problem["hint"]


def test_a_size_is_a_value():
    write("art/shape.svg", svg(f'<path d="{BANNER}"/>'))
    size = load_deck(write("deck.yaml", DECK)).cards[0].size
    assert {pickle.loads(pickle.dumps(size)), size.mirrored.mirrored} == {size} != {size.mirrored}


@pytest.mark.parametrize(
    ("size", "box", "codes"),
    [
        ("40mm triangle", [14, 24, 12, 5], []),
        ("40mm triangle", [4, 8, 12, 5], ["cut-off"]),
        ("40mm hex", [6, 9, 12, 5], ["safe-zone"]),
        ("{outline: notch.svg, width: 40mm}", [10, 6, 20, 5], ["cut-off"]),
    ],
)
def test_the_safe_zone_follows_the_outline(problems, size, box, codes):
    write("notch.svg", svg('<path d="M0 0 H19 L20 20 L21 0 H40 V40 H0 Z"/>'))
    write("templates/plain.yaml", f'layers: [{{text: "{{{{ card.title }}}}", box: {box}, align: center}}]')
    found = problems(f"size: {size}\ntemplate: plain\ncards: [Water]\n", status=None)
    assert [problem["code"] for problem in found] == codes


@pytest.mark.parametrize("layer", ['path: "{{ piece_outline() }}"', "path: M20 0 L40 34.641 H0 Z"])
def test_a_shape_that_lies_on_the_cut_runs_on_into_the_bleed(cardgen, layer):
    write("game/templates/plain.yaml", f'layers: [{{{layer}, fill: "#c80000"}}]')
    slot = slot_of(cardgen, "size: 40mm triangle\ntemplate: plain\ncards: [Ash]", "--bleed", 3)
    image = render("output/game/game-cards.pdf")
    assert all(near(pixel(image, point), RED) for point in grown(polygon_of(slot), 2.5))


@pytest.mark.parametrize("look", ["default", "token", "creature", "full-art", "text-only"])
def test_the_looks_fit_every_shape(cardgen, look):
    write("art/shape.svg", svg(f'<path d="{BANNER}"/>'))
    sizes = ["25mm hex", "60mm hex landscape", "40mm triangle", "40mm triangle landscape", "poker rounded"]
    sizes.append("{outline: art/shape.svg, width: 30mm}")
    cards = "[{title: Fire, art: flame}, {cost: 5}, {title: Go}]"
    kinds = "".join(f"  t{n}: {{size: {size}, pile: p{n}, cards: {cards}}}\n" for n, size in enumerate(sizes))
    deck = f"name: Trial\ntemplate: {look}\nback: back\nlook: {{dark: navy}}\ntypes:\n{kinds}"
    cardgen("check", write("deck.yaml", deck), "--strict")


@pytest.mark.parametrize(
    ("size", "cure"),
    [("hex", "50mm hex"), ("50x40mm hex", "across its flats"), ("2in square", "2x2in"), ("a.svg", "{outline: a.svg,")],
)
def test_a_size_that_is_nearly_right_is_shown_how(problems, size, cure):
    [problem] = problems(f"size: {size}\ncards: [A]")
    assert problem["code"] == "invalid-size" and cure in problem["hint"]


def test_a_token_s_icon_leaves_room_for_its_title_in_a_narrow_shape(problems):
    write("bend.svg", '<svg><path transform="rotate(30)" d="M0 0H100V30H30V100H0Z"/></svg>')
    assert problems("size: {outline: bend.svg, width: 50mm}\ncards: [{title: Bend, art: anvil}]", status=0) == []
