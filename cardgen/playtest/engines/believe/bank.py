"""The score tokens: paid out, changed and handed back."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence


class Bank:
    """Tokens are known by their worth. `supply` is the middle of the table, and each seat has a purse."""

    def __init__(self, tokens: Iterable[int], players: int) -> None:
        self.supply = Counter(tokens)
        self.purses: list[Counter[int]] = [Counter() for _ in range(players)]

    def worth(self, seat: int) -> int:
        return sum(self.purses[seat].elements())

    def hand_back(self, seat: int) -> None:
        self.supply += self.purses[seat]
        self.purses[seat] = Counter()

    def settle(self, seat: int, score: int) -> bool:
        """Make a purse show a score, changing small tokens for large. If the supply can't, leave it and say so."""
        within_reach = self.supply + self.purses[seat]
        purse = _make_up(score, sorted(within_reach.items(), reverse=True), set())
        if purse is not None:
            self.supply, self.purses[seat] = within_reach - purse, purse
        return purse is not None


def _make_up(score: int, stock: Sequence[tuple[int, int]], tried: set[tuple[int, int]]) -> Counter[int] | None:
    """Return tokens worth exactly the score, as many as possible from the front of the stock."""
    if not score:
        return Counter()
    if not stock or (score, len(stock)) in tried:
        return None
    tried.add((score, len(stock)))
    worth, held = stock[0]
    for taken in range(min(held, score // worth), -1, -1):
        if (purse := _make_up(score - taken * worth, stock[1:], tried)) is not None:
            if taken:
                purse[worth] = taken
            return purse
    return None
