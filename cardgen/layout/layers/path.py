"""A shape from SVG path data."""

from collections.abc import Sequence

from cardgen.core.geometry import IDENTITY, Box, Path, then
from cardgen.core.sizes import Size
from cardgen.core.svg_path import read_path
from cardgen.expressions import as_text
from cardgen.layout.boxes.placement import GraphicsState
from cardgen.layout.drawing.bleed import touches_cut
from cardgen.layout.drawing.shapes import fill_of, shape_marks
from cardgen.layout.items import Item
from cardgen.layout.layers.kind import LayerContext, LayerKind
from cardgen.layout.notes import Drawn
from cardgen.layout.template.settings import (
    FILL,
    STROKE,
    VIEW,
    Setting,
)


def _draw(item: Item, box: Box, state: GraphicsState, context: LayerContext) -> Sequence[Drawn]:
    keys, size = item.keys, context.size
    if "path" not in keys:
        return []
    path: Path = keys["path"]
    width, height = keys.get("view") or (box.width or 1, box.height or 1)
    stretch = (box.width / width, box.height / height) if "view" in keys else (1, 1)
    matrix = (stretch[0], 0, 0, stretch[1], box.x, box.y)
    reach = path.bounds.through(matrix)
    # Left in its own space, a drawing is shared by all its uses; but a stroke would stretch, and no edge would bleed.
    if keys.get("stroke") or not all(stretch) or (touches_cut(reach, size) and _may_bleed(state, size)):
        return shape_marks(path.through(matrix), fill_of(keys), keys, box, state, size)
    inside = state._replace(matrix=then(matrix, state.matrix))
    return shape_marks(path, fill_of(keys), keys, Box(0, 0, width, height), inside, size)


def _may_bleed(state: GraphicsState, size: Size) -> bool:
    windows = (clip.path.bounds.through(clip.matrix) for clip in state.clips)
    return state.matrix is IDENTITY and all(touches_cut(window, size) for window in windows)


PATH = LayerKind(
    Setting("SVG path data, from its box's corner.", lambda value: read_path(as_text(value))),
    STROKE | FILL | VIEW,
    _draw,
)
