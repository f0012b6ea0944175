from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from support import examples, render, write

from cardgen.layout.boxes.flex import FlexItem, share, starts

RED, GREEN, BLUE, WHITE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255), (0, 0, 0)


def test_the_manual_s_template_builds_without_a_warning(draw, problems):
    template, card = examples("docs/templates.md", "yaml")[0], "{title: Spark, art: fire, text: Deal 2.}"
    assert problems(template, card) == []
    assert draw(template, card).text == "Spark Deal 2."


@pytest.mark.parametrize(
    "keys",
    [
        "x: 10, y: 20, width: 30, height: 30",
        "box: [10, 20, 30, 30]",
        "right: 20, bottom: 40, size: 30",
        "inset: [20, 20, 40, 10]",
        "at: [25, 35], size: 50%",
        "x: 1cm, right: 20, y: '{{ 4 * 5 }}', height: '{{ height / 3 }}'",
    ],
)
def test_each_way_of_placing_gives_the_same_box(draw, keys):
    card = draw(f"layers: [{{rect: red, {keys}}}]")
    assert all(card.color(x, y) == RED for x in (10.4, 39.6) for y in (20.4, 49.6))
    assert all(card.color(*point) == WHITE for point in [(9.6, 30), (40.4, 30), (20, 19.6), (20, 50.4)])


def test_a_text_with_no_size_is_centred_on_its_point(draw):
    letter = draw("layers: [{text: I, size: 10, at: [15, 20]}]").letter("I")
    assert (letter["x"], letter["y"]) == pytest.approx((14.5, 20), abs=0.8)


def test_gradients_opacity_clipping_and_rotation_survive_in_a_repeated_face(draw):
    card = draw(
        """
        layers:
          - {rect: {linear: [red, blue], angle: 0}, height: 10}
          - {rect: black, y: 10, height: 10, opacity: 0.5}
          - {rect: {linear: [black, "#0000"], angle: 0}, y: 20, height: 10}
          - {group: [rect: lime], box: [0, 30, 20, 20], clip: ellipse}
          - {rect: blue, box: [30, 38, 20, 4], rotate: 90}
          - {rect: {radial: [red, blue]}, box: [10, 55, 30, 30]}
        """,
        "{title: Ash, copies: 2}",
    )
    assert card.color(30, 5) == (128, 0, 128) and card.color(0.5, 5) == RED
    assert card.color(30, 15) == (128, 128, 128)
    assert card.color(15, 25) == (64, 64, 64) and card.color(59.5, 25) == WHITE
    assert card.color(10, 40) == GREEN and card.color(1, 31) == WHITE
    assert card.color(40, 32) == BLUE and card.color(32, 40) == WHITE
    assert card.color(25, 70) == RED and card.color(11, 56) == BLUE


def test_paths_polygons_rays_and_flips(draw):
    card = draw(
        """
        layers:
          - {path: M0 0 H1 L0 1 Z, view: [1, 1], box: [5, 5, 20, 20], fill: red}
          - {path: M0 0 H1 L0 1 Z, view: [1, 1], box: [30, 5, 20, 20], fill: red, flip: x}
          - {polygon: 5, inner: 0.4, box: [5, 30, 20, 20], fill: blue}
          - {rays: 2, box: [30, 30, 20, 20], fill: lime}
          - {line: black, y: 70, height: 0, stroke_width: 2}
        """
    )
    assert (card.color(7, 20), card.color(23, 20), card.color(32, 20), card.color(48, 20)) == (RED, WHITE, WHITE, RED)
    assert card.color(15, 34) == BLUE and card.color(15, 47) == WHITE
    assert card.color(40, 32) == GREEN and card.color(32, 40) == WHITE and card.color(40, 28) == WHITE
    assert card.color(30, 70) == BLACK


def test_whatever_touches_the_cut_runs_into_the_bleed(draw):
    picture = Image.new("RGB", (600, 200), "blue")
    picture.paste("lime", (0, 0, 20, 200))
    picture.save("band.png")
    card = draw(
        """
        background: black
        layers:
          - {rect: red, height: 10}
          - {picture: band.png, y: 20, height: 20}
          - {path: M0 50 L30 55 L0 60 Z, fill: red}
          - {group: [rect: blue], bottom: 0, height: 10, clip: true}
        """,
        flags=["--bleed", "3mm"],
    )
    assert card.color(-2.5, -2.5) == RED and card.color(62.5, 5) == RED and card.color(-2.5, 15) == BLACK
    assert card.color(1, 30) == GREEN and card.color(-1, 30) == GREEN and card.color(-2.6, 30) == BLUE
    assert card.color(-2.5, 55) == RED and card.color(62.5, 92.5) == BLUE


def test_a_focal_point_chooses_what_a_cover_keeps(draw):
    picture = Image.new("RGB", (1200, 400), "blue")
    picture.paste("red", (800, 0, 1200, 400))
    picture.save("wide.png")
    card = draw(
        """
        layers:
          - {picture: wide.png, box: [5, 5, 20, 20], focus: [90%, 50%]}
          - {picture: wide.png, box: [30, 5, 20, 20]}
          - {picture: wide.png, box: [5, 30, 30, 30], fit: contain}
        """
    )
    assert card.color(6, 15) == RED and card.color(49, 15) == BLUE and card.color(27, 15) == WHITE
    assert (card.color(10, 45), card.color(30, 45), card.color(10, 35)) == (BLUE, RED, WHITE)


def test_extends_styles_vars_slots_and_use(draw):
    write(
        "templates/base.yaml",
        """
        background: ground
        vars: {ground: red, word: parent}
        styles: {label: {size: 10}}
        layers:
          - {slot: middle, y: 20, height: 10, layers: [text: unfilled]}
          - {text: "{{ word }}", style: label, x: 5, y: 5}
        """,
    )
    write("templates/dot.yaml", "vars: {tone: black}\nlayers: [ellipse: tone]")
    card = draw(
        """
        extends: base
        vars: {ground: lime, word: heir}
        styles: {label: {size: 20}}
        slots: {middle: [rect: blue]}
        layers:
          - {use: dot, box: [5, 50, 10, 10], with: {tone: red}}
          - {use: dot, box: [25, 50, 10, 10]}
        """
    )
    assert card.text == "heir" and card.letter("h")["size"] == pytest.approx(20, abs=0.05)
    assert [card.color(*point) for point in [(50, 80), (50, 25), (10, 55), (30, 55)]] == [GREEN, BLUE, RED, BLACK]


def test_a_deck_s_own_default_may_extend_the_bundled_one(draw):
    write("templates/default.yaml", "extends: default\nlayers: [{text: DRAFT, x: 8, y: 70}]")
    assert draw("extends: default").text == "Ash DRAFT"


def test_loops_conditions_and_blanks(draw):
    card = draw(
        """
        layers:
          - inset: 5
            gap: 2
            column:
              - {for: tag in card.tags, if: tag != 'b', text: "{{ loop.index }}{{ tag }}"}
              - {if: card.cost, text: costly}
              - {if: card.cost is filled, text: "cost {{ card.cost }}"}
              - {if: card.cost + 1 > 7, text: dear}
              - {if: card.rare, text: rare}
        """,
        "{title: Ash, tags: [a, b, c], cost: 0, rare: no}",
        "{title: Oak, cost: 7, rare: yes}",
        "{title: Elm, cost: 007}",
        "{title: Yew}",
    )
    assert card.texts == ["1a 3c cost 0", "costly cost 7 dear rare", "costly cost 007 dear", ""]


def test_a_colour_that_a_card_names_follows_that_card_s_vars(draw):
    template = """
        vars: {tone: "{{ card.shade }}"}
        layers: [rect: "{{ card.paint }}"]
        """
    card = draw(template, "{title: A, paint: tone, shade: red}", "{title: B, paint: tone, shade: blue}")
    assert [render(card.path, page).getpixel((50, 50)) for page in (1, 2)] == [RED, BLUE]


def test_a_row_shares_its_room(draw):
    card = draw("layers: [{height: 10, gap: 3, row: [{rect: red, width: 12}, {rect: lime}, {rect: blue, grow: 2}]}]")
    assert [card.color(x, 5) for x in (11.5, 13.5, 15.5, 28.5, 30.5, 32.5)] == [RED, WHITE, GREEN, GREEN, WHITE, BLUE]


def test_in_a_column_the_picture_gives_way_before_the_text_shrinks(draw):
    template = """
        layers:
          - inset: 5
            column: [{rect: red, min_height: 30}, {text: "{{ card.text }}", size: 12, min_size: 7}]
        """
    short, long, longer = (draw(template, f"{{text: Z{' word' * count}}}").letter("Z") for count in (3, 30, 70))
    assert [short["size"], long["size"]] == pytest.approx([12, 12], abs=0.05)
    assert short["y"] > long["y"] > longer["y"] > 35
    assert 7 <= longer["size"] < 11


def test_outlined_text_is_extracted_once(draw):
    assert draw("layers: [{text: Bold move, inset: 5, outline: red}]").text == "Bold move"


def test_a_picture_file_serves_as_a_back(cardgen):
    Image.new("RGB", (500, 700), "blue").save("back.png")
    write("game.yaml", "back: back.png\ncards: [title: Ash]")
    cardgen("build", "game.yaml", "-o", "out", "--layout", "single", "--bleed", "2")
    assert render(Path("out/game-cards.pdf"), 2).getpixel((2, 2)) == BLUE


@given(
    st.lists(st.tuples(st.floats(0, 20), st.sampled_from([0, 1, 2.5]), st.floats(0, 60)), min_size=1, max_size=8),
    st.floats(0, 200),
    st.sampled_from(["start", "center", "end", "between", "around"]),
)
def test_shared_room_keeps_every_limit_and_nothing_overlaps(wishes, spare, justify):
    claims = [FlexItem(least, grow, least + more) for least, grow, more in wishes]
    room = sum(claim.least for claim in claims) + spare
    extents = share(claims, room)
    assert all(c.least <= e <= (c.most if c.grow else c.least) + 1e-6 for c, e in zip(claims, extents, strict=True))
    assert sum(extents) == pytest.approx(min(room, sum(c.most if c.grow else c.least for c in claims)), abs=1e-6)
    edges = [
        0,
        *(edge for at, e in zip(starts(extents, room, 0, justify), extents, strict=True) for edge in (at, at + e)),
    ]
    assert all(before <= after + 1e-6 for before, after in zip(edges, [*edges[1:], room], strict=True))


def test_a_template_that_sees_the_card_only_through_another_differs_from_card_to_card(draw):
    write("templates/name.yaml", 'layers: [{text: "{{ card.title }}", inset: 9}]')
    assert draw("layers: [group: [use: name]]", "{title: Ash}", "{title: Oak}").texts == ["Ash", "Oak"]
