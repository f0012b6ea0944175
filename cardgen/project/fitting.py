"""Finds the pieces that are too large for the paper."""

from __future__ import annotations

from collections.abc import Iterable

from cardgen.core.paper import PAPERS
from cardgen.core.problems import Problem
from cardgen.core.sizes import Size
from cardgen.core.words import counted, listed
from cardgen.deck.model import Card
from cardgen.imposition.slots import Setup, fits


def misfits(cards: Iterable[Card], setup: Setup) -> list[Problem]:
    """Return one problem for each size that fits no sheet."""
    by_size: dict[Size, list[Card]] = {}
    for card in cards:
        by_size.setdefault(card.size, []).append(card)
    return [_misfit(cards, setup) for size, cards in by_size.items() if not fits(size, setup)]


def _misfit(cards: list[Card], setup: Setup) -> Problem:
    card, size = cards[0], cards[0].size
    others = f" (and {counted(len(cards) - 1, 'other card')})" if len(cards) > 1 else ""
    paper = ("half of " if setup.layout == "fold" else "") + setup.paper.name
    message = f'"{card.title}"{others} is {size}, which doesn\'t fit on {paper} inside a margin of {setup.margin:g} mm'
    cures = []
    if margins := [m for m in (6, 5, 4, 3, 0) if m < setup.margin and fits(size, setup._replace(margin=m))]:
        cures.append(f"--margin {margins[0]} if your printer reaches that far")
    if setup.layout == "fold" and fits(size, setup._replace(layout="duplex")):
        cures.append("--layout duplex")
    if papers := [name for name, paper in PAPERS.items() if fits(size, setup._replace(paper=paper))]:
        cures.append(f"--paper {papers[0].lower()}")
    cures.append("--layout single for a page of the card's own size")
    return Problem(
        message, card.place_of("size"), f"make it smaller, or use {listed(cures, 'or')}", code="too-large-for-paper"
    )
