"""Room for deeply nested calls.

CPython keeps a thread's frames in blocks of 16 kB. It asks the system for the next block when a call needs one, and
gives it back when that call returns. Layers nest deeply, so layout would cross the end of a block many thousand times.
"""

from collections.abc import Callable
from typing import Any, TypeVar

F = TypeVar("F", bound=Callable[..., Any])

_SLOTS = 2**16  # a block's size is a power of two, so a frame just over this leaves nearly as much again free


def with_large_stack(function: F) -> F:
    """Give a long-running function a frame so large that its block also holds all that it calls."""
    function.__code__ = function.__code__.replace(co_stacksize=_SLOTS)
    return function
