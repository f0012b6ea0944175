"""What a formula gets for a value that is not there."""

from collections.abc import Iterable
from typing import Any, NoReturn

from jinja2 import Undefined

from cardgen.core.surface import terminal
from cardgen.core.words import suggest
from cardgen.expressions.metering import FormulaMistake

NO_NUMBER = "the game has no number"


class BlankMistake(FormulaMistake):
    """Arithmetic on a field that this card leaves blank."""

    code = "blank-field"


class Blank(Undefined):
    """A field that this card leaves empty. It prints as nothing, and no comparison with it holds."""

    __slots__ = ()

    def fail(self, *_: object, **__: object) -> NoReturn:
        name = self._undefined_name or "value"
        raise BlankMistake(f'"{name}" is blank', f"fill it in, or give it a fallback: {name} | default(0)")

    def _never(self, _: object) -> bool:
        return False

    _fail_with_undefined_error: Any = fail
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __truediv__ = __rtruediv__ = fail
    __floordiv__ = __rfloordiv__ = __mod__ = __rmod__ = __pow__ = __rpow__ = __neg__ = __pos__ = fail
    __int__ = __float__ = __index__ = __round__ = __abs__ = __call__ = fail
    __lt__ = __le__ = __gt__ = __ge__ = _never  # type: ignore[assignment]


class UnknownMistake(FormulaMistake):
    """The use of a name that is not among those `known`."""

    def __init__(self, name: str, owner: str, known: Iterable[object]) -> None:
        cure = terminal("add it under `values` in the deck", page="add it with New number in the Game view")
        super().__init__(f'{owner} "{name}"', suggest(name, map(str, known), cure if owner == NO_NUMBER else ""))
        self.name, self.known = name, known


class Unknown(Blank):
    """A name that nothing has. A template may test for it, but using it is a mistake."""

    __slots__ = ("known", "owner")

    def __init__(self, name: str, owner: str, known: Iterable[object]) -> None:
        super().__init__(name=name)
        self.owner, self.known = owner, known

    def fail(self, *_: object, **__: object) -> NoReturn:
        raise UnknownMistake(str(self._undefined_name), self.owner, self.known)

    _fail_with_undefined_error: Any = fail
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __truediv__ = __rtruediv__ = fail
    __floordiv__ = __rfloordiv__ = __mod__ = __rmod__ = __pow__ = __rpow__ = __neg__ = __pos__ = fail
    __int__ = __float__ = __index__ = __round__ = __abs__ = __call__ = __str__ = fail


def is_filled(value: object) -> bool:
    """Tell a value from a blank. Unlike truth, this holds for `0` and `no`."""
    if isinstance(value, (str, list, tuple, dict)):
        return len(value) > 0
    return value is not None and not isinstance(value, Undefined)


def as_text(value: object) -> str:
    """Return a value as a designer would expect it printed."""
    if isinstance(value, str):
        return str(value)
    if value is None:
        return ""
    if type(value) is float:
        return f"{value:.10g}"
    if isinstance(value, list):
        return ", ".join(map(as_text, value))
    if type(value) is dict:
        return ", ".join(f"{key} {as_text(item)}" for key, item in value.items())
    if callable(value) and not isinstance(value, Undefined):
        raise FormulaMistake("this prints a function rather than its result", "put ( ) after its name")
    return str(value)


def brief(value: Any) -> str:
    """Return a value short enough for a message."""
    text = " ".join(as_text(list(value) if isinstance(value, tuple) else value).split())
    return text if len(text) <= 60 else text[:57] + "..."
