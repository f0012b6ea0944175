"""Replacing some of a deck's files: all of them or none, only inside its folder, and only if nobody else has."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from cardgen.core.folder_lock import locked
from cardgen.core.problems import Mistake, display_path
from cardgen.sources import journal
from cardgen.sources.journal import ChangedMeanwhile, Replacement
from cardgen.sources.journal import contents_of as contents_of
from cardgen.sources.kinds import ENDINGS

Contents = Mapping[Path, bytes | None]  # None stands for no file


def conflict(what: str) -> Mistake:
    return Mistake(f"{what} was changed elsewhere meanwhile, and is left as it is", code="conflict")


def require_inside(folder: Path, path: Path) -> None:
    """A link counts as what it leads to."""
    real, home = Path(os.path.realpath(path)), os.path.realpath(folder)
    if not real.is_relative_to(home) or any(part.startswith(".") for part in real.relative_to(home).parts):
        message = f"{display_path(path)} lies outside the deck's folder, or is hidden"
        raise Mistake(message, "the editor writes to no such place", code="forbidden-file")


def save(before: Contents, after: Contents, folder: Path) -> None:
    """Give the files in `after` their new bytes, if they still have those in `before`. `folder` is the deck's."""
    if not after:
        return
    at_fault = folder
    try:
        with locked(folder, []):
            journal.roll_back(folder)  # another editor's, which was killed since this one read the deck
            changes = {}
            for at_fault, content in after.items():
                changes[at_fault] = _checked(folder, at_fault, before[at_fault], content)
            if len(changes) > 1:
                journal.begin(folder, list(changes.values()))
            done: list[Replacement] = []
            try:
                for at_fault in changes:
                    journal.replace(changes[at_fault])
                    done.append(changes[at_fault])
            except (OSError, ChangedMeanwhile):
                _take_back(folder, done)
                raise
            journal.end(folder)
    except ChangedMeanwhile:
        raise conflict(display_path(at_fault)) from None
    except OSError as error:
        hint = "close it in any program that has it open, and see that it may be written"
        message = f"{display_path(at_fault)} can't be saved: {(error.strerror or str(error)).lower()}"
        raise Mistake(message, hint, code="unwritable-file") from None


def _checked(folder: Path, path: Path, old: bytes | None, new: bytes | None) -> Replacement:
    """Find what can be known to stop a save before any file is touched."""
    require_inside(folder, path)
    real = Path(os.path.realpath(path))
    if real.suffix.lower() not in ENDINGS:  # the journal could not take it back
        message = f"{display_path(real)} is not a kind of file that the editor writes"
        raise Mistake(message, "give it the usual ending for what it holds", code="file-kind")
    if contents_of(real) != old:
        raise ChangedMeanwhile
    # Replacing a file needs only the folder's permission, but the file's own says what the user wants.
    if old is not None and not real.stat().st_mode & 0o200:
        raise PermissionError(13, "It is read-only")
    return Replacement(real, old, new)


def _take_back(folder: Path, done: list[Replacement]) -> None:
    """If this fails too, the journal stays for whoever opens the deck next."""
    with suppress(OSError):
        for change in reversed(done):
            with suppress(ChangedMeanwhile):
                journal.replace(change.reversed())
        journal.end(folder)
