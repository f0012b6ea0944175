"""The checks that look for what is at fault: `each`, `expect`, `unique`, `same` and `referenced`."""

from __future__ import annotations

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Hashable
from typing import Any, NamedTuple

from cardgen.checks.clauses import Comparison, clauses, comparisons, fields_in
from cardgen.checks.conditions import Scope, is_blank, matching, truth
from cardgen.checks.deck_names import nested
from cardgen.checks.evaluation import Evaluation, Outcome, at, is_number
from cardgen.core.problems import Mistake, Place, Problem
from cardgen.core.words import counted, listed
from cardgen.deck.model import Card
from cardgen.expressions import as_text, expression, is_filled
from cardgen.expressions.blanks import brief

_SAYS = {"==": "", "!=": "not ", ">=": "at least ", "<=": "at most ", ">": "more than ", "<": "less than "}
_SAYS |= {"in": "within ", "not in": "not within "}
_MIRRORED = {"==": "==", "!=": "!=", ">=": "<=", "<=": ">=", ">": "<", "<": ">"}
_LITERAL = re.compile(r"""[-+.\d]+|'[^']*'|"[^"]*"|(?i:true|false)""")
_LENGTH = re.compile(r"(.*)\|\s*(?:length|count)", re.S)
_LONE_FIELD = re.compile(r"card\.(\w+)(\s*\|\s*(?:length|count))?")


class Failure(NamedTuple):
    words: str
    source: str  # the part of the expression that failed
    cure: str = ""
    miss: float = 0


def _value(source: str, scope: Scope, strict: bool = True) -> Any:
    try:
        return expression(source, strict=strict)(scope)
    except Mistake:
        return None


def _shown(value: Any) -> str:
    if not is_filled(value):
        return "empty" if isinstance(value, list) else "blank"
    return brief(value) if isinstance(value, int | float) else f'"{brief(value)}"'


def _name(source: str) -> str:
    """Return `copies` for `card.copies`, and `the length of needs` for `card.needs | length`."""
    lone = _LONE_FIELD.fullmatch(source)
    return brief(source) if not lone else f"the length of {lone[1]}" if lone[2] else lone[1]


def _facing(comparison: Comparison) -> Comparison:
    """Put the side that is measured first: `1 <= x` becomes `x >= 1`."""
    left, sign, right = comparison
    turned = _LITERAL.fullmatch(left) or (fields_in(right) and not fields_in(left))
    return Comparison(right, _MIRRORED[sign], left) if turned and sign in _MIRRORED else comparison


def _compared(comparison: Comparison, scope: Scope) -> Failure:
    left, sign, right = _facing(comparison)
    found, wanted = _value(left, scope), _value(right, scope)
    blanks = [name for name in fields_in(str(comparison)) if "card" in scope and is_blank(scope["card"], name)]
    # Where the blank alone fails the comparison, its figures would seem to agree with the rule.
    if blanks and _value(str(comparison), scope, strict=False):
        return Failure(f"{blanks[0]} is blank", str(comparison), "fill it in, or give it a fallback with | default()")
    if blanks and not is_filled(wanted):
        return Failure(f"{blanks[0]} is blank", f"card.{blanks[0]}", "fill it in")
    if _LITERAL.fullmatch(left) and sign in ("in", "not in"):
        verb = "lacks" if sign == "in" else "holds"
        return Failure(f"{_name(right)} is {_shown(wanted)}, which {verb} {_shown(found)}", right)
    if found and wanted == 0 and sign in ("==", "<=") and (measured := _LENGTH.fullmatch(left)):
        return Failure(f"found {_shown(_value(measured[1], scope))}, where the rule allows none", left, miss=found)
    words = f"{_name(left)} is {_shown(found)}, the rule says {_SAYS[sign]}{_shown(wanted)}"
    if not (is_number(found) and is_number(wanted) and sign != "!=" and abs(found) + abs(wanted) < 1e15):
        return Failure(words, str(comparison))
    nearest = {">": math.floor(wanted) + 1, "<": math.ceil(wanted) - 1}.get(sign, wanted)
    lone, cure = _LONE_FIELD.fullmatch(left), ""
    if lone and not lone[2]:
        cure = f"make it {as_text(nearest)}" if isinstance(found, int) or sign not in "<>" else ""
    elif isinstance(found, int) and isinstance(nearest, int) and re.search(r"count\(|\|\s*(length|count|sum)", left):
        cure = f"{'add' if nearest > found else 'remove'} {abs(nearest - found):,}"
    return Failure(words, str(comparison), cure, abs(nearest - found))


def _failure(source: str, scope: Scope) -> Failure:
    """Say which part of a false expression is false, and with what figures."""
    clause = next((part for part in clauses(source, "and") if not _value(part, scope)), source)
    for comparison in comparisons(clause):
        if not _value(str(comparison), scope):
            return _compared(comparison, scope)
    card, names = scope.get("card"), fields_in(clause)
    facts = [f"{name} is {_shown(card.lookup(name))}" for name in names if card and name in card.names()]
    if facts and re.fullmatch(r"card\.\w+( is (filled|defined|not none))?", clause):
        return Failure(facts[0], clause, "fill it in" if card and is_blank(card, names[0]) else "")
    return Failure(f"{brief(clause)} is false" + (f", as {listed(facts)}" if facts else ""), clause)


def _place(card: Card, source: str) -> Place:
    """Return the first field that an expression reads and that was typed for this card."""
    return next((card.places[name] for name in fields_in(source) if name in card.places), card.place)


def _outcome(
    evaluation: Evaluation, key: str, cards: int, faults: list[Problem], holding: str, failing: str
) -> Outcome:
    selected = f"{cards:,} {evaluation.noun(key, cards)}"
    found = f"{len(faults):,} of {selected} {failing}" if faults else holding.replace("{}", selected, 1)
    return Outcome(found, tuple(faults), len(faults), not cards)


def check_each(evaluation: Evaluation) -> Outcome:
    cards, faults = evaluation.cards("each"), []
    with at(evaluation.keys["expect"]):
        passed = set(matching(cards, evaluation.source("expect"), evaluation.scope, evaluation.limit, picking=False))
    for card in (card for card in cards if card not in passed):
        failure = _failure(evaluation.source("expect"), evaluation.scope | {"card": card})
        cure = f": {failure.cure}" if failure.cure else ""
        shared = fields_in(failure.source) == ["copies"] and card.copies != card.proof_copies
        hint = "its copies come from its type's copies_per_rule" if shared else ""
        faults.append(
            Problem(
                f'for "{card.title}", {failure.words}{cure}', _place(card, failure.source), hint, code="check-failed"
            )
        )
    return _outcome(evaluation, "each", len(cards), faults, "true of {}", "at fault")


def check_expect(evaluation: Evaluation) -> Outcome:
    source, node = evaluation.source("expect"), evaluation.keys["expect"]
    with at(node):
        holds = truth(expression(source, strict=True)(evaluation.scope))
    if holds:
        pairs = [_facing(pair) for clause in clauses(source, "and") for pair in comparisons(clause)]
        sides = [(_value(left, evaluation.scope), sign, _value(right, evaluation.scope)) for left, sign, right in pairs]
        figures = [_shown(a) + ("" if sign == "==" else f" ({_SAYS[sign]}{_shown(b)})") for a, sign, b in sides]
        numbers = 0 < len(sides) <= 3 and all(is_number(left) for left, _, _ in sides)
        return Outcome(listed(figures) if numbers else "true")
    failure = _failure(source, evaluation.scope)
    found = failure.words + (f": {failure.cure}" if failure.cure else "")
    return Outcome(found, (Problem(found, node.place, code="check-failed"),), failure.miss)


def _likeness(value: Any) -> Hashable:
    """Values are alike if a reader would take them for the same: case and spacing don't count."""
    if isinstance(value, list | tuple):
        return tuple(map(_likeness, value))
    if isinstance(value, dict):
        return frozenset((key, _likeness(item)) for key, item in value.items())
    if isinstance(value, Card):
        return value.id
    return value if is_number(value) else " ".join(unicodedata.normalize("NFC", as_text(value)).casefold().split())


def check_unique(evaluation: Evaluation) -> Outcome:
    source, faults = evaluation.source("unique"), []
    values = [
        (card, value) for card, value in evaluation.values("unique", evaluation.cards("over")) if is_filled(value)
    ]
    firsts: dict[Hashable, Card] = {}
    for card, value in values:
        if (first := firsts.setdefault(_likeness(value), card)) is not card:
            message = f'"{card.title}" repeats {_shown(value)}: change it, or remove the card'
            faults.append(
                Problem(
                    message,
                    _place(card, source),
                    f'"{first.title}" has it too, at {_place(first, source)}',
                    code="check-failed",
                )
            )
    return _outcome(evaluation, "over", len(values), faults, "{}, all different", "repeated")


def check_same(evaluation: Evaluation) -> Outcome:
    source = evaluation.source("same")
    values = [(card, value, _likeness(value)) for card, value in evaluation.values("same", evaluation.cards("over"))]
    [(usual, times)] = Counter(key for _, _, key in values).most_common(1) or [(None, 0)]
    examples = ((_shown(value), card) for card, value, key in values if key == usual)
    (shown, example), faults = next(examples, ("", None)), []
    others = counted(times, "other card has", "other cards have")
    for card, value, key in values:
        if example and key != usual:
            message = f'for "{card.title}", {_name(source)} is {_shown(value)}, but {others} {shown}'
            hint = f'make it the same as for "{example.title}", at {_place(example, source)}'
            faults.append(Problem(message, _place(card, source), hint, code="check-failed"))
    return _outcome(evaluation, "over", len(values), faults, f"{{}}, all {shown}", "different")


def check_referenced(evaluation: Evaluation) -> Outcome:
    cards = evaluation.cards("referenced")
    # An undeclared field holds an id as plain text.
    named = {
        id
        for card in evaluation.selected("by")
        for item in nested([value for name, value in card.fields.items() if name not in ("title", "type", "art")])
        if isinstance(item, Card | str | int) and (id := item.id if isinstance(item, Card) else str(item)) != card.id
    }
    by = evaluation.noun("by", 1, narrowed=False)
    faults = [
        Problem(
            f'no {by} refers to "{card.title}"',
            card.place,
            f"name {card.id} in one, or remove this card",
            code="check-failed",
        )
        for card in cards
        if card.id not in named
    ]
    return _outcome(evaluation, "referenced", len(cards), faults, "{}, all referred to", "never referred to")
