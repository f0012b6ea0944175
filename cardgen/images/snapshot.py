"""Shapes and pictures as pixels, for the stages that come before a PDF: to cast their shadow, or to look at them.

They are drawn through SVG.
"""

import math
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from PIL import Image

from cardgen.core.bitmap import Bitmap, content_key
from cardgen.core.colors import hex_of
from cardgen.core.face import Clip, Gradient, Inset, Mark, Picture, Shape
from cardgen.core.geometry import Box, Matrix, Path, shift, then
from cardgen.images.resvg import data_link, decoded, png_of

_STEP = re.compile(r"([^mlch]*)([mlch])")


class Snapshot:
    """An area of some marks, without their text or shadows. Its key is the same wherever on a Face they lie."""

    def __init__(self, marks: Sequence[Mark], area: Box) -> None:
        self.area = area
        self._bitmaps: dict[str, Bitmap] = {}
        self._ids = 0
        body = "".join(self._elements(marks, shift(-area.x, -area.y)))
        self._svg = f'<svg viewBox="0 0 {area.width:.3f} {area.height:.3f}">{body}</svg>'
        self.key = content_key(self._svg.encode())

    def image(self, size: tuple[int, int]) -> Image.Image:
        svg = self._svg
        for key, bitmap in self._bitmaps.items():
            scale = min(max(size) / max(bitmap.width, bitmap.height), 1)
            image = bitmap.image((math.ceil(bitmap.width * scale), math.ceil(bitmap.height * scale)))
            svg = svg.replace(f'"{key}"', f'"{data_link(image)}"')
        return decoded(png_of(svg, size, "a drawing that has a shadow or prints in low ink"))

    def _elements(self, marks: Sequence[Mark], outer: Matrix) -> Iterator[str]:
        for mark in marks:
            matrix = then(mark.matrix, outer)
            clips = [Clip(clip.path, then(clip.matrix, outer)) for clip in mark.clips]
            if type(mark) is Inset:
                clips.append(Clip(mark.window, matrix))
            for clip in clips:
                self._ids += 1
                yield f'<clipPath id="c{self._ids}"><path {_outline(*clip, "clip")}/></clipPath>'
                yield f'<g clip-path="url(#c{self._ids})">'
            if type(mark) is Shape:
                yield from self._shape(mark, matrix)
            elif type(mark) is Picture:
                self._bitmaps[mark.bitmap.key] = mark.bitmap
                yield (
                    f'<image href="{mark.bitmap.key}" width="1" height="1" preserveAspectRatio="none" '
                    f'opacity="{mark.opacity:.3f}" {_transform(matrix)}/>'
                )
            elif type(mark) is Inset and not mark.is_shadow:
                yield from self._elements(mark.face.marks, matrix)
            yield "</g>" * len(clips)

    def _shape(self, shape: Shape, matrix: Matrix) -> Iterator[str]:
        fill, pen = shape.fill, ""
        if isinstance(fill, Gradient):
            self._ids += 1
            tag, names = ("linear", "x1 y1 x2 y2") if len(fill.axis) == 4 else ("radial", "cx cy r")
            axis = " ".join(f'{name}="{n:.3f}"' for name, n in zip(names.split(), fill.axis, strict=True))
            stops = "".join(f'<stop offset="{at:.3f}" stop-color="{hex_of(color)}"/>' for at, color in fill.stops)
            yield f'<{tag}Gradient id="g{self._ids}" gradientUnits="userSpaceOnUse" {axis}>{stops}</{tag}Gradient>'
        paint = f"url(#g{self._ids})" if isinstance(fill, Gradient) else hex_of(fill) if fill else "none"
        if stroke := shape.stroke:
            pen = f'stroke="{hex_of(stroke.color)}" stroke-width="{stroke.width:.4f}"'
            pen += f' stroke-dasharray="{" ".join(map(str, stroke.dash)) or "none"}"'
            pen += ' stroke-linecap="round" stroke-linejoin="round"' * stroke.round
        yield f'<path {_outline(shape.path, matrix, "fill")} fill="{paint}" {pen}/>'


def _transform(matrix: Matrix) -> str:
    return f'transform="matrix({" ".join(f"{round(n, 5) + 0.0}" for n in matrix)})"'


def _outline(path: Path, matrix: Matrix, rule: str) -> str:
    x, y = path.bounds[:2]
    place = _transform(then(shift(x, y), matrix)) if path.radius is not None else _transform(matrix)
    return f'd="{_path_data(path)}" {rule}-rule="{"evenodd" if path.even_odd else "nonzero"}" {place}'


@lru_cache(maxsize=512)
def _path_data(path: Path) -> str:
    """Rectangles and circles start from their own corner, so that those of one size read the same."""
    steps = path.through(shift(-path.bounds.x, -path.bounds.y)).steps if path.radius is not None else path.steps
    return _STEP.sub(r"\2\1", steps).upper().replace("H", "Z")
