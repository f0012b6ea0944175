"""The PlayingCards.io file, read as VirtualTabletop's importer reads it."""

import io
import json
import zipfile
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image
from support import write

GAME = """
    name: Game
    template: front
    rulebook: rules.md
    ignore: [pile-backs]
    piles: {main: {back: back}, coins: {back: back}, maps: {}}
    defaults: {reverse: "#0000ff"}
    types:
      card:
        pile: main
        cards:
          - {title: Red, color: "#ff0000", copies: 9}
          - {title: Green, color: "#00ff00", copies: 8}
      coin:
        size: 20mm round
        pile: coins
        cards:
          - {title: Gold, color: "#ffff00", reverse: "#808000", copies: 4}
          - {title: Silver, color: "#c0c0c0", reverse: "#404040"}
      board: {size: 300x240mm, tiled: true, pile: maps, cards: [{title: Map, color: "#00ffff"}]}
"""
SIDES = {
    "Red": ((255, 0, 0), (0, 0, 255)),
    "Green": ((0, 255, 0), (0, 0, 255)),
    "Gold": ((255, 255, 0), (128, 128, 0)),
    "Silver": ((192, 192, 192), (64, 64, 64)),
}


class Table:
    def __init__(self, path):
        with zipfile.ZipFile(path) as archive:
            self.files = {name: archive.read(name) for name in archive.namelist()}
        self.widgets = json.loads(self.files["widgets.json"])
        self.by_id = {widget["id"]: widget for widget in self.widgets}

    def of(self, *types):
        return [widget for widget in self.widgets if widget["type"] in types]

    def picture(self, address):
        return Image.open(io.BytesIO(self.files[address.removeprefix("package://")]))

    def kind(self, card):
        return self.by_id[card["deck"]]["cardTypes"][card["cardType"]]

    def side(self, card, template):
        (image,) = self.by_id[card["deck"]][template]["objects"]
        return self.picture(self.kind(card)[image["value"]] if image["valueType"] == "dynamic" else image["value"])

    def held_by(self, label):
        (holder,) = [each for each in self.of("holder") if each["label"] == label]
        return sorted(
            (card for card in self.of("card", "piece") if card["parent"] == holder["id"]), key=lambda c: c["z"]
        )

    def assert_tidy(self):
        assert len(self.by_id) == len(self.widgets)
        boxes = [
            (w["x"], w["y"], w["x"] + w["width"], w["y"] + w["height"]) for w in self.of("holder", "hand", "board")
        ]
        assert all(left >= 0 and top >= 0 and right <= 1600 and bottom <= 1000 for left, top, right, bottom in boxes)
        assert all(a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1] for a, b in combinations(boxes, 2))


def middle(image):
    return image.getpixel((image.width // 2, image.height // 2))[:3]


@pytest.fixture
def table(cardgen):
    write("templates/front.yaml", 'background: "{{ card.color }}"')
    write("templates/back.yaml", 'background: "{{ card.reverse }}"')
    write("rules.md", "# Rules\n\nPlay a card.")
    cardgen("export", write("game.yaml", GAME), "--to", "pcio", "-o", "out")
    return Table("out/game.pcio")


def test_every_copy_is_there_with_its_own_sides_and_the_pile_is_shuffled_beside_a_discard(table):
    cards = [card for card in table.of("card", "piece") if table.kind(card)["label"] in SIDES]
    assert Counter(table.kind(card)["label"] for card in cards) == {"Red": 9, "Green": 8, "Gold": 4, "Silver": 1}
    for card in cards:
        sides = tuple(middle(table.side(card, template)) for template in ("faceTemplate", "backTemplate"))
        assert sides == SIDES[table.kind(card)["label"]]
        holder = table.by_id[card["parent"]]
        assert (card["x"] - holder["x"], card["y"] - holder["y"]) == (4, 4)
    pile = table.held_by("main")
    order = [card["cardType"] for card in pile]
    assert len(pile) == 17 and not any(card["faceup"] for card in pile)
    assert order not in (sorted(order), sorted(order, reverse=True))
    holder = table.by_id[pile[0]["parent"]]
    assert holder["hasShuffleButton"] and table.by_id[pile[0]["deck"]]["parent"] == holder["id"]
    assert table.held_by("Discard") == [] and table.by_id["hand"]["type"] == "hand"


def test_tokens_are_pieces_cut_to_shape_and_the_board_and_the_rules_are_on_the_table(table):
    gold = table.held_by("Gold")
    assert [(piece["type"], piece["faceup"]) for piece in gold] == [("piece", True)] * 4
    assert table.by_id[gold[0]["deck"]]["collectionType"] == "pieces"
    assert table.side(gold[0], "faceTemplate").getpixel((0, 0))[3] == 0
    (board,) = table.of("board")
    assert middle(table.picture(board["boardImage"])) == (0, 255, 255)
    (page,) = table.held_by("Rules")
    assert page["faceup"] and table.by_id[page["deck"]]["enlarge"] and table.side(page, "faceTemplate").height > 1500
    assert table.files["schemaVersion"] == b"8" and len(bytes.fromhex(table.files["variantId"].decode())) == 12
    table.assert_tidy()


def test_the_same_deck_gives_the_same_file(cardgen, table):
    cardgen("export", "game.yaml", "--to", "pcio", "-o", "again")
    assert Path("again/game.pcio").read_bytes() == Path("out/game.pcio").read_bytes()


def test_many_piles_shrink_to_fit_and_too_many_cards_are_a_warning(cardgen):
    write("templates/front.yaml", "background: red")
    cards = [{"title": f"c{n}", "pile": f"p{n}", "copies": 50} for n in range(30)]
    deck = write("big.yaml", json.dumps({"template": "front", "ignore": ["alike"], "cards": cards}))
    assert "only 1,200" in cardgen("export", deck, "--to", "pcio", "-o", "out").stderr
    Table("out/big.pcio").assert_tidy()


def test_a_busy_picture_is_kept_under_the_importers_limit(cardgen):
    Image.effect_noise((1500, 1500), 90).save("noise.png")
    deck = write("noisy.yaml", "size: 190x190mm\ntemplate: picture\ncards: [{title: A, art: noise.png}]")
    cardgen("export", deck, "--to", "pcio", "-o", "out")
    assert 2**20 < max(map(len, Table("out/noisy.pcio").files.values())) < 2**21


@pytest.mark.parametrize(("back", "warned"), [("card:night", True), ("none", False)])
def test_a_board_that_loses_its_back_is_a_warning(cardgen, back, warned):
    write("deck.yaml", f"size: 210x200mm\ntiled: true\ncards: [{{title: Day, back: '{back}'}}, Night]")
    said = cardgen("export", "deck.yaml", "--to", "pcio").stderr
    assert ('the back of "Day" is left out' in said) == warned
