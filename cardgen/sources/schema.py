"""Definitions of keys that both validate a file and generate its JSON Schema."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal, NamedTuple, TypeAlias

from cardgen.core.problems import Mistake, Problem
from cardgen.core.words import suggest
from cardgen.sources.nodes import Node


class Kind(NamedTuple):
    """How to read a value, which raises Mistake if it is wrong, and how JSON Schema describes it."""

    read: Callable[[Node, list[Problem]], Any]
    schema: dict[str, Any]


# What a typed text names, for the editor's index of references.
Meaning = Literal[
    "card",  # an id
    "type",
    "pile",
    "field",
    "field type",  # a type, unless it is a word such as integer
    "selector",
    "condition",  # a selector's shorthand, or Jinja
    "want",
    "template",
    "back",  # a template, a picture or card:ID
    "expression",  # Jinja, with or without its braces
    "jinja",  # text that may hold {{ }}
    "look name",  # whatever a look asks the colour or the icon of
    "phrase",
    "check",
    "cards",  # the cards themselves, or their files
    "translation",  # a translator's file
]


class Keyed(NamedTuple):
    """What a mapping's keys name, and what its values do."""

    keys: Meaning | None
    values: Names = None


class Key(NamedTuple):
    kind: Kind
    doc: str
    names: Names = None  # of a list, what each item names


Names: TypeAlias = Meaning | Keyed | Mapping[str, Key] | None


def text_of(node: Node) -> str:
    if not isinstance(node.value, str):
        raise Mistake(
            "this must be a single value",
            "write it after the colon, in quotes if it holds [ ] { } or :",
            code="invalid-value",
        )
    return node.value


def items_of(node: Node) -> list[Node]:
    if not isinstance(node.value, list):
        raise Mistake(
            "this must be a list",
            'start each entry on its own line with "- ", or write [one, two]',
            code="invalid-value",
        )
    return node.value


def entries_of(node: Node) -> dict[str, Node]:
    if not isinstance(node.value, dict):
        raise Mistake("this must hold keys and values", "write each as name: value", code="invalid-value")
    return node.value


def scalar(read: Callable[[str], Any], **schema: Any) -> Kind:
    return Kind(lambda node, _: read(text_of(node)), schema)


def choice(names: Iterable[str]) -> Kind:
    known = list(names)

    def read(text: str) -> str:
        if text not in known:
            raise Mistake(f'"{text}" is not one of the choices here', suggest(text, known), code="invalid-choice")
        return text

    return scalar(read, enum=known)


def list_of(kind: Kind) -> Kind:
    """A list, or one value that stands for a list of one. Entries that are wrong are reported and left out."""

    def read(node: Node, problems: list[Problem]) -> list[Any]:
        items = [node] if isinstance(node.value, str) else items_of(node)
        return list(_read_each(dict(enumerate(items)), kind, problems).values())

    return Kind(read, {"anyOf": [{"type": "array", "items": kind.schema}, {"type": "string", **kind.schema}]})


def mapping_of(kind: Kind) -> Kind:
    """Values under names of the designer's choosing."""
    schema = {"type": "object", "additionalProperties": kind.schema}
    return Kind(lambda node, problems: _read_each(entries_of(node), kind, problems), schema)


def record(keys: Mapping[str, Key], what: str) -> Kind:
    def read(node: Node, problems: list[Problem]) -> dict[str, Any]:
        return {} if node.value is None else read_keys(node, keys, what, problems)

    return Kind(read, {**schema_of(keys), "type": ["object", "null"]})


def _read_each(nodes: Mapping[Any, Node], kind: Kind, problems: list[Problem]) -> dict[Any, Any]:
    values = {}
    for name, node in nodes.items():
        try:
            values[name] = kind.read(node, problems)
        except Mistake as mistake:
            problems.append(mistake.at(node.place))
    return values


def read_keys(node: Node, keys: Mapping[str, Key], what: str, problems: list[Problem]) -> dict[str, Any]:
    """Return the values that are right and not blank, and report the others. `what` is like `a type`."""
    values: dict[str, Any] = {}
    try:
        entries = entries_of(node)
    except Mistake as mistake:
        problems.append(mistake.at(node.place))
        return values
    for name, entry in entries.items():
        if name not in keys:
            hint = suggest(name, keys) if len(problems) < 1000 else ""
            plain, _, language = name.rpartition("_")
            if "languages" in keys and plain in keys and len(language) == 2:
                hint = f"to translate {plain}, list the language, as in languages: [en, {language}]"
            problems.append(Problem(f'{what} has no key "{name}"', entry.key_place, hint, code="unknown-key"))
        elif entry.value is not None:
            try:
                values[name] = keys[name].kind.read(entry, problems)
            except Mistake as mistake:
                problems.append(mistake.at(entry.place))
    return values


def schema_of(keys: Mapping[str, Key]) -> dict[str, Any]:
    properties = {name: {"description": key.doc, **_or_blank(key.kind.schema)} for name, key in keys.items()}
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _or_blank(schema: dict[str, Any]) -> dict[str, Any]:
    """`read_keys` passes over a key that has no value."""
    if "anyOf" in schema:
        return schema | {"anyOf": [*schema["anyOf"], {"type": "null"}]}
    if "type" not in schema:
        return schema
    types = [schema["type"]] if isinstance(schema["type"], str) else schema["type"]
    return schema | {"type": list(dict.fromkeys([*types, "null"]))}
