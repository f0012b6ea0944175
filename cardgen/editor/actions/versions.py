"""Earlier versions of the deck: listing them, what has changed since one, and going back to it."""

from contextlib import suppress
from typing import TypedDict

from cardgen.core.problems import DeckError, Mistake
from cardgen.deck.load import load_deck
from cardgen.deck.model import Deck
from cardgen.editor.live import LiveDeck
from cardgen.editor.storage.differences import ChangedFile, ChangeGroup, changed_file, changes_in_words
from cardgen.editor.storage.version_files import Author, Version
from cardgen.editor.transaction import Transaction
from cardgen.sources.files import absolute
from cardgen.sources.journal import contents_of


class VersionEntry(TypedDict):
    id: str
    saved: str  # in ISO 8601
    author: Author
    actions: list[str]


class VersionList(TypedDict):
    versions: list[VersionEntry]  # the newest first
    trouble: str  # why none is being kept


class VersionChanges(TypedDict):
    groups: list[ChangeGroup]
    files: list[ChangedFile]


def _deck(live: LiveDeck) -> Deck | None:
    """Going back is most wanted when the deck can't be read."""
    with suppress(Mistake):
        return live.project.deck
    return None


def _is_of_base(live: LiveDeck, name: str) -> bool:
    deck = _deck(live)
    return bool(deck and deck.sources.is_inherited(deck.folder / name))


def _differing(live: LiveDeck, version: Version) -> dict[str, bytes | None]:
    """Return the files that going back would change. A base's are its own, and the open deck file is never deleted."""
    kept = live.versions
    return {
        name: content
        for name, content in version.files.items()
        if content != contents_of(kept.folder / name)
        and not _is_of_base(live, name)
        and not (name == kept.deck and content is None)
    }


def versions(live: LiveDeck) -> VersionList:
    live.refresh()
    kept = live.versions
    kept.keep()
    entries: list[VersionEntry] = [
        {"id": each.id, "saved": each.saved.isoformat(), "author": each.author, "actions": each.actions}
        for each in kept.listed()
        if not _is_of_base(live, each.deck)
    ]
    return {"versions": entries, "trouble": f"{kept.trouble.message}; {kept.trouble.hint}" if kept.trouble else ""}


def changes_since(live: LiveDeck, id: str) -> VersionChanges:
    live.refresh()
    kept = live.versions
    then = _differing(live, kept.stored.read(id))
    files = [changed_file(name, content, contents_of(kept.folder / name)) for name, content in sorted(then.items())]
    groups = []
    if then and (deck := _deck(live)):
        with suppress(DeckError, Mistake):  # the lines must then speak for themselves
            groups = changes_in_words(_deck_with(deck, then), deck)
    return {"groups": groups, "files": files}


def _deck_with(deck: Deck, then: dict[str, bytes | None]) -> Deck:
    unsaved = {absolute(deck.folder / name): content for name, content in then.items() if content is not None}
    return load_deck(deck.path, deck.options, unsaved=unsaved)


def restore_version(edit: Transaction, id: str) -> None:
    kept = edit.live.versions
    then = _differing(edit.live, kept.stored.read(id))
    edit.put_back({absolute(kept.folder / name): content for name, content in then.items()})
    edit.label = "going back to an earlier version"


ACTIONS = (restore_version,)
QUERIES = (versions, changes_since)
