"""A deck file or a table to a Deck, with every problem that reading it finds."""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cardgen.core.phrasebook import Phrasebook
from cardgen.core.problems import DeckError, Mistake, Place, Problem, Source
from cardgen.core.surface import add
from cardgen.core.words import closest, listed
from cardgen.deck.cards.field_reader import plain
from cardgen.deck.cards.fields import declare_fields, label_of
from cardgen.deck.cards.reader import CardBuilder, CardType
from cardgen.deck.encoding import read_deck_file
from cardgen.deck.find import find_deck, folder_of, stem_of, title_of
from cardgen.deck.finished import PICTURE_TEMPLATE, art_folder, fit_pictures
from cardgen.deck.flags import read_flags
from cardgen.deck.keys.deck_keys import DECK_KEYS, TEXT_KEYS
from cardgen.deck.keys.piece_size import read_outline
from cardgen.deck.lists.encodings import doubt_encodings
from cardgen.deck.lists.groups import LIST_HINT, is_card_list
from cardgen.deck.lists.loader import ListLoader, holds_cards
from cardgen.deck.model import DEFAULT_TYPE, Deck, Named
from cardgen.deck.options import DECK_OPTIONS, NO_OPTIONS, PAGE_OPTIONS, DeckOptions
from cardgen.sources.deck_files import DeckFiles
from cardgen.sources.files import absolute
from cardgen.sources.kinds import (
    MARKDOWN,
    MARKDOWN_ENDINGS,
    PDF_ENDINGS,
    PICTURE_ENDINGS,
    TABLE_ENDINGS,
    TABLES_BY_HAND,
    YAML_ENDINGS,
    FileKind,
)
from cardgen.sources.limits import MOST_TYPES, too_many_types
from cardgen.sources.nodes import Node, inside
from cardgen.sources.parse_cache import ParseCache
from cardgen.sources.schema import read_keys

if TYPE_CHECKING:
    from cardgen.deck.editions.reader import Edition

_EDITION_KEYS = ("extends", "remove", "languages", "translations")
_KEPT_AS_READ = (
    "better",
    "players",
    "checks",
    "paper",
    "engine",
    "box",
    "icons",
    "fonts",
    "look",
    "languages",
    "effects",
)
_SAVE_AS = (".xls", ".xlsb", ".numbers", ".gsheet", ".fods")


def load_deck(
    target: str | Path,
    options: DeckOptions = NO_OPTIONS,
    cache: ParseCache | None = None,
    unsaved: Mapping[Path, bytes] = {},
) -> Deck:
    """Read as much as can be read, and list what is wrong in `problems`. Raise DeckError if nothing can be.

    `unsaved` holds data files by their absolute paths, which are read as if they had been saved.
    """
    path = Path(target) if absolute(Path(target)) in unsaved else find_deck(target)
    deck = _load(path, options, cache, unsaved)
    if deck.untranslated:
        from cardgen.deck.editions.untranslated import join_original

        join_original(deck)
    order = {file: number for number, file in enumerate(deck.files)}
    deck.problems[:] = sorted(
        (problem for problem in dict.fromkeys(deck.problems) if not deck.ignores(problem)),
        key=lambda each: (order.get(each.place.source.path, 0), *each.place[1:3]) if each.place else (0,),
    )
    return deck


def _load(path: Path, options: DeckOptions, cache: ParseCache | None, unsaved: Mapping[Path, bytes]) -> Deck:
    stem, folder = stem_of(path), folder_of(path)
    deck = Deck(title_of(stem), stem, path, Place(Source(path)), DeckFiles(folder, cache, unsaved), options)
    deck.files += [path] if path != folder else []
    _Loader(deck).load()
    return deck


class _Loader:
    def __init__(self, deck: Deck) -> None:
        self.deck, self.problems = deck, deck.problems
        self.lists = ListLoader(deck)
        deck.sources.encoding = self.lists.flags.get("encoding", "")
        self.edition: Edition | None = None  # only for a deck with a base or with languages

    def load(self) -> None:
        deck, ending = self.deck, self.deck.path.suffix.lower()
        if os.path.islink(deck.path) and os.path.isfile(deck.path):
            try:  # the user named the link, but the deck's author chose where it leads
                deck.sources.vet(deck.path, FileKind((ending, *YAML_ENDINGS)))
            except Mistake as mistake:
                raise DeckError([mistake.at(deck.place)]) from None
        is_table = ending in (*TABLES_BY_HAND, *MARKDOWN_ENDINGS)
        if deck.options.names_files or os.path.isdir(deck.path) or is_table or self._is_of_pages():
            builder = self._bare_list(None)
        elif ending in (*YAML_ENDINGS, ".json"):
            top = self._top()
            builder = self._bare_list(top) if is_card_list(top) else self._deck_file(top)
        else:
            endings = listed((*YAML_ENDINGS, ".json", *TABLE_ENDINGS, ".md", *PDF_ENDINGS), "or")
            hint = "save it as xlsx or CSV" if ending in _SAVE_AS else f"name a file that ends in {endings}"
            if ending in PICTURE_ENDINGS:
                from cardgen.deck.pages.account import sheet_grid

                grid = sheet_grid(deck.path)
                hint = "name its folder, to print finished cards; if it is a sheet of them, "
                hint += f"give its columns and rows: {add(cut=grid.keys['cut'] if grid else '3x3')}"
            raise DeckError(
                [Problem("this is not a kind of file that cardgen reads", deck.place, hint, code="file-kind")]
            )
        self.lists.finish()
        builder.finish()
        if self.edition:
            self.edition.finish()
        deck.labels |= {name: deck.phrasebook.own(label) for name, label in deck.labels.items()}
        fit_pictures(deck, builder.is_sized)
        doubt_encodings(deck)
        if deck.tables:
            from cardgen.deck.lists.outcome_doubts import doubt_cards

            doubt_cards(deck)
        if "html" in deck.markup:
            from cardgen.deck.lists.card_doubts import doubt_tags

            doubt_tags(deck)
        if not deck.cards and not any(problem.severity == "error" for problem in self.problems):
            hint = "put each card in a row under the header" if deck.tables else "list them under cards:"
            hint = LIST_HINT if deck.is_bare and ending in (*YAML_ENDINGS, ".json") else hint
            self.problems.append(Problem("the deck has no cards", deck.place, hint, code="no-cards"))

    def _is_of_pages(self) -> bool:
        ending = self.deck.path.suffix.lower()
        return ending in PDF_ENDINGS or (ending in PICTURE_ENDINGS and self._is_told_to_cut())

    def _is_told_to_cut(self) -> bool:
        return bool(self.lists.flags.keys() & PAGE_OPTIONS)

    def _top(self) -> Node:
        deck = self.deck
        top = read_deck_file(deck, deck.path, belongs=holds_cards)
        if top is None:
            raise DeckError(self.problems)
        deck.place = Place(top.place.source)
        return top

    def _bare_list(self, top: Node | None) -> CardBuilder:
        deck = self.deck
        deck.is_bare = True
        keys = read_flags(deck, DECK_KEYS, DECK_OPTIONS)
        if deck.options.rulebook:
            keys["rulebook"] = Named(deck.options.rulebook, deck.place)
        self._open_edition(Node({}, deck.place))
        if os.path.isdir(deck.path):
            from cardgen.deck.lists.picture_folder import files_to_cut, read_picture_folder

            keys.setdefault("template", Named(PICTURE_TEMPLATE, deck.place))
            self._settings(keys)
            if deck.options.names_files:
                rows = self.lists.bare()
            elif paths := files_to_cut(deck, self._is_told_to_cut()):
                rows = self.lists.bare_folder(paths)
            else:
                rows = read_picture_folder(deck)
        elif self._is_of_pages() and not deck.options.names_files:
            self._settings(keys)
            rows = self.lists.bare_pages([deck.path])
        else:
            self._settings(keys)
            deck.name = name.value if (name := inside(top).get("name")) and isinstance(name.value, str) else deck.name
            rows = self.lists.bare(top)
        builder = (self.edition.builder if self.edition else CardBuilder)(deck, keys, CardType(DEFAULT_TYPE), {})
        builder.add(rows, None)
        return builder

    def _open_edition(self, top: Node) -> Node:
        """Return the deck's keys, joined with its bases' and in the language that was asked for."""
        if not self.deck.options.language and inside(top).keys().isdisjoint(_EDITION_KEYS):
            return top
        from cardgen.deck.editions.reader import Edition

        self.edition = Edition(self.deck, top, self.lists)
        if self.edition.is_translation:
            deck = self.deck
            deck.untranslated = _load(
                deck.path, replace(deck.options, language=None), deck.sources.cache, deck.sources.unsaved
            )
        return self.edition.top

    def _deck_file(self, top: Node) -> CardBuilder:
        deck = self.deck
        if not isinstance(top.value, dict):
            hint = 'start with "name: My game", then "cards:" and a line "- title: Its name" for each card'
            raise DeckError([*self.problems, Problem("this file holds no deck", deck.place, hint, code="not-a-deck")])
        top = self._open_edition(top)
        # A key that exists to hold anchors has no other meaning.
        entries = {key: node for key, node in inside(top).items() if not key.startswith("_")}
        # A slip in a deck's key has its own error. Another program's keys need none each.
        if entries and not any(key in DECK_KEYS or closest(key, DECK_KEYS, 0.8) for key in entries):
            problem = Problem("this file holds no deck or list of cards", deck.place, LIST_HINT, code="not-a-deck")
            raise DeckError([*self.problems, problem])
        keys = read_keys(Node(entries, top.place), DECK_KEYS, "a deck", self.problems)
        flags = read_flags(deck, DECK_KEYS, DECK_OPTIONS)
        if "replace" in flags:
            flags["replace"] = keys.get("replace", {}) | flags["replace"]
        keys |= flags | {"ignore": [*keys.get("ignore", ()), *flags.get("ignore", ())]}
        self._settings(keys)
        for each in (keys, *keys.get("types", {}).values()):
            read_outline(each, deck.sources, self.problems)
        plain_type, types = self._types(keys, top)
        builder = (self.edition.builder if self.edition else CardBuilder)(deck, keys, plain_type, types)
        for file in self.edition.each_file() if self.edition else [top]:
            self._add_cards(file, builder, types)
        return builder

    def _add_cards(self, top: Node, builder: CardBuilder, types: dict[str, CardType]) -> None:
        for key, node in inside(top).items():
            if key == "cards" and node.value is not None:
                builder.add(self.lists.entries(node, [builder.plain_type, *types.values()]), None)
            for name, each in inside(node).items() if key == "types" else ():
                if name in types and (cards := inside(each).get("cards")) and cards.value is not None:
                    builder.add(self.lists.entries(cards, [types[name]]), types[name])

    def _settings(self, keys: dict[str, Any]) -> None:
        deck = self.deck
        deck.name = " ".join(keys.get("name", "").split()) or deck.name
        deck.version = " ".join(keys.get("version", "").split())
        values = keys.get("values", {})
        if deck.options.values:
            from cardgen.deck.overrides import with_values

            values = with_values(values, deck.options.values)
        deck.values = {name: plain(node) for name, node in values.items()}
        deck.phrasebook = Phrasebook(self.edition.language if self.edition else "en", keys.get("phrases", {}))
        deck.ignore = frozenset(keys.get("ignore", ()))
        for key in (*_KEPT_AS_READ, *TEXT_KEYS):
            if key in keys:
                setattr(deck, key, keys[key])
        deck.art.bleed = keys.get("art_bleed")
        if folder := keys.get("art_folder"):
            try:
                deck.art.folders = [art_folder(deck, folder)]
            except Mistake as mistake:
                self.problems.append(mistake.at(folder.place))
        if rulebook := keys.get("rulebook"):
            try:
                path = deck.sources.require(
                    rulebook.name, MARKDOWN, deck.sources.folders(rulebook.place.source.path)[0]
                )
                name = self.edition.rulebook(rulebook, path) if self.edition else rulebook.name.replace("\\", "/")
                deck.rulebook = Named(name, rulebook.place)
            except Mistake as mistake:
                self.problems.append(mistake.at(rulebook.place))

    def _types(self, keys: dict[str, Any], top: Node) -> tuple[CardType, dict[str, CardType]]:
        declared: dict[str, dict[str, Any]] = keys.get("types", {})
        if len(declared) > MOST_TYPES:
            raise DeckError([too_many_types().at(self.deck.place)])
        names = {**declared, DEFAULT_TYPE: None}
        plain_type = self._type(DEFAULT_TYPE, keys, top, CardType(""), names)
        plain_type.keys = {}
        nodes = inside(inside(top).get("types"))
        return plain_type, {
            name: self._type(name, each, nodes[name], plain_type, names) for name, each in declared.items()
        }

    def _type(self, name: str, keys: dict[str, Any], node: Node, base: CardType, types: Mapping[str, Any]) -> CardType:
        places = {key: entry.key_place or entry.place for key, entry in inside(inside(node).get("fields")).items()}
        fields = declare_fields(keys.get("fields", {}), places, types, self.problems)
        for key, field in fields.items():
            if field.label or key not in self.deck.labels:
                self.deck.labels[key] = field.label or label_of(key)
        defaults = {key: field.default for key, field in fields.items() if field.default}
        return CardType(name, keys, base.fields | fields, base.defaults | defaults | keys.get("defaults", {}))
