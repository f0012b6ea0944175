"""The colours of tokens, and the trading card's fixed art window and shared type sizes."""

import json
from collections import defaultdict
from pathlib import Path

import pdfplumber
import pytest
from support import edit, manifest, render, slot_texts, write

PIECES = """
    name: X
    size: {size}
    standee: {standee}
    look: {{colors: {{Forest: green, Sea: blue}}}}
    cards:
      - {{title: Oak, type: Forest}}
      - {{title: Bay, type: Sea}}
      - {{title: Ash, type: Sea, color: red}}
      - {{title: Elm, type: Sea, color: speckled}}
"""


def strongest_channels(folder):
    """Return which of red, green and blue there is most of on each front."""
    found, channels = manifest(folder), []
    for slot in found["slots"]:
        if slot["side"] == "front":
            image = render(f"{folder}/{found['files']['cards']}", slot["page"])
            box = [4 * mm for mm in (slot["x"], slot["y"], slot["x"] + slot["width"], slot["y"] + slot["height"])]
            sums = [sum(band.tobytes()) for band in image.crop(box).split()]
            channels.append("rgb"[sums.index(max(sums))])
    return "".join(channels)


@pytest.mark.parametrize(("size", "standee"), [("50mm hex", False), ("30mm round", False), ("25x40mm", True)])
def test_pieces_take_their_colours(cardgen, size, standee):
    write("x.yaml", PIECES.format(size=size, standee=standee))
    assert "warning" not in cardgen("build", "x.yaml", "-o", "out").stderr
    assert strongest_channels("out") == "gbrb"
    texts = [text for _, text in slot_texts("out")]
    assert "red" not in texts[2] and "speckled" in texts[3]


def test_low_ink_keeps_a_line_of_a_chosen_colour(cardgen):
    write(
        "x.yaml", "size: 50mm hex\ncards: [{title: A, color: green}, {title: B, color: blue}, {title: C, color: red}]"
    )
    cardgen("build", "x.yaml", "-o", "out", "--low-ink")
    assert strongest_channels("out") == "gbr"


def test_a_token_is_legible_in_any_colour(problems):
    colors = [f"#{r}{g}{b}" for r in "07bf" for g in "07bf" for b in "0f"]
    cards = [json.dumps({"title": f"T{n}", "cost": 2, "text": "Go", "color": color}) for n, color in enumerate(colors)]
    assert problems("extends: token", *cards) == []


def test_a_fixed_art_window_and_one_size_for_a_type(cardgen):
    cardgen("new", "game", "--look", "trading-card")
    write("game/templates/fixed.yaml", "extends: trading-card\nchange: {art: {height: 38}, title: {size: 18}}")
    edit("game/deck.yaml", "template: trading-card", "template: fixed")
    edit("game/deck.yaml", "same_size: [title]", "same_size: [title, text]")
    assert "warning" not in cardgen("build", "game", "-o", "out", "--layout", "single", "--bleed", "0").stderr
    titles, texts, bars = defaultdict(set), defaultdict(set), set()
    with pdfplumber.open(Path("out") / manifest("out")["files"]["cards"]) as pdf:
        for page in pdf.pages[::2]:
            words = page.extract_words(extra_attrs=["size", "fontname"])
            kind = next(word for word in words if word["top"] > 100 and word["fontname"].endswith("Bold"))
            bars.add(round(kind["bottom"]))
            titles[kind["text"]] |= {round(word["size"], 1) for word in words if "Cinzel" in word["fontname"]}
            rules = [word for word in words if word["top"] > kind["bottom"] and word["bottom"] < 225]
            texts[kind["text"]] |= {
                round(word["size"], 1) for word in rules if word["text"] in ("your", "Draw", "deals")
            }
    assert len(bars) == 1
    assert all(len(sizes) == 1 and max(sizes) < 18 for kind, sizes in titles.items() if kind in ("Creature", "Spell"))
    assert len(texts["Creature"]) == len(titles["Creature"]) == len(titles["Spell"]) == 1
