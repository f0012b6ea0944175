"""Straight quotation marks to the curved ones of a language."""

import re
from collections.abc import Sequence

from cardgen.text.markup import Span

# Opening and closing, double and then single. Any other language quotes as English does.
_ENGLISH = "“ ” ‘ ’"
_BY_LANGUAGE = {
    language: marks.split(" ")
    for marks, languages in {
        "„ “ ‚ ‘": "de cs sk sl lt et bg is",
        "«\xa0 \xa0» “ ”": "fr",
        "« » “ ”": "es it pt-pt ca el",
        "« » ‹ ›": "de-ch",
        "« » ‘ ’": "no nb nn",
        "« » „ “": "ru uk",
        "„ ” « »": "pl hu ro",
        "» « › ‹": "da",
        "” ” ’ ’": "sv fi",
    }.items()
    for language in languages.split()
}
_QUOTE = re.compile("[\"']")
_ELISION = re.compile(r"\d\ds?\b|(?:tis|twas|em|til|n)\b", re.IGNORECASE)


def with_curved_quotes(spans: Sequence[Span], language: str) -> list[Span]:
    tag = language.lower().replace("_", "-")
    marks = _BY_LANGUAGE.get(tag) or _BY_LANGUAGE.get(tag.partition("-")[0]) or _ENGLISH.split()
    whole = "".join("#" if span.icon else span.text for span in spans)
    is_open = {'"': False, "'": False}
    start = opened_at = 0

    def curved(found: re.Match[str]) -> str:
        nonlocal opened_at
        quote, at = found[0], start + found.start()
        before, after = whole[at - 1 : at] or " ", whole[at + 1 : at + 2] or " "
        opening, closing = marks[:2] if quote == '"' else marks[2:]
        at_start = before.isspace() or before in "([{—–-/" or (before in "\"'" and opened_at == at - 1)
        if at_start and not after.isspace() and not (quote == "'" and _ELISION.match(whole, at + 1)):
            is_open[quote], opened_at = True, at
            return opening
        if is_open[quote] and not (quote == "'" and after.isalnum()):
            is_open[quote] = False
            return closing
        # What closes nothing is an apostrophe, or else stands for feet or inches.
        return "’" if quote == "'" and not (before.isdigit() and not after.isalpha()) else quote

    done = []
    for span in spans:
        done.append(span if span.icon or span.literal else span._replace(text=_QUOTE.sub(curved, span.text)))
        start += 1 if span.icon else len(span.text)
    return done
