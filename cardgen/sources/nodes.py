"""A parsed YAML file: untyped text, lists and mappings, each with its place."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from cardgen.core.problems import Place


@dataclass(eq=False, slots=True)
class Node:
    value: str | list[Node] | dict[str, Node] | None  # None when nothing was typed
    place: Place
    key_place: Place | None = None  # where its key was typed, in a mapping
    quoted: bool = False
    size: int = 1  # how many values it holds, with aliases written out
    number: float | None = None  # what a table's cell computes as, when it shows something like `25%` or `1,5`
    end: tuple[int, int] = (0, 0)  # in YAML: the line and column just after it
    alias: Place | None = None  # where `*name` was typed, which `end` ends; `place` is then that of the anchor


def inside(node: Node | None) -> dict[str, Node]:
    """Return a mapping's entries, and none for anything else."""
    return node.value if node and isinstance(node.value, dict) else {}


def merged(base: Node, own: Node, rules: Mapping[str, Callable[[Node, Node], Node]] = {}) -> Node:
    """Mappings merge key by key, and a blank takes a key out. Any other value replaces the base's.

    `rules` has other ways to join the values of some of the topmost keys.
    """
    if not isinstance(base.value, dict) or not isinstance(own.value, dict):
        return own
    entries = dict(base.value)
    for key, node in own.value.items():
        if key not in entries:
            entries[key] = node
        elif node.value is None and entries[key].value is not None:
            del entries[key]
        else:
            entries[key] = rules.get(key, merged)(entries[key], node)
    return replace(own, value=entries)
