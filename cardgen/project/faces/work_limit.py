"""The limit on laying out a whole deck, whose cards may each stay just under their own."""

from collections import Counter
from collections.abc import Iterable

from cardgen.core.problems import DeckError, Problem
from cardgen.deck.model import Card
from cardgen.layout.renderer import front_of

# In the units of a card's budget, of which an ordinary card takes a few thousand, and a turn of a loop 250.
DECK_UNITS = 150_000_000
UNITS_FOR_EACH_CARD = 50_000
_TURN = 250
_SAMPLE = 3  # cards of a template, before the rest are judged by them


class WorkLimit:
    def __init__(self, cards: Iterable[Card]) -> None:
        self._waiting = Counter(map(_templates, cards))
        self._limit = self._left = DECK_UNITS + UNITS_FOR_EACH_CARD * self._waiting.total()
        self._least: dict[tuple[str, str], tuple[int, int]] = {}  # how many cards were done, and the least one took

    def spend(self, card: Card, units: int) -> None:
        """Raises DeckError once the limit is passed, or would be if the cards to come took as little as any so far."""
        key = _templates(card)
        self._left -= units
        self._waiting[key] -= 1
        done, least = self._least.get(key, (0, units))
        done, least = self._least[key] = done + 1, min(least, units)
        if self._left < (least * self._waiting[key] if done >= _SAMPLE else 0):
            named = front_of(card)
            message = (
                f"laying out these cards takes more work than the limit for the whole deck, "
                f"which is about {round(self._limit // _TURN, -3):,} turns of loops"
            )
            hint = (
                f'make the loops in "{named.name}" or in its back shorter, or the same on every card; or split the deck'
            )
            raise DeckError([Problem(message, named.place, hint, code="over-limit")])


def _templates(card: Card) -> tuple[str, str]:
    return card.template.name if card.template else "", card.back.name if card.back else ""
