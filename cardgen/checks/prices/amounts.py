"""The numbers that cards are priced by, with those that are typed as amounts: `$1,200` or `3 gold`."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from cardgen.checks import stats
from cardgen.checks.evaluation import is_number
from cardgen.deck.model import Card, Deck
from cardgen.expressions import as_text, is_filled

LARGEST = 1e9  # a larger number is no strength, and its square would drown the others
_AMOUNT = re.compile(
    r"(?P<sign>[-−+]?)(?P<before>[$€£¥₹] ?)?(?P<digits>[0-9](?:[0-9,. ]{0,15}[0-9])?)"
    r"(?P<after> ?[$€£¥₹%]| [^\W\d_]{1,12})?"
)
_GROUPED = re.compile(
    r"(?P<whole>[1-9][0-9]{0,2}(?P<group>[,. ])[0-9]{3}(?:(?P=group)[0-9]{3})*|[0-9]+)"
    r"(?:(?P<point>[,.])(?P<fraction>[0-9]+))?"
)

_DECIMAL = re.compile(r"[-−+]?[0-9]*([,.])[0-9]+")
_PLURAL_ENDINGS = (("", "s"), ("", "es"), ("y", "ies"), ("", "e"), ("", "n"), ("", "en"))  # in place of the singular's


class _Amount(NamedTuple):
    number: float
    unit: str
    group: str  # the mark between its thousands, if it has one
    point: str  # and that before its decimals


def _amount_in(text: str) -> _Amount | None:
    if not (typed := _AMOUNT.fullmatch(" ".join(text.split()))) or not (digits := _GROUPED.fullmatch(typed["digits"])):
        return None
    unit = f"{typed['before'] or ''}{typed['after'] or ''}".replace(" ", "").casefold()
    if digits["point"] == "," and not unit:  # 1,2 may well be two numbers
        return None
    number = float(f"{re.sub('[,. ]', '', digits['whole'])}.{digits['fraction'] or 0}")
    sign = -1 if typed["sign"] in ("-", "−") else 1
    return _Amount(sign * number, unit, digits["group"] or "", digits["point"] or "")


def _plurals(unit: str) -> set[str]:
    return {unit.removesuffix(one) + many for one, many in _PLURAL_ENDINGS if unit.endswith(one) and len(unit) > 1}


def _clash(amounts: dict[str, _Amount], decimals: Sequence[str]) -> str:
    """Return why a field's amounts can't be compared, with the cure, or nothing if they can.

    `decimals` are its plain numbers that are not whole, as they are typed.
    """
    by_unit = {amount.unit: text for text, amount in amounts.items() if amount.unit}
    units = [text for unit, text in by_unit.items() if _plurals(unit).isdisjoint(by_unit)]
    if units[1:]:
        return f'"{units[0]}" and "{units[1]}" are in different units; give each unit a column of its own'
    groups = {amount.group: text for text, amount in amounts.items() if amount.group}
    points = {amount.point: text for text, amount in amounts.items()}
    points |= {found[1]: text for text in decimals if (found := _DECIMAL.fullmatch(text))}
    for point, text in points.items():
        if point in groups:
            both = f'"{groups[point]}" and "{text}"'
            return f'in {both}, "{point}" may mark thousands or decimals; write the thousands with no mark'
    return ""


class Numbers:
    """Amounts count as numbers in a field that is mostly amounts and numbers, so long as they have one unit."""

    def __init__(self, deck: Deck) -> None:
        self._deck = deck
        self.amounts: dict[str, dict[str, float]] = {}  # by field, and then as they are typed
        self.unread: dict[str, str] = {}  # the fields whose amounts can't be compared, each with the reason
        for field in stats.countable_fields(deck):
            values = [value for card in deck.cards if has_value(value := card.fields.get(field))]
            texts = dict.fromkeys(value for value in values if isinstance(value, str))
            amounts = {text: amount for text in texts if (amount := _amount_in(text))}
            count = sum(is_number(value) or (isinstance(value, str) and value in amounts) for value in values)
            if not amounts or 2 * count < len(values):
                continue
            decimals = [as_text(value) for value in values if isinstance(value, float) and not value.is_integer()]
            if why := _clash(amounts, decimals):
                self.unread[field] = why
            else:
                self.amounts[field] = {text: amount.number for text, amount in amounts.items()}

    def of(self, card: Card, field: str) -> float | None:
        """A row of pips gives its total."""
        value: Any = card.fields.get(field)
        if isinstance(value, str):
            value = self.amounts.get(field, {}).get(value, value)
        return float(value) if is_number(value) and abs(value) < LARGEST else None

    def fields(self, cards: Sequence[Card]) -> list[str]:
        """Return the fields in which at least half of what is filled in is numbers."""

        def holds_numbers(field: str) -> bool:
            filled = [card for card in cards if is_filled(card.fields.get(field))]
            return 2 * sum(self.of(card, field) is not None for card in filled) >= max(len(filled), 1)

        return [field for field in stats.countable_fields(self._deck) if holds_numbers(field)]


def has_value(value: Any) -> bool:
    """A dash is how many people write a blank."""
    return is_filled(value) and bool(as_text(value).strip(" -–—"))
