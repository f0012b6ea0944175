"""Arguments from Python or from the page, read by the descriptions of the options that they become."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from cardgen.core.options import LENGTH, NUMBER, Option, options_of
from cardgen.core.problems import Mistake, UsageError
from cardgen.core.sizes import Size, read_size
from cardgen.core.surface import name_of, terminal
from cardgen.core.words import suggest

Options = TypeVar("Options")

_HALVES = {"two-lengths": LENGTH, "two-numbers": NUMBER}


def wrong_argument(name: str, value: object, wanted: str) -> UsageError:
    shown = repr(value)[:60] if not isinstance(value, int) or abs(value) < 10**30 else "so large a number"
    return UsageError(f"{name} can't be {shown}", f"give {wanted}")


def unknown_option(name: str, names: list[str]) -> UsageError:
    return UsageError(f'there is no option "{name}"', suggest(name, names))


def path_from(name: str, value: object) -> Path:
    if not isinstance(value, str | os.PathLike) or not isinstance(text := os.fspath(value), str) or "\0" in text:
        raise wrong_argument(name, value, "a path, as text or as a Path")
    return Path(text)


def options_from(kind: type[Options], given: Mapping[str, Any]) -> Options:
    return kind(**values_from(kind, given))


def values_from(kind: type, given: Mapping[str, Any]) -> dict[str, Any]:
    """Return the fields of a dataclass of options. Each may be given as its flag is typed, so a length may be `3mm`."""
    options, values = options_of(kind), {}
    for name, value in given.items():
        if name not in options:
            raise unknown_option(name, list(options))
        try:
            if value is not None:
                values[name] = _converted(options[name], value)
        except UsageError:
            raise
        except Mistake as mistake:
            raise UsageError(f"{_named(options[name])}: {mistake.message}", mistake.hint) from None
    return values


def _named(option: Option) -> str:
    return terminal(option.name, page=name_of(option.name))


def _converted(option: Option, value: Any) -> Any:
    name, shape = _named(option), option.kind.shape
    if shape == "switch":
        if isinstance(value, int):
            return bool(value)
        raise wrong_argument(name, value, "True or False")
    if shape == "choice" and value == "" and option.default is None:  # as in `cutter=""`, for no cutter
        return None
    if shape == "pairs":
        if isinstance(value, Mapping) and all(isinstance(key, str) for key in value):
            return {key: _text(f"{name}[{key!r}]", each) for key, each in value.items()}
        raise wrong_argument(name, value, "a dict with names for keys")
    if shape == "texts":
        texts = [value] * bool(value) if isinstance(value, str) else _items(value)
        if texts is None:
            raise wrong_argument(name, value, "text, or a list of texts")
        return tuple(_one(option, text) for text in texts)
    if shape in _HALVES and not isinstance(value, str):
        if (both := _items(value)) is None or len(both) != 2:
            raise wrong_argument(name, value, "two numbers, like (1.5, 2)")
        return tuple(_one(replace(option, kind=_HALVES[shape]), half) for half in both)
    return _one(option, value)


def _items(value: object) -> list[Any] | None:
    return list(value) if isinstance(value, Iterable) and not isinstance(value, bytes | Mapping) else None


def _one(option: Option, value: Any) -> Any:
    shape = option.kind.shape
    is_number = isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < 1e9
    if isinstance(value, str):
        return option.kind.read(value)
    if shape == "length":
        if is_number:
            return value
        raise wrong_argument(_named(option), value, 'a number of millimetres, or a length such as "3mm"')
    if shape == "number":
        if is_number and value % 1 == 0:
            return option.kind.read(str(int(value)))
        raise wrong_argument(_named(option), value, "a whole number")
    if isinstance(value, Size) and option.kind.read is read_size:
        return value
    if isinstance(value, os.PathLike) or (is_number and option.name == "header"):
        return option.kind.read(str(value))
    raise wrong_argument(_named(option), value, "text")


def _text(name: str, value: object) -> str:
    if isinstance(value, list | tuple | dict):
        import json

        return json.dumps(value, default=str)
    if not isinstance(value, str | int | float):
        raise wrong_argument(name, value, "text or a number")
    return str(value)
