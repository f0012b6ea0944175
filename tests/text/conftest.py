from pathlib import Path

import pytest
import yaml
from support import write


@pytest.fixture
def no_installed_fonts(monkeypatch):
    monkeypatch.setenv("CARDGEN_FONT_PATH", "")


@pytest.fixture
def printed(cardgen):
    """Build one card that holds nothing but a text, and return its PDF, or the result if it is meant to fail."""

    def build(text, status=0, deck=(), **style):
        layer = {"text": "{{ card.text }}", "box": [4, 4, 55, 80], "size": 12} | style
        write("templates/bare.yaml", yaml.safe_dump({"layers": [layer]}, sort_keys=False))
        game = {"name": "X", "template": "bare", **dict(deck), "cards": [{"title": "Probe", "text": text}]}
        write("x.yaml", yaml.safe_dump(game, sort_keys=False, width=10_000))
        result = cardgen("build", "x.yaml", "-o", "out", "--layout", "single", "--bleed", "0", status=status)
        return result if status else Path("out/x-cards.pdf")

    return build
