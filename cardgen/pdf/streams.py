"""Compressed streams in a PDF."""

import zlib
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFDocument, PDFStream

_PACKING = 3  # zlib's level: higher ones take twice as long to save a few percent


def add_stream(document: PDFDocument, data: bytes, **entries: Any) -> Any:
    """Add the data to a document, and return the reference to it."""
    dictionary = PDFDictionary(entries | {"Filter": "/FlateDecode"})
    return document.Reference(PDFStream(dictionary, zlib.compress(data, _PACKING), []))
