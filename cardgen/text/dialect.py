"""The markup that a deck has asked for, beyond what every card has."""

from __future__ import annotations

import copy
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property

from cardgen.core import markup
from cardgen.core.colors import read_color
from cardgen.core.problems import Mistake
from cardgen.core.words import closest, suggest
from cardgen.deck.keys.text_keys import IconNumber, SpanStyle
from cardgen.deck.model import Deck
from cardgen.deck.wording.pips import PipReader

_BOLD, _ITALIC, _STRIKE = SpanStyle(bold=True), SpanStyle(italic=True), SpanStyle(strike=True)
_HTML = {
    **{"b": _BOLD, "strong": _BOLD, "i": _ITALIC, "em": _ITALIC, "s": _STRIKE, "del": _STRIKE, "strike": _STRIKE},
    **{"u": SpanStyle(underline=True), "sub": SpanStyle(position="sub"), "sup": SpanStyle(position="super")},
}
_TAG = re.compile(rf"<(?P<closes>/?)(?P<name>{markup.TAG_NAME})(?P<attributes>{markup.TAG_ATTRIBUTES})?>")
_TAG_OR_ESCAPE = re.compile(rf"\\.|{_TAG.pattern}")
_MOST_JUDGED = 20  # tags in one text
_OF_KEYWORDS = {"keyword": _BOLD, "reminder": _ITALIC}


class Dialect:
    def __init__(self, deck: Deck) -> None:
        from cardgen.deck.wording.expansion import alternatives

        self.html, self.markdown = "html" in deck.markup, "markdown" in deck.markup
        self.styles: Mapping[str, SpanStyle] = deck.text_styles | {
            name: usual.under(deck.text_styles.get(name, usual))
            for name, usual in _OF_KEYWORDS.items()
            if deck.keywords
        }
        self.pips = PipReader(deck.pips) if deck.pips else None
        self._numbers = {_icon_key(name): number for name, number in deck.icon_numbers.items()}
        self._declared = list(deck.text_styles)
        self._replaced = list(deck.replace)
        self.smart_quotes = deck.smart_quotes
        has_tags = self.html or bool(self.styles)
        self.escapable = markup.ESCAPABLE + "<" * has_tags + "&" * self.html + "{" * bool(self.pips)
        self.escapable += "~|.)•-" * self.markdown + "\"'" * self.smart_quotes
        tokens = [
            (True, r"\\n"),
            (
                deck.replace or deck.keywords,
                rf"(?P<kept>\\(?:{alternatives(deck.replace)}|(?i:{alternatives(deck.keywords)})))",
            ),
            (True, rf"(?P<escape>\\[{re.escape(self.escapable)}])"),
            (True, rf"(?P<numbered>{markup.NUMBERED_ICON})"),
            (has_tags, rf"(?P<tag>{_TAG.pattern})"),
            (self.html, rf"(?P<entity>{markup.ENTITY})"),
            (self.markdown, markup.STRIKE),
            (self.pips, rf"(?P<pips>{markup.BRACED_PIPS}|\\?{self.pips and self.pips.bare_pattern})"),
            (True, markup.BASIC_TOKENS),
        ]
        self.token = re.compile("|".join(pattern for wanted, pattern in tokens if wanted))

    @cached_property
    def without_pips(self) -> Dialect:
        """Its escapes still work, so that a text reads the same in a layer with pips and one without."""
        plain = copy.copy(self)
        plain.pips = None
        return plain

    def number_on(self, icon: str) -> IconNumber:
        return self._numbers.get(_icon_key(icon), IconNumber())

    def style(self, name: str, attributes: str) -> SpanStyle | None:
        """Return what an opening tag does, or None if it is text."""
        if not attributes:
            return self.styles.get(name) or (_HTML.get(name.lower()) if self.html else None)
        if self.html and name.lower() in ("font", "span") and (found := markup.HTML_COLOR.fullmatch(attributes)):
            with suppress(Mistake):
                return SpanStyle(color=read_color(found[1]))
        return None

    def misspelt_styles(self, text: str) -> Iterator[Mistake]:
        """Find the tags that are no style, but are like one or come as a pair. Any other may be meant to print."""
        found = _TAG_OR_ESCAPE.finditer(text) if self._declared and "<" in text else ()
        tags = [tag for tag in found if tag["name"] and not tag["attributes"] and tag[0] not in self._replaced]
        names = dict.fromkeys(tag["name"] for tag in tags)
        unknown = [name for name in names if name not in self.styles and name.lower() not in _HTML]
        for name in unknown[:_MOST_JUDGED]:
            is_pair = len({tag["closes"] for tag in tags if tag["name"] == name}) == 2
            if is_pair or closest(name, self._declared, 0.75):
                hint = suggest(name, self._declared, "declare it under text_styles")
                message = f'no text style is called "{name}", so its tag prints as typed'
                yield Mistake(message, hint, code="near-miss")


def _icon_key(name: str) -> str:
    return re.sub(r"[\s_-]+", "-", name.lower())


def escapable_in(dialect: Dialect | None) -> str:
    return dialect.escapable if dialect else markup.ESCAPABLE


def dialect_of(deck: Deck) -> Dialect | None:
    asked = deck.markup or deck.text_styles or deck.replace or deck.keywords or deck.pips or deck.smart_quotes
    return Dialect(deck) if asked or deck.icon_numbers else None
