"""Plays a plan's games in batches, on as many cores as help."""

from __future__ import annotations

import os
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import closing

from cardgen.common.problems import Mistake
from cardgen.common.progress import tracked
from cardgen.playtest.engine import Engine
from cardgen.playtest.plan import Plan
from cardgen.playtest.tally import Tally

# Batches are the same on any number of cores and are added in order, so even the rounding is the same.
_BATCH = 25
_WORTH_SHARING = 1.5  # seconds of work left: starting the other processes takes a part of that
_MOST_CORES = 61  # Windows can wait on no more

_worker: tuple[Plan, Engine]


def play_games(plan: Plan, engine: Engine, cores: int | None = None) -> Tally:
    total = Tally()

    def games() -> Iterator[int]:
        starts = range(1, plan.games + 1, _BATCH)
        for start, tally in zip(starts, _tallies(plan, engine, starts, cores), strict=True):
            total.add(tally)
            yield from _numbers(plan, start)

    with closing(played := games()):  # type: ignore[type-var]
        for _ in tracked(played, f"Playing {plan.deck.stem}", plan.games):
            pass
    return total


def _numbers(plan: Plan, start: int) -> range:
    return range(start, min(start + _BATCH, plan.games + 1))


def _play_batch(plan: Plan, engine: Engine, start: int) -> Tally:
    tally = Tally()
    piles = {card.id: card.pile for card in plan.deck.cards}
    for number in _numbers(plan, start):
        game = plan.new_game(engine, number)
        plan.play(engine, game, number)
        tally.record(game, piles, plan.versus_seat(number) if plan.versus else None)
        if not game.ending and not tally.unfinished:
            tally.unfinished[number] = 1
    return tally


def _tallies(plan: Plan, engine: Engine, starts: range, cores: int | None) -> Iterator[Tally]:
    began = time.process_time()
    yield _play_batch(plan, engine, starts[0])
    rest = starts[1:]
    if cores is None:
        cores = _usable_cores() if (time.process_time() - began) * len(rest) > _WORTH_SHARING else 1
    if (cores := min(cores, len(rest), _MOST_CORES)) > 1:
        yield from _shared_out(plan, rest, cores)
    else:
        yield from (_play_batch(plan, engine, start) for start in rest)


def _usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _shared_out(plan: Plan, starts: range, cores: int) -> Iterator[Tally]:
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
    from multiprocessing import get_context

    # Windows and macOS can only spawn; doing so everywhere means that every system runs the code that is tested.
    pool = ProcessPoolExecutor(cores, get_context("spawn"), _start_worker, (plan,))
    try:
        yield from pool.map(_work, starts)
    except BrokenExecutor:
        raise Mistake("a process that was playing games stopped", "try again with --cores 1") from None
    except BaseException:
        # An engine in an endless loop would never finish its batch, and Ctrl-C would seem to do nothing.
        for process in list(pool._processes.values()):
            process.terminate()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(plan: Plan) -> None:
    global _worker
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the main process answers Ctrl-C
    _worker = plan, plan.start_engine()


def _work(start: int) -> Tally:
    return _play_batch(*_worker, start)
