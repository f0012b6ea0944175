"""How wide a table's columns are, on paper and in a terminal."""

import unicodedata
from collections.abc import Iterable, Sequence


def shared_widths(least: Sequence[float], most: Sequence[float], room: float) -> list[float]:
    """Fill the room. Each column gets its `least`, and then more in proportion to what more it could use."""
    if room >= sum(most) or room <= sum(least):
        wanted = most if room >= sum(most) else least
        return [each * room / sum(wanted) for each in wanted]
    share = (room - sum(least)) / (sum(most) - sum(least))
    return [low + (high - low) * share for low, high in zip(least, most, strict=True)]


def terminal_width(text: str) -> int:
    """Chinese characters are two columns wide in a terminal, and accents none."""
    if text.isascii():
        return len(text)
    return sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in text if unicodedata.category(c) != "Mn")


def widest(texts: Iterable[str]) -> int:
    return max(map(terminal_width, texts), default=0)


def padded(text: str, width: int, *, flush_right: bool = False) -> str:
    gap = " " * (width - terminal_width(text))
    return gap + text if flush_right else text + gap
