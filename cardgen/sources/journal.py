"""Replacing several files as one, even if the process is killed half way.

The journal holds each file's old and new bytes. It is written before the first file is touched and removed after the
last, so whoever finds one knows that a save was cut short, and has what is needed to take it back.
"""

import json
import os
import shutil
from base64 import b64decode, b64encode
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cardgen.core.folder_lock import locked
from cardgen.core.problems import Mistake, display_path
from cardgen.sources.kinds import ENDINGS

_JOURNAL = ".cardgen-saving"
_STAGED = ".cardgen-staged"  # one name will do, since the deck's folder is locked
_FORMAT = 1
_LARGEST = 600_000_000  # bytes: a deck's 200 MB of data, old and new, in Base64


class Replacement(NamedTuple):
    path: Path  # with no link in it
    old: bytes | None  # None stands for no file
    new: bytes | None

    def reversed(self) -> "Replacement":
        return Replacement(self.path, self.new, self.old)


class ChangedMeanwhile(Exception):
    """The file doesn't hold the bytes that were to be replaced."""


def contents_of(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return None


def write_whole(path: Path, content: bytes) -> None:
    """Write a file of cardgen's own, in a folder that is locked. A link in its place is replaced, not followed."""
    os.replace(_stage(path.parent, content), path)


def _stage(folder: Path, content: bytes) -> Path:
    staged = folder / _STAGED
    staged.unlink(missing_ok=True)
    try:
        with staged.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
    except OSError:
        staged.unlink(missing_ok=True)
        raise
    return staged


def replace(change: Replacement) -> None:
    """Replace one file, in a deck whose folder is locked."""
    path, old, new = change
    try:
        if new is not None:
            path.parent.mkdir(parents=True, exist_ok=True)
            staged = _stage(path.parent, new)
        if contents_of(path) != old:  # as late as can be
            raise ChangedMeanwhile
        if new is None:
            path.unlink(missing_ok=True)
            return
        if old is not None:
            shutil.copymode(path, staged)
        os.replace(staged, path)
    finally:
        _tidy(path.parent)


def _tidy(folder: Path) -> None:
    with suppress(OSError):
        (folder / _STAGED).unlink()
    with suppress(OSError):  # and the folders that held nothing else; the deck's own holds the lock
        os.removedirs(next(filter(os.path.exists, (folder, *folder.parents))))


def begin(folder: Path, changes: Sequence[Replacement]) -> None:
    """Write the journal, in a folder that is locked."""
    home = os.path.realpath(folder)
    files = [
        {"name": path.relative_to(home).as_posix(), "old": _encoded(old), "new": _encoded(new)}
        for path, old, new in changes
    ]
    write_whole(folder / _JOURNAL, json.dumps({"format": _FORMAT, "files": files}).encode())


def end(folder: Path) -> None:
    (folder / _JOURNAL).unlink(missing_ok=True)


def is_interrupted(folder: Path) -> bool:
    """Whether a save in this folder has begun and not ended."""
    return os.path.lexists(folder / _JOURNAL)


def recover(folder: Path) -> bool:
    """Take back a save that was cut short, or wait for one that is under way. Return whether there was either."""
    if not is_interrupted(folder):
        return False
    try:
        with locked(folder, []):
            roll_back(folder)
    except OSError as error:
        reason = (error.strerror or str(error)).lower()
        message = f"a save in {display_path(folder)} was cut short, and can't be taken back: {reason}"
        hint = "close the deck's files in other programs, and see that they may be written"
        raise Mistake(message, hint, code="unwritable-file") from None
    return True


def roll_back(folder: Path) -> None:
    """Take back the save in the journal, if there is one. The folder is locked."""
    if not is_interrupted(folder):
        return
    changes = _read(folder)
    # What somebody has since typed into a file is never overwritten. If they built on the save, it is finished instead.
    if not any(map(_was_built_on, changes)):
        changes = [change.reversed() for change in reversed(changes)]
    for change in changes:
        if contents_of(change.path) == change.old:
            with suppress(ChangedMeanwhile):
                replace(change)
        _tidy(change.path.parent)
    end(folder)


def _was_built_on(change: Replacement) -> bool:
    """Whether a file has been edited since, and has more of the lines that the save wrote than of those it removed."""
    now = contents_of(change.path)
    if now is None or now in (change.old, change.new):
        return False
    lines, old, new = (set((content or b"").splitlines()) for content in (now, change.old, change.new))
    return len(lines ^ new) < len(lines ^ old)


def _read(folder: Path) -> list[Replacement]:
    """A journal may have come with a stranger's deck, so nothing in it is trusted."""
    journal, home = folder / _JOURNAL, Path(os.path.realpath(folder))
    try:
        if journal.is_symlink() or not journal.is_file() or journal.stat().st_size > _LARGEST:
            raise ValueError
        found = json.loads(journal.read_bytes())
        if found["format"] != _FORMAT:
            raise ValueError
        return [
            Replacement(named_inside(home, each["name"]), _decoded(each["old"]), _decoded(each["new"]))
            for each in found["files"]
        ]
    except (ValueError, LookupError, TypeError, RecursionError):
        message = f"{display_path(journal)} is not a record of a save that this version of cardgen can take back"
        raise Mistake(message, "delete that hidden file, and then check the deck", code="forbidden-file") from None


def named_inside(home: Path, name: str) -> Path:
    """Return where a stored name leads. Raise ValueError unless that is a place for one of the deck's own files.

    Only the kinds that a deck reads will do, so that a playtest engine can't be swapped after the user has read it.
    """
    relative = Path(name)
    if relative.anchor or relative.suffix.lower() not in ENDINGS:
        raise ValueError(name)
    path = home
    for part in relative.parts:
        path /= part
        if part.startswith(".") or os.path.islink(path):
            raise ValueError(name)
    # On Windows, a junction or a short name leads elsewhere without being a link.
    if Path(os.path.realpath(path)) != path or (os.path.lexists(path) and not path.is_file()):
        raise ValueError(name)
    return path


def _encoded(content: bytes | None) -> str | None:
    return None if content is None else b64encode(content).decode()


def _decoded(text: str | None) -> bytes | None:
    return None if text is None else b64decode(text, validate=True)
