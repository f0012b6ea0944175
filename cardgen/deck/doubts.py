"""Doubts: readings of a file that may be wrong, and their cures as flags or as a deck's keys."""

import json
import os
import re
import shlex
from collections.abc import Iterable, Sequence
from pathlib import Path

from cardgen.core.problems import Place, Problem
from cardgen.deck.model import Deck
from cardgen.deck.options import DECK_FLAGS, LIST_FLAGS, NO_OPTIONS, flag_of

Flags = tuple[str, ...]  # each flag is followed by its value
KeyValue = str | list[str] | dict[str, str]

# What `ignore:` can settle.
DOUBTS = {
    "header-row": "the row that is taken for the header may be a card",
    "second-header": "a row may be the header of another table",
    "comment-rows": "rows start with # or //",
    "note-row": "a row may be a note or a heading",
    "placeholder-row": "a row may be a placeholder",
    "quantity-column": "a column may be the quantity",
    "ids-as-copies": "the quantities look like ids",
    "stray-column": "a column has no header",
    "unread-sheet": "a sheet that is not read may hold cards",
    "old-encoding": "a file is not Unicode",
    "lost-quotes": "a cell's quotes may be part of its text",
    "html-markup": "HTML prints as typed",
    "foreign-markup": "another tool's markup prints as typed",
    "finished-faces": "the pictures look like finished cards",
    "picture-bleed": "a picture seems to have a shop's bleed",
    "unread-picture": "a folder holds pictures that may be misread or left out",
}
MOST_OF_A_KIND = 20  # doubts of one code about one list


def doubt(deck: Deck, code: str, message: str, place: Place, hint: str, flags: Flags = ()) -> None:
    if code not in deck.ignore:
        deck.doubts.append(Problem(message, place, hint, "warning", code, flags=flags))


def to_add(deck: Deck, *flags: str) -> str:
    """Return what a hint tells the user to add: flags, after the keys that they stand for if there is a deck file."""
    if deck.is_bare:
        return command_line(flags)
    keys = keys_of(flags, deck.folder)
    written = " and ".join(f"`{key}: {as_yaml(value)}`" for key, value in keys.items())
    where = "beside the list's `file`" if keys.keys() <= set(LIST_FLAGS) - {"encoding"} else "to the deck"
    return f"{written} {where} (or {command_line(flags)})"


def or_ignore(deck: Deck, code: str) -> str:
    return f"if it is right as it is, add {to_add(deck, '--ignore', code)}"


def is_deck_flag(word: str) -> bool:
    return word in map(flag_of, (*LIST_FLAGS, *DECK_FLAGS))


def joined(cures: Iterable[Sequence[str]]) -> Flags:
    """Return several cures as one, with nothing said twice. A role has one column, so the first for it holds."""
    pairs: dict[tuple[str, str], tuple[str, str]] = {}
    for flag, value in (pair for flags in cures for pair in zip(flags[::2], flags[1::2], strict=False)):
        pairs.setdefault((flag, value.partition("=")[0] if flag == "--column" else value), (flag, value))
    # On one sheet a column may be a stray, and on another the quantity.
    needed = {("--drop", value.partition("=")[2]) for flag, value in pairs.values() if flag == "--column"}
    return tuple(word for pair in pairs.values() if pair not in needed for word in pair)


def keys_of(flags: Sequence[str], folder: Path) -> dict[str, KeyValue]:
    """Return the keys that say what flags do, for a deck file in `folder`."""
    given: dict[str, list[str]] = {}
    for flag, value in zip(flags[::2], flags[1::2], strict=True):
        given.setdefault(flag.removeprefix("--").replace("-", "_"), []).append(value)
    keys: dict[str, KeyValue] = {}
    for key, values in given.items():
        if key == "column":
            keys["columns"] = {role: header for role, _, header in (value.partition("=") for value in values)}
        elif key == "art_folder":
            keys[key] = Path(os.path.relpath(values[-1], folder)).as_posix()
        else:
            keys[key] = values if getattr(NO_OPTIONS, key) == () and values[1:] else values[-1]
    return keys


def as_yaml(value: KeyValue) -> str:
    """Write a value on one line, with quotes round any text that isn't plainly safe."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{as_yaml(key)}: {as_yaml(entry)}" for key, entry in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(as_yaml, value))}]"
    return value if re.fullmatch(r"\w([\w .-]*\w)?", value) else json.dumps(value, ensure_ascii=False)


def command_line(words: Sequence[str]) -> str:
    """Quote words for this computer's shell."""
    if os.name != "nt":
        return shlex.join(words)
    return " ".join(
        word if re.fullmatch(r"[\w./\\:=-]+", word) else '"' + word.replace('"', '""') + '"' for word in words
    )
