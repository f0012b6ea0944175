"""Which deck the editor opens. A list that has gained a deck file stands for that file, which holds the work so far."""

import os
from pathlib import Path
from typing import NamedTuple

from cardgen.core.problems import DeckError, Mistake, UsageError, display_path
from cardgen.core.user_folders import general_folders
from cardgen.core.words import listed
from cardgen.deck.find import find_deck
from cardgen.deck.load import load_deck
from cardgen.deck.model import Deck
from cardgen.deck.options import DeckOptions
from cardgen.project.cures import deck_files_for
from cardgen.project.deck_comments import list_heading, replaced_line
from cardgen.sources.decoding import decode
from cardgen.sources.files import absolute
from cardgen.sources.kinds import YAML_ENDINGS


class Opening(NamedTuple):
    path: Path
    options: DeckOptions
    note: str = ""  # why it is not the file that was named


def opening(target: str | Path, options: DeckOptions) -> Opening:
    named = find_deck(target)
    files = [] if os.path.isdir(named) else [*namesake_files(named), *deck_files_for(named)]
    # Each is only ever made when those before it are taken, so the last has the latest work.
    for file in reversed(files if named not in files else []):
        if os.path.isfile(file) and (reason := _reason_to_open(file, named)):
            flags = " Its keys hold in place of the flags." if options.as_cure() else ""
            return Opening(file, DeckOptions(values=options.values), f"Opened {display_path(file)}, {reason}.{flags}")
    return Opening(named, options)


def namesake_files(path: Path) -> list[Path]:
    """Return `pond.yaml` for `pond.csv` in a folder such as Downloads, after which a deck.yaml would name the game."""
    is_general = os.path.realpath(path.parent) in map(os.path.realpath, general_folders().values())
    is_list = os.path.isfile(path) and path.suffix.lower() not in YAML_ENDINGS
    return [path.with_suffix(".yaml")] if is_general and is_list else []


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
