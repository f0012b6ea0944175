"""What a template knows of the piece that it is drawn on."""

import math

from cardgen.core.problems import Mistake
from cardgen.core.sizes import Size
from cardgen.core.svg_path import path_data
from cardgen.expressions.formula import Scope


def piece_names(size: Size) -> Scope:
    width, height, outline = size

    def piece_outline(inset: object = 0) -> str:
        return path_data(outline.offset(size.box, -_millimetres(inset, size)))

    def piece_room(inset: object = 0) -> list[float]:
        return [round(length, 3) for length in outline.room(width, height, _millimetres(inset, size))]

    names = {"width": width, "height": height, "round": outline.name == "circle", "piece_shape": outline.name}
    return names | {"piece_outline": piece_outline, "piece_room": piece_room}


def _millimetres(inset: object, size: Size) -> float:
    if not isinstance(inset, int | float) or not math.isfinite(inset):
        hint = "give a number of millimetres, as in piece_outline(2)"
        raise Mistake(f'"{inset}" is not a distance from the cut', hint, code="invalid-length")
    most = min(size.width, size.height) / 2
    return min(max(inset, -most), most)
