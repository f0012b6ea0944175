"""The report on people's games, in the parts of the report on the bots'."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from cardgen.deck.model import Deck
from cardgen.playtest.people import findings
from cardgen.playtest.people.cells import CardNames
from cardgen.playtest.people.evidence import LARGE_LEAD, LENGTH, SMALL_LEAD, Evidence
from cardgen.playtest.people.figures import Figures, Subject, Wins
from cardgen.playtest.report_parts import (
    Histogram,
    Passage,
    Report,
    ReportRow,
    ReportTable,
    VersionResult,
    share_result,
)
from cardgen.playtest.statistics import average_of, median_of

_KEY = (
    "People played these games. Ranges are 95% confidence intervals. A star marks what is beyond the noise, allowing "
    "for how many figures were looked at. If the same person always takes a seat, a character or a card, then its "
    "figure shows that person's skill too."
)
_WIN_HEADS = ("Games", "Wins", "Range", "Fair")
_WIN_NOTES = {
    "seat": "Of the games that somebody won. Seat 1 plays first.",
    "character": "Of the games that the character was in.",
    "card": "Of the games in which some players had the card. Its fair share allows for winners having more cards.",
}


def report_of_games(deck: Deck, evidence: Evidence, names: CardNames) -> Report:
    found = [Passage("Findings", findings.findings(evidence, names))]
    if differences := findings.differences(evidence, names):
        found.insert(0, Passage("One version against another", differences))
    notes = findings.notes(evidence, names)
    tables = [_lengths(evidence), *_win_tables(evidence, names), _versions(evidence, names)]
    return Report(
        deck=deck,
        setup=findings.setup(evidence.all),
        headlines=[_headlines(evidence.all)],
        names=[],
        opening=[Passage("What the players noted", notes)] if notes else [],
        tables=[table for table in tables if table.rows],
        findings=found,
        key=_KEY,
        footer="From games that people played",
    )


def json_of_games(deck: Deck, evidence: Evidence, names: CardNames) -> dict[str, Any]:
    notes = [
        {"game": game.name, "version": game.version or None, "card": note.card or None, "text": note.text}
        for game in evidence.all.games
        for note in game.notes
    ]
    leads = (LARGE_LEAD, SMALL_LEAD) if evidence.all.has_rivals else ()
    return {
        **evidence.all.as_json(names),
        "deck": deck.name,
        "played_by": "people",
        "findings": findings.findings(evidence, names),
        "more_games": [{"lead": lead, "games": evidence.of_seats.games_needed(lead)} for lead in leads],
        "versions": [{"version": name, **figures.as_json(names)} for name, figures in evidence.versions.items()],
        "differences": findings.differences(evidence, names),
        "notes": notes,
    }


def _headlines(figures: Figures) -> dict[str, str]:
    tiles = {"games were played" if len(figures.games) > 1 else "game was played": f"{len(figures.games):,}"}
    if figures.minutes:
        tiles["minutes in a median game"] = f"{median_of(figures.minutes):,}"
    if figures.has_rivals:
        share, fair = figures.wins["seat", "1"]
        tiles[f"of wins go to seat 1 (fair: {fair:.0%})"] = f"{share.value:.0%}"
    else:
        tiles["of games were won"] = f"{figures.finished.value:.0%}"
    return tiles


def _length_row(label: str, figures: Figures, starred: bool = False) -> ReportRow:
    minutes = figures.minutes
    numbers = (minutes.total(), min(minutes), median_of(minutes), round(average_of(minutes).value, 1), max(minutes))
    return ReportRow(label, [VersionResult(tuple(f"{number:,g}" for number in numbers))], starred)


def _lengths(evidence: Evidence) -> ReportTable:
    rows = [_length_row("Minutes", evidence.all)] if evidence.all.minutes else []
    latest = evidence.comparison and evidence.comparison.names[1]
    for name, figures in evidence.versions.items() if len(evidence.versions) > 1 else ():
        if figures.minutes:
            rows.append(_length_row(f"Version {name}", figures, name == latest and evidence.has_changed(LENGTH)))
    heads = ("Games", "Shortest", "Median", "Average", "Longest")
    return ReportTable("Length", "", heads, rows, histogram=Histogram("minutes", [evidence.all.minutes]))


def _wins_row(label: str, wins: Wins, starred: bool, *more: str) -> ReportRow:
    result = share_result(wins.share)
    assert result
    cells = (f"{wins.share.games:,}", *result.cells, f"{wins.fair:.0%}", *more)
    return ReportRow(label, [result._replace(cells=cells)], starred)


def _shared_fair(wins: list[Wins]) -> float | None:
    """A chart can have one line for the fair share, if that is the same in every row."""
    fairs = {round(each.fair, 9) for each in wins}
    return fairs.pop() if len(fairs) == 1 else None


def _win_tables(evidence: Evidence, names: CardNames) -> Iterator[ReportTable]:
    figures = evidence.all
    for kind, note in _WIN_NOTES.items() if figures.has_rivals else ():
        wins = figures.of_kind(kind)
        scores = _scores(figures) if kind == "seat" else {}
        order = list(wins) if kind == "seat" else sorted(wins, key=lambda each: (wins[each].p_value(), each))
        rows = [
            _wins_row(findings.name_of(each, names), wins[each], evidence.stands_out(each), *scores.get(each, ()))
            for each in order
        ]
        heads = (*_WIN_HEADS, "Score") if scores else _WIN_HEADS
        yield ReportTable(f"Wins by {kind}", note, heads, rows, "shares", _shared_fair(list(wins.values())))


def _scores(figures: Figures) -> dict[Subject, tuple[str]]:
    scores = {subject: figures.score(int(subject[1]) - 1) for subject in figures.of_kind("seat")}
    if all(score is None for score in scores.values()):
        return {}
    return {subject: ("" if score is None else f"{score:,.1f}",) for subject, score in scores.items()}


def _versions(evidence: Evidence, names: CardNames) -> ReportTable:
    rows: list[ReportRow] = []
    comparison, shown, note = evidence.comparison, list[Wins](), ""
    if comparison and evidence.all.has_rivals:
        note = f"Of the games with {comparison.new.players} players. A star marks a change from the earlier version."
        for subject, (old, new) in (comparison.pairs("seat") | comparison.pairs("character")).items():
            label = findings.name_of(subject, names)
            rows.append(_wins_row(f"{label}, in {comparison.names[0]}", old, False))
            rows.append(_wins_row(f"{label}, in {comparison.names[1]}", new, evidence.has_changed(subject)))
            shown += [old, new]
    return ReportTable("Wins by version", note, _WIN_HEADS, rows, "shares", _shared_fair(shown))
