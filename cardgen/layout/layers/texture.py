"""A picture or an icon, repeated over a box."""

import math
from dataclasses import replace

from cardgen.core.art import Art, Pixels
from cardgen.core.colors import BLACK
from cardgen.core.face import Mark, gathered, moved
from cardgen.core.geometry import Box, onto, shift, then
from cardgen.core.problems import Mistake
from cardgen.core.sizes import Size
from cardgen.expressions import as_text
from cardgen.layout.boxes.placement import GraphicsState
from cardgen.layout.drawing.shapes import paint_of, window_of
from cardgen.layout.items import Item
from cardgen.layout.layers.art import ART, OVERLAP, art_layer
from cardgen.layout.layers.kind import LayerKind
from cardgen.layout.template import readers as read
from cardgen.layout.template.model import TemplateError
from cardgen.layout.template.readers import ZERO, Length
from cardgen.layout.template.settings import CLIP, RADIUS, Setting

_USUAL_TILE = Length(20)
_MOST_TILES = 300  # across, and down


def _place(art: Art, item: Item, box: Box, state: GraphicsState, size: Size) -> tuple[list[Mark], Box | None]:
    keys = item.keys
    window = window_of(keys, box, state, size)
    area, gap = window.bounds, keys.get("gap", ZERO).of(box.width)
    width = keys.get("tile", _USUAL_TILE).of(box.width)
    height = width / art.aspect
    across, down = width + gap, height + gap
    if max(area.width - across * _MOST_TILES, area.height - down * _MOST_TILES) > 0 or not width:
        message = f"this texture has more than the limit of {_MOST_TILES} tiles across or down"
        raise TemplateError(Mistake(message, "give it a larger tile", code="over-limit"), item.layer.values["texture"])
    seam = OVERLAP if isinstance(art, Pixels) and art.bitmap.is_opaque and state.opacity == 1 else 0
    paint = paint_of(keys.get("color") or BLACK, Box(0, 0, 1, 1), 1)
    first, last = math.floor((area.x - box.x) / across) - 1, math.ceil((area.right - box.x) / across)
    places = (Box(box.x + at * across, box.y, width + seam, height + seam) for at in range(first, last))
    if not (tiles := [mark for place in places for mark in art.marks(onto(place), paint, (), state.opacity)]):
        return [], box
    # One row is stored, and used for all. A texture is a background, which low ink leaves out.
    row = replace(gathered(tiles), low_ink="hide")
    stagger, clips = across / 2 if keys.get("stagger") else 0, state.clipped(window).clips
    rows = range(math.floor((area.y - box.y) / down), math.ceil((area.bottom - box.y) / down))
    marks: list[Mark] = [moved(row, then(shift(at % 2 * stagger, at * down), state.matrix), clips) for at in rows]
    return marks, box


_TILING = {
    "tile": Setting("The width of one of a texture's tiles: 20 mm.", read.extent),
    "gap": Setting("Room between its tiles.", read.extent),
    "stagger": Setting("Moves every other row by half a tile.", read.flag),
}
TEXTURE = LayerKind(
    Setting("A picture file or an icon's name, repeated.", as_text), ART | RADIUS | CLIP | _TILING, art_layer(_place)
)
