"""Values as the page sends them: text, lists and mappings."""

import json
from collections.abc import Iterator
from typing import Any

from cardgen.core.problems import Place
from cardgen.sources.editing.changes import Change, Insert, Remove, Set, as_data
from cardgen.sources.nodes import Node
from cardgen.sources.spans import KeyPath


def as_cell(value: Any) -> str:
    """Write a value as a table's cell holds it. The page's lib/values.js does the same."""
    parts = list(value.values()) if isinstance(value, dict) else value if isinstance(value, list) else []
    if any(isinstance(part, list | dict) for part in parts) or (isinstance(value, list) and _would_be_misread(value)):
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    if isinstance(value, dict):
        return ", ".join(f"{key}: {each}" if each else key for key, each in value.items())
    if isinstance(value, list):
        return ("; " if any("," in (each or "") for each in value) else ", ").join(each or "" for each in value)
    return value or ""


def _would_be_misread(items: list[Any]) -> bool:
    """A cell is divided at the strongest separator that it holds, whether or not that was put between its items."""
    texts = [item or "" for item in items]
    has_separator = any(mark in text for text in texts for mark in "\n;|")
    return has_separator or (len(texts) == 1 and "," in texts[0]) or "".join(texts).startswith("[")


def as_node(data: Any, place: Place) -> Node:
    """Return a value as if it had been typed at a place."""
    if isinstance(data, dict):
        return Node({name: as_node(each, place) for name, each in data.items()}, place, place)
    return Node([as_node(each, place) for each in data] if isinstance(data, list) else data, place, place)


def comparable(value: Any) -> str:
    """Files don't keep the spaces around a cell, nor tell a blank from nothing."""
    return as_cell(as_data(value)).strip()


def is_same(one: Any, other: Any) -> bool:
    return comparable(one) == comparable(other)


def changes_between(path: KeyPath, old: Any, new: Any) -> Iterator[Change]:
    """Change only the parts that differ, so that the others keep their spelling and comments."""
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() & new.keys():
        for key, value in new.items():
            yield from changes_between((*path, key), old[key], value) if key in old else [Set((*path, key), value)]
        yield from (Remove((*path, key)) for key in old if key not in new)
    elif isinstance(old, list) and isinstance(new, list) and old and new:
        at = next((at for at, pair in enumerate(zip(old, new, strict=False)) if pair[0] != pair[1]), len(new))
        if len(old) == len(new):
            for index, pair in enumerate(zip(old, new, strict=True)):
                yield from changes_between((*path, index), *pair)
        elif new[: len(old)] == old:
            yield Insert(path, new[len(old) :])
        else:
            yield Remove((*path, at)) if old[:at] + old[at + 1 :] == new else Set(path, new)
    else:
        yield Set(path, new)
