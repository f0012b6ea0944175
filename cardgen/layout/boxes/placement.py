"""Where a layer lies: its box in its parent's, and the turns, clips and opacity that it inherits."""

from __future__ import annotations

from typing import Any, NamedTuple

from cardgen.core.face import Clip, LowInk
from cardgen.core.geometry import IDENTITY, Box, Matrix, Path, then, turn
from cardgen.layout.template.readers import AUTO, ZERO, Length

Keys = dict[str, Any]  # a layer's settings for one card


class GraphicsState(NamedTuple):
    matrix: Matrix = IDENTITY
    clips: tuple[Clip, ...] = ()
    opacity: float = 1.0
    low_ink: LowInk = "auto"

    def entered(self, keys: Keys, box: Box) -> GraphicsState:
        """Return the frame inside a layer."""
        if _STATE_KEYS.isdisjoint(keys):
            return self
        x, y = box.center
        matrix = self.matrix
        if keys.get("rotate"):
            matrix = then(turn(keys["rotate"], x, y), matrix)
        if keys.get("flip") in ("x", "y"):
            matrix = then((-1, 0, 0, 1, 2 * x, 0) if keys["flip"] == "x" else (1, 0, 0, -1, 0, 2 * y), matrix)
        return GraphicsState(
            matrix, self.clips, self.opacity * keys.get("opacity", 1), keys.get("low_ink", self.low_ink)
        )

    def clipped(self, path: Path) -> GraphicsState:
        return self._replace(clips=(*self.clips, Clip(path, self.matrix)))


_STATE_KEYS = frozenset(["rotate", "flip", "opacity", "low_ink"])


def extents(keys: Keys, parent: Box) -> tuple[float | None, float | None]:
    """Return the width and height that a layer asks for."""
    width = height = None
    if isinstance(size := keys.get("size"), Length):
        width = height = size.of(min(parent.width, parent.height))
    if box := keys.get("box"):
        width, height = box[2].of(parent.width), box[3].of(parent.height)
    if keys.get("width", AUTO) is not AUTO:
        width = keys["width"].of(parent.width)
    if keys.get("height", AUTO) is not AUTO:
        height = keys["height"].of(parent.height)
    return width, height


def locate(keys: Keys, parent: Box, width: float | None, height: float | None) -> Box:
    top, right, bottom, left = keys.get("inset") or (None, None, None, None)
    if box := keys.get("box"):
        left, top = box[:2]
    at = keys.get("at") or (None, None)
    # A distance of its own beats one that `inset` gives the opposite side.
    left = keys.get("x", None if "right" in keys and width is not None else left)
    top = keys.get("y", None if "bottom" in keys and height is not None else top)
    x, width = _span(parent.width, left, keys.get("right", right), at[0], width)
    y, height = _span(parent.height, top, keys.get("bottom", bottom), at[1], height)
    return Box(parent.x + x, parent.y + y, width, height)


def adjusted(keys: Keys, box: Box, parent: Box) -> Box:
    """Add `move` and `resize` to the box that a layer was given. Its neighbours stay where they are."""
    if "move" not in keys and "resize" not in keys:
        return box
    right, down = keys.get("move", (ZERO, ZERO))
    wider, higher = keys.get("resize", (ZERO, ZERO))
    return Box(
        box.x + right.of(parent.width),
        box.y + down.of(parent.height),
        max(box.width + wider.of(parent.width), 0),
        max(box.height + higher.of(parent.height), 0),
    )


def _span(
    room: float, before: Length | None, after: Length | None, center: Length | None, extent: float | None
) -> tuple[float, float]:
    start, end = before.of(room) if before else 0, room - after.of(room) if after else room
    extent = max(end - start if extent is None else extent, 0)
    if center:
        return center.of(room) - extent / 2, extent
    return (end - extent if after and not before else start), extent


def padding_of(keys: Keys, box: Box) -> tuple[float, float, float, float]:
    """Return left, top, right and bottom."""
    if "padding" not in keys:
        return 0, 0, 0, 0
    top, right, bottom, left = keys["padding"]
    return left.of(box.width), top.of(box.height), right.of(box.width), bottom.of(box.height)


def padded(keys: Keys, box: Box) -> Box:
    if "padding" not in keys:
        return box
    left, top, right, bottom = padding_of(keys, box)
    return Box(box.x + left, box.y + top, max(box.width - left - right, 0), max(box.height - top - bottom, 0))


def radius_of(keys: Keys, box: Box) -> float:
    radius: float = keys["radius"].of(min(box.width, box.height)) if "radius" in keys else 0
    return radius
