"""Deals the ordered copies into the slots of their sheets, and has the pages drawn."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import repeat

from cardgen.core.face import Face
from cardgen.core.paper import Flip, Paper
from cardgen.core.pauses import with_pauses
from cardgen.core.problems import DeckError
from cardgen.core.sizes import Size
from cardgen.deck.model import Card
from cardgen.images.icons import icon_credit
from cardgen.imposition.packing import Batch
from cardgen.imposition.precut import impose_precut
from cardgen.imposition.skipping import impose_skipping
from cardgen.imposition.slots import Setup, alone, impose
from cardgen.imposition.standee import standee_net
from cardgen.imposition.tiling import tiles_of
from cardgen.pdf.paint import fingerprint
from cardgen.printing.assemblies import parts, standee
from cardgen.printing.blanks import blank_front
from cardgen.printing.footer import Footer
from cardgen.printing.ink import inker
from cardgen.printing.options import PrintOptions
from cardgen.printing.orders import Order
from cardgen.printing.registration import Registration
from cardgen.printing.sheet_renderer import Guides, SheetRenderer
from cardgen.printing.sheets import CardSheets, Copy, FilledSheet
from cardgen.project.lints.fitting import misfits
from cardgen.project.render import Piece, RenderedDeck

_BORDER_FOR_MARKS = 7
_STANDEES = object()  # in place of the key of a back


def card_sheets(rendered: RenderedDeck, orders: Sequence[Order], paper: Paper, options: PrintOptions) -> CardSheets:
    with_backs = options.layout != "fronts" and any(has_reverse(order.piece) for order in orders)
    layout = options.layout if with_backs or options.layout == "single" else "fronts"
    setup = options.setup(paper)
    setup = setup._replace(layout=layout, registers_backs=setup.registers_backs and with_backs)
    marks_on = options.marks_on if with_backs else "fronts"
    cards = (order.piece.card for order in orders)
    if not options.precut and (problems := misfits(cards, setup, is_bare=rendered.deck.is_bare)):
        raise DeckError(problems)
    marks = options.marks or ("none" if layout == "single" or options.cutter or options.precut else "crop")
    stock = _Copies(rendered.pieces, with_backs, inker(options))
    if layout == "single":
        setup, filled = _one_to_a_page(list(stock.copies(orders)), setup, 0 if marks == "none" else _BORDER_FOR_MARKS)
    else:
        filled = _fill_sheets(stock, orders, setup, options)
    registration = None
    if options.cutter == "silhouette":
        registration = Registration([sheet.grid for sheet in filled], options.registration_marks, marks_on)
    typesetter = rendered.renderer.typesetter
    footer = Footer(typesetter, rendered.deck, paper, owed_credit(rendered, orders))
    sheet_renderer = SheetRenderer(setup, Guides(marks, marks_on, registration), footer, typesetter)
    pages = []
    for number, sheet in enumerate(with_pauses(filled), 1):
        pages += sheet_renderer.pages(
            sheet, with_backs, footer.say("Sheet {number} of {total}", number=number, total=len(filled))
        )
    if not registration:
        return CardSheets(setup, filled, pages)
    return CardSheets(setup, filled, pages, registration.settings, is_cut_from_back=marks_on == "backs")


def owed_credit(rendered: RenderedDeck, orders: Sequence[Order]) -> str:
    """Return the credit that the icons' licence asks for, unless a rule sheet gives it."""
    if rendered.deck.rulebook:
        return ""
    faces = {face for (_, front, back), _ in orders for face in (front, back) if face}
    return icon_credit({icon for face in faces for icon in face.icons()}, rendered.deck.phrasebook)


def has_reverse(piece: Piece) -> bool:
    """Tell whether it needs the other side of the paper. A standee's back lies beside its front."""
    return piece.back is not None and piece.card.form != "standee"


def _one_to_a_page(copies: Sequence[Copy], setup: Setup, border: float) -> tuple[Setup, list[FilledSheet]]:
    """The edge is the one that leaves the first back upright on its page. Pages that lie the other way turn theirs."""
    first = copies[0].front.size
    flip: Flip = "long" if first.width <= first.height else "short"
    grids = {size: alone(size, setup.bleed, border, flip) for size in {copy.front.size for copy in copies}}
    return setup._replace(flip=flip), [FilledSheet(grids[copy.front.size], [copy]) for copy in copies]


class _Copies:
    """The Faces as they are to be printed."""

    def __init__(self, pieces: Sequence[Piece], with_backs: bool, inked: Callable[[Face], Face]) -> None:
        self._pieces = pieces
        self._with_backs = with_backs
        self._inked = inked
        self._blanks: dict[tuple[str, Size], tuple[Copy, Hashable]] = {}

    def back_key(self, back: Face | None) -> Hashable:
        return fingerprint(back) if back and self._with_backs else None

    def copies(self, orders: Sequence[Order]) -> Iterator[Copy]:
        for (card, front, back), numbers in orders:
            assembly = standee(self._inked(front), self._inked(back)) if back and card.form == "standee" else None
            front, back = (assembly.front, None) if assembly else (self._inked(front), self._reverse(back))
            for number in numbers:
                yield Copy(card, number, front, back, assembly)

    def parts(self, order: Order, setup: Setup) -> list[Copy]:
        (card, front, back), numbers = order
        found = list(parts(self._inked(front), self._reverse(back), tiles_of(card.size, setup)))
        return [Copy(card, number, part.front, part.back, part) for number in numbers for part in found]

    def _reverse(self, back: Face | None) -> Face | None:
        return self._inked(back) if back and self._with_backs else None

    def blank_like(self, card: Card) -> tuple[Copy, Hashable]:
        """Return a write-in card that would pass unnoticed in this card's pile, and the key of its back."""
        key = card.pile, card.size
        if key not in self._blanks:
            back = self._back_of_pile([piece for piece in self._pieces if (piece.card.pile, piece.card.size) == key])
            self._blanks[key] = Copy(None, 0, blank_front(card.size), self._reverse(back)), self.back_key(back)
        return self._blanks[key]

    def _back_of_pile(self, pile: Sequence[Piece]) -> Face | None:
        by_back: dict[Hashable, list[Piece]] = {}
        for piece in pile:
            by_back.setdefault(self.back_key(piece.back), []).append(piece)
        most = max(by_back.values(), key=_count)
        # Where each card has a back of its own, that is its second face and not the pile's.
        return most[0].back if len(most) > 1 or 2 * _count(most) > _count(pile) else None


def _count(pieces: Sequence[Piece]) -> int:
    return sum(piece.card.copies for piece in pieces)


def _fill_sheets(stock: _Copies, orders: Sequence[Order], setup: Setup, options: PrintOptions) -> list[FilledSheet]:
    alike: dict[tuple[Size, Hashable, str], list[Order]] = {}
    supply: dict[Batch, Iterator[Copy]] = {}
    for order in with_pauses(orders):
        card, _, back = order.piece
        section = {"type": card.type, "pile": card.pile, None: ""}[options.new_sheet]
        if card.form == "tiled" and not options.precut:
            # Each part stands apart from its neighbours, which leaves room for its labels.
            supply |= {Batch(part.front.size, object(), 1, section): iter([part]) for part in stock.parts(order, setup)}
        elif card.form == "standee":
            alike.setdefault((standee_net(card.size).size, _STANDEES, section), []).append(order)
        else:
            alike.setdefault((card.size, stock.back_key(back), section), []).append(order)
    batches = list(supply)
    blanks: dict[Batch, Batch] = {}
    for (size, key, section), some in alike.items():
        batch = Batch(size, key, sum(len(order.copies) for order in some), section)
        batches.append(batch)
        supply[batch] = stock.copies(some)
        if options.fill_blanks and key is not _STANDEES:
            blank, blank_key = stock.blank_like(some[-1].piece.card)
            blanks[batch] = Batch(size, blank_key, 0)
            supply[blanks[batch]] = repeat(blank)
    if options.precut:
        sheets = impose_precut(batches, setup, options.precut, blanks)
    elif options.skip_slots:
        sheets = impose_skipping(batches, setup, set(options.skip_slots), blanks)
    else:
        sheets = impose(batches, setup, blanks)
    return [FilledSheet(grid, [next(supply[batch]) for batch in slots]) for grid, slots in sheets]
