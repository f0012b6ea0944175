"""Cures written into a deck file, so that nobody has to type them again."""

import os
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from cardgen.core.cures import Cure
from cardgen.core.problems import Place, Problem
from cardgen.deck.doubts import KeyValue, as_yaml, joined, keys_of
from cardgen.deck.find import folder_of, stem_of
from cardgen.deck.finished import PICTURE_TEMPLATE
from cardgen.deck.flags import from_deck
from cardgen.deck.lists.vocabulary import in_language
from cardgen.deck.load import load_deck
from cardgen.deck.model import Deck, TableReading
from cardgen.deck.options import LIST_OPTIONS, PAGE_OPTIONS, DeckOptions
from cardgen.deck.pages.keys import names_file
from cardgen.project.deck_comments import PAGES_HEADING, PICTURES_HEADING, list_heading
from cardgen.sources.editing.changes import Change, Set, data_of, refused
from cardgen.sources.editing.documents import edit_document
from cardgen.sources.kinds import YAML_ENDINGS
from cardgen.sources.nodes import Node
from cardgen.sources.spans import key_path

_AROUND_LIST = """\
{heading}
format: 1
name: {name}
{size}
# paper: letter           # in place of A4
# players: {{min: 2, max: 4}}
{template}
{back}
{rulebook}
{others}
cards:
{cards}

# Each check is proved before the deck prints. For example:
# checks:
#   - rule: The deck is the size that I planned
#     count: all
#     is: {count}
"""
_EXAMPLES = {
    "size": "size: poker               # or bridge, tarot, mini, square, 63x88mm, ...",
    "template": "# template: card          # draws the fronts with templates/card.yaml, in place of default.yaml",
    "back": "# back: back.png          # a picture or a template for the backs",
    "rulebook": "# rulebook: rules.md      # a rule sheet, in Markdown",
}
# A cure adds to what these keys hold.
_ADDED_TO = ("drop", "drop_row", "keep_row", "side_table", "skip", "ignore", "markup")


def deck_files_for(path: Path) -> list[Path]:
    """Return where the deck file of a list or a folder of pictures may go. It gets the first that is free."""
    return [folder_of(path) / name for name in ("deck.yaml", f"{stem_of(path)}.deck.yaml")]


def cured(deck: Deck, problems: Sequence[Problem]) -> tuple[Path, bytes]:
    """Return a deck file and what it must hold, for these doubts' or problems' cures to be its keys.

    A list that has no deck file gets one beside it, with the options that it was read with too. Nothing is written.
    """
    if not deck.is_bare:
        return deck.path, with_keys(deck, [(problem.cure, problem.place) for problem in problems])
    files = deck_files_for(deck.path)
    if not (path := next((file for file in files if not os.path.lexists(file)), None)):
        raise refused(f"{files[-1].name} already exists", "open that deck in place of the list")
    # The cures change which columns there are, and how many cards.
    again = load_deck(deck.path, _cured_options(deck, problems))
    return path, around_list(again, deck.path.name, deck.name).encode(errors="replace")


def _cured_options(deck: Deck, problems: Sequence[Problem]) -> DeckOptions:
    """Where a folder's files are a list each, a way to cut pages goes only to the file that it is about."""
    if not (deck.page_lists and deck.options.names_files):
        return deck.options.cured(joined(problem.cure for problem in problems))
    entries = {deck.folder / entry["file"]: dict(entry) for entry in deck.options.entries}
    for_all = []
    for problem in problems:
        entry = entries.get(problem.place.source.path) if problem.place else None
        if entry and problem.cure.keys() <= set(PAGE_OPTIONS):
            entry |= _keys(deck, problem.cure)
        else:
            for_all.append(problem.cure)
    return replace(deck.options, entries=tuple(entries.values())).cured(joined(for_all))


def with_keys(deck: Deck, cures: Sequence[tuple[Cure, Place | None]]) -> bytes:
    """Return a deck's file with keys for cures. A list's key goes to the list that holds the place, or else to all."""
    top = deck.sources.trees[Path(os.path.abspath(deck.path))]
    own: dict[str, KeyValue] = {}
    lists: dict[Place, dict[str, KeyValue]] = {}
    for cure, place in cures:
        for key, value in _keys(deck, cure).items():
            tables = [table for table in deck.tables if not place or table.path == place.source.path]
            sheet = place.sheet if place else ""
            entries = {table.entry for table in tables if table.entry and sheet in ("", table.sheet)}
            if key in PAGE_OPTIONS:
                entries = {each.entry for each in deck.page_lists if each.entry and each.holds(place)}
            if key not in LIST_OPTIONS or (key == "encoding" and not (place and entries)):
                _add(own, key, value)
                continue
            for entry in entries:
                _add(lists.setdefault(entry, {}), key, value)
    changes = list(_changes(top, (), own))
    for entry, keys in lists.items():
        path = key_path(top, entry) if entry.source.path == deck.path else None
        if path is None:
            raise refused(f"this list is named at {entry}, which is not in the deck's own file")
        if path[-1] == "file":
            changes += _changes(_at(top, path[:-1]), path[:-1], keys)
        else:
            changes.append(Set(path, {"file": _at(top, path).value, **keys}))
    source = deck.sources.texts[Path(os.path.abspath(deck.path))]
    return edit_document(source.data, deck.path, changes, source.encoding) if changes else source.data


def _keys(deck: Deck, cure: Cure) -> dict[str, KeyValue]:
    keys = keys_of(cure, deck.folder)
    for key in keys.keys() & {"template", "back", "art_folder"}:
        keys[key] = from_deck(str(cure[key]), deck.folder, key == "art_folder")
    if names_file(backs := str(keys.get("backs", ""))):
        keys["backs"] = from_deck(backs, deck.folder, is_folder=False)
    return keys


def _add(keys: dict[str, KeyValue], key: str, value: KeyValue) -> None:
    old = keys.get(key)
    if isinstance(old, dict) and isinstance(value, dict):
        value = old | value
    elif old and key in _ADDED_TO:
        value = list(
            dict.fromkeys(each for part in (old, value) for each in ([part] if isinstance(part, str) else part))
        )
    keys[key] = value


def _at(node: Node, path: Sequence[str | int]) -> Node:
    for key in path:
        assert isinstance(node.value, list | dict)
        node = node.value[key]  # type: ignore[index]
    return node


def _changes(mapping: Node, path: tuple[str | int, ...], keys: Mapping[str, KeyValue]) -> Iterator[Change]:
    assert isinstance(mapping.value, dict)
    for key, value in keys.items():
        if isinstance(value, dict):
            yield from (Set((*path, key, role), header) for role, header in value.items())
        else:
            merged = {key: data_of(mapping.value[key])} if key in mapping.value else {}
            _add(merged, key, value)
            yield Set((*path, key), merged[key])


def around_list(deck: Deck, file: str, name: str, more: Mapping[str, KeyValue] = {}) -> str:
    """Return a deck file that reads a bare list or folder as `deck` was read. `more` are further keys."""
    keys = _keys(deck, deck.options.as_cure()) | dict(more)
    keys |= {"rulebook": deck.rulebook.name} if deck.rulebook else {}
    keys |= {"languages": deck.languages} if deck.languages else {}
    if deck.path == deck.folder and deck.page_lists and not deck.options.names_files:
        endings = {path.suffix.lower() for path in deck.files}
        file = f"*{endings.pop()}" if len(endings) == 1 else "*"
        if file == "*":  # only such a key tells that the files are pages
            keys.setdefault("backs", deck.page_lists[0].backs)
    if deck.path == deck.folder and not deck.page_lists:
        keys.setdefault("template", PICTURE_TEMPLATE)
        if shared := _shared_back(deck):
            keys.setdefault("back", shared)
        heading = PICTURES_HEADING
        cards = [f"  - {as_yaml(card)}" for card in _picture_cards(deck, keys.get("back"))]
    else:
        choices = {key: keys.pop(key) for key in ("url", *LIST_OPTIONS) if key in keys}
        entries = [{"file": file, **entry, **choices} for entry in deck.options.entries or [{}]]
        files = list(dict.fromkeys(str(entry["file"]) for entry in entries))
        heading = PAGES_HEADING if deck.page_lists else list_heading(files)
        cards = _entry_lines(deck, entries)
    usual = dict(_EXAMPLES)
    if keys.get("template") == PICTURE_TEMPLATE or deck.page_lists:
        usual["size"] = "# size: poker             # in place of the size that the pictures' shape gives"
    usual |= {key: f"{key}: {as_yaml(keys.pop(key))}" for key in _EXAMPLES if key in keys}
    return _AROUND_LIST.format(
        **usual,
        heading=heading,
        name=as_yaml(name),
        others="".join(f"{key}: {as_yaml(value)}\n" for key, value in keys.items()),
        cards="\n".join(cards),
        count=sum(card.copies for card in deck.cards),
    )


def _entry_lines(deck: Deck, entries: Sequence[dict[str, KeyValue]]) -> list[str]:
    """Return what stands under `cards`: one entry, or one for each file, and each sheet that is read differently."""
    if len(entries) == 1:
        return _list_lines(deck, deck.tables, entries[0])
    lines, files = [], [entry["file"] for entry in entries]
    for entry in entries:
        tables = [table for table in deck.tables if table.path.name == entry["file"]]
        if files.count(entry["file"]) > 1:
            tables = [table for table in tables if table.sheet == entry["sheet"]]
        first, *others = _list_lines(deck, tables, entry)
        lines += [f"  - {first.lstrip()}", *(f"  {line}" for line in others)]
    return lines


def _list_lines(deck: Deck, tables: Sequence[TableReading], keys: dict[str, KeyValue]) -> list[str]:
    """Write down how the list was read, so that a column or sheet that is added later changes nothing."""
    chosen = keys.pop("columns", {})
    columns = dict(chosen) if isinstance(chosen, dict) else {}
    is_records = str(keys["file"]).lower().endswith((*YAML_ENDINGS, ".json"))
    # Written down, a doubtful reading would count as a choice.
    if len(tables) == 1 and all(doubt.code.endswith("-markup") for doubt in deck.doubts):
        table = tables[0]
        keys |= {"sheet": table.sheet} if table.sheet and "sheet" not in keys and not is_records else {}
        columns |= {role: header or "none" for role, header in table.roles.items()}
    # Only a bare list gives such a column its role unasked.
    columns |= {role: header for table in tables for role, header in table.roles.items() if in_language(header)}
    lines = [f"  {key}: {as_yaml(value)}" for key, value in keys.items()]
    if columns:
        lines.append("  columns:                # any other column is a field of its own")
        lines += [f"    {as_yaml(role)}: {as_yaml(header)}" for role, header in columns.items()]
    elif is_records:
        lines.append("  columns: {}             # with this key, the list is read like a table")
    return lines


def _shared_back(deck: Deck) -> str:
    """Return the back that most pictures have, if all have one. It is then the deck's, where it can be changed."""
    backs = Counter(card.back.name if card.back else "" for card in deck.cards)
    name, count = backs.most_common(1)[0] if backs else ("", 0)
    return name if "" not in backs and (count > 1 or len(deck.cards) == 1) else ""


def _picture_cards(deck: Deck, shared_back: KeyValue | None) -> Iterator[dict[str, str]]:
    for card in deck.cards:
        copies = {"copies": str(card.copies)} if card.copies != 1 else {}
        back = {"back": card.back.name} if card.back and card.back.name != shared_back else {}
        yield {"title": str(card.fields["title"]), "art": card.fields["art"], **copies, **back}
