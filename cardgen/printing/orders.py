"""Which copies of which cards a build prints."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.core.problems import Mistake, UsageError
from cardgen.deck.selectors import select
from cardgen.project.render import Piece, RenderedDeck


class Order(NamedTuple):
    piece: Piece
    copies: range  # their numbers, from 1


def whole_deck(rendered: RenderedDeck, copies_per_rule: bool) -> list[Order]:
    counts = (piece.card.copies if copies_per_rule else piece.card.proof_copies for piece in rendered.pieces)
    return [Order(piece, range(1, count + 1)) for piece, count in zip(rendered.pieces, counts, strict=True) if count]


def selected_ids(rendered: RenderedDeck, selectors: Sequence[str]) -> set[str]:
    ids: set[str] = set()
    for selector in selectors:
        try:
            cards = select(rendered.deck, selector)
        except Mistake as mistake:
            raise UsageError(f"--only: {mistake.message}", mistake.hint) from None
        if not any(card.copies for card in cards):
            raise UsageError(f'--only: "{selector}" has no copies to print', "give it some with copies: 1")
        ids.update(card.id for card in cards)
    return ids
