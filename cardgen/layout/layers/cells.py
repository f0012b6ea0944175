"""What grids and tracks share: cells that are drawn, numbered, and given one layer each."""

from collections.abc import Sequence
from dataclasses import replace

from cardgen.core.geometry import Box, Path, ellipse, path_of, rectangle
from cardgen.core.outlines import HEXAGON
from cardgen.core.problems import Mistake
from cardgen.core.units import POINT
from cardgen.core.words import counted
from cardgen.expressions import spend
from cardgen.layout.boxes.arrange import Placed, sized
from cardgen.layout.boxes.placement import GraphicsState, Keys, locate, radius_of
from cardgen.layout.drawing.shapes import shape_marks
from cardgen.layout.drawing.text_setter import TYPE
from cardgen.layout.items import Item
from cardgen.layout.layers.kind import LayerContext
from cardgen.layout.layers.text import TEXT
from cardgen.layout.notes import Drawn, LayerProblem
from cardgen.layout.template import readers as read
from cardgen.layout.template.settings import FILL, LAYERS_SCHEMA, RADIUS, STROKE, Setting, choice_setting

MOST_CELLS = 2500
HEX_WIDTH = 3**0.5 / 2  # across the flats, for each unit across the points

_CELL_COST = 200
_TYPE_KEYS = ("font", "color", "bold")

CELLS = (
    STROKE
    | FILL
    | RADIUS
    | {key: TYPE[key] for key in _TYPE_KEYS}
    | {
        "cells": choice_setting("The shape of its cells.", "rect", "square", "round", "hex", "flat-hex"),
        "gap": Setting("Room between its cells.", read.extent),
        "numbers": Setting("Numbers its cells, from this one.", read.whole(-9999, 9999)),
        "number_size": Setting("The numbers' size in points.", read.points),
        "layers": Setting("One layer, or one turn of a loop, for each cell.", None, LAYERS_SCHEMA),
    }
)


def draw_cells(item: Item, boxes: Sequence[Box], state: GraphicsState, context: LayerContext) -> list[Drawn]:
    """Each cell is its shape, as large as fits its box."""
    layer, keys = item.layer, item.keys
    spend(_CELL_COST * len(boxes))
    if "gap" in keys and keys["gap"].of(1) > 0 and not (boxes[0].width and boxes[0].height):
        message = f"this gap leaves no room for the {layer.kind}'s {counted(len(boxes), 'cell')}"
        mistake = Mistake(message, f"make the gap smaller, or the {layer.kind} larger", code="overflow", forceable=True)
        return [LayerProblem(mistake, layer.values["gap"], lacks="text")]
    cells = [_fitted(keys.get("cells", "rect"), box) for box in boxes]
    outlines = [_outline(keys, cell) for cell in cells]
    drawn: list[Drawn] = []
    for cell, outline in zip(cells, outlines, strict=True):
        drawn += shape_marks(outline, keys.get("fill"), {}, cell, state, context.size)

    def arrange(items: list[Item]) -> list[Placed]:
        if len(items) > len(cells):
            message = f"this {layer.kind} has {counted(len(cells), 'cell')} for {counted(len(items), 'layer')}"
            mistake = Mistake(message, "give it more cells", code="overflow", forceable=True)
            drawn.append(LayerProblem(mistake, layer.values[layer.kind], lacks="text"))
        pairs = zip(items, cells, strict=False)
        return [(each, locate(each.keys, cell, *sized(each, cell, context.texts))) for each, cell in pairs]

    held = context.draw_arranged(item, arrange, cells[0], state)
    lines = path_of(step for outline in outlines for step in outline.each_step())
    drawn += [*held, *shape_marks(lines, None, keys, lines.bounds, state, context.size)]
    if "numbers" in keys:
        # Each number is drawn as a text layer would be, and so gets the same checks.
        values = layer.values | {"text": layer.values["numbers"]}
        text = replace(layer, kind="text", values={"font": values["text"]} | values, children=[])
        for number, cell in enumerate(cells, keys["numbers"]):
            drawn += TEXT.draw(Item(text, _number(keys, number, cell, bool(held)), item.scope), cell, state, context)
    return drawn


def _fitted(shape: str, box: Box) -> Box:
    if shape == "rect":
        return box
    aspect = {"hex": HEX_WIDTH, "flat-hex": 1 / HEX_WIDTH}.get(shape, 1)
    width = min(box.width, box.height * aspect)
    x, y = box.center
    return Box(x - width / 2, y - width / aspect / 2, width, width / aspect)


def _outline(keys: Keys, cell: Box) -> Path:
    shape = keys.get("cells", "rect")
    if shape in ("hex", "flat-hex"):
        return HEXAGON.turned(shape == "flat-hex").path(cell)
    return ellipse(cell) if shape == "round" else rectangle(cell, radius_of(keys, cell))


def _number(keys: Keys, number: int, cell: Box, is_shared: bool) -> Keys:
    """A number has the middle of its cell, or the top if the cell holds a layer."""
    side = min(cell.width, cell.height)
    size = keys.get("number_size", max(round(side * (0.16 if is_shared else 0.42) / POINT, 1), 6))
    return {key: keys[key] for key in _TYPE_KEYS if key in keys} | {
        "text": str(number),
        "size": size,
        "min_size": 3,
        "line_height": 1,
        "max_lines": 1,
        "align": "center",
        "valign": "top" if is_shared else "middle",
        "padding": read.sides(side * 0.07),
    }
