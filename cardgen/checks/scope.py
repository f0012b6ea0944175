"""The names that checks and the rule sheet may use."""

from __future__ import annotations

from fractions import Fraction
from functools import cache
from typing import Any

from cardgen.checks.odds import ask, percentage
from cardgen.checks.view import DeckView, nested
from cardgen.core.problems import Mistake
from cardgen.deck.model import Deck
from cardgen.expressions import as_text


class Chance(float):
    """Computes as a number from 0 to 1, and prints as a percentage."""

    exact: Fraction

    def __str__(self) -> str:
        return percentage(self.exact)

    __repr__ = __str__


def hand_size(draw: Any) -> int:
    if isinstance(draw, bool) or not isinstance(draw, int | float) or draw < 0 or draw % 1:
        raise Mistake(
            f'a hand can\'t have "{as_text(draw)}" cards',
            "the draw is a whole number, like 5 or values.hand",
            code="invalid-check",
        )
    return int(draw)


def view_scope(view: DeckView) -> dict[str, Any]:
    @cache
    def worked_out(draw: int, wants: tuple[str, ...], pile: str | None) -> Chance:
        [exact] = ask(view, wants, pile).odds(draw)
        found = Chance(exact)
        found.exact = exact
        return found

    def chance(draw: Any, *wants: Any, pile: Any = None) -> Chance:
        texts = tuple(as_text(want) for want in nested(list(wants)) if not isinstance(want, list))
        return worked_out(hand_size(draw), texts, None if pile is None else as_text(pile))

    return view.scope | {"chance": chance}


def deck_scope(deck: Deck) -> dict[str, Any]:
    """Return `deck`, `values`, `cards()`, `copies()`, `count()`, `card_named()`, `in_stock()` and `chance()`."""
    return view_scope(DeckView(deck))
