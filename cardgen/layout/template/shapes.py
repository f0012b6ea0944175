"""The marks of shape layers, and of the panel behind a text or a group."""

import math
from collections.abc import Sequence
from functools import lru_cache

from cardgen.common.colors import BLACK, Color
from cardgen.common.lengths import Size
from cardgen.layout.art.kinds import faded, faded_color
from cardgen.layout.face import Gradient, Mark, Shape, Stroke
from cardgen.layout.geometry import IDENTITY, Box, Path, Point, Step, ellipse, path_of, polyline, rectangle, then
from cardgen.layout.template.bleeding import bled_box, bled_path, touches_cut
from cardgen.layout.template.fills import Blend, Fill
from cardgen.layout.template.placing import Frame, Keys, radius_of
from cardgen.layout.template.settings import HALF

_STROKE_WIDTH = 0.3


def paint_of(fill: Color | Blend, box: Box, opacity: float) -> Color | Gradient:
    return faded(fill if isinstance(fill, Color) else fill.across(box), opacity)


def stroke_of(color: Color | None, keys: Keys, opacity: float, scale: float = 1) -> Stroke | None:
    width = keys.get("stroke_width", _STROKE_WIDTH)
    if not color or not width:
        return None
    dash = tuple(length * scale for length in keys.get("dash", ()))
    return Stroke(faded_color(color, opacity), width * scale, dash if sum(dash) > 0.01 * scale else ())


def _shape(path: Path, fill: Fill, keys: Keys, box: Box, frame: Frame, size: Size) -> Sequence[Mark]:
    return _shared(path, fill, stroke_of(keys.get("stroke"), keys, frame.opacity), box, frame, size)


@lru_cache(maxsize=4096)  # later stages do their work once for a mark, however many cards have it
def _shared(path: Path, fill: Fill, stroke: Stroke | None, box: Box, frame: Frame, size: Size) -> Sequence[Mark]:
    paint = paint_of(fill, box, frame.opacity) if fill else None
    bled = bled_path(path, size) if paint and frame.matrix is IDENTITY else path
    parts = [(path, paint, stroke)] if bled is path else [(bled, paint, None), (path, None, stroke)]
    return [Shape(*part, frame.matrix, frame.clips, low_ink=frame.low_ink) for part in parts if part[1] or part[2]]


def panel(keys: Keys, box: Box, frame: Frame, size: Size) -> Sequence[Mark]:
    """Return a layer's `background`."""
    if not keys.get("background"):
        return []
    return _shape(outline_of(keys, box), keys["background"], {}, box, frame, size)


def border(keys: Keys, box: Box, frame: Frame, size: Size) -> Sequence[Mark]:
    """Return a layer's `stroke`, which goes over what it holds."""
    return _shape(outline_of(keys, box), None, keys, box, frame, size) if keys.get("stroke") else []


def outline_of(keys: Keys, box: Box) -> Path:
    return ellipse(box) if keys.get("clip") == "ellipse" else rectangle(box, radius_of(keys, box))


def window_of(keys: Keys, box: Box, frame: Frame, size: Size) -> Path:
    """Return the outline that clips a layer, with its bleed."""
    path = outline_of(keys, box)
    return bled_path(path, size) if frame.matrix is IDENTITY else path


def shape_marks(kind: str, keys: Keys, box: Box, frame: Frame, size: Size) -> Sequence[Mark]:
    if kind in ("rect", "ellipse"):
        return _shape(outline_of(keys, box) if kind == "rect" else ellipse(box), keys.get(kind), keys, box, frame, size)
    if kind not in keys:
        return []
    if kind == "line":
        reach = bled_box(box, size) if frame.matrix is IDENTITY and not (box.width and box.height) else box
        line = polyline([(reach.x, reach.y), (reach.right, reach.bottom)])
        return _shape(line, None, keys | {"stroke": keys["line"]}, box, frame, size)
    fill = keys.get("fill", None if keys.get("stroke") else BLACK)
    if kind == "rays":
        window = window_of(keys, box, frame, size)
        across, down = keys.get("focus", (HALF, HALF))
        center = box.x + across.of(box.width), box.y + down.of(box.height)
        return _shape(_rays(keys["rays"], center, window.bounds), fill, keys, box, frame.clipped(window), size)
    if kind == "polygon":
        return _shape(_polygon(keys["polygon"], keys.get("inner"), box), fill, keys, box, frame, size)
    path: Path = keys["path"]
    width, height = keys.get("view") or (box.width or 1, box.height or 1)
    stretch = (box.width / width, box.height / height) if "view" in keys else (1, 1)
    matrix = (stretch[0], 0, 0, stretch[1], box.x, box.y)
    reach = path.bounds.through(matrix)
    # Left in its own space, a drawing is shared by all its uses; but a stroke would stretch, and no edge would bleed.
    if keys.get("stroke") or not all(stretch) or (touches_cut(reach, size) and _may_bleed(frame, size)):
        return _shape(path.through(matrix), fill, keys, box, frame, size)
    return _shape(path, fill, keys, Box(0, 0, width, height), frame._replace(matrix=then(matrix, frame.matrix)), size)


def _may_bleed(frame: Frame, size: Size) -> bool:
    windows = (clip.path.bounds.through(clip.matrix) for clip in frame.clips)
    return frame.matrix is IDENTITY and all(touches_cut(window, size) for window in windows)


def _polygon(corners: int, inner: float | None, box: Box) -> Path:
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


def _rays(count: int, center: Point, window: Box) -> Path:
    x, y = center
    half = math.pi / count / 2
    reach = math.hypot(max(x - window.x, window.right - x), max(y - window.y, window.bottom - y)) / math.cos(half)
    steps: list[Step] = []
    for ray in range(count):
        ends = [
            (x + math.sin(a) * reach, y - math.cos(a) * reach) for a in ((4 * ray - 1) * half, (4 * ray + 1) * half)
        ]
        steps += [("m", center), ("l", ends[0]), ("l", ends[1]), ("h", ())]
    return path_of(steps)
