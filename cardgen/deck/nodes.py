"""A parsed YAML file: untyped text, lists and mappings, each with its place."""

from __future__ import annotations

from dataclasses import dataclass

from cardgen.common.problems import Place


@dataclass(eq=False, slots=True)
class Node:
    value: str | list[Node] | dict[str, Node] | None  # None when nothing was typed
    place: Place
    key_place: Place | None = None  # where its key was typed, in a mapping
    quoted: bool = False
