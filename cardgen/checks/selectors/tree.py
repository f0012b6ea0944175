"""A selector as it was read. Every position is an index into its text."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, NamedTuple

from cardgen.checks.deck_names import NameKind


class Span(NamedTuple):
    """Where a selector names something. To rename that, replace `text[start:end]`."""

    kind: NameKind | Literal["field", "value"]
    name: str  # as the deck spells it, which may not be as it was typed; a value is without its quotes
    start: int
    end: int
    field: str = ""  # that a value is compared with
    quoted: bool = False


class Name(NamedTuple):
    """A type, a pile, an id or `all`. It may be unknown."""

    text: str
    spans: tuple[Span, ...]  # one for each thing that has this name


class Condition(NamedTuple):
    source: str  # spelled out as Jinja: `card.set == 'tides'` for `set=tides`
    start: int
    end: int
    spans: tuple[Span, ...]


class Combination(NamedTuple):
    word: Literal["and", "or", "not"]
    parts: tuple[Selector, ...]


Selector = Name | Condition | Combination


def leaves(selector: Selector) -> Iterator[Name | Condition]:
    if isinstance(selector, Combination):
        for part in selector.parts:
            yield from leaves(part)
    else:
        yield selector


def spans_of(selector: Selector) -> list[Span]:
    return [span for leaf in leaves(selector) for span in leaf.spans]
