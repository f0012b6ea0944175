"""What the page sends is checked against the annotations of the function that it calls.

The page's own types come from the same annotations: see .ci/declarations.py.
"""

import json
import math
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from inspect import Parameter, signature
from types import NoneType, UnionType
from typing import (
    TYPE_CHECKING,
    Any,
    Literal,
    NewType,
    NotRequired,
    Required,
    TypeAlias,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from cardgen.core.problems import UsageError

T = TypeVar("T")

# A value as a user typed it. Numbers are text too, so that 007 stays 007.
if TYPE_CHECKING:
    Data: TypeAlias = str | list["Data"] | dict[str, "Data"] | None
else:
    # A name in quotes would be looked up in each module that uses the type, so at run time it is a type of its own.
    Data = NewType("Data", object)

DATA_SHAPE: Any = str | list[Data] | dict[str, Data] | None

_DEEPEST = 100  # levels of lists and mappings in one message


class _Mismatch(Exception):
    """A part of a message is not what its annotation says."""


def call(function: Callable[..., T], first: object, arguments: Mapping[str, object]) -> T:
    """Call an action or a query with the page's arguments, if they are what its parameters after the first ask for."""
    try:
        signature(function).bind(first, **arguments)
        for name, value in arguments.items():
            _check(value, _annotation_of(function, name), (name,))
    except (TypeError, _Mismatch) as error:
        raise UsageError(f"this request can't be understood: {error}", "reload the page") from None
    return function(first, **arguments)


def from_address(query: Callable[..., object], texts: Mapping[str, str]) -> dict[str, object]:
    """Read the parameters of a query's address. Text stands as it is, and anything else is written as JSON."""
    arguments: dict[str, object] = dict(texts)
    for name, text in texts.items():
        if not _fits(text, _annotation_of(query, name), (name,)):
            with suppress(ValueError, RecursionError):  # `call` says what is wrong with it
                arguments[name] = json.loads(text)
    return arguments


def parameters_of(function: Callable[..., object]) -> list[Parameter]:
    """Return the parameters that the page gives: all but the first."""
    return list(signature(function, eval_str=True).parameters.values())[1:]


@cache
def keys_of(message: type) -> dict[str, tuple[Any, bool]]:
    """Return each key of a TypedDict, with its annotation and whether it is required."""
    keys = {}
    for name, annotation in get_type_hints(message, include_extras=True).items():
        # Under `from __future__ import annotations`, Python itself overlooks these two markers.
        marker = get_origin(annotation)
        if marker in (Required, NotRequired):
            keys[name] = get_args(annotation)[0], marker is Required
        else:
            keys[name] = annotation, name in vars(message)["__required_keys__"]
    return keys


def _annotation_of(function: Callable[..., object], name: str) -> Any:
    for parameter in parameters_of(function):
        if parameter.name == name or parameter.kind is Parameter.VAR_KEYWORD:
            return parameter.annotation
    return Any


def _fits(value: object, annotation: Any, path: tuple[str, ...]) -> bool:
    try:
        _check(value, annotation, path)
    except _Mismatch:
        return False
    return True


def _check(value: object, annotation: Any, path: tuple[str, ...]) -> None:
    def require(holds: bool, wanted: str) -> None:
        if not holds:
            raise _Mismatch(f"{'.'.join(path)} must be {wanted}")

    require(len(path) <= _DEEPEST, "less deeply nested")
    origin, parts = get_origin(annotation), get_args(annotation)
    if annotation is Any:
        return
    if isinstance(annotation, NewType):
        _check(value, DATA_SHAPE if annotation is Data else annotation.__supertype__, path)
    elif origin in (Union, UnionType):
        require(any(_fits(value, part, path) for part in parts), "another kind of value")
    elif origin is Literal:
        require(any(type(value) is type(part) and value == part for part in parts), " or ".join(map(str, parts)))
    elif origin in (list, Sequence):
        require(isinstance(value, list | tuple), "a list")
        assert isinstance(value, list | tuple)
        for index, item in enumerate(value):
            _check(item, parts[0], (*path, str(index)))
    elif origin in (dict, Mapping) or is_typeddict(annotation):
        require(isinstance(value, dict), "a mapping")
        assert isinstance(value, dict)
        for name, wanted in _wanted_in(value, annotation, path).items():
            _check(value[name], wanted, (*path, name))
    elif annotation is float:
        require(type(value) is int or (type(value) is float and math.isfinite(value)), "a number")
    elif annotation is int:
        require(type(value) is int, "a whole number")  # to Python, True is one too
    elif annotation in (str, bool, bytes, None, NoneType):
        wanted = annotation or NoneType
        require(isinstance(value, wanted), f"of the type {wanted.__name__}")
    else:
        raise NotImplementedError(f"{annotation} can't come from the page")


def _wanted_in(mapping: dict[str, object], annotation: Any, path: tuple[str, ...]) -> dict[str, Any]:
    """Return the annotation for each key of a mapping, once the keys themselves are found right."""
    if not is_typeddict(annotation):
        of_keys, of_values = get_args(annotation)
        for name in mapping:
            _check(name, of_keys, (*path, str(name)))
        return dict.fromkeys(mapping, of_values)
    keys = keys_of(annotation)
    if unknown := mapping.keys() - keys.keys():
        raise _Mismatch(f"{'.'.join(path)} has no key {min(unknown)}")
    if missing := {name for name, (_, is_required) in keys.items() if is_required} - mapping.keys():
        raise _Mismatch(f"{'.'.join(path)} lacks the key {min(missing)}")
    return {name: keys[name][0] for name in mapping}
