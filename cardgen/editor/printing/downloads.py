"""The files that the dialog has made. They are the only ones that the page can download."""

from pathlib import Path
from typing import TypedDict

from cardgen.export.archive import zip_bytes
from cardgen.project.output.ownership import read_own


class MadeFile(TypedDict):
    name: str  # its path from the folder
    note: str


class Made(TypedDict):
    folder: str  # as the user finds it
    key: str  # names the folder in a download's address
    files: list[MadeFile]
    lines: list[str]  # what to do next; one that starts with a space belongs to the line before it


class Downloads:
    def __init__(self) -> None:
        self._folders: dict[str, tuple[Path, list[str]]] = {}

    def offer(self, output: Path, made: Made) -> None:
        """Take these in place of the files that were last made in their folder."""
        self._folders[made["key"]] = output / made["key"], [file["name"] for file in made["files"]]

    def file(self, key: str, name: str) -> tuple[str, bytes] | None:
        """Return a file's name and content, unless it is gone. With no name, it is a zip of them all."""
        folder, names = self._folders.get(key, (Path(), []))
        wanted = [each for each in names if name in ("", each)]
        files = [(each, content) for each in wanted if (content := read_own(folder / each)) is not None]
        if not files or len(files) < len(wanted):
            return None
        return (Path(name).name, files[0][1]) if name else (f"{key.replace('/', '-')}.zip", zip_bytes(files))
