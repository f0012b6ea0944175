"""Walking a template's layers for one card."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Any

from cardgen.common.lengths import Size
from cardgen.common.problems import Mistake
from cardgen.common.sandbox import BlankMistake, LimitMistake, as_text, is_filled, spend
from cardgen.common.sandbox.formula import Read, Scope
from cardgen.common.words import closest
from cardgen.deck.model import Card, Named
from cardgen.layout.art.gallery import Gallery
from cardgen.layout.face import Picture
from cardgen.layout.geometry import Box
from cardgen.layout.template.arranging import Item, column, row, sized
from cardgen.layout.template.findings import Drawn, Fault, Pictured
from cardgen.layout.template.library import Library
from cardgen.layout.template.model import Layer, Misplaced, Template, Value
from cardgen.layout.template.pictures import art_marks
from cardgen.layout.template.placing import Frame, Keys, locate, padded
from cardgen.layout.template.shapes import border, panel, shape_marks, window_of
from cardgen.layout.template.texts import Texts
from cardgen.layout.text.block import Block

# Of the card's allowance: this lets it draw 40,000 layers, or 500,000 marks.
_LAYER_COST = 250
_MARK_COST = 20
_DEEPEST = 50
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
        self._memory: dict[Hashable, tuple[list[Drawn], dict[str, Any], Scope]] = {}
        self._out: list[Drawn] = []
        self._named: list[tuple[str, Any]] = []  # the colour names looked up, which `Layer.reads` can't foresee
        self._depth = 0

    def draw(self, template: Template, scope: Scope) -> list[Drawn]:
        """Raises Misplaced past a limit, and Broken."""
        self._out, self._named, self._depth = [], [], 0
        self._base(template, scope, Box(0, 0, self._size.width, self._size.height), Frame())
        return self._out

    def _base(self, template: Template, scope: Scope, box: Box, frame: Frame) -> None:
        try:
            self._out += panel(self._keys(template.base, scope), box, frame, self._size)
        except Misplaced as error:
            self._fault(error)
        self._layers(template.base.children, scope, box, frame)

    def _fault(self, error: Misplaced, lacks: str = "") -> None:
        if isinstance(error.mistake, LimitMistake):
            raise error
        self._out.append(Fault(error.mistake, error.value, lacks=lacks))

    def _remembered(self, key: Hashable, scope: Scope, draw: Callable[..., None], *arguments: Any) -> None:
        if found := self._memory.get(key):
            drawn, named, _ = found
            if all(scope.get(name) == value for name, value in named.items()):
                self._out += drawn
                self._named += named.items()
                spend(_MARK_COST * len(drawn))
                return
        start, named_from = len(self._out), len(self._named)
        draw(*arguments)
        # The scope is kept because the key may hold the ids of its values.
        self._memory[key] = self._out[start:], dict(self._named[named_from:]), scope

    def _layers(self, layers: list[Layer], scope: Scope, box: Box, frame: Frame) -> None:
        for layer in layers:
            try:
                if layer.reads is None:
                    self._layer(layer, scope, box, frame)
                else:
                    key = (layer, box, frame, *[_token(scope, read) for read in layer.reads])
                    self._remembered(key, scope, self._layer, layer, scope, box, frame)
            except LimitMistake as mistake:
                raise Misplaced(mistake, Value(str, layer.place)) from None

    def _layer(self, layer: Layer, scope: Scope, parent: Box, frame: Frame) -> None:
        for item in self._items(layer, scope):
            try:
                self._item(item, locate(item.keys, parent, *sized(item, parent, self._texts)), frame, None)
            except Misplaced as error:
                self._fault(error)

    def _items(self, layer: Layer, scope: Scope) -> Iterator[Item]:
        try:
            for turn in _turns(layer, scope) if layer.loop else (scope,):
                spend(_LAYER_COST)
                inner = _with(layer, turn, holds=layer.condition) if layer.condition or layer.names else turn
                if inner is not None:
                    yield Item(layer, self._keys(layer, inner), inner)
        except Misplaced as error:
            self._fault(error)

    def _keys(self, layer: Layer, scope: Scope) -> Keys:
        if not layer.varying:
            return layer.fixed
        keys = layer.fixed.copy()

        def named(name: str) -> Any:
            self._named.append((name, scope.get(name)))
            return scope.get(name)

        for key, value, setting in layer.varying:
            typed = value(scope)
            assert setting.read
            try:
                if is_filled(typed):
                    keys[key] = setting.read(typed, named) if setting.is_fill else setting.read(typed)
                else:
                    as_text(typed)  # a blank leaves the key unset, but a name that nothing has is a mistake
            except Mistake as mistake:
                near = setting.is_fill and isinstance(typed, str) and closest(typed, scope, 0.75)
                hinted = Mistake(mistake.message, f'did you mean "{near}"?') if near and near != typed else mistake
                raise Misplaced(hinted, value) from None
        return keys

    def _item(self, item: Item, box: Box, frame: Frame, block: Block | None) -> None:
        layer, keys, _ = item
        kind, frame = layer.kind, frame.entered(keys, box)
        if kind in _CONTAINERS:
            self._out += panel(keys, box, frame, self._size)
            inside = frame.clipped(window_of(keys, box, frame, self._size)) if keys.get("clip") else frame
            self._contents(item, padded(keys, box), inside)
            self._out += border(keys, box, frame, self._size)
        elif kind == "text":
            if keys.get("text", "").strip():
                block = block or self._texts.fit(layer, keys, self._texts.style(keys, frame.opacity), box)
                self._out += panel(keys, box, frame, self._size)
                self._out += self._texts.drawn(layer, keys, block, box, frame)
                self._out += border(keys, box, frame, self._size)
                spend(len(keys["text"]))
        elif kind in ("icon", "picture"):
            if kind in keys:
                self._art(layer, keys, box, frame)
        else:
            self._out += shape_marks(kind, keys, box, frame, self._size)

    def _contents(self, item: Item, box: Box, frame: Frame) -> None:
        layer, keys, scope = item
        self._depth += 1
        try:
            if self._depth > _DEEPEST:
                deep = LimitMistake(
                    f"layers are nested past the limit of {_DEEPEST} levels", "a template can't use itself"
                )
                raise Misplaced(deep, Value(str, layer.place))
            if layer.kind == "use":
                self._use(item, box, frame)
            elif layer.kind in ("row", "column"):
                self._flow(layer, keys, scope, box, frame)
            else:
                self._layers(layer.children, scope, box, frame)
        finally:
            self._depth -= 1

    def _use(self, item: Item, box: Box, frame: Frame) -> None:
        layer, keys, scope = item
        if "use" not in keys:
            return
        if not (used := self._library.get(Named(keys["use"], layer.values["use"].place))):
            raise Broken
        inner = dict(scope)
        for name, value in used.vars.items():
            if name not in layer.names:
                inner[name] = value(inner)
        self._base(used, inner, box, frame)

    def _flow(self, layer: Layer, keys: Keys, scope: Scope, box: Box, frame: Frame) -> None:
        items = [item for child in layer.children for item in self._items(child, scope) if _takes_room(item)]
        while items:
            try:
                if layer.kind == "row":
                    placed = row(items, keys, box, self._texts)
                else:
                    placed = column(items, keys, box, self._texts, frame.opacity)
                break
            except Misplaced as error:
                # The other layers go on without this one, so that their faults are found in the same run.
                self._fault(error)
                items = [item for item in items if error.value not in item.layer.values.values()]
        else:
            return
        for item, place, block in placed:
            try:
                if item.layer.kind in _CONTAINERS or block:
                    self._item(item, place, frame, block)
                else:
                    key = (item.layer, place, frame, tuple(item.keys.items()))
                    self._remembered(key, item.scope, self._item, item, place, frame, None)
            except Misplaced as error:
                self._fault(error)

    def _art(self, layer: Layer, keys: Keys, box: Box, frame: Frame) -> None:
        value = layer.values[layer.kind]
        # A name that a card gives is relative to the card's file; one that the template gives, to the template.
        beside = [] if value.varies else [layer.place.source.path.parent]
        try:
            art = self._gallery.find(keys[layer.kind], beside)
        except Mistake as mistake:
            self._fault(Misplaced(mistake, value), lacks="picture")
            return
        fit = keys.get("fit", "cover") if layer.kind == "picture" and not art.is_icon else "contain"
        marks = art_marks(art, fit, keys, box, frame, self._size)
        spend(_MARK_COST * len(marks))
        self._out += marks
        self._out += [Pictured(mark, value) for mark in marks if type(mark) is Picture][-1:]
        self._out += [
            Fault(Mistake(warning, "save it as a PNG to keep that"), value, "svg") for warning in art.warnings
        ]


def _takes_room(item: Item) -> bool:
    """A text with nothing to say leaves no gap, unless it is a spacer with a size of its own."""
    keys = item.keys
    return item.layer.kind != "text" or len(keys.get("text", "").strip()) > 0 or "height" in keys or "grow" in keys


def _with(layer: Layer, scope: Scope, holds: Value | None) -> Scope | None:
    """Return the scope inside a layer, or None when its condition fails."""
    uses_names = holds and any(name in layer.names for name, _ in holds.reads)
    if holds and not uses_names and not _holds(holds, scope):
        return None
    if layer.names:
        scope = dict(scope)
        for name, value in layer.names.items():
            scope[name] = value(scope)
    return None if holds and uses_names and not _holds(holds, scope) else scope


def _holds(condition: Value, scope: Scope) -> bool:
    try:
        return bool(condition(scope))
    except Misplaced as error:
        if isinstance(error.mistake, BlankMistake):
            return False
        raise


def _turns(layer: Layer, scope: Scope) -> Iterator[Scope]:
    assert layer.loop
    names, value = layer.loop
    found = value(scope)
    if not is_filled(found):
        return
    if isinstance(found, dict) and len(names) == 2:
        found = found.items()
    if not isinstance(found, Iterable):
        raise Misplaced(Mistake(f'"{found}" is not a list to repeat over', "for a number, write range(it)"), value)
    entries = [found] if isinstance(found, str) else list(found)
    for index, entry in enumerate(entries):
        if len(names) > 1 and (not isinstance(entry, list | tuple) or len(entry) != len(names)):
            raise Misplaced(Mistake(f"each entry must have {len(names)} parts", "use one name before in"), value)
        last = index == len(entries) - 1
        loop = {"index": index + 1, "index0": index, "first": not index, "last": last, "length": len(entries)}
        yield {**scope, **dict(zip(names, entry if len(names) > 1 else [entry], strict=True)), "loop": loop}


def _token(scope: Scope, read: Read) -> Hashable:
    """Return what stands for a value in the key of a remembered layer."""
    name, attribute = read
    value = scope.get(name)
    if attribute and type(value) is Card:
        value = value.fields.get(attribute, getattr(value, attribute) if attribute in _CARD_KEYS else None)
    elif attribute and type(value) is dict and attribute in value:
        value = value[attribute]
    if value is None or type(value) is str:
        return value
    return (type(value), str(value)) if isinstance(value, str | int | float) else id(value)


_CARD_KEYS = ("id", "type", "pile", "copies")
