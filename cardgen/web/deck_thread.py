"""The one thread that reads the deck, changes it and draws, so that the server always stays free to answer."""

import queue
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from typing import Any, TypeVar

from cardgen.core.call_stack import with_large_stack
from cardgen.core.pauses import during_pauses
from cardgen.core.surface import TERMINAL, worded_for
from cardgen.editor.live import LiveDeck
from cardgen.editor.wording import PAGE

T = TypeVar("T")
_Job = tuple[Future[Any], Callable[[], Any]]

# Checks and the rule sheet can't be interrupted, so they wait this many seconds for more urgent work: in the preview
# for the page to ask for a changed card's picture, and in the editor for the next keystroke.
_WAIT = {False: 0.03, True: 0.3}


class _Interrupted(BaseException):
    """A job is waiting, and goes before the rest of the layout."""


class DeckThread:
    def __init__(self, open_deck: Callable[[], LiveDeck]) -> None:
        self._open_deck = open_deck
        self._jobs: queue.SimpleQueue[_Job] = queue.SimpleQueue()
        self._drawings: queue.SimpleQueue[_Job] = queue.SimpleQueue()
        threading.Thread(target=self._run, name="cardgen deck", daemon=True).start()

    def submit(self, work: Callable[[], T]) -> Future[T]:
        future: Future[T] = Future()
        self._jobs.put((future, work))
        return future

    def submit_drawing(self, work: Callable[[], T]) -> Future[T]:
        """The work changes nothing and only draws, so it is done in the next pause of a long job."""
        future: Future[T] = Future()
        self._drawings.put((future, work))
        self.submit(self._draw)
        return future

    def _draw(self) -> None:
        while not self._drawings.empty():
            _do(*self._drawings.get())

    @with_large_stack
    def _run(self) -> None:
        during_pauses.set(self._draw)
        # The preview stands beside a text editor and a terminal, so it words problems as the terminal does.
        with worded_for(PAGE if self._open_deck().editing else TERMINAL):
            self._work()

    def _work(self) -> None:
        while True:
            live = self._open_deck()
            try:
                future, work = self._jobs.get(timeout=None if live.is_finished else _WAIT[live.editing])
            except queue.Empty:
                with suppress(_Interrupted):
                    live.finish(self._pause)
                continue
            _do(future, work)

    def _pause(self) -> None:
        if not self._jobs.empty():
            raise _Interrupted


def _do(future: Future[T], work: Callable[[], T]) -> None:
    if future.set_running_or_notify_cancel():
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)
