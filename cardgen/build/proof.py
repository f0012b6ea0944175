"""Proving a deck: its checks, every Face and the rule sheet, with all the problems that they turn up."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from cardgen.build.pile_lints import pile_problems
from cardgen.common.lengths import Size
from cardgen.common.problems import DeckError, Problem
from cardgen.common.progress import tracked
from cardgen.deck.model import Card, Deck
from cardgen.layout.face import Face
from cardgen.layout.studio import Studio
from cardgen.pdf.paint import fingerprint
from cardgen.rules.checks import Verdict, run_checks
from cardgen.sheets.papers import paper_for, read_paper


class Piece(NamedTuple):
    card: Card
    front: Face
    back: Face | None


@dataclass
class Proof:
    deck: Deck
    studio: Studio
    verdicts: list[Verdict]
    pieces: list[Piece]
    rule_pages: list[Face]
    problems: list[Problem]

    def require(self, force: bool = False) -> None:
        """Raise DeckError, with every problem, unless the deck may be printed."""
        if any(problem.severity == "error" and not (force and problem.forceable) for problem in self.problems):
            raise DeckError(self.problems)


def _piece(studio: Studio, card: Card) -> Piece:
    front = studio.front(card)
    fingerprint(front)  # every one is needed, and here the progress bar counts the work
    return Piece(card, front, studio.back(card))


def prove(deck: Deck, *, paper: Size | None = None, studio: Studio | None = None) -> Proof:
    verdicts, failures = run_checks(deck)
    # A value that can't be read breaks its checks too, and one error is enough for it.
    misread = {problem.place for problem in deck.problems if problem.severity == "error"}
    failures = [failure for failure in failures if failure.place not in misread]
    studio = studio or Studio(deck)
    cards = [card for card in deck.cards if card.copies and not card.faulty]
    pieces = [_piece(studio, card) for card in tracked(cards, "Laying out", len(cards))]
    problems: list[Problem] = []
    if deck.cards and not any(card.copies or card.faulty for card in deck.cards):
        problems.append(Problem("the deck has no cards to print", deck.place, "give a card 1 or more copies"))
    # Unfinished Faces would look alike, or unlike, for no reason but the errors.
    if not any(problem.severity == "error" and not problem.forceable for problem in studio.problems):
        problems += pile_problems(pieces)
    try:
        paper = paper or paper_for(deck, None)
    except DeckError as error:
        problems += error.problems
    rule_pages = []
    if deck.rulebook and not any(card.faulty for card in deck.cards):
        from cardgen.layout.rulebook import typeset_rulebook

        faces = {card.id: (front, back) for card, front, back in pieces}
        rule_pages = typeset_rulebook(studio, deck, faces, paper or read_paper("a4"), problems)
    found = dict.fromkeys([*deck.problems, *failures, *studio.problems, *problems])
    kept = {(str(p.place), p.message): p for p in found if not (p.severity == "warning" and p.code in deck.ignore)}
    return Proof(deck, studio, verdicts, pieces, rule_pages, list(kept.values()))
