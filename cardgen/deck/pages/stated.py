"""The grid of each page, from what the user has stated and, for the rest, from what was found."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import dist, inf
from statistics import fmean

from cardgen.core.geometry import Box, box_around
from cardgen.core.problems import Mistake, display_path
from cardgen.core.words import counted
from cardgen.deck.pages.cells import bleed_of
from cardgen.deck.pages.files import Page
from cardgen.deck.pages.grid import SAME, Axis, Grid
from cardgen.deck.pages.guesses import CONVINCING, LIKELY
from cardgen.deck.pages.keys import MOST_CELLS, PageChoices, spaced
from cardgen.deck.pages.off_grid import has_shape_round
from cardgen.deck.pages.signals import single
from cardgen.deck.pages.survey import Survey
from cardgen.deck.pages.voting import Found, find_grids, fits, is_near, spares_words

_WIDEST_TRIM = 14  # mm by which a stated size may differ from a found one and still be round the same centres
_LEAST_SIDE = 5


def page_grids(pages: Sequence[Page], choices: PageChoices, art_bleed: float | None) -> dict[int, Found]:
    """Return them by the numbers of the pages that hold cards. Raises Mistake."""
    cells = [*choices.strike, *choices.card_copies, *choices.cut_at]
    named = {*(choices.pages or ()), *choices.back_pages}
    _require_pages(pages, [*named, *choices.cut_on, *(page for page, _ in cells)])
    wanted = [page for page in pages if choices.pages is None or page.number in named]
    found = find_grids(wanted)
    if len(wanted) < len(pages):
        # A page that is printed again is cut as it was among the others, which may show the grid better.
        unsure = named - {number for number, each in found.items() if each.is_certain}
        found |= {number: each for number, each in find_grids(pages).items() if number in unsure}
    if choices.cut or choices.cut_size or choices.cut_from or choices.cut_gap:
        grids = _as_stated(wanted, found, choices)
    elif choices.pages:
        grids = {page.number: found.get(page.number) or _any_grid(page, pages, found) for page in wanted}
    else:
        grids = found
    if art_bleed and not choices.cut_size:
        grids = {number: _less_bleed(pages[number - 1], each, art_bleed) for number, each in grids.items()}
    grids |= {
        page.number: Found(choices.cut_on[page.number], True, is_stated=True)
        for page in wanted
        if page.number in choices.cut_on
    }
    for number, each in grids.items():
        _require_on_page(pages[number - 1], each.grid)
    return dict(sorted(grids.items()))


def _require_pages(pages: Sequence[Page], numbers: Sequence[int]) -> None:
    if (last := max(numbers, default=0)) > len(pages):
        raise Mistake(f"there is no page {last}", f"this list has {counted(len(pages), 'page')}", code="invalid-value")


def _is_on_page(page: Page, grid: Grid) -> bool:
    """A card may hang over the edge a little, as it does in a scan."""
    return all(
        axis.size >= _LEAST_SIDE and axis.start > -axis.size / 4 and axis.end < length + axis.size / 4
        for axis, length in zip(grid, page.survey.box[2:], strict=True)
    )


def _require_on_page(page: Page, grid: Grid) -> None:
    if grid.cards > MOST_CELLS or not _is_on_page(page, grid):
        cut, size = grid.keys["cut"], grid.keys["cut_size"]
        message = f"{cut} cards of {size} can't be cut from page {page.own_number} of {display_path(page.path)}"
        hint = f"it is {page.survey.width:.1f} x {page.survey.height:.1f} mm, and may hold up to {MOST_CELLS} cards "
        hint += f"of {_LEAST_SIDE} mm or more; change the grid, or leave the page out"
        raise Mistake(message, hint, code="invalid-value")


def _nearest(page: Page, pages: Sequence[Page], grids: Mapping[int, Found]) -> Found | None:
    """Return the grid of the nearest page of the same size."""
    alike = [each.number for each in pages if each.number in grids and each.survey.is_sized_as(page.survey)]
    nearest = min(alike, key=lambda number: abs(number - page.number), default=None)
    return Found(grids[nearest].grid, False, is_borrowed=True) if nearest else None


def _any_grid(page: Page, pages: Sequence[Page], found: Mapping[int, Found]) -> Found:
    """For a page that is said to hold cards, though none were found on it."""
    grid = page.guesses[0].grid if page.guesses else single(page.survey.box).rounded()
    return _nearest(page, pages, found) or Found(grid, False)


def _as_stated(pages: Sequence[Page], found: Mapping[int, Found], choices: PageChoices) -> dict[int, Found]:
    agreeing: dict[int, Found] = {}
    for page in pages:
        guesses = [Found(guess.grid, guess.is_certain) for guess in page.guesses if guess.score > LIKELY / 2]
        for each in [found[page.number], *guesses] if page.number in found else guesses:
            if _agrees(each.grid, choices):
                agreeing[page.number] = each
                break
    printed = _printed_areas([page for page in pages if page.number not in found])
    grids = {}
    for page in pages:
        model = agreeing.get(page.number) or _nearest(page, pages, agreeing)
        grids[page.number] = each = _completed(page, model, choices, printed.get(page.number) or _printed(page))
        if page.number in found and page.number not in agreeing:
            # One large card, such as a board, may well have a grid on it.
            is_belied = each.grid.cards > 1 and any(guess.score >= CONVINCING for guess in page.guesses)
            if is_belied or not fits(page.survey, each.grid):
                grids[page.number] = each._replace(is_certain=each.is_stated, rival=found[page.number].grid)
    if choices.cut_from:
        meant = {number: each for number, each in found.items() if number not in choices.cut_on}
        grids |= _at_own_offsets(pages, meant, grids)
    if choices.pages:
        return grids
    holding = {
        number: each
        for page, (number, each) in zip(pages, grids.items(), strict=True)
        if _is_on_page(page, each.grid) and (number in found or spares_words(page.survey, each.grid))
    }
    return holding or grids


def _at_own_offsets(pages: Sequence[Page], found: Mapping[int, Found], stated: Mapping[int, Found]) -> dict[int, Found]:
    """Return grids for the pages that plainly have the same cards elsewhere than those which the user measured."""
    offsets = {number: _offset(each.grid, stated[number].grid) for number, each in found.items()}
    measured = min(offsets, key=offsets.__getitem__, default=None)
    if measured is None or offsets[measured] > _WIDEST_TRIM / 2:
        return {}
    model, wanted = found[measured].grid, stated[measured].grid
    moved = {}
    for page in pages:
        own = found.get(page.number)
        if (
            own
            and own.grid.is_sized_as(model)
            and _lies_elsewhere(page.survey, own.grid, model, stated[page.number].grid)
        ):
            axes = map(_changed_alike, own.grid, model, wanted)
            moved[page.number] = Found(Grid(*axes).rounded(), False, is_moved=True)
    return moved


def _offset(found: Grid, stated: Grid) -> float:
    """Return how far apart their first cards are, or infinity if they are not grids of the same cards."""
    is_alike = found.keys["cut"] == stated.keys["cut"] and dist(found.size, stated.size) < _WIDEST_TRIM
    return dist(found.cells[0].center, stated.cells[0].center) if is_alike else inf


def _lies_elsewhere(page: Survey, own: Grid, model: Grid, stated: Grid) -> bool:
    """What the user said gives way only to shapes round the cards, or where it would cut through them."""
    if is_near(model, own):
        return False
    own_shapes, model_shapes = (sum(has_shape_round(page, cell) for cell in grid.cells) for grid in (own, model))
    return own_shapes > model_shapes or (fits(page, own) and not fits(page, stated))


def _changed_alike(axis: Axis, before: Axis, after: Axis) -> Axis:
    """Return an axis with the size of `after`, and moved as that is from `before`."""
    resized = axis.resized(after.size)
    return resized._replace(start=resized.start + after.start - before.resized(after.size).start)


def _printed(page: Page) -> Box | None:
    return page.survey.profiles.ink if page.survey.profiles else None


def _printed_areas(pages: Sequence[Page]) -> dict[int, Box]:
    """Return the box round what is printed on all the pages of each one's size, since the last may not be full."""
    groups: dict[tuple[int, int], dict[int, Box]] = defaultdict(dict)
    for page in pages:
        if box := _printed(page):
            groups[round(page.survey.width), round(page.survey.height)][page.number] = box
    areas: dict[int, Box] = {}
    for boxes in groups.values():
        areas |= dict.fromkeys(boxes, box_around(list(boxes.values())))
    return areas


def _agrees(grid: Grid, choices: PageChoices) -> bool:
    if choices.cut and choices.cut != (grid.across.cards, grid.down.cards):
        return False
    return all(abs(own - stated) < _WIDEST_TRIM for own, stated in zip(grid.size, choices.cut_size or (), strict=False))


def _shows_gaps(grid: Grid, choices: PageChoices) -> bool:
    """Whether the cards lie apart in a grid that starts where the user said, who said nothing of gaps."""
    if choices.cut_gap or not choices.cut_size or not choices.cut_from:
        return False
    grid = grid.resized(*choices.cut_size)
    is_there = dist((grid.across.start, grid.down.start), choices.cut_from) < _WIDEST_TRIM / 2
    return is_there and max(grid.across.gap, grid.down.gap) > SAME


def _completed(page: Page, found: Found | None, choices: PageChoices, printed: Box | None) -> Found:
    survey = page.survey
    if choices.cut and choices.cut_size and choices.cut_from and not (found and _shows_gaps(found.grid, choices)):
        return Found(Grid(*(_laid_out(page, choices, side, printed) for side in (0, 1))), True, is_stated=True)
    if not found:
        grid = Grid(*(_laid_out(page, choices, side, printed) for side in (0, 1))).rounded()
    else:
        grid = Grid(_adjusted(found.grid.across, choices, 0), _adjusted(found.grid.down, choices, 1)).rounded()
    # Cards that fill the page can lie no other way.
    is_whole = all(
        abs(axis.start) < SAME and abs(axis.end - length) < SAME and not axis.gap
        for axis, length in zip(grid, survey.box[2:], strict=True)
    )
    return Found(grid, is_whole or bool(found and found.is_certain), bool(found and found.is_borrowed))


def _adjusted(axis: Axis, choices: PageChoices, side: int) -> Axis:
    if choices.cut_size:
        axis = axis.resized(choices.cut_size[side])
    if choices.cut_gap and axis.cards > 1:
        gaps = choices.cut_gap[side]
        axis = spaced(axis if choices.cut_size else axis.resized(axis.pitch - fmean(gaps)), gaps)
    return axis._replace(start=choices.cut_from[side]) if choices.cut_from else axis


def _laid_out(page: Page, choices: PageChoices, side: int, printed: Box | None) -> Axis:
    """Return an axis from the choices alone. What they leave open is centred, or fills what is printed on the page."""
    survey = page.survey
    length, gaps = survey.box[2 + side], choices.cut_gap[side] if choices.cut_gap else (0.0,)
    gap = fmean(gaps)
    start = choices.cut_from[side] if choices.cut_from else None
    if choices.cut_size:
        size = choices.cut_size[side]
        cards = choices.cut[side] if choices.cut else max(int((length - (start or 0) + gap + SAME) / (size + gap)), 1)
        centred = (length - cards * (size + gap) + gap) / 2
        return spaced(Axis(cards, size, centred if start is None else start), gaps)
    cards = choices.cut[side] if choices.cut else 1
    has_margins = survey.has_scale and choices.cut != (1, 1)
    area = (has_margins and printed) or survey.box
    first, extent = (area[side], area[2 + side]) if start is None else (start, length - 2 * start)
    return spaced(Axis(cards, (extent + gap) / cards - gap, first), gaps)


def _less_bleed(page: Page, found: Found, bleed: float) -> Found:
    """Cut a stated bleed off the cells, unless the grid is known to lie on the cut already."""
    grid = found.grid
    at_cut = [guess.grid for guess in page.guesses if guess.signals & {"trim", "marks", "bleed"}]
    if bleed_of(page.survey, grid) or any(grid.holds(each) for each in at_cut):
        return found._replace(is_certain=found.is_certain or grid.cards == 1)
    trimmed = grid.resized(grid.across.size - 2 * bleed, grid.down.size - 2 * bleed).rounded()
    return found._replace(grid=trimmed, is_certain=found.is_certain or grid == single(page.survey.box).rounded())
