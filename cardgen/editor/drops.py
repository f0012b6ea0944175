"""Files that were dropped on a start page. They wait in a temporary folder until the user has said how to read them.

A copy keeps its name, unless another has that name or some computers would refuse it. A game's own folder arrives
whole. Of several lists, tables are read in preference to YAML or JSON, and those in preference to text files.
"""

import os
import re
import shutil
import tempfile
from collections.abc import Collection, Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

from cardgen.core.problems import Mistake, UsageError
from cardgen.core.words import natural_order, some
from cardgen.deck.find import holds_finished_cards, title_of
from cardgen.deck.pages.together import are_separate, with_cards
from cardgen.project.output.writing import is_safe_name, safe_name, unwritable
from cardgen.sources.kinds import (
    CARD_LIST,
    ENDINGS,
    MARKDOWN_ENDINGS,
    PAGES,
    PDF_ENDINGS,
    TABLE_ENDINGS,
    WORKBOOK_ENDINGS,
    YAML_ENDINGS,
)

MOST_DROPPED = 1000  # files
MOST_DROPPED_BYTES = 500_000_000
_DEEPEST = 6  # folders
_PROSE_ENDINGS = (".txt", *MARKDOWN_ENDINGS)
# A folder's YAML may be another tool's settings, and its text files notes, so a table goes before them.
_LIKELIEST_LISTS = ((*TABLE_ENDINGS, ".tab"), (*YAML_ENDINGS, ".json"), _PROSE_ENDINGS)
_ABOUT_THE_GAME = ("readme", "read me", "license", "licence", "copying", "credits", "changelog", "rules")
_RULES = re.compile(r"(?<![a-z])rule(s|book|[ _-]?sheet)", re.IGNORECASE)


class Choice(NamedTuple):
    lists: list[Path]
    rules: Path | None
    pages: Sequence[Path] = ()  # PDFs and pictures of sheets that are a list each


class Drop:
    def __init__(self) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="cardgen-"), "cards")
        self.folder.mkdir()
        self._renamed: list[str] = []
        self._paths: list[Path] = []
        self._copies: dict[tuple[Path, Path], Path] = {}
        self._bytes = 0

    def discard(self) -> None:
        shutil.rmtree(self.folder.parent, ignore_errors=True)

    def add(self, name: str, content: bytes) -> None:
        """`name` is the file's path within what was dropped. No file ever takes the place of another."""
        typed = Path(name.replace("\\", "/"))
        if _is_left_by_a_program(typed):
            return
        if typed.suffix.lower() not in ENDINGS:
            hint = "drop a spreadsheet (xlsx, ods or CSV), a YAML or JSON list, a PDF, or pictures"
            raise Mistake(f"{typed.name[:80]} is not a kind of file that cardgen reads", hint, code="file-kind")
        if len(self._paths) >= MOST_DROPPED or self._bytes + len(content) > MOST_DROPPED_BYTES:
            message = f"this passes the limit of {MOST_DROPPED:,} files or {MOST_DROPPED_BYTES // 10**6} MB"
            raise Mistake(message, "drop fewer, and put the rest in the game's folder afterwards", code="over-limit")
        folders = [_kept(part) for part in typed.parent.parts if part.strip("./")][-_DEEPEST:]
        folder, stem = self.folder.joinpath(*folders), _kept(typed.stem)
        free = _free_name(folder, stem, typed.suffix)
        try:
            folder.mkdir(parents=True, exist_ok=True)
            (folder / free).write_bytes(content)
        except OSError as error:
            raise unwritable(error, folder / free) from None
        self._paths.append(folder / free)
        self._bytes += len(content)
        if free != typed.name:
            why = "another file has its name" if free != stem + typed.suffix else "not every computer takes its name"
            self._renamed.append(f"{typed.name[:80]} is now called {free}, since {why}.")

    def notes(self, choice: Choice) -> list[str]:
        """Tell of the files that got another name, and of those that could have been a list."""
        others = [path for path in self.offered() if path not in (*choice.lists, *choice.pages, choice.rules)]
        others += [path for path in self._ending_in(*PDF_ENDINGS) if choice.lists and path not in others]
        return [*self._renamed, *([f"No cards are read from {some(path.name for path in others)}."] if others else [])]

    def name_of(self, path: Path) -> str:
        return path.relative_to(self._top).as_posix()

    @property
    def title(self) -> str:
        """The name of the folder that was dropped, if one was."""
        return "" if self._top == self.folder else title_of(self._top.name)

    @property
    def _top(self) -> Path:
        tops = list(self.folder.iterdir())
        return tops[0] if len(tops) == 1 and tops[0].is_dir() else self.folder

    def offered(self) -> list[Path]:
        """Return the files that may be lists or rules. A game's own folder has settled that."""
        if any(map(_is_deck_file, self._paths)):
            return []
        files = [*self._ending_in(*sum(_LIKELIEST_LISTS, ())), *self._separate_pages()]
        return sorted(files, key=lambda path: natural_order(path.as_posix()))

    def _separate_pages(self) -> list[Path]:
        """Beside a list, PDFs and pictures are its art."""
        paths = self._ending_in(*PAGES.endings)
        has_list = any(path != self.rules() for path in self._likeliest_lists())
        is_in_one_folder = len({path.parent for path in paths}) == 1
        return paths if is_in_one_folder and not has_list and are_separate(paths) else []

    def rules(self) -> Path | None:
        texts = self._ending_in(*MARKDOWN_ENDINGS) if len(self._paths) > 1 else []
        named = [path for path in texts if _RULES.search(path.stem)]
        return min(named, key=lambda path: (len(path.parts), len(path.name)), default=None)

    def choice(self, ticked: Collection[str] | None = None) -> Choice:
        """Return what is to be read: the files that the user has ticked, or else the likeliest."""
        offered, rules = self.offered(), self.rules()
        lists = [path for path in self._likeliest_lists() if path != rules]
        pages = [path for path in self._separate_pages() if path in offered]
        wanted = {*lists, *with_cards(pages), rules} if ticked is None else set(map(self._top.joinpath, ticked))
        files = [path for path in offered if path in wanted]
        chosen_lists = [path for path in files if path != rules and path not in pages]
        chosen_pages = [] if chosen_lists else [path for path in files if path in pages]
        choice = Choice(chosen_lists, rules if rules in files else None, chosen_pages)
        if offered and (lists or pages) and not (choice.lists or choice.pages):
            raise UsageError("the cards have to come from some file", "tick another one first")
        return choice

    def deck(self, choice: Choice) -> Path:
        """Return the deck file, the first list, the PDF or the folder of finished cards."""
        if not self._paths:
            raise UsageError("these files hold no cards", "drop the spreadsheet itself, a list or pictures")
        if decks := list(filter(_is_deck_file, self._paths)):
            return min(decks, key=lambda path: len(path.parts))
        if len(choice.lists) > 1:
            return self.beside(choice.lists[0], min(choice.lists, key=lambda path: len(path.parts)).parent)
        return next(iter(choice.lists or choice.pages), None) or self._finished_cards()

    def beside(self, path: Path, folder: Path) -> Path:
        """Return a list or the rules as a deck file in `folder` can name them, which may take a copy."""
        ending = path.suffix if path.suffix.lower() in (*CARD_LIST.endings, *MARKDOWN_ENDINGS) else ".tsv"
        if (path.parent, path.suffix) == (folder, ending):
            return path
        if (path, folder) not in self._copies:
            # Lists in several folders are often all called "cards".
            name = path.parent.name if path.parent != folder and path.stem.lower() in ("cards", "deck") else path.stem
            copy = folder / _free_name(folder, name, ending)
            self._copies[path, folder] = Path(shutil.copyfile(path, copy))
        return self._copies[path, folder]

    def _likeliest_lists(self) -> list[Path]:
        likeliest = next(filter(None, (self._ending_in(*endings) for endings in _LIKELIEST_LISTS)), [])
        if len(self._paths) == 1:
            return likeliest
        # A CSV that has a workbook's name was saved from it.
        workbooks = {path.with_suffix("") for path in self._ending_in(*WORKBOOK_ENDINGS)}
        saved = {path for path in self._ending_in(".csv", ".tsv") if path.with_suffix("") in workbooks}
        return [path for path in likeliest if path not in saved and not self._is_prose(path)]

    def _is_prose(self, path: Path) -> bool:
        """Beside pictures, a text file is their list only if it names one of them."""
        if path.suffix.lower() not in _PROSE_ENDINGS:
            return False
        if path.stem.lower().startswith(_ABOUT_THE_GAME):
            return True
        pictures, content = self._ending_in(*PAGES.endings), path.read_bytes()
        names = (picture.name.encode(codec) for picture in pictures for codec in ("utf-8", "utf-16-le"))
        return bool(pictures) and not any(name in content for name in names)

    def _finished_cards(self) -> Path:
        if not (pictures := self._ending_in(*PAGES.endings)):
            raise UsageError("these files hold no cards", "drop a spreadsheet, a list, a PDF or pictures")
        if len(pictures) == 1 and pictures[0].suffix.lower() in PDF_ENDINGS:
            return pictures[0]
        # A dropped folder gives the game its name, so the search starts at the top.
        folder = Path(os.path.commonpath([path.parent for path in pictures]))
        for each in reversed((folder, *folder.parents)):
            if each.is_relative_to(self.folder) and holds_finished_cards(each):
                return each
        hint = 'drop one of them, or put them in a folder called "fronts"'
        raise UsageError("the pictures are in several folders", hint)

    def _ending_in(self, *endings: str) -> list[Path]:
        return [path for path in self._paths if path.suffix.lower() in endings]


def _free_name(folder: Path, stem: str, ending: str) -> str:
    stems = (f"{stem} ({number})" if number > 1 else stem for number in count(1))
    return next(each + ending for each in stems if not os.path.lexists(folder / (each + ending)))


def _is_left_by_a_program(path: Path) -> bool:
    """Such as the ~$ file beside an open workbook, or what macOS adds to a zip."""
    return path.name.startswith(("~$", ".~", "._")) or "__MACOSX" in path.parts


def _is_deck_file(path: Path) -> bool:
    return path.stem == "deck" and path.suffix in YAML_ENDINGS


def _kept(name: str) -> str:
    """A picture's name is its card's title, or a list names it so: `-1` must not become `1`."""
    return name if is_safe_name(name) else safe_name(name)
