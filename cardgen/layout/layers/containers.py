"""The layers that hold others: group, slot, row, column and use."""

from collections.abc import Sequence

from cardgen.core.geometry import Box
from cardgen.expressions import as_text
from cardgen.layout.boxes.arrange import column, row
from cardgen.layout.boxes.placement import GraphicsState, padded
from cardgen.layout.drawing.shapes import on_panel, window_of
from cardgen.layout.items import Item
from cardgen.layout.layers.kind import Draw, LayerContext, LayerKind
from cardgen.layout.notes import Drawn
from cardgen.layout.template import readers as read
from cardgen.layout.template.settings import (
    CONTAINER,
    LAYERS_SCHEMA,
    Setting,
    choice_setting,
)


def _container(contents: Draw) -> Draw:
    """Give a kind its padding, clip, background and stroke."""

    def draw(item: Item, box: Box, state: GraphicsState, context: LayerContext) -> Sequence[Drawn]:
        keys, size = item.keys, context.size
        inside = state.clipped(window_of(keys, box, state, size)) if keys.get("clip") else state
        return on_panel(contents(item, padded(keys, box), inside, context), keys, box, state, size)

    return draw


@_container
def _group(item: Item, box: Box, state: GraphicsState, context: LayerContext) -> Sequence[Drawn]:
    return context.draw_children(item, box, state)


@_container
def _row(item: Item, box: Box, state: GraphicsState, context: LayerContext) -> Sequence[Drawn]:
    return context.draw_arranged(item, lambda items: row(items, item.keys, box, context.texts), box, state)


@_container
def _column(item: Item, box: Box, state: GraphicsState, context: LayerContext) -> Sequence[Drawn]:
    return context.draw_arranged(
        item, lambda items: column(items, item.keys, box, context.texts, state.opacity), box, state
    )


@_container
def _use(item: Item, box: Box, state: GraphicsState, context: LayerContext) -> Sequence[Drawn]:
    return context.draw_template(item, box, state)


_FLOW = CONTAINER | {
    "gap": Setting("Room between its layers.", read.length),
    "justify": choice_setting("Where spare room goes.", "start", "center", "end", "between", "around"),
    "items": choice_setting("Where smaller layers lie across it.", "start", "center", "end"),
}

GROUP = LayerKind(Setting("Layers, placed in its box.", None, LAYERS_SCHEMA), CONTAINER, _group)
ROW = LayerKind(Setting("Layers, from left to right.", None, LAYERS_SCHEMA), _FLOW, _row)
COLUMN = LayerKind(Setting("Layers, from top to bottom.", None, LAYERS_SCHEMA), _FLOW, _column)
SLOT = LayerKind(
    Setting("The name of a group that an extending template fills."),
    CONTAINER | {"layers": Setting("What a slot holds when nothing fills it.", None, LAYERS_SCHEMA)},
    _group,
)
USE = LayerKind(Setting("Another template, drawn as a group.", as_text), CONTAINER, _use)
