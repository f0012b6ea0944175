"""Earlier versions on disk. Each is a zip of the deck's text files, which any computer can open without cardgen."""

import io
import json
import os
import re
import zipfile
import zlib
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from cardgen.core.folder_lock import locked
from cardgen.core.problems import Mistake, display_path
from cardgen.sources.journal import named_inside, write_whole
from cardgen.sources.kinds import MARKDOWN_ENDINGS, YAML_ENDINGS

# `found` is what was there when the editor opened the deck.
Author = Literal["found", "editor", "elsewhere"]

TEXT_ENDINGS = (*YAML_ENDINGS, ".json", ".csv", ".tsv", ".txt", ".tab", *MARKDOWN_ENDINGS)
MOST_VERSIONS = 300
MOST_BYTES = 100_000_000  # of all the zips
LARGEST_VERSION = 50_000_000  # bytes, unpacked

_FOLDER = Path(".cardgen", "versions")
_FORMAT = 1
_MANIFEST = ".version.json"
_LARGEST_MANIFEST = 1_000_000
_ID = "%Y-%m-%d_%H-%M-%S_%f"  # in UTC
_NAME = re.compile(r"\d{4}-\d\d-\d\d_\d\d-\d\d-\d\d_\d{6}\.zip")
_RECENT = 20  # so many of the latest are the last to be thinned out,
_DAYS = 100  # with the last version of so many days of work
_DAMAGE = (OSError, EOFError, ValueError, LookupError, TypeError, RuntimeError, zipfile.BadZipFile, zlib.error)


class Version(NamedTuple):
    id: str
    saved: datetime
    deck: str  # the name of the deck's own file
    author: Author
    actions: list[str]  # that led to it, such as `editing the text of Rope`
    files: Mapping[str, bytes | None]  # by their names in the deck's folder; None where there was no file


def id_at(time: datetime) -> str:
    return time.astimezone(UTC).strftime(_ID)


def time_of(id: str) -> datetime:
    return datetime.strptime(id, _ID).replace(tzinfo=UTC)


class VersionFiles:
    """The folder may have come with a stranger's deck, so nothing in it is trusted."""

    def __init__(self, deck_folder: Path) -> None:
        self._home = Path(os.path.realpath(deck_folder))
        self.folder = self._home / _FOLDER

    def _is_linked(self) -> bool:
        return Path(os.path.realpath(self.folder)) != self.folder

    def _sizes(self) -> dict[str, int]:
        """Return the size of each version by its id, the oldest first."""
        sizes = {}
        with suppress(OSError):
            for entry in () if self._is_linked() else list(os.scandir(self.folder)):
                if _NAME.fullmatch(entry.name) and entry.is_file(follow_symlinks=False):
                    with suppress(ValueError):  # it is no date
                        sizes[id_at(time_of(Path(entry.name).stem))] = entry.stat().st_size
        return dict(sorted(sizes.items()))

    def write(self, version: Version) -> None:
        """Add a version, or replace the one with its id. Raises Mistake."""
        if sum(len(content or b"") for content in version.files.values()) > LARGEST_VERSION:
            message = f"the deck's text files pass the limit of {LARGEST_VERSION // 10**6} MB for one version"
            raise Mistake(message, "keep copies of your own", code="over-limit")
        if self._is_linked():
            raise Mistake(f"{display_path(self.folder)} is reached by a link", "remove the link", code="forbidden-file")
        try:
            with locked(self.folder, []):
                if not os.path.lexists(ignore := self.folder.parent / ".gitignore"):
                    write_whole(ignore, b"*\n")
                write_whole(self.folder / f"{version.id}.zip", _packed(version))
                for id in _surplus(self._sizes(), version.id):
                    (self.folder / f"{id}.zip").unlink()
        except OSError as error:
            message = f"{display_path(self.folder)} can't be written: {(error.strerror or str(error)).lower()}"
            raise Mistake(message, "see that it may be written, and has room", code="unwritable-file") from None

    def listed(self) -> list[Version]:
        """Return those that can be read, the newest first and without their files."""
        found = []
        for id in list(self._sizes())[::-1][:MOST_VERSIONS]:
            with suppress(*_DAMAGE), zipfile.ZipFile(self.folder / f"{id}.zip") as archive:
                found.append(_described(id, archive)[0])
        return found

    def read(self, id: str) -> Version:
        """Raises Mistake."""
        if id not in self._sizes():
            raise Mistake("this version is no longer kept", "choose another", code="missing-file")
        try:
            with zipfile.ZipFile(self.folder / f"{id}.zip") as archive:
                version, absent = _described(id, archive)
                members = [member for member in archive.infolist() if member.filename != _MANIFEST]
                if sum(member.file_size for member in members) > LARGEST_VERSION:
                    raise ValueError
                files = dict.fromkeys(absent) | {member.filename: _unpacked(archive, member) for member in members}
            for name in files:
                if named_inside(self._home, name).suffix.lower() not in TEXT_ENDINGS:
                    raise ValueError
        except _DAMAGE:
            message = f"{id}.zip is damaged, or holds a file that can't go back into the deck's folder"
            raise Mistake(message, "choose another version", code="unreadable-file") from None
        return version._replace(files=files)


def _packed(version: Version) -> bytes:
    manifest = {
        "format": _FORMAT,
        "saved": version.saved.isoformat(),
        "deck": version.deck,
        "author": version.author,
        "actions": version.actions,
        "absent": [name for name, content in version.files.items() if content is None],
    }
    # The fastest level, since the version that is being typed is packed again at each pause.
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(_MANIFEST, json.dumps(manifest, indent=1))
        for name, content in version.files.items():
            if content is not None:
                archive.writestr(name, content)
    return packed.getvalue()


def _unpacked(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """A member may be far larger than it says. Only with these methods, and a size given, does zipfile stop there."""
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError
    with archive.open(member) as file:
        return file.read(member.file_size + 1)


def _described(id: str, archive: zipfile.ZipFile) -> tuple[Version, list[str]]:
    """Return a version without its files, and the names of those that were not there."""
    if (member := archive.getinfo(_MANIFEST)).file_size > _LARGEST_MANIFEST:
        raise ValueError
    manifest = json.loads(_unpacked(archive, member))
    if manifest["format"] != _FORMAT or manifest["author"] not in get_args(Author):
        raise ValueError
    saved, actions = datetime.fromisoformat(manifest["saved"]), list(map(str, manifest["actions"]))
    return Version(id, saved, str(manifest["deck"]), manifest["author"], actions, {}), list(manifest["absent"])


def _surplus(sizes: dict[str, int], newest: str) -> list[str]:
    """Return the versions that must go. They are thinned where they lie closest for their age, not from the far end."""
    times = {id: time_of(id) for id in sizes}
    last_of_day = {time.astimezone().date(): id for id, time in times.items()}
    ids = list(sizes)
    favoured = {*ids[-_RECENT:], *list(last_of_day.values())[-_DAYS:]}

    def worth(at: int) -> tuple[bool, float]:
        if at == 0:  # how the deck was before the editor ever touched it
            return True, float("inf")
        gap = times[ids[min(at + 1, len(ids) - 1)]] - times[ids[at - 1]]
        age = abs(times[newest] - times[ids[at]])
        return ids[at] in favoured, gap.total_seconds() / (age.total_seconds() + 1)

    # The editor never leaves so many, and weighing thousands one by one would take minutes.
    surplus = [id for id in ids[: -2 * MOST_VERSIONS] if id != newest]
    ids = sorted(set(ids).difference(surplus))
    while len(ids) > 1 and (len(ids) > MOST_VERSIONS or sum(sizes[id] for id in ids) > MOST_BYTES):
        surplus.append(ids.pop(min((at for at, id in enumerate(ids) if id != newest), key=worth)))
    return surplus
