"""The cure for a list whose texts or art name the icons of another tool."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from cardgen.core.cures import Cure
from cardgen.core.markup import ICON
from cardgen.core.problems import Mistake, Problem
from cardgen.core.surface import terminal
from cardgen.deck.doubts import advice
from cardgen.deck.model import Card, Deck
from cardgen.images.loader import ImageLoader, without_colons

_MARK = re.compile(rf"\\.|(?<![^\W_])({ICON})(?![^\W_])")
_MOST_MARKS = 100  # that one cure replaces; the rest get the next
_MOST_ART = 1000  # names that are looked for


def with_words_cure(deck: Deck, images: ImageLoader, problems: list[Problem]) -> list[Problem]:
    """Return the problems, with one cure that prints every unknown icon of the cards as its words."""
    if not deck.tables or not any(map(_lacks_icon, problems)):
        return problems
    texts = [text for card in deck.cards for text in card.fields.values() if isinstance(text, str)]
    typed = dict.fromkeys(mark for text in texts for mark in _MARK.findall(text) if mark)
    marks = [mark for mark in typed if mark not in deck.replace and _is_unknown(mark[1:-1], images)]
    art = dict.fromkeys(_art_name(card) for card in deck.cards if card.copies and "art" in card.fields)
    names = islice((name for name in art if not set(name) & set("./\\=")), _MOST_ART)
    marks = list(dict.fromkeys([*marks, *(f":{name}:" for name in names if _is_missing(name, images))]))[:_MOST_MARKS]
    if not marks:
        return problems
    # Names that touch, as in :gem::gem:, would run into one word.
    form = "[{}]" if any(f"{mark}:" in text for text in texts for mark in marks) else "{}"
    cure = Cure(replace={mark: form.format(re.sub("[-_]", " ", mark[1:-1])) for mark in marks})
    way = terminal(f"; to print all such names as words, {advice(deck, cure)}")
    return [
        each._replace(hint=each.hint + way, cure=cure)
        if _lacks_icon(each) and any(f'is called "{mark[1:-1]}"' in each.message for mark in marks)
        else each
        for each in problems
    ]


def cards_with_unknown_icons(deck: Deck, images: ImageLoader) -> Iterator[Card]:
    """Yield the first card to have each name that is no icon's, without laying any out."""
    seen = set(deck.replace)
    for card in (card for card in deck.cards if card.copies and not card.faulty):
        marks = {mark for text in card.fields.values() if isinstance(text, str) for mark in _MARK.findall(text) if mark}
        if re.fullmatch(ICON, art := f":{_art_name(card)}:"):
            marks.add(art)
        if any(_is_unknown(mark[1:-1], images) for mark in marks - seen):
            yield card
        seen |= marks


def _art_name(card: Card) -> str:
    return without_colons(str(card.fields.get("art", "")))


def _lacks_icon(problem: Problem) -> bool:
    return problem.code in ("unknown-icon", "missing-picture") and not problem.cure


def _is_missing(name: str, images: ImageLoader) -> bool:
    try:
        images.find(name)
    except Mistake as mistake:
        return mistake.code == "missing-picture" and not mistake.cure
    return False


def _is_unknown(name: str, images: ImageLoader) -> bool:
    with suppress(Mistake):  # one of the deck's own, whose file is missing
        return not images.symbol(name)
    return False
