"""Any Face for little ink, as in a colouring book: white grounds, thin lines, pale tints and dark text.

Templates don't say what their shapes are for, so each is judged by its size, its colour and what lies on it.

A picture becomes a sketch, unless it is a QR code. A pale part of a PDF stays as it is, and any other becomes a picture
with a pale background and dark letters.
"""

import colorsys
import math
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from weakref import WeakKeyDictionary

from cardgen.core.colors import WHITE, Color, contrast, luminance, mix
from cardgen.core.face import Clip, Face, Gradient, Inset, Mark, Picture, Run, Shape, Stroke
from cardgen.core.geometry import Box, Matrix, Point
from cardgen.core.outlines import RECTANGLE, Polygonal
from cardgen.core.polygons import corners_of
from cardgen.images.qr_finder import is_qr_code
from cardgen.layout.drawing.backdrop import color_behind

# Lengths are millimetres on the paper.
_LINE = 0.13
_PANEL_LINE = 0.25
_HALO = 0.8
_THICK = 0.9  # a wider stroke is a shape in its own right
_SPECK = 3.6  # a dark shape that would fit a square of this side stays solid
_SYMBOL = 9  # as does an icon or a picture up to this size
_SUBJECT = 14  # an icon from this size is what the card shows, and gets a firmer line
_PANEL = 0.15  # the share of a Face from which a shape is left white
_LARGE = 30  # as is any that would cover a square of this side

# The most luminance that each may have.
_TEXT, _SOLID, _PEN = 0.11, 0.16, 0.25
_SEE_THROUGH = 0.45  # anything fainter is a glow, a shadow or a pattern

_done: WeakKeyDictionary[Face, dict[float, Face]] = WeakKeyDictionary()


def low_ink(face: Face, scale: float = 1) -> Face:
    """Return the Face for little ink, when it is printed at `scale` times its size."""
    versions = _done.setdefault(face, {})
    if scale not in versions:
        versions[scale] = Face(face.size, _Tracing(face, scale).marks(), face.safe)
    return versions[scale]


class _Tracing:
    def __init__(self, face: Face, scale: float) -> None:
        self._face = face
        self._scale = scale
        self._whole = face.size.box
        self._marks = [mark for mark in face.marks if mark.low_ink != "hide"]
        self._kept = [mark if mark.low_ink == "keep" or is_qr_code(mark) else None for mark in self._marks]
        self._labels = [(at, mark.bounds) for at, mark in enumerate(self._marks) if _is_label(mark)]
        self._panel_area = min(max(_PANEL * face.size.width * face.size.height * scale**2, _SYMBOL**2), _LARGE**2)
        self._pictures = [(at, self._shown(mark)) for at, mark in enumerate(self._marks) if isinstance(mark, Picture)]
        self._ground = WHITE
        self._is_framed = False

    def marks(self) -> list[Mark]:
        traced: list[Mark] = []
        frame_at = 0
        any_kept = any(self._kept)
        for at, mark in enumerate(self._marks):
            if self._kept[at] or (any_kept and _is_label(mark) and self._is_on_kept(at)):
                traced.append(mark)
            elif isinstance(mark, Run):
                traced += [] if self._is_shadow(at, mark) else [_dark_text(mark, self._is_on_picture(at, mark.bounds))]
            elif isinstance(mark, Picture):
                traced.append(self._picture(mark))
            elif isinstance(mark, Inset):
                inner = low_ink(mark.face, round(self._scale * _scale(mark.matrix), 3))
                # On white, a blend that lightens would show nothing.
                traced.append(replace(mark, face=inner, blend=mark.blend and "Multiply"))
            elif mark.fill and mark.path.radius is not None and _covers(self._shown(mark), self._whole, 0.97):
                color = _average(mark.fill)
                self._ground = color if color.alpha >= _SEE_THROUGH else self._ground
                traced += [replace(mark, fill=_whitened(mark.fill), stroke=None)] if traced else []
                frame_at = len(traced)
                traced += self._line(mark)
            else:
                traced += self._shape(at, mark)
        traced[frame_at:frame_at] = self._frame()
        return traced

    def _shape(self, at: int, shape: Shape) -> Iterator[Shape]:
        shown = self._shown(shape)
        if not shape.icon and _covers(shown, self._whole, 0.6) and not _covers(shown, self._whole, 0.97):
            self._is_framed = True
        if not shape.fill:
            yield from self._line(shape)
            return
        color = _average(shape.fill)
        a, b, c, d, _, _ = shape.matrix
        _, _, width, height = shape.path.bounds
        short, long = sorted((width * math.hypot(a, b) * self._scale, height * math.hypot(c, d) * self._scale))
        if color.alpha < _SEE_THROUGH or _fades_out(shape.fill):
            if shape.icon or long <= _SYMBOL:
                yield replace(shape, fill=_darkened(color, _PEN)._replace(alpha=color.alpha / 2), stroke=None)
            elif self._is_on_picture(at, shown):  # it dimmed the picture for the text's sake, and still should
                yield replace(shape, fill=_whitened(shape.fill), stroke=None)
            yield from self._line(shape)
        elif short <= 3 * _LINE or (_is_small(shape, color, short, long) and not self._carries_label(at, shown)):
            yield replace(shape, fill=_darkened(color, _SOLID), stroke=None)
        else:
            yield from self._outlined(at, shape, color, shown)

    def _outlined(self, at: int, shape: Shape, color: Color, shown: Box) -> Iterator[Shape]:
        """The line goes under the fill, so that only the outside of a shape with overlapping parts shows."""
        area = shown.width * shown.height * self._scale**2
        is_panel = area > self._panel_area and not shape.icon
        is_subject = bool(shape.icon) and area > _SUBJECT**2
        pen, width = color, _PANEL_LINE if is_panel else _LINE * (1.4 if is_subject else 0.6 if area < 4 else 1)
        if (is_panel or is_subject) and luminance(color) > 0.5:  # a light shape was seen by the colour round it
            behind = color_behind(self._marks, at, shown.x - 0.3 if is_panel else shown.center[0], shown.center[1])
            pen = min(behind, color, key=luminance)
            width = _LINE if contrast(behind, color) < 1.3 else width
        color = pen if is_subject else color
        if shape.stroke and shape.stroke.color.alpha >= _SEE_THROUGH:
            pen = min(shape.stroke.color, pen, key=luminance)
        outline, clips = Clip(shape.path, shape.matrix), shape.clips
        if clips and shape.path.radius == 0 and _covers(shown, clips[-1].path.bounds.through(clips[-1].matrix), 0.98):
            outline, clips = clips[-1], clips[:-1]  # it fills a window, so the window's edge is its own
        if pen != WHITE or not is_panel:
            line = Stroke(_darkened(pen, _PEN), 2 * width / self._scale / _scale(outline.matrix), round=True)
            yield Shape(outline.path, None, line, outline.matrix, clips)
        tint = WHITE if is_panel else _tint(color, 0.2 if area < 25 else 0.12 if shape.icon or area < 250 else 0.06)
        yield replace(shape, fill=tint._replace(alpha=max(color.alpha, 0.9)), stroke=None)

    def _line(self, shape: Shape) -> Iterator[Shape]:
        if not (stroke := shape.stroke):
            return
        unit = 1 / self._scale / _scale(shape.matrix)
        pen = _darkened(stroke.color, _PEN)._replace(alpha=stroke.color.alpha)
        if stroke.width <= _THICK * unit:
            yield replace(
                shape, fill=None, stroke=stroke._replace(color=pen, width=min(stroke.width, _PANEL_LINE * unit))
            )
        elif stroke.color.alpha >= _SEE_THROUGH:
            yield replace(shape, fill=None, stroke=stroke._replace(color=pen, width=stroke.width + 2 * _LINE * unit))
            yield replace(shape, fill=None, stroke=stroke._replace(color=_tint(stroke.color, 0.12)))

    def _frame(self) -> list[Shape]:
        """A card's colour may be all that tells its type or its pile, so a line of it stays."""
        if self._is_framed or not self._face.safe or luminance(self._ground) > 0.8:
            return []
        # The further it is from the cut, the less a crooked cut shows; but it mustn't cross the text.
        clear = [self._clearance(box) for _, box in self._labels]
        inset = self._face.safe * (1.4 if min(clear, default=math.inf) > self._face.safe * 2 else 0.8)
        outline = self._face.size.outline.offset(self._whole, -inset, inset * 0.8)
        return [Shape(outline, None, Stroke(_darkened(self._ground, 0.45), 0.4))]

    def _clearance(self, box: Box) -> float:
        width, height, outline = self._face.size
        return (outline if isinstance(outline, Polygonal) else RECTANGLE).margin(width, height, corners_of(box))

    def _picture(self, picture: Picture) -> Picture:
        from cardgen.images.sketch import Lightened, Sketch, is_pale

        if max(picture.bounds[2:]) * self._scale <= _SYMBOL and luminance(picture.bitmap.color_at(0.5, 0.5)) < 0.9:
            return picture
        if picture.bitmap.is_cut_out:
            return picture if is_pale(picture.bitmap) else replace(picture, bitmap=Lightened(picture.bitmap))
        return replace(picture, bitmap=Sketch(picture.bitmap))

    def _shown(self, mark: Shape | Picture) -> Box:
        boxes = [self._whole, mark.bounds, *(clip.path.bounds.through(clip.matrix) for clip in mark.clips)]
        left, top = max(box.x for box in boxes), max(box.y for box in boxes)
        right, bottom = min(box.right for box in boxes), min(box.bottom for box in boxes)
        return Box(left, top, max(right - left, 0), max(bottom - top, 0))

    def _carries_label(self, at: int, box: Box) -> bool:
        return any(later > at and _holds(box, label.center) for later, label in self._labels)

    def _is_on_picture(self, at: int, box: Box) -> bool:
        return any(earlier < at and _holds(picture, box.center) for earlier, picture in self._pictures)

    def _is_on_kept(self, at: int) -> bool:
        """Light text on a dark panel that keeps its ink must stay light."""
        x, y = self._marks[at].bounds.center
        kept = [mark for mark in self._kept[:at] if mark]
        seen = color_behind(kept, len(kept), x, y)
        return luminance(seen) < 0.3 and seen == color_behind(self._marks, at, x, y)

    def _is_shadow(self, at: int, run: Run) -> bool:
        """Text that is set twice, a little apart, would be twice dark."""
        return any(
            isinstance(other, Run) and other.words == run.words and math.dist(other.matrix[4:], run.matrix[4:]) < 1
            for other in self._marks[at + 1 : at + 12]
        )


def _is_label(mark: Mark) -> bool:
    return isinstance(mark, Run) or (isinstance(mark, Shape) and bool(mark.icon))


def _is_small(shape: Shape, color: Color, short: float, long: float) -> bool:
    """Tell whether an outline would make it a blur. A clipped icon is likely part of a scene, and should match it."""
    if shape.icon:
        return long <= (_SYMBOL / 2 if shape.clips else _SYMBOL)
    return short * long <= _SPECK**2 and luminance(color) < _TEXT


def _fades_out(fill: Color | Gradient) -> bool:
    return isinstance(fill, Gradient) and min(color.alpha for _, color in fill.stops) < 0.1


def _holds(box: Box, point: Point) -> bool:
    return box.x < point[0] < box.right and box.y < point[1] < box.bottom


def _covers(box: Box, whole: Box, share: float) -> bool:
    return box.width * box.height >= share * whole.width * whole.height


def _scale(matrix: Matrix) -> float:
    return math.sqrt(abs(matrix[0] * matrix[3] - matrix[1] * matrix[2])) or 1


def _dark_text(run: Run, on_picture: bool) -> Run:
    alpha = run.color.alpha if run.color.alpha < _SEE_THROUGH else 1
    halo = Stroke(WHITE, _HALO) if on_picture else run.outline and run.outline._replace(color=WHITE)
    return replace(run, color=_darkened(run.color, _TEXT)._replace(alpha=alpha), outline=halo)


def _whitened(fill: Color | Gradient) -> Color | Gradient:
    if isinstance(fill, Color):
        return WHITE._replace(alpha=fill.alpha)
    return fill._replace(stops=tuple((at, WHITE._replace(alpha=color.alpha)) for at, color in fill.stops))


@lru_cache(maxsize=1024)
def _average(fill: Color | Gradient) -> Color:
    if isinstance(fill, Color):
        return fill
    stops = [(0, fill.stops[0][1]), *fill.stops, (1, fill.stops[-1][1])]
    spans = [(end - start, mix(first, second, 0.5)) for (start, first), (end, second) in pairwise(stops)]
    return Color(*(sum(length * color[channel] for length, color in spans) for channel in range(4)))


@lru_cache(maxsize=1024)
def _darkened(color: Color, most: float) -> Color:
    """Return an opaque colour of the same hue that shows on white. White and cream, which have no hue, turn grey."""
    color = color._replace(alpha=1)
    if luminance(color) <= most:
        return color
    hue, saturation, value = colorsys.rgb_to_hsv(*color[:3])
    if saturation < (0.25 if 0.08 < hue < 0.18 else 0.08):
        most /= 3
    else:
        saturation = min(max(saturation * 1.4, 0.5), 1)
    while luminance(color := Color(*colorsys.hsv_to_rgb(hue, saturation, value))) > most:
        value *= 0.96
    return color


@lru_cache(maxsize=1024)
def _tint(color: Color, ink: float) -> Color:
    """Return a colour of the same hue that takes at most this share of full ink."""
    hue, saturation, value = colorsys.rgb_to_hsv(*color[:3])
    bright = Color(*colorsys.hsv_to_rgb(hue, saturation, value + (1 - value) * saturation * 0.8))
    return mix(WHITE, bright, min(ink / (1 - sum(bright[:3]) / 3 or 1), 0.6))
