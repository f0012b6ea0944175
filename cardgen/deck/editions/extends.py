"""A deck that `extends` another holds only what differs. This joins their keys; `cards.py` joins their cards."""

import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from cardgen.core.problems import DeckError, Mistake, display_path
from cardgen.deck.find import known_decks
from cardgen.deck.model import Deck
from cardgen.sources.deck_files import DeckFiles
from cardgen.sources.journal import is_interrupted
from cardgen.sources.kinds import (
    CARD_LIST,
    FONT,
    FONT_ENDINGS,
    PICTURE,
    TABLE_ENDINGS,
    YAML,
    YAML_ENDINGS,
)
from cardgen.sources.nodes import Node, inside, merged
from cardgen.sources.regions import file_of, names_picture
from cardgen.sources.schema import text_of

MOST_BASES = 20


class DeckFile(NamedTuple):
    path: Path
    top: Node


def with_bases(deck: Deck, top: Node, read: Callable[[Path, Node], Node]) -> list[DeckFile]:
    """Return the deck's file after those that it extends. `read` gives a base's top, or raises DeckError."""
    files, sources = [DeckFile(deck.path, top)], deck.sources
    while (named := inside(files[0].top).get("extends")) and named.value is not None:
        try:
            path = _base_file(text_of(named).strip(), files[0].path.parent, sources)
            _refuse_cycle(path, files)
            _refuse_half_saved(path.parent, deck)
        except Mistake as mistake:
            raise DeckError([*deck.problems, mistake.at(named.place)]) from None
        deck.files.append(path)
        sources.add_base(path)
        files.insert(0, DeckFile(path, read(path, named)))
    return files


def _base_file(name: str, folder: Path, sources: DeckFiles) -> Path:
    """A base is named by its file or its folder, or is one of the games that `cardgen list` shows."""
    if name.lower().endswith(TABLE_ENDINGS):
        return _tidy(sources.require(name, CARD_LIST, folder))
    if not name.lower().endswith(YAML_ENDINGS):
        for file in (f"{name}/deck{ending}" for ending in YAML_ENDINGS):
            if path := sources.find(file, YAML, [folder]):
                return _tidy(path)
        if (game := known_decks().get(name)) and game.suffix in YAML_ENDINGS:
            sources.vet(game, YAML, name)
            return game
        name = name if Path(name).suffix else f"{name}/deck.yaml"
    return _tidy(sources.require(name, YAML, folder))


def _tidy(path: Path) -> Path:
    """Return `base/deck.yaml` for `variant/../base/deck.yaml`, unless a link makes those two files."""
    short = Path(os.path.normpath(path))
    return short if os.path.realpath(short) == os.path.realpath(path) else Path(os.path.realpath(path))


def _refuse_cycle(path: Path, files: list[DeckFile]) -> None:
    if any(os.path.samefile(path, file.path) for file in files):
        steps = " -> ".join(display_path(each) for each in (*(file.path for file in reversed(files)), path))
        raise Mistake(f"these decks extend each other in a cycle: {steps}", "remove this extends", code="cycle")
    if len(files) > MOST_BASES:
        hint = "join some of them into one file"
        raise Mistake(f"this passes the limit of {MOST_BASES} decks that extend each other", hint, code="over-limit")


def _refuse_half_saved(folder: Path, deck: Deck) -> None:
    """Opening a deck writes nothing outside its folder, so a base's save is not taken back from here."""
    if is_interrupted(folder) and not os.path.samefile(folder, deck.folder):
        message = f"a save in {display_path(folder)} was cut short, so its files may not agree"
        raise Mistake(message, "open or check that deck once, which puts them right", code="unreadable-file")


def joined(files: list[DeckFile], sources: DeckFiles) -> Node:
    """Return one deck's keys. Its `cards` and `remove` are only the last file's, and each file's are read in turn."""
    top = files[0].top
    for number, file in enumerate(files[1:]):
        top = merged(repointed(top, files[number].path, sources), file.top, _JOINED)
    return top


def _joined_checks(base: Node, own: Node) -> Node:
    """A deck's checks are added to its base's. One with the same `rule` takes that one's place."""
    if not isinstance(base.value, list) or not isinstance(own.value, list) or not own.value:
        return own
    waiting = {rule_of(check) or id(check): check for check in own.value}
    kept = [waiting.pop(rule_of(check), check) for check in base.value]
    return replace(own, value=[*kept, *(check for check in own.value if check not in kept)])


_JOINED = {"checks": _joined_checks}


def rule_of(check: Node) -> str:
    rule = inside(check).get("rule")
    return " ".join(rule.value.split()) if rule and isinstance(rule.value, str) else ""


def repointed(node: Node, file: Path, sources: DeckFiles) -> Node:
    """Name a base's picture or font by its whole way, where a deck that extends it has a file of the same name.

    Any other name stays as it is typed, and is found because the bases' folders are searched after the deck's.
    """
    value = node.value
    if isinstance(value, list):
        return replace(node, value=[repointed(item, file, sources) for item in value])
    if isinstance(value, dict):
        kept = ("cards", "checks")
        return replace(node, value={k: v if k in kept else repointed(v, file, sources) for k, v in value.items()})
    if not value or not (names_picture(value) or value.lower().endswith(FONT_ENDINGS)):
        return node
    kind, inner = (FONT, ("", "fonts")) if value.lower().endswith(FONT_ENDINGS) else (PICTURE, ("",))
    name = file_of(value)
    try:
        meant, found = (
            sources.find(name, kind, [home / part for home in homes for part in inner])
            for homes in (sources.folders(file), sources.folders())
        )
    except Mistake:
        return node  # drawing it reports that
    return replace(node, value=sources.name_of(meant) + value.removeprefix(name)) if meant and meant != found else node
