"""Cards that lie a little off their page's grid, as in a row with a gap of its own, or where placed by hand."""

from collections.abc import Mapping, Sequence

from cardgen.core.geometry import Box, Point
from cardgen.deck.pages.files import Page
from cardgen.deck.pages.grid import SAME, Grid
from cardgen.deck.pages.survey import Survey

Corners = dict[tuple[int, int], Point]  # by page and cell

_WIDEST_BLEED = 7  # mm


def corners_off_grid(pages: Sequence[Page], grids: Mapping[int, Grid]) -> Corners:
    moved = {page.number: _moved(page.survey, grids[page.number]) for page in pages if page.number in grids}
    corners: Corners = {}
    for number, own in moved.items():
        page, grid = pages[number - 1].survey, grids[number]
        # Backs often have a bleed, so only their fronts tell where they are cut.
        boxes = own or _behind(page, moved.get(number - 1, [])) or _behind(page, moved.get(number + 1, []))
        for box in boxes:
            if (index := _cell_of(box, grid)) is not None and not _is_at(box, grid.cells[index]):
                corners[number, index + 1] = round(box.x, 3), round(box.y, 3)
    return corners


def _cell_of(box: Box, grid: Grid) -> int | None:
    """A card in a short row that is centred lies between two cells, and takes the left one."""
    x, y = box.center
    index = grid.index_of(x - grid.across.gap / 2 - SAME, y)
    return grid.index_of(x, y) if index is None else index


def _is_at(box: Box, other: Box) -> bool:
    return abs(box.x - other.x) < SAME / 2 and abs(box.y - other.y) < SAME / 2


def _moved(page: Survey, grid: Grid) -> list[Box]:
    """Return the shapes of the cards' size in cells that have none in the right place."""
    (width, height), cells = grid.size, grid.cells
    shapes: dict[int, list[Box]] = {}
    for _, box in page.shapes:
        is_sized = abs(box.width - width) < SAME / 2 and abs(box.height - height) < SAME / 2
        if is_sized and (index := _cell_of(box, grid)) is not None:
            shapes.setdefault(index, []).append(box)
    return [boxes[0] for index, boxes in shapes.items() if not any(_is_at(box, cells[index]) for box in boxes)]


def _behind(page: Survey, fronts: Sequence[Box]) -> list[Box]:
    """Return where these would lie on the other side of a sheet, if this page has a shape round each."""
    flips = (
        [box._replace(x=page.width - box.right) for box in fronts],
        [box._replace(y=page.height - box.bottom) for box in fronts],
    )
    return next((boxes for boxes in flips if all(has_shape_round(page, box) for box in boxes)), [])


def has_shape_round(page: Survey, box: Box) -> bool:
    """Whether a shape is this box, or this box with a bleed."""
    for _, shape in page.shapes:
        past = box.x - shape.x, box.y - shape.y, shape.right - box.right, shape.bottom - box.bottom
        if min(past) > -SAME / 2 and max(past) < _WIDEST_BLEED:
            return True
    return False
