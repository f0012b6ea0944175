"""Reading a data file's bytes and text. A file that a deck names is found with `DeckFiles` first."""

import os
import stat
from pathlib import Path

from cardgen.core.problems import Mistake, Source, display_path
from cardgen.core.words import suggest
from cardgen.sources.decoding import decode
from cardgen.sources.limits import MOST_BYTES, too_large


def absolute(path: Path) -> Path:
    """Return the path from the root, without `..`. Links stay as they are, unlike with `Path.resolve`."""
    return Path(os.path.abspath(path))


def read_bytes(path: Path) -> bytes:
    try:
        # Opening a pipe waits for ever, and a device never ends.
        if not stat.S_ISREG(path.stat().st_mode):
            raise Mistake(
                f"{display_path(path)} is not an ordinary file",
                "name a file that holds the text itself",
                code="file-kind",
            )
        with path.open("rb") as file:
            data = file.read(min(os.fstat(file.fileno()).st_size, MOST_BYTES) + 1)
    except (FileNotFoundError, NotADirectoryError):
        raise missing_file(path) from None
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or "its name can't be a file's"
        raise Mistake(
            f"{display_path(path)} can't be read: {reason}",
            "close it in any program that has it open, and check that you can open it yourself",
            code="unreadable-file",
        ) from None
    if len(data) > MOST_BYTES:
        raise too_large(display_path(path))
    return data


def read_source(path: Path, encoding: str = "") -> Source:
    return decode(read_bytes(path), path, encoding)


def missing_file(path: Path) -> Mistake:
    return Mistake(f"there is no file {display_path(path)}", suggest_file(path), code="missing-file")


def suggest_file(path: Path) -> str:
    return suggest(path.name, names_in(path.parent), "check its name and its folder")


def names_in(folder: Path) -> list[str]:
    """Return what a folder holds that isn't hidden."""
    try:
        return sorted(name for name in os.listdir(folder) if not name.startswith("."))
    except (OSError, ValueError):
        return []
