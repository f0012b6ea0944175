"""Calls that a deck could make endless, in a worker that is ended when it takes too much time or memory.

The worker is watched from outside, as no limit of the system's holds on all of Windows, macOS and Linux.
"""

from __future__ import annotations

import atexit
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Literal, NamedTuple, TypeVar

import psutil

from cardgen.processes.limited_calls import call_or_exit, load
from cardgen.processes.worker import Worker, WorkerStopped

T = TypeVar("T")
LimitKind = Literal["time", "memory"]

_WATCH_EVERY = 0.02  # seconds, in which a process can fill only some tens of megabytes
_SLOWEST_SHARE = 20  # a busy computer still gives a process one second in so many


class Limit(NamedTuple):
    seconds: float  # of the processor's time, so that a busy computer refuses no more than an idle one
    memory: int  # bytes


class LimitPassed(Exception):
    def __init__(self, resource: LimitKind) -> None:
        super().__init__(resource)
        self.resource = resource


class LimitedWorker:
    """Its process starts at the first call, and again after one that ended it. Any thread may call."""

    def __init__(self) -> None:
        self._worker: Worker | None = None
        self._lock = threading.Lock()
        atexit.register(self._close)

    def call(self, limit: Limit, function: Callable[..., T], *arguments: object) -> T:
        """Return what the function returns, or raise what it raises. Raises LimitPassed and WorkerStopped."""
        with self._lock:
            if not (self._worker and self._worker.is_alive):
                self._close()
                self._worker = Worker(quiet=True)
            try:
                return _watched_call(self._worker, limit, function, arguments)
            except (LimitPassed, KeyboardInterrupt):
                self._close()
                raise

    def _close(self) -> None:
        if self._worker:
            self._worker.close()
            self._worker = None


def _watched_call(worker: Worker, limit: Limit, function: Callable[..., T], arguments: tuple[object, ...]) -> T:
    worker.call(load, function)
    process = psutil.Process(worker.pid)
    deadline = _seconds_used(process) + limit.seconds
    answered = threading.Event()
    passed: list[LimitKind] = []

    def watch() -> None:
        with suppress(psutil.Error):  # it has ended, which the call finds out
            while not passed and not answered.wait(_WATCH_EVERY):
                if process.memory_info().rss > limit.memory:
                    passed.append("memory")
                elif _seconds_used(process) > deadline:
                    passed.append("time")
        if passed:
            worker.kill()

    longest, began = limit.seconds * _SLOWEST_SHARE, time.monotonic()
    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        result: T = worker.call(call_or_exit, longest, function, arguments)
    except (WorkerStopped, MemoryError):
        # A worker ends itself when it is late. Any earlier end is most likely a library that was refused memory.
        passed.append("time" if time.monotonic() - began >= longest else "memory")
    finally:
        answered.set()
        watcher.join()
    if passed:
        raise LimitPassed(passed[0])
    return result


def _seconds_used(process: psutil.Process) -> float:
    times = process.cpu_times()
    return times.user + times.system
