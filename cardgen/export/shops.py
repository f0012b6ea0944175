"""Sorts pieces by what a shop sells, and exports them for the shops that take PNGs."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PIL.Image import Image

from cardgen.core.face import Face
from cardgen.core.problems import DeckError, Problem
from cardgen.core.sizes import CARD_SIZES, Size
from cardgen.core.surface import terminal
from cardgen.core.units import INCH
from cardgen.core.words import counted, listed
from cardgen.deck.model import Card
from cardgen.export.files import TABLE, Cell, Export, ExportJob, File, Names, named_backs, numbered_ids, table
from cardgen.export.images import finished, png_bytes
from cardgen.export.products import MPC, SECOND_SIZES, SIZES, TGC, Shop
from cardgen.export.raster import RasterJob, RasterSpec, draw
from cardgen.pdf.paint import fingerprint
from cardgen.pdf.raster import Pixels
from cardgen.project.render import Piece

DPI = 300

_MOST_OFFERED = 8
_TOLERANCE = 0.2  # mm: 70 mm and 2.75 in are the same card
_HEX_TOLERANCE = 1.1  # the shop rounds its hexes to a twentieth of an inch


class ProductOrder(NamedTuple):
    """The pieces of one size that a shop sells."""

    product: str
    pixels: Pixels
    pieces: list[Piece]

    @property
    def copies(self) -> int:
        return sum(piece.card.copies for piece in self.pieces)

    def front(self, piece: Piece) -> RasterJob:
        return piece.front, self._spec(piece.front.size, 90)

    def back(self, piece: Piece) -> RasterJob:
        """A shop prints both sides, so a piece with no back gets a white one."""
        return piece.back or Face(piece.front.size.mirrored, ()), self._spec(piece.front.size, 270)

    def _spec(self, size: Size, turn: int) -> RasterSpec:
        """Centre a piece, at its true size. One that lies the other way is turned, and its back turned against it."""
        sold = SIZES[self.product]
        lying = abs(size.width - sold.width) > abs(size.width - sold.height) + _TOLERANCE
        width, height = self.pixels[::-1] if lying else self.pixels
        across, down = (width / DPI * INCH - size.width) / 2, (height / DPI * INCH - size.height) / 2
        return RasterSpec((width, height), (across, down, across, down), turn=turn if lying else 0)


def place_orders(shop: Shop, pieces: Sequence[Piece]) -> tuple[list[ProductOrder], list[Problem]]:
    """Sort pieces by the shop's sizes, and name those that it doesn't sell. Raises DeckError if that is all of them."""
    products = {size: _product(shop, size) for size in dict.fromkeys(piece.front.size for piece in pieces)}
    orders = {name: ProductOrder(name, shop.sells[name], []) for name in products.values() if name}
    unsold: dict[Size, list[Card]] = {}
    for piece in pieces:
        if name := products[piece.front.size]:
            orders[name].pieces.append(piece)
        else:
            unsold.setdefault(piece.front.size, []).append(piece.card)
    problems = [_unsold(shop, size, cards, others=bool(orders)) for size, cards in unsold.items()]
    if not orders:
        raise DeckError(problems)
    if backless := sum(piece.card.copies for order in orders.values() for piece in order.pieces if not piece.back):
        message = f"there is no back for {counted(backless, 'card')}, so that side is white"
        problems.append(Problem(message, hint="set `back` in the deck", severity="warning", code="no-back"))
    for order in orders.values():
        if (most := shop.largest_decks.get(order.product)) and order.copies > most:
            message = f"{shop.name} prints at most {most} cards in a deck, and there are {order.copies:,}"
            problems.append(Problem(message, hint="order them as several decks", severity="warning", code="shop-limit"))
    return list(orders.values()), problems


def _product(shop: Shop, size: Size) -> str | None:
    def matches(sold: Size) -> bool:
        sides = zip(sorted(size[:2]), sorted(sold[:2]), strict=True)
        tolerance = _HEX_TOLERANCE if _shape(size) == "hex" else _TOLERANCE
        return _shape(size) == _shape(sold) and all(abs(ours - theirs) <= tolerance for ours, theirs in sides)

    for name in shop.sells:
        if matches(SIZES[name]) or (name in SECOND_SIZES and matches(SECOND_SIZES[name])):
            return name
    return None


def _shape(size: Size) -> str:
    """A shop rounds the corners in its own way."""
    return "rectangle" if size.is_rectangle else size.outline.name


def _unsold(shop: Shop, size: Size, cards: list[Card], *, others: bool) -> Problem:
    titles = [f'"{card.title}"' for card in cards[:6]] + [f"{len(cards) - 6:,} more"] * (len(cards) > 6)
    alike = [name for name in shop.sells if _shape(SIZES[name]) == _shape(size)]
    nearest = sorted(alike or shop.sells, key=lambda name: math.dist(sorted(SIZES[name][:2]), sorted(size[:2])))
    sizes = [name if name in CARD_SIZES else str(SIZES[name]) for name in nearest[:_MOST_OFFERED]]
    return Problem(
        f"{size} is not a size that cardgen knows {shop.name} to sell, so {listed(titles)} "
        f"{'is' if len(cards) == 1 else 'are'} left out",
        cards[0].place_of("size"),
        hint=f"print at home{terminal(' with `cardgen build`')}, or set `size` to {listed(sizes, 'or')}",
        severity="warning" if others else "error",
        code="shop-size",
    )


def export_mpc(job: ExportJob) -> Export:
    return _export_images(MPC, job.pieces)


def export_tgc(job: ExportJob) -> Export:
    return _export_images(TGC, job.pieces)


def _export_images(shop: Shop, pieces: Sequence[Piece]) -> Export:
    orders, problems = place_orders(shop, pieces)
    images: dict[str, RasterJob] = {}
    rows: list[tuple[Card, dict[str, Cell]]] = []
    for order in orders:
        names = Names()
        jobs = [order.back(piece) for piece in order.pieces]
        backs = named_backs([(piece.card, face) for piece, (face, _) in zip(order.pieces, jobs, strict=True)])
        for stem, piece, job in zip(numbered_ids(order.pieces), order.pieces, jobs, strict=True):
            front = f"{order.product}/fronts/{names.new(stem)}.png"
            back = f"{order.product}/backs/{backs[fingerprint(job[0])][0]}.png"
            images |= {front: order.front(piece), back: job}
            rows.append((piece.card, {"size": order.product, "front": front, "back": back}))

    def files() -> Iterator[File]:
        yield from zip(images, draw(list(images.values()), _finish), strict=True)
        yield table(rows)

    advice = [_what_to_order(shop, order) for order in orders]
    advice.append(f"Upload them to {shop.name}; {TABLE} gives each front's quantity and back.")
    return Export(files(), [piece for order in orders for piece in order.pieces], advice, problems)


def _what_to_order(shop: Shop, order: ProductOrder) -> str:
    """The folders have cardgen's names for sizes, and a shop may use the same name for another size."""
    line = f"{order.product}/: {counted(order.copies, 'piece')}, {order.pixels[0]} x {order.pixels[1]} pixels."
    product = shop.products.get(order.product)
    return f"{line} Order the shop's {product}." if product else line


def _finish(image: Image, spec: RasterSpec) -> bytes:
    return png_bytes(finished(image, spec), DPI)
