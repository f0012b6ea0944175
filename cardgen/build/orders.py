"""Which copies of which cards a build prints."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.build.proof import Piece, Proof
from cardgen.common.lengths import Size
from cardgen.common.problems import Mistake, WrongCall
from cardgen.deck.selectors import select


class Order(NamedTuple):
    piece: Piece
    copies: range  # their numbers, from 1


def is_token(size: Size) -> bool:
    """Whether people would call a piece of this size a token rather than a card."""
    return size.round or max(size.width, size.height) < 40


def whole_deck(proof: Proof, copies_per_rule: bool) -> list[Order]:
    counts = (piece.card.copies if copies_per_rule else piece.card.proof_copies for piece in proof.pieces)
    return [Order(piece, range(1, count + 1)) for piece, count in zip(proof.pieces, counts, strict=True) if count]


def selected_ids(proof: Proof, selectors: Sequence[str]) -> set[str]:
    ids: set[str] = set()
    for selector in selectors:
        try:
            cards = select(proof.deck, selector)
        except Mistake as mistake:
            raise WrongCall(f"--only: {mistake.message}", mistake.hint) from None
        if not any(card.copies for card in cards):
            raise WrongCall(f'--only: "{selector}" has no copies to print', "give it some with copies: 1")
        ids.update(card.id for card in cards)
    return ids
