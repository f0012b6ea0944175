"""Reads `games.csv`, which has a row for each player in each game."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple, TypeVar

from cardgen.core.problems import DeckError, Mistake, Place, Problem
from cardgen.core.words import closest, listed
from cardgen.deck.lists.table import is_workbook
from cardgen.deck.model import Deck
from cardgen.playtest.people.cells import CardNames, VersionNames, read_minutes, read_score, read_seat, read_won
from cardgen.sources.decoding import decode
from cardgen.sources.kinds import CARD_LIST
from cardgen.sources.tables.delimited import readings
from cardgen.sources.tables.worksheet import SheetRow, Worksheet

FILE_NAME = "games.csv"
MOST_ROWS = 100_000
# Each column, and what else people call it.
COLUMNS = {
    "Game": ("game no", "game number", "game id", "match"),
    "Seat": ("turn order", "order", "seat no"),
    "Won": ("win", "winner", "result"),
    "Score": ("points", "vp"),
    "Character": ("faction", "role", "hero"),
    "Cards": ("card", "cards played"),
    "Minutes": ("min", "mins", "length", "duration"),
    "Version": ("deck version",),
    "Notes": ("note", "comment", "comments"),
}
NEW_FILE = f"\ufeff{','.join(COLUMNS)}\n".encode()  # the mark tells Excel that it is UTF-8
_NEEDED = ("Game", "Seat", "Won")
_HEADER_ROWS = 10  # among which the header is looked for
_MOST_PROBLEMS = 50
_FEWEST_USUAL = 3  # rows with a character, before a name that is like it seems a slip

T = TypeVar("T")


class Player(NamedTuple):
    won: bool
    score: float | None
    character: str  # this and the cards are keys of `CardNames`
    cards: frozenset[str]


class Note(NamedTuple):
    card: str  # its id, if it is on one
    text: str


class PlayedGame(NamedTuple):
    name: str
    version: str
    minutes: int | None
    players: list[Player]  # by seat
    notes: list[Note]
    rows: list[int]  # of the file

    @property
    def named_cards(self) -> set[str]:
        had = (key for player in self.players for key in (player.character, *player.cards))
        return {*had, *(note.card for note in self.notes)}


class GamesFile(NamedTuple):
    games: list[PlayedGame]
    names: CardNames
    warnings: list[Problem]
    sheet: Worksheet
    header: SheetRow
    columns: dict[str, int]


class _Row(NamedTuple):
    row: SheetRow
    seat: int
    version: str
    minutes: int | None
    player: Player
    notes: list[Note]


def read_games(deck: Deck, path: Path, data: bytes, encoding: str = "") -> GamesFile:
    """Raises DeckError with every mistake in the file, or Mistake if it is no table."""
    if is_workbook(path, data):
        from cardgen.sources.tables.workbook import read_workbook

        sheets = read_workbook(path, data)
    else:
        sheets = readings(decode(data, path, encoding))
    headers = [(sheet, row, _columns_in(row)) for sheet in sheets for row in islice(sheet.rows(), _HEADER_ROWS)]
    hint = f"the first row names the columns: {listed(_NEEDED)}, and if you like {listed(list(COLUMNS)[3:])}"
    if not headers:
        raise DeckError([Problem("this file is empty", Place(sheets[0].source), hint, code="invalid-results")])
    sheet, header, columns = max(headers, key=lambda found: len(found[2]))
    if missing := [name for name in _NEEDED if name not in columns]:
        message = f"the results have no column {listed(missing, 'or')}"
        raise DeckError([Problem(message, sheet.place(header, min(header.cells)), hint, code="invalid-results")])
    return _Reader(deck, sheet, header, columns).read()


def games_path(deck: Deck) -> Path:
    """Return where the editor keeps a game's results. Raises Mistake if it can't."""
    deck.sources.vet(path := deck.folder / FILE_NAME, CARD_LIST)
    if any(each.path.resolve() == path.resolve() for each in deck.list_files):
        message = f"{FILE_NAME} is a list of this game's cards"
        raise Mistake(message, "rename that list, to keep results here", code="invalid-results")
    return path


def saved_games(deck: Deck) -> GamesFile:
    path = games_path(deck)
    is_saved = deck.sources.find(FILE_NAME, CARD_LIST, [deck.folder])
    return read_games(deck, path, deck.sources.read_bytes(path) if is_saved else NEW_FILE)


def _plain(header: str) -> str:
    return " ".join(re.findall(r"\w+", re.sub(r"\(.*\)", "", header).lower()))


def _columns_in(row: SheetRow) -> dict[str, int]:
    headers = {_plain(cell.text): column for column, cell in reversed(row.cells.items())}
    found = {}
    for name, others in COLUMNS.items():
        if typed := next((word for word in (name.lower(), *others) if word in headers), None):
            found[name] = headers[typed]
    return found


class _Reader:
    def __init__(self, deck: Deck, sheet: Worksheet, header: SheetRow, columns: dict[str, int]) -> None:
        self._deck, self._sheet, self._header, self._columns = deck, sheet, header, columns
        self._names, self._versions = CardNames(deck), VersionNames(deck)
        self._problems: list[Problem] = []
        self._unknown: set[str] = set()

    def read(self) -> GamesFile:
        self._warn_of_headers()
        by_name: defaultdict[str, list[_Row]] = defaultdict(list)
        name = ""
        for row in self._rows():
            name = self._text(row, "Game") or name  # people often write it in a game's first row alone
            if not name:
                self._report(row, "Game", "this row belongs to no game", "give each game a number")
            elif found := self._row(row):
                by_name[name].append(found)
        if not self._errors():
            games = [self._game(name, rows) for name, some in by_name.items() for rows in _by_version(some)]
        if self._errors():
            raise DeckError(self._problems)
        self._warn_of_characters([row for rows in by_name.values() for row in rows])
        games.sort(key=lambda game: game.rows[0])
        return GamesFile(games, self._names, self._problems, self._sheet, self._header, self._columns)

    def _errors(self) -> int:
        return sum(problem.severity == "error" for problem in self._problems)

    def _rows(self) -> Iterator[SheetRow]:
        for count, row in enumerate(row for row in self._sheet.rows() if row.number > self._header.number):
            if count >= MOST_ROWS:
                message = f"the results pass the limit of {MOST_ROWS:,} rows"
                raise DeckError([Problem(message, self._place(row, "Game"), "split the file", code="over-limit")])
            # The header comes again where one evening's results were pasted under another's.
            is_header = self._text(row, "Seat") == self._text(self._header, "Seat")
            if not is_header and row.cells.keys() & self._columns.values():
                yield row

    def _warn_of_headers(self) -> None:
        missing = [name for name in COLUMNS if name not in self._columns]
        for column, cell in self._header.cells.items():
            if column not in self._columns.values() and (near := closest(cell.text, missing, 0.75)):
                message, place = f'the column "{cell.text}" is not read', self._sheet.place(self._header, column)
                self._problems.append(Problem(message, place, f'did you mean "{near}"?', "warning", "near-miss"))

    def _warn_of_characters(self, rows: Sequence[_Row]) -> None:
        """A character may have any name, so a slip shows only as a name used once that is very like a usual one."""
        counts = Counter(each.player.character for each in rows if each.player.character)
        usual = [self._names.label(key) for key, count in counts.most_common(_MOST_PROBLEMS) if count >= _FEWEST_USUAL]
        once = [each for each in rows if counts[each.player.character] == 1]
        for each in once[:_MOST_PROBLEMS]:
            name = each.player.character
            if name not in self._names.cards and (near := closest(name, usual, 0.8)):
                message, place = f'no other row has the character "{name[:60]}"', self._place(each.row, "Character")
                self._problems.append(Problem(message, place, f'did you mean "{near}"?', "warning", "near-miss"))

    def _text(self, row: SheetRow, column: str) -> str:
        cell = row.cells.get(self._columns.get(column, -1))
        return cell.text.strip() if cell else ""

    def _place(self, row: SheetRow, column: str) -> Place:
        return self._sheet.place(row, self._columns[column])

    def _report(self, row: SheetRow, column: str, message: str, hint: str) -> None:
        if self._errors() < _MOST_PROBLEMS:
            self._problems.append(Problem(message, self._place(row, column), hint, code="invalid-results"))

    def _value(self, row: SheetRow, column: str, read: Callable[[str], T]) -> T | None:
        text = self._text(row, column)
        try:
            return read(text) if text or column in _NEEDED else None
        except Mistake as mistake:
            self._report(row, column, mistake.message, mistake.hint)
            return None

    def _row(self, row: SheetRow) -> _Row | None:
        for column, index in self._columns.items():
            if (cell := row.cells.get(index)) and cell.fault:
                self._report(row, column, *cell.fault)
        if self._sheet.separator and max(row.cells) >= (self._header.width or 0):
            hint = f'put quotes round a cell that holds "{self._sheet.separator}"'
            self._report(row, "Game", "this row has more cells than there are columns", hint)
            return None
        seat, character = self._value(row, "Seat", read_seat), self._text(row, "Character")
        player = Player(
            bool(self._value(row, "Won", read_won)),
            self._value(row, "Score", read_score),
            character and self._names.key(character),
            frozenset(self._card(row, name) for name in self._names.in_list(self._text(row, "Cards"))),
        )
        minutes = self._value(row, "Minutes", read_minutes)
        notes = list(self._notes(self._text(row, "Notes")))
        version = self._versions.name(self._text(row, "Version"))
        return _Row(row, seat, version, minutes, player, notes) if seat else None

    def _card(self, row: SheetRow, name: str) -> str:
        key = self._names.key(name)
        if key not in self._names.cards and key not in self._unknown and len(self._unknown) < _MOST_PROBLEMS:
            self._unknown.add(key)
            near = self._names.nearest(name)
            hint = f'did you mean "{near}"?' if near else "it is counted under this name; to name a card, use its id"
            message = f'no one card of the deck is called "{name[:60]}"'
            self._problems.append(Problem(message, self._place(row, "Cards"), hint, "warning", "near-miss"))
        return key

    def _notes(self, text: str) -> Iterator[Note]:
        """A note on a card is written `Titan: too cheap`. A semicolon ends it only where another such note follows."""
        for line in filter(str.strip, text.splitlines()):
            notes: list[Note] = []
            for part in line.split(";"):
                name, colon, words = part.partition(":")
                if colon and (card := self._names.card(name)):
                    notes.append(Note(card.id, words.strip()))
                elif notes:
                    notes[-1] = notes[-1]._replace(text=f"{notes[-1].text};{part.rstrip()}")
                else:
                    notes.append(Note("", part.strip()))
            yield from notes

    def _game(self, name: str, rows: Sequence[_Row]) -> PlayedGame:
        by_seat: dict[int, _Row] = {}
        for each in rows:
            if (first := by_seat.setdefault(each.seat, each)) is not each:
                message = f"game {name} has seat {each.seat} in row {first.row.number} already"
                self._report(each.row, "Seat", message, "give each game a number of its own, and each player a seat")
        if missing := [seat for seat in range(1, max(by_seat)) if seat not in by_seat]:
            message = f"game {name} has no row for seat {missing[0]}"
            self._report(rows[-1].row, "Seat", message, "give every player a row, the losers too")
        elif len(by_seat) == 1 and self._deck.players and 1 not in self._deck.players:
            message = f"game {name} has one player, but it takes {self._deck.players[0]} or more"
            self._report(rows[0].row, "Game", message, "give every player a row, under the same game")
        version = next((each.version for each in rows if each.version), "")
        if other := next((each for each in rows if each.version not in ("", version)), None):
            message = f"game {name} has two versions, {version} and {other.version}"
            self._report(other.row, "Version", message, "give all its rows the same")
        return PlayedGame(
            name,
            version,
            max((each.minutes for each in rows if each.minutes), default=None),
            [by_seat[seat].player for seat in sorted(by_seat)],
            list(dict.fromkeys(note for each in rows for note in each.notes)),
            [each.row.number for each in rows],
        )


def _by_version(rows: list[_Row]) -> list[list[_Row]]:
    """Each version's games may be numbered from 1 again."""
    if len({row.seat for row in rows}) == len(rows):
        return [rows]
    groups: defaultdict[str, list[_Row]] = defaultdict(list)
    version = ""
    for row in rows:
        version = row.version or version
        groups[version].append(row)
    return list(groups.values())
