"""The changes of one action. They are made in memory, and saved together once the gate has admitted them."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.core import bundled
from cardgen.core.problems import Mistake, Place
from cardgen.deck.cards.origins import address_of
from cardgen.deck.load import load_deck
from cardgen.deck.model import Deck, TableReading
from cardgen.deck.options import DeckOptions
from cardgen.editor.forms import why_read_only
from cardgen.editor.gate.intent import Intent
from cardgen.editor.lists.translation_tables import edit_translation_table
from cardgen.editor.live import LiveDeck
from cardgen.editor.opening import namesake_files
from cardgen.editor.references.index import ReferenceIndex, index_of
from cardgen.editor.references.model import Reference
from cardgen.editor.storage.saving import Contents, contents_of, require_inside
from cardgen.editor.typed_deck import TypedCard, TypedDeck
from cardgen.project.cures import cured
from cardgen.sources.editing.changes import Change, refused
from cardgen.sources.editing.documents import edit_document
from cardgen.sources.editing.tables import TableChange, edit_table
from cardgen.sources.editing.text import edit_text
from cardgen.sources.files import absolute
from cardgen.sources.kinds import FONT_ENDINGS, PICTURE_ENDINGS, TABLE_ENDINGS
from cardgen.sources.spans import KeyPath


class NeedsCopy(Exception):
    """The deck is one of cardgen's own, and is to be copied before the action is tried again."""


class NeedsDeckFile(Exception):
    """The deck is a folder of pictures or a PDF, and is to be written down before the action is tried again."""


class Typing(NamedTuple):
    """The keystrokes so far in one input. Each is applied to the deck as it was before the first.

    So words that are only half typed leave nothing behind: no id, no quotes, and no column's role.
    """

    subject: object  # what is being typed in
    start: TypedDeck
    result: TypedDeck
    before: Contents
    after: Contents


class Transaction:
    def __init__(self, live: LiveDeck, typing: Typing | None = None) -> None:
        """`typing` is what the action goes on with, if it turns out to have the same subject."""
        self.live, self._typing = live, typing
        self.label = "the last change"  # follows the word Undo
        self.subject: object = None
        self.touched: set[int] = set()  # the keys of the cards, if nothing but their values is changed
        self.skips_gate = False  # the user asked for another reading or other files, whatever cards those give
        self.known_keys: Mapping[str, int] = {}  # by id, of some of those cards
        self.start_over()

    def start_over(self) -> None:
        """Forget all that has been written."""
        assert self.live.path
        self.before: dict[Path, bytes | None] = {}
        self.after: dict[Path, bytes | None] = {}
        self.opened = self.live.path, self.live.options  # differs once a list gains a deck file
        self.lists_pictures = False  # a folder of pictures gains a deck file
        self.irregular_file: Path | None = None  # a list of an unusual shape that has been written to
        self.settled: set[Reference] = set()  # those that have been renamed or taken out
        self.admitted: TypedDeck | None = None
        self._start_from(None)

    def _start_from(self, typed_deck: TypedDeck | None) -> None:
        """With none, the live deck is only asked for when it is needed: an undo must work while it can't be read."""
        self._start = self._latest = typed_deck
        self._intent: Intent | None = None

    @property
    def start(self) -> TypedDeck:
        """The deck before the action."""
        self._start = self._start or self.live.typed_deck
        return self._start

    @property
    def typed_deck(self) -> TypedDeck:
        """The deck as it was last read, which is what every place refers to."""
        return self._latest or self.start

    @property
    def intent(self) -> Intent:
        self._intent = self._intent or Intent(self.start, self.live.card_keys.new)
        return self._intent

    @property
    def has_intent(self) -> bool:
        """An action that means something has to pass the gate, even if it has found nothing to write."""
        return self._intent is not None

    def types_in(self, subject: object) -> None:
        """Say what the action sets, before it writes anything. It must set that whole."""
        self.subject, typing = subject, self._typing
        if typing and typing.subject == subject and typing.result is self.live.typed_deck:
            self.before, self.after = dict(typing.after), dict(typing.before)
            self._start_from(typing.start)

    def as_typing(self) -> Typing | None:
        """Return what a next keystroke may go on with."""
        if self.subject is None or not self.admitted or self.opened[0] != self.start.deck.path:
            return None
        earlier = self._typing.before if self._typing and self._typing.start is self.start else {}
        before = {path: earlier.get(path, self.before[path]) for path in self.after}
        return Typing(self.subject, self.start, self.admitted, before, self.after)

    @property
    def deck(self) -> Deck:
        return self.typed_deck.deck

    @property
    def references(self) -> ReferenceIndex:
        """As they were before the action."""
        return index_of(self.start)

    def cards(self, keys: Iterable[int]) -> list[TypedCard]:
        """Return the cards that the page knows by these keys."""
        try:
            return [self.typed_deck.by_key[key] for key in keys]
        except KeyError:
            raise Mistake("this card is no longer in the deck", code="gone") from None

    def load(self) -> Deck:
        """Read the deck from the new bytes. Raises DeckError."""
        # A picture's or a font's own bytes are only read once it is drawn.
        unsaved = {
            path: content
            for path, content in self.after.items()
            if content is not None and path.suffix.lower() not in (*PICTURE_ENDINGS, *FONT_ENDINGS)
        }
        return load_deck(*self.opened, self.live.cache, unsaved)

    def rehearse(self, action: Callable[[], None]) -> Deck | None:
        """Raise the action's refusal, or return the deck that it would give, and keep nothing that it wrote.

        A deck that must first be copied or written down gives none.
        """
        try:
            action()
            return self.load()
        except (NeedsCopy, NeedsDeckFile):
            return None
        finally:
            self.start_over()

    def read_again(self) -> TypedDeck:
        self._latest = TypedDeck(self.load())
        return self._latest

    def write_down_cards(self) -> None:
        """Give a folder of pictures a deck file, and start from what that holds."""
        self.write_deck_file(*cured(self.start.deck, []))
        written = self.read_again()
        self.live.card_keys.give(written.cards, self.start.cards)
        self._start_from(written)

    def read(self, path: Path) -> bytes | None:
        """A file that the deck has read is given as it was then, since every place in the deck refers to that."""
        if (path := absolute(path)) not in self.before:
            source = self.deck.sources.texts.get(path)
            self.before[path] = source.data if source else contents_of(path)
        return self.after.get(path, self.before[path])

    def require_writable(self, path: Path) -> None:
        if any(absolute(self.deck.folder).is_relative_to(folder) for folder in (bundled.DECKS, bundled.TEMPLATES)):
            raise NeedsCopy
        if self.deck.sources.is_inherited(path):
            raise Mistake(why_read_only(self.deck, path).rstrip("."), code="read-only")
        require_inside(self.deck.folder, path)

    def write(self, path: Path, content: bytes | None) -> None:
        """None deletes the file."""
        self.require_writable(path)
        if self.read(path) != content:
            self.after[absolute(path)] = content
            self.admitted = None

    def put_back(self, contents: Contents) -> None:
        """Give files the bytes that they once had, whatever deck that makes, and even if none can be read now."""
        self.skips_gate = True
        for path, content in contents.items():
            self.before[path], self.after[path] = contents_of(path), content

    def changes(self) -> dict[Path, bytes | None]:
        """Return the files that are to be saved."""
        return {path: content for path, content in self.after.items() if content != self.before[path]}

    def edit(self, path: Path, changes: Sequence[Change]) -> None:
        """Change a YAML or JSON file, or a translator's table that stands for one."""
        if not changes:
            return
        self.require_writable(path)
        data, encoding = self.read(path) or b"", self.encoding_of(path)
        if path.suffix.lower() not in TABLE_ENDINGS:
            self.write(path, edit_document(data, path, changes, encoding, self.deck.sources.cache))
        elif why_read_only(self.deck, path):
            raise Mistake(f"{path.name} is only read", "edit it there, or name a CSV of it", code="read-only")
        else:
            suffix = next(each.suffix for each in self.start.translators if each.path == path)
            self.write(path, edit_translation_table(data, path, changes, suffix.removeprefix("_"), encoding))

    def edit_cells(self, table: TableReading, changes: Sequence[TableChange]) -> None:
        if reason := why_read_only(self.deck, table.path):
            raise Mistake(reason.rstrip("."), code="read-only")
        data = self.read(table.path) or b""
        self.write(table.path, edit_table(data, table.path, changes, table.separator, self.encoding_of(table.path)))

    def write_text(self, path: Path, text: str) -> None:
        self.write(path, edit_text(self.read(path) or b"", path, text, self.encoding_of(path)))

    def encoding_of(self, path: Path) -> str:
        source = self.deck.sources.texts.get(absolute(path))
        return source.encoding if source else ""

    def deck_file(self) -> Path:
        """Return the deck's own file. A list that has none gets one."""
        if self.opened[0] == self.deck.folder:
            raise NeedsDeckFile
        if self.start.deck.is_bare and self.opened[0] == self.start.deck.path:
            self.write_deck_file(*cured(self.start.deck, []))
        return self.opened[0]

    def write_deck_file(self, path: Path, content: bytes) -> None:
        if self.start.deck.is_bare:
            path = next((file for file in namesake_files(self.start.deck.path) if not os.path.lexists(file)), path)
        self.write(path, content)
        if self.start.deck.is_bare:  # the file holds what the flags said
            self.lists_pictures |= self.opened[0] == self.deck.folder and not self.deck.page_lists
            self.opened = path, DeckOptions(values=self.opened[1].values)
            self.live.first_contents[absolute(path)] = content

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
