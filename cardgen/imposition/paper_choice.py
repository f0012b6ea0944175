"""Which paper a deck is printed on."""

import os

from cardgen.core.paper import Paper, read_paper
from cardgen.core.problems import DeckError, Mistake, UsageError
from cardgen.core.surface import name_of
from cardgen.deck.model import Deck


def paper_for(deck: Deck | None, given: str | None) -> Paper:
    """Return the paper that was asked for, else the deck's, else that of CARDGEN_PAPER, else A4."""
    if given is None and deck and deck.paper:
        try:
            return read_paper(deck.paper.name)
        except Mistake as mistake:
            raise DeckError([*deck.problems, mistake.at(deck.paper.place)]) from None
    try:
        return read_paper(given if given is not None else os.environ.get("CARDGEN_PAPER") or "a4")
    except Mistake as mistake:
        source = "CARDGEN_PAPER" if given is None else name_of("paper")
        raise UsageError(f"{source}: {mistake.message}", mistake.hint) from None
