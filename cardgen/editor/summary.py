"""A deck's cards, problems and verdicts as plain data for the page."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from cardgen.core.cures import NO_CURE
from cardgen.core.face import Face
from cardgen.core.outlines import RECTANGLE
from cardgen.core.problems import WARNINGS, Place, Problem
from cardgen.deck.model import Card, Deck
from cardgen.deck.options import is_for_deck
from cardgen.editor.pictures import face_entry
from cardgen.editor.state import CardSummary, Counts, InDesign, ProblemState
from cardgen.editor.wording import button_for, file_name, sentence
from cardgen.expressions import as_text
from cardgen.expressions.blanks import brief

Json = dict[str, Any]
Sides = tuple[Face | None, Face | None]

_MOST_PROBLEMS = 100  # of each severity; all are counted
_LONGEST_QUOTE = 160
_ABOUT_A_CARD = ("check-failed", "missing-field")


def card_entry(card: Card, sides: Sides, deck: Deck) -> CardSummary:
    front, back = sides
    return {
        "id": card.id,
        "title": card.title,
        "type": card.type,
        "pile": card.pile,
        "copies": card.copies,
        "fields": [
            (deck.labels.get(name, name), as_text(value)) for name, value in card.fields.items() if _is_words(value)
        ],
        "size": {"width": card.size.width, "height": card.size.height, "isRectangle": card.size.outline == RECTANGLE},
        "front": front and face_entry(front),
        "back": back and face_entry(back),
    }


def _is_words(value: object) -> bool:
    """Nested data, such as the parts of a picture, would only clutter the large view and the search."""
    return type(value) is not dict and not (type(value) is list and any(type(item) is dict for item in value))


def _spot(place: Place) -> tuple[object, ...]:
    return place.source.path, place.line, place.column, place.cell


def _shown_place(place: Place | None, folder: Path) -> tuple[str, str]:
    """Return where a problem is, in words, and the line that is typed there."""
    if not place:
        return "", ""
    part = f", cell {place.cell}" if place.cell else f", line {place.line}" if place.line else ""
    quote = "".join(place.source.lines[place.line - 1 : place.line]) if place.line else ""
    return file_name(place.source.path, folder) + part, quote.strip()[:_LONGEST_QUOTE]


def _without_title(message: str, card: Card) -> str:
    """Beside a card's own field, its title goes without saying."""
    return message.removeprefix(f'on "{card.title}", ').removeprefix(f'for "{card.title}", ')


class Locator:
    """Finds the card and field that a problem is about, by its place."""

    def __init__(self, deck: Deck | None, cards: Mapping[int, Card], folder: Path = Path()) -> None:
        """`folder` is the deck's, for when none could be read."""
        self._deck, self.cards = deck, cards
        self._folder = deck.folder if deck else folder

    @cached_property
    def _spots(self) -> dict[tuple[object, ...], tuple[int, str]]:
        # A default is on many cards, of which the first stands for all. A table's row starts with its first field.
        cards = list(self.cards.items())[::-1]
        spots = {_spot(card.place): (key, "") for key, card in cards}
        return spots | {_spot(place): (key, name) for key, card in cards for name, place in card.places.items()}

    def find(self, problem: Problem) -> tuple[int, str] | None:
        """Return the card's key and the field's name, which is empty if it is about the whole card."""
        found = self._spots.get(_spot(problem.place)) if problem.place else None
        # A row starts at its title's cell, so the place alone can't tell the card from its title.
        is_of_card = found and problem.code in _ABOUT_A_CARD and problem.place == self.cards[found[0]].place
        return (found[0], "") if found and is_of_card else found

    def by_key(self, problems: Iterable[Problem]) -> dict[str, Problem]:
        """A problem's key is its kind and what it is about, with a number that tells it from others of that kind."""
        alike: Counter[str] = Counter()
        keyed = {}
        for problem in dict.fromkeys(problems):
            place, found = problem.place, self.find(problem)
            subject = "/".join(map(str, found)) if found else place.source.path.name if place else ""
            kind = f"{problem.severity}/{problem.code}/{subject}"
            alike[kind] += 1
            keyed[f"{kind}/{alike[kind]}"] = problem
        return keyed

    def entries(self, problems: Iterable[Problem]) -> list[ProblemState]:
        return [self._entry(key, problem) for key, problem in self.by_key(problems).items()]

    def _entry(self, key: str, problem: Problem) -> ProblemState:
        card, field = self.find(problem) or (None, None)
        where, quote = _shown_place(problem.place, self._folder)
        cure = problem.cure if is_for_deck(problem.cure) else NO_CURE
        entry: ProblemState = {
            "key": key,
            "severity": problem.severity,
            "code": problem.code,
            "text": str(problem),
            "message": sentence(problem.message),
            "brief": sentence(_without_title(problem.message, self.cards[card]) if card else problem.message),
            "hint": sentence(problem.hint),
            "where": where,
            "quote": quote,
            "cure": dict(cure) or None,
            "button": button_for(cure),
            "canSwitchOff": problem.severity == "warning" and problem.code in WARNINGS,
            "card": card,
            "field": field,
        }
        if self._is_in_rules(problem.place):
            entry["view"] = "rules"
        if in_design := self._in_design(problem):
            entry["design"] = in_design
        return entry

    @cached_property
    def _by_title(self) -> dict[str, int]:
        return {brief(card.title): key for key, card in list(self.cards.items())[::-1]}

    def _in_design(self, problem: Problem) -> InDesign | None:
        """A problem in one of the deck's own templates starts with the first card on which it was met."""
        deck, place, named = self._deck, problem.place, re.match(r'on "(.*?)", ', problem.message)
        if not (deck and place and named and (key := self._by_title.get(named[1]))):
            return None
        file, back = file_name(place.source.path, self._folder), self.cards[key].back
        if not file.startswith("templates/"):
            return None
        is_back = bool(back and Path(back.name).stem == place.source.path.stem)
        return {"card": key, "back": is_back, "file": file, "line": place.line}

    def _is_in_rules(self, place: Place | None) -> bool:
        deck = self._deck
        rules = deck and deck.rulebook and os.path.abspath(deck.folder / deck.rulebook.name)
        return bool(place and os.path.abspath(place.source.path) == rules)


def problem_state(problems: Sequence[Problem], locator: Locator) -> Json:
    errors = [problem for problem in problems if problem.severity == "error"]
    warnings = [problem for problem in problems if problem.severity != "error"]
    counts: Counts = {"errors": len(errors), "warnings": len(warnings)}
    return {"problems": locator.entries([*errors[:_MOST_PROBLEMS], *warnings[:_MOST_PROBLEMS]]), "counts": counts}
