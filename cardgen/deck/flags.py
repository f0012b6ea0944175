"""A command's flags as the keys that they stand for, read by the same definitions as a deck file's."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from cardgen.core.problems import Place, Problem, UsageError
from cardgen.core.surface import name_of
from cardgen.deck.lists.choices import COMMAND_LINE
from cardgen.deck.model import Deck, Named
from cardgen.sources.nodes import Node
from cardgen.sources.schema import Key, read_keys


def read_flags(deck: Deck, keys: Mapping[str, Key], names: tuple[str, ...]) -> dict[str, Any]:
    """Return the values of those of these flags that were given. Raises UsageError."""
    values: dict[str, Any] = {}
    for name in names:
        if (given := getattr(deck.options, name)) not in (None, (), {}):
            problems: list[Problem] = []
            values |= read_keys(Node({name: node_of(given, COMMAND_LINE)}, COMMAND_LINE), keys, "a command", problems)
            if problems:
                raise UsageError(f"in {name_of(name)}, {problems[0].message}", problems[0].hint)
    for name in ("template", "back", "art_folder"):
        if name in values:
            values[name] = Named(from_deck(values[name].name, deck.folder, name == "art_folder"), deck.place)
    return values


def node_of(value: str | Sequence[str] | Mapping[str, Any], place: Place) -> Node:
    if isinstance(value, Mapping):
        return Node({key: node_of(entry, place) for key, entry in value.items()}, place)
    return Node(value if isinstance(value, str) else [node_of(each, place) for each in value], place)


def from_deck(name: str, folder: Path, is_folder: bool) -> str:
    """A path on the command line starts from the current folder, if anything is there, and a key's from the deck's."""
    if not (os.path.isdir if is_folder else os.path.isfile)(name):
        return name
    try:
        return Path(os.path.relpath(name, folder)).as_posix()
    except ValueError:  # on another drive
        return os.path.abspath(name)
