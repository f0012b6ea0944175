"""Names for new layers."""

import re
from itertools import count

from cardgen.editor.design.tree import LayerTree


def unused_name(tree: LayerTree, words: str) -> str:
    """`change` reaches every layer of a name, so a new one must share its name with none, drawn or not."""
    taken = {layer.name for layer in tree.root.walk()}
    stem = "_".join(re.findall(r"\w+", words.lower())) or "layer"
    names = (f"{stem}_{number}" if number > 1 else stem for number in count(1))
    return next(name for name in names if name not in taken)
