"""Records of what was printed, kept in the output folder.

Format 1 lists the printed cards with the fingerprints of their sides. Format 2 adds the ink, whose deck it was, a
snapshot of that deck, and for a named print a PDF of the sides (see `kept_faces`).
"""

from __future__ import annotations

import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.core.problems import UsageError, display_path
from cardgen.core.surface import setting, terminal
from cardgen.core.words import suggest
from cardgen.deck.model import Deck
from cardgen.printing.changes.snapshot import SETTINGS, CardState, CheckState, Snapshot
from cardgen.project.output.origin import Origin, is_another_deck, read_origin
from cardgen.project.output.ownership import read_json

_FORMAT = 2


class PrintedCopies(NamedTuple):
    """Copies of one card that lie on the table and look alike."""

    id: str
    title: str
    copies: int
    front: str  # looks, in full ink
    back: str  # empty if none was printed
    low_front: str = ""  # looks in low ink, if that is how they were printed
    low_back: str = ""


class KeptFaces(NamedTuple):
    digest: str = ""  # of the PDF beside the record
    looks: Sequence[str] = ()  # of its pages


class Record(NamedTuple):
    copies_per_rule: bool
    cards: list[PrintedCopies]
    files: dict[str, str]  # the SHA-256 of each, which tells whether a later build may remove it
    origin: Origin | None
    snapshot: Snapshot
    kept: KeptFaces = KeptFaces()

    def as_bytes(self) -> bytes:
        stored = {"format": _FORMAT, **self._asdict()}
        return json.dumps(stored, separators=(",", ":"), check_circular=False).encode() + b"\n"

    def other_deck(self, deck: Deck) -> str | None:
        """Return the name of the deck that was printed, if it is not this one."""
        if self.origin is None:  # format 1 doesn't say, so it takes a deck that has nothing in common
            ids = {entry.id for entry in self.cards}
            is_other = len(ids) > 1 and len(deck.cards) > 1 and ids.isdisjoint(card.id for card in deck.cards)
            return f'the one with "{self.cards[0].title}"' if is_other else None
        old, new = ({(card.id, card.title) for card in cards} for cards in (self.cards, deck.cards))
        return str(self.origin) if is_another_deck(self.origin, deck, old, new) else None


def record_path(folder: Path, stem: str, name: str | None = None) -> Path:
    """The last full build's record has no name."""
    return folder / (f".{stem}.print-{name.lower()}.json" if name else f".{stem}.print.json")


def saved_prints(folder: Path, stem: str) -> list[str]:
    start = f".{stem}.print-"
    found = sorted(os.listdir(folder)) if folder.is_dir() else []
    return [file[len(start) : -len(".json")] for file in found if file.startswith(start) and file.endswith(".json")]


def read_record(path: Path) -> Record | None:
    """Return None if there is none, or it can't be understood."""
    stored = read_json(path)
    try:
        cards = _rows(PrintedCopies, stored["cards"], (str, str, int, str, str, str, str))
        if not cards or min(entry.copies for entry in cards) < 0:
            return None
        start = bool(stored["copies_per_rule"]), cards, dict(stored["files"])
        if stored["format"] == 1:
            states = [
                CardState(entry.id, entry.title, entry.copies, entry.front, entry.back, [], {}) for entry in cards
            ]
            return Record(*start, None, Snapshot(states, {}, [], "", is_whole=False))
        if stored["format"] == _FORMAT:
            digest, looks = stored["kept"]
            kept = KeptFaces(str(digest), list(map(str, looks)))
            return Record(*start, read_origin(stored["origin"]), _read_snapshot(*stored["snapshot"][:4]), kept)
    except (ValueError, LookupError, TypeError):
        pass
    return None


def _read_snapshot(cards: Any, values: Any, checks: Any, version: Any) -> Snapshot:
    states = _rows(CardState, cards, (str, str, int, str, str, list, dict))
    if any(len(state.settings) != len(SETTINGS) for state in states):
        raise ValueError
    return Snapshot(states, dict(values), _rows(CheckState, checks, (str, bool, str)), str(version))


def _rows(kind: Any, stored: Any, types: tuple[type, ...]) -> list[Any]:
    rows = [kind(*row) for row in stored]
    if {tuple(map(type, row)) for row in rows} - {types}:
        raise ValueError
    return rows


def baseline(folder: Path, deck: Deck, name: str | None) -> Record:
    """Return the print to compare with."""
    path, where = record_path(folder, deck.stem, name), display_path(folder)
    again = f"build the whole deck with {setting(save_print=name)} first" if name else "build the whole deck first"
    if record := read_record(path):
        if other := record.other_deck(deck):
            which = f'the print "{name}"' if name else "the last build"
            raise UsageError(
                f"{which} in {where} is of another deck, {other}",
                terminal("give each deck a folder of its own with -o, and ") + again,
                code="other-deck",
            )
        return record
    if os.path.lexists(path):
        raise UsageError(f"{display_path(path)} is damaged, or from a later version of cardgen", again)
    if not name:
        raise UsageError(f"there is no earlier build in {where} to compare with", again)
    names = saved_prints(folder, deck.stem)
    raise UsageError(f'no print in {where} is called "{name}"', suggest(name, names) or again)
