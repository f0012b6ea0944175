"""Compressed streams in a PDF."""

from typing import Any

from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFDocument, PDFStream

from cardgen.core.deflate import deflate


def add_stream(document: PDFDocument, data: bytes, **entries: Any) -> Any:
    """Add the data to a document, and return the reference to it."""
    dictionary = PDFDictionary(entries | {"Filter": "/FlateDecode"})
    return document.Reference(PDFStream(dictionary, deflate(data), []))
