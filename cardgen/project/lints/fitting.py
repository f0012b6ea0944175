"""Finds the pieces that are too large for the paper."""

from __future__ import annotations

from collections.abc import Iterable

from cardgen.core.paper import PAPERS
from cardgen.core.problems import Problem
from cardgen.core.sizes import Size
from cardgen.core.words import counted, listed
from cardgen.deck.model import Card, Form
from cardgen.imposition.slots import Setup, fits
from cardgen.imposition.standee import standee_net
from cardgen.imposition.tiling import MOST_PARTS, tiles_of


def misfits(cards: Iterable[Card], setup: Setup) -> list[Problem]:
    """Return one problem for each size that fits no sheet."""
    by_size: dict[tuple[Size, Form], list[Card]] = {}
    for card in cards:
        by_size.setdefault((card.size, card.form), []).append(card)
    return [_misfit(cards, setup) for cards in by_size.values() if not _fits(cards[0], setup)]


def _fits(card: Card, setup: Setup) -> bool:
    if card.form == "tiled" and setup.layout != "single":
        return bool(tiles_of(card.size, setup))
    return fits(standee_net(card.size).size if card.form == "standee" else card.size, setup)


def _misfit(cards: list[Card], setup: Setup) -> Problem:
    card, size = cards[0], str(cards[0].size)
    others = f" (and {counted(len(cards) - 1, 'other card')})" if len(cards) > 1 else ""
    paper = ("half of " if setup.layout == "fold" else "") + setup.paper.name
    if card.form == "standee":
        size = f"{Size(*standee_net(card.size).size[:2])} before it is folded"
    room = f"inside a margin of {setup.margin:g} mm"
    if setup.cutter in ("silhouette", "cricut"):
        room = f"where a {setup.cutter.title()} can cut"
    if card.form == "tiled":
        room += f", even in {MOST_PARTS} parts each way"
    message = f'"{card.title}"{others} is {size}, which doesn\'t fit on {paper} {room}'
    cures = []
    if margins := [m for m in (6, 5, 4, 3, 0) if m < setup.margin and _fits(card, setup._replace(margin=m))]:
        cures.append(f"--margin {margins[0]} if your printer reaches that far")
    if setup.layout == "fold" and _fits(card, setup._replace(layout="duplex")):
        cures.append("--layout duplex")
    if papers := [name for name, paper in PAPERS.items() if _fits(card, setup._replace(paper=paper))]:
        cures.append(f"--paper {papers[0].lower()}")
    cures.append("--layout single for a page of the card's own size")
    tile = 'add "tiled: true" to its type to print it in parts, ' * (card.form == "flat")
    hint = f"{tile}make it smaller, or use {listed(cures, 'or')}"
    return Problem(message, card.place_of("size"), hint, code="too-large-for-paper")
