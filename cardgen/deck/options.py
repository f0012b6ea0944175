"""The flags that say how to read a deck, as one value."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any

# The flags that stand for keys beside a list's `file`, and for keys of the deck itself.
LIST_FLAGS = ("columns", "sheet", "header", "comments", "drop", "skip", "quotes", "encoding")
DECK_FLAGS = ("art_folder", "art_bleed", "markup", "template", "back", "size", "ignore")


@dataclass(frozen=True)
class DeckOptions:
    """Each field is a flag of every command that takes a DECK (see `cli/decks.py`), and wins over the deck's key."""

    columns: Mapping[str, str] = field(default_factory=dict)
    sheet: tuple[str, ...] = ()
    header: str | None = None
    comments: str | None = None
    drop: tuple[str, ...] = ()
    skip: tuple[str, ...] = ()
    quotes: str | None = None
    encoding: str | None = None
    art_folder: str | None = None
    art_bleed: str | None = None
    markup: tuple[str, ...] = ()
    template: str | None = None
    back: str | None = None
    size: str | None = None
    ignore: tuple[str, ...] = ()
    language: str | None = None
    values: Mapping[str, str] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return any(getattr(self, each.name) for each in fields(self))

    def as_flags(self) -> tuple[str, ...]:
        """Return the arguments that stand for a deck's keys."""
        words: list[str] = []
        for name in (*LIST_FLAGS, *DECK_FLAGS):
            given = getattr(self, name)
            values = [f"{role}={header}" for role, header in given.items()] if isinstance(given, Mapping) else given
            for value in [values] if isinstance(values, str) else values or ():
                words += [flag_of(name), value]
        return tuple(words)

    def with_flags(self, flags: tuple[str, ...]) -> "DeckOptions":
        """Return the options of a command that has these arguments too."""
        options, names = self, {flag_of(name): name for name in (*LIST_FLAGS, *DECK_FLAGS)}
        for flag, value in zip(flags[::2], flags[1::2], strict=True):
            new: Any = value
            if isinstance(old := getattr(options, names[flag]), Mapping):
                new = {**old, value.partition("=")[0]: value.partition("=")[2]}
            elif isinstance(old, tuple):
                new = (*old, value)
            options = replace(options, **{names[flag]: new})
        return options


def flag_of(name: str) -> str:
    return {"columns": "--column", "values": "--value"}.get(name, f"--{name.replace('_', '-')}")


NO_OPTIONS = DeckOptions()
