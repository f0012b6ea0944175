"""Pictures made of pixels. One from a file is proved whole when it is read, but its pixels stay on the disk."""

from __future__ import annotations

import hashlib
import io
import warnings
import zlib
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from cardgen.common.colors import Color
from cardgen.common.problems import Mistake, shown
from cardgen.layout.art import pixels, streams
from cardgen.layout.art.streams import Stream

MOST_PIXELS = 100_000_000

_THUMBNAIL = (32, 32)


class Bitmap(ABC):
    def __init__(self, key: str, width: int, height: int, path: Path | None = None, *, lossy: bool = False) -> None:
        self.key = key  # from its content
        self.width = width  # in pixels, upright
        self.height = height
        self.path = path
        self.lossy = lossy  # it has been compressed as a photograph already

    @staticmethod
    def of(image: Image.Image) -> Bitmap:
        """Hold an image that is in memory. CMYK stays CMYK."""
        return _Held(image if image.mode == "CMYK" else pixels.plain(image))

    @abstractmethod
    def image(self, size: tuple[int, int]) -> Image.Image:
        """Return the pixels at this size: upright, in sRGB, and of mode L, RGB or RGBA (or CMYK, if so held)."""

    def stream(self) -> Stream | None:
        """Return the pixels as they are stored, if a PDF can take them so."""
        return None

    @cached_property
    def thumbnail(self) -> Image.Image:
        return self.image(_THUMBNAIL).convert("RGBA")

    def color_at(self, u: float, v: float) -> Color:
        """Return the colour round a point of the unit square."""
        x, y = (min(max(int(at * side), 0), side - 1) for at, side in zip((u, v), _THUMBNAIL, strict=True))
        pixel = self.thumbnail.getpixel((x, y))
        assert isinstance(pixel, tuple)
        return Color(*(channel / 255 for channel in pixel))


class _Held(Bitmap):
    def __init__(self, image: Image.Image) -> None:
        self._mode = image.mode
        self._packed = zlib.compress(image.tobytes(), 5)
        super().__init__(_key(f"{image.mode}{image.size}".encode() + self._packed), *image.size)

    def image(self, size: tuple[int, int]) -> Image.Image:
        return pixels.resized(
            Image.frombytes(self._mode, (self.width, self.height), zlib.decompress(self._packed)), size
        )

    def stream(self) -> Stream | None:
        return None if self._mode == "RGBA" else Stream(self.width, self.height, self._mode, "raw", self._packed)


class _Facts(NamedTuple):
    format: str
    orientation: int
    plain: bool  # upright, opaque and in sRGB as it is stored


class _File(Bitmap):
    path: Path

    def __init__(self, path: Path, data: bytes, kind: str, embedded: bool) -> None:
        self._embedded = data if embedded else None
        with _decoding(path, data, kind) as image:
            orientation = pixels.orientation(image, data)
            width, height = image.size[::-1] if orientation > 4 else image.size
            lossy = kind == "JPEG" or (kind == "WEBP" and b"VP8L" not in data[:4096])
            super().__init__(_key(data), width, height, path, lossy=lossy)
            self._facts = _Facts(kind, orientation, orientation == 1 and pixels.is_plain(image))
            # Unpacking a PNG proves it whole, as does decoding a JPEG at an eighth of its size. Both are quick.
            if kind != "PNG" or not streams.png_is_whole(data):
                self.thumbnail = pixels.decoded(image, orientation, _THUMBNAIL).convert("RGBA")

    def image(self, size: tuple[int, int]) -> Image.Image:
        with _decoding(self.path, self._data(), self._facts.format) as image:
            return pixels.decoded(image, self._facts.orientation, size)

    def stream(self) -> Stream | None:
        if self._facts.plain and self._facts.format in ("PNG", "JPEG"):
            return (streams.of_png if self._facts.format == "PNG" else streams.of_jpeg)(self._data())
        return None

    def _data(self) -> bytes:
        data = self._embedded or self.path.read_bytes()
        if _key(data) != self.key:
            raise Mistake(f"the picture {shown(self.path)} changed while it was being used", "run the command again")
        return data


def read_bitmap(path: Path, data: bytes, kind: str, *, embedded: bool = False) -> Bitmap:
    """Read a file's bytes, or those of a picture that is embedded in it."""
    return _File(path, data, kind, embedded)


def _key(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:20]


@contextmanager
def _decoding(path: Path, data: bytes, kind: str) -> Iterator[Image.Image]:
    too_large = f"the picture {shown(path)} is over the limit of {MOST_PIXELS // 10**6} megapixels"
    smaller = "save a smaller copy: 1,500 pixels across is plenty for a card"
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=[kind]) as image:
            if image.width * image.height > MOST_PIXELS:
                raise Mistake(too_large, smaller)
            yield image
    except Mistake:
        raise
    except Image.DecompressionBombError:
        raise Mistake(too_large, smaller) from None
    except MemoryError:
        raise Mistake(f"there isn't enough memory to open the picture {shown(path)}", smaller) from None
    except Exception as error:  # Pillow's decoders raise many kinds for a damaged file
        message = f"the picture {shown(path)} is a damaged or incomplete {kind} file"
        raise Mistake(message, "save or download it again", forceable=True) from error
