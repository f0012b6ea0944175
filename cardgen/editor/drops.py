"""Files that were dropped on a start page. They wait in a temporary folder until the user has said how to read them."""

import os
import shutil
import tempfile
from itertools import count
from pathlib import Path

from cardgen.core.problems import Mistake, UsageError
from cardgen.project.output.writing import is_safe_name, safe_name, write_files
from cardgen.sources.kinds import CARD_LIST, PICTURE_ENDINGS, TABLES_BY_HAND

MOST_DROPPED = 1000  # files
MOST_DROPPED_BYTES = 500_000_000
_LISTS = (*CARD_LIST.endings, *TABLES_BY_HAND, ".json")
_DEEPEST = 5  # folders


class Drop:
    def __init__(self) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="cardgen-"), "cards")
        self.folder.mkdir()
        self.notes: list[str] = []  # of the files that got another name
        self._paths: list[Path] = []
        self._bytes = 0

    def discard(self) -> None:
        shutil.rmtree(self.folder.parent, ignore_errors=True)

    def add(self, name: str, content: bytes) -> None:
        """`name` is the file's path within what was dropped. No file ever takes the place of another."""
        typed = Path(name.replace("\\", "/"))
        if typed.suffix.lower() not in (*_LISTS, *PICTURE_ENDINGS):
            hint = "drop a spreadsheet (xlsx, ods or CSV), a YAML or JSON list, or pictures"
            raise Mistake(f"{typed.name[:80]} is not a kind of file that cardgen reads", hint, code="file-kind")
        if len(self._paths) >= MOST_DROPPED or self._bytes + len(content) > MOST_DROPPED_BYTES:
            message = f"this passes the limit of {MOST_DROPPED:,} files or {MOST_DROPPED_BYTES // 10**6} MB"
            raise Mistake(message, "drop fewer, and put the rest in the game's folder afterwards", code="over-limit")
        folders = [_kept(part) for part in typed.parent.parts if part.strip("./")][-_DEEPEST:]
        folder, stem = self.folder.joinpath(*folders), _kept(typed.stem)
        stems = (f"{stem} ({number})" if number > 1 else stem for number in count(1))
        free = next(each + typed.suffix for each in stems if not os.path.lexists(folder / (each + typed.suffix)))
        write_files(folder, {free: content})
        self._paths.append(folder / free)
        self._bytes += len(content)
        if free != typed.name:
            why = "another file has its name" if free != stem + typed.suffix else "not every computer takes its name"
            self.notes.append(f"{typed.name[:80]} is now called {free}, since {why}.")

    def deck(self) -> Path:
        """Return the list, or the folder, that is to be read."""
        lists = [path for path in self._paths if path.suffix.lower() in _LISTS]
        if len(lists) > 1 and not (self.folder / "deck.yaml").exists():
            raise UsageError("several lists were dropped", "drop one list, with any pictures that it names")
        return lists[0] if len(lists) == 1 else self.folder


def _kept(name: str) -> str:
    """A picture's name is its card's title, or a list names it so: `-1` must not become `1`."""
    return name if is_safe_name(name) else safe_name(name)
