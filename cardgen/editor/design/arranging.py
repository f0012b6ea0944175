"""What the Design view does to several layers at once. Each action is one step to undo."""

from collections.abc import Callable, Sequence
from typing import TypedDict

from cardgen.core.face import Face
from cardgen.core.problems import Mistake
from cardgen.editor.design import edits, grouping
from cardgen.editor.design.actions import Designed, LayerAddress, run_edits, tree_for
from cardgen.editor.design.copying import Copy, copy_of, pasted
from cardgen.editor.design.dragging import Drag
from cardgen.editor.design.edits import Edit
from cardgen.editor.design.naming import with_unused_names
from cardgen.editor.design.tree import LayerTree, TreeLayer
from cardgen.editor.design.values import with_flags
from cardgen.editor.live import LiveDeck
from cardgen.editor.transaction import Transaction
from cardgen.layout.template.readers import number
from cardgen.sources.editing.changes import Insert

_MOST_LAYERS = 500


class LayerMove(TypedDict):
    layer: str
    x: float
    y: float


def _within_limit(layers: Sequence[object]) -> None:
    if not 0 < len(layers) <= _MOST_LAYERS:
        raise Mistake(f"this takes from 1 to {_MOST_LAYERS} layers", "select others", code="edit-refused")


def _found(tree: LayerTree, ids: Sequence[str]) -> list[TreeLayer]:
    """Return layers in the template's order."""
    _within_limit(ids)
    wanted = {tree.find(id) for id in ids}
    if tree.root in wanted:
        raise Mistake("this is the whole template", "choose one of its layers", code="edit-refused")
    return [layer for layer in tree.root.walk() if layer in wanted]


def _once_each(layers: list[TreeLayer]) -> list[TreeLayer]:
    """Parts of one name share their keys, which must be changed only once."""
    return list({(layer.keys_spot.file, layer.keys_spot.path): layer for layer in layers}.values())


def _edit_each(
    edit: Transaction, at: LayerAddress, ids: list[str], verb: str, make: Callable[[LayerTree, TreeLayer], Edit]
) -> Designed:
    def make_all(tree: LayerTree, selected: TreeLayer) -> list[Edit]:
        # The last goes first, so that taking one out leaves the others where they are typed.
        made = [make(tree, layer) for layer in reversed(_once_each(_found(tree, ids)))]
        label = f"{verb} {len(made)} layers" if len(made) > 1 else made[0].label
        return [each._replace(label=label, selected=selected) for each in made]

    return run_edits(edit, at, make_all)


def design_move(edit: Transaction, at: LayerAddress, moves: list[LayerMove]) -> Designed:
    drags = {move["layer"]: Drag(number()(move["x"]), number()(move["y"])) for move in moves}
    return _edit_each(edit, at, list(drags), "moving", lambda tree, layer: edits.drag(tree, layer, drags[layer.id]))


def design_set_layers(edit: Transaction, at: LayerAddress, names: dict[str, str], text: str) -> Designed:
    """`names` has the key to set for each layer's id, since a fill is `rect` on one and `ellipse` on another."""
    return _edit_each(
        edit, at, list(names), "editing", lambda tree, layer: edits.set_key(tree, layer, names[layer.id], text, None)
    )


def design_remove_layers(edit: Transaction, at: LayerAddress, layers: list[str]) -> Designed:
    return _edit_each(edit, at, layers, "deleting", lambda _, layer: edits.remove(layer))


def design_reset_layers(edit: Transaction, at: LayerAddress, layers: list[str]) -> Designed:
    return _edit_each(edit, at, layers, "resetting", lambda _, layer: edits.reset(layer))


def design_hide(edit: Transaction, at: LayerAddress, layers: list[str], hidden: bool) -> Designed:
    verb = "hiding" if hidden else "showing"
    return _edit_each(edit, at, layers, verb, lambda _, layer: edits.hide(layer) if hidden else edits.show(layer))


def design_group(edit: Transaction, at: LayerAddress, layers: list[str]) -> Designed:
    return run_edits(edit, at, lambda tree, _: grouping.group(tree, _found(tree, layers)))


def design_ungroup(edit: Transaction, at: LayerAddress) -> Designed:
    return run_edits(edit, at, grouping.ungroup)


def _paste(tree: LayerTree, copies: list[Copy], earlier: int, verb: str) -> Edit:
    _within_limit(copies)
    spot = tree.own_spot.at("layers")
    label = f"{verb} {len(copies)} layers" if len(copies) > 1 else f"{verb} a layer"
    layers = with_unused_names(tree, [with_flags(pasted(tree, copy, earlier)) for copy in copies])
    return Edit(label, spot, [Insert(spot.path, layers)], tree.root)


def design_paste(edit: Transaction, at: LayerAddress, copies: list[Copy], earlier: int) -> Designed:
    return run_edits(edit, at, lambda tree, _: _paste(tree, copies, earlier, "pasting"))


def design_duplicate_on_top(edit: Transaction, at: LayerAddress, layers: list[str]) -> Designed:
    def make(tree: LayerTree, _: TreeLayer) -> Edit:
        return _paste(tree, [copy_of(tree, layer) for layer in _found(tree, layers)], 1, "duplicating")

    return run_edits(edit, at, make)


def design_copy(live: LiveDeck, key: str, layers: str, back: str = "") -> list[Copy]:
    """`layers` has their ids, with spaces between."""
    tree = tree_for(live, key, back)
    return [copy_of(tree, layer) for layer in _found(tree, layers.split())]


def design_separated(live: LiveDeck, key: str, layers: str, back: str = "") -> list[str]:
    """Return the names of three pictures: what lies under some layers, those layers, and what lies over them."""
    tree = tree_for(live, key, back)
    found = _found(tree, layers.split())
    names = {layer.name for layer in found if layer.change}
    moving = [layer for layer in tree.root.walk() if layer in found or (layer.change and layer.name in names)]
    own = {index for layer in moving for drawn in layer.drawn for index in drawn.marks}
    marks = tree.face.marks
    first = min(own, default=len(marks))
    parts = (
        marks[:first],
        [marks[index] for index in sorted(own)],
        [marks[index] for index in range(first, len(marks)) if index not in own],
    )
    entries = live.pictures.offer(("separated", key, back), [Face(tree.face.size, part) for part in parts])
    return [entry["name"] for entry in entries]


ACTIONS = (
    design_move,
    design_set_layers,
    design_remove_layers,
    design_reset_layers,
    design_hide,
    design_group,
    design_ungroup,
    design_paste,
    design_duplicate_on_top,
)
QUERIES = (design_copy, design_separated)
