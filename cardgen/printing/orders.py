"""Which copies of which cards a build prints."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.core.problems import Mistake, UsageError
from cardgen.core.surface import name_of, terminal
from cardgen.deck.cards.reverses import reverse_id
from cardgen.deck.model import Card, Deck
from cardgen.project.render import Piece, RenderedDeck


class Order(NamedTuple):
    piece: Piece
    copies: range  # their numbers, from 1


def whole_deck(rendered: RenderedDeck, copies_per_rule: bool) -> list[Order]:
    counts = (piece.card.copies if copies_per_rule else piece.card.proof_copies for piece in rendered.pieces)
    return [Order(piece, range(1, count + 1)) for piece, count in zip(rendered.pieces, counts, strict=True) if count]


def selected_ids(rendered: RenderedDeck, selectors: Sequence[str]) -> set[str]:
    """Return the cards that any of the values of `--only` picks."""
    from cardgen.checks.selectors.grammar import parse_selector
    from cardgen.checks.selectors.tree import Name
    from cardgen.checks.view import DeckView

    view, only = DeckView(rendered.deck), name_of("only")
    ids: set[str] = set()
    for text in selectors:
        try:
            selector = parse_selector(text, view.names)
            cards = view.select(selector)
        except Mistake as mistake:
            raise UsageError(f"{only}: {mistake.message}", mistake.hint) from None
        if not cards and isinstance(selector, Name):
            hint = _front_hint(rendered.deck, view.names.cards_called(selector.text)) or "give it some with copies: 1"
            raise UsageError(f'{only}: "{text}" has no copies to print', hint)
        if not cards:
            hint = terminal("`cardgen list DECK` shows their fields", page="the table shows their fields")
            raise UsageError(f'{only}: no card meets "{text}"', hint)
        ids.update(card.id for card in cards)
    return ids


def _front_hint(deck: Deck, named: Sequence[Card]) -> str:
    """A reverse is printed by naming its front."""
    ids = {card.id for card in named}
    front = next((card for card in deck.cards if card.copies and reverse_id(card.back) in ids), None)
    return f'it prints as the reverse of "{front.title}", so name that card: {front.id}' if front else ""
