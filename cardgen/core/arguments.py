"""The Python API's arguments, checked against the fields of the options that they become."""

import math
import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import fields
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, TypeVar, Union, get_args, get_origin, get_type_hints

from cardgen.core.problems import Mistake, UsageError
from cardgen.core.sizes import Size, read_size
from cardgen.core.units import read_length
from cardgen.core.words import suggest

Options = TypeVar("Options")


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
    """Make a dataclass of options. Each may be given as its flag is typed, so a length may be `3mm`."""
    hints = get_type_hints(kind)
    names = [each.name for each in fields(kind)]  # type: ignore[arg-type]
    values = {}
    for name, value in given.items():
        if name not in names:
            raise unknown_option(name, names)
        try:
            if value is not None:
                values[name] = _converted(name, value, hints[name])
        except UsageError:
            raise
        except Mistake as mistake:
            raise UsageError(f"{name}: {mistake.message}", mistake.hint) from None
    return kind(**values)


def _converted(name: str, value: Any, hint: Any) -> Any:
    if get_origin(hint) in (Union, UnionType):
        hint = next(each for each in get_args(hint) if each is not NoneType)
    origin, parts = get_origin(hint), get_args(hint)
    is_number = isinstance(value, int | float) and not isinstance(value, bool)
    if hint is bool:
        if isinstance(value, int):
            return bool(value)
        raise wrong_argument(name, value, "True or False")
    if hint is float:
        if isinstance(value, str):
            return read_length(value)
        if is_number and abs(value) < 1e9 and math.isfinite(value):
            return value
        raise wrong_argument(name, value, 'a number of millimetres, or a length such as "3mm"')
    if hint is int:
        if (is_number and abs(value) < 1e9 and value % 1 == 0) or (
            isinstance(value, str) and re.fullmatch(r" *[0-9]{1,9} *", value)
        ):
            return int(value)
        raise wrong_argument(name, value, "a whole number")
    if origin is Mapping:
        if isinstance(value, Mapping) and all(isinstance(key, str) for key in value):
            return {key: _text(f"{name}[{key!r}]", each) for key, each in value.items()}
        raise wrong_argument(name, value, "a dict with names for keys")
    if origin is tuple:
        return _tuple(name, value, parts)
    if hint is Size and isinstance(value, Size):
        return value
    if isinstance(value, os.PathLike) or (is_number and name == "header"):
        value = str(value)
    if not isinstance(value, str):
        raise wrong_argument(name, value, "text, as its flag takes it")
    return read_size(value) if hint is Size else value


def _tuple(name: str, value: Any, parts: tuple[Any, ...]) -> tuple[Any, ...]:
    any_number = parts[-1] is ...
    if isinstance(value, str):
        value = [value] * bool(value) if any_number else re.split("[,x×]", value)
    items = list(value) if isinstance(value, Iterable) and not isinstance(value, bytes | Mapping) else None
    if items is None or not (any_number or len(items) == len(parts)):
        raise wrong_argument(name, value, "text, or a list of texts" if any_number else "two numbers, like (1.5, 2)")
    return tuple(_converted(name, item, parts[0]) for item in items)


def _text(name: str, value: object) -> str:
    if isinstance(value, list | tuple | dict):
        import json

        return json.dumps(value, default=str)
    if not isinstance(value, str | int | float):
        raise wrong_argument(name, value, "text or a number")
    return str(value)
