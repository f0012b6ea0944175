"""The pixels that a Face refers to, wherever they are kept."""

from __future__ import annotations

import hashlib
import math
import zlib
from abc import ABC, abstractmethod
from collections.abc import Hashable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from cardgen.core.colors import Color
from cardgen.core.geometry import Box
from cardgen.core.units import INCH

if TYPE_CHECKING:  # a deck without pictures doesn't wait for Pillow
    from PIL import Image

THUMBNAIL = (32, 32)
DPI = 300
OVERVIEW_PER_MM = 3  # pixels, in the one drawing that is made of each page of another PDF

_SLACK = 1.25  # reducing by less than this would blur more than it saves


class Stream(NamedTuple):
    width: int
    height: int
    mode: str  # L, RGB, CMYK, or P with a palette
    packing: Literal["png", "jpeg", "raw"]  # raw is deflated rows, without PNG's filters
    data: bytes
    bits: int = 8
    palette: bytes = b""


class SourcePage(NamedTuple):
    """A page of another PDF."""

    file: Hashable  # a `PdfFile`
    number: int


class PagePart(NamedTuple):
    page: SourcePage
    area: Box  # in millimetres from the page's top left
    turn: int  # degrees clockwise
    has_neighbours: bool  # the page has room for more of its size


class Bitmap(ABC):
    vector: PagePart | None = None  # what it is a drawing of, which a PDF takes in place of the pixels
    is_cut_out = False  # it is a part of a page, or of a picture of a sheet

    def __init__(self, key: str, width: int, height: int, path: Path | None = None, *, lossy: bool = False) -> None:
        self.key = key  # from its content
        self.width = width  # in pixels, upright
        self.height = height
        self.path = path
        self.lossy = lossy  # it has been compressed as a photograph already

    @staticmethod
    def of(image: Image.Image) -> Bitmap:
        """Hold an image that is in memory, of mode L, RGB, RGBA or CMYK."""
        return _MemoryBitmap(image)

    @abstractmethod
    def image(self, size: tuple[int, int]) -> Image.Image:
        """Return the pixels at this size: upright, in sRGB, and of mode L, RGB or RGBA (or CMYK, if so held)."""

    def size_to_print(self, width_mm: float, height_mm: float) -> tuple[int, int]:
        scale = max(width_mm / self.width, height_mm / self.height) / INCH * DPI
        scale = 1 if scale * _SLACK >= 1 else scale
        return math.ceil(self.width * scale) or 1, math.ceil(self.height * scale) or 1

    def try_at(self, size: tuple[int, int]) -> None:  # noqa: B027
        """Raise now the Mistake that `image` would. Only what is drawn on demand can fail by its size."""

    def stream(self) -> Stream | None:
        """Return the pixels as they are stored, if a PDF can take them so."""
        return None

    @cached_property
    def thumbnail(self) -> Image.Image:
        return self.image(THUMBNAIL).convert("RGBA")

    @cached_property
    def is_opaque(self) -> bool:
        return self.thumbnail.getchannel("A").getextrema()[0] == 255

    def color_at(self, u: float, v: float) -> Color:
        """Return the colour round a point of the unit square."""
        x, y = (min(max(int(at * side), 0), side - 1) for at, side in zip((u, v), THUMBNAIL, strict=True))
        pixel = self.thumbnail.getpixel((x, y))
        assert isinstance(pixel, tuple)
        return Color(*(channel / 255 for channel in pixel))


class _MemoryBitmap(Bitmap):
    def __init__(self, image: Image.Image) -> None:
        self._mode = image.mode
        self._packed = zlib.compress(image.tobytes(), 5)
        super().__init__(content_key(f"{image.mode}{image.size}".encode() + self._packed), *image.size)
        self.is_opaque = image.mode != "RGBA"

    def image(self, size: tuple[int, int]) -> Image.Image:
        from PIL import Image

        return resized(Image.frombytes(self._mode, (self.width, self.height), zlib.decompress(self._packed)), size)

    def stream(self) -> Stream | None:
        return None if self._mode == "RGBA" else Stream(self.width, self.height, self._mode, "raw", self._packed)


def resized(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    from PIL import Image

    return image if image.size == size else image.resize(size, Image.Resampling.LANCZOS, reducing_gap=2.5)


def content_key(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:20]
