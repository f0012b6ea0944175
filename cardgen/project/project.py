"""An open deck, with everything that has been worked out from it."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.core.paper import Paper
from cardgen.core.problems import Problem
from cardgen.deck.load import load_deck
from cardgen.deck.model import Card, Deck
from cardgen.deck.options import NO_OPTIONS, DeckOptions
from cardgen.layout.rendered import RenderedCard
from cardgen.layout.renderer import CardRenderer
from cardgen.project.faces.cache import FaceCache
from cardgen.project.faces.layout_workers import LayoutWorkers
from cardgen.project.render import RenderedDeck, render_deck

if TYPE_CHECKING:
    from cardgen.checks.run import Verdict


class Project:
    """Use it from one thread at a time, since Faces and fonts share their caches."""

    def __init__(self, deck: Deck, workers: LayoutWorkers | None = None) -> None:
        self.deck = deck
        self._workers = workers  # they serve the first `render`
        self._faces = FaceCache(CardRenderer(deck))
        self._checks: tuple[list[Verdict], list[Problem]] | None = None

    @classmethod
    def open(cls, target: str | Path, options: DeckOptions = NO_OPTIONS) -> Project:
        """Raises DeckError if nothing can be read. Other problems are in `deck.problems`."""
        return cls(load_deck(target, options))

    def reload(self) -> None:
        """Read the files again. If it raises, nothing has changed."""
        self.update(load_deck(self.deck.path, self.deck.options, self.deck.sources.cache))

    def update(self, deck: Deck) -> None:
        """Take a later reading of the deck, and forget the results that its changes touch."""
        earlier = self.deck.sources
        # Asked after the reading, so that a file which is saved meanwhile counts as changed.
        changed = earlier.changed()
        if earlier.encoding != deck.sources.encoding:
            changed |= {path for path, source in earlier.texts.items() if not source.encoding.startswith("utf")}
        self._faces = self._faces.renewed(deck, changed)
        self.deck, self._checks = deck, None

    @property
    def renderer(self) -> CardRenderer:
        return self._faces.renderer

    @property
    def files(self) -> list[Path]:
        """Every file that has been read so far."""
        deck = self.deck
        return [*deck.files, *([deck.folder / deck.rulebook.name] if deck.rulebook else []), *self.renderer.files]

    def pending(self) -> list[Card]:
        """Return the cards that are still to be laid out: after a reload, those that the change touched."""
        return self._faces.pending()

    def render_card(self, card: Card) -> RenderedCard:
        """`card` is one of `deck.cards`."""
        return self._faces.get(card)

    def verdicts(self) -> tuple[list[Verdict], list[Problem]]:
        """Return each check's verdict, and the problems of those that fail."""
        if not self.deck.original.checks:
            return [], []
        if self._checks is None:
            from cardgen.checks.run import run_checks

            self._checks = run_checks(self.deck)
        return self._checks

    def render(self, paper: Paper | None = None, pause: Callable[[], None] | None = None) -> RenderedDeck:
        """Check and lay out the whole deck, with its rule sheet on this paper or else on the deck's.

        `pause` is called before each card that needs work. It may raise to give up, and what is done is kept.
        """
        workers, self._workers = self._workers, None
        try:
            checks = self.verdicts()
            cards = self._faces.all(pause, workers)
        finally:
            if workers:
                workers.stop()
        return render_deck(self.renderer, cards, checks, paper)
