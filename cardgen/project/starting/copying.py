"""A copy of a deck with all that it needs, so that the copy can be edited, moved and sent on alone."""

import os
import re
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from cardgen.core import bundled
from cardgen.core.problems import Mistake, Problem, display_path
from cardgen.core.sizes import CARD_SIZES
from cardgen.deck.load import load_deck
from cardgen.deck.model import Deck
from cardgen.project.project import Project
from cardgen.sources.decoding import decode
from cardgen.sources.editing.changes import Set
from cardgen.sources.editing.documents import edit_document
from cardgen.sources.files import absolute
from cardgen.sources.kinds import PICTURE_ENDINGS, YAML_ENDINGS
from cardgen.text.font_files import installed_folders

IMPORTED = "imported/"  # where files from outside the deck's folder go

_LEFT_BEHIND = ("output", "__pycache__")
_TEXT_ENDINGS = (*YAML_ENDINGS, ".csv", ".tsv", ".md")


def copy_of(deck: Deck, main: str, target: Path, deck_file: bytes, *, only_used: bool) -> dict[str, bytes]:
    """Return the files by their names in the copy. `main` is the new name of the file that the deck was read from."""
    home, needed = absolute(deck.folder), _needed(deck)
    paths: dict[str, Path] = {}
    # A list has no look of its own, and a copy of the default one would hide its later improvements.
    for path in () if deck.is_bare else needed:
        if bundled.is_bundled_template(path) and not path.is_relative_to(home):
            # A game's templates lean on each other, and its box is not drawn until it is asked for.
            top = bundled.TEMPLATES / path.relative_to(bundled.TEMPLATES).parts[0]
            paths |= files_in(top, f"templates/{top.name}/") if top.is_dir() else {f"templates/{top.name}": top}
    # A lone file may lie among anything, such as downloads; only a deck.yaml has its folder to itself.
    if deck.path.stem == "deck" and deck.path.suffix in YAML_ENDINGS and not deck.is_bare and not only_used:
        paths |= {name: path for name, path in files_in(home).items() if not path.is_relative_to(absolute(target))}
    else:
        paths |= files_in(home / "templates", "templates/") | files_in(home / "fonts", "fonts/")
    moves: dict[str, str] = {}
    art = [absolute(folder) for folder in deck.art.folders if not deck.sources.is_inside(folder)]
    bases = _base_names(deck)
    for path in needed:
        if art and path.is_relative_to(art[0]) and path.suffix.lower() in PICTURE_ENDINGS:
            paths[IMPORTED + path.relative_to(art[0]).as_posix()] = path
        if path.is_relative_to(home):
            paths[path.relative_to(home).as_posix()] = path
        elif not bundled.is_bundled_template(path) and path not in paths.values():
            base = max(filter(path.is_relative_to, bases), key=lambda each: len(each.parts), default=None)
            name = f"{bases[base]}/{path.relative_to(base).as_posix()}" if base else _free_name(path, paths)
            paths[name] = path
            moves |= dict.fromkeys(_spellings(path, home), name)
    names = {path: name for name, path in paths.items()} | {absolute(deck.path): "deck.yaml"}
    paths.pop(deck.path.name, None)
    paths |= {main: deck.path} if deck.is_bare and deck.path != deck.folder else {}
    files = {name: path.read_bytes() for name, path in paths.items()} | {"deck.yaml": deck_file}
    files = {name: _repointed(Path(name), data, moves) for name, data in files.items()}
    for own, base in pairwise([absolute(deck.path), *map(absolute, deck.sources.base_files)]):
        if own in names and base in names:
            way = Path(os.path.relpath(names[base], Path(names[own]).parent)).as_posix()
            files[names[own]] = edit_document(files[names[own]], own, [Set(("extends",), way)])
    return files


def _base_names(deck: Deck) -> dict[Path, str]:
    """A base's files keep their places within its folder, since its paths start there."""
    names: dict[Path, str] = {}
    for folder in map(absolute, deck.sources.bases):
        name = IMPORTED + folder.name.lstrip(".")
        names[folder] = f"{name}-{len(names)}" if name in names.values() else name
    return names


def files_in(folder: Path, prefix: str = "") -> dict[str, Path]:
    """Links are passed over: one could bring any file of this computer into a folder that is made to be shared."""
    found = {}
    for at, folders, names in os.walk(folder) if not folder.is_symlink() else ():
        folders[:] = sorted(name for name in folders if not name.startswith(".") and name not in _LEFT_BEHIND)
        for path in (Path(at, name) for name in sorted(names) if not name.startswith((".", "~$"))):
            if path.is_file() and not path.is_symlink():
                found[prefix + path.relative_to(folder).as_posix()] = path
    return found


def left_outside(folder: Path) -> list[Problem]:
    """Try the copy, since a path in a workbook, or one that a template puts together, can't be rewritten."""
    deck = load_deck(folder)
    hint = f"name the copy of it in {display_path(folder / IMPORTED)}"
    return [
        Problem(f"the new deck still reads {display_path(path)}", deck.place, hint, "warning", code="outside-file")
        for path in _needed(deck)
        if not path.is_relative_to(absolute(folder)) and not bundled.is_bundled_template(path)
    ]


def _needed(deck: Deck) -> list[Path]:
    """Return the files that a build reads, in any language, but for the fonts that every computer, or this one, has."""
    others = [tag for tag in deck.languages if tag != deck.language]
    editions = [deck, *(load_deck(deck.path, replace(deck.options, language=tag)) for tag in others)]
    common = [bundled.FONTS, *installed_folders()]
    paths = dict.fromkeys(absolute(path) for each in editions for path in _read_by(each))
    return [path for path in paths if not any(map(path.is_relative_to, common))]


def _read_by(deck: Deck) -> list[Path]:
    """A file that is not what the deck names it as may be anything of this computer's, so it is left out."""
    project = Project(deck)
    sources, renderer = deck.sources, project.render().renderer
    for card in deck.cards:
        if not card.copies and not card.faulty:  # it is set aside, and may come back
            project.render_card(card)
    if deck.box:
        renderer.render(deck.box, CARD_SIZES["poker"])
    outlines = [path for path, stamp in sources.seen.items() if stamp and path.suffix.lower() == ".svg"]
    paths = map(absolute, (*sources.texts, *deck.files, *renderer.files, *outlines))
    unread = {path for path in sources.texts if path.suffix.lower() in YAML_ENDINGS and path not in sources.trees}
    strangers = renderer.images.failed | {path for path in unread if not sources.is_inside(path)}
    return [path for path in paths if path not in strangers and os.path.isfile(path)]


def _free_name(path: Path, paths: dict[str, Path]) -> str:
    name = f"{IMPORTED}{path.name}"
    return f"{IMPORTED}{len(paths)}-{path.name}" if name in paths else name


def _spellings(path: Path, home: Path) -> list[str]:
    """Return the ways in which a deck may have named a file outside its folder."""
    spellings = [path.as_posix(), str(path)]
    if path.drive == home.drive:
        relative = Path(os.path.relpath(path, home)).as_posix()
        spellings += [relative, relative.replace("/", "\\")]
    return spellings


def editable_text(data: bytes, path: Path) -> tuple[str, str]:
    """Return a file's text and the codec to save it with. An old encoding stays, since only the deck may know which."""
    source = decode(data, path)
    return (data.decode("latin-1"), "latin-1") if source.guessed else (source.text, "utf-8")


def _repointed(path: Path, data: bytes, moves: dict[str, str]) -> bytes:
    if not moves or path.suffix.lower() not in _TEXT_ENDINGS:
        return data
    try:
        text, codec = editable_text(data, path)
    except Mistake:
        return data
    spelled = "|".join(map(re.escape, sorted(moves, key=len, reverse=True)))
    text, changes = re.subn(rf"(?<![\w./\\])(?:{spelled})", lambda found: moves[found[0]], text)
    # Excel reads a CSV as UTF-8 only if it has the mark.
    return (
        text.encode(f"{codec}-sig" if (path.suffix.lower(), codec) == (".csv", "utf-8") else codec, "replace")
        if changes
        else data
    )
