"""What is drawn on a page: its words, boxes and straight lines. A PDF's are read in the limited worker."""

from __future__ import annotations

import math
import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from ctypes import c_float, c_int
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import Any, Literal, NamedTuple

from cardgen.core.geometry import Box, Matrix, Point, apply, box_around, then
from cardgen.deck.pages.grid import Axis
from cardgen.deck.pages.profiles import Profiles
from cardgen.sources.pdf_worker import OpenPdf

ShapeKind = Literal["outline", "fill", "picture", "clip"]

LEAST_SIDE = 12  # mm, of anything that may be a card
_SAME_PAPER = 2  # mm, since programs round the sides of a page differently
_THICKEST_LINE = 1.2
_SHORTEST_LINE = 1.0
_STRAIGHT = 0.05  # how far a line's ends may be out of true
_MOST_STEPS = 600  # a path with more is a drawing
_MOST_FILLED_STEPS = 60
_FEW = 3  # objects that are read at each end of a small form
_MOST_OBJECTS = 20_000
_MOST_CHARACTERS = 30_000
_MOST_WORDS_TRIED = 400  # against each grid


class Word(NamedTuple):
    text: str
    box: Box
    size: float
    turn: int  # degrees clockwise that would stand it upright


class Shape(NamedTuple):
    kind: ShapeKind
    box: Box


class Line(NamedTuple):
    position: float  # x for an upright line, and y for a level one
    start: float
    end: float


class WordSpans:
    """Words along one axis, each as its middle and its reach to either side. Many grids share an axis."""

    def __init__(self, spans: list[tuple[float, float]]) -> None:
        self.spans = spans
        self._placed: dict[Axis, tuple[set[int], set[int]]] = {}

    def placed(self, axis: Axis) -> tuple[set[int], set[int]]:
        """Return the numbers of the words that lie among the axis's cards, and of those that lie wholly on one."""
        if axis not in self._placed:
            start, end, starts = axis.start, axis.end, axis.starts
            among, whole = set(), set()
            for number, (middle, reach) in enumerate(self.spans):
                if start <= middle <= end:
                    among.add(number)
                    card = bisect_right(starts, middle - reach) - 1
                    if card >= 0 and middle + reach <= starts[card] + axis.size:
                        whole.add(number)
            self._placed[axis] = among, whole
        return self._placed[axis]


@dataclass
class Survey:
    width: float
    height: float
    trim: Box | None = None
    has_scale: bool = True  # a picture's millimetres may be far from those of its cards
    words: list[Word] = field(default_factory=list)
    shapes: list[Shape] = field(default_factory=list)
    upright: list[Line] = field(default_factory=list)
    level: list[Line] = field(default_factory=list)
    profiles: Profiles | None = None  # only where the rest shows no grid

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def word_step(self) -> int:
        """Of a page with many words, only one in so many is tried against a grid."""
        return len(self.words) // _MOST_WORDS_TRIED + 1

    @cached_property
    def word_spans(self) -> tuple[WordSpans, WordSpans]:
        """Where those words lie, across and down."""
        words = self.words[:: self.word_step]
        # A word's box is larger than its ink.
        across, down = (
            WordSpans([(word.box.center[side], max(word.box[2 + side] / 2 - word.size / 3, 0)) for word in words])
            for side in (0, 1)
        )
        return across, down

    def is_sized_as(self, other: Survey) -> bool:
        return abs(self.width - other.width) + abs(self.height - other.height) < _SAME_PAPER

    @property
    def is_blank(self) -> bool:
        return not self.words and bool(self.profiles and not self.profiles.ink)


def survey_page(pdf: OpenPdf, number: int) -> Survey:
    from pypdfium2 import raw

    page, shown = pdf.page(number), pdf.pages[number - 1]
    survey = Survey(shown.width, shown.height, shown.trim)
    text = page.get_textpage()
    survey.words = [word for word in _words(text.raw, shown.matrix) if word.box.overlap(shown.box)]
    text.close()
    objects = (raw.FPDFPage_GetObject(page.raw, index) for index in range(raw.FPDFPage_CountObjects(page.raw)))
    _Objects(survey).add(objects, shown.matrix, shown.box)
    survey.shapes = list(dict.fromkeys(survey.shapes))
    return survey


def _words(text: Any, matrix: Matrix) -> Iterator[Word]:
    from pypdfium2 import raw

    codes = [raw.FPDFText_GetUnicode(text, at) for at in range(min(raw.FPDFText_CountChars(text), _MOST_CHARACTERS))]
    characters = "".join([chr(code) if code < 0xD800 or 0xE000 <= code < 0x110000 else "\ufffd" for code in codes])
    rectangle, own = raw.FS_RECTF(), raw.FS_MATRIX()

    def box_of(index: int) -> Box:
        raw.FPDFText_GetLooseCharBox(text, index, rectangle)
        return Box(rectangle.left, rectangle.bottom, rectangle.right - rectangle.left, rectangle.top - rectangle.bottom)

    # PDFium puts \x02 for a hyphen at a line's end, with no space after it.
    for found in re.finditer(r"[^ \r\n\t\x02\ufffe]+", characters):
        first, last = found.start(), found.end() - 1
        raw.FPDFText_GetMatrix(text, first, own)
        a, b, c, d, _, _ = then((own.a, own.b, own.c, own.d, 0, 0), matrix)
        size = abs(raw.FPDFText_GetFontSize(text, first)) * math.hypot(c, d)
        turn = -round(math.degrees(math.atan2(b, a)) / 90) % 4 * 90
        box = box_around([box_of(first), box_of(last)]).through(matrix)
        if min(box.width, box.height) < 2 * size and max(box.width, box.height) < 1.5 * size * len(found[0]):
            yield Word(found[0], box, size, turn)
            continue
        # PDFium joins the words of two cards if they are drawn one after the other from the same place in a form.
        boxes = [box_of(at).through(matrix) for at in range(first, last + 1)]
        breaks = [at for at in range(1, len(boxes)) if math.dist(boxes[at - 1].center, boxes[at].center) > 2 * size]
        for start, end in pairwise([0, *breaks, len(boxes)]):
            yield Word(found[0][start:end], box_around(boxes[start:end]), size, turn)


class _Objects:
    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self.count = 0

    def add(self, objects: Iterator[Any], matrix: Matrix, visible: Box) -> None:
        """`matrix` leads from the space of the page or form that holds them."""
        from pypdfium2 import raw

        left, bottom, right, top = c_float(), c_float(), c_float(), c_float()
        for each in objects:
            self.count += 1
            if self.count > _MOST_OBJECTS:
                return
            kind = raw.FPDFPageObj_GetType(each)
            if kind == raw.FPDF_PAGEOBJ_TEXT or not raw.FPDFPageObj_GetBounds(each, left, bottom, right, top):
                continue
            bounds = Box(left.value, bottom.value, right.value - left.value, top.value - bottom.value).through(matrix)
            is_large = _is_large(bounds)
            shown = self._clipped(each, matrix, visible) if is_large else visible
            if not shown:
                continue
            if kind == raw.FPDF_PAGEOBJ_PATH:
                self._add_path(each, matrix, bounds, shown)
            elif kind != raw.FPDF_PAGEOBJ_FORM:
                self._add_shape("picture", bounds, shown)
            elif max(bounds.width, bounds.height) >= LEAST_SIDE:
                self._add_form(each, matrix, bounds, shown)

    def _add_form(self, form: Any, matrix: Matrix, bounds: Box, visible: Box) -> None:
        from pypdfium2 import raw

        indexes = list(range(raw.FPDFFormObj_CountObjects(form)))
        shown = bounds.overlap(visible)
        # Of a form that is one card at most, only the background and the outline matter. They come first and last.
        if not shown or shown.width * shown.height < self.survey.width * self.survey.height / 5:
            del indexes[_FEW:-_FEW]
        self.add((raw.FPDFFormObj_GetObject(form, at) for at in indexes), then(_matrix_of(form), matrix), visible)

    def _clipped(self, each: Any, matrix: Matrix, visible: Box) -> Box | None:
        from pypdfium2 import raw

        clip = raw.FPDFPageObj_GetClipPath(each)
        shown: Box | None = visible
        for path in range(raw.FPDFClipPath_CountPaths(clip) if clip else 0):
            count = raw.FPDFClipPath_CountPathSegments(clip, path)
            if shown and 0 < count <= _MOST_STEPS:
                steps = [raw.FPDFClipPath_GetPathSegment(clip, path, at) for at in range(count)]
                box = _around([_point_of(step, matrix) for step in steps])
                self._add_shape("clip", box, shown)
                shown = shown.overlap(box)
        return shown

    def _add_shape(self, kind: ShapeKind, box: Box, visible: Box) -> None:
        if (shown := box.overlap(visible)) and _is_large(shown):
            self.survey.shapes.append(Shape(kind, Box(*(round(length, 3) for length in shown))))

    def _add_path(self, path: Any, matrix: Matrix, bounds: Box, visible: Box) -> None:
        from pypdfium2 import raw

        count = raw.FPDFPath_CountSegments(path)
        # A small path matters only as a mark, a cross or a corner.
        is_small = max(bounds.width, bounds.height) < LEAST_SIDE
        if count > (5 if is_small else _MOST_STEPS):
            return
        is_filled, is_stroked = c_int(), c_int()
        raw.FPDFPath_GetDrawMode(path, is_filled, is_stroked)
        if not is_stroked.value and (count > _MOST_FILLED_STEPS or not _is_large(bounds)):
            self._add_line(bounds, _THICKEST_LINE, visible)
            return
        matrix = then(_matrix_of(path), matrix)
        parts: list[list[Point]] = []
        for at in range(count):
            step = raw.FPDFPath_GetPathSegment(path, at)
            kind, point = raw.FPDFPathSegment_GetType(step), _point_of(step, matrix)
            if kind == raw.FPDF_SEGMENT_MOVETO or not parts:
                parts.append([])
            elif kind == raw.FPDF_SEGMENT_LINETO and is_stroked.value:
                self._add_line(_around([parts[-1][-1], point]), _STRAIGHT, visible)
            parts[-1].append(point)
        for points in parts:
            box = _around(points)
            if len(points) > 3:
                self._add_shape("outline" if is_stroked.value else "fill", box, visible)
            if not is_stroked.value:
                self._add_line(box, _THICKEST_LINE, visible)

    def _add_line(self, box: Box, thickest: float, visible: Box) -> None:
        x, y = box.center
        if not box.grown(1, 1, 1, 1).overlap(visible):
            return
        if box.width <= thickest and box.height >= max(_SHORTEST_LINE, 3 * box.width):
            self.survey.upright.append(Line(x, box.y, box.bottom))
        elif box.height <= thickest and box.width >= max(_SHORTEST_LINE, 3 * box.height):
            self.survey.level.append(Line(y, box.x, box.right))


def _is_large(box: Box) -> bool:
    return box.width >= LEAST_SIDE and box.height >= LEAST_SIDE


def _around(points: Sequence[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _point_of(step: Any, matrix: Matrix) -> Point:
    from pypdfium2 import raw

    x, y = c_float(), c_float()
    raw.FPDFPathSegment_GetPoint(step, x, y)
    return apply(matrix, x.value, y.value)


def _matrix_of(each: Any) -> Matrix:
    from pypdfium2 import raw

    raw.FPDFPageObj_GetMatrix(each, own := raw.FS_MATRIX())
    return own.a, own.b, own.c, own.d, own.e, own.f
