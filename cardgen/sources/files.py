"""Reading a data file's bytes and text, however it was saved."""

import os
import stat
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from cardgen.core.problems import Mistake, Source, display_path
from cardgen.core.words import listed, suggest
from cardgen.sources.decoding import decode
from cardgen.sources.limits import MOST_BYTES, too_large

YAML_ENDINGS = (".yaml", ".yml")
TABLE_ENDINGS = (".csv", ".tsv", ".xlsx", ".xlsm", ".ods")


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
        raise Mistake(f"there is no file {display_path(path)}", suggest_file(path), code="missing-file") from None
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or "its name can't be a file's"
        raise Mistake(
            f"{display_path(path)} can't be read: {reason}",
            "check that you can open it yourself",
            code="unreadable-file",
        ) from None
    if len(data) > MOST_BYTES:
        raise too_large(display_path(path))
    return data


def read_source(path: Path, encoding: str = "") -> Source:
    return decode(read_bytes(path), path, encoding)


def named_file(folder: Path, name: str, endings: Sequence[str]) -> Path:
    """Return the file that a deck names, if it is of a kind that a deck has any business reading."""
    # On Windows, merely looking at \\host\share reaches the network.
    if "\0" in name or name.replace("\\", "/").startswith("//"):
        raise Mistake(
            f"\"{name}\" can't be the name of a deck's file",
            "name it from the deck's own folder",
            code="forbidden-file",
        )
    spellings = [folder / unicodedata.normalize(form, name.replace("\\", "/")) for form in ("NFC", "NFD")]
    path = next(filter(os.path.exists, spellings), spellings[0])
    real, home = Path(os.path.realpath(path)), Path(os.path.realpath(folder))
    if path.suffix.lower() not in endings or real.suffix.lower() not in endings:
        raise Mistake(
            f'"{name}" is not a kind of file that can go here', f"name a {listed(endings, 'or')} file", code="file-kind"
        )
    if any(part[0] == "." and part not in home.parts for part in real.parts):
        raise Mistake(
            f'"{name}" is hidden, or lies in a hidden folder',
            "put the file beside the deck, with no dot first",
            code="forbidden-file",
        )
    if not os.path.exists(path):
        raise Mistake(f"there is no file {display_path(path)}", suggest_file(path), code="missing-file")
    return path


def suggest_file(path: Path) -> str:
    try:
        names = sorted(name for name in os.listdir(path.parent) if not name.startswith("."))
    except (OSError, ValueError):
        names = []
    return suggest(path.name, names, "check its name and its folder")
