"""The two-sided sheet from which a person reads how far a printer moves the backs.

Everything is read on the back, in its own right and down, and the front is the mirror image of where the back's marks
belong. Each line on the back is moved by the number at its end. The line that continues the front's line
therefore carries the offset that corrects the printer.
"""

from __future__ import annotations

from cardgen.core.colors import BLACK, Color
from cardgen.core.face import Face, Mark, Shape, Stroke, moved
from cardgen.core.geometry import Box, Line, Matrix, Point, apply, rectangle, shift, then
from cardgen.core.paper import Flip, Paper, turning_axis
from cardgen.core.problems import UsageError
from cardgen.core.surface import setting, terminal
from cardgen.documents.drafting import literal, stroked
from cardgen.text.style import TextStyle
from cardgen.text.typesetter import Typesetter

_WIDTH, _HEIGHT = 186, 254  # of the design, which shrinks on small paper; the distances to be read never do
_BORDER = 12
_STEP, _STEPS, _PITCH = 0.25, 12, 6.4
_ACROSS, _DOWN, _TARGET = (100, 78), (110, 177), (170, 32)  # the middles of the two scales and of the grid
_GRID = 8
_WEIGHT = 0.35
_BODY = TextStyle(size=10, min_size=5, color=BLACK, paragraph_gap=0.6)
_NUMBER = _BODY._replace(align="center", valign="middle", line_height=1)

_FIRST = """\
**1.** Hold this side towards you, this way up, against a window or a lamp. A cross shows through, \
and its centre should be inside the bold square.
If it is outside, read rough values of X and Y from the grid and print again with \
{again}. If there is no cross, the sheet wasn't flipped on its {flip} edge."""
_SECOND = """\
**2.** On each scale, find the line that **runs straight on** into its partner from the other side. \
Its neighbours step aside in opposite directions. If two are equally good, take the number halfway between them."""
_THIRD = """\
**3.** Write down the two numbers, with their signs.

**X** = __________      **Y** = __________

"""


def _how_to_save(flags: str) -> str:
    return terminal(
        "Save them under any name:\n**cardgen calibrate --save home --offset X,Y**\n"
        + (flags and f"**{literal(flags)}**\n")
        + "\nFrom then on, build with:\n**cardgen build DECK --printer home**",
        page="Type them in the editor under **Move the backs**, and save them as a printer.",
    )


def calibration_pages(typesetter: Typesetter, paper: Paper, flip: Flip, offset: Point, flags: str) -> list[Face]:
    """The back is moved by `offset`, which its numbers include. `flags` are those to repeat when saving."""
    scale = min(1, (paper.width - 2 * _BORDER) / _WIDTH, (paper.height - 2 * _BORDER) / _HEIGHT)
    if scale < 0.6:
        raise UsageError(
            f"paper of {paper} is too small for the calibration sheet", f"use {setting(paper='a5')} or larger"
        )
    sheet = _Sheet(typesetter, scale)
    sheet.scale_across(offset[0])
    sheet.scale_down(offset[1])
    sheet.target(offset)
    sheet.write("**Where does your printer put the backs?**", Box(0, 0, 130, 10), _BODY._replace(size=17))
    again = terminal("**cardgen calibrate --offset X,Y**", page="those under **Move the backs**")
    sheet.write(_FIRST.format(flip=flip, again=again), Box(0, 14, 138, 28))
    sheet.write(_SECOND, Box(0, 46, _WIDTH, 12))
    sheet.write(_THIRD + _how_to_save(flags), Box(0, 140, 80, 80))
    place = shift((paper.width - _WIDTH * scale) / 2, (paper.height - _HEIGHT * scale) / 2, scale)
    upright = turning_axis(paper.portrait, flip) == "upright"
    mirror: Matrix = (-1, 0, 0, 1, paper.width, 0) if upright else (1, 0, 0, -1, 0, paper.height)
    through = then(place, mirror)
    front: list[Mark] = [stroked([(apply(through, *a), apply(through, *b)) for a, b in sheet.partners], BLACK, _WEIGHT)]
    # The front's few words lie behind an empty part of the back.
    note = Box(134, 160, 52, 30).through(through)
    words = f"Print at 100%, two-sided, flipping on the **{flip} edge**. Then read the other side."
    front += typesetter.fit(words, _BODY, note.width, note.height).marks(note)
    back = [moved(mark, then(place, shift(*offset))) for mark in sheet.back]
    return [Face(paper.portrait, front), Face(paper.portrait, back)]


class _Sheet:
    """Collects the back's marks, and the front's lines as they show through."""

    def __init__(self, typesetter: Typesetter, scale: float) -> None:
        self._typesetter = typesetter
        self._mm = 1 / scale
        self.back: list[Mark] = []
        self.partners: list[Line] = []

    def write(self, text: str, box: Box, style: TextStyle = _BODY) -> None:
        self.back += self._typesetter.fit(text, style, box.width, box.height).marks(box)

    def scale_across(self, offset: float) -> None:
        x, y = _ACROSS
        self.write("**X**", Box(x - _STEPS * _PITCH - 18, y - 8, 10, 9), _NUMBER._replace(size=17))
        for n in range(-_STEPS, _STEPS + 1):
            home, reach = x + n * _PITCH, 9 if n % 2 else 15
            at = home + n * _STEP * self._mm
            self.partners.append(((home, y - 1.5), (home, y + 13)))
            self._line((at, y + 1.5), (at, y - reach))
            self._number(offset + n * _STEP, (at, y - reach - 2.2), 7 if n % 2 else 10)

    def scale_down(self, offset: float) -> None:
        x, y = _DOWN
        self.write("**Y**", Box(x - 36, y - _STEPS * _PITCH + 5, 10, 9), _NUMBER._replace(size=17))
        for n in range(-_STEPS, _STEPS + 1):
            home = y + n * _PITCH
            at = home + n * _STEP * self._mm
            self.partners.append(((x - 1.5, home), (x + 13, home)))
            self._line((x + 1.5, at), (x - 11, at))
            self._number(offset + n * _STEP, (x - 17, at), 7 if n % 2 else 10)

    def target(self, offset: Point) -> None:
        """A coarse grid, because a drift past the end of a scale would make the wrong lines meet."""
        x, y = _TARGET
        reach, sure = _GRID * self._mm, _STEPS * _STEP * self._mm
        self.partners += [((x - reach - 3, y), (x + reach + 3, y)), ((x, y - reach - 3), (x, y + reach + 3))]
        lines: list[Line] = []
        for n in range(-_GRID, _GRID + 1, 2):
            d = n * self._mm
            lines += [((x + d, y - reach), (x + d, y + reach)), ((x - reach, y + d), (x + reach, y + d))]
            if n % 4 == 0:
                self._number(round(offset[0] + n), (x + d, y - reach - 3), 7)
                self._number(round(offset[1] + n), (x - reach - 4, y + d), 7)
        self.back.append(stroked(lines, Color(0.6, 0.6, 0.6), 0.1))
        self.back.append(Shape(rectangle(Box(x - sure, y - sure, 2 * sure, 2 * sure)), stroke=Stroke(BLACK, 0.3)))
        self.write("**X**", Box(x - 5, y - reach - 10, 10, 5), _NUMBER)
        self.write("**Y**", Box(x - reach - 14, y - 2.5, 10, 5), _NUMBER)

    def _line(self, start: Point, end: Point) -> None:
        self.back.append(stroked([(start, end)], BLACK, _WEIGHT * self._mm))

    def _number(self, value: float, centre: Point, size: float) -> None:
        box = Box(centre[0] - 6, centre[1] - 2.5, 12, 5)
        self.write(f"{round(value, 2) + 0:g}", box, _NUMBER._replace(size=size, bold=size > 7))
