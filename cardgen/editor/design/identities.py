"""The numbers by which layers are known. They last through edits, reordering and undo, whoever makes them."""

import hashlib
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.editor.matching import matched, shared_keys
from cardgen.layout.template.keys import LAYERS
from cardgen.sources.editing.changes import Change, changed, data_of
from cardgen.sources.nodes import Node
from cardgen.sources.spans import KeyPath

Numbers = dict[KeyPath, int]  # of one file's layers, by where they are typed

# For each kind that holds layers, the key that lists them.
LISTS = {kind: key for kind, keys in LAYERS.items() for key, each in keys.items() if each.schema.get("type") == "array"}

_MARK = "\0"  # a key that no template has
_MOST_REMEMBERED = 300_000  # numbers: 500 undo steps of a template with 600 layers


class _Typed(NamedTuple):
    path: KeyPath
    keys: dict[str, Any]  # with the layers inside it


class LayerNumbers:
    """The editor's own edits say which layer is which, and an undo gives bytes that are known. After anybody else's
    edit, the layers have to be recognised."""

    def __init__(self) -> None:
        self._unused = count(1)
        self._known: dict[tuple[Path, bytes], Numbers] = {}  # by file and digest, the last used last
        self._latest: dict[Path, tuple[Node, Numbers]] = {}

    def of_file(self, file: Path, content: bytes, top: Node) -> Numbers:
        numbers = self._known.get(_state(file, content))
        if numbers is None:
            numbers = self._recognised(file, _layers(data_of(top)))
        self._remember(file, content, numbers)
        self._latest[file] = top, numbers
        return numbers

    def follow(self, file: Path, changes: Sequence[Change], content: bytes, *, is_new: bool = False) -> list[int]:
        """Note that changes to a file give it this content. Return the numbers of the layers that they add."""
        top, old = (None, {}) if is_new else self._latest[file]
        data = data_of(top) if top else {}
        for layer in _layers(data):
            layer.keys[_MARK] = old[layer.path]
        numbers: Numbers = {}
        added, waiting = [], set(old.values())
        for layer in _layers(reduce(changed, changes, data)):
            if (number := layer.keys.get(_MARK)) not in waiting:  # a duplicate has its original's mark
                added.append(number := next(self._unused))
            waiting.discard(number)
            numbers[layer.path] = number
        self._remember(file, content, numbers)
        return added

    def _recognised(self, file: Path, layers: list[_Typed]) -> Numbers:
        top, numbers = self._latest.get(file) or self._original_of(file, layers)
        old = _layers(data_of(top)) if top else []
        pairs = matched(old, layers, lambda layer: repr(layer.keys), _likeness)
        return {
            layer.path: numbers[old[pairs[at]].path] if at in pairs else next(self._unused)
            for at, layer in enumerate(layers)
        }

    def _original_of(self, file: Path, layers: list[_Typed]) -> tuple[Node | None, Numbers]:
        """A file that is new here may be a copy, as when a bundled game is first edited."""
        for other, (top, numbers) in reversed(self._latest.items()):
            if other.name == file.name and _layers(data_of(top)) == layers:
                return top, numbers
        return None, {}

    def _remember(self, file: Path, content: bytes, numbers: Numbers) -> None:
        state = _state(file, content)
        self._known.pop(state, None)
        self._known[state] = numbers
        while sum(map(len, self._known.values())) > _MOST_REMEMBERED:
            del self._known[next(iter(self._known))]


def _state(file: Path, content: bytes) -> tuple[Path, bytes]:
    return file, hashlib.sha256(content).digest()


def _layers(template: Any) -> list[_Typed]:
    """Return all the layers in a template's data, each before those inside it."""
    if not isinstance(template, dict):
        return []
    found = list(_listed(template.get("layers"), ("layers",)))
    for name, layers in (template.get("slots") or {}).items():
        found += _listed(layers, ("slots", name))
    return found


def _listed(layers: Any, path: KeyPath) -> Iterator[_Typed]:
    for index, keys in enumerate(layers if isinstance(layers, list) else ()):
        if isinstance(keys, dict):
            yield _Typed((*path, index), keys)
            for name in dict.fromkeys(LISTS.values()):
                yield from _listed(keys.get(name), (*path, index, name))


def _likeness(old: _Typed, new: _Typed) -> float:
    """Layers of one kind are alike by their name, what they show, their other keys, and last by their place."""
    kind = _kind(old.keys)
    if kind != _kind(new.keys):
        return 0
    has_same_name = "name" in old.keys and old.keys["name"] == new.keys.get("name")
    shows_the_same = old.keys.get(kind) == new.keys.get(kind)
    if kind in LISTS:
        inside = new.keys.get(LISTS[kind]) or ()
        shows_the_same = any(layer in inside for layer in old.keys.get(LISTS[kind]) or ())
    share = shared_keys(old.keys, new.keys)
    if not (has_same_name or shows_the_same or share >= 0.5 or old.path == new.path):
        return 0
    return 4 * has_same_name + shows_the_same + share + 0.1 * (old.path == new.path)


def _kind(keys: dict[str, Any]) -> str:
    return next((name for name in keys if name in LAYERS), "")
