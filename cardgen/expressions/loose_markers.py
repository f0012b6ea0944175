"""Keeping a field's own stars from becoming markup when values are joined.

A marker is loose if it has no partner in its field, as in a power of `*`. Text that holds one computes as any other. It
also has a twin in which the loose markers are bracketed, and whatever is done to the text is done to the twin.
"""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from cardgen.core.markup import ESCAPABLE, markers_in, neighbours, unpaired_markers

_START, _END = "\ufde4", "\ufde5"  # Unicode keeps these for a program's own use
_BRACKET = re.compile(f"[{_START}{_END}]")
_BRACKETED = re.compile(f"{_START}([*=~]+){_END}")


class LooseText(str):
    twin: str


def field_value(value: Any) -> Any:
    """Return a field's value as a formula gets it."""
    if type(value) is str:
        return _with_twin(value) if "*" in value or "==" in value or "~~" in value else value
    if type(value) is list and any(type(item) is str and field_value(item) is not item for item in value):
        return [field_value(item) if type(item) is str else item for item in value]
    if type(value) is dict and any(type(item) is str and field_value(item) is not item for item in value.values()):
        return {key: field_value(item) if type(item) is str else item for key, item in value.items()}
    return value


def call_with_twins(function: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
    """Call a function. If it makes text from a LooseText, call it on the twins too, to find where their markers go."""
    result = function(*args, **kwargs)
    if type(result) is not str or not any(map(_holds_loose, args)):
        return result
    twin = function(*map(_twin_of, args), **kwargs)
    # The brackets can change what a function does, such as where it cuts.
    return _loose_text(result, twin) if isinstance(twin, str) and _BRACKET.sub("", twin) == result else result


def with_loose_escaped(text: str, escapable: str = ESCAPABLE) -> str:
    """Return card text in which no loose marker can pair."""
    if not isinstance(text, LooseText):
        return text
    loose: set[int] = set()
    at = 0
    for index, part in enumerate(_BRACKETED.split(text.twin)):
        length = len(_BRACKET.sub("", part))
        loose.update(range(at, at + length) if index % 2 else ())
        at += length
    characters = list(text)
    for run in markers_in(text):
        # One that stands alone pairs with nothing, and may be a list's bullet or a divider.
        is_alone = "".join(neighbours(run)).isspace() and loose.issuperset(range(*run.span()))
        if not is_alone and run[0][0] in escapable:
            for at in loose.intersection(range(*run.span())):
                characters[at] = "\\" + characters[at]
    return "".join(characters)


def _with_twin(text: str) -> str:
    twin = _bracketed(text)
    return text if twin == text else _loose_text(text, twin)


@lru_cache(maxsize=1024)
def _bracketed(text: str) -> str:
    parts, at = [], 0
    for run in () if _BRACKET.search(text) else unpaired_markers(text):
        parts += [text[at : run.start()], _START, run[0], _END]
        at = run.end()
    return "".join([*parts, text[at:]])


def _loose_text(text: str, twin: str) -> LooseText:
    loose = LooseText(text)
    loose.twin = twin
    return loose


def _holds_loose(value: Any) -> bool:
    return type(value) is LooseText or (type(value) in (list, tuple) and LooseText in map(type, value))


def _twin_of(value: Any) -> Any:
    if type(value) in (list, tuple):
        return type(value)(item.twin if type(item) is LooseText else item for item in value)
    return value.twin if type(value) is LooseText else value
