"""Bought sheets of labels or cards, whose cells are cut already and lie where their maker put them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from cardgen.core.geometry import Box, Point
from cardgen.core.paper import turning_axis
from cardgen.core.problems import UsageError
from cardgen.core.sizes import BACK_BLEED, Size, lying
from cardgen.core.surface import name_of
from cardgen.core.words import listed
from cardgen.imposition.packing import Batch, sections
from cardgen.imposition.skipping import check_skipped, unskipped
from cardgen.imposition.slots import Setup, Sheet, Slot, SlotGrid, behind, turning_over

_FIT = 0.3  # mm by which a piece may pass its cell, as makers round their figures
_UNEVEN = 3  # mm by which the far margin may be narrower than the near one


class Precut(NamedTuple):
    """Measured on the upright page."""

    first: Point  # the top left corner of the first cell
    cell: Size | None = None  # by default, the size of the pieces
    pitch: Point | None = None  # by default the cells touch
    grid: tuple[int, int] | None = None  # columns and rows; by default, as many as leave the same margin all round
    start: int = 1  # on the first sheet, counting row by row
    skipped: tuple[int, ...] = ()  # on every sheet


def impose_precut(batches: Sequence[Batch], setup: Setup, precut: Precut, blanks: Mapping[Batch, Batch]) -> list[Sheet]:
    page = setup.paper.portrait
    cell = precut.cell or max((batch.size for batch in batches), key=lambda size: size.width * size.height)
    pitch = precut.pitch or (cell.width, cell.height)
    cells = _cells(page, cell, pitch, precut)
    if precut.start > len(cells):
        raise UsageError(
            f"{name_of('start_cell')} is {precut.start}, and a sheet has {len(cells)} cells", "count row by row from 1"
        )
    check_skipped(precut.skipped, len(cells))
    usable = unskipped(len(cells), precut.skipped)
    axis = turning_axis(page, setup.flip)
    offset = setup.back_offset
    extent = Box(*precut.first, cells[-1].right - precut.first[0], cells[-1].bottom - precut.first[1])
    grids: dict[tuple[object, ...], SlotGrid] = {}
    sheets = []
    spent = sum(index < precut.start - 1 for index in usable) % len(usable)
    for here, used in _dealt(batches, len(usable), spent, blanks):
        free = [cells[index] for index in usable[used:]]
        key = (used, *(batch.size for batch in here))
        if key not in grids:
            fronts = list(_slots(here, free, pitch, setup.bleed))
            backs = [
                behind(slot, page, axis, offset) for slot in _slots(here, free, pitch, max(setup.bleed, BACK_BLEED))
            ]
            grids[key] = SlotGrid(page, [], fronts, backs, extent, turning_over(page, axis, offset), is_precut=True)
        sheets.append(Sheet(grids[key], here))
    return sheets


def _dealt(
    batches: Sequence[Batch], cells: int, spent: int, blanks: Mapping[Batch, Batch]
) -> Iterator[tuple[list[Batch], int]]:
    """Yield the pieces of each sheet, and how many of its cells are spent already. Only the first has any."""
    for section in sections(batches):
        pieces = [batch for batch in section for _ in range(batch.count)]
        if pieces[-1] in blanks:
            pieces += [blanks[pieces[-1]]] * (-(spent + len(pieces)) % cells)
        for first in range(-spent, len(pieces), cells):
            yield pieces[max(first, 0) : first + cells], max(-first, 0)
        spent = 0


def _cells(page: Size, cell: Size, pitch: Point, precut: Precut) -> list[Box]:
    x, y = precut.first
    if pitch[0] < cell.width - _FIT or pitch[1] < cell.height - _FIT:
        message = f"cells of {cell} would overlap at a pitch of {pitch[0]:g} by {pitch[1]:g} mm"
        hint = f"{name_of('pitch')} runs from one cell's corner to the next one's; {name_of('cell')} gives their size"
        raise UsageError(message, hint)
    columns, rows = precut.grid or (
        _count(page.width, x, cell.width, pitch[0]),
        _count(page.height, y, cell.height, pitch[1]),
    )
    right, bottom = x + (columns - 1) * pitch[0] + cell.width, y + (rows - 1) * pitch[1] + cell.height
    if right > page.width + _FIT or bottom > page.height + _FIT:
        message = f"{columns} x {rows} cells of {cell} reach {right:g} by {bottom:g} mm, past the paper's {page}"
        suspects = listed(name_of(option) for option in ("paper", "first_cell", "pitch", "grid"))
        raise UsageError(message, f"check {suspects}, measured on the upright sheet")
    return [
        Box(x + c * pitch[0], y + r * pitch[1], cell.width, cell.height) for r in range(rows) for c in range(columns)
    ]


def _count(whole: float, margin: float, length: float, pitch: float) -> int:
    far_margin = max(margin - _UNEVEN, -_FIT)
    return max(int((whole - margin - far_margin - length) // pitch) + 1, 1)


def _slots(batches: Sequence[Batch], cells: Sequence[Box], pitch: Point, reach: float) -> Iterator[Slot]:
    """Put each piece in the middle of its cell, with a bleed that stops halfway to the next."""
    for batch, cell in zip(batches, cells, strict=False):
        turned = _is_turned(batch.size, cell)
        width, height, outline = lying(batch.size, turned)
        cut = Box(cell.x + (cell.width - width) / 2, cell.y + (cell.height - height) / 2, width, height)
        across, down = (min(reach, max(spare / 2, 0)) for spare in (pitch[0] - width, pitch[1] - height))
        yield Slot(cut, 90 * turned, (across, down, across, down), outline)


def _is_turned(size: Size, cell: Box) -> bool:
    for turned in (False, True):
        width, height, _ = lying(size, turned)
        if width <= cell.width + _FIT and height <= cell.height + _FIT:
            return turned
    message = f"a piece of {size} doesn't fit in a cell of {Size(cell.width, cell.height)}"
    raise UsageError(message, f"choose the pieces for this sheet with {name_of('only')}")
