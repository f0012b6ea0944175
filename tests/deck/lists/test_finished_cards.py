"""Pictures that are whole cards, and pictures in other folders."""

import shutil
from pathlib import Path

import pytest
from PIL import Image
from support import SAMPLES, manifest, render, write

from cardgen.deck.load import load_deck

LISTS = SAMPLES / "lists"
RED, NAVY = (255, 0, 0), (0, 0, 128)


def picture(name, size=(75, 105)):
    Path(name).parent.mkdir(exist_ok=True)
    Image.new("RGB", size, NAVY).save(name)
    return name


def edge_colors(cardgen, deck, *flags, page=1):
    """Return the colours 1 mm outside the cut and 1 mm inside it, at the left and the top."""
    cardgen("build", deck, *flags, "--layout", "single", "--bleed", "3mm", "-o", "out")
    image = render(next(Path("out").glob("*-cards.pdf")), page).convert("RGB")
    return [image.getpixel(spot) for spot in ((8, 180), (140, 8), (16, 180), (140, 16))]


def test_a_shop_s_bleed_lies_outside_the_cut_on_both_sides(cardgen, doubts):
    (doubt,) = doubts(LISTS / "with-bleed.yaml")
    assert doubt["flags"] == ["--art-bleed", "3.05mm"] and "`art_bleed: 3.05mm`" in doubt["hint"]
    assert doubts(LISTS / "with-bleed.yaml", "--art-bleed", "0") == []
    for page in (1, 2):
        assert edge_colors(cardgen, LISTS / "with-bleed.yaml", *doubt["flags"], page=page) == [RED, RED, NAVY, NAVY]


def test_a_table_of_finished_cards_and_a_bleed_that_is_made_up(cardgen, doubts):
    assert [each["flags"] for each in doubts(LISTS / "finished-faces.csv")] == [["--template", "picture"]]
    assert edge_colors(cardgen, LISTS / "finished-faces.csv", "--template", "picture") == [NAVY] * 4


def test_a_folder_is_a_deck(cardgen):
    for name in ("card 10 x3", "card 2", "card 2-back", "back", "Strike back"):
        picture(f"faces/{name}.png")
    shutil.copy(LISTS / "with-bleed.png", "faces/card 1.png")
    cardgen("new", "game", "--from", "faces")
    for deck in (load_deck("faces"), load_deck("game")):
        assert [(card.title, card.copies, card.back.name) for card in deck.cards] == [
            ("card 1", 1, "back.png"),
            ("card 2", 1, "card 2-back.png"),
            ("card 10", 3, "back.png"),
            ("Strike back", 1, "back.png"),
        ]
        assert (deck.art.bleeds, deck.doubts) == ({"card 1.png": 3.05}, [])
    assert edge_colors(cardgen, "faces") == [RED, RED, NAVY, NAVY]
    assert len(manifest("out")["slots"]) == 12


@pytest.mark.parametrize(
    ("pixels", "size", "bleed"),
    [
        ((750, 1050), (63.5, 88.9), 0),
        ((825, 1125), (63.5, 88.9), 3.175),
        ((1644, 2244), (63.5, 88.9), 3.05),
        ((1122, 822), (88.9, 63.5), 3.05),
        ((825, 1425), (69.85, 120.65), 0),
        ((900, 1500), (69.85, 120.65), 3.175),
        ((597, 822), (44.45, 63.5), 3.05),
        ((500, 500), (70, 70), 0),
        ((300, 400), (66.7, 88.9), 0),
    ],
)
def test_the_size_follows_the_pictures(pixels, size, bleed):
    picture("faces/a.png", pixels)
    deck = load_deck("faces")
    assert (deck.cards[0].size[:2], deck.art.bleeds.get("a.png", 0)) == (size, bleed)


def test_a_deck_s_own_size_and_template_win(cardgen):
    picture("a.png", (825, 1425))
    assert (
        load_deck(write("deck.yaml", "template: picture\nsize: mini\ncards: [art: a.png]")).cards[0].size.width == 44.45
    )
    write("templates/picture.yaml", "layers: []")
    assert load_deck(write("deck.yaml", "template: picture\ncards: [art: a.png]")).cards[0].size.width == 63.5


def test_pictures_that_a_folder_would_misread_are_doubts(doubts):
    for name in ("faces/a.png", "faces/b-back.png", "faces/more/c.png"):
        picture(name)
    assert [Path(each["file"]).name for each in doubts("faces")] == ["b-back.png", "more"]


def test_a_missing_picture_s_error_says_where_it_is(cardgen, problems):
    shutil.copytree(LISTS / "art-above", "game")
    (problem,) = problems("game/data/cards.csv")
    assert problem["flags"] == ["--art-folder", "game"] and str(Path("game/pictures/otter.png")) in problem["hint"]
    cardgen("new", "copy", "--from", "game/data/cards.csv", *problem["flags"])
    cardgen("check", write("game/data/bare.csv", "name,image\nOtter,otter"), "--art-folder", "game/pictures")
    shutil.rmtree("game")
    cardgen("check", "copy")


def test_an_upright_back_is_turned_on_a_wide_card(cardgen):
    picture("faces/wide.png", (1050, 750))
    shutil.copy(LISTS / "with-bleed.png", "faces/back.png")
    assert edge_colors(cardgen, "faces", page=2) == [RED, RED, NAVY, NAVY]
    back = Image.new("RGB", (750, 1050), NAVY)
    back.paste(RED, (0, 0, 750, 100))
    back.save("faces/back.png")
    cardgen("build", "faces", "--layout", "single", "--bleed", "0", "-o", "out")
    image = render(next(Path("out").glob("*-cards.pdf")), 2).convert("RGB")
    assert [image.getpixel((x, image.height // 2)) for x in (8, image.width - 8)] == [NAVY, RED]


@pytest.mark.parametrize("has_back", [True, False])
def test_upright_and_wide_cards_are_alike_face_down(problems, has_back):
    picture("set/hero.png", (750, 1050)), picture("set/place.png", (1050, 750))
    if has_back:
        picture("set/back.png", (750, 1050))
    assert problems("set", status=0) == []
    picture("set/omen.png", (825, 1425))
    assert [problem["code"] for problem in problems("set", status=0)] == ["pile-sizes"]
