"""Packs pieces into rows, and rows into an area, so that straight cuts free them: across, then down each row."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import pairwise
from typing import NamedTuple

from cardgen.core.sizes import BACK_BLEED, SLACK, Size, lying
from cardgen.imposition.nesting import Arrangement, Nest, nest_of, nests

_MIXED = object()  # the back of a row whose backs differ
_LOOK_BACK = 8  # how many part-filled sheets a row may go back to
_MOST_TURNED = 6  # how many sizes are tried both ways up when they share sheets


@dataclass(eq=False, slots=True)
class Batch:
    """Pieces that may share cuts, because they have one size and one back."""

    size: Size
    back: Hashable
    count: int
    section: str = ""  # pieces of different sections never share a sheet


class PackedRow(NamedTuple):
    cell: Size  # a piece as it lies
    turned: bool
    lefts: tuple[float, ...] = ()
    batches: tuple[Batch, ...] = ()  # one for each piece
    back: Hashable = None
    nest: Nest | None = None  # then the row is a block of pieces in the nest's first places, and `cell` is the block


def _nested(nest: Nest, turned: bool, batches: tuple[Batch, ...]) -> PackedRow:
    height = max(place.box.bottom for place in nest.places[: len(batches)])
    return PackedRow(Size(nest.width, height, nest.cell.outline), turned, (0,), batches, _MIXED, nest)


_Rest = tuple[PackedRow, Batch, int]  # an empty row, a batch, and how many its full sheets leave over


class Sharing(IntEnum):
    """What different batches may share, from the easiest to cut to the thriftiest."""

    NOTHING = 0
    SHEETS = 1
    SPARE_ROWS = 2  # what is left of a batch may be spread over several sheets
    ROWS = 3


class Packing(NamedTuple):
    sheets: list[list[PackedRow]]
    turned: int  # how many pieces lie on their side


@dataclass(frozen=True)
class Area:
    """The part of a sheet in which cuts may lie."""

    width: float
    height: float
    bleed: float
    arrangement: Arrangement = "nest"

    def gap(self, cell: Size, alike: bool) -> float:
        return 2 * (self.bleed if alike and cell.is_rectangle else max(self.bleed, BACK_BLEED))

    def gap_between(self, above: PackedRow, below: PackedRow) -> float:
        return self.gap(above.cell, above.cell == below.cell and above.back == below.back and above.back is not _MIXED)

    def nest(self, cell: Size, alike: bool = True) -> Nest:
        """Straight sides are shared as a rectangle's are."""
        gap = 2 * (self.bleed if alike else max(self.bleed, BACK_BLEED))
        return nest_of(cell, self.width, self.height, gap, self.arrangement)

    def grid(self, cell: Size, alike: bool = True) -> tuple[int, int]:
        """Return how many columns and rows of pieces fit."""
        gap = self.gap(cell, alike)
        columns = int((self.width + gap + SLACK) // (cell.width + gap))
        rows = int((self.height + gap + SLACK) // (cell.height + gap))
        return max(columns, 0), max(rows, 0)

    def holds(self, size: Size, turned: bool) -> int:
        if nests(size):
            return len(self.nest(lying(size, turned)).places)
        columns, rows = self.grid(lying(size, turned))
        return columns * rows

    def tops(self, rows: Sequence[PackedRow]) -> list[float]:
        tops = [0.0]
        for above, below in pairwise(rows):
            tops.append(tops[-1] + above.cell.height + self.gap_between(above, below))
        return tops

    def height_of(self, rows: Sequence[PackedRow]) -> float:
        return self.tops(rows)[-1] + rows[-1].cell.height

    def fits(self, rows: Sequence[PackedRow]) -> bool:
        return self.height_of(rows) <= self.height + SLACK

    def widened(self, row: PackedRow, batch: Batch, most: int) -> PackedRow:
        """Return the row with as many more pieces as fit, up to `most`."""
        width = row.cell.width
        start = row.lefts[-1] + width + self.gap(row.cell, row.batches[-1].back == batch.back) if row.lefts else 0
        pitch = width + self.gap(row.cell, True)
        count = min(most, int((self.width + SLACK - start - width) // pitch) + 1)
        if count <= 0:
            return row
        back = batch.back if not row.lefts or row.back == batch.back else _MIXED
        lefts = row.lefts + tuple([start + pitch * n for n in range(count)])
        return PackedRow(row.cell, row.turned, lefts, row.batches + (batch,) * count, back)


def pack(batches: Sequence[Batch], area: Area) -> Packing | None:
    """Return the packing with the fewest sheets, or None if some piece fits neither way up."""
    whole = Packing([], 0)
    for section in sections(batches):
        if not (packing := _pack_section(section, area)):
            return None
        whole = Packing(whole.sheets + packing.sheets, whole.turned + packing.turned)
    return whole


def sections(batches: Sequence[Batch]) -> list[list[Batch]]:
    found: dict[str, list[Batch]] = {}
    for batch in batches:
        found.setdefault(batch.section, []).append(batch)
    return list(found.values())


def of_each_size(batches: Sequence[Batch]) -> dict[Size, list[Batch]]:
    found: dict[Size, list[Batch]] = {}
    for batch in batches:
        found.setdefault(batch.size, []).append(batch)
    return found


def _pack_section(batches: Sequence[Batch], area: Area) -> Packing | None:
    by_size = of_each_size(sorted(batches, key=lambda batch: -batch.size.width * batch.size.height))
    best: dict[Size, Packing] = {}
    for size, alike in by_size.items():
        alone = [_packed({size: alike}, area, {size: turned}) for turned in _ways(size, area)]
        if not alone:
            return None
        best[size] = min(alone, key=_cost)
    if len(best) == 1:
        return next(iter(best.values()))
    turns = {size: bool(packing.turned) for size, packing in best.items()}
    packing = _packed(by_size, area, turns)
    for size in [size for size in by_size if len(_ways(size, area)) == 2][:_MOST_TURNED]:
        other_turns = {**turns, size: not turns[size]}
        other = _packed(by_size, area, other_turns)
        if _cost(other) < _cost(packing):
            packing, turns = other, other_turns
    return packing


def _cost(packing: Packing) -> tuple[int, int]:
    return len(packing.sheets), packing.turned


def _ways(size: Size, area: Area) -> list[bool]:
    return [turned for turned in ([False] if size.width == size.height else [False, True]) if area.holds(size, turned)]


def _packed(by_size: Mapping[Size, list[Batch]], area: Area, turns: Mapping[Size, bool]) -> Packing:
    """Give each batch its full sheets, which are plain grids, and let only the rest share."""
    full: list[list[PackedRow]] = []
    rest: list[_Rest] = []
    for size, batches in by_size.items():
        empty = PackedRow(lying(size, turns[size]), turns[size])
        columns, rows = area.grid(empty.cell)
        holds = area.holds(size, turns[size])
        for batch in batches:
            sheets, left = divmod(batch.count, holds)
            if sheets and nests(size):
                full += [[_nested(area.nest(empty.cell), empty.turned, (batch,) * holds)]] * sheets
            elif sheets:
                full += [[area.widened(empty, batch, columns)] * rows] * sheets
            if left:
                rest.append((empty, batch, left))
    order = {batch: n for n, batch in enumerate(batch for batches in by_size.values() for batch in batches)}
    turned = sum(batch.count for size, batches in by_size.items() if turns[size] for batch in batches)
    return Packing(sorted(full + _shared(rest, area), key=lambda rows: order[rows[0].batches[0]]), turned)


def _shared(rest: Sequence[_Rest], area: Area) -> list[list[PackedRow]]:
    """Share no more than it takes to reach the fewest sheets."""
    best = _stacked(_blocks(rest, area, Sharing.ROWS), area, _LOOK_BACK)
    # With thousands of different backs nothing else comes near, and trying would be slow.
    if sum(empty.cell.height for empty, _, _ in rest) > len(best) * (area.height + SLACK):
        return best
    for sharing in (Sharing.SPARE_ROWS, Sharing.SHEETS, Sharing.NOTHING):
        best = min(_stacked(_blocks(rest, area, sharing), area, _LOOK_BACK if sharing else 0), best, key=len)
    return best


def _blocks(rest: Sequence[_Rest], area: Area, sharing: Sharing) -> list[list[PackedRow]]:
    """Make rows of what is left of each batch, and group those that are to stay on one sheet."""
    blocks: list[list[PackedRow]] = []
    kinds = Counter(empty.cell for empty, _, _ in rest if nests(empty.cell))
    for empty, batch, left in rest:
        if kinds and empty.cell in kinds:
            shared = sharing == Sharing.ROWS and kinds[empty.cell] > 1
            _add_nested(blocks, area.nest(empty.cell, alike=not shared), empty.turned, (batch,) * left, shared)
            continue
        if sharing == Sharing.ROWS and blocks and (last := blocks[-1][-1])[:2] == empty[:2]:
            blocks[-1][-1] = area.widened(last, batch, left)
            left -= len(blocks[-1][-1].lefts) - len(last.lefts)
        rows = []
        while left:
            rows.append(area.widened(empty, batch, left))
            left -= len(rows[-1].lefts)
        blocks += [rows] if sharing <= Sharing.SHEETS else [[row] for row in rows]
    return blocks


def _add_nested(
    blocks: list[list[PackedRow]], nest: Nest, turned: bool, pieces: tuple[Batch, ...], shared: bool
) -> None:
    if shared and blocks and blocks[-1][-1].nest is nest:
        pieces = blocks.pop()[-1].batches + pieces
    holds = len(nest.places)
    blocks += [[_nested(nest, turned, pieces[first : first + holds])] for first in range(0, len(pieces), holds)]


def _stacked(blocks: Sequence[list[PackedRow]], area: Area, look_back: int) -> list[list[PackedRow]]:
    """Put each block on the first of the last few sheets that has room."""
    sheets: list[list[PackedRow]] = []
    free: list[float] = []
    for block in blocks:
        height = area.height_of(block)
        for n in range(max(len(sheets) - look_back, 0), len(sheets)):
            if height <= free[n] + SLACK:
                needed = area.gap_between(sheets[n][-1], block[0]) + height
                if needed <= free[n] + SLACK:
                    sheets[n] += block
                    free[n] -= needed
                    break
        else:
            sheets.append(list(block))
            free.append(area.height - height)
    return sheets


def filled(sheet: Sequence[PackedRow], area: Area, blanks: Mapping[Batch, Batch]) -> list[PackedRow]:
    """Return the sheet with its empty slots filled. `blanks` says what may follow a batch, if anything may."""
    rows = list(sheet)
    plenty = int(area.width)
    for n, row in enumerate(sheet):
        if not (blank := blanks.get(row.batches[-1])):
            continue
        for wider in _fuller(row, row.nest, blank) if row.nest else [area.widened(row, blank, plenty)]:
            if not area.fits([*rows[:n], wider, *rows[n + 1 :]]):
                break
            rows[n] = wider
    last = sheet[-1]
    if last.nest or last.batches[-1] not in blanks:
        return rows
    extra = area.widened(PackedRow(last.cell, last.turned), blanks[last.batches[-1]], plenty)
    while area.fits([*rows, extra]):
        rows.append(extra)
    return rows


def _fuller(row: PackedRow, nest: Nest, blank: Batch) -> Iterator[PackedRow]:
    """Yield a block with one more blank each time. One with another back needs a gap for the printer's drift."""
    if blank.back == row.batches[-1].back or nest.gap >= 2 * BACK_BLEED:
        for count in range(1, len(nest.places) - len(row.batches) + 1):
            yield _nested(nest, row.turned, row.batches + (blank,) * count)
