"""SVG files, as vectors if they can be. svglib works out the styles and references; what is lost becomes a warning."""

import logging
import math
import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from svglib import svglib

from cardgen.core.art import Art
from cardgen.core.bitmap import Bitmap
from cardgen.core.face import Picture, Shape
from cardgen.core.geometry import IDENTITY, Box, Matrix
from cardgen.core.problems import Mistake, display_path
from cardgen.core.sizes import Size
from cardgen.core.svg_path import NUMBER
from cardgen.core.words import listed
from cardgen.images.bitmaps import read_bitmap
from cardgen.images.signatures import bitmap_format
from cardgen.images.svg_links import LINK_WITHIN, REFERENCE, embedded_bytes
from cardgen.images.svg_pixels import FilteredArt, has_slow_filters
from cardgen.images.svg_shapes import drawn
from cardgen.images.svg_source import tidy
from cardgen.images.svg_text import Lettering
from cardgen.images.svg_time_limit import SvgTimeLimit
from cardgen.images.vector import GIVEN, UNSET, VectorArt
from cardgen.sources.svg_tree import Element, parse_svg, too_complex, undrawable
from cardgen.text.fonts import FontResolver

_SIDE = 100  # a drawing's longer side, in its own space
_PIXELS_IN = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "em": 16}
_LOGGING = threading.Lock()


@dataclass
class _Embedded:
    """Stands in for the image that svglib would decode."""

    bitmap: Bitmap
    size: tuple[int, int]
    opacity: float


class _StyleRules(svglib.CSSMatcher):  # type: ignore[misc]
    def __init__(self, limit: SvgTimeLimit) -> None:
        super().__init__()
        self._limit = limit

    def match(self, element: Any) -> Any:
        with self._limit.at_every_call():
            return super().match(element)


class _Renderer(svglib.SvgRenderer):  # type: ignore[misc]
    def __init__(self, path: Path, lettering: Lettering, missing: list[str], limit: SvgTimeLimit) -> None:
        super().__init__(None)  # with no path it can't follow a link
        self.attrConverter.convertFontFamily = self._font_name
        self.attrConverter.css_rules = _StyleRules(limit)
        self.limit = limit
        self._lettering = lettering
        self._path = path
        self._missing = missing
        self._bitmaps: dict[str, Bitmap] = {}

    def _font_name(self, families: str, weight: str = "", slant: str = "") -> str:
        names = () if families == svglib.DEFAULT_FONT_NAME else self.attrConverter.split_font_family_list(families)
        with self.limit.paused():  # the first search of the installed fonts may be slow
            return self._lettering.font_name(tuple(names), weight, slant)

    def renderNode(self, node: Any, parent: Any = None) -> None:
        self.limit.start_part()
        super().renderNode(node, parent)

    def xlink_href_target(self, node: Any, group: Any = None) -> Any:
        link = node.getAttribute("href")
        if svglib.node_name(node) != "image":
            # svglib makes a style's `href` the element's own, so this may be a link that `tidy` never saw.
            return super().xlink_href_target(node, group) if LINK_WITHIN.fullmatch(link) else None
        if link not in self._bitmaps:
            data = embedded_bytes(link)
            if not (kind := bitmap_format(data)):
                self._missing.append("an embedded picture that isn't made of pixels")
                return None
            self._bitmaps[link] = read_bitmap(self._path, data, kind, embedded=True)
        bitmap = self._bitmaps[link]
        return _Embedded(bitmap, (bitmap.width, bitmap.height), self.attrConverter.findOpacity(node))

    def _apply_solid_stroke(self, node: Any, item: Any) -> None:
        """svglib would leave out a line that is drawn in a gradient."""
        stroke = self.attrConverter.findAttr(node, "stroke").strip()
        if svglib.node_name(node) == "text":
            if stroke not in ("", "none") or "url" in self.attrConverter.findAttr(node, "fill"):
                self._missing.append("outlines and gradients on text (convert it to paths)")
            return
        found = REFERENCE.match(stroke)
        if found and (stops := (self._resolve_gradient(found[1]) or {}).get("stops")):
            svglib._set_stroke(item, stops[len(stops) // 2][1])
            if len(stops) > 1:
                self._missing.append("gradients along lines (they get one colour)")

    @property
    def repeats_too_much(self) -> bool:
        return bool(self._use_expansions.exhausted or self._use_expansions.count > svglib.MAX_USE_EXPANSIONS)


def read_svg(path: Path, data: bytes, fonts: FontResolver) -> Art:
    root = parse_svg(path, data)
    missing, needs_pixels = tidy(root)
    lettering = Lettering(fonts, missing)
    try:
        with _complaints() as complaints:
            # Even for pixels, this finds its size and colours, and holds it to the limits.
            renderer = _Renderer(path, lettering, [] if needs_pixels else missing, SvgTimeLimit(path, len(data)))
            size, marks = _draw(root, renderer, lettering, path)
        drawing: Art = VectorArt(size, marks)
        if needs_pixels and has_slow_filters(root):
            missing.append("its filters, masks and patterns (the filters are over the limit)")
        elif needs_pixels:
            drawing = FilteredArt(path, root, drawing.aspect, drawing.is_icon, lettering)
    except Mistake as mistake:
        if display_path(path) in mistake.message:
            raise
        raise Mistake(
            f"in the picture {display_path(path)}, {mistake.message}", mistake.hint, forceable=True, code=mistake.code
        ) from None
    except Exception as error:  # svglib raises many kinds for a value that it can't read
        raise undrawable(path, error) from error
    if missing:
        drawing.warnings.append(f"{display_path(path)} is drawn without {listed(list(dict.fromkeys(missing))[:8])}")
    if complaints and not needs_pixels:
        drawing.warnings.append(
            f"{display_path(path)} is drawn only in part ({'; '.join(list(dict.fromkeys(complaints))[:3])})"
        )
    if not (marks or needs_pixels or drawing.warnings):
        drawing.warnings.append(f"{display_path(path)} holds nothing to draw")
    return drawing


def _draw(root: Element, renderer: _Renderer, lettering: Lettering, path: Path) -> tuple[Size, list[Shape | Picture]]:
    view, aspect = _view(root)
    for key in ("width", "height", "viewBox", "preserveAspectRatio"):
        root.attrib.pop(key, None)
    root.set("viewBox", " ".join(map(str, view or (0, 0, 300, 150))))
    # These two stand out later as the places where the file gave no colour of its own.
    root.set("color", GIVEN if root.get("color", "currentColor") == "currentColor" else root.get("color"))
    root.set("fill", root.get("fill", UNSET))
    (top,) = renderer.render(root).contents
    if renderer.repeats_too_much:
        raise too_complex(path, f"{svglib.MAX_USE_EXPANSIONS:,} repeated parts")
    top.transform = IDENTITY
    if view is None:
        view = _around(renderer.limit.collect(drawn(top, IDENTITY, (), lettering)))
        root.set("viewBox", " ".join(map(str, view)))
    aspect = aspect or view.width / view.height
    if not 1e-3 < aspect < 1e3:
        raise ValueError("one side is a thousand times the other")
    size = Size(_SIDE * min(aspect, 1), _SIDE * min(1 / aspect, 1))
    x, y = size.width / view.width, size.height / view.height
    matrix: Matrix = (x, 0, 0, y, -view.x * x, -view.y * y)
    marks = renderer.limit.collect(drawn(top, matrix, (), lettering))
    if not all(abs(n) < 1e9 for mark in marks for n in (*mark.bounds, *mark.matrix)):
        raise ValueError("a number is out of range")
    return size, marks


def _view(root: Element) -> tuple[Box | None, float | None]:
    """Return the part of the plane that the file shows, and the shape that it is stretched to, if it is."""
    found = [re.fullmatch(rf"\s*({NUMBER})\s*([a-z]*)\s*", root.get(key, "")) for key in ("width", "height")]
    width, height = (float(side[1]) * _PIXELS_IN.get(side[2], 0) if side else 0 for side in found)
    sized = 0 < width < math.inf and 0 < height < math.inf
    numbers = [float(n) for n in re.findall(NUMBER, root.get("viewBox", ""))]
    if len(numbers) == 4 and min(numbers[2:]) > 0:
        return Box(*numbers), width / height if sized and root.get("preserveAspectRatio") == "none" else None
    return Box(0, 0, width, height) if sized else None, None


def _around(marks: list[Shape | Picture]) -> Box:
    boxes = [mark.bounds for mark in marks] or [Box(0, 0, 1, 1)]
    left, top = min(box.x for box in boxes), min(box.y for box in boxes)
    rim = max((mark.stroke.width / 2 for mark in marks if isinstance(mark, Shape) and mark.stroke), default=0)
    box = Box(left, top, max(box.right for box in boxes) - left, max(box.bottom for box in boxes) - top)
    return box.grown(rim, rim, rim, rim)


@contextmanager
def _complaints() -> Iterator[list[str]]:
    """Collect what svglib would log."""
    messages: list[str] = []

    def take(record: logging.LogRecord) -> bool:
        if record.levelno >= logging.WARNING:
            messages.append(record.getMessage()[:100])
        return False

    with _LOGGING:
        svglib.logger.addFilter(take)
        try:
            yield messages
        finally:
            svglib.logger.removeFilter(take)
