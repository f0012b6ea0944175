"""What the tests of the Design view share."""

from pathlib import Path

import pytest
import yaml

DECK = """
    size: 60x80mm
    template: own
    cards:
      - {title: Apple, cost: 1, text: Crisp.}
      - {title: Barn, cost: 2, text: Holds all that the orchard gives.}
    """
OWN = Path("game/templates/own.yaml")


def point(page, x, y):
    box = page.locator("#canvas .face").bounding_box()
    return box["x"] + x * box["width"] / 60, box["y"] + y * box["width"] / 60


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, start, end, release=True):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=3)
    if release:
        page.mouse.up()


def until(page, holds, path=OWN):
    for _ in range(400):
        if path.exists() and holds(path.read_text(encoding="utf-8")):
            return
        page.wait_for_timeout(50)
    pytest.fail(f"{path} holds:\n{path.read_text(encoding='utf-8')}")


def layers(text):
    return yaml.safe_load(text)["layers"]
