"""One grid for each page that holds cards. The pages vote for a size, and each keeps its own offset."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import mode
from typing import NamedTuple

from cardgen.deck.pages.files import Page
from cardgen.deck.pages.grid import Grid
from cardgen.deck.pages.guesses import CONVINCING, LIKELY, Guess, text_fit
from cardgen.deck.pages.off_grid import has_shape_round
from cardgen.deck.pages.survey import Survey

_WIDEST_BORDER = 7  # mm between a cut and a frame within it, or the bleed round it
_PIXEL_ERROR = 1.5  # mm


class Found(NamedTuple):
    grid: Grid
    is_certain: bool
    is_borrowed: bool = False  # from another page
    is_stated: bool = False  # in full, by the user
    rival: Grid | None = None  # what the page shows, where that is not what the user said
    is_moved: bool = False  # from where the user said, to where this page has its cards


def find_grids(pages: Sequence[Page]) -> dict[int, Found]:
    """Return them by the pages' numbers."""
    groups: dict[object, list[Page]] = defaultdict(list)
    for page in pages:
        groups[page.file, round(page.survey.width), round(page.survey.height)].append(page)
    return {number: found for group in groups.values() for number, found in _find_together(group).items()}


def _size_of(guess: Guess) -> tuple[int, int]:
    return round(guess.grid.across.size), round(guess.grid.down.size)


def _find_together(pages: Sequence[Page]) -> dict[int, Found]:
    votes = _votes(pages)
    if not (most := max(votes.values(), default=0)):
        return {}
    own = {
        page.number: max(page.guesses, key=lambda guess: guess.score * (1 + votes[_size_of(guess)] / most))
        for page in pages
        if page.guesses
    }
    # One card on a large page is no grid, but the same box on nearly every page is a card.
    boxes = Counter(guess.grid for guess in own.values() if guess.grid.cards == 1 and guess.score > LIKELY / 3)
    for number, guess in own.items():
        if boxes[guess.grid] >= max(0.8 * len(pages), 3):
            own[number] = guess._replace(score=max(guess.score, LIKELY))
    likely = [guess for guess in own.values() if guess.score >= LIKELY]
    # Among pages of text, a weak grid is a table or an illustration.
    if not likely or (max(guess.score for guess in likely) < CONVINCING and len(likely) < len(pages) / 4):
        return {}
    usual = max(likely, key=lambda guess: (round(votes[_size_of(guess)] / most, 1), guess.grid.cards, guess.score))
    usual = usual._replace(grid=_commonest(usual.grid, likely))
    found = {}
    for page in pages:
        # The other side of its sheet comes first.
        beside = [own.get(page.number + step) for step in ((1, -1) if page.own_number % 2 else (-1, 1))]
        models = [*(guess for guess in beside if guess and guess.is_certain and "marks" in guess.signals), usual]
        if grid := _fitted(page, own.get(page.number), models):
            found[page.number] = grid
    return found


def _votes(pages: Sequence[Page]) -> dict[tuple[int, int], float]:
    votes = {_size_of(guess): 0.0 for page in pages for guess in page.guesses}
    for page in pages:
        best: dict[tuple[int, int], float] = {}
        for guess in reversed(page.guesses):
            width, height = _size_of(guess)
            best |= {(width + x, height + y): guess.score for x in (-1, 0, 1) for y in (-1, 0, 1)}
        for size in best.keys() & votes.keys():
            votes[size] += best[size] ** 2
    return votes


def _commonest(grid: Grid, guesses: Sequence[Guess]) -> Grid:
    """Of the grids that are as large as this one, return the first of those that most pages have."""
    alike = [each.grid for each in guesses if each.grid.cards == grid.cards and each.grid.is_sized_as(grid)]
    return mode(alike)


def _fitted(page: Page, guess: Guess | None, models: Sequence[Guess]) -> Found | None:
    """Return another page's grid if this page's own guess is a part of it, or is too weak to stand against it."""
    survey = page.survey
    others = [(grid, model) for model in models for grid in _flips(model.grid, survey)]

    def best(pairs: Sequence[tuple[Grid, Guess]]) -> tuple[Grid, Guess]:
        return max(pairs, key=lambda pair: _agreement(page, pair[0]))

    if guess:
        if guess.is_certain:
            # A page that isn't full takes the whole grid, unless its footer would then be cards.
            outside = text_fit(survey, guess.grid).outside
            usual = (grid for grid in _flips(models[-1].grid, survey) if grid.holds(guess.grid))
            return Found(next((grid for grid in usual if text_fit(survey, grid).outside == outside), guess.grid), True)
        is_rough = guess.signals == {"pixels"}
        if holding := [
            each for each in others if each[0].holds(guess.grid) or (is_rough and is_near(each[0], guess.grid))
        ]:
            grid, model = best(holding)
            return Found(grid, model.is_certain and not text_fit(survey, grid).cut)
        is_shifted = not is_rough and any(guess.grid.is_sized_as(model.grid) for model in models)
        if (is_shifted or "marks" in guess.signals) and guess.score >= LIKELY / 2:
            return Found(guess.grid, False)
    is_weak = not guess or guess.score < LIKELY
    fitting = [
        (grid, model)
        for grid, model in others
        if (is_weak or (guess and _may_be_part(guess, model))) and fits(survey, grid) and not _is_beside(survey, grid)
    ]
    # Where some cards lie off the grid, it cuts through them, but the others still show it.
    if is_weak or fitting or (guess and guess.signals == {"pixels"}):
        fitting += [(grid, model) for grid, model in others if _has_shape_of_cell(survey, grid)]
    if fitting and not any(_is_title_page(survey, grid) for grid, _ in others):
        return Found(best(fitting)[0], False, is_borrowed=True)
    is_alike = guess and guess.score >= LIKELY / 2 and guess.grid.is_sized_as(models[-1].grid)
    # Beside cards that are drawn, a faint pattern in pixels is an illustration.
    is_model_drawn = models[-1].signals != {"pixels"}
    is_faint = guess and guess.signals == {"pixels"} and is_model_drawn and guess.score < CONVINCING
    return Found(guess.grid, False) if guess and (is_alike or not (is_weak or is_faint)) else None


def _is_title_page(page: Survey, grid: Grid) -> bool:
    """Whether it has only words, and none in a corner cell, from which a page of cards is filled."""
    corners = {0, grid.across.cards - 1, grid.cards - grid.across.cards, grid.cards - 1}
    cells = {grid.index_of(*word.box.center) for word in page.words}
    return bool(cells) and not page.shapes and not cells & corners


def _has_shape_of_cell(page: Survey, grid: Grid) -> bool:
    return grid.cards > 1 and any(has_shape_round(page, cell) for cell in grid.cells)


def _is_beside(page: Survey, grid: Grid) -> bool:
    """Whether what is printed on a page starts and ends well within cards, as it does if they are shifted."""
    if not page.profiles or not page.profiles.ink:
        return False
    ink = page.profiles.ink
    ends_at_cut = any(abs(cut - edge) < 2 * _WIDEST_BORDER for cut in grid.across.cuts for edge in (ink.x, ink.right))
    has_long_edge = max(page.profiles.across.edges) > 0.2  # of the page's height
    return has_long_edge and not ends_at_cut


def _flips(grid: Grid, page: Survey) -> list[Grid]:
    """Return a grid, and where it would lie on the back of its sheet."""
    across, down = grid
    return [grid, Grid(across.mirrored(page.width), down).rounded(), Grid(across, down.mirrored(page.height)).rounded()]


def is_near(grid: Grid, other: Grid) -> bool:
    return all(
        abs(axis.size - rough.size) < _PIXEL_ERROR
        and all(min(abs(cut - own) for own in axis.cuts) < _PIXEL_ERROR for cut in rough.cuts)
        for axis, rough in zip(grid, other, strict=True)
    )


def _may_be_part(guess: Guess, model: Guess) -> bool:
    """Whether a page's own guess may be the frames, the art or the bleed of the model's cards."""
    if guess.score < model.score / 2:
        return True
    return all(
        abs(own - other) < 2 * _WIDEST_BORDER for own, other in zip(guess.grid.size, model.grid.size, strict=True)
    )


def spares_words(page: Survey, grid: Grid) -> bool:
    """Cuts through a page of prose meet about one word in twenty."""
    fit = text_fit(page, grid)
    return fit.score > 0.6 and fit.cut <= 2 + fit.inside / 50


def fits(page: Survey, grid: Grid) -> bool:
    """Whether a page could be cut so, for all that its words and pixels show."""
    profiles = page.profiles
    is_clear = not profiles or (profiles.across.allows(grid.across) and profiles.down.allows(grid.down))
    return is_clear and spares_words(page, grid)


def _agreement(page: Page, grid: Grid) -> float:
    """Return how many of a page's shapes lie in the middle of a cell, less the words that would be cut."""
    centres = [cell.center for cell in grid.cells]
    centred = 0
    for shape in page.survey.shapes:
        x, y = shape.box.center
        if (cell := grid.index_of(x, y)) is not None:
            centred += abs(centres[cell][0] - x) < _PIXEL_ERROR and abs(centres[cell][1] - y) < _PIXEL_ERROR
    return centred - text_fit(page.survey, grid).cut
