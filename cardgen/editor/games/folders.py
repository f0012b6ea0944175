"""The computer's folders, for choosing a game. A browser's own dialog never tells where a file is."""

import os
from itertools import islice
from pathlib import Path
from typing import Literal, TypedDict

import psutil

from cardgen.core.problems import UsageError
from cardgen.core.user_folders import general_folders
from cardgen.sources.kinds import PDF_ENDINGS, PICTURE_ENDINGS, TABLE_ENDINGS, YAML_ENDINGS

_MOST_READ = 20_000  # names in one folder
_MOST_SHOWN = 500
_MOUNTS = ("/media/", "/run/media/", "/mnt/", "/Volumes/")

Kind = Literal["game", "folder", "list", "pdf", "zip"]


class Destination(TypedDict):
    name: str
    path: str


class FolderEntry(Destination):
    kind: Kind


class FolderListing(TypedDict):
    path: str
    parent: str  # empty at the top
    places: list[Destination]
    entries: list[FolderEntry]
    more: int  # entries that are left out
    holds: Literal["game", "pictures", ""]  # what the folder itself would be opened as


def listing_of(folder: Path, games: Path) -> FolderListing:
    """A file's path, which people paste too, stands for its folder."""
    folder = Path(os.path.abspath(folder.parent if os.path.isfile(folder) else folder))
    try:
        with os.scandir(folder) as found:
            names = [entry.name for entry in islice(found, _MOST_READ) if not entry.name.startswith((".", "~$"))]
    except (OSError, ValueError) as error:
        reason = "may not be read" if isinstance(error, PermissionError) else "is not a folder"
        raise UsageError(f"{folder} {reason}", "choose another") from None
    entries: list[FolderEntry] = [
        {"name": name, "path": str(folder / name), "kind": kind} for name in names if (kind := _kind_of(folder / name))
    ]
    entries.sort(key=lambda entry: (entry["kind"] not in ("game", "folder"), entry["name"].casefold()))
    has_pictures = any(name.lower().endswith(PICTURE_ENDINGS) for name in names)
    has_lists = any(entry["kind"] == "list" for entry in entries)
    return {
        "path": str(folder),
        "parent": "" if folder.parent == folder else str(folder.parent),
        "places": _places(games),
        "entries": entries[:_MOST_SHOWN],
        "more": len(entries[_MOST_SHOWN:]),
        "holds": "game" if _kind_of(folder) == "game" else "pictures" if has_pictures and not has_lists else "",
    }


def _kind_of(path: Path) -> Kind | None:
    if os.path.isdir(path):
        return "game" if any(os.path.isfile(path / f"deck{ending}") for ending in YAML_ENDINGS) else "folder"
    if path.suffix.lower() in (*YAML_ENDINGS, *TABLE_ENDINGS):
        return "list"
    if path.suffix.lower() in PDF_ENDINGS:
        return "pdf"
    return "zip" if path.suffix.lower() == ".zip" else None


def _places(games: Path) -> list[Destination]:
    places = {"Your games": games, **general_folders()}
    for disk in psutil.disk_partitions():
        if (top := Path(disk.mountpoint)).drive or disk.mountpoint.startswith(_MOUNTS):
            places.setdefault(top.drive or top.name, top)
    return [{"name": name, "path": os.path.abspath(path)} for name, path in places.items() if os.path.isdir(path)]
