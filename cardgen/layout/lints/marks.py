"""The checks that every Face gets unasked: is its text legible and safe from the knife, and are its pictures sharp?"""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

from cardgen.core.colors import Color, contrast, hex_of, over
from cardgen.core.face import Face, Inset, Mark, Run, Stroke
from cardgen.core.geometry import Box, Point, apply
from cardgen.core.polygons import corners_of, transformed
from cardgen.core.problems import Mistake
from cardgen.core.sizes import Size
from cardgen.core.surface import terminal
from cardgen.core.units import INCH, POINT
from cardgen.layout.drawing.backdrop import color_behind, fills, marks_under, shows
from cardgen.layout.notes import LayerProblem, PlacedCode, PlacedPicture, PlacedText

SMALLEST_TEXT = 6
LEAST_DPI = 150
_LARGE_TEXT = 14  # points; from here WCAG asks 3:1 of bold text, and display faces are as heavy
_SLACK = 0.05
_DOUBTFUL_SHARE = 0.25  # of a text may lie on a poor ground: a star behind a word does no harm

_Poor = tuple[float, float, Color, Color]  # the contrast, what it should be, the text's colour and its ground


def default_safe(size: Size) -> float:
    return min(3.0, min(size.width, size.height) * 0.07)


def text_faults(face: Face, written: PlacedText) -> Iterator[LayerProblem]:
    runs, box, _, value = written
    if not runs:
        return
    size = runs[0].size
    if size < SMALLEST_TEXT - 0.01:
        hint = "raise its size or min_size in the template, or shorten it"
        yield LayerProblem(
            Mistake(f"{_quoted(written)} is {size:g} pt, under {SMALLEST_TEXT} pt", hint, code="small-text"),
            value,
            "warning",
        )
    if runs[0].clips or not _is_well_inside(face.size, face.safe, box):
        yield from _placing_faults(face, written)
    if poor := _poor_contrast(face.marks, written):
        ratio, needed, color, ground = poor
        message = f"{_quoted(written)} has too little contrast: {hex_of(color)} on {hex_of(ground)} is {ratio:.1f} to 1"
        hint = f"change one of the colours, or give it an outline, to reach {needed:g} to 1"
        yield LayerProblem(Mistake(message, hint, code="contrast"), value, "warning")


def picture_faults(pictured: PlacedPicture) -> Iterator[LayerProblem]:
    picture, value = pictured
    width = math.hypot(*picture.matrix[:2])
    dpi = picture.bitmap.width / max(width, 0.001) * INCH
    if dpi < LEAST_DPI - 0.5 and not picture.bitmap.vector:
        name = picture.bitmap.path.name if picture.bitmap.path else "the picture"
        hint = f"use a picture at least {math.ceil(width / INCH * LEAST_DPI)} pixels wide, or print it smaller"
        yield LayerProblem(
            Mistake(f"{name} prints at {dpi:.0f} dpi, under {LEAST_DPI}", hint, code="low-dpi"), value, "warning"
        )


def code_faults(face: Face, placed: PlacedCode) -> Iterator[LayerProblem]:
    code, value = placed
    # Through the middle of its outer squares, so that a clip drawn tightly round it is no fault.
    corners = transformed(corners_of(code.path.bounds.grown(-0.5, -0.5, -0.5, -0.5)), code.matrix)
    is_clipped = not all(shows(code.clips, *corner) for corner in corners)
    if is_clipped or face.size.outline.clearance(face.size.width, face.size.height, [corners]) < 0:
        why = "its group's clip hides part of it" if is_clipped else "it runs off the card"
        mistake = Mistake(f"the QR code is cut off, and may not scan: {why}", "move it, or make it smaller", code="qr")
        yield LayerProblem(mistake, value, "warning")


def _quoted(written: PlacedText) -> str:
    text = " ".join(written.text.split())
    return f'the text "{text if len(text) <= 24 else text[:21] + "..."}"'


def _corners(run: Run) -> list[Point]:
    return transformed(corners_of(run.body), run.matrix)


@lru_cache(maxsize=1024)
def _is_well_inside(size: Size, safe: float, box: Box) -> bool:
    """A quick test that spares most texts the measuring of each line."""
    room = size.outline.room(size.width, size.height, safe)
    return room.x <= box.x and room.y <= box.y and box.right <= room.right and box.bottom <= room.bottom


def _placing_faults(face: Face, written: PlacedText) -> Iterator[LayerProblem]:
    margin = face.size.outline.clearance(face.size.width, face.size.height, map(_corners, written.runs))
    # Halfway up the small letters, so that a clip drawn tightly round a line is no fault.
    ends = [(run, x) for run in written.runs if run.clips for x in (0.1, run.width - 0.1)]
    clipped = not all(shows(run.clips, *apply(run.matrix, x, -0.25 * run.size * POINT)) for run, x in ends)
    if clipped or margin < -0.3:
        why = "its group's clip hides part of it" if clipped else f"it runs {-margin:.1f} mm off the card"
        message, hint = f"{_quoted(written)} is cut off: {why}", "move it in the template"
        if not clipped and face.size.outline.name not in ("rectangle", "rounded"):
            how = terminal("with `template: token`", page="such as token")
            hint += f", or give this type one that follows its shape, {how}"
        # A template's own words may run off as a pattern, but a card's must never be lost.
        if written.value.varies:
            yield LayerProblem(Mistake(message, hint, code="cut-off", forceable=True), written.value, lacks="text")
        else:
            yield LayerProblem(Mistake(message, hint, code="safe-zone", forceable=True), written.value, "warning")
    elif margin < face.safe - _SLACK:
        message = f"{_quoted(written)} lies outside the safe zone, {max(margin, 0):.1f} mm from the cut"
        yield LayerProblem(
            Mistake(message, f"keep text {face.safe:g} mm from the edge", code="safe-zone"), written.value, "warning"
        )


@lru_cache(maxsize=4096)
def _ground(marks: tuple[Mark, ...], box: Box) -> tuple[Mark, ...] | Color:
    """Return the colour behind a box if that is all one, or else the marks. Most cards of a deck share the answer."""
    under = marks_under(marks, box)
    is_plain = not under or (len(under) == 1 and fills(under[0], box))
    return color_behind(under, len(under), *box.center) if is_plain else tuple(under)


def _poor_contrast(marks: Sequence[Mark], written: PlacedText) -> _Poor | None:
    runs = written.runs
    try:
        before = marks[: marks.index(runs[-1])]
    except ValueError:
        return None  # it is blended or faded, and has no one colour
    grounds = [mark for mark in before if type(mark) is not Run and not (type(mark) is Inset and mark.is_shadow)]
    ground = _ground(tuple(grounds), written.box)
    needed = 3 if runs[0].size >= _LARGE_TEXT else 4.5
    if isinstance(ground, Color):
        return _judged(tuple({(run.color, run.outline, ground) for run in runs}), needed, 0)
    return _sampled(tuple(runs), ground, needed)


@lru_cache(maxsize=1024)
def _sampled(runs: tuple[Run, ...], under: tuple[Mark, ...], needed: float) -> _Poor | None:
    samples = [
        (run.color, run.outline, color_behind(under, len(under), *apply(run.matrix, x, -0.3 * run.size * POINT)))
        for run in runs
        for x in _along(run.width)
    ]
    return _judged(tuple(samples), needed, _DOUBTFUL_SHARE)


@lru_cache(maxsize=1024)
def _judged(samples: tuple[tuple[Color, Stroke | None, Color], ...], needed: float, forgiven: float) -> _Poor | None:
    poor = sorted(
        (ratio, needed, color, ground)
        for color, outline, ground in samples
        if (ratio := _ratio(color, ground)) < needed - _SLACK
        and not (outline and _ratio(color, over(outline.color, ground)) >= needed - _SLACK)
    )
    return poor[len(poor) // 2] if len(poor) > forgiven * len(samples) else None


def _ratio(color: Color, ground: Color) -> float:
    return contrast(over(color, ground), ground)


def _along(width: float) -> list[float]:
    count = min(int(width / 8) + 1, 6)
    return [width * (index + 0.5) / count for index in range(count)]
