"""What the Design view can do to a template, each as the changes to one file."""

import re
from typing import Any, NamedTuple

from cardgen.core.problems import Mistake
from cardgen.editor.design.dragging import Drag, drag_changes, room_of
from cardgen.editor.design.keys import TypedKey, new_key, typed_keys
from cardgen.editor.design.naming import label_shown, unused_name, with_unused_names
from cardgen.editor.design.saving import name_of
from cardgen.editor.design.tree import CELLS, FLOWS, LayerTree, Spot, TreeLayer
from cardgen.editor.design.values import changes_to, data_from, is_formula, number_text, text_of
from cardgen.layout.template.keys import LAYERS
from cardgen.sources.editing.changes import Change, Duplicate, Insert, Move, Remove, Set, data_of

_ACCENT, _INK = "{{ look.accent }}", "{{ look.ink }}"
_WORDS = {"rect": "rectangle", "use": "template", "qr": "qr code"}
_CONDITION = re.compile(r"\{\{ ((?:(?!\}\}).)+) \}\}", re.DOTALL)
_OVERRULED = re.compile(r"\{\{ true or \((.+)\) \}\}", re.DOTALL)
_ADJUSTMENTS = ("move", "resize", "hidden")
_WIDE, _SQUARE = (0.7, 0.2), (0.35, 0.35)  # as shares of the parent's shorter side
_NEW: dict[str, tuple[dict[str, Any], tuple[float, float]]] = {
    "text": ({"text": "Text", "align": "center", "valign": "middle"}, _WIDE),
    "rect": ({"rect": _ACCENT}, _WIDE),
    "ellipse": ({"ellipse": _ACCENT}, _SQUARE),
    "line": ({"line": _INK}, (0.7, 0)),
    "path": ({"path": "M0 0 H10 V6 L5 10 L0 6 Z", "view": [10, 10], "fill": _ACCENT}, _SQUARE),
    "polygon": ({"polygon": 6, "fill": _ACCENT}, _SQUARE),
    "rays": ({"rays": 12, "fill": _ACCENT}, _SQUARE),
    "icon": ({"icon": "oak-leaf", "color": _ACCENT}, _SQUARE),
    "picture": ({"picture": "castle"}, _SQUARE),
    "texture": ({"texture": "oak-leaf", "tile": 5, "color": _ACCENT}, _SQUARE),
    "frame": ({"frame": "square", "color": _ACCENT}, _SQUARE),
    "qr": ({"qr": "{{ deck.name }}"}, _SQUARE),
    "grid": ({"grid": [3, 3], "stroke": _INK}, _SQUARE),
    "track": ({"track": 5, "stroke": _INK}, _WIDE),
    "slot": ({"slot": "extra"}, _SQUARE),
    "use": ({"use": None}, _SQUARE),
}


class Edit(NamedTuple):
    label: str  # for undo
    spot: Spot
    changes: list[Change]
    selected: TreeLayer  # afterwards; if the changes add a layer, it is the one that holds it
    is_value: bool = False  # `spot` is a value that the user typed, which is tried on the cards


def drag(tree: LayerTree, layer: TreeLayer, by: Drag) -> Edit:
    verb = "turning" if by.turn else "resizing" if by.width or by.height else "moving"
    return Edit(f"{verb} the {called(layer)}", layer.keys_spot, drag_changes(tree, layer, by), layer)


def set_key(tree: LayerTree, layer: TreeLayer, name: str, text: str, was: str | None) -> Edit:
    """A blank takes the key out, so that a style or the default shows again. With no `was`, any value is replaced."""
    if not (key := typed_keys(tree, layer).get(name) or new_key(tree, layer, name)):
        raise Mistake(f'this layer has no key "{name}"', "choose the layer again", code="conflict")
    if was is not None and not _holds(key, was) and not _holds(key, text):
        raise Mistake(f"{name} was changed elsewhere meanwhile", "look at it again", code="conflict")
    path, is_main = key.spot.path, name == layer.kind and not layer.change
    if text.strip():
        changes = changes_to(path, key.own, data_from(text, key.setting.schema))
    else:
        changes = [] if key.own is None else [Set(path, None) if is_main else Remove(path)]
    return Edit(f"editing {name}", key.spot, changes, layer, is_value=bool(text.strip()))


def reset(layer: TreeLayer) -> Edit:
    """Take back every change to a part and to the parts inside it. A layer of the user's own loses its nudges."""
    changed = {each.change.path: each.change for each in layer.walk() if each.change and each.own}
    if changed:
        spot, changes = next(iter(changed.values())), list[Change](map(Remove, changed))
    else:
        spot, changes = layer.spot, [Remove((*layer.spot.path, key)) for key in _ADJUSTMENTS if key in layer.own]
    return Edit(f"resetting the {called(layer)}", spot, changes, layer)


def hide(layer: TreeLayer) -> Edit:
    """A condition of the user's stays within the value, so that showing the layer brings it back."""
    if layer.is_inherited and not layer.change:
        raise Mistake("this layer of the look has no name", "hide the layers in it", code="edit-refused")
    typed, path = layer.own.get("hidden"), (*layer.keys_spot.path, "hidden")
    changes: list[Change] = []
    if not is_hidden(layer):
        condition = _CONDITION.fullmatch(typed) if isinstance(typed, str) else None
        if is_formula(typed) and not condition:
            raise Mistake("a formula of yours says when this is hidden", "change that instead", code="edit-refused")
        changes = [Set(path, f"{{{{ true or ({condition[1]}) }}}}" if condition else True)]
    return Edit(f"hiding the {called(layer)}", layer.keys_spot, changes, layer)


def show(layer: TreeLayer) -> Edit:
    path = (*layer.keys_spot.path, "hidden")
    changes: list[Change] = []
    if kept := _OVERRULED.fullmatch(str(layer.own.get("hidden"))):
        changes = [Set(path, f"{{{{ {kept[1]} }}}}")]
    elif is_hidden(layer):
        changes = [Set(path, False) if "hidden" in layer.given else Remove(path)]
    return Edit(f"showing the {called(layer)}", layer.keys_spot, changes, layer)


def is_hidden(layer: TreeLayer) -> bool:
    """Tell whether it is hidden on every card."""
    return bool(layer.layer.fixed.get("hidden") or _OVERRULED.fullmatch(str(layer.typed("hidden"))))


def is_changed(layer: TreeLayer) -> bool:
    return bool(reset(layer).changes)


def called(layer: TreeLayer) -> str:
    return layer.name.replace("_", " ") or (layer.kind if layer.parent else "design")


def _holds(key: TypedKey, text: str) -> bool:
    try:
        return text_of(key.own).strip() == text_of(data_from(text, key.setting.schema)).strip()
    except Mistake:
        return False


def add(tree: LayerTree, layer: TreeLayer, kind: str, value: str = "", *, after: bool = False) -> Edit:
    """Put a new layer after one, or else last inside it."""
    if after and layer.is_inherited:
        layer, after = tree.root, False
    holder = _position(layer)[0] if after else layer
    if kind not in LAYERS or not holder.contents:
        raise Mistake(f'a layer "{kind}" can\'t go here', "put it in a group, a row or a column", code="edit-refused")
    keys, shares = _NEW.get(kind, ({kind: []}, (0.7, 0.35)))
    room = room_of(tree, holder)
    across = min(room.width, room.height) if kind != "text" or holder.parent is None else room.width
    width, height = (max(round(share * across), 3 if share else 0) for share in shares)
    height = min(height, round(room.height))
    place = {"x": (room.width - width) / 2, "y": (room.height - height) / 2, "width": width, "height": height}
    if holder.kind in CELLS or (holder.kind in FLOWS and kind == "text"):
        place = {}
    elif holder.kind in FLOWS:
        place = {"width": width, "height": height}
    keys = (
        keys
        | ({kind: value} if value else {})
        | {"name": unused_name(tree, label_shown(tree, value) or _WORDS.get(kind, kind))}
    )
    keys |= {key: number_text(each, 1) for key, each in place.items()}
    spot = holder.contents
    change = Insert(spot.path, [keys])
    if after:
        spot = layer.spot
        change = Insert(spot.path[:-1], [keys], int(spot.path[-1]) + 1)
    return Edit(f"adding the {kind}", spot, [change], holder)


def duplicate(tree: LayerTree, layer: TreeLayer) -> Edit:
    _require_own(layer, "duplicated")
    holder, _ = _position(layer)
    assert layer.layer.node
    path, typed = layer.spot.path, data_of(layer.layer.node)
    renaming = changes_to((*path[:-1], int(path[-1]) + 1), typed, with_unused_names(tree, [typed])[0])
    return Edit(f"duplicating the {layer.kind}", layer.spot, [Duplicate(path), *renaming], holder)


def remove(layer: TreeLayer) -> Edit:
    holder, index = _position(layer)
    if layer.is_inherited and layer.change:
        return hide(layer)
    _require_own(layer, "deleted")
    for each in layer.walk():
        if each.kind == "slot" and each.children and each.contents and each.contents.path[:-1] == ("slots",):
            message = f'the slot "{each.own["slot"]}" is filled by a template that extends this one'
            raise Mistake(message, "delete the layers in it instead", code="edit-refused")
    others = [each for each in holder.children if each is not layer]
    selected = (others[min(index, len(others) - 1)] if others else holder).part
    return Edit(f"deleting the {layer.kind}", layer.spot, [Remove(layer.spot.path)], selected)


def reorder(tree: LayerTree, layer: TreeLayer, other: TreeLayer) -> Edit:
    """Give a layer the position of another that has the same parent."""
    holder, _ = _position(layer)
    _require_own(layer, "reordered")
    if other.parent is not holder and not other.is_inherited:
        raise Mistake("these layers don't lie in the same one", "look at them again", code="conflict")
    if other.is_inherited:
        raise Mistake("your layers lie on those of the look", "hide the part that is in the way", code="edit-refused")
    if other.spot.file != layer.spot.file:
        lower, upper = sorted([layer, other], key=holder.children.index)
        message = f"the layers of {name_of(tree, upper.spot.file)} lie on those of {name_of(tree, lower.spot.file)}"
        raise Mistake(f"{message}, which it extends", "add a layer to a slot to put it between", code="edit-refused")
    changes: list[Change] = [Move(layer.spot.path, int(other.spot.path[-1]))] if other is not layer else []
    return Edit(f"reordering the {layer.kind}", layer.spot, changes, layer)


def _require_own(layer: TreeLayer, done: str) -> None:
    if layer.is_inherited:
        raise Mistake(f"a part of the look can't be {done}", "hide it, and add one of your own", code="edit-refused")


def _position(layer: TreeLayer) -> tuple[TreeLayer, int]:
    if not layer.parent:
        raise Mistake("this is the whole template", "choose one of its layers", code="edit-refused")
    return layer.parent, layer.parent.children.index(layer)
