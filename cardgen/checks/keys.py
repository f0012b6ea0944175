"""The keys of a check, and which of them go together."""

from __future__ import annotations

from typing import Any

from cardgen.core.problems import Mistake, Problem
from cardgen.core.words import listed
from cardgen.sources.nodes import Node
from cardgen.sources.schema import Key, Kind, choice, read_keys, schema_of, text_of

BOUNDS = ("is", "at_least", "at_most")
SELECTOR_KEYS = ("count", "each", "referenced", "over", "by")
ANYWHERE = ("rule", "players", "severity", "hint")
# Each kind of check, and the other keys that it takes. `expect` comes last: beside `each` it is no kind of its own.
KINDS = {
    "count": ("where", *BOUNDS),
    "sum": ("over", "where", *BOUNDS),
    "each": ("where", "expect"),
    "unique": ("over", "where"),
    "same": ("over", "where"),
    "referenced": ("by", "where"),
    "chance": BOUNDS,
    "fair_price": ("over", "where"),
    "none_outclassed": ("over", "where"),
    "expect": (),
}


def _text(node: Node, _: list[Problem]) -> Node:
    if not text_of(node).strip():
        raise Mistake("this is empty", "fill it in, or remove the line", code="invalid-check")
    return node


def _formula(node: Node, problems: list[Problem]) -> Node:
    """People who know templates put `{{ }}` round an expression, and YAML takes `[card.a, card.b]` for a list."""
    if isinstance(node.value, list):
        text = f"[{', '.join(map(text_of, node.value))}]"
    else:
        text = text_of(_text(node, problems)).strip()
    text = text[2:-2].strip() if text.startswith("{{") and text.endswith("}}") else text
    return Node(text, node.place, node.key_place)


def _test(node: Node, problems: list[Problem]) -> Node:
    """A list of tests must all hold. As an expression, a list would be true whatever was in it."""
    if not isinstance(node.value, list):
        return _formula(node, problems)
    text = " and ".join(f"({_test(item, problems).value})" for item in _several(node, problems))
    return Node(text, node.place, node.key_place)


def _several(node: Node, problems: list[Problem]) -> list[Node]:
    if node.value == []:
        raise Mistake("this list is empty", "fill it in, or remove the line", code="invalid-check")
    return [_text(item, problems) for item in (node.value if isinstance(node.value, list) else [node])]


_SCALAR = {"type": ["string", "number", "boolean"]}
_ONE_OR_MORE = {"anyOf": [_SCALAR, {"type": "array", "items": _SCALAR}]}
_TEXT = Kind(_text, _SCALAR)
_NUMBER = Kind(_formula, {"type": ["string", "number"]})
_FORMULA = Kind(_formula, _ONE_OR_MORE)
_TEST = Kind(_test, _ONE_OR_MORE)
_SEVERAL = Kind(_several, _ONE_OR_MORE)
SELECTORS = "a type, a pile, an id, all or a condition such as set=tides, or a list of them"

CHANCE_KEYS = {
    "draw": Key(_NUMBER, "How many cards are drawn: a number or an expression.", names="expression"),
    "want": Key(
        _SEVERAL, "What the hand must hold, like `creature >= 1`. With several, all must be met.", names="want"
    ),
    "pile": Key(_TEXT, "The pile that is drawn from, if the deck has several.", names="pile"),
}


def _chance(node: Node, problems: list[Problem]) -> dict[str, Any]:
    before = len(problems)
    found = read_keys(node, CHANCE_KEYS, "chance", problems)
    if len(problems) == before and (missing := [key for key in ("draw", "want") if key not in found]):
        raise Mistake(
            f"chance needs {listed(missing)}",
            "write it like chance: {draw: 5, want: [creature >= 1]}",
            code="invalid-check",
        )
    return found


CHECK_KEYS = {
    "rule": Key(_TEXT, "The rule in words, as the list of checks shows it."),
    "count": Key(_SEVERAL, f"Count the copies of these cards: {SELECTORS}.", names="selector"),
    "sum": Key(_FORMULA, "Add up this expression, like `card.points`, for every copy.", names="expression"),
    "each": Key(_SEVERAL, f"Each of these cards must meet `expect`: {SELECTORS}.", names="selector"),
    "unique": Key(
        _FORMULA, "No two cards may have the same value of this expression, like `card.title`.", names="expression"
    ),
    "same": Key(
        _FORMULA, "All cards must have the same value of this expression, like `card.back`.", names="expression"
    ),
    "referenced": Key(_SEVERAL, f"Another card must refer to each of these: {SELECTORS}.", names="selector"),
    "chance": Key(
        Kind(_chance, schema_of(CHANCE_KEYS)), "The exact chance that a hand holds what is wanted.", names=CHANCE_KEYS
    ),
    "fair_price": Key(
        _TEXT,
        "No card's price in this field may be far from what its numbers and keywords usually cost.",
        names="field",
    ),
    "none_outclassed": Key(
        _TEXT, "No card may have another with its text that is no dearer in this field, and better.", names="field"
    ),
    "expect": Key(
        _TEST, "An expression that must be true: of each card with `each`, else of the whole deck.", names="expression"
    ),
    "over": Key(_SEVERAL, f"The cards that the check looks at: {SELECTORS}.", names="selector"),
    "by": Key(_SEVERAL, f"The cards whose references count: {SELECTORS}.", names="selector"),
    "where": Key(_TEST, "Look only at the cards that meet this condition, like `card.points <= 3`.", names="condition"),
    "is": Key(
        _NUMBER,
        "The figure must be exactly this: a number, an expression, or for a chance a percentage.",
        names="expression",
    ),
    "at_least": Key(_NUMBER, "The figure must be this or more.", names="expression"),
    "at_most": Key(_NUMBER, "The figure must be this or less.", names="expression"),
    "players": Key(_SEVERAL, "Check for these numbers of players: all, min, max, a number or a list."),
    "severity": Key(choice(("error", "warning")), "With `warning`, a failure doesn't stop a build."),
    "hint": Key(_TEXT, "Your own advice, shown when the check fails."),
}


def read_check(node: Node, problems: list[Problem]) -> tuple[str, dict[str, Any]]:
    """Return a check's kind and its keys. It can be run only if this added no problem."""
    before = len(problems)
    keys = read_keys(node, CHECK_KEYS, "a check", problems)
    if not isinstance(node.value, dict):
        return "", keys
    typed = {name: entry for name, entry in node.value.items() if name in CHECK_KEYS}
    for name, entry in typed.items():
        if entry.value is None and name not in ANYWHERE:
            problems.append(
                Problem(f'"{name}" is empty', entry.key_place, "fill it in, or remove the line", code="invalid-check")
            )
    kind = next((name for name in KINDS if name in typed), "")
    for name, entry in typed.items():
        if kind and name not in (kind, *KINDS[kind], *ANYWHERE):
            takes = f'"{kind}" takes {listed(KINDS[kind])}' if KINDS[kind] else "use each: to test cards one by one"
            hint = 'make it a check of its own, starting with "- rule:"' if name in KINDS else takes
            problems.append(Problem(f'"{name}" doesn\'t go with "{kind}"', entry.key_place, hint, code="invalid-check"))
    if len(problems) > before:
        return kind, keys
    if not kind:
        problems.append(
            Problem(
                "this check doesn't say what to check", node.place, f"add {listed(KINDS, 'or')}", code="invalid-check"
            )
        )
    elif kind == "each" and "expect" not in keys:
        problems.append(
            Problem(
                '"each" needs "expect"',
                typed[kind].key_place,
                "add, say, expect: card.copies == 2",
                code="invalid-check",
            )
        )
    elif "is" in KINDS[kind] and not keys.keys() & BOUNDS:
        problems.append(
            Problem(
                f'"{kind}" needs a figure to meet',
                typed[kind].key_place,
                f"add {listed(BOUNDS, 'or')}",
                code="invalid-check",
            )
        )
    return kind, keys
