"""Pauses in long passes over a deck's cards, in which the editor draws what its page is waiting for."""

from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")

_BETWEEN_PAUSES = 200  # items, which take a few milliseconds

during_pauses: ContextVar[Callable[[], None] | None] = ContextVar("during_pauses", default=None)


def with_pauses(items: Iterable[T]) -> Iterable[T]:
    """A card of the open deck may be laid out and drawn between two items, so the caller must not be doing either."""
    work = during_pauses.get()
    return _paused(items, work) if work else items


def _paused(items: Iterable[T], work: Callable[[], None]) -> Iterator[T]:
    for number, item in enumerate(items, 1):
        if number % _BETWEEN_PAUSES == 0:
            work()
        yield item
