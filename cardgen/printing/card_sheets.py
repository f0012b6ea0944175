"""Deals the ordered copies into the slots of their sheets, and has the pages drawn."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import repeat
from typing import NamedTuple

from cardgen.core.face import Face
from cardgen.core.paper import Paper
from cardgen.core.problems import DeckError
from cardgen.core.sizes import Size
from cardgen.deck.model import Card
from cardgen.imposition.packing import Batch
from cardgen.imposition.slots import Setup, SlotGrid, alone, impose
from cardgen.pdf.document import Page
from cardgen.pdf.paint import fingerprint
from cardgen.printing.blanks import blank_front
from cardgen.printing.footer import Footer
from cardgen.printing.ink import inker
from cardgen.printing.options import PrintOptions
from cardgen.printing.orders import Order
from cardgen.printing.sheet_renderer import SheetRenderer
from cardgen.project.fitting import misfits
from cardgen.project.render import Piece, RenderedDeck

_BORDER_FOR_MARKS = 7


class Copy(NamedTuple):
    card: Card | None  # None for a write-in card
    number: int
    front: Face
    back: Face | None


class FilledSheet(NamedTuple):
    """A sheet, with a copy for each slot of its grid."""

    grid: SlotGrid
    copies: list[Copy]


class CardSheets(NamedTuple):
    setup: Setup  # with no backs to print, duplex and fold have become fronts
    filled: list[FilledSheet]
    pages: list[Page]

    @property
    def two_sided(self) -> bool:
        return len(self.pages) > len(self.filled)


def card_sheets(rendered: RenderedDeck, orders: Sequence[Order], paper: Paper, options: PrintOptions) -> CardSheets:
    with_backs = options.layout != "fronts" and any(order.piece.back for order in orders)
    layout = options.layout if with_backs or options.layout == "single" else "fronts"
    setup = Setup(paper, layout, options.flip, options.margin, options.bleed, options.offset)
    if problems := misfits((order.piece.card for order in orders), setup):
        raise DeckError(problems)
    marks = options.marks or ("none" if layout == "single" else "crop")
    stock = _Copies(rendered.pieces, with_backs, inker(options))
    if layout == "single":
        sizes = {order.piece.card.size for order in orders}
        grids = {size: alone(size, setup.bleed, 0 if marks == "none" else _BORDER_FOR_MARKS) for size in sizes}
        filled = [FilledSheet(grids[copy.front.size], [copy]) for copy in stock.copies(orders)]
        # These backs are always upright, which settles the edge.
        page = filled[0].grid.page
        setup = setup._replace(flip="long" if page.width <= page.height else "short")
    else:
        filled = _fill_sheets(stock, orders, setup, options.fill_blanks)
    sheet_renderer = SheetRenderer(
        setup, marks, Footer(rendered.renderer.typesetter, [rendered.deck.name, rendered.deck.stem], paper)
    )
    pages = []
    for number, (grid, copies) in enumerate(filled, 1):
        backs = [copy.back for copy in copies] if with_backs else None
        pages += sheet_renderer.pages(grid, [copy.front for copy in copies], backs, f"Sheet {number} of {len(filled)}")
    return CardSheets(setup, filled, pages)


class _Copies:
    """The Faces as they are to be printed."""

    def __init__(self, pieces: Sequence[Piece], with_backs: bool, inked: Callable[[Face], Face]) -> None:
        self._pieces = pieces
        self._with_backs = with_backs
        self._inked = inked
        self._blanks: dict[tuple[str, Size], tuple[Copy, Hashable]] = {}

    def look_of(self, back: Face | None) -> Hashable:
        return fingerprint(back) if back and self._with_backs else None

    def copies(self, orders: Sequence[Order]) -> Iterator[Copy]:
        for (card, front, back), numbers in orders:
            front, back = self._inked(front), self._inked(back) if back and self._with_backs else None
            for number in numbers:
                yield Copy(card, number, front, back)

    def blank_like(self, card: Card) -> tuple[Copy, Hashable]:
        """Return a write-in card that would pass unnoticed in this card's pile, and the look of its back."""
        key = card.pile, card.size
        if key not in self._blanks:
            back = self._back_of_pile([piece for piece in self._pieces if (piece.card.pile, piece.card.size) == key])
            inked = self._inked(back) if back and self._with_backs else None
            self._blanks[key] = Copy(None, 0, blank_front(card.size), inked), self.look_of(back)
        return self._blanks[key]

    def _back_of_pile(self, pile: Sequence[Piece]) -> Face | None:
        by_look: dict[Hashable, list[Piece]] = {}
        for piece in pile:
            by_look.setdefault(self.look_of(piece.back), []).append(piece)
        most = max(by_look.values(), key=_count)
        # Where each card has a back of its own, that is its second face and not the pile's.
        return most[0].back if len(most) > 1 or 2 * _count(most) > _count(pile) else None


def _count(pieces: Sequence[Piece]) -> int:
    return sum(piece.card.copies for piece in pieces)


def _fill_sheets(stock: _Copies, orders: Sequence[Order], setup: Setup, fill_blanks: bool) -> list[FilledSheet]:
    alike: dict[tuple[Size, Hashable], list[Order]] = {}
    for order in orders:
        alike.setdefault((order.piece.card.size, stock.look_of(order.piece.back)), []).append(order)
    supply: dict[Batch, Iterator[Copy]] = {}
    blanks: dict[Batch, Batch] = {}
    batches = []
    for (size, look), some in alike.items():
        batch = Batch(size, look, sum(len(order.copies) for order in some))
        batches.append(batch)
        supply[batch] = stock.copies(some)
        if fill_blanks:
            blank, blank_look = stock.blank_like(some[-1].piece.card)
            blanks[batch] = Batch(size, blank_look, 0)
            supply[blanks[batch]] = repeat(blank)
    return [
        FilledSheet(grid, [next(supply[batch]) for batch in slots]) for grid, slots in impose(batches, setup, blanks)
    ]
