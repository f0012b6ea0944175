"""Plays a plan's games in batches, on as many cores as help."""

from __future__ import annotations

import time
from collections.abc import Generator, Iterator
from contextlib import closing
from functools import partial

from cardgen.core.problems import Mistake
from cardgen.core.progress import tracked
from cardgen.playtest.engine import Engine
from cardgen.playtest.plan import Plan
from cardgen.playtest.tally import Tally
from cardgen.processes.parallel import parallel_map, usable_cores

# Batches are the same on any number of cores and are added in order, so even the rounding is the same.
_BATCH = 25
_WORTH_SHARING = 1.5  # seconds of work left: starting the other processes takes a part of that

_worker: tuple[Plan, Engine]


def play_games(plan: Plan, engine: Engine, cores: int | None = None) -> Tally:
    total = Tally()

    def games(tallies: Iterator[Tally]) -> Iterator[int]:
        for tally in tallies:
            total.add(tally)
            yield from range(tally.turns.total())

    with closing(_tallies(plan, engine, cores)) as tallies:
        for _ in tracked(games(tallies), f"Playing {plan.deck.stem}", plan.games):
            pass
    return total


def _play_batch(plan: Plan, engine: Engine, start: int) -> Tally:
    tally = Tally()
    piles = {card.id: card.pile for card in plan.deck.cards}
    for number in range(start, min(start + _BATCH, plan.games + 1)):
        game = plan.new_game(engine, number)
        plan.play(engine, game, number)
        tally.record(game, piles, plan.versus_seat(number) if plan.versus else None)
        if not game.ending and not tally.unfinished:
            tally.unfinished[number] = 1
    return tally


def _tallies(plan: Plan, engine: Engine, cores: int | None) -> Generator[Tally, None, None]:
    began = time.process_time()
    yield _play_batch(plan, engine, 1)
    rest = range(1 + _BATCH, plan.games + 1, _BATCH)
    if cores is None:
        cores = usable_cores() if (time.process_time() - began) * len(rest) > _WORTH_SHARING else 1
    if (cores := min(cores, len(rest))) > 1:
        stopped = Mistake("a process that was playing games stopped", "try again with --cores 1", code="system-error")
        yield from parallel_map(_work, rest, cores, stopped, partial(_start_worker, plan))
    else:
        yield from (_play_batch(plan, engine, start) for start in rest)


def _start_worker(plan: Plan) -> None:
    global _worker
    _worker = plan, plan.start_engine()


def _work(start: int) -> Tally:
    return _play_batch(*_worker, start)
