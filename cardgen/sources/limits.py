"""How much a deck may ask for. Decks get passed around, so each limit is met before the work that it prevents."""

from cardgen.core.problems import Mistake

MOST_BYTES = 50_000_000
MOST_DECK_BYTES = 200_000_000
MOST_CARDS = 100_000
MOST_COLUMNS = 16_384
MOST_LEVELS = 50
MOST_TYPES = 1000
MOST_VALUES = 5_000_000
MOST_TYPED = 2_000_000  # values written out in one file, each of which takes far more memory than a repeat
LONG_TEXT = 100  # characters that count as one more value


class OverLimit(Mistake):
    """Reading stops at this mistake, because going on is the harm."""

    code = "over-limit"


def too_large(name: str) -> OverLimit:
    return OverLimit(
        f"{name} holds more than the limit of {MOST_BYTES // 1_000_000} MB for a data file",
        "keep pictures in files of their own, and split a very long list",
    )


def too_large_together() -> OverLimit:
    return OverLimit(
        f"the deck's data files together pass the limit of {MOST_DECK_BYTES // 1_000_000} MB",
        "keep pictures in files of their own, or split the deck",
    )


def too_many_cards() -> OverLimit:
    return OverLimit(
        f"the deck passes the limit of {MOST_CARDS:,} cards, counting copies",
        "look for a slip in a quantity or a `for`, or split the deck",
    )


def too_many_types() -> OverLimit:
    return OverLimit(
        f"the deck passes the limit of {MOST_TYPES:,} types", "give the cards a field that tells them apart"
    )


def too_deep() -> OverLimit:
    return OverLimit(f"this passes the limit of {MOST_LEVELS} levels of nesting", "write it less deeply")


def too_many_values(what: str) -> OverLimit:
    return OverLimit(f"{what} past the limit of {MOST_VALUES // 1_000_000} million values", "repeat less, or split it")


def too_many_typed() -> OverLimit:
    return OverLimit(f"this file passes the limit of {MOST_TYPED // 1_000_000} million separate values", "split it")


def weight(text: str) -> int:
    """Count a long text as several values, or repeating one would get round the limit."""
    return 1 + len(text) // LONG_TEXT
