"""The markup that a deck has asked for, beyond what every card has."""

from __future__ import annotations

import re
from collections.abc import Mapping
from contextlib import suppress

from cardgen.core.colors import read_color
from cardgen.core.problems import Mistake
from cardgen.deck.keys.text_keys import SpanStyle
from cardgen.deck.model import Deck
from cardgen.deck.wording.pips import PipReader

BASIC_TOKENS = r"\\[\\*=:n]|\*+|={2,}|:(?=[\w-]{0,80}[^\W\d_])\w[\w-]{0,80}:"

_BOLD, _ITALIC, _STRIKE = SpanStyle(bold=True), SpanStyle(italic=True), SpanStyle(strike=True)
_HTML = {
    **{"b": _BOLD, "strong": _BOLD, "i": _ITALIC, "em": _ITALIC, "s": _STRIKE, "del": _STRIKE, "strike": _STRIKE},
    **{"u": SpanStyle(underline=True), "sub": SpanStyle(position="sub"), "sup": SpanStyle(position="super")},
}
_COLOR = re.compile(r"""(?:color\s*=|style\s*=\s*["']\s*color\s*:)\s*["']?([^"';]+);?\s*["']?""", re.IGNORECASE)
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
        self.smart_quotes = deck.smart_quotes
        has_tags = self.html or bool(self.styles)
        self.escapable = "\\*=:" + "<" * has_tags + "&" * self.html + "{" * bool(self.pips)
        self.escapable += "~|.)•-" * self.markdown + "\"'" * self.smart_quotes
        tokens = [
            (True, r"\\n"),
            (
                deck.replace or deck.keywords,
                rf"(?P<kept>\\(?:{alternatives(deck.replace)}|(?i:{alternatives(deck.keywords)})))",
            ),
            (True, rf"(?P<escape>\\[{re.escape(self.escapable)}])"),
            (True, r"(?P<numbered>:(?=[\w-]{0,80}[^\W\d_])\w[\w-]{0,80}=[^\s:=]{1,4}:)"),
            (has_tags, r"(?P<tag><(?P<closes>/?)(?P<name>[^\W\d][\w-]{0,99})(?P<attributes>[\s/][^<>\n]{0,200})?>)"),
            (self.html, r"(?P<entity>&#?\w{1,32};)"),
            (self.markdown, "~{2,}"),
            (self.pips, rf"(?P<pips>\{{[^{{}}\s]{{1,40}}\}}|\\?{self.pips and self.pips.bare_pattern})"),
            (True, BASIC_TOKENS),
        ]
        self.token = re.compile("|".join(pattern for wanted, pattern in tokens if wanted))

    def escaped(self, text: str) -> str:
        return "".join("\\" + character if character in self.escapable else character for character in text)

    def style(self, name: str, attributes: str) -> SpanStyle | None:
        """Return what an opening tag does, or None if it is text."""
        if not attributes:
            return self.styles.get(name) or (_HTML.get(name.lower()) if self.html else None)
        if self.html and name.lower() in ("font", "span") and (found := _COLOR.fullmatch(attributes)):
            with suppress(Mistake):
                return SpanStyle(color=read_color(found[1]))
        return None


def dialect_of(deck: Deck) -> Dialect | None:
    asked = deck.markup or deck.text_styles or deck.replace or deck.keywords or deck.pips or deck.smart_quotes
    return Dialect(deck) if asked else None
