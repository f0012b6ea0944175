"""Where each front and back lies on its page, for every layout."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from cardgen.core.face import Edges
from cardgen.core.geometry import Box, Point
from cardgen.core.paper import Axis, Flip, Paper, turning_axis
from cardgen.core.sizes import BACK_BLEED, Size
from cardgen.imposition.packing import Area, Batch, PackedRow, filled, pack

Layout = Literal["duplex", "fronts", "fold", "single"]

MARGIN = 6.35
_GUTTER = 4.0  # from a fold to the nearest cut
_ROUND_BLEED = 1.5  # nobody cuts a circle exactly


class Setup(NamedTuple):
    paper: Paper
    layout: Layout = "duplex"
    flip: Flip = "long"
    margin: float = MARGIN
    bleed: float = 0
    offset: Point = (0, 0)


class Slot(NamedTuple):
    cut: Box
    rotation: int  # clockwise
    bleed: Edges  # to the page's left, top, right and bottom

    @property
    def inked(self) -> Box:
        return self.cut.grown(*self.bleed)


class Band(NamedTuple):
    """A row of pieces on the page."""

    top: float
    cell: Size
    lefts: tuple[float, ...]
    turned: bool = False

    @property
    def bottom(self) -> float:
        return self.top + self.cell.height

    @property
    def right(self) -> float:
        return self.lefts[-1] + self.cell.width


@dataclass(eq=False)
class SlotGrid:
    """The geometry of a sheet, shared by all the sheets that are cut alike."""

    page: Size
    bands: list[Band]
    fronts: list[Slot]
    backs: list[Slot]  # behind each front: on the next page, or across the fold
    extent: Box  # where the fronts of a full sheet would lie
    fold: Axis | None = None


class Sheet(NamedTuple):
    grid: SlotGrid
    batches: list[Batch]  # one for each slot


class _PageUse(NamedTuple):
    """One way to use the paper."""

    page: Size
    area: Area
    fold: Axis | None


def fits(size: Size, setup: Setup) -> bool:
    uses = _page_uses(setup)
    return setup.layout == "single" or any(f.area.holds(size, turned) for f in uses for turned in (False, True))


def impose(batches: Sequence[Batch], setup: Setup, blanks: Mapping[Batch, Batch] | None = None) -> list[Sheet]:
    """Lay out the fewest sheets; on a tie, with upright cards, then on upright pages. Every batch must fit."""
    tried = [(use, packing) for use in _page_uses(setup) if (packing := pack(batches, use.area))]
    use, packing = min(tried, key=lambda both: (len(both[1].sheets), both[1].turned))
    grids: dict[Hashable, SlotGrid] = {}
    sheets = []
    for packed in packing.sheets:
        rows = filled(packed, use.area, blanks) if blanks else packed
        tops = use.area.tops(rows)
        key = (*tops, *(row[:3] for row in rows))
        if key not in grids:
            grids[key] = _grid(rows, tops, use, setup)
        sheets.append(Sheet(grids[key], [batch for row in rows for batch in row.batches]))
    return sheets


def alone(size: Size, bleed: float, border: float) -> SlotGrid:
    """Return a page that holds one side of one piece, with a border outside its bleed."""
    edge = bleed + border
    slot = Slot(Box(edge, edge, size.width, size.height), 0, (bleed,) * 4)
    page = Size(size.width + 2 * edge, size.height + 2 * edge)
    return SlotGrid(page, [Band(edge, size, (edge,))], [slot], [slot], slot.cut)


def behind(slot: Slot, page: Size, axis: Axis, offset: Point = (0, 0)) -> Slot:
    """Return the slot that lies behind this one, with its top at the same edge of the piece."""
    x, y, width, height = slot.cut
    left, top, right, bottom = slot.bleed
    if axis == "upright":
        x, rotation, bleed = page.width - x - width, -slot.rotation, (right, top, left, bottom)
    else:
        y, rotation, bleed = page.height - y - height, 180 - slot.rotation, (left, bottom, right, top)
    return Slot(Box(x + offset[0], y + offset[1], width, height), rotation % 360, bleed)


def _page_uses(setup: Setup) -> Iterator[_PageUse]:
    # An offset is measured on an upright page, and drivers differ in which way they turn a page that isn't.
    upright_only = setup.layout == "duplex" and any(setup.offset)
    gutter = max(_GUTTER, setup.bleed)
    for page in [setup.paper.portrait] if upright_only else [setup.paper.portrait, setup.paper.landscape]:
        width, height = page.width - 2 * setup.margin, page.height - 2 * setup.margin
        if setup.layout == "fold":
            yield _PageUse(page, Area(width / 2 - gutter, height, setup.bleed), "upright")
            yield _PageUse(page, Area(width, height / 2 - gutter, setup.bleed), "level")
        else:
            yield _PageUse(page, Area(width, height, setup.bleed), None)


def _grid(rows: Sequence[PackedRow], tops: Sequence[float], use: _PageUse, setup: Setup) -> SlotGrid:
    extent = _extent(rows, tops, use)
    bands = [
        Band(extent.y + top, row.cell, tuple(extent.x + left for left in row.lefts), row.turned)
        for row, top in zip(rows, tops, strict=True)
    ]
    fronts = list(_slots(bands, setup.bleed, max(setup.bleed, _ROUND_BLEED)))
    run_out = max(setup.bleed, BACK_BLEED)
    axis = use.fold or turning_axis(use.page, setup.flip)
    offset = setup.offset if setup.layout == "duplex" else (0, 0)
    backs = [behind(slot, use.page, axis, offset) for slot in _slots(bands, run_out, run_out)]
    return SlotGrid(use.page, bands, fronts, backs, extent, use.fold)


def _extent(rows: Sequence[PackedRow], tops: Sequence[float], use: _PageUse) -> Box:
    """A part-filled sheet keeps the place of a full one, so that a stack of sheets can be cut together."""
    page, area, fold = use
    cell = rows[0].cell
    (columns, lines), gap = area.grid(cell), area.gap(cell, True)
    width = max(columns * (cell.width + gap) - gap, *(row.lefts[-1] + row.cell.width for row in rows))
    height = max(lines * (cell.height + gap) - gap, tops[-1] + rows[-1].cell.height)
    gutter = max(_GUTTER, area.bleed)
    x = page.width / 2 + (gutter if fold == "upright" else -width / 2)
    y = page.height / 2 + (gutter if fold == "level" else -height / 2)
    return Box(x, y, width, height)


def _slots(bands: Sequence[Band], reach: float, round_reach: float) -> Iterator[Slot]:
    """Yield each slot with a bleed of `reach`, which stops halfway to a neighbour."""
    for n, band in enumerate(bands):
        width, height, _ = band.cell
        most = reach if band.cell.is_rectangle else round_reach
        for column, x in enumerate(band.lefts):
            gaps = (
                x - band.lefts[column - 1] - width if column else None,
                band.top - bands[n - 1].bottom if n else None,
                band.lefts[column + 1] - x - width if column + 1 < len(band.lefts) else None,
                bands[n + 1].top - band.bottom if n + 1 < len(bands) and x < bands[n + 1].right - 0.01 else None,
            )
            left, top, right, bottom = (most if gap is None else min(most, round(abs(gap) / 2, 4)) for gap in gaps)
            yield Slot(Box(x, band.top, width, height), 90 if band.turned else 0, (left, top, right, bottom))
