"""Doubts: readings of a file that may be wrong, and their cures as flags or as a deck's keys."""

import json
import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from cardgen.core.cures import NO_CURE, Cure
from cardgen.core.problems import Place, Problem
from cardgen.core.surface import surface, terminal
from cardgen.deck.lists.row_names import BETWEEN
from cardgen.deck.model import Deck
from cardgen.deck.options import LIST_OPTIONS, PAGE_OPTIONS

KeyValue = str | list[str] | dict[str, str]

# What `ignore:` can settle.
DOUBTS = {
    "header-row": "the row that is taken for the header may be a card",
    "second-header": "a row may be the header of another table",
    "comment-rows": "rows start with # or //",
    "note-row": "a row may be a note or a heading",
    "placeholder-row": "a row may be a placeholder",
    "quantity-column": "a column may be the quantity",
    "ids-as-copies": "the quantities look like ids",
    "stray-column": "a column has no header",
    "unread-sheet": "a sheet that is not read may hold cards",
    "card-depth": "the cards may be larger or smaller parts of the file",
    "unused-data": "most of a file is on no card",
    "stray-line": "a line among a Markdown file's cards may be a card",
    "empty-card": "a card has nothing on it",
    "repeated-column": "a column repeats the title or the text",
    "old-encoding": "a file is not Unicode",
    "lost-quotes": "a cell's quotes may be part of its text",
    "html-markup": "HTML prints as typed",
    "foreign-markup": "another tool's markup prints as typed",
    "finished-faces": "the pictures look like finished cards",
    "card-grid": "where the cards lie on a page is a guess",
    "card-backs": "where the backs are is a guess",
    "unmatched-backs": "the backs that were named may not belong behind these fronts",
    "small-print": "the numbers or the rules are in small print",
    "sheet-size": "cards that are cut from a picture come out very small or large",
    "picture-bleed": "a picture seems to have a shop's bleed",
    "near-sizes": "finished cards differ a little in size",
    "unread-picture": "a folder holds pictures or PDFs that may be misread or left out",
}
MOST_OF_A_KIND = 20  # doubts of one code about one list


def doubt(deck: Deck, code: str, message: str, place: Place, hint: str, cure: Cure = NO_CURE) -> None:
    if code not in deck.ignore:
        deck.doubts.append(Problem(message, place, hint, "warning", code, cure=cure))


def to_add(deck: Deck, cure: Cure) -> str:
    """Word a cure for a hint. In a terminal, the keys that it stands for come first if there is a deck file."""
    if deck.is_bare or surface().is_page:
        is_for_one = len(deck.options.entries) > 1 and not cure.keys().isdisjoint(PAGE_OPTIONS)
        return surface().worded(cure) + (terminal(" (with that file by itself)") if is_for_one else "")
    keys = keys_of(cure, deck.folder)
    written = " and ".join(f"`{key}: {as_yaml(value)}`" for key, value in keys.items())
    where = "beside the list's `file`" if keys.keys() <= set(LIST_OPTIONS) - {"encoding"} else "to the deck"
    return f"{written} {where} (or {surface().worded(cure)})"


def advice(deck: Deck, cure: Cure) -> str:
    return f"{terminal('add', page='choose')} {to_add(deck, cure)}"


def or_ignore(deck: Deck, code: str) -> str:
    settling = f"if it is right as it is, {advice(deck, Cure(ignore=[code]))}"
    return terminal(settling, page="or say that it is right as it is")


def joined(cures: Iterable[Cure]) -> Cure:
    """Return several cures as one, with nothing said twice. Where sheets differ, a role gets each one's header."""
    whole = NO_CURE
    for cure in cures:
        chosen, columns = whole.pairs("columns"), dict(cure.pairs("columns"))
        for role in chosen.keys() & columns.keys():
            headers = dict.fromkeys([*chosen[role].split(BETWEEN), *columns[role].split(BETWEEN)])
            columns[role] = chosen[role] if "none" in headers else BETWEEN.join(headers)
        whole |= cure
        if columns:
            whole |= Cure(columns=columns)
    # On one sheet a column may be a stray, and on another the quantity.
    used = {header for headers in whole.pairs("columns").values() for header in headers.split(BETWEEN)}
    strays = tuple(header for header in whole.texts("drop") if header not in used)
    values = {**whole, "drop": strays} if "drop" in whole else whole
    return Cure(**{option: value for option, value in values.items() if value != ()})


def keys_of(cure: Cure, folder: Path) -> dict[str, KeyValue]:
    """Return the keys that say what a cure does, for a deck file in `folder`."""
    keys: dict[str, KeyValue] = {}
    for option, value in cure.items():
        texts = cure.texts(option)
        if isinstance(value, Mapping):
            keys[option] = dict(value)
        elif option == "art_folder":
            keys[option] = Path(os.path.relpath(texts[0], folder)).as_posix()
        else:
            keys[option] = texts[0] if len(texts) == 1 else list(texts)
    return keys


def as_yaml(value: KeyValue) -> str:
    """Write a value on one line, with quotes round any text that isn't plainly safe."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{as_yaml(key)}: {as_yaml(entry)}" for key, entry in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(as_yaml, value))}]"
    return value if re.fullmatch(r"\w([\w .-]*\w)?", value) else json.dumps(value, ensure_ascii=False)
