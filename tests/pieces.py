"""Decks of shaped pieces, and plane geometry for judging their manifests."""

import json
import math

import pyclipper
from support import write

BANNER = "M0 0 L60 12 L100 0 V80 C100 100 70 110 30 120 L0 70 Z"  # no symmetry, a notch and a curve
OUTLINES = {
    "banner": {"outline": "banner.svg", "width": "34mm"},
    "wide banner": {"outline": "banner.svg", "width": "60mm", "height": "30mm"},
}
SHAPES = [
    *["50mm hex", "32mm hex landscape", "45mm triangle", "40mm triangle landscape"],
    *["30mm round", "mini rounded 5mm", "37x33mm", *OUTLINES],
]
MARKER = 0.56  # each side has one letter, in the middle of its width and this far down

_SIDE = """
background: "{color}"
safe: 0
layers:
  - {{text: "{{{{ card.{field} }}}}", at: [50%, 56%], width: 5, height: 5, size: 7, font: Courier Prime, color: white,
     align: center, valign: middle}}
"""


def svg(inside):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 200">{inside}</svg>'


def shaped_deck(*types):
    """Write ./game, with a type for each card. Fronts are red and show `title`; backs are blue or green."""
    write("game/banner.svg", svg(f'<path d="{BANNER}"/>'))
    for name, color, field in (("red", "#c80000", "title"), ("blue", "#0000c8", "mark"), ("green", "#009600", "mark")):
        write(f"game/templates/{name}.yaml", _SIDE.format(color=color, field=field))
    kinds = {}
    for title, keys in zip("ABDEH", types, strict=False):
        card = {"title": title, "mark": "x", "copies": keys.get("copies", 1)}
        own = {key: value for key, value in keys.items() if key != "copies"}
        kinds[f"kind-{title.lower()}"] = own | {"size": OUTLINES.get(keys["size"], keys["size"]), "cards": [card]}
    deck = {"name": "Trial", "template": "red", "ignore": ["pile-backs", "pile-sizes", "contrast"], "types": kinds}
    write("game/deck.yaml", json.dumps(deck))
    return "game"


def corners(slot):
    x, y, width, height = (slot[key] for key in ("x", "y", "width", "height"))
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]


def polygon_of(slot, size=""):
    if "round" in size.split():
        x, y, radius = slot["x"] + slot["width"] / 2, slot["y"] + slot["height"] / 2, slot["width"] / 2
        return [
            (x + radius * math.cos(n * math.tau / 180), y + radius * math.sin(n * math.tau / 180)) for n in range(180)
        ]
    return [tuple(point) for point in slot.get("outline") or corners(slot)]


def _whole(polygon):
    return [(round(x * 1000), round(y * 1000)) for x, y in polygon]


def grown(polygon, distance):
    offsetter = pyclipper.PyclipperOffset(arc_tolerance=5)
    offsetter.AddPath(_whole(polygon), pyclipper.JT_ROUND, pyclipper.ET_CLOSEDPOLYGON)
    return [(x / 1000, y / 1000) for x, y in max(offsetter.Execute(distance * 1000), key=pyclipper.Area)]


def overlap(first, second):
    clipper = pyclipper.Pyclipper()
    clipper.AddPath(_whole(first), pyclipper.PT_SUBJECT, True)
    clipper.AddPath(_whole(second), pyclipper.PT_CLIP, True)
    return bool(clipper.Execute(pyclipper.CT_INTERSECTION))


def inside(point, polygon):
    return pyclipper.PointInPolygon(_whole([point])[0], _whole(polygon)) == 1


def apart(first, second):
    """Return the furthest that a corner of either polygon is from the other's edge."""

    def from_edge(x, y, polygon):
        for (x0, y0), (x1, y1) in zip(polygon, [*polygon[1:], polygon[0]], strict=True):
            run, fall = x1 - x0, y1 - y0
            along = min(max(((x - x0) * run + (y - y0) * fall) / (run**2 + fall**2 or 1), 0), 1)
            yield math.hypot(x0 + along * run - x, y0 + along * fall - y)

    pairs = (first, second), (second, first)
    return max(min(from_edge(*point, other)) for one, other in pairs for point in one[:: len(one) // 12 + 1])


def marker_of(slot):
    """Return where the manifest says that a side's letter is."""
    dx, dy = {0: (0, 1), 90: (-1, 0), 180: (0, -1), 270: (1, 0)}[slot["rotation"]]
    off = MARKER - 0.5
    return slot["x"] + slot["width"] * (0.5 + dx * off), slot["y"] + slot["height"] * (0.5 + dy * off)


def letter_at(page, slot):
    [letter] = [letter for letter in page.letters if math.dist(letter[1:], marker_of(slot)) < 0.7]
    return letter


def pixel(image, point, per_mm=4):
    return image.getpixel((int(point[0] * per_mm), int(point[1] * per_mm)))
