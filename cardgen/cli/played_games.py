"""`cardgen playtest --results` and `--results-sheet`: games that people play."""

from collections.abc import Sequence
from pathlib import Path

import click

from cardgen.cli.reporting import print_json, report
from cardgen.core.problems import DeckError, Mistake, Place, Problem, Source
from cardgen.deck.model import Deck
from cardgen.playtest.people.evidence import Evidence
from cardgen.playtest.people.games_file import read_games
from cardgen.playtest.people.report import json_of_games, report_of_games
from cardgen.playtest.report_parts import Report
from cardgen.playtest.terminal import report_lines
from cardgen.sources.files import read_bytes


def print_results(deck: Deck, path: Path, versions: Sequence[str], players: int | None, as_json: bool) -> Report:
    beside_deck = deck.folder / path
    path = beside_deck if beside_deck.is_file() and not path.exists() else path
    try:
        found = read_games(deck, path, read_bytes(path), deck.options.encoding or "")
    except Mistake as mistake:
        raise DeckError([mistake.at(Place(Source(path)))]) from None
    if not found.games:
        hint = "add a row for each player in each game"
        raise DeckError([Problem("this file holds no games yet", Place(Source(path)), hint, code="invalid-results")])
    report(found.warnings)
    evidence = Evidence(found.games, versions, players)
    made = report_of_games(deck, evidence, found.names)
    if as_json:
        print_json(json_of_games(deck, evidence, found.names))
    else:
        click.echo("\n".join(report_lines(made)))
    return made
