"""Print-and-play cards from plain files. These names are the whole Python API; the rest of the package is private."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cardgen.core.problems import DeckError, Mistake

if TYPE_CHECKING:
    from cardgen.deck.model import Deck
    from cardgen.project.check import CheckResult

__all__ = ["DeckError", "Mistake", "build_deck", "check_deck", "load_deck"]

# Each function imports its stage when it is called, because the command line imports this file too.


def load_deck(deck: str | Path, *, columns: Mapping[str, str] | None = None, sheet: str | None = None) -> Deck:
    """Read a deck by its path or name. Raises DeckError, with every problem, if it has errors."""
    from cardgen.deck import load
    from cardgen.deck.options import DeckOptions

    loaded = load.load_deck(deck, DeckOptions(dict(columns or {}), (sheet,) if sheet else ()))
    loaded.require()
    return loaded


def check_deck(deck: Deck, *, strict: bool = False) -> CheckResult:
    """Find everything that a build would. The result has `ok`, `checks`, `problems` and `doubts`."""
    from cardgen.project import check
    from cardgen.project.project import Project

    return check.check_deck(Project(deck), strict=strict)


def build_deck(deck: Deck, folder: str | Path | None = None, **options: Any) -> list[Path]:
    """Check a deck, write its PDFs and manifest, and return their paths. The options are the flags of `build`."""
    from cardgen.printing import build
    from cardgen.printing.options import PrintOptions
    from cardgen.project.project import Project

    if isinstance(options.get("only"), str):
        options["only"] = (options["only"],)
    return build.build_deck(Project(deck), None if folder is None else Path(folder), PrintOptions(**options)).files
