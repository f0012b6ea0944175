"""Which cards have which keywords, and the warnings for one that no card has or that a card misspells."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from cardgen.core.markup import NOT_WORDS
from cardgen.core.problems import Mistake, Place, Problem
from cardgen.core.words import closest
from cardgen.deck.keys.text_keys import NOT_RULES
from cardgen.deck.model import Card, Deck, Effect
from cardgen.deck.wording.expansion import Mention, Wording, formula_of, stand_alone

_MOST_COMPARISONS = 200_000
_MOST_SAMPLES = 30  # cards with unlike fields, on which a reminder that none shows is tried
# Any word but one that opens a sentence and runs on, since that has a capital whatever it means.
_WORD = re.compile(rf"{NOT_WORDS}|(?:^|(?<=[.!?:]\s))[^\W\d_]++(?= [^\W\d_])|([^\W\d_]+)")
_AFTER_NAME = re.compile(r"[\s.*]+$|\s+(?:[-+]?\d\S*|X|\{.*\})[\s.*]*$")


def read_wording(deck: Deck) -> None:
    """Report and blank the replacements and reminders whose Jinja can't be read, and find each card's keywords."""
    for phrases in (deck.replace, deck.keywords):
        for name, phrase in phrases.items():
            try:
                formula_of(phrase)
            except Mistake as mistake:
                deck.problems.append(mistake.at(phrase.place))
                phrases[name] = phrase._replace(text="")
    if deck.keywords:
        _find_keywords(deck)


def _find_keywords(deck: Deck) -> None:
    """Give each card `keywords`, all those in its rules, and `own_keywords`, those on lines of keywords alone."""
    wording, misses = Wording(deck), _NearMisses(deck)
    used: set[str] = set()
    for card in deck.cards:
        found: dict[str, bool] = {}
        for line, place in _lines(card, wording):
            mentions = wording.mentions(line, card)
            alone = stand_alone(mentions, line)
            for name, _, _, amount in mentions:
                found[name] = found.get(name) or alone
                if alone and not amount and wording.takes_amount(name):
                    message, hint = f'"{name}" has no number, so it gets no reminder', f'write it like "{name} 2"'
                    deck.problems.append(Problem(message, place, hint, "warning", "near-miss"))
            if not alone:
                deck.problems += misses.in_line(line, mentions, card, place)
        card.derived = {"keywords": list(found), "own_keywords": [name for name in found if found[name]]}
        used |= found.keys()
    shown = {name for card in deck.cards if card.derived for name in card.derived["own_keywords"]}
    samples = list({frozenset(card.fields): card for card in deck.cards if not card.faulty}.values())[:_MOST_SAMPLES]
    for name, phrase in deck.keywords.items():
        # Laying out a card that shows the reminder reports it there.
        if name not in shown and (fault := wording.fault_in(name, samples)):
            deck.problems.append(fault.at(phrase.place))
        # One that is still in the first language is a missing translation, and is judged in that language.
        first = deck.untranslated.keywords.get(name) if deck.untranslated else None
        is_untranslated = first is not None and str(first.place) == str(phrase.place)
        if name not in used and deck.cards and not is_untranslated:
            hint = "write it in a card's text, or remove it"
            deck.problems.append(
                Problem(f'no card has the keyword "{name}"', phrase.place, hint, "warning", "unused-keyword")
            )


def _lines(card: Card, wording: Wording) -> Iterator[tuple[str, Place]]:
    for name, value in card.fields.items():
        for text in () if name in NOT_RULES else _texts(value):
            with suppress(Mistake):  # laying the card out reports it
                text = wording.replaced(text, card)
            yield from ((line, card.place_of(name)) for line in wording.lines(text))


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str | Effect):
        yield str(value)
    elif isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item)


class _NearMisses:
    def __init__(self, deck: Deck) -> None:
        self._keywords = list(deck.keywords)
        self._judged: dict[tuple[str, bool], str | None] = {}

    def in_line(self, line: str, mentions: list[Mention], card: Card, place: Place) -> Iterator[Problem]:
        for _, start, end, _ in mentions:
            line = line[:start] + "_" * (end - start) + line[end:]
        entries = [_AFTER_NAME.sub("", entry[:100]).strip(" *") for entry in re.split("[,;]", line)]
        is_list = all(len(entry.split()) <= 2 for entry in entries) and (mentions or not line.endswith("."))
        listed = [entry for entry in entries if is_list and entry.replace(" ", "").isalpha()]
        # In a sentence, a word in small letters is too often another word: `fling` is no slip for Flying.
        words = [word for word in _WORD.findall(line) if word[:1].isupper() and word not in card.title.split()]
        for word in dict.fromkeys([*listed, *words]):
            if meant := self._meant(word, word in listed):
                hint = f'did you mean "{meant}"? If not, add near-miss to the deck\'s ignore'
                yield Problem(f'"{word}" is not a keyword', place, hint, "warning", "near-miss")

    def _meant(self, word: str, stands_alone: bool) -> str | None:
        key = word, stands_alone
        if key not in self._judged and len(self._judged) * len(self._keywords) < _MOST_COMPARISONS:
            low = word.casefold()
            near = [name for name in self._keywords if _is_slip(low, name.casefold(), stands_alone)]
            self._judged[key] = near[0] if near else closest(word, self._keywords, 0.85) if stands_alone else None
        return self._judged.get(key)


def _is_slip(word: str, name: str, stands_alone: bool) -> bool:
    """Tell whether one letter is missing, extra or wrong, or two are swapped."""
    if abs(len(word) - len(name)) > 1 or word[0] != name[0] or word == name:
        return False
    at = next((i for i, (a, b) in enumerate(zip(word, name, strict=False)) if a != b), min(len(word), len(name)))
    if word[at : at + 2] == name[at : at + 2][::-1] and word[at + 2 :] == name[at + 2 :]:
        return True
    if len(name) < (4 if stands_alone else 5) or (not stands_alone and word[at:] in ("s", "d", "r", "n", "y")):
        return False
    return any(word[at + a :] == name[at + b :] for a, b in ((1, 0), (0, 1), (1, 1)))
