"""What a declared field may hold."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from cardgen.core.problems import Place, Problem
from cardgen.core.words import listed, suggest
from cardgen.deck.keys.deck_keys import CARD_KEYS, FIELD_TYPES
from cardgen.deck.model import Named
from cardgen.sources.nodes import Node


class Field(NamedTuple):
    type: str = "any"  # one of FIELD_TYPES, or a card type
    of: str = "any"
    options: tuple[str, ...] = ()
    min: float | None = None
    max: float | None = None
    required: bool = False
    default: Node | None = None
    label: str = ""
    formula: Named | None = None


def label_of(name: str) -> str:
    words = name.replace("_", " ").strip()
    return words[:1].upper() + words[1:]


def declare_fields(
    declared: Mapping[str, dict[str, Any]], places: Mapping[str, Place], types: Collection[str], problems: list[Problem]
) -> dict[str, Field]:
    """Make Fields of what FIELD_KEYS read. One declared wrongly takes anything, so that its cards still load."""
    fields = {}
    for name, keys in declared.items():
        if name in CARD_KEYS:
            hint = f"{listed(CARD_KEYS)} mean something on every card; give the field another name"
            problems.append(
                Problem(f'"{name}" can\'t be declared as a field', places[name], hint, code="invalid-field")
            )
            continue
        implied = "list" if "of" in keys else "choice" if "options" in keys else "any"
        if implied == "any" and ("min" in keys or "max" in keys):
            implied = "number"
        field = Field(**{**keys, "options": tuple(keys.get("options", ()))})._replace(
            type=_known_type(keys.get("type"), types, problems) or implied,
            of=_known_type(keys.get("of"), types, problems) or ("choice" if "options" in keys else "any"),
        )
        if fault := _fault(field, keys):
            problems.append(Problem(f'the field "{name}" {fault[0]}', places[name], fault[1], code="invalid-field"))
            field = Field(label=field.label)
        fields[name] = field
    return fields


def _known_type(named: Named | None, types: Collection[str], problems: list[Problem]) -> str | None:
    if named is None:
        return None
    if named.name in FIELD_TYPES or named.name in types:
        return named.name
    elsewhere = {"string": "text", "str": "text", "int": "integer", "float": "number", "enum": "choice"}
    hint = suggest(elsewhere.get(named.name, named.name), [*FIELD_TYPES, *types])
    problems.append(
        Problem(f'no field type or card type is called "{named.name}"', named.place, hint, code="invalid-field")
    )
    return "any"


def _fault(field: Field, keys: Collection[str]) -> tuple[str, str] | None:
    if "choice" in (field.type, field.of) and not field.options:
        return "is a choice with no options", "add options: [one, two]"
    if field.options and field.type != "any" and (field.of if field.type == "list" else field.type) != "choice":
        return "has options but is no choice", "write type: choice"
    if "of" in keys and field.type not in ("list", "any"):
        return "has `of` but is no list", "write type: list"
    if field.formula and field.default:
        return "has both a formula and a default", "give the formula a fallback instead: card.attack | default(0)"
    if field.min is not None and field.max is not None and field.min > field.max:
        return "has a min above its max", "swap the two numbers"
    return None
