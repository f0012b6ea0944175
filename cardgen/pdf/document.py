"""Pages to a PDF file, through ReportLab's document objects.

ReportLab supplies only the objects and the file's structure, since its canvas can't place shaped glyphs.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from reportlab.pdfbase import pdfdoc
from reportlab.pdfbase.pdfdoc import PDFDictionary

from cardgen.core.bitmap import Bitmap, SourcePage
from cardgen.core.face import MAX_BLEED, Face, Gradient
from cardgen.core.font import Font, Glyph
from cardgen.core.geometry import Box, Path
from cardgen.core.progress import tracked
from cardgen.core.units import POINT
from cardgen.pdf.fonts import embed_font
from cardgen.pdf.images import embed_picture
from cardgen.pdf.packed import UnpackedFace
from cardgen.pdf.paint import (
    Blend,
    Fade,
    Opacity,
    Painted,
    Resource,
    Resources,
    TransparencyGroup,
    fingerprint,
    numbers,
    paint,
    painted,
)
from cardgen.pdf.pdfx import PDFX_VERSION, declare_pdfx
from cardgen.pdf.streams import add_stream
from cardgen.pdf.usage import Words, glyph_of, usage_of

if TYPE_CHECKING:
    from cardgen.pdf.imported import Importer

Duplex = Literal["none", "long", "short"]
_DUPLEX = {"none": "/Simplex", "long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge"}
_PDF_VERSION = (1, 7)  # the first with the Duplex preference
# Without it, some readers blend a page in CMYK, which dulls its colours and thickens its type.
_RGB_GROUP = "<< /S /Transparency /I true /CS /DeviceRGB >>"


class Page(NamedTuple):
    face: Face
    trim: Box | None = None
    bleed: Box | None = None


def write_pdf(pages: Sequence[Page], *, title: str, duplex: Duplex = "none", pdfx: bool = False) -> bytes:
    """`pdfx` declares the file PDF/X-1a. Its pages must have a trim box, and hold only opaque CMYK."""
    document = pdfdoc.PDFDocument(invariant=1, pdfVersion=PDFX_VERSION if pdfx else _PDF_VERSION)
    if pdfx:
        declare_pdfx(document)
    else:
        document.Catalog.ViewerPreferences = PDFDictionary(
            {"PrintScaling": "/None", "Duplex": _DUPLEX[duplex], "PickTrayByPDFSize": "true"}
        )
    info = document.info
    info.title, info.author, info.subject, info.creator = title, "", "", "cardgen"
    store = _Store(document, pages)
    written = []
    for page in tracked(pages, "Writing pages", len(pages)):
        content = paint(page.face, store.is_used_once)
        height = page.face.size.height
        start = f"{numbers(1 / POINT, 0, 0, -1 / POINT, 0, height / POINT)} cm\n"
        references = {
            "Parent": document.Reference(document.Pages),
            "Contents": store.stream(start + content.operators),
            "Resources": store.page_resources(content.resources),
        }
        boxes = {"MediaBox": page.face.size.box, "TrimBox": page.trim, "BleedBox": page.bleed}
        entries = [f"/{name} {each.format(document).decode()}" for name, each in references.items()]
        entries += [f"/{name} {_rectangle(box, height)}" for name, box in boxes.items() if box]
        written.append(" ".join(entries))
        document.updateSignature(content.operators[:2000])
    store.finish()
    group = f"/Group {_RGB_GROUP} " if store.has_transparency else ""
    for text in written:
        document.Pages.addPage(document.Reference(_Written(f"<< /Type /Page {text} {group}>>")))
    data: bytes = document.GetPDFData(None)
    return data


@lru_cache(maxsize=64)
def _rectangle(box: Box, page_height: float) -> str:
    edges = box.x, page_height - box.bottom, box.right, page_height - box.y
    return f"[{numbers(*(mm / POINT for mm in edges))}]"


class _Written(pdfdoc.PDFObject):  # type: ignore[misc]
    """An object in PDF's own syntax, which spares ReportLab formatting it entry by entry."""

    def __init__(self, text: str) -> None:
        self._text = text

    def format(self, _document: object) -> bytes:
        return self._text.encode("ascii")


class _Store:
    """Puts each resource into the document once."""

    def __init__(self, document: pdfdoc.PDFDocument, pages: Sequence[Page]) -> None:
        self.has_transparency = False  # among the resources so far
        self._document = document
        self._importer: Importer | None = None
        self._stored: dict[str, str] = {}  # the reference to each
        self._tables: dict[frozenset[str], Any] = {}
        self._uses: Counter[str] = Counter()
        self._words: Words = {}
        self._glyphs: defaultdict[str, set[str]] = defaultdict(set)  # of the Faces that have no words to ask
        self._printed: dict[str, tuple[float, float]] = {}
        self._surveyed: set[tuple[str, float]] = set()
        for page in pages:
            self._survey(page.face, 1)

    def _survey(self, face: Face, scale: float) -> None:
        """Note the words of each font, the largest size of each picture, and how often each Face is used."""
        if isinstance(face, UnpackedFace):
            pictures, insets = face.pictures, face.insets
            for font, glyphs in face.glyphs:
                self._glyphs[font].update(glyphs)
        else:
            pictures, insets = usage_of(face, self._words)
        for key, wide, high in pictures:
            width, height = self._printed.get(key, (0, 0))
            self._printed[key] = max(width, wide * scale), max(height, high * scale)
        for inner, own_scale in insets:
            seen = name, inner_scale = fingerprint(inner), scale * own_scale
            self._uses[name] += 1
            if seen not in self._surveyed:
                self._surveyed.add(seen)
                self._survey(inner, inner_scale)

    def finish(self) -> None:
        if self._importer:
            self._importer.declare_layers()
            self.has_transparency |= self._importer.has_transparency

    def is_used_once(self, face: Face) -> bool:
        return self._uses[fingerprint(face)] == 1

    def stream(self, operators: str, **entries: Any) -> Any:
        return add_stream(self._document, operators.encode("latin-1"), **entries)

    def page_resources(self, resources: Resources) -> Any:
        names = frozenset(resources)
        if names not in self._tables:
            self._tables[names] = self._document.Reference(self._table(resources))
        return self._tables[names]

    def _table(self, resources: Resources) -> _Written:
        tables: defaultdict[str, list[str]] = defaultdict(list)
        for name, resource in resources.items():
            if name not in self._stored:
                self._stored[name] = self._store(resource).format(self._document).decode()
            tables[_table_of(resource)].append(f"/{name} {self._stored[name]}\n")
        whole = "".join(f"/{kind} <<\n{''.join(entries)}>> " for kind, entries in tables.items())
        return _Written(f"<< {whole}>>")

    def _store(self, resource: Resource) -> Any:
        document = self._document
        self.has_transparency |= isinstance(resource, Opacity | Fade | Blend)
        match resource:
            case Font():
                return embed_font(document, resource, self._glyphs_of(resource))
            case Bitmap():
                self.has_transparency |= not resource.is_opaque
                return embed_picture(document, resource, *self._printed[resource.key])
            case SourcePage():
                from cardgen.pdf.imported import Importer

                self._importer = self._importer or Importer(document)
                return self._importer.form(resource)
            case Face():
                return self._form(painted(resource), resource.window((MAX_BLEED,) * 4).bounds)
            case TransparencyGroup(face):
                area = face.window((MAX_BLEED,) * 4).bounds
                return self._form(painted(face), area, Group="<< /S /Transparency /I true >>")
            case Blend(mode):
                return document.Reference(PDFDictionary({"BM": f"/{mode}"}))
            case Path():
                return self._form(Painted(f"{resource.steps} f{'*' * resource.even_odd}", {}), resource.bounds)
            case Gradient():
                return document.Reference(_Written(_shading(resource, grey=False)))
            case Opacity():
                return document.Reference(PDFDictionary({"ca": resource.fill, "CA": resource.stroke}))
            case Fade(gradient, area):
                mask = self.stream(
                    "/G sh",
                    **_form_entries(area),
                    Group="<< /S /Transparency /CS /DeviceGray >>",
                    Resources=PDFDictionary({"Shading": PDFDictionary({"G": _shading(gradient, grey=True)})}),
                )
                return document.Reference(PDFDictionary({"SMask": PDFDictionary({"S": "/Luminosity", "G": mask})}))

    def _glyphs_of(self, font: Font) -> set[Glyph]:
        own = {glyph for word in self._words.get(font.key, ()) for glyph in word.glyphs}
        return own.union(map(glyph_of, self._glyphs[font.key]))

    def _form(self, content: Painted, area: Box, **entries: str) -> Any:
        # Each has a table of its own, as converters to PostScript take a shared one for a loop.
        resources = self._table(content.resources)
        return self.stream(content.operators, **_form_entries(area), **entries, Resources=resources)


def _form_entries(area: Box) -> dict[str, str]:
    box = numbers(area.x - 1, area.y - 1, area.right + 1, area.bottom + 1)
    return {"Type": "/XObject", "Subtype": "/Form", "BBox": f"[{box}]"}


def _table_of(resource: Resource) -> str:
    if isinstance(resource, Opacity | Fade | Blend):
        return "ExtGState"
    return "Font" if isinstance(resource, Font) else "Shading" if isinstance(resource, Gradient) else "XObject"


def _shading(gradient: Gradient, *, grey: bool) -> str:
    """Return a gradient's colours or, in grey, its opacity."""
    stops = [(place, numbers(color.alpha) if grey else numbers(*color[:3])) for place, color in gradient.stops]
    stops = [(0, stops[0][1]), *stops, (1, stops[-1][1])]
    spans = [(before[1], *after) for before, after in pairwise(stops) if after[0] - before[0] > 1e-4]
    parts = "".join(f"<< /FunctionType 2 /Domain [0 1] /N 1 /C0 [{start}] /C1 [{end}] >>" for start, _, end in spans)
    bounds = numbers(*(place for _, place, _ in spans[:-1]))
    axis = gradient.axis
    kind, coordinates = (2, axis) if len(axis) == 4 else (3, (*axis[:2], 0, *axis))
    return (
        f"<< /ShadingType {kind} /ColorSpace /Device{'Gray' if grey else 'RGB'} /Coords [{numbers(*coordinates)}] "
        f"/Extend [true true] /Function << /FunctionType 3 /Domain [0 1] /Functions [{parts}] /Bounds [{bounds}] "
        f"/Encode [{'0 1 ' * len(spans)}] >> >>"
    )
