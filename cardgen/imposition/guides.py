"""Where the cutting guides and the footer go on a sheet.

Crop marks are ticks outside the cards, and each band of one size has its own. Crosses add a mark on every corner, since
a guillotine takes the margins, and their ticks, off first.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from cardgen.core.geometry import Box, Line
from cardgen.core.sizes import Size
from cardgen.imposition.slots import Band, SlotGrid

Marks = Literal["crop", "crosses", "lines", "none"]
MarksOn = Literal["fronts", "backs", "both"]

FOOTER_HEIGHT = 2.6
_TICK = 4.0
_SHORTEST_TICK = 1.4
_CLEAR = 0.5  # between a tick and what it points at
_HAIR = 0.15  # the same, where there is little room
_LEAST_SEEN = 0.5  # the least paper on which a tick can be made out
_ARM = 1.5  # of a cross
UNPRINTED = 4.2  # the edge that hardly any printer reaches


class Strip(NamedTuple):
    """The footer's place: its top left corner as one reads it, and its length."""

    x: float
    y: float
    length: float
    sideways: bool  # it reads up the right-hand side
    beyond: float = 0  # the free paper between it and the edge


def footer_strip(page: Size, inked: Sequence[Box], margin: float) -> Strip | None:
    """Return a place clear of these boxes and their ticks: at the foot, else up the side, else none."""
    width, height, _ = page
    needed = _CLEAR + _SHORTEST_TICK + _CLEAR + FOOTER_HEIGHT
    below = height - max((box.bottom for box in inked), default=0) - needed
    beside = width - max((box.right for box in inked), default=0) - needed
    edge = max(margin, UNPRINTED)
    sideways = below < min(edge, UNPRINTED + 0.8) and beside > below
    spare = min(beside if sideways else below, edge)
    if spare < 0:
        return None
    start = edge + 3
    if sideways:
        return Strip(width - spare - FOOTER_HEIGHT, height - start, height - 2 * start, True, spare)
    return Strip(start, height - spare - FOOTER_HEIGHT, width - 2 * start, False, spare)


def fold_line(grid: SlotGrid) -> Line:
    x, y = grid.page.width / 2, grid.page.height / 2
    extent = grid.extent.grown(*(_SHORTEST_TICK,) * 4)
    return ((x, extent.y), (x, extent.bottom)) if grid.fold == "upright" else ((extent.x, y), (extent.right, y))


def cut_guides(grid: SlotGrid, marks: Marks, bleed: float, footer: Strip | None, run_out: float = 0) -> list[Line]:
    """Return the straight guides of a page of fronts. Other shapes have their outlines instead.

    `run_out` is how far the ink reaches where it has room, which on backs is more than the bleed.
    """
    if marks == "none":
        return []
    room = _room(grid, footer)
    if marks == "lines":
        return [*_lines_across(grid.bands, room), *_lines_down(grid.bands, room)]
    ticks = [*_ticks_across(grid, room, bleed, run_out), *_ticks_down(grid, room, bleed, run_out)]
    return [*ticks, *_crosses(grid.bands)] if marks == "crosses" else ticks


def _room(grid: SlotGrid, footer: Strip | None) -> Box:
    """Return the part of the page that guides may use: the fronts' side of a fold, short of the footer."""
    _, _, right, bottom = clear_of(grid.page, footer)
    left = grid.page.width / 2 + _CLEAR if grid.fold == "upright" else 0
    top = grid.page.height / 2 + _CLEAR if grid.fold == "level" else 0
    return Box(left, top, right - left, bottom - top)


def clear_of(page: Size, footer: Strip | None) -> Box:
    """Return the part of a page that stops short of its footer."""
    right, bottom, _ = page
    if footer and footer.sideways:
        right = footer.x - _CLEAR
    elif footer:
        bottom = footer.y - _CLEAR
    return Box(0, 0, right, bottom)


def _edges(band: Band) -> list[float]:
    """Return where a band is cut from top to bottom."""
    if not band.cell.is_rectangle:
        return []
    return sorted({round(x + width, 4) for x in band.lefts for width in (0, band.cell.width)})


def _levels(bands: Sequence[Band]) -> dict[float, tuple[float, float]]:
    """Return the height of each cut across the page, and where the pieces along it start and end."""
    levels: dict[float, tuple[float, float]] = {}
    for band in bands:
        for y in (round(band.top, 4), round(band.bottom, 4)) if band.cell.is_rectangle else ():
            levels[y] = band.lefts[0], max(band.right, levels.get(y, (0, 0))[1])
    return levels


def _tick(room: float, to_edge: float, bleed: float, run_out: float) -> tuple[float, float] | None:
    """Return how far from a cut a tick starts and ends.

    It stays out of the bleed, unless nothing beyond that would print: then the cut would have no guide at all.
    """
    printed = min(room, to_edge - UNPRINTED)
    if printed - run_out >= _LEAST_SEEN:
        bleed = max(bleed, run_out)
    free = printed - bleed
    if not bleed or free >= _CLEAR + _SHORTEST_TICK - 0.01:
        start = bleed + _CLEAR
    elif free >= _LEAST_SEEN:
        start = bleed + _HAIR
    else:
        start = max(printed - 2 * _LEAST_SEEN, _CLEAR)
    end = min(start + _TICK, room)
    return (start, end) if end - start > 0.3 else None


def _ticks_across(grid: SlotGrid, room: Box, bleed: float, run_out: float) -> Iterator[Line]:
    for y, (left, right) in _levels(grid.bands).items():
        if tick := _tick(left - room.x, left, bleed, run_out):
            yield (left - tick[0], y), (left - tick[1], y)
        if tick := _tick(room.right - right, grid.page.width - right, bleed, run_out):
            yield (right + tick[0], y), (right + tick[1], y)


def _ticks_down(grid: SlotGrid, room: Box, bleed: float, run_out: float) -> Iterator[Line]:
    bands = grid.bands
    for n, band in enumerate(bands):
        edges = _edges(band)
        for way, y, limit, to_edge in (
            (-1, band.top, room.y, band.top),
            (1, band.bottom, room.bottom, grid.page.height - band.bottom),
        ):
            other = bands[n + way] if 0 <= n + way < len(bands) else None
            gap = abs((other.top if way > 0 else other.bottom) - y) if other else 0
            theirs = set(_edges(other)) if other else set()
            # Bands that are cut together need no ticks between them where those would lie on the bleed.
            through = gap < 2 * bleed + 0.01 and (theirs <= set(edges) or theirs >= set(edges))
            for x in edges:
                if through and x in theirs:
                    continue
                space = way * (limit - y)
                if other:
                    space = gap / 2 if x < other.right + bleed + _CLEAR else gap + other.cell.height / 2
                if tick := _tick(space, to_edge, bleed, run_out):
                    yield (x, y + way * tick[0]), (x, y + way * tick[1])


def _crosses(bands: Sequence[Band]) -> Iterator[Line]:
    corners = {(x, round(y, 4)) for band in bands for y in (band.top, band.bottom) for x in _edges(band)}
    for x, y in sorted(corners):
        yield (x - _ARM, y), (x + _ARM, y)
        yield (x, y - _ARM), (x, y + _ARM)


def _lines_across(bands: Sequence[Band], room: Box) -> Iterator[Line]:
    for y in _levels(bands):
        yield (room.x, y), (room.right, y)


def _lines_down(bands: Sequence[Band], room: Box) -> Iterator[Line]:
    """A line runs on until it is halfway to a band that it would cut into."""
    edges = [_edges(band) for band in bands]
    for x in sorted({x for some in edges for x in some}):
        top, wanted = room.y, False
        for n, band in enumerate(bands):
            if x in edges[n]:
                wanted = True
            elif x < band.right + _CLEAR:
                if wanted:
                    yield (x, top), (x, (bands[n - 1].bottom + band.top) / 2)
                top, wanted = (band.bottom + bands[min(n + 1, len(bands) - 1)].top) / 2, False
        if wanted:
            yield (x, top), (x, room.bottom)
