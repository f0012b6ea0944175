"""Other processes that lay out a large deck's cards from the last backwards, while this one goes from the first.

Each reads the deck for itself. Their results only ever save work: this process never waits for
one, and lays out itself any card that they haven't reached, or that has a problem. They send no marks, so low ink
has no use for them. Only the command line starts them.
"""

from __future__ import annotations

import gc
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from cardgen.deck.options import DeckOptions

if TYPE_CHECKING:
    from cardgen.deck.model import Card, Deck
    from cardgen.pdf.packed import Packed
    from cardgen.processes.worker import Worker
    from cardgen.sources.deck_files import Stamp

# A worker takes as long to start as this many cards take to lay out. Such a list fills a file of about this size.
LEAST_CARDS = 1000
LEAST_BYTES = 120_000
_MOST_WORKERS = 2  # each holds the whole deck, and with more this process's own work would be most of the wait
_BATCH = 30


class Job(NamedTuple):
    path: Path
    options: DeckOptions
    batch: int  # how many cards are sent together
    share: slice  # of the batches, counted from the last


class PackedCard(NamedTuple):
    sides: list[Packed]
    files: frozenset[Path]
    work: int


class LayoutWorkers:
    def __init__(self, path: Path, options: DeckOptions, cores: int) -> None:
        from threading import Thread

        from cardgen.processes.worker import Worker, WorkerStopped

        self._batches: dict[int, bytes] = {}  # by the number of the first card
        self._processes: list[Worker] = []
        self._threads: list[Thread] = []
        count = min(cores - 1, _MOST_WORKERS)
        for index in range(count):
            try:
                worker = Worker(quiet=True)
            except WorkerStopped:
                break
            job = Job(path, options, _BATCH, slice(index, None, count))
            self._processes.append(worker)
            self._threads.append(Thread(target=self._receive, args=(worker, job)))
            self._threads[-1].start()

    def _receive(self, worker: Worker, job: Job) -> None:
        with suppress(Exception), worker:  # whatever went wrong there, this process meets it too and reports it
            for start, batch in worker.stream(_lay_out, job):
                self._batches[start] = batch

    def results(self, number: int, deck: Deck) -> dict[str, PackedCard] | None:
        """Return, by their ids, the cards of the batch that starts with this one. None if no such batch has come."""
        if number not in self._batches:
            return None
        import pickle

        from isal import isal_zlib

        self.stop()  # they have come this far, so what is left for them is done already
        stamps, cards = pickle.loads(isal_zlib.decompress(self._batches.pop(number)))
        return cards if stamps == stamps_of(deck) else {}

    def stop(self) -> None:
        while self._processes:
            self._processes.pop().kill()


def _lay_out(job: Job) -> Iterator[tuple[int, bytes]]:
    """Run in a worker. Batches are sent pickled, since the main process won't need them all.

    They are compressed so that the pipe holds several. The busy main process empties it only every few milliseconds,
    and a worker that found it full would have to wait.
    """
    gc.disable()  # it frees next to nothing while it imports and reads
    import pickle

    from isal import isal_zlib

    from cardgen.deck.load import load_deck
    from cardgen.layout.renderer import CardRenderer
    from cardgen.pdf.packed import packed
    from cardgen.pdf.paint import painted

    deck = load_deck(job.path, job.options)
    renderer, cards, stamps = CardRenderer(deck), printed_cards(deck), stamps_of(deck)
    gc.freeze()
    gc.set_threshold(200_000, 50, 100)
    gc.enable()
    for start in range(0, len(cards), job.batch)[::-1][job.share]:
        done = {}
        drawn = [(card, renderer.front(card), renderer.back(card)) for card in cards[start : start + job.batch]]
        for _, front, _ in drawn:  # one stage at a time is quicker: see `FaceCache.all`
            painted(front.face)
        for card, front, back in drawn:
            sides = [front, back] if back else [front]
            if not any(side.faults or side.template_problems for side in sides):
                files = front.reads.files | back.reads.files if back else front.reads.files
                work = sum(side.work for side in sides)
                done[card.id] = PackedCard([packed(side.face) for side in sides], files, work)
        yield start, isal_zlib.compress(pickle.dumps((stamps, done)), 1)


def printed_cards(deck: Deck) -> list[Card]:
    return [card for card in deck.cards if card.copies and not card.faulty]


def stamps_of(deck: Deck) -> list[Stamp]:
    """Two readings of a deck are the same if their files had the same stamps."""
    return [deck.sources.seen.get(Path(os.path.abspath(path))) for path in deck.files]
