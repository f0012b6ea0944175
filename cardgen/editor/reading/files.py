"""The dropped files that the user has ticked, as one deck to load."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import TypedDict

from cardgen.deck.find import folder_of, title_of
from cardgen.deck.options import DeckOptions
from cardgen.deck.pages.together import entry_for
from cardgen.editor.drops import Choice, Drop
from cardgen.editor.reading.entries import Keys
from cardgen.sources.kinds import WORKBOOK_ENDINGS, YAML_ENDINGS

Marks = Mapping[Path, list[Keys]]  # by the list as it was dropped


class DroppedFile(TypedDict):
    name: str
    isRead: bool
    isRules: bool


def files_of(drop: Drop, choice: Choice) -> list[DroppedFile]:
    """Return the files to tick, or none if a lone list leaves nothing to choose."""
    offered, rules, read = drop.offered(), drop.rules(), {*choice.lists, *choice.pages, choice.rules}
    if len(offered) == 1 and offered == drop.choice().lists:
        return []
    return [{"name": drop.name_of(path), "isRead": path in read, "isRules": path == rules} for path in offered]


def originals(drop: Drop, choice: Choice) -> dict[Path, Path]:
    """Return each list as it was dropped, by the file that is read for it."""
    folder = folder_of(drop.deck(choice))
    return {drop.beside(path, folder) if len(choice.lists) > 1 else path: path for path in choice.lists}


def to_load(drop: Drop, choice: Choice, marks: Marks, options: DeckOptions) -> tuple[Path, DeckOptions]:
    path, lists = drop.deck(choice), originals(drop, choice)
    entries = [
        {**_usual_keys(read), **keys} if len(lists) > 1 else keys
        for read, original in lists.items()
        for keys in marks.get(original, [{}])
    ]
    entries += [{**entry_for(file.name), **keys} for file in choice.pages for keys in marks.get(file, [{}])]
    rulebook = drop.beside(choice.rules, folder_of(path)).name if choice.rules else ""
    return path, replace(options, entries=tuple(entries or [{}]), rulebook=rulebook)


def _usual_keys(path: Path) -> Keys:
    """Each of several lists is a type, as each of several sheets is."""
    keys: Keys = {"file": path.name}
    if path.suffix.lower() not in WORKBOOK_ENDINGS:
        keys["type"] = title_of(path.stem)
    if path.suffix.lower() in (*YAML_ENDINGS, ".json"):
        keys["columns"] = {}  # or else it would not be read like a table
    return keys
