"""Replacing some of a deck's files: all of them or none, only inside its folder, and only if nobody else has."""

import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from cardgen.core.problems import Mistake, display_path

Contents = Mapping[Path, bytes | None]  # None stands for no file


def conflict(what: str) -> Mistake:
    return Mistake(f"{what} was changed elsewhere meanwhile, and is left as it is", code="conflict")


def require_inside(folder: Path, path: Path) -> None:
    """A link counts as what it leads to."""
    real, home = Path(os.path.realpath(path)), os.path.realpath(folder)
    if not real.is_relative_to(home) or any(part.startswith(".") for part in real.relative_to(home).parts):
        message = f"{display_path(path)} lies outside the deck's folder, or is hidden"
        raise Mistake(message, "the editor writes to no such place", code="forbidden-file")


def contents_of(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return None


def save(before: Contents, after: Contents) -> None:
    done: list[Path] = []
    path = Path()
    try:
        for path, content in after.items():
            _replace(path, before[path], content)
            done.append(path)
    except (OSError, Mistake) as error:
        for each in done:
            with suppress(OSError, Mistake):
                _replace(each, after[each], before[each])
        if isinstance(error, Mistake):
            raise
        hint = "close it in any program that has it open, and see that it may be written"
        message = f"{display_path(path)} can't be saved: {(error.strerror or str(error)).lower()}"
        raise Mistake(message, hint, code="unwritable-file") from None


def _replace(path: Path, old: bytes | None, new: bytes | None) -> None:
    real = Path(os.path.realpath(path))
    staged = real.with_name(f".saving-{os.urandom(4).hex()}")
    try:
        # Replacing a file needs only the folder's permission, but the file's own says what the user wants.
        if old is not None and real.exists() and not real.stat().st_mode & 0o200:
            raise PermissionError(13, "It is read-only")
        if new is not None:
            real.parent.mkdir(parents=True, exist_ok=True)
            staged.write_bytes(new)
        if contents_of(real) != old:  # as late as can be
            raise conflict(display_path(path))
        if new is None:
            real.unlink(missing_ok=True)
            with suppress(OSError):  # and the folders that held nothing else; the deck's own never is empty
                os.removedirs(real.parent)
            return
        if old is not None:
            shutil.copymode(real, staged)
        os.replace(staged, real)
    finally:
        with suppress(OSError):
            staged.unlink()
