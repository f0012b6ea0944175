"""A layer tree as the data that the page shows and points at."""

import math
import re
from typing import Any

from cardgen.core.face import Face, Run, Shape
from cardgen.core.geometry import IDENTITY, box_around, rectangle
from cardgen.core.svg_path import path_data
from cardgen.editor.design.dragging import is_square
from cardgen.editor.design.edits import is_changed, is_hidden
from cardgen.editor.design.forms import colours_for_others, used_values
from cardgen.editor.design.keys import key_entry, typed_keys
from cardgen.editor.design.opacity import may_be_seen_through, painted_area
from cardgen.editor.design.saving import name_of
from cardgen.editor.design.tree import LayerTree, TreeLayer
from cardgen.editor.design.values import is_formula, text_of
from cardgen.layout.drawing.card_text import OWN_SIZE
from cardgen.layout.inspection import DrawnLayer
from cardgen.text.style import TextStyle

_SHAPES = ("rect", "ellipse", "path", "line", "polygon")
_UNNAMED = ("path", "polygon", "rays", "track")  # their values are only numbers
_MOST_TURNS = 40  # of a loop, that can be pointed at
_LONGEST_PATH = 6000  # characters; a longer one is pointed at by its bounds
_LONGEST_LABEL = 40
_MOST_NAMED = 2  # fields in a label


def tree_summary(tree: LayerTree) -> dict[str, Any]:
    face, reads = tree.face, tree.inspection.rendered.reads.values
    order = {drawn: index for index, drawn in enumerate(tree.inspection.layers)}
    layers = list(tree.root.walk())
    painted = sorted(
        ((each, layer) for layer in layers for each in layer.drawn[:_MOST_TURNS]), key=lambda pair: order[pair[0]]
    )
    return {
        "template": tree.root.spot.named.name,
        "digest": tree.digest,
        "size": [face.size.width, face.size.height],
        "safe": face.safe,
        "look": tree.renderer.look.for_templates(),
        "lookUsed": ["font", "ink", *(key for name, key in reads if name == "look")],
        "fields": [[name, label] for name, label in tree.renderer.deck.labels.items()],
        "layers": [_layer_entry(tree, layer) for layer in _listed(layers)],
        "templateKeys": [key_entry(name, key.setting) for name, key in typed_keys(tree, tree.root).items()],
        "targets": [
            [layer.part.id, *target] for each, layer in painted if layer.part.parent and (target := _target(each, face))
        ],
    }


def _listed(layers: list[TreeLayer]) -> list[TreeLayer]:
    """Of the inherited layers that are forms of one part, those that this card doesn't show are listed at most once."""
    names = {layer.name for layer in layers if layer.change and layer.drawn}
    listed: dict[TreeLayer, None] = {}
    for layer in layers:
        is_spare = layer.change and not layer.drawn and layer.name in names
        if layer.is_part and not is_spare and (not layer.parent or layer.parent.part in listed):
            listed[layer] = None
            names |= {layer.name} if layer.change else set()
    return list(listed)


def _layer_entry(tree: LayerTree, layer: TreeLayer) -> dict[str, Any]:
    entry: dict[str, Any] = {
        "id": layer.id,
        "parent": layer.parent.part.id if layer.parent else None,
        "kind": layer.kind if layer.parent else "template",
        "label": _label(tree, layer),
        "file": name_of(tree, layer.spot.file),
        "inherited": layer.is_inherited,
        "changed": is_changed(layer),
        "hidden": is_hidden(layer),
        "line": layer.layer.place.line if layer.parent else 0,
        "holds": bool(layer.contents),
        "arrangedBy": layer.arranged_by,
        "values": _values(tree, layer),
        "used": used_values(tree, layer),
        "forOthers": colours_for_others(layer),
        "problems": [
            {"severity": fault.severity, "message": f"{fault.mistake.message}: {fault.mistake.hint}".strip(": ")}
            for fault in tree.inspection.rendered.faults
            if any(fault.value in _worked_out_in(each) for each in layer.walk() if each.part is layer)
        ],
        "boxes": [_box(each) for each in layer.drawn[:_MOST_TURNS]],
    }
    if layer.drawn:
        entry |= {
            "square": is_square(layer),
            "clips": bool(layer.drawn[0].keys.get("clip")),
        }
    if layer.drawn and layer.kind == "text":
        entry["typeSize"] = _type_size(layer.drawn[0], tree.face)
    return entry


def _type_size(drawn: DrawnLayer, face: Face) -> dict[str, Any] | None:
    """Return the points that a text asks for and those that it prints at, and whether `same_size` chose them."""
    run = next((mark for index in drawn.marks if isinstance(mark := face.marks[index], Run)), None)
    if not run:
        return None
    asked = drawn.keys.get(OWN_SIZE, drawn.keys.get("size")) or TextStyle().size
    return {"asked": round(asked, 2), "used": round(run.size, 2), "shared": OWN_SIZE in drawn.keys}


def _worked_out_in(layer: TreeLayer) -> list[object]:
    own = layer.layer
    names = own.names if layer.parent else layer.spot.template.vars
    return [*own.values.values(), *names.values(), own.condition, own.loop and own.loop[1]]


def _box(drawn: DrawnLayer) -> dict[str, Any]:
    """`frame` leads from the space in which the box lies, before it turns, to the card."""
    box = {name: round(number, 3) for name, number in drawn.box._asdict().items()}
    return box | {"turn": drawn.keys.get("rotate", 0), "frame": drawn.parent.matrix if drawn.parent else IDENTITY}


def _values(tree: LayerTree, layer: TreeLayer) -> dict[str, dict[str, Any]]:
    values = {}
    for name, key in typed_keys(tree, layer).items():
        origin, typed = key.given if key.own is None else ("", key.own)
        if typed is not None:
            values[name] = {
                "text": text_of(typed),
                "data": typed,
                "formula": is_formula(typed),
                "origin": origin,
            }
    return values


def _label(tree: LayerTree, layer: TreeLayer) -> str:
    """Call a layer by its name, by what it says, or by the fields that it shows."""
    if not layer.parent:
        return layer.spot.named.name
    if layer.name:
        return layer.name.replace("_", " ")[:_LONGEST_LABEL]
    typed = layer.typed(layer.kind)
    if isinstance(typed, str) and not is_formula(typed):
        is_a_name = not (layer.kind in _UNNAMED or typed.startswith("#") or typed == "none")
        return typed[:_LONGEST_LABEL] if is_a_name else ""
    shown = (each.layer.values.get(each.kind) for each in layer.walk())
    fields = [field for value in shown if value for name, field in sorted(value.reads, key=str) if name == "card"]
    labels = tree.renderer.deck.labels
    if names := [labels.get(field, field.capitalize()) for field in dict.fromkeys(fields) if field]:
        return ", ".join(names)[:_LONGEST_LABEL] if len(names) <= _MOST_NAMED else ""
    first = re.search(r"\{\{\s*([\w.]+)|\{%\s*for \w+ in ([\w.]+)", typed) if isinstance(typed, str) else None
    return (first[1] or first[2]) if first and layer.kind != "path" else ""


def _target(drawn: DrawnLayer, face: Face) -> tuple[str, bool, float] | None:
    """Return what a click must land on: SVG path data on the card, whether its inside counts, and its line's width."""
    own, kind = [face.marks[index] for index in drawn.marks], drawn.layer.kind
    if not own or (drawn.layer.children and not (drawn.keys.get("background") or drawn.keys.get("fill"))):
        return None
    path = rectangle(drawn.box).through(drawn.matrix)
    if kind in _SHAPES and isinstance(shape := own[-1], Shape):
        path = shape.path if len(shape.path.steps) < _LONGEST_PATH else rectangle(shape.path.bounds)
        width = shape.stroke.width * math.hypot(*shape.matrix[:2]) if shape.stroke else 0
        return path_data(path.through(shape.matrix)), bool(shape.fill), width
    if kind in ("picture", "frame") and may_be_seen_through(own, drawn.box):
        return painted_area(own, face.size), True, 0
    is_vast = drawn.box.width * drawn.box.height > face.size.width * face.size.height / 2
    if kind == "text" and (is_vast or ("at" in drawn.keys and "width" not in drawn.keys)):
        # Its box may be all of its parent, in which nothing else could then be pointed at.
        path = rectangle(box_around([mark.bounds for mark in own]).grown(1, 1, 1, 1))
    return path_data(path), True, 0
