"""Cells that show the same stored pictures. It runs in the limited worker.

A browser rounds each card's place and size to its own pixels, so copies of one picture differ slightly when drawn.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from cardgen.core.bitmap import content_key
from cardgen.core.geometry import Box, Matrix, Point, apply, then
from cardgen.sources.pdf_worker import OpenPdf

_ROUNDING = 0.4  # mm; a browser's pixel is 0.26
_MOST_OBJECTS = 2000  # a page with more is not made of pictures
_MOST_STEPS = 30  # of a card's background or outline
_CORNERS = (0, 0), (1, 0), (0, 1)  # of a picture's own space. Three also tell its turn


class Placement(NamedTuple):
    picture: str  # the key of its stored bytes
    corners: tuple[Point, ...]  # from the cell's own corner


class _Object(NamedTuple):
    bounds: Box
    placement: Placement | None  # None unless it is a picture
    is_simple_path: bool = False


def are_same(first: Sequence[Placement], second: Sequence[Placement]) -> bool:
    if not first or [each.picture for each in first] != [each.picture for each in second]:
        return False
    corners = ([corner for each in placements for corner in each.corners] for placements in (first, second))
    return all(math.dist(one, other) <= _ROUNDING for one, other in zip(*corners, strict=True))


class Placements:
    def __init__(self, pdf: OpenPdf) -> None:
        self._pdf = pdf
        self._pages: dict[int, list[_Object]] = {}

    def within(self, page: int, area: Box) -> list[Placement]:
        """Return the pictures in an area, or none if anything but a background or an outline is drawn there too."""
        if page not in self._pages:
            self._pages[page] = self._objects_on(page)
        placements = []
        for bounds, placement, is_simple_path in self._pages[page]:
            if not bounds.grown(0.1, 0.1, 0.1, 0.1).overlap(area):  # a line has no area of its own
                continue
            if placement:
                corners = tuple((x - area.x, y - area.y) for x, y in placement.corners)
                placements.append(placement._replace(corners=corners))
            elif not (is_simple_path and _surrounds(bounds, area)):
                return []
        return placements

    def _objects_on(self, number: int) -> list[_Object]:
        objects = []
        for each in self._objects(self._pdf.page(number), None, self._pdf.pages[number - 1].matrix):
            objects.append(each)
            if len(objects) > _MOST_OBJECTS:
                return []
        return objects

    def _objects(self, page: Any, form: Any, matrix: Matrix) -> Iterator[_Object]:
        from pypdfium2 import raw

        for each in page.get_objects(max_depth=1, form=form):
            own = then(each.get_matrix().get(), matrix) if each.type != raw.FPDF_PAGEOBJ_SHADING else matrix
            if each.type == raw.FPDF_PAGEOBJ_FORM:
                yield from self._objects(page, each, own)
                continue
            left, bottom, right, top = each.get_bounds()
            bounds = Box(left, bottom, right - left, top - bottom).through(matrix)
            if each.type == raw.FPDF_PAGEOBJ_IMAGE:
                corners = tuple(apply(own, *corner) for corner in _CORNERS)
                yield _Object(bounds, Placement(content_key(bytes(each.get_data())), corners))
            else:
                is_path = each.type == raw.FPDF_PAGEOBJ_PATH
                yield _Object(bounds, None, is_path and raw.FPDFPath_CountSegments(each) <= _MOST_STEPS)


def _surrounds(outer: Box, inner: Box) -> bool:
    return outer.x <= inner.x and outer.y <= inner.y and outer.right >= inner.right and outer.bottom >= inner.bottom
