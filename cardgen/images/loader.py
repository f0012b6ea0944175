"""Turns the names of icons, symbols and picture files into Art."""

import os
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path

from cardgen.core.art import Art, Icon
from cardgen.core.problems import Mistake, display_path
from cardgen.core.words import closest, listed
from cardgen.deck.model import Named
from cardgen.images.finder import Finder
from cardgen.images.formats import read_art
from cardgen.images.icons import icon_key, icon_names, icon_outline

# A suggestion compares a name with thousands, so a deck that is wrong throughout gets them only at first.
_MOST_SUGGESTIONS = 100


class ImageLoader:
    def __init__(self, deck_folder: Path, symbols: Mapping[str, Named] = {}) -> None:
        self.files: list[Path] = []  # every picture file that was opened
        self.used: list[Path] = []  # those that were asked for since the list was last cleared
        self._folder = deck_folder
        self._symbols = {icon_key(name): file.name for name, file in symbols.items()}
        self._finder = Finder()
        self._known: dict[str, Art | None] = {}
        self._found: dict[tuple[str, tuple[Path, ...]], tuple[Art | Mistake, list[Path]]] = {}
        self._opened: dict[Path, Art | Mistake] = {}
        self._suggestions = 0

    def symbol(self, name: str) -> Art | None:
        """Return the deck's symbol of this name, or else the bundled icon."""
        if name not in self._known:
            meant = self._symbols.get(icon_key(name))
            self._known[name] = _icon(meant) or self._file(meant, ()) if meant else _icon(name)
        return self._known[name]

    def find(self, name: str, beside: Sequence[Path] = ()) -> Art:
        """Return a symbol, or else a file's picture: from the first of `beside` that has it, or the deck's folder."""
        return self.symbol(name) or self._file(name, tuple(beside))

    def suggest(self, name: str) -> str:
        """Return a hint for a name that is no symbol's."""
        key = icon_key(name)[:60]
        words = [word for word in key.split("-") if word.isalnum()]
        search = f"`cardgen icons {words[-1] if words else 'WORD'}` searches the bundled icons"
        self._suggestions += 1
        if self._suggestions > _MOST_SUGGESTIONS:
            return search
        names = [*self._symbols, *icon_names()]
        holding = [known for known in names if f"-{key}-" in f"-{known}-"]
        near = closest(key, self._symbols, 0.75) or closest(key, names, 0.85) or min(holding, key=len, default=None)
        near = near or closest(key, names, 0.7)
        return f'did you mean "{near}"? {search}' if near else search

    def _file(self, name: str, beside: tuple[Path, ...]) -> Art:
        if (name, beside) not in self._found:
            folders = list(dict.fromkeys([*beside, self._folder]))
            path = self._finder.find(name, folders)
            paths = [Path(os.path.abspath(path))] if path else []
            self._found[name, beside] = self._open(paths[0]) if paths else self._missing(name, folders), paths
        found, paths = self._found[name, beside]
        self.used += paths
        if isinstance(found, Mistake):
            raise found.with_traceback(None)
        return found

    def _open(self, path: Path) -> Art | Mistake:
        if path not in self._opened:
            self.files.append(path)
            try:
                stat = path.stat()
                self._opened[path] = _read(path, (stat.st_mtime_ns, stat.st_ctime_ns, stat.st_size))
            except OSError as error:
                message = f"the picture {display_path(path)} can't be opened: {error.strerror}"
                self._opened[path] = Mistake(
                    message, "check the file's permissions", forceable=True, code="unreadable-picture"
                )
            except Mistake as mistake:
                self._opened[path] = mistake
        return self._opened[path]

    def _missing(self, name: str, folders: list[Path]) -> Mistake:
        typed = " ".join(name.split())[:200]
        places = listed([f"{os.path.abspath(folder)}{os.sep}" for folder in folders])
        is_file = any(mark in name for mark in "./\\")
        near = None
        if self._suggestions < _MOST_SUGGESTIONS:
            near = self._finder.nearest(name, self._folder, exact=not is_file)
        if is_file:
            self._suggestions += 1
            message, hint = f'there is no picture "{typed}"', "give its path from the deck's folder"
        else:
            message, hint = f'no icon or picture is called "{typed}"', self.suggest(name)
        return Mistake(
            f"{message} (looked in {places})",
            f'did you mean "{near}"?' if near else hint,
            forceable=True,
            code="missing-picture",
        )


@lru_cache(maxsize=2048)
def _icon(name: str) -> Art | None:
    found = icon_outline(name)
    return Icon(*found) if found else None


@lru_cache(maxsize=2048)
def _read(path: Path, version: tuple[int, ...]) -> Art:
    """Read a file by its content, again only when its `version` has changed."""
    return read_art(path)
