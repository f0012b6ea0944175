"""Boxes, matrices and paths, in millimetres with y running down the page."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

Point = tuple[float, float]
Line = tuple[Point, Point]
Matrix = tuple[float, float, float, float, float, float]  # x' = a x + c y + e, y' = b x + d y + f
Step = tuple[str, Sequence[float]]  # m, l, c or h, and its coordinates

IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)
_ARC = 0.5523  # how far a cubic's handles reach to draw a quarter circle


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def center(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x <= self.right and self.y <= y <= self.bottom

    def grown(self, left: float, top: float, right: float, bottom: float) -> Box:
        return Box(self.x - left, self.y - top, self.width + left + right, self.height + top + bottom)

    def overlap(self, other: Box) -> Box | None:
        """Return the part that two boxes share, if it has an area."""
        left, top = max(self.x, other.x), max(self.y, other.y)
        width, height = min(self.right, other.right) - left, min(self.bottom, other.bottom) - top
        return Box(left, top, width, height) if width > 0 and height > 0 else None

    def through(self, matrix: Matrix) -> Box:
        """Return the upright box round this one after `matrix` has moved it."""
        a, b, c, d, e, f = matrix
        x, y, w, h = self
        left, top = a * x + c * y + e + min(a * w, 0) + min(c * h, 0), b * x + d * y + f + min(b * w, 0) + min(d * h, 0)
        return Box(left, top, abs(a * w) + abs(c * h), abs(b * w) + abs(d * h))


def box_around(boxes: Sequence[Box]) -> Box:
    left, top = min(box.x for box in boxes), min(box.y for box in boxes)
    return Box(left, top, max(box.right for box in boxes) - left, max(box.bottom for box in boxes) - top)


def then(first: Matrix, second: Matrix) -> Matrix:
    """Return the matrix that does `first`, then `second`."""
    if second is IDENTITY:
        return first
    if first is IDENTITY:
        return second
    a, b, c, d, e, f = first
    p, q, r, s, t, u = second
    return a * p + b * r, a * q + b * s, c * p + d * r, c * q + d * s, e * p + f * r + t, e * q + f * s + u


def shift(x: float, y: float, scale: float = 1) -> Matrix:
    return scale, 0, 0, scale, x, y


def turn(degrees: float, x: float = 0, y: float = 0) -> Matrix:
    """Turn clockwise about a point."""
    cos, sin = round(math.cos(math.radians(degrees)), 12), round(math.sin(math.radians(degrees)), 12)
    return cos, sin, -sin, cos, x - cos * x + sin * y, y - sin * x - cos * y


def onto(box: Box) -> Matrix:
    """Map the unit square onto a box."""
    return box.width, 0, 0, box.height, box.x, box.y


def apply(matrix: Matrix, x: float, y: float) -> Point:
    a, b, c, d, e, f = matrix
    return a * x + c * y + e, b * x + d * y + f


def inverse(matrix: Matrix) -> Matrix:
    a, b, c, d, e, f = matrix
    det = a * d - b * c or 1e-12
    return d / det, -b / det, -c / det, a / det, (c * f - d * e) / det, (b * e - a * f) / det


class Path(NamedTuple):
    """An outline. Its steps are postfix text (`0 0 m 9 0 l ... c h`), which is compact, hashable and quick to paint."""

    steps: str
    bounds: Box
    even_odd: bool = False
    radius: float | None = None  # set when the path is its bounds with corners this round

    def each_step(self) -> Iterator[Step]:
        numbers: list[float] = []
        for word in self.steps.split():
            if word in "mlch":
                yield word, numbers
                numbers = []
            else:
                numbers.append(float(word))

    def through(self, matrix: Matrix) -> Path:
        return path_of(moved_steps(self.each_step(), matrix), even_odd=self.even_odd)

    def loops(self, segments: int) -> list[list[Point]]:
        """Return each part of the path as a polygon, with this many straight segments for each curve."""
        loops: list[list[Point]] = []
        for op, n in self.each_step():
            if op == "m":
                loops.append([(n[0], n[1])])
            elif op == "l":
                loops[-1].append((n[0], n[1]))
            elif op == "c":
                x, y = loops[-1][-1]
                for t in (step / segments for step in range(1, segments + 1)):
                    a, b, c, d = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
                    loops[-1].append((a * x + b * n[0] + c * n[2] + d * n[4], a * y + b * n[1] + c * n[3] + d * n[5]))
        return loops

    def contains(self, x: float, y: float) -> bool:
        left, top, width, height = self.bounds
        if not (left <= x <= left + width and top <= y <= top + height):
            return False
        if (r := self.radius) is not None:
            dx, dy = max(left + r - x, x - left - width + r, 0), max(top + r - y, y - top - height + r, 0)
            return dx * dx + dy * dy <= r * r
        winding = 0
        for x0, y0, x1, y1 in _edges(self):
            if (y0 <= y) != (y1 <= y) and x0 + (y - y0) / (y1 - y0) * (x1 - x0) > x:
                winding += 1 if y1 > y0 else -1
        return bool(winding % 2 if self.even_odd else winding)


@lru_cache(maxsize=512)
def _edges(path: Path) -> list[tuple[float, float, float, float]]:
    return [(*loop[i - 1], *loop[i]) for loop in path.loops(4) for i in range(len(loop))]


def path_of(steps: Iterable[Step], *, even_odd: bool = False) -> Path:
    words: list[str] = []
    numbers: list[float] = []
    for op, coordinates in steps:
        words.append("%.3f " * len(coordinates) + op)
        numbers += coordinates
    text = " ".join(words) % tuple(numbers)
    # A tab marks the numbers whose spare zeros are gone, or 10.000 would lose one more.
    text = text.replace(".000 ", "\t").replace("00 ", "\t").replace("0 ", "\t").replace("\t", " ")
    xs, ys = numbers[::2] or [0], numbers[1::2] or [0]
    left, top = min(xs), min(ys)
    return Path(text, Box(left, top, max(xs) - left, max(ys) - top), even_odd)


def moved_steps(steps: Iterable[Step], matrix: Matrix) -> list[Step]:
    return [(op, [n for x, y in zip(xy[::2], xy[1::2], strict=True) for n in apply(matrix, x, y)]) for op, xy in steps]


def polyline(points: Sequence[Point], *, closed: bool = False) -> Path:
    steps: list[Step] = [("l" if i else "m", point) for i, point in enumerate(points)]
    return path_of([*steps, ("h", ())] if closed else steps)


def _rounded(box: Box, rx: float, ry: float) -> Path:
    x, y, r, b = box.x, box.y, box.right, box.bottom
    hx, hy = rx * (1 - _ARC), ry * (1 - _ARC)
    return path_of(
        [
            ("m", (x + rx, y)),
            ("l", (r - rx, y)),
            ("c", (r - hx, y, r, y + hy, r, y + ry)),
            ("l", (r, b - ry)),
            ("c", (r, b - hy, r - hx, b, r - rx, b)),
            ("l", (x + rx, b)),
            ("c", (x + hx, b, x, b - hy, x, b - ry)),
            ("l", (x, y + ry)),
            ("c", (x, y + hy, x + hx, y, x + rx, y)),
            ("h", ()),
        ]
    )


@lru_cache(maxsize=4096)
def rectangle(box: Box, radius: float = 0) -> Path:
    radius = max(min(radius, box.width / 2, box.height / 2), 0)
    corners = [(box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)]
    path = _rounded(box, radius, radius) if radius else polyline(corners, closed=True)
    return path._replace(radius=radius)


def ellipse(box: Box) -> Path:
    if abs(box.width - box.height) < 1e-6:
        return rectangle(box, box.width / 2)
    return _rounded(box, box.width / 2, box.height / 2)


def star(box: Box, corners: int, inner: float | None = None) -> Path:
    """Return a regular polygon or, with an inner radius, a star. Its first corner is at the top."""
    reaches = [1, inner] * corners if inner else [1] * corners
    x, y = box.center
    step = math.tau / len(reaches)
    return polyline(
        [
            (x + math.sin(i * step) * reach * box.width / 2, y - math.cos(i * step) * reach * box.height / 2)
            for i, reach in enumerate(reaches)
        ],
        closed=True,
    )
