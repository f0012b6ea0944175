"""Which items of a list are the same ones as before, when the file holds no ids for them."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

T = TypeVar("T")

_MOST_COMPARED = 40_000  # pairs; in a list that has changed more than that, only what is unchanged is recognised


def matched(
    old: Sequence[T], new: Sequence[T], content: Callable[[T], Hashable], likeness: Callable[[T, T], float]
) -> dict[int, int]:
    """Return the old index for each new one that has one.

    Items with the same `content` are paired first. Of the rest, the most alike are, if their `likeness` is above 0.
    """
    before, after = list(map(content, old)), list(map(content, new))
    # Those at both ends that stayed put come first, so that one of several identical items keeps its place.
    pairs: dict[int, int] = {}
    shorter = min(len(old), len(new))
    start = next((at for at in range(shorter) if before[at] != after[at]), shorter)
    end = next((at for at in range(shorter - start) if before[-1 - at] != after[-1 - at]), shorter - start)
    pairs |= {at: at for at in range(start)}
    pairs |= {len(new) - 1 - at: len(old) - 1 - at for at in range(end)}

    waiting: dict[Hashable, deque[int]] = defaultdict(deque)
    for at in range(start, len(old) - end):
        waiting[before[at]].append(at)
    for at in range(start, len(new) - end):
        if waiting[after[at]]:
            pairs[at] = waiting[after[at]].popleft()

    gone = {at for indexes in waiting.values() for at in indexes}
    come = [at for at in range(len(new)) if at not in pairs]
    if len(gone) * len(come) <= _MOST_COMPARED:
        scored = [(-likeness(old[was], new[at]), abs(was - at), at, was) for at in come for was in gone]
        for score, _, at, was in sorted(scored):
            if score < 0 and at not in pairs and was in gone:
                pairs[at] = was
                gone.remove(was)
    return pairs


def shared_keys(one: dict[str, object], other: dict[str, object]) -> float:
    """Return the share of their keys that two mappings have with the same value."""
    alike = sum(key in other and other[key] == value for key, value in one.items())
    return alike / max(len(one), len(other), 1)
