"""Bringing PDFs and pictures of sheets into an open game, and saying how their pages are cut."""

import os
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import Any, TypedDict

from cardgen.core.problems import Mistake, UsageError
from cardgen.deck.doubts import keys_of
from cardgen.deck.load import load_deck
from cardgen.deck.model import Deck
from cardgen.deck.options import PAGE_OPTIONS, DeckOptions
from cardgen.deck.pages.reading import PageList
from cardgen.deck.pages.together import are_separate, entry_for, with_cards
from cardgen.editor.lists.cells import appending, data_at, entry_path
from cardgen.editor.reading.entries import Keys
from cardgen.editor.reading.marks import PageCure, cure_from
from cardgen.editor.reading.pages import name_of_list
from cardgen.editor.transaction import NeedsDeckFile, Transaction
from cardgen.editor.values import changes_between
from cardgen.project.cures import cured
from cardgen.project.output.writing import safe_name
from cardgen.sources.editing.changes import refused
from cardgen.sources.files import absolute
from cardgen.sources.kinds import PAGES

_FOLDER = "pages"


class PageFile(TypedDict):
    name: str  # from the deck's folder
    folder: str


class AddedPages(TypedDict):
    list: int  # its place among the deck's lists of pages
    leftOut: Sequence[str]  # the files that show no cards


def cut_options(cure: PageCure) -> dict[str, Any]:
    """Each takes the place of the earlier option whole, even if it is a mapping. A blank one takes that back."""
    if not (options := dict(cure_from(cure))).keys() <= set(PAGE_OPTIONS):
        raise UsageError("this answer doesn't say how to cut pages", "reload the page")
    return options


def with_cuts(keys: Keys, options: dict[str, Any], folder: Path) -> Keys:
    """Return an entry's keys, with those for `cut_options` in their place."""
    joined = keys | keys_of(DeckOptions(**options).as_cure(), folder)
    return {key: value for key, value in joined.items() if options.get(key) not in ({}, "")}


def cut_pages(edit: Transaction, at: int, name: str, cure: PageCure) -> None:
    """Set the keys of the list of pages that has this place and this name."""
    deck, options = edit.deck, cut_options(cure)
    if at not in range(len(deck.page_lists)) or name_of_list(deck.page_lists[at]) != name:
        raise Mistake("the game's pages have changed meanwhile", "look at them again", code="gone")
    edit.skips_gate, edit.label = True, "changing how the pages are cut"
    if deck.is_bare and deck.options.names_files:  # as flags, the options would go to every file
        raise NeedsDeckFile
    if deck.is_bare:
        given: dict[str, Any] = {key: None if value == "" else value for key, value in options.items()}
        edit.write_deck_file(*cured(load_deck(deck.path, replace(deck.options, **given), edit.live.cache), []))
    else:
        path = entry_path(edit, deck.page_lists[at].entry)
        old = data_at(edit, path)
        new = with_cuts({"file": old} if isinstance(old, str) else old, options, deck.folder)
        edit.edit(deck.path, list(changes_between(path, old, new)))
    require_read(deck, after := edit.load(), len(deck.page_lists))
    if not deck.is_bare:
        kept = _without_copies_on(_renumbered(deck.page_lists[at], after.page_lists[at]), new)
        if kept != new:
            edit.edit(deck.path, list(changes_between(path, new, kept)))


def _renumbered(before: PageList, after: PageList) -> set[int]:
    """Return the pages on which a cell's number now means another card."""
    return {
        old.number
        for old, new in zip(before.pages, after.pages, strict=False)
        if old.grid and new.grid and old.grid.keys["cut"] != new.grid.keys["cut"]
    }


def _without_copies_on(pages: set[int], keys: Keys) -> Keys:
    stated = keys.get("card_copies") or {}
    starts = tuple(f"{page}:" for page in pages)
    kept = {cell: count for cell, count in stated.items() if not str(cell).startswith(starts)}
    others = {key: value for key, value in keys.items() if key != "card_copies"}
    return keys | {"card_copies": kept} if kept else others


def add_page_file(edit: Transaction, name: str, content: bytes, folder: str = "", is_alone: bool = True) -> PageFile:
    """Copy a file into the game. Several get a folder to themselves, whose name the first one gives."""
    typed, home = Path(name.replace("\\", "/")), edit.deck.folder
    if (ending := typed.suffix.lower()) not in PAGES.endings:
        raise Mistake(f"{typed.name[:80]} is not a PDF or a picture", "save it as a PDF or a PNG", code="file-kind")
    edit.deck_file()  # or a folder of finished cards would take the file for one more
    stem = safe_name(re.sub(r"[][*?#]", "-", typed.stem))  # in a list's name, these would make a pattern
    if not is_alone and not folder:
        names = (f"{stem}-{number}" if number > 1 else stem for number in range(1, 10_000))
        folder = next(each for each in names if not os.path.lexists(home / _FOLDER / each))
    path = edit.unused(home / _FOLDER / (folder and safe_name(folder)) / f"{stem}{ending}", content)
    edit.write(path, content)
    edit.skips_gate, edit.label = True, f"adding {path.name}"
    return {"name": path.relative_to(home).as_posix(), "folder": folder}


def add_pages(edit: Transaction, names: list[str]) -> AddedPages:
    """Make lists of the files that `add_page_file` has copied: one for each, or for each ending of a set of pages."""
    before, files = edit.deck, [PurePosixPath(name) for name in names]
    if not files:
        raise UsageError("no file was given", "choose a PDF or pictures of sheets")
    if (at := _list_with(before, names)) is not None:
        return {"list": at, "leftOut": []}
    paths = [before.sources.require(name, PAGES, before.folder) for name in names]
    left_out: list[Path] = []
    if len(names) == 1:
        listed = names
    elif are_separate(paths):
        kept = with_cards(paths)
        listed = [name for name, path in zip(names, paths, strict=True) if path in kept]
        left_out = [path for path in paths if path not in kept]
    else:
        listed = list(dict.fromkeys(str(file.with_name(f"*{file.suffix}")) for file in files))
    for path in left_out:
        if absolute(path).is_relative_to(absolute(before.folder / _FOLDER)):
            edit.write(path, None)
    entries = list(map(entry_for, listed))
    edit.edit(edit.deck_file(), [appending(edit, ("cards",), entries)])
    edit.skips_gate, edit.label = True, f"adding the cards of {files[0].name}"
    require_read(before, after := edit.load(), len(before.page_lists) + len(entries))
    return {"list": _list_with(after, names) or 0, "leftOut": [path.name for path in left_out]}


def _list_with(deck: Deck, names: list[str]) -> int | None:
    paths = {absolute(deck.folder / name) for name in names}
    holding = (at for at, each in enumerate(deck.page_lists) if paths & {absolute(page.path) for page in each.pages})
    return next(holding, None)


def require_read(before: Deck, after: Deck, lists: int) -> None:
    """A list that fails shows no pages, so it couldn't be put right by pointing."""
    if len(after.page_lists) < lists:
        known = {problem.message for problem in before.problems}
        new = next((each for each in after.problems if each.severity == "error" and each.message not in known), None)
        raise Mistake(new.message, new.hint, code=new.code) if new else refused("these pages can't be read")


ACTIONS = (cut_pages, add_pages)
UPLOADS = (add_page_file,)
