"""Where the backs seem to be, judged by what the cells show."""

from collections.abc import Mapping, Sequence

from cardgen.deck.pages.backs import Cells, Pair, flips_head_to_foot, pair_up
from cardgen.deck.pages.cells import Cell, designs_of, turn_of
from cardgen.deck.pages.grid import Grid
from cardgen.deck.pages.keys import written_pages
from cardgen.deck.pages.signals import WHOLE

_MOST_WORDS_ON_A_BACK = 8
_LEAST_BACKED = 0.8  # of the fronts
_LEAST_PAIRS_FOR_TYPE = 4  # fewer may differ in the size of their type by chance

# What a sign adds to the evidence for a way of pairing.
_ENOUGH = 1.0  # by itself
_NEARLY_ENOUGH = 0.9  # it takes a slight sign as well
_SLIGHT = 0.1
_TIE_BREAK = 0.05
_FRONTS_WITHOUT_BACKS = -0.5
_BACKS_NOT_UPRIGHT = -0.3
_FRONTS_UPSIDE_DOWN = -0.2


def guess_backs(pages: Sequence[Cells], grids: Mapping[int, Grid]) -> str:
    """Return the likeliest value for the key."""
    if not pages:
        return "none"
    ways = []
    if len(pages) % 2 == 0:
        ways += sorted(["alternate", "alternate-short"], key=lambda way: flips_head_to_foot(pages[0], way))
    scores = {way: _evidence(pair_up(pages, grids, way), way) for way in [*ways, *_folds(grids)]}
    best = max(scores, key=scores.__getitem__, default="none")
    if scores.get(best, 0) >= _ENOUGH:
        return best
    is_one_card = len(pages) == 2 and len(pages[0]) == 1 and len(designs_of([*pages[0], *pages[1]])) == 2
    return "alternate" if is_one_card else _guess_back_pages(pages)


def likeliest_fold(pages: Sequence[Cells], grids: Mapping[int, Grid]) -> str:
    return max(_folds(grids) or ["fold-right"], key=lambda way: _evidence(pair_up(pages, grids, way), way))


def better_backs(pages: Sequence[Cells], grids: Mapping[int, Grid], backs: str) -> str | None:
    """Return a value for the key that is near the stated one, if it suits the pages better."""

    def has_strays(way: str) -> bool:
        return any(pair.back and pair.back.content and not pair.front.content for pair in pair_up(pages, grids, way))

    if backs == "last" and pages:
        numbers = _back_pages(pages)
        return written_pages(numbers) if numbers[1:] and numbers[-1] == pages[-1][0].page.number else None
    other = {"alternate": "alternate-short", "alternate-short": "alternate"}.get(backs)
    return other if other and has_strays(backs) and not has_strays(other) else None


def _folds(grids: Mapping[int, Grid]) -> list[str]:
    """Return the ways in which all these pages could be folded. A side with only two cards is likeliest."""
    columns, rows = {grid.across.cards for grid in grids.values()}, {grid.down.cards for grid in grids.values()}
    upright = [] if any(count % 2 for count in columns) else ["fold-right", "fold-left"]
    level = [] if any(count % 2 for count in rows) else ["fold-below", "fold-above"]
    return [*upright, *level] if columns <= {2} else [*level, *upright]


def _evidence(pairs: Sequence[Pair], way: str) -> float:
    """Return how much these look like fronts with their backs."""
    fronts = [pair.front for pair in pairs if pair.front.content]
    backs = [pair.back for pair in pairs if pair.back and pair.back.content]
    whole = [pair for pair in pairs if pair.front.content and pair.back and pair.back.content]
    if not backs or len(whole) < len(backs) or _share_a_side(fronts, backs):
        return 0
    is_alternate, are_all_backed = way.startswith("alternate"), len(whole) == len(fronts)
    # Only one side needs crop marks. On a sheet to fold, it is the fronts.
    marks = [{_is_marked(cell) for cell in cells} for cells in (fronts, backs)]
    is_one_side_marked = marks == [{True}, {False}] or (is_alternate and marks == [{False}, {True}])
    is_short = len(whole) < _LEAST_BACKED * len(fronts)
    if is_short and not (is_one_side_marked and is_alternate):
        return 0
    score = _ENOUGH if is_one_side_marked else 0
    if are_all_backed:
        score += _SLIGHT
    elif not is_one_side_marked:
        score += _FRONTS_WITHOUT_BACKS
    score += _evidence_of_repeats(whole, backs)
    if is_alternate and are_all_backed and _are_gaps_mirrored(whole, backs):
        score += _ENOUGH
    if is_alternate and len(whole) >= _LEAST_PAIRS_FOR_TYPE and _differ_in_type(fronts, backs):
        score += _NEARLY_ENOUGH
    front_turn, back_turn = turn_of(fronts), turn_of(backs)
    if front_turn is not None and back_turn is not None:
        if whole[0].back_turn(front_turn) != back_turn:
            score += _BACKS_NOT_UPRIGHT
        else:
            score += _TIE_BREAK if front_turn == back_turn else _ENOUGH
    return score + (_FRONTS_UPSIDE_DOWN if front_turn == 180 else 0)


def _share_a_side(fronts: Cells, backs: Cells) -> bool:
    """Where there are no words to tell fronts of one design apart, as in a scan, the design counts."""
    if {cell.content for cell in fronts} & {cell.content for cell in backs}:
        return True
    return bool(designs_of(fronts) & designs_of([cell for cell in backs if not cell.words]))


def _is_marked(cell: Cell) -> bool:
    """Whether crop marks show where it is cut. On a folded sheet, the least grid is the one that has them."""
    marked = [guess.grid for guess in cell.page.guesses if "marks" in guess.signals and guess.strength > WHOLE]
    return bool(marked) and min(marked, key=lambda grid: grid.cards).index_of(*cell.box.center) is not None


def _evidence_of_repeats(whole: Sequence[Pair], backs: Cells) -> float:
    """Copies lie side by side, so backs that repeat must do so behind different fronts."""
    designs = len(designs_of(backs))
    cards = len({(pair.front.content, pair.back.design) for pair in whole if pair.back})
    if 2 * designs <= cards:
        return _ENOUGH + 1 / designs
    is_one_plain_back = designs == 1 and len(backs) > 1 and len(backs[0].words) <= _MOST_WORDS_ON_A_BACK
    return _NEARLY_ENOUGH if is_one_plain_back else 0


def _are_gaps_mirrored(whole: Sequence[Pair], backs: Cells) -> bool:
    """Whether empty cells lie behind each other, but not in the same place on their pages."""
    filled = {cell.key for cell in backs}
    return any(pair.back and (pair.back.page.number, pair.front.number) not in filled for pair in whole)


def _differ_in_type(fronts: Cells, backs: Cells) -> bool:
    """Questions and answers, or songs and their years, are each set in type of a size of their own."""
    front_sizes, back_sizes = _type_sizes(fronts), _type_sizes(backs)
    return len(front_sizes) == len(back_sizes) == 1 and front_sizes != back_sizes


def _type_sizes(cells: Cells) -> set[int]:
    return {round(max((word.size for word in cell.words), default=0)) for cell in cells}


def _guess_back_pages(pages: Sequence[Cells]) -> str:
    numbers = _back_pages(pages)
    if not numbers:
        return "none"
    return "last" if numbers == [pages[-1][0].page.number] else written_pages(numbers)


def _back_pages(pages: Sequence[Cells]) -> list[int]:
    """Return the numbers of the pages that show one back, if they all follow their fronts or all precede them."""
    wordless = sum(not cells[0].words for cells in pages)

    def is_of_backs(cells: Cells) -> bool:
        filled = [cell for cell in cells if cell.content]
        if len(cells) == 1:
            return bool(filled) and not cells[0].words and wordless == 1
        is_full = len(filled) > len(cells) / 2
        return is_full and len(designs_of(cells)) == 1 and len(filled[0].words) <= _MOST_WORDS_ON_A_BACK

    # A page full of copies of one front usually runs over to a page of other fronts.
    fronts = designs_of([cell for cells in pages if not is_of_backs(cells) for cell in cells])
    numbers = [cells[0].page.number for cells in pages if is_of_backs(cells) and not designs_of(cells) & fronts]
    are_first, are_last = pages[0][0].page.number in numbers, pages[-1][0].page.number in numbers
    if 2 * len(numbers) > len(pages) or are_first == are_last or (are_first and len(pages) < 3):
        return []
    return numbers
