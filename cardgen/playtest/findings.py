"""What one playtest shows, in plain words. Nothing is claimed that luck could explain."""

from __future__ import annotations

import math
from collections.abc import Hashable, Iterator

from cardgen.core.words import counted, some
from cardgen.playtest.game import ROUND_LIMIT
from cardgen.playtest.report_parts import percent
from cardgen.playtest.results import Results
from cardgen.playtest.statistics import FEWEST_GAMES, Share, beyond_noise, median_of, p95_of


def points(gap: float) -> str:
    return f"{round(gap * 100, 1) + 0.0:+.1f}"


def standouts(results: Results) -> set[Hashable]:
    """Return the keys, like `("seat", 0)` or `("card", id)`, of the figures that are beyond the noise."""
    fair = results.fair
    return beyond_noise(
        {("seat", seat): share.p_value(fair) for seat, share in enumerate(results.seats)},
        {("character", id): share.p_value(fair) for id, share in results.characters.items()},
        {("versus", ""): results.versus.p_value(fair)} if results.versus else {},
        {("card", id): row.link.p_value() for id, row in results.cards.items() if row.link},
    )


def findings(results: Results) -> list[str]:
    claimed = standouts(results)
    found = [_finishing(results)]
    if results.plan.players > 1 and results.seats[0].games:
        found += [*_versus(results, claimed), *_seats(results, claimed), *_characters(results, claimed)]
        found += _links(results, claimed)
    return [*found, *_unused(results)]


def _finishing(results: Results) -> str:
    finished, games = results.finished
    length = (
        f"Half were over within {counted(median_of(results.turns), 'turn')}, and 95% within {p95_of(results.turns):,}."
    )
    if finished == games:
        return f"Every game finished. {length}" if games > 1 else "The game finished."
    stuck = f"{games - finished:,} of {counted(games, 'game')} did not finish within {ROUND_LIMIT} rounds"
    return f"{stuck}. Watch one with --replay {results.first_unfinished}."


def _versus(results: Results, claimed: set[Hashable]) -> Iterator[str]:
    if not results.versus:
        return
    bot, rivals, share = results.plan.versus, results.plan.bots[0], results.versus.value
    figures = f"it wins {percent(share)} of games, where an equal would win {percent(results.fair)}"
    if ("versus", "") in claimed:
        yield f"The {bot} bot does {'better' if share > results.fair else 'worse'} than the {rivals} one: {figures}."
    else:
        yield f"The {bot} bot can't be told from the {rivals} one in this many games: {figures}."


def _unfair(results: Results, noun: str, shares: dict[str, Share], claimed: list[str]) -> Iterator[str]:
    fair = f"a fair {percent(results.fair)}"
    for word, sign in (("more", 1), ("less", -1)):
        names = sorted(
            (n for n in claimed if sign * (shares[n].value - results.fair) > 0), key=lambda n: -sign * shares[n].value
        )
        if names:
            who = some(f"{name} ({percent(shares[name].value)})" for name in names)
            yield f"{who} {'wins' if len(names) == 1 else 'win'} {word} than {fair} of games."
    if not claimed:
        reach = max(abs(end - results.fair) for share in shares.values() for end in share.interval)
        hidden = f"A gap of up to {math.ceil(reach * 100)} in 100 could hide in the noise."
        yield f"No {noun} is clearly away from {fair} of wins. {hidden}"


def _seats(results: Results, claimed: set[Hashable]) -> Iterator[str]:
    shares = {seat_name(results, seat): share for seat, share in enumerate(results.seats)}
    yield from _unfair(results, "seat", shares, [name for seat, name in enumerate(shares) if ("seat", seat) in claimed])
    if len(set(results.plan.bots)) > 1:
        yield "The seats have different bots, so a gap may come from the seat or the bot. --versus tells them apart."


def seat_name(results: Results, seat: int) -> str:
    bots = results.plan.bots
    return f"Seat {seat + 1}" + (f", {bots[seat]}" if len(set(bots)) > 1 else "")


def _characters(results: Results, claimed: set[Hashable]) -> Iterator[str]:
    if shares := {results.names[id]: share for id, share in results.characters.items()}:
        names = [results.names[id] for id in results.characters if ("character", id) in claimed]
        yield from _unfair(results, "character", shares, names)


def _links(results: Results, claimed: set[Hashable]) -> Iterator[str]:
    measured = {id: row.link.value for id, row in results.cards.items() if row.link}
    clear = {id: link for id, link in measured.items() if ("card", id) in claimed}
    for word, sign in (("winning", 1), ("losing", -1)):
        if ids := sorted((id for id in clear if sign * clear[id] > 0), key=lambda id: -abs(clear[id])):
            cards = some(f"{results.names[id]} ({points(clear[id])})" for id in ids)
            yield f"Drawing these goes with {word}, in wins per 100 games against the rest of their pile: {cards}."
    if measured and not clear:
        yield "No card's link with winning stands out from the noise."


def _unused(results: Results) -> Iterator[str]:
    unplayed = [row for row in results.cards.values() if not any(row.played)]
    if not results.knows_playable and len(unplayed) == len(results.cards):
        return  # the engine records no plays
    # A card that was drawn fewer than FEWEST_GAMES times may just have been unlucky.
    often = [row for row in unplayed if sum(row.drawn) >= FEWEST_GAMES]
    never = {row.card.id for row in results.never_playable}
    if dead := [row.name for row in often if row.card.id in never]:
        yield f"Drawn often, but never playable: {some(dead)}."
    if idle := [row.name for row in often if row.card.id not in never]:
        yield f"Drawn often, but never played by a bot: {some(idle)}."
    if rare := [row.name for row in unplayed if sum(row.drawn) < FEWEST_GAMES]:
        yield f"Not played, but drawn too seldom to judge: {some(rare)}. Try more --games."
    if not unplayed:
        yield "No card is dead: each was played."
