"""Cautious estimates of the room that words take, in millimetres at the smallest type. A plan has no fonts."""

import math
import unicodedata
from collections.abc import Sequence
from typing import Any

from cardgen.deck.wording.pips import Cost
from cardgen.expressions import as_text
from cardgen.layout.plan.places import Column
from cardgen.layout.plan.sorts import fits_as_number

DIGIT = 3.05  # of 14 point
CAPITAL = 1.55  # of a label in capitals
LETTER = 1.2  # of a label that has small letters
TEXT_LETTER = 1.1
LABEL_LINE = 2.1
TEXT_LINE = 2.6
_PIP = 1.8  # in digits
_MOST_PIPS = 4  # more print smaller


def length_of(text: str) -> float:
    """Return a text's length in ordinary letters."""
    if text.isascii():
        return len(text) + 0.4 * sum(map(text.count, "mwMW"))
    return sum(1.8 if unicodedata.east_asian_width(c) in "WF" else 1 if c.isascii() else 1.15 for c in text)


def _digits_in(value: Any) -> float:
    if isinstance(value, Cost):
        return min(len(value.symbols), _MOST_PIPS) * _PIP
    return sum(0.5 if c in " .,/" else length_of(c) * (1.25 if c.isupper() else 1) for c in as_text(value))


def digits_of(columns: Sequence[Column]) -> int:
    """Return how many digits wide their numbers are. Fewer count as three, so that a 9 can become 10 unnoticed."""
    distinct = {as_text(value): value for column in columns for value in column.values}
    return math.ceil(max([3, *(_digits_in(value) for value in distinct.values() if fits_as_number(value))]))


def lines_of(label: str, letters: float) -> float:
    """Return how many lines of so many letters a label takes: infinitely many if a word is too long for one."""
    lines, used = 0, math.inf
    for length in map(length_of, label.split()):
        if length > letters:
            return math.inf
        used += 1 + length
        if used > letters:
            lines, used = lines + 1, length
    return lines


def text_height(text: str, width: float) -> float:
    letters = max(width / TEXT_LETTER - 4, 4)  # a line seldom ends at the edge
    return sum(max(math.ceil(length_of(line) / letters), 1) + 0.2 for line in text.splitlines()) * TEXT_LINE


def longest(values: Sequence[Any]) -> str:
    return max(map(as_text, values), key=lambda text: len(text) + 25 * text.count("\n"), default="")


def running_height(columns: Sequence[Column], width: float) -> float:
    """Return the most that these fields take when they run on as one text."""
    entries = [f"{each.caption}: {longest(each.values)}" for each in columns]
    # A label is never broken, so a long one may leave much of a line empty.
    wasted = sum(length_of(each.caption) / 2 for each in columns if " " in each.caption)
    return text_height("   ".join(entries) + " " * int(wasted), width)
