"""How an open game's lists are read, and the answers that change it."""

from dataclasses import replace
from typing import Any, TypedDict

from cardgen.core.cures import Cure
from cardgen.core.problems import Problem, UsageError
from cardgen.deck.doubts import keys_of
from cardgen.deck.load import load_deck
from cardgen.deck.options import LIST_OPTIONS, NO_OPTIONS, is_for_deck
from cardgen.editor.lists.cells import data_at, entry_path
from cardgen.editor.live import LiveDeck
from cardgen.editor.reading.entries import Keys
from cardgen.editor.reading.grid import Grid, grid_of
from cardgen.editor.reading.marks import Mark, PageCure, cure_from, marked, still_out
from cardgen.editor.reading.questions import questions
from cardgen.editor.reading.sheets import sheet_with, sheets_of
from cardgen.editor.reading.view import view_of
from cardgen.editor.summary import Json
from cardgen.editor.transaction import Transaction
from cardgen.editor.values import changes_between
from cardgen.project.cures import cured
from cardgen.sources.editing.changes import Change, Insert, Remove, Set
from cardgen.sources.spans import KeyPath

_LABEL = "changing how the list is read"


class Doubts(TypedDict):
    doubts: list[Json]


def reading(live: LiveDeck) -> Json:
    return view_of(live, live.project, "game")


def doubts(live: LiveDeck) -> Doubts:
    deck = live.project.deck
    return {"doubts": questions(deck, sheets_of(deck), deck.doubts)}


def grid(live: LiveDeck, sheet: str, start: int = 0, row: int = 0) -> Grid:
    return grid_of(live.project.deck, sheet, start, row)


def choose_reading(edit: Transaction, cure: PageCure) -> None:
    """Write options into the deck file."""
    if not is_for_deck(chosen := cure_from(cure)):
        raise UsageError("this answer doesn't say how to read a list", "reload the page")
    edit.skips_gate, edit.label = True, _LABEL
    edit.write_deck_file(*cured(edit.deck, [Problem("", code="chosen-reading", cure=chosen)]))


def mark_sheet(edit: Transaction, mark: Mark) -> None:
    edit.skips_gate, edit.label = True, _LABEL
    _write(edit, mark)
    if "keep" in mark and (again := still_out(sheets_of(edit.read_again().deck), mark)):
        _write(edit, again)


def _write(edit: Transaction, mark: Mark) -> None:
    deck, sheets = edit.deck, sheets_of(edit.deck)
    if deck.is_bare:
        flags = Cure(**{name: value for name, value in deck.options.as_cure().items() if name in LIST_OPTIONS})
        entries = marked(deck, sheets, [keys_of(flags, deck.folder)], mark)
        cleared: dict[str, Any] = {name: getattr(NO_OPTIONS, name) for name in LIST_OPTIONS if name != "encoding"}
        options = replace(deck.options, entries=tuple(entries), **cleared)
        edit.write_deck_file(*cured(load_deck(deck.path, options, edit.live.cache), []))
        return
    file = sheet_with(sheets, mark["sheet"]).file
    holder = entry_path(edit, file.entry)[:-1]
    paths = [entry_path(edit, each.entry) for each in deck.list_files if each.path == file.path]
    paths = [path for path in paths if path[:-1] == holder]
    old = [data_at(edit, path) for path in paths]
    new = marked(deck, sheets, [{"file": each} if isinstance(each, str) else each for each in old], mark)
    edit.edit(deck.path, _changes(paths, old, new))


def _changes(paths: list[KeyPath], old: list[Any], new: list[Keys]) -> list[Change]:
    """Entries stay where they are as far as they can, with their comments."""
    *holder, last = paths[-1]
    if isinstance(last, str) and len(new) > 1:
        return [Set(paths[0], new)]
    changes = [each for path, *pair in zip(paths, old, new, strict=False) for each in changes_between(path, *pair)]
    if isinstance(last, int) and len(new) > len(old):
        changes.append(Insert(tuple(holder), new[len(old) :], last + 1))
    return [*changes, *map(Remove, reversed(paths[len(new) :]))]


ACTIONS = (choose_reading, mark_sheet)
QUERIES = (reading, doubts, grid)
