"""Records of what was printed, kept in the output folder, and what has changed since one of them."""

from __future__ import annotations

import json
import os
from collections import Counter
from collections.abc import Hashable, Sequence
from pathlib import Path
from typing import NamedTuple

from cardgen.core.problems import UsageError, display_path
from cardgen.core.words import suggest
from cardgen.pdf.paint import fingerprint
from cardgen.printing.orders import Order


class Entry(NamedTuple):
    id: str
    title: str
    copies: int
    front: str  # fingerprints, of the faces in full ink
    back: str


class Record(NamedTuple):
    copies_per_rule: bool
    cards: list[Entry]
    files: dict[str, str]  # the SHA-256 of each PDF, which tells ours from a user's file of the same name

    def as_bytes(self) -> bytes:
        return json.dumps({"format": 1, **self._asdict()}, separators=(",", ":")).encode() + b"\n"


class Surplus(NamedTuple):
    """Printed copies that no longer belong in the deck."""

    entry: Entry
    copies: int
    reason: str


def entries_of(orders: Sequence[Order]) -> list[Entry]:
    return [
        Entry(card.id, card.title, len(copies), fingerprint(front), fingerprint(back) if back else "")
        for (card, front, back), copies in orders
    ]


def record_name(stem: str, name: str | None = None) -> str:
    """The last full build's record has no name."""
    return f".{stem}.print-{name.lower()}.json" if name else f".{stem}.print.json"


def read_record(path: Path) -> Record | None:
    """Return None if there is none, or it can't be understood."""
    try:
        stored = json.loads(path.read_bytes())
        cards = [Entry(*entry) for entry in stored["cards"]]
        if stored["format"] == 1 and {tuple(map(type, entry)) for entry in cards} == {(str, str, int, str, str)}:
            return Record(bool(stored["copies_per_rule"]), cards, dict(stored["files"]))
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        pass
    return None


def baseline(folder: Path, stem: str, name: str | None) -> Record:
    """Return the print to compare with."""
    path = folder / record_name(stem, name)
    if record := read_record(path):
        return record
    again = f"build the whole deck {f'with --save-print {name}' if name else 'without --changed'} first"
    if os.path.exists(path):
        raise UsageError(f"{display_path(path)} is damaged, or from a later version of cardgen", again)
    if not name:
        raise UsageError(f"there is no earlier build in {display_path(folder)} to compare with", again)
    start = f".{stem}.print-"
    found = sorted(os.listdir(folder)) if folder.is_dir() else []
    names = [file.removeprefix(start).removesuffix(".json") for file in found if file.startswith(start)]
    raise UsageError(f'no print in {display_path(folder)} is called "{name}"', suggest(name, names) or again)


def compare(
    old: Sequence[Entry], new: Sequence[Entry], orders: Sequence[Order], *, backs: bool
) -> tuple[list[Order], list[Surplus]]:
    """Return what to print and what to take out. A printed card serves any card that looks like it, its own first."""

    def look(entry: Entry) -> Hashable:
        return (entry.front, entry.back) if backs else entry.front

    spare = Counter({(entry.id, look(entry)): entry.copies for entry in old})
    owned = [min(spare[entry.id, look(entry)], entry.copies) for entry in new]
    spare.subtract({(entry.id, look(entry)): count for entry, count in zip(new, owned, strict=True)})
    pool: Counter[Hashable] = Counter()
    for (_, seen), count in spare.items():
        pool[seen] += count
    wanted = []
    for entry, order, count in zip(new, orders, owned, strict=True):
        borrowed = min(pool[look(entry)], entry.copies - count)
        pool[look(entry)] -= borrowed
        if copies := order.copies[count + borrowed :]:
            wanted.append(Order(order.piece, copies))
    now = {entry.id: look(entry) for entry in new}
    looks = set(now.values())
    surplus = []
    for entry in old:
        if count := min(spare[entry.id, look(entry)], pool[look(entry)]):
            pool[look(entry)] -= count
            reason = "too many" if look(entry) in looks else "changed" if entry.id in now else "no longer in the deck"
            surplus.append(Surplus(entry, count, reason))
    return wanted, surplus
