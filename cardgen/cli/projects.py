"""Opening a deck for the commands that lay it out."""

from __future__ import annotations

import gc
import os
from typing import TYPE_CHECKING

import click

from cardgen.cli.decks import open_deck
from cardgen.deck.options import DeckOptions

if TYPE_CHECKING:
    from cardgen.project.project import Project


def open_project(target: str, options: DeckOptions, *, needs_marks: bool = False) -> Project:
    """Load a deck, with workers if it is large. They send no marks, so a command that needs all has none."""
    from cardgen.deck.find import find_deck
    from cardgen.processes.parallel import usable_cores
    from cardgen.project.faces.layout_workers import LEAST_BYTES, LEAST_CARDS, LayoutWorkers
    from cardgen.sources.regions import names_picture

    def started() -> LayoutWorkers | None:
        if needs_marks or (cores := usable_cores()) < 2:
            return None
        workers = LayoutWorkers(path, options, cores)
        click.get_current_context().call_on_close(workers.stop)
        return workers

    # Nearly every object that a deck gives rise to lives to the end, so looking for dead ones only costs time.
    gc.set_threshold(3_000_000)
    # Where the file's size tells already, they read the deck while this process does.
    path = find_deck(target)
    is_list = os.path.isfile(path) and not names_picture(path.name)
    workers = started() if is_list and os.path.getsize(path) >= LEAST_BYTES else None
    deck = open_deck(target, options)
    workers = workers or (started() if len(deck.cards) >= LEAST_CARDS else None)

    from cardgen.project.project import Project

    project, context = Project(deck, workers), click.get_current_context()
    # Freeing it piece by piece would delay the exit. In this cycle it waits for the collector, which `main` stops.
    context.meta["cardgen.project"] = project, context
    return project
