"""A paragraph's Markdown as spans, with the icons and highlights of card markup."""

import re
from collections.abc import Iterator, Sequence

from markdown_it.token import Token

from cardgen.documents.rulebook import placeholders
from cardgen.text.markup import Span, read_markup

CODE_FONT = "Courier Prime"

# Markdown's emphasis rides through the reading of card markup as these characters.
_BOLD, _END_BOLD, _ITALIC, _END_ITALIC, _CODE = "\ufde0", "\ufde1", "\ufde2", "\ufde3", "\ufde4"
_SWITCH = re.compile(f"([{_BOLD}-{_CODE}])")
_AS_MARKUP = {
    "strong_open": _BOLD,
    "strong_close": _END_BOLD,
    "em_open": _ITALIC,
    "em_close": _END_ITALIC,
    "softbreak": " ",
    "hardbreak": "\n",
}


def _escaped(text: str) -> str:
    return re.sub(r"[\\*=:]", r"\\\g<0>", text)


def _as_markup(tokens: Sequence[Token]) -> str:
    markup, address, start = "", "", 0
    for token in tokens:
        if token.type == "text":
            markup += token.content.replace("*", r"\*")
        elif token.type == "text_special":
            markup += _escaped(token.content)
        elif token.type == "code_inline":
            markup += _CODE + _escaped(placeholders.restored(token.content)) + _CODE
        elif token.type == "link_open":
            address, start = "" if token.info == "auto" else str(token.attrs["href"]), len(markup)
        elif token.type == "link_close":
            if address and address[0] != "#" and markup[start:] != address:  # paper can't be clicked
                markup += f" ({_escaped(placeholders.restored(address))})"
        else:
            markup += _AS_MARKUP.get(token.type, "")
    return markup


def spans_of(tokens: Sequence[Token]) -> list[Span]:
    spans: list[Span] = []
    bold = italic = 0
    code = False
    for span in read_markup(_as_markup(tokens)):
        for part in filter(None, _SWITCH.split(span.text)):
            if _SWITCH.match(part):
                bold += (part == _BOLD) - (part == _END_BOLD)
                italic += (part == _ITALIC) - (part == _END_ITALIC)
                code ^= part == _CODE
            else:
                spans += _with_values(Span(part, bold > 0, italic > 0, span.highlight, span.icon, CODE_FONT * code))
    return spans


def _with_values(span: Span) -> Iterator[Span]:
    """Each printed value is card text of its own, inside the emphasis that surrounds it."""
    for index, part in enumerate(placeholders.VALUE.split(span.text)):
        if index % 2:
            for own in read_markup(placeholders.text_of(part)):
                bold, highlight = span.bold or own.bold, span.highlight or own.highlight
                yield Span(own.text, bold, span.italic != own.italic, highlight, own.icon)
        elif part:
            yield span._replace(text=part)
