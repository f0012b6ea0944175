"""Names for new layers."""

import re
from collections.abc import Container, Iterator, Mapping
from copy import deepcopy
from itertools import count
from typing import Any

from cardgen.editor.design.identities import LISTS
from cardgen.editor.design.tree import LayerTree
from cardgen.editor.design.values import is_formula

NAMING_KEYS = ("around", "within")  # by which a text names other layers


def label_shown(tree: LayerTree, value: str) -> str:
    """Return the label of the field that a value shows, if it shows one."""
    found = re.search(r"""card(?:\.(\w+)|\[["'](.+)["']\])""", value)
    return tree.renderer.deck.labels.get(found[1] or found[2], "") if found else ""


def unused_name(tree: LayerTree, words: str, also_taken: Container[str] = ()) -> str:
    """`change` reaches every layer of a name, so a new one must share its name with none, drawn or not."""
    taken = {layer.name for layer in tree.root.walk()}
    stem = "_".join(re.findall(r"\w+", words.lower())) or "layer"
    names = (f"{stem}_{number}" if number > 1 else stem for number in count(1))
    return next(name for name in names if name not in taken and name not in also_taken)


def without_number(name: str) -> str:
    return re.sub(r"_\d+$", "", name)


def with_unused_names(tree: LayerTree, copies: list[Any]) -> list[Any]:
    """Return copies of layers, renamed where the tree has their names. Texts among them follow the new ones."""
    copies = deepcopy(copies)
    layers = list(_layers_in(copies))
    names = [name for keys in layers if isinstance(name := keys.get("name"), str) and not is_formula(name)]
    taken = {layer.name for layer in tree.root.walk()}
    new: dict[str, str] = {}
    for name in dict.fromkeys(names):
        if name in taken:
            new[name] = unused_name(tree, without_number(name), [*names, *new.values()])
    for keys in layers:
        keys |= {key: renamed(keys[key], new) for key in ("name", *NAMING_KEYS) if key in keys}
    return copies


def renamed(names: Any, new: Mapping[str, str]) -> Any:
    """`names` is one name or a list."""
    if isinstance(names, list):
        return [renamed(name, new) for name in names]
    return new.get(names, names) if isinstance(names, str) else names


def _layers_in(layers: Any) -> Iterator[dict[str, Any]]:
    for keys in layers if isinstance(layers, list) else ():
        if isinstance(keys, dict):
            yield keys
            for key in dict.fromkeys(LISTS.values()):
                yield from _layers_in(keys.get(key))
