"""Runs the editor's actions: each passes the gate, is saved whole, can be undone, and is then shown."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any, NotRequired, TypedDict

from cardgen.core.problems import Mistake, display_path
from cardgen.deck.find import find_deck
from cardgen.deck.options import NO_OPTIONS
from cardgen.editor.actions import (
    art,
    cards,
    checks,
    conversions,
    fields,
    fonts,
    game_files,
    play,
    played_games,
    prices,
    printing,
    reports,
    rules,
    settings,
    types,
    versions,
)
from cardgen.editor.actions.undo import take_back
from cardgen.editor.design import actions as design
from cardgen.editor.design import arranging, look_use, shelf, starting
from cardgen.editor.gate.gate import admit
from cardgen.editor.live import LiveDeck
from cardgen.editor.messages import call
from cardgen.editor.reading import actions as reading
from cardgen.editor.reading import cutting
from cardgen.editor.start import unused_folder
from cardgen.editor.storage.history import History, Step, checkpoint
from cardgen.editor.storage.saving import save
from cardgen.editor.transaction import NeedsCopy, NeedsDeckFile, Transaction, Typing
from cardgen.project.starting.scaffold import create_deck

_DESIGN_MODULES = (design, arranging, fonts, look_use, shelf, starting)
_OUTPUT_MODULES = (printing, reports, prices, play, played_games, game_files)
_MODULES = (
    cards,
    fields,
    types,
    settings,
    checks,
    rules,
    conversions,
    versions,
    art,
    reading,
    cutting,
    *_OUTPUT_MODULES,
    *_DESIGN_MODULES,
)
_PICTURES_LISTED = (
    "The cards are now listed in deck.yaml, so a new picture in the folder is no card by itself. "
    "Add a card, and choose its picture."
)


def by_name(functions: Iterable[Callable[..., Any]]) -> dict[str, Callable[..., Any]]:
    """The page calls `set_values` as `set-values`."""
    return {function.__name__.replace("_", "-"): function for function in functions}


# An action takes a Transaction and the page's arguments. It may return data, or a function that gives data once the
# deck has been read again. An upload is an action that also gets a file's `name` and `content`.
ACTIONS, UPLOADS, QUERIES = (
    by_name(function for module in _MODULES for function in getattr(module, table, ()))
    for table in ("ACTIONS", "UPLOADS", "QUERIES")
)


class Receipt(TypedDict):
    """What every action gives, besides its own data."""

    revision: int  # of the state that shows it
    step: int | None  # the id by which it can be undone; None if it changed no file
    label: str
    notice: NotRequired[str]


class Editor:
    """`home` is where the copy of a bundled game goes."""

    def __init__(self, live: LiveDeck, home: Path) -> None:
        self._live, self._home = live, home
        self.histories: defaultdict[str, History] = defaultdict(History)  # by tab
        self._step_ids = count(1)
        self._typing: dict[tuple[str, str], Typing] = {}  # the last, by its tab and its `merge`

    def act(self, action: Callable[..., Any], arguments: Mapping[str, Any], tab: str = "", merge: str = "") -> Receipt:
        """Actions that follow each other with the same `merge` are undone together."""
        live, notice = self._live, {}
        attempt = partial(self._attempt, lambda edit: call(action, edit, arguments), self._typing.get((tab, merge)))
        live.refresh()
        try:
            edit, result, step = attempt()
        except NeedsCopy:
            notice = {"notice": self._copy_bundled()}
            edit, result, step = attempt()
        except Mistake as mistake:
            if mistake.code != "conflict":
                raise
            live.read()  # a file may have been saved too lately to be noticed, and in another place than this
            edit, result, step = attempt()
        if step:
            typing = edit.as_typing() if merge else None
            self._typing = {(tab, merge): typing} if typing else {}
            step = self.histories[tab].add(step._replace(merge=merge))
        data: Any = result() if callable(result) else result or {}
        if step and edit.lists_pictures:
            notice = {"notice": f"{data.get('notice', '')} {_PICTURES_LISTED}".strip()}
        receipt: Receipt = data | notice | self._receipt(step)
        return receipt

    def go(self, tab: str, *, back: bool, step_id: int | None = None) -> Receipt:
        """Undo or redo the tab's last action, or else the one with this id."""
        self._live.refresh()
        history = self.histories[tab]
        if not (step := history.to_take_back(undo=back, step_id=step_id)):
            return self._receipt(None)
        label = f"{'an undo' if back else 'a redo'} ({step.label})"
        try:
            _, _, reverse = self._attempt(lambda edit: take_back(edit, step, label), None)
        except Mistake as mistake:
            if mistake.code == "conflict":
                history.pass_over(step, undo=back)
            raise
        history.taken_back(step, reverse, undo=back)
        return self._receipt(step)

    def _receipt(self, step: Step | None) -> Receipt:
        step_id, label = (step.id, step.label) if step else (None, "")
        return {"revision": self._live.state["revision"], "step": step_id, "label": label}

    def _attempt(
        self, action: Callable[[Transaction], Any], typing: Typing | None
    ) -> tuple[Transaction, Any, Step | None]:
        edit = Transaction(self._live, typing)
        try:
            result = action(edit)
        except NeedsDeckFile:
            edit = Transaction(self._live)
            edit.write_down_cards()
            result = action(edit)
        return edit, result, self._commit(edit) if edit.after or edit.has_intent else None

    def _commit(self, edit: Transaction) -> Step | None:
        live, admitted = self._live, None if edit.skips_gate else admit(edit)
        if not (changes := edit.changes()):
            return None
        assert live.path
        opened, earlier = (live.path, live.options), live.last_good
        with live.versions.saving(edit.label, changes, is_typing=edit.subject is not None):
            save(edit.before, changes, live.versions.folder)
        if edit.opened != opened:
            live.open(*edit.opened)
        if not edit.skips_gate:
            live.field_keys.rename(edit.intent.renamed_fields)
        live.read(edit.touched, admitted, edit.known_keys)
        before = checkpoint({path: edit.before[path] for path in changes}, opened, earlier, live.last_good)
        after = checkpoint(changes, edit.opened, live.last_good, earlier)
        return Step(next(self._step_ids), edit.label, "", before, after)

    def _copy_bundled(self) -> str:
        deck, keys = self._live.project.deck, self._live.typed_deck.keys
        folder = unused_folder(self._home, deck.stem)
        create_deck(folder, deck)
        self._live.open(find_deck(folder), NO_OPTIONS)
        self._live.read(known=keys)
        return f"{deck.name} comes with cardgen, so you are editing a copy of it, in {display_path(folder)}."
