"""Where a picture paints the card, so that a click on a see-through part of it reaches what lies under."""

import re
from collections.abc import Sequence
from itertools import groupby

from cardgen.core.face import Face, Mark, Picture, Shape
from cardgen.core.geometry import Box
from cardgen.core.sizes import Size
from cardgen.pdf.raster import render_clear

_CELLS = 128  # along the card's longer side
_SMALLEST = 10  # mm; a smaller picture is hard enough to hit as a whole
_LEAST_SHARE = 0.25  # of the picture's greatest opacity, so that a faint one can still be pointed at


def may_be_seen_through(marks: Sequence[Mark], box: Box) -> bool:
    """An icon counts as solid, since people aim at the whole of it."""
    is_icon = any(isinstance(mark, Shape) and mark.icon for mark in marks)
    is_solid = any(isinstance(mark, Picture) for mark in marks) and not any(map(_has_clear_pixels, marks))
    return max(box.width, box.height) >= _SMALLEST and not is_icon and not is_solid


def _has_clear_pixels(mark: Mark) -> bool:
    return isinstance(mark, Picture) and min(mark.bitmap.thumbnail.getchannel("A").tobytes()) < 255


def painted_area(marks: Sequence[Mark], size: Size) -> str:
    """Return SVG path data on the card: a rectangle for each run of painted cells. Equal rows share theirs."""
    cell = max(size.width, size.height) / _CELLS
    across, down = max(round(size.width / cell), 1), max(round(size.height / cell), 1)
    opacity = render_clear(Face(Size(size.width, size.height), marks), (across, down)).getchannel("A")
    least = max(opacity.tobytes()) * _LEAST_SHARE
    cells = opacity.point(lambda level: int(level > least)).tobytes()
    wide, tall = size.width / across, size.height / down
    rectangles = []
    for row, equal in groupby(range(down), key=lambda y: cells[y * across : (y + 1) * across]):
        rows = list(equal)
        top, bottom = rows[0] * tall, (rows[-1] + 1) * tall
        for run in re.finditer(b"\x01+", row):
            left, right = run.start() * wide, run.end() * wide
            rectangles.append(f"M{left:.1f} {top:.1f}H{right:.1f}V{bottom:.1f}H{left:.1f}z")
    return "".join(rectangles)
