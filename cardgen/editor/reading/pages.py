"""What the page shows of a list of pages: each page's picture, its grid, and what each cell is taken for."""

from collections.abc import Mapping
from typing import TypedDict

from cardgen.core.art import Pixels
from cardgen.core.bitmap import Bitmap
from cardgen.core.geometry import Box
from cardgen.core.problems import Mistake
from cardgen.deck.pages.grid import Axis, Grid
from cardgen.deck.pages.keys import names_file, read_pages
from cardgen.deck.pages.reading import CellReading, CellUse, PageList, PageReading
from cardgen.editor.live import LiveDeck
from cardgen.project.project import Project
from cardgen.sources.regions import Region

_Spot = tuple[str, int, object]  # a cell's file, page and box, whichever way it is turned


class AxisView(TypedDict):
    cards: int
    size: float
    start: float
    gap: float  # on average
    uneven: list[float]  # by how much each gap differs from that, if any does


class GridView(TypedDict):
    across: AxisView
    down: AxisView


class BackView(TypedDict):
    """A cell of the same list, or else a picture."""

    page: int
    cell: int
    turn: int
    picture: str


class CellView(TypedDict):
    use: CellUse
    shift: tuple[float, float]  # from its place in the grid
    turn: int
    back: BackView | None


class PageView(TypedDict):
    number: int
    picture: str
    width: float
    height: float
    grid: GridView | None
    guesses: list[GridView]
    cells: list[CellView]


class PageListView(TypedDict):
    name: str
    backs: str
    backPages: list[int]  # that `backs` names
    turn: int
    pages: list[PageView]


def page_lists(live: LiveDeck, project: Project, owner: object) -> list[PageListView]:
    viewer = _Viewer(project)
    views = [viewer.of_list(each) for each in project.deck.page_lists]
    live.pictures.offer_bitmaps(("pages", owner), viewer.bitmaps)
    return views


def name_of_list(reading: PageList) -> str:
    first, *others = dict.fromkeys(page.path.name for page in reading.pages)
    return f"{first} and {len(others)} more" if others else first


def _axis(axis: Axis) -> AxisView:
    uneven = [gap - axis.gap for gap in axis.uneven]
    return {"cards": axis.cards, "size": axis.size, "start": axis.start, "gap": axis.gap, "uneven": uneven}


def _grid(grid: Grid) -> GridView:
    return {"across": _axis(grid.across), "down": _axis(grid.down)}


def _spot(name: str) -> _Spot:
    region = Region.read(name)
    return region.file, region.page, region.box


class _Viewer:
    def __init__(self, project: Project) -> None:
        self._images = project.renderer.images
        self.bitmaps: list[Bitmap] = []

    def of_list(self, reading: PageList) -> PageListView:
        spots = {_spot(cell.art): (page.number, cell.number) for page in reading.pages for cell in page.cells}
        is_on_pages = reading.backs[:1].isdigit() and not names_file(reading.backs)
        return {
            "name": name_of_list(reading),
            "backs": reading.backs,
            "backPages": list(read_pages(reading.backs)) if is_on_pages else [],
            "turn": reading.turn,
            "pages": [self._page(page, spots) for page in reading.pages],
        }

    def _page(self, page: PageReading, spots: Mapping[_Spot, tuple[int, int]]) -> PageView:
        whole, boxes = Region.read(page.art), page.grid.cells if page.grid else []
        return {
            "number": page.number,
            "picture": self._picture(Region(whole.file, whole.page, Box(0, 0, page.width, page.height)).name),
            "width": page.width,
            "height": page.height,
            "grid": _grid(page.grid) if page.grid else None,
            "guesses": list(map(_grid, page.guesses)),
            "cells": [self._cell(cell, box, spots) for cell, box in zip(page.cells, boxes, strict=True)],
        }

    def _cell(self, cell: CellReading, in_grid: Box, spots: Mapping[_Spot, tuple[int, int]]) -> CellView:
        back: BackView | None = None
        if cell.back:
            page, number = spots.get(_spot(cell.back), (0, 0))
            picture = "" if page else self._picture(cell.back)
            back = {"page": page, "cell": number, "turn": Region.read(cell.back).turn, "picture": picture}
        shift = cell.box.x - in_grid.x, cell.box.y - in_grid.y
        return {"use": cell.use, "shift": shift, "turn": Region.read(cell.art).turn, "back": back}

    def _picture(self, name: str) -> str:
        """Return the name under which it is served. One that can't be drawn is reported on its cards."""
        try:
            art = self._images.find(name)
        except Mistake:
            return ""
        if not isinstance(art, Pixels):
            return ""
        self.bitmaps.append(art.bitmap)
        return art.bitmap.key
