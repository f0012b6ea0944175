"""`change`: the keys that a template gives to the named layers that it inherits."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from cardgen.core.problems import Mistake, Problem
from cardgen.core.words import closest, listed, suggest
from cardgen.layout.template.cases import falling_back, giving_way
from cardgen.layout.template.keys import changeable_keys
from cardgen.layout.template.model import LayerChange
from cardgen.sources.nodes import Node, inside
from cardgen.sources.schema import entries_of

_DISTANCES = ("x", "y", "right", "bottom")
_PLACING = (*_DISTANCES, "width", "height", "box", "inset", "at")
# The inherited keys that would overrule a new one, and so give way to it.
_REPLACED: dict[str, tuple[str, ...]] = {
    "box": _PLACING,
    "inset": _PLACING,
    "height": ("min_height", "max_height"),
}
_ALONG = {"row": "width", "column": "height"}


def read_changes(node: Node) -> list[LayerChange]:
    """Raises Mistake."""
    changes = []
    for name, keys in entries_of(node).items():
        if not isinstance(keys.value, dict | None):
            hint = f"write it like {name}: {{move: [0, 3]}}"
            raise Mistake(f'the change to "{name}" must be a set of keys', hint, code="invalid-template")
        changes.append(LayerChange(name, inside(keys), keys.key_place or keys.place))
    return changes


def changed(entries: dict[str, Node], keys: dict[str, Node], kind: str, parent_kind: str) -> dict[str, Node]:
    """Return a layer's keys after a change. One name may serve several kinds, so each takes the keys that it knows."""
    keys = {key: node for key, node in keys.items() if key in changeable_keys(kind)}
    given = {key: node for key, node in keys.items() if node.value is not None}
    kept = dict(entries)
    for key, node in given.items():
        for other in _replaced_by(key, kind, parent_kind):
            if (inherited := kept.pop(other, None)) and (rest := giving_way(inherited, node)):
                kept[other] = rest
    if "at" in kept and "at" not in keys and not given.keys().isdisjoint(_DISTANCES):
        hint = "use move: [x, y], or give at or box"
        raise Mistake("this layer is placed by its centre, so a distance can't move it", hint, code="invalid-template")
    return kept | {key: falling_back(node, entries.get(key)) for key, node in keys.items()}


def _replaced_by(key: str, kind: str, parent_kind: str) -> tuple[str, ...]:
    if key == "size" and kind != "text":
        return "width", "height"
    replaced = _REPLACED.get(key, ())
    return (*replaced, "grow") if key == _ALONG.get(parent_kind) else replaced


def misdirected(
    changes: Iterable[LayerChange], reach: Mapping[Path, Mapping[str, Collection[str]]]
) -> Iterator[Problem]:
    """`reach` has, for each file, the names of the layers that it inherits, each with their kinds."""
    for change in changes:
        names = reach[change.file]
        if change.name not in names:
            yield _unknown_name(change, sorted(names))
            continue
        kinds = sorted(names[change.name])
        known = {key for kind in kinds for key in changeable_keys(kind)}
        for key, node in change.keys.items():
            if key not in known:
                message = f'"{change.name}" is a {listed(kinds, "or")} layer, which has no key "{key}" to change'
                yield Problem(message, node.key_place, _instead_of(key, known), code="unknown-key")


def _unknown_name(change: LayerChange, names: Sequence[str]) -> Problem:
    hint = f"the names are {', '.join(names)}" if names else 'name the look above it, like "extends: trading-card"'
    if near := closest(change.name, names):
        hint = f'did you mean "{near}"? The names are {", ".join(names)}'
    return Problem(f'no inherited layer is called "{change.name}"', change.place, hint, code="invalid-template")


def _instead_of(key: str, known: Collection[str]) -> str:
    if key in ("color", "fill", "background"):
        colors = [name for name in ("color", "fill", "background", "rect", "ellipse", "line") if name in known]
        return f"its colour is called {colors[0]}"
    return suggest(key, known)
