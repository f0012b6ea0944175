"""The references in a selector, a want or a check's `where`, as their one grammar reads them."""

from collections.abc import Callable, Iterable, Iterator
from typing import Literal

from cardgen.checks.deck_names import DeckNames
from cardgen.checks.selectors.grammar import parse_selector, parse_want, parse_where
from cardgen.checks.selectors.tree import Condition, Selector, Span, leaves
from cardgen.core.problems import Mistake
from cardgen.editor.references.model import Kind, Mention

SelectorForm = Literal["selector", "want", "condition"]


class SelectorReader:
    """`in_jinja` finds what lies deeper in a condition than its shorthand goes. `card_fields` hold other cards."""

    def __init__(self, names: DeckNames, card_fields: set[str], in_jinja: Callable[[str], Iterable[Mention]]) -> None:
        self._names, self._card_fields, self._in_jinja = names, card_fields, in_jinja

    def read(self, text: str, form: SelectorForm) -> list[Mention]:
        try:
            selector = self._parse(text, form)
        except Mistake:
            return []
        found: dict[int, Mention] = {}  # by where each starts, since both readers may find one
        for leaf in leaves(selector):
            if isinstance(leaf, Condition):
                deeper = self._in_jinja(text[leaf.start : leaf.end])
                found |= {leaf.start + each.start: each.shifted(leaf.start) for each in deeper}
            for mention in (each for span in leaf.spans for each in self._mentions(text, span)):
                found.setdefault(mention.start, mention)
        return list(found.values())

    def _parse(self, text: str, form: SelectorForm) -> Selector:
        if form == "want":
            return parse_want(text, self._names).selector
        return parse_where(text, self._names) if form == "condition" else parse_selector(text, self._names)

    def _mentions(self, text: str, span: Span) -> Iterator[Mention]:
        deck = self._names.deck
        start, end = span.start, span.end
        if text[start] in "'\"" and text[end - 1] == text[start]:
            start, end = start + 1, end - 1
        if span.kind == "field":
            yield from [Mention("field", span.name, start, end)] if span.name in deck.labels else []
        elif span.kind == "value":
            is_card = span.field == "id" or span.field in self._card_fields
            wanted = "id" if is_card else span.field
            for meaning in self._names.meanings(span.name):
                if meaning.kind == wanted:
                    yield Mention(_kind(meaning.kind), meaning.name, start, end, "plain" if span.quoted else "word")
        else:
            has_prefix = text[:start].rstrip().endswith(":")
            yield Mention(_kind(span.kind), span.name, start, end, "plain" if has_prefix else "selector")


def _kind(kind: Literal["id", "type", "pile"]) -> Kind:
    return "card" if kind == "id" else kind
