"""The filters and functions that every formula has."""

import math
import re
from collections.abc import Callable, Iterable, Iterator
from functools import wraps
from typing import Any

from jinja2 import pass_context
from jinja2.filters import FILTERS as JINJA_FILTERS
from jinja2.runtime import Context

from cardgen.core.colors import Color, hex_of, mix, read_color
from cardgen.core.markup import escaped
from cardgen.core.phrasebook import ENGLISH, PHRASEBOOK, Phrasebook
from cardgen.expressions.blanks import as_text, is_filled
from cardgen.expressions.loose_markers import call_with_twins
from cardgen.expressions.metering import ENTRY, LimitMistake, spend, weigh
from cardgen.expressions.records import RECORD_FILTERS

# Left out: those for HTML, `attr`, which reaches Python, and `random`, which would change each build.
_SAFE = (
    "abs batch capitalize count d default dictsort first float format groupby int items join last length list lower "
    "map max min reject rejectattr replace reverse round select selectattr slice sort sum title trim truncate unique "
    "upper wordcount"
)
_WIDE_FORMAT = re.compile(r"%(?:\([^)]*\))?[-+ #0-9.]*(?:\d{3}|\*)")


def check_format(text: object) -> None:
    if _WIDE_FORMAT.search(str(text)):
        raise LimitMistake


def _pay_ahead(name: str, arguments: list[Any]) -> None:
    """Refuse the calls whose result could be vastly larger than their arguments, before it is made."""
    if name in ("batch", "slice", "round", "zfill"):
        spend(sum(abs(argument) * 1000 for argument in arguments[1:] if isinstance(argument, int)))
    elif name in ("join", "listed", "replace") and len(arguments) > 1:
        lengths = sorted(len(a) if isinstance(a, str | list | tuple | dict) else weigh(as_text(a)) for a in arguments)
        spend(lengths[-1] * lengths[-2])
    elif name == "format":
        check_format(arguments[0])
    elif name == "sum" and any(isinstance(argument, list | tuple) for argument in arguments[1:]):
        spend(len(arguments[0]) ** 2)


def metered(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
    """Make a function pay for its result. Lazy results become lists, which any other filter can take."""
    skipped = 1 if hasattr(function, "jinja_pass_arg") else 0

    @wraps(function)
    def call(*args: Any, **kwargs: Any) -> Any:
        _pay_ahead(name, [*args[skipped:], *kwargs.values()])
        result = call_with_twins(function, *args, **kwargs)
        if isinstance(result, Iterator):
            result = list(result)
        weigh(result)
        return result

    return call


def each_paid(items: Iterable[Any]) -> list[Any]:
    entries = list(items)
    spend(2 * ENTRY * (len(entries) + 1))
    return entries


def _range(*bounds: float) -> list[int]:
    numbers = range(*map(int, bounds))
    spend(ENTRY * len(numbers[:100_000_000]))
    return list(numbers)


class _NumberWord(str):
    """`three`, which `plural` can still count by."""

    number: Any


def _phrasebook(context: Context) -> Phrasebook:
    found: Phrasebook = context.parent.get(PHRASEBOOK, ENGLISH)
    return found


@pass_context
def _plural(context: Context, number: Any, noun: Any, plural: Any = "", *others: Any) -> str:
    amount = number.number if isinstance(number, _NumberWord) else number
    if type(amount) is str and amount in (names := _phrasebook(context).numbers):
        amount = names.index(amount)
    forms = [as_text(noun), *(as_text(form) for form in (plural, *others) if form)]
    return f"{as_text(number)} {_phrasebook(context).form(amount, forms)}"


@pass_context
def _words(context: Context, number: Any, one: Any = "") -> str:
    """`one` is for a language in which that word follows the noun's gender."""
    names = _phrasebook(context).numbers
    if not isinstance(number, int) or not 0 <= number < len(names):
        word = _NumberWord(as_text(number))
    else:
        word = _NumberWord(as_text(one) if one and number == 1 else names[number])
    word.number = number
    return word


@pass_context
def _listed(context: Context, items: Iterable[Any], word: Any = "and") -> str:
    return _phrasebook(context).listed(map(as_text, items), as_text(word))


@pass_context
def _translated(context: Context, text: Any) -> str:
    return _phrasebook(context).own(as_text(text))


def _color(value: Any) -> Color:
    return value if isinstance(value, Color) else read_color(as_text(value))


def _default(value: Any, fallback: Any = "", boolean: bool = False) -> Any:
    missing = not is_filled(value) if not isinstance(value, str | list | dict) else False
    return fallback if missing or (boolean and not value) else value


_OWN: dict[str, Callable[..., Any]] = {
    "alpha": lambda color, alpha: hex_of(_color(color)._replace(alpha=min(max(float(alpha), 0), 1))),
    "d": _default,
    "default": _default,
    "listed": _listed,
    "mix": lambda color, other, share=0.5: hex_of(mix(_color(color), _color(other), min(max(float(share), 0), 1))),
    "plain": lambda text: escaped(as_text(text)),
    "plural": _plural,
    "string": as_text,
    "translated": _translated,
    "words": _words,
}
FILTERS = {
    name: metered(name, call)
    for name, call in ({n: JINJA_FILTERS[n] for n in _SAFE.split()} | RECORD_FILTERS | _OWN).items()
}

FUNCTIONS: dict[str, Callable[..., Any]] = {
    "cos": lambda degrees: math.cos(math.radians(degrees)),
    "dict": lambda *args, **kwargs: dict(*args, **kwargs),
    "max": max,
    "min": min,
    "range": _range,
    "sin": lambda degrees: math.sin(math.radians(degrees)),
}
