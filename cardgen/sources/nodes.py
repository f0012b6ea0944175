"""A parsed YAML file: untyped text, lists and mappings, each with its place."""

from __future__ import annotations

from dataclasses import dataclass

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
