"""Typed text to card text: the deck's replacements, and then its keywords with their reminders.

Each is one pass over the text, and what a pass puts in it never reads again, so nothing can recurse.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cardgen.core.markup import BRACED_PIPS, NOT_WORDS, with_line_ends
from cardgen.core.phrasebook import PHRASEBOOK
from cardgen.core.problems import Mistake
from cardgen.core.values import as_typed
from cardgen.deck.keys.text_keys import Phrase
from cardgen.deck.model import Card, Deck
from cardgen.deck.wording.pips import PipReader
from cardgen.expressions import Formula, LimitMistake, as_text, budget, has_jinja, template
from cardgen.expressions.loose_markers import call_with_twins, with_loose_escaped

MOST_ADDED = 20_000  # characters, to one text
_JOINER = "\u2060"  # no line ends at the space before it; unlike a no-break space, that stays a space in the PDF

# Letters, digits and accents of the scripts that put spaces between words.
_LETTER = "[0-9A-Za-z_\xc0-\xd6\xd8-\xf6\xf8-\u0dff\u10a0-\u1fff]"
_EDGE = f"(?:(?<!{_LETTER})|(?!{_LETTER}))"
_AMOUNT = r"[-+]?[0-9]{1,9}(?:[.,][0-9]{1,3})?|X|" + f"(?:{BRACED_PIPS}){{1,20}}"
_BETWEEN_KEYWORDS = re.compile(rf"(?:{NOT_WORDS}|[\s,;.*=•·、，。-])*+")


def alternatives(names: Iterable[str]) -> str:
    """Return a pattern for the longest of some names, which never starts or ends inside a word."""
    return f"{_EDGE}(?:{'|'.join(map(re.escape, sorted(names, key=len, reverse=True))) or '(?!)'}){_EDGE}"


class Mention(NamedTuple):
    """A keyword in a line."""

    name: str  # as the deck declares it
    start: int
    end: int
    amount: str  # the 2 of Ward 2


class Wording:
    def __init__(self, deck: Deck) -> None:
        """Loading has dropped any phrase whose Jinja can't be read."""
        self._deck = deck
        self._names = {name.casefold(): name for name in deck.keywords}
        self._line_end = re.compile(r"(\n|<[bB][rR] */?>)" if "html" in deck.markup else r"(\n)")
        self._replaced = re.compile(f"({alternatives(deck.replace)})|{NOT_WORDS}")
        self._keyword = re.compile(f"(?i:({alternatives(deck.keywords)}))|{NOT_WORDS}")
        bare = f"{PipReader(deck.pips).bare_pattern}|" if deck.pips else ""
        self._amount = re.compile(f"[ \xa0]({bare}{_AMOUNT}){_EDGE}")
        phrases = [*deck.replace.values(), *deck.keywords.values()]
        self._formulas = {phrase: formula for phrase in phrases if (formula := formula_of(phrase))}
        self.reads = frozenset().union(*(formula.reads for formula in self._formulas.values()))

    def card_text(self, text: str, card: Card | None, keywords: bool = True, reminders: bool = True) -> str:
        """Raises Mistake."""
        done = self.replaced(text, card)
        if keywords and self._names:
            lines, room = self.lines(done, with_ends=True), len(text) + MOST_ADDED - len(done)
            for index, line in enumerate(lines):
                lines[index] = self._with_keywords(line, card, reminders, room)
                room -= len(lines[index]) - len(line)
            done = "".join(lines)
        return done

    def applies_to(self, text: str) -> bool:
        """Tell whether a text holds anything to replace, or any keyword."""
        text = with_line_ends(text)
        return any(found[1] for pattern in (self._replaced, self._keyword) for found in pattern.finditer(text))

    def replaced(self, text: str, card: Card | None, any_card: bool = False) -> str:
        text, room = with_line_ends(text), MOST_ADDED
        parts, at = [], 0
        with budget:
            for found in self._replaced.finditer(text):
                phrase = self._deck.replace.get(found[1])
                # Where there is no card, as in a rule sheet's own words, CARDNAME is what was meant.
                if phrase is None or (card is None and not any_card and self._reads(phrase, "card")):
                    continue
                printed = self._printed(phrase, card)
                room = _spent(room, len(printed) - len(found[0]))
                parts += [text[at : found.start()], printed]
                at = found.end()
        return with_loose_escaped(call_with_twins("".join, [*parts, text[at:]]))

    def lines(self, text: str, with_ends: bool = False) -> list[str]:
        return self._line_end.split(text)[:: 1 if with_ends else 2]

    def mentions(self, line: str, card: Card | None) -> list[Mention]:
        """Find the keywords in a line. One inside the card's own name is part of that name."""
        found = list(self._mentions(line))
        if not found or not card or "title" not in card.fields or card.title not in line:
            return found
        names = re.finditer(re.escape(card.title), line)
        named = {at for name in names for at in range(*name.span())}
        # A card may be called after its keyword, which is then as long as the name.
        return [
            each
            for each in found
            if not ({each.start, each.end - 1} <= named and each.end - each.start < len(card.title))
        ]

    def _mentions(self, line: str) -> Iterator[Mention]:
        at = 0
        while found := self._keyword.search(line, at):
            at = found.end()
            if name := self._names.get((found[1] or "").casefold()):
                amount = self._amount.match(line, at) if self.takes_amount(name) else None
                at = amount.end() if amount else at
                yield Mention(name, found.start(), at, amount[1] if amount else "")

    def takes_amount(self, name: str) -> bool:
        return self._reads(self._deck.keywords[name], "n")

    def reminder(self, name: str, amount: str, card: Card | None) -> str:
        printed = with_loose_escaped(self._printed(self._deck.keywords[name], card, amount))
        return self.replaced(printed, card, any_card=True).replace("\n", " ").strip()

    def fault_in(self, name: str, cards: Iterable[Card]) -> Mistake | None:
        """Return what is wrong with a keyword's reminder, if it can be worked out for none of the cards."""
        phrase, faults = self._deck.keywords[name], []
        for card in cards if phrase in self._formulas else ():
            try:
                with budget:
                    self._evaluated(phrase, card, "2")
                return None
            except Mistake as mistake:
                faults.append(mistake)
                if isinstance(mistake, LimitMistake) or not self._reads(phrase, "card"):
                    break
        return next(iter(faults), None)

    def _with_keywords(self, line: str, card: Card | None, reminders: bool, room: int) -> str:
        mentions = self.mentions(line, card)
        reminders = reminders and stand_alone(mentions, line)
        parts, at = [], 0
        for name, start, end, amount in mentions:
            added = "</keyword>"
            if reminders and (amount or not self.takes_amount(name)) and (words := self.reminder(name, amount, card)):
                added += f" <reminder>({words})</reminder>"
                end += line[end:].strip() == "."  # the reminder ends the sentence
            room = _spent(room, len("<keyword>" + added))
            number = line.rindex(amount, start, end) if amount else end
            parts += [line[at:start], "<keyword>", line[start:number], _JOINER * bool(amount), line[number:end], added]
            at = end
            if not amount and self._amount.match(line, end):  # the reminder has no use for the number, but a reader has
                parts.append(line[end] + _JOINER)
                at += 1
        return "".join([*parts, line[at:]])

    def _reads(self, phrase: Phrase, name: str) -> bool:
        return phrase in self._formulas and any(read == name for read, _ in self._formulas[phrase].reads)

    def _printed(self, phrase: Phrase, card: Card | None, amount: str = "") -> str:
        if phrase not in self._formulas:
            return phrase.text
        try:
            return self._evaluated(phrase, card, amount)
        except LimitMistake:
            raise
        except Mistake as mistake:
            raise Mistake(
                f"{mistake.message}, in the formula at {phrase.place}", mistake.hint, code=mistake.code
            ) from None

    def _evaluated(self, phrase: Phrase, card: Card | None, amount: str) -> str:
        # Away from a card, a reminder speaks of any card.
        scope = {
            "card": card or {"title": self._deck.phrasebook.say("this card")},
            "deck": self._deck,
            "values": self._deck.values,
            PHRASEBOOK: self._deck.phrasebook,
        }
        value = self._formulas[phrase](scope | {"n": as_typed(amount) if amount else None})
        text: str = call_with_twins(as_text, value)
        return text


def formula_of(phrase: Phrase) -> Formula | None:
    """Raises FormulaMistake."""
    return template(phrase.text) if has_jinja(phrase.text) else None


def stand_alone(mentions: list[Mention], line: str) -> bool:
    """Tell whether a line has nothing but keywords, with punctuation and icons between them."""
    edges = [0, *(edge for mention in mentions for edge in (mention.start, mention.end)), len(line)]
    return all(_BETWEEN_KEYWORDS.fullmatch(line[a:b]) for a, b in zip(edges[::2], edges[1::2], strict=True))


def wording_of(deck: Deck) -> Wording | None:
    return Wording(deck) if deck.replace or deck.keywords else None


def _spent(room: int, added: int) -> int:
    if added > room:
        message = f"replacements and reminders add more than the limit of {MOST_ADDED:,} characters to one text"
        raise Mistake(message, "shorten them, or use them less often", code="over-limit")
    return room - added
