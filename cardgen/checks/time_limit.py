"""How long checks may take. Each expression is bounded, but a deck has many cards and may have many checks."""

from cardgen.core.problems import Mistake
from cardgen.core.work_clock import work_seconds

_EACH_CHECK, _ALL_CHECKS = 10, 60  # seconds of processor time


class TimeLimit:
    def __init__(self) -> None:
        self._began = self._check_began = work_seconds()
        self._calls = 0

    def start_check(self) -> None:
        self._check_began = work_seconds()
        self._look()

    def tick(self) -> None:
        """Call this for each card. Reading the clock costs about as much as a short expression."""
        self._calls += 1
        if self._calls % 8 == 0:
            self._look()

    def _look(self) -> None:
        now = work_seconds()
        if now > self._began + _ALL_CHECKS:
            message = f"the deck's checks together are past the limit of {_ALL_CHECKS} seconds"
            raise Mistake(message, "do less for each card, or have fewer checks", code="over-limit")
        if now > self._check_began + _EACH_CHECK:
            message = f"this check is past the limit of {_EACH_CHECK} seconds"
            raise Mistake(message, "do less for each card", code="over-limit")
