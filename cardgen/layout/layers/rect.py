"""A rectangle."""

from collections.abc import Sequence

from cardgen.core.geometry import Box
from cardgen.layout.boxes.placement import GraphicsState
from cardgen.layout.drawing.shapes import outline_of, shape_marks
from cardgen.layout.items import Item
from cardgen.layout.layers.kind import LayerContext, LayerKind
from cardgen.layout.notes import Drawn
from cardgen.layout.template.settings import (
    RADIUS,
    STROKE,
    fill_setting,
)


def _draw(item: Item, box: Box, state: GraphicsState, context: LayerContext) -> Sequence[Drawn]:
    keys = item.keys
    return shape_marks(outline_of(keys, box), keys.get("rect"), keys, box, state, context.size)


RECT = LayerKind(fill_setting("A rectangle with this fill."), STROKE | RADIUS, _draw)
