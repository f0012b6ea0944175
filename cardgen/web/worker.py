"""The one thread that reloads the deck and draws, so that the server always stays free to answer."""

import queue
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from typing import Any, TypeVar

from cardgen.core.problems import Problem
from cardgen.web.live import LiveDeck, State

T = TypeVar("T")
_Job = tuple[Future[Any], Callable[[], Any]]

# After showing an edit, the page needs this long to ask for its picture. Layout would hold the interpreter meanwhile.
_BREATH = 0.06


class _Superseded(BaseException):
    """A newer save has made this layout pointless."""


class Worker:
    def __init__(self, deck: LiveDeck, publish: Callable[[State], None]) -> None:
        self._deck = deck
        self._publish = publish
        self._jobs: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()
        self._saved = threading.Event()
        self._just_shown = False
        threading.Thread(target=self._run, name="cardgen preview", daemon=True).start()

    def reload(self) -> None:
        self._saved.set()
        self._jobs.put(None)

    def submit(self, work: Callable[[], T]) -> Future[T]:
        future: Future[T] = Future()
        self._jobs.put((future, work))
        return future

    def _run(self) -> None:
        while True:
            _do(self._jobs.get())
            while self._saved.is_set():
                self._saved.clear()
                self._just_shown = False
                try:
                    self._deck.reload(self._show, self._pause)
                except _Superseded:
                    pass
                except Exception as error:  # whatever a deck does, the next save must still be heard
                    message = f"cardgen failed on this deck: {type(error).__name__}: {error}"
                    self._deck.fail(
                        [Problem(message, None, "undo the last edit, and please report this", code="internal-error")]
                    )
                    self._publish(self._deck.state)

    def _show(self, state: State) -> None:
        self._publish(state)
        self._just_shown = True

    def _pause(self) -> None:
        if self._just_shown:
            self._just_shown = False
            with suppress(queue.Empty):
                while not self._saved.is_set():
                    _do(self._jobs.get(timeout=_BREATH))
        while not self._saved.is_set() and not self._jobs.empty():
            _do(self._jobs.get())
        if self._saved.is_set():
            raise _Superseded


def _do(job: _Job | None) -> None:
    if job and job[0].set_running_or_notify_cancel():
        future, work = job
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)
