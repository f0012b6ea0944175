"""The cure for a list whose texts name the icons of another tool."""

import re
from contextlib import suppress

from cardgen.core.cures import Cure
from cardgen.core.markup import ICON
from cardgen.core.problems import Mistake, Problem
from cardgen.core.surface import terminal
from cardgen.deck.doubts import advice
from cardgen.deck.model import Deck
from cardgen.images.loader import ImageLoader

_MARK = re.compile(rf"\\.|(?<![^\W_])({ICON})(?![^\W_])")
_MOST_MARKS = 100  # that one cure replaces; the rest get the next


def with_words_cure(deck: Deck, images: ImageLoader, problems: list[Problem]) -> list[Problem]:
    """Return the problems, with one cure that prints every unknown `:name:` of the cards as its words."""
    if not deck.tables or not any(each.code == "unknown-icon" for each in problems):
        return problems
    texts = [text for card in deck.cards for text in card.fields.values() if isinstance(text, str)]
    typed = dict.fromkeys(mark for text in texts for mark in _MARK.findall(text) if mark)
    marks = [mark for mark in typed if mark not in deck.replace and _is_unknown(mark[1:-1], images)][:_MOST_MARKS]
    # Names that touch, as in :gem::gem:, would run into one word.
    form = "[{}]" if any(f"{mark}:" in text for text in texts for mark in marks) else "{}"
    cure = Cure(replace={mark: form.format(re.sub("[-_]", " ", mark[1:-1])) for mark in marks})
    way = terminal(f"; to print all such names as words, {advice(deck, cure)}")
    return [
        each._replace(hint=each.hint + way, cure=cure)
        if each.code == "unknown-icon" and any(each.message.endswith(f'"{mark[1:-1]}"') for mark in marks)
        else each
        for each in problems
    ]


def _is_unknown(name: str, images: ImageLoader) -> bool:
    with suppress(Mistake):  # one of the deck's own, whose file is missing
        return not images.symbol(name)
    return False
