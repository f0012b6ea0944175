"""How likely each grid that a page suggests is to be the one that its cards are cut on."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cardgen.core.sizes import CARD_SIZES
from cardgen.deck.pages.grid import SAME, Grid
from cardgen.deck.pages.signals import Clue, Signal, drawn_clues, pixel_clues
from cardgen.deck.pages.survey import Survey

LIKELY = 0.4  # the least score at which a page is taken to hold cards
CONVINCING = 0.8  # at which its pixels needn't be asked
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
_SHOP_BLEEDS = (3.175, 3.048, 3.0)
_MOST_WORDS_ON_A_CARD = 170
_MOST_KEPT = 12


class Guess(NamedTuple):
    score: float
    grid: Grid
    signals: frozenset[Signal]
    is_certain: bool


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
    inside = cut = 0
    across, down = grid
    for word in page.words:
        x, y = word.box.center
        if not (across.start <= x <= across.end and down.start <= y <= down.end):
            continue
        # A word's box is larger than its ink.
        reach_x, reach_y = (max(side / 2 - word.size / 3, 0) for side in word.box[2:])
        cell = grid.index_of(x - reach_x, y - reach_y)
        if cell is not None and cell == grid.index_of(x + reach_x, y + reach_y):
            inside += 1
        else:
            cut += 1
    return TextFit(inside, cut, len(page.words) - inside - cut)


def is_usual(width: float, height: float, within: float = SAME) -> bool:
    short, long = sorted((width, height))
    return any(abs(size.width - short) < within and abs(size.height - long) < within for size in CARD_SIZES.values())


def guesses_of(page: Survey) -> list[Guess]:
    """The likeliest is first."""
    clues = [*drawn_clues(page), *(pixel_clues(page.profiles) if page.profiles else ())]
    promising = sorted(clues, key=lambda clue: -_promise(page, clue))[: 3 * _MOST_KEPT]
    guesses = [_judged(page, agreeing) for agreeing in _agreeing(promising)]
    guesses += [trimmed for guess in guesses if page.has_scale and (trimmed := _without_bleed(guess))]
    return sorted(guesses, key=lambda guess: -guess.score)[:_MOST_KEPT]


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
    if clue.signal in ("trim", "marks"):
        return score * max(shape, 0.5)
    if clue.signal == "page":
        return score * shape
    # Of a card and the frames within it, the card leaves the least room round it.
    density = across.size / across.pitch * down.size / down.pitch
    covered = grid.cards * across.size * down.size / (page.width * page.height)
    return float(score * shape * density**0.7 * min(covered / 0.6, 1) ** 0.4 * (0.4 if grid.cards == 1 else 1))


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
    text = fit.score * (0.2 if fit.inside > _MOST_WORDS_ON_A_CARD * best.grid.cards else 1)
    # A picture is often clipped to its own box, which is no second witness.
    witnesses = len(signals - {"clip"}) or 1
    score = _promise(page, best) * text * (1 + 0.1 * (witnesses - 1))
    is_stated = best.signal in ("trim", "marks") and best.strength > 0.99
    is_plain = (best.signal == "page" or witnesses > 1) and is_usual(*best.grid.size, SAME / 2)
    is_certain = (is_stated or (is_plain and not fit.outside)) and not fit.cut and score >= CONVINCING
    return Guess(score, best.grid.rounded(), signals, is_certain)


def _without_bleed(guess: Guess) -> Guess | None:
    """Return the usual cards that these would be with a shop's bleed cut off."""
    width, height = guess.grid.size
    if guess.signals & {"trim", "marks"} or is_usual(width, height):
        return None
    for within in (0.05, SAME / 2):
        for bleed in _SHOP_BLEEDS:
            if is_usual(width - 2 * bleed, height - 2 * bleed, within):
                grid = guess.grid.resized(width - 2 * bleed, height - 2 * bleed)
                return Guess(guess.score * 1.1, grid.rounded(), frozenset(["bleed"]), False)
    return None
