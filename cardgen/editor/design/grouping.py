"""Putting the user's own layers into a group, and taking them out, so that the card stays as it is."""

from cardgen.core.geometry import Box, box_around
from cardgen.core.problems import Mistake
from cardgen.editor.design.copying import Data, place_in, placing_keys, unplaced
from cardgen.editor.design.dragging import room_of
from cardgen.editor.design.edits import Edit
from cardgen.editor.design.tree import LayerTree, TreeLayer
from cardgen.editor.design.values import is_formula, number_text, with_flags
from cardgen.sources.editing.changes import Change, Insert, Remove, data_of


def group(tree: LayerTree, layers: list[TreeLayer]) -> Edit:
    """The layers get shares of the group's box, so that they grow with it. If a formula places one, the group fills
    their parent instead, and they stay as they are typed."""
    last = layers[-1]
    holder = _holder_of(layers)
    keys: Data = {"group": [_typed(layer) for layer in layers]}
    if all(map(_is_placed_plainly, layers)):
        whole = box_around([layer.drawn[0].box for layer in layers])
        inner = [unplaced(layer, _typed(layer)) | _shares(layer.drawn[0].box, whole) for layer in layers]
        keys = place_in(whole, room_of(tree, holder)) | {"group": inner}
    changes: list[Change] = [Insert(last.spot.path[:-1], [with_flags(keys)], int(last.spot.path[-1]) + 1)]
    changes += [Remove(layer.spot.path) for layer in reversed(layers)]
    return Edit("grouping", last.spot, changes, holder)


def ungroup(tree: LayerTree, layer: TreeLayer) -> Edit:
    holder = _holder_of([layer])
    if layer.kind != "group" or not layer.children:
        raise _refused("this is no group of layers", "select one that is")
    if others := sorted(layer.own.keys() - placing_keys(layer) - {"name"}):
        raise _refused(f"its layers would lose the group's {others[0].replace('_', ' ')}", "clear that first")
    inner = [_typed(child) for child in layer.children]
    if not layer.own.keys().isdisjoint(placing_keys(layer)):
        if not all(map(_is_placed_plainly, [layer, *layer.children])):
            message = "a layer here is hidden, repeats or is placed by a formula, so it would move"
            raise _refused(message, "show it, or give it a place of its own")
        room = room_of(tree, holder)
        inner = [unplaced(child, _typed(child)) | place_in(child.drawn[0].box, room) for child in layer.children]
    path = layer.spot.path
    return Edit(
        "ungrouping", layer.spot, [Insert(path[:-1], with_flags(inner), int(path[-1]) + 1), Remove(path)], holder
    )


def _holder_of(layers: list[TreeLayer]) -> TreeLayer:
    first = layers[0]
    if not first.parent or any(layer.is_inherited for layer in layers):
        raise _refused("only layers of your own can be grouped", "select parts of the look together to move them")
    if any(layer.parent is not first.parent or layer.spot.file != first.spot.file for layer in layers):
        raise _refused("these layers lie in different groups or templates", "select some that lie side by side")
    if first.arranged_by:
        raise _refused(f"a {first.arranged_by} places these layers", "cut and paste them to take them out of it")
    return first.parent


def _refused(message: str, hint: str) -> Mistake:
    return Mistake(message, hint, code="edit-refused")


def _typed(layer: TreeLayer) -> Data:
    assert layer.layer.node
    return dict(data_of(layer.layer.node))


def _is_placed_plainly(layer: TreeLayer) -> bool:
    """Whether it has the same box on every card, by keys that are its own."""
    typed = [layer.own.get(key) for key in placing_keys(layer) if key in layer.layer.values]
    varies = any(each in (None, "auto") or isinstance(each, dict) or is_formula(each) for each in typed)
    return bool(layer.drawn) and not (varies or layer.layer.loop or layer.change)


def _shares(box: Box, whole: Box) -> Data:
    def share(length: float, of: float) -> str:
        return f"{number_text(100 * length / of, 3)}%" if length and of else "0"

    return {
        "x": share(box.x - whole.x, whole.width),
        "y": share(box.y - whole.y, whole.height),
        "width": share(box.width, whole.width),
        "height": share(box.height, whole.height),
    }
