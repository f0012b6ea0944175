"""Pairing the cards that were read with those that were meant, and finding what differs."""

from collections import deque
from collections.abc import Hashable, Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from cardgen.core.pauses import with_pauses
from cardgen.editor.gate.intent import MeantCard
from cardgen.editor.typed_deck import TypedCard, TypedDeck

_MOST_COMPARED = 20  # with a card that equals none


class Difference(NamedTuple):
    typed: TypedCard  # as it was read
    field: str
    meant: str
    found: str


def differences(typed: TypedCard, meant: MeantCard) -> Iterator[Difference]:
    if typed.card.type != meant.type:
        yield Difference(typed, "type", meant.type, typed.card.type)
    if typed.texts != meant.texts:
        for name in {**meant.texts, **typed.texts}:
            wanted, found = meant.texts.get(name, ""), typed.texts.get(name, "")
            if wanted != found and name not in meant.unknown:
                yield Difference(typed, name, wanted, found)


def pair_cards(found: TypedDeck, meant: Mapping[int, MeantCard]) -> list[Difference]:
    """Give each card the key of the one that it is meant to be. There must be as many of each."""
    placed = deque(key for key, card in meant.items() if card.is_placed)
    unplaced: dict[Hashable, deque[int]] = {}  # by what they hold
    for key, card in meant.items():
        if not card.is_placed:
            unplaced.setdefault((card.type, frozenset(card.texts.items())), deque()).append(key)
    all_differences: list[Difference] = []
    for typed in with_pauses(found.cards):
        if placed and not any(differences(typed, meant[placed[0]])):
            typed.key = placed.popleft()
        elif equal := unplaced.get((typed.card.type, frozenset(typed.texts.items()))):
            typed.key = equal.popleft()
        else:
            queues = islice(filter(None, (placed, *unplaced.values())), _MOST_COMPARED)
            nearest = min(queues, key=lambda queue: len(list(differences(typed, meant[queue[0]]))))
            typed.key = nearest.popleft()
            all_differences += differences(typed, meant[typed.key])
    return all_differences
