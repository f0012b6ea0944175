"""Names for new layers."""

import re
from itertools import count

from cardgen.editor.design.tree import LayerTree


def label_shown(tree: LayerTree, value: str) -> str:
    """Return the label of the field that a value shows, if it shows one."""
    found = re.search(r"""card(?:\.(\w+)|\[["'](.+)["']\])""", value)
    return tree.renderer.deck.labels.get(found[1] or found[2], "") if found else ""


def unused_name(tree: LayerTree, words: str) -> str:
    """`change` reaches every layer of a name, so a new one must share its name with none, drawn or not."""
    taken = {layer.name for layer in tree.root.walk()}
    stem = "_".join(re.findall(r"\w+", words.lower())) or "layer"
    names = (f"{stem}_{number}" if number > 1 else stem for number in count(1))
    return next(name for name in names if name not in taken)
