"""Reading a data file's bytes and text, however it was saved."""

import codecs
import os
import re
import stat
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from cardgen.core.problems import Mistake, Source, display_path
from cardgen.core.words import listed, suggest
from cardgen.sources.limits import MOST_BYTES, too_large

YAML_ENDINGS = (".yaml", ".yml")
TABLE_ENDINGS = (".csv", ".tsv", ".xlsx", ".xlsm", ".ods")

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_SAVE_AGAIN = "save it again as UTF-8"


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


def read_source(path: Path) -> Source:
    return Source(path, decode(read_bytes(path), path)[0])


def decode(data: bytes, path: Path) -> tuple[str, str]:
    """Return the text, with `\\n` line ends, and the encoding that it was in."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None) or _unmarked_encoding(data)
    if encoding == "windows-1252" and b"\0" not in data and _is_other_script(data[:100_000]):
        raise Mistake(
            f"{display_path(path)} is in an old encoding that can't be told for sure", _SAVE_AGAIN, code="encoding"
        )
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        message = f"line {line} of {display_path(path)} has a character that is not {encoding.upper()} like the rest"
        raise Mistake(message, f"retype that line's accents and {_SAVE_AGAIN}", code="encoding") from None
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise Mistake(
            f"{display_path(path)} is not plain text: line {line} holds a NUL character",
            _SAVE_AGAIN,
            code="unreadable-file",
        )
    # macOS may store an accent apart from its letter, and then equal words would differ.
    text = unicodedata.normalize("NFC", text.lstrip("\ufeff").rstrip("\x1a"))
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n"), encoding


def _unmarked_encoding(data: bytes) -> str:
    start = data[:4000]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if max(even, odd) > len(start) / 20 and len(data) % 2 == 0:
        return "utf-16-be" if even > odd else "utf-16-le"
    if data.isascii():
        return "utf-8"
    text = data.decode("utf-8", "replace")
    broken = text.count("\ufffd") - data.count("\ufffd".encode())
    whole = len(text) - len(text.encode("ascii", "ignore")) - broken
    # Mostly good UTF-8 with a stray byte is damaged, and reading it as Windows-1252 would garble every accent.
    return "utf-8" if whole >= broken else "windows-1252"


def _is_other_script(data: bytes) -> bool:
    """Western text has an accent here and there; Cyrillic, Greek or Japanese has whole words of such bytes."""
    runs = [len(run) for run in re.findall(rb"[\x80-\xff]+", data)]
    return sum(length for length in runs if length > 3) > sum(runs) / 3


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
