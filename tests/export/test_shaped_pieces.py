"""Shapes, boards and standees in the exports."""

import csv
import json
import zipfile
from pathlib import Path

import pytest
from pieces import grown, pixel, polygon_of, shaped_deck
from PIL import Image
from printshop import sides

BOX = [
    {"size": "300x200mm", "tiled": True},
    {"size": "25x40mm", "standee": True},
    {"size": "40mm hex", "back": "blue", "copies": 3},
    {"size": "40mm hex", "back": "blue"},
    {"size": "poker", "copies": 2},
]


def rows(target):
    with open(f"output/game/{target}/quantities.csv", encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize(("target", "bleed"), [("png", 0), ("png", 3), ("screentop", 0)])
def test_each_side_is_cut_out_to_its_own_outline(cardgen, target, bleed):
    deck = shaped_deck({"size": "banner", "back": "blue"})
    cardgen("build", deck, "--layout", "single", "--bleed", bleed)
    cardgen("export", deck, "--to", target, *(["--bleed", bleed] if bleed else []))
    for side in ("front", "back"):
        [slot] = sides(side)
        with Image.open(Path("output/game", target, rows(target)[0][side])) as image:
            per_mm = image.width / (slot["width"] + 2 * bleed)
            assert all(pixel(image, point, per_mm)[3] == 255 for point in grown(polygon_of(slot), bleed - 0.3))
            beyond = [(x, y) for x, y in grown(polygon_of(slot), bleed + 0.4) if min(x, y) > 0]
            within = [(x, y) for x, y in beyond if x * per_mm < image.width and y * per_mm < image.height]
            assert within and all(pixel(image, point, per_mm)[3] == 0 for point in within)


@pytest.mark.parametrize(
    ("size", "product", "pixels"),
    [
        ("1.75in hex", "Small Hex Tile", (675, 600)),
        ("82.5mm hex landscape", "Large Hex Tile", (1200, 1050)),
        ("55mm hex", "Medium Hex Tile", (825, 750)),
        ("56mm hex", "Medium Hex Tile", (825, 750)),
        ("54.5mm hex", "Medium Hex Tile", (825, 750)),
        ("1x1in", "Large Square Chit", (375, 375)),
        ("3.5in round", "Circle Deck", (1125, 1125)),
        ("4x6in", "Postcard Mat", (1875, 1275)),
        ("10x10in", "Large Square Board", (3075, 3075)),
        ("poker rounded", "Poker Deck", (825, 1125)),
    ],
)
def test_the_game_crafter_s_products(cardgen, size, product, pixels):
    assert product in cardgen("export", shaped_deck({"size": size, "tiled": True}), "--to", "tgc").stdout
    with Image.open(Path("output/game/tgc", rows("tgc")[0]["front"])) as image:
        assert image.size == pixels and image.getpixel((0, 0)) == (200, 0, 0)


def test_a_hex_that_isn_t_sold_is_told_of_those_that_are(cardgen):
    said = cardgen("export", shaped_deck({"size": "50mm hex"}), "--to", "tgc", status=1).stderr
    assert "44 mm hex" in said and "poker" not in said


def test_tabletop_simulator_gets_a_tile_a_figure_and_a_bag_of_hexes(cardgen):
    cardgen("export", shaped_deck(*BOX), "--to", "tts", "--base-url", "https://example.org/")
    deck, board, figure, bag = json.loads(Path("output/game/tts/game.json").read_bytes())["ObjectStates"]
    assert [each["Name"] for each in (deck, board, figure, bag)] == ["Deck", "Custom_Tile", "Figurine_Custom", "Bag"]
    assert board["Locked"] and [token["Name"] for token in bag["ContainedObjects"]] == ["Custom_Tile"] * 4
    for state, aspect, mode in (
        (board, 1.5, "RGB"),
        (figure, 0.625, "RGB"),
        (bag["ContainedObjects"][0], 1, "RGB"),
    ):
        with Image.open(Path("output/game/tts", state["CustomImage"]["ImageURL"].rpartition("/")[2])) as image:
            assert (image.width / image.height, image.mode) == (pytest.approx(aspect, abs=0.005), mode)


def test_a_pcio_table_has_the_board_and_its_tiles_face_down(cardgen):
    cardgen("export", shaped_deck(*BOX), "--to", "pcio")
    with zipfile.ZipFile("output/game/pcio/game.pcio") as archive:
        widgets = json.loads(archive.read("widgets.json"))
    assert sum(widget["type"] == "board" for widget in widgets) == 1
    pieces = sorted((widget["cardType"], widget["faceup"]) for widget in widgets if widget["type"] == "piece")
    assert pieces == [("b", True), *[("d", False)] * 3, ("e", False)]


def test_a_size_that_the_shop_lacks_is_placed_and_offered_the_nearest(cardgen):
    Path("deck.yaml").write_text("size: 500x480mm\ntiled: true\ncards: [Map]")
    said = cardgen("export", "deck.yaml", "--to", "tgc", status=1).stderr
    assert "deck.yaml:" in said and "to 508 x 508 mm, 457.2 x 457.2 mm" in said and "poker" not in said


@pytest.mark.parametrize("size", ["40mm hex", "40mm hex landscape", "40mm triangle"])
def test_tabletop_simulator_shows_a_hex_s_back_and_says_that_it_loses_another(cardgen, size):
    said = cardgen("export", shaped_deck({"size": size, "back": "blue"}), "--to", "tts").stderr
    (state,) = json.loads(Path("output/game/tts/game.json").read_bytes())["ObjectStates"]
    image, pictures = state["CustomImage"], list(Path("output/game/tts").glob("*.png"))
    if "hex" in size:
        assert (state["Name"], image["CustomTile"]["Type"], len(pictures), said) == ("Custom_Tile", 1, 2, "")
        assert "-back-" in image["ImageSecondaryURL"]
    else:
        assert (state["Name"], image["ImageSecondaryURL"], len(pictures)) == ("Custom_Token", "", 1)
        assert "is left out" in said


def test_round_cards_for_make_playing_cards(cardgen):
    deck = shaped_deck({"size": "3.5in round", "back": "blue", "copies": 157})
    assert "at most 156" in cardgen("export", deck, "--to", "mpc").stderr
    with Image.open(Path("output/game/mpc", rows("mpc")[0]["front"])) as image:
        assert image.size == (1122, 1122)
