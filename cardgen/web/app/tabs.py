"""What the tabs have said of themselves, and so whether the editor is still wanted."""

import math
from dataclasses import dataclass
from typing import Literal

Visibility = Literal["shown", "hidden", "closed"]

# Seconds of silence after which a tab is given up. One that is shown reports every minute. A browser may put a hidden
# one to sleep, and it then says nothing until it is looked at again.
SHORT_WAIT = 3 * 60
LONG_WAIT = 12 * 60 * 60


@dataclass
class _Tab:
    reported: float  # by the browser's clock
    is_unsaved: bool
    seconds_left: float


class Tabs:
    """Time is counted by `pass_time` and not read from a clock, so that none passes while the computer sleeps."""

    def __init__(self) -> None:
        self._tabs: dict[str, _Tab] = {}
        self.expect()

    def expect(self) -> None:
        """Wait for a tab that the browser has been asked to open."""
        self._tabs[""] = _Tab(0, False, SHORT_WAIT)

    def report(self, tab: str, time: float, visibility: Visibility, unsaved: bool) -> None:
        # A tab that closes is hidden first, and the two reports may overtake each other.
        if (known := self._tabs.get(tab)) and 0 < known.reported - time < SHORT_WAIT:
            return
        holds_work = unsaved and visibility != "closed"
        # The browser can bring back a tab that was closed, with what was typed in it.
        wait = LONG_WAIT if unsaved or visibility == "hidden" else SHORT_WAIT
        self._tabs[tab] = _Tab(time, holds_work, math.inf if holds_work else wait)

    def pass_time(self, seconds: float) -> None:
        for tab in self._tabs.values():
            tab.seconds_left -= seconds
        self._tabs = {name: tab for name, tab in self._tabs.items() if tab.seconds_left > 0}

    @property
    def are_gone(self) -> bool:
        return not self._tabs

    @property
    def have_unsaved_work(self) -> bool:
        return any(tab.is_unsaved for tab in self._tabs.values())
