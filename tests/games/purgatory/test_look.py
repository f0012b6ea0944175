"""The pictures, read back from the finished PDF."""

from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat
from support import ROOT, build_game, copy_game, edit, manifest, render

from cardgen.deck.load import load_deck

CARDS = {card.id: card for card in load_deck(ROOT / "decks" / "purgatory").cards}
PER_MM = 4


def fronts(folder, names=CARDS):
    found = manifest(folder)
    slots = {slot["id"]: slot for slot in found["slots"] if slot["side"] == "front" and slot["id"] in names}
    pages = {n: render(Path(folder, found["files"]["cards"]), n, PER_MM) for n in {s["page"] for s in slots.values()}}
    return {
        name: part(pages[slot["page"]], slot["x"], slot["y"], slot["width"], slot["height"])
        for name, slot in slots.items()
    }


def part(picture, x, y, width, height):
    size = round(width * PER_MM), round(height * PER_MM)
    return picture.transform(size, Image.AFFINE, (1, 0, x * PER_MM, 0, 1, y * PER_MM), Image.BILINEAR)


def apart(one, other, box):
    """Return the mean difference of two cards within a box, in greyscale and at a glance, from 0 to 255."""
    greys = [part(picture, *box).convert("L").reduce(PER_MM) for picture in (one, other)]
    return ImageStat.Stat(ImageChops.difference(*greys)).mean[0]


def look(card):
    return card.type, card.pile, card.fields.get("lvl")


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    return fronts(build_game("purgatory", tmp_path_factory.mktemp("purgatory")))


def test_each_character_and_the_grail_has_a_picture_of_its_own(printed):
    drawn = [name for name, card in CARDS.items() if card.type in ("character", "grail")]
    assert len(drawn) == 10
    for one, other in combinations(drawn, 2):
        assert apart(printed[one], printed[other], (18, 10, 28, 38)) > 30, (one, other)
    for name in drawn:  # an icon in a window has three or four colours
        colours = part(printed[name], 12, 17, 40, 32).point(lambda level: level // 48).getcolors()
        assert sum(count > 40 for count, _ in colours) >= 12, name


@pytest.mark.parametrize("box", [(43, 17, 17, 32), (3, 3, 8, 46)], ids=["setting", "fanned"])
def test_kind_deck_and_lvl_show_in_greyscale(printed, box):
    firsts = {look(card): name for name, card in CARDS.items() if card.pile in ("heaven", "hell")}
    assert len(firsts) == 11
    for one, other in combinations(firsts.values(), 2):
        assert apart(printed[one], printed[other], box) > 12, (one, other)


def test_the_three_kinds_of_purgatory_card_differ_in_greyscale(printed):
    kinds = {card.type: name for name, card in CARDS.items() if card.pile == "purgatory"}
    assert len(kinds) == 3
    for one, other in combinations(kinds.values(), 2):
        assert apart(printed[one], printed[other], (3, 3, 57, 22)) > 30, (one, other)


def test_all_seeing_eye_stays_in_its_disc(printed):
    """Outside the disc, its picture is the same as that of another Buff of Heaven."""
    difference = ImageChops.difference(printed["all-seeing-eye"], printed["absolution"]).convert("L")
    changed = [
        complex(x / PER_MM - 31.75, y / PER_MM - 29.6)
        for x in range(17 * PER_MM, 56 * PER_MM)
        for y in range(8 * PER_MM, 48 * PER_MM)
        if difference.getpixel((x, y)) > 110
    ]
    assert len(changed) > 500 and max(map(abs, changed)) < 15.3


@pytest.mark.parametrize("size", ["bridge", "tarot"])
def test_a_photo_fills_the_frame_and_the_border_is_even_at_other_sizes(cardgen, size):
    mine = copy_game("purgatory")
    Image.new("RGB", (800, 800), "#00ff00").save(mine / "photo.png")
    edit(mine / "deck.yaml", "size: poker", f"size: {size}")
    edit(mine / "attacks.yaml", "art: imp", "art: photo.png")
    assert "warning" not in cardgen("build", mine, "--layout", "fronts", "-o", "out").output
    cards = fronts("out", ["the-intern", "harp-solo", "the-quack", "news-twine"])
    for card in cards.values():
        width, height = (side / PER_MM for side in card.size)
        assert part(card, width - 2.2, 1, 1.2, height - 2).convert("L").getextrema()[1] < 40
        assert part(card, width - 5, height - 6, 1.5, 2).convert("L").getextrema()[0] > 180
    assert part(cards["the-intern"], 14, 20, width - 26, 20).getcolors()[0][1] == (0, 255, 0)


def test_a_copy_of_the_game_has_all_its_drawings(cardgen):
    cardgen("new", "mine", "--from", "purgatory")
    for source, copy in (("decks/purgatory/art", "art"), ("templates/purgatory/art", "templates/purgatory/art")):
        drawings = {path.name: path.read_bytes() for path in (ROOT / source).iterdir()}
        assert drawings and {path.name: path.read_bytes() for path in Path("mine", copy).iterdir()} == drawings
