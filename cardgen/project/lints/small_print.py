"""The doubt about a list whose numbers or rules the default look would leave in small print."""

from cardgen.core.cures import Cure
from cardgen.core.words import listed
from cardgen.deck.doubts import advice, doubt, or_ignore
from cardgen.deck.model import DEFAULT_TEMPLATE, PROTOTYPE_TEMPLATE, Card, Deck
from cardgen.layout.plan.planner import Planner

_CODE = "small-print"
_SMALLEST_CARD = 35  # millimetres; any look draws a smaller piece as a token
_MOST_NAMED = 3


def cards_with_no_look(deck: Deck) -> list[Card]:
    """Return those of a bare list that get the default look only because nothing names another."""
    has_own_default = (deck.folder / "templates" / f"{DEFAULT_TEMPLATE}.yaml").is_file()
    may_be_finished = any(each.code != _CODE and "template" in each.cure for each in deck.doubts)
    if not deck.is_bare or has_own_default or may_be_finished:
        return []
    return [card for card in deck.cards if card.template is None]


def _in_small_print(card: Card, planner: Planner) -> list[str]:
    """Return the fields that a player needs, on a card that has no text to play by."""
    is_token = min(card.size.width, card.size.height) < _SMALLEST_CARD
    if "text" in card.fields or is_token or card.faulty:
        return []
    plan = planner.plan(card)
    words = [name for name, place in plan.flowing.items() if place in ("text", "list")]
    needed = [*plan.corner.names, *plan.stats.names, *words]
    return [name for name in needed if name in card.fields and name not in ("cost", "title")]


def doubt_small_print(deck: Deck, planner: Planner) -> None:
    if any(each.code == _CODE for each in deck.doubts):
        return
    cards = [card for card in cards_with_no_look(deck) if card.copies]
    found = {card: names for card in cards if (names := _in_small_print(card, planner))}
    if len(found) * 2 <= len(cards):
        return
    fields = dict.fromkeys(name for names in found.values() for name in names)
    if len(fields) == 1 and any(each.code == "quantity-column" for each in deck.doubts):
        return  # the one number may not belong on the cards at all
    labels = [planner.caption(name) or planner.label(name) for name in fields]
    named = labels if len(labels) <= _MOST_NAMED + 1 else [*labels[:_MOST_NAMED], f"{len(labels) - _MOST_NAMED} more"]
    where = "every card" if len(found) == len(cards) else f"{len(found)} of {len(cards)} cards"
    message = f"on {where}, {listed(named)} will be in small print at the foot"
    cure = Cure(template=PROTOTYPE_TEMPLATE)
    hint = f"to give each a large place of its own, {advice(deck, cure)}; {or_ignore(deck, _CODE)}"
    doubt(deck, _CODE, message, next(iter(found)).place, hint, cure)
