"""Finding a picture's file from a name that may have been typed on another kind of computer."""

import os
import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path, PurePosixPath

from cardgen.core.problems import Mistake
from cardgen.core.words import closest

PICTURE_ENDINGS = (".png", ".jpg", ".jpeg", ".webp", ".svg", ".gif", ".bmp", ".tif", ".tiff")

# Windows would fetch the second kind, //host/share, from the network.
_REMOTE = re.compile(r"[a-z][a-z0-9+.-]+://|//|/\?\?/", re.IGNORECASE)
_MOST_LISTED = 3000


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


class Finder:
    def __init__(self) -> None:
        self._listings: dict[Path, dict[str, str]] = {}

    def find(self, name: str, folders: Sequence[Path]) -> Path | None:
        """Look in each folder. Case, the encoding of accents and the direction of slashes don't matter."""
        typed = name.strip().replace("\\", "/")
        if _REMOTE.match(typed):
            raise Mistake(
                f'the picture "{name[:200]}" is an address, and cardgen never uses the network',
                "save the picture in the deck's folder, and give its file name",
                forceable=True,
                code="missing-picture",
            )
        for folder in folders:
            if os.path.isfile(path := folder / typed) or os.path.isfile(path := self._respelt(folder, typed)):
                return path
        return None

    def _respelt(self, path: Path, typed: str) -> Path:
        for part in Path(typed).parts:
            path /= part if os.path.exists(path / part) else self._listing(path).get(_folded(part), part)
        return path

    def _listing(self, folder: Path) -> dict[str, str]:
        if folder not in self._listings:
            try:
                names = sorted(os.listdir(folder))
            except (OSError, ValueError):
                names = []
            self._listings[folder] = {_folded(name): name for name in names}
        return self._listings[folder]

    def nearest(self, name: str, folder: Path, *, exact: bool = False) -> str | None:
        """Return the picture in or under a folder that a name most likely means. `exact` forgives no misspelling."""
        stems: dict[str, str] = {}
        for found in islice(self._pictures(folder), _MOST_LISTED):
            stems.setdefault(_folded(PurePosixPath(found).stem), found)
        stem = _folded(PurePosixPath(name.replace("\\", "/")).stem)
        return stems.get(stem) or (None if exact else stems.get(closest(stem, stems, 0.75) or ""))

    def _pictures(self, top: Path) -> Iterator[str]:
        level = [""]
        for _ in range(3):
            inner = []
            for prefix in level[:40]:
                for name in self._listing(top / prefix).values():
                    if name.lower().endswith(PICTURE_ENDINGS):
                        yield prefix + name
                    elif "." not in name and name != "output":
                        inner.append(f"{prefix}{name}/")
            level = inner
