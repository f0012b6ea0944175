"""Comparisons as a designer means them. Jinja compiles these to Python's own, so its tree is rewritten first."""

from collections.abc import Callable, Iterator
from copy import deepcopy
from typing import Any

from jinja2 import Undefined, nodes
from jinja2.visitor import NodeTransformer

from cardgen.core.values import Real
from cardgen.expressions.blanks import as_text

_FALLBACKS = ("default", "d")
_SEARCHES = ("select", "reject", "selectattr", "rejectattr")


def key_in(mapping: dict[Any, Any], key: Any) -> Any:
    """Return a key as a mapping holds it. The keys of a YAML file are text, though a card's 2 is a number."""
    return key if key in mapping else as_text(key)


class _Keys:
    def __init__(self, mapping: dict[Any, Any]) -> None:
        self._mapping = mapping

    def __contains__(self, key: Any) -> bool:
        return key_in(self._mapping, key) in self._mapping


def _searchable(value: Any) -> Any:
    return _Keys(value) if isinstance(value, dict) else value


def _yielding(value: Any) -> Any:
    """Python asks the right side first only if it is of a subclass, so a typed 50.0 must be a plain float."""
    return float(value) if type(value) is Real else value


def _differs(left: Any, right: Any) -> bool:
    return not isinstance(left, Undefined) and not isinstance(right, Undefined) and bool(left != right)


# Their names hold a space, so that nobody can type them.
COMPARISON_FILTERS: dict[str, Callable[..., Any]] = {"searchable keys": _searchable, "plain float": _yielding}
TESTS: dict[str, Callable[..., bool]] = {"in": lambda value, among: value in _searchable(among)}
STRICT_TESTS: dict[str, Callable[..., bool]] = {
    "!=": _differs,
    "ne": _differs,
    "none": lambda value: value is None or isinstance(value, Undefined),
}


def filtered(name: str, node: nodes.Expr) -> nodes.Filter:
    return nodes.Filter(node, name, [], [], None, None, lineno=node.lineno or 1)


class Comparisons(NodeTransformer):
    """When `strict`, a comparison with a blank is false, where Jinja would find it `!= 3`, or shorter than 2.

    A search of a blank list just finds nothing, so that "none of its needs is a lamp" holds of a card with no needs.
    When `picking` cards, that comparison is false too.
    """

    def __init__(self, strict: bool, picking: bool) -> None:
        self._strict = strict
        self._picking = picking

    def visit_Compare(self, node: nodes.Compare) -> nodes.Expr:
        needed = list(_lookups(node, self._picking)) if self._strict else []
        guards = [
            nodes.Test(deepcopy(each, _sharing(each)), "defined", [], [], None, None, lineno=node.lineno)
            for each in needed
        ]
        self.generic_visit(node)
        for operand in node.ops:
            if operand.op in ("in", "notin"):
                operand.expr = filtered("searchable keys", _without_keys(operand.expr))
            elif self._strict:
                operand.expr = filtered("plain float", operand.expr)
        if self._strict:
            node.expr = filtered("plain float", node.expr)
        guarded: nodes.Expr = node
        for guard in reversed(guards):
            guarded = nodes.And(guard, guarded, lineno=node.lineno)
        return guarded


def _sharing(node: nodes.Node) -> dict[int, Any]:
    """Tell `deepcopy` to leave the sandbox that every node points to as it is."""
    return {id(node.environment): node.environment}


def _without_keys(node: nodes.Expr) -> nodes.Expr:
    """Return `names` for `names.keys()`."""
    is_keys = isinstance(node, nodes.Call) and isinstance(node.node, nodes.Getattr) and node.node.attr == "keys"
    return node.node.node if is_keys else node  # type: ignore[attr-defined]


def _lookups(node: nodes.Node, picking: bool) -> Iterator[nodes.Expr]:
    """Yield each `card.cost` and the like that a comparison's sides read with no fallback for a blank."""
    for child in node.iter_child_nodes():
        if isinstance(child, nodes.Getattr) or (
            isinstance(child, nodes.Getitem) and not isinstance(child.arg, nodes.Slice)
        ):
            yield child
        elif isinstance(child, nodes.Filter) and child.name in _SEARCHES and not picking:
            yield from _lookups(nodes.List(child.args), picking)
        elif not _has_fallback(child):
            yield from _lookups(child, picking)


def _has_fallback(node: nodes.Node) -> bool:
    if isinstance(node, nodes.Filter):
        return node.name in _FALLBACKS
    return isinstance(node, nodes.Or | nodes.And | nodes.Not | nodes.CondExpr | nodes.Test | nodes.Compare)
