"""Faces as pixels. They go through the same PDF as the printed cards, so that the two can't differ."""

from __future__ import annotations

import math
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import TYPE_CHECKING

import pypdfium2
from PIL import Image, ImageChops, ImageDraw

from cardgen.core.bitmap import DPI, content_key
from cardgen.core.colors import BLACK
from cardgen.core.face import NO_BLEED, Edges, Face, Inset, Shape
from cardgen.core.geometry import Box, Path, inverse, onto, rectangle, shift, then
from cardgen.core.outlines import RECTANGLE
from cardgen.core.polygons import transformed
from cardgen.core.problems import Mistake
from cardgen.core.sizes import Size
from cardgen.core.units import INCH, POINT
from cardgen.pdf.document import Page, write_pdf
from cardgen.pdf.paint import IMPORTED
from cardgen.sources.pdf_worker import fill_pixels, own_page_pixels, own_page_size

if TYPE_CHECKING:
    from cardgen.sources.pdf_file import WatchedPdf

Pixels = tuple[int, int]

_CURVE_SEGMENTS = 64
_PDFIUM = threading.Lock()  # it isn't safe in two threads at once


def render(face: Face, pixels: Pixels, bleed: Edges = NO_BLEED) -> Image.Image:
    """Draw a Face and its bleed on exactly so many pixels: RGB, or RGBA with clear corners if it is no rectangle."""
    (image,) = render_pages(write_pdf([page_for(face, pixels, bleed)], title=""), [pixels])
    return cut_out(image, face.size, bleed)


def render_clear(face: Face, pixels: Pixels, bleed: Edges = NO_BLEED) -> Image.Image:
    """Draw a Face with no paper under it. How much shows through is the difference between white paper and black."""
    black = Shape(rectangle(face.size.box.grown(*bleed).grown(1, 1, 1, 1)), BLACK)
    pages = [page_for(each, pixels, bleed) for each in (face, Face(face.size, [black, *face.marks]))]
    on_white, on_black = render_pages(write_pdf(pages, title=""), [pixels, pixels])
    alpha = ImageChops.invert(ImageChops.subtract(on_white, on_black).convert("L"))
    return Image.merge("RGBa", (*on_black.split(), alpha)).convert("RGBA")


def page_for(face: Face, pixels: Pixels, bleed: Edges = NO_BLEED) -> Page:
    """Return a page that is filled by a Face and its bleed."""
    box = face.size.box.grown(*bleed)
    # A PDF keeps enough of a picture for its printed size, so finer work is done on a larger page.
    scale = max(round(pixels[0] / box.width * INCH / DPI, 1), 1)
    inset = Inset(face, rectangle(box.grown(1, 1, 1, 1)), shift(-box.x * scale, -box.y * scale, scale))
    return Page(Face(Size(box.width * scale, box.height * scale), [inset]))


def render_pages(pdf: bytes, sizes: Sequence[Pixels], under: Sequence[int | None] = ()) -> Iterator[Image.Image]:
    """Draw a PDF's first pages, each on its own number of pixels.

    `under` may give, for each page, an earlier one of its size on which it is drawn in place of white paper. Those
    earlier pages are not yielded.
    """
    kept: dict[int | None, bytearray] = {}
    with _drawing(pdf) as draw:
        for number, (width, height) in enumerate(sizes):
            pixels = draw(number, width, height, kept.get(under[number]) if under else None)
            if number in under:
                kept[number] = pixels
            else:
                yield Image.frombytes("RGB", (width, height), pixels, "raw", "BGRX")


def pictures_of_pages(
    pdf: bytes, numbers: Iterable[int], per_mm: float, longest: int
) -> Iterator[tuple[Size, Image.Image]]:
    """Yield the size and the pixels of some pages of any PDF. It stops at the first that can't be read."""
    watched = _watched(pdf)
    with suppress(Mistake):
        for number in numbers:
            across, down = (round(side * POINT, 2) or 1 for side in watched.call(own_page_size, number))
            size = Size(across, down)
            scale = min(per_mm, longest / max(size.width, size.height))
            width, height = math.ceil(size.width * scale), math.ceil(size.height * scale)
            pixels = _draw_watched(watched, number, width, height, None)
            yield size, Image.frombytes("RGB", (width, height), pixels, "raw", "BGRX")


@contextmanager
def _drawing(pdf: bytes) -> Iterator[Callable[[int, int, int, bytearray | None], bytearray]]:
    """Give the way to draw a PDF's pages: in the limited worker, if it holds any from another PDF."""
    if f"/{IMPORTED}".encode() in pdf:
        yield partial(_draw_watched, _watched(pdf))
        return

    def draw(number: int, width: int, height: int, paper: bytearray | None) -> bytearray:
        with _PDFIUM:
            return fill_pixels(document[number], width, height, paper)

    with _PDFIUM:
        document = pypdfium2.PdfDocument(pdf)
    try:
        yield draw
    finally:
        with _PDFIUM:
            document.close()


def _watched(pdf: bytes) -> WatchedPdf:
    from cardgen.sources.pdf_file import WatchedPdf

    return WatchedPdf("a card from a PDF", content_key(pdf), pdf, [])


def _draw_watched(pdf: WatchedPdf, number: int, width: int, height: int, paper: bytearray | None) -> bytearray:
    return pdf.call(own_page_pixels, number, width, height, paper, pixels=width * height)


def cut_out(image: Image.Image, size: Size, bleed: Edges = NO_BLEED) -> Image.Image:
    """Clear everything outside a piece and its bleed, which fill the image."""
    if size.outline == RECTANGLE:
        return image
    return clear_outside(image, size.box.grown(*bleed), [size.outline.window(size.box, bleed)])


def clear_outside(image: Image.Image, view: Box, paths: Sequence[Path]) -> Image.Image:
    """Keep only what is inside some paths. `view` is what the image shows, in their space."""
    fine = 4 if max(image.size) < 1500 else 2 if max(image.size) < 3500 else 1
    mask = Image.new("L", (image.width * fine, image.height * fine))
    to_pixels = then(inverse(onto(view)), onto(Box(0, 0, mask.width - 1, mask.height - 1)))
    for loop in (loop for path in paths for loop in path.loops(_CURVE_SEGMENTS)):
        ImageDraw.Draw(mask).polygon(transformed(loop, to_pixels), fill=255)
    cut = image.convert("RGBA")
    cut.putalpha(mask.reduce(fine))
    return cut
