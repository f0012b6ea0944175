"""What to print and what to take out, so that the cards on the table become today's deck."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from cardgen.printing.changes.fingerprints import entry_of
from cardgen.printing.changes.records import PrintedCopies, Sides
from cardgen.printing.orders import Order


class _Appearance(NamedTuple):
    """All that tells one printed piece from another."""

    sides: Sides
    form: str

    @property
    def in_full_ink(self) -> _Appearance:
        return self._replace(sides=Sides(self.sides.front, self.sides.back))


class Surplus(NamedTuple):
    """Printed copies that no longer belong in the deck."""

    entry: PrintedCopies
    copies: int
    reason: str


class Reprint(NamedTuple):
    orders: list[Order]
    take_out: list[Surplus]
    table: list[PrintedCopies]  # what is on the table afterwards
    causes: dict[str, str]  # by id, for the cards that are printed although the deck itself hasn't changed


def reprint(old: Sequence[PrintedCopies], orders: Sequence[Order], *, low_ink: bool, backs: bool) -> Reprint:
    """A printed card serves any card that looks like it, its own first. It is judged in the ink that it was printed in.

    Without `backs`, none is printed or compared. A card that stays keeps the back that it has.
    """

    def appearance(entry: PrintedCopies) -> _Appearance:
        has_back = backs or entry.form == "standee"
        return _Appearance(entry.sides if has_back else entry.sides._replace(back="", low_back=""), entry.form)

    any_low = any(entry.sides.low_front for entry in old)
    today = [entry_of(piece, len(copies), low_ink=any_low, backs=backs) for piece, copies in orders]
    served_by = [dict.fromkeys([appearance(entry), appearance(entry).in_full_ink]) for entry in today]
    spare = [entry.copies for entry in old]
    missing = [entry.copies for entry in today]
    table: Counter[PrintedCopies] = Counter()
    for own_only in (True, False):
        stock: defaultdict[tuple[str, _Appearance], list[int]] = defaultdict(list)
        for at, entry in enumerate(old):
            if spare[at]:
                stock[entry.id if own_only else "", appearance(entry)].append(at)
        for number, wanted in enumerate(today):
            for each in served_by[number]:
                found = stock.get((wanted.id if own_only else "", each))
                while found and missing[number]:
                    count = min(spare[found[-1]], missing[number])
                    spare[found[-1]] -= count
                    missing[number] -= count
                    table[old[found[-1]]._replace(id=wanted.id, title=wanted.title, copies=0)] += count
                    if not spare[found[-1]]:
                        found.pop()
    to_print = [Order(piece, copies[-count:]) for (piece, copies), count in zip(orders, missing, strict=True) if count]
    for piece, copies in to_print:
        table[entry_of(piece, 0, low_ink=low_ink, backs=backs)] += len(copies)

    by_id = {entry.id: appearance(entry) for entry in today}
    in_use = {each for some in served_by for each in some}
    take_out: dict[tuple[str, str], Surplus] = {}
    causes = {}
    for entry, count in zip(old, spare, strict=True):
        if count:
            now = by_id.get(entry.id)
            reason = "too many" if appearance(entry) in in_use else _reason(appearance(entry), now)
            before = take_out.get((entry.id, reason))
            take_out[entry.id, reason] = Surplus(entry, count + (before.copies if before else 0), reason)
            if now and reason != "too many":
                causes[entry.id] = reason
    entries = [entry._replace(copies=count) for entry, count in table.items()]
    return Reprint(to_print, list(take_out.values()), entries, causes)


def _reason(old: _Appearance, new: _Appearance | None) -> str:
    if new is None:
        return "no longer in the deck"
    if old.in_full_ink == new.in_full_ink:
        return "changed in low ink"
    lacks_back = old.in_full_ink == _Appearance(Sides(new.sides.front), new.form)
    return "printed without its back" if lacks_back else "changed"
