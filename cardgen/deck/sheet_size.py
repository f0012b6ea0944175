"""The doubt about cards that are cut from a picture whose resolution gives them a size that few cards have."""

from collections.abc import Sequence

from cardgen.core.cures import Cure
from cardgen.core.sizes import CARD_SIZES, Size, lying
from cardgen.deck.doubts import advice, doubt, or_ignore
from cardgen.deck.model import Card, Deck

_CODE = "sheet-size"
_LIKELY_SIDES = (60, 130)  # mm, of the longer side of a card
_SAME_SHAPE = 0.04


def doubt_sheet_size(deck: Deck, cards: Sequence[Card]) -> None:
    """`cards` took their sizes from parts of pictures."""
    for card in cards:
        short, long = sorted(card.size[:2])
        if not _LIKELY_SIDES[0] < long < _LIKELY_SIDES[1] and Size(short, long) not in CARD_SIZES.values():
            cure = Cure(size=_likely(card.size))
            message = f"the cards are {card.size}, by the resolution of the picture that they are cut from"
            hint = f"to print them at a card's usual size, {advice(deck, cure)}; {or_ignore(deck, _CODE)}"
            doubt(deck, _CODE, message, card.place_of("art"), hint, cure)
            return


def _likely(size: Size) -> str:
    """Return a size of this shape that is as long as a poker card."""
    poker, is_lying = CARD_SIZES["poker"], size.width > size.height
    short = min(size[:2]) / max(size[:2]) * poker.height
    if abs(short / poker.width - 1) < _SAME_SHAPE:
        return "poker landscape" if is_lying else "poker"
    width, height, _ = lying(Size(round(short, 1), poker.height), is_lying)
    return f"{width:g}x{height:g}mm"
