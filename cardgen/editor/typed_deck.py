"""One reading of a deck, with what is typed for each card. The editor edits these, and compares them."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.core.pauses import with_pauses
from cardgen.core.problems import Mistake, Place
from cardgen.deck.cards.ids import slug
from cardgen.deck.cards.reader import CardType
from cardgen.deck.cards.reverses import reverse_id
from cardgen.deck.editions.languages import spelt
from cardgen.deck.editions.translations import read_translation
from cardgen.deck.lists.loader import ListLoader
from cardgen.deck.lists.vocabulary import key_of
from cardgen.deck.model import Card, Deck, TableReading
from cardgen.editor.values import comparable
from cardgen.sources.editing.changes import data_of
from cardgen.sources.files import absolute
from cardgen.sources.nodes import Node, inside
from cardgen.sources.spans import KeyPath

NOT_VALUES = ("type", "id")  # they are compared as what they come to, since a list or a title may give them


@dataclass(eq=False)
class TypedCard:
    card: Card
    type: CardType
    nodes: dict[str, Node]  # by field, with its defaults and its translations
    key: int = 0  # stays the same while its title, its id and its place are edited

    @cached_property
    def own(self) -> dict[str, Node]:
        """What is filled in, and is no default."""
        defaults = self.type.defaults
        return {name: node for name, node in self.nodes.items() if node.value and node is not defaults.get(name)}

    @cached_property
    def texts(self) -> dict[str, str]:
        """Its own values, in a form that is the same in every kind of list."""
        texts = {}
        for name, node in self.own.items():
            # Every card is compared at every keystroke, and a text that has been read needs no more than this.
            text = node.value.strip() if type(node.value) is str else comparable(data_of(node))
            if text and name not in NOT_VALUES:
                texts[name] = text
        return texts

    def own_data(self) -> dict[str, Any]:
        return {name: data_of(node) for name, node in self.own.items()}

    @property
    def has_fixed_type(self) -> bool:
        """Whether it stands in its type's own list, where a `type` of its own would mean nothing."""
        return "cards" in self.type.keys and "type" not in self.nodes


class Translator(NamedTuple):
    """A translator's file that the deck's own file names."""

    suffix: str  # of the fields that it gives, such as _de
    path: Path
    cards: dict[str, Node]  # by id, as typed
    table: TableReading | None


class TypedDeck:
    def __init__(self, deck: Deck) -> None:
        self.deck = deck
        self.translators = _translators(deck)
        self.cards = [TypedCard(card, kind, dict(source.entries)) for card, kind, source in with_pauses(deck.drafts)]
        for translator in self.translators:
            self._add_translations(translator)

    def _add_translations(self, translator: Translator) -> None:
        suffix, by_id = translator.suffix, {typed.card.id.lower(): typed for typed in self.cards}
        for card_id, entry in translator.cards.items():
            if typed := by_id.get(card_id.lower()):
                # A table may keep the first language beside the translation, for the translator to read.
                words = {name: node for name, node in inside(entry).items() if name.endswith(suffix)}
                words = words or {name + suffix: node for name, node in inside(entry).items()}
                typed.nodes |= {name: node for name, node in words.items() if node.value}

    @cached_property
    def by_key(self) -> dict[int, TypedCard]:
        return {typed.key: typed for typed in self.cards}

    @cached_property
    def by_id(self) -> dict[str, TypedCard]:
        return {typed.card.id: typed for typed in self.cards}

    @cached_property
    def title_counts(self) -> Counter[tuple[str, str]]:
        """How many cards of each type have each title, as references compare them."""
        return Counter((typed.card.type, slug(typed.texts.get("title", ""))) for typed in self.cards)

    @property
    def keys(self) -> dict[str, int]:
        """By id."""
        return {typed.card.id: typed.key for typed in self.cards}

    @property
    def types(self) -> dict[str, CardType]:
        deck = self.deck
        return {name: deck.card_types[name] for name in deck.types if name in deck.card_types}

    @property
    def suffixes(self) -> list[str]:
        """What the names of translated fields end in."""
        return [f"_{spelt(tag)}" for tag in self.deck.languages[1:]]

    def is_inherited(self, typed: TypedCard) -> bool:
        """Whether only a base deck has an entry for it."""
        return self.deck.sources.is_inherited(typed.card.place.source.path)

    def is_from_base(self, typed: TypedCard) -> bool:
        """Whether a base deck has it, though this deck may change it."""
        return typed.card.id.lower() in self.deck.base_ids

    def is_in_series(self, typed: TypedCard) -> bool:
        """A base deck's series is changed card by card."""
        return bool(typed.card.series) and not self.is_inherited(typed)

    def written_with(self, typed: TypedCard) -> list[TypedCard]:
        """Return the cards that one entry stands for: a series, or the card alone."""
        return self._series[typed.card.place] if self.is_in_series(typed) else [typed]

    @cached_property
    def _series(self) -> dict[Place, list[TypedCard]]:
        found: dict[Place, list[TypedCard]] = {}
        for typed in self.cards:
            if typed.card.series:
                found.setdefault(typed.card.place, []).append(typed)
        return found

    def targets_of(self, typed: TypedCard) -> dict[str, list[TypedCard | None]]:
        """Return the cards that it refers to, by field. None stands for an entry that names no card."""
        found: dict[str, list[TypedCard | None]] = {}
        for name in typed.type.fields.keys() & typed.nodes.keys():
            value = typed.card.fields.get(name)
            entries = value if type(value) is list else [value]
            if any(type(each) is Card for each in entries):
                found[name] = [self.by_id[each.id] if type(each) is Card else None for each in entries]
        if "back" in typed.nodes and (reverse := self.by_id.get(reverse_id(typed.card.back) or "")):
            found["back"] = [reverse]
        return found


def translation_of(deck: Deck, name: str, suffix: str) -> str:
    """Return the field that translates another. A table calls it after that field's header, as in `Rules (de)`."""
    spellings = ((table, key_of(table.roles.get(name, "")) + suffix) for table in deck.tables)
    return next((key for table, key in spellings if key in table.columns), name + suffix)


def node_at(deck: Deck, file: Path, path: KeyPath) -> Node | None:
    node = deck.sources.trees.get(absolute(file))
    for key in path:
        if isinstance(key, int):
            node = node.value[key] if node and isinstance(node.value, list) else None
        else:
            node = inside(node).get(key)
    return node


def _translators(deck: Deck) -> list[Translator]:
    """Reading a deck in its first language leaves these files alone, and so their problems too."""
    found = []
    named_files = {} if deck.is_bare else inside(node_at(deck, deck.path, ("translations",)))
    for tag, named in named_files.items():
        aside = replace(deck, problems=[], doubts=[], notes=[], files=[], tables=[], labels={})
        lists = ListLoader(replace(aside, tables=[]))
        try:
            cards = read_translation(aside, tag, named, lists)[1]
        except Mistake:
            continue
        for path in aside.files:
            found.append(Translator(f"_{spelt(tag)}", path, cards, next(iter(lists.deck.tables), None)))
            # A save of this file can then be laid out again like any other list's.
            deck.files += [path] if path not in deck.files else []
    return found
