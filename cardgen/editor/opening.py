"""Which deck the editor opens. A list that has gained a deck file stands for that file, which holds the work so far."""

import os
from pathlib import Path
from typing import NamedTuple

from cardgen.core.problems import DeckError, Mistake, UsageError, display_path
from cardgen.core.words import listed
from cardgen.deck.find import find_deck
from cardgen.deck.load import load_deck
from cardgen.deck.model import Deck
from cardgen.deck.options import DeckOptions
from cardgen.project.cures import deck_files_for
from cardgen.project.deck_comments import list_heading, replaced_line
from cardgen.sources.decoding import decode
from cardgen.sources.files import absolute


class Opening(NamedTuple):
    path: Path
    options: DeckOptions
    note: str = ""  # why it is not the file that was named


def opening(target: str | Path, options: DeckOptions) -> Opening:
    named = find_deck(target)
    files = [] if os.path.isdir(named) else deck_files_for(named)
    # The one with the list's name is only ever made after the other, so it has the later work.
    for file in reversed(files if named not in files else []):
        if os.path.isfile(file) and (reason := _reason_to_open(file, named)):
            flags = " Its keys hold in place of the flags." if options.as_cure() else ""
            return Opening(file, DeckOptions(values=options.values), f"Opened {display_path(file)}, {reason}.{flags}")
    return Opening(named, options)


def _reason_to_open(file: Path, named: Path) -> str:
    deck, reads = _loaded(file), f"the deck file that reads {named.name}"
    lists = deck.files[1:] if deck else []
    if absolute(named) in map(absolute, lists):
        # A deck that this one extends is a deck in its own right.
        return reads if (own := _loaded(named)) is None or own.is_bare else ""
    try:
        text = decode(file.read_bytes(), file).text
    except (OSError, Mistake, DeckError):
        return ""
    if replaced_line(named.name) in text:
        where = listed([path.name for path in lists]) if lists else "that deck"
        return f"since the cards of {named.name} are now in {where}"
    # A mistake in the file may hide which list it reads, and is better shown than passed over.
    return reads if not lists and list_heading([named.name]) in text and not (deck and deck.cards) else ""


def _loaded(path: Path) -> Deck | None:
    try:
        return load_deck(path)
    except (DeckError, UsageError):
        return None
