"""The report on the bots' games."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from typing import Any

from cardgen.core.words import counted, listed
from cardgen.playtest.comparison import changes, differences, real_differences, version_names
from cardgen.playtest.findings import findings, points, seat_name, standouts
from cardgen.playtest.game import ROUND_LIMIT
from cardgen.playtest.plan import spelled
from cardgen.playtest.report_parts import (
    LETTERS,
    Histogram,
    Passage,
    Report,
    ReportRow,
    ReportTable,
    VersionResult,
    percent,
    share_result,
)
from cardgen.playtest.results import CardResult, Results
from cardgen.playtest.statistics import Share, average_of, median_of, p95_of

_MOST_CHANGES = 12


def make_report(versions: Sequence[Results], swept: Sequence[str] = ()) -> Report:
    """`versions` holds one playtest, two decks to compare, or a sweep. `swept` names each of those, like `goal=10`."""
    first, *others = versions
    models = list({results.model: None for results in versions if results.model})
    opening = [Passage("These figures rest on a model", models)] if models else []
    key = "These games are simulations by bots, which don't play as people do. Ranges are 95% confidence intervals. "
    if swept:
        names = [f"{letter}: {name}" for letter, name in zip(LETTERS, swept, strict=False)]
        found = [Passage(f"Findings for {name}", findings(one)) for name, one in zip(names, versions, strict=True)]
        lines = [f"{name}. {' '.join(said)}" for name, said in zip(names[1:], _against_first(versions), strict=True)]
        found.append(Passage(f"What changes from {names[0]}", lines))
        starred = {key for other in others for key in real_differences(first, other, len(others))}
        key += "A star marks a difference between A and another"
    elif others:
        decks = first.plan.deck, others[0].plan.deck
        names = [f"{letter}: {name}" for letter, name in zip("AB", version_names(*decks), strict=True)]
        edits = changes(*decks) or ["Nothing in the cards or the values."]
        more = [f"and {len(edits) - _MOST_CHANGES:,} more"] if len(edits) > _MOST_CHANGES else []
        opening.append(Passage("What differs from A to B", edits[:_MOST_CHANGES] + more))
        found = [Passage(f"Findings for {name}", findings(one)) for name, one in zip(names, versions, strict=True)]
        found.append(Passage("What the change did", differences(first, others[0])))
        starred, key = real_differences(first, others[0]), key + "A star marks a difference between A and B"
    else:
        names, found = [], [Passage("Findings", findings(first))]
        starred, key = standouts(first), key + "A star marks a gap from a fair share, or a link with winning,"
    key += " that is beyond the noise, allowing for how many figures were looked at."
    tables = [table for table in _Tables(versions, starred).all() if table.rows]
    headlines, footer = list(map(_headlines, versions)), "Simulated by cardgen playtest"
    return Report(first.plan.deck, _setup(first, swept), headlines, names, opening, tables, found, key, footer)


def _headlines(results: Results) -> dict[str, str]:
    tiles = {
        "of games finish": percent(results.finished.value).replace(".0%", "%"),
        "turns in a median game": f"{median_of(results.turns):,}",
        "turns or fewer in 95% of games": f"{p95_of(results.turns):,}",
    }
    if results.plan.players > 1 and results.seats[0].games:
        tiles[f"of wins go to seat 1 (fair: {results.fair:.0%})"] = percent(results.seats[0].value)
    return tiles


def _against_first(versions: Sequence[Results]) -> list[list[str]]:
    first, *others = versions
    return [differences(first, other, letter, len(others)) for letter, other in zip(LETTERS[1:], others, strict=False)]


def report_json(versions: Sequence[Results], swept: Sequence[str] = ()) -> dict[str, Any]:
    first, *others = ({**each.as_json(), "played_by": "bots", "findings": findings(each)} for each in versions)
    if not others:
        return first
    if swept:
        parts = zip(swept, [first, *others], [[], *_against_first(versions)], strict=True)
        return first | {"sweep": [{"value": name, **report, "differences": said} for name, report, said in parts]}
    a, b = versions
    return first | {
        "compare": others[0],
        "changes": changes(a.plan.deck, b.plan.deck),
        "differences": differences(a, b),
    }


def _setup(results: Results, swept: Sequence[str]) -> str:
    plan = results.plan
    bots = f"{listed(plan.bots) if len(set(plan.bots)) > 1 else plan.bots[0]} bots"
    bots = f"one {plan.versus} bot against {bots}" if plan.versus else bots
    settings = [
        f"{name}={spelled(value)}"
        for name, value in plan.settings.items()
        if not (swept and swept[0].startswith(f"{name}="))
    ]
    return ", ".join(
        [counted(plan.games, "simulated game"), counted(plan.players, "player"), bots, f"seed {plan.seed}", *settings]
    )


def _length(counts: Counter[int], parts: int = 1) -> VersionResult:
    mean = average_of(counts)
    low, high = (max(end, 0) / parts for end in mean.interval)
    ranks = (f"{round(rank(counts) / parts, 1):,g}" for rank in (median_of, p95_of))
    return VersionResult((*ranks, f"{mean.value / parts:,.1f}", f"{low:,.1f} to {high:,.1f}" if mean.games > 1 else ""))


def _rate(times: float) -> str:
    return "<0.01" if 0 < times < 0.005 else f"{times:,.2f}"


def _card(row: CardResult | None, games: int) -> VersionResult | None:
    if not row:
        return None
    rates = _rate(sum(row.drawn) / games), _rate(sum(row.played) / games)
    if not row.link:
        return VersionResult((*rates, "", ""))
    low, high = row.link.interval
    return VersionResult(
        (*rates, points(row.link.value), f"{points(low)} to {points(high)}"), (row.link.value, low, high)
    )


class _Tables:
    def __init__(self, versions: Sequence[Results], starred: set[Hashable]) -> None:
        self.versions, self.starred = versions, starred
        self.first = versions[0]
        self.names = {id: name for results in reversed(versions) for id, name in results.names.items()}

    def all(self) -> list[ReportTable]:
        return [self._endings(), self._lengths(), *self._wins(), self._events(), self._cards(), self._never_playable()]

    def _shares(self, label: str, key: Hashable, shares: Iterable[Share | None]) -> ReportRow:
        return ReportRow(label, [share_result(share) for share in shares], key in self.starred)

    def _endings(self) -> ReportTable:
        versions, never = self.versions, Share(0, self.first.plan.games)
        rows = [self._shares(f"Finished within {ROUND_LIMIT} rounds", ("finished", ""), (v.finished for v in versions))]
        for name in _keys(v.endings for v in versions):
            rows.append(self._shares(name, ("ending", name), (v.endings.get(name, never) for v in versions)))
        return ReportTable("How games end", "", ("Games", "Range"), rows, "shares")

    def _lengths(self) -> ReportTable:
        rows = [
            ReportRow("Turns", [_length(v.turns) for v in self.versions], ("length", "") in self.starred),
            ReportRow("Turns a player", [_length(v.turns, v.plan.players) for v in self.versions]),
            ReportRow("Rounds", [_length(v.rounds) for v in self.versions]),
        ]
        note = "Unfinished games count as far as they went." if any(v.first_unfinished for v in self.versions) else ""
        histogram = Histogram("turns", [v.turns for v in self.versions])
        return ReportTable("Length", note, ("Median", "95% within", "Average", "Range"), rows, histogram=histogram)

    def _wins(self) -> Iterator[ReportTable]:
        versions, first, plan = self.versions, self.first, self.first.plan
        if plan.players == 1 or not any(v.seats[0].games for v in versions):
            return

        def table(title: str, note: str, rows: list[ReportRow]) -> ReportTable:
            note += f" A fair share is {percent(first.fair)}."
            return ReportTable(title, note, ("Wins", "Range"), rows, "shares", first.fair)

        if plan.versus:
            row = self._shares(f"The {plan.versus} bot", ("versus", ""), (v.versus for v in versions))
            yield table("Wins by bot", f"It took each seat in turn, against {plan.bots[0]} bots.", [row])
        seats = range(plan.players)
        rows = [self._shares(seat_name(first, n), ("seat", n), (v.seats[n] for v in versions)) for n in seats]
        yield table("Wins by seat", "Of the games that somebody won. Seat 1 plays first.", rows)
        ids = _keys(v.characters for v in versions)
        rows = [self._shares(self.names[id], ("character", id), (v.characters.get(id) for v in versions)) for id in ids]
        yield table("Wins by character", "Of the games that the character was in.", rows)

    def _events(self) -> ReportTable:
        rows = []
        for name in _keys(v.events for v in self.versions):
            rates = [v.events.get(name, 0) for v in self.versions]
            rows.append(ReportRow(name, [VersionResult((_rate(rate),), (rate, rate, rate)) for rate in rates]))
        return ReportTable("In an average game", "", ("Times",), rows, "counts")

    def _cards(self) -> ReportTable:
        by_type: dict[str, dict[str, ReportRow]] = {}
        for card in (row.card for v in self.versions for row in v.cards.values()):
            entries = [_card(v.cards.get(card.id), v.plan.games) for v in self.versions]
            row = ReportRow(self.names[card.id], entries, ("card", card.id) in self.starred)
            by_type.setdefault(card.type, {})[card.id] = row
        rows: list[ReportRow] = []
        for name, cards in by_type.items():
            rows += [ReportRow(name), *cards.values()] if len(by_type) > 1 else cards.values()
        note = (
            "How often each is drawn and played in an average game. The link is how many more games in 100 a player "
            "wins on drawing this card than on drawing another from its pile."
        )
        return ReportTable("Cards", note, ("Drawn", "Played", "Link", "Range"), rows, "links")

    def _never_playable(self) -> ReportTable:
        dead = [
            {row.card.id: VersionResult((f"{sum(row.drawn):,}",)) for row in v.never_playable} for v in self.versions
        ]
        rows = [ReportRow(self.names[id], [cards.get(id) for cards in dead]) for id in _keys(dead)]
        return ReportTable(
            "Never playable", "In these games the rules never let the holder play them.", ("Times drawn",), rows
        )


def _keys(mappings: Iterable[Mapping[str, Any]]) -> list[str]:
    return list({key: None for mapping in mappings for key in mapping})
