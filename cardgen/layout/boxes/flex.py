"""Rows and columns: sharing out room among layers. Pure arithmetic."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

Interval = tuple[float, float]  # where a layer starts, and how long it is


class FlexItem(NamedTuple):
    """What a layer asks for along a row or column."""

    least: float
    grow: float = 0
    most: float = math.inf


@lru_cache(maxsize=1024)  # most cards have as many lines of text as some other
def intervals(flexes: tuple[FlexItem, ...], room: float, gap: float, justify: str) -> list[Interval]:
    extents = share(flexes, room - gap * (len(flexes) - 1))
    return list(zip(starts(extents, room, gap, justify), extents, strict=True))


def share(flexes: Sequence[FlexItem], room: float) -> list[float]:
    """Give each claim its least, and the rest in proportion to `grow`, up to each one's most."""
    extents = [flex.least for flex in flexes]
    growing = [index for index, flex in enumerate(flexes) if flex.grow]
    while growing and (spare := room - sum(extents)) > 1e-9:
        unit = spare / sum(flexes[index].grow for index in growing)
        for index in growing:
            flex = flexes[index]
            extents[index] = max(min(extents[index] + unit * flex.grow, flex.most), flex.least)
        still = [index for index in growing if extents[index] < flexes[index].most]
        growing = still if len(still) < len(growing) else []
    return extents


def starts(extents: Sequence[float], room: float, gap: float, justify: str) -> list[float]:
    spare = room - sum(extents) - gap * (len(extents) - 1)
    if justify == "between" and len(extents) > 1:
        at, gap = 0.0, gap + spare / (len(extents) - 1)
    elif justify == "around":
        at, gap = spare / len(extents) / 2, gap + spare / len(extents)
    else:
        at = spare * ALIGNMENTS.get(justify, 0.5)
    found = []
    for extent in extents:
        found.append(at)
        at += extent + gap
    return found


ALIGNMENTS = {"start": 0.0, "center": 0.5, "end": 1.0}
