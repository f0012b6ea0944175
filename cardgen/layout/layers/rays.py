"""Wedges that spread from a point."""

import math
from collections.abc import Sequence

from cardgen.core.geometry import Box, Path, Point, Step, path_of
from cardgen.layout.boxes.placement import GraphicsState
from cardgen.layout.drawing.shapes import fill_of, shape_marks, window_of
from cardgen.layout.items import Item
from cardgen.layout.layers.kind import LayerContext, LayerKind
from cardgen.layout.notes import Drawn
from cardgen.layout.template import readers as read
from cardgen.layout.template.readers import HALF
from cardgen.layout.template.settings import (
    FILL,
    FOCUS,
    Setting,
)


def _draw(item: Item, box: Box, state: GraphicsState, context: LayerContext) -> Sequence[Drawn]:
    keys, size = item.keys, context.size
    if "rays" not in keys:
        return []
    window = window_of(keys, box, state, size)
    across, down = keys.get("focus", (HALF, HALF))
    center = box.x + across.of(box.width), box.y + down.of(box.height)
    return shape_marks(
        _rays(keys["rays"], center, window.bounds), fill_of(keys), keys, box, state.clipped(window), size
    )


def _rays(count: int, center: Point, window: Box) -> Path:
    x, y = center
    half = math.pi / count / 2
    reach = math.hypot(max(x - window.x, window.right - x), max(y - window.y, window.bottom - y)) / math.cos(half)
    steps: list[Step] = []
    for ray in range(count):
        ends = [
            (x + math.sin(a) * reach, y - math.cos(a) * reach) for a in ((4 * ray - 1) * half, (4 * ray + 1) * half)
        ]
        steps += [("m", center), ("l", ends[0]), ("l", ends[1]), ("h", ())]
    return path_of(steps)


RAYS = LayerKind(Setting("This many wedges, which fill its box.", read.whole(2, 200)), FILL | FOCUS, _draw)
