"""The flat shape of a tuck box: a strip of panels with a lid at each end, whole or in two halves to glue together."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Literal, NamedTuple

from cardgen.core.geometry import Box, Line, Path, Step, path_of
from cardgen.core.paper import Paper
from cardgen.core.sizes import SLACK, Size

Role = Literal["front", "back", "side", "tab", "lid", "lip", "flap"]

_PLAY = 1.5  # so that the cards slide in
_SMALLEST, _THINNEST = 30, 6
_TAB, _LIP, _FLAP, _NOTCH = 11, 15, 20, 9
_EASE = 0.6  # by which lips and flaps are narrower than the openings they go into
_WHOLE: tuple[Role, ...] = ("front", "side", "back", "side")


class Inside(NamedTuple):
    width: float
    height: float
    depth: float

    def __str__(self) -> str:
        return " x ".join(f"{length:.0f}" for length in self) + " mm"


class Net(NamedTuple):
    """The front's top left corner, or the back's in a second half, is at 0, 0."""

    panels: list[tuple[Role, Box]]
    outline: Path
    folds: list[Line]


def inside_for(counts: Mapping[Size, int], thickness: float) -> Inside:
    """Return room for a stack of the largest pieces, with the smaller ones lying loose on top."""
    width = max(_SMALLEST, *(min(size.width, size.height) for size in counts))
    height = max(_SMALLEST, *(max(size.width, size.height) for size in counts))
    layers = 0
    for size, count in counts.items():
        side_by_side = max(int(width // a) * int(height // b) for a, b in (size[:2], size[1::-1]))
        # Loose pieces never lie neatly, so they get twice the room.
        layers += math.ceil(count / max(side_by_side / 2, 1))
    return Inside(width + _PLAY, height + _PLAY, max(layers * thickness + _PLAY, _THINNEST))


def nets_on(paper: Paper, margin: float, inside: Inside) -> tuple[Size, list[Net]] | None:
    """Return the page and the one or two nets, each for a sheet of its own; None if even halves are too large."""
    for parts in ([_WHOLE], [_WHOLE[:2], _WHOLE[2:]]):
        nets = [_net(roles, inside) for roles in parts]
        for page in (paper.portrait, paper.landscape):
            width, height = page.width - 2 * margin + SLACK, page.height - 2 * margin + SLACK
            if all(net.outline.bounds.width <= width and net.outline.bounds.height <= height for net in nets):
                return page, nets
    return None


def _net(roles: tuple[Role, ...], inside: Inside) -> Net:
    panels: list[tuple[Role, Box]] = []
    x = 0.0
    for role in roles:
        panels.append((role, Box(x, 0, inside.depth if role == "side" else inside.width, inside.height)))
        x = panels[-1][1].right
    pen = _Outliner(inside, list(panels))
    for role, box in panels:
        pen.end(role, box.x, box.right, 0, -1)
    pen.tab(x)
    for role, box in reversed(panels):
        pen.end(role, box.right, box.x, inside.height, 1)
    creases: list[Line] = [((box.right, 0), (box.right, inside.height)) for _, box in panels]
    return Net(pen.panels, path_of([*pen.steps, ("h", ())]), creases + pen.folds)


class _Outliner:
    """Walks clockwise round the strip, and adds what hangs from each end of each panel."""

    def __init__(self, inside: Inside, panels: list[tuple[Role, Box]]) -> None:
        self.inside = inside
        self.panels = panels
        self.steps: list[Step] = [("m", (0, 0))]
        self.folds: list[Line] = []

    def end(self, role: Role, start: float, stop: float, y: float, out: int) -> None:
        """`out` is -1 along the top and 1 along the bottom."""
        if role == "side":
            self._flap(start, stop, y, out)
        elif (role == "front") == (out < 0):
            self._lid(start, stop, y, out)
        elif role == "back":
            self._notch((start + stop) / 2)
        self.steps.append(("l", (stop, y)))

    def tab(self, x: float) -> None:
        height = self.inside.height
        self.steps += [("l", (x + _TAB, 4)), ("l", (x + _TAB, height - 4)), ("l", (x, height))]
        self.panels.append(("tab", Box(x, 0, _TAB, height)))

    def _hinge(self, role: Role, start: float, stop: float, y: float, far: float) -> None:
        self.folds.append(((start, y), (stop, y)))
        self.panels.append((role, Box(min(start, stop), min(y, far), abs(stop - start), abs(far - y))))

    def _flap(self, start: float, stop: float, y: float, out: int) -> None:
        far = y + out * min(_FLAP, self.inside.width / 2 - 1, max(self.inside.depth * 0.6, 8))
        taper = -out * min(3, self.inside.depth / 4)
        self.steps += [("l", (start + taper, far)), ("l", (stop - taper, far))]
        self._hinge("flap", start, stop, y, far)

    def _lid(self, start: float, stop: float, y: float, out: int) -> None:
        crease = y + out * self.inside.depth
        lip = min(_LIP, self.inside.height / 3)
        far, bend, way = crease + out * lip, crease + out * lip * 0.35, -out
        a, b, radius = start + way * _EASE, stop - way * _EASE, lip * 0.65
        handle = radius * 0.45
        self.steps += [
            ("l", (start, crease)),
            ("l", (a, crease)),
            ("l", (a, bend)),
            ("c", (a, far - out * handle, a + way * handle, far, a + way * radius, far)),
            ("l", (b - way * radius, far)),
            ("c", (b - way * handle, far, b, far - out * handle, b, bend)),
            ("l", (b, crease)),
            ("l", (stop, crease)),
        ]
        self._hinge("lid", start, stop, y, crease)
        self._hinge("lip", a, b, crease, far)

    def _notch(self, x: float) -> None:
        """A bite for the thumb, where the lid tucks in."""
        radius = min(_NOTCH, self.inside.height / 6)
        deep = radius * 1.1
        self.steps += [("l", (x - radius, 0)), ("c", (x - radius, deep, x + radius, deep, x + radius, 0))]
