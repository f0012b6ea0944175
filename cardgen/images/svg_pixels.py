"""SVG files whose filters, masks or patterns a PDF can't hold. resvg draws them, at the size at which they print."""

import base64
import copy
import re
from pathlib import Path
from urllib.parse import unquote

from lxml import etree
from PIL import Image

from cardgen.core.art import Art
from cardgen.core.bitmap import Bitmap, content_key
from cardgen.core.colors import BLACK, Color, hex_of
from cardgen.core.face import Clip, Gradient, Mark, Picture, Stroke
from cardgen.core.geometry import Matrix
from cardgen.core.svg_path import NUMBER
from cardgen.images.bitmaps import read_bitmap
from cardgen.images.resvg import NO_FONTS, FontFiles, data_link, pixels_of
from cardgen.images.signatures import bitmap_format
from cardgen.images.svg_text import Lettering
from cardgen.images.vector import GIVEN, UNSET
from cardgen.sources.svg_tree import Element

_SIDE = 6000  # the most pixels that it is drawn on: 300 dpi up to 500 mm
_MOST_EMBEDDED = 4000  # pixels along a picture inside it
_MOST_FILTER_STEPS = 1000  # each counted as often as a filter is used
_MOST_OCTAVES = 16  # of noise
_WIDEST_MATRIX = 15
_WIDEST_RADIUS = 0.03  # of the drawing, for a filter that thickens or thins
_OWN_COLORS = ("pattern", "feTurbulence", "feFlood", "feImage", "feColorMatrix")
_FAMILIES = re.compile(r"""font-family\s*[:=]\s*"?((?:&\w+;|[^;"}<])+)""")


class _Drawn(Bitmap):
    def __init__(self, path: Path, svg: str, aspect: float, fonts: FontFiles) -> None:
        size = round(_SIDE * min(aspect, 1)), round(_SIDE * min(1 / aspect, 1))
        super().__init__(content_key(f"{svg} {size} {fonts.key}".encode()), *size, path)
        self._svg = svg
        self._fonts = fonts

    def image(self, size: tuple[int, int]) -> Image.Image:
        image = pixels_of(self._svg, size, self._fonts)
        return image.convert("RGB") if image.getchannel("A").getextrema()[0] == 255 else image


class FilteredArt(Art):
    def __init__(self, path: Path, root: Element, aspect: float, is_icon: bool, lettering: Lettering) -> None:
        """Take a tree that `tidy` has been through, with its viewBox set. Raises ValueError and Mistake."""
        super().__init__(aspect, is_icon=is_icon and not list(root.iter(*_OWN_COLORS)))
        root = copy.deepcopy(root)
        _cut_links(path, root)
        self._path = path
        self._svg = etree.tostring(root, encoding="unicode")
        named = [
            tuple(name.strip(" '") for name in names.replace("&quot;", "").split(","))
            for names in _FAMILIES.findall(self._svg)
        ]
        self._fonts = lettering.font_files(named) if list(root.iter("text")) else NO_FONTS
        self._bitmaps: dict[str, Bitmap] = {}
        self._bitmap(BLACK).color_at(0, 0)  # so that a file that can't be drawn is known now

    def marks(
        self,
        matrix: Matrix,
        fill: Color | Gradient,
        clips: tuple[Clip, ...] = (),
        opacity: float = 1.0,
        stroke: Stroke | None = None,
    ) -> list[Mark]:
        color = fill.color_at(0.5, 0.5) if isinstance(fill, Gradient) else fill
        return [Picture(self._bitmap(color), matrix, clips, opacity)]

    def _bitmap(self, color: Color) -> Bitmap:
        given = hex_of(color if self.is_icon or "currentColor" in self._svg else BLACK)
        if given not in self._bitmaps:
            svg = self._svg.replace(GIVEN, given).replace(UNSET, given if self.is_icon else "#000")
            self._bitmaps[given] = _Drawn(self._path, svg, self.aspect, self._fonts)
        return self._bitmaps[given]


def _cut_links(path: Path, root: Element) -> None:
    """Leave only links to the file's own elements, and pictures of pixels that are written out afresh."""
    ids = {f"#{element.get('id')}" for element in root.iter() if "id" in element.attrib}
    for element in root.iter():
        link = element.attrib.pop("href", "").strip()
        if link in ids and element.tag != "image":
            element.set("href", link)
        elif link.startswith("data:"):
            data = base64.b64decode(unquote(link.partition(";base64,")[2]) + "==")
            if kind := bitmap_format(data):
                bitmap = read_bitmap(path, data, kind, embedded=True)
                scale = min(_MOST_EMBEDDED / max(bitmap.width, bitmap.height), 1)
                size = max(round(bitmap.width * scale), 1), max(round(bitmap.height * scale), 1)
                element.set("href", data_link(bitmap.image(size)))


def has_slow_filters(root: Element) -> bool:
    """Tell whether its filters could take minutes: some look at every pixel within a distance of every other."""
    longest = max((len(each) for each in root.iter("filter")), default=0)
    uses = sum("filter" in element.attrib or "filter" in element.get("style", "") for element in root.iter())
    side = max(_numbers(root, "viewBox")[2:])
    return (
        longest * max(uses, 1) > _MOST_FILTER_STEPS
        or any(max(_numbers(each, "numOctaves")) > _MOST_OCTAVES for each in root.iter("feTurbulence"))
        or any(max(_numbers(each, "order")) > _WIDEST_MATRIX for each in root.iter("feConvolveMatrix"))
        or any(max(_numbers(each, "radius")) > _WIDEST_RADIUS * side for each in root.iter("feMorphology"))
    )


def _numbers(element: Element, key: str) -> list[float]:
    return [float(number) for number in re.findall(NUMBER, element.get(key, ""))] or [0]
