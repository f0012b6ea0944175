"""A whole deck: its checks, every Face and the rule sheet, with all the problems that they turn up."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from cardgen.core.face import Face
from cardgen.core.paper import Paper, read_paper
from cardgen.core.problems import DeckError, Problem
from cardgen.core.sizes import Size
from cardgen.deck.lists.encodings import doubt_encodings
from cardgen.deck.model import Card, Deck
from cardgen.imposition.paper_choice import paper_for
from cardgen.layout.rendered import RenderedCard, problems_of
from cardgen.layout.renderer import CardRenderer
from cardgen.project.lints.bleed import doubt_drawn_bleed
from cardgen.project.lints.inner_keys import with_inner_keys_cure
from cardgen.project.lints.missing_art import with_art_cure
from cardgen.project.lints.piles import pile_problems
from cardgen.project.lints.unknown_icons import with_words_cure

if TYPE_CHECKING:
    from cardgen.checks.run import Verdict
    from cardgen.documents.rulebook.typeset import Rulebook


class Piece(NamedTuple):
    card: Card
    front: Face
    back: Face | None


@dataclass
class RenderedDeck:
    deck: Deck
    renderer: CardRenderer
    verdicts: list[Verdict]
    pieces: list[Piece]
    rule_pages: list[Face]
    rule_text: list[str]  # its paragraphs
    problems: list[Problem]

    def require(self, force: bool = False) -> None:
        """Raise DeckError, with every problem, unless the deck may be printed."""
        if any(problem.severity == "error" and not (force and problem.forceable) for problem in self.problems):
            raise DeckError(self.problems)


def render_deck(
    renderer: CardRenderer, cards: list[RenderedCard], checks: tuple[list[Verdict], list[Problem]], paper: Paper | None
) -> RenderedDeck:
    deck, (verdicts, failures) = renderer.deck, checks
    # A value that can't be read breaks its checks too, and one error is enough for it.
    misread = {problem.place for problem in deck.problems if problem.severity == "error"}
    failures = [failure for failure in failures if failure.place not in misread]
    pieces = [Piece(card, front.face, back.face if back else None) for card, front, back in cards]
    drawing = [*renderer.deck_problems, *problems_of(side for card in cards for side in card.sides)]
    problems: list[Problem] = []
    if deck.cards and not any(card.copies or card.faulty for card in deck.cards):
        problems.append(
            Problem("the deck has no cards to print", deck.place, "give a card 1 or more copies", code="no-cards")
        )
    # Unfinished Faces would look alike, or unlike, for no reason but the errors.
    if not any(problem.severity == "error" and not problem.forceable for problem in drawing):
        problems += pile_problems(pieces, deck)
    try:
        paper = paper or paper_for(deck, None)
    except DeckError as error:
        problems += error.problems
    rule_pages: list[Face] = []
    rule_text: list[str] = []
    if deck.rulebook and not any(card.faulty for card in deck.cards):
        rule_pages, rule_text = typeset_rules(renderer, pieces, (paper or read_paper("a4")).portrait, problems)
    doubt_drawn_bleed(deck, cards)
    if deck.is_bare:
        from cardgen.project.lints.small_print import doubt_small_print

        doubt_small_print(deck, renderer.planner)
    doubt_encodings(deck)  # its templates and its rule sheet have been read now
    drawing = with_words_cure(deck, renderer.images, with_art_cure(deck, with_inner_keys_cure(deck, drawing)))
    found = dict.fromkeys([*deck.problems, *failures, *drawing, *problems])
    kept = {(str(p.place), p.message): p for p in found if not (p.severity == "warning" and p.code in deck.ignore)}
    return RenderedDeck(deck, renderer, verdicts, pieces, rule_pages, rule_text, list(kept.values()))


def typeset_rules(renderer: CardRenderer, pieces: list[Piece], page: Size, problems: list[Problem]) -> Rulebook:
    from cardgen.documents.rulebook.typeset import typeset_rulebook

    faces = {card.id: (front, back) for card, front, back in pieces}
    return typeset_rulebook(renderer, renderer.deck, faces, page, problems)
