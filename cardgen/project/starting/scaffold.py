"""The files of a new deck: the starter, a deck around a table, or a copy of another."""

import os
import re
import tempfile
from dataclasses import replace
from pathlib import Path

from cardgen.core import bundled
from cardgen.core.problems import Mistake, Problem, UsageError, display_path
from cardgen.deck.doubts import as_yaml
from cardgen.deck.find import title_of
from cardgen.deck.load import load_deck
from cardgen.deck.model import PROTOTYPE_TEMPLATE, Deck
from cardgen.deck.options import DeckOptions
from cardgen.project.cures import around_list, with_keys
from cardgen.project.lints.small_print import cards_with_no_look
from cardgen.project.output.ownership import list_of_own
from cardgen.project.output.writing import write_files
from cardgen.project.starting.copying import IMPORTED, copy_of, editable_text, files_in, left_outside
from cardgen.project.starting.schemas import schema_file
from cardgen.project.starting.starters import BLANK, starter_folder, templates_of
from cardgen.sources.editing.changes import Set
from cardgen.sources.editing.documents import edit_document
from cardgen.sources.kinds import CARD_LIST, MARKDOWN, PAGES, YAML_ENDINGS

_STARTER = bundled.TEMPLATES / "starter"
_BLANK_FRONT = f"templates/{BLANK}.yaml"
_PULLED = "cards.xlsx"
_SCHEMA_COMMENT = re.compile(r"\A# yaml-language-server:.*\n")


def create_deck(
    folder: Path,
    source: Deck | None,
    look: str | None = None,
    url: str | None = None,
    *,
    unfinished: bool = False,
    only_used: bool = False,
) -> tuple[list[str], list[Problem]]:
    """Write the folder, and return the names of its files and any warnings. `url` is where the list came from.

    An `unfinished` source is copied with its errors. With `only_used`, the rest of its folder is left behind.
    """
    _require_empty(folder)
    name = title_of(Path(os.path.abspath(folder)).name)
    starter = _STARTER if look is None else starter_folder(look)
    if source is None:
        files = {relative: path.read_bytes() for relative, path in files_in(starter).items()}
        files["deck.yaml"] = files["deck.yaml"].replace(
            b"name: My Game", f"name: {as_yaml(name)}".encode(errors="replace")
        )
    else:
        if url is None and not unfinished:  # a sheet's errors are mended in Google Sheets, and then pulled
            source.require()
        files = _copy(source, folder, name, url, only_used)
        if look is not None:
            files["deck.yaml"] = _in_look(files["deck.yaml"], starter.name)
        if starter.name == BLANK:
            files.setdefault(_BLANK_FRONT, (starter / _BLANK_FRONT).read_bytes())
    _refer_to_schemas(files)
    write_files(folder, files | (list_of_own(folder, {_PULLED: files[_PULLED]}) if url else {}))
    return list(files), left_outside(folder) if any(name.startswith(IMPORTED) for name in files) else []


def create_from_link(folder: Path, url: str, options: DeckOptions, look: str | None) -> tuple[list[str], list[Problem]]:
    """Write a deck around a copy of a Google Sheets workbook."""
    from cardgen.project.google_sheets.linked_tab import linked_sheet
    from cardgen.project.google_sheets.pull import fetch_sheet

    _require_empty(folder)
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, _PULLED)
        try:
            path.write_bytes(data := fetch_sheet(url, path.name))
        except Mistake as mistake:
            raise Mistake(f"{mistake.message}; {mistake.hint}", code=mistake.code) from None
        if options.sheet or not (tab := linked_sheet(url, path, data)):
            return create_deck(folder, load_deck(path, options), look, url)
        names, warnings = create_deck(folder, load_deck(path, replace(options, sheet=(tab,))), look, url)
    # The deck names its sheet, which settles the doubt about the others before anybody has seen it.
    message = f'only the tab that the link shows is read, "{tab}"'
    hint = "to read others too, list them under `sheet` in deck.yaml, or write `sheet: all`"
    return names, [*warnings, Problem(message, None, hint, "warning", "unread-sheet")]


def _require_empty(folder: Path) -> None:
    if os.path.lexists(folder) and (not folder.is_dir() or any(folder.iterdir())):
        raise UsageError(f"{display_path(folder)} already exists, and is left as it is", "choose another name")


def _copy(source: Deck, folder: Path, name: str, url: str | None, only_used: bool) -> dict[str, bytes]:
    """Return a copy's files, with the flags that the source was read with as keys of its deck file."""
    is_art_outside = any(not source.sources.is_inside(each) for each in source.art.folders)
    if not source.is_bare:
        text = with_keys(source, [(source.options.as_cure(), None)])
        if is_art_outside:
            text = edit_document(text, source.path, [Set(("art_folder",), IMPORTED[:-1])], source.place.source.encoding)
        return copy_of(source, "deck.yaml", folder, text, only_used=only_used)
    is_nameable = source.path.suffix.lower() in (*CARD_LIST.endings, *PAGES.endings, *MARKDOWN.endings)
    ending = source.path.suffix if is_nameable else ".tsv"
    main = ("cards" if source.path.stem == "deck" and ending in YAML_ENDINGS else source.path.stem) + ending
    more = {"url": url} if url else {"art_folder": IMPORTED[:-1]} if is_art_outside else {}
    more |= {"template": PROTOTYPE_TEMPLATE} if cards_with_no_look(source) else {}
    text = around_list(source, main, name, more).encode(errors="replace")
    return copy_of(source, main, folder, text, only_used=only_used)


def _in_look(deck: bytes, look: str) -> bytes:
    """Name a look's front and back in a deck file. A back that the deck has already stays."""
    text, codec = editable_text(deck, Path("deck.yaml"))
    first_key = re.search(r"^(?!format\b|name\b)\w+\s*:", text, re.MULTILINE)
    templates = (BLANK, "back") if look == BLANK else templates_of(look)
    if not templates or not first_key:
        hint = "leave out --from" if not templates else f'leave out --look, and give the cards "template: {look}"'
        raise UsageError(f'the look "{look}" can\'t be put on these cards', hint)
    lines = f"template: {templates[0]}\n" + f"back: {templates[1]}\n" * (
        not re.search(r"^back\s*:", text, re.MULTILINE)
    )
    rest = re.sub(r"^(# )?template\s*:.*\n", "", text[first_key.start() :], flags=re.MULTILINE)
    return (text[: first_key.start()] + lines + rest).encode(codec)


def _refer_to_schemas(files: dict[str, bytes]) -> None:
    for name in [name for name in files if name.lower().endswith(YAML_ENDINGS)]:
        text, codec = editable_text(files[name], Path(name))
        text = _SCHEMA_COMMENT.sub("", text)
        first = re.search(r"^(?!---)[^#\s]", text, re.MULTILINE)
        if name.startswith("templates/"):
            kind = "template"
        elif first and first[0] == "-":
            kind = "cards"
        elif name == "deck.yaml":
            kind = "deck"
        else:
            continue
        path = f"schema/{kind}.json"
        files[name] = f"# yaml-language-server: $schema={'../' * name.count('/') or './'}{path}\n{text}".encode(codec)
        files[path] = schema_file(kind)
