"""The Faces of a deck's cards: each is laid out once, and again only after a change that touches it.

An edit to a card touches that card, those that refer to it, and those whose template reads `deck.cards`. A value, a
template or a picture touches the cards that used it. A font, a symbol or any other setting of the deck touches all.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from cardgen.core.face import Face
from cardgen.core.pauses import with_pauses
from cardgen.core.progress import tracked
from cardgen.core.sizes import Size
from cardgen.deck.model import Card, Deck, Named
from cardgen.expressions import LimitMistake
from cardgen.layout.rendered import Reads, RenderedCard, RenderedFace
from cardgen.layout.renderer import CardRenderer, front_of
from cardgen.layout.template.model import Template
from cardgen.pdf.paint import fingerprint
from cardgen.project.faces.deck_content import Changes, DeckContent
from cardgen.project.faces.layout_workers import LayoutWorkers, PackedCard, printed_cards
from cardgen.project.faces.work_limit import WorkLimit
from cardgen.sources.files import absolute

_PAINTED_TOGETHER = 30


class FaceCache:
    def __init__(self, renderer: CardRenderer, content: DeckContent | None = None) -> None:
        self.renderer = renderer
        self._content = content or DeckContent(renderer.deck)
        self._cards = printed_cards(renderer.deck)
        self._done: dict[Card, RenderedCard] = {}
        self._endless: set[Template] = set()  # one card is enough to wait for

    def renewed(self, deck: Deck, changed: set[Path]) -> FaceCache:
        """Return the cache for a later reading of the deck. `changed` holds the files that differ, came or went."""
        old, content = self.renderer, DeckContent(deck)
        if content.settings != self._content.settings or not changed <= self._traced() or self._lacks_fonts():
            return FaceCache(CardRenderer(deck), content)
        changes = Changes(self._content, content)

        @cache
        def is_touched(reads: Reads) -> bool:
            return not reads.files.isdisjoint(changed) or any(map(changes.touches, reads.values))

        def holds(side: RenderedFace) -> bool:
            # A warning is kept with its place, which must not have moved. An error's cure may lie anywhere.
            return bool(side.template and not is_touched(side.reads)) and not (
                any(f.severity == "error" or absolute(f.value.place.source.path) in changed for f in side.faults)
                or any(problem.severity == "error" for problem in side.template_problems)
            )

        def moved(side: RenderedFace) -> RenderedFace:
            return RenderedFace(side.face, side.card and cards[side.card.id], *side[2:])

        earlier = {
            card.id: done
            for card, done in with_pauses(self._done.items())
            if card.id not in changes.cards and all(map(holds, done.sides))
        }
        # No pause may follow: the old renderer could open a font in it, which the new reading would not watch.
        deck.sources.inherit(old.deck.sources, changed)
        renewed = FaceCache(CardRenderer(deck, old.resources.renewed(deck, changed)), content)
        renewed.renderer.inherit_shared(old, holds)
        cards = {card.id: card for card in deck.cards}
        for card in renewed._cards:
            done = earlier.get(card.id)
            if done and all(renewed.renderer.keeps_plan(old, side, card) for side in done.sides):
                renewed._done[card] = RenderedCard(card, moved(done.front), moved(done.back) if done.back else None)
        # Cards that share a type size are all redone if it changes.
        kept, sharing = {card.id for card in renewed._done}, {card.type for card in renewed._done if card.same_size}
        resized = sharing - renewed.renderer.inherit_sizes(old, kept, sharing)
        renewed._done = {card: done for card, done in renewed._done.items() if card.type not in resized}
        return renewed

    def _traced(self) -> set[Path]:
        """Return the files whose readers are known. Any other may matter to every card.

        Such is a font, a symbol, or a file that has appeared and is found in place of another.
        """
        renderer, deck = self.renderer, self.renderer.deck
        rules = [deck.folder / deck.rulebook.name] if deck.rulebook else []
        traced = {*map(absolute, [*deck.files, *rules]), *renderer.templates.files, *renderer.images.files}
        return traced.difference(renderer.symbol_files)

    def _lacks_fonts(self) -> bool:
        """The computer's fonts aren't watched, and a missing one may have been installed since."""
        codes = {fault.mistake.code for done in self._done.values() for side in done.sides for fault in side.faults}
        return bool(self.renderer.deck_problems or codes & {"missing-font", "missing-character"})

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

    def all(self, pause: Callable[[], None] | None = None, workers: LayoutWorkers | None = None) -> list[RenderedCard]:
        """Return every card that is to be printed. Raises DeckError past the limit on their work."""
        limit = WorkLimit(self._cards)
        helped = _Help(workers, self.renderer) if workers else None
        fresh: list[RenderedCard] = []
        for number, card in enumerate(tracked(self._cards, "Laying out", len(self._cards))):
            if helped and (found := helped.take(number, card)):
                self._done.setdefault(card, found)
            elif card not in self._done:
                if pause:
                    pause()
                fresh.append(self.get(card))
                if helped:
                    helped.laid_out.append(fresh[-1])
            limit.spend(card, self._done[card].work)
            # Every front is painted, here so that the progress bar counts it. Doing several in a row is a tenth quicker
            # than taking turns with layout, since each stage's code then stays in the processor's cache.
            if fresh and (number + 1) % _PAINTED_TOGETHER == 0:
                for rendered in fresh:
                    fingerprint(rendered.front.face)
                fresh.clear()
        return [self._done[card] for card in self._cards]


class _Help:
    """Takes over the cards that workers laid out, if they use only files and resources that this process has met."""

    def __init__(self, workers: LayoutWorkers, renderer: CardRenderer) -> None:
        from cardgen.pdf.packed import Unpacker

        self._workers, self._renderer = workers, renderer
        self.laid_out: list[RenderedCard] = []  # by this process, and not looked into yet
        self._unpacker = Unpacker()
        self._files: set[Path] = set()
        self._batch: dict[str, PackedCard] = {}

    def take(self, number: int, card: Card) -> RenderedCard | None:
        if (batch := self._workers.results(number, self._renderer.deck)) is not None:
            self._batch = batch
        if not (found := self._batch.get(card.id)):
            return None
        while not (taken := self._unpacked(found, card)) and self.laid_out:
            for side in self.laid_out.pop().sides:
                self._unpacker.learn(side.face)
                self._files |= side.reads.files
        return taken

    def _unpacked(self, found: PackedCard, card: Card) -> RenderedCard | None:
        if not found.files <= self._files:
            return None
        sides: list[RenderedFace] = []
        wanted = [(front_of(card), card.size), *([(card.back, card.size.mirrored)] if card.back else [])]
        for data, (named, size) in zip(found.sides, wanted, strict=True):
            if not (face := self._unpacker.unpacked(data, size, partial(self._face, named, size, card))):
                return None
            sides.append(RenderedFace(face, card, work=0 if sides else found.work))
        return RenderedCard(card, sides[0], sides[1] if card.back else None)

    def _face(self, named: Named, size: Size, card: Card) -> Face:
        return self._renderer.render(named, size, card).face
