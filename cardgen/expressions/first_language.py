"""A formula's own words are in the first language, so it compares them with the card's words in that language."""

from collections.abc import Callable
from typing import Any

from jinja2 import nodes
from jinja2.visitor import NodeTransformer

from cardgen.expressions.comparisons import filtered

FIRST_CARD = "_first_card"

_SEARCHES = ("startswith", "endswith", "count", "find", "index")
# `untranslated` only marks a place for `Untranslated`. The other's name holds a space, so that nobody can type it.
LANGUAGE_FILTERS: dict[str, Callable[..., Any]] = {
    "untranslated": lambda value: value,
    "original card": lambda card: getattr(card, "original", None) or card,
}


class Untranslated(NodeTransformer):
    """Makes `card.clan | untranslated` read the field of the card in the first language."""

    def visit_Filter(self, node: nodes.Filter) -> nodes.Node:
        field = node.node
        if node.name == "untranslated" and isinstance(field, nodes.Getattr | nodes.Getitem):
            field.node = filtered("original card", field.node)
        return self.generic_visit(node)


class FirstLanguage(NodeTransformer):
    """Makes `'Draw' in card.text` read FIRST_CARD, so that every language takes the same branch."""

    def __init__(self, tree: nodes.Node) -> None:
        self._is_card_reused = any(name.name == "card" and name.ctx != "load" for name in tree.find_all(nodes.Name))

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        if self._is_card_reused or not _compares_words(node):
            return super().generic_visit(node)
        for name in node.find_all(nodes.Name):
            if name.name == "card":
                name.name = FIRST_CARD
        return node


def _compares_words(node: nodes.Node) -> bool:
    is_search = isinstance(node, nodes.Call) and isinstance(node.node, nodes.Getattr) and node.node.attr in _SEARCHES
    if not (is_search or isinstance(node, nodes.Compare | nodes.Test)):
        return False
    return any(isinstance(each.value, str) and each.value != "" for each in node.find_all(nodes.Const))
