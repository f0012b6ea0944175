"""What runs in the worker of `pdf_file.py`. PDFium and pypdf are imported there alone."""

from __future__ import annotations

import ctypes
import io
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from cardgen.core.bitmap import OVERVIEW_PER_MM
from cardgen.core.geometry import Box, Matrix, shift, then, turn
from cardgen.core.problems import Mistake
from cardgen.core.units import POINT

if TYPE_CHECKING:
    import pypdf
    import pypdfium2

T = TypeVar("T")

MOST_PAGES = 5000
LONGEST_SIDE = 5080  # mm: the 200 inches that PDF readers allow
_MOST_OVERVIEW_BYTES = 100_000_000  # for one file: about 60 pages of A4
_LONGEST_OVERVIEW = 1500  # pixels
_MOST_OPEN = 6
_MOST_OPEN_BYTES = 60_000_000  # of the files that are kept beside the one in use
_LETTER = Box(0, 0, 612, 792)  # what readers take for a page that states no size
UNREADABLE = "unreadable-picture"
SAVE_AGAIN = "download it again, or print it to a new PDF from a PDF reader"


class PdfPage(NamedTuple):
    """Lengths are millimetres from the top left of the page as it is shown."""

    width: float
    height: float
    matrix: Matrix  # from the space of the page's own operators, in which PDFium gives its objects
    trim: Box | None  # its TrimBox, if that is smaller than the page
    bleed: Box | None  # likewise its BleedBox

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)


class Refused(Exception):
    """Its arguments are what to say after the file's name, a hint and a code."""


class NotOpen(Exception):
    """The worker is new, or has closed the file to make room."""


class OpenPdf:
    def __init__(self, data: bytes, pages: list[PdfPage]) -> None:
        self.data = data
        self.pages = pages
        self._last: tuple[int, pypdfium2.PdfPage] | None = None
        self._overviews: dict[int, tuple[tuple[int, int], bytes]] = {}
        self._overview_bytes = 0

    @cached_property
    def document(self) -> pypdfium2.PdfDocument:
        import pypdfium2

        return pypdfium2.PdfDocument(self.data)

    @cached_property
    def reader(self) -> pypdf.PdfReader:
        import pypdf

        pypdf.generic.NameObject.CHARSETS = ("latin-1",) * 3  # so a name is written again byte for byte
        return pypdf.PdfReader(io.BytesIO(self.data))

    def page(self, number: int) -> pypdfium2.PdfPage:
        """Return a page, counting from 1. It keeps its decoded pictures, and is closed when another is asked for."""
        if not self._last or self._last[0] != number:
            if self._last:
                self._last[1].close()
                self._last = None
            self._last = number, self.document[number - 1]
        return self._last[1]

    def overview(self, number: int) -> tuple[tuple[int, int], bytes]:
        """Return the size and the RGB pixels of a small drawing of a whole page, which is made only once."""
        if number in self._overviews:
            return self._overviews[number]
        page = self.pages[number - 1]
        scale = min(OVERVIEW_PER_MM, _LONGEST_OVERVIEW / max(page.width, page.height))
        size = max(round(page.width * scale), 1), max(round(page.height * scale), 1)
        overview = size, self.draw(number, size)
        if self._overview_bytes < _MOST_OVERVIEW_BYTES:
            self._overviews[number] = overview
            self._overview_bytes += len(overview[1])
        return overview

    def draw(self, number: int, size: tuple[int, int], area: Box | None = None) -> bytes:
        """Return the RGB pixels of an area of a page, or of all of it, as it prints on white."""
        import pypdfium2
        from pypdfium2 import raw

        page, shown = self.page(number), self.pages[number - 1]
        area = area or shown.box
        across, down = size[0] / area.width, size[1] / area.height
        # PDFium has turned and cropped the page already, but takes no notice of its UserUnit.
        unit = shown.width / page.get_width()
        matrix = raw.FS_MATRIX(unit * across, 0, 0, unit * down, -area.x * across, -area.y * down)
        clip = raw.FS_RECTF(matrix.e, matrix.f, matrix.e + shown.width * across, matrix.f + shown.height * down)
        bitmap = pypdfium2.PdfBitmap.new_native(*size, raw.FPDFBitmap_BGR)
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, *size)
        raw.FPDF_RenderPageBitmapWithMatrix(bitmap, page, matrix, clip, raw.FPDF_PRINTING | raw.FPDF_REVERSE_BYTE_ORDER)
        return bytes(bitmap.buffer)


def fill_pixels(page: pypdfium2.PdfPage, width: int, height: int, paper: bytearray | None) -> bytearray:
    """Draw one of our own pages on exactly so many BGRX pixels, and close it. It runs outside the worker too."""
    import pypdfium2

    # pypdfium2's own `render` works from a scale, and can come out a pixel off.
    pixels = bytearray(paper) if paper else bytearray(b"\xff") * (4 * width * height)
    buffer = (ctypes.c_ubyte * len(pixels)).from_buffer(pixels)
    bitmap = pypdfium2.PdfBitmap.new_native(width, height, pypdfium2.raw.FPDFBitmap_BGRx, buffer=buffer)
    pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
    bitmap.close()
    page.close()
    return pixels


def own_page_pixels(pdf: OpenPdf, index: int, width: int, height: int, paper: bytearray | None) -> bytearray:
    return fill_pixels(pdf.document[index], width, height, paper)


def own_page_size(pdf: OpenPdf, index: int) -> tuple[float, float]:
    """Return it in points."""
    width, height = pdf.document.get_page_size(index)
    return width, height


_open: dict[str, OpenPdf] = {}  # the one that was used last comes last


def guarded(function: Callable[..., T], arguments: tuple[Any, ...]) -> T:
    try:
        return function(*arguments)
    except (Refused, NotOpen, Mistake, MemoryError):
        raise
    except Exception as error:  # pypdf raises many kinds for a damaged file
        raise Refused("is damaged or incomplete", SAVE_AGAIN, UNREADABLE) from error


def run(
    key: str, content: tuple[bytes, list[PdfPage]] | None, function: Callable[..., T], arguments: tuple[Any, ...]
) -> T:
    if not (pdf := OpenPdf(*content) if content else _open.get(key)):
        raise NotOpen
    _keep(key, pdf)
    return function(pdf, *arguments)


def clean(key: str, data: bytes) -> tuple[bytes, list[PdfPage]]:
    """Return a file as PDFium saves it, and its pages."""
    from pypdfium2 import raw

    with _loaded(data) as document:
        if len(document) > MOST_PAGES:
            raise Refused(f"is over the limit of {MOST_PAGES:,} pages", "save it as several files", "over-limit")
        pdf = OpenPdf(_saved(document), [])
        if len(pdf.reader.pages) != len(document):
            raise Refused("is damaged or incomplete", SAVE_AGAIN, UNREADABLE)
        pages = [_measured(page, number) for number, page in enumerate(pdf.reader.pages, 1)]
        if annotated := [at for at, page in enumerate(pdf.reader.pages) if _has_comments(page)]:
            for at in annotated:
                page = document[at]
                raw.FPDFPage_Flatten(page, raw.FLAT_PRINT)
                page.close()
            pdf = OpenPdf(_saved(document), [])
    pdf.pages = pages
    _keep(key, pdf)
    return pdf.data, pages


def _keep(key: str, pdf: OpenPdf) -> None:
    _open.pop(key, None)
    while len(_open) >= _MOST_OPEN or sum(len(other.data) for other in _open.values()) > _MOST_OPEN_BYTES:
        del _open[next(iter(_open))]
    _open[key] = pdf


def _loaded(data: bytes) -> pypdfium2.PdfDocument:
    import pypdfium2

    if b"%PDF" not in data[:1024]:
        raise Refused("is not a PDF" if data else "is empty", "save or download it again", UNREADABLE)
    try:
        return pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        if error.err_code in (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY):
            hint = "open it in a PDF reader, and save or print a copy that has none"
            raise Refused("is locked with a password", hint, UNREADABLE) from None
        raise


def _saved(document: pypdfium2.PdfDocument) -> bytes:
    from pypdfium2 import raw

    document.save(file := io.BytesIO(), flags=raw.FPDF_REMOVE_SECURITY)
    return file.getvalue()


def entry(dictionary: Any, key: str, kind: type[T]) -> T | None:
    """Return what a PDF's dictionary holds under a key, unless either is of the wrong kind."""
    value = dictionary[key] if isinstance(dictionary, dict) and key in dictionary else None
    return value if isinstance(value, kind) else None


def _has_comments(page: pypdf.PageObject) -> bool:
    """Whether it has annotations that draw something, such as the filled fields of a form."""
    return any(entry(each.get_object(), "/AP", dict) for each in entry(page, "/Annots", list) or ())


def _measured(page: pypdf.PageObject, number: int) -> PdfPage:
    media = _box(page, "/MediaBox") or _LETTER
    crop = (_box(page, "/CropBox") or media).overlap(media) or media
    unit = POINT * (entry(page, "/UserUnit", float) or entry(page, "/UserUnit", int) or 1)
    quarters = int((entry(page, "/Rotate", int) or entry(page, "/Rotate", float) or 0) / 90) % 4
    matrix = then((unit, 0, 0, -unit, 0, 0), turn(90 * quarters))
    x, y, width, height = crop.through(matrix)
    matrix = then(matrix, shift(-x, -y))
    if not max(width, height) <= LONGEST_SIDE + 1:
        what = f"has a page, number {number}, that is over the limit of {LONGEST_SIDE:,} mm a side"
        raise Refused(what, "save it at the size that it is to print", "over-limit")

    def inner(key: str) -> Box | None:
        box = (_box(page, key) or crop).overlap(crop) or crop
        is_smaller = crop.width + crop.height - box.width - box.height > 0.5
        return box.through(matrix) if is_smaller else None

    return PdfPage(width, height, matrix, inner("/TrimBox"), inner("/BleedBox"))


def _box(page: pypdf.PageObject, key: str) -> Box | None:
    values = [each.get_object() for each in entry(page, key, list) or ()]
    if len(values) != 4 or not all(isinstance(value, int | float) for value in values):
        return None
    (left, right), (bottom, top) = sorted(map(float, values[::2])), sorted(map(float, values[1::2]))
    return Box(left, bottom, right - left, top - bottom) if right > left and top > bottom else None
