"""Fills as a template writes them: colours, names from `vars`, and gradients."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

from cardgen.core.colors import Color, read_color
from cardgen.core.face import Gradient
from cardgen.core.geometry import Box
from cardgen.core.problems import Mistake
from cardgen.core.words import suggest
from cardgen.expressions import as_text
from cardgen.layout.template import readers
from cardgen.layout.template.readers import HALF, Length

_KEYS = ("linear", "radial", "angle", "center", "radius", "stops")
_EXAMPLE = "write a colour, {linear: [navy, teal], angle: 90} or {radial: [gold, black]}"


class GradientFill(NamedTuple):
    """A gradient that has no box yet."""

    stops: tuple[tuple[float, Color], ...]
    angle: float | None  # None when radial
    center: tuple[Length, ...]
    radius: Length

    def across(self, box: Box) -> Gradient:
        if self.angle is None:
            x, y = box.x + self.center[0].of(box.width), box.y + self.center[1].of(box.height)
            return Gradient((x, y, max(self.radius.of(max(box.width, box.height)), 0.001)), self.stops)
        dx, dy = math.cos(math.radians(self.angle)), math.sin(math.radians(self.angle))
        reach = max(abs(dx) * box.width + abs(dy) * box.height, 0.001) / 2
        x, y = box.center
        return Gradient((x - dx * reach, y - dy * reach, x + dx * reach, y + dy * reach), self.stops)


Fill = Color | GradientFill | None
Lookup = Callable[[str], Any]


def read_fill(value: Any, named: Lookup) -> Fill:
    """`named` gives the value of a name in `vars`, or None."""
    for _ in range(10):
        if not isinstance(value, str) or value.startswith("#") or (found := named(value)) is None:
            break
        value = found
    if isinstance(value, Color):
        return value
    if isinstance(value, dict):
        return _blend(value, named)
    if isinstance(value, list):
        raise Mistake("a list is not a fill", _EXAMPLE, code="invalid-color")
    text = as_text(value)
    return None if text.lower() == "none" else read_color(text)


def read_plain_color(value: Any, named: Lookup) -> Color | None:
    fill = read_fill(value, named)
    if isinstance(fill, GradientFill):
        raise Mistake(
            "this takes one colour, not a gradient",
            'write a name such as teal, or "#1a7f6b" in quotes',
            code="invalid-color",
        )
    return fill


def _blend(keys: dict[str, Any], named: Lookup) -> GradientFill:
    for key in keys:
        if key not in _KEYS:
            raise Mistake(f'a gradient has no key "{key}"', suggest(str(key), _KEYS), code="unknown-key")
    listed = keys.get("linear", keys.get("radial"))
    if not isinstance(listed, list) or not 2 <= len(listed) <= 64:
        raise Mistake("a gradient needs a list of 2 to 64 colours", _EXAMPLE, code="invalid-color")
    flat: Lookup = lambda name: None if isinstance(found := named(name), dict) else found  # noqa: E731
    colors = [read_plain_color(color, flat) or Color(0, 0, 0, 0) for color in listed]
    places = [index / (len(colors) - 1) for index in range(len(colors))]
    if "stops" in keys:
        places = sorted(readers.several(readers.number(0, 1), len(colors), "[0, 70%, 100%]")(keys["stops"]))
    stops: list[tuple[float, Color]] = []
    for index, (place, color) in enumerate(zip(places, colors, strict=True)):
        # A clear stop borrows its neighbours' hues, or the blend would pass through grey on its way there.
        beside = [colors[near]._replace(alpha=0) for near in (index - 1, index + 1) if 0 <= near < len(colors)]
        stops += [(place, hue) for hue in ([color] if color.alpha else beside)]
    return GradientFill(
        tuple(stops),
        readers.number()(keys.get("angle", 90)) if "linear" in keys else None,
        readers.several(readers.length, 2, "[50%, 40%]")(keys["center"]) if "center" in keys else (HALF, HALF),
        readers.extent(keys.get("radius", "50%")),
    )
