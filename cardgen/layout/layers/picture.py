"""An icon or a picture, fitted to its box."""

from cardgen.core.art import Art
from cardgen.core.colors import BLACK
from cardgen.core.face import Mark
from cardgen.core.geometry import IDENTITY, Box, Matrix, onto, then, turn
from cardgen.core.sizes import Size
from cardgen.expressions import as_text
from cardgen.layout.boxes.placement import GraphicsState
from cardgen.layout.drawing.shapes import paint_of, stroke_of, window_of
from cardgen.layout.items import Item
from cardgen.layout.layers.art import ART, OVERLAP, art_layer
from cardgen.layout.layers.kind import LayerKind
from cardgen.layout.template import readers as read
from cardgen.layout.template.readers import HALF
from cardgen.layout.template.settings import CLIP, FOCUS, RADIUS, Setting, choice_setting

_UNIT = Box(0, 0, 1, 1)
_LEAST_SHOWN = 0.8
_QUARTER_TURN = turn(90, 0.5, 0.5)


def _place(art: Art, item: Item, box: Box, state: GraphicsState, size: Size) -> tuple[list[Mark], Box | None]:
    keys = item.keys
    fit = keys.get("fit", "cover") if item.layer.kind == "picture" and not art.is_icon else "contain"
    narrow, wide = sorted((art.aspect, box.width / box.height))
    covers = fit == "cover" or (fit == "auto" and narrow / wide >= _LEAST_SHOWN)
    zoom = keys.get("zoom", 1)
    is_face = covers and abs(box.width - size.width) + abs(box.height - size.height) < 0.01
    room = box.grown(art.bleed, art.bleed, art.bleed, art.bleed) if is_face and art.bleed else box
    turns = is_face and art.is_finished and _lies_across(art.aspect, box.width / box.height)
    aspect = 1 / art.aspect if turns else art.aspect
    width = (max if covers else min)(room.width, room.height * aspect) * zoom
    height = width / aspect
    across, down = keys.get("focus", (HALF, HALF))
    place = Box(
        room.x + _slide(room.width, width, across.of(width)),
        room.y + _slide(room.height, height, down.of(height)),
        width,
        height,
    )
    shown = box if covers and zoom >= 1 else place if zoom == 1 else place.overlap(box) or place
    matrices, inner = [onto(place)], state
    if keys.get("clip") or (not art.is_icon and (covers or zoom != 1 or "radius" in keys)):
        window = window_of(keys, shown, state, size)
        inner = state.clipped(window)
        if covers and state.matrix is IDENTITY:
            matrices = _mirrored(place, window.bounds)
    if turns:
        matrices = [then(_QUARTER_TURN, matrix) for matrix in matrices]
    fill = keys.get("color", BLACK) or BLACK._replace(alpha=0)
    stroke = stroke_of(keys.get("stroke"), keys, 1, 1 / width) if art.is_icon else None
    paint = paint_of(fill, _UNIT, 1)
    marks = [
        mark
        for matrix in matrices
        for mark in art.marks(then(matrix, state.matrix), paint, inner.clips, state.opacity, stroke)
    ]
    return marks, None if art.is_icon else shown


def _lies_across(picture: float, card: float) -> bool:
    """Whether one of these aspects is plainly wide and the other plainly tall."""
    return min(picture, card) < 0.9 and max(picture, card) > 1.1


def _slide(room: float, extent: float, focus: float) -> float:
    """Return where a picture starts. One that overhangs has its focal point as near the middle as it can."""
    if extent <= room:
        return (room - extent) * focus / extent
    return min(max(room / 2 - focus, room - extent), 0)


def _mirrored(place: Box, window: Box) -> list[Matrix]:
    """Return the picture's mirror images wherever the bleed reaches past it, and then the picture."""

    def along(start: float, extent: float, low: float, high: float) -> list[tuple[float, float]]:
        before = [(-extent, start + OVERLAP)] if low < start - 0.1 else []
        after = [(-extent, start + 2 * extent - OVERLAP)] if high > start + extent + 0.1 else []
        return [*before, *after, (extent, start)]

    return [
        (width, 0, 0, height, x, y)
        for width, x in along(place.x, place.width, window.x, window.right)
        for height, y in along(place.y, place.height, window.y, window.bottom)
    ]


_FRAMING = FOCUS | CLIP | {"zoom": Setting("How much larger it is than its fit makes it.", read.number(0.1, 20))}
_FIT = choice_setting("Fill the box, show it whole, or fill it if little is lost.", "cover", "contain", "auto")
ICON = LayerKind(Setting("A bundled icon or a deck's symbol.", as_text), ART | _FRAMING, art_layer(_place))
PICTURE = LayerKind(
    Setting("A picture file or an icon's name.", as_text), ART | _FRAMING | RADIUS | {"fit": _FIT}, art_layer(_place)
)
