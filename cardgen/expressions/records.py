"""Long lists of cards, filtered quickly. A check of each card against all others filters one list many times."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import compress, repeat
from operator import not_
from typing import Any, TypeVar

from jinja2 import Environment, pass_context
from jinja2.filters import FILTERS, make_attrgetter
from jinja2.runtime import Context

T = TypeVar("T")


class Records(list[T]):
    """A list that never changes, and remembers each attribute that was read from all of its entries."""

    def __init__(self, entries: Iterable[T], source: tuple[Records[T], list[Any]] | None = None) -> None:
        super().__init__(entries)
        self._source = source  # the list that it was chosen from, and which of its entries
        self._columns: dict[tuple[Environment, str], list[Any]] = {}

    def column(self, environment: Environment, attribute: str) -> list[Any]:
        if self._source:
            whole, chosen = self._source
            return list(compress(whole.column(environment, attribute), chosen))
        if (environment, attribute) not in self._columns:
            self._columns[environment, attribute] = list(map(make_attrgetter(environment, attribute), self))
        return self._columns[environment, attribute]


def _by_attribute(name: str, keep: bool) -> Callable[..., Any]:
    @pass_context
    def choose(context: Context, entries: Any, *args: Any, **kwargs: Any) -> Any:
        environment = context.environment
        test: Any = environment.tests.get(args[1]) if len(args) > 1 else bool
        if not (isinstance(entries, Records) and args and test) or kwargs or hasattr(test, "jinja_pass_arg"):
            return FILTERS[name](context, entries, *args, **kwargs)
        passed = map(test, entries.column(environment, args[0]), *map(repeat, args[2:]))
        chosen = list(passed if keep else map(not_, passed))
        return Records(compress(entries, chosen), (entries, chosen))

    return choose


@pass_context
def _map(context: Context, entries: Any, *args: Any, **kwargs: Any) -> Any:
    if isinstance(entries, Records) and not args and list(kwargs) == ["attribute"]:
        return list(entries.column(context.environment, kwargs["attribute"]))
    return FILTERS["map"](context, entries, *args, **kwargs)


RECORD_FILTERS = {
    "selectattr": _by_attribute("selectattr", keep=True),
    "rejectattr": _by_attribute("rejectattr", keep=False),
    "map": _map,
}
