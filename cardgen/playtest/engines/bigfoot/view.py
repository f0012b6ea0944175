"""What one seat can see, and the decisions that are asked of whoever sits there."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from cardgen.playtest.engines.bigfoot.pieces import Action, Case, Claim, GameCard, Reputation, Rules


class View(NamedTuple):
    """All that a bot is given. It leads to no rival's hand, no unseen face-down card, and not to the deck."""

    rules: Rules
    seat: int
    hand: Sequence[GameCard]
    known: dict[Claim, GameCard]  # the face-down cards that this seat played, called out or peeked at
    cases: Sequence[Sequence[Case]]  # by seat, like the next three
    points: Sequence[int]
    hand_sizes: Sequence[int]
    reputations: Sequence[Reputation]
    discards: Sequence[GameCard]
    deck_size: int

    def own_claims(self) -> list[Claim]:
        return [claim for case in self.cases[self.seat] for claim in case.claims]

    def rival_claims(self) -> list[Claim]:
        rivals = [cases for seat, cases in enumerate(self.cases) if seat != self.seat]
        return [claim for cases in rivals for case in cases for claim in case.claims]

    def seen(self) -> Counter[GameCard]:
        """Count the cards that this seat knows can't be a rival's face-down card."""
        locked = [card for cases in self.cases for case in cases for card in case.locked]
        return Counter([*self.hand, *self.known.values(), *self.discards, *locked])


class Player(Protocol):
    def act(self, view: View) -> Action:
        """Choose the turn's action."""

    def take(self, view: View, cards: Sequence[GameCard]) -> GameCard:
        """Choose a card to keep, from a search of the deck or the discards."""

    def give_up(self, view: View) -> GameCard:
        """Choose a card to lose from the hand."""

    def rob(self, view: View, seats: Sequence[int]) -> int:
        """Choose a rival to steal from."""

    def peek(self, view: View, claims: Sequence[Claim]) -> Claim:
        """Choose a rival's face-down card to look at."""

    def rush(self, view: View, claims: Sequence[Claim]) -> Claim:
        """Choose a face-down card of one's own to turn up early."""

    def shows(self, view: View, claim: Claim) -> bool:
        """Say whether to turn up an Evidence that was wrongly called a Hoax."""


@dataclass(slots=True)
class Seat:
    player: Player
    hand: list[GameCard]
    cases: list[Case] = field(default_factory=list)
    proven: list[GameCard] = field(default_factory=list)
    known: dict[Claim, GameCard] = field(default_factory=dict)
    points: int = 0
    draws_to_skip: int = 0
    reputation: Reputation = field(default_factory=Reputation)
