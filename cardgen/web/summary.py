"""A deck as the page sees it: plain data, in which each Face is a name that the page can ask to have drawn."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from cardgen.core.face import Face
from cardgen.core.outlines import CIRCLE
from cardgen.core.problems import Problem
from cardgen.deck.model import Deck
from cardgen.expressions import as_text
from cardgen.pdf.paint import fingerprint
from cardgen.project.render import Piece

_MOST_PROBLEMS = 100
_MOST_CHARTS = 6
_MOST_BARS = 16


def face_entry(face: Face) -> dict[str, Any]:
    return {
        "name": fingerprint(face),
        "safe": face.safe,
        "width": face.size.width,
        "height": face.size.height,
        "round": face.size.outline == CIRCLE,
    }


def card_entry(piece: Piece, deck: Deck) -> dict[str, Any]:
    card, front, back = piece
    return {
        "id": card.id,
        "title": card.title,
        "type": card.type,
        "pile": card.pile,
        "copies": card.copies,
        "fields": [
            [deck.labels.get(name, name), as_text(value)] for name, value in card.fields.items() if _is_words(value)
        ],
        "front": face_entry(front),
        "back": back and face_entry(back),
    }


def _is_words(value: object) -> bool:
    """Nested data, such as the parts of a picture, would only clutter the large view and the search."""
    return type(value) is not dict and not (type(value) is list and any(type(item) is dict for item in value))


def problem_entries(problems: Sequence[Problem]) -> list[dict[str, str]]:
    ordered = sorted(problems, key=lambda problem: problem.severity)[:_MOST_PROBLEMS]
    return [{"severity": problem.severity, "text": str(problem)} for problem in ordered]


def makeup(pieces: Sequence[Piece], deck: Deck) -> list[dict[str, Any]]:
    """Count the copies by type, by pile, and by each field that holds a few different numbers."""
    counts: dict[str, Counter[Any]] = {"Type": Counter(), "Pile": Counter()}
    for card, _, _ in pieces:
        counts["Type"][card.type] += card.copies
        counts["Pile"][card.pile] += card.copies
    numbers: dict[str, Counter[Any]] = {}
    for card, _, _ in pieces:
        for name, value in card.fields.items():
            if isinstance(value, int | float):
                numbers.setdefault(name, Counter())[value] += card.copies
    charts = [(title, list(bars.items())) for title, bars in counts.items() if title == "Type" or len(bars) > 1]
    charts += [
        (deck.labels.get(n, n), sorted(bars.items())) for n, bars in numbers.items() if 1 < len(bars) <= _MOST_BARS
    ]
    return [{"title": title, "bars": [[str(key), n] for key, n in bars]} for title, bars in charts[:_MOST_CHARTS]]
