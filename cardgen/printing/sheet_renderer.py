"""Draws the pages of cards: Faces in their slots, cutting guides and the footer."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.core.face import Clip, Face, Inset, Mark, moved
from cardgen.core.geometry import IDENTITY, Box, Matrix, Path, Step, inverse, path_of, rectangle
from cardgen.core.outlines import RECTANGLE
from cardgen.core.sizes import BACK_BLEED, Size
from cardgen.documents.drafting import FOLD_DASH, HAIRLINE, guide, path_through
from cardgen.imposition.guides import Marks, MarksOn, Strip, clear_of, cut_guides, fold_line, footer_strip
from cardgen.imposition.slots import Setup, Slot, SlotGrid
from cardgen.imposition.tiling import Tile
from cardgen.pdf.document import Page
from cardgen.printing.footer import Footer
from cardgen.printing.registration import Registration
from cardgen.printing.sheets import Copy, FilledSheet, placing
from cardgen.printing.tile_guides import assembly_maps, edge_guides, map_room
from cardgen.text.typesetter import Typesetter


class Guides(NamedTuple):
    """The guides that were asked for."""

    marks: Marks
    on: MarksOn
    registration: Registration | None


class _SheetMarks(NamedTuple):
    """What all the sheets of one grid have in common."""

    front: list[Mark]
    back: list[Mark]
    front_strip: Strip | None
    back_strip: Strip | None


class SheetRenderer:
    """Turns each sheet into its pages, and works out the geometry of each grid once."""

    def __init__(self, setup: Setup, guides: Guides, footer: Footer, typesetter: Typesetter) -> None:
        self._setup = setup
        self._guides = guides
        self._footer = footer
        self._typesetter = typesetter
        self._sheet_marks: dict[SlotGrid, _SheetMarks] = {}
        self._placings: dict[Slot, tuple[Path, Matrix]] = {}

    def pages(self, sheet: FilledSheet, with_backs: bool, label: str) -> list[Page]:
        """Return a sheet's one or two pages. It is `with_backs` if any piece in the whole print has one."""
        grid, copies = sheet
        if grid not in self._sheet_marks:
            self._sheet_marks[grid] = self._marks_of(grid)
        front_guides, back_guides, front_strip, back_strip = self._sheet_marks[grid]
        front = [*self._insets([copy.front for copy in copies], grid.fronts), *front_guides]
        front += self._assembly_guides(grid, copies, front_strip)
        back = [*self._insets([copy.back for copy in copies], grid.backs), *back_guides] if with_backs else []
        if self._setup.layout == "single":
            slot = grid.fronts[0]
            sides = [front, back] if with_backs else [front]
            return [Page(Face(grid.page, side), slot.cut, slot.inked) for side in sides]
        if grid.fold or not with_backs:
            return [Page(Face(grid.page, [*back, *front, *self._footer.marks(front_strip, label)]))]
        return [
            Page(
                Face(
                    grid.page, front + self._footer.marks(front_strip, self._footer.say("{sheet}, fronts", sheet=label))
                )
            ),
            Page(
                Face(grid.page, back + self._footer.marks(back_strip, self._footer.say("{sheet}, backs", sheet=label)))
            ),
        ]

    def _insets(self, faces: Sequence[Face | None], slots: Sequence[Slot]) -> list[Mark]:
        insets: list[Mark] = []
        for face, slot in zip(faces, slots, strict=True):
            if face is not None:
                found = self._placings.get(slot) or self._placings.setdefault(slot, _window(face.size, slot))
                insets.append(Inset(face, *found))
        return insets

    def _marks_of(self, grid: SlotGrid) -> _SheetMarks:
        _, on, registration = self._guides
        front_strip, back_strip = self._strips(grid)
        registering = registration.marks(self._typesetter) if registration else []
        front: list[Mark] = []
        back: list[Mark] = []
        if on != "backs":
            front = [*self._cut_guides(grid, front_strip), *registering]
        if on != "fronts":
            clear = Clip(rectangle(clear_of(grid.page, front_strip if grid.fold else back_strip)), IDENTITY)
            run_out = 0 if self._setup.layout == "single" else BACK_BLEED
            back = [moved(mark, grid.to_back, (clear,)) for mark in self._cut_guides(grid, front_strip, run_out)]
            back += registering
        if grid.fold:
            front += guide(path_through([fold_line(grid)]), FOLD_DASH)
        return _SheetMarks(front, back, front_strip, back_strip)

    def _cut_guides(self, grid: SlotGrid, footer: Strip | None, run_out: float = 0) -> list[Mark]:
        marks = self._guides.marks
        cuts: list[Mark] = []
        if not grid.is_precut and (lines := cut_guides(grid, marks, self._setup.bleed, footer, run_out)):
            cuts += guide(path_through(lines))
        if marks != "none":
            cuts += [mark for path in _outline_guides(grid) for mark in guide(path)]
        return cuts

    def _strips(self, grid: SlotGrid) -> tuple[Strip | None, Strip | None]:
        if self._setup.layout == "single":
            return None, None
        fronts, backs = [slot.inked for slot in grid.fronts], [slot.inked for slot in grid.backs]
        if grid.is_precut:  # its unused cells are wanted another day
            fronts, backs = [*fronts, grid.extent], [*backs, grid.extent.through(grid.to_back)]
        margin, (_, on, registration) = self._setup.margin, self._guides
        front = footer_strip(grid.page, fronts + backs if grid.fold else fronts, margin)
        back = footer_strip(grid.page, backs, margin)
        if not registration:
            return front, back
        return front if on == "backs" else registration.footer, back if on == "fronts" else registration.footer

    def _assembly_guides(self, grid: SlotGrid, copies: Sequence[Copy], footer: Strip | None) -> Iterator[Mark]:
        boards: dict[tuple[Tile, ...], list[Tile]] = {}
        parts: list[Box] = []
        for copy, slot in zip(copies, grid.fronts, strict=True):
            if assembly := copy.assembly:
                marks: list[Mark] = [*guide(path_through(assembly.folds), FOLD_DASH)] if assembly.folds else []
                if assembly.tile and len(assembly.tiles) > 1:
                    marks += edge_guides(assembly.tile, assembly.tiles, self._typesetter)
                    boards.setdefault(tuple(assembly.tiles), []).append(assembly.tile)
                    parts.append(slot.cut)
                yield from (moved(mark, placing(copy.front.size, slot)) for mark in marks)
        if boards:
            inked = [slot.inked for slot in [*grid.fronts, *(grid.backs if grid.fold else ())]]
            room = map_room(grid.page, inked, footer, between_marks=bool(self._guides.registration))
            yield from assembly_maps(list(boards.items()), room, parts[0], self._typesetter)


def _outline_guides(grid: SlotGrid) -> Iterator[Path]:
    """Yield a line to follow wherever no straight guide shows the cut."""
    for slot in grid.fronts:
        if not slot.outline.is_rectangular or grid.is_precut:
            # It lies just outside the cut, so that it goes with the waste; unless a neighbour shares the cut.
            yield slot.outline.offset(slot.cut, 1.25 * HAIRLINE if min(slot.bleed) else 0)
        elif slot.outline != RECTANGLE:
            yield path_of(_curves(slot.outline.offset(slot.cut, 1.25 * HAIRLINE)))


def _curves(path: Path) -> Iterator[Step]:
    return (("c", numbers) if op == "c" else ("m", numbers) for op, numbers in path.each_step() if numbers)


def _window(size: Size, slot: Slot) -> tuple[Path, Matrix]:
    matrix = placing(size, slot)
    if slot.window:
        return slot.window.through(inverse(matrix)), matrix
    quarters = slot.rotation // 90
    # Round corners are printed square, since a punch may take less than the outline says.
    outline = RECTANGLE if size.is_rectangle else size.outline
    return outline.window(size.box, slot.bleed[quarters:] + slot.bleed[:quarters]), matrix
