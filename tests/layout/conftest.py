import json
import textwrap
from pathlib import Path

import pytest
from support import manifest, pdf_chars, render, slot_texts, write

PER_MM = 6


class Card:
    """The first front of a build, read from the PDF. Positions are millimetres from its cut's top left."""

    def __init__(self):
        self.slot = manifest("out")["slots"][0]
        (self.path,) = map(str, Path("out").glob("game*-cards.pdf"))
        self.texts = [text for _, text in slot_texts("out")]
        self.text = self.texts[0]
        self._image = render(self.path, per_mm=PER_MM)

    def color(self, x, y):
        pixel = self._image.getpixel((int((self.slot["x"] + x) * PER_MM), int((self.slot["y"] + y) * PER_MM)))
        return pytest.approx(pixel, abs=8)

    def letter(self, letter):
        found = next(char for char in pdf_chars(self.path) if char["text"] == letter)
        mm = 25.4 / 72
        middle = (found["top"] + found["bottom"]) / 2
        return {"x": found["x0"] * mm - self.slot["x"], "y": middle * mm - self.slot["y"], "size": found["size"]}


def _write_game(template, cards, deck):
    write("templates/look.yaml", template)
    head = f"name: Game\nsize: 60x90mm\ntemplate: look\n{textwrap.dedent(deck)}\n"
    write("game.yaml", head + "cards:\n" + "".join(f"  - {card}\n" for card in cards))


@pytest.fixture
def draw(cardgen):
    def run(template, *cards, deck="", flags=()):
        _write_game(template, cards or ["{title: Ash}"], deck)
        cardgen("build", "game.yaml", "-o", "out", "--layout", "single", *flags)
        return Card()

    return run


@pytest.fixture
def problems(cardgen):
    def run(template, *cards, deck=""):
        _write_game(template, cards or ["{title: Ash}"], deck)
        return json.loads(cardgen("check", "game.yaml", "--json", status=None).stdout)["problems"]

    return run
