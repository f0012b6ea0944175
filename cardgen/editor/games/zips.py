"""A whole game as one zip. One that is opened is a stranger's file."""

import io
import os
import shutil
import stat
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cardgen.core import bundled
from cardgen.core.problems import Mistake, Problem, UsageError
from cardgen.deck.cards.ids import slug
from cardgen.deck.find import find_deck
from cardgen.deck.model import Deck
from cardgen.export.archive import zip_bytes
from cardgen.project.output.writing import is_safe_name, opened, safe_name
from cardgen.project.starting.copying import files_in
from cardgen.project.starting.scaffold import create_deck
from cardgen.sources.deck_files import folded
from cardgen.sources.files import absolute
from cardgen.sources.kinds import ENDINGS
from cardgen.sources.limits import OverLimit

MOST_FILES = 5000
MOST_BYTES = 500_000_000  # packed or unpacked
_MOST_LEVELS = 12
_LONGEST_NAME = 200  # bytes, of a file or a folder
_ENTRY_MARK = b"PK\x01\x02"
_IS_ENCRYPTED, _IS_UTF_8 = 0x1, 0x800
_KEPT = (*ENDINGS, "")  # a licence may have no ending
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OverflowError)


class Packed(NamedTuple):
    content: bytes
    names: list[str]
    warnings: list[str]


def has_own_folder(deck: Deck) -> bool:
    """Whether cardgen made the folder. A list that is opened where it lies gains a deck.yaml there, among anything."""
    is_made = os.path.isfile(deck.folder / "schema/deck.json") or absolute(deck.folder).is_relative_to(bundled.DECKS)
    return deck.path.stem == "deck" and is_made


def copy_into(folder: Path, deck: Deck) -> tuple[list[str], list[Problem]]:
    if is_whole := has_own_folder(deck):
        sizes = [os.path.getsize(path) for path in files_in(deck.folder).values()]
        _require_within(len(sizes), sum(sizes), "the game's folder", "move what the game doesn't need out of it")
    return create_deck(folder, deck, unfinished=True, only_used=not is_whole)


def _require_within(count: int, size: int, what: str, hint: str) -> None:
    if count > MOST_FILES:
        raise OverLimit(f"{what} passes the limit of {MOST_FILES:,} files", hint)
    if size > MOST_BYTES:
        raise OverLimit(f"{what} passes the limit of {MOST_BYTES // 10**6} MB", hint)


def file_stem(deck: Deck) -> str:
    """The game's folder may be called anything, such as Downloads."""
    return safe_name(slug(deck.name) or "game")


def pack(deck: Deck) -> Packed:
    """It holds a copy that needs nothing outside its own folder."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, file_stem(deck))
        names, problems = copy_into(folder, deck)
        files = [(f"{folder.name}/{name}", (folder / name).read_bytes()) for name in sorted(names)]
    _require_within(len(files), sum(len(content) for _, content in files), "the game", "use smaller pictures")
    for name, _ in files:
        if fault := _fault_in(name.split("/")):
            raise Mistake(f'"{name}" {fault}', "rename it, and try again", code="forbidden-file")
    return Packed(zip_bytes(files, sealed=True), sorted(names), [problem.message for problem in problems])


def unpack(name: str, content: bytes, folder: Path) -> list[str]:
    """Write the game into a new folder, whole or not at all, and return the names of the files that were left out."""
    hint = "ask its sender for a smaller one"
    # Listing the entries is itself slow if there are millions. Workbooks inside have marks of their own.
    _require_within(content.count(_ENTRY_MARK) // 10, len(content), name, hint)
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            entries = [entry for entry in archive.infolist() if not entry.filename.endswith(("/", "\\"))]
            _require_within(len(entries), sum(entry.file_size for entry in entries), name, hint)
            files = _by_name(name, entries)
            kept = {path: entry for path, entry in files.items() if Path(path).suffix.lower() in _KEPT}
            with opened(folder) as output:
                output.write(_contents(archive, kept))
    except _DAMAGE:
        raise Mistake(f"{name} is damaged, or is not a zip", "ask for it again", code="unreadable-file") from None
    try:
        find_deck(folder)
    except UsageError:
        shutil.rmtree(folder, ignore_errors=True)
        hint = "ask its sender for the one that “Save as a zip” makes"
        raise Mistake(f"{name} holds no game that can be edited", hint, code="not-a-deck") from None
    return sorted(files.keys() - kept.keys())


def _contents(archive: zipfile.ZipFile, files: dict[str, zipfile.ZipInfo]) -> Iterator[tuple[str, bytes]]:
    for path, entry in files.items():
        with archive.open(entry) as file:
            # Asking for a number of bytes bounds the unpacking; an entry that lies then fails its checksum.
            yield path, file.read(entry.file_size + 1)


def _by_name(name: str, entries: list[zipfile.ZipInfo]) -> dict[str, zipfile.ZipInfo]:
    """Return the entries by their paths from the game's own folder. Hidden ones are another computer's records."""
    found: list[tuple[list[str], zipfile.ZipInfo]] = []
    seen: set[str] = set()
    for entry in entries:
        parts = [part for part in _name_of(entry).replace("\\", "/").split("/") if part != "."]
        is_hidden = any(part == "__MACOSX" or (part.startswith(".") and part != "..") for part in parts)
        if is_hidden and ".." not in parts:
            continue
        path = "/".join(parts)
        twice = "is in it twice" if folded(path) in seen else ""
        if fault := _fault_in(parts) or _fault_of(entry) or twice:
            message = f'{name} was not opened: "{path[:200]}" {fault}'
            raise Mistake(message, "ask its sender to save the game as a zip again", code="forbidden-file")
        seen.add(folded(path))
        found.append((parts, entry))
    while found and all(len(parts) > 1 and parts[0] == found[0][0][0] for parts, _ in found):
        found = [(parts[1:], entry) for parts, entry in found]
    return {"/".join(parts): entry for parts, entry in found}


def _name_of(entry: zipfile.ZipInfo) -> str:
    if not entry.flag_bits & _IS_UTF_8:
        with suppress(UnicodeError):  # macOS writes UTF-8 and doesn't say so
            return entry.filename.encode("cp437").decode()
    return entry.filename


def _fault_in(parts: list[str]) -> str:
    if not parts or ".." in parts or not parts[0] or parts[0].endswith(":"):
        return "leads out of the game's folder"
    if len(parts) > _MOST_LEVELS:
        return f"passes the limit of {_MOST_LEVELS} levels of folders"
    # The name of a Mac's screenshot has a narrow space, which Python doesn't count as printable.
    if not all(is_safe_name(part.replace("\u202f", " "), _LONGEST_NAME) for part in parts):
        return "has a name that some computers refuse"
    return ""


def _fault_of(entry: zipfile.ZipInfo) -> str:
    if stat.S_IFMT(entry.external_attr >> 16) not in (0, stat.S_IFREG):
        return "is a link, and not a file"
    if entry.flag_bits & _IS_ENCRYPTED:
        return "needs a password"
    is_usual = entry.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
    return "" if is_usual else "is packed in an unusual way"
