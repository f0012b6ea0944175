"""What changes along with a key: a condition with its text's field, and the texts that name a layer with its name."""

import re
from collections.abc import Iterator

from cardgen.editor.design.edits import Edit
from cardgen.editor.design.naming import NAMING_KEYS, renamed, unused_name, without_number
from cardgen.editor.design.tree import LayerTree, TreeLayer
from cardgen.editor.design.values import changes_to, text_of

_PATH = r"""card(?:\.[A-Za-z]\w*|\["(?:[^"\\]|\\.)*"\])"""
_CHIP = re.compile(rf"\{{\{{\s*({_PATH})\s*\}}\}}")
# As `if` has it, and as the inspector writes it in `hidden`.
_IS_FILLED = {
    "if": re.compile(rf"({_PATH})(?: is filled)?"),
    "hidden": re.compile(rf"\{{\{{ not \(({_PATH}) is filled\) \}}\}}"),
}


def following(tree: LayerTree, layer: TreeLayer, name: str, text: str, earlier: str) -> list[Edit]:
    if name == "name" and text.strip():
        return list(_references(tree, layer, text))
    if name == "text" and len(fields := set(_CHIP.findall(text))) == 1:
        gone = set(_CHIP.findall(text_of(layer.typed("text")) + earlier)) - fields
        return list(_swapped(tree, layer, gone.pop(), fields.pop())) if len(gone) == 1 else []
    return []


def _swapped(tree: LayerTree, text: TreeLayer, old: str, new: str) -> Iterator[Edit]:
    """The groups round the text follow too, unless something else in them still shows the old field."""
    old_name, new_name = old.removeprefix("card").strip('.["]'), new.removeprefix("card").strip('.["]')
    layer, names = text, list[str]()
    while layer.parent and not any(_shows(each, old_name) for each in layer.walk() if each is not text):
        for key, pattern in _IS_FILLED.items():
            if (found := pattern.fullmatch(text_of(layer.own.get(key)))) and found[1] == old:
                yield _set(layer, key, found[0].replace(old, new))
        if "name" in layer.own and without_number(layer.name) == old_name:
            names.append(unused_name(tree, new_name, names))
            yield _set(layer, "name", names[-1])
            yield from _references(tree, layer, names[-1])
        layer = layer.parent


def _shows(layer: TreeLayer, field: str) -> bool:
    return any(("card", field) in value.reads for key, value in layer.layer.values.items() if key != "hidden")


def _references(tree: LayerTree, layer: TreeLayer, name: str) -> Iterator[Edit]:
    if layer.name and not any(each.name == layer.name for each in tree.root.walk() if each is not layer):
        for each in tree.root.walk():
            for key in NAMING_KEYS:
                if key in each.own:
                    yield _set(each, key, renamed(each.own[key], {layer.name: name}))


def _set(layer: TreeLayer, key: str, data: object) -> Edit:
    spot = layer.keys_spot.at(key)
    return Edit(f"editing {key}", spot, changes_to(spot.path, layer.own[key], data), layer)
