"""What to play: a deck, an engine, its settings and who sits where, all checked before the first game."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cardgen.core.problems import DeckError, Mistake, Problem, UsageError
from cardgen.core.words import counted, listed, suggest
from cardgen.deck.model import Deck
from cardgen.playtest.engine import Engine, Option
from cardgen.playtest.game import Game
from cardgen.playtest.loader import find_engine, guarded

_USUAL_PLAYERS = 4
_YES_NO = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}


@dataclass(frozen=True)
class Plan:
    """Plain data, so that it can be sent to another process."""

    deck: Deck
    engine_file: Path | None
    settings: dict[str, Any]
    bots: tuple[str, ...]  # one for each seat
    versus: str | None  # a bot that takes each seat in turn, one game at a time
    games: int
    seed: int

    @property
    def players(self) -> int:
        return len(self.bots)

    def bots_in(self, number: int) -> list[str]:
        bots = list(self.bots)
        if self.versus:
            bots[self.versus_seat(number)] = self.versus
        return bots

    def versus_seat(self, number: int) -> int:
        return (number - 1) % self.players

    def start_engine(self) -> Engine:
        kind = find_engine(self.deck, self.engine_file)
        with guarded(self.engine_file, "while it read the deck"):
            return kind(self.deck, self.players, self.settings)

    def new_game(self, engine: Engine, number: int, telling: bool = False) -> Game:
        """Each game has its own seed, so it is the same wherever and whenever it is played."""
        return Game([engine.bots[name] for name in self.bots_in(number)], f"{self.seed}/{number}", telling)

    def play(self, engine: Engine, game: Game, number: int) -> None:
        hint = "" if game.telling else f"add --replay {number} to see the moves that led to it"
        with guarded(self.engine_file, f"in game {number}", hint):
            engine.play(game)
            seats = {*game.winners, *game._characters, *(seat for draws in game._draws for seat, _ in draws)}
            for seat in seats.union([seat for seat, _ in game._plays]).difference(range(game.players)):
                raise Mistake(
                    f"there is no seat {seat!r}", f"seats are the numbers 0 to {game.players - 1}", code="engine-failed"
                )


def make_plan(
    deck: Deck,
    *,
    players: int | None = None,
    games: int = 1000,
    seed: int = 1,
    bots: Sequence[str] = (),
    versus: str | None = None,
    settings: Sequence[str] = (),
    engine_file: Path | None = None,
) -> Plan:
    """`settings` are as typed, like `spot=0.6`. `bots` is empty, one name for all seats, or a name for each."""
    deck.require()
    kind = find_engine(deck, engine_file)
    with guarded(engine_file, "while its bots and options were read"):
        known, options = list(kind.bots), {name: Option(*option) for name, option in kind.options.items()}
        counts = [count for count in kind.player_counts if not deck.players or count in deck.players]
        usual = "sensible" if "sensible" in known else known[0]
    players = _player_count(deck, counts, players or (len(bots) if len(bots) > 1 else None))
    seated = tuple(bots) if len(bots) > 1 else (bots[0] if bots else usual,) * players
    if len(seated) != players:
        raise UsageError(f"--bots names {len(seated)} bots for {players} players", "name one for all, or one for each")
    for name in (*seated, versus):
        if name is not None and name not in known:
            raise UsageError(f'the engine has no bot called "{name}"', f"use {listed(known, 'or')}")
    if versus and (len(set(seated)) > 1 or players == 1):
        raise UsageError(
            "--versus needs rivals that are all alike", "name one bot with --bots, and two or more players"
        )
    chosen = {name: option.default for name, option in options.items()}
    chosen.update(read_setting(text, options) for text in settings)
    return Plan(deck, engine_file, chosen, seated, versus, games, seed)


def _player_count(deck: Deck, counts: list[int], asked: int | None) -> int:
    if not counts:
        raise DeckError(
            [Problem("the engine can't seat any of the deck's player counts", deck.place, code="unplayable")]
        )
    if asked is None:
        return min(counts, key=lambda count: abs(count - _USUAL_PLAYERS))
    if asked not in counts:
        allowed = f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else counts[0]
        raise UsageError(f"{deck.name} can't be played by {counted(asked, 'player')}", f"use --players {allowed}")
    return asked


def read_setting(text: str, options: dict[str, Option]) -> tuple[str, Any]:
    name, equals, typed = (part.strip() for part in text.partition("="))
    if name not in options:
        every = "; ".join(f"{key}={spelled(option.default)} ({option.about})" for key, option in options.items())
        hint = suggest(name, options, f"it has {every}" if every else "it has none; values belong in the deck")
        raise UsageError(f'the engine has no setting "{name}"', hint)
    option = options[name]
    try:
        return name, _read_value(typed if equals or not isinstance(option.default, bool) else "yes", option)
    except (KeyError, ValueError):
        hint = f"write it like --set {name}={spelled(option.default)} ({option.about})"
        raise UsageError(f'"{name}" must be {_allowed(option)}, not "{typed}"', hint) from None


def _read_value(typed: str, option: Option) -> Any:
    if isinstance(option.default, bool):
        return _YES_NO[typed.lower()]
    if isinstance(option.default, str):
        if option.choices and typed not in option.choices:
            raise ValueError
        return typed
    if isinstance(option.default, int):
        number: float = int(typed)
    else:
        number = float(typed[:-1]) / 100 if typed.endswith("%") else float(typed)
    least = -math.inf if option.least is None else option.least
    most = math.inf if option.most is None else option.most
    if not least <= number <= most or abs(number) == math.inf:
        raise ValueError
    return number


def _allowed(option: Option) -> str:
    if isinstance(option.default, bool):
        return "yes or no"
    if isinstance(option.default, str):
        return listed(option.choices, "or")
    bounds = [
        f"{word} {bound:g}" for word, bound in (("from", option.least), ("up to", option.most)) if bound is not None
    ]
    return " ".join(["a whole number" if isinstance(option.default, int) else "a number", *bounds])


def spelled(setting: object) -> str:
    """Return a setting as it is typed."""
    return ("yes" if setting else "no") if isinstance(setting, bool) else str(setting)
