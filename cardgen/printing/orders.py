"""Which copies of which cards a build prints."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from cardgen.core.problems import Mistake, UsageError
from cardgen.core.surface import name_of, terminal
from cardgen.deck.model import KEYWORD_NAMES, Card, Deck
from cardgen.deck.selectors import select
from cardgen.project.render import Piece, RenderedDeck

_COMPARISON = re.compile(r"[=<>]")


class Order(NamedTuple):
    piece: Piece
    copies: range  # their numbers, from 1


def whole_deck(rendered: RenderedDeck, copies_per_rule: bool) -> list[Order]:
    counts = (piece.card.copies if copies_per_rule else piece.card.proof_copies for piece in rendered.pieces)
    return [Order(piece, range(1, count + 1)) for piece, count in zip(rendered.pieces, counts, strict=True) if count]


def selected_ids(rendered: RenderedDeck, selectors: Sequence[str]) -> set[str]:
    """Return the cards that any of the values of `--only` names."""
    ids: set[str] = set()
    for selector in selectors:
        try:
            cards = _selected(rendered.deck, selector)
        except Mistake as mistake:
            raise UsageError(f"{name_of('only')}: {mistake.message}", mistake.hint) from None
        if not any(card.copies for card in cards):
            raise UsageError(f'{name_of("only")}: "{selector}" has no copies to print', "give it some with copies: 1")
        ids.update(card.id for card in cards)
    return ids


def _selected(deck: Deck, selector: str) -> list[Card]:
    """A name wins over a condition. Names are matched loosely, so one with a comparison in it must be exact."""
    from cardgen.checks.odds import cards_meeting
    from cardgen.checks.view import DeckView

    text = selector.strip()
    names = {*deck.types, *deck.piles, *(card.id for card in deck.cards)}
    if not _COMPARISON.search(text) or text in names or text.partition(":")[2].strip() in names:
        try:
            return select(deck, selector)
        except Mistake:
            if not {"card", "or", "where", *KEYWORD_NAMES, *deck.labels} & set(re.findall(r"\w+", text)):
                raise
    # One command serves every language, so the first one's words are tried first.
    if not (cards := cards_meeting(DeckView(deck.original), text) or cards_meeting(DeckView(deck), text)):
        raise Mistake(
            f'no card meets "{selector}"',
            terminal("`cardgen list DECK` shows their fields", page="the table shows their fields"),
            code="no-match",
        )
    return cards
