"""What one seat can see, and the moves that it may be offered. Bots are given nothing else."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from cardgen.playtest.engines.purgatory.kit import Character, GameCard

TRUTH, LIE = "truth", "lie"
PERSUADE = "persuade"  # the foul: saying more than the card allows


class Seen(NamedTuple):
    """A player, as the whole table sees them."""

    seat: int
    character: Character
    lives: int
    heaven: int  # how many cards of each deck they hold, which the backs show
    hell: int
    lasting: tuple[GameCard, ...]  # face up in front of them
    shown: tuple[GameCard, ...] | None  # their hand, while a Debuff keeps it face up

    @property
    def cards(self) -> int:
        return self.heaven + self.hell

    def has(self, effect: str) -> bool:
        return any(effect in card.effect for card in self.lasting)


class View(NamedTuple):
    seat: int
    hand: tuple[GameCard, ...]
    players: tuple[Seen, ...]
    advanced: bool
    discards: tuple[GameCard, ...]

    @property
    def discarded(self) -> Counter[str]:
        """How many cards of each kind lie in the discards."""
        return Counter(card.kind for card in self.discards)

    @property
    def me(self) -> Seen:
        return self.players[self.seat]

    @property
    def rivals(self) -> list[Seen]:
        return [player for player in self.players if player.lives and player.seat != self.seat]


class Move(NamedTuple):
    card: GameCard
    target: int


class Clash(NamedTuple):
    """An attack that is waiting for answers, with the Lvls on each side so far."""

    attacker: int
    target: int
    attack: int
    defence: int
    weakness: int  # what each of the target's own defences loses

    def worth(self, seat: int, card: GameCard) -> int:
        return max(0, card.lvl - self.weakness) if seat == self.target else card.lvl
