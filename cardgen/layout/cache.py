"""Remembering what a template's parts gave, by the values that they read.

Cards differ in a few fields, and a template's other formulas and layers come out the same each time.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from pathlib import Path
from types import FunctionType
from typing import Any, TypeVar

from cardgen.deck.model import OWN_NAMES, Card
from cardgen.expressions.formula import Read, Scope
from cardgen.layout.template.model import Layer, Value

T = TypeVar("T")
_OWN_KEYS = frozenset([str, float, type(None), FunctionType])
_MOST_MISSES = 500
_MOST_RESULTS = 100_000  # each holds a scope, and cards with long loops would fill the memory with them


def cache_key(scope: Scope, reads: Iterable[Read]) -> list[Any]:
    """Return what stands for each value that is read. Lists, mappings and whole cards are known by their identity."""
    found: list[Any] = []
    for name, attribute in reads:
        value = scope.get(name)
        if attribute:
            if type(value) is Card:
                card, value = value, value.fields.get(attribute)
                if card.original:  # which decides a value that goes `by` the field
                    found.append(str(card.original.fields.get(attribute)))
                if value is None and attribute in OWN_NAMES:
                    value = getattr(card, attribute)
                elif value is None and card.derived:
                    value = card.derived.get(attribute)
            elif type(value) is dict and attribute in value:
                value = value[attribute]
        kind = type(value)
        if kind in _OWN_KEYS:
            found.append(value)
        elif isinstance(value, (str, int, float)):
            found.append((kind, str(value)))  # 7 and 007 are equal, yet print differently
        else:
            found.append(() if kind is list and not value else (id(value),))
    return found


class LayerCache:
    def __init__(self, pictures: list[Path], remembers: bool = True) -> None:
        """`pictures` grows as files are looked at, and a remembered result adds those that it took."""
        self._pictures = pictures
        self._most_misses = _MOST_MISSES if remembers else -1
        # Each entry keeps its scope, so that the identities in its key aren't given to other objects.
        self._results: dict[Hashable, tuple[Any, list[tuple[str, Any]], list[Path], Scope]] = {}
        self._named: list[tuple[str, Any]] = []
        self._misses: defaultdict[Hashable, int] = defaultdict(int)  # in a row, for each layer or value

    def should_skip(self, part: Layer | Value) -> bool:
        """Tell whether a part comes out anew on every card, as a title does, so that remembering it only costs."""
        return self._misses[part] > self._most_misses

    def named(self, scope: Scope, name: str) -> Any:
        """Look up a colour's name. That may come from a card, so no list of reads can foresee it."""
        self._named.append((name, scope.get(name)))
        return scope.get(name)

    def get_or_compute(self, key: tuple[Hashable, ...], scope: Scope, work: Callable[..., T], *arguments: Any) -> T:
        """The key starts with what is worked out, and goes on with all that it depends on."""
        found = self._results.get(key)
        if found:
            result: T = found[0]
            for name, value in found[1]:
                if scope.get(name) != value:
                    break
            else:
                self._named += found[1]
                self._pictures += found[2]
                self._misses[key[0]] = 0
                return result
        self._misses[key[0]] += 1
        start, first = len(self._named), len(self._pictures)
        result = work(*arguments)
        self._results[key] = result, list(dict(self._named[start:]).items()), self._pictures[first:], scope
        return result

    def value(self, value: Value, scope: Scope) -> Any:
        if value.is_quick or self.should_skip(value):
            return value(scope)
        return self.get_or_compute((value, *cache_key(scope, value.reads)), scope, value, scope)

    def start_card(self) -> None:
        if len(self._results) > _MOST_RESULTS:
            self._results.clear()
        self._named.clear()
        self._pictures.clear()
