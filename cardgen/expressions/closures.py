"""Common formulas as nested functions, which are quicker to make and to call than the code that Jinja compiles.

They call the same sandbox, filters and tests as that code, and a test holds that both give the same.
"""

import operator
from collections.abc import Callable
from typing import Any

from jinja2 import nodes

from cardgen.expressions.environment import Names, Sandbox

Closure = Callable[[dict[str, Any]], Any]

_COMPARISONS: dict[str, Callable[[Any, Any], Any]] = {
    "eq": operator.eq,
    "ne": operator.ne,
    "lt": operator.lt,
    "lteq": operator.le,
    "gt": operator.gt,
    "gteq": operator.ge,
    "in": lambda value, among: value in among,
    "notin": lambda value, among: value not in among,
}


class NeedsCompiler(Exception):
    """The formula has a statement, or one of the rarer kinds of expression."""


def closure_of(node: nodes.Node, sandbox: Sandbox) -> Closure:
    """Return a function from a scope to the node's value. Raises NeedsCompiler."""

    def inner(child: nodes.Node) -> Closure:
        return closure_of(child, sandbox)

    match node:
        case nodes.Output(nodes=children):
            pieces = [_printed(child, sandbox) for child in children]
            return lambda scope: sandbox.concat([piece(scope) for piece in pieces])
        case nodes.Const(value=constant):
            return lambda _: constant
        case nodes.Name(name=name):
            return lambda scope: sandbox.resolve(scope, name)
        case nodes.Getattr(attr=attribute):
            owner = inner(node.node)
            return lambda scope: sandbox.getattr(owner(scope), attribute)
        case nodes.Getitem():
            owner, key = inner(node.node), inner(node.arg)
            return lambda scope: sandbox.getitem(owner(scope), key(scope))
        case nodes.List():
            items = [inner(item) for item in node.items]
            return lambda scope: [item(scope) for item in items]
        case nodes.Not():
            operand = inner(node.node)
            return lambda scope: not operand(scope)
        case nodes.Neg():
            operand = inner(node.node)
            return lambda scope: -operand(scope)
        case nodes.BinExpr():
            return _binary(node.operator, inner(node.left), inner(node.right), sandbox)
        case nodes.Compare(ops=[only]):
            compare, left, right = _COMPARISONS[only.op], inner(node.expr), inner(only.expr)
            return lambda scope: compare(left(scope), right(scope))
        case nodes.CondExpr(expr2=nodes.Expr() as fallback):
            test, chosen, otherwise = inner(node.test), inner(node.expr1), inner(fallback)
            return lambda scope: chosen(scope) if test(scope) else otherwise(scope)
        case nodes.Call() | nodes.Filter() | nodes.Test() if not (node.kwargs or node.dyn_args or node.dyn_kwargs):
            assert node.node  # only a `{% filter %}` block has none
            return _call(node, [inner(each) for each in (node.node, *node.args)], sandbox)
    raise NeedsCompiler


def _printed(node: nodes.Node, sandbox: Sandbox) -> Closure:
    if isinstance(node, nodes.TemplateData):
        text = node.data
        return lambda _: text
    value, finalize = closure_of(node, sandbox), sandbox.finalize
    assert finalize
    return lambda scope: str(finalize(value(scope)))


def _binary(sign: str, left: Closure, right: Closure, sandbox: Sandbox) -> Closure:
    if sign == "and":
        return lambda scope: left(scope) and right(scope)
    if sign == "or":
        return lambda scope: left(scope) or right(scope)
    if sign in sandbox.intercepted_binops:
        return lambda scope: sandbox.call_binop(None, sign, left(scope), right(scope))
    work_out = sandbox.binop_table[sign]
    return lambda scope: work_out(left(scope), right(scope))


def _call(node: nodes.Call | nodes.Filter | nodes.Test, parts: list[Closure], sandbox: Sandbox) -> Closure:
    """The first part is what is called, filtered or tested, and the others are the arguments."""
    if isinstance(node, nodes.Call):
        return lambda scope: sandbox.call(None, *[part(scope) for part in parts])
    name, is_filter = node.name, isinstance(node, nodes.Filter)
    function: Any = sandbox.filters[name] if is_filter else sandbox.tests[name]
    if not hasattr(function, "jinja_pass_arg"):
        return lambda scope: function(*[part(scope) for part in parts])
    call = sandbox.call_filter if is_filter else sandbox.call_test

    def with_context(scope: dict[str, Any]) -> Any:
        value, *arguments = [part(scope) for part in parts]
        return call(name, value, arguments, context=Names(sandbox, scope, None, {}))

    return with_context
