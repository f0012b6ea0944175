"""Shadows, glows, blends, fades and clipping shapes as a template writes them."""

from typing import Any, NamedTuple

from cardgen.core.colors import Color
from cardgen.core.geometry import Box, Path, inverse, onto, star, then
from cardgen.core.problems import Mistake
from cardgen.core.svg_path import read_path
from cardgen.core.words import suggest
from cardgen.expressions import as_text
from cardgen.layout.template import readers as read
from cardgen.layout.template.fills import GradientFill, Lookup, read_fill, read_plain_color

BLEND_MODES = (
    *("normal", "multiply", "screen", "overlay", "darken", "lighten", "color-dodge", "color-burn", "hard-light"),
    *("soft-light", "difference", "exclusion", "hue", "saturation", "color", "luminosity"),
)
CLIP_SPACE = Box(0, 0, 1000, 1000)  # what a clipping shape is drawn on, before it is stretched onto its layer

_WIDEST = 50  # mm, of a blur or a spread
_OPAQUE_TO_CLEAR = ["#000", "#0000"]
_FADES: dict[str, dict[str, Any]] = {
    side: {"linear": _OPAQUE_TO_CLEAR, "angle": angle, "stops": [0.5, 1]}
    for side, angle in (("right", 0), ("bottom", 90), ("left", 180), ("top", 270))
} | {"edges": {"radial": _OPAQUE_TO_CLEAR, "stops": [0.6, 1]}}


class Shadow(NamedTuple):
    color: Color
    offset: tuple[float, float]
    blur: float
    spread: float


def read_shadow(value: Any, named: Lookup) -> Shadow | None:
    return _shadow(value, named, Shadow(Color(0, 0, 0, 0.55), (0.3, 0.5), 1, 0))


def read_glow(value: Any, named: Lookup) -> Shadow | None:
    return _shadow(value, named, Shadow(Color(1, 0.95, 0.75), (0, 0), 1.6, 0.3))


def _shadow(value: Any, named: Lookup, usual: Shadow) -> Shadow | None:
    if isinstance(value, bool) or (isinstance(value, str) and value.lower() in ("true", "false", "yes", "no")):
        return usual if read.flag(value) else None
    if isinstance(value, str) and not value.startswith("#") and isinstance(found := named(value), dict):
        value = found
    keys = value if isinstance(value, dict) else {"color": value}
    _only(keys, Shadow._fields, "a shadow or glow")
    color = read_plain_color(keys.get("color", usual.color), named)
    across, down = read.several(read.length, 2, "[0.3, 0.5]")(keys.get("offset", usual.offset))
    if across.share or down.share:
        raise Mistake("an offset can't be a percentage", "write millimetres", code="invalid-length")
    blur, spread = (read.millimetres(keys.get(key, getattr(usual, key))) for key in ("blur", "spread"))
    if max(blur, spread) > _WIDEST:
        raise Mistake(f"a blur or spread is over the limit of {_WIDEST} mm", "make it smaller", code="over-limit")
    return color and Shadow(color, (across.mm, down.mm), blur, spread)


def read_fade(value: Any, named: Lookup) -> GradientFill | None:
    is_side = isinstance(value, str) and value in _FADES
    hint = 'write top, bottom, left, right, edges, or a gradient such as {linear: [black, "#0000"]}'
    try:
        fill = read_fill(_FADES[value] if is_side else value, named)
    except Mistake as mistake:
        if isinstance(value, dict):
            raise
        raise Mistake(f'"{as_text(value)}" is not a fade', hint, code=mistake.code) from None
    if isinstance(fill, Color) and not (isinstance(value, str) and isinstance(named(value), str)):
        raise Mistake("one colour is no fade", hint, code="invalid-value")
    return None if isinstance(fill, Color) else fill


def read_clip(value: Any) -> str | Path:
    """Return "" for none, "box", "ellipse", or an outline on CLIP_SPACE."""
    if not isinstance(value, dict):
        try:
            return "ellipse" if value == "ellipse" else "box" if read.flag(value) else ""
        except Mistake as mistake:
            hint = "write true, ellipse, {polygon: 6} or {path: M0 0 H9 L5 9 Z}"
            raise Mistake(f'"{value}" is not a shape to clip to', hint, code=mistake.code) from None
    if "polygon" in value:
        _only(value, ("polygon", "inner"), "a clipping polygon")
        return star(CLIP_SPACE, read.whole(3, 200)(value["polygon"]), read.number(0, 1)(value.get("inner", 0)))
    _only(value, ("path", "view", "polygon"), "a clip")
    path = read_path(as_text(value.get("path", "")))
    view = Box(0, 0, *read.view(value["view"])) if "view" in value else path.bounds
    if not (view.width and view.height):
        raise Mistake("this clip has no area", "write it like {path: M0 0 H9 L5 9 Z}", code="invalid-path")
    return path.through(then(inverse(onto(view)), onto(CLIP_SPACE)))


def _only(keys: dict[str, Any], known: tuple[str, ...], what: str) -> None:
    for key in keys:
        if key not in known:
            raise Mistake(f'{what} has no key "{key}"', suggest(str(key), known), code="unknown-key")
