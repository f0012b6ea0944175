"""`--value goal=12`: another number for one of a deck's `values`, without an edit."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from cardgen.core.problems import Problem, Source, UsageError
from cardgen.core.surface import name_of
from cardgen.core.values import as_typed
from cardgen.core.words import suggest
from cardgen.sources.nodes import Node, inside
from cardgen.sources.yaml_reader import parse_yaml

_LONGEST = 10_000  # characters


def with_values(values: Mapping[str, Node], given: Mapping[str, str]) -> dict[str, Node]:
    """`goal.2` names the entry 2 of a `goal` that has several. Raises UsageError."""
    result = dict(values)
    for name, text in given.items():
        result = _with_value(result, name, text, "")
    return result


def _with_value(values: dict[str, Node], name: str, text: str, prefix: str) -> dict[str, Node]:
    if name in values:
        return values | {name: _read(text, values[name], prefix + name)}
    first, _, rest = name.partition(".")
    if rest and (entries := inside(values.get(first))):
        return values | {first: replace(values[first], value=_with_value(entries, rest, text, f"{prefix}{first}."))}
    hint = suggest(prefix + name, [prefix + each for each in values]) or "give the deck values: {goal: 10} first"
    raise UsageError(f'the deck has no value called "{(prefix + name)[:100]}"', hint)


def _read(text: str, old: Node, name: str) -> Node:
    text, problems = text.strip(), list[Problem]()
    if not text or len(text) > _LONGEST:
        raise UsageError(
            f"{name_of('values')} {name} needs from 1 to {_LONGEST:,} characters", f"write it as {name}=12"
        )
    if isinstance(old.value, list | dict):
        new = parse_yaml(Source(Path(name_of("values")), text), problems)
        if new and not problems and type(new.value) is type(old.value):
            return replace(new, place=old.place)
        if isinstance(old.value, dict) and old.value and text[0] not in "[{":
            # One number for a value that depends on, say, the number of players is meant for all of them.
            return replace(old, value={key: _read(text, each, f"{name}.{key}") for key, each in old.value.items()})
        example = "[1, 2]" if isinstance(old.value, list) else "{2: 10, 3: 15}"
        raise UsageError(f'"{text[:60]}" can\'t stand for the value {name}', f'write it like "{name}={example}"')
    if old.value and not isinstance(as_typed(old.value), str) and isinstance(as_typed(text), str):
        raise UsageError(f'the value {name} is a number, and "{text[:60]}" is not', "write it in digits, like 3 or 1.5")
    return Node(text, old.place)
