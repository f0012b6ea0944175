"""Regenerate the pictures in docs/looks.md: python docs/images/make_looks.py"""

import tempfile
from pathlib import Path

import yaml

from cardgen.core.face import Face
from cardgen.core.sizes import Size
from cardgen.deck.load import load_deck
from cardgen.layout.renderer import CardRenderer
from cardgen.pdf.raster import render

PER_MM = 4
DRAKE = {
    "title": "Ember Drake",
    "art": "spiked-dragon-head",
    "cost": 5,
    "type": "Dragon",
    "text": "**Flying.** When it attacks, deal 2 :flame: to every other creature.",
    "flavor": "It only wanted to warm its feet.",
}
RIDDLE = {
    "title": "The Toll",
    "art": "stone-bridge",
    "type": "Event",
    "text": "Pay 2 :two-coins: or tell the troll a joke.",
}
CARDS = {
    "default": [DRAKE],
    "full-art": [DRAKE],
    "text-only": [RIDDLE],
    "creature": [DRAKE | {"attack": 4, "health": 6, "speed": 2}],
    "back": [DRAKE],
    "token": [{"title": "Gold", "art": "two-coins"}, {"cost": 5}, {"title": "Stunned"}, {"art": "hearts"}],
}


def faces(template: str) -> list[Face]:
    cards = CARDS[template]
    deck = {"name": "Night Market", "template": template, "cards": cards}
    if template == "token":
        deck = {
            "name": "Tokens",
            "types": {
                "coin": {"template": template, "size": "30mm round", "cards": cards[:2]},
                "tile": {"template": template, "size": "30x30mm", "cards": cards[2:]},
            },
        }
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "deck.yaml"
        path.write_text(yaml.safe_dump(deck, sort_keys=False), encoding="utf-8")
        renderer = CardRenderer(load_deck(path))
        return [renderer.front(card).face for card in renderer.deck.cards]


def make_look(template: str) -> None:
    drawn = faces(template)
    page = drawn[0]
    if len(drawn) > 1:
        size = Size(63.5, 63.5)
        page = Face(size, [face.inset(index % 2 * 33.5, index // 2 * 33.5) for index, face in enumerate(drawn)])
    picture = render(page, (round(page.size.width * PER_MM), round(page.size.height * PER_MM)))
    picture.convert("RGB").quantize(255).save(Path(__file__).with_name(f"look-{template}.png"), optimize=True)


if __name__ == "__main__":
    for name in CARDS:
        make_look(name)
