"""The check for text and QR codes that a later, opaque layer hides. Most cards pass on one look-up for each text."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product

from cardgen.core.face import Gradient, Inset, Mark, Picture, Run, Shape
from cardgen.core.font import Font
from cardgen.core.geometry import Box, Point, apply, inverse, path_of
from cardgen.core.polygons import depth_in
from cardgen.core.problems import Mistake
from cardgen.core.units import POINT
from cardgen.layout.drawing.backdrop import shown_box, shows, veils
from cardgen.layout.notes import Drawn, LayerProblem, PlacedCode, PlacedText

_OPAQUE = 0.9
_WATERMARK = 0.5  # fainter text is a pattern, which may run under anything
_RULE = 0.8  # mm: what is thinner is a line through the text, and leaves it legible
_MOST_QUOTED = 30
_FINDER = 7  # modules along the squares in three corners, by which a scanner finds the code
_IN_FINDER = (0.5, 3.5, 6.5)
_CODE_SAMPLES = 17  # each way
_MENDED = 0.1  # of a code, such as under a logo: it mends 15% of its bytes, and a patch spoils those at its edge too


def covered_faults(drawn: Sequence[Drawn], layer_called: Callable[[Mark], str]) -> list[LayerProblem]:
    """`layer_called` says which layer made a mark."""
    faults = []
    later: list[Mark] = []
    later_runs: list[Run] = []
    for item in reversed(drawn):
        kind = type(item)
        if kind is Shape or kind is Picture or kind is Inset:
            later.append(item)  # type: ignore[arg-type]
        elif type(item) is Run:
            later_runs.append(item)
        elif later and type(item) is PlacedText:
            for cover, box in _covers(tuple(later), item.box):
                if words := " ".join(word for run in item.runs for word in _hidden_words(run, cover, box)):
                    faults.append(_fault(item, words, layer_called(cover)))
                    break
        elif type(item) is PlacedCode and (over := _over_code(tuple(later), tuple(later_runs), item.shape)):
            message = f"the QR code is covered by {layer_called(over)}, and may not scan"
            hint = "move one of the two layers, or put the code after the other"
            faults.append(LayerProblem(Mistake(message, hint, code="qr"), item.value, "warning"))
    return faults[::-1]


@lru_cache(maxsize=256)
def _over_code(marks: tuple[Mark, ...], runs: tuple[Run, ...], code: Shape) -> Mark | None:
    """Return the mark that hides most of a code, if a corner's square is touched or more is lost than it can mend."""
    covers = [cover for cover, _ in _covers(marks, code.bounds)]
    covers += [run for run in runs if run.color.alpha >= _WATERMARK and run.bounds.overlap(code.bounds)]
    if not covers:
        return None

    def hiding(points: Iterable[Point]) -> list[Mark]:
        placed = (apply(code.matrix, *point) for point in points)
        found = (next((cover for cover in covers if _hides(cover, *point)), None) for point in placed)
        return list(filter(None, found))

    side = code.path.bounds.width
    corners = [(0, 0), (side - _FINDER, 0), (0, side - _FINDER)]
    on_finders = hiding((x + u, y + v) for x, y in corners for u, v in product(_IN_FINDER, repeat=2))
    steps = [side * (n + 0.5) / _CODE_SAMPLES for n in range(_CODE_SAMPLES)]
    on_whole = hiding(product(steps, steps))
    if on_finders or len(on_whole) > _MENDED * _CODE_SAMPLES**2:
        return Counter(on_finders + on_whole).most_common(1)[0][0]
    return None


def _fault(text: PlacedText, words: str, cover: str) -> LayerProblem:
    quoted = words if len(words) <= _MOST_QUOTED else f"{words[: _MOST_QUOTED - 3]}..."
    message = f'the text "{quoted}" is covered by {cover}'
    hint = "move one of the two layers, or put the text after the other if both are your own"
    return LayerProblem(Mistake(message, hint, code="covered"), text.value, "warning")


@lru_cache(maxsize=4096)
def _covers(marks: tuple[Mark, ...], box: Box) -> list[tuple[Mark, Box]]:
    """Return the marks that may hide something in a box, from the lowest, each with the area that it shows in."""
    shown = ((mark, _area(mark)) for mark in reversed(marks))
    return [(mark, area) for mark, area in shown if area and area.overlap(box) and _may_hide(mark, area, box)]


@lru_cache(maxsize=4096)  # each text on a card asks about the same marks
def _area(mark: Mark) -> Box | None:
    return shown_box(mark, mark.clips)


def _may_hide(mark: Mark, area: Box, box: Box) -> bool:
    if min(area.width, area.height) < _RULE:
        return False
    if isinstance(mark, Inset):
        return not (mark.is_shadow or mark.blend) and bool(
            _covers(tuple(mark.face.marks), box.through(inverse(mark.matrix)))
        )
    if isinstance(mark, Picture):
        alphas = mark.bitmap.thumbnail.getchannel("A")
        x, y, width, height = (n * alphas.width for n in box.through(inverse(mark.matrix)))
        part = alphas.crop((math.floor(x), math.floor(y), math.ceil(x + width), math.ceil(y + height)))
        return mark.opacity * max(part.tobytes(), default=0) >= _OPAQUE * 255
    if isinstance(mark, Run):
        return False
    colors = [color for _, color in mark.fill.stops] if isinstance(mark.fill, Gradient) else [mark.fill]
    return _band(mark) > 0 or any(color and color.alpha >= _OPAQUE for color in colors)


def _band(shape: Shape) -> float:
    """Return the width of a shape's stroke in its own space, if that can hide anything."""
    stroke = shape.stroke
    is_solid = stroke and stroke.color.alpha >= _OPAQUE and not stroke.dash
    return stroke.width if stroke and is_solid and stroke.width * math.hypot(*shape.matrix[:2]) >= 2 * _RULE else 0


def _hidden_words(run: Run, cover: Mark, area: Box) -> Iterator[str]:
    if run.color.alpha < _WATERMARK or not run.bounds.overlap(area):
        return
    em, pen = run.size * POINT, 0.0
    for word in run.words:
        points = []
        for glyph in word.glyphs:
            points += [(pen + glyph.dx + x, glyph.dy + y) for x, y in _samples(word.font, glyph.id)]
            pen += glyph.advance
        if any(_hides(cover, *apply(run.matrix, x * em, -y * em)) for x, y in points):
            yield word.text.strip()


@lru_cache(maxsize=4096)
def _samples(font: Font, glyph: int) -> list[Point]:
    """Return two points of a letter, in ems: one that loses neither can still be read."""
    x, y, width, height = path_of(font.outline(glyph)).bounds
    return [(x + width / 2, y + height * share) for share in (0.25, 0.75)] if width else []


def _hides(mark: Mark, x: float, y: float) -> bool:
    if isinstance(mark, Run):  # to a scanner, the squares between its letters are spoilt too
        u, v = apply(inverse(mark.matrix), x, y)
        body = mark.body
        return body.x <= u <= body.right and body.y <= v <= body.bottom and shows(mark.clips, x, y)
    if any(color.alpha >= _OPAQUE for color in veils([mark], 1, x, y)):
        return True
    if not isinstance(mark, Shape) or not (band := _band(mark)) or not shows(mark.clips, x, y):
        return False
    u, v = apply(inverse(mark.matrix), x, y)
    is_closed = mark.path.steps.endswith("h")
    lines = (loop if is_closed else loop + loop[::-1] for loop in mark.path.loops(4))
    return any(abs(depth_in(line, u, v)) < band / 2 for line in lines)
