"""Other processes that lay out a large deck's cards from the last backwards, while this one goes from the first.

Each runs `worker.py`, and reads the deck for itself. Their results only ever save work: this process never waits for
one, and lays out itself any card that they haven't reached, or that has a problem.
"""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from cardgen.deck.options import DeckOptions

if TYPE_CHECKING:
    from subprocess import Popen

    from cardgen.deck.model import Card, Deck
    from cardgen.pdf.packed import Packed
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


class Workers:
    """Plain subprocesses, since a `multiprocessing` pool would add a tenth to a build of a thousand cards."""

    def __init__(self, path: Path, options: DeckOptions, cores: int) -> None:
        from subprocess import DEVNULL, PIPE, Popen
        from threading import Thread

        self._batches: dict[int, bytes] = {}  # by the number of the first card
        self._processes: list[Popen[bytes]] = []
        self._threads: list[Thread] = []
        # They import from where this process does, and -P keeps the working folder out of that.
        command = [sys.executable, "-P", "-m", "cardgen.project.worker"]
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path))}
        count = min(cores - 1, _MOST_WORKERS)
        for index in range(count):
            try:
                process = Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, env=environment)
            except OSError:
                break
            job = Job(path, options, _BATCH, slice(index, None, count))
            self._processes.append(process)
            self._threads.append(Thread(target=self._receive, args=(process, job)))
            self._threads[-1].start()

    def _receive(self, process: Popen[bytes], job: Job) -> None:
        import pickle

        assert process.stdin and process.stdout
        with suppress(OSError, EOFError, pickle.UnpicklingError), process:  # it may end in the middle of a batch
            with process.stdin:
                pickle.dump(job, process.stdin)
            while True:
                start, batch = pickle.load(process.stdout)
                self._batches[start] = batch

    def results(self, number: int, deck: Deck) -> dict[str, PackedCard] | None:
        """Return, by their ids, the cards of the batch that starts with this one. None if no such batch has come."""
        if number not in self._batches:
            return None
        import pickle

        self.stop()  # they have come this far, so what is left for them is done already
        stamps, cards = pickle.loads(self._batches.pop(number))
        return cards if stamps == stamps_of(deck) else {}

    def stop(self) -> None:
        while self._processes:
            self._processes.pop().kill()


def printed_cards(deck: Deck) -> list[Card]:
    return [card for card in deck.cards if card.copies and not card.faulty]


def stamps_of(deck: Deck) -> list[Stamp]:
    """Two readings of a deck are the same if their files had the same stamps."""
    return [deck.sources.seen.get(Path(os.path.abspath(path))) for path in deck.files]
