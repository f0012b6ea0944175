"""Where each front and back lies on its page, for every layout."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from cardgen.core.face import Edges
from cardgen.core.geometry import Box, Matrix, Path, Point
from cardgen.core.outlines import RECTANGLE, Outline
from cardgen.core.paper import Axis, Flip, Paper, turning_axis
from cardgen.core.sizes import BACK_BLEED, Size
from cardgen.imposition.cutters import Cutter, rooms
from cardgen.imposition.nesting import Arrangement, Nest, bleed_windows
from cardgen.imposition.packing import Area, Batch, PackedRow, filled, pack

Layout = Literal["duplex", "fronts", "fold", "single"]

MARGIN = 6.35
_GUTTER = 4.0  # from a fold to the nearest cut
_CURVE_BLEED = 1.5  # nobody cuts a curve exactly


class Setup(NamedTuple):
    paper: Paper
    layout: Layout = "duplex"
    flip: Flip = "long"
    margin: float = MARGIN
    bleed: float = 0
    offset: Point = (0, 0)
    arrangement: Arrangement = "nest"
    overlap: float = 0  # of a tiled piece's parts
    cutter: Cutter | None = None
    registers_backs: bool = False  # the cutter's marks are on the pages of backs

    @property
    def back_offset(self) -> Point:
        """A printer's offset applies only to backs that it prints on the other side of the sheet."""
        return self.offset if self.layout == "duplex" else (0, 0)


class Slot(NamedTuple):
    cut: Box
    rotation: int  # clockwise
    bleed: Edges  # to the page's left, top, right and bottom
    outline: Outline = RECTANGLE  # as it lies in `cut`
    window: Path | None = None  # all that is inked, where neighbours take slanting bites from the bleed

    @property
    def inked(self) -> Box:
        return self.cut.grown(*self.bleed)


class Band(NamedTuple):
    """A row of pieces on the page."""

    top: float
    cell: Size
    lefts: tuple[float, ...]
    turned: bool = False
    nest: Nest | None = None
    used: int = 0  # of the nest's places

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
    to_back: Matrix  # takes a point of the fronts to the point behind it
    fold: Axis | None = None
    is_precut: bool = False  # then `extent` holds labels or cards, used or not


class Sheet(NamedTuple):
    grid: SlotGrid
    batches: list[Batch]  # one for each slot


class PageUse(NamedTuple):
    """One way to use the paper."""

    page: Size
    area: Area
    fold: Axis | None


def fits(size: Size, setup: Setup) -> bool:
    return setup.layout == "single" or any(area.holds(size, turn) for area in areas(setup) for turn in (False, True))


def areas(setup: Setup) -> list[Area]:
    return [use.area for use in page_uses(setup)]


def impose(batches: Sequence[Batch], setup: Setup, blanks: Mapping[Batch, Batch] | None = None) -> list[Sheet]:
    """Lay out the fewest sheets; on a tie, with upright cards, then on upright pages. Every batch must fit."""
    tried = [(use, packing) for use in page_uses(setup) if (packing := pack(batches, use.area))]
    use, packing = min(tried, key=lambda both: (len(both[1].sheets), both[1].turned))
    grids: dict[Hashable, SlotGrid] = {}
    sheets = []
    for packed in packing.sheets:
        rows = filled(packed, use.area, blanks) if blanks else packed
        tops = use.area.tops(rows)
        key = (*tops, *((*row[:3], row.nest, len(row.batches)) for row in rows))
        if key not in grids:
            grids[key] = grid_of(rows, tops, use, setup)
        sheets.append(Sheet(grids[key], [batch for row in rows for batch in row.batches]))
    return sheets


def alone(size: Size, bleed: float, border: float, flip: Flip) -> SlotGrid:
    """Return a page that holds one side of one piece, with a border outside its bleed."""
    edge = bleed + border
    slot = Slot(Box(edge, edge, size.width, size.height), 0, (bleed,) * 4, size.outline)
    page = Size(size.width + 2 * edge, size.height + 2 * edge)
    axis = turning_axis(page, flip)
    back = behind(slot, page, axis)._replace(cut=slot.cut)  # the same but for rounding
    return SlotGrid(page, [Band(edge, size, (edge,))], [slot], [back], slot.cut, turning_over(page, axis))


def turning_over(page: Size, axis: Axis, offset: Point = (0, 0)) -> Matrix:
    x, y = offset
    return (-1, 0, 0, 1, page.width + x, y) if axis == "upright" else (1, 0, 0, -1, x, page.height + y)


def behind(slot: Slot, page: Size, axis: Axis, offset: Point = (0, 0)) -> Slot:
    """Return the slot that lies behind this one, with its top at the same edge of the piece."""
    x, y, width, height = slot.cut
    left, top, right, bottom = slot.bleed
    if axis == "upright":
        x, rotation, bleed = page.width - x - width, -slot.rotation, (right, top, left, bottom)
    else:
        y, rotation, bleed = page.height - y - height, 180 - slot.rotation, (left, bottom, right, top)
    outline = slot.outline.mirrored().turned(0 if axis == "upright" else 2)
    window = slot.window and slot.window.through(turning_over(page, axis, offset))
    return Slot(Box(x + offset[0], y + offset[1], width, height), rotation % 360, bleed, outline, window)


def page_uses(setup: Setup) -> Iterator[PageUse]:
    # An offset is measured on an upright page, and drivers differ in which way they turn a page that isn't.
    upright_only = any(setup.back_offset)
    gutter = max(_GUTTER, setup.bleed)
    inked = setup.bleed
    if setup.registers_backs:
        inked = max(setup.bleed, BACK_BLEED) + max(map(abs, setup.back_offset))
    for page in [setup.paper.portrait] if upright_only else [setup.paper.portrait, setup.paper.landscape]:
        for width, height in rooms(setup.cutter, page, setup.margin, inked):
            if setup.layout == "fold":
                yield PageUse(page, Area(width / 2 - gutter, height, setup.bleed, setup.arrangement), "upright")
                yield PageUse(page, Area(width, height / 2 - gutter, setup.bleed, setup.arrangement), "level")
            else:
                yield PageUse(page, Area(width, height, setup.bleed, setup.arrangement), None)


def grid_of(rows: Sequence[PackedRow], tops: Sequence[float], use: PageUse, setup: Setup) -> SlotGrid:
    extent = _extent(rows, tops, use)
    bands = [
        Band(
            extent.y + top,
            row.cell,
            tuple(extent.x + left for left in row.lefts),
            row.turned,
            row.nest,
            len(row.batches),
        )
        for row, top in zip(rows, tops, strict=True)
    ]
    fronts = list(_slots(bands, setup.bleed, setup.bleed if setup.cutter else max(setup.bleed, _CURVE_BLEED)))
    run_out = max(setup.bleed, BACK_BLEED)
    axis = use.fold or turning_axis(use.page, setup.flip)
    offset = setup.back_offset
    backs = [behind(slot, use.page, axis, offset) for slot in _slots(bands, run_out, run_out)]
    return SlotGrid(use.page, bands, fronts, backs, extent, turning_over(use.page, axis, offset), use.fold)


def _extent(rows: Sequence[PackedRow], tops: Sequence[float], use: PageUse) -> Box:
    """A part-filled sheet keeps the place of a full one, so that a stack of sheets can be cut together."""
    page, area, fold = use
    cell = rows[0].cell
    (columns, lines), gap = area.grid(cell), area.gap(cell, True)
    width, height = columns * (cell.width + gap) - gap, lines * (cell.height + gap) - gap
    if nest := rows[0].nest:
        width, height = nest.width, nest.height
    width = max(width, *(row.lefts[-1] + row.cell.width for row in rows))
    height = max(height, tops[-1] + rows[-1].cell.height)
    gutter = max(_GUTTER, area.bleed)
    x = page.width / 2 + (gutter if fold == "upright" else -width / 2)
    y = page.height / 2 + (gutter if fold == "level" else -height / 2)
    return Box(x, y, width, height)


def _slots(bands: Sequence[Band], reach: float, curve_reach: float) -> Iterator[Slot]:
    """Yield each slot with a bleed of `reach`, which stops halfway to a neighbour."""
    for n, band in enumerate(bands):
        if band.nest:
            yield from _nested_slots(band, band.nest, max(reach, min(curve_reach, band.nest.gap / 2)))
            continue
        width, height, outline = band.cell
        most = reach if band.cell.is_rectangle else curve_reach
        for column, x in enumerate(band.lefts):
            gaps = (
                x - band.lefts[column - 1] - width if column else None,
                band.top - bands[n - 1].bottom if n else None,
                band.lefts[column + 1] - x - width if column + 1 < len(band.lefts) else None,
                bands[n + 1].top - band.bottom if n + 1 < len(bands) and x < bands[n + 1].right - 0.01 else None,
            )
            left, top, right, bottom = (most if gap is None else min(most, round(abs(gap) / 2, 4)) for gap in gaps)
            yield Slot(Box(x, band.top, width, height), 90 if band.turned else 0, (left, top, right, bottom), outline)


def _nested_slots(band: Band, nest: Nest, reach: float) -> Iterator[Slot]:
    places = [
        place._replace(box=place.box._replace(x=band.lefts[0] + place.box.x, y=band.top + place.box.y))
        for place in nest.places[: band.used]
    ]
    windows = bleed_windows(nest, places, reach) if reach > nest.gap / 2 else [None] * len(places)
    for place, window in zip(places, windows, strict=True):
        yield Slot(place.box, 90 * band.turned + 180 * place.inverted, (reach,) * 4, nest.outline_at(place), window)
