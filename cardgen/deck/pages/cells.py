"""What the cells of a grid hold: nothing, or a side of a card that may be the same as another."""

from __future__ import annotations

import zlib
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from cardgen.core.geometry import Box
from cardgen.deck.pages.files import Page, Pictures
from cardgen.deck.pages.grid import SAME, Grid
from cardgen.deck.pages.survey import Survey, Word
from cardgen.sources.pdf_file import PdfFile
from cardgen.sources.pdf_worker import OpenPdf

if TYPE_CHECKING:
    from PIL.Image import Image

_WIDEST_BLEED = 6.5  # mm
# An odd number of pixels, and an odd margin, keep round lengths off the edges of pixels, where rounding would differ.
_LONGER_SIDE = 293
_CUT_LINE = 0.613  # mm along the cut, which may hold a line or the edge of a neighbour
_PAPER = 240  # of 255
_MOST_DIFFERENCE = 32  # in any one pixel of two sides that are the same
_MOST_TINT = 3  # between their colours, over a ninth of the side


class Cell(NamedTuple):
    page: Page
    number: int  # on its page, from 1
    box: Box
    bleed: float
    words: Sequence[Word]
    content: object  # equal for cells that show the same, and None for an empty one

    @property
    def key(self) -> tuple[int, int]:
        return self.page.number, self.number


def turn_of(cells: Sequence[Cell]) -> int | None:
    """Return the turn that stands most of their text upright, if one does."""
    letters: Counter[int] = Counter()
    for cell in cells:
        for word in cell.words:
            letters[word.turn] += len(word.text)
    return next((turn for turn, count in letters.items() if count > 0.7 * letters.total()), None)


class _Sample(NamedTuple):
    page: int
    box: Box
    text: str
    words: tuple[Box, ...]


def read_cells(pages: Sequence[Page], grids: Mapping[int, Grid]) -> dict[int, list[Cell]]:
    """Return the cells of each page that has a grid."""
    by_file: dict[PdfFile | Pictures, list[Cell]] = defaultdict(list)
    for page in pages:
        if grid := grids.get(page.number):
            words: dict[int | None, list[Word]] = defaultdict(list)
            for word in page.survey.words:
                words[grid.index_of(*word.box.center)].append(word)
            bleed = bleed_of(page.survey, grid)
            by_file[page.file] += [Cell(page, at + 1, box, bleed, words[at], None) for at, box in enumerate(grid.cells)]
    found: dict[int, list[Cell]] = defaultdict(list)
    for file, cells in by_file.items():
        samples = tuple(
            _Sample(cell.page.own_number, cell.box, text_of(cell), tuple(word.box for word in cell.words))
            for cell in cells
        )
        for cell, first in zip(cells, _first_alike(file, samples), strict=True):
            found[cell.page.number].append(cell._replace(content=None if first is None else cells[first].key))
    return dict(found)


def text_of(cell: Cell) -> str:
    """Its letters in order of code, since PDFium may join or order a card's words otherwise from place to place."""
    return "".join(sorted("".join(word.text for word in cell.words)))


def room_round(page: Survey, grid: Grid) -> float:
    """Return the widest bleed that the gaps and the margins leave room for."""
    gaps = [axis.gap / 2 for axis in grid if axis.cards > 1]
    margins = grid.across.start, grid.down.start, page.width - grid.across.end, page.height - grid.down.end
    return max(min(*gaps, *margins), 0)


def bleed_of(page: Survey, grid: Grid) -> float:
    """Return how far a picture or a colour runs past the cut on all sides of a card."""
    cells, widest = grid.cells, 0.0
    for kind, box in page.shapes:
        index = grid.index_of(*box.center)
        if kind in ("picture", "fill") and index is not None:
            cell = cells[index]
            past = cell.x - box.x, cell.y - box.y, box.right - cell.right, box.bottom - cell.bottom
            if max(past) < _WIDEST_BLEED:
                widest = max(widest, min(past))
    bleed = min(widest, room_round(page, grid))
    return round(bleed, 3) if bleed > SAME else 0


@lru_cache(maxsize=64)
def _first_alike(file: PdfFile | Pictures, samples: tuple[_Sample, ...]) -> list[int | None]:
    return file.call(_compare, samples)


class _Drawn(NamedTuple):
    index_of_sample: int
    size: tuple[int, int]
    tints: bytes
    packed: bytes


def _compare(file: OpenPdf | Pictures, samples: Sequence[_Sample]) -> list[int | None]:
    """Return for each sample the first that shows the same, or None if it is empty."""
    from PIL import Image

    texts = Counter(sample.text for sample in samples)
    drawn: dict[object, list[_Drawn]] = defaultdict(list)
    firsts: list[int | None] = []
    for index, sample in enumerate(samples):
        if sample.text and texts[sample.text] == 1:
            firsts.append(index)
            continue
        margin = min(_CUT_LINE, min(sample.box[2:]) / 10)
        area = sample.box.grown(-margin, -margin, -margin, -margin)
        width, height = (max(round(side / max(area[2:]) * _LONGER_SIDE), 8) for side in area[2:])
        image = Image.frombytes("RGB", (width, height), file.draw(sample.page, (width, height), area))
        if not sample.text and _is_empty(image, isinstance(file, Pictures)):
            firsts.append(None)
            continue
        tints = image.resize((3, 3), Image.Resampling.BOX).tobytes()
        others = drawn[sample.text, image.size, round(area.width)]
        near = (
            each for each in others if all(abs(a - b) <= _MOST_TINT for a, b in zip(each.tints, tints, strict=True))
        )
        same = next((each for each in near if _is_same(image, each, area, sample.words)), None)
        if not same:
            others.append(same := _Drawn(index, image.size, tints, zlib.compress(image.tobytes(), 1)))
        firsts.append(same.index_of_sample)
    return firsts


def _is_empty(image: Image, may_be_black: bool) -> bool:
    """The bleed of its neighbours may reach into an empty cell. Sheets for virtual tables leave such a cell black."""
    margin = min(image.size) // 12
    middle = image.crop((margin, margin, image.width - margin, image.height - margin)).convert("L")
    levels = middle.histogram()
    return not any(levels[:_PAPER]) or (may_be_black and not any(levels[4:]))


def _is_same(image: Image, other: _Drawn, area: Box, words: Sequence[Box]) -> bool:
    from PIL import Image, ImageChops, ImageFilter

    def is_slight(difference: Image.Image) -> bool:
        return difference.point(lambda level: level > _MOST_DIFFERENCE).getbbox() is None

    earlier = Image.frombytes("RGB", other.size, zlib.decompress(other.packed))
    difference = ImageChops.difference(image, earlier)
    if is_slight(difference):
        return True
    # PDFium moves each letter to a whole pixel. The letters are known to be the same, so a blurred likeness will do.
    scale = image.width / area.width
    for word in words:
        x, y = int((word.x - area.x) * scale), int((word.y - area.y) * scale)
        difference.paste(0, (x - 2, y - 2, x + int(word.width * scale) + 4, y + int(word.height * scale) + 4))
    blur = ImageFilter.BoxBlur(4)
    return is_slight(difference) and is_slight(ImageChops.difference(image.filter(blur), earlier.filter(blur)))
