import json
import os
from pathlib import Path

import pypdfium2
import pytest
from PIL import ImageChops
from support import manifest

# To search further than CI does: COMBINED_ROUNDS=20 pytest tests/combined
ROUNDS = int(os.environ.get("COMBINED_ROUNDS", "1"))


def pytest_generate_tests(metafunc):
    if "seed" in metafunc.fixturenames:
        metafunc.parametrize("seed", range(metafunc.module.SEEDS * ROUNDS))


@pytest.fixture
def as_json(cardgen):
    return lambda *words, status=0: json.loads(cardgen(*words, "--json", status=status).stdout)


def _is_same(one, other):
    """PDFium's own drawings of one page differ by a level."""
    return one.size == other.size and not ImageChops.difference(one, other).point(lambda level: level > 1).getbbox()


@pytest.fixture
def paper(cardgen):
    """Return what a deck puts on paper, as PDFium draws it: each copy's pages by its id, and those of the rules.

    A page is a number, which is the same for pages that look the same.
    """
    pictures = []

    def number_of(picture):
        known = next((number for number, each in enumerate(pictures) if _is_same(each, picture)), len(pictures))
        if known == len(pictures):
            pictures.append(picture)
        return known

    def pages_of(path):
        with pypdfium2.PdfDocument(path) as pdf:
            return [number_of(page.render(scale=1).to_pil().convert("RGB")) for page in pdf]

    def printed(deck, *flags):
        folder = Path(f"paper-{len(list(Path().glob('paper-*')))}")
        cardgen("build", deck, "--copies-per-rule", "--layout", "single", "-o", folder, *flags)
        made = manifest(folder)
        pages, copies = pages_of(folder / made["files"]["cards"]), {}
        for slot in made["slots"]:
            sides = copies.setdefault(slot["id"], {})
            sides[slot["copy"]] = (*sides.get(slot["copy"], ()), pages[slot["page"] - 1])
        rules = pages_of(folder / made["files"]["rules"]) if "rules" in made["files"] else []
        return {id: list(each.values()) for id, each in copies.items()}, rules

    return printed
