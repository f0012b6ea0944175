"""Pages of other PDFs in one of ours. Each page is stored once, as is each font and picture that pages share.

A part of such a page is a picture whose `Bitmap` also has a `vector`. Whatever needs pixels asks for them as usual, and
the painter clips the page's form instead.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary

from reportlab.pdfbase import pdfdoc

from cardgen.core.bitmap import SourcePage
from cardgen.core.problems import display_path
from cardgen.sources.limits import OverLimit
from cardgen.sources.pdf_file import PdfFile
from cardgen.sources.pdf_objects import CopiedObject, copy_objects, copy_page

if TYPE_CHECKING:
    from collections.abc import Iterable

# A file can name one object so often that copies of it would fill the memory.
_MOST_GROWTH = 4
_LEAST_ALLOWANCE = 200_000_000


class _Copies:
    """What the worker has copied from one file. A page goes by the negative of its number."""

    def __init__(self) -> None:
        self.objects: dict[int, CopiedObject] = {}
        self.size = 0


_copies: WeakKeyDictionary[PdfFile, _Copies] = WeakKeyDictionary()


def _objects_of(page: SourcePage) -> dict[int, CopiedObject]:
    """Return the page's form, and all that it needs."""
    pdf = page.file
    assert isinstance(pdf, PdfFile)
    copies = _copies.setdefault(pdf, _Copies())

    def add(objects: dict[int, CopiedObject]) -> None:
        copies.size += sum(len(each.stream or b"") + _length(each) for each in objects.values())
        if copies.size > _LEAST_ALLOWANCE + _MOST_GROWTH * len(pdf.data):
            message = f"the pages of {display_path(pdf.path)} unpack to over {_MOST_GROWTH} times the file's size"
            raise OverLimit(message, "print it to a new PDF from a PDF reader")
        copies.objects |= objects

    if -page.number not in copies.objects:
        add({-page.number: pdf.call(copy_page, page.number, page=page.number)})
    found: dict[int, CopiedObject] = {}
    wanted = [-page.number]
    while wanted:
        if missing := [number for number in wanted if number not in copies.objects]:
            add(pdf.call(copy_objects, missing, page=page.number))
        found |= {number: copies.objects[number] for number in wanted}
        wanted = sorted({inner for number in wanted for inner in found[number].references if inner not in found})
    return found


def _length(copied: CopiedObject) -> int:
    return sum(len(part) for part in copied.parts if isinstance(part, bytes))


def has_transparency(page: SourcePage) -> bool:
    return any(each.is_transparent for each in _objects_of(page).values())


class Importer:
    def __init__(self, document: pdfdoc.PDFDocument) -> None:
        self.has_transparency = False  # among the pages so far
        self._document = document
        self._references: dict[object, dict[int, Any]] = {}  # for each file, by the numbers that objects have there
        self._pages: dict[SourcePage, Any] = {}
        self._layers: list[tuple[Any, bool]] = []

    def form(self, page: SourcePage) -> Any:
        """Return the reference to a page's form."""
        if page not in self._pages:
            references = self._references.setdefault(page.file, {})
            for number, copied in _objects_of(page).items():
                if number not in references:
                    references[number] = self._document.Reference(_Imported(copied, references))
                    self.has_transparency |= copied.is_transparent
                    if copied.layer_shows is not None:
                        self._layers.append((references[number], copied.layer_shows))
            self._pages[page] = references[-page.number]
        return self._pages[page]

    def declare_layers(self) -> None:
        """Without this, readers show the hidden ones."""
        if self._layers:
            every = _array(layer for layer, _ in self._layers)
            hidden = _array(layer for layer, shows in self._layers if not shows)
            catalog = self._document.Catalog
            catalog.OCProperties = pdfdoc.PDFDictionary({"OCGs": every, "D": pdfdoc.PDFDictionary({"OFF": hidden})})
            catalog.__NoDefault__ = [*catalog.__NoDefault__, "OCProperties"]  # it writes only the keys in this list


def _array(items: Iterable[Any]) -> pdfdoc.PDFArray:
    return pdfdoc.PDFArray(list(items))


class _Imported(pdfdoc.PDFObject):  # type: ignore[misc]
    def __init__(self, copied: CopiedObject, references: dict[int, Any]) -> None:
        self._copied = copied
        self._references = references

    def format(self, document: pdfdoc.PDFDocument) -> bytes:
        parts, stream = self._copied.parts, self._copied.stream
        text = b"".join(
            part if isinstance(part, bytes) else b" " + self._references[part].format(document) for part in parts
        )
        return text if stream is None else b"<<%b/Length %d>>\nstream\n%b\nendstream" % (text, len(stream), stream)
