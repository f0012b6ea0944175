"""Where the cards lie on a page. Lengths are millimetres from its top left corner, as it is shown."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from cardgen.core.geometry import Box

SAME = 0.6  # lengths that differ by less are one length, drawn twice


class Axis(NamedTuple):
    """The cards along one side of a page."""

    cards: int
    size: float
    start: float
    gap: float = 0  # on average
    uneven: tuple[float, ...] = ()  # each gap, if they differ

    @staticmethod
    def with_gaps(size: float, start: float, gaps: Sequence[float]) -> Axis:
        mean = sum(gaps) / len(gaps) if gaps else 0
        return Axis(len(gaps) + 1, size, start, mean, tuple(gaps) if len(set(gaps)) > 1 else ())

    @staticmethod
    def through(size: float, starts: Sequence[float]) -> Axis:
        """Return the axis of cards that start there, evenly spaced if they nearly are."""
        pitch = (starts[-1] - starts[0]) / (len(starts) - 1) if starts[1:] else size
        if all(abs(starts[0] + index * pitch - start) < SAME / 2 for index, start in enumerate(starts)):
            return Axis(len(starts), size, starts[0], max(pitch - size, 0)).resized(min(size, pitch))
        return Axis.with_gaps(size, starts[0], [max(second - first - size, 0) for first, second in pairwise(starts)])

    @property
    def gaps(self) -> tuple[float, ...]:
        return self.uneven or (self.gap,) * (self.cards - 1)

    @property
    def pitch(self) -> float:
        return self.size + self.gap

    @property
    def end(self) -> float:
        return self.start + self.cards * self.pitch - self.gap

    @property
    def starts(self) -> list[float]:
        return list(accumulate([self.size + gap for gap in self.gaps], initial=self.start))

    @property
    def cuts(self) -> list[float]:
        return [cut for start in self.starts for cut in (start, start + self.size)]

    def index_of(self, position: float) -> int | None:
        if self.uneven:
            return next((at for at, start in enumerate(self.starts) if 0 <= position - start <= self.size), None)
        index, within = divmod(position - self.start, self.pitch)
        return int(index) if 0 <= index < self.cards and within <= self.size else None

    def resized(self, size: float) -> Axis:
        """Return it with cards of another size round the same centres."""
        growth = size - self.size
        return Axis.with_gaps(size, self.start - growth / 2, [max(gap - growth, 0) for gap in self.gaps])

    def mirrored(self, length: float) -> Axis:
        return self._replace(start=length - self.end, uneven=self.uneven[::-1])

    def holds(self, other: Axis) -> bool:
        """Whether each of the other's cards lies where one of these does."""
        if abs(self.size - other.size) >= SAME:
            return False
        starts = self.starts
        return all(any(abs(start - own) < SAME / 2 for own in starts) for start in other.starts)

    def rounded(self) -> Axis:
        gaps = [_rounded(gap) for gap in self.gaps]
        axis = Axis.with_gaps(_rounded(self.size), _rounded(self.start), gaps)
        return axis._replace(gap=round(axis.gap, 6))

    @property
    def written_gaps(self) -> str:
        return "/".join(f"{gap:g}" for gap in self.uneven or [self.gap])


def _rounded(length: float) -> float:
    """Points that were rounded in a file make 60.001 of 60. Adding 0 turns -0.0 into 0.0."""
    return round(length, 1 if abs(length - round(length, 1)) < 0.004 else 3) + 0


class Grid(NamedTuple):
    across: Axis
    down: Axis

    @property
    def cells(self) -> list[Box]:
        """In reading order. Users count them from 1."""
        return [Box(x, y, self.across.size, self.down.size) for y in self.down.starts for x in self.across.starts]

    @property
    def cards(self) -> int:
        return self.across.cards * self.down.cards

    @property
    def size(self) -> tuple[float, float]:
        return self.across.size, self.down.size

    def index_of(self, x: float, y: float) -> int | None:
        column, row = self.across.index_of(x), self.down.index_of(y)
        return None if column is None or row is None else row * self.across.cards + column

    def resized(self, width: float, height: float) -> Grid:
        return Grid(self.across.resized(width), self.down.resized(height))

    def is_sized_as(self, other: Grid) -> bool:
        return abs(self.across.size - other.across.size) < SAME and abs(self.down.size - other.down.size) < SAME

    def holds(self, other: Grid) -> bool:
        return self.across.holds(other.across) and self.down.holds(other.down)

    def rounded(self) -> Grid:
        return Grid(self.across.rounded(), self.down.rounded())

    @property
    def keys(self) -> dict[str, str]:
        """The keys that give this grid."""
        across, down = self
        return {
            "cut": f"{across.cards}x{down.cards}",
            "cut_size": f"{across.size:g}x{down.size:g}mm",
            "cut_from": f"{across.start:g},{down.start:g}",
            "cut_gap": f"{across.written_gaps},{down.written_gaps}",
        }

    @property
    def described(self) -> str:
        size = f"{round(self.across.size, 1):g} x {round(self.down.size, 1):g} mm"
        return f"one card of {size}" if self.cards == 1 else f"{self.across.cards} x {self.down.cards} cards of {size}"

    def __str__(self) -> str:
        """As `cut_on` takes it."""
        return " ".join(self.keys.values())
