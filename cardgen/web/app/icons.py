"""The page's icon, in the formats that launchers take."""

import io
from pathlib import Path
from typing import Literal

SVG_ICON = Path(__file__).parents[1] / "static" / "icon.svg"
_PIXELS = 1024  # the largest that either format holds; Pillow makes the smaller ones


def icon_file(kind: Literal["ICO", "ICNS"]) -> bytes:
    import resvg_py
    from PIL import Image

    svg = SVG_ICON.read_text(encoding="utf-8")
    png = resvg_py.svg_to_bytes(svg_string=svg, width=_PIXELS, height=_PIXELS, skip_system_fonts=True)
    Image.open(io.BytesIO(png)).save(file := io.BytesIO(), kind)
    return file.getvalue()
