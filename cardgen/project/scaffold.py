"""The files of a new deck: the starter, a deck around a table, or a copy of another."""

import json
import os
import re
from pathlib import Path

from cardgen.core import bundled
from cardgen.core.problems import Problem, UsageError, display_path
from cardgen.deck.find import title_of
from cardgen.deck.model import Deck
from cardgen.project.copying import IMPORTED, copy_of, files_in, left_outside
from cardgen.project.output import write_files
from cardgen.project.schemas import schema_file
from cardgen.project.starters import starter_folder, templates_of
from cardgen.sources.decoding import decode
from cardgen.sources.kinds import TABLE_ENDINGS, YAML_ENDINGS

_STARTER = bundled.TEMPLATES / "starter"
_SCHEMA_COMMENT = re.compile(r"\A# yaml-language-server:.*\n")

_AROUND_TABLE = """\
# The cards are in {file}. Edit them there, and all else here.
format: 1
name: {name}
size: poker               # or bridge, tarot, mini, square, 63x88mm, ...
# paper: letter           # in place of A4
# players: {{min: 2, max: 4}}
# template: card          # draws the fronts with templates/card.yaml, in place of templates/default.yaml
# back: back.png          # a picture or a template for the backs
# rulebook: rules.md      # a rule sheet, in Markdown

cards:
{choices}
# Each is proved before the deck prints.
checks:
  - rule: The deck is the size that I planned
    count: all
    is: {count}
    severity: warning
"""


def create_deck(folder: Path, source: Deck | None, look: str | None = None) -> tuple[list[str], list[Problem]]:
    """Write the folder, and return the names of its files and any warnings."""
    if os.path.lexists(folder) and (not folder.is_dir() or any(folder.iterdir())):
        raise UsageError(f"{display_path(folder)} already exists, and is left as it is", "choose another name")
    name = _scalar(title_of(Path(os.path.abspath(folder)).name))
    starter = _STARTER if look is None else starter_folder(look)
    if source is None:
        files = {relative: path.read_bytes() for relative, path in files_in(starter).items()}
        files["deck.yaml"] = files["deck.yaml"].replace(b"name: My Game", f"name: {name}".encode(errors="replace"))
    else:
        source.require()
        is_table = bool(source.tables) and source.tables[0].path == source.path
        ending = source.path.suffix if source.path.suffix.lower() in TABLE_ENDINGS else ".tsv"
        main = source.path.stem + ending if is_table else "deck.yaml"
        files = copy_of(source, main, folder)
        if is_table:
            files["deck.yaml"] = _around_table(source, main, name).encode(errors="replace")
        if look is not None:
            files["deck.yaml"] = _in_look(files["deck.yaml"], starter.name)
    _refer_to_schemas(files)
    write_files(folder, files)
    return list(files), left_outside(folder) if any(name.startswith(IMPORTED) for name in files) else []


def _in_look(deck: bytes, look: str) -> bytes:
    """Name a look's front and back in a deck file. A back that the deck has already stays."""
    text = decode(deck, Path("deck.yaml")).text
    first_key = re.search(r"^(?!format\b|name\b)\w+\s*:", text, re.MULTILINE)
    if not (templates := templates_of(look)) or not first_key:
        hint = "leave out --from" if not templates else f'leave out --look, and give the cards "template: {look}"'
        raise UsageError(f'the look "{look}" can\'t be put on these cards', hint)
    lines = f"template: {templates[0]}\n" + f"back: {templates[1]}\n" * (
        not re.search(r"^back\s*:", text, re.MULTILINE)
    )
    rest = re.sub(r"^(# )?template\s*:.*\n", "", text[first_key.start() :], flags=re.MULTILINE)
    return (text[: first_key.start()] + lines + rest).encode()


def _scalar(text: str) -> str:
    """Quote text for YAML, unless it is plainly safe."""
    return text if re.fullmatch(r"\w([\w .-]*\w)?", text) else json.dumps(text, ensure_ascii=False)


def _around_table(deck: Deck, file: str, name: str) -> str:
    table = deck.tables[0]
    lines = [f"  file: {_scalar(file)}"]
    if table.sheet:
        lines.append(f"  sheet: {_scalar(table.sheet)}")
    if table.roles:
        lines.append("  columns:                # any other column is a field of its own")
        lines += [f"    {role}: {_scalar(header or 'none')}" for role, header in table.roles.items()]
    count = sum(card.copies for card in deck.cards)
    return _AROUND_TABLE.format(file=_scalar(file), name=name, choices="\n".join([*lines, ""]), count=count)


def _refer_to_schemas(files: dict[str, bytes]) -> None:
    for name in [name for name in files if name.lower().endswith(YAML_ENDINGS)]:
        text = _SCHEMA_COMMENT.sub("", decode(files[name], Path(name)).text)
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
        files[name] = f"# yaml-language-server: $schema={'../' * name.count('/') or './'}{path}\n{text}".encode()
        files[path] = schema_file(kind)
