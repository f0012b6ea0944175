"""Paths as marks, with their fill, stroke and bleed; and the panel behind a text or a group."""

from collections.abc import Sequence
from functools import lru_cache

from cardgen.core.art import faded, faded_color
from cardgen.core.colors import BLACK, Color
from cardgen.core.face import Gradient, Mark, Shape, Stroke
from cardgen.core.geometry import IDENTITY, Box, Path, ellipse, inverse, onto, rectangle, then
from cardgen.core.sizes import Size
from cardgen.layout.boxes.placement import GraphicsState, Keys, radius_of
from cardgen.layout.drawing.bleed import bled_path
from cardgen.layout.notes import Drawn
from cardgen.layout.template.effects import CLIP_SPACE
from cardgen.layout.template.fills import Fill, GradientFill

_STROKE_WIDTH = 0.3


def paint_of(fill: Color | GradientFill, box: Box, opacity: float) -> Color | Gradient:
    return faded(fill if isinstance(fill, Color) else fill.across(box), opacity)


def stroke_of(color: Color | None, keys: Keys, opacity: float, scale: float = 1) -> Stroke | None:
    width = keys.get("stroke_width", _STROKE_WIDTH)
    if not color or not width:
        return None
    dash = tuple(length * scale for length in keys.get("dash", ()))
    return Stroke(faded_color(color, opacity), width * scale, dash if sum(dash) > 0.01 * scale else ())


def shape_marks(path: Path, fill: Fill, keys: Keys, box: Box, state: GraphicsState, size: Size) -> Sequence[Mark]:
    return _shared(path, fill, stroke_of(keys.get("stroke"), keys, state.opacity), box, state, size)


@lru_cache(maxsize=4096)  # later stages do their work once for a mark, however many cards have it
def _shared(
    path: Path, fill: Fill, stroke: Stroke | None, box: Box, state: GraphicsState, size: Size
) -> Sequence[Mark]:
    paint = paint_of(fill, box, state.opacity) if fill else None
    bled = bled_path(path, size) if paint and state.matrix is IDENTITY else path
    parts = [(path, paint, stroke)] if bled is path else [(bled, paint, None), (path, None, stroke)]
    return [Shape(*part, state.matrix, state.clips, low_ink=state.low_ink) for part in parts if part[1] or part[2]]


def panel(keys: Keys, box: Box, state: GraphicsState, size: Size) -> Sequence[Mark]:
    """Return a layer's `background`."""
    if not keys.get("background"):
        return []
    return shape_marks(outline_of(keys, box), keys["background"], {}, box, state, size)


def border(keys: Keys, box: Box, state: GraphicsState, size: Size) -> Sequence[Mark]:
    """Return a layer's `stroke`, which goes over what it holds."""
    return shape_marks(outline_of(keys, box), None, keys, box, state, size) if keys.get("stroke") else []


def outline_of(keys: Keys, box: Box) -> Path:
    clip = keys.get("clip")
    if isinstance(clip, Path):
        return clip.through(then(inverse(onto(CLIP_SPACE)), onto(box)))
    return ellipse(box) if clip == "ellipse" else rectangle(box, radius_of(keys, box))


def window_of(keys: Keys, box: Box, state: GraphicsState, size: Size) -> Path:
    """Return the outline that clips a layer, with its bleed."""
    path = outline_of(keys, box)
    return bled_path(path, size) if state.matrix is IDENTITY else path


def fill_of(keys: Keys) -> Fill:
    """Return a shape's `fill`, which is black unless it has an outline instead."""
    fill: Fill = keys.get("fill", None if keys.get("stroke") else BLACK)
    return fill


def on_panel(drawn: Sequence[Drawn], keys: Keys, box: Box, state: GraphicsState, size: Size) -> Sequence[Drawn]:
    """Put a layer's `background` under what it holds, and its `stroke` over that."""
    if "background" in keys or "stroke" in keys:
        return [*panel(keys, box, state, size), *drawn, *border(keys, box, state, size)]
    return drawn


def placed_path(path: Path, keys: Keys, box: Box) -> Path:
    """Return a path from the top left of a box, stretched to fill it if the layer has a `view`."""
    width, height = keys.get("view") or (box.width or 1, box.height or 1)
    return path.through((box.width / width, 0, 0, box.height / height, box.x, box.y))
