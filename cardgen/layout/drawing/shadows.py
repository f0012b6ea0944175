"""The marks of a shadow or a glow. Each is made of pictures that cards can share, so that few have to be drawn.

A panel casts the shadow of its outline, whatever lies on it. Text casts one letter by letter.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from cardgen.core.art import faded_color
from cardgen.core.colors import BLACK
from cardgen.core.face import Clip, Gradient, Inset, LowInk, Mark, Picture, Run, Shape, Stroke, gathered, moved
from cardgen.core.font import Font, Word
from cardgen.core.geometry import Box, box_around, moved_steps, onto, path_of, rectangle, shift, then
from cardgen.core.units import POINT
from cardgen.images.shadow import ShadowBitmap
from cardgen.images.snapshot import Snapshot
from cardgen.layout.boxes.placement import GraphicsState
from cardgen.layout.drawing.backdrop import shown_box, shows
from cardgen.layout.template.effects import Shadow

_UNIT_SQUARE = rectangle(Box(0, 0, 1, 1))
_MOST_PANELS = 8  # that later marks are tested against


def shadows_of(marks: Sequence[Mark], shadow: Shadow, state: GraphicsState) -> list[Inset]:
    casters = list(_casters(marks, len(state.clips)))
    offset = shift(*shadow.offset)  # on the Face: the light doesn't turn with the layer
    low_ink: LowInk = "keep" if state.low_ink == "keep" else "hide"
    placed = []
    if cast := _cast(tuple(mark for mark in casters if type(mark) is not Run), shadow):
        placed.append((cast, offset))
    for run in casters:
        if type(run) is Run:
            rim = max(run.outline.width if run.outline else 0, run.weight * run.size * POINT)
            own = shadow if run.color.alpha == 1 else shadow._replace(color=faded_color(shadow.color, run.color.alpha))
            pen, matrix = 0.0, then(run.matrix, offset)
            for word in run.words:
                for part in _word_shadow(word, run.size, run.slant, rim, own):
                    placed.append((part, then(shift(pen, 0), matrix)))
                pen += word.width * run.size * POINT
    return [
        Inset(cast.face, cast.window, then(cast.matrix, matrix), state.clips, low_ink, is_shadow=True)
        for cast, matrix in placed
    ]


def _casters(marks: Sequence[Mark], inherited: int) -> Iterator[Mark]:
    """Yield the marks that shape the silhouette, without the clips that they inherit."""
    panels: list[tuple[Clip, ...]] = []  # each is opaque wherever all its outlines show
    for mark in marks:
        clips = mark.clips[inherited:]
        if (type(mark) is Inset and mark.is_shadow) or any(_lies_on(mark, clips, panel) for panel in panels):
            continue
        outline = _opaque_outline(mark)
        if outline and clips and _holds((outline,), clips[-1].path.bounds.through(clips[-1].matrix)):
            outline, clips = clips[-1], clips[:-1]  # it fills its window
            yield _silhouette(outline, None, clips)
        elif outline:
            yield _silhouette(outline, mark.stroke if type(mark) is Shape else None, clips)
        else:
            yield replace(mark, clips=clips) if inherited and type(mark) is not Run else mark
        if outline and len(panels) < _MOST_PANELS:
            panels.append((*clips, outline))


@lru_cache(maxsize=1024)
def _silhouette(outline: Clip, stroke: Stroke | None, clips: tuple[Clip, ...]) -> Shape:
    return Shape(outline.path, BLACK, stroke and stroke._replace(color=BLACK), outline.matrix, clips)


def _opaque_outline(mark: Mark) -> Clip | None:
    if type(mark) is Picture and mark.opacity == 1 and mark.bitmap.is_opaque:
        return Clip(_UNIT_SQUARE, mark.matrix)
    if type(mark) is Shape and mark.fill:
        colors = [color for _, color in mark.fill.stops] if isinstance(mark.fill, Gradient) else [mark.fill]
        return Clip(mark.path, mark.matrix) if all(color.alpha == 1 for color in colors) else None
    return None


def _lies_on(mark: Mark, clips: tuple[Clip, ...], panel: tuple[Clip, ...]) -> bool:
    if clips[: len(panel)] == panel:
        return True
    if type(mark) is Run:
        return shows(panel, *mark.bounds.center)
    return _holds(panel, shown_box(mark, clips))


def _holds(outlines: tuple[Clip, ...], box: Box | None) -> bool:
    if not box:
        return True
    corners = [(x, y) for x in (box.x + 0.01, box.right - 0.01) for y in (box.y + 0.01, box.bottom - 0.01)]
    return all(clip.path.radius is not None for clip in outlines) and all(shows(outlines, *at) for at in corners)


@lru_cache(maxsize=1024)
def _cast(marks: tuple[Mark, ...], shadow: Shadow) -> Inset | None:
    picture = _picture(marks, shadow)
    return _alone(picture) if picture else None


def _picture(marks: Sequence[Mark], shadow: Shadow) -> Picture | None:
    if not (boxes := [box for mark in marks if (box := shown_box(mark, mark.clips))]):
        return None
    reach = 1.5 * shadow.blur + shadow.spread + 0.1
    area = box_around(boxes).grown(reach, reach, reach, reach)
    return Picture(ShadowBitmap(Snapshot(marks, area), shadow.color, shadow.blur, shadow.spread), onto(area))


@lru_cache(maxsize=8192)
def _word_shadow(word: Word, size: float, slant: float, rim: float, shadow: Shadow) -> list[Inset]:
    """Words recur, so each is one mark. Numbers seldom do, so each digit is."""
    em, pen, pictures = size * POINT, 0.0, []
    for glyph in word.glyphs:
        if picture := _glyph_shadow(word.font, glyph.id, em, slant, rim, shadow):
            pictures.append((picture, shift((pen + glyph.dx) * em, -glyph.dy * em)))
        pen += glyph.advance
    if word.text.isdigit():
        return [moved(_alone(picture), place) for picture, place in pictures]
    return [gathered([moved(picture, place) for picture, place in pictures])] if pictures else []


@lru_cache(maxsize=1024)
def _alone(picture: Picture) -> Inset:
    return gathered([picture])


@lru_cache(maxsize=4096)
def _glyph_shadow(font: Font, glyph: int, em: float, slant: float, rim: float, shadow: Shadow) -> Picture | None:
    path = path_of(moved_steps(font.outline(glyph), (em, 0, slant * em, -em, 0, 0)))
    return (
        _picture([Shape(path, BLACK, Stroke(BLACK, rim, round=True) if rim else None)], shadow) if path.steps else None
    )
