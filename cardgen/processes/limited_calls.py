"""What runs inside a LimitedWorker. It is apart from the watching, so that the worker has less to import."""

import faulthandler
import os
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


def load(function: Callable[..., object]) -> None:
    """Receiving a function imports its module, which should not count against the limit."""


def call_or_exit(seconds: float, function: Callable[..., T], arguments: tuple[object, ...]) -> T:
    """End the worker even if its watcher has been killed. No Python thread could: a library may hold the GIL."""
    with open(os.devnull, "w") as nowhere:
        faulthandler.dump_traceback_later(seconds, exit=True, file=nowhere)
        try:
            return function(*arguments)
        finally:
            faulthandler.cancel_dump_traceback_later()
