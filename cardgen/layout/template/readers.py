"""Readers for a layer's settings. Each takes what was typed, or what Jinja made of it, and raises Mistake."""

import math
import re
from collections.abc import Callable
from typing import Any, NamedTuple

from cardgen.core.problems import Mistake
from cardgen.core.units import read_length
from cardgen.core.words import suggest
from cardgen.expressions import as_text

Reader = Callable[[Any], Any]
_FARTHEST = 100_000
_POINT = re.compile(r"\s*(\d{1,3}(?:\.\d+)?)\s*%\s*[,;]?\s*(\d{1,3}(?:\.\d+)?)\s*%\s*")


class Length(NamedTuple):
    mm: float
    share: float = 0  # of the parent

    def of(self, whole: float) -> float:
        return self.mm + self.share * whole


ZERO = Length(0)
HALF = Length(0, 0.5)
AUTO = Length(-1, -1)


def _finite(value: Any) -> float:
    try:
        number = float(value)
    except (TypeError, ValueError, OverflowError):
        number = math.nan
    if not abs(number) <= _FARTHEST:
        raise Mistake(
            f'"{as_text(value)[:40]}" is not a usable number', "write a number such as 3 or 0.5", code="invalid-value"
        )
    return number


def number(least: float = -_FARTHEST, most: float = _FARTHEST) -> Reader:
    def read(value: Any) -> float:
        found = _finite(value[:-1]) / 100 if isinstance(value, str) and value.endswith("%") else _finite(value)
        if not least <= found <= most:
            raise Mistake(
                f"{as_text(value)} is out of range here",
                f"use a number from {least:g} to {most:g}",
                code="invalid-value",
            )
        return found

    return read


def whole(least: int, most: int) -> Reader:
    within = number(least, most)
    return lambda value: round(within(value))


def points(value: Any) -> float:
    size: float = number(1, 1000)(value.removesuffix("pt") if isinstance(value, str) else value)
    return size


def length(value: Any) -> Length:
    if not isinstance(value, str):
        return Length(_finite(value))
    return Length(0, _finite(value[:-1]) / 100) if value.endswith("%") else Length(_finite(read_length(value)))


def extent(value: Any) -> Length:
    found = length(value)
    if min(found) < 0:
        raise Mistake(
            f"{as_text(value)} can't be less than zero", "give it a length of 0 or more", code="invalid-length"
        )
    return found


def extent_or_auto(value: Any) -> Length:
    return AUTO if value == "auto" else extent(value)


def millimetres(value: Any) -> float:
    found = extent(value)
    if found.share:
        raise Mistake("this can't be a percentage", "write millimetres", code="invalid-length")
    return found.mm


def several(read: Reader, count: int, like: str) -> Reader:
    def read_all(value: Any) -> tuple[Any, ...]:
        if not isinstance(value, list | tuple) or len(value) != count:
            raise Mistake(f"this must be a list of {count} values", f"write it like {like}", code="invalid-value")
        return tuple(map(read, value))

    return read_all


def sides(value: Any) -> tuple[Length, ...]:
    """Return top, right, bottom and left."""
    found = tuple(map(length, value)) if isinstance(value, list | tuple) else (length(value),)
    if len(found) not in (1, 2, 4):
        raise Mistake(
            "this must be 1, 2 or 4 lengths",
            "write 3, [vertical, horizontal] or [top, right, bottom, left]",
            code="invalid-length",
        )
    return found * (4 // len(found))


def flag(value: Any) -> bool:
    if isinstance(value, str) and value.lower() not in ("true", "false", "yes", "no"):
        raise Mistake(f'"{value}" is neither true nor false', "write true or false", code="invalid-value")
    return value.lower() in ("true", "yes") if isinstance(value, str) else bool(value)


def choice(*names: str) -> Reader:
    def read(value: Any) -> str:
        word = as_text(value).lower().replace("centre", "center")
        if word not in names:
            raise Mistake(f'"{value}" is not one of the choices here', suggest(word, names), code="invalid-choice")
        return word

    return read


def strength(value: Any) -> float:
    """Read true, false or a number from 0 to 1."""
    share: float = flag(value) if as_text(value).isalpha() else number(0, 1)(value)
    return share


def focus(value: Any) -> tuple[Any, ...]:
    """Read two lengths: a list, or a cell's text such as `80%, 20%`."""
    if not isinstance(value, str):
        point: tuple[Any, ...] = several(length, 2, "[50%, 30%]")(value)
        return point
    if not (found := _POINT.fullmatch(value)):
        hint = "write how far across and how far down it lies, like 80%, 20%"
        raise Mistake(f'"{value[:40]}" is not a point of a picture', hint, code="invalid-value")
    return tuple(Length(0, float(part) / 100) for part in found.groups())


view = several(number(0.001), 2, "[9, 9]")
