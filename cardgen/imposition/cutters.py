"""What each cutting machine needs of a sheet: the room in which it cuts, and its registration marks."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import Literal

from cardgen.core.geometry import Box
from cardgen.core.sizes import Size
from cardgen.core.units import INCH

Cutter = Literal["silhouette", "laser", "cricut"]
MarkCount = Literal["3", "4"]  # of a Silhouette's registration marks

LEAST_BLEED = 1.0  # parts the pieces, so that no line is cut twice, and hides a machine's drift

# Silhouette's marks.
INSET = 10.0
THICKNESS = 0.5
SHORTEST_ARM, LONGEST_ARM = 5, 20
CLEAR = 1.5  # beyond the arms
_SQUARE = 5.0

# What a Cricut cuts on A4 and on Letter. Its own marks take a little from the corners.
_CRICUT_A4, _CRICUT_LETTER = (7.2 * INCH - 2, 10.62 * INCH - 2), (7.44 * INCH - 2, 9.94 * INCH - 2)


def rooms(cutter: Cutter | None, page: Size, margin: float, bleed: float) -> list[tuple[float, float]]:
    """Return the width and height of each area, in the middle of the page, in which the cuts might lie."""
    width, height = page.width - 2 * margin, page.height - 2 * margin
    if cutter == "silhouette":
        # The pieces pass between the marks one way or the other.
        edge, corner = 2 * (INSET + bleed), 2 * (INSET + SHORTEST_ARM + CLEAR + bleed)
        limits = [(page.width - edge, page.height - corner), (page.width - corner, page.height - edge)]
    elif cutter == "cricut":
        short, long = _CRICUT_A4 if max(page.width, page.height) > 290 else _CRICUT_LETTER
        limits = [(short, long) if page.width < page.height else (long, short)]
    else:
        limits = [(width, height)]
    return [(min(width, across), min(height, down)) for across, down in limits]


def arm_length(page: Size, inked: Iterable[Box]) -> int:
    """Return the longest arms that these boxes leave room for. A machine finds long marks more surely."""
    free = (max(min(box.x, page.width - box.right), min(box.y, page.height - box.bottom)) for box in inked)
    return min(max(math.floor(min(free) - INSET - CLEAR + 1e-6), SHORTEST_ARM), LONGEST_ARM)


def registration_marks(page: Size, arm: float, count: MarkCount) -> list[Box]:
    """Return Silhouette's marks as bars, whose lines are centred on the inset.

    Three are a square at the top left, and Ls at the top right and the bottom left. Four are an L in every corner.
    """
    edge, length = INSET - THICKNESS / 2, arm + THICKNESS / 2

    def corner(is_right: bool, is_bottom: bool) -> list[Box]:
        return [
            Box(
                page.width - edge - width if is_right else edge,
                page.height - edge - height if is_bottom else edge,
                width,
                height,
            )
            for width, height in ((length, THICKNESS), (THICKNESS, length))
        ]

    shared = [*corner(True, False), *corner(False, True)]
    if count == "4":
        return [*corner(False, False), *shared, *corner(True, True)]
    return [Box(edge, edge, _SQUARE + THICKNESS, _SQUARE + THICKNESS), *shared]
