"""An ellipse."""

from collections.abc import Sequence

from cardgen.core.geometry import Box, ellipse
from cardgen.layout.boxes.placement import GraphicsState
from cardgen.layout.drawing.shapes import shape_marks
from cardgen.layout.items import Item
from cardgen.layout.layers.kind import LayerContext, LayerKind
from cardgen.layout.notes import Drawn
from cardgen.layout.template.settings import (
    STROKE,
    fill_setting,
)


def _draw(item: Item, box: Box, state: GraphicsState, context: LayerContext) -> Sequence[Drawn]:
    return shape_marks(ellipse(box), item.keys.get("ellipse"), item.keys, box, state, context.size)


ELLIPSE = LayerKind(fill_setting("An ellipse with this fill."), STROKE, _draw)
