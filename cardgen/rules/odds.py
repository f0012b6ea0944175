"""Wants, like `sighting >= 1`, and the chance that a hand meets them."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from cardgen.common.problems import Mistake
from cardgen.common.words import counted, listed, suggest
from cardgen.deck.model import Card
from cardgen.rules.clauses import TOKEN, unwrapped
from cardgen.rules.conditions import Scope, matching
from cardgen.rules.hands import Bounds, exact_odds
from cardgen.rules.names import compile_checked
from cardgen.rules.view import DeckView

_WANT = re.compile(r"(.*?[^<>=!\s])\s*(>=|<=|==|=|>|<|≥|≤)\s*([0-9]{1,9})", re.S)
_SELECTOR = re.compile(r"[\w: -]+")
_PLAIN_WORD = re.compile(r"(?:card\.)?(\w+)\s*(==|!=|=)\s*([^\W\d][\w -]*)")
_FORM = "write a want like 'creature >= 1' or '(cost <= 2) >= 3', in quotes on the command line"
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

    def odds(self, *draws: int) -> list[Fraction]:
        if max(draws) > self.size:
            pile = f'the pile "{self.pile}" has {counted(self.size, "card")}'
            raise Mistake(f"{counted(max(draws), 'card')} can't be drawn: {pile}", f"draw {self.size} or fewer")
        return exact_odds(self.groups, [want.bounds for want in self.wants], draws)


def ask(view: DeckView, texts: Sequence[str], pile: str | None, scope: Scope | None = None) -> Question:
    """Read wants, and sort a pile's cards by them."""
    if not 0 < len(texts) <= _MOST_WANTS:
        raise Mistake(f"odds need from 1 to {_MOST_WANTS} wants", _FORM)
    pile = choose_pile(view, pile)
    cards = [card for card in view.cards() if card.pile == pile]
    wants = [read_want(view, text, cards, scope or view.scope) for text in texts]
    groups = Counter[int]()
    for card in cards:
        groups[sum(1 << bit for bit, want in enumerate(wants) if card.id in want.ids)] += card.copies
    return Question(pile, groups.total(), wants, groups)


def choose_pile(view: DeckView, pile: str | None) -> str:
    piles = list({card.pile: None for card in view.cards()}) or view.deck.piles or ["main"]
    if pile is None and len(piles) > 1:
        hint = f"name one, with --pile or in a check with pile: ({listed(piles, 'or')})"
        raise Mistake("odds need a pile to draw from, and this deck has several", hint)
    if pile is not None and pile not in view.deck.piles:
        raise Mistake(f'no pile is called "{pile}"', suggest(pile, view.deck.piles))
    return piles[0] if pile is None else pile


def read_want(view: DeckView, text: str, cards: list[Card], scope: Scope) -> Want:
    if found := _WANT.fullmatch(text.strip()):
        subject, sign, number = found[1], found[2], int(found[3])
    elif _SELECTOR.fullmatch(text):
        subject, sign, number = text.strip(), ">=", 1
    else:
        raise Mistake(f'the want "{text}" doesn\'t end with how many cards are wanted', _FORM)
    least = number + (sign == ">") if sign[0] in ">≥=" else 0
    most = number - (sign == "<") if sign[0] in "<≤=" else None
    try:
        chosen = _chosen(view, unwrapped(subject), cards, scope, text.strip())
    except Mistake as mistake:
        raise Mistake(f'in the want "{text}", {mistake.message}', mistake.hint or _FORM) from None
    return Want(subject, Bounds(least, most), frozenset(card.id for card in chosen))


def _chosen(view: DeckView, subject: str, cards: list[Card], scope: Scope, whole: str) -> list[Card]:
    """Return the cards of `creature`, `creature or spell`, `cost <= 2` or `creature where cost <= 2`."""
    selectors, where, condition = subject.partition(" where ")
    if where and _SELECTOR.fullmatch(selectors):
        named = set(view.cards(selectors.strip().split(" or ")))
        return _meeting(view, condition, [card for card in cards if card in named], scope)
    field = subject.removeprefix("card.")
    if _SELECTOR.fullmatch(subject):
        try:
            return view.cards(subject.split(" or "))
        except Mistake:
            if not set(subject.split()) & set(view.field_names):
                raise
    # `cost >= 3` could be taken for "three cards that have a cost", which is hardly ever meant.
    numbers = field in view.field_names and any(isinstance(card.lookup(field), int | float) for card in view.cards())
    if numbers and whole.startswith(subject):
        raise Mistake(f'"{field}" is a field, so the number of cards is missing', f"write '({whole}) >= 1'")
    return _meeting(view, subject, cards, scope)


def _meeting(view: DeckView, condition: str, cards: list[Card], scope: Scope) -> list[Card]:
    source = _spelled_out(unwrapped(condition), view)
    compile_checked(source, view, scope, per_card=True)
    return matching(cards, source, scope)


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
