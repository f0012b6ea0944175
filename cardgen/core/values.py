"""Values that print as they were typed, and compute as what they look like."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any

_WHOLE = re.compile(r"[-+]?[0-9]{1,30}")
_DECIMAL = re.compile(r"[-+]?(?:[0-9]{1,30}\.[0-9]{0,30}|\.[0-9]{1,30})")
_FLAGS = {"true": True, "yes": True, "false": False, "no": False}


class _AsTyped:
    text: str

    def __str__(self) -> str:
        return self.text

    __repr__ = __str__


class Whole(_AsTyped, int):
    """`007` prints as 007 and computes as 7."""

    def __new__(cls, value: int, text: str = "") -> Whole:
        self = super().__new__(cls, value)
        self.text = text or str(value)
        return self


class Real(_AsTyped, float):
    """`1.10` prints as 1.10 and computes as 1.1."""

    def __new__(cls, value: float, text: str = "") -> Real:
        self = super().__new__(cls, value)
        self.text = text or str(value)
        return self


class Flag(str):
    """`no` prints as no, and is false in a condition."""

    def __bool__(self) -> bool:
        return _FLAGS[self.lower()]

    def __eq__(self, other: object) -> bool:
        return bool(self) is other if isinstance(other, bool) else str.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = str.__hash__


def as_typed(text: str) -> str | int | float:
    """Give a scalar the type that it looks like, without changing how it prints."""
    if len(text) > 62:
        return text
    if _WHOLE.fullmatch(text):
        return Whole(int(text), text)
    if _DECIMAL.fullmatch(text):
        return Real(float(text), text)
    return Flag(text) if text.lower() in _FLAGS else text


class Record:
    """An object that Jinja may look into. It sees what `lookup` returns and nothing of Python's."""

    __slots__ = ()

    def lookup(self, name: str) -> Any:
        """Return the value; None when it is blank here; raise KeyError when the name means nothing."""
        raise NotImplementedError

    def names(self) -> Iterable[str]:
        """Return the names that `lookup` knows, for suggestions."""
        raise NotImplementedError
