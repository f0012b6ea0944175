"""One check, tried for one number of players: its cards, its expressions, and what it comes to."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from typing import Any, NamedTuple

from cardgen.checks.conditions import CardMistake, Scope
from cardgen.checks.selectors.grammar import parse_selector, parse_where
from cardgen.checks.selectors.selection import Selection
from cardgen.checks.selectors.tree import Name
from cardgen.checks.time_limit import TimeLimit
from cardgen.checks.view import DeckView
from cardgen.core.problems import DeckError, Mistake, Problem
from cardgen.core.values import Record
from cardgen.deck.model import Card, Deck
from cardgen.expressions import BlankMistake, expression
from cardgen.expressions.blanks import brief
from cardgen.sources.nodes import Node
from cardgen.sources.schema import text_of

PERCENTAGE = re.compile(r"([0-9]{1,9}(?:\.[0-9]{0,30})?)\s*%")


class Outcome(NamedTuple):
    found: str  # the figure, in a few words
    faults: tuple[Problem, ...] = ()
    miss: float | Fraction = 0  # how far from holding it is, to pick the number of players to report
    empty: bool = False  # it holds only because no card matched
    missed: tuple[str, Fraction] | None = None  # of a count or a sum: the key of the bound, and the figure found


class Players(int, Record):
    """The number of players that is being tried. `players.min` and `players.max` are the game's range."""

    counts: range

    def lookup(self, name: str) -> int:
        return {"min": self.counts[0], "max": self.counts[-1]}[name]

    def names(self) -> Iterable[str]:
        return ("min", "max")


@contextmanager
def at(node: Node) -> Iterator[None]:
    """Place a mistake at the key that was being worked out."""
    try:
        yield
    except CardMistake as mistake:
        hint = f"{mistake.hint} (the check is at {node.place})"
        raise DeckError([Problem(mistake.message, mistake.place, hint, code=mistake.code)]) from None
    except Mistake as mistake:
        raise DeckError([Problem(mistake.message, node.place, mistake.hint, code=mistake.code)]) from None


class Evaluation:
    def __init__(self, view: DeckView, keys: dict[str, Any], scope: Scope, limit: TimeLimit) -> None:
        self.view, self.keys, self.scope, self.limit = view, keys, scope, limit

    def source(self, key: str) -> str:
        return text_of(self.keys[key])

    def selected(self, key: str) -> list[Card]:
        """Return the cards that any of a key's selectors picks, or all if the key is left out."""
        groups = []
        for node in self.keys.get(key, ()):
            with at(node):
                groups.append(self.view.select(parse_selector(text_of(node), self.view.names), self.scope))
        return self.view.union(groups) if groups else self.view.cards()

    def cards(self, key: str) -> list[Card]:
        """Return the cards that a key selects and that meet `where`."""
        cards = self.selected(key)
        if "where" not in self.keys:
            return cards
        with at(self.keys["where"]):
            selector = parse_where(self.source("where"), self.view.names)
            return Selection(selector, self.view.names, self.scope).pick(cards, self.limit)

    def noun(self, key: str, number: int, *, narrowed: bool = True) -> str:
        """Return what to call this number of a key's cards: `prompts`, `matching hoax cards`, `cards in heaven`."""
        selectors = [parse_selector(text_of(node), self.view.names) for node in self.keys.get(key, ())]
        names = [selector.text for selector in selectors if isinstance(selector, Name)]
        is_narrowed = len(names) < len(selectors) or (narrowed and "where" in self.keys)
        noun = _kind_of_card(self.view.deck, names[0] if len(selectors) == len(names) == 1 else "all", number)
        return f"matching {noun}" if is_narrowed else noun

    def values(self, key: str, cards: list[Card]) -> Iterator[tuple[Card, Any]]:
        """Work out a key's expression for each card. It gives None where it computes with a blank."""
        source, scope = self.source(key), dict(self.scope)
        formula = expression(source, strict=True)
        with at(self.keys[key]):
            for card in cards:
                self.limit.tick()
                scope["card"] = card
                try:
                    value = formula(scope)
                except Mistake as mistake:
                    if not (card.faulty or isinstance(mistake, BlankMistake)):
                        raise CardMistake(card, source, mistake) from None
                    value = None
                yield card, value

    def figure(self, node: Node) -> Fraction:
        """Work out a number, an expression, or a percentage."""
        with at(node):
            if percent := PERCENTAGE.fullmatch(text_of(node)):
                return Fraction(percent[1]) / 100
            value = expression(text_of(node), strict=True)(self.scope)
            if percent := PERCENTAGE.fullmatch(value.strip() if isinstance(value, str) else ""):
                return Fraction(percent[1]) / 100
            if not is_number(value):
                raise Mistake(
                    f'this gives "{brief(value)}", not a number',
                    "write a number, or a sum like 5 * players",
                    code="invalid-check",
                )
            return exactly(value)


def is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < math.inf


def exactly(number: float) -> Fraction:
    """Take 0.1 as a tenth, and 1 / 3 as a third, so that rounding never decides a verdict."""
    return Fraction(number) if isinstance(number, int) else Fraction(number).limit_denominator(10**9)


def spelled(number: Fraction) -> str:
    return f"{number.numerator:,}" if number.denominator == 1 else f"{float(number):,.10g}"


def _kind_of_card(deck: Deck, selector: str, number: int) -> str:
    plural = "" if number == 1 else "s"
    kind, _, name = selector.rpartition(":")
    if name in deck.types and kind in ("", "type"):
        regular = re.fullmatch(r"[a-z]+", name) and not re.search(r"([sxyz]|[cs]h|nce|fe?|ed)$", name)
        return f"{name}{plural}" if regular else f"{name} card{plural}"
    if name in deck.piles and kind in ("", "pile"):
        return f"card{plural} in {name}"
    return f"card{plural}" if name == "all" else f"{name} card{plural}"
