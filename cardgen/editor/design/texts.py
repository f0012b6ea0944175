"""The texts on a card, and the field whose words each prints, so that they can be edited where they stand."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from cardgen.core.geometry import IDENTITY, box_around
from cardgen.deck.model import Card
from cardgen.editor.design.tree import LayerTree, TreeLayer
from cardgen.expressions import as_text
from cardgen.expressions.formula import Read
from cardgen.layout.inspection import DrawnLayer
from cardgen.layout.template.model import Value

_MOST = 200
_ONE_FIELD = re.compile(r"\s*\{\{\s*card(\.\w+|\[[^\]]+\])\s*\}\}\s*")
_USUAL_SIZE = 9  # points


def text_entries(tree: LayerTree, card: Card) -> list[dict[str, Any]]:
    entries = []
    for layer in tree.root.walk():
        if layer.kind == "text" and layer.drawn and layer.drawn[0].marks:
            drawn = layer.drawn[0]
            entries.append(
                {
                    "layer": layer.part.id,
                    "field": _field(layer, card),
                    "box": _box(tree, drawn),
                    "size": drawn.keys.get("size", _USUAL_SIZE),
                    "align": drawn.keys.get("align", "start"),
                }
            )
    return entries[-_MOST:]


def _box(tree: LayerTree, drawn: DrawnLayer) -> dict[str, Any]:
    box = drawn.box.through(drawn.matrix)
    if box.width * box.height > tree.size.width * tree.size.height / 2:
        # A text with no size of its own has all of its parent's.
        box = box_around([tree.face.marks[index].bounds for index in drawn.marks]).grown(1, 1, 1, 1)
    return box._asdict() | {"turn": 0, "frame": IDENTITY}


def _field(layer: TreeLayer, card: Card) -> str:
    """A look often puts a text together from several fields. Then it is the one that gives most of its words."""
    value = layer.layer.values.get("text")
    if not value or not value.varies:
        return ""
    fields = _fields_read(value.reads, layer.spot.template.vars)
    printed = as_text(layer.drawn[0].keys.get("text", "")).casefold()
    if not layer.is_inherited or "text" in layer.own:
        # Among the user's own words, typing changes the wording and never the card.
        is_chip = _ONE_FIELD.fullmatch(str(layer.typed("text")))
        whole = (name for name in sorted(fields) if is_chip or as_text(card.fields.get(name, "")).casefold() == printed)
        return next(whole, "")
    if len(fields) == 1:
        return fields.pop()
    words = {name: as_text(each).casefold() for name, each in card.fields.items() if type(each) is not dict}
    found = [name for name, text in words.items() if text and re.search(rf"(?<!\w){re.escape(text)}(?!\w)", printed)]
    return max(found, key=lambda name: (name in fields, len(words[name])), default="")


def _fields_read(reads: Iterable[Read], variables: Mapping[str, Value]) -> set[str]:
    waiting, seen = list(reads), set(reads)
    while waiting:
        if variable := variables.get(waiting.pop()[0]):
            waiting += variable.reads - seen
            seen |= variable.reads
    return {field for name, field in seen if name == "card" and field}
