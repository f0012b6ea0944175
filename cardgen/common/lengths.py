"""Lengths and card sizes. Everything inside cardgen is in millimetres, except type sizes, which are in points."""

import re
from typing import NamedTuple

from cardgen.common.problems import Mistake
from cardgen.common.words import suggest

INCH = 25.4
POINT = INCH / 72

_UNITS = {"": 1.0, "mm": 1.0, "cm": 10.0, "in": INCH, '"': INCH, "pt": POINT}
_NUMBER = r"(?:\d{1,6}(?:\.\d*)?|\.\d+)"
_UNIT = r'(mm|cm|in|"|pt|)'
_LENGTH = re.compile(rf"([-+]?{_NUMBER})\s*{_UNIT}")
_PAIR = re.compile(rf"({_NUMBER})\s*{_UNIT}\s*[x×]\s*({_NUMBER})\s*{_UNIT}")


class Size(NamedTuple):
    width: float
    height: float
    round: bool = False

    def __str__(self) -> str:
        return f"{self.width:g} mm round" if self.round else f"{self.width:g} x {self.height:g} mm"


CARD_SIZES = {
    "poker": Size(63.5, 88.9),
    "metric-poker": Size(63, 88),
    "bridge": Size(57.15, 88.9),
    "tarot": Size(69.85, 120.65),
    "metric-tarot": Size(70, 120),
    "mini": Size(44.45, 63.5),
    "mini-us": Size(41.3, 63.5),
    "mini-euro": Size(44, 68),
    "euro": Size(59, 92),
    "us-game": Size(56, 87),
    "small-square": Size(63.5, 63.5),
    "square": Size(70, 70),
    "large-square": Size(88.9, 88.9),
    "jumbo": Size(88.9, 139.7),
}


def read_length(text: str) -> float:
    """Read `3`, `3mm`, `0.125in`, `1cm` or `9pt` as millimetres."""
    if found := _LENGTH.fullmatch(text.strip().lower()):
        return float(found[1]) * _UNITS[found[2]]
    raise Mistake(f'"{text}" is not a length', "write millimetres like 3 or 3mm, or inches like 0.125in")


def read_pair(text: str) -> Size | None:
    """Read `63x88mm` or `2.5 x 3.5 in`."""
    if not (found := _PAIR.fullmatch(text.strip().lower())):
        return None
    width, height = float(found[1]) * _UNITS[found[2] or found[4]], float(found[3]) * _UNITS[found[4]]
    return Size(round(width, 4), round(height, 4))


def read_size(text: str) -> Size:
    """Read a preset, `63x88mm`, either of those with `landscape`, or `30mm round`."""
    words = text.lower().replace("_", " ").split()
    rest = " ".join(word for word in words if word not in ("landscape", "round"))
    if "round" in words:
        across = read_length(rest)
        size: Size | None = Size(across, across, round=True)
    else:
        size = CARD_SIZES.get(rest.replace(" ", "-")) or read_pair(rest)
    if size is None:
        otherwise = "write a preset such as poker, a size such as 63x88mm, or 30mm round"
        raise Mistake(f'no card size is called "{text}"', suggest(rest, CARD_SIZES, otherwise))
    short, long = sorted(size[:2])
    if short < 5 or long > 2000:
        raise Mistake(
            f"a piece of {size} can't be printed", "each side must be 5 to 2000 mm; write inches as 2.5x3.5in"
        )
    return Size(long, short, size.round) if "landscape" in words else size
