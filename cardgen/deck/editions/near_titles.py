"""Warnings for a variant's new card that was probably meant to change one of the base's."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from cardgen.core.problems import Problem
from cardgen.deck.cards.ids import slug
from cardgen.sources.nodes import Node

# In shorter titles, one letter more or less too often makes another word: Bat and Boat.
_LEAST_LETTERS = 6
_NUMBERING = re.compile(r"\d+|\b(?:[ivx]+|\w)\b")


class Titled(NamedTuple):
    id: str
    title: Node
    keys: Collection[str]  # that were typed for the card

    @property
    def slug(self) -> str:
        return slug(str(self.title.value))


def near_titles(new: Sequence[Titled], inherited: Sequence[Titled]) -> Iterator[Problem]:
    """`new` are the added cards that have no id, and `inherited` those of the base that the variant leaves alone."""
    by_spelling: defaultdict[str, list[Titled]] = defaultdict(list)
    for card in inherited if new else ():
        for spelling in _shortened(card.slug):
            by_spelling[spelling].append(card)
    for card in new:
        # The first few are enough: a thousand cards that are numbered alike would all be compared with each other.
        near = (base for spelling in _shortened(card.slug) for base in by_spelling.get(spelling, [])[:3])
        if meant := next((base for base in near if _is_meant(card, base)), None):
            message = f'"{card.title.value}" is a card of its own, beside the base\'s "{meant.title.value}"'
            hint = f"to change that card, write id: {meant.id}; to add one, give it an id of its own"
            yield Problem(message, card.title.place, hint, "warning", "near-miss")


def _shortened(title: str) -> list[str]:
    """Two titles that are one slip apart have one of these in common."""
    return [title, *(title[:at] + title[at + 1 :] for at in range(len(title)))] if title else []


def _is_meant(card: Titled, base: Titled) -> bool:
    own, other = card.slug, base.slug
    if _NUMBERING.findall(own) != _NUMBERING.findall(other) or own[0] != other[0]:
        return False
    # An entry that gives only some of the base's keys reads as a change to it.
    is_partial = set(card.keys) < set(base.keys)
    if own == other:
        return is_partial
    shorter, longer = sorted((own, other), key=len)
    is_lost_or_swapped = sorted(own) == sorted(other) or (len(own) != len(other) and not longer.startswith(shorter))
    is_long = len(longer) >= _LEAST_LETTERS
    is_doubled = longer == shorter + shorter[-1]
    return (is_long and is_lost_or_swapped) or (is_partial and (is_long or is_lost_or_swapped or is_doubled))
