"""PDFs and pictures of sheets that arrive together. A list has one rule for its backs, so most get a list each."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from cardgen.core.problems import Mistake
from cardgen.deck.pages.files import is_pdf, open_pages
from cardgen.deck.pages.voting import find_grids

_MOST_SEPARATE = 12  # more files are a design tool's export, with a file for each card or page
_ONE_SIDE = re.compile(r"(front|back|reverse|recto|verso|vorderseite|r(ü|ue)ckseite)[sn]?(?![a-z])", re.IGNORECASE)


def are_separate(paths: Sequence[Path]) -> bool:
    """Whether they are documents of their own, and not the pages of one, or fronts with their backs.

    They are one list if they are many, if most are pictures, if one is named for fronts or backs, or if their names
    differ only in numbers.
    """
    pdfs = sum(map(is_pdf, paths))
    pictures = len(paths) - pdfs
    if len(paths) > _MOST_SEPARATE or pictures > pdfs or any(_ONE_SIDE.search(path.stem) for path in paths):
        return False
    without_numbers = {re.sub(r"\d+", "", path.name) for path in paths}
    return len(without_numbers) > 1


def with_cards(paths: Sequence[Path]) -> list[Path]:
    """Leave out such as a rulebook or a cover. If no file shows cards, the user has to point at them in any."""
    return list(filter(_shows_cards, paths)) or list(paths)


def _shows_cards(path: Path) -> bool:
    try:
        return bool(find_grids(open_pages([path])))
    except Mistake:
        return True  # so that reading it says what is wrong


def entry_for(name: str) -> dict[str, Any]:
    """Without a key for cutting, an item that names a picture is a card."""
    return {"file": name} if is_pdf(Path(name)) else {"file": name, "cut_on": {}}
