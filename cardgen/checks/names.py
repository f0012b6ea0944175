"""Finds the unknown names in an expression without running it: a misspelling must never let a check pass."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from jinja2 import Environment, nodes
from jinja2.parser import Parser
from jinja2.tests import TESTS

from cardgen.checks.deck_names import DeckNames
from cardgen.core.problems import Mistake
from cardgen.core.words import closest, suggest
from cardgen.expressions import Formula, as_text, expression

_PARSING = Environment()
# Where each filter takes the name of a field, if not as `attribute=`.
_FIELD_ARGUMENT = {"selectattr": 0, "rejectattr": 0, "groupby": 0, "sum": 0, "join": 1, "unique": 1, "sort": 2}
_FIELD_ARGUMENT |= {"min": 1, "max": 1}
_TEST_ARGUMENT = {"select": 0, "reject": 0, "selectattr": 1, "rejectattr": 1}
_EQUALS = ("==", "!=", "eq", "ne", "equalto", "in")
_OF_SELECTORS = ("cards", "copies", "count")
_OF_GROUPS = ("grouper", "list")


def compile_checked(source: str, names: DeckNames, scope: dict[str, Any], *, per_card: bool) -> Formula:
    """Compile an expression that will see `scope`, and `card` too if `per_card`. Raise Mistake at its first fault."""
    formula = expression(source, strict=True)
    tree = nodes.Output([Parser(_PARSING, source, state="variable").parse_expression()])
    _Names(names, scope, per_card).check(tree)
    return formula


def _constants(node: nodes.Node) -> Iterator[Any]:
    for item in node.items if isinstance(node, nodes.List | nodes.Tuple) else [node]:
        if isinstance(item, nodes.Const):
            yield item.value


def _is_constant(node: nodes.Node) -> bool:
    return isinstance(node, nodes.Const) or (isinstance(node, nodes.List) and all(map(_is_constant, node.items)))


def _key(node: nodes.Node) -> str | None:
    """Return the `b` of `a.b` or `a['b']`."""
    if isinstance(node, nodes.Getitem) and isinstance(node.arg, nodes.Const) and isinstance(node.arg.value, str):
        return node.arg.value
    return node.attr if isinstance(node, nodes.Getattr) else None


def _path(node: Any) -> list[str]:
    """Return the names in `values.goal.short`, or none if the node is anything else."""
    if isinstance(node, nodes.Name):
        return [node.name]
    return [*start, key] if (key := _key(node)) and (start := _path(node.node)) else []


class _Names:
    def __init__(self, names: DeckNames, scope: dict[str, Any], per_card: bool) -> None:
        self.names, self.scope, self.per_card = names, scope, per_card

    def check(self, tree: nodes.Node) -> None:
        for name in tree.find_all(nodes.Name):
            self._name(name.name)
        methods = {id(call.node) for call in tree.find_all(nodes.Call)}
        for node in tree.find_all((nodes.Getattr, nodes.Getitem)):
            if (key := _key(node)) and (id(node) not in methods or _path(node)[:-1] == ["card"]):
                self._attribute(_path(node), key)
        for item in tree.find_all(nodes.Getitem):
            if _path(item.arg) == ["players"] and (path := _path(item.node)) and path[0] != "card":
                self._attribute([*path, str(self.scope["players"])], "")
        for call in tree.find_all(nodes.Call):
            self._call(call)
        for used in tree.find_all(nodes.Filter):
            self._filter(used)
        for compare in tree.find_all(nodes.Compare):
            if compare.ops[0].op in ("eq", "ne", "in", "notin"):
                self._selection(_key(compare.expr), compare.ops[0].expr)
            if compare.ops[0].op in ("eq", "ne"):
                self._selection(_key(compare.ops[0].expr), compare.expr)

    def _name(self, name: str) -> None:
        if name == "card" and not self.per_card:
            raise Mistake(
                'there is no "card" here', "to test cards one by one, use each: with expect:", code="invalid-check"
            )
        if name == "players" and name not in self.scope:
            raise Mistake(
                "the number of players is not known here",
                "give the deck players: {min: 2, max: 4}",
                code="invalid-check",
            )
        try:
            if name != "card":
                expression(name, strict=True)(self.scope)
        except Mistake as mistake:
            deck = self.names.deck
            if self.per_card and (field := closest(name, self.names.fields, cutoff=0.75)):
                mistake.hint = f"write card.{field}"
            elif name in deck.values:
                mistake.hint = f"write values.{name}"
            elif name in (*deck.types, *deck.piles):
                mistake.hint = f"write '{name}' in quotes, or count('{name}') for its number of cards"
            mistake.hint = mistake.hint if mistake.hint.startswith(("write", "did")) else f"text needs quotes: '{name}'"
            raise

    def _attribute(self, path: list[str], key: str) -> None:
        if path[:-1] == ["card"]:
            self._field(key, self.names.fields)
        elif path and path[0] != "card":
            # It doesn't depend on the card, so it can be looked up now. Only what nothing has refuses to be printed.
            keys = "".join(f"[{int(part) if part.isdecimal() else part!r}]" for part in path[1:])
            as_text(expression(path[0] + keys, strict=True)(self.scope))
        else:
            self._any_field(key)

    def _any_field(self, name: str) -> None:
        if name not in self.names.fields and not name.isdigit():
            self._field(name, [*self.names.fields, *self.names.inner_keys, *_OF_GROUPS])

    def _field(self, name: str, known: list[str]) -> None:
        if name not in known:
            raise Mistake(f'no card has a field "{name}"', suggest(name, known), code="unknown-field")

    def _call(self, call: nodes.Call) -> None:
        name = call.node.name if isinstance(call.node, nodes.Name) else ""
        given = [argument.as_const(nodes.EvalContext(_PARSING)) for argument in call.args if _is_constant(argument)]
        if name in _OF_SELECTORS:
            self.scope["cards"](*given)
        elif name == "card_named" and given:
            self.scope["card_named"](given[0])
        elif name == "chance" and (wants := [want for want in given if isinstance(want, str | list)]):
            piles = [pile for keyword in call.kwargs for pile in _constants(keyword.value)]
            self.scope["chance"](0, *wants, pile=next(iter(piles or self.names.deck.piles), None))

    def _filter(self, used: nodes.Filter) -> None:
        def argument(place: int | None) -> list[nodes.Expr]:
            return [] if place is None else used.args[place : place + 1]

        def texts(found: list[nodes.Expr]) -> list[str]:
            return [value for node in found for value in _constants(node) if isinstance(value, str)]

        if isinstance(used.node, nodes.Name) and used.node.name in _OF_SELECTORS:
            hint = f"write {used.node.name}('all'), or name a type in place of all"
            raise Mistake(f'"{used.node.name}" needs to be told which cards', hint, code="expression")
        named = [keyword.value for keyword in used.kwargs if keyword.key == "attribute"]
        paths = texts(argument(_FIELD_ARGUMENT.get(used.name)) + named)
        for name in (name for path in paths for name in re.split(r"[.,]", path)):
            self._any_field(name.strip())
        for test in texts(argument(_TEST_ARGUMENT.get(used.name))):
            if test not in TESTS and test != "filled":
                raise Mistake(
                    f'there is no test "{test}"',
                    suggest(test, TESTS, "use ==, !=, <, <=, >, >= or in"),
                    code="expression",
                )
            if test in _EQUALS and paths and len(used.args) > 2:
                self._selection(paths[0], used.args[2])
        for name in texts(argument(0 if used.name == "map" else None)):
            if name in self.names.fields and name not in _PARSING.filters:
                raise Mistake(f'there is no filter "{name}"', f"write map(attribute='{name}')", code="expression")
            expression(f"x | {name}")

    def _selection(self, field: str | None, other: nodes.Node) -> None:
        """A type or pile that a card's own is compared with must exist."""
        if field not in ("type", "pile") or field in self.names.inner_keys:
            return
        deck = self.names.deck
        known = {*(deck.types if field == "type" else deck.piles), *(as_text(c.lookup(field)) for c in deck.cards)}
        for name in map(as_text, _constants(other)):
            if name not in known:
                raise Mistake(f'no {field} is called "{name}"', suggest(name, sorted(known)), code="unknown-card")
