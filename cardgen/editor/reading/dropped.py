"""The start page's questions about files that were dropped on it."""

import secrets
from collections.abc import Sequence
from functools import reduce
from operator import or_
from typing import TypedDict

from cardgen.core.arguments import values_from
from cardgen.core.cures import NO_CURE, Cure
from cardgen.core.problems import DeckError, UsageError
from cardgen.core.surface import worded_for
from cardgen.deck.load import load_deck
from cardgen.deck.model import Deck
from cardgen.deck.options import NO_OPTIONS, DeckOptions, is_for_deck
from cardgen.editor.drops import Drop
from cardgen.editor.live import LiveDeck
from cardgen.editor.reading.view import view_of, view_of_failure
from cardgen.editor.summary import Json
from cardgen.editor.wording import Page
from cardgen.project.project import Project

_MOST_DROPS = 8  # that wait at once; a tab that is closed leaves its own behind

Cures = Sequence[dict[str, str | list[str] | dict[str, str]]]  # the answers so far, of which the later hold


class DropName(TypedDict):
    drop: str


class Drops:
    def __init__(self) -> None:
        self._drops: dict[str, Drop] = {}  # by name, the oldest first

    def close(self) -> None:
        while self._drops:
            self._drops.popitem()[1].discard()

    def drop(self, _: LiveDeck, name: str, content: bytes, drop: str = "") -> DropName:
        """Add a file to a drop. Its first file starts one, so each page reads and starts from its own."""
        if not drop:
            if len(self._drops) >= _MOST_DROPS:
                self._drops.pop(next(iter(self._drops))).discard()
            drop = secrets.token_hex(8)
            self._drops[drop] = Drop()
        self._drop(drop).add(name, content)
        return {"drop": drop}

    def discard_drop(self, _: LiveDeck, drop: str) -> None:
        if drop in self._drops:
            self._drops.pop(drop).discard()

    def _drop(self, name: str) -> Drop:
        if name not in self._drops:
            raise UsageError("the dropped files are no longer here", "drop them again")
        return self._drops[name]

    def deck(self, drop: str, cures: Cures) -> Deck:
        cure = reduce(or_, (Cure(**values_from(DeckOptions, each)) for each in cures), NO_CURE)
        if cure and not is_for_deck(cure):
            raise UsageError("these answers don't say how to read a list", "drop the files again")
        return load_deck(self._drop(drop).deck(), NO_OPTIONS.cured(cure))

    def dropped(self, live: LiveDeck, drop: str, cures: Cures = ()) -> Json:
        """Tell how the dropped files are read with these answers."""
        files = self._drop(drop)
        with worded_for(Page(dropped=files.folder)):
            try:
                project = Project(self.deck(drop, cures))
            except DeckError as error:
                return view_of_failure(error.problems)
            view = view_of(live, project, files.folder)
        return view | {"notes": [*files.notes, *view["notes"]]}
