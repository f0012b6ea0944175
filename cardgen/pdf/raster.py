"""Faces as pixels. They go through the same PDF as the printed cards, so that the two can't differ."""

import ctypes
import math
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

import pypdfium2
from PIL import Image, ImageChops, ImageDraw

from cardgen.core.bitmap import DPI
from cardgen.core.colors import BLACK
from cardgen.core.face import NO_BLEED, Edges, Face, Inset, Shape
from cardgen.core.geometry import Box, Path, inverse, onto, rectangle, shift, then
from cardgen.core.outlines import RECTANGLE
from cardgen.core.polygons import transformed
from cardgen.core.sizes import Size
from cardgen.core.units import INCH, POINT
from cardgen.pdf.document import Page, write_pdf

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
    with _PDFIUM:
        document = pypdfium2.PdfDocument(pdf)
    try:
        for number, (width, height) in enumerate(sizes):
            with _PDFIUM:
                pixels = _render_page(document[number], width, height, kept.get(under[number]) if under else None)
            if number in under:
                kept[number] = pixels
            else:
                yield Image.frombytes("RGB", (width, height), pixels, "raw", "BGRX")
    finally:
        with _PDFIUM:
            document.close()


def pictures_of_pages(
    pdf: bytes, numbers: Iterable[int], per_mm: float, longest: int
) -> Iterator[tuple[Size, Image.Image]]:
    """Yield the size and the pixels of some pages of any PDF. It stops at the first that can't be read."""
    with suppress(pypdfium2.PdfiumError):
        with _PDFIUM:
            document = pypdfium2.PdfDocument(pdf)
        try:
            for number in numbers:
                with _PDFIUM:
                    page = document[number]
                    across, down = (round(side * POINT, 2) or 1 for side in page.get_size())
                    size = Size(across, down)
                    scale = min(per_mm, longest / max(size.width, size.height))
                    width, height = math.ceil(size.width * scale), math.ceil(size.height * scale)
                    pixels = _render_page(page, width, height, None)
                yield size, Image.frombytes("RGB", (width, height), pixels, "raw", "BGRX")
        finally:
            with _PDFIUM:
                document.close()


def _render_page(page: pypdfium2.PdfPage, width: int, height: int, paper: bytearray | None) -> bytearray:
    # pypdfium2's own `render` works from a scale, and can come out a pixel off.
    pixels = bytearray(paper) if paper else bytearray(b"\xff") * (4 * width * height)
    buffer = (ctypes.c_ubyte * len(pixels)).from_buffer(pixels)
    bitmap = pypdfium2.PdfBitmap.new_native(width, height, pypdfium2.raw.FPDFBitmap_BGRx, buffer=buffer)
    pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
    bitmap.close()
    page.close()
    return pixels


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
