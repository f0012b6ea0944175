"""Fields that are worked out from others, once for each card."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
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
from cardgen.expressions.blanks import brief
from cardgen.expressions.failures import TextAsNumberMistake
from cardgen.expressions.first_language import FIRST_CARD
from cardgen.expressions.formula import in_translation
from cardgen.sources import limits
from cardgen.sources.nodes import Node

_LONGEST_CHAIN = 30  # of formulas that each wait for the next
_LARGEST_RESULT = 100_000  # characters
_JOINS_OR_REPEATS = re.compile(r"[+*]")
_MAKES_TEXT = re.compile(r"""['"~{]|values|deck""")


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
        value = self._value(field.formula, card, first)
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

    def _value(self, formula: Named, card: Card, first: Card | None = None) -> Any:
        """`first` is the card in the language that the formula was written in, if that is another."""
        compiled = in_translation(formula.name) if first else _compiled(formula.name)
        scope = {"card": card, "deck": self._deck, "values": self._deck.values, PHRASEBOOK: self._deck.phrasebook}
        try:
            value = compiled(scope | {FIRST_CARD: first} if first else scope)
        except Mistake as mistake:
            if isinstance(mistake, TextAsNumberMistake) and (texts := _texts_read(compiled, card)):
                mistake.message += f', and {texts[0]} is "{brief(card.fields[texts[0]])}"'
                mistake.hint = f"{_test_first(texts[0])}; to join text, use ~"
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


def _texts_read(compiled: Formula, card: Card) -> list[str]:
    """Return the fields that a formula reads and that hold text on this card, the shortest first."""
    read = {field for name, field in compiled.reads if name == "card"}
    texts = {name: value for name, value in card.fields.items() if name in read and isinstance(value, str)}
    return sorted(texts, key=lambda name: len(texts[name]))


def _test_first(field: str) -> str:
    return f"fill the field in on that card, or end the formula with: if card.{field} is number"


def _text_results(worked_out: Sequence[tuple[Card, str, Named]]) -> Iterator[Problem]:
    """Find arithmetic that gives numbers, but for a card whose X it doubles into XX, or whose stars it joins."""
    numeric = {formula for card, name, formula in worked_out if isinstance(card.fields.get(name), int | float)}
    for card, name, formula in worked_out:
        if formula not in numeric or not isinstance(value := card.fields.get(name), str):
            continue
        if _MAKES_TEXT.search(formula.name) or not _JOINS_OR_REPEATS.search(formula.name):
            continue
        texts = _texts_read(_compiled(formula.name), card)
        if texts and all(value != card.fields[each] for each in texts):
            numeric.remove(formula)
            cause = f'its {texts[0]} is "{brief(card.fields[texts[0]])}"'
            message = f'this gives "{brief(value)}" and no number on "{card.title}" ({card.place}), since {cause}'
            yield Problem(message, formula.place, _test_first(texts[0]), "warning", "near-miss")


def _compiled(source: str) -> Formula:
    return template(source) if has_jinja(source) else expression(source, strict=True)


def work_out_formulas(deck: Deck, cards: Sequence[tuple[Card, Mapping[str, Field]]], reader: FieldReader) -> None:
    """Fill each formula field that a card leaves blank. `cards` has each card with its type's fields."""
    solver = _Solver(deck, reader)
    pending = [_Fields(card, declared, solver) for card, declared in cards]
    formulas = [
        (fields.card, name, field.formula)
        for fields in pending
        for name, field in fields.waiting.items()
        if field.formula
    ]
    for fields in pending:
        fields.card.fields = fields
    for fields in pending:
        while fields.waiting:
            solver.work_out(fields, next(iter(fields.waiting)))
    for fields in pending:
        fields.card.fields = dict(fields)
    if "near-miss" not in deck.ignore:
        deck.problems += _text_results(formulas)
