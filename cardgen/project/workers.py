"""Other processes that lay out a large deck's cards from the last backwards, while this one goes from the first.

Each reads the deck for itself. Their results only ever save work: this process never waits for one, and lays out
itself any card that they haven't reached, or that has a problem.
"""

from __future__ import annotations

import gc
import os
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from cardgen.deck.options import DeckOptions
from cardgen.project.parallel import interrupts_held, start_pool, stop_pool

if TYPE_CHECKING:
    from concurrent.futures import Future

    from cardgen.deck.model import Card, Deck
    from cardgen.pdf.packed import Packed
    from cardgen.sources.deck_files import Stamp

# A worker takes as long to start as this many cards take to lay out. Such a list fills a file of about this size.
LEAST_CARDS = 1500
LEAST_BYTES = 200_000
_MOST_WORKERS = 2  # each holds the whole deck, and with more this process's own work would be most of the wait
_BATCH = 40


class PackedCard(NamedTuple):
    sides: list[Packed]
    files: frozenset[Path]
    work: int


class _Batch(NamedTuple):
    stamps: list[Stamp]  # of the deck's files, as the worker read them
    cards: dict[str, PackedCard]


class Workers:
    def __init__(self, path: Path, options: DeckOptions, cores: int) -> None:
        self._deck = path, options
        count = min(cores - 1, _MOST_WORKERS)
        self._pool = start_pool(count)
        self._batches: list[Future[_Batch] | None] = []
        self._stamps: list[Stamp] = []
        with interrupts_held():
            for _ in range(count):
                self._pool.submit(_lay_out, self._deck, 0, 1)

    def begin(self, deck: Deck, count: int) -> None:
        """`count` is the number of the deck's cards that are printed."""
        self._stamps = _stamps(deck)
        starts = range(0, count, _BATCH)
        try:
            with interrupts_held():
                futures = [self._pool.submit(_lay_out, self._deck, at, at + _BATCH) for at in reversed(starts)]
        except RuntimeError:  # a worker has died
            return
        self._batches = [*reversed(futures)]

    def results(self, number: int) -> dict[str, PackedCard] | None:
        """Return, by their ids, those that are done of the batch that starts with this card. None if none starts."""
        index, within = divmod(number, _BATCH)
        if within or index >= len(self._batches) or not (future := self._batches[index]):
            return None
        self._batches[index] = None
        # It isn't cancelled: Python 3.11 prints a traceback if a pool with a cancelled job loses a process.
        if not future.done() or future.cancelled() or future.exception():
            return {}
        self.stop()  # they have come this far, so what is left for them is done already
        stamps, cards = future.result()
        return cards if stamps == self._stamps else {}

    def stop(self) -> None:
        stop_pool(self._pool)


def printed_cards(deck: Deck) -> list[Card]:
    return [card for card in deck.cards if card.copies and not card.faulty]


def _stamps(deck: Deck) -> list[Stamp]:
    return [deck.sources.seen.get(Path(os.path.abspath(path))) for path in deck.files]


class _Worker:
    """What a worker process keeps from one batch to the next."""

    def __init__(self, path: Path, options: DeckOptions) -> None:
        gc.disable()  # it frees next to nothing while it reads
        from cardgen.deck.load import load_deck
        from cardgen.layout.renderer import CardRenderer

        deck = load_deck(path, options)
        self.renderer, self.cards, self.stamps = CardRenderer(deck), printed_cards(deck), _stamps(deck)
        gc.freeze()
        gc.set_threshold(200_000, 50, 100)
        gc.enable()

    def batch(self, start: int, end: int) -> _Batch:
        from cardgen.pdf.packed import packed

        done = {}
        for card in self.cards[start:end]:
            sides = [side for side in (self.renderer.front(card), self.renderer.back(card)) if side]
            if not any(side.faults or side.template_problems for side in sides):
                files = sides[0].reads.files if len(sides) == 1 else sides[0].reads.files | sides[1].reads.files
                work = sum(side.work for side in sides)
                done[card.id] = PackedCard([packed(side.face) for side in sides], files, work)
        return _Batch(self.stamps, done)


_worker: _Worker | None = None  # in a worker process only, which serves one deck and then ends


def _lay_out(target: tuple[Path, DeckOptions], start: int, end: int) -> _Batch:
    global _worker
    _worker = _worker or _Worker(*target)
    return _worker.batch(start, end)
