"""The flags that say how to read a deck, as one value."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields


@dataclass(frozen=True)
class DeckOptions:
    """Each field is a flag of every command that takes a DECK (see `cli/decks.py`), and wins over the deck's key."""

    columns: Mapping[str, str] = field(default_factory=dict)
    sheet: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return any(getattr(self, each.name) for each in fields(self))


NO_OPTIONS = DeckOptions()
