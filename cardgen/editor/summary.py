"""A deck's cards, problems and verdicts as plain data for the page."""

import os
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from cardgen.core.cures import NO_CURE
from cardgen.core.face import Face
from cardgen.core.problems import WARNINGS, Place, Problem
from cardgen.deck.model import Card, Deck
from cardgen.deck.options import is_for_deck
from cardgen.editor.pictures import face_entry
from cardgen.editor.wording import button_for, sentence
from cardgen.expressions import as_text

Entry = dict[str, Any]
Sides = tuple[Face | None, Face | None]

_MOST_PROBLEMS = 100  # of each severity; all are counted
_LONGEST_QUOTE = 160


def card_entry(card: Card, sides: Sides, deck: Deck) -> Entry:
    front, back = sides
    return {
        "id": card.id,
        "title": card.title,
        "type": card.type,
        "pile": card.pile,
        "copies": card.copies,
        "fields": [
            [deck.labels.get(name, name), as_text(value)] for name, value in card.fields.items() if _is_words(value)
        ],
        "front": front and face_entry(front),
        "back": back and face_entry(back),
    }


def _is_words(value: object) -> bool:
    """Nested data, such as the parts of a picture, would only clutter the large view and the search."""
    return type(value) is not dict and not (type(value) is list and any(type(item) is dict for item in value))


def _spot(place: Place) -> tuple[object, ...]:
    return place.source.path, place.line, place.column, place.cell


def _shown_place(place: Place | None) -> Entry:
    """Return where a problem is, in words, and the line that is typed there."""
    if not place:
        return {"where": "", "quote": ""}
    part = f", cell {place.cell}" if place.cell else f", line {place.line}" if place.line else ""
    quote = "".join(place.source.lines[place.line - 1 : place.line]) if place.line else ""
    return {"where": place.source.path.name + part, "quote": quote.strip()[:_LONGEST_QUOTE]}


def _without_title(message: str, card: Card) -> str:
    """Beside a card's own field, its title goes without saying."""
    return message.removeprefix(f'on "{card.title}", ').removeprefix(f'for "{card.title}", ')


class Locator:
    """Finds the card and field that a problem is about, by its place."""

    def __init__(self, deck: Deck | None, cards: Mapping[int, Card]) -> None:
        self._deck, self._cards = deck, cards

    @cached_property
    def _spots(self) -> dict[tuple[object, ...], tuple[int, str]]:
        # A default is on many cards, of which the first stands for all. A table's row starts with its first field.
        cards = list(self._cards.items())[::-1]
        spots = {_spot(card.place): (key, "") for key, card in cards}
        return spots | {_spot(place): (key, name) for key, card in cards for name, place in card.places.items()}

    def find(self, problem: Problem) -> tuple[int, str] | None:
        return self._spots.get(_spot(problem.place)) if problem.place else None

    def entry(self, problem: Problem) -> Entry:
        key, field = self.find(problem) or (None, None)
        entry: Entry = {
            "severity": problem.severity,
            "text": str(problem),
            "message": sentence(problem.message),
            "brief": sentence(_without_title(problem.message, self._cards[key]) if key else problem.message),
            "hint": sentence(problem.hint),
            **_shown_place(problem.place),
        }
        cure = problem.cure if is_for_deck(problem.cure) else NO_CURE
        entry |= {
            "code": problem.code,
            "cure": dict(cure) or None,
            "button": button_for(cure),
            "canSwitchOff": problem.severity == "warning" and problem.code in WARNINGS,
            "card": key,
            "field": field,
        }
        return entry | self._view(problem)

    def _view(self, problem: Problem) -> Entry:
        deck, place = self._deck, problem.place
        rules = deck and deck.rulebook and os.path.abspath(deck.folder / deck.rulebook.name)
        return {"view": "rules"} if place and os.path.abspath(place.source.path) == rules else {}


def problem_state(problems: Sequence[Problem], locator: Locator) -> Entry:
    errors = [problem for problem in problems if problem.severity == "error"]
    warnings = [problem for problem in problems if problem.severity != "error"]
    shown = [*errors[:_MOST_PROBLEMS], *warnings[:_MOST_PROBLEMS]]
    return {"problems": list(map(locator.entry, shown)), "counts": {"errors": len(errors), "warnings": len(warnings)}}
