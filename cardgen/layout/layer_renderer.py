"""Walking a template's layers for one card."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from cardgen.core.geometry import Box
from cardgen.core.problems import Mistake, Problem
from cardgen.core.sizes import Size
from cardgen.deck.model import Named
from cardgen.expressions import LimitMistake, spend
from cardgen.expressions.formula import Scope
from cardgen.images.loader import ImageLoader
from cardgen.layout.boxes.arrange import Placed, sized
from cardgen.layout.boxes.placement import GraphicsState, adjusted, locate
from cardgen.layout.boxes.wrapping import Wrapping, area_of
from cardgen.layout.cache import LayerCache, cache_key
from cardgen.layout.drawing.effects import EFFECT_KEYS, with_effects
from cardgen.layout.drawing.shapes import panel
from cardgen.layout.drawing.stamps import stamped
from cardgen.layout.drawing.text_setter import TextSetter
from cardgen.layout.items import Item, items_of, keys_of, named
from cardgen.layout.layers.kind import Arrange
from cardgen.layout.layers.table import LAYER_KINDS
from cardgen.layout.notes import MARK_COST, Drawn, LayerProblem, NamedArea
from cardgen.layout.template.loader import TemplateLoader
from cardgen.layout.template.model import Layer, Template, TemplateError, Value
from cardgen.layout.template.readers import AUTO
from cardgen.sources.limits import MOST_LEVELS
from cardgen.sources.nodes import inside

_GROUP_COST = 100


class BrokenTemplate(Exception):
    """A template that this one uses has problems."""

    def __init__(self, problems: tuple[Problem, ...]) -> None:
        self.problems = problems


class LayerRenderer:
    """Draws templates at one size. It remembers what each layer gave, so what cards share is laid out once."""

    remembers = True

    def __init__(self, size: Size, templates: TemplateLoader, texts: TextSetter, images: ImageLoader) -> None:
        self.size = size
        self._loader = templates
        self.texts = texts
        self.images = images
        self._cache = LayerCache(images.used, self.remembers)
        self._boxes: dict[Layer, tuple[Box, Box]] = {}  # its parent's and its own
        self._depth = 0
        self.templates: dict[Template, None] = {}  # those that the last drawing went through
        self.wrapping = Wrapping(size, self.templates)

    def start(self, template: Template) -> None:
        self._cache.start_card()
        self.templates = {template: None}
        self.wrapping = Wrapping(self.size, self.templates)

    def draw(self, template: Template, scope: Scope, varying: dict[str, Value]) -> list[Drawn]:
        """Raises TemplateError past a limit or if a `varying` name can't be worked out, and BrokenTemplate."""
        box = self.size.box
        scope = named(varying, scope, self._cache)
        drawn = self._template(template, scope, box, GraphicsState())
        if self.wrapping.is_needed:
            self.wrapping.areas = [note for note in drawn if type(note) is NamedArea]
            drawn = self._template(template, scope, box, GraphicsState())
        return self.finished(drawn)

    def finished(self, drawn: list[Drawn]) -> list[Drawn]:
        return drawn

    def _template(self, template: Template, scope: Scope, box: Box, state: GraphicsState) -> list[Drawn]:
        try:
            drawn: list[Drawn] = [*panel(keys_of(template.base, scope, self._cache), box, state, self.size)]
        except TemplateError as error:
            drawn = [_as_problem(error)]
        return drawn + self._layers(template.base.children, scope, box, state)

    def _layers(self, layers: list[Layer], scope: Scope, box: Box, state: GraphicsState) -> list[Drawn]:
        drawn: list[Drawn] = []
        for layer in layers:
            try:
                if layer.reads is None or self._cache.should_skip(layer):
                    more = self._layer(layer, scope, box, state)
                else:
                    key = (layer, box, state, *cache_key(scope, layer.reads))
                    more = self._cache.get_or_compute(key, scope, self._layer, layer, scope, box, state)
                if more:
                    spend(MARK_COST * len(more))
                    drawn += more
            except LimitMistake as mistake:
                raise TemplateError(mistake, Value(str, layer.place)) from None
        return drawn

    def _layer(self, layer: Layer, scope: Scope, parent: Box, state: GraphicsState) -> list[Drawn]:
        drawn: list[Drawn] = []
        try:
            for item in self._items(layer, scope):
                drawn += self.draw_item(item, self._box_of(item, parent), state)
        except TemplateError as error:
            drawn.append(_as_problem(error))
        return drawn

    def _box_of(self, item: Item, parent: Box) -> Box:
        """A text whose words alone differ from card to card lies where it did on the last, unless they size it."""
        layer, keys = item.layer, item.keys
        if (last := self._boxes.get(layer)) and last[0] == parent:
            return last[1]
        box = adjusted(keys, locate(keys, parent, *sized(item, parent, self.texts)), parent)
        if not layer.varying and keys.get("width") is not AUTO and keys.get("height") is not AUTO:
            self._boxes[layer] = parent, box
        return box

    def _items(self, layer: Layer, scope: Scope) -> list[Item]:
        items = items_of(layer, scope, self._cache)
        if layer.kind == "text":
            return [self.texts.of_deck.finished(item, self._cache, self.templates) for item in items]
        return items

    def draw_item(self, item: Item, box: Box, state: GraphicsState) -> Sequence[Drawn]:
        keys = item.keys
        state = state.entered(keys, box)
        drawn = LAYER_KINDS[item.layer.kind].draw(item, box, state, self)
        if drawn and "name" in keys:
            drawn = [*drawn, area_of(item, drawn, box, state)]
        if not EFFECT_KEYS.isdisjoint(keys):
            drawn = with_effects(drawn, keys, box, state, self.size)
        return stamped(drawn) if keys.get("stamp") else drawn

    def draw_children(self, item: Item, box: Box, state: GraphicsState) -> list[Drawn]:
        return self._nested(self._layers, item.layer.children, item.scope, box, state)

    def draw_arranged(self, item: Item, arrange: Arrange, box: Box, state: GraphicsState) -> list[Drawn]:
        return self._nested(self._arranged, item, arrange, box, state)

    def draw_template(self, item: Item, box: Box, state: GraphicsState) -> list[Drawn]:
        return self._nested(self._use, item, box, state)

    def _nested(self, draw: Callable[..., list[Drawn]], *arguments: Any) -> list[Drawn]:
        spend(_GROUP_COST)
        self._depth += 1
        try:
            if self._depth > MOST_LEVELS:
                message = f"layers are nested past the limit of {MOST_LEVELS} levels"
                raise LimitMistake(message, "no template can use itself")
            return draw(*arguments)
        finally:
            self._depth -= 1

    def _use(self, item: Item, box: Box, state: GraphicsState) -> list[Drawn]:
        layer, keys, scope, _ = item
        if "use" not in keys:
            return []
        name = layer.values["use"]
        used, problems = self._loader.get(Named(keys["use"], name.place), layer.changes)
        if not used:
            if name.varies and problems[0].place == name.place:  # a card's field may have given the wrong name
                raise TemplateError(_wrong_name(problems[0], layer), name)
            raise BrokenTemplate(problems)
        self.templates[used] = None
        defaults = {name: value for name, value in used.vars.items() if name not in layer.names}
        return self._template(used, named(defaults, scope, self._cache), box, state)

    def _arranged(self, parent: Item, arrange: Arrange, box: Box, state: GraphicsState) -> list[Drawn]:
        drawn: list[Drawn] = []
        items: list[Item] = []
        for child in parent.layer.children:
            try:
                items += filter(_takes_room, self._items(child, parent.scope))
            except TemplateError as error:
                drawn.append(_as_problem(error))
        for item, place in _placed(items, arrange, drawn):
            if "resize" in item.keys:
                item = item._replace(block=None)  # which was set in the room that it had before
            layer, keys, scope, block = item
            place = adjusted(keys, place, box)
            try:
                if block or layer.reads is None or self._cache.should_skip(layer):
                    drawn += self.draw_item(item, place, state)
                else:
                    key = (layer, place, state, tuple(keys.items()), *cache_key(scope, layer.inner_reads))
                    drawn += self._cache.get_or_compute(key, scope, self.draw_item, item, place, state)
            except TemplateError as error:
                drawn.append(_as_problem(error))
        return drawn


def _placed(items: list[Item], arrange: Arrange, problems: list[Drawn]) -> list[Placed]:
    while items:
        try:
            return arrange(items)
        except TemplateError as error:
            # The other layers go on without this one, so that their problems are found in the same run.
            problems.append(_as_problem(error))
            items = [item for item in items if error.value not in item.layer.values.values()]
    return []


def _wrong_name(problem: Problem, layer: Layer) -> Mistake:
    """In `use: scenes/{{ card.scene }}`, the card gives only the end of the name, so only that is suggested."""
    folder = str(inside(layer.node)["use"].value).partition("{")[0]
    return Mistake(problem.message, problem.hint.replace(f'"{folder}', '"'), code=problem.code)


def _as_problem(error: TemplateError) -> LayerProblem:
    if isinstance(error.mistake, LimitMistake):
        raise error
    return LayerProblem(error.mistake, error.value)


def _takes_room(item: Item) -> bool:
    """A text with nothing to say leaves no gap, unless it is a spacer with a size of its own."""
    keys = item.keys
    if keys.get("collapse"):
        return bool(keys.get("picture"))
    return item.layer.kind != "text" or len(keys.get("text", "").strip()) > 0 or "height" in keys or "grow" in keys
