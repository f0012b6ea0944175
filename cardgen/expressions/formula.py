"""Expressions and text templates, each compiled once."""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from types import CodeType
from typing import Any, cast

from jinja2 import TemplateSyntaxError, nodes
from jinja2.parser import Parser
from jinja2.visitor import NodeTransformer

from cardgen.core.problems import Mistake
from cardgen.core.words import suggest
from cardgen.expressions.blanks import NO_NUMBER, Unknown, UnknownMistake, as_text, is_filled
from cardgen.expressions.closures import NeedsCompiler, closure_of
from cardgen.expressions.comparisons import Comparisons, filtered
from cardgen.expressions.environment import Names, Sandbox, printed
from cardgen.expressions.failures import explained_failure
from cardgen.expressions.first_language import FirstLanguage, Untranslated
from cardgen.expressions.metering import FormulaMistake, LimitMistake, budget, spend

Scope = dict[str, Any]
Read = tuple[str, str | None]

_NAME = r"[A-Za-z]\w*"
_PATH = re.compile(rf"\s*(?!(?i:true|false|none|not|self)\b)({_NAME}(?:\.{_NAME})*)(\s+is\s+(not\s+)?filled)?\s*")
_RESULT = "result"
_FILE = "<formula>"
_LONGEST = 200_000  # characters
_LONGEST_CLOSURE = 300  # characters, which bound how deeply its functions call each other
# The library names itself in two of its messages, and a designer has never heard of it.
_OWN_NAME = re.compile(r"\w+ (was looking for the following tags:|is expecting this tag, but currently looking for)")


class Formula:
    """Call it with the names that it may see. `reads` holds each name that it uses, with its first attribute."""

    def __init__(self, run: Callable[[Scope], Any], reads: frozenset[Read], lines: str | None = None) -> None:
        self._run = run
        self.reads = reads
        self.is_path = lines is None
        self._lines = lines or ""  # Jinja's map from the lines of its source to those of its Python

    def __call__(self, scope: Scope) -> Any:
        try:
            value = self._run(scope)
        except Exception as error:
            raise self._explained(error, scope) from None
        if type(value) is Unknown and value.known is scope.get("values"):
            value.owner = NO_NUMBER
        return value

    def text(self, scope: Scope) -> str:
        return as_text(self(scope))

    def _explained(self, error: Exception, scope: Scope) -> FormulaMistake:
        mistake: FormulaMistake
        if isinstance(error, UnknownMistake) and error.known is scope.get("values"):
            mistake = UnknownMistake(error.name, NO_NUMBER, error.known)
        elif isinstance(error, FormulaMistake):
            mistake = error
        elif isinstance(error, Mistake):
            mistake = FormulaMistake(error.message, error.hint, code=error.code)
        elif isinstance(error, RecursionError | MemoryError | OverflowError):
            mistake = LimitMistake()
        elif isinstance(error, ZeroDivisionError):
            mistake = FormulaMistake("this divides by zero", "test the number first: a / b if b else 0")
        else:
            mistake = explained_failure(error)
        trace, python_line = error.__traceback__, 0
        while trace:
            if trace.tb_frame.f_code.co_filename == _FILE and trace.tb_frame.f_globals["debug_info"] is self._lines:
                python_line = trace.tb_lineno
            trace = trace.tb_next
        for pair in filter(None, self._lines.split("&")):
            source, generated = map(int, pair.split("="))
            if generated <= python_line:
                mistake.line = source
        return mistake


class _Meter(NodeTransformer):
    """Rewrites the constructs that Jinja's sandbox has no hook for, so that they pay for their work."""

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        node = super().generic_visit(node)
        if isinstance(node, nodes.Include | nodes.Import | nodes.FromImport | nodes.Extends | nodes.Block):
            raise TemplateSyntaxError("other files can't be included here", node.lineno)
        if isinstance(node, nodes.ScopedEvalContextModifier):
            raise TemplateSyntaxError("autoescape has no use here", node.lineno)
        if isinstance(node, nodes.For):
            node.iter = filtered("each paid", cast("nodes.Expr", node.iter))
        elif isinstance(node, nodes.Concat):
            return filtered("join", filtered("weighed", nodes.List([filtered("string", part) for part in node.nodes])))
        elif isinstance(node, nodes.Expr) and _makes_a_collection(node):
            return filtered("weighed", node)
        return node


def _makes_a_collection(node: nodes.Expr) -> bool:
    if isinstance(node, nodes.Getitem):
        return isinstance(node.arg, nodes.Slice)
    return isinstance(node, nodes.List | nodes.Dict) or (isinstance(node, nodes.Tuple) and node.ctx == "load")


def _reads(node: nodes.Node, sandbox: Sandbox) -> Iterator[Read]:
    if isinstance(node, nodes.Filter | nodes.Test):
        kind, known = ("filter", sandbox.filters) if isinstance(node, nodes.Filter) else ("test", sandbox.tests)
        if node.name not in known:
            mistake = FormulaMistake(f'there is no {kind} "{node.name}"', suggest(node.name, known))
            mistake.line = node.lineno
            raise mistake
    if isinstance(node, nodes.Getattr) and isinstance(node.node, nodes.Name):
        yield node.node.name, node.attr
    elif isinstance(node, nodes.Name):
        if node.name == "self":
            raise TemplateSyntaxError('nothing here is called "self"', node.lineno)
        if node.ctx == "load":
            yield node.name, None
    else:
        for child in node.iter_child_nodes():
            yield from _reads(child, sandbox)


@cache
def _sandbox(strict: bool) -> Sandbox:
    return Sandbox(strict=strict)


def _path(source: str, sandbox: Sandbox) -> Formula | None:
    """Most formulas are like `card.title` or `card.cost is filled`, and need no compiler."""
    if not (found := _PATH.fullmatch(source)):
        return None
    name, *attributes = found[1].split(".")
    tested, negated = bool(found[2]), bool(found[3])

    def run(scope: Scope) -> Any:
        if (value := scope.get(name)) is None:
            value = sandbox.resolve(scope, name)
        for attribute in attributes:
            value = sandbox.getattr(value, attribute)
        return is_filled(value) != negated if tested else value

    return Formula(run, frozenset([(name, attributes[0] if attributes else None)]))


def _parse(source: str, sandbox: Sandbox, braces: bool) -> tuple[nodes.Template, bool]:
    """Return the tree, and whether it sets a result rather than prints."""
    if braces:
        tree = sandbox.parse(source)
        lone = tree.body[0] if len(tree.body) == 1 else None
        if not isinstance(lone, nodes.Output) or len(lone.nodes) != 1 or sandbox.finalize is not printed:
            return tree, False
        value = lone.nodes[0]
    else:
        parser = Parser(sandbox, source, state="variable")
        value = parser.parse_expression()
        if not parser.stream.eos:
            raise TemplateSyntaxError(f"unexpected '{parser.stream.current}'", parser.stream.current.lineno)
    return nodes.Template([nodes.Assign(nodes.Name(_RESULT, "store"), value, lineno=1)], lineno=1), True


def _is_simple(source: str, sandbox: Sandbox) -> bool:
    """Only compiled code knows the line of a mistake, and in a check looks up every name before it starts."""
    is_one_line = "\n" not in source and "\r" not in source
    return is_one_line and len(source) <= _LONGEST_CLOSURE and not sandbox.strict and sandbox.finalize is printed


def _uncompiled(tree: nodes.Template, has_result: bool, reads: frozenset[Read], sandbox: Sandbox) -> Formula | None:
    if len(tree.body) != 1:
        return None
    try:
        work_out = closure_of(cast("nodes.Assign", tree.body[0]).node if has_result else tree.body[0], sandbox)
    except NeedsCompiler:
        return None

    def run(scope: Scope) -> Any:
        with budget:
            value = work_out(scope)
            spend(0)  # which looks at the clock
        return value

    return Formula(run, reads, lines="1=0")


def _compile(
    source: str, sandbox: Sandbox, *, braces: bool, picking: bool = False, translating: bool = False
) -> Formula:
    if len(source) > _LONGEST:
        raise FormulaMistake(f"this is longer than the limit of {_LONGEST:,} characters", "shorten it")
    try:
        with budget:
            tree, has_result = _parse(source, sandbox, braces)
            reads = frozenset(_reads(tree, sandbox))
            tree = Untranslated().visit(tree) if "untranslated" in source else tree
            tree = FirstLanguage(tree).visit(tree) if translating else tree
            tree = _Meter().visit(Comparisons(sandbox.strict, picking).visit(tree))
            if _is_simple(source, sandbox) and (formula := _uncompiled(tree, has_result, reads, sandbox)):
                return formula
            code: CodeType = sandbox.compile(tree.set_environment(sandbox), filename=_FILE)
    except TemplateSyntaxError as error:
        hint = (
            "close each {{ with }} and each {% if %} or {% for %} with its end" if braces else "write it without {{ }}"
        )
        mistake = FormulaMistake(
            f"this formula can't be read: {_OWN_NAME.sub('Expected', error.message or '')}",
            "compare with ==, not =" if "'='" in str(error.message) else f"mind the quotes and brackets; {hint}",
        )
        mistake.line = error.lineno
        raise mistake from None
    except (RecursionError, SyntaxError, MemoryError, ValueError):
        raise FormulaMistake(
            "this formula is too long or deeply nested to read", "split it into simpler parts"
        ) from None
    module: dict[str, Any] = {"environment": sandbox}
    exec(code, module)
    render = module["root"]

    def run(scope: Scope) -> Any:
        names = Names(sandbox, scope, None, {})
        with budget:
            text = sandbox.concat(render(names))
        return names.vars[_RESULT] if has_result else text

    return Formula(run, reads, module["debug_info"])


@lru_cache(maxsize=4096)
def expression(source: str, *, strict: bool = False, picking: bool = False) -> Formula:
    """Compile Jinja without braces.

    When `strict`, as in checks, an unknown name is a mistake even in a test, and no comparison with a blank holds.
    `picking` is for the conditions that choose cards: see `Comparisons`.
    """
    return _path(source, _sandbox(strict)) or _compile(source, _sandbox(strict), braces=False, picking=picking)


@lru_cache(maxsize=4096)
def template(source: str, *, finalize: Callable[[Any], str] | None = None) -> Formula:
    """Compile text with `{{ }}` and `{% %}` in it. One lone `{{ x }}` gives x itself.

    `finalize` turns each printed value into text, in place of `as_text`.
    """
    if finalize:
        return _compile(source, Sandbox(strict=False, finalize=finalize), braces=True)
    lone = source.startswith("{{") and source.endswith("}}") and _path(source[2:-2], _sandbox(False))
    return lone or _compile(source, _sandbox(False), braces=True)


@lru_cache(maxsize=1024)
def in_translation(source: str) -> Formula:
    """Compile a field's formula for a language that it wasn't written in: see `FirstLanguage`."""
    braces = has_jinja(source)
    return _compile(source, _sandbox(not braces), braces=braces, translating=True)


def has_jinja(text: str) -> bool:
    return "{{" in text or "{%" in text
