"""How likely each grid that a page suggests is to be the one that its cards are cut on."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cardgen.core.geometry import Box
from cardgen.core.sizes import CARD_SIZES, lying
from cardgen.deck.pages.grid import SAME, Axis, Grid
from cardgen.deck.pages.signals import WHOLE, Clue, Signal, drawn_clues, pixel_clues
from cardgen.deck.pages.survey import Survey

LIKELY = 0.4  # the least score at which a page is taken to hold cards
CONVINCING = 0.8  # at which its pixels needn't be asked
MOST_WORDS_ON_A_CARD = 170
_WEIGHTS: dict[Signal, float] = {
    "trim": 4,
    "marks": 2.5,
    "page": 1.3,
    "outline": 1.1,
    "lines": 1,
    "picture": 1,
    "clip": 0.9,
    "fill": 0.9,
    "pixels": 0.9,
}
_USUAL_BLEEDS = (2.5, 3.3)  # the least and the most
_FARTHEST_ART = 13  # mm beyond the cards, that a shape which belongs to them may reach
_MOST_WORDS_IN_MARGINS = 60
_MOST_KEPT = 10


class Guess(NamedTuple):
    score: float
    grid: Grid
    signals: frozenset[Signal]
    is_certain: bool
    strength: float = 0  # how much of its best signal it explains


class TextFit(NamedTuple):
    """Where a page's words lie, by their number."""

    inside: int
    cut: int  # through, or off into a gap
    outside: int

    @property
    def score(self) -> float:
        # A few words count for little, since they may be a page's heading.
        whole = 1 - 4 * self.cut / (self.inside + self.cut + 10)
        return max(whole, 0.05) * (1 - 0.9 * self.outside / (sum(self) + 40))


def text_fit(page: Survey, grid: Grid) -> TextFit:
    across, down = page.word_spans
    among_columns, in_a_column = across.placed(grid.across)
    among_rows, in_a_row = down.placed(grid.down)
    among, inside = len(among_columns & among_rows), len(in_a_column & in_a_row)
    step = page.word_step
    return TextFit(inside * step, (among - inside) * step, (len(across.spans) - among) * step)


def is_usual(width: float, height: float, within: float = SAME) -> bool:
    short, long = sorted((width, height))
    return any(abs(size.width - short) < within and abs(size.height - long) < within for size in CARD_SIZES.values())


def guesses_of(page: Survey) -> list[Guess]:
    """The likeliest is first."""
    clues = [*drawn_clues(page), *(pixel_clues(page.profiles) if page.profiles else ())]
    promising = sorted(clues, key=lambda clue: -_promise(page, clue))[: 3 * _MOST_KEPT]
    guesses = [_judged(page, agreeing) for agreeing in _agreeing(promising)[: _MOST_KEPT + 4]]
    guesses += [other for guess in guesses if (other := _without_bleed(page, guess) or _filling_page(page, guess))]
    guesses.sort(key=lambda guess: -guess.score)
    kept = guesses[:_MOST_KEPT]
    return [guess._replace(is_certain=guess.is_certain and not _has_rival(guess, guesses)) for guess in kept]


def _has_rival(guess: Guess, guesses: Sequence[Guess]) -> bool:
    """Whether the cut may lie inside this one, which would then hold a bleed, or outside what is only a frame."""
    is_stated = bool(guess.signals & {"trim", "marks"})
    for other in guesses:
        if other.grid.cards == guess.grid.cards and not other.grid.is_sized_as(guess.grid):
            is_round_it = not is_stated and other.grid.size > guess.grid.size and "page" not in other.signals
            if other.score > guess.score / 2 and (
                is_round_it or ("bleed" in other.signals and other.grid.size < guess.grid.size)
            ):
                return True
    return False


def _agreeing(clues: Iterable[Clue]) -> list[list[Clue]]:
    groups: list[list[Clue]] = []
    for clue in clues:
        for group in groups:
            if group[0].grid.cards == clue.grid.cards and group[0].grid.holds(clue.grid):
                group.append(clue)
                break
        else:
            groups.append([clue])
    return groups


def _promise(page: Survey, clue: Clue) -> float:
    """Return a clue's score before the page's words are looked at."""
    across, down = grid = clue.grid
    score = _WEIGHTS[clue.signal] * clue.strength
    shape = _card_likeness(page, grid)
    if clue.signal != "marks":
        # Chance lines up with a grid far more often if any gap will do.
        score *= 0.85 ** sum(len({round(gap) for gap in axis.uneven}) > 1 for axis in grid)
    if clue.signal == "trim":
        return score * max(shape, 0.5)
    if clue.signal == "marks":
        return score * max(shape, 0.5) * (1 - _share_outside(page, grid)) ** 3
    if clue.signal == "page":
        return score * shape
    # Of a card and the frames within it, the card leaves the least room round it.
    density = across.size / across.pitch * down.size / down.pitch
    covered = grid.cards * across.size * down.size / (page.width * page.height)
    if grid.cards == 1:
        return float(score * shape * 0.4 * (1 if shape > 1 else min(covered / 0.6, 1) ** 0.4))
    return float(score * shape * density**0.7 * min(covered / 0.6, 1) ** 0.4)


def _share_outside(page: Survey, grid: Grid) -> float:
    """Return how many of the page's shapes reach well beyond a grid, but for those that lie behind all of it."""
    across, down = grid
    whole = Box(across.start, down.start, across.end - across.start, down.end - down.start)
    near = whole.grown(*[_FARTHEST_ART] * 4)
    left, top, right, bottom = near.x, near.y, near.right, near.bottom
    boxes = [box for _, box in page.shapes[:300] if box.width * box.height < 0.7 * page.width * page.height]
    outside = sum(x < left or y < top or x + width > right or y + height > bottom for x, y, width, height in boxes)
    return outside / len(boxes) if boxes else 0


def _card_likeness(page: Survey, grid: Grid) -> float:
    short, long = sorted(grid.size)
    if long > 2.2 * short or (page.has_scale and (short < 20 or long > 180)):
        return 0.2
    if page.has_scale and is_usual(short, long):
        return 1.25
    is_oblong = 1.2 < long / short < 1.8
    return (1 if is_oblong else 0.75) * (1 if not page.has_scale or 55 < long < 130 else 0.75)


def _judged(page: Survey, clues: Sequence[Clue]) -> Guess:
    best = clues[0]
    signals = frozenset(clue.signal for clue in clues if clue is best or clue.strength > 0.8)
    fit = text_fit(page, best.grid)
    text = fit.score * (0.2 if fit.inside > MOST_WORDS_ON_A_CARD * best.grid.cards else 1)
    # A picture is often clipped to its own box, which is no second witness.
    witnesses = len(signals - {"clip"}) or 1
    score = _promise(page, best) * text * (1 + 0.1 * (witnesses - 1))
    # A grid raises no doubt if it comes from trim boxes or crop marks, or if two signals agree on a usual size.
    is_stated = best.signal in ("trim", "marks") and best.strength > WHOLE
    is_plain = (best.signal == "page" or witnesses > 1) and is_usual(*best.grid.size, SAME / 2)
    most_outside = _MOST_WORDS_IN_MARGINS if is_stated else 0
    is_whole = not fit.cut and fit.outside <= most_outside and not _share_outside(page, best.grid)
    is_certain = (is_stated or is_plain) and is_whole and score >= CONVINCING
    return Guess(score, best.grid.rounded(), signals, is_certain, best.strength)


def _without_bleed(page: Survey, guess: Guess) -> Guess | None:
    """Return the usual cards that these would be with a shop's bleed cut off."""
    grid = guess.grid
    is_marked = "marks" in guess.signals
    if not page.has_scale or "trim" in guess.signals or is_usual(*grid.size) or guess.signals == {"outline"}:
        return None
    if is_marked and any(axis.gap for axis in grid):
        return None
    short, long = sorted(grid.size)
    for within in (0.05, SAME / 2):
        for size in CARD_SIZES.values():
            bleed = (short - size.width) / 2
            if _USUAL_BLEEDS[0] < bleed < _USUAL_BLEEDS[1] and abs(long - size.height - 2 * bleed) < within:
                width, height, _ = lying(size, grid.across.size > grid.down.size)
                score = guess.score * (0.8 if is_marked else 1.1)
                return Guess(score, grid.resized(width, height).rounded(), frozenset(["bleed"]), False)
    return None


def _filling_page(page: Survey, guess: Guess) -> Guess | None:
    """Return the cards that fill the page, if these lie in their middles and so may be their frames."""
    across, down = guess.grid
    if guess.signals & {"trim", "marks"} or is_usual(*guess.grid.size) or min(across.gap, down.gap) < SAME:
        return None
    whole = Grid(Axis(across.cards, page.width / across.cards, 0), Axis(down.cards, page.height / down.cards, 0))
    if not whole.holds(guess.grid.resized(across.pitch, down.pitch)):
        return None
    return Guess(guess.score * 1.05, whole.rounded(), frozenset(["page"]), False)
