"""What the cells of a results file may hold, as people type them."""

from __future__ import annotations

import re
from collections import Counter

from cardgen.core.problems import Mistake
from cardgen.core.words import closest
from cardgen.deck.cards.ids import slug
from cardgen.deck.model import Card, Deck

MOST_SEATS = 99
MOST_MINUTES = 100_000
_WON = {"yes", "y", "true", "1", "1.0", "x", "✓", "✔", "w", "win", "won", "winner", "tie", "tied", "draw", "shared"}
_WON |= {"ja", "j", "wahr", "oui", "vrai", "sí", "si", "verdadero"}  # as spreadsheets in other languages save a tick
_LOST = {"", "no", "n", "false", "0", "0.0", "-", "–", "l", "loss", "lose", "lost", "loser"}
_LOST |= {"nein", "falsch", "non", "faux", "falso"}
_SEAT = re.compile(r"(?:seat|player|p|#)?\s*(\d{1,9})(?:\.0*|st|nd|rd|th)?", re.IGNORECASE)
_NUMBER = r"\d{1,9}(?:[.,]\d{1,9})?"
_CLOCK = re.compile(r"(\d{1,2}):([0-5]\d)(?::00)?")
_SPAN = re.compile(rf"(?:({_NUMBER})\s*h(?:ours?|rs?)?)?\s*(?:({_NUMBER})\s*(?:m|mins?|minutes?)?)?\.?", re.IGNORECASE)
_LONGEST_GAME = 12  # hours; 25:30 is more likely minutes and seconds
_TIMES = re.compile(r"^\d{1,3} ?[x×] +| +[x×] ?\d{1,3}$", re.IGNORECASE)
_MOST_COMMAS = 3  # in one card's title


def read_won(text: str) -> bool:
    if text.lower() not in _WON | _LOST:
        raise Mistake(f'"{text[:40]}" is neither yes nor no', "write yes for each winner", code="invalid-value")
    return text.lower() in _WON


def read_seat(text: str) -> int:
    if not (found := _SEAT.fullmatch(text)) or not 1 <= int(found[1]) <= MOST_SEATS:
        message = f'"{text[:40]}" is not a seat' if text else "this row has no seat"
        raise Mistake(message, "write 1 for who played first, 2 for the next, and so on", code="invalid-value")
    return int(found[1])


def _number(text: str | None) -> float:
    return float((text or "0").replace(",", "."))


def read_score(text: str) -> float:
    if re.fullmatch(r"[-+]?\d{1,3}(?:,\d{3}){1,3}", text):
        return float(text.replace(",", ""))
    if not re.fullmatch(rf"[-+]?{_NUMBER}", text):
        raise Mistake(f'"{text[:40]}" is not a score', "write a number, or leave it blank", code="invalid-value")
    return _number(text)


def read_minutes(text: str) -> int:
    minutes = 0.0
    if (clock := _CLOCK.fullmatch(text)) and int(clock[1]) <= _LONGEST_GAME:
        minutes = int(clock[1]) * 60 + int(clock[2])
    elif span := _SPAN.fullmatch(text):
        minutes = _number(span[1]) * 60 + _number(span[2])
    if not 0 < minutes <= MOST_MINUTES:
        raise Mistake(f'"{text[:40]}" is not a length', "write the minutes, like 45", code="invalid-value")
    return max(round(minutes), 1)


class VersionNames:
    """A spreadsheet takes a version for a number, and saves 1.0 as 1, or 0.2 as 0,2. Those are still one version."""

    def __init__(self, deck: Deck) -> None:
        self._names: dict[str, str] = {}
        self.name(deck.version or "")

    def name(self, text: str) -> str:
        """Return the version as the deck spells it, or else as it was first typed."""
        if not re.fullmatch(_NUMBER, text):
            return text
        name = text.replace(",", ".")
        return self._names.setdefault(name.removesuffix(".0"), name)


class CardNames:
    """Finds the deck's cards by their titles or ids. A card that has since been cut keeps the name that was typed."""

    def __init__(self, deck: Deck) -> None:
        titles = Counter(slug(card.title) for card in deck.cards)
        self.cards = {card.id: card for card in deck.cards}
        self._unique = {slug(card.title): card for card in deck.cards if titles[slug(card.title)] == 1}
        self._known = self._unique | {slug(card.id): card for card in deck.cards}
        self._unknown: dict[str, str] = {}

    def card(self, name: str) -> Card | None:
        return self._known.get(slug(name))

    def key(self, name: str) -> str:
        """Return a card's id, or else the name as it was first typed."""
        card = self.card(name)
        return card.id if card else self._unknown.setdefault(slug(name) or name, name)

    def label(self, key: str) -> str:
        """Return a name that leads back to this card alone."""
        card = self.cards.get(key)
        is_plain = card and self.card(card.title) is card and not re.search(r"[;|:]", card.title)
        return card.title if card and is_plain else key

    def lasting_name(self, card: Card) -> str:
        """Return a name that still leads to the card once it has another title."""
        return self.label(card.id) if slug(card.title) == slug(card.id) else card.id

    def nearest(self, name: str) -> str | None:
        return closest(name, [card.title for card in self._unique.values()], 0.8)

    def in_list(self, text: str) -> list[str]:
        """Return the names in a cell, once each."""
        parts = [part for line in re.split(r"[\n;|]", text) for part in self._between_commas(line)]
        names = (part if self.card(part) else _TIMES.sub("", part) for part in map(str.strip, parts))
        return list(dict.fromkeys(filter(None, names)))

    def _between_commas(self, line: str) -> list[str]:
        """A comma parts two names, unless it is in a card's title."""
        parts, names, start = line.split(","), [], 0
        while start < len(parts):
            ends = range(min(start + _MOST_COMMAS + 1, len(parts)), start + 1, -1)
            end = next((end for end in ends if self.card(",".join(parts[start:end]))), start + 1)
            names.append(",".join(parts[start:end]))
            start = end
        return names
