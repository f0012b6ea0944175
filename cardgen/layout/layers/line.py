"""A straight line, from its box's top left to its bottom right."""

from collections.abc import Sequence

from cardgen.core.geometry import IDENTITY, Box, polyline
from cardgen.layout.boxes.placement import GraphicsState
from cardgen.layout.drawing.bleed import bled_box
from cardgen.layout.drawing.shapes import shape_marks
from cardgen.layout.items import Item
from cardgen.layout.layers.kind import LayerContext, LayerKind
from cardgen.layout.notes import Drawn
from cardgen.layout.template.settings import (
    STROKE,
    color_setting,
)


def _draw(item: Item, box: Box, state: GraphicsState, context: LayerContext) -> Sequence[Drawn]:
    keys, size = item.keys, context.size
    if "line" not in keys:
        return []
    reach = bled_box(box, size) if state.matrix is IDENTITY and not (box.width and box.height) else box
    line = polyline([(reach.x, reach.y), (reach.right, reach.bottom)])
    return shape_marks(line, None, keys | {"stroke": keys["line"]}, box, state, size)


LINE = LayerKind(
    color_setting("A line of this colour, from its box's top left to its bottom right."),
    {key: STROKE[key] for key in ("stroke_width", "dash")},
    _draw,
)
