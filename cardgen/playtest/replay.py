"""One game, move by move."""

from __future__ import annotations

from collections.abc import Iterator

from cardgen.core.problems import Problem
from cardgen.core.words import counted, listed
from cardgen.playtest.engine import Engine
from cardgen.playtest.game import ROUND_LIMIT, Game
from cardgen.playtest.plan import Plan

_TRIAL_GAMES = 3


def replayed(plan: Plan, engine: Engine, number: int) -> Iterator[str]:
    """Yield the lines of one game of the plan. If the engine fails, the moves up to there come first."""
    game = plan.new_game(engine, number, telling=True)
    yield f"{plan.deck.name}: game {number} of seed {plan.seed}"
    yield ", ".join(f"Player {seat}: {bot}" for seat, bot in enumerate(plan.bots_in(number), 1))
    try:
        plan.play(engine, game, number)
    finally:
        yield from game._log
    yield _outcome(game)


def _outcome(game: Game) -> str:
    if not game.ending:
        return f"Not finished after {counted(min(game.round, ROUND_LIMIT), 'round')}."
    seats = listed(seat + 1 for seat in game.winners)
    who = (
        f"Players {seats} share the win"
        if len(game.winners) > 1
        else f"Player {seats} wins"
        if seats
        else "Nobody wins"
    )
    return f"{game.ending}. {who} after {counted(game.turn, 'turn')}."


def unrepeatable(plan: Plan, engine: Engine) -> list[Problem]:
    """Play a few games twice, and warn if the engine takes chance from elsewhere or remembers earlier games."""

    def record(number: int) -> object:
        game = plan.new_game(engine, number)
        plan.play(engine, game, number)
        return game.turn, game.winners, game._draws, game._plays, game._events

    if all(record(number) == record(number) for number in range(1, _TRIAL_GAMES + 1)):
        return []
    hint = "take all chance from game.chance, and keep nothing on the engine from one game to the next"
    return [
        Problem(
            "the engine plays the same seed in different ways, so results won't repeat",
            None,
            hint,
            "warning",
            code="unrepeatable",
        )
    ]
