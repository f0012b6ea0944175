"""The names that checks and the rule sheet may use."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from functools import cache
from typing import Any

from cardgen.checks.deck_names import nested
from cardgen.checks.odds import ask, percentage
from cardgen.checks.view import DeckView
from cardgen.core.phrasebook import ENGLISH, PHRASEBOOK, Phrasebook
from cardgen.core.problems import Mistake
from cardgen.deck.model import Deck
from cardgen.expressions import as_text


def _of_chances(compare: Callable[[float, Any], bool]) -> Callable[[float, Any], bool]:
    def checked(chance: float, other: Any) -> bool:
        if isinstance(other, int | float) and float(other) > 1:
            hint = f"a chance runs from 0 to 1: for {as_text(other)}%, write {float(other) / 100:g}"
            raise Mistake(f"a chance can't be compared with {as_text(other)}", hint, code="invalid-check")
        return compare(chance, other)

    return checked


class Chance(float):
    """Computes as a number from 0 to 1, and prints as a percentage."""

    exact: Fraction
    words: Phrasebook

    def __str__(self) -> str:
        return self.words.percentage(percentage(self.exact))

    __repr__ = __str__
    __hash__ = float.__hash__
    __lt__, __le__ = _of_chances(float.__lt__), _of_chances(float.__le__)
    __gt__, __ge__ = _of_chances(float.__gt__), _of_chances(float.__ge__)
    __eq__, __ne__ = _of_chances(float.__eq__), _of_chances(float.__ne__)


def hand_size(draw: Any) -> int:
    if isinstance(draw, bool) or not isinstance(draw, int | float) or draw < 0 or draw % 1:
        raise Mistake(
            f'a hand can\'t have "{as_text(draw)}" cards',
            "the draw is a whole number, like 5 or values.hand",
            code="invalid-check",
        )
    return int(draw)


def view_scope(view: DeckView, words: Phrasebook = ENGLISH) -> dict[str, Any]:
    @cache
    def worked_out(draw: int, wants: tuple[str, ...], pile: str | None) -> Chance:
        [exact] = ask(view, wants, pile).odds(draw)
        found = Chance(exact)
        found.exact, found.words = exact, words
        return found

    def chance(draw: Any, *wants: Any, pile: Any = None) -> Chance:
        texts = tuple(as_text(want) for want in nested(list(wants)) if not isinstance(want, list))
        return worked_out(hand_size(draw), texts, None if pile is None else as_text(pile))

    return view.scope | {"chance": chance}


def deck_scope(deck: Deck) -> dict[str, Any]:
    """Return `deck`, `values`, `cards()`, `copies()`, `count()`, `card_named()`, `in_stock()` and `chance()`."""
    return view_scope(DeckView(deck), deck.phrasebook) | {PHRASEBOOK: deck.phrasebook}
