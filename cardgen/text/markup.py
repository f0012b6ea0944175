"""Card markup: **bold**, *italic*, ==highlight==, :icon-name:, line breaks, and what a deck's dialect adds.

Everything else is text.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import reduce
from itertools import groupby
from typing import NamedTuple

from cardgen.core.markup import BASIC_TOKENS, MARKERS, MEANINGS, can_close, can_open, in_word, neighbours
from cardgen.deck.keys.text_keys import Pip, SpanStyle
from cardgen.sources.limits import MOST_LEVELS
from cardgen.text.dialect import Dialect

UNSTYLED = SpanStyle()
LINE_END = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")

_TOKEN = re.compile(BASIC_TOKENS)


class Span(NamedTuple):
    text: str  # line breaks are \n
    bold: bool = False
    italic: bool = False
    highlight: bool = False
    icon: bool = False  # then `text` is the name of the icon or pip
    font: str = ""  # in place of the style's
    style: SpanStyle = UNSTYLED  # the rest of what its tags ask for
    pip: Pip | None = None
    literal: bool = False  # its quotation marks stay as they are


@dataclass(eq=False)
class _Marker:
    unpaired: list[str]
    opens: list[str] = field(default_factory=list)
    closes: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "".join(MARKERS[meaning] for meaning in self.unpaired)


@dataclass(eq=False)
class _Tag:
    """One of a pair. A tag that finds no partner keeps its text, and prints."""

    text: str
    style: SpanStyle = UNSTYLED
    opener: _Tag | None = None


_Token = str | Span | _Marker | _Tag


def may_hold_markup(word: str) -> bool:
    return _TOKEN.search(word) is not None


def read_markup(text: str, dialect: Dialect | None = None) -> list[Span]:
    spans: list[Span] = []
    for looks, group in groupby(_styled(_tokens(LINE_END.sub("\n", text), dialect)), lambda span: span[1:]):
        alike = list(group)
        spans += alike if len(alike) == 1 or alike[0].icon else [Span("".join(span.text for span in alike), *looks)]
    return spans


def _styled(tokens: list[_Token]) -> Iterator[Span]:
    depth = dict.fromkeys(MARKERS, 0)
    tags: list[_Tag] = []
    style = UNSTYLED

    def span(text: str, icon: bool = False, pip: Pip | None = None, literal: bool = False) -> Span:
        bold, italic = depth["bold"] > 0 or bool(style.bold), (depth["italic"] > 0) != bool(style.italic)
        highlight = depth["highlight"] > 0 or style.highlight is not None
        rest = style._replace(strike=True) if depth["strike"] else style
        return Span(text, bold, italic, highlight, icon, style.font or "", rest, pip, literal)

    for token in tokens:
        if isinstance(token, str):
            if token:
                yield span(token)
        elif isinstance(token, _Marker):
            for meaning in token.closes:
                depth[meaning] -= 1
            if token.unpaired:
                yield span(token.text)
            for meaning in token.opens:
                depth[meaning] += 1
        elif isinstance(token, Span):
            yield span(token.text, token.icon, token.pip, token.literal)
        elif token.text:
            yield span(token.text)
        else:
            tags = [tag for tag in tags if tag is not token.opener] if token.opener else [*tags, token]
            style = reduce(SpanStyle.under, [tag.style for tag in tags], UNSTYLED)


def _tokens(text: str, dialect: Dialect | None) -> list[_Token]:
    tokens: list[_Token] = []
    waiting: dict[str, list[_Marker]] = {meaning: [] for meaning in MARKERS}
    open_tags: dict[str, list[_Tag]] = defaultdict(list)
    search = (dialect.token if dialect else _TOKEN).search
    done = at = 0
    while found := search(text, at):
        typed, (start, at) = found[0], found.span()
        before, after = neighbours(found)
        more: list[_Token] = []
        if typed[0] == ":":
            if not in_word(before) and not in_word(after):
                name, _, number = typed[1:-1].partition("=")
                more = [Span(name, icon=True, pip=Pip(None, name, number, shape="none") if number else None)]
        elif dialect and found.lastgroup:
            more = _of_dialect(found, dialect, open_tags)
        elif typed[0] == "\\":
            more = [Span("\n" if typed[1] == "n" else typed[1])]
        elif typed in MEANINGS:
            more = [_pair(typed, before, after, waiting)]
        if more:
            tokens += [text[done:start], *more]
            done = at
        elif found.lastgroup:  # it is text, and may hold markup
            at = start + 1
        else:
            at -= typed[0] == ":"  # its last colon may yet open an icon
    return [*tokens, text[done:]]


def _of_dialect(found: re.Match[str], dialect: Dialect, open_tags: dict[str, list[_Tag]]) -> list[_Token]:
    typed = found[0]
    if typed[0] == "\\":
        return [Span(typed[1:], literal=typed[1] in "\"'")]
    if found.lastgroup == "entity":
        from html import unescape
        from html.entities import html5

        # HTML would also read the `&not` of `&nothing;`, and drop a control character.
        meant = unescape(typed) if typed[1:] in html5 or re.fullmatch(r"&#([0-9]+|[xX][0-9a-fA-F]+);", typed) else ""
        return [Span(meant, literal=meant in "\"'")] if meant and meant != "\ufffd" else []
    if found.lastgroup == "pips":
        pips = dialect.pips
        return [Span(symbol, icon=True, pip=pips.pip(symbol)) for symbol in pips.symbols(typed)] if pips else []
    name, attributes = found["name"], (found["attributes"] or "").strip()
    waiting = open_tags[name if name in dialect.styles else name.lower()]
    if dialect.html and name.lower() == "br" and attributes in ("", "/"):
        return [Span("\n")]
    if found["closes"]:
        if not waiting or attributes:
            return []
        waiting[-1].text = ""
        return [_Tag("", opener=waiting.pop())]
    if len(waiting) >= MOST_LEVELS or (style := dialect.style(name, attributes)) is None:
        return []
    waiting.append(_Tag(typed, style))
    return [waiting[-1]]


def _pair(typed: str, before: str, after: str, waiting: dict[str, list[_Marker]]) -> _Marker:
    """Close what this marker can, and leave the rest of it waiting if it may open."""
    marker = _Marker(list(MEANINGS[typed]))
    for meaning in MEANINGS[typed]:
        if waiting[meaning] and can_close(before, after):
            opener = waiting[meaning].pop()
            opener.unpaired.remove(meaning)
            opener.opens.append(meaning)
            marker.unpaired.remove(meaning)
            marker.closes.append(meaning)
        elif can_open(before, after):
            waiting[meaning].append(marker)
    return marker
