"""A stranger's PDF. Only a worker whose time and memory are watched ever parses or draws it."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, cast

from cardgen.core.bitmap import content_key
from cardgen.core.geometry import Box
from cardgen.core.problems import Mistake, display_path
from cardgen.processes.limited import Limit, LimitedWorker, LimitPassed
from cardgen.sources import pdf_worker
from cardgen.sources.limits import OverLimit
from cardgen.sources.pdf_worker import NotOpen, PdfPage, Refused

if TYPE_CHECKING:
    from PIL.Image import Image

T = TypeVar("T")

MOST_PDF_BYTES = 500_000_000
_LEAST_SECONDS = 30  # of the processor's time, for one call. A heavy page takes about one
_BYTES_IN_A_SECOND = 1_000_000
_LEAST_MEMORY = 1_500_000_000
_MEMORY_FOR_A_BYTE = 6
_SECONDS_FOR_A_PAGE = 0.5

_WORKER = LimitedWorker()


class PdfFile:
    def __init__(self, path: Path, data: bytes) -> None:
        self.path = path
        self.key = content_key(data)
        self._name = display_path(path)
        # As PDFium saves it: repaired, with no encryption, and its comments drawn on the pages.
        self.data, self.pages = limited(self._name, len(data), pdf_worker.clean, self.key, data)

    def page(self, number: int) -> PdfPage:
        """Pages count from 1. Raises Mistake."""
        if not 1 <= number <= len(self.pages):
            message, hint = f"{self._name} has no page {number}", f"its last page is {len(self.pages)}"
            raise Mistake(message, hint, forceable=True, code="missing-picture")
        return self.pages[number - 1]

    def call(self, function: Callable[..., T], *arguments: object, page: int | None = None) -> T:
        """Run a module's function in the worker, with an `OpenPdf` before the arguments. Raises Mistake.

        `page` is the one page that it works on, if so. Otherwise it gets time for them all.
        """
        name = f"page {page} of {self._name}" if page else self._name
        pages = 1 if page else len(self.pages)
        run = partial(limited, name, len(self.data), pdf_worker.run, self.key, pages=pages)
        try:
            result = run(None, function, arguments)
        except NotOpen:
            result = run((self.data, self.pages), function, arguments)
        return cast(T, result)

    def pixels(self, page: int, size: tuple[int, int], area: Box | None = None) -> Image:
        """Draw an area of a page, or all of it, in RGB on white. Raises Mistake."""
        from PIL import Image

        return Image.frombytes("RGB", size, self.call(pdf_worker.OpenPdf.draw, page, size, area, page=page))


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


def limited(name: str, length: int, function: Callable[..., T], *arguments: Any, pages: int = 0) -> T:
    """Call a function that works on so many bytes and pages of PDF. `name` is what a refusal speaks of."""
    seconds = _LEAST_SECONDS + length / _BYTES_IN_A_SECOND + pages * _SECONDS_FOR_A_PAGE
    limit = Limit(seconds, _LEAST_MEMORY + length * _MEMORY_FOR_A_BYTE)
    try:
        result: T = _WORKER.call(limit, pdf_worker.guarded, function, arguments)
    except LimitPassed as passed:
        most = f"{seconds:.0f} s" if passed.resource == "time" else f"{limit.memory / 10**9:.1f} GB of memory"
        hint = "print it to a new PDF from a PDF reader, or save its pages as pictures"
        raise OverLimit(f"{name} is damaged, or over the limit of {most} for reading it", hint) from None
    except Refused as refusal:
        what, hint, code = refusal.args
        raise Mistake(f"{name} {what}", hint, forceable=code != OverLimit.code, code=code) from None
    return result
