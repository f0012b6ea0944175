"""The one closed shape in an SVG file, as the size and outline of a piece."""

import math
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from cardgen.core import polygons
from cardgen.core.geometry import IDENTITY, Matrix, Point, Step, moved_steps, shift, then, turn
from cardgen.core.outlines import Polygonal
from cardgen.core.problems import Mistake, display_path
from cardgen.core.sizes import Size, printable
from cardgen.core.svg_path import NUMBER, read_steps, rect_steps
from cardgen.sources.svg_tree import Element, parse_svg

MOST_SEGMENTS = 1000

_MOST_POINTS = 5000
_GROUPS = ("svg", "g", "a", "switch")
_SHAPES = ("path", "polygon", "polyline", "line", "rect", "circle", "ellipse")
_TRANSFORM = re.compile(r"(matrix|translate|scale|rotate|skewX|skewY)\s*\(([^)]*)\)")
_HIDDEN = re.compile(r"display\s*:\s*none")
_CLOSED = 0.001  # of its extent: ends that are nearer than this meet


def outline_size(path: Path, data: bytes, width: float | None, height: float | None) -> Size:
    """Scale the shape to a width, a height or both. The file's canvas, fill and stroke count for nothing."""
    steps = _only_loop(path, parse_svg(path, data))
    natural = polygons.bounds_of(_points(path, steps, 100 / _extent(steps), 100 / _extent(steps)))
    if min(natural.width, natural.height) < 0.1:
        raise _invalid(path, "encloses nothing", "draw a closed shape")
    aspect = natural.width / natural.height
    width, height = width or (height or 0) * aspect, height or (width or 0) / aspect
    size = printable(Size(round(width, 3), round(height, 3)))
    unit = 100 / _extent(steps)
    points = _points(path, steps, unit * width / natural.width, unit * height / natural.height)
    if polygons.crosses_itself(points):
        hint = "move its points until no part of the line crosses or touches another, or use Path > Union"
        raise _invalid(path, "crosses itself", hint)
    return size._replace(outline=Polygonal.through(points))


def _invalid(path: Path, fault: str, hint: str, code: str = "invalid-outline") -> Mistake:
    return Mistake(f"the outline in {display_path(path)} {fault}", hint, code=code)


def _too_complex(path: Path, limit: str) -> Mistake:
    hint = "simplify it in your drawing program (in Inkscape, Path > Simplify)"
    return _invalid(path, f"is too complex: it is over the limit of {limit}", hint, "over-limit")


def _only_loop(path: Path, root: Element) -> list[Step]:
    try:
        steps = list(islice(_steps_in(root, IDENTITY), 2 * MOST_SEGMENTS))
    except Mistake as mistake:
        raise _invalid(path, f"can't be read: {mistake.message}", "save it again as plain SVG") from None
    if sum(op in "lc" for op, _ in steps) > MOST_SEGMENTS:
        raise _too_complex(path, f"{MOST_SEGMENTS:,} segments")
    loops: list[list[Step]] = []
    for step in steps:
        if step[0] == "m":
            loops.append([])
        loops[-1].append(step)
    loops = [loop for loop in loops if any(op in "lc" for op, _ in loop)]
    if not loops:
        raise _invalid(path, "is missing: the file holds no shape", "convert text, pictures and clones to a path")
    if len(loops) > 1:
        hint = "keep only the line to cut along, with no holes, or join the shapes with Path > Union"
        raise _invalid(path, f"is {len(loops)} separate lines, and must be one", hint)
    (loop,) = loops
    if not all(abs(n) < 1e9 for _, numbers in loop for n in numbers) or _extent(loop) < 1e-9:
        raise _invalid(path, "has no size that can be measured", "save it again as plain SVG")
    if loop[-1][0] != "h" and math.dist(loop[0][1], loop[-1][1][-2:]) > _CLOSED * _extent(loop):
        raise _invalid(path, "is open: its ends don't meet", "close the path in your drawing program, or end it with Z")
    return loop


def _extent(steps: list[Step]) -> float:
    numbers = [n for _, some in steps for n in some]
    return max(polygons.bounds_of(zip(numbers[::2], numbers[1::2], strict=True))[2:])


def _points(path: Path, steps: list[Step], across: float, down: float) -> list[Point]:
    x, y = steps[0][1]
    points = polygons.flattened(moved_steps(steps, (across, 0, 0, down, -x * across, -y * down)))
    if len(points) > _MOST_POINTS:
        raise _too_complex(path, f"{_MOST_POINTS:,} points once its curves are divided")
    return points or [(0, 0)]


def _steps_in(element: Element, matrix: Matrix) -> Iterator[Step]:
    if element.get("display") == "none" or _HIDDEN.search(element.get("style", "")):
        return
    for name, arguments in _TRANSFORM.findall(element.get("transform", "")):
        matrix = then(_matrix(name, _numbers(arguments)), matrix)
    if element.tag in _GROUPS:
        for child in element:
            yield from _steps_in(child, matrix)
    elif element.tag in _SHAPES and not _is_unpainted(element):
        yield from (moved_steps([step], matrix)[0] for step in _own_steps(element))


def _is_unpainted(element: Element) -> bool:
    """Icon sets mark their canvas with a rectangle that has neither fill nor stroke."""
    strokes = (each.get("stroke", "none") != "none" for each in (element, *element.iterancestors()))
    return element.get("fill") == "none" and not any(strokes) and not {"style", "class"} & set(element.keys())


def _own_steps(element: Element) -> Iterator[Step]:
    def length(name: str) -> float:
        return next(iter(_numbers(element.get(name, ""))), 0)

    match element.tag:
        case "path":
            return read_steps(element.get("d", ""))
        case "polygon" | "polyline":
            return read_steps(f"M{element.get('points', '0 0')}{'z' * (element.tag == 'polygon')}")
        case "line":
            return iter([("m", (length("x1"), length("y1"))), ("l", (length("x2"), length("y2")))])
        case "rect":
            radii = length("rx") or length("ry"), length("ry") or length("rx")
            return rect_steps(length("x"), length("y"), length("width"), length("height"), *radii)
    rx, ry = length("r") or length("rx"), length("r") or length("ry")
    return rect_steps(length("cx") - rx, length("cy") - ry, 2 * rx, 2 * ry, rx, ry)


def _numbers(text: str) -> list[float]:
    return [min(max(float(number), -1e12), 1e12) for number in re.findall(NUMBER, text)]


def _matrix(name: str, numbers: list[float]) -> Matrix:
    a, b, c, d, e, f = [*numbers, 0, 0, 0, 0, 0, 0][:6]
    match name:
        case "translate":
            return shift(a, b)
        case "scale":
            return a, 0, 0, b if len(numbers) > 1 else a, 0, 0
        case "rotate":
            return turn(a, b, c)
        case "skewX":
            return 1, 0, math.tan(math.radians(a)), 1, 0, 0
        case "skewY":
            return 1, math.tan(math.radians(a)), 0, 1, 0, 0
    return a, b, c, d, e, f
