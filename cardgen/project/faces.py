"""The Faces of a deck's cards, each laid out once."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from cardgen.core.problems import Problem
from cardgen.core.progress import tracked
from cardgen.deck.model import Card, Deck
from cardgen.expressions import LimitMistake
from cardgen.layout.rendered import RenderedFace, problems_of
from cardgen.layout.renderer import CardRenderer
from cardgen.layout.template.model import Template
from cardgen.pdf.paint import fingerprint


class RenderedCard(NamedTuple):
    card: Card
    front: RenderedFace
    back: RenderedFace | None

    @property
    def sides(self) -> tuple[RenderedFace, ...]:
        return (self.front, self.back) if self.back else (self.front,)

    @property
    def problems(self) -> list[Problem]:
        return problems_of(self.sides)


class FaceCache:
    def __init__(self, deck: Deck) -> None:
        self.renderer = CardRenderer(deck)
        self._cards = [card for card in deck.cards if card.copies and not card.faulty]
        self._done: dict[Card, RenderedCard] = {}
        self._endless: set[Template] = set()  # one card is enough to wait for

    def pending(self) -> list[Card]:
        return [card for card in self._cards if card not in self._done]

    def get(self, card: Card) -> RenderedCard:
        if not (found := self._done.get(card)):
            renderer, skip = self.renderer, self._endless
            found = self._done[card] = RenderedCard(card, renderer.front(card, skip), renderer.back(card, skip))
            for side in found.sides:
                if side.template and any(isinstance(fault.mistake, LimitMistake) for fault in side.faults):
                    self._endless.add(side.template)
        return found

    def all(self, pause: Callable[[], None] | None = None) -> list[RenderedCard]:
        """Return every card that is to be printed."""
        pending = self.pending()
        for card in tracked(pending, "Laying out", len(pending)):
            if pause:
                pause()
            fingerprint(self.get(card).front.face)  # every one is needed, and here the progress bar counts the work
        return [self._done[card] for card in self._cards]
