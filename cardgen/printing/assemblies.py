"""Pieces that are not cut out as they are: a standee is folded, and a tiled board is joined from parts."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from cardgen.core import polygons
from cardgen.core.face import MAX_BLEED, Face, Inset, Mark, Shape
from cardgen.core.geometry import Box, Line, rectangle, shift
from cardgen.core.outlines import RECTANGLE, Outline, Polygonal
from cardgen.core.sizes import Size
from cardgen.imposition.standee import standee_net
from cardgen.imposition.tiling import Tile
from cardgen.layout.drawing.backdrop import color_behind

_SPECK = 0.05  # square mm: less than this of a shaped board is not worth a part


class Side(NamedTuple):
    """A side of the finished piece, or a part of one, within what is cut out."""

    name: Literal["front", "back"]
    box: Box
    rotation: int = 0
    outline: Outline = RECTANGLE  # as it lies in the box


@dataclass(eq=False)
class Assembly:
    """What is cut out, and where the piece lies in that."""

    front: Face
    back: Face | None  # on the sheet's reverse
    front_sides: Sequence[Side]
    back_sides: Sequence[Side] = ()
    folds: Sequence[Line] = ()
    tile: Tile | None = None
    tiles: Sequence[Tile] = ()  # all of the piece's


def standee(front: Face, back: Face) -> Assembly:
    net = standee_net(front.size)
    width, height, outline = front.size
    marks: list[Mark] = []
    for face, box, rotation in ((front, net.front, 0), (back, net.back, 180)):
        # A foot has the colour of the edge that it joins.
        color = color_behind(face.marks, len(face.marks), width / 2, height - 0.2)
        reach = net.back.y + MAX_BLEED
        foot = Box(0, -MAX_BLEED if rotation else box.bottom, width, reach).grown(MAX_BLEED, 0, MAX_BLEED, 0)
        window = rectangle(face.size.box.grown(MAX_BLEED, 0, MAX_BLEED, 0.1))
        marks += [
            Inset(face, window, face.inset(box.x, box.y, rotation=rotation).matrix),
            Shape(rectangle(foot), color),
        ]
    sides = [Side("front", net.front, 0, outline), Side("back", net.back, 180, back.size.outline.turned(2))]
    return Assembly(Face(net.size, marks), None, sides, folds=net.folds)


def parts(front: Face, back: Face | None, tiles: Sequence[Tile]) -> Iterator[Assembly]:
    """Yield a part for each tile. One of a shaped board may fall into several, or hold nothing."""
    for tile in tiles:
        for cut, outline in _cuts(front.size, tile):
            right, bottom = min(cut.right, tile.shown.right), min(cut.bottom, tile.shown.bottom)
            shown = Box(0, 0, right - cut.x, bottom - cut.y)
            if min(shown.width, shown.height) <= 0:
                continue
            size = Size(cut.width, cut.height, outline)
            # An outline fills its box, so a part with flaps has its own only under `cut` in the manifest.
            seen = outline if shown.width >= cut.width - 1e-6 and shown.height >= cut.height - 1e-6 else RECTANGLE
            yield Assembly(
                _view(front, size, cut.x, cut.y),
                back and _view(back, size.mirrored, back.size.width - cut.right, cut.y),
                [Side("front", shown, 0, seen)],
                [Side("back", shown._replace(x=cut.width - shown.width), 0, seen.mirrored())] if back else [],
                tile=tile._replace(cut=cut, shown=shown._replace(x=cut.x, y=cut.y)),
                tiles=tiles,
            )


def _cuts(size: Size, tile: Tile) -> list[tuple[Box, Outline]]:
    if size.outline == RECTANGLE:
        return [(tile.cut, RECTANGLE)]
    loops = polygons.combined([size.outline.points(size.box)], "intersection", [polygons.corners_of(tile.cut)])
    if sum(map(polygons.area_of, loops)) > tile.cut.width * tile.cut.height - _SPECK:
        return [(tile.cut, RECTANGLE)]
    return [(_within(loop, tile.cut), Polygonal.through(loop)) for loop in loops if polygons.area_of(loop) > _SPECK]


def _within(loop: polygons.Polygon, limit: Box) -> Box:
    """Clipping rounds, and a part that grew by a hair might no longer fit its sheet."""
    x, y, width, height = polygons.bounds_of(loop)
    return Box(x, y, min(width, limit.width), min(height, limit.height))


def _view(whole: Face, size: Size, x: float, y: float) -> Face:
    return Face(size, [Inset(whole, rectangle(whole.size.box.grown(*(MAX_BLEED,) * 4)), shift(-x, -y))])
