"""Sharing a list of jobs among workers."""

from __future__ import annotations

import os
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable
from contextlib import ExitStack
from typing import TypeVar

from cardgen.core.problems import Mistake

Job = TypeVar("Job")
Result = TypeVar("Result")

_AHEAD = 3  # jobs handed out for each core: enough to keep it busy, and no more in memory
_MOST_CORES = 64  # whatever is asked for: each is a process and a thread


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def parallel_map(
    work: Callable[[Job], Result],
    jobs: Iterable[Job],
    cores: int,
    stopped: Mistake,
    prepare: Callable[[], None] | None = None,
) -> Generator[Result, None, None]:
    """Yield each job's result, in order. Each worker calls `prepare` first, and `stopped` is raised if one dies."""
    from concurrent.futures import Future, ThreadPoolExecutor
    from queue import SimpleQueue

    from cardgen.processes.worker import Worker, WorkerStopped

    cores = min(cores, _MOST_CORES)
    idle: SimpleQueue[Worker] = SimpleQueue()
    prepared: set[Worker] = set()
    waiting: deque[Future[Result]] = deque()

    def run(job: Job) -> Result:
        worker = idle.get()
        try:
            if prepare and worker not in prepared:
                worker.call(prepare)
                prepared.add(worker)
            return worker.call(work, job)
        finally:
            idle.put(worker)

    try:
        with ExitStack() as at_the_end:
            workers = [at_the_end.enter_context(Worker()) for _ in range(cores)]
            threads = ThreadPoolExecutor(cores)
            at_the_end.callback(threads.shutdown, cancel_futures=True)
            for worker in workers:
                # This comes before the threads are waited for, or Ctrl-C would do nothing to a job in an endless loop.
                at_the_end.callback(worker.kill)
                idle.put(worker)
            for job in jobs:
                waiting.append(threads.submit(run, job))
                if len(waiting) > _AHEAD * cores:
                    yield waiting.popleft().result()
            while waiting:
                yield waiting.popleft().result()
    except WorkerStopped:
        raise stopped from None
