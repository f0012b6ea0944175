"""Polygons as lists of points: offsetting, combining and measuring them."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Literal

from cardgen.core.geometry import Box, Line, Matrix, Path, Point, Step, apply, path_of

Polygon = Sequence[Point]

TOLERANCE = 0.01  # mm by which a straight segment may stray from the curve that it stands for

_UNITS = 10_000  # in a millimetre, as Clipper works in whole numbers
_SCAN_LINES = 48


def sides(polygon: Polygon) -> Iterator[Line]:
    return pairwise([*polygon, polygon[0]])


def corners_of(box: Box) -> list[Point]:
    return [(box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)]


def bounds_of(points: Iterable[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def transformed(polygon: Polygon, matrix: Matrix) -> list[Point]:
    return [apply(matrix, x, y) for x, y in polygon]


def area_of(polygon: Polygon) -> float:
    """More than zero when it runs clockwise on the page."""
    return sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in sides(polygon)) / 2


def path_round(polygons: Iterable[Polygon]) -> Path:
    steps: list[Step] = []
    for polygon in polygons:
        steps += [("l" if n else "m", point) for n, point in enumerate(polygon)]
        steps.append(("h", ()))
    return path_of(steps)


def flattened(steps: Iterable[Step]) -> list[Point]:
    """Return the points of one loop, with as many straight segments for each curve as TOLERANCE needs."""
    points: list[Point] = []
    for op, n in steps:
        if op == "c":
            x, y = points[-1]
            bend = max(
                math.hypot(x - 2 * n[0] + n[2], y - 2 * n[1] + n[3]),
                math.hypot(n[0] - 2 * n[2] + n[4], n[1] - 2 * n[3] + n[5]),
            )
            count = math.ceil(math.sqrt(0.75 * bend / TOLERANCE)) or 1
            for t in (step / count for step in range(1, count + 1)):
                a, b, c, d = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
                points.append((a * x + b * n[0] + c * n[2] + d * n[4], a * y + b * n[1] + c * n[3] + d * n[5]))
        elif op != "h":
            points.append((n[0], n[1]))
    return [start for start, end in sides(points) if math.dist(start, end) > 1e-4] if points else []


def depth_in(polygon: Polygon, x: float, y: float) -> float:
    """Return how far a point lies inside a polygon; less than zero when it is outside."""
    nearest, inside = math.inf, False
    for (x0, y0), (x1, y1) in sides(polygon):
        run, fall = x1 - x0, y1 - y0
        along = min(max(((x - x0) * run + (y - y0) * fall) / (run * run + fall * fall or 1), 0), 1)
        nearest = min(nearest, math.hypot(x0 + along * run - x, y0 + along * fall - y))
        if (y0 <= y) != (y1 <= y) and x0 + (y - y0) / fall * run > x:
            inside = not inside
    return nearest if inside else -nearest


def offset(polygon: Polygon, distance: float) -> list[list[Point]]:
    """Return the loops round all that is within a distance of a polygon or, below zero, that deep inside it."""
    if not distance:
        return [list(polygon)]
    import pyclipper

    offsetter = pyclipper.PyclipperOffset(arc_tolerance=TOLERANCE * _UNITS)
    offsetter.AddPath(_whole(polygon), pyclipper.JT_ROUND, pyclipper.ET_CLOSEDPOLYGON)
    return _in_millimetres(offsetter.Execute(distance * _UNITS))


def combined(
    first: Iterable[Polygon], how: Literal["union", "intersection", "difference"], second: Iterable[Polygon]
) -> list[list[Point]]:
    """Outer loops run clockwise and holes the other way, in what is given and in what is returned."""
    import pyclipper

    clipper = pyclipper.Pyclipper()
    for polygons, role in ((first, pyclipper.PT_SUBJECT), (second, pyclipper.PT_CLIP)):
        for polygon in polygons:
            clipper.AddPath(_whole(polygon), role, True)
    operation = getattr(pyclipper, f"CT_{how.upper()}")
    return _in_millimetres(clipper.Execute(operation, pyclipper.PFT_NONZERO, pyclipper.PFT_NONZERO))


def crosses_itself(polygon: Polygon) -> bool:
    import pyclipper

    # A loop that is drawn twice cancels out, and one that crosses or touches itself falls into parts.
    return len(pyclipper.SimplifyPolygon(_whole(polygon), pyclipper.PFT_EVENODD)) != 1


def largest_box(polygons: Sequence[Polygon]) -> Box:
    """Return about the largest upright box inside some loops. A squarer one is preferred, as it suits text."""
    if not polygons:
        return Box(0, 0, 0, 0)
    bounds = bounds_of(point for polygon in polygons for point in polygon).grown(0, -1e-3, 0, -1e-3)
    levels = [bounds.y + bounds.height * n / _SCAN_LINES for n in range(_SCAN_LINES + 1)]
    edges = [side for polygon in polygons for side in sides(polygon)]
    spans = [_spans(edges, y) for y in levels]
    boxes = [Box(*bounds.center, 0, 0)]
    for top, shared in enumerate(spans):
        for bottom in range(top + 1, len(levels)):
            shared = [(max(a, c), min(b, d)) for a, b in shared for c, d in spans[bottom] if max(a, c) < min(b, d)]
            boxes += [Box(a, levels[top], b - a, levels[bottom] - levels[top]) for a, b in shared]
    return max(boxes, key=lambda box: box.width * box.height * math.sqrt(min(box.width, box.height)))


def _spans(edges: Sequence[Line], y: float) -> list[tuple[float, float]]:
    xs = sorted(x0 + (y - y0) / (y1 - y0) * (x1 - x0) for (x0, y0), (x1, y1) in edges if (y0 <= y) != (y1 <= y))
    return list(zip(xs[::2], xs[1::2], strict=True))


def _whole(polygon: Polygon) -> list[tuple[int, int]]:
    return [(round(x * _UNITS), round(y * _UNITS)) for x, y in polygon]


def _in_millimetres(loops: Iterable[Iterable[Sequence[int]]]) -> list[list[Point]]:
    return [[(x / _UNITS, y / _UNITS) for x, y in loop] for loop in loops]
