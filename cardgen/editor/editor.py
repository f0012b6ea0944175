"""Runs the editor's actions: each is saved whole, can be undone, and is then shown."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

from cardgen.core.problems import Mistake, display_path
from cardgen.deck.find import find_deck
from cardgen.deck.options import NO_OPTIONS, DeckOptions
from cardgen.editor.actions import art, cards, checks, fields, printing, rules, settings, versions, workbooks
from cardgen.editor.design import actions as design
from cardgen.editor.live import LiveDeck
from cardgen.editor.messages import call
from cardgen.editor.start import unused_folder
from cardgen.editor.storage.history import History, Step
from cardgen.editor.storage.saving import save
from cardgen.editor.summary import Entry
from cardgen.editor.transaction import NeedsCopy, NeedsDeckFile, Transaction
from cardgen.project.starting.scaffold import create_deck

_MODULES = (cards, fields, settings, checks, rules, workbooks, versions, art, printing, design)


def by_name(functions: Iterable[Callable[..., Any]]) -> dict[str, Callable[..., Any]]:
    """The page calls `set_values` as `set-values`."""
    return {function.__name__.replace("_", "-"): function for function in functions}


# An action takes a Transaction and the page's arguments. It may return data, or a function that gives data once the
# deck has been read again. An upload is an action that also gets a file's `name` and `content`.
ACTIONS, UPLOADS, QUERIES = (
    by_name(function for module in _MODULES for function in getattr(module, table, ()))
    for table in ("ACTIONS", "UPLOADS", "QUERIES")
)


def _write_deck_file(edit: Transaction) -> None:
    edit.deck_file()


class Editor:
    """`home` is where the copy of a bundled game goes."""

    def __init__(self, live: LiveDeck, home: Path) -> None:
        self._live, self._home = live, home
        self.histories: defaultdict[str, History] = defaultdict(History)  # by tab

    def act(self, action: Callable[..., Any], arguments: Mapping[str, Any], tab: str = "", merge: str = "") -> Entry:
        live, notice = self._live, {}
        live.refresh()
        try:
            edit, result = self._try(action, arguments)
        except NeedsCopy:
            notice = {"notice": self._copy_bundled()}
            edit, result = self._try(action, arguments)
        except NeedsDeckFile:
            merge = merge or f"reading {live.state['revision']}"
            self.act(_write_deck_file, {}, tab, merge)
            edit, result = self._try(action, arguments)
        except Mistake as mistake:
            if mistake.code != "conflict":
                raise
            live.read()  # a file may have been saved too lately to be noticed, and in another place than this
            edit, result = self._try(action, arguments)
        if edit.after:
            assert live.path
            was = live.path, live.options
            now = (edit.new_deck_file, DeckOptions(values=live.options.values)) if edit.new_deck_file else was
            before = {path: edit.before[path] for path in edit.after}
            self.histories[tab].add(step := Step(edit.label, merge, before, edit.after, (was, now)))
            self._show(step, edit.touched)
        return (result() if callable(result) else result or {}) | notice | {"revision": live.state["revision"]}

    def _try(self, action: Callable[..., Any], arguments: Mapping[str, Any]) -> tuple[Transaction, Any]:
        edit = Transaction(self._live)
        result = call(action, edit, arguments)
        if edit.after:
            with self._live.versions.saving(edit.label, edit.after):
                save(edit.before, edit.after, self._live.versions.folder)
        return edit, result

    def go(self, tab: str, *, back: bool) -> Entry:
        """Undo or redo the tab's last action."""
        with self._live.versions.saving("undoing" if back else "redoing", ()):
            step = self.histories[tab].go(back=back)
        if step:
            self._show(step)
        return {"label": step.label if step else "", "revision": self._live.state["revision"]}

    def _show(self, step: Step, touched: Iterable[int] = ()) -> None:
        if step.opened[0] != step.opened[1]:
            self._live.open(*step.opened[1])
        self._live.read(set(touched))

    def _copy_bundled(self) -> str:
        deck = self._live.project.deck
        folder = unused_folder(self._home, deck.stem)
        create_deck(folder, deck)
        self._live.open(find_deck(folder), NO_OPTIONS)
        self._live.read()
        return f"{deck.name} comes with cardgen, so you are editing a copy of it, in {display_path(folder)}."
