"""Reads a selector. From the loosest binding to the tightest:

    selector = selector "where" selector
             | selector "or" selector
             | selector "and" selector
             | "not" selector
             | "(" selector ")"
             | name                 a type, a pile, an id or `all`, perhaps after `type:`, `pile:` or `id:`
             | condition            Jinja, with the shorthand of `shorthand.py`
    want     = selector [sign number]

Names have no quotes and may hold any word, so the deck settles what is one: `Salt and Pepper` is a name if a card has
it. A word that is both a name and a field is the name in a plain list of names, and the field anywhere else.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from typing import Literal, NamedTuple

from cardgen.checks.clauses import TOKEN
from cardgen.checks.deck_names import DeckNames, without_prefix
from cardgen.checks.selectors.shorthand import CONSTANTS, OPERATORS, SCOPE_NAMES, Shorthand, Token, is_string
from cardgen.checks.selectors.tree import Combination, Condition, Name, Selector, Span, leaves
from cardgen.core.problems import Mistake

WANT_FORM = "write a want like 'creature >= 1' or '(cost <= 2) >= 3', in quotes"

_LONGEST, _DEEPEST = 200_000, 40
_SIGN = re.compile(r"[=<>≤≥]")
_BARE_WORDS = re.compile(r"[\w: -]+")
_COUNTED = re.compile(r"(.*[^<>=!\s])\s*(>=|<=|==|=|>|<|≥|≤)\s*([0-9]{1,9})\s*", re.S)
_COUNT_LACKING = re.compile(r"[<>≤≥]|=[\s\d.-]*$")

Tokens = Sequence[Token]


class WantText(NamedTuple):
    selector: Selector
    subject: str  # the selector as it was typed
    sign: str  # empty if no number is given
    number: int


def parse_selector(text: str, names: DeckNames) -> Selector:
    """Raise Mistake only if it is empty or past a limit: unknown names and broken Jinja are left to `Selection`."""
    return _Parser(names, names.fields).selector(_tokens(text))


def parse_where(text: str, names: DeckNames) -> Selector:
    """Read a check's `where`: one condition, unless it names cards. `players` and `none` are as in its `expect`."""
    tokens, reserved = _tokens(text), CONSTANTS | SCOPE_NAMES
    fields = [name for name in names.fields if name not in CONSTANTS]
    with suppress(Mistake):  # a condition may nest more deeply than a selector
        selector = _Parser(names, fields, reserved).selector(tokens, names_win=False)
        named = [leaf for leaf in leaves(selector) if isinstance(leaf, Name)]
        if named and all(name.spans and _is_no_expression(name.text, reserved) for name in named):
            return selector
    return Shorthand(tokens, fields, reserved).condition()


def _is_no_expression(name: str, reserved: frozenset[str]) -> bool:
    """Names are matched loosely, and `values.hard` must not be taken for a card that is called "Values Hard"."""
    return bool(_BARE_WORDS.fullmatch(name)) and reserved.isdisjoint(name.split())


def parse_want(text: str, names: DeckNames) -> WantText:
    _require_short(text)
    _require_one_want(text, names)
    if found := _COUNTED.fullmatch(text):
        return WantText(parse_selector(found[1], names), found[1].strip(), found[2], int(found[3]))
    if _COUNT_LACKING.search(text.rpartition(")")[2]):
        raise Mistake("the number of cards is missing: end it with how many cards are wanted", code="invalid-odds")
    return WantText(parse_selector(text, names), text.strip(), "", 1)


def _require_one_want(text: str, names: DeckNames) -> None:
    """`beast >= 2 and trick >= 1` is two."""
    tokens = list(TOKEN.finditer(text))
    for word in ("and", "or"):
        for part in _split(tokens, word)[:-1]:
            subject = found[1].strip() if (found := _COUNTED.fullmatch(_text(part))) else ""
            if subject not in names.fields and names.meanings(subject):
                hint = f"give '{_text(part)}' as a want of its own: a hand must meet every want"
                raise Mistake("only the last number can be a number of cards", hint, code="invalid-odds")


def _require_short(text: str) -> None:
    if len(text) > _LONGEST:
        raise Mistake(f"this is longer than the limit of {_LONGEST:,} characters", "shorten it", code="over-limit")


def _tokens(text: str) -> Tokens:
    _require_short(text)
    if not text.strip():
        raise Mistake("this names no cards", "write a type, a pile, an id, all or a condition", code="unknown-card")
    return list(TOKEN.finditer(text))


def _text(tokens: Tokens) -> str:
    return tokens[0].string[tokens[0].start() : tokens[-1].end()]


def _outside_brackets(tokens: Tokens) -> Iterator[int]:
    """Yield the index of each token that lies in no brackets, with the outermost opening brackets."""
    depth = 0
    for at, token in enumerate(tokens):
        if not depth:
            yield at
        depth += (token[0] in ("(", "[", "{")) - (token[0] in (")", "]", "}"))


def _split(tokens: Tokens, word: str) -> list[Tokens]:
    """Return the parts that a word joins, or the whole if it joins nothing."""
    cuts = [at for at in _outside_brackets(tokens) if tokens[at][0] == word and tokens[at - 1][0] != "."]
    parts = [tokens[before + 1 : after] for before, after in zip([-1, *cuts], [*cuts, len(tokens)], strict=True)]
    return parts if all(parts) else [tokens]


def _is_bracketed(tokens: Tokens) -> bool:
    is_enclosed = len(tokens) > 2 and tokens[0][0] == "(" and tokens[-1][0] == ")"
    return is_enclosed and list(_outside_brackets(tokens)) == [0]


class _Parser:
    def __init__(self, names: DeckNames, fields: Collection[str], reserved: Collection[str] = ()) -> None:
        self._names = names
        self._fields = set(fields)
        self._reserved = reserved

    def selector(self, tokens: Tokens, depth: int = 0, *, names_win: bool = True) -> Selector:
        if depth > _DEEPEST:
            raise Mistake(f"this is nested past the limit of {_DEEPEST} levels", "simplify it", code="over-limit")
        if listed := self._list_of_names(tokens, () if names_win else self._fields):
            return listed
        if _is_bracketed(tokens):
            return self.selector(tokens[1:-1], depth + 1, names_win=names_win)
        return self._combination(tokens, depth + 1, names_win) or self._leaf(tokens, names_win)

    def _list_of_names(self, tokens: Tokens, fields: Collection[str]) -> Selector | None:
        """Read `quest` or `rope or lamp`. Names that are spelled exactly come before those that are matched loosely."""
        for loosely in (False, True):
            for parts in ([tokens], _split(tokens, "or")):
                if all(_text(part) not in fields and self._is_name(part, loosely) for part in parts):
                    names = tuple(map(self._name, parts))
                    return Combination("or", names) if names[1:] else names[0]
        return None

    def _is_name(self, tokens: Tokens, loosely: bool) -> bool:
        text = _text(tokens)
        if text == "all" or self._names.meanings(text, loosely=False):
            return True
        # Matching loosely overlooks signs, and `cost > 2` must not be taken for a card that is called "Cost 2".
        words = {token[0] for token in tokens}
        reads_field = (_SIGN.search(text) and words & self._fields) or "card." in text
        return loosely and not reads_field and not _is_bracketed(tokens) and bool(self._names.meanings(text))

    def _combination(self, tokens: Tokens, depth: int, names_win: bool) -> Selector | None:
        subject, *narrowing = _split(tokens, "where")
        if narrowing and not self._is_one_value(tokens):
            parts = [self.selector(subject, depth, names_win=names_win)]
            parts += [self.selector(part, depth, names_win=False) for part in narrowing]
            return Combination("and", tuple(parts))
        if _split(tokens, "if")[1:]:  # `a if b else c` binds more loosely than `or`
            return None
        if (pieces := _split(tokens, "or"))[1:]:
            return self._combined("or", pieces, tokens, depth)
        if (pieces := _split(tokens, "and"))[1:]:
            return self._combined("and", pieces, tokens, depth)
        if tokens[0][0] == "not" and tokens[1:]:
            return self._combined("not", [tokens[1:]], tokens, depth)
        return None

    def _combined(self, word: Literal["and", "or", "not"], pieces: list[Tokens], whole: Tokens, depth: int) -> Selector:
        parts = tuple(self.selector(piece, depth, names_win=False) for piece in pieces)
        if all(isinstance(part, Condition) for part in parts):
            return self._condition(whole)
        return Combination(word, parts)

    def _is_one_value(self, tokens: Tokens) -> bool:
        """Tell `title = Go where you like` from `set = tides where cost > 2`."""
        spans = self._condition(tokens).spans
        return len(spans) == 2 and spans[1].end == tokens[-1].end() and " where " in spans[1].name

    def _leaf(self, tokens: Tokens, names_win: bool) -> Selector:
        """What is neither a known name nor clearly a condition is taken for a misspelt name."""
        text = _text(tokens)
        known = self._fields if names_win else self._fields | CONSTANTS
        if _BARE_WORDS.fullmatch(text):
            words = set(text.split())
            is_condition = bool(words & known) and (len(words) == 1 or bool(words & {*OPERATORS, "-"}))
        else:
            words = {token[0] for token in tokens}
            has_jinja = bool(words & {*known, *SCOPE_NAMES, "|", "["}) or any(map(is_string, words))
            is_condition = has_jinja or bool(_SIGN.search(text))
        return self._condition(tokens) if is_condition else self._name(tokens)

    def _condition(self, tokens: Tokens) -> Condition:
        return Shorthand(tokens, self._fields, self._reserved).condition()

    def _name(self, tokens: Tokens) -> Name:
        text, end = _text(tokens), tokens[-1].end()
        start = end - len(without_prefix(text)[1])
        meanings = [] if text == "all" else self._names.meanings(text)
        return Name(text, tuple(Span(kind, name, start, end) for kind, name in meanings))
