"""Regenerate the labelled pictures in docs/looks.md: python docs/images/make_parts.py"""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import yaml
from PIL import Image, ImageChops, ImageDraw, ImageFont

from cardgen.core.face import Face
from cardgen.deck.load import load_deck
from cardgen.deck.model import Named
from cardgen.layout.inspection import Inspection
from cardgen.layout.renderer import CardRenderer
from cardgen.pdf.raster import render
from cardgen.project.starting.starters import templates_of

PER_MM = 9  # twice as fine as the saved picture, for smooth lines
MARGIN = 210  # beside a card, for its labels
LINE = 40
FONT = ImageFont.load_default(27)
POINTER = "#e0218a"
DRAKE = {
    "title": "Ember Drake",
    "art": "spiked-dragon-head",
    "cost": 5,
    "type": "Dragon",
    "text": "When it attacks, deal 2 to every other creature.",
    "flavor": "It only wanted to warm its feet.",
    "home": "Caves",
}
FIGHTER = DRAKE | {"attack": 4, "health": 6}
CARDS = {
    "default": DRAKE,
    "full-art": DRAKE,
    "text-only": DRAKE,
    "creature": FIGHTER,
    "token": {"title": "Gold", "art": "two-coins", "cost": 5},
    "trading-card": FIGHTER | {"rarity": "Rare", "set": "Embers"},
    "market-card": FIGHTER,
    "playing-card": {"title": "The Herald", "rank": "K", "suit": "hearts", "text": "Name the trump suit."},
    "prototype": FIGHTER | {"flying": "x"},
    "stats-card": FIGHTER,
    "reference-card": FIGHTER,
}

Point = tuple[int, int]


class Label(NamedTuple):
    name: str
    points: list[Point]  # the pixels that show the part


def picture_of(face: Face) -> Image.Image:
    return render(face, (round(face.size.width * PER_MM), round(face.size.height * PER_MM))).convert("RGB")


def own_marks(inspection: Inspection) -> dict[str, set[int]]:
    """Return the marks of each part, less those of the parts in it."""
    owners = {0: "frame"}  # the card's background
    for layer in inspection.layers:
        if "name" in layer.keys:
            owners |= dict.fromkeys(layer.marks, layer.keys["name"])
    return {name: {mark for mark, owner in owners.items() if owner == name} for name in dict.fromkeys(owners.values())}


def labels_of(inspection: Inspection, whole: Image.Image) -> list[Label]:
    """A part shows wherever the picture differs without it."""
    face, labels = inspection.rendered.face, []
    grid = [(x, y) for x in range(12, whole.width - 12, 3) for y in range(12, whole.height - 12, 3)]
    for name, marks in own_marks(inspection).items():
        without = picture_of(Face(face.size, [mark for index, mark in enumerate(face.marks) if index not in marks]))
        difference = ImageChops.difference(whole, without).convert("L")
        clear = difference.getextrema()[1] * 0.6  # more than a shadow makes
        if points := [point for point in grid if difference.getpixel(point) > clear]:
            labels.append(Label(name, points))
    return labels


def pointed_at(label: Label, edge: int, taken: list[Point]) -> Point:
    """Choose a point near an edge of the card, at a height that no other line has."""

    def cost(point: Point) -> float:
        crowding = sum(max(LINE - abs(point[1] - other[1]), 0) for other in taken)
        return abs(point[0] - edge) + 3 * crowding + abs(point[1] - middle) / 10

    middle = sum(y for _, y in label.points) / len(label.points)
    return min(label.points, key=cost)


def labelled(inspection: Inspection) -> Image.Image:
    card = picture_of(inspection.rendered.face)
    page = Image.new("RGB", (card.width + 2 * MARGIN, card.height + 2 * LINE), "white")
    page.paste(card, (MARGIN, LINE))
    pen = ImageDraw.Draw(page)
    pen.rectangle((MARGIN, LINE, MARGIN + card.width, LINE + card.height), outline="#999")
    sides: dict[int, dict[str, Point]] = {0: {}, card.width: {}}
    for label in sorted(labels_of(inspection, card), key=lambda label: len(label.points)):
        points = {edge: pointed_at(label, edge, list(taken.values())) for edge, taken in sides.items()}
        edge = min(sides, key=lambda edge: abs(points[edge][0] - edge) + 25 * len(sides[edge]))
        sides[edge][label.name] = points[edge]
    for edge, points in sides.items():
        outward, level = (1 if edge else -1), 0
        for index, (name, (x, y)) in enumerate(sorted(points.items(), key=lambda entry: entry[1][1])):
            lowest = page.height - LINE * (len(points) - index - 0.5)
            x, y = x + MARGIN, y + LINE
            level = min(max(y, level + LINE), lowest)
            start = MARGIN + edge + outward * 24
            pen.line([(start, level), (MARGIN + edge, y), (x, y)], POINTER, 2)
            pen.ellipse((x - 5, y - 5, x + 5, y + 5), POINTER, "white")
            pen.text((start + outward * 6, level), name, "black", FONT, "lm" if edge else "rm")
    return page


def make_parts(look: str) -> None:
    deck = {"name": "Night Market", "size": "50mm round" if look == "token" else "poker", "cards": [CARDS[look]]}
    with TemporaryDirectory() as folder:
        path = Path(folder, "deck.yaml")
        path.write_text(yaml.safe_dump(deck, sort_keys=False), encoding="utf-8")
        renderer = CardRenderer(load_deck(path))
        (card,) = renderer.deck.cards
        front, back = templates_of(look)
        names = [front, back] if back != "back" or look == "default" else [front]
        sides = [labelled(renderer.inspect(Named(name, renderer.deck.place), card.size, card)) for name in names]
    page = Image.new("RGB", (sum(side.width for side in sides), sides[0].height))
    for index, side in enumerate(sides):
        page.paste(side, (index * side.width, 0))
    page.reduce(2).quantize(255, kmeans=1).save(Path(__file__).with_name(f"parts-{look}.png"), optimize=True)


if __name__ == "__main__":
    for name in CARDS:
        make_parts(name)
