"""What a PDF must declare to be PDF/X-1a:2003.

DriveThruCards asks for this standard. A test checks each of its rules.
"""

from typing import Any

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFDocument, PDFInfo, PDFString

PDFX_VERSION = (1, 4)

# A printing condition that is in the ICC's registry needs no profile in the file.
_OUTPUT_INTENT = {
    "OutputConditionIdentifier": "CGATS TR 001",
    "RegistryName": "http://www.color.org",
    "Info": "U.S. Web Coated (SWOP) v2",
}


class _Info(PDFInfo):  # type: ignore[misc]
    """ReportLab's own has no room for further keys."""

    def format(self, document: PDFDocument) -> bytes:
        entries: bytes = super().format(document)
        return entries.removesuffix(b">>") + b"/GTS_PDFXVersion (PDF/X-1a:2003)\n>>"


def declare_pdfx(document: PDFDocument) -> None:
    document.info = _Info()
    intent: dict[str, Any] = {name: PDFString(text) for name, text in _OUTPUT_INTENT.items()}
    catalog = document.Catalog
    catalog.OutputIntents = PDFArray([PDFDictionary({"Type": "/OutputIntent", "S": "/GTS_PDFX", **intent})])
    catalog.__NoDefault__ = [*catalog.__NoDefault__, "OutputIntents"]  # it writes only the keys in this list
