"""Pieces that are joined or folded, put together from the finished pages."""

import json
from pathlib import Path

import pytest
from pieces import apart, letter_at, pixel, polygon_of, shaped_deck
from PIL import Image, ImageChops, ImageFilter
from printshop import BLUE, RED, listing, near, read_pages, sides
from support import edit, pdf_text, render, write

PDF = "output/game/game-cards.pdf"
PER_MM = 3
MAP = """
background: {linear: [gold, teal], angle: 30}
layers:
  - {rays: 9, fill: "#0000ff40", focus: [30%, 40%]}
  - {text: "{{ card.title }}", inset: 25%, size: 110, min_size: 9, align: center, valign: middle}
"""


def board(size, **keys):
    write("game/templates/map.yaml", MAP)
    kind = {"size": size, "tiled": True, "template": "map", "cards": ["Across"], **keys}
    return write("game/deck.yaml", json.dumps({"ignore": ["contrast"], "types": {"board": kind}})).parent


def cropped(slot):
    box = [round(n * PER_MM) for n in (slot["x"], slot["y"], slot["x"] + slot["width"], slot["y"] + slot["height"])]
    part = render(PDF, slot["page"], PER_MM).crop(box).rotate(slot["rotation"], expand=True)
    return part.resize((part.width + 1, part.height + 1))  # so that rounding leaves no gap


def differing(first, second):
    """Return the share of pixels that differ by more than a shift of one would explain."""
    blurred = [image.filter(ImageFilter.BoxBlur(3)) for image in (first, second)]
    counts = ImageChops.difference(*blurred).convert("L").histogram()
    return sum(counts[50:]) / sum(counts)


@pytest.mark.parametrize(
    ("size", "flags", "sheets"),
    [
        ("500x500mm", "", 6),
        ("500x500mm", "--overlap 10mm --bleed 2mm", 6),
        ("560x380mm", "--paper a4 --offset 1,0", 4),
        ("600x80mm", "--low-ink", 2),
    ],
)
def test_the_parts_make_the_whole_board(cardgen, size, flags, sheets):
    deck = board(size, back="map")
    cardgen("build", deck, "--layout", "single", "-o", "whole", *{"--low-ink"} & {flags})
    whole = render("whole/game-cards.pdf", 1, PER_MM)
    cardgen("build", deck, *flags.split())
    assert len(read_pages(PDF)) == 2 * sheets
    for side in ("front", "back"):
        joined = Image.new("RGB", whole.size, "magenta")
        for slot in sides(side):
            joined.paste(cropped(slot), tuple(round(n * PER_MM) for n in slot["origin"]))
        assert differing(joined, whole) < 0.001

    # The slots alone say where each part goes.
    upright = {tuple(s["tile"]): [s["width"], s["height"]][:: -1 if s["rotation"] % 180 else 1] for s in sides("front")}
    for slot in sides("front"):
        column, row = slot["tile"]
        before = sum(upright[n, row][0] for n in range(1, column)), sum(upright[column, n][1] for n in range(1, row))
        assert slot["origin"] == pytest.approx(before, abs=0.01)
    for front, back in zip(*(sorted(sides(side), key=lambda s: s["tile"]) for side in ("front", "back")), strict=True):
        page = read_pages(PDF)[front["page"] - 1]
        x, y = back["x"] - ("--offset" in flags), back["y"]
        through = (
            (page.width - x - back["width"], y) if page.width < page.height else (x, page.height - y - back["height"])
        )
        assert through == pytest.approx((front["x"], front["y"]), abs=0.01)


def test_edges_that_meet_have_one_label_and_each_sheet_has_a_map(cardgen):
    said = cardgen("build", board("340x460mm"), "--overlap", "12").stdout
    assert "1 board in 4 parts on 4 sheets" in said and "glue each flap" in said
    pages = pdf_text(PDF)
    for label, expected in {"A1–B1": [1, 2], "A1–A2": [1, 3], "B1–B2": [2, 4], "A2–B2": [3, 4]}.items():
        assert [number for number, text in enumerate(pages, 1) if label in text] == expected
    assert all(text.count("B2") > text.count("–B2") for text in pages)
    first, *_, last = sides("front")
    xs, ys = zip(*first["cut"], strict=True)
    assert (max(xs) - min(xs), max(ys) - min(ys)) == pytest.approx((first["width"] + 12, first["height"] + 12))
    assert "cut" not in last


def test_a_shaped_board_is_cut_to_its_outline(cardgen):
    cardgen("build", board("400mm hex"))

    def area(points):
        return abs(sum(a[0] * b[1] - a[1] * b[0] for a, b in zip(points, points[1:] + points[:1], strict=True))) / 2

    assert sum(area(polygon_of(slot)) for slot in sides("front")) == pytest.approx(400**2 * 3**0.5 / 2, rel=1e-4)


def test_a_large_piece_is_told_of_tiled(problems, cardgen):
    [problem] = problems("types: {board: {size: 500x500mm, cards: [Map]}}\n")
    assert problem["code"] == "too-large-for-paper" and "tiled: true" in problem["hint"]
    assert problems("size: 500x500mm\ntiled: true\ncards: [Map]\n", status=0) == []
    assert "26 parts" in cardgen("build", board("2000x2000mm"), "--paper", "60x60mm", status=1).stderr
    [problem] = problems("types: {board: {tiled: true, standee: true, cards: [Map, Plan]}}\n")
    assert "both tiled and a standee" in problem["message"]


@pytest.mark.parametrize("size", ["25x40mm", "banner", "30mm round", "60x90mm"])
@pytest.mark.parametrize("layout", ["duplex", "fronts"])
def test_a_standee_folds_back_to_back(cardgen, size, layout):
    cardgen("build", shaped_deck({"size": size, "standee": True, "back": "blue", "copies": 3}), "--layout", layout)
    pages = read_pages(PDF)
    assert {slot["page"] for slot in sides("front")} == set(range(1, len(pages) + 1))
    for front, back in zip(sides("front"), sides("back"), strict=True):
        page, image = pages[front["page"] - 1], render(PDF, front["page"])
        back_foot, ((x0, y0), (x1, _)), front_foot = front["folds"]

        def folded(x, y, x0=x0, y0=y0, x1=x1):
            return (2 * x0 - x, y) if x0 == x1 else (x, 2 * y0 - y)

        assert apart([folded(*point) for point in polygon_of(back, size)], polygon_of(front, size)) < 0.03
        assert folded(*letter_at(page, back)[1:]) == pytest.approx(letter_at(page, front)[1:], abs=0.7)
        for (start, end), color in ((front_foot, RED), (back_foot, BLUE)):
            x, y = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
            foot = (x + (x - x0) / 8, y) if x0 == x1 else (x, y + (y - y0) / 8)
            assert near(pixel(image, foot), color)


def test_a_standee_with_no_back_shows_its_front_twice(cardgen):
    cardgen("build", shaped_deck({"size": "25x40mm", "standee": True}))
    [page] = read_pages(PDF)
    assert [letter_at(page, slot).text for slot in listing()["slots"]] == ["A", "A"]


@pytest.mark.parametrize("flags", ["", "--low-ink", "--layout fronts"])
def test_only_what_changed_is_printed_again(cardgen, flags):
    kinds = [{"size": "300x300mm", "tiled": True}, {"size": "25x40mm", "standee": True, "back": "blue"}]
    deck = shaped_deck(*kinds, {"size": "50mm hex"}, {"size": "banner"}, {"size": "25x41mm"})
    cardgen("build", deck, "--save-print", "first", *flags.split())
    assert "Nothing has changed" in cardgen("build", deck, "--changed", *flags.split()).stdout

    def changed(file, old, new):
        text = Path(file).read_text(encoding="utf-8")
        edit(file, old, new)
        cardgen("build", deck, "--since", "first", *flags.split())
        write(file, text)
        return [slot["id"] for slot in sides("front", name="manifest-changed.json")]

    assert changed("game/deck.yaml", '"title": "A"', '"id": "a", "title": "Z"') == ["a"] * 4
    assert changed("game/templates/blue.yaml", "card.mark", "card.id") == ["b"]
    assert changed("game/deck.yaml", "50mm hex", "50mm hex landscape") == ["d"]
    assert changed("game/banner.svg", "L60 12", "L60 20") == ["e"]
    assert changed("game/deck.yaml", '"25x41mm"', '"25x41mm", "standee": true') == ["h"]
    cardgen("build", deck, "--only", "kind-a", *flags.split())
    assert [slot["tile"] for slot in sides("front", name="manifest-only.json")] == [[1, 1], [2, 1], [1, 2], [2, 2]]


@pytest.mark.parametrize("size", ["392x560mm", "780x280mm"])
def test_a_map_with_no_room_for_letters_has_its_part_s_name_next_to_it(cardgen, size):
    cardgen("build", board(size))
    for slot in sides("front"):
        name = "ABCD"[slot["tile"][0] - 1] + str(slot["tile"][1])
        assert name in pdf_text(PDF)[slot["page"] - 1].split()


def test_a_folded_layout_says_when_a_board_takes_half_sheets(cardgen):
    deck = write(
        "deck.yaml", "types: {board: {size: 380x260mm, tiled: true, cards: [Map]}, a: {back: back, cards: [A]}}"
    )
    assert "--one-sided-apart" in cardgen("build", deck, "--layout", "fold").stdout
    said = cardgen("build", deck, "--layout", "fold", "--one-sided-apart").stdout
    assert "1 board in 2 parts" in said and "--one-sided-apart" not in said


def test_a_board_that_is_kept_whole_is_called_a_board(cardgen):
    assert "1 board, a side a page" in cardgen("build", board("300x300mm"), "--layout", "single").stdout


def test_check_and_stats_count_each_kind_of_piece_by_its_name(cardgen):
    types = {
        "unit": {"copies_per_rule": 3, "cards": ["Ant"]},
        "coin": {"size": "20mm round", "template": "token", "copies_per_rule": 2, "cards": ["1"]},
        "hero": {"size": "30x45mm", "standee": True, "cards": ["Newt"]},
        "map": {"size": "300x200mm", "tiled": True, "cards": ["Bank"]},
    }
    deck = write("x.yaml", json.dumps({"types": types}))
    for command in ("check", "stats", "build"):
        assert "3 cards, 2 tokens, 1 standee and 1 board" in cardgen(command, deck).stdout
