"""Spells out a condition's shorthand: `cost=2 and set=tides` is `card.cost == 2 and card.set == 'tides'`.

Shells make quoting hard, and a designer shouldn't need Jinja to pick cards. What is Jinja already stays as it is.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from typing import Literal

from cardgen.checks.selectors.tree import Condition, Span

Token = re.Match[str]

OPERATORS = frozenset({"and", "or", "not", "in", "is", "if", "else"})
SCOPE_NAMES = frozenset({"card", "values", "deck"})
CONSTANTS = frozenset({"players", "yes", "no", "true", "false", "none", "True", "False", "None"})

_NOT_TEXT = frozenset({"true", "false", "yes", "no", "players"})
_EQUALS = ("=", "==", "!=")
_SIGNS = {"=": "==", "≥": ">=", "≤": "<="}
_WORDS = re.compile(r"\w[\w -]*")
_PART_OF_TEXT = re.compile(r"[\w-]")
_NUMBER = re.compile(r"[\d_]+(e-?\d+)?\b|0[xob]\w+", re.IGNORECASE)
_END_OF_VALUE = ("", "and", "or", ")", "]", "}", ",")


def is_string(token: str) -> bool:
    return len(token) > 1 and token[0] in "'\""


class Shorthand:
    """`fields` may be written without `card.`, and `reserved` words are never taken for text."""

    def __init__(self, tokens: Sequence[Token], fields: Collection[str], reserved: Collection[str]) -> None:
        self._tokens, self._text = tokens, tokens[0].string
        self._fields = set(fields) - OPERATORS - SCOPE_NAMES
        self._not_text = {*fields, *reserved, *_NOT_TEXT}
        self._known = {*fields, *CONSTANTS, *SCOPE_NAMES}
        self._spans: list[Span] = []
        self._edits: list[tuple[int, int, str]] = []

    def condition(self) -> Condition:
        at = 0
        in_call: list[bool] = []  # for each open bracket
        while at < len(self._tokens):
            word = self._word(at)
            if word in ("(", "[", "{"):
                before = self._word(at - 1)
                in_call.append(word == "(" and before.isidentifier() and before not in OPERATORS)
            elif word in (")", "]", "}"):
                del in_call[-1:]
            elif in_call[-1:] == [True] and self._word(at - 1) in ("(", ",") and self._word(at + 1) == "=":
                at += 1  # the name of an argument, as in `sort(reverse=true)`
            elif found := self._field(at):
                at = self._comparison(at, *found)
            else:
                self._spell_sign(at)
            at += 1
        start, end = self._tokens[0].start(), self._tokens[-1].end()
        spans = sorted(self._spans, key=lambda span: span.start)
        return Condition(self._edited(start, end), start, end, tuple(spans))

    def _word(self, at: int) -> str:
        return self._tokens[at][0] if 0 <= at < len(self._tokens) else ""

    def _field(self, at: int) -> tuple[str, int] | None:
        """Return the field that is named from this token on, and the last token of that."""
        word, before, after = self._word(at), self._word(at - 1), self._word(at + 1)
        is_test = before == "is" or (before == "not" and self._word(at - 2) == "is")
        if before in (".", "|") or is_test or after == "(":
            return None
        if word == "card" and after == "." and self._word(at + 2):
            return self._note("field", at + 2), at + 2
        if word == "card" and after == "[" and is_string(self._word(at + 2)) and self._word(at + 3) == "]":
            return self._note("field", at + 2), at + 3
        # An unknown word that is compared with something is meant as a field, and is reported as one.
        is_misspelt = after in _EQUALS and word.isidentifier() and word not in self._known
        if word in self._fields or (is_misspelt and before in ("", "(", "and", "or", "not")):
            self._edits.append((self._tokens[at].start(), self._tokens[at].start(), "card."))
            return self._note("field", at), at
        return None

    def _comparison(self, first: int, field: str, last: int) -> int:
        """Read the values on either side of a field, and return the last token that is dealt with."""
        if self._word(first - 1).split()[-1:] in (["in"], ["=="], ["="], ["!="]) and is_string(self._word(first - 2)):
            self._note("value", first - 2, field)
        sign, value = self._word(last + 1), last + 2
        if sign.split()[-1:] == ["in"] and self._word(value) in ("[", "("):
            while is_string(self._word(value + 1)) and self._word(value) in ("[", "(", ","):
                self._note("value", value + 1, field)
                value += 2
        elif sign in _EQUALS and is_string(self._word(value)):
            self._note("value", value, field)
        elif sign in _EQUALS and (count := self._plain_words(value)):
            start, end = self._tokens[value].start(), self._tokens[value + count - 1].end()
            self._spell_sign(last + 1)
            self._spans.append(Span("value", self._text[start:end], start, end, field))
            self._edits.append((start, end, repr(self._text[start:end])))
            return value + count - 1
        return last

    def _plain_words(self, first: int) -> int:
        """Return how many tokens from here on are text without quotes, such as `Wild Thyme` or `2R`."""
        end = first
        while _PART_OF_TEXT.match(self._word(end)) and self._word(end) not in _END_OF_VALUE:
            end += 1
        if end == first or self._word(end) not in _END_OF_VALUE:
            return 0
        text = self._text[self._tokens[first].start() : self._tokens[end - 1].end()]
        is_plain = _WORDS.fullmatch(text) and not _NUMBER.match(text) and self._not_text.isdisjoint(text.split())
        return end - first if is_plain else 0

    def _spell_sign(self, at: int) -> None:
        if sign := _SIGNS.get(self._word(at)):
            self._edits.append((*self._tokens[at].span(), sign))

    def _note(self, kind: Literal["field", "value"], at: int, field: str = "") -> str:
        start, end = self._tokens[at].span()
        if quoted := is_string(self._word(at)):
            start, end = start + 1, end - 1
        self._spans.append(Span(kind, self._text[start:end], start, end, field, quoted))
        return self._text[start:end]

    def _edited(self, start: int, end: int) -> str:
        parts = []
        for edit_start, edit_end, new in self._edits:
            parts += [self._text[start:edit_start], new]
            start = edit_end
        return "".join([*parts, self._text[start:end]])
