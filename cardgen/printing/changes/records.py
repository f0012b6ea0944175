"""Records of what was printed, kept in the output folder.

Format 1 lists the printed cards with the fingerprints of their sides. Format 2 adds the ink, whose deck it was, a
snapshot of that deck, and for a named print a PDF of the sides (see `kept_faces`). Its keys `forms`, `shared`,
`documents`, `reverses` and `reprints` came later, so a record may lack them.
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
from cardgen.deck.comparison.snapshot import SETTINGS, CardSnapshot, CheckSnapshot, DeckSnapshot, Documents
from cardgen.deck.model import Deck
from cardgen.project.output.origin import Origin, is_another_deck, read_origin
from cardgen.project.output.ownership import read_json

_FORMAT = 2
_LARGEST_PAGE = 5000  # mm


class Sides(NamedTuple):
    """Fingerprints."""

    front: str  # in full ink
    back: str = ""  # empty if none was printed
    low_front: str = ""  # in low ink, if that is how they were printed
    low_back: str = ""


class PrintedCopies(NamedTuple):
    """Copies of one card that lie on the table and look alike."""

    id: str
    title: str
    copies: int
    sides: Sides
    form: str = ""  # empty if the record doesn't say


class KeptFaces(NamedTuple):
    digest: str = ""  # of the PDF beside the record
    fingerprints: Sequence[str] = ()  # of its pages


class Record(NamedTuple):
    copies_per_rule: bool
    cards: list[PrintedCopies]
    files: dict[str, str]  # the SHA-256 of each, which tells whether a later build may remove it
    origin: Origin | None
    snapshot: DeckSnapshot
    kept: KeptFaces = KeptFaces()
    reprints: int = 0  # those that were counted as printed since the full build

    def as_bytes(self) -> bytes:
        cards, values, checks, version, is_whole, shared, documents, reverses = self.snapshot
        # The rows keep the length that every reader of format 2 expects, so each card's form is stored apart.
        stored = {
            "format": _FORMAT,
            **self._asdict(),
            "cards": [(entry.id, entry.title, entry.copies, *entry.sides) for entry in self.cards],
            "snapshot": ([state[:-1] for state in cards], values, checks, version, is_whole),
            "forms": {state.id: state.form for state in cards if state.form != "flat"},
            "shared": shared,
            "documents": documents,
            "reverses": reverses,
        }
        return json.dumps(stored, separators=(",", ":"), check_circular=False).encode() + b"\n"

    def described(self, name: str | None) -> str:
        if name:
            return f'the print "{name}"'
        return "the last reprint that was marked as printed" if self.reprints else "the last full build"

    def other_deck(self, deck: Deck) -> str | None:
        """Return the name of the deck that was printed, if it is not this one."""
        if self.origin is None:  # format 1 doesn't say, so it takes a deck that has nothing in common
            ids = {entry.id for entry in self.cards}
            is_other = len(ids) > 1 and len(deck.cards) > 1 and ids.isdisjoint(card.id for card in deck.cards)
            return f'the one with "{self.cards[0].title}"' if is_other else None
        old, new = (((card.id, card.title) for card in cards) for cards in (self.cards, deck.cards))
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
        rows = _rows(stored["cards"], (str, str, int, str, str, str, str), least=5)
        cards = [
            PrintedCopies(id, title, copies, Sides(*sides), _form(stored, id)) for id, title, copies, *sides in rows
        ]
        if not cards or min(entry.copies for entry in cards) < 0:
            return None
        start = bool(stored["copies_per_rule"]), cards, dict(stored["files"])
        if stored["format"] == 1:
            states = [
                CardSnapshot(id, title, copies, front, back, [], {}) for id, title, copies, front, back, *_ in rows
            ]
            return Record(*start, None, DeckSnapshot(states, {}, [], "", is_whole=False))
        if stored["format"] == _FORMAT:
            digest, fingerprints = stored["kept"]
            kept, reprints = KeptFaces(str(digest), list(map(str, fingerprints))), int(stored.get("reprints", 0))
            return Record(*start, read_origin(stored["origin"]), _read_snapshot(stored), kept, reprints)
    except (ValueError, LookupError, TypeError, OverflowError):
        pass
    return None


def _form(stored: Any, id: str) -> str:
    return str(dict.get(stored["forms"], id, "flat")) if "forms" in stored else ""


def _read_snapshot(stored: Any) -> DeckSnapshot:
    cards, values, checks, version = stored["snapshot"][:4]
    rows = _rows(cards, (str, str, int, str, str, list, dict))
    states = [CardSnapshot._make([*row, _form(stored, row[0])]) for row in rows]
    if any(len(state.settings) != len(SETTINGS) for state in states):
        raise ValueError
    verdicts = [CheckSnapshot(*row) for row in _rows(checks, (str, bool, str))]
    shared = dict(stored["shared"]) if "shared" in stored else None
    documents = _read_documents(*stored["documents"]) if "documents" in stored else None
    reverses = {id: dict(fields) for id, fields in dict(stored.get("reverses") or {}).items()}
    return DeckSnapshot(states, dict(values), verdicts, str(version), True, shared, documents, reverses)


def _read_documents(page_size: Any, pages: Any, text: Any, box: Any) -> Documents:
    if len(page_size) not in (0, 2) or not all(0 < side <= _LARGEST_PAGE for side in page_size):
        raise ValueError
    return Documents(page_size, list(map(str, pages)), list(map(str, text)), str(box))


def _rows(stored: Any, types: tuple[type, ...], least: int | None = None) -> list[Any]:
    """A row of format 1 ends after the `least` of the types."""
    rows = list(stored)
    if {tuple(map(type, row)) for row in rows} - {types, types[:least]}:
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
