"""One game in progress: its chance, its piles, its turns, and the record that the report is made from."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import Any, Generic, Protocol, TypeVar

ROUND_LIMIT = 100


class Printed(Protocol):
    """A card of the deck, or an engine's own object that has the card's id."""

    @property
    def id(self) -> str: ...


C = TypeVar("C", bound=Printed)


class Game:
    """Seats count from 0, which is the first to play. If the rules pick who starts, deal first and seat them at 0."""

    def __init__(self, bots: Sequence[Any], seed: int | str = 1, telling: bool = False) -> None:
        self.bots = list(bots)  # for each seat, the entry of `Engine.bots` that plays it
        self.players = len(self.bots)
        self.chance = Random(seed)
        self.telling = telling  # whether `say` is heard
        self.round = 0  # from 1, once turns have begun
        self.turn = 0  # from 1, counting every player's
        self.ending = ""
        self.winners: tuple[int, ...] = ()
        # The record. Only the methods below write to it.
        self._out: set[int] = set()
        self._log: list[str] = []
        self._dealt: set[str] = set()
        self._draws: list[list[tuple[int, str]]] = [[]]  # a new list begins at each reshuffle
        self._plays: list[tuple[int, str]] = []
        self._playable: set[str] = set()
        self._characters: dict[int, str] = {}
        self._events: dict[str, int] = {}

    def pile(self, cards: Iterable[C], refill: bool = True) -> Pile[C]:
        """Shuffle cards into a pile. The report has a line for every card that was in a pile, drawn or played."""
        pile = Pile(self, cards, refill)
        self._dealt.update([card.id for card in pile.cards])
        return pile

    def turns(self) -> Iterator[int]:
        """Yield each seat in turn, until the game ends or 100 rounds have passed."""
        while self.round < ROUND_LIMIT and not self.ending:
            self.round += 1
            if self.telling:
                self._log.append(f"Round {self.round}")
            for seat in range(self.players):
                if seat not in self._out and not self.ending:
                    self.turn += 1
                    yield seat

    def leave(self, seat: int) -> None:
        """Give a seat no more turns."""
        self._out.add(seat)

    def end(self, ending: str, winners: Iterable[int]) -> None:
        """End the game; only the first call counts. `ending` is a few words, like "Reached the goal". Winners share."""
        if not self.ending:
            self.ending, self.winners = ending or "Ended", tuple(sorted(set(winners)))

    def drew(self, seat: int, card: Printed) -> None:
        """Record a card that chance gave a seat. `Pile.draw` does it for you.

        Leave out cards that are searched for or stolen: a card's link with winning rests on who got it by luck.
        """
        self._draws[-1].append((seat, card.id))

    def played(self, seat: int, card: Printed) -> None:
        """Record that a seat played a card, or that the card took effect for it."""
        self._plays.append((seat, card.id))

    def playable(self, cards: Iterable[Printed]) -> None:
        """Record cards that the rules would let their holder play now. Those that are played need no mention."""
        self._playable.update([card.id for card in cards])

    def character(self, seat: int, card: Printed) -> None:
        """Record the character, role or faction that a seat plays."""
        self._characters[seat] = card.id

    def count(self, event: str, times: int = 1) -> None:
        """Count something, like "Bluffs called". The report gives its average in a game."""
        self._events[event] = self._events.get(event, 0) + times

    def say(self, seat: int | None, words: str, *values: object) -> None:
        """Tell a move, for `--replay`: `say(0, "draws {}", card)` gives "Player 1 draws Stale Bread".

        The values are put in only when a game is being told. Ask `telling` first if they take time to work out.
        """
        if self.telling:
            who = "" if seat is None else f"Player {seat + 1} "
            self._log.append(f"  {who}{words.format(*values) if values else words}")


class Pile(Generic[C]):
    """A face-down pile and its discards. Both are plain lists with the top card last, for an engine to search."""

    def __init__(self, game: Game, cards: Iterable[C], refill: bool = True) -> None:
        self.cards = list(cards)
        self.discards: list[C] = []
        self._game = game
        self._refill = refill
        self.shuffle()

    def __len__(self) -> int:
        return len(self.cards)

    def draw(self, seat: int | None = None) -> C | None:
        """Take the top card, and record it as drawn by the seat. Return None if there is nothing to draw.

        An empty pile is first refilled from its discards, unless it was made with `refill=False`.
        """
        if not self.cards:
            if not (self._refill and self.discards):
                return None
            self.reshuffle()
        card = self.cards.pop()
        if seat is not None:
            self._game.drew(seat, card)
        return card

    def deal(self, seat: int | None, number: int) -> list[C]:
        """Draw several cards, or as many as there are."""
        return [card for _ in range(number) if (card := self.draw(seat)) is not None]

    def discard(self, *cards: C) -> None:
        self.discards.extend(cards)

    def shuffle(self, *cards: C) -> None:
        """Shuffle the pile, with these cards added to it."""
        self.cards.extend(cards)
        self._game.chance.shuffle(self.cards)

    def reshuffle(self) -> None:
        """Shuffle the discards back into the pile."""
        self.shuffle(*self.discards)
        self.discards.clear()
        self._game._draws.append([])
        self._game.say(None, "The discards are shuffled back")
