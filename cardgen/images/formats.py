"""Reading a picture file by what it holds, whatever its name ends in."""

import zlib
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.core.art import Art, Pixels
from cardgen.core.problems import Mistake, display_path
from cardgen.images.signatures import bitmap_format
from cardgen.sources.limits import MOST_BYTES
from cardgen.text.fonts import FontResolver

if TYPE_CHECKING:
    from cardgen.sources.pdf_file import PdfFile

_MOST_BITMAP_BYTES = 300 * 10**6  # the pixel limit, uncompressed
_OTHERS = {
    b"ftyphei": "an iPhone's HEIC photo",
    b"ftypmif": "a HEIF photo",
    b"ftypavi": "an AVIF picture",
    b"8BPS": "a Photoshop file",
    b"gimp xcf": "a GIMP file",
    b"%PDF": "a PDF or Illustrator file",
    b"%!PS": "an EPS file",
}
_GZIP = b"\x1f\x8b"


def read_art(path: Path, fonts: FontResolver) -> "Art | PdfFile":
    with path.open("rb") as file:
        start = file.read(1024)
    if kind := bitmap_format(start):
        from cardgen.images.bitmaps import read_bitmap

        _limit(path, path.stat().st_size, _MOST_BITMAP_BYTES)
        return Pixels(read_bitmap(path, path.read_bytes(), kind))
    if start.startswith(_GZIP) or start.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<"):
        from cardgen.images.svg import read_svg

        _limit(path, path.stat().st_size, MOST_BYTES)
        return read_svg(path, _unzipped(path) if start.startswith(_GZIP) else path.read_bytes(), fonts)
    if b"%PDF-" in start:
        from cardgen.sources.pdf_file import open_pdf

        return open_pdf(path)
    raise _no_picture(path, start)


def read_embedded(path: Path, data: bytes, fonts: FontResolver) -> Art:
    """Read a picture that another file holds. `path` is only its name."""
    if kind := bitmap_format(data[:1024]):
        from cardgen.images.bitmaps import read_bitmap

        return Pixels(read_bitmap(path, data, kind, embedded=True))
    if path.suffix == ".svg":
        from cardgen.images.svg import read_svg

        return read_svg(path, data, fonts)
    raise _no_picture(path, data[:1024])


def _unzipped(path: Path) -> bytes:
    try:
        data = zlib.decompressobj(wbits=31).decompress(path.read_bytes(), MOST_BYTES + 1)
    except zlib.error:
        raise _no_picture(path, _GZIP) from None
    _limit(path, len(data), MOST_BYTES)
    return data


def _limit(path: Path, size: int, most: int) -> None:
    if size > most:
        raise Mistake(
            f"the picture {display_path(path)} is over the limit of {most // 10**6} MB",
            "save a smaller copy",
            code="over-limit",
        )


def _no_picture(path: Path, start: bytes) -> Mistake:
    what, cure = "not a picture that cardgen can read", "save it as PNG, JPEG, WebP or SVG"
    if not start:
        what, cure = "empty", "save or download it again"
    elif start.startswith(b"version https://git-lfs"):
        what, cure = "only a Git LFS pointer to a picture", "run `git lfs pull`"
    elif other := next((name for signature, name in _OTHERS.items() if signature in start[:12]), None):
        what = f"{other}, which cardgen can't read"
    return Mistake(f"{display_path(path)} is {what}", cure, forceable=True, code="unreadable-picture")
