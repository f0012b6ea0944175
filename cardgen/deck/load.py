"""A deck file or a table to a Deck, with every problem that reading it finds."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from cardgen.core.problems import DeckError, Mistake, Place, Problem, Source, UsageError
from cardgen.core.words import listed
from cardgen.deck.cards import CardBuilder, CardType
from cardgen.deck.field_reader import plain
from cardgen.deck.fields import declare_fields, label_of
from cardgen.deck.find import find_deck, stem_of, title_of
from cardgen.deck.keys import DECK_KEYS, TABLE_KEYS, TEXT_KEYS
from cardgen.deck.model import DEFAULT_TYPE, Deck, Named
from cardgen.deck.options import NO_OPTIONS, DeckOptions
from cardgen.deck.piece_size import read_outline
from cardgen.sources.deck_files import DeckFiles
from cardgen.sources.kinds import CARD_LIST, MARKDOWN, TABLE, TABLE_ENDINGS, TABLES_BY_HAND, YAML_ENDINGS, FileKind
from cardgen.sources.limits import MOST_TYPES, OverLimit
from cardgen.sources.nodes import Node
from cardgen.sources.parse_cache import ParseCache
from cardgen.sources.schema import read_keys

_SAVE_AS = (".xls", ".xlsb", ".numbers", ".gsheet", ".fods")


def load_deck(target: str | Path, options: DeckOptions = NO_OPTIONS, cache: ParseCache | None = None) -> Deck:
    """Read as much as can be read, and list what is wrong in `problems`. Raise DeckError if nothing can be."""
    path = find_deck(target)
    stem = stem_of(path)
    deck = Deck(title_of(stem), stem, path, Place(Source(path)), DeckFiles(path.parent, cache), options, files=[path])
    _Loader(deck).load()
    order = {file: number for number, file in enumerate(deck.files)}
    deck.problems[:] = sorted(
        (problem for problem in dict.fromkeys(deck.problems) if problem.code not in deck.ignore),
        key=lambda each: (order.get(each.place.source.path, 0), *each.place[1:3]) if each.place else (0,),
    )
    return deck


class _Loader:
    def __init__(self, deck: Deck) -> None:
        self.deck, self.problems = deck, deck.problems
        self.columns, self.sheet = deck.options.columns, next(reversed(deck.options.sheet), None)
        self.lists: dict[Path, list[Node]] = {}

    def load(self) -> None:
        deck, ending = self.deck, self.deck.path.suffix.lower()
        if os.path.islink(deck.path) and os.path.isfile(deck.path):
            try:  # the user named the link, but the deck's author chose where it leads
                deck.sources.vet(deck.path, FileKind((ending, *YAML_ENDINGS)))
            except Mistake as mistake:
                raise DeckError([mistake.at(deck.place)]) from None
        if ending in TABLES_BY_HAND:
            builder = CardBuilder(deck, {}, CardType(DEFAULT_TYPE), {})
            try:
                rows = self._table(deck.path, {}, [])
            except UsageError:
                raise
            except Mistake as mistake:
                raise DeckError([*self.problems, mistake.at(deck.place)]) from None
            builder.add(rows, None)
        elif ending in (*YAML_ENDINGS, ".json"):
            builder = self._deck_file()
        else:
            endings = listed((*YAML_ENDINGS, *TABLE_ENDINGS), "or")
            hint = "save it as xlsx or CSV" if ending in _SAVE_AS else f"name a file that ends in {endings}"
            raise DeckError(
                [Problem("this is not a kind of file that cardgen reads", deck.place, hint, code="file-kind")]
            )
        if (self.columns or self.sheet) and not deck.tables and not self.problems:
            raise UsageError("--column and --sheet are for tables, and this deck reads none", "leave them out")
        builder.finish()
        if not deck.cards and not any(problem.severity == "error" for problem in self.problems):
            hint = "put each card in a row under the header" if deck.tables else "list them under cards:"
            self.problems.append(Problem("the deck has no cards", deck.place, hint, code="no-cards"))

    def _deck_file(self) -> CardBuilder:
        deck = self.deck
        top = deck.sources.read_yaml(deck.path, self.problems, belongs=_holds_cards)
        if top is None:
            raise DeckError(self.problems)
        deck.place = Place(top.place.source)
        if isinstance(top.value, list):
            top = Node({"cards": top}, top.place)
        if not isinstance(top.value, dict):
            hint = 'start with "name: My game", then "cards:" and a line "- title: Its name" for each card'
            raise DeckError([*self.problems, Problem("this file holds no deck", deck.place, hint, code="not-a-deck")])
        # A key that exists to hold anchors has no other meaning.
        entries = {key: node for key, node in top.value.items() if not key.startswith("_")}
        keys = read_keys(Node(entries, top.place), DECK_KEYS, "a deck", self.problems)
        self._settings(keys)
        for each in (keys, *keys.get("types", {}).values()):
            read_outline(each, deck.sources, self.problems)
        plain_type, types = self._types(keys, top)
        builder = CardBuilder(deck, keys, plain_type, types)
        for key in entries:
            if key == "cards" and key in keys:
                builder.add(self._entries(keys["cards"], [plain_type, *types.values()]), None)
            elif key == "types":
                for kind in types.values():
                    builder.add(self._entries(kind.keys["cards"], [kind]) if "cards" in kind.keys else [], kind)
        return builder

    def _settings(self, keys: dict[str, Any]) -> None:
        deck = self.deck
        deck.name = " ".join(keys.get("name", "").split()) or deck.name
        deck.version = " ".join(keys.get("version", "").split())
        deck.values = {name: plain(node) for name, node in keys.get("values", {}).items()}
        deck.ignore = frozenset(keys.get("ignore", ()))
        for key in ("players", "checks", "paper", "engine", "box", "icons", "fonts", "look", "languages", *TEXT_KEYS):
            if key in keys:
                setattr(deck, key, keys[key])
        if rulebook := keys.get("rulebook"):
            try:
                deck.sources.require(rulebook.name, MARKDOWN)
                deck.rulebook = Named(rulebook.name.replace("\\", "/"), rulebook.place)
            except Mistake as mistake:
                self.problems.append(mistake.at(rulebook.place))

    def _types(self, keys: dict[str, Any], top: Node) -> tuple[CardType, dict[str, CardType]]:
        declared: dict[str, dict[str, Any]] = keys.get("types", {})
        if len(declared) > MOST_TYPES:
            hint = "give the cards a field that tells them apart"
            raise DeckError(
                [
                    Problem(
                        f"the deck passes the limit of {MOST_TYPES:,} types", self.deck.place, hint, code="over-limit"
                    )
                ]
            )
        names = {**declared, DEFAULT_TYPE: None}
        plain_type = self._type(DEFAULT_TYPE, keys, top, CardType(""), names)
        plain_type.keys = {}
        nodes = _inside(_inside(top).get("types"))
        return plain_type, {
            name: self._type(name, each, nodes[name], plain_type, names) for name, each in declared.items()
        }

    def _type(self, name: str, keys: dict[str, Any], node: Node, base: CardType, types: Mapping[str, Any]) -> CardType:
        places = {key: entry.key_place or entry.place for key, entry in _inside(_inside(node).get("fields")).items()}
        fields = declare_fields(keys.get("fields", {}), places, types, self.problems)
        for key, field in fields.items():
            if field.label or key not in self.deck.labels:
                self.deck.labels[key] = field.label or label_of(key)
        defaults = {key: field.default for key, field in fields.items() if field.default}
        return CardType(name, keys, base.fields | fields, base.defaults | defaults | keys.get("defaults", {}))

    def _entries(self, node: Node, types: list[CardType]) -> list[Node]:
        """Return the entries that a `cards` key holds or names."""
        if isinstance(node.value, list):
            return node.value
        if isinstance(node.value, str):
            keys: dict[str, Any] = {"file": Named(node.value.strip(), node.place)}
        elif "file" in _inside(node):
            keys = read_keys(node, TABLE_KEYS, "a table", self.problems)
        else:
            hint = 'start each card with "- ", or write {file: cards.xlsx, sheet: Spells}'
            self.problems.append(
                Problem("cards must be a list, or name a file", node.place, hint, code="invalid-value")
            )
            return []
        file: Named = keys.get("file") or Named("", node.place)
        try:
            path = self.deck.sources.require(file.name, TABLE if len(keys) > 1 else CARD_LIST)
            if path not in self.deck.files:
                self.deck.files.append(path)
            return self._list(path, file) if path.suffix.lower() in YAML_ENDINGS else self._table(path, keys, types)
        except UsageError:
            raise
        except OverLimit as mistake:
            raise DeckError([*self.problems, mistake.at(file.place)]) from None
        except Mistake as mistake:
            self.problems.append(mistake.at(file.place))
            return []

    def _list(self, path: Path, file: Named) -> list[Node]:
        if path not in self.lists:
            self.lists[path] = []
            problems: list[Problem] = []
            top = self.deck.sources.read_yaml(path, problems, named_at=file.place, belongs=_holds_cards)
            # A file that is no list of cards is none of the deck's business, so nothing of it is quoted.
            if top and not isinstance(top.value, list | None):
                raise Mistake(
                    f"{file.name} is not a list of cards", 'start each card in it with "- "', code="not-a-deck"
                )
            self.problems += problems
            self.lists[path] = top.value if top and isinstance(top.value, list) else []
        return self.lists[path]

    def _table(self, path: Path, keys: dict[str, Any], types: list[CardType]) -> list[Node]:
        from cardgen.deck.lists.table import ListOptions, read_table

        declared = [name for kind in types for name in kind.fields]
        choices = ListOptions({**keys.get("columns", {}), **self.columns}, self.sheet or keys.get("sheet"), declared)
        self.deck.sources.note(path)
        table = read_table(path, choices, self.problems)
        labelled = {name for kind in types for name, field in kind.fields.items() if field.label}
        self.deck.labels |= {name: label for name, label in table.labels.items() if name not in labelled}
        self.deck.notes.append(table.note)
        self.deck.tables.append(table.reading)
        return table.rows


def _holds_cards(top: Node) -> bool:
    """Tell a deck or a list of cards from some other program's settings."""
    return isinstance(top.value, list | None) or not _inside(top).keys().isdisjoint(("cards", "types", "extends"))


def _inside(node: Node | None) -> dict[str, Node]:
    return node.value if node and isinstance(node.value, dict) else {}
