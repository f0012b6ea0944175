"""The changes of one action. They are made in memory, and saved together once the action has returned."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from cardgen.core import bundled
from cardgen.core.problems import Mistake, Place
from cardgen.deck.cards.origins import address_of
from cardgen.deck.cards.reader import Draft
from cardgen.deck.model import Deck, TableReading
from cardgen.editor.forms import drafts_of, why_read_only
from cardgen.editor.live import LiveDeck
from cardgen.editor.storage.saving import conflict, contents_of, require_inside
from cardgen.project.cures import cured
from cardgen.sources.editing.changes import Change, refused
from cardgen.sources.editing.documents import edit_document
from cardgen.sources.editing.tables import TableChange, edit_table
from cardgen.sources.files import absolute
from cardgen.sources.spans import KeyPath


class NeedsCopy(Exception):
    """The deck is one of cardgen's own, and is to be copied before the action is tried again."""


class NeedsDeckFile(Exception):
    """The deck is a folder of pictures, and is to have its cards written down before the action is tried again."""


class Transaction:
    def __init__(self, live: LiveDeck) -> None:
        self.live = live
        self.label = "the last change"  # follows the word Undo
        self.before: dict[Path, bytes | None] = {}
        self.after: dict[Path, bytes | None] = {}
        self.new_deck_file: Path | None = None  # of a list that had none
        self.touched: set[int] = set()  # the keys of the cards, if nothing but their values is changed

    @property
    def deck(self) -> Deck:
        """As it was read before the action."""
        return self.live.project.deck

    def drafts(self, keys: Iterable[int]) -> list[Draft]:
        """Return the cards that the page knows by these keys, with what is typed for them."""
        known = dict(zip(self.live.cards, drafts_of(self.deck), strict=True))
        try:
            return [known[key] for key in keys]
        except KeyError:
            raise conflict("this card") from None

    def read(self, path: Path) -> bytes | None:
        """A file that the deck has read is given as it was then, since every place in the deck refers to that."""
        if (path := absolute(path)) not in self.before:
            source = self.deck.sources.texts.get(path)
            self.before[path] = source.data if source else contents_of(path)
        return self.after.get(path, self.before[path])

    def require_writable(self, path: Path) -> None:
        if any(absolute(self.deck.folder).is_relative_to(folder) for folder in (bundled.DECKS, bundled.TEMPLATES)):
            raise NeedsCopy
        require_inside(self.deck.folder, path)

    def write(self, path: Path, content: bytes | None) -> None:
        """None deletes the file."""
        self.require_writable(path)
        if self.read(path) != content:
            self.after[absolute(path)] = content

    def edit(self, path: Path, changes: Sequence[Change]) -> None:
        """Change a YAML or JSON file."""
        if changes:
            self.require_writable(path)
            data, cache = self.read(path) or b"", self.deck.sources.cache
            self.write(path, edit_document(data, path, changes, self.encoding_of(path), cache))

    def edit_cells(self, table: TableReading, changes: Sequence[TableChange]) -> None:
        if reason := why_read_only(self.deck, table.path):
            raise Mistake(reason.rstrip("."), code="read-only")
        data = self.read(table.path) or b""
        self.write(table.path, edit_table(data, table.path, changes, table.separator, self.encoding_of(table.path)))

    def encoding_of(self, path: Path) -> str:
        source = self.deck.sources.texts.get(absolute(path))
        return source.encoding if source else ""

    def deck_file(self) -> Path:
        """Return the deck's own file. A list that has none gets one."""
        if self.deck.is_bare and not self.new_deck_file:
            self.write_deck_file(*cured(self.deck, []))
        return self.new_deck_file or self.deck.path

    def write_deck_file(self, path: Path, content: bytes) -> None:
        self.write(path, content)
        self.new_deck_file = path if self.deck.is_bare else None

    def path_of(self, place: Place) -> KeyPath:
        """Return the keys that lead to a value in its YAML or JSON file."""
        if (path := address_of(self.deck, place).path) is None:
            raise refused(f"the value at {place} can't be edited here")
        return path

    def unused(self, path: Path, content: Any = None) -> Path:
        """Return this path, or one with a number in it, at which there is no file or one with this very content."""
        numbered = (path.with_stem(f"{path.stem}-{number}") for number in range(2, 10_000))
        return next(
            each
            for each in (path, *numbered)
            if absolute(each) not in self.after
            and (not os.path.lexists(each) or (each.is_file() and self.read(each) == content))
        )
