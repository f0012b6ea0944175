"""Walking a template's layers for one card."""

from __future__ import annotations

from cardgen.common.lengths import Size
from cardgen.common.problems import Mistake
from cardgen.common.sandbox import LimitMistake, spend
from cardgen.common.sandbox.formula import Scope
from cardgen.deck.limits import MOST_LEVELS
from cardgen.deck.model import Named
from cardgen.layout.art.gallery import Gallery
from cardgen.layout.face import Picture
from cardgen.layout.geometry import Box
from cardgen.layout.template.arranging import Placed, column, row, sized
from cardgen.layout.template.findings import Drawn, Fault, Pictured
from cardgen.layout.template.items import Item, items_of, keys_of, named
from cardgen.layout.template.library import Library
from cardgen.layout.template.memory import Memory, tokens
from cardgen.layout.template.model import Layer, Misplaced, Template, Value
from cardgen.layout.template.pictures import art_marks
from cardgen.layout.template.placing import Frame, Keys, locate, padded
from cardgen.layout.template.shapes import border, panel, shape_marks, window_of
from cardgen.layout.template.texts import Texts
from cardgen.layout.text.block import Block

_MARK_COST = 10  # of the card's allowance, at each level that a mark passes through
_GROUP_COST = 100
_CONTAINERS = frozenset(["group", "slot", "row", "column", "use"])


class Broken(Exception):
    """A template that this one uses has a problem, which is reported already."""


class Drawing:
    """Draws templates at one size. It remembers what each layer gave, so what cards share is laid out once."""

    def __init__(self, size: Size, library: Library, texts: Texts, gallery: Gallery) -> None:
        self._size = size
        self._library = library
        self._texts = texts
        self._gallery = gallery
        self._memory = Memory()
        self._depth = 0
        self.saw_card = False  # whether the last drawing might have come out otherwise for another card

    def draw(self, template: Template, scope: Scope, varying: dict[str, Value]) -> list[Drawn]:
        """Raises Misplaced past a limit or when one of the `varying` names can't be worked out, and Broken."""
        self._memory.start_card()
        self.saw_card = False
        box = Box(0, 0, self._size.width, self._size.height)
        return self._template(template, named(varying, scope, self._memory), box, Frame())

    def _template(self, template: Template, scope: Scope, box: Box, frame: Frame) -> list[Drawn]:
        self.saw_card |= template.reads_card
        try:
            drawn: list[Drawn] = [*panel(keys_of(template.base, scope, self._memory), box, frame, self._size)]
        except Misplaced as error:
            drawn = [_fault(error)]
        return drawn + self._layers(template.base.children, scope, box, frame)

    def _layers(self, layers: list[Layer], scope: Scope, box: Box, frame: Frame) -> list[Drawn]:
        drawn: list[Drawn] = []
        for layer in layers:
            try:
                if layer.reads is None or self._memory.is_futile(layer):
                    more = self._layer(layer, scope, box, frame)
                else:
                    key = (layer, box, frame, *tokens(scope, layer.reads))
                    more = self._memory.recall(key, scope, self._layer, layer, scope, box, frame)
                if more:
                    spend(_MARK_COST * len(more))
                    drawn += more
            except LimitMistake as mistake:
                raise Misplaced(mistake, Value(str, layer.place)) from None
        return drawn

    def _layer(self, layer: Layer, scope: Scope, parent: Box, frame: Frame) -> list[Drawn]:
        drawn: list[Drawn] = []
        try:
            for item in items_of(layer, scope, self._memory):
                drawn += self._item(item, locate(item.keys, parent, *sized(item, parent, self._texts)), frame, None)
        except Misplaced as error:
            drawn.append(_fault(error))
        return drawn

    def _item(self, item: Item, box: Box, frame: Frame, block: Block | None) -> list[Drawn]:
        layer, keys, _ = item
        kind, frame = layer.kind, frame.entered(keys, box)
        if kind in _CONTAINERS:
            inside = frame.clipped(window_of(keys, box, frame, self._size)) if keys.get("clip") else frame
            drawn = self._contents(item, padded(keys, box), inside)
        elif kind == "text":
            if not keys.get("text", "").strip():
                return []
            spend(len(keys["text"]))
            block = block or self._texts.fit(layer, keys, self._texts.style(keys, frame.opacity), box)
            drawn = self._texts.drawn(layer, keys, block, box, frame)
        elif kind in ("icon", "picture"):
            return self._art(layer, keys, box, frame) if kind in keys else []
        else:
            return [*shape_marks(kind, keys, box, frame, self._size)]
        if "background" in keys or "stroke" in keys:
            return [*panel(keys, box, frame, self._size), *drawn, *border(keys, box, frame, self._size)]
        return drawn

    def _contents(self, item: Item, box: Box, frame: Frame) -> list[Drawn]:
        layer = item.layer
        spend(_GROUP_COST)
        self._depth += 1
        try:
            if self._depth > MOST_LEVELS:
                raise LimitMistake(
                    f"layers are nested past the limit of {MOST_LEVELS} levels", "no template can use itself"
                )
            if layer.kind == "use":
                return self._use(item, box, frame)
            if layer.kind in ("row", "column"):
                return self._flow(item, box, frame)
            return self._layers(layer.children, item.scope, box, frame)
        finally:
            self._depth -= 1

    def _use(self, item: Item, box: Box, frame: Frame) -> list[Drawn]:
        layer, keys, scope = item
        if "use" not in keys:
            return []
        if not (used := self._library.get(Named(keys["use"], layer.values["use"].place))):
            raise Broken
        defaults = {name: value for name, value in used.vars.items() if name not in layer.names}
        return self._template(used, named(defaults, scope, self._memory), box, frame)

    def _flow(self, flow: Item, box: Box, frame: Frame) -> list[Drawn]:
        drawn: list[Drawn] = []
        items: list[Item] = []
        for child in flow.layer.children:
            try:
                items += filter(_takes_room, items_of(child, flow.scope, self._memory))
            except Misplaced as error:
                drawn.append(_fault(error))
        for item, place, block in self._arranged(flow, items, box, frame, drawn):
            layer, keys, scope = item
            try:
                if block or layer.reads is None or self._memory.is_futile(layer):
                    drawn += self._item(item, place, frame, block)
                else:
                    key = (layer, place, frame, tuple(keys.items()), *tokens(scope, layer.inner_reads))
                    drawn += self._memory.recall(key, scope, self._item, item, place, frame, None)
            except Misplaced as error:
                drawn.append(_fault(error))
        return drawn

    def _arranged(self, flow: Item, items: list[Item], box: Box, frame: Frame, faults: list[Drawn]) -> list[Placed]:
        while items:
            try:
                if flow.layer.kind == "row":
                    return row(items, flow.keys, box, self._texts)
                return column(items, flow.keys, box, self._texts, frame.opacity)
            except Misplaced as error:
                # The other layers go on without this one, so that their faults are found in the same run.
                faults.append(_fault(error))
                items = [item for item in items if error.value not in item.layer.values.values()]
        return []

    def _art(self, layer: Layer, keys: Keys, box: Box, frame: Frame) -> list[Drawn]:
        value = layer.values[layer.kind]
        # A file that the template names may lie beside it. One that a card names is in the deck's folder.
        beside = [] if value.varies else [layer.place.source.path.parent]
        try:
            art = self._gallery.find(keys[layer.kind], beside)
        except Mistake as mistake:
            return [Fault(mistake, value, lacks="picture")]
        fit = keys.get("fit", "cover") if layer.kind == "picture" and not art.is_icon else "contain"
        marks = art_marks(art, fit, keys, box, frame, self._size)
        spend(_MARK_COST * len(marks))
        return [
            *marks,
            *[Pictured(mark, value) for mark in marks if type(mark) is Picture][-1:],
            *(Fault(Mistake(warning, "save it as a PNG to keep that"), value, "svg") for warning in art.warnings),
        ]


def _fault(error: Misplaced) -> Fault:
    if isinstance(error.mistake, LimitMistake):
        raise error
    return Fault(error.mistake, error.value)


def _takes_room(item: Item) -> bool:
    """A text with nothing to say leaves no gap, unless it is a spacer with a size of its own."""
    keys = item.keys
    return item.layer.kind != "text" or len(keys.get("text", "").strip()) > 0 or "height" in keys or "grow" in keys
