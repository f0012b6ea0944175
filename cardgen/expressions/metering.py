"""How much work one formula, or all the formulas of one card, may do."""

import threading
import time
from typing import Any

from cardgen.core.problems import Mistake
from cardgen.core.work_clock import work_seconds
from cardgen.expressions.records import Records

# A character costs 1 and an entry of a list 10, so the units also bound the memory.
_UNITS = 10_000_000
ENTRY = 10
# The units miss a few slow operations, such as comparing long lists. Processor time catches those.
_SECONDS = 3.0


class FormulaMistake(Mistake):
    code = "expression"
    line = 1  # within the formula


class LimitMistake(FormulaMistake):
    code = "over-limit"

    def __init__(
        self,
        message: str = "this loops or computes without bound, past the limit for a template",
        hint: str = "make its loops, ranges and repeated text smaller",
    ) -> None:
        super().__init__(message, hint)


class _Budget(threading.local):
    """A context manager. The outermost use grants a fresh budget, and inner ones share it."""

    depth = 0
    left = _UNITS
    watch_from = 0.0
    deadline = 0.0

    def __enter__(self) -> None:
        if not self.depth:
            self.left, self.watch_from, self.deadline = _UNITS, time.monotonic() + 0.5, 0.0
        self.depth += 1

    def __exit__(self, *_: object) -> None:
        self.depth -= 1

    @property
    def spent(self) -> int:
        """By the outermost use, or by the last one."""
        return _UNITS - max(self.left, 0)


budget = _Budget()


def spend(units: int) -> None:
    left = budget.left = budget.left - units
    if left < 0:
        raise LimitMistake
    if time.monotonic() > budget.watch_from:
        budget.deadline = budget.deadline or work_seconds() + _SECONDS
        if work_seconds() > budget.deadline:
            raise LimitMistake


def weigh(value: Any) -> int:
    """Pay for a value as it would be written out, so that nesting a list in itself is no way round. Return the cost."""
    cost, waiting = 1, [value]
    while waiting and cost <= budget.left:
        item = waiting.pop()
        if isinstance(item, str):
            cost += len(item)
        elif isinstance(item, list | tuple):
            cost += ENTRY * len(item)
            # Cards cost nothing but their entries, so a list of them need not be opened.
            waiting += () if type(item) is Records else item
        elif isinstance(item, dict):
            cost += ENTRY * len(item)
            waiting += item.items()
    spend(cost)
    return cost
