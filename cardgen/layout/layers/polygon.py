"""A regular polygon or a star."""

from collections.abc import Sequence

from cardgen.core.geometry import Box, star
from cardgen.layout.boxes.placement import GraphicsState
from cardgen.layout.drawing.shapes import fill_of, shape_marks
from cardgen.layout.items import Item
from cardgen.layout.layers.kind import LayerContext, LayerKind
from cardgen.layout.notes import Drawn
from cardgen.layout.template import readers as read
from cardgen.layout.template.settings import (
    FILL,
    STROKE,
    Setting,
)


def _draw(item: Item, box: Box, state: GraphicsState, context: LayerContext) -> Sequence[Drawn]:
    keys = item.keys
    if "polygon" not in keys:
        return []
    return shape_marks(star(box, keys["polygon"], keys.get("inner")), fill_of(keys), keys, box, state, context.size)


POLYGON = LayerKind(
    Setting("A polygon or star with this many corners.", read.whole(3, 200)),
    STROKE | FILL | {"inner": Setting("A star's inner radius, from 0 to 1.", read.number(0, 1))},
    _draw,
)
