"""Card text."""

from collections.abc import Sequence

from cardgen.core.geometry import Box
from cardgen.expressions import as_text, spend
from cardgen.layout.items import Item
from cardgen.layout.layers.kind import LayerContext, LayerKind
from cardgen.layout.notes import Drawn
from cardgen.layout.placement import GraphicsState
from cardgen.layout.shapes import on_panel
from cardgen.layout.template import readers as read
from cardgen.layout.template.settings import (
    PANEL,
    Setting,
)
from cardgen.layout.text_setter import TYPE


def _draw(item: Item, box: Box, state: GraphicsState, context: LayerContext) -> Sequence[Drawn]:
    layer, keys, texts = item.layer, item.keys, context.texts
    if not keys.get("text", "").strip():
        return []
    spend(len(keys["text"]))
    block = item.block or texts.fit(layer, keys, texts.style(keys, state.opacity), box)
    return on_panel(texts.drawn(layer, keys, block, box, state), keys, box, state, context.size)


_NATURAL = {key: Setting(f"Its {key}, or auto for what it needs.", read.extent_or_auto) for key in ("width", "height")}

TEXT = LayerKind(Setting("Card text.", as_text), PANEL | TYPE | _NATURAL, _draw)
