"""A page's pixels, summed along its columns and rows, and the rows of cards that repeat in those sums."""

from __future__ import annotations

import math
import struct
from itertools import accumulate, groupby
from typing import TYPE_CHECKING, NamedTuple

from cardgen.core.geometry import Box
from cardgen.deck.pages.grid import Axis

if TYPE_CHECKING:
    from PIL.Image import Image

# Lengths are in pixels, of which a page has about a thousand on its longer side.
_LEAST_STEP = 12  # of 255: a smaller difference is paper, or the noise of a JPEG
_LEAST_PITCH = 25
_LEAST_BLOCK = 50
_LONG_EDGE = 0.15  # of the page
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
        if max(self.edges[near], default=1) > 0.6 * max(self.edges) > 0.6 * _LONG_EDGE:
            return True
        busy = sorted(self.crossings)[len(self.crossings) * 9 // 10]
        return max(self.crossings[near], default=0) <= max(0.25 * busy, 0.01)

    def allows(self, axis: Axis) -> bool:
        cuts = axis.cuts[1:-1]
        return sum(map(self.allows_cut, cuts)) >= 0.75 * len(cuts)

    def axes(self) -> list[tuple[float, Axis]]:
        """Return the ways to fill the inked stretch with cards, each with how well the page repeats so, from 0 to 1."""
        has_edges = max(self.edges) > _LONG_EDGE
        values = self.edges if has_edges else self.ink
        reach = 2 if has_edges else 10  # cards that were placed by hand are a little uneven, and words more so
        smooth = [sum(values[max(at - reach, 0) : at + reach + 1]) ** 0.5 for at in range(len(values))]
        found = []
        # Marks and captions have little ink, but so may a card.
        for start, end in dict.fromkeys([self.extent(0.3), self.extent(0.1)]):
            found.append((0.45, Axis(1, (end - start) * self.pixel, start * self.pixel)))
            repeats = [
                (likeness, axis)
                for likeness, pitch in _pitches(smooth[start:end])
                if (axis := self._axis(pitch, start, end)) and self.allows(axis)
            ]
            found += [
                (likeness * (0.4 if _is_multiple(likeness, axis, repeats) else 1), axis) for likeness, axis in repeats
            ]
        return sorted([*found, *self._between_gutters()], reverse=True)[:6]

    def _axis(self, pitch: float, start: int, end: int) -> Axis | None:
        cards = math.ceil((end - start - 2 * _NEAR) / pitch)
        gap = cards * pitch - (end - start)
        if cards < 2:
            return None
        if gap < _NEAR:
            return Axis(cards, (end - start) / cards * self.pixel, start * self.pixel)
        axis = Axis(cards, (pitch - gap) * self.pixel, start * self.pixel, gap * self.pixel)
        if max(self.edges[max(start - _NEAR, 0) : start + _NEAR]) > _LONG_EDGE:
            return axis if gap < _WIDEST_GAP * pitch else None
        # These are words or drawings on white cards, which meet halfway.
        butted, length = axis.resized(axis.pitch), len(self.ink) * self.pixel
        if abs(butted.end - butted.start - length) < 0.03 * length:
            return Axis(cards, length / cards, 0)
        if abs(butted.start + butted.end - length) < 0.04 * length:  # words of unlike lengths hide that it is centred
            butted = butted._replace(start=(length - cards * butted.size) / 2)
        return butted if butted.start > 0 and butted.end < length else None

    def _between_gutters(self) -> list[tuple[float, Axis]]:
        """Return the axis of blocks of one width with bare paper between them, however unlike their insides are."""
        least, at, blocks = 0.03 * max(self.ink), 0, []
        for is_inked, run in groupby(self.ink, lambda ink: ink > least):
            length = len(list(run))
            if is_inked and length >= _LEAST_BLOCK:
                blocks.append((at, length))
            at += length
        if len(blocks) < 2 or max(self.edges) <= _LONG_EDGE:
            return []
        size = max(length for _, length in blocks)
        pitch = (sum(blocks[-1]) - size - blocks[0][0]) / (len(blocks) - 1)
        errors = [max(size - length, abs(blocks[0][0] + n * pitch - at)) for n, (at, length) in enumerate(blocks)]
        if max(errors) > 0.05 * size or pitch < size:
            return []
        return [(0.9, Axis(len(blocks), size * self.pixel, blocks[0][0] * self.pixel, (pitch - size) * self.pixel))]


def _is_multiple(likeness: float, axis: Axis, others: list[tuple[float, Axis]]) -> bool:
    """Whatever repeats card by card also repeats in twos and threes."""
    return any(other.cards > axis.cards and own > 0.8 * likeness for own, other in others)


def _pitches(values: list[float]) -> list[tuple[float, float]]:
    """Return each distance at which the values repeat, after their correlation at that distance."""
    count, most = len(values), max(values) or 1
    levels = [round(value / most * 255) for value in values]
    sums, squares = [0, *accumulate(levels)], [0, *accumulate(level * level for level in levels)]
    # One product of two long numbers holds the sum of products at every distance, and is far quicker than a loop.
    forward, backward = (int.from_bytes(struct.pack(f"<{count}I", *each), "little") for each in (levels, levels[::-1]))
    products = struct.unpack(f"<{2 * count}I", (forward * backward).to_bytes(8 * count, "little"))[count - 1 :]

    def correlation(lag: int) -> float:
        shared = count - lag
        early, late = sums[shared], sums[count] - sums[lag]
        spread = (shared * squares[shared] - early**2) * (shared * (squares[count] - squares[lag]) - late**2)
        return (shared * products[lag] - early * late) / math.sqrt(spread) if spread > 0 else 0

    scores = [correlation(lag) for lag in range(int(count * 0.7))]
    found = []
    for lag in range(_LEAST_PITCH, len(scores) - 1):
        before, peak, after = scores[lag - 1 : lag + 2]
        if peak >= _LEAST_LIKENESS and peak > before and peak == max(scores[lag - 12 : lag + 13]):
            found.append((peak, lag + (before - after) / (2 * (before - 2 * peak + after))))
    return found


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
