"""What people call a piece, and so how a deck's pieces are counted in a message."""

from collections import Counter
from collections.abc import Iterable

from cardgen.core.words import counted, listed
from cardgen.deck.model import Card

_NOUNS = ("card", "token", "standee", "board")


def noun_for(card: Card) -> str:
    if card.form == "flat":
        return "token" if card.size.is_token else "card"
    return "board" if card.form == "tiled" else "standee"


def counted_pieces(cards: Iterable[Card]) -> str:
    """Return `52 cards, 12 tokens and 1 board`, with every copy."""
    copies: Counter[str] = Counter()
    for card in cards:
        copies[noun_for(card)] += card.copies
    return listed([counted(copies[noun], noun) for noun in _NOUNS if copies[noun]] or ["0 cards"])
