"""Moving, resizing and turning a layer, as the smallest changes to whichever keys place it.

This is the inverse of layout/boxes/placement.py, and follows its order of precedence.
"""

import re
from typing import Any, NamedTuple

from cardgen.core.geometry import Box
from cardgen.core.problems import Mistake
from cardgen.core.units import read_length
from cardgen.editor.design.tree import LayerTree, TreeLayer
from cardgen.editor.design.values import changes_to, is_formula, number_text
from cardgen.layout.boxes.placement import Keys, padded
from cardgen.layout.template import readers
from cardgen.sources.editing.changes import Change, Remove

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
    centring: tuple[str, str]  # what a text with `at` has by default while it has no extent


_AXES = (
    _Axis(0, "x", "right", "width", (3, 1), ("align", "center")),
    _Axis(1, "y", "bottom", "height", (0, 2), ("valign", "middle")),
)


class _NotPlain(Exception):
    """A formula, or a unit that a drag can't add to, decides what the drag would change."""


def drag_changes(tree: LayerTree, layer: TreeLayer, drag: Drag) -> list[Change]:
    """Plain numbers are changed where they are typed. Any other layer gets `move` and `resize`."""
    if not layer.drawn:
        raise _refused("this card doesn't show this layer", "choose a card that does")
    if layer.is_inherited and not layer.change:
        raise _refused("this layer of the look has no name to change it by", "choose the part that holds it")
    room = room_of(tree, layer.parent)
    new = _placed(layer, room, drag) or _adjusted(layer, room, drag)
    if drag.turn:
        _require_plain(layer, "rotate")
        new["rotate"] = number_text(180 - (180 - layer.drawn[0].keys.get("rotate", 0) - drag.turn) % 360)
    path = layer.keys_spot.path
    changes: list[Change] = [Remove((*path, key)) for key, value in new.items() if value is None and key in layer.own]
    for key, value in new.items():
        changes += changes_to((*path, key), layer.own.get(key), value) if value is not None else []
    return changes


def _placed(layer: TreeLayer, room: Box, drag: Drag) -> dict[str, Any]:
    """Return the new values of the keys that place it, or nothing if they can't be changed."""
    if layer.change or layer.arranged_by or layer.typed("move") or layer.typed("resize"):
        return {}
    placing = _Placing(layer, room)
    try:
        placing.apply(drag)
    except _NotPlain:
        return {}
    return placing.result()


def _adjusted(layer: TreeLayer, room: Box, drag: Drag) -> dict[str, Any]:
    """Return its new `move` and `resize`, with None for one that comes to nothing."""
    new: dict[str, Any] = {}
    if abs(drag.height) >= _LEAST > abs(drag.y) and _sets_its_height(layer):
        added = layer.drawn[0].keys.get("resize", (readers.ZERO, readers.ZERO))[1].of(room.height)
        new["height"] = number_text(max(layer.drawn[0].box.height - added + drag.height, 0))
        drag = drag._replace(height=0)
    for key, by in (("move", drag[:2]), ("resize", drag[2:4])):
        if max(map(abs, by)) < _LEAST:
            continue
        _require_plain(layer, key)
        old = layer.drawn[0].keys.get(key, (readers.ZERO, readers.ZERO))
        pair = [number_text(length.of(whole) + more) for length, whole, more in zip(old, room[2:], by, strict=True)]
        new[key] = None if pair == ["0", "0"] and key not in layer.given else pair
    return new


def _sets_its_height(layer: TreeLayer) -> bool:
    """Tell whether a `height` would move only its foot, so that what follows in its column can close up."""
    column = layer.parent
    if not column or column.kind != "column" or layer.kind == "text" or is_formula(layer.own.get("height")):
        return False
    if not layer.change and {"grow", "min_height", "max_height"} & layer.drawn[0].keys.keys():
        return False  # only a change replaces these
    above = [drawn for each in column.children[: column.children.index(layer)] for drawn in each.drawn]
    is_fixed = all(not each.keys.get("grow") and ("height" in each.keys or each.layer.kind == "text") for each in above)
    return is_fixed and len(layer.drawn) == 1 and column.drawn[0].keys.get("justify", "start") == "start"


def _require_plain(layer: TreeLayer, key: str) -> None:
    """The look's formula comes back with a reset, but the user's own would be lost."""
    if is_formula(layer.own.get(key)):
        raise _refused(f"its {key} is a formula of yours", "change that in the inspector")


def room_of(tree: LayerTree, holder: TreeLayer | None) -> Box:
    """Return the box in which a layer's children are placed."""
    return padded(holder.drawn[0].keys, holder.drawn[0].box) if holder and holder.drawn else tree.size.box


def is_square(layer: TreeLayer) -> bool:
    return all(_extent(layer.drawn[0].keys, axis) == _Term("size") for axis in _AXES)


def _refused(message: str, hint: str) -> Mistake:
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
        stays_square = is_square(self.layer) and abs(drag.width - drag.height) < _LEAST
        if stays_square:
            self._shift(_Term("size"), drag.width, min(self.room[2:]))
        for axis in _AXES:
            start, growth = drag[axis.number], drag[2 + axis.number]
            if max(abs(start), abs(growth)) < _LEAST:
                continue
            self._place(axis, start, growth)
            if not stays_square and ("at" in self.keys or _extent(self.keys, axis)):
                self._resize(axis, growth)

    def result(self) -> dict[str, Any]:
        if sides := self.new.get("inset"):
            typed = self.layer.typed("inset")
            if not isinstance(typed, list) and len(set(sides)) == 1:
                self.new["inset"] = sides[0]
            elif not (isinstance(typed, list) and len(typed) == 4) and sides[:2] == sides[2:]:
                self.new["inset"] = sides[:2]
        return self.new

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
            raise _NotPlain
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
    if not found or (found[2].strip() == "%" and not whole) or found[2].strip().lower() == "px":
        raise _NotPlain
    unit = whole / 100 if found[2].strip() == "%" else read_length(f"1{found[2]}")
    return number_text(float(found[1]) + by / unit, 3 if unit > 2 else 2) + found[2]
