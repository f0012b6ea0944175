"""`{by: faction, cases: {Fire: red}, else: grey}`: a value for each value of a field."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from cardgen.core.problems import Mistake
from cardgen.core.words import suggest
from cardgen.deck.model import Card
from cardgen.expressions import as_text, is_filled
from cardgen.sources.nodes import Node, inside

T = TypeVar("T")
KEYS = ("by", "cases", "else")
SCHEMA: dict[str, Any] = {
    "description": "A value for each value of a field.",
    "type": "object",
    "properties": {"by": {"type": "string"}, "cases": {"type": "object"}, "else": {}},
    "required": ["by", "cases"],
    "additionalProperties": False,
}
_BLANK = "{{ '' }}"
_FLAGS = {"yes": "true", "no": "false"}


def has_cases(node: Node | None) -> bool:
    return "by" in inside(node) and "cases" in inside(node)


def field_of(node: Node) -> str:
    """Raises Mistake if the mapping is not as it should be."""
    entries, like = inside(node), "write it like {by: faction, cases: {Fire: red, Water: navy}, else: grey}"
    for key in entries.keys() - KEYS:
        raise Mistake(f'a value by a field has no key "{key}"', suggest(key, KEYS, like), code="unknown-key")
    if not isinstance(field := entries["by"].value, str) or isinstance(entries["cases"].value, str | list):
        raise Mistake("by must name a field, and cases must list its values", like, code="invalid-value")
    return field.strip().removeprefix("card.")


def outcomes(node: Node) -> Iterator[Node]:
    """Yield each value that it can give."""
    entries = inside(node)
    for each in [*inside(entries["cases"]).values(), entries.get("else")]:
        if each and each.value is not None:
            yield each


def falling_back(node: Node, inherited: Node | None) -> Node:
    """Without an `else`, the other cards keep the value that they had."""
    if not has_cases(node) or "else" in inside(node) or not inherited:
        return node
    return replace(node, value=inside(node) | {"else": inherited})


def giving_way(inherited: Node, new: Node) -> Node | None:
    """Return what is left of a key that a new one replaces: its value on the cards to which that gives none."""
    if not has_cases(new) or "else" in inside(new):
        return None
    entries = inside(new)
    typed = inside(entries["cases"]).items()
    blanks = {case: replace(each, value=_BLANK) for case, each in typed if each.value is not None}
    return replace(new, value=entries | {"cases": replace(entries["cases"], value=blanks), "else": inherited})


def case_name(value: object) -> str:
    text = " ".join(as_text(value).split()).casefold()
    return _FLAGS.get(text, text)


def values_of(card: Card, field: str) -> list[Any]:
    """Cases are typed in the first language, so that every language gives a card the same one."""
    try:
        value = (card.original or card).lookup(field)
    except KeyError:
        return []
    entries = value if type(value) is list else [value]
    return [entry for entry in entries if is_filled(entry)]


def chosen(cases: Mapping[str, T], card: object, field: str) -> T | None:
    """Of a list, the first entry that has a case decides."""
    names = map(case_name, values_of(card, field)) if isinstance(card, Card) else ()
    return next((cases[name] for name in names if name in cases), None)
