"""A progress bar that appears on a terminal once work has taken a noticeable time."""

import sys
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

_PATIENCE = 0.5
_WIDTH = 24
_since: float | None = None


def show_progress() -> None:
    """Switch bars on. Only the command line does, so that the Python API stays silent."""
    global _since
    _since = time.monotonic() if sys.stderr and sys.stderr.isatty() else None  # pythonw has no stderr


def tracked(items: Iterable[T], label: str, total: int) -> Iterator[T]:
    """Yield the items, and show how many of `total` are done."""
    if _since is None:
        yield from items
        return
    due, line = _since + _PATIENCE, ""
    try:
        for done, item in enumerate(items):
            if (now := time.monotonic()) >= due:
                full = _WIDTH * done // max(total, 1)
                line = f"{label} [{'#' * full}{'-' * (_WIDTH - full)}] {done:,}/{total:,}"
                print(f"\r{line}", end="", file=sys.stderr, flush=True)
                due = now + 0.1
            yield item
    finally:
        if line:
            print(f"\r{' ' * len(line)}\r", end="", file=sys.stderr, flush=True)
