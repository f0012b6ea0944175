"""Cards in gapless grids, as virtual tables take them."""

import hashlib
import math
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

from PIL import Image

from cardgen.core.face import Face
from cardgen.core.outlines import RECTANGLE
from cardgen.core.sizes import Size
from cardgen.core.units import INCH
from cardgen.deck.model import Card
from cardgen.export.files import File, Names
from cardgen.export.images import finished, png_bytes
from cardgen.export.raster import RasterSpec, draw
from cardgen.pdf.paint import fingerprint
from cardgen.processes.parallel import usable_cores
from cardgen.project.render import Piece

_LONGEST_SIDE = 4096  # pixels
_MOST_COLUMNS, _MOST_ROWS = 10, 7
_FINEST = 300 / INCH  # pixels in a millimetre

_Look = tuple[Face, Face, list[Card]]  # a front, a back, and the cards that have them


class Atlas(NamedTuple):
    name: str
    faces: list[Face]  # row by row
    columns: int
    rows: int
    spec: RasterSpec  # of each cell


class AtlasPair(NamedTuple):
    fronts: Atlas
    backs: Atlas  # one cell for all the fronts, or a cell for each
    cells: list[list[Card]]  # cards that look alike share one

    @property
    def shares_back(self) -> bool:
        return len(self.backs.faces) == 1


class Stack(NamedTuple):
    """A pile's pieces of one size."""

    pile: str
    size: Size
    sheets: list[AtlasPair]
    cards: list[Card]  # in the deck's order


def plan_stacks(pieces: Sequence[Piece], *, cut_out: bool, least: int) -> list[Stack]:
    """Lay each pile out on sheets of at least `least` rows and columns. A piece with no back gets a white one."""
    groups: dict[tuple[str, Size], list[Piece]] = {}
    for piece in pieces:
        groups.setdefault((piece.card.pile, piece.front.size), []).append(piece)
    stacks, names = [], Names()
    for (pile, size), members in groups.items():
        batches = list(_batches(members, Face(size.mirrored, ())))
        scale = min(_arrange(size, len(looks), least)[0] for looks in batches)
        cell = max(int(size.width * scale + 1e-6), 1), max(int(size.height * scale + 1e-6), 1)
        spec, stem = RasterSpec(cell, cut_to=size if cut_out and size.outline != RECTANGLE else None), names.new(pile)
        sheets = [_sheet(f"{stem}-{n}", stem, looks, spec, least) for n, looks in enumerate(batches, 1)]
        stacks.append(Stack(pile, size, sheets, [piece.card for piece in members]))
    return stacks


def _batches(pieces: Sequence[Piece], blank: Face) -> Iterator[list[_Look]]:
    """Cards that share a back go together, and those with a back of their own go together; each in equal parts."""
    by_back: dict[str, dict[str, _Look]] = {}
    for card, front, back in pieces:
        looks = by_back.setdefault(fingerprint(back or blank), {})
        looks.setdefault(fingerprint(front), (front, back or blank, []))[2].append(card)
    shared = [list(looks.values()) for looks in by_back.values() if len(looks) > 1]
    own = [look for looks in by_back.values() if len(looks) == 1 for look in looks.values()]
    for group in filter(None, [*shared, own]):
        each = math.ceil(len(group) / math.ceil(len(group) / (_MOST_COLUMNS * _MOST_ROWS)))
        yield from (group[start : start + each] for start in range(0, len(group), each))


def _arrange(size: Size, count: int, least: int) -> tuple[float, int, int]:
    """Return the pixels in a millimetre, columns and rows that give the sharpest cards, then the least waste."""
    shapes = [(columns, max(math.ceil(count / columns), least)) for columns in range(least, _MOST_COLUMNS + 1)]
    options = [
        (min(_LONGEST_SIDE // columns / size.width, _LONGEST_SIDE // rows / size.height, _FINEST), columns, rows)
        for columns, rows in shapes
        if rows <= _MOST_ROWS
    ]
    return max(options, key=lambda option: (option[0], -option[1] * option[2], option[1]))


def _sheet(stem: str, pile: str, looks: list[_Look], spec: RasterSpec, least: int) -> AtlasPair:
    fronts, backs, cells = [look[0] for look in looks], [look[1] for look in looks], [look[2] for look in looks]
    _, columns, rows = _arrange(fronts[0].size, len(looks), least)
    grid = _grid(f"{stem}-fronts", fronts, columns, rows, spec)
    spec = spec._replace(cut_to=spec.cut_to and spec.cut_to.mirrored)
    if fingerprint(backs[0]) == fingerprint(backs[-1]):
        return AtlasPair(grid, _grid(f"{pile}-back", backs[:1], 1, 1, spec), cells)
    return AtlasPair(grid, _grid(f"{stem}-backs", backs, columns, rows, spec), cells)


def _grid(stem: str, faces: list[Face], columns: int, rows: int, spec: RasterSpec) -> Atlas:
    # A table caches images by their address, so a changed image needs a new name.
    version = hashlib.sha256(repr((list(map(fingerprint, faces)), columns, rows, spec)).encode()).hexdigest()[:6]
    return Atlas(f"{stem}-{columns}x{rows}-{version}.png", faces, columns, rows, spec)


def atlas_files(stacks: Sequence[Stack]) -> Iterator[File]:
    grids = {grid.name: grid for stack in stacks for sheet in stack.sheets for grid in (sheet.fronts, sheet.backs)}
    cells = draw([(face, grid.spec) for grid in grids.values() for face in grid.faces], finished)
    packing: deque[tuple[str, Future[bytes]]] = deque()
    # Pillow packs without holding the interpreter, so threads will do.
    with ThreadPoolExecutor(usable_cores()) as packers:
        for grid in grids.values():
            packing.append((grid.name, packers.submit(png_bytes, _pasted(grid, cells))))
            if len(packing) > 2:
                name, packed = packing.popleft()
                yield name, packed.result()
        cells.close()
        yield from ((name, packed.result()) for name, packed in packing)


def _pasted(grid: Atlas, cells: Iterator[Image.Image]) -> Image.Image:
    width, height = grid.spec.pixels
    size = width * grid.columns, height * grid.rows
    sheet = Image.new("RGBA", size) if grid.spec.cut_to else Image.new("RGB", size, "white")
    for at in range(len(grid.faces)):
        sheet.paste(next(cells), (at % grid.columns * width, at // grid.columns * height))
    return sheet
