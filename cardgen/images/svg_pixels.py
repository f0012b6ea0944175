"""SVG files whose filters, masks or patterns a PDF can't hold. resvg draws them, at the size at which they print."""

import copy
import math
import re
from pathlib import Path

from lxml import etree
from PIL import Image

from cardgen.core.art import Art
from cardgen.core.bitmap import Bitmap, content_key
from cardgen.core.colors import BLACK, Color, hex_of
from cardgen.core.face import Clip, Gradient, Mark, Picture, Stroke
from cardgen.core.geometry import Matrix
from cardgen.core.problems import Mistake, display_path
from cardgen.core.svg_path import NUMBER
from cardgen.images.bitmaps import MOST_PIXELS, read_bitmap
from cardgen.images.resvg import NO_FONTS, PIXELS_IN_A_SECOND, FontFiles, data_link, decoded, png_of
from cardgen.images.signatures import bitmap_format
from cardgen.images.svg_links import embedded_bytes, link_within, take_links
from cardgen.images.svg_text import Lettering
from cardgen.images.vector import GIVEN, UNSET
from cardgen.sources.limits import OverLimit
from cardgen.sources.svg_tree import Element, too_complex, undrawable

_SIDE = 6000  # the most pixels that it is drawn on: 300 dpi up to 500 mm
_LITTLE_LARGER = 1.5  # times the pixels of a size that has been tried
_MOST_EMBEDDED = 4000  # pixels along a picture inside it
_MOST_FILTER_STEPS = 1000  # each counted as often as a filter is used
_MOST_OCTAVES = 16  # of noise
_WIDEST_MATRIX = 15
_WIDEST_RADIUS = 0.03  # of the drawing, for a filter that thickens or thins
_OWN_COLORS = ("pattern", "feTurbulence", "feFlood", "feImage", "feColorMatrix")
_FAMILIES = re.compile(r"""font-family\s*[:=]\s*"?((?:&\w+;|[^;"}<])+)""")


class _Drawn(Bitmap):
    path: Path

    def __init__(self, path: Path, svg: str, aspect: float, fonts: FontFiles) -> None:
        size = round(_SIDE * min(aspect, 1)), round(_SIDE * min(1 / aspect, 1))
        super().__init__(content_key(f"{svg} {size} {fonts.key}".encode()), *size, path)
        self._svg = svg
        self._fonts = fonts
        self._tried: tuple[tuple[int, int], bytes] = (0, 0), b""  # the largest size, with its PNG
        self._refused: tuple[int, Mistake] | None = None  # from so many pixels on

    def try_at(self, size: tuple[int, int]) -> None:
        if math.prod(size) > _LITTLE_LARGER * math.prod(self._tried[0]):
            self._tried = size, self.png(size)

    def image(self, size: tuple[int, int]) -> Image.Image:
        image = decoded(self._tried[1] if size == self._tried[0] else self.png(size))
        return image.convert("RGB") if image.getchannel("A").getextrema()[0] == 255 else image

    def png(self, size: tuple[int, int]) -> bytes:
        if self._refused and math.prod(size) >= self._refused[0]:
            raise self._refused[1].with_traceback(None)
        try:
            return png_of(self._svg, size, f"the picture {display_path(self.path)}", self._fonts)
        except OverLimit as mistake:
            self._refused = math.prod(size), mistake
            raise
        except ValueError as error:
            raise undrawable(self.path, error) from error


class FilteredArt(Art):
    def __init__(self, path: Path, root: Element, aspect: float, is_icon: bool, lettering: Lettering) -> None:
        """Take a tree that `tidy` has been through, with its viewBox set. Raises ValueError and Mistake."""
        super().__init__(aspect, is_icon=is_icon and not list(root.iter(*_OWN_COLORS)))
        root = copy.deepcopy(root)
        _link_afresh(path, root)
        self._path = path
        self._svg = etree.tostring(root, encoding="unicode")
        named = [
            tuple(name.strip(" '") for name in names.replace("&quot;", "").split(","))
            for names in _FAMILIES.findall(self._svg)
        ]
        self._fonts = lettering.font_files(named) if list(root.iter("text")) else NO_FONTS
        self._bitmaps: dict[str, _Drawn] = {}
        # A file that can't be drawn, or only at too great a cost, is known now.
        height = math.sqrt(PIXELS_IN_A_SECOND / aspect)
        self._bitmap(BLACK).png((round(height * aspect), round(height)))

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

    def _bitmap(self, color: Color) -> _Drawn:
        given = hex_of(color if self.is_icon or "currentColor" in self._svg else BLACK)
        if given not in self._bitmaps:
            svg = self._svg.replace(GIVEN, given).replace(UNSET, given if self.is_icon else "#000")
            self._bitmaps[given] = _Drawn(self._path, svg, self.aspect, self._fonts)
        return self._bitmaps[given]


def _link_afresh(path: Path, root: Element) -> None:
    """Leave only links that we wrote: to the file's own elements, and to pictures of pixels.

    This comes last, because svglib has turned styles into attributes since `tidy`.
    """
    pixels = 0
    for element, link in link_within(root, take_links(root)).items():
        data = embedded_bytes(link) if link.startswith("data:") else b""
        if kind := bitmap_format(data):
            bitmap = read_bitmap(path, data, kind, embedded=True)
            pixels += bitmap.width * bitmap.height
            if pixels > MOST_PIXELS:
                raise too_complex(path, f"{MOST_PIXELS // 10**6} megapixels for the pictures in it")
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
