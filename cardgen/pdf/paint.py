"""A Face to PDF operators, in millimetres with y running down.

Every resource is named after its content, so a Face's operators are the same in any document and on any run. That lets
a Face be painted once, and makes its operators a fingerprint of how it looks.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from hashlib import blake2b
from typing import NamedTuple
from weakref import WeakKeyDictionary

from cardgen.core.bitmap import Bitmap, PagePart, SourcePage
from cardgen.core.colors import Color
from cardgen.core.face import Clip, Face, Gradient, Inset, Picture, Run, Shape, Stroke
from cardgen.core.font import Font, Word
from cardgen.core.geometry import IDENTITY, Box, Matrix, Path, Step, inverse, moved_steps, onto, path_of, then, turn
from cardgen.core.units import POINT
from cardgen.pdf.glyphs import show, show_fully


class Opacity(NamedTuple):
    fill: float
    stroke: float


class Fade(NamedTuple):
    """The changing opacity of a gradient, over an area of its shape's space."""

    gradient: Gradient
    area: Box


class Blend(NamedTuple):
    mode: str


class TransparencyGroup(NamedTuple):
    """A Face that is put together first, and then blended or faded as one."""

    face: Face


Resource = Font | Bitmap | SourcePage | Face | TransparencyGroup | Path | Gradient | Fade | Opacity | Blend
Resources = dict[str, Resource]


class Painted(NamedTuple):
    operators: str
    resources: Resources


IMPORTED = "Imported"  # how the name of a page from another PDF starts
# A path this long, such as an icon's, is stored once and called by name.
_LONG_PATH = 600
_MOST_WORDS = 65536
_FLIP: Matrix = (1, 0, 0, -1, 0, 1)
_marks: WeakKeyDictionary[Shape | Picture, Painted] = WeakKeyDictionary()


def painted(face: Face) -> Painted:
    return _known(face)[0]


def fingerprint(face: Face) -> str:
    """Return a name that Faces share when they look the same."""
    return _known(face)[1]


def take_as_painted(face: Face, result: Painted, name: str) -> None:
    """Give a Face the operators and fingerprint that another process made for it."""
    face.painted = result, name


def _known(face: Face) -> tuple[Painted, str]:
    found: tuple[Painted, str] | None = face.painted
    if not found:
        result = paint(face, lambda _: False)
        size = face.size
        found = face.painted = result, _name(f"{size.width:g} {size.height:g} {size.outline.key} {result.operators}")
    return found


def paint(face: Face, inline: Callable[[Face], bool]) -> Painted:
    """`inline` says which of the Faces set in this one to write out in place, rather than call by name."""
    parts: list[str] = []
    resources: Resources = {}
    clips: tuple[Clip, ...] = ()
    for mark in face.marks:
        if mark.clips is not clips and mark.clips != clips:
            parts.append(("Q " if clips else "") + (f"q {''.join(map(_clip, mark.clips))}" if mark.clips else ""))
            clips = mark.clips
        if isinstance(mark, Run):
            parts.append(_run(mark, resources))
        elif isinstance(mark, Inset):
            parts.append(_inset(mark, resources, inline))
        else:
            if not (found := _marks.get(mark)):
                found = _marks[mark] = _shape(mark) if isinstance(mark, Shape) else _picture(mark)
            parts.append(found.operators)
            resources.update(found.resources)
    parts.append("Q" if clips else "")
    return Painted("\n".join(parts), resources)


def _name(content: object) -> str:
    return blake2b(str(content).encode(), digest_size=8).hexdigest()


def numbers(*values: float) -> str:
    return " ".join([f"{value + 0.0:.5f}".rstrip("0").rstrip(".") for value in values])


@lru_cache(maxsize=4096)
def _matrix(matrix: Matrix) -> str:
    return "" if matrix == IDENTITY else f"{numbers(*matrix)} cm "


@lru_cache(maxsize=1024)
def _rgb(color: Color) -> str:
    return numbers(*(round(channel, 4) for channel in color[:3]))


@lru_cache(maxsize=1024)
def _clip(clip: Clip) -> str:
    path = clip.path if clip.matrix is IDENTITY else clip.path.through(clip.matrix)
    return f"{path.steps} W{'*' * path.even_odd} n "


def _opacity(fill: float, stroke: float, resources: Resources) -> str:
    if fill == stroke == 1:
        return ""
    opacity = Opacity(round(fill, 3), round(stroke, 3))
    name = f"O{opacity.fill * 1000:.0f}x{opacity.stroke * 1000:.0f}"
    resources[name] = opacity
    return f"/{name} gs "


def _pen(stroke: Stroke) -> str:
    dash = f"[{numbers(*stroke.dash)}] 0 d " if stroke.dash else ""
    return f"{_rgb(stroke.color)} RG {numbers(stroke.width)} w {dash}{'1 J 1 j ' * stroke.round}"


@lru_cache(maxsize=1024)
def _path_name(path: Path) -> str:
    return f"P{_name((path.steps, path.even_odd))}"


def _shape(shape: Shape) -> Painted:
    path, fill, stroke = shape.path, shape.fill, shape.stroke
    resources: Resources = {}
    if not path.steps:
        return Painted("", resources)
    operators = f"q {_matrix(shape.matrix)}"
    if isinstance(fill, Gradient):
        operators += f"q {_clip(Clip(path))}{_gradient(fill, path.bounds, resources)} Q "
    elif fill:
        operators += f"{_opacity(fill.alpha, 1, resources)}{_rgb(fill)} rg "
        # Readers disagree on whether a form takes on the opacity in force, so only opaque paths are shared.
        if len(path.steps) > _LONG_PATH and fill.alpha == 1:
            resources[name := _path_name(path)] = path
            operators += f"/{name} Do "
        else:
            operators += f"{path.steps} f{'*' * path.even_odd} "
    if stroke:
        operators += f"{_opacity(1, stroke.color.alpha, resources)}{_pen(stroke)}{path.steps} S "
    return Painted(f"{operators}Q", resources)


def _gradient(gradient: Gradient, area: Box, resources: Resources) -> str:
    alphas = {color.alpha for _, color in gradient.stops}
    state = _opacity(alphas.pop(), 1, resources) if len(alphas) == 1 else _fade(gradient, area, resources)
    resources[name := f"G{_name(gradient)}"] = gradient
    return f"{state}/{name} sh"


def _fade(gradient: Gradient, area: Box, resources: Resources) -> str:
    resources[name := f"M{_name((gradient, area))}"] = Fade(gradient, area)
    return f"/{name} gs "


def _page_part(key: str, part: PagePart, matrix: Matrix) -> Painted:
    """The whole page is drawn inside a clip, on white, with which its blend modes were meant to mix."""
    onto_square = then(inverse(onto(part.area)), turn(part.turn, 0.5, 0.5))
    place, area = numbers(*then(onto_square, matrix)), numbers(*part.area)
    return Painted(f"q {place} cm 1 g {area} re W f 0 g /{IMPORTED}{key} Do Q", {f"{IMPORTED}{key}": part.page})


def _picture(picture: Picture) -> Painted:
    if picture.bitmap.vector and picture.opacity == 1:
        return _page_part(picture.bitmap.key, picture.bitmap.vector, picture.matrix)
    name = f"I{picture.bitmap.key}"
    resources: Resources = {name: picture.bitmap}
    state = _opacity(picture.opacity, 1, resources)
    return Painted(f"q {state}{_matrix(then(_FLIP, picture.matrix))}/{name} Do Q", resources)


def _inset(inset: Inset, resources: Resources, inline: Callable[[Face], bool]) -> str:
    inner, name = _known(inset.face)
    if inset.blend or inset.fade:
        resources[f"T{name}"] = TransparencyGroup(inset.face)
        body = f"{_fade(inset.fade, inset.window.bounds, resources) if inset.fade else ''}/T{name} Do"
        if inset.blend:
            resources[f"B{inset.blend}"] = Blend(inset.blend)
            body = f"/B{inset.blend} gs {body}"
    elif inline(inset.face):
        resources.update(inner.resources)
        body = inner.operators
    else:
        resources[f"C{name}"] = inset.face
        body = f"/C{name} Do"
    return f"q {_window(inset.matrix, inset.window)}\n{body} Q"


@lru_cache(maxsize=1024)
def _window(matrix: Matrix, window: Path) -> str:
    return _matrix(matrix) + _clip(Clip(window))


class _Shown(dict[Word, str | None]):
    """Every word of every card is looked up here, and a plain dict does that quicker than `lru_cache`."""

    def __missing__(self, word: Word) -> str | None:
        if len(self) > _MOST_WORDS:
            self.clear()
        shown = self[word] = show(word)
        return shown


_shown = _Shown().__getitem__


@lru_cache(maxsize=1024)
def _text_start(font: str, size: float, color: Color, slant: float, a: float, b: float, c: float, d: float) -> str:
    """Return a run's operators up to where it lies, which most runs share with others."""
    # Type is sized in points, as readers that report sizes expect.
    matrix = then((POINT, 0, slant * POINT, -POINT, 0, 0), (a, b, c, d, 0, 0))
    return f"{_rgb(color)} rg BT /{font} {size:g} Tf {numbers(*matrix[:4])}"


def _run(run: Run, resources: Resources) -> str:
    font, color = run.font, run.color
    resources[font.key] = font
    pieces = list(map(_shown, run.words))
    if all(pieces):
        shown = f"[{''.join(pieces)}]TJ"  # type: ignore[arg-type]
    else:
        shown = " ".join(_show_alone(word, piece, run.size) for word, piece in zip(run.words, pieces, strict=True))
    a, b, c, d, x, y = run.matrix
    text = f"{_text_start(font.key, run.size, color, run.slant, a, b, c, d)} {x:.3f} {y:.3f} Tm {shown} ET"
    if run.weight:
        text = f"{_pen(Stroke(color, run.weight * run.size * POINT, round=True))}2 Tr {text}"
    if run.weight or color.alpha < 1:
        text = f"q {_opacity(color.alpha, color.alpha, resources)}{text} Q"
    if run.outline:
        # As a path rather than as stroked text, which a reader would extract a second time.
        behind = _shape(Shape(_letters(run), None, run.outline._replace(round=True), run.matrix))
        resources.update(behind.resources)
        text = f"{behind.operators} {text}"
    return text


def _show_alone(word: Word, piece: str | None, size: float) -> str:
    return show_fully(word, size) if piece is None else f"[{piece}]TJ"


def _letters(run: Run) -> Path:
    em, pen = run.size * POINT, 0.0
    steps: list[Step] = []
    for word in run.words:
        for glyph in word.glyphs:
            matrix = (em, 0, run.slant * em, -em, (pen + glyph.dx) * em, -glyph.dy * em)
            steps += moved_steps(run.font.outline(glyph.id), matrix)
            pen += glyph.advance
    return path_of(steps)
