"""Where things lie on a PlayingCards.io table, in its pixels."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.core.geometry import Box
from cardgen.core.sizes import CARD_SIZES, Size

WIDTH, HEIGHT = 1600, 1000
EDGE = 30
RIM = 4  # of a holder, round its cards
HAND = Box(50, 800, 1500, 170)

_POKER_SCALE = 103 / CARD_SIZES["poker"].width  # pixels in a millimetre, at which a poker card has the usual width
_LABEL, _BUTTON, _GAP = 40, 40, 30
_NARROWEST = 70  # of a label
_SHRINK = 0.92


class TableArea(NamedTuple):
    """Holders of one size that lie side by side, or a board."""

    size: Size
    holders: int  # 0 for a board


def arrange(groups: Sequence[TableArea]) -> list[list[Box]]:
    """Return the box of each group's pieces, in rows above the hand. All shrink together until they fit."""
    scale = _POKER_SCALE
    while True:
        places, bottom = _in_rows(groups, scale)
        if bottom <= HAND.y or scale < _POKER_SCALE / 8:
            return places
        scale *= _SHRINK


def _in_rows(groups: Sequence[TableArea], scale: float) -> tuple[list[list[Box]], float]:
    """Boards go on the right, and the holders fill the rows beside them."""
    places: dict[int, list[Box]] = {}
    right, bottom = WIDTH - EDGE, 0
    for number, (size, holders) in enumerate(groups):
        if not holders:
            largest = min((HAND.y - 2 * EDGE) / size.height, WIDTH * 0.6 / size.width)
            fit = scale * min(largest / _POKER_SCALE, 1)  # to the scale of its tiles, if there is room
            width, height = round(size.width * fit), round(size.height * fit)
            places[number] = [Box(right - width, EDGE, width, height)]
            right -= width + _GAP
    x, y = EDGE, _LABEL + 10
    for number, (size, holders) in enumerate(groups):
        if holders:
            width, height = max(round(size.width * scale), 12), max(round(size.height * scale), 12)
            step = max(width + 2 * RIM, _NARROWEST) + _GAP
            if x > EDGE and x + holders * step - _GAP > right:
                x, y = EDGE, bottom + _LABEL
            places[number] = [Box(x + n * step + RIM, y + RIM, width, height) for n in range(holders)]
            x += holders * step
            bottom = max(bottom, y + height + 2 * RIM + _BUTTON, HEIGHT if x - _GAP > right else 0)
    return [places[number] for number in range(len(groups))], bottom if right > 0 else HEIGHT
