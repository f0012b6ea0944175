"""Small decks whose sides can be told apart in a finished PDF, and a reader for them."""

import json
from pathlib import Path
from typing import NamedTuple

import pypdfium2
from support import PT, write

RED, BLUE, GREEN, WHITE = (200, 0, 0), (0, 0, 200), (0, 150, 0), (255, 255, 255)
MARKER_DEPTH = 4  # each side has one letter, in the middle of its width and this far below its top

_SIDE = """
background: "{background}"
safe: 0
layers:
  - text: "{{{{ card.{field} }}}}"
    at: [50%, 4]
    width: 5
    height: 5
    size: 7
    font: Courier Prime
    color: white
    align: center
    valign: middle
"""


def make_deck(cards, **keys):
    """Write ./game. A front shows its card's `title`; a back is `blue` or `green`, and shows the card's `mark`."""
    write("game/templates/red.yaml", _SIDE.format(background="#c80000", field="title"))
    write("game/templates/blue.yaml", _SIDE.format(background="#0000c8", field="mark"))
    write("game/templates/green.yaml", _SIDE.format(background="#009600", field="mark"))
    ignored = ["pile-backs", "pile-sizes", "alike", "safe-zone", "contrast"]
    deck = {"name": "Trial", "template": "red", "ignore": ignored, "defaults": {"mark": "x"}, **keys}
    sizes = dict.fromkeys(card["size"] for card in cards if "size" in card)
    deck["types"] = deck.get("types", {}) | {
        f"kind{n}": {"size": size, "cards": [without_size(card) for card in cards if card.get("size") == size]}
        for n, size in enumerate(sizes)
    }
    if plain := [card for card in cards if "size" not in card]:
        deck["cards"] = plain
    if not deck["types"]:
        del deck["types"]
    write("game/deck.yaml", json.dumps(deck, ensure_ascii=False, indent=1))
    return "game"


def without_size(card):
    return {key: value for key, value in card.items() if key != "size"}


def cards_of(copies, **keys):
    """`cards_of({"A": 2})` is two copies of the card A."""
    return [{"title": title, "copies": count, **keys} for title, count in copies.items()]


class Letter(NamedTuple):
    text: str
    x: float
    y: float


class Printed(NamedTuple):
    width: float
    height: float
    letters: list


def read_pages(path):
    """Return each page's size and the centres of its letters, in millimetres from its top left."""
    pages = []
    with pypdfium2.PdfDocument(path) as pdf:
        for page in pdf:
            width, height = page.get_size()
            text, letters = page.get_textpage(), []
            for n in range(text.count_chars()):
                if (letter := text.get_text_range(n, 1)).strip():
                    left, bottom, right, top = text.get_charbox(n)
                    letters.append(Letter(letter, (left + right) / 2 / PT, (height - (top + bottom) / 2) / PT))
            pages.append(Printed(width / PT, height / PT, letters))
    return pages


def edges(slot):
    return slot["x"], slot["y"], slot["x"] + slot["width"], slot["y"] + slot["height"]


def letters_in(page, slot):
    left, top, right, bottom = edges(slot)
    return [letter for letter in page.letters if left <= letter.x <= right and top <= letter.y <= bottom]


def distance(first, second):
    """Return the gap between two slots, which is negative when they overlap."""
    a, b = edges(first), edges(second)
    return max(b[0] - a[2], a[0] - b[2], b[1] - a[3], a[1] - b[3])


def listing(name="manifest.json", folder="output/game"):
    return json.loads(Path(folder, name).read_text(encoding="utf-8"))


def sides(side, page=None, name="manifest.json"):
    return [slot for slot in listing(name)["slots"] if slot["side"] == side and page in (None, slot["page"])]


def snapshot(folder="output/game"):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def near(pixel, color):
    return max(abs(a - b) for a, b in zip(pixel, color, strict=True)) < 40
