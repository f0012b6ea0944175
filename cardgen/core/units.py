"""Lengths. Everything inside cardgen is in millimetres, except type sizes, which are in points."""

import re

from cardgen.core.problems import Mistake

INCH = 25.4
POINT = INCH / 72

_UNITS = {"": 1.0, "mm": 1.0, "cm": 10.0, "in": INCH, '"': INCH, "pt": POINT}
_NUMBER = r"(?:\d{1,6}(?:\.\d*)?|\.\d+)"
_UNIT = r'(mm|cm|in|"|pt|)'
_LENGTH = re.compile(rf"([-+]?{_NUMBER})\s*{_UNIT}")
_PAIR = re.compile(rf"({_NUMBER})\s*{_UNIT}\s*[x×]\s*({_NUMBER})\s*{_UNIT}")


def read_length(text: str) -> float:
    """Read `3`, `3mm`, `0.125in`, `1cm` or `9pt` as millimetres."""
    if found := _LENGTH.fullmatch(text.strip().lower()):
        return float(found[1]) * _UNITS[found[2]]
    raise Mistake(
        f'"{text}" is not a length', "write millimetres like 3 or 3mm, or inches like 0.125in", code="invalid-length"
    )


def read_pair(text: str) -> tuple[float, float] | None:
    """Read `63x88mm` or `2.5 x 3.5 in` as a width and a height."""
    if not (found := _PAIR.fullmatch(text.strip().lower())):
        return None
    width, height = float(found[1]) * _UNITS[found[2] or found[4]], float(found[3]) * _UNITS[found[4]]
    return round(width, 4), round(height, 4)
