"""Carrying what touches the cut on past it, so that no template has to think about bleed."""

from cardgen.core.face import MAX_BLEED
from cardgen.core.geometry import Box, Path, Point, Step, path_of, rectangle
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
    if grown is bounds:
        return path
    if path.radius == 0:
        return rectangle(grown)
    if not size.is_rectangle and path.radius:
        is_whole = grown.width > size.width + MAX_BLEED and grown.height > size.height + MAX_BLEED
        return rectangle(grown) if is_whole else path
    steps: list[Step] = []
    first = last = (0.0, 0.0)
    for op, numbers in path.each_step():
        point = first if op == "h" else (numbers[-2], numbers[-1])
        if op == "m":
            first = point
        elif op != "c":
            steps += [("l", corner) for corner in _detour(last, point, size)]
        steps.append((op, numbers))
        last = point
    return path_of(steps, even_odd=path.even_odd)


def _detour(start: Point, end: Point, size: Size) -> list[Point]:
    """Return the corners that push a straight edge outward, if it lies along the cut."""
    for axis, whole in enumerate(size[:2]):
        if start != end and any(max(abs(start[axis] - cut), abs(end[axis] - cut)) <= _TOUCH for cut in (0, whole)):
            return [(_outward(x, size.width), _outward(y, size.height)) for x, y in (start, end)]
    return []
