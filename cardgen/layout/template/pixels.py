"""Lengths and type sizes in pixels, as a drawing program shows them."""

import re
from typing import Any

DEFAULT_DPI = 300

_PIXELS = re.compile(r"\s*([-+]?(?:\d{1,9}(?:\.\d*)?|\.\d+))\s*px\s*", re.IGNORECASE)


def in_points(value: Any, dpi: float) -> Any:
    """Every reader of a length or a type size takes points, so none need know of pixels."""
    if type(value) is str:
        found = _PIXELS.fullmatch(value)
        return f"{float(found[1]) * 72 / dpi:.4f}pt" if found else value
    if type(value) is list:
        return [in_points(each, dpi) for each in value]
    if type(value) is dict:
        return {key: in_points(each, dpi) for key, each in value.items()}
    return value
