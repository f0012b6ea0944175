"""From the ReportLab drawing that svglib makes of an SVG to marks."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from reportlab.graphics import shapes
from svglib import svglib

from cardgen.core.colors import Color
from cardgen.core.face import Clip, Gradient, Picture, Shape, Stroke
from cardgen.core.geometry import IDENTITY, Matrix, Path, Step, inverse, moved_steps, path_of, shift, then
from cardgen.core.svg_path import rect_steps
from cardgen.images.svg_text import Lettering

_OPERATORS = (("m", 2), ("l", 2), ("c", 6), ("h", 0))  # in ReportLab's order, with how many numbers each takes
_ROUND = 1


def drawn(node: Any, matrix: Matrix, clips: tuple[Clip, ...], lettering: Lettering) -> Iterator[Shape | Picture]:
    if isinstance(node, shapes.Group):
        matrix = then(node.transform, matrix)
        for child in node.contents if _scale(matrix) > 1e-12 else ():
            if isinstance(child, svglib.ClippingPath):
                clips = (*clips, Clip(_outline(child, _steps(child), matrix)))
            else:
                yield from drawn(child, matrix, clips, lettering)
    elif isinstance(node, shapes.Image):
        yield Picture(
            node.path.bitmap,
            then((node.width, 0, 0, -node.height, node.x, node.y + node.height), matrix),
            clips,
            node.path.opacity,
        )
    elif isinstance(node, svglib.LinearGradientShape | svglib.RadialGradientShape):
        yield _shaded(node, matrix, clips)
    elif isinstance(node, shapes.String):
        yield from _painted(node, lettering.steps(node), matrix, clips)
    else:
        yield from _painted(node, list(_steps(node)), matrix, clips)


def _painted(node: Any, steps: Sequence[Step], matrix: Matrix, clips: tuple[Clip, ...]) -> Iterator[Shape]:
    fill = _color(getattr(node, "fillColor", None), getattr(node, "fillOpacity", None))
    stroke = None if isinstance(node, svglib.NoStrokePath) else _stroke(node, steps, _scale(matrix))
    a, b, c, d, _, _ = matrix
    stretched = abs(math.hypot(a, b) - math.hypot(c, d)) + abs(a * c + b * d) / _scale(matrix) > 1e-3 * _scale(matrix)
    if not steps:
        return
    if fill or (stroke and not stretched):
        yield Shape(_outline(node, steps, matrix), fill, None if stretched else stroke, IDENTITY, clips)
    if stroke and stretched:
        own = shift(0, 0, _scale(matrix))
        yield Shape(_outline(node, steps, own), None, stroke, then(inverse(own), matrix), clips)


def _shaded(node: Any, matrix: Matrix, clips: tuple[Clip, ...]) -> Shape:
    """The shape goes into the gradient's space, enlarged so that rounding its numbers does no harm."""
    to_drawing = then(node._transform or IDENTITY, matrix)
    scale = _scale(to_drawing)
    space = then(shift(0, 0, 1 / scale), to_drawing)
    linear = isinstance(node, svglib.LinearGradientShape)
    axis = (node._x0, node._y0, node._x1, node._y1) if linear else (node._cx, node._cy, node._r)
    colors = [Color(c.red, c.green, c.blue, c.alpha * node._alpha) for c in node._rl_colors]
    stops = list(zip(node._positions, colors, strict=True))
    stops = [(0.0, colors[0])] * (stops[0][0] > 0) + stops + [(1.0, colors[-1])] * (stops[-1][0] < 1)
    outline = _outline(node._clip_shape, _steps(node._clip_shape), then(matrix, inverse(space)))
    return Shape(outline, Gradient(tuple(n * scale for n in axis), tuple(stops)), None, space, clips)


def _scale(matrix: Matrix) -> float:
    return math.sqrt(abs(matrix[0] * matrix[3] - matrix[1] * matrix[2]))


def _color(color: Any, opacity: float | None) -> Color | None:
    if not hasattr(color, "red"):
        return None
    alpha = color.alpha if opacity is None else opacity
    return Color(*(min(max(n, 0), 1) for n in (color.red, color.green, color.blue, alpha))) if alpha > 0 else None


def _stroke(node: Any, steps: Sequence[Step], scale: float) -> Stroke | None:
    if not (color := _color(getattr(node, "strokeColor", None), getattr(node, "strokeOpacity", None))):
        return None
    dash = getattr(node, "strokeDashArray", None) or ()
    if dash and isinstance(dash[-1], list):
        dash = dash[-1]  # what comes before is where the dashes start
    closed = bool(steps) and steps[-1][0] == "h" and not dash
    rounded = getattr(node, "strokeLineJoin" if closed else "strokeLineCap", 0) == _ROUND
    return Stroke(color, node.strokeWidth * scale, tuple(n * scale for n in dash), rounded)


def _outline(node: Any, steps: Iterable[Step], matrix: Matrix) -> Path:
    even_odd = getattr(node, "fillMode", None) == shapes.FILL_EVEN_ODD and not isinstance(node, shapes.String)
    return path_of(moved_steps(steps, matrix), even_odd=even_odd)


def _steps(node: Any) -> Iterator[Step]:
    if isinstance(node, shapes.Path):
        at = 0
        for operator in node.operators:
            op, count = _OPERATORS[operator]
            yield op, node.points[at : at + count]
            at += count
    elif isinstance(node, shapes.Polygon | shapes.PolyLine):
        yield from (("l" if i else "m", node.points[i : i + 2]) for i in range(0, len(node.points) - 1, 2))
        if isinstance(node, shapes.Polygon):
            yield "h", ()
    elif isinstance(node, shapes.Line):
        yield from (("m", (node.x1, node.y1)), ("l", (node.x2, node.y2)))
    elif isinstance(node, shapes.Rect):
        yield from rect_steps(node.x, node.y, node.width, node.height, node.rx, node.ry)
    else:
        rx, ry = (node.r, node.r) if isinstance(node, shapes.Circle) else (node.rx, node.ry)
        yield from rect_steps(node.cx - rx, node.cy - ry, 2 * rx, 2 * ry, rx, ry)
