"""How long svglib may take. A clip that many parts share, or a style's selector, can make a small file very slow."""

import gc
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from cardgen.core.work_clock import work_seconds
from cardgen.sources.svg_tree import too_complex

T = TypeVar("T")

# In seconds of processor time, and several times what an ordinary drawing takes.
_AT_FIRST = 1.0
_FOR_A_PART = 0.004
_FOR_A_BYTE = 20e-6
_MOST = 120


class SvgTimeLimit:
    def __init__(self, path: Path, length: int) -> None:
        self._path = path
        self._began = work_seconds()
        self._allowed = _AT_FIRST + length * _FOR_A_BYTE

    def start_part(self) -> None:
        self._allowed += _FOR_A_PART
        self._look()

    def collect(self, items: Iterable[T]) -> list[T]:
        collected = []
        for item in items:
            self._look()
            collected.append(item)
        return collected

    @contextmanager
    def paused(self) -> Iterator[None]:
        began = work_seconds()
        try:
            yield
        finally:
            self._began += work_seconds() - began

    @contextmanager
    def at_every_call(self) -> Iterator[None]:
        """Keep to the limit inside code that never calls ours."""
        earlier, collecting = sys.gettrace(), gc.isenabled()
        # The collector makes calls too. The clock is wrong within them, and Python swallows what they raise.
        gc.disable()
        sys.settrace(self._look)
        try:
            yield
        finally:
            sys.settrace(earlier)
            if collecting:
                gc.enable()

    def _look(self, *_: object) -> None:
        allowed = min(self._allowed, _MOST)
        if work_seconds() > self._began + allowed:
            raise too_complex(self._path, f"{allowed:.0f} s for reading it")
