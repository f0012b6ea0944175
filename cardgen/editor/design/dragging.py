"""Moving, resizing and turning a layer, as the smallest changes to whichever keys place it.

This is the inverse of layout/boxes/placement.py, and follows its order of precedence.
"""

import re
from typing import Any, NamedTuple

from cardgen.core.geometry import Box
from cardgen.core.problems import Mistake
from cardgen.core.units import read_length
from cardgen.editor.design.tree import CELLS, LayerTree, TreeLayer
from cardgen.editor.design.values import changes_to, is_formula, number_text
from cardgen.layout.boxes.placement import Keys, padded
from cardgen.layout.template import readers
from cardgen.sources.editing.changes import Change

_LENGTH = re.compile(r"\s*([-+]?[\d.]+)(.*)")
_LEAST = 0.005  # mm


class Drag(NamedTuple):
    """How far a layer's box changes, in its parent's millimetres, and how many degrees it turns."""

    x: float = 0
    y: float = 0
    width: float = 0
    height: float = 0
    turn: float = 0


class _Term(NamedTuple):
    """A key, or one item of its list."""

    key: str
    part: int | None = None


class _Axis(NamedTuple):
    number: int
    before: str
    after: str
    extent: str
    inset_parts: tuple[int, int]
    flow: str
    centring: tuple[str, str]  # what a text with `at` has by default while it has no extent


_AXES = (
    _Axis(0, "x", "right", "width", (3, 1), "row", ("align", "center")),
    _Axis(1, "y", "bottom", "height", (0, 2), "column", ("valign", "middle")),
)
_PROBES = {
    "x": Drag(x=1),
    "y": Drag(y=1),
    "left": Drag(x=-1, width=1),
    "right": Drag(width=1),
    "top": Drag(y=-1, height=1),
    "bottom": Drag(height=1),
    "turn": Drag(turn=1),
}


def drag_changes(tree: LayerTree, layer: TreeLayer, drag: Drag) -> list[Change]:
    """Raises Mistake if a formula or its parent decides what the drag would change."""
    if not layer.drawn:
        raise _locked("this card doesn't show this layer", "choose a card that does")
    placing = _Placing(layer, room_of(tree, layer.parent))
    placing.apply(drag)
    path = layer.spot.path
    return [change for key, new in placing.result() for change in changes_to((*path, key), layer.own.get(key), new)]


def locks(tree: LayerTree, layer: TreeLayer) -> dict[str, str]:
    """Return why it can't move along x or y, have an edge moved, or turn, for each of those that it can't."""
    found = {}
    for name, drag in _PROBES.items():
        try:
            drag_changes(tree, layer, drag)
        except Mistake as mistake:
            found[name] = f"{mistake.message}: {mistake.hint}"
    return found


def room_of(tree: LayerTree, holder: TreeLayer | None) -> Box:
    """Return the box in which a layer's children are placed."""
    return padded(holder.drawn[0].keys, holder.drawn[0].box) if holder and holder.drawn else tree.size.box


def is_square(layer: TreeLayer) -> bool:
    return all(_extent(layer.drawn[0].keys, axis) == _Term("size") for axis in _AXES)


def _locked(message: str, hint: str) -> Mistake:
    return Mistake(message, hint, code="edit-refused")


def _extent(keys: Keys, axis: _Axis) -> _Term | None:
    if axis.extent in keys:
        return _Term(axis.extent)
    if "box" in keys:
        return _Term("box", 2 + axis.number)
    return _Term("size") if isinstance(keys.get("size"), readers.Length) else None


class _Placing:
    def __init__(self, layer: TreeLayer, room: Box) -> None:
        self.layer, self.room = layer, room
        self.keys, self.box = layer.drawn[0].keys, layer.drawn[0].box
        self.new: dict[str, Any] = {}

    def apply(self, drag: Drag) -> None:
        if drag.turn:
            self._typed(_Term("rotate"))
            self.new["rotate"] = number_text(180 - (180 - self.keys.get("rotate", 0) - drag.turn) % 360)
        stays_square = is_square(self.layer) and abs(drag.width - drag.height) < _LEAST
        if stays_square:
            self._shift(_Term("size"), drag.width, min(self.room[2:]))
        for axis in _AXES:
            start, growth = drag[axis.number], drag[2 + axis.number]
            if max(abs(start), abs(growth)) < _LEAST:
                continue
            if self.layer.arranged_by:
                self._vet_arranged(axis, growth)
            else:
                self._place(axis, start, growth)
            if not stays_square and (self.layer.arranged_by or "at" in self.keys or _extent(self.keys, axis)):
                self._resize(axis, growth)

    def result(self) -> list[tuple[str, Any]]:
        if sides := self.new.get("inset"):
            typed = self.layer.typed("inset")
            if not isinstance(typed, list) and len(set(sides)) == 1:
                self.new["inset"] = sides[0]
            elif not (isinstance(typed, list) and len(typed) == 4) and sides[:2] == sides[2:]:
                self.new["inset"] = sides[:2]
        return list(self.new.items())

    def _vet_arranged(self, axis: _Axis, growth: float) -> None:
        parent = self.layer.arranged_by
        if parent in CELLS or not growth:
            raise _locked(f"its {parent} places it", "drag it past a neighbour to change their order")
        if parent == axis.flow and self.keys.get("grow"):
            raise _locked(f"it takes the room that is left in its {parent}", "clear grow to give it a size")

    def _place(self, axis: _Axis, start: float, growth: float) -> None:
        keys, whole, has_extent = self.keys, self.room[2 + axis.number], bool(_extent(self.keys, axis))
        if "at" in keys:
            return self._shift(_Term("at", axis.number), start + growth / 2, whole)
        before, after = _Term(axis.before), _Term(axis.after)
        if axis.before not in keys and "box" in keys:
            before = _Term("box", axis.number)
        elif axis.before not in keys and "inset" in keys:
            before = _Term("inset", axis.inset_parts[0])
        if axis.after not in keys and "inset" in keys:
            after = _Term("inset", axis.inset_parts[1])
        from_end = has_extent and axis.after in keys and axis.before not in keys
        if not from_end:
            self._shift(before, start, whole)
        if from_end or not has_extent:
            self._shift(after, -start - growth, whole)

    def _resize(self, axis: _Axis, growth: float) -> None:
        if abs(growth) < _LEAST:
            return
        term = _extent(self.keys, axis)
        if term and self._typed(term) != "auto" and term.key != "size":
            return self._shift(term, growth, self.room[2 + axis.number])
        self._typed(_Term(axis.extent))
        self.new[axis.extent] = number_text(self.box[2 + axis.number] + growth)
        key, centred = axis.centring
        if self.layer.kind == "text" and key in self.keys and key not in self.layer.layer.values:
            self.new[key] = centred

    def _parts(self, key: str) -> Any:
        typed = self.new.get(key, self.layer.typed(key))
        if key == "inset" and (isinstance(typed, list) or not is_formula(typed)):
            sides = typed if isinstance(typed, list) else [typed]
            return sides * (4 // len(sides))
        return typed

    def _typed(self, term: _Term) -> str:
        """A formula is neither replaced nor hidden behind another key."""
        parts = self._parts(term.key)
        typed = parts[term.part] if isinstance(parts, list) and term.part is not None else parts
        if is_formula(typed):
            raise _locked(f"its {term.key} is a formula", "change that in the inspector")
        return str(typed or "0")

    def _shift(self, term: _Term, by: float, whole: float) -> None:
        if abs(by) < _LEAST:
            return
        moved = _moved(self._typed(term), by, whole)
        parts = self._parts(term.key)
        self.new[term.key] = moved if term.part is None else [*parts[: term.part], moved, *parts[term.part + 1 :]]


def _moved(typed: str, by: float, whole: float) -> str:
    """Return a length that is some millimetres more, in the unit that it has."""
    found = _LENGTH.fullmatch(typed)
    if not found or (found[2].strip() == "%" and not whole):
        raise _locked(f"{typed} can't be changed by dragging", "change it in the inspector")
    unit = whole / 100 if found[2].strip() == "%" else read_length(f"1{found[2]}")
    return number_text(float(found[1]) + by / unit, 3 if unit > 2 else 2) + found[2]
