"""Keeps the Play view's tables. The page writes and reads their text, in `views/play/saved.js`.

The game in progress is among the user's settings, so that playing changes none of the game's files. The set-up is one
of those files, so that it goes with a copy.
"""

import hashlib
from contextlib import suppress
from pathlib import Path
from typing import TypedDict

from cardgen.core.problems import Mistake
from cardgen.core.user_folders import settings_folder
from cardgen.editor.live import LiveDeck
from cardgen.editor.transaction import Transaction
from cardgen.project.output.writing import write_files
from cardgen.sources.files import absolute, read_bytes
from cardgen.sources.kinds import CARD_LIST

SET_UP = "set-up.json"
LONGEST = 4_000_000  # characters of one table
_USUAL_PLAYERS = 2


class SavedTables(TypedDict):
    table: str | None  # the game in progress
    digest: str  # of that
    setUp: str | None
    players: int  # for a new table


class KeptTable(TypedDict):
    digest: str | None  # None if the table wasn't kept, since it would have replaced one that the page hasn't seen


def _table_path(live: LiveDeck) -> Path:
    assert live.path
    name = hashlib.sha256(bytes(absolute(live.path))).hexdigest()[:16]
    return settings_folder() / "tables" / f"{name}.json"


def _text_of(path: Path | None) -> str | None:
    with suppress(Mistake):
        return read_bytes(path)[:LONGEST].decode(errors="replace") if path else None
    return None


def _digest_of(text: str | None) -> str:
    return hashlib.sha256(text.encode()).hexdigest() if text else ""


def saved_tables(live: LiveDeck) -> SavedTables:
    deck, table = live.project.deck, _text_of(_table_path(live))
    return {
        "table": table,
        "digest": _digest_of(table),
        "setUp": _text_of(deck.sources.find(SET_UP, CARD_LIST)),
        "players": deck.players[0] if deck.players else _USUAL_PLAYERS,
    }


def _encoded(text: str) -> bytes:
    if len(data := text.encode(errors="replace")) > LONGEST:
        message = f"this table passes the limit of {LONGEST // 1_000_000} MB, so it isn't kept"
        raise Mistake(message, "stack some of its pieces", code="over-limit")
    return data


def keep_table(edit: Transaction, text: str, replaces: str) -> KeptTable:
    """`replaces` is the digest of the table that the page last read or kept."""
    path, data = _table_path(edit.live), _encoded(text)
    if _digest_of(_text_of(path)) not in ("", replaces):
        return {"digest": None}
    write_files(path.parent, {path.name: data})
    return {"digest": _digest_of(data.decode())}


def keep_set_up(edit: Transaction, text: str) -> None:
    edit.deck_file()  # without one, the set-up could be taken for a list of cards
    edit.write(edit.deck.folder / SET_UP, _encoded(text))
    edit.label = "keeping the set-up"


ACTIONS = (keep_table, keep_set_up)
QUERIES = (saved_tables,)
