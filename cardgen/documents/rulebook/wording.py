"""A deck's replacements and keywords in its rule sheet: the glossary, and cards' texts as their cards print them."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from cardgen.core.problems import Mistake
from cardgen.deck.keys.text_keys import NOT_RULES
from cardgen.deck.model import Card, Deck
from cardgen.deck.wording.expansion import Wording
from cardgen.documents.rulebook.placeholders import CardField
from cardgen.expressions import LimitMistake


def glossary(deck: Deck, wording: Wording) -> list[str]:
    """Return a line of card text for each keyword, in alphabetical order."""

    def entry(name: str, amount: str) -> str:
        heading, reminder = f"{name} {amount}".strip(), wording.reminder(name, amount, None)
        return f"<keyword>{heading}{':' * bool(reminder)}</keyword> {reminder}"

    entries = []
    for name in sorted(deck.keywords, key=str.casefold):
        try:
            entries.append(entry(name, "N" * wording.takes_amount(name)))
        except LimitMistake:
            raise
        except Mistake:  # its reminder calculates with the number, so it is shown by an example
            entries.append(entry(name, "2"))
    return entries


def with_printed_fields(deck: Deck, wording: Wording) -> Deck:
    """Return a copy of the deck whose texts know how they print, since Jinja prints a text without its card."""
    copies = {card: replace(card) for card in deck.cards}

    def printed(value: Any, name: str, card: Card) -> Any:
        if isinstance(value, Card):
            return copies[value]
        if isinstance(value, list):
            return [printed(item, name, card) for item in value]
        if type(value) is str and wording.applies_to(value) and not card.faulty:
            with suppress(Mistake):  # the card's own layout reports it
                field = CardField(value)
                field.printed = wording.card_text(value, card, keywords=name not in NOT_RULES)
                return field
        return value

    for card, copy in copies.items():
        copy.fields = {name: printed(value, name, card) for name, value in card.fields.items()}
    return replace(deck, cards=list(copies.values()))
