"""Layers as data that stands alone, so that it can be put in another group or another template."""

import re
from itertools import pairwise
from typing import Any, TypedDict

from cardgen.core.geometry import Box
from cardgen.core.problems import Mistake
from cardgen.editor.design.identities import LISTS
from cardgen.editor.design.tree import FLOWS, LayerTree, TreeLayer
from cardgen.editor.design.values import number_text
from cardgen.layout.inspection import DrawnLayer
from cardgen.layout.template.keys import LAYERS
from cardgen.layout.template.model import Layer, Template
from cardgen.sources.editing.changes import data_of
from cardgen.sources.nodes import inside

Data = dict[str, Any]

_PLACING = ("x", "y", "right", "bottom", "width", "height", "at", "box", "inset", "move", "resize")
_FLOWING = ("grow", "min_height", "max_height")
_SPACING = ("gap", "padding", "justify", "items")
_STAGGER = 2  # mm, between one paste and the next


class Copy(TypedDict):
    keys: Data
    box: list[float]  # on the card; empty if the card doesn't show the layer
    names: Data  # the `vars` and `with` round it, in their order


def placing_keys(layer: TreeLayer) -> set[str]:
    """On a text, `size` is the type size."""
    return {*_PLACING, *_FLOWING, *(() if layer.kind == "text" else ("size",))}


def unplaced(layer: TreeLayer, keys: Data) -> Data:
    """Return a drawn layer's keys, ready to be given a `box`."""
    kept = {key: value for key, value in keys.items() if key not in placing_keys(layer)}
    drawn = layer.drawn[0].keys
    # A text that is placed by its centre is centred without saying so.
    implied = {key: drawn[key] for key in ("align", "valign") if key in drawn and key not in layer.layer.values}
    return kept | implied if layer.kind == "text" else kept


def place_in(box: Box, room: Box) -> Data:
    numbers = box._replace(x=box.x - room.x, y=box.y - room.y)
    return {key: number_text(number) for key, number in numbers._asdict().items()}


def copy_of(tree: LayerTree, layer: TreeLayer) -> Copy:
    if not layer.parent:
        raise Mistake("this is the whole template", "choose one of its layers", code="edit-refused")
    keys, drawn = _written_out(layer.layer, layer.is_inherited), layer.drawn[:1]
    if layer.layer.loop:
        # Its turns are placed within its parent, so a likeness of that goes along.
        parent = layer.parent
        kind = parent.kind if parent.kind in FLOWS else "group"
        spacing = {
            key: data_of(node) for key, node in parent.layer.entries.items() if key in _SPACING and key in LAYERS[kind]
        }
        keys, drawn = {kind: [keys]} | spacing, parent.drawn[:1]
    elif drawn:
        keys = unplaced(layer, keys)
    if drawn and (turn := _turn(drawn[0])) != drawn[0].keys.get("rotate", 0):
        keys["rotate"] = number_text(turn)
    if layer.is_inherited and layer.name:
        keys = {"name": f"{layer.name}_copy"} | keys
    return {"keys": keys, "box": list(_on_card(drawn[0])) if drawn else [], "names": _names_round(tree, layer, keys)}


def pasted(tree: LayerTree, copy: Copy, earlier: int) -> Data:
    """Return the keys of a copy on top of a template, after `earlier` pastes there."""
    keys, present = dict(copy["keys"]), _variables(tree, tree.root.spot.template)
    lacking: Data = {}
    for name, value in copy["names"].items():
        if present.get(name) != value or not _words(value).isdisjoint(lacking):
            lacking[name] = value
    if len(copy["box"]) == len(Box._fields):
        keys |= place_in(Box(*copy["box"]), Box(-_STAGGER * earlier, -_STAGGER * earlier, 0, 0))
    if lacking and "use" in keys:
        # Its own `with` would replace the `vars` of the template that it uses.
        outer = {key: keys.pop(key) for key in ("name", *Box._fields) if key in keys}
        keys = outer | {"group": [keys]}
    own = keys.get("with")
    return keys | {"with": lacking | (own if isinstance(own, dict) else {})} if lacking else keys


def _written_out(layer: Layer, inherited: bool) -> Data:
    """Return a layer with the keys of its styles and changes. A look's names stay with the look."""
    left_out = ("style", "name", "around") if inherited else ("style",)
    keys = {
        key: data_of(node)
        for key, node in layer.entries.items()
        if key in LAYERS[layer.kind] and key not in left_out and (node.value is not None or key == layer.kind)
    }
    if layer.kind in LISTS and layer.kind != "use":
        keys[LISTS[layer.kind]] = [_written_out(child, inherited) for child in layer.children]
    if layer.kind == "slot":
        del keys["slot"]
        keys["group"] = keys.pop(LISTS["slot"])
    return {key: keys[key] for key in sorted(keys, key=lambda key: key != layer.kind or key in LISTS)}


def _turn(drawn: DrawnLayer | None) -> float:
    return drawn.keys.get("rotate", 0) + _turn(drawn.parent) if drawn else 0


def _on_card(drawn: DrawnLayer) -> Box:
    x, y = drawn.box.through(drawn.matrix).center
    return drawn.box._replace(x=x - drawn.box.width / 2, y=y - drawn.box.height / 2)


def _variables(tree: LayerTree, template: Template) -> Data:
    files = reversed(template.files)
    return {name: data_of(node) for file in files for name, node in inside(tree.keys_in(file).get("vars")).items()}


def _names_round(tree: LayerTree, layer: TreeLayer, keys: Data) -> Data:
    """Return those that its keys may use, directly or through each other."""
    names: Data = {}
    repeated: set[str] = set()
    line = [layer]
    while line[0].parent:
        line.insert(0, line[0].parent)
    for outer, inner in pairwise(line):
        names |= {name: data_of(node) for name, node in inside(outer.layer.entries.get("with")).items()}
        repeated.update([*outer.layer.loop[0], "loop"] if outer.layer.loop else ())
        if outer.kind == "use" or not outer.parent:
            names |= _variables(tree, inner.spot.template)
    if any(name in repeated for name, _ in layer.layer.reads or ()):
        raise Mistake("this layer is part of one that repeats", "copy that one instead", code="edit-refused")
    used = _words(keys)
    # A template that it uses sees the same names.
    for template in {each.spot.template for each in layer.walk()} - {layer.spot.template}:
        used |= _words([data_of(node) for file in template.files for node in tree.keys_in(file).values()])
    for name in reversed(names):
        if name in used:
            used |= _words(names[name])
    return {name: value for name, value in names.items() if name in used}


def _words(data: Any) -> set[str]:
    """A name stands in a formula or, as a colour, alone. A word after a dot is no name."""
    if isinstance(data, dict | list):
        return set().union(*map(_words, data.values() if isinstance(data, dict) else data))
    return set(re.findall(r"(?<![.\w])\w+", data or ""))
