"""Our own decks, printed in random layouts and read back in, give the same fronts, backs and copies."""

import json
import os
import random

import pypdfium2
import pytest
from PIL import ImageChops, ImageFilter
from support import manifest, write

SEEDS = int(os.environ.get("CARDGEN_SEEDS", 8))
# A row with a gap of its own, backs a whole row from their fronts, a footer in empty cells, and copies like backs.
HARD_SEEDS = [16, 64, 75, 35, 71, 135]
NAMES = ["Ash", "Birch", "Cedar", "Elm", "Fir", "Hazel", "Larch", "Maple", "Oak", "Pine", "Rowan", "Yew"]
WORDS = {"red": "{{ card.title }}", "blue": "Sea", "green": "Land"}
# The spot shows which way up a side is.
SIDE = """
background: "COLOR"
layers:
  - {text: "WORD", inset: 6, size: 16, color: white, align: center, valign: middle}
  - {ellipse: white, at: [6, 6], width: 8, height: 8}
"""


def random_print(seed):
    chance = random.Random(seed)
    layout = ["duplex", "fold", "single", "fronts"][seed % 4]
    backs = chance.choice([["blue"], ["blue", "green"]])
    cards = [
        {"title": name, "copies": chance.choice([1, 1, 2, 3]), "back": chance.choice(backs)}
        for name in chance.sample(NAMES, chance.randint(5, 12))
    ]
    flags = [
        "--layout",
        layout,
        "--paper",
        chance.choice(["a4", "letter", "a3"]),
        "--bleed",
        chance.choice("003") + "mm",
    ]
    if layout != "single":
        flags += ["--marks", chance.choice(["crop", "crop", "crosses", "lines"])]
    if layout == "duplex":
        flags += ["--flip", chance.choice(["long", "short"]), "--marks-on", chance.choice(["fronts", "backs", "both"])]
    size = chance.choice(["poker", "bridge", "tarot", "mini", "square", "poker landscape", "54x80mm"])
    return cards, size, flags


def pages_by_card(folder):
    """Return a picture of each side of each copy, from a print with one to a page."""
    listed = manifest(folder)
    with pypdfium2.PdfDocument(f"{folder}/{listed['files']['cards']}") as pdf:
        return {
            (slot["id"], slot["copy"], slot["side"]): pdf[slot["page"] - 1].render().to_pil().convert("RGB")
            for slot in listed["slots"]
        }


def difference(first, second):
    assert first.size == second.size
    blur = ImageFilter.BoxBlur(2)
    inner = (4, 4, first.width - 4, first.height - 4)
    found = ImageChops.difference(first.filter(blur), second.filter(blur)).crop(inner)
    return max(high for _, high in found.getextrema())


@pytest.mark.parametrize("seed", [*range(SEEDS), *HARD_SEEDS])
def test_a_printed_deck_is_read_back(cardgen, listing, seed):
    cards, size, flags = random_print(seed)
    if "fronts" in flags[:2]:
        cards = [{"title": card["title"], "copies": card["copies"]} for card in cards]
    for name, color in (("red", "#c80000"), ("blue", "#0000c8"), ("green", "#009600")):
        write(f"game/templates/{name}.yaml", SIDE.replace("COLOR", color).replace("WORD", WORDS[name]))
    deck = {"template": "red", "size": size, "cards": cards, "ignore": ["pile-backs"]}
    write("game/deck.yaml", json.dumps(deck))
    cardgen("build", "game", *flags, "-o", "sheets")
    pdf = "sheets/game-cards.pdf"

    read = listing(pdf)
    assert {card["id"]: card["copies"] for card in read} == {card["title"].lower(): card["copies"] for card in cards}, (
        flags
    )

    cardgen("build", "game", "--layout", "single", "-o", "first")
    cardgen("build", pdf, "--layout", "single", "-o", "again")
    first, again = pages_by_card("first"), pages_by_card("again")
    assert first.keys() == again.keys()
    assert {key: worst for key in first if (worst := difference(first[key], again[key])) > 40} == {}, (size, flags)
