"""A file for each sheet that tells a machine where to cut: DXF for a Silhouette, SVG for a laser, PNG for a Cricut.

They are made from the pieces' outlines alone.
"""

from __future__ import annotations

import io
import math
from collections.abc import Iterator, Sequence

from cardgen.core.face import Face
from cardgen.core.geometry import Line, apply, box_around, shift
from cardgen.core.outlines import CIRCLE, Rounded
from cardgen.core.polygons import corners_of
from cardgen.core.sizes import Size
from cardgen.core.svg_path import path_data
from cardgen.core.units import INCH
from cardgen.documents.drafting import path_through
from cardgen.imposition.cutters import Cutter
from cardgen.imposition.slots import Slot
from cardgen.pdf.raster import clear_outside, render
from cardgen.printing.dxf import Circle, Vertex, dxf_bytes
from cardgen.printing.sheets import CardSheets, FilledSheet, placing

_DPI = 300
_QUARTER = math.tan(math.pi / 8)  # DXF's bulge for a quarter circle


def cut_files(runs: Sequence[CardSheets], cutter: Cutter, stem: str) -> dict[str, bytes]:
    """Return the files by name, in the order of the sheets."""
    sheets = [
        (sheet, run.pages[n * (1 + run.two_sided)].face, run.is_cut_from_back)
        for run in runs
        for n, sheet in enumerate(run.filled)
    ]
    files = {}
    for number, (sheet, page, is_cut_from_back) in enumerate(sheets, 1):
        name = f"{stem}-{number:0{len(str(len(sheets)))}}"
        if cutter == "silhouette":
            files[f"{name}.dxf"] = _dxf(page.size, sheet.grid.backs if is_cut_from_back else sheet.grid.fronts)
        elif cutter == "laser":
            files[f"{name}.svg"] = _svg(page.size, sheet.grid.fronts, list(_folds(sheet)))
        else:
            # Design Space pays no heed to a picture's resolution, so the width has to be typed in.
            width, content = _png(page, sheet.grid.fronts)
            files[f"{name}-{width:.1f}mm-wide.png"] = content
    return files


def _folds(sheet: FilledSheet) -> Iterator[Line]:
    for copy, slot in zip(sheet.copies, sheet.grid.fronts, strict=True):
        if copy.assembly:
            matrix = placing(copy.front.size, slot)
            yield from ((apply(matrix, *start), apply(matrix, *end)) for start, end in copy.assembly.folds)


def _svg(page: Size, slots: Sequence[Slot], folds: Sequence[Line]) -> bytes:
    """Scores come first, while the pieces are still held by the sheet."""
    paths = [(path_through(folds), "#0000ff")] if folds else []
    paths += [(slot.outline.path(slot.cut), "#ff0000") for slot in slots]
    size = f'width="{page.width:g}mm" height="{page.height:g}mm" viewBox="0 0 {page.width:g} {page.height:g}"'
    lines = [
        f'<path d="{path_data(path)}" fill="none" stroke="{color}" stroke-width="0.025"/>' for path, color in paths
    ]
    return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" {size}>', *lines, "</svg>\n"]).encode()


def _dxf(page: Size, slots: Sequence[Slot]) -> bytes:
    outlines: list[Circle | list[Vertex]] = []
    for slot in slots:
        if slot.outline == CIRCLE:
            x, y = slot.cut.center
            outlines.append(Circle(x, page.height - y, slot.cut.width / 2))
        else:
            outlines.append([Vertex(x, page.height - y, bulge) for x, y, bulge in _vertices(slot)])
    return dxf_bytes(page, outlines)


def _vertices(slot: Slot) -> list[tuple[float, float, float]]:
    """Return each corner on the page, and the bulge of the side that leaves it."""
    if not isinstance(slot.outline, Rounded):
        return [(x, y, 0) for x, y in slot.outline.points(slot.cut)]
    r, corners = slot.outline.radius, corners_of(slot.cut)
    ways = [(0, -1), (1, 0), (0, 1), (-1, 0), (0, -1)]  # in which the line runs into each corner, clockwise
    return [
        vertex
        for (x, y), (dx, dy), (du, dv) in zip(corners, ways, ways[1:], strict=False)
        for vertex in ((x - r * dx, y - r * dy, -_QUARTER), (x + r * du, y + r * dv, 0))
    ]


def _png(page: Face, slots: Sequence[Slot]) -> tuple[float, bytes]:
    """Return the width and the picture of a sheet's pieces, with nothing between them."""
    box = box_around([slot.cut for slot in slots])
    pixels = round(box.width / INCH * _DPI), round(box.height / INCH * _DPI)
    view = page.inset(0, 0)
    view.matrix = shift(-box.x, -box.y)
    image = render(Face(Size(box.width, box.height), [view]), pixels)
    image = clear_outside(image, box, [slot.outline.path(slot.cut) for slot in slots])
    image.save(file := io.BytesIO(), "PNG", compress_level=4, dpi=(_DPI, _DPI))
    return box.width, file.getvalue()
