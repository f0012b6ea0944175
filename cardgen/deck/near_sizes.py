"""The doubt about finished cards whose sizes are so near that they were probably meant to be one."""

from collections import Counter
from collections.abc import Sequence

from cardgen.core.cures import NO_CURE, Cure
from cardgen.core.sizes import CARD_SIZES, Size, lying
from cardgen.core.words import listed
from cardgen.deck.doubts import advice, doubt, or_ignore
from cardgen.deck.model import Card, Deck

_CODE = "near-sizes"
_NEAR = 0.04  # of each side
_SAME_KIND = 0.1  # within this, one size for the whole deck turns no token into a card
_MOST_NAMED = 4


def doubt_near_sizes(deck: Deck, cards: Sequence[Card]) -> None:
    """`cards` took their sizes from their pictures."""
    piles: dict[str, list[Card]] = {}
    for card in cards:
        piles.setdefault(card.pile, []).append(card)
    for pile in piles.values():
        sizes = Counter(map(_upright, pile))
        usual = max(sizes, key=lambda size: (sizes[size], size in CARD_SIZES.values()))
        if odd := next((card for card in pile if 0 < _apart(_upright(card), usual) < _NEAR), None):
            commonest = Counter(card.size for card in pile if _upright(card) == usual).most_common(1)[0][0]
            is_lying = commonest.width > commonest.height
            others = [str(lying(size, is_lying)) for size in sizes if 0 < _apart(size, usual) < _SAME_KIND]
            _doubt(deck, odd, commonest, others[:_MOST_NAMED])
            return


def _doubt(deck: Deck, odd: Card, usual: Size, others: Sequence[str]) -> None:
    message = f"some cards are {usual}, and others nearly so: {listed(others)}"
    cure, way = NO_CURE, "give them a type of their own with that size"
    if all(_apart(_upright(card), lying(usual, usual.width > usual.height)) < _SAME_KIND for card in deck.cards):
        names = (name for name, size in CARD_SIZES.items() if size == usual)
        cure = Cure(size=next(names, f"{usual.width:g}x{usual.height:g}mm"))
        way = advice(deck, cure)
    hint = f"to print them all at {usual}, with nothing cropped, {way}; {or_ignore(deck, _CODE)}"
    doubt(deck, _CODE, message, odd.place_of("art"), hint, cure)


def _upright(card: Card) -> Size:
    return lying(card.size, card.size.width > card.size.height)


def _apart(size: Size, usual: Size) -> float:
    return max(abs(size.width / usual.width - 1), abs(size.height / usual.height - 1))
