"""Which parts of a file's pages are empty, and which show the same. A PDF's are compared in the limited worker."""

from __future__ import annotations

import zlib
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from cardgen.core.geometry import Box
from cardgen.deck.pages.files import Pictures
from cardgen.deck.pages.guesses import MOST_WORDS_ON_A_CARD
from cardgen.deck.pages.placements import Placement, Placements, are_same
from cardgen.sources.pdf_worker import OpenPdf

if TYPE_CHECKING:
    from PIL.Image import Image

# An odd number of pixels, and an odd margin, keep round lengths off the edges of pixels, where rounding would differ.
_LONGER_SIDE = 293
_CUT_LINE = 0.613  # mm along the cut, which may hold a line or the edge of a neighbour
_PAPER = 240  # of 255, as are the differences below
_MOST_DIFFERENCE = 32  # in any one pixel of two sides that are the same
_MOST_TINT = 3  # over a ninth of two sides that are the same
_MOST_DESIGN_TINT = 14  # over a hundredth of two sides of one design


class Sample(NamedTuple):
    page: int
    box: Box
    text: str
    words: tuple[Box, ...]


class Alike(NamedTuple):
    """The indexes of the first samples that are like one."""

    same: int
    design: int


class _Drawn(NamedTuple):
    alike: Alike
    text: str
    tints: bytes
    fine_tints: bytes
    packed: bytes
    pictures: Sequence[Placement]


def compare(file: OpenPdf | Pictures, samples: Sequence[Sample]) -> list[Alike | None]:
    """There is None for an empty one. A sample whose text no other has is not even drawn."""
    texts = Counter(sample.text for sample in samples)
    comparison = _Comparison(file)
    return [
        Alike(index, index) if _design_text(sample) and texts[sample.text] == 1 else comparison.add(index, sample)
        for index, sample in enumerate(samples)
    ]


def _design_text(sample: Sample) -> str:
    """Very many words are a pattern, whose hidden words may fall in the next cell."""
    return sample.text if len(sample.words) <= MOST_WORDS_ON_A_CARD else ""


class _Comparison:
    def __init__(self, file: OpenPdf | Pictures) -> None:
        self.file = file
        self.drawn: dict[object, list[_Drawn]] = defaultdict(list)
        self.placements = Placements(file) if isinstance(file, OpenPdf) else None

    def add(self, index: int, sample: Sample) -> Alike | None:
        from PIL import Image

        margin = min(_CUT_LINE, min(sample.box[2:]) / 10)
        area = sample.box.grown(-margin, -margin, -margin, -margin)
        width, height = (max(round(side / max(area[2:]) * _LONGER_SIDE), 12) for side in area[2:])
        image = Image.frombytes("RGB", (width, height), self.file.draw(sample.page, (width, height), area))
        if not sample.text and _is_empty(image, isinstance(self.file, Pictures)):
            return None
        tints, fine_tints = (image.resize((side, side), Image.Resampling.BOX).tobytes() for side in (3, 10))
        others = self.drawn[_design_text(sample), image.size, round(area.width)]
        pictures = self.placements.within(sample.page, area) if self.placements and not sample.text else []
        for other in others:
            may_be_same = other.text == sample.text and _is_near(other.tints, tints, _MOST_TINT)
            if may_be_same and (
                are_same(pictures, other.pictures) or _is_same(image, other.packed, area, sample.words)
            ):
                return other.alike
        designs = (other.alike.design for other in others if _is_near(other.fine_tints, fine_tints, _MOST_DESIGN_TINT))
        alike = Alike(index, next(designs, index))
        others.append(_Drawn(alike, sample.text, tints, fine_tints, zlib.compress(image.tobytes(), 1), pictures))
        return alike


def _is_near(first: bytes, second: bytes, most: int) -> bool:
    return all(abs(one - other) <= most for one, other in zip(first, second, strict=True))


def _is_empty(image: Image, may_be_black: bool) -> bool:
    """The bleed of its neighbours may reach into an empty cell. Sheets for virtual tables leave such a cell black."""
    margin = min(image.size) // 12
    middle = image.crop((margin, margin, image.width - margin, image.height - margin)).convert("L")
    levels = middle.histogram()
    return not any(levels[:_PAPER]) or (may_be_black and not any(levels[4:]))


@lru_cache(maxsize=8)
def _unpacked(packed: bytes) -> bytes:
    return zlib.decompress(packed)


def _is_same(image: Image, packed: bytes, area: Box, words: Sequence[Box]) -> bool:
    from PIL import Image, ImageChops, ImageFilter

    def is_slight(difference: Image.Image) -> bool:
        return difference.point([level > _MOST_DIFFERENCE for level in range(256)] * 3).getbbox() is None

    earlier = Image.frombytes("RGB", image.size, _unpacked(packed))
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
