"""What to print and what to take out, so that the cards on the table become today's deck."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from cardgen.printing.changes.looks import entry_of
from cardgen.printing.changes.records import PrintedCopies
from cardgen.printing.orders import Order

_Look = tuple[str, str, str, str]


class Surplus(NamedTuple):
    """Printed copies that no longer belong in the deck."""

    entry: PrintedCopies
    copies: int
    reason: str


class Reprint(NamedTuple):
    orders: list[Order]
    take_out: list[Surplus]
    table: list[PrintedCopies]  # what is on the table afterwards
    causes: dict[str, str]  # by id, for the cards that are printed although the deck's own looks haven't changed


def reprint(old: Sequence[PrintedCopies], orders: Sequence[Order], *, low_ink: bool, backs: bool) -> Reprint:
    """A printed card serves any card that looks like it, its own first. It is judged in the ink that it was printed in.

    Without `backs`, none is printed or compared. A card that stays keeps the back that it has.
    """
    standees = {piece.card.id for piece, _ in orders if piece.card.form == "standee"}

    def look(entry: PrintedCopies) -> _Look:
        return entry[3:] if backs or entry.id in standees else (entry.front, "", entry.low_front, "")

    any_low = any(entry.low_front for entry in old)
    today = [entry_of(piece, len(copies), low_ink=any_low, backs=backs) for piece, copies in orders]
    served_by = [dict.fromkeys([look(entry), (*look(entry)[:2], "", "")]) for entry in today]
    spare = [entry.copies for entry in old]
    missing = [entry.copies for entry in today]
    table: Counter[PrintedCopies] = Counter()
    for own_only in (True, False):
        stock: defaultdict[tuple[str, _Look], list[int]] = defaultdict(list)
        for at, entry in enumerate(old):
            if spare[at]:
                stock[entry.id if own_only else "", look(entry)].append(at)
        for number, wanted in enumerate(today):
            for each in served_by[number]:
                found = stock.get((wanted.id if own_only else "", each))
                while found and missing[number]:
                    count = min(spare[found[-1]], missing[number])
                    spare[found[-1]] -= count
                    missing[number] -= count
                    table[PrintedCopies(wanted.id, wanted.title, 0, *old[found[-1]][3:])] += count
                    if not spare[found[-1]]:
                        found.pop()
    to_print = [Order(piece, copies[-count:]) for (piece, copies), count in zip(orders, missing, strict=True) if count]
    for piece, copies in to_print:
        table[entry_of(piece, 0, low_ink=low_ink, backs=backs)] += len(copies)

    by_id = {entry.id: look(entry) for entry in today}
    in_use = {each for looks in served_by for each in looks}
    take_out: dict[tuple[str, str], Surplus] = {}
    causes = {}
    for entry, count in zip(old, spare, strict=True):
        if count:
            now = by_id.get(entry.id)
            reason = "too many" if look(entry) in in_use else _reason(look(entry), now)
            before = take_out.get((entry.id, reason))
            take_out[entry.id, reason] = Surplus(entry, count + (before.copies if before else 0), reason)
            if now and reason != "too many":
                causes[entry.id] = reason
    entries = [entry._replace(copies=count) for entry, count in table.items()]
    return Reprint(to_print, list(take_out.values()), entries, causes)


def _reason(old: _Look, new: _Look | None) -> str:
    if new is None:
        return "no longer in the deck"
    if old[:2] == new[:2]:
        return "changed in low ink"
    return "printed without its back" if old[:2] == (new[0], "") else "changed"
