"""A track: cells one after another, in a line, a snake, a ring, a circle or along a path."""

import math
from collections.abc import Sequence
from typing import Any

from cardgen.core.geometry import Box, Path, Point, polyline
from cardgen.core.problems import Mistake
from cardgen.core.svg_path import read_path
from cardgen.expressions import as_text
from cardgen.layout.boxes.placement import GraphicsState, Keys
from cardgen.layout.drawing.shapes import placed_path, shape_marks
from cardgen.layout.items import Item
from cardgen.layout.layers.cells import CELLS, MOST_CELLS, draw_cells
from cardgen.layout.layers.grid import rectangles
from cardgen.layout.layers.kind import LayerContext, LayerKind
from cardgen.layout.notes import Drawn
from cardgen.layout.template import readers as read
from cardgen.layout.template.readers import ZERO
from cardgen.layout.template.settings import VIEW, Setting, color_setting
from cardgen.text.curved import Curve

_COURSES = ("line", "snake", "ring", "circle")
_CURVE_SEGMENTS = 24


def _draw(item: Item, box: Box, state: GraphicsState, context: LayerContext) -> Sequence[Drawn]:
    keys = item.keys
    if "track" not in keys or not (box.width and box.height):
        return []
    cells = _cells(keys, box)
    course = keys.get("along")
    is_loop = course in ("ring", "circle") or (isinstance(course, Path) and course.steps.endswith("h"))
    link = {"stroke": keys.get("link"), "stroke_width": min(cells[0][2:]) / 5}
    line = polyline([cell.center for cell in cells], closed=is_loop)
    return [*shape_marks(line, None, link, box, state, context.size), *draw_cells(item, cells, state, context)]


def _cells(keys: Keys, box: Box) -> list[Box]:
    count, course, gap = keys["track"], keys.get("along", "line"), keys.get("gap", ZERO).of(box.width)
    if course == "line":
        return rectangles(box, count, 1, gap) if box.width >= box.height else rectangles(box, 1, count, gap)
    if course == "snake":
        columns = keys.get("columns") or max(round(math.sqrt(count * box.width / box.height)), 1)
        cells = rectangles(box, min(columns, count), math.ceil(count / columns), gap)
        rows = [cells[start : start + columns] for start in range(0, len(cells), columns)]
        return [cell for at, row in enumerate(rows) for cell in (row[::-1] if at % 2 else row)][:count]
    if course == "ring":
        return _ring(box, count, keys.get("columns"), gap)
    side = keys["cell_size"].of(min(box.width, box.height)) if "cell_size" in keys else None
    if course == "circle":
        chord = math.sin(math.pi / max(count, 2))  # between neighbours, for each unit of the circle's diameter
        side = side or (min(box.width, box.height) * chord - gap) / (1 + chord)
        (x, y), turns = box.center, [math.tau * at / count for at in range(count)]
        centers = [(x + math.sin(t) * (box.width - side) / 2, y - math.cos(t) * (box.height - side) / 2) for t in turns]
    else:
        centers, pitch = _spaced(placed_path(course, keys, box), count)
        side = side or pitch - gap
    side = max(side, 0)
    return [Box(x - side / 2, y - side / 2, side, side) for x, y in centers]


def _ring(box: Box, count: int, columns: int | None, gap: float) -> list[Box]:
    """Go clockwise round the box's edge from its top left. A ring has an even number of places, so one may be empty."""
    sides = max(math.ceil(count / 2) + 2, 4)
    columns = min(max(columns or round(sides * box.width / (box.width + box.height)), 2), sides - 2)
    rows = sides - columns
    across, down = (box.width + gap) / columns, (box.height + gap) / rows
    half = [(x, 0) for x in range(columns - 1)] + [(columns - 1, y) for y in range(rows - 1)]
    places = half + [(columns - 1 - x, rows - 1 - y) for x, y in half]
    return [Box(box.x + x * across, box.y + y * down, max(across - gap, 0), max(down - gap, 0)) for x, y in places][
        :count
    ]


def _spaced(path: Path, count: int) -> tuple[list[Point], float]:
    """Return points at equal distances along a path, and that distance."""
    is_closed = path.steps.endswith("h")
    points = [point for loop in path.loops(_CURVE_SEGMENTS) for point in loop]
    points += points[:1] * is_closed
    curve = Curve(points)
    pitch = curve.length / (count if is_closed else max(count - 1, 1))
    return [curve.at(step * pitch) for step in range(count)], pitch


def _course(value: Any) -> str | Path:
    if not any(letter.isdigit() for letter in as_text(value)):
        course: str = read.choice(*_COURSES)(value)
        return course
    path = read_path(as_text(value))
    if not any(path.bounds[2:]):
        raise Mistake("this path has no length", "write it like M5 5 H50 V30", code="invalid-path")
    return path


_COURSE = {
    "along": Setting("line, snake, ring, circle, or SVG path data.", _course),
    "columns": Setting("How many cells wide a snake or a ring is.", read.whole(1, MOST_CELLS)),
    "cell_size": Setting("The size of the cells on a circle or a path.", read.extent),
    "link": color_setting("A line of this colour from cell to cell."),
}
TRACK = LayerKind(Setting("The number of a track's cells.", read.whole(1, MOST_CELLS)), CELLS | VIEW | _COURSE, _draw)
