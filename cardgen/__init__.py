"""Print-and-play cards from plain files. These names are the whole Python API; the rest of the package is private."""

# `python -m cardgen` runs this file while Python still looks for modules in the working folder, which may hold a
# stranger's deck. So it imports nothing, not even `typing`, until a name is asked for.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from cardgen.api import build_deck, check_deck, load_deck
    from cardgen.core.problems import DeckError, Mistake

__all__ = ["DeckError", "Mistake", "build_deck", "check_deck", "load_deck"]


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module 'cardgen' has no attribute {name!r}")
    from importlib import import_module

    home = "cardgen.core.problems" if name in ("DeckError", "Mistake") else "cardgen.api"
    return getattr(import_module(home), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
