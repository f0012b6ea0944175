"""Pictures in a PDF: each is reduced to what its print needs, or passed through untouched when it is near that."""

from __future__ import annotations

import io
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFDocument, PDFName, PDFStream

from cardgen.core.bitmap import Stream
from cardgen.images.streams import of_jpeg, of_png

if TYPE_CHECKING:
    from PIL.Image import Image

    from cardgen.core.bitmap import Bitmap

_SMALL = 300_000  # bytes: a picture under this is never worth a loss of quality
_PHOTO_BYTES = 0.3  # for each pixel
_LONGEST_JPEG = 65_000
_SPACES = {"L": ("DeviceGray", 1), "P": ("DeviceRGB", 1), "RGB": ("DeviceRGB", 3), "CMYK": ("DeviceCMYK", 4)}


def embed_picture(document: PDFDocument, bitmap: Bitmap, width_mm: float, height_mm: float) -> Any:
    """Add a picture, given the largest size at which it is printed, and return the reference to it."""
    colors, alpha = _streams(bitmap, bitmap.size_to_print(width_mm, height_mm))
    picture = _object(colors)
    if alpha:
        picture.dictionary["SMask"] = document.Reference(_object(alpha))
    return document.Reference(picture)


@lru_cache(maxsize=64)  # exports and the preview put the same picture into many documents
def _streams(bitmap: Bitmap, size: tuple[int, int]) -> tuple[Stream, Stream | None]:
    whole = size == (bitmap.width, bitmap.height)
    if whole and (stored := bitmap.stream()):
        return stored, None
    image = bitmap.image(size)
    alpha = _lossless(image.getchannel("A")) if image.mode == "RGBA" else None
    colors = image if image.mode == "L" else image.convert("RGB")
    if alpha and colors.getcolors(1):  # such as a shadow: one bit for each pixel is far quicker to pack
        return _lossless(_in_one_color(colors)), alpha
    if bitmap.lossy and max(size) < _LONGEST_JPEG:
        return _photo(colors, sharp=whole), alpha
    exact = _lossless(colors)
    # Drawings pack well as they are. One that doesn't, and has lost its exact pixels anyway, is a photo or a painting.
    if not whole and len(exact.data) > max(_SMALL, _PHOTO_BYTES * size[0] * size[1]) and max(size) < _LONGEST_JPEG:
        return _photo(colors, sharp=True), alpha
    return exact, alpha


def _in_one_color(image: Image) -> Image:
    from PIL.Image import new

    flat = new("P", image.size)
    flat.putpalette(image.crop((0, 0, 1, 1)).tobytes())
    return flat


def _lossless(image: Image) -> Stream:
    image.save(file := io.BytesIO(), "PNG", compress_level=4)
    stream = of_png(file.getvalue())
    assert stream
    return stream


def _photo(image: Image, *, sharp: bool) -> Stream:
    """Use the best quality that fits the allowance. `sharp` keeps colour at full resolution."""
    for quality in (92, 86, 78):
        image.save(file := io.BytesIO(), "JPEG", quality=quality, subsampling=0 if sharp else 2)
        if file.tell() <= max(_SMALL, _PHOTO_BYTES * image.width * image.height):
            break
    stream = of_jpeg(file.getvalue())
    assert stream
    return stream


def _object(stream: Stream) -> PDFStream:
    name, channels = _SPACES[stream.mode]
    space = PDFName(name)
    if stream.palette:
        palette = stream.palette.ljust(768, b"\0")[: 3 << stream.bits]
        space = PDFArray([PDFName("Indexed"), space, len(palette) // 3 - 1, f"<{palette.hex()}>"])
    entries = {
        "Type": PDFName("XObject"),
        "Subtype": PDFName("Image"),
        "Width": stream.width,
        "Height": stream.height,
        "ColorSpace": space,
        "BitsPerComponent": stream.bits,
        "Filter": PDFName("DCTDecode" if stream.packing == "jpeg" else "FlateDecode"),
    }
    if stream.packing == "png":
        rows = {"Predictor": 15, "Colors": channels, "BitsPerComponent": stream.bits, "Columns": stream.width}
        entries["DecodeParms"] = PDFDictionary(rows)
    return PDFStream(PDFDictionary(entries), stream.data, filters=[])
