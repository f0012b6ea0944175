"""The objects that draw a stranger's page, written out again for a PDF of ours. It runs in the worker of `pdf_file.py`.

Only the keys that take part in drawing are copied, so no script, link, attachment or metadata can come along.
"""

from __future__ import annotations

import re
import zlib
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from cardgen.core.geometry import inverse
from cardgen.sources.pdf_worker import OpenPdf, entry

_KEYS_BY_OWNER = {
    "any": "Type Subtype Resources Matrix BBox Filter DecodeParms OC",
    "filter": "Predictor Colors Columns EarlyChange K EndOfLine EncodedByteAlign Rows EndOfBlock BlackIs1 "
    "DamagedRowsBeforeError JBIG2Globals ColorTransform",
    "font": "BaseFont FirstChar LastChar Widths FontDescriptor Encoding ToUnicode BaseEncoding Differences FontBBox "
    "FontMatrix CharProcs DescendantFonts CIDSystemInfo Registry Ordering Supplement DW W DW2 W2 CIDToGIDMap "
    "CMapName WMode UseCMap",
    "font descriptor": "FontName FontFamily FontStretch FontWeight Flags ItalicAngle Ascent Descent Leading CapHeight "
    "XHeight StemV StemH AvgWidth MaxWidth MissingWidth FontFile FontFile2 FontFile3 Length1 Length2 Length3",
    "image": "Width Height ColorSpace BitsPerComponent Intent ImageMask Mask Decode Interpolate SMask",
    "transparency": "Group S CS I G BC TR SMaskInData Matte",
    "graphics state": "LW LC LJ ML D RI OP op OPM Font BG BG2 UCR UCR2 TR2 FL SM SA BM CA ca AIS TK UseBlackPtComp",
    "colour space": "WhitePoint BlackPoint Gamma Range N Alternate Colorants Process Components",
    "pattern": "PatternType PaintType TilingType XStep YStep Shading ExtGState",
    "shading": "ShadingType Background AntiAlias Coords Domain Function Extend BitsPerCoordinate BitsPerFlag "
    "VerticesPerRow",
    "function": "FunctionType Size BitsPerSample Order Encode C0 C1 Functions Bounds",
    "layer": "OCGs P VE",
}
DRAWING_KEYS = frozenset(f"/{key}" for keys in _KEYS_BY_OWNER.values() for key in keys.split())
_RESOURCES = ("/ExtGState", "/ColorSpace", "/Pattern", "/Shading", "/XObject", "/Font", "/Properties")
_TABLES = ("/CharProcs", "/Colorants")  # their keys are the file's own names
TABLES_OF_NAMES = frozenset(_RESOURCES + _TABLES)
_NAME = re.compile(rb"/[^\s\0/\[\]()<>{}%]*")
_ESCAPE = re.compile(rb"#([0-9a-fA-F]{2})")
_NEEDS_ESCAPE = re.compile(rb"[^!-~]|[#/\[\]()<>{}%]")
_JPEG_NOTES = (0xE1, 0xED, 0xFE)  # the markers of Exif and XMP, of Photoshop's data, and of a comment

Part = bytes | int  # PDF's own syntax, or the number of the object that is referred to


class CopiedObject(NamedTuple):
    parts: list[Part]
    stream: bytes | None = None  # with one, the parts are the entries of its dictionary, but for its length
    is_transparent: bool = False
    layer_shows: bool | None = None  # None unless it is a layer

    @property
    def references(self) -> list[int]:
        return [part for part in self.parts if isinstance(part, int)]


def copy_page(pdf: OpenPdf, number: int) -> CopiedObject:
    """Return a page as a form whose space is the page as shown, in millimetres."""
    page, shown = pdf.reader.pages[number - 1], pdf.pages[number - 1]
    listed = entry(page, "/Contents", list) or [entry(page, "/Contents", dict)]
    streams = [stream for each in listed if _is_stream(stream := _resolved(each))]
    operators = b"\n".join(stream.get_data() for stream in streams)
    crop = shown.box.through(inverse(shown.matrix))
    copier = _Copier()
    copier.write(b"/Type/XObject/Subtype/Form/BBox[%b]" % _numbers([crop.x, crop.y, crop.right, crop.bottom]))
    copier.write(b"/Matrix[%b]/Filter/FlateDecode" % _numbers(shown.matrix))
    copier.resources(entry(page, "/Resources", dict), operators)
    is_packed = len(streams) == 1 and streams[0].get("/Filter") == "/FlateDecode" and "/DecodeParms" not in streams[0]
    return copier.result(streams[0]._data if is_packed else zlib.compress(operators))


def copy_objects(pdf: OpenPdf, numbers: Iterable[int]) -> dict[int, CopiedObject]:
    return {number: _copy(pdf, number) for number in numbers}


def _copy(pdf: OpenPdf, number: int) -> CopiedObject:
    value, copier = pdf.reader.get_object(number), _Copier()
    if entry(value, "/Type", str) == "/OCG":
        return CopiedObject([b"<</Type/OCG/Name(Layer)>>"], layer_shows=_prints(pdf, number))
    if not _is_stream(value):
        copier.value(value)
        return copier.result(None)
    if entry(value, "/Subtype", str) == "/PS" or entry(value, "/Type", str) in ("/EmbeddedFile", "/Metadata"):
        return CopiedObject([b"null"])
    return _copy_stream(value)


def _copy_stream(stream: Any) -> CopiedObject:
    copier, data = _Copier(), stream._data  # as it is stored
    copier.entries(stream, stream.get_data() if "/Resources" in stream else None)
    if "/Filter" not in stream:
        copier.write(b"/Filter/FlateDecode")
        data = zlib.compress(data)
    elif stream["/Filter"] in ("/DCTDecode", ["/DCTDecode"]):
        data = _without_notes(data)
    return copier.result(data)


class _Copier:
    def __init__(self) -> None:
        self._parts: list[Part] = []
        self._text = bytearray()
        self._is_transparent = False

    def result(self, stream: bytes | None) -> CopiedObject:
        return CopiedObject([*self._parts, bytes(self._text)], stream, self._is_transparent)

    def write(self, text: bytes) -> None:
        self._text += text

    def value(self, value: Any) -> None:
        from pypdf import generic

        if isinstance(value, int):
            self.write(b" %d" % value)
        elif isinstance(value, float):
            self.write(b" " + _numbers([value]))
        elif isinstance(value, generic.NameObject):
            self.write(_name(value))
        elif isinstance(value, list):
            self.write(b"[")
            for item in value:
                self.value(item)
            self.write(b"]")
        elif isinstance(value, dict):
            self.write(b"<<")
            self.entries(value)
            self.write(b">>")
        elif isinstance(value, generic.IndirectObject):
            self._parts += [bytes(self._text), value.idnum]
            self._text.clear()
        elif isinstance(value, generic.TextStringObject | generic.ByteStringObject):
            self.write(b"<%b>" % value.original_bytes.hex().encode())
        elif isinstance(value, generic.BooleanObject):
            self.write(b" true" if value.value else b" false")
        else:
            self.write(b" null")

    def entries(self, dictionary: Any, operators: bytes | None = None) -> None:
        self._is_transparent |= _is_transparent(dictionary)
        for key, value in dictionary.items():
            if key == "/Resources":
                self.resources(_resolved(value), operators)
            elif key in _TABLES:
                self._table(key, _items(_resolved(value)))
            elif key in DRAWING_KEYS:
                self.write(_name(key))
                self.value(value)

    def resources(self, resources: Any, operators: bytes | None) -> None:
        """Copy those that the operators name. Some programs give every page a list of all the file's pictures."""
        tables = {kind: _items(entry(resources, kind, dict)) for kind in _RESOURCES}
        if operators is not None:
            names = {_unescaped(name) for name in set(_NAME.findall(operators))}
            names |= {"/DefaultGray", "/DefaultRGB", "/DefaultCMYK"}
            used = {kind: [item for item in items if item[0] in names] for kind, items in tables.items()}
            if not any(_borrows_resources(_resolved(value)) for _, value in used["/XObject"] + used["/Font"]):
                tables = used
        self.write(b"/Resources<<")
        for kind, items in tables.items():
            if items:
                self._table(kind, items)
        self.write(b">>")

    def _table(self, key: str, items: list[tuple[str, Any]]) -> None:
        self.write(_name(key) + b"<<")
        for name, value in items:
            self.write(_name(name))
            self.value(value)
        self.write(b">>")


def _resolved(value: Any) -> Any:
    return value if value is None else value.get_object()


def _items(table: Any) -> list[tuple[str, Any]]:
    return list(table.items()) if isinstance(table, dict) else []


def _is_stream(value: Any) -> bool:
    return hasattr(value, "get_data")


def _borrows_resources(value: Any) -> bool:
    return entry(value, "/Subtype", str) in ("/Form", "/Type3") and "/Resources" not in value


def _is_transparent(dictionary: Any) -> bool:
    opacities = (_resolved(dictionary.get(key)) for key in ("/ca", "/CA"))
    return (
        any(isinstance(opacity, int | float) and opacity < 1 for opacity in opacities)
        or _resolved(dictionary.get("/BM")) not in (None, "/Normal", "/Compatible")
        or entry(dictionary, "/SMask", dict) is not None
        or bool(entry(dictionary, "/SMaskInData", int))
    )


def _prints(pdf: OpenPdf, number: int) -> bool:
    """Tell whether a layer shows on paper, as PDFium judges it."""
    usage = entry(pdf.reader.get_object(number), "/Usage", dict)
    for purpose in ("/Print", "/View"):
        if state := entry(entry(usage, purpose, dict), f"{purpose}State", str):
            return state != "/OFF"
    settings = entry(entry(pdf.reader.root_object, "/OCProperties", dict), "/D", dict)
    on, off = ([getattr(each, "idnum", None) for each in entry(settings, key, list) or ()] for key in ("/ON", "/OFF"))
    return number not in off and (number in on or entry(settings, "/BaseState", str) != "/OFF")


def _without_notes(jpeg: bytes) -> bytes:
    def segments() -> Iterator[bytes]:
        at = 2
        yield jpeg[:at]
        while jpeg[at : at + 1] == b"\xff" and jpeg[at + 1 : at + 2] >= b"\xe0" and jpeg[at + 1] != 0xFF:
            end = at + 2 + int.from_bytes(jpeg[at + 2 : at + 4])
            if jpeg[at + 1] not in _JPEG_NOTES:
                yield jpeg[at:end]
            at = end
        yield jpeg[at:]

    return b"".join(segments())


def _numbers(values: Iterable[float]) -> bytes:
    return " ".join(f"{float(value):.9f}".rstrip("0").rstrip(".") for value in values).encode()


def _name(name: str) -> bytes:
    return b"/" + _NEEDS_ESCAPE.sub(lambda found: b"#%02X" % found[0][0], name[1:].encode("latin-1"))


def _unescaped(name: bytes) -> str:
    return _ESCAPE.sub(lambda found: bytes([int(found[1], 16)]), name).decode("latin-1")
