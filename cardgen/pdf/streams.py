"""Compressed streams in a PDF."""

from typing import Any

from isal import isal_zlib
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFDocument, PDFStream

_PACKING = 1  # ISA-L's level. It is three times as quick as zlib, for streams that are up to a fifth larger


def add_stream(document: PDFDocument, data: bytes, **entries: Any) -> Any:
    """Add the data to a document, and return the reference to it."""
    dictionary = PDFDictionary(entries | {"Filter": "/FlateDecode"})
    return document.Reference(PDFStream(dictionary, isal_zlib.compress(data, _PACKING), []))
