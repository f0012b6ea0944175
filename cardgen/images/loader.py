"""Turns the names of icons, symbols and picture files into Art."""

import copy
import os
import re
from collections.abc import Mapping, Sequence, Set
from functools import lru_cache
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING

from cardgen.core.art import Art, Icon, Pixels
from cardgen.core.bitmap import Bitmap
from cardgen.core.cures import NO_CURE, Cure
from cardgen.core.markup import ICON
from cardgen.core.problems import Mistake, display_path
from cardgen.core.surface import TERMINAL, add, terminal
from cardgen.core.words import closest, listed
from cardgen.deck.doubts import as_yaml, keys_of
from cardgen.deck.model import ArtSettings, Named
from cardgen.images.art_folder import nearby_art_folder, spellings
from cardgen.images.formats import read_art, read_embedded
from cardgen.images.icons import icon_key, icon_names, icon_outline
from cardgen.sources.deck_files import DeckFiles, folded
from cardgen.sources.kinds import PICTURE
from cardgen.sources.regions import Region
from cardgen.text.fonts import FontResolver

if TYPE_CHECKING:
    from cardgen.sources.pdf_file import PdfFile

# A suggestion compares a name with thousands, so a deck that is wrong throughout gets them only at first.
_MOST_SUGGESTIONS = 100
_MOST_COMPARED = 3000
_ADDRESS = re.compile(r"[a-z][a-z0-9+.-]+://|[/\\]{2}", re.IGNORECASE)


def without_colons(name: str) -> str:
    """Art may name an icon as a text would."""
    return name[1:-1] if re.fullmatch(ICON, name) else name


class ImageLoader:
    def __init__(
        self,
        sources: DeckFiles | Path,
        symbols: Mapping[str, Named] = {},
        fonts: FontResolver | None = None,
        art: ArtSettings | None = None,
        replace: Mapping[str, str] = {},
    ) -> None:
        self._replace = replace  # the deck's; what it says for `:name:` goes for art of that name that is missing
        self.files: list[Path] = []  # every picture file that was opened
        self.used: list[Path] = []  # those that were asked for since the list was last cleared
        self._sources = DeckFiles.of(sources)
        self._fonts = fonts or FontResolver(self._sources)  # for the text in SVG files
        self._art = art or ArtSettings()
        self._symbols = {icon_key(name): file.name for name, file in symbols.items()}
        self._words: dict[str, Art] = {}
        self._known: dict[str, Art | None] = {}
        self._found: dict[tuple[str, tuple[Path, ...]], tuple[Art | Mistake, list[Path]]] = {}
        self._opened: dict[Path, Art | PdfFile | Mistake] = {}
        self._inherited: list[Bitmap] = []  # cut-outs of the cards that are not laid out again
        self._suggestions = 0

    @property
    def failed(self) -> set[Path]:
        """Those of `files` that hold no picture."""
        return {path for path, found in self._opened.items() if isinstance(found, Mistake)}

    @property
    def cut_outs(self) -> list[Bitmap]:
        """The parts of pages and sheets that were asked for."""
        found = [art.bitmap for art, _ in self._found.values() if isinstance(art, Pixels) and art.is_cut_out]
        return list({each.key: each for each in [*self._inherited, *found]}.values())

    @property
    def is_bleed_declared(self) -> bool:
        return self._art.bleed is not None

    def inherit(self, earlier: "ImageLoader", changed: Set[Path]) -> None:
        """Take over the pictures whose files are as they were."""
        self._opened = {
            path: art for path, art in earlier._opened.items() if not isinstance(art, Mistake) and path not in changed
        }
        self.files = list(self._opened)
        self._inherited = [each for each in earlier.cut_outs if each.path in self._opened]

    def symbol(self, name: str) -> Art | None:
        """Return the deck's symbol of this name, or else the bundled icon."""
        if name not in self._known:
            meant = self._symbols.get(icon_key(name))
            self._known[name] = _icon(meant) or self._file(meant, ()) if meant else _icon(name)
        return self._known[name]

    def find(self, name: str, beside: Sequence[Path] = ()) -> Art:
        """Return a symbol, or else a file's picture: from the first of `beside` that has it, or the deck's folder."""
        name = without_colons(name)
        try:
            return self.symbol(name) or self._file(name, tuple(beside))
        except Mistake as mistake:
            if mistake.code != "missing-picture" or f":{name}:" not in self._replace:
                raise
        return self._stand_in(self._replace[f":{name}:"])

    def _stand_in(self, text: str) -> Art:
        from cardgen.images.word_art import word_art

        if re.fullmatch(ICON, text) and (icon := self.symbol(text[1:-1])):
            return icon
        if text not in self._words:
            self._words[text] = word_art(text, self._fonts)
        return self._words[text]

    def suggest(self, name: str) -> str:
        """Return a hint for a name that is no symbol's."""
        key = icon_key(name)[:60]
        words = [word for word in key.split("-") if word.isalnum()]
        word = words[-1] if words else "WORD"
        search = terminal(f"`cardgen icons {word}` searches the bundled icons")
        self._suggestions += 1
        if self._suggestions > _MOST_SUGGESTIONS:
            return search
        names = [*self._symbols, *icon_names()]
        holding = [known for known in names if f"-{key}-" in f"-{known}-"]
        near = closest(key, self._symbols, 0.75) or closest(key, names, 0.85) or min(holding, key=len, default=None)
        near = near or closest(key, names, 0.7)
        return f'did you mean "{near}"? {search}'.rstrip() if near else search

    def _file(self, name: str, beside: tuple[Path, ...]) -> Art:
        if (name, beside) not in self._found:
            try:
                if data := self._art.embedded.get(name):
                    art = read_embedded(self._sources.folder / name, data, self._fonts)
                    self._found[name, beside] = self._as_face(name, art), []
                else:
                    region = Region.read(name)
                    path = self._path(region.file, beside)
                    self._found[name, beside] = self._part(name, region, self._open(path)), [path]
            except Mistake as mistake:
                self._found[name, beside] = mistake, []
        found, paths = self._found[name, beside]
        self.used += paths
        if isinstance(found, Mistake):
            raise found.with_traceback(None)
        return found

    def _part(self, name: str, region: Region, opened: "Art | PdfFile | Mistake") -> Art | Mistake:
        if isinstance(opened, Mistake) or (isinstance(opened, Art) and name == region.file):
            return self._as_face(name, opened)
        from cardgen.images.regions import pdf_part, picture_part

        part = picture_part(opened, region) if isinstance(opened, Art) else pdf_part(opened, region)
        if not (region.box or part.bleed):  # nothing says where it is cut, so the deck may
            part.bleed = self._art.bleed or self._art.bleeds.get(name, 0)
        return part

    def _as_face(self, name: str, art: Art | Mistake) -> Art | Mistake:
        bleed, is_finished = self._art.bleed or self._art.bleeds.get(name, 0), name in self._art.finished
        if isinstance(art, Art) and (bleed or is_finished):
            art = copy.copy(art)  # the file's Art outlives this reading of the deck
            art.bleed, art.is_finished = bleed, is_finished
        return art

    def _path(self, name: str, beside: tuple[Path, ...]) -> Path:
        if _ADDRESS.match(name.strip()):
            raise Mistake(
                f'the picture "{name[:200]}" is an address, and cardgen never uses the network',
                "save the picture in the deck's folder, and give its file name",
                forceable=True,
                code="missing-picture",
            )
        folders = list(dict.fromkeys([*beside, *self._sources.folders(next(iter(beside), None))]))
        in_art_folder = (self._sources.find(each, PICTURE, self._art.folders) for each in spellings(name))
        path = next(filter(None, in_art_folder), None) if self._art.folders else None
        if path := path or self._sources.find(name, PICTURE, folders):
            return Path(os.path.abspath(path))
        raise self._missing(name, [*self._art.folders, *folders])

    def _nearest(self, name: str, exact: bool) -> str | None:
        """Return the deck's picture that a name most likely means. `exact` forgives no misspelling."""
        folder, stems = self._sources.folder, dict[str, str]()
        found = [path.relative_to(folder) for path in self._sources.under(folder, PICTURE)]
        for path in sorted(found, key=lambda each: len(each.parts))[:_MOST_COMPARED]:
            stems.setdefault(folded(path.stem), path.as_posix())
        stem = folded(PurePosixPath(name.replace("\\", "/")).stem)
        return stems.get(stem) or (None if exact else stems.get(closest(stem, stems, 0.75) or ""))

    def _open(self, path: Path) -> "Art | PdfFile | Mistake":
        if path not in self._opened:
            self.files.append(path)
            try:
                self._opened[path] = read_art(path, self._fonts)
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
            near = self._nearest(name, exact=not is_file)
        if is_file:
            self._suggestions += 1
            message, hint = f'there is no picture "{typed}"', "give its path from the deck's folder"
        else:
            message, hint = f'no icon or picture is called "{typed}"', self.suggest(name)
        hint, cure = f'did you mean "{near}"?' if near else hint, NO_CURE
        if self._suggestions < _MOST_SUGGESTIONS and (found := nearby_art_folder(self._sources, name)):
            cure = Cure(art_folder=TERMINAL.path(found[0]))
            key = as_yaml(keys_of(cure, self._sources.folder)["art_folder"])
            ways = terminal(f": {add(**cure)}, or `art_folder: {key}` to a deck file")
            where = f"it is at {display_path(found[1])}{ways}"
            hint = f"{hint} Or{terminal(', as')} {where}" if near else where
        message += terminal(f" (looked in {places})")
        return Mistake(message, hint, forceable=True, code="missing-picture", cure=cure)


@lru_cache(maxsize=2048)
def _icon(name: str) -> Art | None:
    found = icon_outline(name)
    return Icon(*found) if found else None
