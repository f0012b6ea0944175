"""The results of games that people played, which the game's folder keeps in games.csv."""

from collections.abc import Sequence
from pathlib import Path
from typing import TypedDict

from cardgen.core.problems import DeckError, Mistake
from cardgen.core.words import counted, listed
from cardgen.deck.model import Deck
from cardgen.editor.actions.printing import Outcome, made_in, writable_output
from cardgen.editor.actions.reports import report_paper
from cardgen.editor.live import LiveDeck
from cardgen.editor.summary import Json
from cardgen.editor.transaction import Transaction
from cardgen.editor.wording import sentence
from cardgen.playtest.document import report_pages, report_pdf
from cardgen.playtest.people.cells import MOST_SEATS, read_minutes, read_score
from cardgen.playtest.people.evidence import Evidence
from cardgen.playtest.people.games_file import (
    COLUMNS,
    FILE_NAME,
    NEW_FILE,
    GamesFile,
    PlayedGame,
    games_path,
    read_games,
    saved_games,
)
from cardgen.playtest.people.report import report_of_games
from cardgen.playtest.people.sheet import sheet_pdf
from cardgen.playtest.report_parts import Report
from cardgen.project.output.ownership import write_output
from cardgen.sources.editing.tables import InsertColumn, InsertRow, RemoveRow, TableChange, edit_table

_MOST_LISTED = 30


class SeatResult(TypedDict):
    won: bool
    score: str
    character: str
    cards: list[int]  # their keys


class CardNote(TypedDict):
    card: int | None
    text: str


class GameState(TypedDict):
    name: str
    version: str
    words: str


class PlayedGames(TypedDict):
    total: int
    latest: list[GameState]  # the last first
    versions: list[str]
    version: str  # the deck's, or else the last game's
    players: int  # how many are likely to have played
    characters: list[str]
    findings: list[tuple[str, list[str]]]  # headings, with their lines
    problems: list[str]


def _report(deck: Deck, found: GamesFile, version: str) -> Report:
    if not found.games:
        raise Mistake("no game has been entered yet", "enter a game's result first", code="invalid-results")
    is_known = version and any(game.version == version for game in found.games)
    return report_of_games(deck, Evidence(found.games, [version] if is_known else []), found.names)


def played_games(live: LiveDeck, version: str = "") -> PlayedGames:
    """With a `version`, the findings are of that alone."""
    deck = live.project.deck
    try:
        found = saved_games(deck)
        games, problems = found.games, found.warnings
    except DeckError as error:
        games, problems = [], error.problems
    report = _report(deck, found, version) if games else None
    passages = [*reversed(report.findings), *report.opening] if report else []
    characters = (found.names.label(each.character) for game in games for each in game.players if each.character)
    return {
        "total": len(games),
        "latest": [_game_state(game) for game in reversed(games[-_MOST_LISTED:])],
        "versions": list(dict.fromkeys(game.version for game in games if game.version)),
        "version": deck.version or (games[-1].version if games else ""),
        "players": len(games[-1].players) if games else deck.players[0] if deck.players else 2,
        "characters": list(dict.fromkeys(characters)),
        "findings": [(passage.title, passage.lines) for passage in passages],
        "problems": [f"{each.place}: {each.message}. {sentence(each.hint)}" for each in problems],
    }


def _game_state(game: PlayedGame) -> GameState:
    winners = [seat for seat, player in enumerate(game.players, 1) if player.won]
    won = f"seat{'s' * (len(winners) > 1)} {listed(winners)} of {len(game.players)} won" if winners else "nobody won"
    parts = [won, game.minutes and counted(game.minutes, "minute"), game.version and f"version {game.version}"]
    return {"name": game.name, "version": game.version, "words": ", ".join(part for part in parts if part)}


def results_pages(live: LiveDeck, version: str = "") -> list[Json]:
    deck = live.project.deck
    pages = report_pages(_report(deck, saved_games(deck), version), report_paper(deck))
    return live.pictures.offer(("results", version), pages, page=True)


def _save_pdf(edit: Transaction, ending: str, pdf: bytes) -> Outcome:
    folder, name = writable_output(edit, edit.deck.stem), f"{edit.deck.stem}-{ending}.pdf"
    write_output(folder, {name: pdf})
    return made_in(edit.live, folder, {name: ""}, [])


def save_results_report(edit: Transaction, version: str = "") -> Outcome:
    report = _report(edit.deck, saved_games(edit.deck), version)
    return _save_pdf(edit, "results", report_pdf(report, report_paper(edit.deck)))


def save_results_sheet(edit: Transaction) -> Outcome:
    return _save_pdf(edit, "results-sheet", sheet_pdf(edit.deck, report_paper(edit.deck)))


def _opened(edit: Transaction) -> tuple[Path, bytes, GamesFile]:
    edit.require_writable(path := games_path(edit.deck))
    edit.deck_file()  # without one, the folder would have two lists, and no way to tell which holds the cards
    data = edit.read(path) or NEW_FILE
    return path, data, _read(edit.deck, path, data)


def _read(deck: Deck, path: Path, data: bytes) -> GamesFile:
    try:
        return read_games(deck, path, data)
    except DeckError as error:
        first = next(problem for problem in error.problems if problem.severity == "error")
        raise Mistake(f"{first.place}: {first.message}", first.hint, code=first.code) from None


def record_game(
    edit: Transaction, seats: Sequence[SeatResult], minutes: str, version: str, notes: Sequence[CardNote]
) -> None:
    if not 1 <= len(seats) <= MOST_SEATS:
        raise Mistake(f"a game has from 1 to {MOST_SEATS} players", "choose such a number", code="invalid-value")
    path, data, found = _opened(edit)

    def title(key: int) -> str:
        return found.names.lasting_name(edit.cards([key])[0].card)

    numbers = [int(game.name) for game in found.games if game.name.isdecimal() and len(game.name) < 10]
    name = str(max(numbers, default=len(found.games)) + 1)
    length = str(read_minutes(minutes.strip())) if minutes.strip() else ""
    rows = []
    for number, seat in enumerate(seats, 1):
        score = seat["score"].strip()
        row = {"Game": name, "Seat": str(number), "Won": "yes" if seat["won"] else "no"}
        row |= {"Score": score and f"{read_score(score):.10g}", "Character": seat["character"].strip()}
        row |= {"Cards": "; ".join(map(title, seat["cards"])), "Minutes": length, "Version": version.strip()}
        rows.append(row)
    lines = [f"{title(note['card'])}: {note['text']}" if note["card"] is not None else note["text"] for note in notes]
    rows[0]["Notes"] = "\n".join(" ".join(line.split()) for line in lines)
    data = edit_table(data, path, _additions(found, rows), found.sheet.separator)
    _read(edit.deck, path, data)
    edit.write(path, data)
    edit.label = f"entering game {name}"


def _additions(found: GamesFile, rows: Sequence[dict[str, str]]) -> list[TableChange]:
    """A file that was made by hand gains the columns that it lacks, after its last."""
    columns, changes = dict(found.columns), list[TableChange]()
    width = max(column for row in found.sheet.rows() for column in row.cells) + 1
    for name in COLUMNS:
        if name not in columns and any(row.get(name) for row in rows):
            changes.append(InsertColumn(found.header.number, name, width))
            columns[name], width = width, width + 1
    by_column = {column: name for name, column in columns.items()}
    return changes + [InsertRow([row.get(by_column.get(at, ""), "") for at in range(width)]) for row in rows]


def delete_game(edit: Transaction, name: str, version: str) -> None:
    path, data, found = _opened(edit)
    if not (game := next((each for each in found.games if (each.name, each.version) == (name, version)), None)):
        raise Mistake(f"game {name} is no longer in {FILE_NAME}", code="gone")
    removals = [RemoveRow(row) for row in sorted(game.rows, reverse=True)]
    edit.write(path, edit_table(data, path, removals, found.sheet.separator))
    edit.label = f"deleting game {name}"


ACTIONS = (record_game, delete_game, save_results_report, save_results_sheet)
QUERIES = (played_games, results_pages)
