"""Which deck some output came from. Decks of one name, like `pond/cards.csv` and `space/cards.csv`, share a folder."""

from __future__ import annotations

import os
from collections.abc import Hashable, Iterable
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.core import bundled
from cardgen.core.problems import display_path
from cardgen.core.words import listed
from cardgen.deck.model import Deck


class Origin(NamedTuple):
    """Nothing here is absolute unless it was typed so, so that a project can be moved or sent with its output."""

    file: str  # from the current folder; for a bundled game, its name
    folder: str  # the name of the folder that holds the file
    sheets: list[str]  # those that were read, if the file is a workbook

    def __str__(self) -> str:
        return f"{self.file} (sheet {listed(self.sheets)})" if self.sheets else self.file


def origin_of(deck: Deck) -> Origin:
    path = Path(os.path.abspath(deck.path))
    if path.is_relative_to(bundled.DECKS):
        return Origin(f"the bundled {path.parent.name}", "", [])
    sheets = [table.sheet for table in deck.tables if table.sheet and table.path == deck.path]
    return Origin(Path(display_path(path)).as_posix(), path.parent.name, sheets)


def read_origin(stored: Any) -> Origin | None:
    match stored:
        case [str(file), str(folder), list(sheets)]:
            return Origin(file, folder, [str(sheet) for sheet in sheets])
    return None


def is_another_deck(old: Origin, deck: Deck, old_cards: Iterable[Hashable], cards: Iterable[Hashable]) -> bool:
    """The cards are the names of each one's cards. They decide when a deck has moved, or the user has."""
    new = origin_of(deck)
    if old.sheets and new.sheets and not set(old.sheets) & set(new.sheets):
        return True
    if (old.file, old.folder) == (new.file, new.folder):
        return False
    if os.path.exists(old.file):
        # A list is the same deck once it has gained a deck file.
        own = [path for path in (deck.path, *(table.path for table in deck.tables)) if os.path.exists(path)]
        return not any(os.path.samefile(old.file, path) for path in own)
    before, now = set(old_cards), set(cards)
    return 2 * len(before & now) < max(min(len(before), len(now)), 1)
