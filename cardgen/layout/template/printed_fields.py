"""The fields that a user's layers add to a look, which the look then needn't list among its other fields."""

import re
from collections.abc import Callable, Iterator

from cardgen.layout.template.model import Layer, Value

_PRINTING = ("text", "icon", "picture", "qr")
_IS_FILLED = re.compile(r"\s*card\.(\w+)\s+is\s+filled\s*")


def printed_fields(
    layer: Layer, is_added: Callable[[Value], bool], only: frozenset[str] | None = None
) -> Iterator[str]:
    """A layer that some cards don't show counts only if those lack the field, so that no value is lost."""
    if "hidden" in layer.values and layer.fixed.get("hidden") is not False:
        return
    if layer.condition:
        tested = _IS_FILLED.fullmatch(str(layer.entries["if"].value))
        fields = frozenset(tested.groups() if tested else ())
        only = fields if only is None else only & fields
    shown = [layer.loop and layer.loop[1], layer.values.get(layer.kind) if layer.kind in _PRINTING else None]
    for value in shown:
        if value and is_added(value) and not value.cases:
            yield from _fields(value) if only is None else _fields(value) & only
    for child in layer.children:
        yield from printed_fields(child, is_added, only)


def _fields(value: Value) -> frozenset[str]:
    return frozenset(field for name, field in value.reads if name == "card" and field)
