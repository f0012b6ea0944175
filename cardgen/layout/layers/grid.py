"""A grid of rectangles, squares, circles or hexagons."""

from collections.abc import Sequence
from typing import Any

from cardgen.core.geometry import Box
from cardgen.core.problems import Mistake
from cardgen.layout.boxes.placement import GraphicsState
from cardgen.layout.items import Item
from cardgen.layout.layers.cells import CELLS, HEX_WIDTH, MOST_CELLS, draw_cells
from cardgen.layout.layers.kind import LayerContext, LayerKind
from cardgen.layout.notes import Drawn
from cardgen.layout.template import readers as read
from cardgen.layout.template.readers import ZERO
from cardgen.layout.template.settings import LIST_SCHEMA, Setting


def _draw(item: Item, box: Box, state: GraphicsState, context: LayerContext) -> Sequence[Drawn]:
    keys = item.keys
    if "grid" not in keys:
        return []
    columns, rows = keys["grid"]
    shape, gap = keys.get("cells", "rect"), keys.get("gap", ZERO).of(box.width)
    if shape == "hex":
        cells = _hexes(box, columns, rows, gap)
    elif shape == "flat-hex":
        turned = _hexes(_transposed(box), rows, columns, gap)
        cells = [_transposed(turned[column * rows + row]) for row in range(rows) for column in range(columns)]
    else:
        cells = rectangles(box, columns, rows, gap, square=shape != "rect")
    return draw_cells(item, cells, state, context)


def rectangles(box: Box, columns: int, rows: int, gap: float, *, square: bool = False) -> list[Box]:
    """Return the cells row by row. Squares lie in the middle of the box."""
    across, down = (box.width + gap) / columns, (box.height + gap) / rows
    if square:
        across = down = min(across, down)
    left, top = box.center[0] - (across * columns - gap) / 2, box.center[1] - (down * rows - gap) / 2
    width, height = max(across - gap, 0), max(down - gap, 0)
    return [Box(left + x * across, top + y * down, width, height) for y in range(rows) for x in range(columns)]


def _hexes(box: Box, columns: int, rows: int, gap: float) -> list[Box]:
    """Every second row lies half a cell to the right."""
    wide, high = columns + (rows > 1) / 2, (0.75 * rows + 0.25) / HEX_WIDTH
    pitch = min((box.width + gap) / wide, (box.height + gap / HEX_WIDTH) / high)
    left, top = box.center[0] - (wide * pitch - gap) / 2, box.center[1] - (high * pitch - gap / HEX_WIDTH) / 2
    width = max(pitch - gap, 0)
    return [
        Box(left + (x + y % 2 / 2) * pitch, top + y * pitch * HEX_WIDTH, width, width / HEX_WIDTH)
        for y in range(rows)
        for x in range(columns)
    ]


def _transposed(box: Box) -> Box:
    return Box(box.y, box.x, box.height, box.width)


def _counts(value: Any) -> tuple[int, int]:
    columns, rows = read.several(read.whole(1, MOST_CELLS), 2, "[columns, rows]")(value)
    if columns * rows > MOST_CELLS:
        raise Mistake(f"this grid is over the limit of {MOST_CELLS:,} cells", "use fewer", code="over-limit")
    return columns, rows


GRID = LayerKind(Setting("A grid of this many cells, as [columns, rows].", _counts, LIST_SCHEMA), CELLS, _draw)
