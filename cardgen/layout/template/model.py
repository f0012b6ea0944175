"""A compiled template."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from cardgen.core.problems import Mistake, Place
from cardgen.core.values import as_typed
from cardgen.expressions import FormulaMistake, has_jinja, template
from cardgen.expressions.formula import Read, Scope
from cardgen.layout.template import cases
from cardgen.layout.template.settings import Setting
from cardgen.sources.nodes import Node, inside


class TemplateError(Exception):
    """A Mistake, with the value in the template that led to it."""

    def __init__(self, mistake: Mistake, value: Value) -> None:
        self.mistake, self.value = mistake, value


@dataclass(eq=False, slots=True)
class Value:
    """Something typed in a template, with any Jinja in it compiled."""

    work_out: Callable[[Scope], Any]
    place: Place
    reads: frozenset[Read] = frozenset()
    varies: bool = False
    is_quick: bool = True  # quicker to work out than to remember
    cases: Node | None = None  # as they were typed, if it goes `by` a field
    choose: Callable[[object], Value] | None = None  # then gives the case that holds for a card
    parts: tuple[Value, ...] = ()  # of a list or a mapping

    def case_for(self, card: object) -> Value:
        """With no card, it is the one for all others."""
        return self.choose(card).case_for(card) if self.choose else self

    def __call__(self, scope: Scope) -> Any:
        try:
            return self.work_out(scope)
        except Mistake as mistake:
            raise TemplateError(mistake, self) from None


Varying = tuple[str, Value, Setting]


@dataclass(eq=False, frozen=True)
class LayerChange:
    """An entry under `change`."""

    name: str
    keys: dict[str, Node]
    place: Place
    # Its own template gives it these, since one that it reaches through `use` has other styles and another `dpi`.
    styled_keys: dict[str, Node] | None = None
    dpi: float | None = None

    @property
    def file(self) -> Path:
        return self.place.source.path


@dataclass(eq=False, slots=True)
class Layer:
    kind: str
    place: Place
    node: Node | None = None  # as it was typed; a template's base has none
    entries: dict[str, Node] = field(default_factory=dict)  # its keys as typed, with those of its styles and changes
    values: dict[str, Value] = field(default_factory=dict)  # every setting
    fixed: dict[str, Any] = field(default_factory=dict)  # the settings that are the same for every card, read
    varying: list[Varying] = field(default_factory=list)
    content: list[Varying] = field(default_factory=list)  # a text's words, which seldom repeat while its look does
    condition: Value | None = None
    loop: tuple[list[str], Value] | None = None
    names: dict[str, Value] = field(default_factory=dict)  # `with`
    children: list[Layer] = field(default_factory=list)
    reads: tuple[Read, ...] | None = ()  # all that it and its children look at; None when that can't be known
    inner_reads: tuple[Read, ...] = ()  # its children's alone
    varying_reads: tuple[Read, ...] = ()
    changes: tuple[LayerChange, ...] = ()  # that reach it, and so the template that it uses


@dataclass(eq=False)
class Template:
    path: Path
    is_bundled: bool
    vars: dict[str, Value]
    base: Layer  # a group: `background`, `safe` and the layers
    files: tuple[Path, ...] = ()  # its own and its parents'
    added_fields: tuple[str, ...] = ()  # see printed_fields.py

    def layers(self) -> Iterator[Layer]:
        waiting = [self.base]
        while waiting:
            yield (layer := waiting.pop())
            waiting += layer.children

    def conditions(self) -> Iterator[Value]:
        for layer in self.layers():
            yield from filter(None, [layer.condition, layer.loop and layer.loop[1]])

    def values(self) -> list[Value]:
        settings = [value for layer in self.layers() for value in (*layer.values.values(), *layer.names.values())]
        return [*self.vars.values(), *self.conditions(), *settings]

    @cached_property
    def reads(self) -> frozenset[Read]:
        """All that its own values look at. The templates that it uses answer for themselves."""
        return frozenset().union(*(value.reads for value in self.values()))

    @cached_property
    def reads_card(self) -> bool:
        return any(name == "card" for name, _ in self.reads)


def compile_value(node: Node) -> Value:
    """Raises TemplateError when its Jinja can't be read."""
    typed = node.value
    if isinstance(typed, str) and has_jinja(typed):
        try:
            formula = template(typed)
        except FormulaMistake as mistake:
            raise TemplateError(mistake, Value(str, node.place)) from None
        return Value(formula, node.place, formula.reads, varies=True, is_quick=formula.is_path)
    if cases.has_cases(node):
        return _by_field(node)
    if isinstance(typed, list | dict):
        parts = [compile_value(part) for part in (typed if isinstance(typed, list) else typed.values())]

        def gather(scope: Scope) -> Any:
            values = [part(scope) for part in parts]
            return values if isinstance(typed, list) else dict(zip(typed, values, strict=True))

        if any(part.varies for part in parts):
            reads = frozenset().union(*(part.reads for part in parts))
            return Value(gather, node.place, reads, varies=True, is_quick=False, parts=tuple(parts))
        data = gather({})
    else:
        data = None if typed is None else as_typed(typed)
    return Value(lambda _: data, node.place)


def _by_field(node: Node) -> Value:
    try:
        name = cases.field_of(node)
    except Mistake as mistake:
        raise TemplateError(mistake, Value(str, node.place)) from None
    entries = inside(node)
    typed = {case: each for case, each in inside(entries["cases"]).items() if each.value is not None}
    values = {cases.case_name(case): compile_value(each) for case, each in typed.items()}
    otherwise = compile_value(entries.get("else") or Node(None, node.place))

    def choose(card: object) -> Value:
        return cases.chosen(values, card, name) or otherwise

    def work_out(scope: Scope) -> Any:
        return choose(scope.get("card"))(scope)

    reads = otherwise.reads.union([("card", name)], *(each.reads for each in values.values()))
    return Value(work_out, node.place, reads, varies=True, is_quick=False, cases=node, choose=choose)


def place_of(mistake: Mistake, value: Value) -> Place:
    """Return the line of a mistake within a value that spans several."""
    place = value.place
    lines = place.source.lines
    is_block = 0 < place.line <= len(lines) and lines[place.line - 1][place.column - 1 :].startswith("|")
    if is_block and isinstance(mistake, FormulaMistake):
        return Place(place.source, min(place.line + mistake.line, len(lines)))
    return place
