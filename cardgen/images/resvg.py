"""SVG text to pixels, through resvg. It opens any file that a link names, so callers must leave no such link."""

import base64
import io
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PIL import Image


class FontFiles(NamedTuple):
    paths: Sequence[str] = ()
    generic: Mapping[str, str] = {}  # the family that stands for each of serif, sans-serif, cursive and monospace
    key: str = ""  # from their content


NO_FONTS = FontFiles()


def pixels_of(svg: str, size: tuple[int, int], fonts: FontFiles = NO_FONTS) -> Image.Image:
    """Stretch the viewBox of a root that has no size onto so many RGBA pixels. Raises ValueError."""
    import resvg_py

    root = f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}" preserveAspectRatio="none"'
    png = resvg_py.svg_to_bytes(
        root + svg.removeprefix("<svg"),
        dpi=96,
        skip_system_fonts=True,
        font_files=list(fonts.paths),
        font_family=fonts.generic.get("sans-serif"),
        serif_family=fonts.generic.get("serif"),
        sans_serif_family=fonts.generic.get("sans-serif"),
        cursive_family=fonts.generic.get("cursive"),
        monospace_family=fonts.generic.get("monospace"),
    )
    with Image.open(io.BytesIO(png), formats=["PNG"]) as image:
        return image.convert("RGBA")


def data_link(image: Image.Image) -> str:
    image.save(file := io.BytesIO(), "PNG", compress_level=1)
    return f"data:image/png;base64,{base64.b64encode(file.getvalue()).decode()}"
