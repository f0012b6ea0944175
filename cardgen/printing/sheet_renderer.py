"""Draws the pages of cards: Faces in their slots, cutting guides and the footer."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.core.face import Face, Inset, Mark
from cardgen.core.geometry import Matrix, Path
from cardgen.core.outlines import Outline
from cardgen.documents.drafting import FOLD_DASH, HAIRLINE, guide, path_through
from cardgen.imposition.guides import Marks, Strip, cut_guides, fold_line, footer_strip
from cardgen.imposition.slots import Setup, Slot, SlotGrid
from cardgen.pdf.document import Page
from cardgen.printing.footer import Footer


class _SheetMarks(NamedTuple):
    """What all the sheets of one grid have in common."""

    guides: list[Mark]
    front_strip: Strip | None
    back_strip: Strip | None


class SheetRenderer:
    """Turns each sheet into its pages, and works out the geometry of each grid once."""

    def __init__(self, setup: Setup, marks: Marks, footer: Footer) -> None:
        self._setup = setup
        self._marks = marks
        self._footer = footer
        self._sheet_marks: dict[SlotGrid, _SheetMarks] = {}
        self._placings: dict[tuple[Slot, Outline], tuple[Path, Matrix]] = {}

    def pages(
        self, grid: SlotGrid, fronts: Sequence[Face], backs: Sequence[Face | None] | None, label: str
    ) -> list[Page]:
        """Return a sheet's one or two pages. `backs` is None when no piece in the whole print has one."""
        if grid not in self._sheet_marks:
            self._sheet_marks[grid] = self._marks_of(grid)
        guides, front_strip, back_strip = self._sheet_marks[grid]
        front = [*self._insets(fronts, grid.fronts), *guides]
        back = self._insets(backs, grid.backs) if backs else []
        if self._setup.layout == "single":
            slot = grid.fronts[0]
            sides = [front, back] if backs else [front]
            return [Page(Face(grid.page, side), slot.cut, slot.inked) for side in sides]
        if grid.fold or not backs:
            return [Page(Face(grid.page, [*back, *front, *self._footer.marks(front_strip, label)]))]
        return [
            Page(Face(grid.page, front + self._footer.marks(front_strip, f"{label}, fronts"))),
            Page(Face(grid.page, back + self._footer.marks(back_strip, f"{label}, backs"))),
        ]

    def _insets(self, faces: Sequence[Face | None], slots: Sequence[Slot]) -> list[Mark]:
        insets: list[Mark] = []
        for face, slot in zip(faces, slots, strict=True):
            if face is not None:
                key = slot, face.size.outline
                placing = self._placings.get(key) or self._placings.setdefault(key, _placing(face, slot))
                insets.append(Inset(face, *placing))
        return insets

    def _marks_of(self, grid: SlotGrid) -> _SheetMarks:
        margin = self._setup.margin
        front_strip = back_strip = None
        if self._setup.layout != "single":
            fronts, backs = [slot.inked for slot in grid.fronts], [slot.inked for slot in grid.backs]
            front_strip = footer_strip(grid.page, fronts + backs if grid.fold else fronts, margin)
            back_strip = footer_strip(grid.page, backs, margin)
        guides: list[Mark] = []
        if lines := cut_guides(grid, self._marks, self._setup.bleed, front_strip):
            guides += guide(path_through(lines))
        if self._marks != "none":
            # A ring lies just outside the cut, so that it goes with the waste.
            cells = (band.cell for band in grid.bands for _ in band.lefts)
            for slot, cell in zip(grid.fronts, cells, strict=True):
                if not cell.is_rectangle:
                    guides += guide(cell.outline.path(slot.cut.grown(*(1.25 * HAIRLINE,) * 4)))
        if grid.fold:
            guides += guide(path_through([fold_line(grid)]), FOLD_DASH)
        return _SheetMarks(guides, front_strip, back_strip)


def _placing(face: Face, slot: Slot) -> tuple[Path, Matrix]:
    quarters = slot.rotation // 90
    left, top, right, bottom = slot.bleed[quarters:] + slot.bleed[:quarters]
    inset = face.inset(slot.cut.x, slot.cut.y, rotation=slot.rotation, bleed=(left, top, right, bottom))
    return inset.window, inset.matrix
