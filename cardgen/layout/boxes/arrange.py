"""Placing the layers of a row or a column."""

import math

from cardgen.core.geometry import Box
from cardgen.layout.boxes.flex import ALIGNMENTS, FlexItem, Interval, intervals
from cardgen.layout.boxes.placement import Keys, extents, locate
from cardgen.layout.drawing.text_setter import TextSetter
from cardgen.layout.items import Item
from cardgen.layout.template.readers import AUTO, ZERO
from cardgen.text.block import Block

_SHRINK_STEPS = 8
_ACROSS = {"row": {"y", "bottom", "inset", "at"}, "column": {"x", "right", "inset", "at"}}


Placed = tuple[Item, Box]


def sized(item: Item, parent: Box, texts: TextSetter) -> tuple[float | None, float | None]:
    """Return the width and height that a layer asks for, with `auto` measured."""
    keys = item.keys
    width, height = extents(keys, parent)
    if keys.get("width") is AUTO or keys.get("height") is AUTO:
        room = locate(keys, parent, width, height)
        _, wide, high = texts.natural(item.layer, keys, texts.style(keys, 1), room.width, room.height)
        width, height = wide if keys.get("width") is AUTO else width, high if keys.get("height") is AUTO else height
    return width, height


def _across(item: Item, kind: str, keys: Keys, parent: Box, width: float | None, height: float | None) -> Interval:
    """Place a layer across its row or column, by its own distances or else by `items`."""
    if not item.keys.keys().isdisjoint(_ACROSS[kind]):
        box = locate(item.keys, parent, width, height)
        return (box.y, box.height) if kind == "row" else (box.x, box.width)
    start, room, extent = (parent.y, parent.height, height) if kind == "row" else (parent.x, parent.width, width)
    extent = max(room if extent is None else extent, 0)
    return start + (room - extent) * ALIGNMENTS[keys.get("items", "center")], extent


def row(items: list[Item], keys: Keys, box: Box, texts: TextSetter) -> list[Placed]:
    flexes, across = [], []
    for item in items:
        width, height = sized(item, box, texts)
        flexes.append(FlexItem(width or 0, item.keys.get("grow", 1 if width is None else 0)))
        across.append(_across(item, "row", keys, box, width, height))
    along = intervals(tuple(flexes), box.width, keys.get("gap", ZERO).of(box.width), keys.get("justify", "start"))
    return [
        (item, Box(box.x + left, y, width, height))
        for item, (left, width), (y, height) in zip(items, along, across, strict=True)
    ]


def column(items: list[Item], keys: Keys, box: Box, texts: TextSetter, opacity: float) -> list[Placed]:
    gap = keys.get("gap", ZERO).of(box.height)
    across, flexes, loose = [], [], []
    for index, item in enumerate(items):
        own = item.keys
        width, height = sized(item, box, texts)
        across.append(_across(item, "column", keys, box, width, height))
        least = own["min_height"].of(box.height) if "min_height" in own else 0
        most = own["max_height"].of(box.height) if "max_height" in own else math.inf
        if item.layer.kind == "text" and own.get("height", AUTO) is AUTO and "box" not in own:
            loose.append(index)
            flexes.append(FlexItem(least, own.get("grow", 0), most))
        else:
            flexes.append(
                FlexItem(least if height is None else height, own.get("grow", 1 if height is None else 0), most)
            )
    blocks = _set_loose(items, loose, across, flexes, box.height - gap * (len(items) - 1), texts, opacity)
    along = intervals(tuple(flexes), box.height, gap, keys.get("justify", "start"))
    return [
        (item._replace(block=blocks[index]) if index in blocks else item, Box(x, box.y + top, width, height))
        for index, (item, (x, width), (top, height)) in enumerate(zip(items, across, along, strict=True))
    ]


def _set_loose(
    items: list[Item],
    loose: list[int],
    across: list[Interval],
    flexes: list[FlexItem],
    room: float,
    texts: TextSetter,
    opacity: float,
) -> dict[int, Block]:
    """Set the texts that have no height, shrinking them together until the column holds them, and claim their room."""
    blocks: dict[int, Block] = {}
    floors = {index: flexes[index].least for index in loose}
    over = 0.0
    for step in range(_SHRINK_STEPS + 1 if loose else 0):
        for index in loose:
            layer, keys = items[index][:2]
            style = texts.style(keys, opacity * keys.get("opacity", 1))
            if step:
                size = style.size - (style.size - style.smallest) * step / _SHRINK_STEPS
                style = style._replace(size=round(size, 2), min_size=style.smallest)
            _, grow, most = flexes[index]
            limit = None if most == math.inf else most
            blocks[index], _, height = texts.natural(layer, keys, style, across[index][1], limit)
            flexes[index] = FlexItem(max(min(height, most), floors[index]), grow, most)
        if (over := sum([flex.least for flex in flexes]) - room) <= 0.01:
            return blocks
    # The longest texts give way, and each reports by how much it is over when it is set in what is left.
    for index in sorted(loose, key=lambda index: -flexes[index].least):
        if over > 0:
            cut = min(over, flexes[index].least)
            flexes[index], over = FlexItem(flexes[index].least - cut), over - cut
            del blocks[index]
    return blocks
