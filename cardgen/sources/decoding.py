"""Bytes to text, however the file was saved."""

import codecs
import unicodedata
from contextlib import suppress
from pathlib import Path

from cardgen.core.cures import Cure
from cardgen.core.problems import Mistake, Source, display_path
from cardgen.core.surface import add, terminal

# Allowing more old encodings than one makes chardet misread a third of short Windows-1252 files.
_CANDIDATES = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be", "cp1252")
_OTHERS = (
    "cp1250",
    "cp1251",
    "cp1253",
    "cp1254",
    "cp1255",
    "cp1256",
    "cp932",
    "gb18030",
    "big5hkscs",
    "cp949",
    "mac-roman",
    "cp850",
)
_SWAPPED_LINE_END = "\u0a00"  # no character, but what UTF-16 makes of \n in the wrong byte order
_SAVE_AGAIN = "save it again as UTF-8"


def encoding_named(name: str) -> str:
    """Return Python's name for a text encoding, such as `cp1250` for `Windows-1250`."""
    try:
        found = codecs.lookup(name.strip()).name
        if "a,\n".encode(found).decode(found) == "a,\n" and "escape" not in found and found not in ("idna", "punycode"):
            return found
    except (LookupError, ValueError):
        pass
    hint = "name one such as cp1252 (Western), cp1250 (Central European), cp1251 (Cyrillic) or shift_jis"
    raise Mistake(f'no encoding is called "{name[:60]}"', hint, code="encoding")


def decode(data: bytes, path: Path, encoding: str = "") -> Source:
    """Return the text with `\\n` line ends. `encoding` is for a file that isn't Unicode: one that is stays so."""
    codec = _detect(data)
    if encoding and (named := encoding_named(encoding)):
        # With no byte-order mark, UTF-16 can pass for UTF-8 with NULs, or for its other byte order.
        is_unmarked = named.endswith(("-le", "-be")) and codec not in ("utf-16", "utf-32") and b"\0" in data
        codec = named if is_unmarked or not codec.startswith("utf") else codec
    elif codec in ("cp1252", ""):
        _refuse_if_in_another(data, path)
    try:
        text = data.decode(codec or "utf-8", "strict" if codec else "replace")
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        message = f"line {line} of {display_path(path)} has a character that is not {codec.upper()} like the rest"
        cure = f"retype that line's accents and {_SAVE_AGAIN}"
        hint = cure if codec.startswith("utf") else terminal("name its encoding with --encoding, or ") + _SAVE_AGAIN
        raise Mistake(message, hint, code="encoding") from None
    if codec in ("utf-16-le", "utf-16-be") and _SWAPPED_LINE_END in text:
        hint = terminal(f"add --encoding {'utf-16-be' if codec == 'utf-16-le' else 'utf-16-le'}, or ") + _SAVE_AGAIN
        raise Mistake(f"{display_path(path)} is UTF-16 that doesn't say its byte order", hint, code="encoding")
    if "\0" in text or not codec:
        line = text.count("\n", 0, max(text.find("\0"), 0)) + 1
        reason = f": line {line} holds a NUL character" if "\0" in text else ""
        hint = _SAVE_AGAIN + (terminal("; or, if it is UTF-16, add --encoding utf-16-le") if reason else "")
        raise Mistake(f"{display_path(path)} is not plain text{reason}", hint, code="unreadable-file")
    # macOS may store an accent apart from its letter, and then equal words would differ.
    text = unicodedata.normalize("NFC", text.lstrip("\ufeff").rstrip("\x1a"))
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return Source(path, text, data, codec, guessed=codec == "cp1252" and not encoding)


def _refuse_if_in_another(data: bytes, path: Path) -> None:
    """Windows-1252 lacks five bytes that other encodings use, so some files can't even be misread as it."""
    if b"\0" in data or _can_decode(data, "cp1252"):
        return
    if (other := likeliest_encoding(data)) and _can_decode(data, other):
        message = f"{display_path(path)} is neither Unicode nor Windows-1252, and looks like {other}"
        raise Mistake(message, f"{add(encoding=other)}, or {_SAVE_AGAIN}", code="encoding", cure=Cure(encoding=other))


def _can_decode(data: bytes, codec: str) -> bool:
    try:
        data.decode(codec)
    except UnicodeError:
        return False
    return True


def likeliest_encoding(data: bytes) -> str | None:
    """Return a guess, for a file that is neither Unicode nor Windows-1252."""
    import chardet

    found: str | None = chardet.detect(data, include_encodings=_OTHERS, compat_names=False)["encoding"]
    return found


def _detect(data: bytes) -> str:
    """Return the encoding, or nothing for what isn't text."""
    # Loading chardet takes as long as building a small deck, and sound UTF-8 leaves it nothing to decide.
    with suppress(UnicodeDecodeError):
        if "\0" not in data.decode():
            return "utf-8"
    import chardet

    return (
        chardet.detect(data, include_encodings=_CANDIDATES, max_bytes=len(data), compat_names=False)["encoding"] or ""
    )
