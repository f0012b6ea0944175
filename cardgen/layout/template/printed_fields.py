"""The fields that a user's layers add to a look, which the look then needn't list among its other fields."""

from collections.abc import Callable, Iterator

from cardgen.layout.template.model import Layer, Value

_PRINTING = ("text", "icon", "picture", "qr")


def printed_fields(
    layer: Layer, is_added: Callable[[Value], bool], only: frozenset[str] | None = None
) -> Iterator[str]:
    """A layer that some cards don't show counts only for the field that decides that, so that no value is lost."""
    if layer.fixed.get("hidden"):
        return
    for test in (layer.condition, None if "hidden" in layer.fixed else layer.values.get("hidden")):
        if test:
            fields = _fields(test)
            decisive = fields if len(fields) == len(test.reads) == 1 and is_added(test) else frozenset()
            only = decisive if only is None else only & decisive
    shown = [layer.loop and layer.loop[1], layer.values.get(layer.kind) if layer.kind in _PRINTING else None]
    for value in shown:
        if value and is_added(value) and not value.cases:
            yield from _fields(value) if only is None else _fields(value) & only
    for child in layer.children:
        yield from printed_fields(child, is_added, only)


def _fields(value: Value) -> frozenset[str]:
    return frozenset(field for name, field in value.reads if name == "card" and field)
