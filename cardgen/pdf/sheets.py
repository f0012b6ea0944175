"""Draws the pages of cards: Faces in their slots, cutting guides and the footer."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.layout.face import Face, Inset, Mark
from cardgen.layout.geometry import Matrix, Path, ellipse
from cardgen.pdf.document import Page
from cardgen.pdf.drafting import FOLD_DASH, HAIRLINE, guide, path_through
from cardgen.pdf.footer import Footer
from cardgen.sheets.guides import Marks, Strip, cut_guides, fold_line, footer_strip
from cardgen.sheets.imposition import Grid, Setup, Slot


class _Furniture(NamedTuple):
    """What all the sheets of one grid have in common."""

    guides: list[Mark]
    front_strip: Strip | None
    back_strip: Strip | None


class Press:
    """Turns each sheet into its pages, and works out the geometry of each grid once."""

    def __init__(self, setup: Setup, marks: Marks, footer: Footer) -> None:
        self._setup = setup
        self._marks = marks
        self._footer = footer
        self._furniture: dict[Grid, _Furniture] = {}
        self._placings: dict[Slot, tuple[Path, Matrix]] = {}
        self._round_placings: dict[Slot, tuple[Path, Matrix]] = {}

    def pages(self, grid: Grid, fronts: Sequence[Face], backs: Sequence[Face | None] | None, label: str) -> list[Page]:
        """Return a sheet's one or two pages. `backs` is None when no piece in the whole print has one."""
        if grid not in self._furniture:
            self._furniture[grid] = self._furnish(grid)
        guides, front_strip, back_strip = self._furniture[grid]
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
                placings = self._round_placings if face.size.round else self._placings
                placing = placings.get(slot) or placings.setdefault(slot, _placing(face, slot))
                insets.append(Inset(face, *placing))
        return insets

    def _furnish(self, grid: Grid) -> _Furniture:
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
            rounds = (band.cell.round for band in grid.bands for _ in band.lefts)
            for slot, is_round in zip(grid.fronts, rounds, strict=True):
                guides += guide(ellipse(slot.cut.grown(*(1.25 * HAIRLINE,) * 4))) if is_round else []
        if grid.fold:
            guides += guide(path_through([fold_line(grid)]), FOLD_DASH)
        return _Furniture(guides, front_strip, back_strip)


def _placing(face: Face, slot: Slot) -> tuple[Path, Matrix]:
    quarters = slot.rotation // 90
    left, top, right, bottom = slot.bleed[quarters:] + slot.bleed[:quarters]
    inset = face.inset(slot.cut.x, slot.cut.y, rotation=slot.rotation, bleed=(left, top, right, bottom))
    return inset.window, inset.matrix
