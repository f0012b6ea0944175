"""Small pieces of English for messages."""

import re
from collections.abc import Iterable

_MOST_NAMED = 5


def counted(number: float, noun: str, plural: str = "") -> str:
    """Return `1 card` or `1,080 cards`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[object], word: str = "and") -> str:
    """Return `a, b and c`."""
    *first, last = [str(item) for item in items] or [""]
    return f"{', '.join(first)} {word} {last}" if first else last


def some(names: Iterable[str]) -> str:
    """Return the first few of many names, and how many more there are."""
    names = list(names)
    if len(names) > _MOST_NAMED + 1:
        names = [*names[:_MOST_NAMED], f"{len(names) - _MOST_NAMED} more"]
    return listed(names)


def natural_order(name: str) -> list[str | int]:
    """Return a key that sorts `card 2` before `card 10`."""
    return [int(part) if index % 2 else part for index, part in enumerate(re.split("([0-9]+)", name.casefold()))]


def closest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    from difflib import get_close_matches

    by_lower = {name.lower(): name for name in known}
    found = get_close_matches(word[:100].lower(), by_lower, n=1, cutoff=cutoff)
    return by_lower[found[0]] if found else None


def suggest(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """Return a hint for an unknown word: the nearest known one, else `otherwise`, else the choices."""
    names = list(known)
    if near := closest(word, names):
        return f'did you mean "{near}"?'
    if otherwise or not names:
        return otherwise
    return f"use {listed(names, 'or')}" if len(names) <= 12 else f"use one of {', '.join(names[:12])}, ..."
