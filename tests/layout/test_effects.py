import pypdf
import pytest
from PIL import Image
from support import examples, write

WHITE, BLACK, RED, BLUE = (255, 255, 255), (0, 0, 0), (255, 0, 0), (0, 0, 255)
BOX = "box: [10, 10, 40, 40]"


@pytest.fixture(autouse=True)
def pictures(folder):
    """Four quarters: red and blue above, black and white below."""
    image = Image.new("RGB", (2, 2))
    image.putdata([RED, BLUE, BLACK, WHITE])
    image.resize((800, 800), Image.Resampling.NEAREST).save("four.png")
    squares = '<rect width="1" height="2" fill="red"/><rect x="1" width="1" height="2" fill="blue"/>'
    write("two.svg", f'<svg viewBox="0 0 2 2">{squares}</svg>')


def images(path):
    reader = pypdf.PdfReader(path)
    found = (reader.get_object(number) for number in reader.xref[0] if number)
    return [each for each in found if hasattr(each, "get") and "/SMask" in each and each.get("/Subtype") == "/Image"]


@pytest.mark.parametrize(
    ("layer", "colors"),
    [
        (
            f"rect: red, {BOX}, shadow: {{color: black, offset: [5, 5], blur: 2}}",
            {(30, 30): RED, (52, 30): BLACK, (54.92, 30): (120, 120, 120), (58.5, 30): WHITE, (8, 30): WHITE},
        ),
        (f"ellipse: red, {BOX}, glow: {{color: blue, spread: 3, blur: 0}}", {(8, 30): BLUE, (5.5, 30): WHITE}),
        (f"rect: red, {BOX}, rotate: 90, shadow: {{color: black, offset: [5, 0]}}", {(52, 30): BLACK, (30, 53): WHITE}),
        (f"picture: four.png, {BOX}, shadow: {{color: blue, offset: [0, 9]}}", {(40, 40): WHITE, (40, 55): BLUE}),
        (f"rect: red, {BOX}, fade: {{linear: [black, '#0000']}}", {(30, 30): (255, 127, 127), (30, 49.8): WHITE}),
        (f"picture: four.png, {BOX}, fade: right", {(20, 20): RED, (40, 20): (127, 127, 255)}),
        (f"picture: four.png, {BOX}, grey: true", {(20, 20): (76, 76, 76), (40, 40): WHITE}),
        (f"picture: two.svg, {BOX}, grey: true", {(20, 20): (76, 76, 76), (40, 40): (29, 29, 29)}),
        (f"picture: four.png, {BOX}, tint: {{linear: [blue, red]}}", {(20, 40): BLUE, (40, 40): RED}),
        (f"picture: four.png, {BOX}, clip: {{polygon: 4}}", {(13, 13): WHITE, (25, 25): RED}),
        (f"picture: four.png, {BOX}, clip: {{path: M5 5 H9 V9 Z}}", {(15, 40): WHITE, (45, 15): BLUE}),
        (f"picture: four.png, {BOX}, zoom: 0.5", {(15, 15): WHITE, (25, 25): RED}),
        (f"texture: four.png, {BOX}, tile: 10", {(12, 12): RED, (47, 42): BLUE, (32, 37): BLACK, (52, 12): WHITE}),
        (f"texture: two.svg, {BOX}, tile: 10, stagger: true", {(12, 12): RED, (12, 22): BLUE}),
        ("texture: two.svg, tile: 10", {(-2, 12): BLUE, (62, 12): RED}),
    ],
)
def test_what_is_drawn(draw, layer, colors):
    card = draw(f"layers: [{{{layer}}}]", flags=["--bleed", "3"])
    for point, color in colors.items():
        assert card.color(*point) == color, point


def test_a_blend_mixes_with_what_is_under_it_and_text_stays_text(draw):
    card = draw(f"""
        background: yellow
        layers:
          - {{rect: cyan, {BOX}, blend: multiply}}
          - {{text: Ash, x: 10, y: 60, blend: multiply, shadow: true, glow: white, fade: right}}
    """)
    assert card.color(30, 30) == (0, 255, 0) and card.text == "Ash"


def test_a_card_zooms_and_pans_from_plain_cells(draw):
    template = f'layers: [{{picture: four.png, {BOX}, zoom: "{{{{ card.zoom }}}}", focus: "{{{{ card.focus }}}}"}}]'
    card = draw(template, "{title: A, zoom: 2, focus: '80%, 20%'}", "{title: B}")
    assert card.color(11, 11) == BLUE and card.color(11, 49) == BLUE and card.color(9, 9) == WHITE
    assert draw(template, "{title: B}", "{title: A, zoom: 150%, focus: 1% 2%}").color(11, 49) == BLACK


def test_a_frame_keeps_its_corners_and_bleeds(draw):
    image = Image.new("RGB", (800, 800), BLUE)
    image.paste(RED, (0, 0, 200, 200))
    image.paste(WHITE, (200, 200, 600, 600))
    image.save("frame.png")
    card = draw("layers: [{frame: frame.png, border: 5}]", flags=["--bleed", "3"])
    seen = [card.color(*at) for at in ((4.5, 4.5), (-2, -2), (5.5, 2), (2, 5.5), (62, 50), (5.5, 5.5), (54.5, 84.5))]
    assert seen == [RED, RED, BLUE, BLUE, BLUE, WHITE, WHITE]


def test_cards_share_their_shadows_and_low_ink_has_none(draw):
    template = """
        layers:
          - {text: "{{ card.title }}", box: [10, 10, 1in, 1in], background: white, shadow: {blur: 0}}
          - {text: "{{ card.title }}", x: 10, y: 60, shadow: true}
    """
    cards = [f"{{title: {title}}}" for title in ("ab", "ba", "aab", "bbb")]
    widths = sorted(each["/Width"] for each in images(draw(template, *cards).path))
    assert len(widths) == 3 and widths[-1] == pytest.approx(300, abs=5)
    assert images(draw(template, *cards, flags=["--low-ink"]).path) == []


def test_contrast_is_judged_through_a_blend(problems):
    template = "background: navy\nlayers: [{rect: white, blend: %s}, {text: Ash, color: white, inset: 9}]"
    assert problems(template % "multiply") == []
    assert [each["code"] for each in problems(template % "screen")] == ["contrast"]


@pytest.mark.parametrize(
    ("layer", "words"),
    [
        ("rect: red, shadow: {blurr: 1}", 'did you mean "blur"'),
        ("rect: red, shadow: {blur: 99}", "limit of 50"),
        ("rect: red, glow: {offset: [5%, 0]}", "percentage"),
        ("rect: red, fade: red", "gradient"),
        ("rect: red, blend: multipy", "multiply"),
        ("picture: four.png, focus: top", "80%, 20%"),
        ("picture: four.png, clip: {path: M0 0 H9}", "no area"),
        ("texture: four.png, tile: 0.01", "limit of 300"),
        ("frame: four.png, slice: 50%", "leave a middle"),
    ],
)
def test_mistakes(problems, layer, words):
    (found,) = problems(f"layers: [{{{layer}}}]")
    assert words in found["message"] + found["hint"] and found["line"] == 1


@pytest.mark.parametrize("page", ["docs/templates.md", "docs/pictures.md"])
def test_the_manual_s_templates(draw, problems, page):
    templates = [each for each in examples(page, "yaml") if each.startswith("# templates/")]
    for template in templates:
        card = "{title: Ash, text: Burn it., art: owl, zoom: 1.5, focus: '80%, 20%', faction: Fire, points: 3}"
        assert problems(template, card) == []
        draw(template, card)
    assert templates


@pytest.mark.parametrize(("key", "cure"), [("fade: up", "top, bottom"), ("clip: circle", "ellipse, {polygon: 6}")])
def test_a_wrong_word_is_answered_with_the_right_ones(problems, key, cure):
    (problem,) = problems(f"layers: [{{icon: frog, {key}}}]")
    assert cure in problem["hint"]


MIXED = {
    "changes": """
        extends: trading-card
        change:
          banner: {move: [0, 1]}
          title: {size: 12, color: navy}
          rarity: {hidden: true}
          art: {height: 38}
          frame:
            background: {by: faction, cases: {Fire: "#b3261e", Water: navy}, else: grey}
        layers:
          - {text: "{{ card.points }}", name: points, at: [50, 22], size: 16, color: white}
    """,
    "effects": """
        background: "#22304a"
        layers:
          - {texture: oak-leaf, tile: 6, gap: 3, stagger: true, color: "#ffffff18"}
          - {rect: gold, height: 40, blend: soft-light, fade: bottom}
          - {icon: "{{ card.art }}", at: [50%, 30], size: 34, color: white, glow: gold}
          - text: "{{ card.title }}"
            box: [8, 56, 47.5, 14]
            background: ivory
            radius: 2
            align: center
            valign: middle
            shadow: {offset: [0, 1], blur: 2}
    """,
    "cells": """
        layers:
          - {track: 20, along: ring, inset: 3, fill: ivory, stroke: black, numbers: 1}
          - grid: [3, 3]
            cells: hex
            inset: 18
            stroke: black
            layers:
              - {icon: "{{ place }}", for: "place in ['castle', 'forest', 'windmill']", inset: 2}
    """,
    "framing": """
        layers:
          - picture: "{{ card.art }}"
            zoom: "{{ card.zoom }}"       # a cell such as 1.5 or 150%
            focus: "{{ card.focus }}"     # a cell such as 80%, 20%
            tint: "#a0622d"
            clip: ellipse
            inset: 6
    """,
}


@pytest.mark.parametrize("name", MIXED)
def test_templates_that_mix_many_keys_draw_without_a_warning(draw, problems, name):
    card = "{title: Ash, text: Burn it., art: owl, zoom: 1.5, focus: '80%, 20%', faction: Fire, points: 3}"
    assert problems(MIXED[name], card) == []
    draw(MIXED[name], card)
