"""The order of pages in a booklet that is folded down the middle."""

from cardgen.core.paper import Paper
from cardgen.core.sizes import Size


def leaf_of(paper: Paper) -> Size:
    """Return the size of a page: half a sheet."""
    return Size(paper.height / 2, paper.width)


def spreads(pages: int) -> list[tuple[int, int]]:
    """Return the left and right page, from 0, of each side of each sheet. Numbers past the last page are blanks."""
    last = -(-pages // 4) * 4 - 1
    return [(n, last - n) if n % 2 else (last - n, n) for n in range((last + 1) // 2)]
