"""SVG text to pixels. resvg has no limits of its own, so it runs in a worker that has.

It opens any file that a link names, so an SVG from a deck must have been through `svg_links.py`.
"""

import base64
import io
import os
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PIL import Image

from cardgen.images.resvg_call import draw
from cardgen.processes.limited import Limit, LimitedWorker, LimitPassed
from cardgen.sources.limits import OverLimit

# Time grows with the pixels, so a drawing that is too slow at any size can be found out in a second at this one.
PIXELS_IN_A_SECOND = 256 * 256
_BYTES_IN_A_SECOND = 500_000  # of the SVG's text
_MOST_SECONDS = 60
_LEAST_MEMORY = 400_000_000
_MEMORY_FOR_A_PIXEL = 40  # ten layers
_MEMORY_FOR_A_BYTE = 10
_MOST_MEMORY = 2_000_000_000

_WORKER = LimitedWorker()


class FontFiles(NamedTuple):
    paths: Sequence[str] = ()
    generic: Mapping[str, str] = {}  # the family that stands for each of serif, sans-serif, cursive and monospace
    key: str = ""  # from their content


NO_FONTS = FontFiles()


def png_of(svg: str, size: tuple[int, int], name: str, fonts: FontFiles = NO_FONTS) -> bytes:
    """Stretch the viewBox of a root that has no size onto so many pixels.

    Raises ValueError, and OverLimit with a message that begins with `name`.
    """
    root = f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}" preserveAspectRatio="none"'
    limit = _limit(size[0] * size[1], len(svg))
    # The worker keeps the working folder that it started in.
    font_paths = [os.path.abspath(path) for path in fonts.paths]
    try:
        return _WORKER.call(limit, draw, root + svg.removeprefix("<svg"), font_paths, fonts.generic)
    except LimitPassed as passed:
        most = f"{limit.seconds:.0f} s" if passed.resource == "time" else f"{limit.memory // 10**6:,} MB of memory"
        message = f"{name} is over the limit of {most} for drawing it on {size[0]} × {size[1]} pixels"
        raise OverLimit(message, "simplify it, or save it as a PNG") from None


def _limit(pixels: int, length: int) -> Limit:
    seconds = max(pixels / PIXELS_IN_A_SECOND, 1) + length / _BYTES_IN_A_SECOND
    memory = _LEAST_MEMORY + pixels * _MEMORY_FOR_A_PIXEL + length * _MEMORY_FOR_A_BYTE
    return Limit(min(seconds, _MOST_SECONDS), min(memory, _MOST_MEMORY))


def decoded(png: bytes) -> Image.Image:
    with Image.open(io.BytesIO(png), formats=["PNG"]) as image:
        return image.convert("RGBA")


def data_link(image: Image.Image) -> str:
    image.save(file := io.BytesIO(), "PNG", compress_level=1)
    return f"data:image/png;base64,{base64.b64encode(file.getvalue()).decode()}"
