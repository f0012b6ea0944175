"""Card markup: **bold**, *italic*, ==highlight==, :icon-name: and line breaks. Everything else is text."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from cardgen.text.scripts import is_unspaced

_TOKEN = re.compile(r"\\[\\*=:n]|\*+|={2,}|:(?=[\w-]{0,80}[^\W\d_])\w[\w-]{0,80}:")
_LINE_END = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")
_MEANINGS = {"*": ("italic",), "**": ("bold",), "***": ("bold", "italic"), "==": ("highlight",)}


class Span(NamedTuple):
    text: str  # line breaks are \n
    bold: bool = False
    italic: bool = False
    highlight: bool = False
    icon: bool = False  # then `text` is the icon's name
    font: str = ""  # in place of the style's


@dataclass(eq=False)
class _Marker:
    unpaired: list[str]
    opens: list[str] = field(default_factory=list)
    closes: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "".join({"bold": "**", "italic": "*", "highlight": "=="}[meaning] for meaning in self.unpaired)


_NO_MARKER = _Marker([])


def may_hold_markup(word: str) -> bool:
    return _TOKEN.search(word) is not None


def read_markup(text: str) -> list[Span]:
    spans: list[Span] = []
    for looks, group in groupby(_styled(_tokens(_LINE_END.sub("\n", text))), lambda span: span[1:]):
        alike = list(group)
        spans += alike if alike[0].icon else [Span("".join(span.text for span in alike), *looks)]
    return spans


def _styled(tokens: list[Span | _Marker]) -> Iterator[Span]:
    depth = dict.fromkeys(("bold", "italic", "highlight"), 0)
    for token in tokens:
        marker = token if isinstance(token, _Marker) else _NO_MARKER
        for meaning in marker.closes:
            depth[meaning] -= 1
        if text := token.text:
            icon = isinstance(token, Span) and token.icon
            yield Span(text, depth["bold"] > 0, depth["italic"] > 0, depth["highlight"] > 0, icon)
        for meaning in marker.opens:
            depth[meaning] += 1


def _tokens(text: str) -> list[Span | _Marker]:
    tokens: list[Span | _Marker] = []
    waiting: dict[str, list[_Marker]] = {"bold": [], "italic": [], "highlight": []}
    done = at = 0
    while found := _TOKEN.search(text, at):
        typed, (start, at) = found[0], found.span()
        before, after = text[start - 1 : start] or " ", text[at : at + 1] or " "
        token: Span | _Marker
        if typed[0] == "\\":
            token = Span("\n" if typed[1] == "n" else typed[1])
        elif typed in _MEANINGS:
            token = _pair(typed, before, after, waiting)
        elif typed[0] == ":" and not _in_word(before) and not _in_word(after):
            token = Span(typed[1:-1], icon=True)
        else:
            at -= typed[0] == ":"  # its last colon may yet open an icon
            continue
        tokens += [Span(text[done:start]), token]
        done = at
    return [*tokens, Span(text[done:])]


def _pair(typed: str, before: str, after: str, waiting: dict[str, list[_Marker]]) -> _Marker:
    """Close what this marker can, and leave the rest of it waiting if it may open."""
    marker = _Marker(list(_MEANINGS[typed]))
    for meaning in _MEANINGS[typed]:
        if waiting[meaning] and not before.isspace() and not _in_word(after):
            opener = waiting[meaning].pop()
            opener.unpaired.remove(meaning)
            opener.opens.append(meaning)
            marker.unpaired.remove(meaning)
            marker.closes.append(meaning)
        elif not after.isspace() and not _in_word(before):
            waiting[meaning].append(marker)
    return marker


def _in_word(character: str) -> bool:
    # Chinese and Japanese have no spaces to set a marker off with.
    return character.isalnum() and not is_unspaced(character)
