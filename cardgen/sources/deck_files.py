"""The one way to a deck's files: it finds them, keeps a stranger's deck from others, and records what was looked at.

It also reads the data files. Pictures and fonts are opened by their own readers, once they have been found here.
"""

from __future__ import annotations

import os
import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from cardgen.core import bundled
from cardgen.core.problems import Mistake, Place, Problem, Source, display_path
from cardgen.core.surface import terminal
from cardgen.core.words import listed
from cardgen.sources import files, limits
from cardgen.sources.decoding import decode
from cardgen.sources.files import absolute
from cardgen.sources.kinds import FileKind
from cardgen.sources.nodes import Node
from cardgen.sources.parse_cache import ParseCache

Stamp = tuple[int, ...] | None  # differs once a file has changed; None where there is none

# On Windows, merely looking at \\host\share reaches the network.
_NETWORK = re.compile(r"//|/\?\?/")
_MOST_FOLDERS = 300  # a lone list may lie in a home folder


class DeckFiles:
    """A deck may name any ordinary file of the right kind, but none that is hidden or lies in a hidden folder.

    A link counts as the file that it leads to. A file outside the deck's folder is quoted in a problem only once it
    has shown itself to be what the deck says it is.
    """

    def __init__(self, folder: Path, cache: ParseCache | None = None, unsaved: Mapping[Path, bytes] = {}) -> None:
        """`unsaved` holds data files by their absolute paths, which are read as if they had been saved."""
        self.folder = folder
        self.unsaved = unsaved
        self.cache = cache or ParseCache()
        self.encoding = ""  # the deck's, for each file that isn't Unicode and has none of its own
        self.seen: dict[Path, Stamp] = {}  # every file that was read or looked for, by its absolute path
        self.texts: dict[Path, Source] = {}  # the text files among them
        self.trees: dict[Path, Node] = {}  # and the top of each YAML file
        self.base_files: list[Path] = []  # of the decks that it extends, nearest first
        self.bases: list[Path] = []  # and their folders
        self.owners: dict[Path, Path] = {}  # for a base's file and each list that it names: that base's folder
        self._sizes: dict[Path, int] = {}
        self._bytes = self._values = 0  # of all its data files
        self._home = _real(folder)
        self._listed: dict[tuple[Path, FileKind, bool], list[Path]] = {}
        self._missed: set[tuple[Path, str]] = set()  # names that another spelling would answer
        self._spellings: dict[Path, dict[str, str]] = {}

    @classmethod
    def of(cls, folder: Path | DeckFiles) -> DeckFiles:
        return folder if isinstance(folder, DeckFiles) else cls(folder)

    def add_base(self, file: Path) -> None:
        """Take in the file of a deck that the last one extends."""
        self.base_files.append(file)
        known = {absolute(folder): folder for folder in self.folders()}
        folder = self.owners[absolute(file)] = known.get(absolute(file.parent), file.parent)
        self.bases += [folder] if absolute(folder) not in known else []

    def add_inherited(self, paths: Sequence[Path], base: Path) -> None:
        """Record that a base's file names these."""
        self.owners |= dict.fromkeys(map(absolute, paths), self.owners[absolute(base)])

    def is_inherited(self, path: Path) -> bool:
        return absolute(path) in self.owners

    def is_beside_base(self, path: Path, named_in: Path) -> bool:
        """Tell whether a base's own file names this one, within its own folder. The base alone could read it too."""
        return named_in in self.base_files and _real(path).is_relative_to(_real(named_in).parent)

    def name_of(self, path: Path) -> str:
        """Return what the deck's own file would call a file."""
        try:
            name = os.path.relpath(path, self.folder)
        except ValueError:  # on another drive
            name = ""
        return Path(name if name and _real(self.folder / name) == _real(path) else absolute(path)).as_posix()

    def folders(self, written_in: Path | None = None) -> list[Path]:
        """Return where a path starts: the folder of the deck that wrote it, and then those of that deck's bases."""
        folders = [self.folder, *self.bases]
        if not self.bases or written_in is None:
            return folders
        whole = absolute(written_in)
        holding = [folder for folder in folders if whole.is_relative_to(absolute(folder))]
        owner = self.owners.get(whole) or max(holding, key=lambda each: len(absolute(each).parts), default=self.folder)
        return folders[folders.index(owner) :]

    def find(self, name: str, kind: FileKind, folders: Sequence[Path] = ()) -> Path | None:
        """Look in each of the folders, or in the deck's. Raises Mistake for what a deck may not name."""
        typed = name.strip().replace("\\", "/")
        if "\0" in typed or _NETWORK.match(typed):
            message = f"\"{name[:200]}\" can't be the name of a deck's file"
            raise Mistake(message, "name it from the deck's own folder", code="forbidden-file")
        for folder in folders or self.folders():
            spellings = [folder / unicodedata.normalize(form, typed) for form in ("NFC", "NFD")]
            path = next(filter(os.path.exists, spellings), spellings[0])
            # Before it is known to exist, or the answer would tell what lies in a hidden folder.
            self.vet(path, kind, name)
            self.note(path)
            if self.unsaved and absolute(path) in self.unsaved:
                return path
            if kind.any_case and not os.path.isfile(path):
                if not os.path.isfile(path := respelt(folder, typed, self._spellings)):
                    self._missed.add((folder, typed))
                self.vet(path, kind, name)
                self.note(path)
            if os.path.isfile(path) or (not kind.by_content and os.path.exists(path) and not os.path.isdir(path)):
                return path
        return None

    def require(self, name: str, kind: FileKind, folder: Path | None = None) -> Path:
        """Return a file that is named from a folder, or from the deck's. Raises Mistake."""
        folder = folder or self.folder
        if path := self.find(name, kind, [folder]):
            return path
        raise files.missing_file(folder / name.replace("\\", "/"))

    def vet(self, path: Path, kind: FileKind | None, name: str = "") -> None:
        """Raise Mistake unless a deck may name this file, or with no `kind` this folder."""
        real, name = _real(path), (name or display_path(path))[:200]
        if kind and not kind.by_content and not {path.suffix.lower(), real.suffix.lower()} <= set(kind.endings):
            hint = f"name a {listed(kind.endings, 'or')} file"
            raise Mistake(f'"{name}" is not a kind of file that can go here', hint, code="file-kind")
        if not any(part.startswith(".") for part in real.parts):
            return
        # The deck's own folder may lie in a hidden one, and so may cardgen.
        known = _bundle_of(real) or self._home
        shared = next((len(folder.parts) for folder in (known, *known.parents) if real.is_relative_to(folder)), 0)
        if any(part.startswith(".") for part in real.parts[shared:]):
            how = "leads to a file that is" if real != _real(path.parent) / path.name else "is"
            hint = "put the file beside the deck, with no dot first"
            raise Mistake(f'"{name}" {how} hidden, or lies in a hidden folder', hint, code="forbidden-file")

    def is_inside(self, path: Path) -> bool:
        """Whether a file came with the deck or with cardgen."""
        real = _real(path)
        return real.is_relative_to(self._home) or bool(_bundle_of(real))

    def under(self, folder: Path, kind: FileKind, *, deep: bool = True) -> list[Path]:
        """Return the files of a kind in a folder, and if `deep` in its folders, but for those that it may not name."""
        if (folder, kind, deep) not in self._listed:
            self._listed[folder, kind, deep] = self._list(folder, kind, deep)
        return self._listed[folder, kind, deep]

    def _list(self, folder: Path, kind: FileKind, deep: bool) -> list[Path]:
        found = []
        walk = os.walk(folder) if self._may_name(folder, None) else ()
        for at, folders, names in islice(walk, _MOST_FOLDERS):
            folders[:] = sorted(name for name in folders if deep and not name.startswith(".") and name != "output")
            # Spreadsheet programs keep a ~$ file beside each open workbook.
            wanted = [
                name for name in names if name.lower().endswith(kind.endings) and not name.startswith((".", "~$"))
            ]
            paths = [Path(at, name) for name in wanted]
            found += [path for path in paths if not os.path.islink(path) or self._may_name(path, kind)]
        return sorted(found)

    def _may_name(self, path: Path, kind: FileKind | None) -> bool:
        try:
            self.vet(path, kind)
        except Mistake:
            return False
        return True

    def note(self, path: Path) -> None:
        """Record that a result depends on a file, or on its absence."""
        if (whole := absolute(path)) not in self.seen:
            self.seen[whole] = stamp_of(whole)

    def changed(self) -> set[Path]:
        """Return the files that have changed, come or gone since they were read, looked for or listed."""
        found = {path for path, stamp in list(self.seen.items()) if stamp_of(path) != stamp}
        for listing, paths in list(self._listed.items()):
            found.update(map(absolute, set(paths) ^ set(self._list(*listing))))
        spellings: dict[Path, dict[str, str]] = {}
        paths = [respelt(folder, typed, spellings) for folder, typed in list(self._missed)]
        return found | {absolute(path) for path in paths if os.path.isfile(path)}

    def note_saved(self) -> None:
        """The unsaved files are on disk now. One that has been replaced since goes on counting as changed."""
        for path, content in self.unsaved.items():
            stamp = stamp_of(path)
            with suppress(Mistake):
                if files.read_bytes(path) == content:
                    self.seen[path] = stamp
        self.unsaved = {}

    def inherit(self, earlier: DeckFiles, changed: set[Path]) -> None:
        """Go on watching what an earlier reading looked at, since results that depend on it are kept."""
        self.seen |= {path: stamp for path, stamp in earlier.seen.items() if path not in changed}
        self.texts = {path: text for path, text in earlier.texts.items() if path not in changed} | self.texts
        self.trees = {path: top for path, top in earlier.trees.items() if path not in changed} | self.trees
        self._listed = earlier._listed | self._listed
        self._missed |= earlier._missed

    def span(self, node: Node) -> tuple[int, int]:
        """Return a value's start and end in the bytes of its text file."""
        from cardgen.sources.spans import byte_span

        return byte_span(self.texts.get(absolute(node.place.source.path), node.place.source), node)

    def read_bytes(self, path: Path) -> bytes:
        self.note(path)
        if self._bytes <= limits.MOST_DECK_BYTES:
            data = self.unsaved[whole] if (whole := absolute(path)) in self.unsaved else files.read_bytes(path)
            self._bytes += len(data) - self._sizes.get(whole, 0)
            self._sizes[whole] = len(data)
        if self._bytes > limits.MOST_DECK_BYTES:
            raise limits.too_large_together()
        return data

    def read_source(self, path: Path, encoding: str = "") -> Source:
        source = self.texts[absolute(path)] = decode(self.read_bytes(path), path, encoding or self.encoding)
        return source

    def read_yaml(
        self,
        path: Path,
        problems: list[Problem],
        encoding: str = "",
        *,
        named_at: Place | None = None,
        belongs: Callable[[Node], bool] = lambda top: True,
    ) -> Node | None:
        """Return the file's top node, which is blank for an empty file, or None if it can't be read.

        `belongs` tells, of a file outside the deck's folder, whether it is what the deck names it as at `named_at`.
        """
        try:
            if self._values > limits.MOST_VALUES:
                raise limits.too_many_values("the files before this one take the deck")
            source = self.read_source(path, encoding)
        except Mistake as mistake:
            problems.append(mistake.at(Place(Source(path))))
            return None
        top, found = self.cache.parse(source)
        if not self.is_inside(path) and not (top and belongs(top)):
            problems.append(_unquoted(path, named_at, None if top else found[-1]))
            return None
        problems += found
        if top:
            self._values += top.size * (absolute(path) not in self.trees)
            if self._values > limits.MOST_VALUES:
                problems.append(limits.too_many_values("this file takes the deck").at(Place(source)))
                return None
            self.trees[absolute(path)] = top
        return top


def _unquoted(path: Path, named_at: Place | None, fault: Problem | None) -> Problem:
    if fault and fault.place:
        message = f"this is not valid YAML, in a file that {named_at or 'a link'} names outside the deck's folder"
        hint = "look at this line" + terminal("; or run cardgen check on the deck in that folder, which explains it")
        return Problem(message, Place(Source(path), *fault.place[1:3]), hint, code="not-a-deck")
    hint = 'a list\'s cards each start with "- ", a template has layers:, and a deck has cards: or types:'
    message = f"{display_path(path)} does not hold what is needed here"
    return Problem(message, named_at or Place(Source(path)), hint, code="not-a-deck")


def stamp_of(path: Path) -> Stamp:
    try:
        found = os.stat(path)
    except (OSError, ValueError):
        return None
    return (found.st_mtime_ns, found.st_ctime_ns, found.st_size, found.st_ino) if not os.path.isdir(path) else ()


def folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def respelt(path: Path, typed: str, spellings: dict[Path, dict[str, str]]) -> Path:
    """Return the path as the disk spells it, for a name that was typed where capitals don't matter."""
    for part in Path(typed).parts:
        if not os.path.exists(path / part):
            if path not in spellings:
                spellings[path] = {folded(name): name for name in files.names_in(path)}
            part = spellings[path].get(folded(part), part)
        path /= part
    return path


def _bundle_of(real: Path) -> Path | None:
    return next(filter(real.is_relative_to, (bundled.TEMPLATES, bundled.FONTS, bundled.DECKS)), None)


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))
