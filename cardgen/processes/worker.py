"""A second Python that runs our functions."""

from __future__ import annotations

import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property
from typing import Any, Self, TypeVar

from cardgen.core.problems import Mistake
from cardgen.processes.import_path import trusted_import_path
from cardgen.processes.serving import GREETING

T = TypeVar("T")

_PROGRAM = "import sys; sys.path[:] = sys.argv[1:]; from cardgen.processes.serving import serve; serve()"
_BUFFER = 1 << 16  # a whole pipe in one read, since a thread waits for its turn after each


class WorkerStopped(Mistake):
    """A worker could not start, or ended before it had answered."""

    code = "system-error"

    def __init__(self, message: str = "a process that cardgen started has stopped", hint: str = "") -> None:
        super().__init__(message, hint or "it may have run out of memory")


class Worker:
    """It starts at once, and imports nothing from the working folder.

    Functions, arguments and results are pickled, so a function must be a module's own, or a partial of one. One thread
    may call at a time, and any may `kill`.
    """

    def __init__(self, *, quiet: bool = False) -> None:
        """A quiet worker's error messages go nowhere. Raises WorkerStopped."""
        # -P and the lack of a PYTHONPATH hold until the program has set its path: Python imports as it starts.
        command = [sys.executable, "-P", "-c", _PROGRAM, *trusted_import_path()]
        environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        # In a group of its own it gets no Ctrl-C, which the main process answers.
        group: dict[str, Any]
        if sys.platform == "win32":
            group = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
        else:
            group = {"start_new_session": True}
        errors = subprocess.DEVNULL if quiet or sys.stderr is None else None  # pythonw has no stderr
        try:
            self._process = subprocess.Popen(
                command, _BUFFER, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=errors, env=environment, **group
            )
        except OSError as error:
            hint = "close other programs, or install cardgen again"
            raise WorkerStopped(f"cardgen could not start a second process ({error.strerror})", hint) from None
        assert self._process.stdin and self._process.stdout
        self._calls, self._results = self._process.stdin, self._process.stdout

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @cached_property
    def pid(self) -> int:
        """Wait until it has started, and return its id. In a venv on Windows, what we start is only a launcher."""
        for line in self._results:  # whatever Python's start-up files printed comes first
            if line.startswith(GREETING):
                return int(line.removeprefix(GREETING))
        raise WorkerStopped("a process that cardgen started ended at once", "install cardgen again")

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def call(self, function: Callable[..., T], *arguments: object) -> T:
        """Return what the function returns, or raise what it raises. Raises WorkerStopped."""
        self._send(function, arguments)
        result: T = self._receive()[1]
        return result

    def stream(self, generator: Callable[..., Iterator[T]], *arguments: object) -> Iterator[T]:
        """Yield what a generator function yields, as it comes."""
        self._send(generator, arguments)
        while (answer := self._receive())[0] == "yielded":
            yield answer[1]

    def kill(self) -> None:
        """End it now. A call that is waiting raises WorkerStopped."""
        self._process.kill()

    def close(self) -> None:
        self.kill()
        self._process.wait()
        self._results.close()
        with suppress(OSError):  # part of a call may be left unsent
            self._calls.close()

    def _send(self, function: Callable[..., object], arguments: tuple[object, ...]) -> None:
        # It is pickled twice, so that the worker can take it off the pipe without importing anything.
        call = pickle.dumps((function, arguments))
        _ = self.pid  # its greeting comes before its answers
        try:
            pickle.dump(call, self._calls)
            self._calls.flush()
        except OSError:
            raise WorkerStopped from None

    def _receive(self) -> tuple[str, Any]:
        try:
            outcome, value = pickle.load(self._results)
        except (EOFError, OSError, pickle.UnpicklingError):
            raise WorkerStopped from None
        if outcome == "raised":
            raise value
        return outcome, value
