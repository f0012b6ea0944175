"""A nine-slice frame: a picture whose corners keep their shape while its sides and middle stretch."""

from typing import Any, NamedTuple

from cardgen.core.art import Art
from cardgen.core.colors import BLACK
from cardgen.core.face import Mark
from cardgen.core.geometry import IDENTITY, Box, rectangle, then
from cardgen.core.problems import Mistake
from cardgen.core.sizes import Size
from cardgen.expressions import as_text
from cardgen.layout.boxes.placement import GraphicsState
from cardgen.layout.drawing.bleed import bled_box
from cardgen.layout.drawing.shapes import paint_of
from cardgen.layout.items import Item
from cardgen.layout.layers.art import ART, OVERLAP, art_layer
from cardgen.layout.layers.kind import LayerKind
from cardgen.layout.template import readers as read
from cardgen.layout.template.readers import Length
from cardgen.layout.template.settings import LIST_SCHEMA, Setting

_USUAL_SLICES = (0.25,) * 4
_USUAL_BORDER = Length(6)


class _Band(NamedTuple):
    """A row or a column of slices."""

    start: float
    end: float
    origin: float  # where the whole picture starts, at this band's scale
    extent: float  # and how far it reaches; less than zero when mirrored


def _place(art: Art, item: Item, box: Box, state: GraphicsState, size: Size) -> tuple[list[Mark], Box | None]:
    keys = item.keys
    top, right, bottom, left = keys.get("slice", _USUAL_SLICES)
    widest = max(left * art.aspect, right * art.aspect, top, bottom)
    # The height of the whole picture at the corners' scale, which is reduced until the corners fit the box.
    height = min(
        keys.get("border", _USUAL_BORDER).of(min(box.width, box.height)) / widest,
        box.width / ((left + right) * art.aspect or 1e-9),
        box.height / (top + bottom or 1e-9),
    )
    reach = bled_box(box, size) if state.matrix is IDENTITY else box
    paint = paint_of(keys.get("color") or BLACK, Box(0, 0, 1, 1), 1)
    marks: list[Mark] = []
    for row in _bands(box.y, box.bottom, top, bottom, height, reach.y, reach.bottom):
        for column in _bands(box.x, box.right, left, right, height * art.aspect, reach.x, reach.right):
            window = rectangle(Box(column.start, row.start, column.end - column.start, row.end - row.start))
            matrix = then((column.extent, 0, 0, row.extent, column.origin, row.origin), state.matrix)
            marks += art.marks(matrix, paint, state.clipped(window).clips, state.opacity)
    return marks, box


def _bands(start: float, end: float, first: float, last: float, extent: float, low: float, high: float) -> list[_Band]:
    """Return the middle, then mirror images of the ends for a bleed from `low` to `high`, and then the ends."""
    inner, outer = start + first * extent, end - last * extent
    stretched = (outer - inner) / (1 - first - last)
    bands = [_Band(max(inner - OVERLAP, start), min(outer + OVERLAP, end), inner - first * stretched, stretched)]
    if low < start:
        bands.append(_Band(low, start + OVERLAP, start + OVERLAP, -max(extent, start - low)))
    if high > end:
        mirrored = max(extent, high - end)
        bands.append(_Band(end - OVERLAP, high, end - OVERLAP + mirrored, -mirrored))
    bands += [_Band(start, inner, start, extent), _Band(outer, end, end - extent, extent)]
    return [band for band in bands if band.end - band.start > 1e-6 and abs(band.extent) > 1e-6]


def _slices(value: Any) -> tuple[float, ...]:
    sides = read.sides(value)
    top, right, bottom, left = shares = tuple(side.share for side in sides)
    if any(side.mm for side in sides) or min(shares) < 0 or not 0 < max(top + bottom, left + right) < 1:
        hint = "write shares of the picture that leave a middle, such as 25% or [20%, 30%]"
        raise Mistake("a picture can't be sliced so", hint, code="invalid-value")
    return shares


_SLICING = {
    "slice": Setting("How much of a frame each side takes, written as inset is: 25%.", _slices, LIST_SCHEMA),
    "border": Setting("How wide the widest of those sides prints: 6 mm.", read.extent),
}
FRAME = LayerKind(Setting("A picture file whose corners keep their shape.", as_text), ART | _SLICING, art_layer(_place))
