"""Finds the cards that another outclasses, with the same text, no higher price, no worse number and one advantage."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable
from typing import NamedTuple

from cardgen.checks.prices.strengths import RatedCard, Strengths
from cardgen.checks.stats import LONGEST_WORD
from cardgen.core.problems import Mistake
from cardgen.deck.model import Card
from cardgen.expressions import as_text, is_filled
from cardgen.sources.kinds import PICTURE_ENDINGS

MOST_UNBEATEN = 1000  # among cards of one text, each of which every other is held against
_NOT_RULES = ("title", "flavor", "art", "artist", "notes", "note")

Scores = tuple[float, ...]  # the price and then each number, turned so that more is better


class Outclassed(NamedTuple):
    card: RatedCard
    by: RatedCard
    fields: list[str]  # in which the other is better


def outclassed_cards(strengths: Strengths, tick: Callable[[], None] = lambda: None) -> list[Outclassed]:
    """Return them in the deck's order, each with a card that none outclasses."""
    fields = [strengths.price, *strengths.numbers]
    rules = _rule_fields(strengths)
    groups: defaultdict[Hashable, list[RatedCard]] = defaultdict(list)
    for rated in strengths.cards:
        # Of a card with no numbers and no text, we can't see what it does.
        if rated.numbers or any(is_filled(rated.card.fields.get(name)) for name in rules):
            groups[_likeness(rated, rules)].append(rated)
    found: dict[Card, Outclassed] = {}
    for group in groups.values():
        unbeaten: dict[Scores, RatedCard] = {}
        scored = [(_scores(rated, strengths), rated) for rated in group]
        # In this order a card comes after all that outclass it.
        for scores, rated in sorted(scored, key=lambda entry: entry[0], reverse=True):
            tick()
            if better := next((other for other in unbeaten if _outclasses(other, scores)), None):
                ahead = [field for field, a, b in zip(fields, better, scores, strict=True) if a > b]
                found[rated.card] = Outclassed(rated, unbeaten[better], ahead)
            else:
                unbeaten.setdefault(scores, rated)
            if len(unbeaten) > MOST_UNBEATEN:
                message = f"more than {MOST_UNBEATEN:,} cards have the same text and different strengths"
                raise Mistake(message, "look at fewer cards at a time", code="over-limit")
    return [found[rated.card] for rated in strengths.cards if rated.card in found]


def _outclasses(one: Scores, other: Scores) -> bool:
    return one != other and all(a >= b for a, b in zip(one, other, strict=True))


def _scores(rated: RatedCard, strengths: Strengths) -> Scores:
    signs = {field: -1 if field in strengths.better_low else 1 for field in strengths.numbers}
    return (-rated.price, *(sign * rated.numbers.get(field, 0) for field, sign in signs.items()))


def _rule_fields(strengths: Strengths) -> list[str]:
    """Return the fields that say what a card does. A rarity or a faction is a word or two, and doesn't."""

    def is_rule(value: object) -> bool:
        if not isinstance(value, str):
            return isinstance(value, list | dict | Card)
        is_sentence = len(value) > LONGEST_WORD or len(value.split()) > 2 or value.endswith(".")
        return is_sentence and not value.lower().endswith(PICTURE_ENDINGS)

    fields = {field for rated in strengths.cards for field, value in rated.card.fields.items() if is_rule(value)}
    return sorted({"text", *fields, *strengths.unread} - set(_NOT_RULES))


def _likeness(rated: RatedCard, rules: list[str]) -> Hashable:
    card = rated.card
    texts = [as_text(card.fields[name]) if name in card.fields else "" for name in rules]
    # A card may call itself by its title.
    words = tuple(" ".join(text.replace(card.title, "\0").casefold().split()).rstrip(".") for text in texts)
    return card.type, words, rated.keywords, bool(rated.numbers)
