"""The functions of the Python API. Programs import them from `cardgen`."""

from __future__ import annotations

import os
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from cardgen.deck.model import Deck
    from cardgen.project.check import CheckResult
    from cardgen.project.project import Project

# Each function imports its stage when it is called, so that a program waits only for what it uses.


def load_deck(
    deck: str | Path, *, columns: Mapping[str, str] | None = None, sheet: str | None = None, **options: Any
) -> Deck:
    """Read a deck by its path or name. Raises DeckError, with every problem, if it has errors.

    The options are the flags that say how to read a deck, such as `language="de"` or `values={"goal": 12}`.
    """
    from cardgen.core.arguments import options_from, path_from
    from cardgen.deck import load
    from cardgen.deck.options import DeckOptions

    path_from("deck", deck)
    loaded = load.load_deck(os.fspath(deck), options_from(DeckOptions, {"columns": columns, "sheet": sheet, **options}))
    loaded.require()
    return loaded


def check_deck(deck: Deck, *, strict: bool = False, **unknown: object) -> CheckResult:
    """Find everything that a build would. The result has `ok`, `checks`, `problems` and `doubts`."""
    from cardgen.core.arguments import unknown_option, wrong_argument
    from cardgen.project import check

    if unknown:
        raise unknown_option(min(unknown), ["strict"])
    if not isinstance(strict, int | None):
        raise wrong_argument("strict", strict, "True or False")
    return check.check_deck(_project(deck), strict=strict)


def build_deck(deck: Deck, folder: str | Path | None = None, **options: Any) -> list[Path]:
    """Check a deck, write its PDFs and manifest, and return their paths. The options are the flags of `build`."""
    from cardgen.core.arguments import path_from, values_from
    from cardgen.printing import build
    from cardgen.printing.options import PrintOptions
    from cardgen.printing.printers import with_printer

    project, path = _project(deck), None if folder is None else path_from("folder", folder)
    return build.build_deck(project, path, PrintOptions(**with_printer(values_from(PrintOptions, options)))).files


def _project(deck: object) -> Project:
    from cardgen.core.arguments import wrong_argument
    from cardgen.deck.model import Deck
    from cardgen.project.project import Project

    if not isinstance(deck, Deck):
        raise wrong_argument("deck", deck, "what cardgen.load_deck returns")
    return Project(deck)
