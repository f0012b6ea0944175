"""What can be done to a YAML or JSON file, and what each change does to plain data."""

import unicodedata
from collections.abc import Mapping, Sequence
from copy import deepcopy
from typing import Any, NamedTuple

from cardgen.core.problems import Mistake
from cardgen.sources.nodes import Node
from cardgen.sources.spans import KeyPath, SavedText


class Set(NamedTuple):
    """Give a key or an item a value: text, a number, a flag, None for a blank, a list or a dict. Makes missing keys."""

    path: KeyPath
    value: Any


class Remove(NamedTuple):
    """Take out a key or an item. A key that `<<` merges in is made blank."""

    path: KeyPath


class Rename(NamedTuple):
    path: KeyPath
    name: str


class Insert(NamedTuple):
    """Put items into the list at `path`, before `index` or at its end. Makes a missing list."""

    path: KeyPath
    values: Sequence[Any]
    before: int | None = None


class Move(NamedTuple):
    """Move an item within its list, with the comments above it, so that its index is `to`."""

    path: KeyPath
    to: int


class Duplicate(NamedTuple):
    """Repeat an item, as it is typed, just after itself."""

    path: KeyPath


Change = Set | Remove | Rename | Insert | Move | Duplicate


class Alias(str):
    """`*name`, as it is typed."""


def refused(reason: str, hint: str = "make this change in a text editor") -> Mistake:
    return Mistake(reason, hint, code="edit-refused")


def encoded(saved: SavedText, text: str) -> bytes:
    name, cure = saved.source.name, "save the file again as UTF-8"
    if saved.encode(saved.text) != saved.source.data:
        raise refused(f"{name} is in an encoding that can't be written back unchanged", cure)
    try:
        return saved.encode(text)
    except UnicodeEncodeError as error:
        letter = error.object[error.start]
        message = f"{name} is saved as {saved.codec}, which has no character {letter} (U+{ord(letter):04X})"
        raise Mistake(message, cure, code="old-encoding") from None


def data_of(node: Node) -> Any:
    """Return a value as text, lists and dicts, with aliases and merges written out."""
    if isinstance(node.value, list):
        return [data_of(item) for item in node.value]
    return {key: data_of(each) for key, each in node.value.items()} if isinstance(node.value, dict) else node.value


def as_read(text: str) -> str:
    """Return text as reading any file gives it."""
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))


def as_data(value: Any, flags: bool = False) -> Any:
    """Return what reading a value back gives. With `flags`, those stay flags, which are written without quotes."""
    if isinstance(value, Mapping):
        merges = [key for key, each in value.items() if key == "<<" and isinstance(each, Alias)]
        return {as_read(str(key)): as_data(each, flags) for key, each in value.items() if key not in merges}
    if isinstance(value, list | tuple):
        return ["" if item is None else as_data(item, flags) for item in value]
    if value is None or isinstance(value, Alias) or (flags and isinstance(value, bool)):
        return value
    return str(value).lower() if isinstance(value, bool) else as_read(str(value))


def changed(data: Any, change: Change, flags: bool = False) -> Any:
    """Return the data after a change. What the change passes through is copied."""
    if isinstance(change, Set) and not change.path:
        return as_data(change.value, flags)
    if isinstance(change, Insert) and not change.path:
        items = list(data or [])
        at = len(items) if change.before is None else change.before
        return [*items[:at], *as_data(list(change.values), flags), *items[at:]]
    key, rest = change.path[0], change.path[1:]
    data = list(data) if isinstance(data, list) else dict(data or {})
    if rest or isinstance(change, Set | Insert):
        inner = data.get(key) if isinstance(data, dict) else data[key]
        data[key] = changed(inner, change._replace(path=rest), flags)
    elif isinstance(change, Rename):
        return {as_read(change.name) if name == key else name: value for name, value in data.items()}
    elif isinstance(change, Move):
        data.insert(change.to, data.pop(key))
    elif isinstance(change, Duplicate):
        data.insert(key, deepcopy(data[key]))
    else:
        del data[key]
    return data
