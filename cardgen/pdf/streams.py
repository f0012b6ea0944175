"""Compressed streams in a PDF."""

import zlib
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFDocument, PDFStream

# zlib's quickest level. ISA-L is quicker still, but now and then gives other bytes for the same data.
_PACKING = 1


def add_stream(document: PDFDocument, data: bytes, **entries: Any) -> Any:
    """Add the data to a document, and return the reference to it."""
    dictionary = PDFDictionary(entries | {"Filter": "/FlateDecode"})
    return document.Reference(PDFStream(dictionary, zlib.compress(data, _PACKING), []))
