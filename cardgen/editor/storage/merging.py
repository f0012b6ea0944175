"""Joining two changes to one text, line by line."""

from difflib import SequenceMatcher
from itertools import pairwise
from typing import NamedTuple


class _Hunk(NamedTuple):
    start: int
    end: int
    lines: list[bytes]  # in place of those from `start` to `end`


def merged(base: bytes, one: bytes, other: bytes) -> bytes | None:
    """Return the text with both changes, or None if they touch the same lines."""
    lines = base.splitlines(keepends=True)
    own, theirs = (_hunks(lines, each.splitlines(keepends=True)) for each in (one, other))
    hunks = sorted([*own, *(hunk for hunk in theirs if hunk not in own)])
    if any(first.end > second.start or first[:2] == second[:2] for first, second in pairwise(hunks)):
        return None
    for start, end, new in reversed(hunks):
        lines[start:end] = new
    return b"".join(lines)


def _hunks(old: list[bytes], new: list[bytes]) -> list[_Hunk]:
    changes = SequenceMatcher(None, old, new).get_opcodes()
    return [_Hunk(start, end, new[first:last]) for kind, start, end, first, last in changes if kind != "equal"]
