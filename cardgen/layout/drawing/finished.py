"""A finished card's picture on a piece: all of it shows, and its edges are drawn out to fill the rest."""

from collections.abc import Iterator
from dataclasses import replace

from cardgen.core.art import Pixels
from cardgen.core.colors import Color
from cardgen.core.face import MAX_BLEED, Clip, Mark, Picture, Shape, moved
from cardgen.core.geometry import Box, onto, rectangle, shift, then, turn
from cardgen.images.edges import CardEdges, edges_of, may_be_rounded

_UNSEEN_CROP = 0.25  # mm from each side, which no cut is true to
_RIM = 0.2  # a picture's outermost pixels are often soft
_RIM_OF_A_PART = 0.4  # and on a sheet, cutting lines and the next card lie there too
_SEAM = 0.05  # neighbouring strips overlap, so that no hairline shows between them


def whole_face(art: Pixels, cut: Box, bleed: float, clips: tuple[Clip, ...], *, is_turned: bool) -> list[Mark] | None:
    """Return its marks, with the picture last; or None if it can be cropped and mirrored like any art."""
    width, height = (cut.height, cut.width) if is_turned else (cut.width, cut.height)
    bitmap = art.bitmap
    if art.width and art.width > 2 * bleed < art.width / art.aspect:
        bleed *= min(width / (art.width - 2 * bleed), height / (art.width / art.aspect - 2 * bleed))
    room = Box(-width / 2, -height / 2, width, height).grown(bleed, bleed, bleed, bleed)
    cropped = max(room.height * art.aspect - room.width, room.width / art.aspect - room.height) / 2
    is_other_shape = cropped > _UNSEEN_CROP
    is_extended = is_other_shape or art.is_cut_out
    if not is_extended and (bleed or not may_be_rounded(bitmap)):
        return None
    across = min(room.width, room.height * art.aspect)
    down = across / art.aspect
    place = Box(-across / 2, -down / 2, across, down) if is_other_shape else room
    rim = _RIM_OF_A_PART if art.is_cut_out else _RIM
    edges = edges_of(bitmap, place.width, place.height, rim, bool(bleed))
    if not (is_extended or edges.radius):
        return None
    # A cutting line that the source has may stay on our cut, but not inside the card.
    hidden = rim if is_other_shape and art.is_cut_out else 0
    shown = place.grown(-hidden, -hidden, -hidden, -hidden)
    own = (Clip(rectangle(shown, edges.radius)),) if hidden or edges.radius else ()
    reach = max(width, height) / 2 + max(bleed, MAX_BLEED)
    surround = list(_surround(edges, place, rim, reach))
    if art.is_cut_out:
        surround = [replace(mark, low_ink="hide") for mark in surround]
    marks = [*surround, Picture(art.bitmap, onto(place), own)]
    return [moved(mark, then(turn(90 * is_turned), shift(*cut.center)), clips) for mark in marks]


def _surround(edges: CardEdges, place: Box, rim: float, reach: float) -> Iterator[Mark]:
    """Yield the corners and the sides, which run from just under the picture to `reach` from its middle."""
    left, top, right, bottom = place.x + rim, place.y + rim, place.right - rim, place.bottom - rim
    corner = max(edges.radius, rim)
    start_x, start_y = place.x + corner, place.y + corner
    wide, deep = reach + start_x + _SEAM, reach + start_y + _SEAM
    origins = (-reach, -reach), (reach - wide, -reach), (reach - wide, reach - deep), (-reach, reach - deep)
    for color, (x, y) in zip(edges.corners, origins, strict=True):
        yield Shape(rectangle(Box(x, y, wide, deep)), color)
    strips = [
        Box(-reach, start_y, reach + left + _SEAM, -2 * start_y),
        Box(start_x, -reach, -2 * start_x, reach + top + _SEAM),
        Box(right - _SEAM, start_y, reach - right + _SEAM, -2 * start_y),
        Box(start_x, bottom - _SEAM, -2 * start_x, reach - bottom + _SEAM),
    ]
    for side, strip in zip(edges.sides, strips, strict=True):
        yield Shape(rectangle(strip), side) if isinstance(side, Color) else Picture(side, onto(strip))
