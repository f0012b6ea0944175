"""Doubts about the lines of a Markdown file that stand among its cards and are on none, or on the wrong one."""

import re
from collections.abc import Sequence
from itertools import pairwise

from cardgen.core.problems import Place, Source
from cardgen.deck.doubts import MOST_OF_A_KIND, doubt, or_ignore
from cardgen.deck.model import Deck
from cardgen.sources.tables.markdown import Heading, Line, Part, Table, line_of, lines_with_words

_ODD_BULLET = re.compile(r"[^\w\s>#|]{1,3}\s+\S")  # such as `? Otter`, with no indent


def doubt_lines(deck: Deck, source: Source, parts: Sequence[Part], used: set[int], unread: set[int], hint: str) -> None:
    """`used` holds the lines that are on cards, and `unread` those of tables that the user left out."""
    first, last = min(used), max(used)
    accounted = used | unread | _heading_lines(parts)
    lines = []
    for line in lines_with_words(source):
        is_at_an_end = line in (first - 1, last + 1) and _has_odd_bullet(source, line)
        if line not in accounted and (first < line < last or is_at_an_end):
            lines.append(line)
    _doubt_each(deck, source, lines, "this line stands among the cards, but is on none of them", hint)


def doubt_joined_lines(deck: Deck, source: Source, parts: Sequence[Part]) -> None:
    """Markdown adds a line to the item above it, even if it starts with a sign that was meant for a bullet."""
    lines = [line_of(part.cell) for part in parts if isinstance(part, Line) and part.depth and not part.starts_item]
    message = "this line is added to the card above it, but may be a card of its own"
    hint = "if it is a card, start it with `- `, and if not, indent it"
    _doubt_each(deck, source, [line for line in lines if _has_odd_bullet(source, line)], message, hint)


def _doubt_each(deck: Deck, source: Source, lines: Sequence[int], message: str, hint: str) -> None:
    for line in lines[:MOST_OF_A_KIND]:
        doubt(deck, "stray-line", message, Place(source, line), f"{hint}; {or_ignore(deck, 'stray-line')}")


def _has_odd_bullet(source: Source, line: int) -> bool:
    return bool(_ODD_BULLET.match(source.lines[line - 1]))


def _heading_lines(parts: Sequence[Part]) -> set[int]:
    """A heading with something under it divides the file, and one with nothing may be a card."""
    return {
        line_of(part.cell)
        for part, following in pairwise(parts)
        if isinstance(part, Heading) and (isinstance(following, Line | Table) or following.level > part.level)
    }
