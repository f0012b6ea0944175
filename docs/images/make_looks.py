"""Regenerate the pictures in docs/looks.md: python docs/images/make_looks.py"""

import tempfile
from pathlib import Path

import yaml

from cardgen.core.face import Color, Face, Shape, Stroke
from cardgen.core.sizes import Size
from cardgen.deck.load import load_deck
from cardgen.layout.renderer import CardRenderer
from cardgen.pdf.raster import render
from cardgen.project.starting.scaffold import create_deck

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
GAMES = {  # a name, and the positions of the cards to show
    "trading-card": ("emberwake", [3, 14, 19]),
    "market-card": ("bazaar", [3, 5, 8]),
    "playing-card": ("last-card", [0, 23, 37, 51]),
    "prototype": ("harbour", [2, 4, 7]),
    "stats-card": ("star-fleet", [1, 6, 9]),
    "reference-card": ("five-dice", [0, 1]),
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
    save(page, template)


def make_hand(look: str) -> None:
    """Show some cards of a look's starter game, and their back."""
    with tempfile.TemporaryDirectory() as folder:
        create_deck(game := Path(folder, GAMES[look][0]), None, look)
        renderer = CardRenderer(load_deck(game))
        cards = [renderer.deck.cards[index] for index in GAMES[look][1]]
        drawn = [each.face for each in (*map(renderer.front, cards), renderer.back(cards[0])) if each]
        width, height, _ = drawn[0].size
        insets = [face.inset(index * (width + 3), 0, corner=3) for index, face in enumerate(drawn)]
        rims = [Shape(inset.window, None, Stroke(Color(0.6, 0.6, 0.6), 0.2), inset.matrix) for inset in insets]
        save(Face(Size(len(drawn) * (width + 3) - 3, height), [*insets, *rims]), look)


def save(page: Face, name: str) -> None:
    picture = render(page, (round(page.size.width * PER_MM), round(page.size.height * PER_MM)))
    colors = picture.convert("RGB").quantize(255, kmeans=1)
    picture.convert("RGB").quantize(palette=colors).save(Path(__file__).with_name(f"look-{name}.png"), optimize=True)


if __name__ == "__main__":
    for name in CARDS:
        make_look(name)
    for name in GAMES:
        make_hand(name)
