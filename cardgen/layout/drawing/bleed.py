"""Carrying what touches the cut on past it, so that no template has to think about bleed."""

import math

from cardgen.core.face import MAX_BLEED
from cardgen.core.geometry import Box, Path, Point, Step, path_of, rectangle
from cardgen.core.outlines import RECTANGLE, Polygonal
from cardgen.core.polygons import area_of
from cardgen.core.sizes import Size

_TOUCH = 0.02


def _outward(position: float, whole: float) -> float:
    if position <= _TOUCH:
        return min(position, -MAX_BLEED)
    return max(position, whole + MAX_BLEED) if position >= whole - _TOUCH else position


def touches_cut(box: Box, size: Size) -> bool:
    return min(box.x, box.y, size.width - box.right, size.height - box.bottom) <= _TOUCH


def bled_box(box: Box, size: Size) -> Box:
    if box.right <= _TOUCH or box.bottom <= _TOUCH or box.x >= size.width - _TOUCH or box.y >= size.height - _TOUCH:
        return box
    left, top = _outward(box.x, size.width), _outward(box.y, size.height)
    right, bottom = _outward(box.right, size.width), _outward(box.bottom, size.height)
    same = (left, top, right, bottom) == (box.x, box.y, box.right, box.bottom)
    return box if same else Box(left, top, right - left, bottom - top)


def bled_path(path: Path, size: Size) -> Path:
    bounds = path.bounds
    grown = bled_box(bounds, size)
    if path.radius == 0:
        return path if grown is bounds else rectangle(grown)
    is_whole = grown.width > size.width + MAX_BLEED and grown.height > size.height + MAX_BLEED
    if size.outline != RECTANGLE and is_whole and (path.radius or _follows_cut(path, size)):
        return rectangle(grown)
    if not size.is_rectangle and path.radius:
        return path
    if grown is bounds and not isinstance(size.outline, Polygonal):
        return path
    steps: list[Step] = []
    first = last = (0.0, 0.0)
    count = 0
    for op, numbers in path.each_step():
        count += 1
        point = first if op == "h" else (numbers[-2], numbers[-1])
        if op == "m":
            first = point
        elif op != "c":
            steps += [("l", corner) for corner in _detour(last, point, size)]
        steps.append((op, numbers))
        last = point
    return path if grown is bounds and len(steps) == count else path_of(steps, even_odd=path.even_odd)


def _follows_cut(path: Path, size: Size) -> bool:
    return path.steps == size.outline.path(size.box).steps


def _detour(start: Point, end: Point, size: Size) -> list[Point]:
    """Return the corners that push a straight edge outward, if it lies along the cut."""
    if isinstance(size.outline, Polygonal) and start != end:
        middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        if all(abs(size.outline.margin(size.width, size.height, [at])) <= _TOUCH for at in (middle, start, end)):
            return _pushed_out(start, end, size)
    for axis, whole in enumerate(size[:2]):
        if start != end and any(max(abs(start[axis] - cut), abs(end[axis] - cut)) <= _TOUCH for cut in (0, whole)):
            return [(_outward(x, size.width), _outward(y, size.height)) for x, y in (start, end)]
    return []


def _pushed_out(start: Point, end: Point, size: Size) -> list[Point]:
    """Move an edge away from the piece's middle, so that two edges that meet at a corner still meet."""
    x, y = size.outline.room(size.width, size.height).center
    apart = abs(area_of([(x, y), start, end])) * 2 / math.dist(start, end)
    scale = 1 + MAX_BLEED / max(apart, 1)
    return [(x + (u - x) * scale, y + (v - y) * scale) for u, v in (start, end)]
