"""When a deck's text files are kept as a version. Typing extends the latest version, and anything else starts one."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from cardgen.core import bundled
from cardgen.core.problems import Mistake
from cardgen.deck.find import folder_of
from cardgen.editor.storage.version_files import TEXT_ENDINGS, Author, Version, VersionFiles, id_at, time_of
from cardgen.sources.deck_files import Stamp, stamp_of
from cardgen.sources.files import absolute, read_bytes

_LONGEST_TYPING = timedelta(minutes=5)  # in one version
_LARGEST_KEYSTROKE = 30  # bytes: an edit that takes out more has deleted something
_MOST_ACTIONS = 20  # that a version names


def now() -> datetime:
    return datetime.now(UTC)


class Versions:
    """Of the open deck. Nothing is written until a file changes, and a failure here never stops a save."""

    def __init__(self) -> None:
        self._start(None)

    def open(self, deck: Path | None) -> None:
        """Turn to another deck file. With None, as in the preview, no versions are kept."""
        self.keep()
        self._start(deck)

    def _start(self, deck: Path | None) -> None:
        self.folder = folder_of(deck) if deck else Path()
        self.deck = absolute(deck).name if deck else ""
        self.stored = VersionFiles(self.folder)
        self.trouble: Mistake | None = None  # why the latest version could not be kept
        self._home = Path(os.path.realpath(self.folder))
        self._is_on = bool(deck) and not any(map(self._home.is_relative_to, (bundled.DECKS, bundled.TEMPLATES)))
        self._known: set[Path] = set()
        self._read: dict[str, tuple[Stamp, bytes | None]] = {}  # each file that is followed, by its name
        self._latest: Version | None = None
        self._is_written = False
        self._may_extend = False

    def note(self, paths: Iterable[Path]) -> None:
        """Take note of what other programs have saved. `paths` are those that the deck has read or looked for."""
        if self._is_on:
            self._follow(paths)
            self._record("elsewhere")

    def _follow(self, paths: Iterable[Path]) -> None:
        """Take in those of these files that are text and lie in the deck's folder, whether they exist or not."""
        for path in set(paths) - self._known:
            self._known.add(path)
            if path.suffix.lower() not in TEXT_ENDINGS:
                continue
            real = Path(os.path.realpath(path))
            if real.is_relative_to(self._home) and real.suffix.lower() in TEXT_ENDINGS:
                name = real.relative_to(self._home)
                if not any(part.startswith(".") for part in name.parts):
                    self._read.setdefault(name.as_posix(), (None, None))

    def keep(self, paths: Iterable[Path] = ()) -> None:
        """Keep the files as they are now, unless they are still as the editor found them."""
        self.note(paths)
        if self._latest and self._latest.author != "found":
            self._write()

    @contextmanager
    def saving(self, action: str, paths: Iterable[Path], *, is_typing: bool) -> Iterator[None]:
        """Enclose a save of the editor's. What it replaces is kept first, unless that was typed just before."""
        self.note(paths)
        self._may_extend &= is_typing
        if not self._may_extend:
            self._write()
        yield
        self._record("editor", action)

    def listed(self) -> list[Version]:
        """Return this deck's versions, the newest first. Those of a list that has since gained a deck file count."""
        return [each for each in self.stored.listed() if each.deck == self.deck or each.deck in self._read]

    def _record(self, author: Author, action: str = "") -> None:
        files, time, actions = self._files(), now(), [action] if action else []
        if not (last := self._latest):
            self._latest = Version(id_at(time), time, self.deck, "found", [], files)
            return
        if files.keys() - last.files.keys():  # the deck has only now come to read them
            last = self._latest = last._replace(files={**files, **last.files})
            self._is_written = False
        if all(content == last.files[name] for name, content in files.items()):
            return
        began = time_of(last.id)
        if (
            author == "editor"
            and self._may_extend
            and time - began < _LONGEST_TYPING
            and _keeps_the_text(last.files, files)
        ):
            actions = list(dict.fromkeys([*last.actions, *actions]))[:_MOST_ACTIONS]
            self._latest = last._replace(saved=time, actions=actions, files=files)
        else:
            self._write()
            id = id_at(max(time, began + timedelta(microseconds=1)))  # a clock may be coarse, or be put back
            self._latest = Version(id, time, self.deck, author, actions, files)
        self._is_written, self._may_extend = False, author == "editor"

    def _files(self) -> dict[str, bytes | None]:
        for name, (stamp, _) in self._read.items():
            path = self._home / name
            if (current := stamp_of(path)) != stamp and Path(os.path.realpath(path)) == path:
                with suppress(Mistake):  # the deck's own problems say why it can't be read
                    self._read[name] = current, read_bytes(path) if current else None
        # One that exists and has never been read is left out, or going back would delete it.
        return {
            name: content for name, (stamp, content) in self._read.items() if stamp or not stamp_of(self._home / name)
        }

    def _write(self) -> None:
        version = self._latest
        if not version or self._is_written or not any(version.files.values()):
            return
        try:
            if version.author != "found" or not self._is_stored(version):
                self.stored.write(version)
            self._is_written, self.trouble = True, None
        except Mistake as mistake:
            self.trouble = mistake

    def _is_stored(self, version: Version) -> bool:
        """Whether the files are as the editor last left them."""
        with suppress(Mistake):
            for newest in self.listed()[:1]:
                files = self.stored.read(newest.id).files
                return all(files.get(name) == content for name, content in version.files.items())
        return False


def _keeps_the_text(old: Mapping[str, bytes | None], new: Mapping[str, bytes | None]) -> bool:
    changed = [(old[name], content) for name, content in new.items() if content != old[name]]
    if len(changed) != 1:
        return False
    before, after = changed[0]
    if before is None or after is None:
        return False
    return before.count(b"\n") <= after.count(b"\n") and len(before) - len(after) <= _LARGEST_KEYSTROKE
