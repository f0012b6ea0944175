"""Replacements and reminders that a translation leaves in the first language, or loses."""

import re
from collections.abc import Iterator

from cardgen.core.markup import NOT_WORDS, with_line_ends
from cardgen.core.words import listed
from cardgen.deck.editions.gaps import Gap
from cardgen.deck.model import Card, Deck
from cardgen.deck.wording.expansion import alternatives

_JINJA_OR_MARKUP = re.compile(rf"\{{\{{.*?\}}\}}|\{{%.*?%\}}|\{{[^{{}}\s]*\}}|{NOT_WORDS}", re.DOTALL)
_WORD = re.compile(r"[^\W\d_]{2}")


def replacement_gaps(deck: Deck) -> Iterator[Gap]:
    """One that only the first language's cards use needs no translation."""
    first = deck.original
    not_needed = _used(first) - _used(deck)
    for name, phrase in deck.replace.items():
        is_translated = name not in first.replace or str(first.replace[name].place) != str(phrase.place)
        if not is_translated and name not in not_needed and _WORD.search(_JINJA_OR_MARKUP.sub(" ", phrase.text)):
            cure = f"add it under replace_{deck.language}"
            yield Gap(("replace", name), phrase.text, phrase.place, f'the replacement "{name}"', cure)


def _used(deck: Deck) -> set[str]:
    texts = [str(value) for card in deck.cards for value in card.fields.values()] if deck.replace else []
    texts += [phrase.text for phrase in deck.keywords.values()]
    return set(re.findall(alternatives(deck.replace), with_line_ends("\n".join(texts))))


def reminder_gaps(deck: Deck) -> Iterator[Gap]:
    """Nothing says which keyword translates which, so each card's reminders are counted, and then the keywords."""
    first = deck.original
    if not first.keywords or any(gap.path[:1] == ("keywords",) for gap in deck.gaps):
        return
    cure = f"list each keyword as the cards spell it, with its reminder, under keywords_{deck.language}"
    unfinished = {gap.path[1] for gap in deck.gaps if gap.path[:1] == ("cards",)}
    short: dict[tuple[str, ...], Card] = {}  # the first card to lose one, for each set of reminders
    whole: set[str] = set()
    for card, original in zip(deck.cards, first.cards, strict=False):
        shown = _reminders(original, first)
        if len(_reminders(card, deck)) >= len(shown):
            whole.update(shown)
        elif card.id not in unfinished:
            short.setdefault(shown, original)
    for shown, card in short.items():
        lost = [name for name in shown if name not in whole] or shown
        phrase, names = first.keywords[lost[0]], listed([f'"{name}"' for name in lost], "or")
        yield Gap(("keywords", lost[0]), phrase.text, phrase.place, f'the reminder of {names} on "{card.title}"', cure)
    if not short and len(deck.keywords) < len(first.keywords):
        what = f"at least one of the {len(first.keywords):,} keywords"
        yield Gap((), "", next(iter(first.keywords.values())).place, what, cure)


def _reminders(card: Card, deck: Deck) -> tuple[str, ...]:
    names = card.derived["own_keywords"] if card.derived else ()
    return tuple(name for name in names if deck.keywords[name].text.strip())
