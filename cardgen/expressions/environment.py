"""Jinja's sandbox, narrowed from "no private attributes" to "nothing but data"."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, NamedTuple

from jinja2.runtime import Context, LoopContext, Undefined
from jinja2.sandbox import SandboxedEnvironment
from jinja2.utils import Namespace, missing

from cardgen.core.phrasebook import PHRASEBOOK
from cardgen.core.values import Record
from cardgen.expressions.blanks import Blank, Unknown, as_text, is_filled
from cardgen.expressions.comparisons import COMPARISON_FILTERS, STRICT_TESTS, TESTS, key_in
from cardgen.expressions.filters import FILTERS, FUNCTIONS, check_format, each_paid, metered
from cardgen.expressions.first_language import LANGUAGE_FILTERS
from cardgen.expressions.loose_markers import LooseText, call_with_twins, field_value
from cardgen.expressions.metering import ENTRY, FormulaMistake, LimitMistake, spend, weigh

_TEXT_METHODS = (
    "capitalize count endswith find index isalpha isdigit join lower lstrip partition removeprefix removesuffix "
    "replace rstrip split splitlines startswith strip title upper zfill"
)
_METHODS: dict[type, dict[str, Any]] = {
    str: {name: metered(name, getattr(str, name)) for name in _TEXT_METHODS.split()},
    list: {"count": list.count, "index": list.index},
    dict: {
        "get": lambda mapping, key, fallback=None: mapping.get(key_in(mapping, key), fallback),
        "items": lambda mapping: list(mapping.items()),
        "keys": lambda mapping: list(mapping),
        "values": lambda mapping: list(mapping.values()),
    },
}
_LOOP = ("index", "index0", "revindex", "revindex0", "first", "last", "length", "cycle", "previtem", "nextitem")
_GLOBALS = FUNCTIONS | {"namespace": Namespace}
_LONGEST_NUMBER = 2048  # bits


class _Printed(NamedTuple):
    """Jinja calls `str` on what it prints, which would make a LooseText a plain one."""

    text: str

    def __str__(self) -> str:
        return self.text


def printed(value: Any) -> str | _Printed:
    text: str = call_with_twins(as_text, value)
    return _Printed(text) if type(text) is LooseText else text


class Sandbox(SandboxedEnvironment):
    intercepted_binops = frozenset(["+", "*", "**", "%"])

    def __init__(self, *, strict: bool, finalize: Callable[[Any], str] | None = None) -> None:
        super().__init__(undefined=Blank, finalize=finalize or printed, optimized=False, keep_trailing_newline=True)
        self.strict = strict
        self.context_class = Names
        self.globals = {}
        # Formula puts the last two round loops and literals. No one can type their names.
        self.filters = (
            FILTERS | COMPARISON_FILTERS | {"each paid": each_paid, "weighed": metered("", lambda value: value)}
        )
        self.tests |= TESTS | STRICT_TESTS if strict else TESTS
        self.filters |= LANGUAGE_FILTERS
        self.tests["filled"] = is_filled
        self.tests["even"] = lambda number: int(number) % 2 == 0
        self.tests["odd"] = lambda number: int(number) % 2 == 1
        self.tests["divisibleby"] = lambda number, by: int(number) % by == 0

    def unknown(self, name: str, owner: str, known: Iterable[object]) -> Unknown:
        value = Unknown(name, owner, known)
        return value.fail() if self.strict else value

    def resolve(self, scope: dict[str, Any], name: str) -> Any:
        value = scope.get(name, missing)
        if value is missing:
            return _GLOBALS.get(name) or self.unknown(
                name, "nothing here is called", [each for each in (*scope, *_GLOBALS) if each != PHRASEBOOK]
            )
        return Blank(name=name) if value is None else value

    def getattr(self, obj: Any, attribute: str) -> Any:
        if isinstance(obj, Record):
            try:
                value = obj.lookup(attribute)
            except KeyError:
                noun = type(obj).__name__.lower()
                owner = "no card has a field" if "card" in noun else f"the {noun} has no"
                return self.unknown(attribute, owner, obj.names())
            return Blank(name=attribute) if value is None else field_value(value)
        if isinstance(obj, dict) and attribute in obj:
            return Blank(name=attribute) if obj[attribute] is None else obj[attribute]
        if isinstance(obj, Undefined):
            return obj
        for kind, methods in _METHODS.items():
            if isinstance(obj, kind) and attribute in methods:
                return partial(methods[attribute], obj)
        if isinstance(obj, Namespace):
            return vars_of(obj).get(attribute, Blank(name=attribute))
        known = _LOOP if isinstance(obj, LoopContext) else getattr(obj, "_fields", ()) if isinstance(obj, tuple) else ()
        if attribute in known:
            return getattr(obj, attribute)
        # Cards differ in the keys of their nested data, so even a check may ask for one that is absent.
        return Unknown(attribute, "there is no key", obj if isinstance(obj, dict) else known)

    def getitem(self, obj: Any, argument: Any) -> Any:
        if isinstance(obj, dict):
            return self.getattr(obj, key_in(obj, argument))
        if isinstance(argument, int | slice) and isinstance(obj, str | list | tuple):
            try:
                return obj[argument]
            except IndexError:
                return Blank(name=f"entry {argument}")
        return self.getattr(obj, as_text(argument))

    def call(self, context: Context | None, obj: Any, /, *args: Any, **kwargs: Any) -> Any:
        """Only compiled code has a context, or passes the arguments that Jinja's own call takes out."""
        spend(5 * ENTRY)
        result = obj(*args, **kwargs) if context is None else context.call(obj, *args, **kwargs)
        weigh(result)
        return result

    def call_binop(self, context: Context | None, operator: str, left: Any, right: Any) -> Any:
        if isinstance(left, int | float) and isinstance(right, int | float):
            if isinstance(left, int) and isinstance(right, int):
                bits = left.bit_length() * right if operator == "**" else left.bit_length() + right.bit_length()
                if bits > _LONGEST_NUMBER:
                    raise LimitMistake
            if isinstance(result := self.binop_table[operator](left, right), complex):
                hint = "take the root of a number that is 0 or more, as in max(a - b, 0) ** 0.5"
                raise FormulaMistake("this takes the root of a negative number", hint)
            return result
        cost = weigh(left) + weigh(right)
        if operator == "*":
            spend(cost * max((n for n in (left, right, 0) if isinstance(n, int)), default=0))
        elif operator == "%" and isinstance(left, str):
            check_format(left)
            spend(cost * left.count("%"))
        return call_with_twins(self.binop_table[operator], left, right)

    @staticmethod
    def concat(pieces: Iterable[str]) -> str:
        texts = list(pieces)
        spend(sum(map(len, texts)))
        joined: str = call_with_twins("".join, texts)
        return joined


def vars_of(namespace: Namespace) -> dict[str, Any]:
    found: dict[str, Any] = namespace._Namespace__attrs
    return found


class Names(Context):
    environment: Sandbox

    def resolve_or_missing(self, key: str) -> Any:
        return self.vars[key] if key in self.vars else self.environment.resolve(self.parent, key)
