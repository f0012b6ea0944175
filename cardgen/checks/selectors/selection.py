"""A selector whose names have been looked up in a deck, and the cards that it picks."""

from __future__ import annotations

import re
from functools import cached_property

from cardgen.checks.conditions import Scope, matching
from cardgen.checks.deck_names import DeckNames, nested
from cardgen.checks.names import compile_checked
from cardgen.checks.selectors.slips import slip_in_condition
from cardgen.checks.selectors.tree import Condition, Name, Selector, Span, leaves, spans_of
from cardgen.checks.time_limit import TimeLimit
from cardgen.core.problems import Mistake
from cardgen.core.words import closest
from cardgen.deck.model import Card
from cardgen.expressions import Formula, as_text, expression

_EQUALS_TEXT = re.compile(r"""(?<![\w.])card\.(\w+)\s*[=!]=\s*('[^']+'|"[^"]+")""")


class Selection:
    def __init__(self, selector: Selector, names: DeckNames, scope: Scope) -> None:
        """Raise Mistake at the first name that means nothing, even if no card would have got that far."""
        self._selector, self._names, self._scope = selector, names, scope
        self.formulas: list[Formula] = []
        field = ""  # that was last compared
        for leaf in leaves(selector):
            if isinstance(leaf, Name):
                self._require_known_name(leaf, field)
            else:
                self._require_readable(leaf)
                self.formulas.append(compile_checked(leaf.source, names, scope, per_card=True))
                self._require_no_list_as_text(leaf)
                field = leaf.spans[-1].field if leaf.spans else ""

    def _require_readable(self, condition: Condition) -> None:
        try:
            expression(condition.source, strict=True)
        except Mistake as mistake:
            raise slip_in_condition(condition.source, self._names) or mistake from None

    def _require_known_name(self, name: Name, field: str) -> None:
        try:
            self._names.cards_called(name.text)
        except Mistake as mistake:
            values = [as_text(value) for value in self._values_of(field)] if field and not name.spans else []
            if name.text in values:  # `set=core or tides`
                mistake.hint = f"name the field again: {field}='{name.text}'"
            elif whole := next((value for value in values if value.endswith(f" {name.text}")), None):
                mistake.hint = f"put quotes round the whole text: {field}='{whole}'"
            raise

    def _require_no_list_as_text(self, condition: Condition) -> None:
        """`tags=wet` holds for no card, and so would let a check pass."""
        for field, text in _EQUALS_TEXT.findall(condition.source):
            values = (card.lookup(field) for card in self._names.deck.cards if field in card.names())
            filled = (value for value in values if value is not None)
            if isinstance(next(filled, None), list) and all(isinstance(value, list) for value in filled):
                hint = f"write {text} in {field}, or {text} not in {field}"
                raise Mistake(f'"{field}" is a list, which never equals a text', hint, code="expression")

    def pick(self, cards: list[Card], limit: TimeLimit | None = None) -> list[Card]:
        return self._pick(self._selector, cards, limit)

    def _pick(self, selector: Selector, cards: list[Card], limit: TimeLimit | None) -> list[Card]:
        """As in Jinja, a part sees only the cards that those before it have left undecided."""
        if isinstance(selector, Condition):
            return matching(cards, selector.source, self._scope, limit)
        if isinstance(selector, Name):
            return _among(cards, self._names.cards_called(selector.text))
        if selector.word == "and":
            for part in selector.parts:
                cards = self._pick(part, cards, limit)
            return cards
        others = cards
        for part in selector.parts:
            others = _without(others, self._pick(part, others, limit))
        return others if selector.word == "not" else _without(cards, others)

    @cached_property
    def unknown_values(self) -> list[Span]:
        """The texts that a field is compared with, and that no card has there."""
        values = (span for span in spans_of(self._selector) if span.kind == "value")
        return [span for span in values if span.name not in self._values_of(span.field)]

    def require_known_words(self) -> None:
        """A word without quotes may be a misspelling of anything, and in a check that must not pass."""
        for span in self.unknown_values:
            if not span.quoted:
                near = closest(span.name, map(as_text, self._values_of(span.field)))
                hint = f'did you mean "{near}"?' if near else f"if that is meant, text needs quotes: '{span.name}'"
                if span.name in self._names.deck.values:
                    hint = f"write values.{span.name}"
                raise Mistake(f'no card has the {span.field} "{span.name}"', hint, code="expression")

    def _values_of(self, field: str) -> list[object]:
        cards = (card for card in self._names.deck.cards if field in card.names())
        return [item for card in cards for item in nested(card.lookup(field)) if item is not None]


def _among(cards: list[Card], chosen: list[Card]) -> list[Card]:
    ids = {card.id for card in chosen}
    return [card for card in cards if card.id in ids]


def _without(cards: list[Card], chosen: list[Card]) -> list[Card]:
    ids = {card.id for card in chosen}
    return [card for card in cards if card.id not in ids]
