"""Sums over many games. Tallies add up, so that batches can be played apart."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from functools import partial
from typing import Any

from cardgen.playtest.game import Game

_sums = partial(defaultdict[Any, float], float)


@dataclass
class Tally:
    turns: Counter[int] = field(default_factory=Counter)  # games of each length
    rounds: Counter[int] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    unfinished: Counter[int] = field(default_factory=Counter)  # the number of each batch's first such game
    events: Counter[str] = field(default_factory=Counter)
    # Keyed by ("seat", 0), ("character", id) or ("versus", ""), and counting only games that somebody won.
    seated: Counter[tuple[str, Any]] = field(default_factory=Counter)
    wins: dict[tuple[str, Any], float] = field(default_factory=_sums)
    dealt: Counter[str] = field(default_factory=Counter)  # games in which a card was in a pile
    drawn: Counter[tuple[int, str]] = field(default_factory=Counter)  # by seat and card
    played: Counter[tuple[int, str]] = field(default_factory=Counter)
    playable: Counter[str] = field(default_factory=Counter)  # games in which a card could be played, or was
    asked_playable: Counter[bool] = field(default_factory=Counter)  # games in which the engine said so of any card
    # Each card's link with winning: see `_add_links`.
    link_games: Counter[str] = field(default_factory=Counter)
    link_weight: dict[str, float] = field(default_factory=_sums)
    link_gain: dict[str, float] = field(default_factory=_sums)
    link_square: dict[str, float] = field(default_factory=_sums)

    def record(self, game: Game, piles: Mapping[str, str], versus_seat: int | None) -> None:
        """`piles` gives the pile of each card's id."""
        self.turns[game.turn] += 1
        self.rounds[game.round] += 1
        self.endings[game.ending] += 1
        self.events.update(game._events)
        self.dealt.update(game._dealt)
        for draws in game._draws:
            self.drawn.update(draws)
        self.played.update(game._plays)
        self.playable.update(game._playable.union([card for _, card in game._plays]))
        self.asked_playable[bool(game._playable)] += 1
        if not game.winners:
            return
        won = [1 / len(game.winners) if seat in game.winners else 0.0 for seat in range(game.players)]
        places: list[tuple[tuple[str, Any], int]] = [(("seat", seat), seat) for seat in range(game.players)]
        places += [(("character", card), seat) for seat, card in game._characters.items()]
        if versus_seat is not None:
            places.append((("versus", ""), versus_seat))
        for key, seat in places:
            self.seated[key] += 1
            self.wins[key] += won[seat]
        self._add_links(game, piles, won)

    def _add_links(self, game: Game, piles: Mapping[str, str], won: list[float]) -> None:
        """Set each draw of a card against the other draws from the same shuffle of its pile, in the same game.

        Winners often draw more cards, which would make every card look good. That lifts both sides of this
        comparison alike, and a card that makes no difference has an expected gain of exactly nothing.
        """
        gains: dict[str, float] = defaultdict(float)
        for draws in game._draws:
            times: dict[str, int] = defaultdict(int)
            wins: dict[str, float] = defaultdict(float)
            for seat, card in draws:
                times[card] += 1
                wins[card] += won[seat]
            pile_times: dict[str | None, int] = defaultdict(int)
            pile_wins: dict[str | None, float] = defaultdict(float)
            for card, number in times.items():
                pile_times[piles.get(card)] += number
                pile_wins[piles.get(card)] += wins[card]
            for card, number in times.items():
                pile = piles.get(card)
                if (part := number / pile_times[pile]) < 1:
                    gains[card] += wins[card] - part * pile_wins[pile]
                    self.link_weight[card] += number * (1 - part)
        self.link_games.update(gains.keys())
        for card, gain in gains.items():
            self.link_gain[card] += gain
            self.link_square[card] += gain * gain

    def add(self, other: Tally) -> None:
        for part in fields(self):
            mine = getattr(self, part.name)
            for key, value in getattr(other, part.name).items():
                mine[key] += value
