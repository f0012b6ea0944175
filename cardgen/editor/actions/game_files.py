"""The game's files, outside the page: its folder, its workbooks and Google sheets, and all of it as one zip."""

import os
import re
from pathlib import Path
from typing import TypedDict

from cardgen.core.problems import Mistake, UsageError
from cardgen.core.words import counted, listed
from cardgen.deck.model import Deck
from cardgen.editor.actions.printing import Outcome, made_in, output_folder, writable_output
from cardgen.editor.actions.reports import Changes, changes_in
from cardgen.editor.games.zips import file_stem, has_own_folder, pack
from cardgen.editor.live import LiveDeck
from cardgen.editor.transaction import Transaction
from cardgen.editor.wording import file_name
from cardgen.playtest.loader import engine_names
from cardgen.printing.changes.comparison import diff_from
from cardgen.printing.changes.snapshot import snapshot_of
from cardgen.processes import desktop
from cardgen.project.output.ownership import write_output
from cardgen.project.starting.copying import IMPORTED
from cardgen.sources.files import absolute, read_bytes
from cardgen.sources.tables.workbook import parts_of
from cardgen.text.font_files import installed_folders

# Not .xlsm, which is for macros, nor .csv, in which a spreadsheet program would take a card's text for a formula.
_WORKBOOKS = (".xlsx", ".ods")
_MACRO_FOLDERS = ("basic/", "scripts/")
_RUNS = re.compile(
    rb"vbaProject|macroEnabled|macrosheet\+xml|ms-office\.activeX|officedocument\.oleObject|[<:]ddeLink\b"
    rb"|:dde-source\b|<office:script\s|<script:event-listener\b"
)
_MOST_NAMED = 20


class GameFiles(TypedDict):
    folder: str
    workbooks: list[str]  # that can be opened
    sheets: list[str]  # the files that are copies of Google sheets
    hasBots: bool


def _sheets(deck: Deck) -> list[Path]:
    homes = [(deck.sources.folders(file.place.source.path)[0], file.name) for _, file in deck.links]
    return list(dict.fromkeys(absolute(home / name) for home, name in homes))


def _workbooks(deck: Deck) -> dict[str, Path]:
    """An edit to the copy of a Google sheet would be set aside at the next refresh."""
    paths = [absolute(table.path) for table in deck.tables if absolute(table.path) not in _sheets(deck)]
    return {
        file_name(path, deck.folder): path
        for path in paths
        if {path.suffix.lower(), Path(os.path.realpath(path)).suffix.lower()} <= set(_WORKBOOKS)
    }


def game_files(live: LiveDeck, card: int | None = None) -> GameFiles:
    """With a card's key, only the list that it is in is named."""
    deck, asked = live.project.deck, None if card is None else live.cards.get(card)
    wanted = asked and absolute(asked.place.source.path)
    return {
        "folder": str(absolute(deck.folder)),
        "workbooks": [name for name, path in _workbooks(deck).items() if wanted in (None, path)],
        "sheets": [file_name(path, deck.folder) for path in _sheets(deck) if wanted in (None, path)],
        "hasBots": bool(deck.engine and deck.engine.name in engine_names()),
    }


def open_workbook(edit: Transaction, name: str) -> None:
    if not (path := _workbooks(edit.deck).get(name)):
        raise UsageError(f'"{name[:200]}" is not a workbook of this game', "reload the page")
    for part, content in parts_of(path, read_bytes(path)).items():
        # Without its zeros, UTF-16 reads as ASCII.
        if part.lower().startswith(_MACRO_FOLDERS) or _RUNS.search(content.replace(b"\0", b"")):
            hint = "if you trust it, open it yourself from the game's folder"
            raise Mistake(f"{name} holds macros, or something else that could run", hint, code="forbidden-file")
    desktop.open_document(path)


def show_folder(edit: Transaction, key: str | None = None) -> None:
    """Show the game's folder, or with a `key` that folder of its output."""
    home = Path(os.path.realpath(edit.deck.folder))
    folder = home if key is None else Path(os.path.realpath(output_folder(edit.live) / key))
    if not (folder.is_relative_to(home) and folder.is_dir()):
        raise Mistake("that folder is not there any more", "make the files again", code="gone")
    desktop.show_folder(folder)


def refresh_sheets(edit: Transaction) -> Changes:
    from cardgen.project.google_sheets.pull import pull

    live, deck = edit.live, edit.deck
    if not deck.links:
        raise UsageError("no list of this game comes from Google Sheets", "reload the page")
    before = snapshot_of(live.project.render())
    saved = pull(deck)
    live.read()
    notes = [
        f"{path.name} had been edited here, so it is kept as {kept.name}. Make its changes in the sheet."
        for path, kept in saved.items()
        if kept
    ]
    return changes_in(diff_from(before, live.project.render()), notes)


def save_zip(edit: Transaction) -> Outcome:
    live, deck = edit.live, edit.deck
    folder, name = writable_output(edit, deck.stem), f"{file_stem(deck)}-game.zip"
    packed = pack(deck)
    write_output(folder, {name: packed.content})
    lines = ["Whoever gets it drops it on cardgen's start page, and has a copy of their own to edit."]
    if not has_own_folder(deck):
        lines += ["Of the files in the game's folder, it holds only those that the game uses."]
    # A game that came as a zip has such files within its own folder.
    outside = [each for each in packed.names if each.startswith(IMPORTED) and not os.path.lexists(deck.folder / each)]
    if imported := [each.removeprefix(IMPORTED) for each in outside]:
        lines += [f"It also holds {counted(len(imported), 'file')} from outside the game's folder:"]
        lines += [f"  {each}" for each in imported[:_MOST_NAMED]]
        lines += [f"  and {len(imported) - _MOST_NAMED:,} more"] if imported[_MOST_NAMED:] else []
    if fonts := _installed_fonts(live):
        lines += [f"This computer's own fonts are not in it, and are needed there too: {listed(fonts)}."]
    lines += [f"It is not whole: {warning}." for warning in packed.warnings]
    note = f"{counted(len(packed.names), 'file')}, {max(len(packed.content) / 1e6, 0.1):.1f} MB"
    return made_in(live, folder, {name: note}, lines)


def _installed_fonts(live: LiveDeck) -> list[str]:
    """Their licences seldom allow passing them on."""
    files, folders = map(absolute, live.project.render().renderer.files), installed_folders()
    return sorted({path.stem for path in files if any(map(path.is_relative_to, folders)) and path.is_file()})


ACTIONS = (open_workbook, show_folder, refresh_sheets, save_zip)
QUERIES = (game_files,)
