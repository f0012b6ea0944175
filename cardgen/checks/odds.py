"""Wants, like `sighting >= 1`, and the chance that a hand meets them."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from cardgen.checks.clauses import TOKEN, clauses, comparisons, unwrapped
from cardgen.checks.conditions import Scope, matching
from cardgen.checks.hands import Bounds, exact_odds
from cardgen.checks.names import compile_checked
from cardgen.checks.view import DeckView
from cardgen.core.problems import Mistake
from cardgen.core.surface import if_offered, terminal
from cardgen.core.words import counted, listed, suggest
from cardgen.deck.model import Card
from cardgen.expressions import expression

_WANT = re.compile(r"(.*?[^<>=!\s])\s*(>=|<=|==|=|>|<|≥|≤)\s*([0-9]{1,9})", re.S)
_SELECTOR = re.compile(r"[\w: -]+")
_PLAIN_WORD = re.compile(r"(?:card\.)?(\w+)\s*(==|!=|=)\s*([^\W\d][\w -]*)")
_FORM = "write a want like 'creature >= 1' or '(cost <= 2) >= 3', in quotes"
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
        raise Mistake(f"odds need from 1 to {_MOST_WANTS} wants", _FORM, code="over-limit")
    pile = choose_pile(view, pile)
    cards = [card for card in view.cards() if card.pile == pile]
    wants = [read_want(view, text, pile, scope or view.scope) for text in texts]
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


def read_want(view: DeckView, text: str, pile: str | None, scope: Scope) -> Want:
    if found := _WANT.fullmatch(text.strip()):
        subject, sign, number = found[1], found[2], int(found[3])
    elif _SELECTOR.fullmatch(text):
        subject, sign, number = text.strip(), ">=", 1
    else:
        raise Mistake(f'the want "{text}" doesn\'t end with how many cards are wanted', _FORM, code="invalid-odds")
    least = number + (sign == ">") if sign[0] in ">≥=" else 0
    most = number - (sign == "<") if sign[0] in "<≤=" else None
    try:
        named, condition = _named(view, unwrapped(subject))
        if condition:
            source = _spelled_out(unwrapped(condition), view)
            compile_checked(source, view, scope, per_card=True)
            if not subject.endswith(")") and _ends_in_number(source, view, scope):
                raise Mistake("the number of cards is missing", f"write '({text.strip()}) >= 1'", code="invalid-odds")
            named = matching([card for card in named if card.pile == pile], source, scope)
    except Mistake as mistake:
        raise Mistake(f'in the want "{text}", {mistake.message}', mistake.hint or _FORM, code=mistake.code) from None
    return Want(subject, Bounds(least, most), frozenset(card.id for card in named))


def cards_meeting(view: DeckView, subject: str) -> list[Card]:
    """Return the cards, of any pile, that the subject of a want names: `set = tides`, `creature where cost <= 2`."""
    named, condition = _named(view, unwrapped(subject))
    if not condition:
        return named
    source = _spelled_out(unwrapped(condition), view)
    compile_checked(source, view, view.scope, per_card=True)
    return matching(named, source, view.scope)


def _named(view: DeckView, subject: str) -> tuple[list[Card], str]:
    """Split `creature`, `creature or spell`, `cost <= 2` or `creature where cost <= 2` into cards and a condition."""
    if subject in view.selectors:
        return view.cards(subject), ""
    selectors, _, condition = subject.partition(" where ")
    if _SELECTOR.fullmatch(selectors):
        try:
            return view.cards(selectors.split(" or ")), condition
        except Mistake:
            if condition or not set(subject.split()) & set(view.field_names):
                raise
    return view.cards(), subject


def _ends_in_number(source: str, view: DeckView, scope: Scope) -> bool:
    """`cost >= 3` could be read as "three cards that have a cost", which is hardly ever meant."""
    last = clauses(clauses(source, "or")[-1], "and")[-1]
    for card in () if comparisons(last) else view.cards():
        with suppress(Mistake):
            value = expression(last, strict=True)(scope | {"card": card})
            if isinstance(value, int | float) and not isinstance(value, bool):
                return True
    return False


def _spelled_out(condition: str, view: DeckView) -> str:
    """Allow `cost <= 2` for `card.cost <= 2`, and `suit = sun` for `card.suit == 'sun'`: shells make quoting hard."""
    plain = _PLAIN_WORD.fullmatch(condition)
    if plain and not {*view.field_names, "and", "or", "true", "false", "yes", "no", "players"} & set(plain[3].split()):
        return f"card.{plain[1]} {'!=' if plain[2] == '!=' else '=='} {plain[3]!r}"

    def spell(token: re.Match[str]) -> str:
        before, after = condition[: token.start()].rstrip(), condition[token.end() :].lstrip()
        own = token[0] in view.field_names and not before.endswith((".", "|")) and not after.startswith("(")
        return f"card.{token[0]}" if own and token[0] not in ("card", "values", "deck") else token[0]

    return re.sub(r"^(card\.\w+\s*)=(?!=)", r"\1==", TOKEN.sub(spell, condition))


def percentage(chance: Fraction | float, decimals: int = 1) -> str:
    """Only what is certain prints as 100%, and only what is impossible as 0%."""
    if chance in (0, 1):
        return f"{int(chance)}00%".removeprefix("00")
    text, step = f"{float(chance):.{decimals}%}", 10**-decimals
    rounded = float(text[:-1])
    return (
        f"over {100 - step:.{decimals}f}%" if rounded == 100 else f"under {step:.{decimals}f}%" if not rounded else text
    )
