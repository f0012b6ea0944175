"""A paragraph's Markdown as spans, with the icons and highlights of card markup and the deck's own wording."""

import re
from collections.abc import Iterator, Sequence

from markdown_it.token import Token

from cardgen.core.markup import escaped
from cardgen.deck.model import Deck
from cardgen.deck.wording.expansion import wording_of
from cardgen.documents.rulebook import placeholders
from cardgen.text.dialect import dialect_of, escapable_in
from cardgen.text.markup import Span, read_markup
from cardgen.text.structure import as_lines

CODE_FONT = "Courier Prime"

# Markdown's emphasis rides through the reading of card markup as these characters.
_BOLD, _END_BOLD, _ITALIC, _END_ITALIC = "\ufde0", "\ufde1", "\ufde2", "\ufde3"
_SWITCH = re.compile(f"([{_BOLD}-{_END_ITALIC}])")
_AS_MARKUP = {
    "strong_open": _BOLD,
    "strong_close": _END_BOLD,
    "em_open": _ITALIC,
    "em_close": _END_ITALIC,
    "softbreak": " ",
    "hardbreak": "\n",
}


class InlineReader:
    """Its methods raise Mistake when a replacement or a reminder can't be worked out."""

    def __init__(self, deck: Deck) -> None:
        self._dialect = dialect_of(deck)
        self.wording = wording_of(deck)

    def card_text(self, text: str, keywords: bool = True, reminders: bool = False) -> list[Span]:
        return self.markup(self.wording.card_text(text, None, keywords, reminders) if self.wording else text)

    def markup(self, text: str) -> list[Span]:
        """Read card text in which the deck's wording stands already."""
        return read_markup(text, self._dialect)

    def value(self, text: str, is_worded: bool) -> list[Span]:
        """Read what Jinja printed. A card's lists and tables become plain lines, without their Markdown."""
        if self._dialect and self._dialect.markdown and ("\n" in text or "\\n" in text):
            text = as_lines(text)
        return self.markup(text) if is_worded else self.card_text(text)

    def spans(self, tokens: Sequence[Token], tag: str) -> list[Span]:
        """`tag` is Markdown's for the block. A heading marks no keywords, and only a paragraph gets reminders."""
        spans: list[Span] = []
        bold = italic = 0
        for span in self.card_text(self._as_markup(tokens, tag), not tag.startswith("h"), tag == "p"):
            for part in filter(None, _SWITCH.split(span.text)):
                if _SWITCH.match(part):
                    bold += (part == _BOLD) - (part == _END_BOLD)
                    italic += (part == _ITALIC) - (part == _END_ITALIC)
                else:
                    spans += self._with_values(
                        span._replace(text=part, bold=span.bold or bold > 0, italic=span.italic != (italic > 0))
                    )
        return spans

    def _escaped(self, text: str) -> str:
        return escaped(text, escapable_in(self._dialect))

    def _as_markup(self, tokens: Sequence[Token], tag: str) -> str:
        markup, address, start = "", "", 0
        for token in tokens:
            if token.type == "text":
                markup += token.content.replace("*", r"\*")
            elif token.type == "text_special" and token.content == r"\n" and tag in ("td", "th"):
                markup += "\n"  # Markdown has no way to break a line in a cell
            elif token.type == "text_special":
                markup += self._escaped(token.content)
            elif token.type == "code_inline":
                markup += placeholders.for_text(placeholders.CODE + placeholders.restored(token.content))
            elif token.type == "link_open":
                address, start = "" if token.info == "auto" else str(token.attrs["href"]), len(markup)
            elif token.type == "link_close":
                if address and address[0] != "#" and markup[start:] != address:  # paper can't be clicked
                    markup += f" ({self._escaped(placeholders.restored(address))})"
            else:
                markup += _AS_MARKUP.get(token.type, "")
        return markup

    def _with_values(self, span: Span) -> Iterator[Span]:
        """Each printed value is card text of its own, inside the emphasis that surrounds it."""
        for index, part in enumerate(placeholders.VALUE.split(span.text)):
            if not index % 2:
                yield from [span._replace(text=part)] if part else []
            elif (text := placeholders.text_of(part)).startswith(placeholders.CODE):
                yield span._replace(text=text[1:], font=CODE_FONT, literal=True)
            else:
                for own in self.value(text.removeprefix(placeholders.WORDED), text.startswith(placeholders.WORDED)):
                    yield own._replace(
                        bold=span.bold or own.bold,
                        italic=span.italic != own.italic,
                        highlight=span.highlight or own.highlight,
                        font=own.font or span.font,
                        style=span.style.under(own.style),
                    )
