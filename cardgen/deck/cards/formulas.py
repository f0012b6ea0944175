"""Fields that are worked out from others, once for each card."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from cardgen.core.phrasebook import PHRASEBOOK
from cardgen.core.problems import Mistake, Problem
from cardgen.core.values import Flag, Real
from cardgen.core.words import listed
from cardgen.deck.cards.field_reader import FieldReader
from cardgen.deck.cards.fields import Field
from cardgen.deck.editions.gaps import has_words
from cardgen.deck.model import Card, Deck, Effect, Named
from cardgen.expressions import BlankMistake, Formula, LimitMistake, as_text, expression, has_jinja, is_filled, template
from cardgen.sources import limits
from cardgen.sources.nodes import Node

_LONGEST_CHAIN = 30  # of formulas that each wait for the next
_LARGEST_RESULT = 100_000  # characters


class _Fields(dict[str, Any]):
    """A card's fields while its formulas are worked out. Asking for one works it out, so their order is free."""

    def __init__(self, card: Card, declared: Mapping[str, Field], solver: "_Solver") -> None:
        super().__init__(card.fields)
        self.card, self._solver = card, solver
        self.waiting = {name: field for name, field in declared.items() if field.formula and name not in card.fields}

    def __contains__(self, name: object) -> bool:
        if isinstance(name, str) and name in self.waiting:
            self._solver.work_out(self, name)
        return super().__contains__(name)


class _Solver:
    def __init__(self, deck: Deck, reader: FieldReader) -> None:
        self._deck, self._reader = deck, reader
        self._chain: list[tuple[Card, str]] = []
        self._reported: set[Named] = set()
        self._given_up: set[Named] = set()  # these would fail again on every card, and perhaps slowly
        self._weight = 0
        self._cards = {card.id: card for card in deck.cards}
        self._originals = {card.id: card for card in deck.untranslated.cards} if deck.untranslated else {}

    def work_out(self, fields: _Fields, name: str) -> None:
        card, field = fields.card, fields.waiting[name]
        assert field.formula
        if (card, name) in self._chain:
            steps = [each for _, each in self._chain[self._chain.index((card, name)) :]]
            message = f'the formula of "{name}" depends on itself: {" -> ".join([*steps, name])}'
            self._report(Mistake(message, "work one of them out from other fields", code="cycle"), field.formula, card)
            return
        if len(self._chain) >= _LONGEST_CHAIN:
            message = f"this passes the limit of {_LONGEST_CHAIN} formulas that each wait for the next"
            self._report(LimitMistake(message, "work it out in fewer steps"), field.formula, card)
            return
        self._chain.append((card, name))
        try:
            if field.formula in self._given_up:
                card.faulty = True
            elif (value := self._in_every_language(name, field, card)) is not None:
                if field.type not in ("any", "list", "effect") and not isinstance(value, list | dict | Card):
                    value = self._reader.read(name, Node(as_text(value), card.place), field, card)
                fields[name] = value
        except BlankMistake:
            pass  # what needs a blank is blank, as a spell's attack + health is
        except Mistake as mistake:
            self._report(mistake, field.formula, card)
        if field.required and not dict.__contains__(fields, name) and not card.faulty:
            hint = "fill in the fields that it reads"
            self._report(
                Mistake(f'the formula of "{name}" gives a blank', hint, code="missing-field"), field.formula, card
            )
        self._chain.pop()
        del fields.waiting[name]

    def _in_every_language(self, name: str, field: Field, card: Card) -> Any:
        """Only words are worked out anew in a translation. Any other result is that of the first language."""
        assert field.formula
        first = self._originals.get(card.id)
        if first is None or self._is_translated(name, field.formula, card):
            return self._value(field.formula, card)
        known = first.fields.get(name)
        if known is not None and (field.type == "choice" or not _holds_words(known)):
            return self._with_own_cards(known)
        value = self._value(field.formula, card)
        return value if known is not None or _holds_words(value) else None

    def _is_translated(self, name: str, formula: Named, card: Card) -> bool:
        """Tell whether the language has a formula of its own, such as `formula_de`."""
        kind = self._deck.original.card_types.get(card.type)
        first = kind.fields[name].formula if kind and name in kind.fields else None
        return first is None or first.name != formula.name

    def _with_own_cards(self, value: Any) -> Any:
        if type(value) is list:
            return [self._with_own_cards(item) for item in value]
        if type(value) is dict:
            return {key: self._with_own_cards(item) for key, item in value.items()}
        return self._cards.get(value.id) if isinstance(value, Card) else value

    def _value(self, formula: Named, card: Card) -> Any:
        compiled = _compiled(formula.name)
        scope = {"card": card, "deck": self._deck, "values": self._deck.values, PHRASEBOOK: self._deck.phrasebook}
        try:
            value = compiled(scope)
        except Mistake as mistake:
            # `attack + health`, as in a spreadsheet
            if bare := sorted({name for name, _ in compiled.reads} & (card.fields.keys() - scope.keys())):
                mistake.hint = f"write {listed(f'card.{name}' for name in bare)}"
            raise
        text = as_text(value)
        self._weight += limits.weight(text)
        if len(text) > _LARGEST_RESULT or self._weight > limits.MOST_VALUES // 5:
            raise LimitMistake("this formula's results pass the limit for a deck", "make them shorter")
        if isinstance(value, bool):
            return Flag(text.lower())
        if type(value) is float:
            if not math.isfinite(value):
                raise Mistake(
                    "this formula gives no number", "see what it divides and multiplies by", code="expression"
                )
            # Rounding hides what binary fractions leave over: 0.1 + 0.2 is 0.3.
            return int(rounded) if (rounded := round(value, 9)).is_integer() else Real(rounded, text)
        return (list(value) if type(value) is tuple else value) if is_filled(value) else None

    def _report(self, mistake: Mistake, formula: Named, card: Card) -> None:
        card.faulty = True
        if isinstance(mistake, LimitMistake):
            self._given_up.add(formula)
        if formula not in self._reported:
            self._reported.add(formula)
            message = f'{mistake.message}, on "{card.title}" ({card.place})'
            self._deck.problems.append(Problem(message, formula.place, mistake.hint, code=mistake.code))


def _holds_words(value: Any) -> bool:
    if isinstance(value, Effect):
        return True
    if isinstance(value, list | dict):
        return any(map(_holds_words, value.values() if isinstance(value, dict) else value))
    return has_words(value)


def _compiled(source: str) -> Formula:
    return template(source) if has_jinja(source) else expression(source, strict=True)


def work_out_formulas(deck: Deck, cards: Sequence[tuple[Card, Mapping[str, Field]]], reader: FieldReader) -> None:
    """Fill each formula field that a card leaves blank. `cards` has each card with its type's fields."""
    solver = _Solver(deck, reader)
    pending = [_Fields(card, declared, solver) for card, declared in cards]
    for fields in pending:
        fields.card.fields = fields
    for fields in pending:
        while fields.waiting:
            solver.work_out(fields, next(iter(fields.waiting)))
    for fields in pending:
        fields.card.fields = dict(fields)
