"""Sheets with the copies that lie in their slots."""

from __future__ import annotations

from typing import NamedTuple

from cardgen.core.face import Face
from cardgen.core.geometry import Matrix
from cardgen.core.sizes import Size
from cardgen.deck.model import Card
from cardgen.imposition.slots import Setup, Slot, SlotGrid
from cardgen.pdf.document import Page
from cardgen.printing.assemblies import Assembly


class Copy(NamedTuple):
    """One thing to cut out: a piece, a standee before it is folded, or a part of a board."""

    card: Card | None  # None for a write-in card
    number: int
    front: Face
    back: Face | None
    assembly: Assembly | None = None


class FilledSheet(NamedTuple):
    """A sheet, with a copy for each slot of its grid."""

    grid: SlotGrid
    copies: list[Copy]


class CardSheets(NamedTuple):
    setup: Setup  # with no backs to print, duplex and fold have become fronts
    filled: list[FilledSheet]
    pages: list[Page]
    cutter_settings: str = ""
    is_cut_from_back: bool = False  # the sheets go into the cutter with their backs up

    @property
    def two_sided(self) -> bool:
        return len(self.pages) > len(self.filled)


def placing(size: Size, slot: Slot) -> Matrix:
    """Return what takes a Face of this size into a slot."""
    return Face(size, ()).inset(slot.cut.x, slot.cut.y, rotation=slot.rotation).matrix
