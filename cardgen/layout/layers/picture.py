"""The marks of icon and picture layers."""

from collections.abc import Sequence
from dataclasses import replace

from cardgen.core.art import Art
from cardgen.core.colors import BLACK
from cardgen.core.face import Mark, Picture
from cardgen.core.geometry import IDENTITY, Box, Matrix, onto, then
from cardgen.core.problems import Mistake
from cardgen.core.sizes import Size
from cardgen.expressions import as_text, spend
from cardgen.layout.items import Item
from cardgen.layout.layers.kind import LayerContext, LayerKind
from cardgen.layout.notes import MARK_COST, Drawn, LayerProblem, PlacedPicture
from cardgen.layout.placement import GraphicsState, Keys
from cardgen.layout.shapes import border, paint_of, stroke_of, window_of
from cardgen.layout.template.readers import HALF
from cardgen.layout.template.settings import (
    FOCUS,
    RADIUS,
    STROKE,
    Setting,
    choice_setting,
    fill_setting,
)

_UNIT = Box(0, 0, 1, 1)
_LEAST_SHOWN = 0.8
_OVERLAP = 0.05  # a mirrored copy starts under the picture, so that no hairline shows between them


def _draw(item: Item, box: Box, state: GraphicsState, context: LayerContext) -> Sequence[Drawn]:
    layer, keys = item.layer, item.keys
    if layer.kind not in keys:
        return []
    value = layer.values[layer.kind]
    # A file that the template names may lie beside it. One that a card names is in the deck's folder.
    beside = [] if value.varies else [layer.place.source.path.parent]
    try:
        art = context.images.find(keys[layer.kind], beside)
    except Mistake as mistake:
        return [LayerProblem(mistake, value, lacks="picture")]
    fit = keys.get("fit", "cover") if layer.kind == "picture" and not art.is_icon else "contain"
    marks = _art_marks(art, fit, keys, box, state, context.size)
    spend(MARK_COST * len(marks))
    return [
        *marks,
        *[PlacedPicture(mark, value) for mark in marks if type(mark) is Picture][-1:],
        *(
            LayerProblem(Mistake(warning, "save it as a PNG to keep that", code="svg"), value, "warning")
            for warning in art.warnings
        ),
    ]


def _art_marks(art: Art, fit: str, keys: Keys, box: Box, state: GraphicsState, size: Size) -> list[Mark]:
    if min(box.width, box.height) < 0.01:
        return []
    narrow, wide = sorted((art.aspect, box.width / box.height))
    covers = fit == "cover" or (fit == "auto" and narrow / wide >= _LEAST_SHOWN)
    width = (max if covers else min)(box.width, box.height * art.aspect)
    height = width / art.aspect
    across, down = keys.get("focus", (HALF, HALF))
    place = Box(
        box.x + _slide(box.width, width, across.of(width)),
        box.y + _slide(box.height, height, down.of(height)),
        width,
        height,
    )
    matrices, inner = [onto(place)], state
    if not art.is_icon and (covers or "radius" in keys):
        window = window_of(keys, box if covers else place, state, size)
        inner = state.clipped(window)
        if covers and state.matrix is IDENTITY:
            matrices = _mirrored(place, window.bounds)
    fill = keys.get("color", BLACK) or BLACK._replace(alpha=0)
    stroke = stroke_of(keys.get("stroke"), keys, 1, 1 / width) if art.is_icon else None
    paint = paint_of(fill, _UNIT, 1)
    marks = [
        mark if state.low_ink == "auto" else replace(mark, low_ink=state.low_ink)
        for matrix in matrices
        for mark in art.marks(then(matrix, state.matrix), paint, inner.clips, state.opacity, stroke)
    ]
    return marks if art.is_icon else [*marks, *border(keys, box if covers else place, state, size)]


def _slide(room: float, extent: float, focus: float) -> float:
    """Return where a picture starts. One that overhangs has its focal point as near the middle as it can."""
    if extent <= room:
        return (room - extent) * focus / extent
    return min(max(room / 2 - focus, room - extent), 0)


def _mirrored(place: Box, window: Box) -> list[Matrix]:
    """Return the picture's mirror images wherever the bleed reaches past it, and then the picture."""

    def along(start: float, extent: float, low: float, high: float) -> list[tuple[float, float]]:
        before = [(-extent, start + _OVERLAP)] if low < start - 0.1 else []
        after = [(-extent, start + 2 * extent - _OVERLAP)] if high > start + extent + 0.1 else []
        return [*before, *after, (extent, start)]

    return [
        (width, 0, 0, height, x, y)
        for width, x in along(place.x, place.width, window.x, window.right)
        for height, y in along(place.y, place.height, window.y, window.bottom)
    ]


_ART = STROKE | FOCUS | {"color": fill_setting("An icon's colour or gradient.")}
_FIT = choice_setting("Fill the box, show it whole, or fill it if little is lost.", "cover", "contain", "auto")
ICON = LayerKind(Setting("A bundled icon or a deck's symbol.", as_text), _ART, _draw)
PICTURE = LayerKind(Setting("A picture file or an icon's name.", as_text), _ART | RADIUS | {"fit": _FIT}, _draw)
