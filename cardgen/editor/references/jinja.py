"""The cards, types and fields that Jinja names, found in its parse tree.

Each expression is given a sort, so that `card.turn` counts as a field and a scattered point's `p.turn` doesn't, and so
that `'beast'` is a type beside `card.type` and only a word beside any other value.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from jinja2 import Environment, TemplateSyntaxError, nodes
from jinja2.lexer import TokenStream
from jinja2.parser import Parser

from cardgen.checks.deck_names import DeckNames
from cardgen.deck.model import Deck
from cardgen.editor.references.model import Kind, Mention
from cardgen.editor.references.selectors import SelectorReader

# What a value is. A list has the sort of its entries, and `field entry` is what other_fields() gives.
Sort = Literal[
    "card", "deck", "rows", "field entry", "type name", "id", "field name", "namespace", "values", "other", "unknown"
]
# What a literal is taken for.
Use = Literal["card", "type", "field", "selector", "want", "condition", "piece", "type keys", "card keys", "field keys"]
Scope = dict[str, Sort]

GLOBAL_SCOPE: Scope = {"card": "card", "deck": "deck", "values": "values"}
GLOBAL_SCOPE |= dict.fromkeys(("look", "loop", "players"), "other")

_RESULTS: dict[str, Sort] = {"other_fields": "field entry", "namespace": "namespace"}
_RESULTS |= dict.fromkeys(("cards", "copies", "card_named", "highest"), "card")
_RESULTS |= dict.fromkeys(("arranged", "scatter", "range", "piece_room", "piece_outline", "pip_colors"), "other")
# For each function: how many arguments come first, and what the others are taken for.
_ARGUMENTS: dict[str, tuple[int, Use]] = {
    **dict.fromkeys(("cards", "copies", "count"), (0, "selector")),
    **dict.fromkeys(("card_named", "figure", "in_stock"), (0, "card")),
    **dict.fromkeys(("other_fields", "card_number", "card_total"), (1, "field")),
    **dict.fromkeys(("type_color", "look_color"), (0, "type")),
    "look_icon": (0, "field"),
    "tabletop": (0, "piece"),
    "chance": (1, "want"),
}
_COMPARED_WITH: dict[Sort, Use] = {"type name": "type", "id": "card", "card": "card", "field name": "field"}
_KEYED_BY: dict[Sort, Use] = {"type name": "type keys", "id": "card keys", "field name": "field keys"}
KEYS_OF: dict[Use, Use] = {"type keys": "type", "card keys": "card", "field keys": "field"}
_ATTRIBUTE_FIRST = ("selectattr", "rejectattr", "groupby", "attr")
_PLAIN_RESULTS = ("length", "count", "sum", "join", "listed", "string", "int", "float", "lower", "upper", "title")


class _Parsed(NamedTuple):
    tree: nodes.Node
    spans: list[tuple[int, int]]  # of each token. A node's `lineno` is the number of its token
    words: list[int]  # the numbers of the tokens that aren't white space


@lru_cache(maxsize=4096)
def _parse(source: str, has_braces: bool) -> _Parsed | None:
    """Jinja's nodes know only their lines, so each token is given a line of its own."""
    environment, spans, words = Environment(keep_trailing_newline=True), list[tuple[int, int]](), list[int]()

    def numbered() -> Iterator[tuple[int, str, str]]:
        for _, kind, text in environment.lexer.tokeniter(source, None, state=None if has_braces else "variable"):
            start = source.find(text, spans[-1][1] if spans else 0)
            words.extend([len(spans)] if text.strip() else [])
            spans.append((start, start + len(text)))
            yield len(spans) - 1, kind, text

    parser = Parser(environment, "")
    try:
        parser.stream = TokenStream(environment.lexer.wrap(numbered()), None, None)
        return _Parsed(parser.parse() if has_braces else parser.parse_expression(), spans, words)
    except (TemplateSyntaxError, RecursionError):
        return None


class JinjaReader:
    """Reads texts that share their variables. Read them all twice, since a variable's use may follow its value."""

    def __init__(self, deck: Deck) -> None:
        self._deck = deck
        self._ids = {card.id for card in deck.cards}
        declared = [each for kind in deck.card_types.values() for each in kind.fields.items()]
        self._card_fields = {name for name, field in declared if {field.type, field.of} & {*deck.types}}
        self._selectors = SelectorReader(DeckNames(deck), self._card_fields, self._in_condition)
        self.uses: dict[str, Use] = {}  # by variable
        self._macros: dict[str, list[str]] = {}  # their parameters
        self._source, self._parsed, self._found = "", _Parsed(nodes.Template([]), [], []), dict[Mention, None]()

    def read(
        self, source: str, scope: Scope, *, has_braces: bool, use: Use | None = None
    ) -> tuple[list[Mention], Sort]:
        """Return what a text names, and the sort of its value. Jinja that can't be read names nothing."""
        if not (parsed := _parse(source, has_braces)):
            return [], "unknown"
        self._source, self._parsed, self._found = source, parsed, {}
        tree = _lone_value(parsed.tree)
        sort = self._visit(tree, dict(scope))
        self._literal(tree, use)
        return list(self._found), sort

    def in_text(self, text: str, use: Use) -> Iterator[Mention]:
        """Yield what a whole text names, if it is put to this use."""
        if use == "selector" or use == "want" or use == "condition":
            yield from self._selectors.read(text, use)
        elif use == "field" and (name := text.partition(".")[0]) in self._deck.labels:
            yield Mention("field", name, 0, len(name))
        elif use == "type" and text in self._deck.types:
            yield Mention("type", text, 0, len(text))
        elif use == "card" and text in self._ids:
            yield Mention("card", text, 0, len(text))

    def _in_condition(self, source: str) -> list[Mention]:
        return JinjaReader(self._deck).read(source, GLOBAL_SCOPE, has_braces=False)[0]

    def _visit(self, node: nodes.Node | None, scope: Scope) -> Sort:
        match node:
            case None | nodes.Const() | nodes.TemplateData():
                return "other"
            case nodes.Name(name=name):
                return scope.get(name, "unknown")
            case nodes.Getattr():
                return self._getattr(node, scope)
            case nodes.Getitem():
                return self._getitem(node.node, node.arg, scope)
            case nodes.Call():
                return self._call(node, scope)
            case nodes.Filter() | nodes.Test():
                return self._filter(node, scope)
            case nodes.Compare():
                self._compare([node.expr, *(operand.expr for operand in node.ops)], scope)
                return "other"
            case nodes.CondExpr():
                self._visit(node.test, scope)
                return _joined([self._visit(node.expr1, scope), self._visit(node.expr2, scope)])
            case nodes.Stmt():
                self._statement(node, scope)
                return "other"
        sorts = [self._visit(child, scope) for child in node.iter_child_nodes()]
        is_either = isinstance(node, nodes.List | nodes.Tuple | nodes.Or | nodes.And | nodes.Add | nodes.Keyword)
        return _joined(sorts) if is_either else "unknown" if isinstance(node, nodes.Dict) else "other"

    def _statement(self, node: nodes.Stmt, scope: Scope) -> None:
        if isinstance(node, nodes.Assign):
            self._bind(node.target, node.node, scope, scope)
            return
        inner = scope if isinstance(node, nodes.If | nodes.Output) else dict(scope)
        done: tuple[str, ...] = ()
        if isinstance(node, nodes.For):
            self._bind(node.target, node.iter, scope, inner)
            done = ("target", "iter")
        elif isinstance(node, nodes.With):
            for target, value in zip(node.targets, node.values, strict=True):
                self._bind(target, value, scope, inner)
            done = ("targets", "values")
        elif isinstance(node, nodes.Macro):
            self._macros[node.name] = [parameter.name for parameter in node.args]
            inner |= {name: GLOBAL_SCOPE.get(name, "unknown") for name in self._macros[node.name]}
        for child in node.iter_child_nodes(exclude=done):
            self._visit(child, inner)

    def _bind(self, target: nodes.Node, value: nodes.Node, scope: Scope, into: Scope) -> None:
        sort = self._visit(value, scope)
        if isinstance(target, nodes.Name):
            into[target.name] = sort
            self._literal(value, self.uses.get(target.name))
        else:
            into |= {each.name: "other" if sort == "other" else "unknown" for each in target.find_all(nodes.Name)}

    def _getattr(self, node: nodes.Getattr, scope: Scope) -> Sort:
        owner, words = self._visit(node.node, scope), self._parsed.words
        start, end = self._parsed.spans[words[words.index(node.lineno) + 1]]  # the token after the dot
        if kind := self._kind_inside(owner, node.attr):
            self._found[Mention(kind, node.attr, start, end, "attribute")] = None
        return self._sort_inside(owner, node.attr)

    def _getitem(self, owner_node: nodes.Node, key: nodes.Node, scope: Scope) -> Sort:
        owner = self._visit(owner_node, scope)
        self._literal(owner_node, _KEYED_BY.get(self._visit(key, scope)))
        if owner in ("card", "rows"):
            self._literal(key, "field" if owner == "card" else "type")
        if isinstance(key, nodes.Const) and isinstance(key.value, str):
            return self._sort_inside(owner, key.value)
        return "card" if owner == "rows" else owner

    def _kind_inside(self, owner: Sort, name: str) -> Kind | None:
        if owner == "rows" and name in self._deck.types:
            return "type"
        if owner == "values":
            return "value"
        is_field = name == "id" or (name in self._deck.labels and name != "type")
        return "field" if owner in ("card", "unknown") and is_field else None

    def _sort_inside(self, owner: Sort, name: str) -> Sort:
        if owner in ("card", "unknown"):
            own: dict[str, Sort] = {"type": "type name", "id": "id"}
            is_plain = owner == "card" or name in self._deck.labels
            return own.get(name) or ("card" if name in self._card_fields else "other" if is_plain else "unknown")
        inside: dict[tuple[Sort, str], Sort] = {
            ("deck", "cards"): "card",
            ("deck", "rows"): "rows",
            ("deck", "values"): "values",
            ("deck", "types"): "type name",
            ("field entry", "name"): "field name",
            ("field entry", "value"): "unknown",
        }
        whole: dict[Sort, Sort] = {"rows": "card", "namespace": "unknown"}
        return inside.get((owner, name)) or whole.get(owner, "other")

    def _call(self, node: nodes.Call, scope: Scope) -> Sort:
        function = node.node
        sorts = [self._visit(each, scope) for each in (*node.args, *node.kwargs, node.dyn_args)]
        if isinstance(function, nodes.Getattr):  # a method, such as a mapping's get
            owner = self._visit(function.node, scope)
            self._literal(function.node, _KEYED_BY.get(sorts[0]) if function.attr == "get" else None)
            return "other" if owner in ("other", "values") else "unknown"
        name = function.name if isinstance(function, nodes.Name) else ""
        for parameter, argument in zip(self._macros.get(name, ()), node.args, strict=False):
            self._literal(argument, self.uses.get(parameter))
        if name in _ARGUMENTS:
            first, use = _ARGUMENTS[name]
            for each in (*node.args[first:], node.dyn_args):
                self._literal(each, use)
        return _RESULTS.get(name, "unknown")

    def _filter(self, node: nodes.Filter | nodes.Test, scope: Scope) -> Sort:
        owner = self._visit(node.node, scope)
        others = [self._visit(each, scope) for each in (*node.args, *node.kwargs)]
        attribute = next((each.value for each in node.kwargs if each.key == "attribute"), None)
        tested, compared = owner, node.args if isinstance(node, nodes.Test) else node.args[1:]
        if node.name in _ATTRIBUTE_FIRST and node.args:
            attribute, compared = node.args[0], node.args[2:]
        if isinstance(attribute, nodes.Const) and isinstance(attribute.value, str):
            self._literal(attribute, "field" if owner in ("card", "unknown") and attribute.value != "type" else None)
            tested = self._sort_inside(owner, attribute.value)
        if isinstance(node, nodes.Test) or node.name.startswith(("select", "reject")):
            for each in compared:
                self._literal(each, _COMPARED_WITH.get(tested))
        if isinstance(node, nodes.Test) or node.name in _PLAIN_RESULTS:
            return "other"
        if node.name in ("map", "attr"):
            return tested
        return "unknown" if node.name == "groupby" else _joined([owner, *others]) if node.name == "default" else owner

    def _compare(self, operands: Sequence[nodes.Expr], scope: Scope) -> None:
        for sort in [self._visit(each, scope) for each in operands]:
            for each in operands:
                self._literal(each, _COMPARED_WITH.get(sort))

    def _literal(self, node: nodes.Node | None, use: Use | None) -> None:
        """Note the names in the texts that a value is made of."""
        if not use:
            return
        match node:
            case nodes.Const(value=str(text)):
                start, end = self._parsed.spans[node.lineno]
                if self._source[start + 1 : end - 1] == text:  # with no escapes, so that its places are the source's
                    self._found |= dict.fromkeys(each.shifted(start + 1) for each in self.in_text(text, use))
            case nodes.Name(name=name):
                self.uses.setdefault(name, use)
            case nodes.Dict(items=items):
                for pair in items:
                    self._literal(pair.key, KEYS_OF.get(use))
                    is_card = use == "piece" and isinstance(pair.key, nodes.Const) and pair.key.value == "card"
                    self._literal(pair.value, "card" if is_card else None)
            case nodes.CondExpr():
                self._literal(node.expr1, use)
                self._literal(node.expr2, use)
            case nodes.Concat(nodes=[nodes.Name() as first, *_]) if use == "want":  # kind ~ " >= 1"
                self._literal(first, "selector")
            case nodes.List() | nodes.Tuple() | nodes.Or() | nodes.Add():
                for child in node.iter_child_nodes():
                    self._literal(child, use)


def _lone_value(tree: nodes.Node) -> nodes.Node:
    """A text that is one `{{ x }}` gives x itself."""
    if isinstance(tree, nodes.Template) and len(tree.body) == 1 and isinstance(output := tree.body[0], nodes.Output):
        parts = [each for each in output.nodes if not isinstance(each, nodes.TemplateData) or each.data.strip()]
        return parts[0] if len(parts) == 1 else tree
    return tree


def _joined(sorts: Sequence[Sort]) -> Sort:
    """Return the sort of a value that may be any of these."""
    telling = set(sorts) - {"other"}
    return telling.pop() if len(telling) == 1 else "unknown" if telling else "other"
