"""What tells how a board's parts go together: the same label on edges that meet, the flaps to glue, and a map."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from cardgen.core.colors import WHITE, Color
from cardgen.core.face import Mark, Shape, Stroke, moved
from cardgen.core.geometry import IDENTITY, Box, Matrix, Point, box_around, rectangle, shift, then, turn
from cardgen.core.sizes import Size
from cardgen.documents.drafting import GUIDE, QUIET, guide, path_through
from cardgen.imposition.cutters import INSET
from cardgen.imposition.guides import FOOTER_HEIGHT, UNPRINTED, Strip, clear_of
from cardgen.imposition.tiling import Tile, tile_name
from cardgen.text.style import TextStyle
from cardgen.text.typesetter import Typesetter

_STYLE = TextStyle(size=6.5, min_size=6.5, color=GUIDE, bold=True, line_height=1, align="center", valign="middle")
_LABEL = Box(0, 0, 12, 2.3)
_UNDER = 1.5  # how far the picture runs on into a flap, so that a loose joint shows no white
_LARGEST_MAP, _LEAST_LETTERED = 30, 4.5
_CAPTION = 80  # room for the names of all the parts on a sheet
_HERE, _FLAP = Color(0.75, 0.75, 0.75), Color(0.93, 0.93, 0.93)


def edge_guides(tile: Tile, tiles: Sequence[Tile], typesetter: Typesetter) -> Iterator[Mark]:
    """Yield the marks of one part, in its own space."""
    column, row, shown, cut = tile
    last = tiles[-1]
    across, down = cut.width - shown.width, cut.height - shown.height
    for flap in (Box(shown.width, 0, across, cut.height), Box(0, shown.height, cut.width, down)):
        if min(flap.width, flap.height) > _UNDER:
            yield Shape(rectangle(flap.grown(-_UNDER * bool(flap.x), -_UNDER * bool(flap.y), 0, 0)), _FLAP)
    # Each edge is seen as the top one, with its middle at 0, 0.
    for (other_column, other_row), degrees, (x, y), length, depth in (
        ((column, row - 1), 0, (shown.width / 2, 0.0), shown.width, 0.0),
        ((column + 1, row), 90, (shown.width, shown.height / 2), shown.height, across),
        ((column, row + 1), 180, (shown.width / 2, shown.height), shown.width, down),
        ((column - 1, row), 270, (0.0, shown.height / 2), shown.height, 0.0),
    ):
        if 1 <= other_column <= last.column and 1 <= other_row <= last.row:
            names = [tile_name(*at) for at in sorted([(column, row), (other_column, other_row)])]
            matrix = then(turn(degrees), shift(x, y))
            yield from _edge("–".join(names), length, depth, matrix, typesetter)


def _edge(label: str, length: float, flap: float, matrix: Matrix, typesetter: Typesetter) -> Iterator[Mark]:
    if flap > 1e-3:  # the neighbour's edge just hides this line
        yield from (moved(mark, matrix) for mark in guide(path_through([((-length / 2, -0.3), (length / 2, -0.3))])))
    # Off the middle, so that two parts that face each other on a sheet keep their labels apart.
    on_flap = flap > _UNDER + _LABEL.height + 0.5
    away = (flap + _UNDER - _LABEL.height) / 2 if on_flap else flap + 0.3
    box = _LABEL._replace(x=max(length / 5 - _LABEL.width / 2, 0), y=-away - _LABEL.height)
    yield Shape(rectangle(box), WHITE, None, matrix)
    yield from typesetter.set(label, _STYLE, 2 * box.width).marks(box.grown(box.width / 2, 0, box.width / 2, 0), matrix)


def map_room(page: Size, inked: Sequence[Box], footer: Strip | None, *, between_marks: bool) -> Box:
    """Return the widest strip of the page's margin that is free. Above registration marks lie their settings."""
    used = box_around(inked)
    left, top, free = UNPRINTED, INSET if between_marks else UNPRINTED, clear_of(page, footer)
    right, bottom = min(page.width - UNPRINTED, free.right), min(page.height - UNPRINTED, free.bottom)
    strips = [
        Box(left, top, used.x - left, bottom - top),
        Box(used.right, top, right - used.right, bottom - top),
        Box(left, top, right - left, used.y - top),
        Box(left, used.bottom, right - left, bottom - used.bottom),
    ]
    return max(strips, key=lambda strip: min(strip.width, strip.height))


def assembly_maps(
    boards: Sequence[tuple[Sequence[Tile], Sequence[Tile]]], room: Box, beside: Box, typesetter: Typesetter
) -> Iterator[Mark]:
    """Yield a map for each board's tiles, with those that are on this sheet shaded.

    They lie level with the middle of the part `beside`, since crop marks are at its corners. A map that is too small
    for its letters has the names of the shaded parts next to it.
    """
    depth = min(room.width, room.height)
    side = min(max(depth - 2 * FOOTER_HEIGHT - 1, min(depth - 0.6, 2 * _LEAST_LETTERED + 1)), _LARGEST_MAP)
    if side < 1:
        return
    x, y = room.center
    level_x, level_y = beside.center
    for n, (tiles, here) in enumerate(boards):
        along = (n - (len(boards) - 1) / 2) * (_LARGEST_MAP + 3 + _LABEL.width)
        middle = (level_x + along, y) if room.width > room.height else (x, level_y + along)
        width, height = tiles[-1].shown.right, tiles[-1].shown.bottom
        scale = min(side / (height if room.width > room.height else width), _LARGEST_MAP / max(width, height))
        matrix = shift(middle[0] - width * scale / 2, middle[1] - height * scale / 2, scale)
        names = {tile.name for tile in here}
        smallest = tiles[0].shown.through(matrix)
        lettered = smallest.width >= _LEAST_LETTERED - 1 and smallest.height >= _LABEL.height
        if not lettered:
            # It reads as an edge's label on that side does, and lies on the other side of the middle.
            is_level = room.width > room.height
            degrees = (0 if y < level_y else 180) if is_level else (90 if x > level_x else 270)
            reach = (width if is_level else height) * scale / 2 + 1
            yield from _caption(", ".join(sorted(names)), reach, degrees, middle, typesetter)
        for tile in tiles:
            box = tile.shown.through(matrix)
            fill = (_HERE if lettered else QUIET) if tile.name in names else WHITE
            yield Shape(rectangle(box), fill, Stroke(QUIET, 0.15))
            if lettered:
                wide = box.grown(5, 0, 5, 0)
                yield from typesetter.set(tile.name, _STYLE, wide.width).marks(wide, IDENTITY)


def _caption(names: str, reach: float, degrees: int, middle: Point, typesetter: Typesetter) -> Iterator[Mark]:
    """Yield words that end `reach` before the map's middle. In the bottom margin they stay upright, after it."""
    box = Box(-reach - _CAPTION, -_LABEL.height / 2, _CAPTION, _LABEL.height)
    style = _STYLE._replace(align="right")
    if degrees == 180:
        degrees, box, style = 0, box._replace(x=reach), style._replace(align="left")
    yield from typesetter.set(names, style, box.width).marks(box, then(turn(degrees), shift(*middle)))
