"""Working a layer out for one card: its loop, its condition, its names and its settings."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

from cardgen.core.problems import Mistake
from cardgen.core.words import closest
from cardgen.expressions import BlankMistake, as_text, is_filled, spend
from cardgen.expressions.formula import Scope
from cardgen.layout.boxes.placement import Keys
from cardgen.layout.cache import LayerCache, cache_key
from cardgen.layout.template.model import Layer, TemplateError, Value, Varying
from cardgen.text.block import Block

_TURN_COST = 250  # of the card's budget, which so holds 40,000 turns of loops


class Item(NamedTuple):
    """One layer, or one turn of its loop."""

    layer: Layer
    keys: Keys
    scope: Scope
    block: Block | None = None  # its text, if its column has set that already


def items_of(layer: Layer, scope: Scope, cache: LayerCache) -> list[Item]:
    items: list[Item] = []
    if layer.fixed.get("hidden"):
        return items
    for turn in _turns(layer, scope, cache) if layer.loop else (scope,):
        condition = layer.condition
        # The condition goes first, to guard `with`, unless it needs one of those names.
        if condition and not (layer.names and any(name in layer.names for name, _ in condition.reads)):
            if not _holds(condition, turn, cache):
                continue
            condition = None
        inner = named(layer.names, turn, cache) if layer.names else turn
        if (not condition or _holds(condition, inner, cache)) and not _is_hidden(layer, inner, cache):
            items.append(Item(layer, keys_of(layer, inner, cache), inner))
    return items


def _is_hidden(layer: Layer, scope: Scope, cache: LayerCache) -> bool:
    """It is worked out alone, since the other keys may make no sense on a card that hides the layer."""
    if "hidden" not in layer.values:
        return False
    hidden = [entry for entry in layer.varying if entry[0] == "hidden"]
    return bool(_read({}, hidden, scope, cache).get("hidden"))


def named(names: dict[str, Value], scope: Scope, cache: LayerCache) -> Scope:
    """Return a scope with more names, each of which sees those before it."""
    for name, value in names.items():
        scope = {**scope, name: cache.value(value, scope)}
    return scope


def keys_of(layer: Layer, scope: Scope, cache: LayerCache) -> Keys:
    keys = layer.fixed
    if layer.varying:
        key = ("keys", layer, *cache_key(scope, layer.varying_reads))
        keys = cache.get_or_compute(key, scope, _read, keys, layer.varying, scope, cache)
    return _read(keys, layer.content, scope, cache) if layer.content else keys


def _read(keys: Keys, varying: list[Varying], scope: Scope, cache: LayerCache) -> Keys:
    keys = keys.copy()
    for key, value, setting in varying:
        typed = cache.value(value, scope)
        assert setting.read
        try:
            if is_filled(typed):
                keys[key] = setting.read(typed, partial(cache.named, scope)) if setting.is_fill else setting.read(typed)
            else:
                as_text(typed)  # a blank leaves the key unset, but a name that nothing has is a mistake
        except Mistake as mistake:
            near = setting.is_fill and isinstance(typed, str) and closest(typed, scope, 0.75)
            hinted = (
                Mistake(mistake.message, f'did you mean "{near}"?', code=mistake.code)
                if near and near != typed
                else mistake
            )
            raise TemplateError(hinted, value) from None
    return keys


def _holds(condition: Value, scope: Scope, cache: LayerCache) -> bool:
    try:
        return bool(cache.value(condition, scope))
    except TemplateError as error:
        if isinstance(error.mistake, BlankMistake):
            return False
        raise


def _turns(layer: Layer, scope: Scope, cache: LayerCache) -> Iterator[Scope]:
    assert layer.loop
    names, value = layer.loop
    found = cache.value(value, scope)
    if not is_filled(found):
        return
    if isinstance(found, dict) and len(names) == 2:
        found = found.items()
    if not isinstance(found, Iterable):
        raise TemplateError(
            Mistake(f'"{found}" is not a list to repeat over', "for a number, write range(it)", code="invalid-loop"),
            value,
        )
    entries = [found] if isinstance(found, str) else list(found)
    spend(_TURN_COST * len(entries))
    for index, entry in enumerate(entries):
        if len(names) > 1 and (not isinstance(entry, list | tuple) or len(entry) != len(names)):
            raise TemplateError(
                Mistake(f"each entry must have {len(names)} parts", "use one name before in", code="invalid-loop"),
                value,
            )
        last = index == len(entries) - 1
        loop = {"index": index + 1, "index0": index, "first": not index, "last": last, "length": len(entries)}
        yield {**scope, **dict(zip(names, entry if len(names) > 1 else [entry], strict=True)), "loop": loop}
