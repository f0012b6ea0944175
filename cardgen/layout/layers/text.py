"""Card text: in a box, in or round other shapes, or along a curve."""

import math
from collections.abc import Sequence
from typing import Any

from cardgen.core.geometry import Box, Point
from cardgen.core.svg_path import read_path
from cardgen.deck.wording.pips import Cost
from cardgen.expressions import as_text, spend
from cardgen.expressions.loose_markers import call_with_twins
from cardgen.layout.boxes.placement import GraphicsState, padded
from cardgen.layout.drawing.card_text import CostText
from cardgen.layout.drawing.shapes import on_panel, placed_path
from cardgen.layout.drawing.text_setter import TYPE
from cardgen.layout.items import Item
from cardgen.layout.layers.kind import LayerContext, LayerKind
from cardgen.layout.notes import Drawn, LayerProblem
from cardgen.layout.template import readers as read
from cardgen.layout.template.settings import LIST_SCHEMA, PANEL, VIEW, Setting, choice_setting

_CURVE_SEGMENTS = 24


def _draw(item: Item, box: Box, state: GraphicsState, context: LayerContext) -> Sequence[Drawn]:
    layer, keys, texts = item.layer, item.keys, context.texts
    if not keys.get("text", "").strip():
        return []
    spend(len(keys["text"]))
    room, block = padded(keys, box), item.block
    if "arc" in keys or "along" in keys:
        from cardgen.text.curved import Curve, arc

        style = texts.style(keys, state.opacity)._replace(
            max_lines=1, hyphenate=False, align=keys.get("align", "center")
        )
        curve = Curve(_path_of(item, room)) if "along" in keys else arc(room, style.size, keys["arc"])
        line = {"text": keys["text"].strip().replace("\n", " ")}
        block = texts.fit(layer, line, style, Box(0, 0, curve.length, math.inf))
        marks = curve.marks(block, state.matrix, state.clips)
    else:
        if "around" in keys or "within" in keys:
            if context.wrapping.waits_for_areas(keys):
                return []
            if region := context.wrapping.region(item, room, state):
                block = texts.fit(layer, keys, block.style if block else texts.style(keys, state.opacity), box, region)
        block = block or texts.fit(layer, keys, texts.style(keys, state.opacity), box)
        marks = block.marks(room, state.matrix, state.clips)
    drawn = texts.drawn(layer, keys, block, marks, box, state)
    if "<" in keys["text"] and (dialect := block.style.dialect):
        slips = dialect.misspelt_styles(keys["text"])
        drawn = [*drawn, *(LayerProblem(slip, layer.values["text"], "warning") for slip in slips)]
    return on_panel(drawn, keys, box, state, context.size)


def _path_of(item: Item, box: Box) -> list[Point]:
    """The path is placed as a path layer's is. Only its first part is followed."""
    loops = placed_path(item.keys["along"], item.keys, box).loops(_CURVE_SEGMENTS)
    return loops[0] if loops and len(loops[0]) > 1 else [box.center] * 2


def _card_text(value: Any) -> str:
    text: str = CostText.of(value) if isinstance(value, Cost) else call_with_twins(as_text, value)
    return text


def _names(value: Any) -> tuple[str, ...]:
    return tuple(map(as_text, value)) if isinstance(value, list | tuple) else (as_text(value),)


_NATURAL = {key: Setting(f"Its {key}, or auto for what it needs.", read.extent_or_auto) for key in ("width", "height")}
_OWN = {
    "keywords": Setting("false marks no keywords in it, and true marks them even in a title.", read.flag),
    "around": Setting("The names of layers that its lines keep clear of.", _names, LIST_SCHEMA),
    "within": Setting("piece, or the name of a layer: its lines keep inside that outline.", as_text),
    "wrap_gap": Setting("How far its lines keep from those outlines: 1 mm.", read.millimetres),
    "arc": choice_setting("Bends it into an arc that touches this side of its box.", "top", "bottom"),
    "along": Setting("SVG path data that the middle of its letters follows.", lambda value: read_path(as_text(value))),
}

TEXT = LayerKind(Setting("Card text.", _card_text), PANEL | TYPE | _NATURAL | _OWN | VIEW, _draw)
