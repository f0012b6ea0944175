"""SVG path data, read into a Path of absolute lines and cubic curves."""

import math
import re
from collections.abc import Iterator
from functools import cache, lru_cache

from cardgen.core.geometry import Path, Point, Step, path_of
from cardgen.core.problems import Mistake

NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"

_LETTER = re.compile(r"[\s,]*([MLHVCSQTAZmlhvcsqtaz])")
_NUMBER = rf"[\s,]*((?>{NUMBER}))"
# An arc's two flags may be written with nothing between them and the next number.
_ARC = _NUMBER * 3 + r"[\s,]*([01])" * 2 + _NUMBER * 2
_TAKES = {"A": _ARC} | {letter: _NUMBER * int(n) for letter, n in zip("MLHVCSQTZ", "221164420", strict=True)}
_FURTHEST = 1e7
_HINT = 'write SVG path data, such as "M 0 0 L 10 0 L 5 8 Z"'


@lru_cache(maxsize=1024)
def read_path(d: str) -> Path:
    return path_of(read_steps(d))


def path_data(path: Path) -> str:
    """Return a Path as SVG writes it."""
    letters = {"m": "M", "l": "L", "c": "C", "h": "Z"}
    return "".join(letters[op] + " ".join(f"{n:.7g}" for n in numbers) for op, numbers in path.each_step())


def read_steps(d: str) -> Iterator[Step]:
    here = start = handle = (0.0, 0.0)
    before = ""
    for letter, numbers in _commands(d):
        kind = letter.upper()
        if before == "Z" and kind not in "MZ":
            yield "m", here
        x, y = here
        dx, dy = here if letter.islower() else (0, 0)
        if kind == "Z":
            here = start
            yield "h", ()
        elif kind in "HV":
            here = (numbers[0] + dx, y) if kind == "H" else (x, numbers[0] + dy)
            yield "l", here
        elif kind == "L":
            here = numbers[0] + dx, numbers[1] + dy
            yield "l", here
        elif kind == "C":
            handle, here = (numbers[2] + dx, numbers[3] + dy), (numbers[4] + dx, numbers[5] + dy)
            yield "c", (numbers[0] + dx, numbers[1] + dy, *handle, *here)
        elif kind == "A":
            here = numbers[5] + dx, numbers[6] + dy
            yield from _arc((x, y), here, *numbers[:5])
        else:
            *handles, here = [(numbers[i] + dx, numbers[i + 1] + dy) for i in range(0, len(numbers), 2)]
            if kind in "ST":
                follows = before in ("CS" if kind == "S" else "QT")
                handles.insert(0, (2 * x - handle[0], 2 * y - handle[1]) if follows else (x, y))
            if kind == "M":
                start = here
            if handles:
                handle = handles[-1]
            yield curve((x, y), handles, here) if handles else ("m", here)
        before = kind


def curve(start: Point, handles: list[Point], end: Point) -> Step:
    """Return the cubic for a curve with two handles, or with one."""
    if len(handles) == 2:
        return "c", (*handles[0], *handles[1], *end)
    x, y = handles[0]
    return "c", ((start[0] + 2 * x) / 3, (start[1] + 2 * y) / 3, (end[0] + 2 * x) / 3, (end[1] + 2 * y) / 3, *end)


def _commands(d: str) -> Iterator[tuple[str, list[float]]]:
    d = d.rstrip(" \t\r\n,")
    if d and d.lstrip()[0] not in "Mm":
        raise Mistake("a path must start with M", _HINT, code="invalid-path")
    at, letter = 0, ""
    while at < len(d):
        if found := _LETTER.match(d, at):
            letter, at = found[1], found.end()
        elif letter in "Zz":
            raise _unreadable(d, at)
        else:
            letter = {"M": "L", "m": "l"}.get(letter, letter)
        found = _arguments(letter).match(d, at)
        numbers = list(map(float, found.groups())) if found else []
        if not found or (numbers and max(map(abs, numbers)) > _FURTHEST):
            raise _unreadable(d, at)
        at = found.end()
        yield letter, numbers


@cache
def _arguments(letter: str) -> re.Pattern[str]:
    return re.compile(_TAKES[letter.upper()])


def _unreadable(d: str, at: int) -> Mistake:
    rest = d[at : at + 16].strip()
    return Mistake(
        f'the path can\'t be read from "{rest}" on' if rest else "the path ends too soon", _HINT, code="invalid-path"
    )


def _arc(start: Point, end: Point, rx: float, ry: float, tilt: float, large: float, sweep: float) -> Iterator[Step]:
    """Work in the space where the ellipse is a unit circle and the chord's middle is at 0."""
    rx, ry = abs(rx), abs(ry)
    if math.dist(start, end) < 1e-9 or min(rx, ry) < 1e-9:
        yield "l", end
        return
    axis = complex(math.cos(math.radians(tilt)), math.sin(math.radians(tilt)))
    middle = (complex(*start) + complex(*end)) / 2
    half = (complex(*start) - middle) / axis
    half = complex(half.real / rx, half.imag / ry)
    if (reach := abs(half)) > 1:
        rx, ry, half, reach = rx * reach, ry * reach, half / reach, 1
    center = half / reach * math.sqrt(1 - reach * reach) * (1j if large == sweep else -1j)
    angle = 2 * math.asin(reach)
    angle = (math.tau - angle if large else angle) * (1 if sweep else -1)
    parts = max(math.ceil(abs(angle) / (math.pi / 2) - 1e-6), 1)
    onward, pull = complex(math.cos(angle / parts), math.sin(angle / parts)), 4j / 3 * math.tan(angle / parts / 4)
    radius = half - center
    for _ in range(parts):
        points = [center + radius * factor for factor in (1 + pull, onward * (1 - pull), onward)]
        placed = [middle + complex(point.real * rx, point.imag * ry) * axis for point in points]
        yield "c", [n for point in placed for n in (point.real, point.imag)]
        radius *= onward


def rect_steps(x: float, y: float, width: float, height: float, rx: float, ry: float) -> Iterator[Step]:
    """Return the steps of a `rect` element, or of an ellipse if the radii are half its sides."""
    rx, ry = min(rx, width / 2), min(ry, height / 2)
    across, down = width - 2 * rx, height - 2 * ry
    arc = f"a{rx} {ry} 0 0 1"
    corners = f"{arc} {rx} {ry}v{down}{arc} {-rx} {ry}h{-across}{arc} {-rx} {-ry}v{-down}{arc} {rx} {-ry}"
    return read_steps(f"M{x + rx} {y}h{across}{corners}z" if rx and ry else f"M{x} {y}h{width}v{height}h{-width}z")
