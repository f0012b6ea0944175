"""The checks that every deck gets unasked, across its cards: piles that give cards away, and cards that are alike."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import groupby

from cardgen.core import polygons
from cardgen.core.colors import Color
from cardgen.core.face import Face, Mark
from cardgen.core.geometry import Point
from cardgen.core.problems import Problem
from cardgen.core.sizes import Size, lying
from cardgen.core.words import counted
from cardgen.deck.cards.reverses import reverse_id
from cardgen.deck.doubts import or_ignore
from cardgen.deck.model import Card, Deck
from cardgen.layout.drawing.backdrop import color_behind, shows
from cardgen.pdf.paint import fingerprint
from cardgen.sources.regions import file_of

Piece = tuple[Card, Face, Face | None]

_MOST_NAMED = 5
_EDGE_DEPTH = 1.0  # mm inside the cut at which the colours are compared, since a stray cut may show that much
_SAME_COLOR = 0.08  # the distance in red, green and blue, each from 0 to 1, that a glimpse won't notice


def pile_problems(pieces: Sequence[Piece], deck: Deck) -> Iterator[Problem]:
    art = deck.art

    def turns(card: Card) -> bool:
        """A picture that is a whole side turns to lie as its card does."""
        return (card.back.name if card.back else str(card.fields.get("art"))) in art.finished

    def size_of(piece: Piece) -> Size:
        size = piece[0].size
        return lying(size, size.width > size.height and size.is_rectangle and turns(piece[0]))

    def back_of(piece: Piece) -> str | None:
        back = piece[0].back
        return art.designs.get(back.name, back.name) if back and turns(piece[0]) else _back(piece)

    # Nobody shuffles a board or a standee.
    for pile in _grouped([piece for piece in pieces if piece[0].form == "flat"], lambda piece: piece[0].pile):
        sizes = _grouped(pile, size_of)
        for usual, odd, cards in _odd_ones(sizes):
            message = f'{cards} {odd.size}, but "{usual.title}" in the same pile, {odd.pile}, is {usual.size}'
            hint = f"a player can tell them apart face down; {_cure_for_size(deck, odd)}"
            yield Problem(message, odd.place, hint, "warning", "pile-sizes")
        for same_size in sizes:
            backed = [piece for piece in same_size if _hides_its_front(piece[0])]
            for usual, odd, cards in _odd_ones(_grouped(backed, back_of))[:_MOST_NAMED] if backed else ():
                message = f'{cards} not backed like "{usual.title}" in the same pile, {odd.pile}'
                hint = "the back gives the card away; set one back for the pile, or give the card a pile of its own"
                yield Problem(message, odd.place_of("back"), hint, "warning", "pile-backs")
            if same_size[0][0].face_down:
                for same_way_up in _grouped(same_size, lambda piece: piece[0].size):
                    yield from _edge_problems(same_way_up)
    for (first, _, _), *twins in _grouped(pieces, lambda piece: (fingerprint(piece[1]), _back(piece))):
        for twin, _, _ in twins:
            message = f'"{twin.title}" looks exactly like the card at {first.place}'
            yield Problem(message, twin.place, "keep one and raise its copies, or make them differ", "warning", "alike")


def _cure_for_size(deck: Deck, card: Card) -> str:
    """A card that is cut from a page has no keys of its own, and so can't be given a pile."""
    if any(each.holds(card.place) for each in deck.page_lists):
        return f"if they are shuffled together, cut their pages to one size; {or_ignore(deck, 'pile-sizes')}"
    return "give pieces that aren't shuffled in a pile of their own"


def _edge_problems(pieces: Sequence[Piece]) -> Iterator[Problem]:
    points = _edge_points(pieces[0][1].size)
    groups: list[tuple[list[Color], list[Piece]]] = []
    for piece in pieces:
        marks = _not_clipped_away(piece[1].marks, points)
        edge = [color_behind(marks, len(marks), x, y) for x, y in points]
        if alike := next((group for other, group in groups if all(map(_is_near, edge, other))), None):
            alike.append(piece)
        elif len(groups) <= _MOST_NAMED:
            groups.append((edge, [piece]))
        else:
            break
    for usual, odd, cards in _odd_ones([group for _, group in groups]):
        message = f'{cards} not edged like "{usual.title}" in the same face-down pile, {odd.pile}'
        hint = "a glimpsed edge gives the card away; give every front of the pile a border of one colour"
        yield Problem(message, odd.place, hint, "warning", "pile-edges")


def _edge_points(size: Size) -> list[Point]:
    """Return each corner of the line just inside the cut, and two points on each side, or 16 of them if it has more."""
    sides = polygons.sides(polygons.flattened(size.outline.offset(size.box, -_EDGE_DEPTH).each_step()))
    points = [(x + (u - x) * step / 3, y + (v - y) * step / 3) for (x, y), (u, v) in sides for step in range(3)]
    return points[:: max(len(points) // 16, 1)]


def _not_clipped_away(marks: Sequence[Mark], points: Sequence[Point]) -> list[Mark]:
    """Most of a card's marks are in a picture that comes nowhere near the edge, and they share its clips."""
    runs = groupby(marks, lambda mark: mark.clips)
    return [mark for clips, run in runs if any(shows(clips, x, y) for x, y in points) for mark in run]


def _is_near(one: Color, other: Color) -> bool:
    return math.dist(one[:3], other[:3]) < _SAME_COLOR


def _back(piece: Piece) -> str | None:
    return fingerprint(piece[2]) if piece[2] else None


def _hides_its_front(card: Card) -> bool:
    """Two faces are no secret. And backs that are cut from pages are as they were published, but for a hair's shift."""
    return not reverse_id(card.back) and not (card.back and file_of(card.back.name) != card.back.name)


def _grouped(pieces: Sequence[Piece], key: Callable[[Piece], Hashable]) -> list[list[Piece]]:
    groups = defaultdict(list)
    for piece in pieces:
        groups[key(piece)].append(piece)
    return list(groups.values())


def _odd_ones(groups: list[list[Piece]]) -> list[tuple[Card, Card, str]]:
    """For each group but the largest, return a card of the largest, one of its own, and the start of a sentence."""
    usual = max(groups, key=lambda group: sum(piece[0].copies for piece in group))
    found = []
    for (card, _, _), *others in (group for group in groups if group is not usual):
        rest = f"and {counted(len(others), 'other card')} are" if others else "is"
        found.append((usual[0][0], card, f'"{card.title}" {rest}'))
    return found
