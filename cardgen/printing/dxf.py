"""A DXF file of closed outlines: R2010, which can declare its units, with all that this version requires."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from cardgen.core.sizes import Size

_Tags = list[tuple[int, object]]  # each value after its group code

_MILLIMETRES = 4
_MODEL, _PAPER = "*Model_Space", "*Paper_Space"
_LINE_TYPE: _Tags = [(3, ""), (72, 65), (73, 0), (40, 0.0)]
# Each table's class of record, and the records that it must have.
_TABLES: dict[str, tuple[str, dict[str, _Tags]]] = {
    "VPORT": ("", {}),
    "LTYPE": ("AcDbLinetypeTableRecord", dict.fromkeys(("ByBlock", "ByLayer", "Continuous"), _LINE_TYPE)),
    "LAYER": ("AcDbLayerTableRecord", {"0": [(62, 7), (6, "Continuous")]}),
    "STYLE": ("AcDbTextStyleTableRecord", {"Standard": [(40, 0.0), (41, 1.0), (3, "txt")]}),
    "VIEW": ("", {}),
    "UCS": ("", {}),
    "APPID": ("AcDbRegAppTableRecord", {"ACAD": []}),
    "DIMSTYLE": ("AcDbDimStyleTableRecord", {"Standard": []}),
    "BLOCK_RECORD": ("AcDbBlockTableRecord", {_MODEL: [], _PAPER: []}),
}


class Circle(NamedTuple):
    x: float
    y: float
    radius: float


class Vertex(NamedTuple):
    x: float
    y: float
    bulge: float = 0  # of the side that leaves it


def dxf_bytes(page: Size, outlines: Sequence[Circle | list[Vertex]]) -> bytes:
    """Lengths are millimetres from the page's bottom left corner."""
    writer = _Writer()
    sections = {
        "CLASSES": [],
        "TABLES": [tag for name in _TABLES for tag in writer.table(name)],
        "BLOCKS": [*writer.block(_MODEL), *writer.block(_PAPER)],
        "ENTITIES": [tag for outline in outlines for tag in writer.outline(outline)],
        "OBJECTS": writer.dictionaries(),
    }
    header: _Tags = [(9, "$ACADVER"), (1, "AC1024"), (9, "$HANDSEED"), (5, next(writer.handles))]
    header += [(9, "$INSUNITS"), (70, _MILLIMETRES), (9, "$MEASUREMENT"), (70, 1)]
    header += [(9, "$LIMMIN"), (10, 0.0), (20, 0.0), (9, "$LIMMAX"), (10, page.width), (20, page.height)]
    tags: _Tags = []
    for name, content in ({"HEADER": header} | sections).items():
        tags += [(0, "SECTION"), (2, name), *content, (0, "ENDSEC")]
    tags.append((0, "EOF"))
    return "".join(f"{code:>3}\n{round(v, 6) if isinstance(v, float) else v}\n" for code, v in tags).encode()


class _Writer:
    """Everything in the file has a handle, and names its owner's."""

    def __init__(self) -> None:
        self.handles: Iterator[str] = (f"{number:X}" for number in count(1))
        self._records: dict[str, str] = {}  # their handles, by name

    def table(self, name: str) -> _Tags:
        record_class, records = _TABLES[name]
        table = next(self.handles)
        tags: _Tags = [(0, "TABLE"), (2, name), (5, table), (330, 0), (100, "AcDbSymbolTable"), (70, len(records))]
        if name == "DIMSTYLE":
            tags.append((100, "AcDbDimStyleTable"))
        for record, own in records.items():
            handle = self._records[record] = next(self.handles)
            tags += [(0, name), (105 if name == "DIMSTYLE" else 5, handle), (330, table)]
            tags += [(100, "AcDbSymbolTableRecord"), (100, record_class), (2, record), (70, 0), *own]
        return [*tags, (0, "ENDTAB")]

    def block(self, name: str) -> _Tags:
        owner = self._records[name]
        tags = self._entity("BLOCK", owner)
        tags += [(100, "AcDbBlockBegin"), (2, name), (70, 0), *_point(0, 0), (3, name), (1, "")]
        return [*tags, *self._entity("ENDBLK", owner), (100, "AcDbBlockEnd")]

    def outline(self, outline: Circle | list[Vertex]) -> _Tags:
        model = self._records[_MODEL]
        if isinstance(outline, Circle):
            x, y, radius = outline
            return [*self._entity("CIRCLE", model), (100, "AcDbCircle"), *_point(x, y), (40, radius)]
        tags = self._entity("POLYLINE", model)
        polyline = dict(tags)[5]
        tags += [(100, "AcDb2dPolyline"), (66, 1), *_point(0, 0), (70, 1)]  # vertices follow, and it is closed
        for x, y, bulge in outline:
            tags += self._entity("VERTEX", polyline)
            tags += [(100, "AcDbVertex"), (100, "AcDb2dVertex"), *_point(x, y), (42, float(bulge)), (70, 0)]
        return [*tags, *self._entity("SEQEND", polyline)]

    def dictionaries(self) -> _Tags:
        root, groups = next(self.handles), next(self.handles)
        tags: _Tags = [(0, "DICTIONARY"), (5, root), (330, 0), (100, "AcDbDictionary"), (281, 1)]
        tags += [(3, "ACAD_GROUP"), (350, groups)]
        return [*tags, (0, "DICTIONARY"), (5, groups), (330, root), (100, "AcDbDictionary"), (281, 1)]

    def _entity(self, kind: str, owner: object) -> _Tags:
        return [(0, kind), (5, next(self.handles)), (330, owner), (100, "AcDbEntity"), (8, "0")]


def _point(x: float, y: float) -> _Tags:
    return [(10, float(x)), (20, float(y)), (30, 0.0)]
