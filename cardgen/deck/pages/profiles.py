"""A page's pixels, summed along its columns and rows, and the rows of cards that repeat in those sums."""

from __future__ import annotations

from operator import mul
from typing import TYPE_CHECKING, NamedTuple

from cardgen.core.geometry import Box
from cardgen.deck.pages.grid import Axis

if TYPE_CHECKING:
    from PIL.Image import Image

LONGER_SIDE = 1000  # pixels; the lengths below are in them too
_LEAST_STEP = 12  # of 255: a smaller difference is paper, or the noise of a JPEG
_LEAST_PITCH = 55
_MOST_CARDS = 12
_NEAR = 3
_WIDEST_GAP = 0.3  # of the pitch
_LEAST_LIKENESS = 0.3


class Profile(NamedTuple):
    """Each list has a share from 0 to 1 for every column, or for every row."""

    pixel: float  # in mm
    ink: list[float]
    edges: list[float]  # that run along it
    crossings: list[float]  # edges that run across it

    def extent(self, share: float) -> tuple[int, int]:
        """Return where it starts and stops having this share of its most ink."""
        least = max(self.ink) * share
        inked = [at for at, ink in enumerate(self.ink) if ink > least]
        return inked[0], inked[-1] + 1

    def allows_cut(self, position: float) -> bool:
        """Whether a long edge runs here, or else hardly anything crosses."""
        at = round(position / self.pixel)
        near = slice(max(at - _NEAR, 0), at + _NEAR + 1)
        if max(self.edges[near], default=1) > 0.6 * max(self.edges) > 0.15:
            return True
        busy = sorted(self.crossings)[len(self.crossings) * 9 // 10]
        return max(self.crossings[near], default=0) <= max(0.25 * busy, 0.01)

    def allows(self, axis: Axis) -> bool:
        cuts = axis.cuts[1:-1]
        return sum(map(self.allows_cut, cuts)) >= 0.75 * len(cuts)

    def axes(self) -> list[tuple[float, Axis]]:
        """Return the ways to fill the inked stretch with cards, each with how well the page repeats so, from 0 to 1."""
        smooth = [sum(self.edges[max(at - 1, 0) : at + 2]) ** 0.5 for at in range(len(self.edges))]
        found = []
        # Marks and captions have little ink, but so may a card.
        for start, end in dict.fromkeys([self.extent(0.3), self.extent(0.1)]):
            stretch = smooth[start:end]
            found.append((0.45, Axis(1, (end - start) * self.pixel, start * self.pixel)))
            for cards in range(2, min(len(stretch) // _LEAST_PITCH, _MOST_CARDS) + 1):
                likeness, pitch = _best_pitch(stretch, cards)
                axis = self._axis(cards, pitch, start, end)
                if likeness >= _LEAST_LIKENESS and self.allows(axis):
                    found.append((likeness, axis))
        return sorted(found, reverse=True)[:5]

    def _axis(self, cards: int, pitch: float, start: int, end: int) -> Axis:
        gap = cards * pitch - (end - start)
        if gap < _NEAR:
            return Axis(cards, (end - start) / cards * self.pixel, start * self.pixel)
        axis = Axis(cards, (pitch - gap) * self.pixel, start * self.pixel, gap * self.pixel)
        has_edges = max(self.edges[max(start - _NEAR, 0) : start + _NEAR]) > 0.2
        if has_edges:
            return axis
        # These are words or drawings on white cards, which meet halfway.
        butted, length = axis.resized(axis.pitch), len(self.ink) * self.pixel
        return Axis(cards, length / cards, 0) if abs(butted.end - butted.start - length) < 0.02 * length else butted


def _best_pitch(stretch: list[float], cards: int) -> tuple[float, float]:
    mean = sum(stretch) / len(stretch)
    centred = [value - mean for value in stretch]
    squares = [value * value for value in centred]

    def likeness(lag: int) -> float:
        spread: float = (sum(squares[lag:]) * sum(squares[:-lag])) ** 0.5
        return float(sum(map(mul, centred, centred[lag:])) / spread) if spread else 0

    # With no edges to its cards, the ink may stop most of a card short.
    least, most = len(stretch) // cards - 2, int(len(stretch) / (cards - 2 * _WIDEST_GAP))
    scores = {lag: likeness(lag) for lag in range(least - 1, most + 2)}
    best = max(range(least, most + 1), key=scores.__getitem__)
    before, peak, after = scores[best - 1], scores[best], scores[best + 1]
    if peak < max(before, after) or before + after == 2 * peak:
        return 0, best
    return peak, best + (before - after) / (2 * (before - 2 * peak + after))


class Profiles(NamedTuple):
    across: Profile
    down: Profile
    ink: Box | None  # round all but the faintest of it


def profiles_of(image: Image, width: float, height: float) -> Profiles:
    from PIL import Image, ImageChops

    def marked(difference: Image.Image) -> Image.Image:
        return difference.convert("L").point(lambda level: 255 * (level > _LEAST_STEP))

    def sums(mask: Image.Image, is_across: bool) -> list[float]:
        line = mask.resize((mask.width, 1) if is_across else (1, mask.height), Image.Resampling.BOX)
        return [level / 255 for level in line.tobytes()]

    def edges(right: int, down: int) -> Image.Image:
        moved = Image.new("RGB", image.size, "white")
        moved.paste(image, (right, down))
        return marked(ImageChops.difference(image, moved))

    ink, upright, level = marked(ImageChops.invert(image)), edges(1, 0), edges(0, 1)
    across = Profile(width / image.width, sums(ink, True), sums(upright, True), sums(level, True))
    down = Profile(height / image.height, sums(ink, False), sums(level, False), sums(upright, False))
    if not (any(across.ink) and any(down.ink)):
        return Profiles(across, down, None)
    (left, right), (top, bottom) = across.extent(0.1), down.extent(0.1)
    box = Box(left * across.pixel, top * down.pixel, (right - left) * across.pixel, (bottom - top) * down.pixel)
    return Profiles(across, down, box)
