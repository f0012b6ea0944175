"""Finds the pieces that are too large for the paper."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from cardgen.core.paper import PAPERS
from cardgen.core.problems import Problem
from cardgen.core.sizes import Size
from cardgen.core.surface import setting, surface, terminal
from cardgen.core.words import counted, listed
from cardgen.deck.model import Card, Form
from cardgen.imposition.slots import Setup, fits
from cardgen.imposition.standee import standee_net
from cardgen.imposition.tiling import MOST_PARTS, tiles_of


def misfits(cards: Iterable[Card], setup: Setup, *, is_bare: bool, is_deck_s_paper: bool = False) -> list[Problem]:
    """Return one problem for each size that fits no sheet. With `is_deck_s_paper`, the deck's key can cure it.

    `is_bare` tells that there is no deck file yet to hold a key.
    """
    by_size: dict[tuple[Size, Form], list[Card]] = {}
    for card in cards:
        by_size.setdefault((card.size, card.form), []).append(card)
    return [_misfit(cards, setup, is_bare, is_deck_s_paper) for cards in by_size.values() if not _fits(cards[0], setup)]


def _fits(card: Card, setup: Setup) -> bool:
    if card.form == "tiled" and setup.layout != "single":
        return bool(tiles_of(card.size, setup))
    return fits(standee_net(card.size).size if card.form == "standee" else card.size, setup)


def _misfit(cards: list[Card], setup: Setup, is_bare: bool, is_deck_s_paper: bool) -> Problem:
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
    tiling, shrinking = 'add "tiled: true" to its type to print it in parts', "make it smaller"
    if is_bare:
        tiling = terminal(f"make a deck with `cardgen new NAME --from FILE` and {tiling}", page=tiling)
        shrinking += terminal(" with --size", page="")
    ways = [tiling, shrinking] if card.form == "flat" else [shrinking]
    papers = [name.lower() for name, paper in PAPERS.items() if _fits(card, setup._replace(paper=paper))]
    if surface().offers("layout"):
        ways.append(f"use {listed(_settings_that_fit(card, setup, papers), 'or')}")
    elif papers and is_deck_s_paper:
        ways.append(f"add `paper: {papers[0]}` to the deck")
    hint = ", ".join(ways[:-1]) + f", or {ways[-1]}" if ways[1:] else ways[0]
    return Problem(message, card.place_of("size"), hint, code="too-large-for-paper")


def _settings_that_fit(card: Card, setup: Setup, papers: list[str]) -> Iterator[str]:
    if margins := [m for m in (6, 5, 4, 3, 0) if m < setup.margin and _fits(card, setup._replace(margin=m))]:
        yield f"{setting(margin=str(margins[0]))} if your printer reaches that far"
    if setup.layout == "fold" and _fits(card, setup._replace(layout="duplex")):
        yield setting(layout="duplex")
    if papers:
        yield setting(paper=papers[0])
    yield f"{setting(layout='single')} for a page of the card's own size"
