"""Sheets on which some slots stay empty, such as the one beside a mark that a cutter fails to find."""

from __future__ import annotations

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.core.problems import UsageError
from cardgen.core.sizes import BACK_BLEED
from cardgen.core.surface import name_of
from cardgen.core.words import counted
from cardgen.imposition.packing import Batch, of_each_size, pack, sections
from cardgen.imposition.slots import PageUse, Setup, Sheet, SlotGrid, grid_of, page_uses


class _FullSheet(NamedTuple):
    grid: SlotGrid
    is_turned: bool


def impose_skipping(
    batches: Sequence[Batch], setup: Setup, skipped: Collection[int], blanks: Mapping[Batch, Batch]
) -> list[Sheet]:
    """Give each size sheets of its own, all with one grid, so that a slot's number means the same place on each."""
    runs = [run for section in sections(batches) for run in of_each_size(section).values()]
    best = min(_ways(runs, setup, blanks), key=lambda way: _cost(runs, way))
    check_skipped(skipped, max(len(full.grid.fronts) for full in best))
    sheets = []
    for run, (grid, _) in zip(runs, best, strict=True):
        free = unskipped(len(grid.fronts), skipped)
        pieces = [batch for batch in run for _ in range(batch.count)]
        if pieces[-1] in blanks:
            pieces += [blanks[pieces[-1]]] * (-len(pieces) % len(free))
        grids: dict[int, SlotGrid] = {}
        for first in range(0, len(pieces), len(free)):
            here = pieces[first : first + len(free)]
            if len(here) not in grids:
                used = free[: len(here)]
                fronts, backs = [grid.fronts[n] for n in used], [grid.backs[n] for n in used]
                grids[len(here)] = replace(grid, fronts=fronts, backs=backs)
            sheets.append(Sheet(grids[len(here)], here))
    return sheets


def check_skipped(skipped: Collection[int], slots: int) -> None:
    if max(skipped, default=0) > slots:
        message = f"{name_of('skip_slots')} has {max(skipped)}, and a sheet has {counted(slots, 'slot')}"
        raise UsageError(message, "count row by row from 1")


def unskipped(slots: int, skipped: Collection[int]) -> list[int]:
    """Return the indexes of the slots that may be used. `skipped` counts from 1."""
    if slots == 1:  # a board's part, which can go nowhere else
        return [0]
    free = [index for index in range(slots) if index + 1 not in skipped]
    if not free:
        message = f"{name_of('skip_slots')} leaves nothing of a sheet that has {counted(slots, 'slot')}"
        raise UsageError(message, "skip fewer, or use larger paper")
    return free


def _ways(runs: Sequence[list[Batch]], setup: Setup, blanks: Mapping[Batch, Batch]) -> list[list[_FullSheet]]:
    """Return a full sheet for each run, for every use of the paper that holds them all."""
    ways = [[_full_sheet(run, use, setup, blanks) for run in runs] for use in page_uses(setup)]
    return [list(filter(None, way)) for way in ways if all(way)]


def _full_sheet(run: Sequence[Batch], use: PageUse, setup: Setup, blanks: Mapping[Batch, Batch]) -> _FullSheet | None:
    backs = {batch.back for batch in run} | {blanks[batch].back for batch in run if batch in blanks}
    if len(backs) > 1:  # any two neighbours may differ, so all lie as far apart as different backs do
        use = use._replace(area=replace(use.area, bleed=max(use.area.bleed, BACK_BLEED)))
    size = run[0].size
    most = max(use.area.holds(size, turned) for turned in (False, True))
    if not (packing := pack([Batch(size, None, most)], use.area)):
        return None
    rows = packing.sheets[0]
    return _FullSheet(grid_of(rows, use.area.tops(rows), use, setup), bool(packing.turned))


def _cost(runs: Sequence[list[Batch]], way: Sequence[_FullSheet]) -> tuple[int, int]:
    """Skipped slots count as used, so that the grid doesn't change with the choice of them."""
    counts = [sum(batch.count for batch in run) for run in runs]
    sheets = sum(math.ceil(count / len(full.grid.fronts)) for count, full in zip(counts, way, strict=True))
    return sheets, sum(full.is_turned for full in way)
