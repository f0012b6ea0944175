"""Values that differ only in capitals. A design may colour them alike, but they are counted apart."""

from collections.abc import Iterable, Iterator

from cardgen.checks.deck_names import nested
from cardgen.checks.selectors.grammar import parse_want
from cardgen.checks.selectors.tree import spans_of
from cardgen.checks.stats import Breakdown, label_of
from cardgen.checks.view import DeckView
from cardgen.core.problems import Problem
from cardgen.core.words import listed


def in_wants(view: DeckView, wants: Iterable[str]) -> Iterator[Problem]:
    """Tell of the other spellings of each text that a want compares a field with."""
    spans = (span for text in wants for span in spans_of(parse_want(text, view.names)[0]) if span.kind == "value")
    for field, text in dict.fromkeys((span.field, span.name) for span in spans):
        values = (item for card in view.cards() if field in card.names() for item in nested(card.lookup(field)))
        alike = (value for value in values if isinstance(value, str) and value.casefold() == text.casefold())
        yield from _counted_apart(label_of(view.deck, field), alike)


def in_breakdown(table: Breakdown) -> Iterator[Problem]:
    yield from _counted_apart(table.label, (group.value for group in table.groups))


def _counted_apart(label: str, values: Iterable[object]) -> Iterator[Problem]:
    spellings: dict[str, list[str]] = {}
    for text in dict.fromkeys(value for value in values if isinstance(value, str)):
        spellings.setdefault(text.casefold(), []).append(f'"{text}"')
    for quoted in spellings.values():
        if len(quoted) > 1:
            message = f"{listed(quoted)} under {label} differ only in capitals, and are counted apart"
            yield Problem(message, None, "if they are the same, spell them alike", "warning", "near-miss")
