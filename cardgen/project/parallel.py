"""Sharing work among processes."""

from __future__ import annotations

import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypeVar

from cardgen.core.problems import Mistake

if TYPE_CHECKING:
    from concurrent.futures import Future, ProcessPoolExecutor

Job = TypeVar("Job")
Result = TypeVar("Result")

_AHEAD = 3  # jobs handed out for each core: enough to keep it busy, and no more in memory
_MOST_CORES = 61  # Windows can wait on no more


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _start_pool(cores: int, prepare: Callable[[], None] | None = None) -> ProcessPoolExecutor:
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    # Windows and macOS can only spawn; doing so everywhere means that every system runs the code that is tested.
    return ProcessPoolExecutor(min(cores, _MOST_CORES), get_context("spawn"), _start_worker, (prepare,))


def _stop_pool(pool: ProcessPoolExecutor) -> None:
    """End the processes in the middle of their jobs."""
    for process in list((pool._processes or {}).values()):
        process.terminate()
    # One that was cut off while it sent a result would leave the pool waiting for the rest.
    if results := pool._result_queue:
        results._writer.close()  # type: ignore[attr-defined]
    pool.shutdown(cancel_futures=True)


def parallel_map(
    work: Callable[[Job], Result],
    jobs: Iterable[Job],
    cores: int,
    stopped: Mistake,
    prepare: Callable[[], None] | None = None,
) -> Generator[Result, None, None]:
    """Yield each job's result, in order. Each process calls `prepare` first, and `stopped` is raised if one dies."""
    from concurrent.futures import BrokenExecutor

    pool = _start_pool(cores, prepare)
    waiting: deque[Future[Any]] = deque()
    try:
        for job in jobs:
            with _interrupts_held():
                waiting.append(pool.submit(work, job))
            if len(waiting) > _AHEAD * cores:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    except BrokenExecutor:
        raise stopped from None
    except BaseException:
        # A job in an endless loop would never finish, and Ctrl-C would seem to do nothing.
        _stop_pool(pool)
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


def _start_worker(prepare: Callable[[], None] | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the main process answers Ctrl-C
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if prepare:
        prepare()


def _end_with_parent() -> None:
    """A worker whose main process was killed would otherwise wait for work for ever."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)
