"""Plays a plan's games in batches, on as many cores as help."""

from __future__ import annotations

import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager

from cardgen.common.problems import Mistake
from cardgen.common.progress import tracked
from cardgen.playtest.engine import Engine
from cardgen.playtest.plan import Plan
from cardgen.playtest.tally import Tally

# Batches are the same on any number of cores and are added in order, so even the rounding is the same.
_BATCH = 25
_WORTH_SHARING = 1.5  # seconds of work left: starting the other processes takes a part of that
_AHEAD = 4  # batches handed out for each core
_MOST_CORES = 61  # Windows can wait on no more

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
        with _interrupts_held():
            waiting = deque(pool.submit(_work, start) for start in starts[: cores * _AHEAD])
        for start in starts[cores * _AHEAD :]:
            yield waiting.popleft().result()
            waiting.append(pool.submit(_work, start))
        yield from (batch.result() for batch in waiting)
    except BrokenExecutor:
        raise Mistake("a process that was playing games stopped", "try again with --cores 1") from None
    except BaseException:
        # An engine in an endless loop would never finish its batch, and Ctrl-C would seem to do nothing.
        for process in list(pool._processes.values()):
            process.terminate()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Processes that start meanwhile inherit this, so an early Ctrl-C doesn't make each print a traceback."""
    if sys.platform == "win32":
        yield
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _end_with_parent() -> None:
    """A worker whose main process was killed would otherwise wait for work for ever."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _start_worker(plan: Plan) -> None:
    global _worker
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the main process answers Ctrl-C
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _worker = plan, plan.start_engine()


def _work(start: int) -> Tally:
    return _play_batch(*_worker, start)
