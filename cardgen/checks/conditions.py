"""Conditions that pick cards: a check's `where`, and the wants of odds."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from cardgen.checks.clauses import clauses, fields_in
from cardgen.checks.time_limit import TimeLimit
from cardgen.core.problems import Mistake
from cardgen.deck.model import Card
from cardgen.expressions import BlankMistake, expression
from cardgen.expressions.failures import TEXT_AGAINST_NUMBER

Scope = dict[str, Any]


def truth(value: Any) -> bool:
    if callable(value) and value:
        raise Mistake("this names a function without calling it", "put ( ) after its name", code="invalid-check")
    return bool(value)


def _condition(source: str, picking: bool) -> Callable[[Scope], bool]:
    """Compile a test of a card. A clause that computes with a blank is false, and the others still count."""
    for word, combine in (("or", any), ("and", all)):
        if len(parts := clauses(source, word)) > 1:
            return _joined(combine, [_condition(part, picking) for part in parts])
    [clause] = parts
    formula = expression(clause, strict=True, picking=picking)

    def test(scope: Scope) -> bool:
        try:
            return truth(formula(scope))
        except BlankMistake:
            return False

    return test


def _joined(combine: Callable[[Any], bool], tests: list[Callable[[Scope], bool]]) -> Callable[[Scope], bool]:
    return lambda scope: combine(test(scope) for test in tests)


def is_blank(card: Card, field: str) -> bool:
    return field not in card.fields and field in card.names() and card.lookup(field) is None


class CardMistake(Mistake):
    """An expression that can't be worked out for one card."""

    def __init__(self, card: Card, source: str, mistake: Mistake) -> None:
        values = [f'{field} "{card.fields[field]}"'[:60] for field in fields_in(source) if field in card.fields]
        detail = f", which has {' and '.join(values)}" if values else ""
        message, hint = mistake.message, mistake.hint
        texts = [field for field in fields_in(source) if isinstance(card.fields.get(field), str)]
        if texts and message == TEXT_AGAINST_NUMBER:
            hint = f"make it a number, or start the test with: card.{texts[0]} is number and"
        super().__init__(f'for "{card.title}"{detail}: {message}', hint, code=mistake.code)
        self.card, self.place = card, card.place_of(next(iter(fields_in(source)), ""))


def matching(
    cards: list[Card], source: str, scope: Scope, limit: TimeLimit | None = None, *, picking: bool = True
) -> list[Card]:
    """Return the cards that meet a condition, which `compile_checked` has passed."""
    test, scope, found = _condition(source, picking), dict(scope), []
    for card in cards:
        if limit:
            limit.tick()
        scope["card"] = card
        try:
            if test(scope):
                found.append(card)
        except Mistake as mistake:
            if not card.faulty:
                raise CardMistake(card, source, mistake) from None
    return found
