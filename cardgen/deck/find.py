"""From what was typed as DECK to the file that it means."""

import os
from pathlib import Path

from cardgen.core import bundled
from cardgen.core.problems import UsageError, display_path
from cardgen.core.surface import terminal
from cardgen.core.words import closest, listed
from cardgen.sources.files import suggest_file
from cardgen.sources.journal import recover
from cardgen.sources.kinds import MARKDOWN_ENDINGS, PAGES, TABLE_ENDINGS, YAML_ENDINGS

_ENDINGS = (*YAML_ENDINGS, *TABLE_ENDINGS)
FOLDERS_OF_FRONTS = ("fronts", "front", "faces")


def find_deck(target: str | Path) -> Path:
    """Take a path, else a name in ./decks, else a bundled game or its file. A folder of pictures stands for itself.

    A save that was cut short is taken back first, since it may have made or removed the deck's file.
    """
    recover(Path(target))
    found = _find(target)
    return _find(target) if recover(folder_of(found)) else found


def folder_of(deck: Path) -> Path:
    return deck if os.path.isdir(deck) else deck.parent


def holds_finished_cards(folder: Path) -> bool:
    """Whether it has pictures or PDFs, or a folder whose name says that it has the fronts."""
    return any(
        entry.suffix.lower() in PAGES.endings or (entry.name.lower() in FOLDERS_OF_FRONTS and os.path.isdir(entry))
        for entry in _entries(folder)
    )


def _find(target: str | Path) -> Path:
    path = Path(target)
    if os.path.exists(path) and not os.path.isdir(path):
        return path
    if found := _deck_file(path) or known_decks().get(str(target)):
        return found
    if os.path.isdir(path):
        files = _data_files(path)
        if len(files) == 1:
            return files[0]
        if not files and holds_finished_cards(path):
            return path
        files = files or [entry for entry in _entries(path) if entry.suffix.lower() in (".json", *MARKDOWN_ENDINGS)]
        hint = (
            f"name one of its files: {listed(map(display_path, files[:8]), 'or')}"
            if files
            else terminal("start one with cardgen new")
        )
        raise UsageError(f"the folder {path} has no deck.yaml", hint)
    for folder in (Path("decks"), bundled.DECKS):
        if os.path.isfile(folder / path):
            return folder / path
    if path.suffix or len(path.parts) > 1:
        raise UsageError(f"there is no file or folder {path}", suggest_file(path))
    near = closest(str(target), [*known_decks(), *(file.name for file in _data_files(Path()))])
    otherwise = "name a folder, a YAML file or a table" + terminal("; cardgen list shows the games")
    hint = f'did you mean "{near}"?' if near else otherwise
    raise UsageError(f'no deck is called "{target}"', hint)


def known_decks() -> dict[str, Path]:
    """Return the decks that can be named without a path. One in ./decks hides a bundled game of the same name."""
    decks: dict[str, Path] = {}
    for folder in (Path("decks"), bundled.DECKS):
        for entry in _entries(folder):
            if file := _deck_file(entry):
                decks.setdefault(entry.name, file)
        for file in _data_files(folder):
            decks.setdefault(file.stem, file)
    return decks


def stem_of(path: Path) -> str:
    if os.path.isdir(path):
        return Path(os.path.abspath(path)).name or "cards"
    return (
        path.stem == "deck" and path.suffix in YAML_ENDINGS and Path(os.path.abspath(path)).parent.name
    ) or path.stem


def title_of(stem: str) -> str:
    """Return `Dungeon Snacks` for `dungeon-snacks`."""
    return " ".join(word[0].upper() + word[1:] for word in stem.replace("-", " ").replace("_", " ").split()) or stem


def _deck_file(folder: Path) -> Path | None:
    return next((file for ending in YAML_ENDINGS if os.path.isfile(file := folder / f"deck{ending}")), None)


def _entries(folder: Path) -> list[Path]:
    try:
        # Spreadsheet programs keep a ~$ file beside each open workbook.
        return sorted(entry for entry in folder.iterdir() if not entry.name.startswith((".", "~$")))
    except OSError:
        return []


def _data_files(folder: Path) -> list[Path]:
    return [entry for entry in _entries(folder) if entry.suffix.lower() in _ENDINGS and os.path.isfile(entry)]
