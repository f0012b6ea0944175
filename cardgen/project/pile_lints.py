"""The checks that every deck gets unasked, across its cards: piles that give cards away, and cards that are alike."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence

from cardgen.core.face import Face
from cardgen.core.problems import Problem
from cardgen.core.words import counted
from cardgen.deck.model import Card
from cardgen.deck.reverses import reverse_id
from cardgen.pdf.paint import fingerprint

Piece = tuple[Card, Face, Face | None]


def pile_problems(pieces: Sequence[Piece]) -> Iterator[Problem]:
    # Nobody shuffles a board or a standee.
    for pile in _grouped([piece for piece in pieces if piece[0].form == "flat"], lambda piece: piece[0].pile):
        sizes = _grouped(pile, lambda piece: piece[0].size)
        for usual, odd, cards in _odd_ones(sizes):
            message = f'{cards} {odd.size}, but "{usual.title}" in the same pile, {odd.pile}, is {usual.size}'
            hint = "a player can tell them apart face down; give pieces that aren't shuffled in a pile of their own"
            yield Problem(message, odd.place, hint, "warning", "pile-sizes")
        for same_size in sizes:
            backed = [piece for piece in same_size if not reverse_id(piece[0].back)]  # two faces are no secret
            for usual, odd, cards in _odd_ones(_grouped(backed, _back))[:5] if backed else ():
                message = f'{cards} not backed like "{usual.title}" in the same pile, {odd.pile}'
                hint = "the back gives the card away; set one back for the pile, or give the card a pile of its own"
                yield Problem(message, odd.place_of("back"), hint, "warning", "pile-backs")
    for (first, _, _), *twins in _grouped(pieces, lambda piece: (fingerprint(piece[1]), _back(piece))):
        for twin, _, _ in twins:
            message = f'"{twin.title}" looks exactly like the card at {first.place}'
            yield Problem(message, twin.place, "keep one and raise its copies, or make them differ", "warning", "alike")


def _back(piece: Piece) -> str | None:
    return fingerprint(piece[2]) if piece[2] else None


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
