"""A stranger's PDF. Only a worker whose time and memory are watched ever parses or draws it."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, cast

from cardgen.core.bitmap import content_key
from cardgen.core.geometry import Box
from cardgen.core.problems import Mistake, display_path
from cardgen.processes.limited import Limit, LimitedWorker, LimitPassed
from cardgen.sources import pdf_worker
from cardgen.sources.limits import OverLimit
from cardgen.sources.pdf_damage import first_damaged_page
from cardgen.sources.pdf_worker import SAVE_AGAIN, UNREADABLE, NotOpen, PdfPage, Refused

if TYPE_CHECKING:
    from PIL.Image import Image

T = TypeVar("T")

MOST_PDF_BYTES = 500_000_000
_LEAST_SECONDS = 30  # of the processor's time, for one call. A heavy page takes about one
_BYTES_IN_A_SECOND = 1_000_000
_LEAST_MEMORY = 2_000_000_000
_MEMORY_FOR_A_BYTE = 6
_MEMORY_FOR_A_PIXEL = 24
_SECONDS_FOR_A_PAGE = 1
_PIXELS_IN_A_SECOND = 1_000_000

_WORKER = LimitedWorker()


class WatchedPdf:
    """A PDF's bytes, and the way to work on them. `name` is what a refusal speaks of."""

    def __init__(self, name: str, key: str, data: bytes, pages: list[PdfPage]) -> None:
        self.key = key
        self.data = data
        self.pages = pages
        self._name = name
        self._refusal: OverLimit | None = None

    def call(self, function: Callable[..., T], *arguments: object, page: int | None = None, pixels: int = 0) -> T:
        """Run a module's function in the worker, with an `OpenPdf` before the arguments. Raises Mistake.

        `page` is the one page that it works on, if so; otherwise it gets time for them all. `pixels` is how many it
        draws, if they may be very many.
        """
        if self._refusal:  # or each of its pages could take the whole of the time again
            raise self._refusal.with_traceback(None)
        name = f"page {page} of {self._name}" if page else self._name
        limit = _limit(len(self.data), 0 if page else len(self.pages), pixels)
        run = partial(_limited, name, limit, pdf_worker.run, self.key)
        try:
            try:
                result = run(None, function, arguments)
            except NotOpen:
                result = run((self.data, self.pages), function, arguments)
        except OverLimit as refusal:
            self._refusal = refusal
            raise
        return cast(T, result)


class PdfFile(WatchedPdf):
    """Its `data` is as PDFium saves it: repaired, with no encryption, and with its comments drawn on the pages."""

    def __init__(self, path: Path, data: bytes) -> None:
        self.path = path
        name, key = display_path(path), content_key(data)
        super().__init__(name, key, *_limited(name, _limit(len(data)), pdf_worker.clean, key, data))

    @cached_property
    def damage(self) -> Mistake | None:
        """What is wrong with a file that opens, and of which the rest can be printed. Raises Mistake."""
        if not (page := self.call(first_damaged_page)):
            return None
        message = f"{self._name} is damaged, first on page {page}, so parts of its cards may be missing"
        return Mistake(message, SAVE_AGAIN, forceable=True, code=UNREADABLE)

    def page(self, number: int) -> PdfPage:
        """Pages count from 1. Raises Mistake."""
        if not 1 <= number <= len(self.pages):
            message, hint = f"{self._name} has no page {number}", f"its last page is {len(self.pages)}"
            raise Mistake(message, hint, forceable=True, code="missing-picture")
        return self.pages[number - 1]

    def pixels(self, page: int, size: tuple[int, int], area: Box | None = None) -> Image:
        """Draw an area of a page, or all of it, in RGB on white. Raises Mistake."""
        from PIL import Image

        drawn = self.call(pdf_worker.OpenPdf.draw, page, size, area, page=page, pixels=size[0] * size[1])
        return Image.frombytes("RGB", size, drawn)

    def overview(self, page: int) -> Image:
        """Return a small drawing of a whole page, which others share: don't change it. Raises Mistake."""
        return _overview(self, page)


@lru_cache(maxsize=8)
def _overview(pdf: PdfFile, page: int) -> Image:
    from PIL import Image

    return Image.frombytes("RGB", *pdf.call(pdf_worker.OpenPdf.overview, page, page=page))


def open_pdf(path: Path) -> PdfFile:
    """Read a file, or return the last reading if it has not changed. Raises Mistake and OSError."""
    status = path.stat()
    if status.st_size > MOST_PDF_BYTES:
        message = f"{display_path(path)} is over the limit of {MOST_PDF_BYTES // 10**6} MB for a PDF"
        raise OverLimit(message, "save it as several smaller files")
    found = _opened(
        Path(os.path.abspath(path)), (status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino)
    )
    if isinstance(found, Mistake):
        raise found.with_traceback(None)
    return found


@lru_cache(maxsize=16)
def _opened(path: Path, _version: object) -> PdfFile | Mistake:
    """A refusal is remembered too, since it may have taken long."""
    try:
        return PdfFile(path, path.read_bytes())
    except Mistake as mistake:
        return mistake


def _limit(length: int, pages: int = 0, pixels: int = 0) -> Limit:
    seconds = _LEAST_SECONDS + length / _BYTES_IN_A_SECOND + pages * _SECONDS_FOR_A_PAGE + pixels / _PIXELS_IN_A_SECOND
    return Limit(seconds, _LEAST_MEMORY + length * _MEMORY_FOR_A_BYTE + pixels * _MEMORY_FOR_A_PIXEL)


def _limited(name: str, limit: Limit, function: Callable[..., T], *arguments: Any) -> T:
    try:
        result: T = _WORKER.call(limit, pdf_worker.guarded, function, arguments)
    except LimitPassed as passed:
        most = f"{limit.seconds:.0f} s" if passed.resource == "time" else f"{limit.memory / 10**9:.1f} GB of memory"
        hint = "print it to a new PDF from a PDF reader, or save its pages as pictures"
        raise OverLimit(f"{name} is damaged, or over the limit of {most} for reading it", hint) from None
    except Refused as refusal:
        what, hint, code = refusal.args
        raise Mistake(f"{name} {what}", hint, forceable=code != OverLimit.code, code=code) from None
    return result
