"""The marks of icon and picture layers."""

from dataclasses import replace

from cardgen.common.colors import BLACK
from cardgen.common.lengths import Size
from cardgen.layout.art.gallery import Art
from cardgen.layout.face import Mark
from cardgen.layout.geometry import IDENTITY, Box, Matrix, onto, then
from cardgen.layout.template.placing import Frame, Keys
from cardgen.layout.template.settings import HALF
from cardgen.layout.template.shapes import border, paint_of, stroke_of, window_of

_UNIT = Box(0, 0, 1, 1)
_LEAST_SHOWN = 0.8
_OVERLAP = 0.05  # a mirrored copy starts under the picture, so that no hairline shows between them


def art_marks(art: Art, fit: str, keys: Keys, box: Box, frame: Frame, size: Size) -> list[Mark]:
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
    matrices, inner = [onto(place)], frame
    if not art.is_icon and (covers or "radius" in keys):
        window = window_of(keys, box if covers else place, frame, size)
        inner = frame.clipped(window)
        if covers and frame.matrix is IDENTITY:
            matrices = _mirrored(place, window.bounds)
    fill = keys.get("color", BLACK) or BLACK._replace(alpha=0)
    stroke = stroke_of(keys.get("stroke"), keys, 1, 1 / width) if art.is_icon else None
    paint = paint_of(fill, _UNIT, 1)
    marks = [
        mark if frame.low_ink == "auto" else replace(mark, low_ink=frame.low_ink)
        for matrix in matrices
        for mark in art.marks(then(matrix, frame.matrix), paint, inner.clips, frame.opacity, stroke)
    ]
    return marks if art.is_icon else [*marks, *border(keys, box if covers else place, frame, size)]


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
