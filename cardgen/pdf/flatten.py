"""Pages without transparency, which PostScript lacks: a printer's driver would send such a page as one huge picture.

What is see-through becomes pixels, with all that lies under it. Text stays text wherever nothing lies over it.
"""

import io
import math
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from cardgen.core.bitmap import DPI
from cardgen.core.face import Face, Gradient, Inset, Mark, Picture, Run, Shape
from cardgen.core.geometry import Box, onto, rectangle, shift
from cardgen.core.sizes import Size
from cardgen.core.units import INCH
from cardgen.images.bitmaps import read_bitmap
from cardgen.pdf.document import Page
from cardgen.pdf.imported import has_transparency
from cardgen.pdf.paint import fingerprint
from cardgen.pdf.raster import render

_QUALITY = 93


class Flattener:
    """Remembers each Face, so that a card's copies share one picture."""

    def __init__(self) -> None:
        self._flat: dict[tuple[str, Box], Face] = {}

    def page(self, page: Page) -> Page:
        face = page.face
        marks = face.marks
        if not all(_stands_alone(marks[at], marks[:at]) for at in range(len(marks)) if _is_see_through(marks[at])):
            return page._replace(face=self._face(face, face.size.box))
        flat = [replace(m, face=self._face(m.face, m.window.bounds)) if type(m) is Inset else m for m in marks]
        return page._replace(face=Face(face.size, flat))

    def _face(self, face: Face, area: Box) -> Face:
        key = fingerprint(face), area
        if key not in self._flat:
            marks = face.marks
            end = max((at + 1 for at, mark in enumerate(marks) if _is_see_through(mark)), default=0)
            drawn: list[Mark] = []
            texts: list[Mark] = []
            for at, mark in enumerate(marks[:end]):
                is_text = type(mark) is Run and not _is_see_through(mark)
                over = (other for other in marks[at + 1 : end] if type(other) is not Run)
                (texts if is_text and not any(_overlaps(other, mark) for other in over) else drawn).append(mark)
            flat = [_picture(Face(face.size, drawn), area), *texts, *marks[end:]] if end else marks
            self._flat[key] = Face(face.size, flat, face.safe)
        return self._flat[key]


def _picture(face: Face, area: Box) -> Picture:
    view = Face(
        Size(area.width, area.height), [Inset(face, rectangle(area.grown(1, 1, 1, 1)), shift(-area.x, -area.y))]
    )
    image = render(view, (math.ceil(area.width / INCH * DPI), math.ceil(area.height / INCH * DPI)))
    image.save(file := io.BytesIO(), "JPEG", quality=_QUALITY, subsampling=0)
    return Picture(read_bitmap(Path(), file.getvalue(), "JPEG", embedded=True), onto(area))


def _stands_alone(mark: Mark, earlier: Sequence[Mark]) -> bool:
    """Tell whether a mark is a piece on bare paper, which can be flattened by itself."""
    under = (other for other in earlier if type(other) is not Inset)
    is_piece = type(mark) is Inset and not (mark.blend or mark.fade or mark.is_shadow)
    return is_piece and not any(_overlaps(other, mark) for other in under)


def _overlaps(mark: Mark, other: Mark) -> bool:
    return not (type(mark) is Shape and not mark.fill) and mark.bounds.overlap(other.bounds) is not None


def _is_see_through(mark: Mark) -> bool:
    if isinstance(mark, Inset):
        return bool(mark.blend or mark.fade) or any(map(_is_see_through, mark.face.marks))
    if isinstance(mark, Picture):
        part = mark.bitmap.vector
        return mark.opacity < 1 or (has_transparency(part.page) if part else not mark.bitmap.is_opaque)
    fill, line = (mark.color, mark.outline) if isinstance(mark, Run) else (mark.fill, mark.stroke)
    colors = [color for _, color in fill.stops] if isinstance(fill, Gradient) else [fill]
    return any(color and color.alpha < 1 for color in (*colors, line and line.color))
