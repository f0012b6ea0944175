"""Cards whose back is another card's front: `back: card:werewolf`."""

from collections.abc import Callable

from cardgen.core.problems import Problem
from cardgen.core.surface import where_ids_are
from cardgen.core.words import suggest
from cardgen.deck.cards.ids import slug
from cardgen.deck.model import Card, Deck, Named

_PREFIX = "card:"
_MOST_SUGGESTIONS = 20


def reverse_id(back: Named | None) -> str | None:
    """Return the card that a `back` names, if it names one rather than a template or a picture."""
    return back.name.removeprefix(_PREFIX).strip() if back and back.name.startswith(_PREFIX) else None


def join_reverses(deck: Deck, has_own_copies: Callable[[Card], bool]) -> None:
    """A reverse prints only as that, unless it has `copies` of its own."""
    fronts = [(card, name) for card in deck.cards if (name := reverse_id(card.back)) is not None]
    if not fronts:
        return
    by_id = {card.id: card for card in deck.cards}
    titled: dict[str, Card | None] = {}
    for card, first in zip(deck.cards, deck.original.cards, strict=False):  # titles are the first language's
        titled[slug(first.title)] = None if slug(first.title) in titled else card
    printed: set[Card] = set()  # of two cards that name each other, the first is the front
    for card, name in fronts:
        assert card.back
        reverse = by_id.get(name) or titled.get(slug(name))
        if reverse is None:
            hint = suggest(slug(name), by_id if len(deck.problems) < _MOST_SUGGESTIONS else (), where_ids_are())
            problem = Problem(f'no one card is called "{name}"', card.back.place, hint, code="unknown-card")
        elif reverse.size != card.size:
            message = f'"{card.title}" is {card.size}, but its reverse, "{reverse.title}", is {reverse.size}'
            problem = Problem(message, card.back.place, "give both the same size", code="invalid-size")
        else:
            card.back = card.back._replace(name=_PREFIX + reverse.id)
            card.faulty |= reverse.faulty
            if card.copies:
                printed.add(card)
                if not has_own_copies(reverse) and (reverse not in printed or reverse_id(reverse.back) != card.id):
                    reverse.copies = reverse.proof_copies = reverse.copies if reverse is card else 0
            continue
        deck.problems.append(problem)
        card.back, card.faulty = None, True
