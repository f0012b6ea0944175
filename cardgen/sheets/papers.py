"""Sizes of paper. Each is given upright; the packing turns it when that saves sheets."""

import os

from cardgen.common.lengths import Size, read_pair
from cardgen.common.problems import DeckError, Mistake, WrongCall
from cardgen.common.words import listed, suggest
from cardgen.deck.model import Deck

PAPERS = {
    "A4": Size(210, 297),
    "Letter": Size(215.9, 279.4),
    "A3": Size(297, 420),
    "A5": Size(148, 210),
    "Legal": Size(215.9, 355.6),
    "Tabloid": Size(279.4, 431.8),
}
_BY_NAME = {name.lower(): size for name, size in PAPERS.items()}
_SMALLEST, _LARGEST = 50, 5000  # a PDF page ends at 5080 mm


def read_paper(text: str) -> Size:
    """Read a name such as `letter`, or a size such as `13x19in`."""
    size = _BY_NAME.get(text.strip().lower()) or read_pair(text)
    if size is None:
        otherwise = f"use {listed(_BY_NAME, 'or')}, or a size such as 200x250mm or 13x19in"
        raise Mistake(f'no paper is called "{text}"', suggest(text, _BY_NAME, otherwise))
    short, long = sorted(size[:2])
    if short < _SMALLEST or long > _LARGEST:
        hint = f"each side must be {_SMALLEST} to {_LARGEST} mm; write inches as 13x19in"
        raise Mistake(f"paper of {size} can't be printed on", hint)
    return Size(short, long)


def paper_name(paper: Size) -> str:
    return next((name for name, size in PAPERS.items() if size == paper), str(paper))


def paper_for(deck: Deck | None, given: str | None) -> Size:
    """Return the paper that was asked for, else the deck's, else that of CARDGEN_PAPER, else A4."""
    if given is None and deck and deck.paper:
        try:
            return read_paper(deck.paper.name)
        except Mistake as mistake:
            raise DeckError([*deck.problems, mistake.at(deck.paper.place)]) from None
    try:
        return read_paper(given if given is not None else os.environ.get("CARDGEN_PAPER") or "a4")
    except Mistake as mistake:
        source = "CARDGEN_PAPER" if given is None else "--paper"
        raise WrongCall(f"{source}: {mistake.message}", mistake.hint) from None
