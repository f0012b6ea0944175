"""Functions that let a template choose colours and scales from a deck's own values, as the ready-made looks do."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from cardgen.core.colors import BLACK, WHITE, contrast, hex_of, mix, over, read_color
from cardgen.core.problems import Mistake
from cardgen.deck.model import Card, Deck
from cardgen.deck.wording.pips import Cost
from cardgen.expressions import as_text, is_filled, spend
from cardgen.layout.scope.look import Look

# A screen's pure colours make garish frames, so the commonest names stand for deeper ones.
_FRAME_COLORS = {
    "red": "#a3372b",
    "orange": "#c0621c",
    "yellow": "#d3a218",
    "gold": "#a9832e",
    "green": "#2f6a44",
    "teal": "#146b70",
    "blue": "#245a8f",
    "purple": "#57357c",
    "pink": "#b8457c",
    "brown": "#6b4428",
    "grey": "#66696f",
    "gray": "#66696f",
    "black": "#34303c",
    "white": "#cfc3a0",
}
_LEADING_NUMBER = re.compile(r"[+~$€£¥]?([-−]?\d{1,3}(?:[, \xa0]\d{3})+|[-−]?\d{1,15})(?:[.,](\d{1,9}))?\D{0,7}")


def look_functions(deck: Deck, look: Look) -> dict[str, Callable[..., Any]]:
    def look_color(*names: object) -> str:
        return next((hex_of(color) for name in names if (color := look.colors.get(_key(name)))), "")

    def pip_colors(cost: object) -> list[str]:
        symbols = dict.fromkeys(cost.symbols) if isinstance(cost, Cost) else {}
        paid = [name for name in symbols if name in deck.pips and deck.pips[name].value]
        halved = (half for name in paid for half in [each.name for each in deck.pips[name].halves] or [name])
        return [color for name in dict.fromkeys(halved) if (color := pip_color(name))]

    def pip_color(name: str) -> str:
        if name not in deck.pips:  # a half that is a number or a colour
            return "" if name.isdigit() else hex_of(read_color(name))
        color = deck.pips[name].color
        return (look_color(name) or hex_of(color)) if color else ""

    return {
        "as_color": lambda value: look_color(value) or _as_color(_key(value)),
        "highest": _highest,
        "legible": lambda color, ground, ratio=4.6: _legible(as_text(color), as_text(ground), float(ratio)),
        "look_color": look_color,
        "look_icon": lambda name: look.icons.get(_key(name), ""),
        "pip_colors": pip_colors,
    }


def _key(name: object) -> str:
    return as_text(name).strip().casefold() if is_filled(name) else ""


@lru_cache(maxsize=1024)
def _as_color(text: str) -> str:
    try:
        return _FRAME_COLORS.get(text) or (text and hex_of(over(read_color(text), WHITE)))
    except Mistake:
        return ""


@lru_cache(maxsize=1024)
def _legible(color: str, ground: str, ratio: float) -> str:
    start, behind = read_color(color), read_color(ground)
    towards = max(BLACK, WHITE, key=lambda end: contrast(end, behind))
    steps = (read_color(hex_of(mix(start, towards, step / 40))) for step in range(41))
    return hex_of(next((step for step in steps if contrast(step, behind) >= ratio), towards))


def as_number(value: object) -> float | None:
    """Read a number, which may have a unit and commas between its thousands: 1,200 kg."""
    if isinstance(value, int | float):
        return float(value)
    if not isinstance(value, str) or not (found := _LEADING_NUMBER.fullmatch(value)):
        return None
    return float(re.sub(r"[, \xa0]", "", found[1]).replace("−", "-") + f".{found[2] or 0}")


def _highest(cards: Iterable[Card]) -> dict[str, float]:
    peaks: dict[str, float] = {}
    for card in cards:
        spend(10)
        for name, value in card.fields.items() if isinstance(card, Card) else ():
            if (number := as_number(value)) is not None:
                peaks[name] = max(number, peaks.get(name, number))
    return peaks
