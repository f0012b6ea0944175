"""Bitmap files. Each is checked for damage when it is read, but its pixels stay on the disk."""

from __future__ import annotations

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from cardgen.core.bitmap import THUMBNAIL, Bitmap, Stream, content_key
from cardgen.core.problems import Mistake, display_path
from cardgen.images import pixels, streams

MOST_PIXELS = 100_000_000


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
            super().__init__(content_key(data), width, height, path, lossy=lossy)
            self._facts = _Facts(kind, orientation, orientation == 1 and pixels.is_plain(image))
            if not image.has_transparency_data:
                self.is_opaque = True
            # Unpacking a PNG proves it whole, as does decoding a JPEG at an eighth of its size. Both are quick.
            if kind != "PNG" or not streams.png_is_whole(data):
                self.thumbnail = pixels.decoded(image, orientation, THUMBNAIL).convert("RGBA")

    def image(self, size: tuple[int, int]) -> Image.Image:
        with _decoding(self.path, self._data(), self._facts.format) as image:
            return pixels.decoded(image, self._facts.orientation, size)

    def stream(self) -> Stream | None:
        if self._facts.plain and self._facts.format in ("PNG", "JPEG"):
            return (streams.of_png if self._facts.format == "PNG" else streams.of_jpeg)(self._data())
        return None

    def _data(self) -> bytes:
        data = self._embedded or self.path.read_bytes()
        if content_key(data) != self.key:
            raise Mistake(
                f"the picture {display_path(self.path)} changed while it was being used",
                "run the command again",
                code="file-changed",
            )
        return data


def read_bitmap(path: Path, data: bytes, kind: str, *, embedded: bool = False) -> Bitmap:
    """Read a file's bytes, or those of a picture that is embedded in it."""
    return _File(path, data, kind, embedded)


@contextmanager
def _decoding(path: Path, data: bytes, kind: str) -> Iterator[Image.Image]:
    too_large = f"the picture {display_path(path)} is over the limit of {MOST_PIXELS // 10**6} megapixels"
    smaller = "save a smaller copy: 1,500 pixels across is plenty for a card"
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=[kind]) as image:
            if image.width * image.height > MOST_PIXELS:
                raise Mistake(too_large, smaller, code="over-limit")
            yield image
    except Mistake:
        raise
    except Image.DecompressionBombError:
        raise Mistake(too_large, smaller, code="over-limit") from None
    except MemoryError:
        raise Mistake(
            f"there isn't enough memory to open the picture {display_path(path)}", smaller, code="over-limit"
        ) from None
    except Exception as error:  # Pillow's decoders raise many kinds for a damaged file
        message = f"the picture {display_path(path)} is a damaged or incomplete {kind} file"
        raise Mistake(message, "save or download it again", forceable=True, code="unreadable-picture") from error
