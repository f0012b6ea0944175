"""The grids that one page suggests: by its boxes, its crop marks, its lines, its repeated shapes and its pixels."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, product
from typing import Literal, NamedTuple

from cardgen.core.geometry import Box
from cardgen.deck.pages.grid import SAME, Axis, Grid
from cardgen.deck.pages.profiles import Profiles
from cardgen.deck.pages.survey import LEAST_SIDE, Line, Shape, ShapeKind, Survey

Signal = ShapeKind | Literal["trim", "page", "marks", "lines", "pixels", "bleed"]

WHOLE = 0.99  # a strength above this is 1, but for rounding
_LARGEST_PAGE = (130, 180)  # that may be one card
_MOST_POSITIONS = 40  # of the lines that run one way
_FARTHEST_MARK = 15  # from the cards
_MOST_SHAPES = 3000


class Clue(NamedTuple):
    signal: Signal
    grid: Grid
    strength: float = 1  # 1 if the grid explains all of the signal


def single(box: Box) -> Grid:
    return Grid(Axis(1, box.width, box.x), Axis(1, box.height, box.y))


def drawn_clues(page: Survey) -> Iterator[Clue]:
    for signal, box in (("trim", page.trim), ("page", page.box)):
        if box and page.has_scale and min(box[2:]) <= _LARGEST_PAGE[0] and max(box[2:]) <= _LARGEST_PAGE[1]:
            yield Clue("trim" if signal == "trim" else "page", single(box))
    for clue in _marks(page):
        yield clue
        if clue.strength > WHOLE:
            yield from _across_fold(page, clue)
    for (across_share, across), (down_share, down) in product(_ruled(page.upright), _ruled(page.level)):
        yield Clue("lines", Grid(across, down), (across_share * down_share) ** 0.5)
    yield from _repeats(page.shapes[:_MOST_SHAPES])


def pixel_clues(profiles: Profiles) -> Iterator[Clue]:
    if profiles.ink:
        for (across_likeness, across), (down_likeness, down) in product(profiles.across.axes(), profiles.down.axes()):
            yield Clue("pixels", Grid(across, down), (across_likeness * down_likeness) ** 0.5)


def _marks(page: Survey) -> Iterator[Clue]:
    """Marks are lines of one length in a row, which stick out beyond the cards."""
    for (upright, across_share, across), (level, down_share, down) in product(
        _rows_of_marks(page.upright), _rows_of_marks(page.level)
    ):
        if _sticks_out(upright, down) and _sticks_out(level, across):
            yield Clue("marks", Grid(across, down), across_share * down_share)


def _rows_of_marks(lines: Sequence[Line]) -> list[tuple[Line, float, Axis]]:
    rows: dict[tuple[int, int], list[Line]] = defaultdict(list)
    for line in lines:
        rows[round(line.start), round(line.end)].append(line)
    spans = [span for span, row in rows.items() if len(row) > 1]
    outermost = dict.fromkeys([*sorted(spans)[:3], *sorted(spans, key=lambda span: -span[1])[:3]])
    return [
        (rows[span][0], share, axis)
        for span in outermost
        for share, axis in _axes_through(_distinct(line.position for line in rows[span]))[:3]
    ]


def _sticks_out(mark: Line, cards: Axis) -> bool:
    is_before = mark.start < cards.start - SAME and mark.end > cards.start - _FARTHEST_MARK
    return is_before or (mark.end > cards.end + SAME and mark.start < cards.end + _FARTHEST_MARK)


def _ruled(lines: Sequence[Line]) -> list[tuple[float, Axis]]:
    """Return the axes through the longest lines, each of which may be drawn in many pieces."""
    lengths: dict[float, float] = {}
    for group in _groups(sorted(lines), SAME):
        reached, length = float("-inf"), 0.0
        for line in sorted(group, key=lambda line: line.start):
            length += max(line.end - max(line.start, reached), 0)
            reached = max(reached, line.end)
        lengths[(group[0].position + group[-1].position) / 2] = length
    least = max(0.4 * max(lengths.values(), default=0), LEAST_SIDE)
    return _axes_through([position for position, length in lengths.items() if length >= least])


def _groups(lines: Sequence[Line], within: float) -> list[list[Line]]:
    groups: list[list[Line]] = []
    for line in lines:
        if not groups or line.position - groups[-1][0].position > within:
            groups.append([])
        groups[-1].append(line)
    return groups


def _distinct(positions: Iterable[float]) -> list[float]:
    kept: list[float] = []
    for position in sorted(positions):
        if not kept or position - kept[-1] > SAME / 2:
            kept.append(position)
    return kept


def _axes_through(cuts: Sequence[float]) -> list[tuple[float, Axis]]:
    """Return the axes whose every cut is one of these, each with the share of them that it uses. The best is first."""
    if len(cuts) > _MOST_POSITIONS:
        return []
    found: dict[Axis, float] = {}
    for first, start in enumerate(cuts[:4]):
        for end in cuts[first + 1 :]:
            if end - start >= LEAST_SIDE:
                axis = _longest(cuts, start, end - start)
                used = len(_distinct(axis.cuts)) / len(cuts)
                found[axis.rounded()] = used * (axis.end - axis.start) / (cuts[-1] - cuts[0])
    return sorted(((share, axis) for axis, share in found.items()), key=lambda each: -each[0])[:6]


def _longest(cuts: Sequence[float], start: float, size: float) -> Axis:
    starts, end = [start], start + size
    for cut in cuts:
        if end - SAME / 2 <= cut <= end + size / 3:
            far = min(cuts, key=lambda other: abs(other - cut - size))
            if abs(far - cut - size) < SAME:
                starts.append(cut)
                end = far
    axis = Axis.through(size, starts)
    return Axis(axis.cards, (end - start) / axis.cards, start) if max(axis.gaps, default=0) < SAME / 2 else axis


def _repeats(shapes: Sequence[Shape]) -> Iterator[Clue]:
    alike: list[list[Shape]] = []
    for shape in shapes:
        for group in alike:
            kind, box = group[0]
            if kind == shape.kind and abs(box.width - shape.box.width) + abs(box.height - shape.box.height) < SAME:
                group.append(shape)
                break
        else:
            alike.append([shape])
    for group in alike:
        boxes = [shape.box for shape in group]
        across = _spaced(_distinct(box.x for box in boxes), boxes[0].width)
        down = _spaced(_distinct(box.y for box in boxes), boxes[0].height)
        if across and down:
            grid = Grid(across, down)
            cells = [grid.index_of(*box.center) for box in boxes]
            filled = len(set(cells) - {None}) / grid.cards
            yield Clue(group[0].kind, grid, filled**0.5 * (1 - cells.count(None) / len(cells)))


def _spaced(starts: Sequence[float], size: float) -> Axis | None:
    """Return the axis of cards that start there, and of those that are missing between them."""
    pitch = min((second - first for first, second in pairwise(starts)), default=size)
    if pitch < size - 2 * SAME:
        return None
    every = [starts[0]]
    for first, second in pairwise(starts):
        steps = max(int((second - first) / pitch + 0.1), 1)
        every += [first + (second - first) * (step + 1) / steps for step in range(steps)]
    return Axis.through(size, every)


def _across_fold(page: Survey, clue: Clue) -> Iterator[Clue]:
    """Only one half of a sheet that is folded in the middle needs marks. The other is its mirror image."""
    for side, length in enumerate((page.width, page.height)):
        axis = clue.grid[side]
        if axis.start < length / 2 < axis.end:
            continue
        mirrored = axis.mirrored(length)
        both = Axis.through(axis.size, sorted([*axis.starts, *mirrored.starts]))
        across, down = clue.grid
        other, whole = ((Grid(each, down), Grid(across, each))[side] for each in (mirrored, both))
        if _covered(page, other) >= max(_covered(page, clue.grid), 1):
            yield Clue("marks", whole, clue.strength)


def _covered(page: Survey, grid: Grid) -> int:
    """Return how many cells have a shape of about their size."""
    width, height = grid.size
    boxes = (box for _, box in page.shapes if 0.9 < box.width / width < 1.3 and 0.9 < box.height / height < 1.3)
    return len({grid.index_of(*box.center) for box in boxes} - {None})
