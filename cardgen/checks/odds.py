"""Wants, like `sighting >= 1`, and the chance that a hand meets them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from cardgen.checks.clauses import clauses, comparisons
from cardgen.checks.conditions import Scope
from cardgen.checks.hands import Bounds, exact_odds
from cardgen.checks.selectors.grammar import WANT_FORM, parse_want
from cardgen.checks.selectors.tree import Condition, Selector, leaves
from cardgen.checks.view import DeckView
from cardgen.core.problems import Mistake
from cardgen.core.surface import if_offered, terminal
from cardgen.core.words import counted, listed, suggest
from cardgen.expressions import expression
from cardgen.expressions.blanks import brief

_MOST_WANTS = 40


class Want(NamedTuple):
    subject: str  # as it was typed
    bounds: Bounds
    ids: frozenset[str]  # of the cards that count for it

    def __str__(self) -> str:
        least, most = self.bounds
        number = f"at least {least}" if most is None else f"exactly {least}" if least == most else f"at most {most}"
        return f"{number} of {self.subject}"


class Question(NamedTuple):
    pile: str
    size: int
    wants: list[Want]
    groups: Counter[int]  # the pile's cards by the wants that they serve, one bit for each want

    def serving(self, want: int) -> int:
        return sum(cards for group, cards in self.groups.items() if group >> want & 1)

    def require_cards(self, draw: int) -> None:
        if draw > self.size:
            pile = f'the pile "{self.pile}" has {counted(self.size, "card")}'
            raise Mistake(
                f"{counted(draw, 'card')} can't be drawn: {pile}",
                f"draw {self.size} or fewer",
                code="invalid-odds",
            )

    def odds(self, *draws: int) -> list[Fraction]:
        self.require_cards(max(draws))
        return exact_odds(self.groups, [want.bounds for want in self.wants], draws)


def ask(view: DeckView, texts: Sequence[str], pile: str | None, scope: Scope | None = None) -> Question:
    """Read wants, and sort a pile's cards by them."""
    if not 0 < len(texts) <= _MOST_WANTS:
        raise Mistake(f"odds need from 1 to {_MOST_WANTS} wants", WANT_FORM, code="over-limit")
    pile = choose_pile(view, pile)
    cards = [card for card in view.cards() if card.pile == pile]
    wants = [read_want(view, text, pile, scope) for text in texts]
    groups = Counter[int]()
    for card in cards:
        groups[sum(1 << bit for bit, want in enumerate(wants) if card.id in want.ids)] += card.copies
    return Question(pile, groups.total(), wants, groups)


def choose_pile(view: DeckView, pile: str | None) -> str:
    piles = list({card.pile: None for card in view.cards()}) or view.deck.piles or ["main"]
    if pile is None and len(piles) > 1:
        by_flag = if_offered("pile", terminal("with --pile or "))
        hint = f"name one, {by_flag}in a check with pile: ({listed(piles, 'or')})"
        raise Mistake("odds need a pile to draw from, and this deck has several", hint, code="invalid-odds")
    if pile is not None and pile not in view.deck.piles:
        raise Mistake(f'no pile is called "{pile}"', suggest(pile, view.deck.piles), code="unknown-pile")
    return piles[0] if pile is None else pile


def read_want(view: DeckView, text: str, pile: str, scope: Scope | None) -> Want:
    try:
        selector, subject, sign, number = parse_want(text, view.names)
        cards = view.select(selector, scope, pile=pile)
        if sign and not subject.endswith(")") and _ends_in_number(selector, view, scope or view.scope):
            raise Mistake("the number of cards is missing", f"write '({text.strip()}) >= 1'", code="invalid-odds")
    except Mistake as mistake:
        message = f'in the want "{brief(text)}", {mistake.message}'
        raise Mistake(message, mistake.hint or WANT_FORM, code=mistake.code) from None
    sign = sign or ">="
    least = number + (sign == ">") if sign[0] in ">≥=" else 0
    most = number - (sign == "<") if sign[0] in "<≤=" else None
    return Want(subject, Bounds(least, most), frozenset(card.id for card in cards))


def _ends_in_number(selector: Selector, view: DeckView, scope: Scope) -> bool:
    """`cost >= 3` could be read as "three cards that have a cost", which is hardly ever meant."""
    *_, leaf = leaves(selector)
    if not isinstance(leaf, Condition):
        return False
    last = clauses(clauses(leaf.source, "or")[-1], "and")[-1]
    for card in () if comparisons(last) else view.cards():
        with suppress(Mistake):
            value = expression(last, strict=True)(scope | {"card": card})
            if isinstance(value, int | float) and not isinstance(value, bool):
                return True
    return False


def percentage(chance: Fraction | float, decimals: int = 1) -> str:
    """Only what is certain prints as 100%, and only what is impossible as 0%."""
    if chance in (0, 1):
        return f"{int(chance)}00%".removeprefix("00")
    text, step = f"{float(chance):.{decimals}%}", 10**-decimals
    rounded = float(text[:-1])
    return (
        f"over {100 - step:.{decimals}f}%" if rounded == 100 else f"under {step:.{decimals}f}%" if not rounded else text
    )
