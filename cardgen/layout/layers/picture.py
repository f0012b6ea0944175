"""An icon or a picture, fitted to its box."""

from cardgen.core.art import Art, Pixels
from cardgen.core.colors import BLACK
from cardgen.core.face import Mark
from cardgen.core.geometry import IDENTITY, Box, Matrix, onto, then, turn
from cardgen.core.problems import Mistake
from cardgen.core.sizes import Size
from cardgen.deck.finished import bleed_mistake, likely_bleed
from cardgen.deck.keys.deck_keys import WIDEST_BLEED
from cardgen.expressions import as_text
from cardgen.layout.boxes.placement import GraphicsState
from cardgen.layout.drawing.finished import whole_face
from cardgen.layout.drawing.shapes import paint_of, stroke_of, window_of
from cardgen.layout.items import Item
from cardgen.layout.layers.art import ART, OVERLAP, art_layer
from cardgen.layout.layers.kind import LayerContext, LayerKind
from cardgen.layout.template import readers as read
from cardgen.layout.template.readers import HALF
from cardgen.layout.template.settings import CLIP, FOCUS, RADIUS, Setting, choice_setting

_UNIT = Box(0, 0, 1, 1)
_LEAST_SHOWN = 0.8
_QUARTER_TURN = turn(90, 0.5, 0.5)


def _place(art: Art, item: Item, box: Box, state: GraphicsState, size: Size) -> tuple[list[Mark], Box | None]:
    keys = item.keys
    covers = _covers(art, item, box)
    zoom = keys.get("zoom", 1)
    is_face = covers and _is_whole(box, size)
    bleed = keys.get("bleed", art.bleed if is_face else 0) if covers else 0
    room = box.grown(bleed, bleed, bleed, bleed) if bleed else box
    turns = is_face and art.is_finished and _lies_across(art.aspect, box.width / box.height)
    if is_face and isinstance(art, Pixels) and _is_left_whole(art, item, state, size):
        clips = state.clipped(window_of(keys, box, state, size)).clips
        if whole := whole_face(art, box, bleed, clips, is_turned=turns):
            return whole, box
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


def _is_left_whole(art: Pixels, item: Item, state: GraphicsState, size: Size) -> bool:
    """Whether it is a finished card that its layer doesn't frame. A round token's picture is meant to be cropped."""
    is_plain = state.matrix is IDENTITY and state.opacity == 1 and not item.keys.keys() & {"zoom", "focus", "fit"}
    return art.is_finished and is_plain and (size.is_rectangle or art.is_cut_out)


def _covers(art: Art, item: Item, box: Box) -> bool:
    fit = item.keys.get("fit", "cover") if item.layer.kind == "picture" and not art.is_icon else "contain"
    narrow, wide = sorted((art.aspect, box.width / box.height))
    return bool(fit == "cover" or (fit == "auto" and narrow / wide >= _LEAST_SHOWN))


def _is_whole(box: Box, size: Size) -> bool:
    return abs(box.width - size.width) + abs(box.height - size.height) < 0.01


def _doubt(art: Art, item: Item, box: Box, context: LayerContext) -> Mistake | None:
    """Find a bleed that nothing has declared, on a picture that fills the piece."""
    keys, size = item.keys, context.size
    is_declared = context.images.is_bleed_declared or art.bleed or art.is_cut_out or "bleed" in keys
    if is_declared or keys.get("zoom", 1) != 1 or not (_is_whole(box, size) and _covers(art, item, box)):
        return None
    pixels = (art.bitmap.width, art.bitmap.height) if isinstance(art, Pixels) else (art.aspect, 1)
    bleed = likely_bleed(pixels, size)
    return bleed_mistake(keys["picture"], bleed) if bleed else None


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


def _read_bleed(value: object) -> float:
    bleed = read.millimetres(value)
    if bleed > WIDEST_BLEED:
        raise Mistake(f"{bleed:g} mm can't be a bleed", f"use 0 to {WIDEST_BLEED} mm", code="invalid-length")
    return bleed


_FRAMING = FOCUS | CLIP | {"zoom": Setting("From 0.1 to 20 times the size that its fit gives.", read.number(0.1, 20))}
_FIT = choice_setting(
    "Fill the box, show it whole, or fill it unless over a fifth would be lost.", "cover", "contain", "auto"
)
_BLEED = Setting("How much of the picture lies outside its box on each side, to be cut off.", _read_bleed)
_COLLAPSE = Setting("In a row or column, it takes no room while it is blank.", read.flag)
ICON = LayerKind(Setting("A bundled icon or a deck's symbol.", as_text), ART | _FRAMING, art_layer(_place))
PICTURE = LayerKind(
    Setting("A picture file or an icon's name.", as_text),
    ART | _FRAMING | RADIUS | {"fit": _FIT, "bleed": _BLEED, "collapse": _COLLAPSE},
    art_layer(_place, _doubt),
)
