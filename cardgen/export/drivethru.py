"""The `drivethru` export: a PDF/X-1a file for each size, with a page for each side of each copy, the back first."""

from collections.abc import Iterator
from functools import partial

from PIL.Image import Image
from PIL.ImageFilter import Color3DLUT

from cardgen.core.bitmap import Bitmap
from cardgen.core.sizes import Size
from cardgen.core.units import INCH
from cardgen.core.words import counted
from cardgen.export.cmyk import INK_LIMIT, in_inks, picture_face, separation
from cardgen.export.files import Export, ExportJob, File, table
from cardgen.export.grey_text import with_grey_text
from cardgen.export.images import finished
from cardgen.export.products import DRIVETHRU
from cardgen.export.raster import RasterSpec, draw
from cardgen.export.shops import DPI, ProductOrder, place_orders
from cardgen.pdf.document import Page, write_pdf
from cardgen.project.output.writing import safe_name

_BLEED = INCH / 8


def export_drivethru(job: ExportJob) -> Export:
    deck = job.deck
    orders, problems = place_orders(DRIVETHRU, job.pieces)
    names = [f"{safe_name(deck.stem)}-{order.product}.pdf" for order in orders]

    def files() -> Iterator[File]:
        rows = []
        for name, order in zip(names, orders, strict=True):
            yield name, _pdf(order, deck.name)
            page = 1
            for card, _, _ in order.pieces:
                rows.append((card, {"file": name, "first page": str(page)}))
                page += 2 * card.copies
        yield table(rows)

    advice = [
        f"{name}: {counted(o.copies, 'card')}, each back before its front."
        for name, o in zip(names, orders, strict=True)
    ]
    advice.append(f"It is PDF/X-1a:2003, in CMYK with at most {INK_LIMIT:.0%} ink. Order a proof first.")
    return Export(files(), [piece for order in orders for piece in order.pieces], advice, problems)


def _pdf(order: ProductOrder, title: str) -> bytes:
    size = Size(order.pixels[0] / DPI * INCH, order.pixels[1] / DPI * INCH)
    whole = size.box
    trim = whole.grown(-_BLEED, -_BLEED, -_BLEED, -_BLEED)
    jobs = [job for piece in order.pieces for job in (order.back(piece), order.front(piece))]
    jobs = [(with_grey_text(face), spec) for face, spec in jobs]
    sides = [
        Page(picture_face(bitmap, size), trim, whole) for bitmap in draw(jobs, partial(_finish, inks=separation()))
    ]
    pages = [page for at, piece in enumerate(order.pieces) for page in sides[2 * at : 2 * at + 2] * piece.card.copies]
    return write_pdf(pages, title=title, pdfx=True)


def _finish(image: Image, spec: RasterSpec, *, inks: Color3DLUT) -> Bitmap:
    return Bitmap.of(in_inks(finished(image, spec), inks))
