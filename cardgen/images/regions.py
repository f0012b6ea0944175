"""Parts of a PDF's page or of a picture, as Art.

A part's key comes from its pixels. So it stays the same when its file is saved again, or a neighbour changes.
"""

from __future__ import annotations

import math
from functools import lru_cache
from typing import TYPE_CHECKING

from PIL import Image

from cardgen.core.art import Art, Pixels
from cardgen.core.bitmap import Bitmap, PagePart, SourcePage, content_key, resized
from cardgen.core.geometry import Box, onto
from cardgen.core.problems import Mistake
from cardgen.core.units import INCH
from cardgen.sources.picture_size import picture_millimetres
from cardgen.sources.regions import Region

if TYPE_CHECKING:
    from cardgen.sources.pdf_file import PdfFile

_PAGE_DPI = 600  # what a page claims to have, for those who ask its pixels
_MOST_SIDE = 10_000  # pixels
_TURNS = {90: Image.Transpose.ROTATE_270, 180: Image.Transpose.ROTATE_180, 270: Image.Transpose.ROTATE_90}


def pdf_part(pdf: PdfFile, region: Region) -> Art:
    """Raises Mistake."""
    page = pdf.page(region.page)
    cut, bleed = region.box or page.trim or page.box, region.bleed
    if page.trim and page.bleed and not region.box:
        bleed = bleed or _margin(page.trim, page.bleed)
    area, bleed = _with_bleed(region, cut, bleed, page.box)
    return _finished(_PagePart(pdf, region.page, area, region.turn), area, region.turn, bleed)


def picture_part(art: Art, region: Region) -> Art:
    """Raises Mistake."""
    size = picture_millimetres(art.bitmap.path) if isinstance(art, Pixels) and art.bitmap.path else None
    if not (size and isinstance(art, Pixels)):
        raise _no_part(f"no part can be cut from {region.file}", "save it as a PDF or a PNG")
    if region.page != 1:
        raise _no_part(f"{region.file} has no page {region.page}", "a picture has only one")
    whole = Box(0, 0, *size)
    area, bleed = _with_bleed(region, region.box or whole, region.bleed, whole)
    to_pixels = onto(Box(0, 0, art.bitmap.width / whole.width, art.bitmap.height / whole.height))
    return _finished(_PicturePart(art.bitmap, area.through(to_pixels), region.turn), area, region.turn, bleed)


def _with_bleed(region: Region, cut: Box, bleed: float, whole: Box) -> tuple[Box, float]:
    """Return the cut with as much of its bleed as the page holds, and that bleed."""
    shared = cut.overlap(whole)
    if not shared or shared.width * shared.height < cut.width * cut.height / 2:
        size = f"{whole.width:.0f} × {whole.height:.0f} mm"
        raise _no_part(f'"{region.name[:200]}" lies off its page, which is {size}', "measure from the top left corner")
    bleed = round(max(min(bleed, _margin(cut, whole)), 0), 3)
    return cut.grown(bleed, bleed, bleed, bleed), bleed


def _margin(inner: Box, outer: Box) -> float:
    return min(inner.x - outer.x, inner.y - outer.y, outer.right - inner.right, outer.bottom - inner.bottom)


def _finished(bitmap: Bitmap, area: Box, turn: int, bleed: float) -> Art:
    art = Pixels(bitmap)
    art.bleed, art.is_finished = bleed, True
    art.width = area.height if turn % 180 else area.width
    return art


def _no_part(message: str, hint: str) -> Mistake:
    return Mistake(message, hint, forceable=True, code="missing-picture")


class _PagePart(Bitmap):
    is_cut_out = True

    def __init__(self, pdf: PdfFile, page: int, area: Box, turn: int) -> None:
        self._pdf, self._page, self._area, self._turn = pdf, page, area, turn
        overview, seen = self._in_overview()
        # The pixels at the very edge are partly the neighbour's.
        own = _crop(overview, math.ceil(seen.x) + 1, math.ceil(seen.y) + 1, int(seen.right) - 1, int(seen.bottom) - 1)
        key = content_key(f"{[round(length, 3) for length in area]} {turn}".encode() + own.tobytes())
        scale = min(_PAGE_DPI / INCH, _MOST_SIDE / max(area.width, area.height))
        size = max(round(area.width * scale), 1), max(round(area.height * scale), 1)
        super().__init__(key, *_turned_size(size, turn), pdf.path)
        self.is_opaque = True
        has_neighbours = 2 * area.width * area.height <= pdf.page(page).width * pdf.page(page).height + 1
        self.vector = PagePart(SourcePage(pdf, page), area, turn, has_neighbours)

    def _in_overview(self) -> tuple[Image.Image, Box]:
        overview, page = self._pdf.overview(self._page), self._pdf.page(self._page)
        return overview, self._area.through(onto(Box(0, 0, overview.width / page.width, overview.height / page.height)))

    def image(self, size: tuple[int, int]) -> Image.Image:
        width, height = size = _turned_size(size, self._turn)
        overview, seen = self._in_overview()
        if width > seen.width + 1 or height > seen.height + 1:
            return _turned(self._pdf.pixels(self._page, size, self._area), self._turn)
        own = _crop(overview, math.ceil(seen.x), math.ceil(seen.y), int(seen.right), int(seen.bottom))
        # At nearly its own size, smoothing would only spread a cutting line inward.
        is_near = width >= own.width - 2 and height >= own.height - 2
        return _turned(own.resize(size, Image.Resampling.NEAREST) if is_near else resized(own, size), self._turn)


class _PicturePart(Bitmap):
    is_cut_out = True

    def __init__(self, sheet: Bitmap, pixels: Box, turn: int) -> None:
        self._sheet, self._turn = sheet, turn
        self._edges = round(pixels.x), round(pixels.y), round(pixels.right), round(pixels.bottom)
        own = self._own()
        key = content_key(f"{own.mode}{own.size}".encode() + own.tobytes())
        super().__init__(key, *own.size, sheet.path, lossy=sheet.lossy)
        self.is_opaque = own.mode != "RGBA" or own.getchannel("A").getextrema()[0] == 255

    def _own(self) -> Image.Image:
        return _turned(_crop(_decoded(self._sheet), *self._edges), self._turn)

    def image(self, size: tuple[int, int]) -> Image.Image:
        return resized(self._own(), size)


@lru_cache(maxsize=2)  # a sheet of fronts and one of backs
def _decoded(sheet: Bitmap) -> Image.Image:
    return sheet.image((sheet.width, sheet.height))


def _crop(image: Image.Image, left: int, top: int, right: int, bottom: int) -> Image.Image:
    """What lies off the image is white paper."""
    size = max(right - left, 1), max(bottom - top, 1)
    part = Image.new(image.mode, size, "white")
    part.paste(image, (-left, -top))
    return part


def _turned_size(size: tuple[int, int], turn: int) -> tuple[int, int]:
    return (size[1], size[0]) if turn % 180 else size


def _turned(image: Image.Image, turn: int) -> Image.Image:
    return image.transpose(_TURNS[turn]) if turn else image
