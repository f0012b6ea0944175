"""The cards of a deck that extends another, or that has several languages."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.core.problems import Mistake, Place, Problem
from cardgen.core.surface import where_ids_are
from cardgen.core.words import closest, suggest
from cardgen.deck.cards.field_reader import FieldReader, plain
from cardgen.deck.cards.ids import IdSource, wanted_id
from cardgen.deck.cards.reader import CardBuilder, CardType, Draft
from cardgen.deck.editions.defaults import DefaultHistory
from cardgen.deck.editions.extends import repointed
from cardgen.deck.editions.languages import Languages, Split, Words, spelt
from cardgen.deck.editions.near_titles import Titled, near_titles
from cardgen.deck.editions.untranslated import card_gaps, worded_fields
from cardgen.deck.keys.deck_keys import CARD_KEYS
from cardgen.deck.lists.vocabulary import key_of, role_of
from cardgen.deck.model import Card, Deck, Named
from cardgen.sources.nodes import Node, inside, merged

_MOST_SUGGESTIONS = 50
_SHARED = ("id", "copies", "for")
_NAMES = ("type", "pile")
_NOT_COMPARED = frozenset(["id", "type"])  # a variant may repeat these or not, whether it adds a card or changes one


class _Entry(NamedTuple):
    """What was typed for a card, before any defaults."""

    values: dict[str, Node]
    words: Words
    kind: CardType | None


class EditionBuilder(CardBuilder):
    """Takes each deck file's entries in turn, the base's first, between `start_file` and `end_file`."""

    def __init__(
        self,
        deck: Deck,
        keys: dict[str, Any],
        plain_type: CardType,
        types: dict[str, CardType],
        languages: Languages,
        defaults: DefaultHistory,
    ) -> None:
        super().__init__(deck, keys, plain_type, types)
        self.languages = languages
        self.choices: dict[str, Place] = {}  # those that cards have made
        self._typed: dict[Card, _Entry] = {}
        self._translations: dict[Card, dict[str, Node]] = {}  # by their keys as typed, such as text_de
        self._inherited: dict[str, int] = {}  # the drafts that this file may change, by id
        self._base: Path | None = None
        self._aliases: dict[str, str] = {}
        self._defaults = defaults
        self._added: list[Card] = []  # by this file, with no id given
        self._default_words: dict[str, Words] = {}  # by type
        for kind in (plain_type, *types.values()):
            kind.defaults, words = self._split(kind.defaults)
            current = {name: node for name, node in words.items() if defaults.is_current(node, kind.name, name)}
            self._default_words["" if kind is plain_type else kind.name] = current

    def start_file(self, path: Path, removed: list[Named]) -> list[Named]:
        """Take out the cards that a file removes, and return the names that are no card's."""
        self._base = path if path != self.deck.path else None
        ids, names = {draft.card.id.lower() for draft in self.drafts}, {each.name.lower() for each in removed}
        self.drafts = [draft for draft in self.drafts if draft.card.id.lower() not in names]
        self.total = sum(draft.card.copies for draft in self.drafts)
        self._inherited = {draft.card.id.lower(): index for index, draft in enumerate(self.drafts)}
        self.deck.base_ids = frozenset(self._inherited)
        return [each for each in removed if each.name.lower() not in ids]

    def end_file(self, translations: Mapping[str, Node]) -> None:
        """Settle the ids, so that no later change of a title moves one, and take a translator's cards by them."""
        self.give_ids()
        self._warn_of_near_titles()
        for index, (card, kind, source) in enumerate(self.drafts):
            given = Named(card.id, source.given.place if source.given else card.place)
            self.drafts[index] = Draft(card, kind, source._replace(given=given, series=()))
        by_id = {draft.card.id.lower(): draft.card for draft in self.drafts}
        for name, node in translations.items():
            if found := by_id.get(name.lower()):
                first, words = self._split(self._repointed(inside(node)))
                # A table may keep the first language beside the translation, for the translator to read.
                chosen = {} if len(first) < len(inside(node)) else {k: v for k, v in first.items() if v.value}
                self._typed[found].words.update(words or chosen)
                self.languages.fields.update(words or chosen)
                if not isinstance(node.value, dict | None):
                    hint = "write {title: ..., text: ...}"
                    self._report(Mistake("a card must hold keys and values", hint, code="invalid-card"), node.place)
            else:
                hint = suggest(name, by_id if len(self.problems) < _MOST_SUGGESTIONS else (), where_ids_are())
                message, place = f'no card has the id "{name}"', node.key_place or node.place
                self.problems.append(Problem(message, place, hint, "warning", "missing-translation"))
        if self._base and self.languages.chosen:
            self._drop_words_of_changed_defaults(self._base)

    def _warn_of_near_titles(self) -> None:
        def titled(cards: Iterable[Card]) -> list[Titled]:
            entries = ((card, self._typed[card].values) for card in cards)
            return [
                Titled(card.id, own["title"], own.keys() - _NOT_COMPARED) for card, own in entries if "title" in own
            ]

        if self._added:
            left_alone = (self.drafts[index].card for index in self._inherited.values())
            self.problems += near_titles(titled(self._added), titled(left_alone))
            self._added = []

    def _drop_words_of_changed_defaults(self, file: Path) -> None:
        """A base's card may have its own translation of a default that a later file changes."""
        for card, kind, _ in self.drafts:
            values, words, _ = self._typed[card]
            for name in [name for name in words if name not in values or values[name].value is None]:
                if not self._defaults.is_unchanged(file, kind.name, name):
                    del words[name]

    def add(self, nodes: list[Node], kind: CardType | None) -> None:
        roles = [(role, key_of(header)) for table in self.deck.tables for role, header in table.roles.items()]
        self._aliases = {self.languages.without_tag(key): role for role, key in roles if key}
        super().add(nodes, kind)

    def _split(self, entries: dict[str, Node]) -> Split:
        if not self.languages.active:
            return Split(entries, {})
        known = {*self.deck.labels, "art"} if self.deck.page_lists else self.deck.labels  # a page's cards all have it
        return self.languages.split(entries, known, lambda name: self._aliases.get(name) or role_of(name))

    def _repointed(self, entries: dict[str, Node]) -> dict[str, Node]:
        if not self._base:
            return entries
        return {key: repointed(node, self._base, self.deck.sources) for key, node in entries.items()}

    def _draft(self, place: Place, entries: dict[str, Node], kind: CardType | None, series: tuple[str, ...]) -> None:
        values, words = self._split(self._repointed(entries))
        for name in [name for name in series if name not in values]:
            hint = "translate its cards by their ids in a translator's file, or its values under phrases"
            self._report(Mistake(f"a `for` can't hold {name}", hint, code="invalid-series"), place)
        series = tuple(name for name in series if name in values)
        index = self._changed(values, kind, series) if self._inherited else None
        if index is not None:
            old = self.drafts[index]
            values, kind = _after_change(self._typed[old.card], _Entry(values, words, kind))
            self.total -= old.card.copies
        super()._draft(place, values, kind, series)
        card, made, source = self.drafts[-1]
        if index is not None:
            words = _still_true(self._typed[old.card].words, old.id_source.entries, source.entries) | words
        elif self._inherited and not series and "id" not in values:
            self._added.append(card)
        self._typed[card] = _Entry(values, words, kind)
        if later := tuple(f"_{spelt(tag)}" for tag in self.deck.languages[1:]):
            inherited = self._still_translated(self.drafts[index], values) if index is not None else {}
            self._translations[card] = inherited | {key: node for key, node in entries.items() if key.endswith(later)}
        if index is not None:
            card.id = old.card.id
            self.drafts[index] = Draft(card, made, source._replace(given=old.id_source.given, series=()))
            self.drafts.pop()

    def _still_translated(self, base: Draft, values: dict[str, Node]) -> dict[str, Node]:
        """Return the translations of a base's card, but for those of the texts that have been changed."""
        before = self._typed[base.card].values
        changed = {name for name in before if _value(before, name) != _value(values, name)}
        translations = self._translations.get(base.card, {})
        return {key: node for key, node in translations.items() if self.languages.without_tag(key) not in changed}

    def finish(self) -> None:
        """The editor shows a card's translations among what is typed for it."""
        super().finish()
        self.deck.drafts = [
            Draft(card, kind, source._replace(entries={**source.entries, **self._translations.get(card, {})}))
            for card, kind, source in self.drafts
        ]

    def _changed(self, values: dict[str, Node], kind: CardType | None, series: tuple[str, ...]) -> int | None:
        """Return the index of the base's card that an entry changes, if it changes one."""
        node = values.get("id")
        given = Named(node.value.strip(), node.place) if node and isinstance(node.value, str) else None
        name = wanted_id(IdSource(given, kind.name if kind else "", values, series))
        index = self._inherited.pop(name.lower(), None)
        is_bare = index is None and "title" not in values and len(self.problems) < _MOST_SUGGESTIONS
        if given and is_bare and (near := closest(name, self._inherited, 0.75)):
            message = f'no base card has the id "{name}", so this is a card of its own'
            self.problems.append(Problem(message, given.place, f'did you mean "{near}"?', "warning", "near-miss"))
        return index

    def _fill(self, draft: Draft, reader: FieldReader) -> None:
        if self.languages.chosen:
            draft = draft._replace(id_source=draft.id_source._replace(entries=self._translated(draft)))
        super()._fill(draft, reader)

    def _translated(self, draft: Draft) -> dict[str, Node]:
        card, entries, phrases = draft.card, draft.id_source.entries, self.deck.phrasebook.phrases
        for_type = self._default_words.get(draft.type.name, self._default_words[""])
        defaulted = (name for name, node in entries.items() if node is draft.type.defaults.get(name))
        words = {name: for_type[name] for name in defaulted if name in for_type}
        words |= self._typed[card].words
        chosen = [name for name, field in draft.type.fields.items() if field.type == "choice" and name in entries]
        for name in (*_NAMES, *chosen):
            # Templates and checks compare these, so they keep their value, and only print in the other language.
            value = getattr(card, name) if name in _NAMES else entries[name].value
            if (node := words.pop(name, None)) and isinstance(value, str) and isinstance(node.value, str):
                phrases.setdefault(value, node.value)
            if name in chosen and isinstance(value, str):
                self.choices.setdefault(value, entries[name].place)
        for name in [name for name in _SHARED if name in words]:
            hint = "remove this; for other counts, write a deck that extends this one"
            self._report(
                Mistake(f"a card has one {name} in every language", hint, code="invalid-value"), words.pop(name).place
            )
        for name, named in self._reserved({name: words[name] for name in words.keys() & CARD_KEYS.keys()}).items():
            setattr(card, name, None if named.name.lower() == "none" else named)
        card.places |= {name: node.place for name, node in words.items()}
        left = {name: node for name, node in entries.items() if name not in words and name not in chosen}
        left = {name: node for name, node in left.items() if name in self._worded}
        self.deck.gaps += card_gaps(self.deck, card, entries.get("title"), left)
        return {**entries, **words}

    @cached_property
    def _worded(self) -> set[str]:
        return worded_fields(self.drafts, self.languages.fields)

    def _report(self, mistake: Mistake, place: Place) -> None:
        self.problems.append(mistake.at(place))


def _after_change(base: _Entry, own: _Entry) -> tuple[dict[str, Node], CardType | None]:
    place = next(iter(own.values.values())).place if own.values else None
    values = inside(merged(Node(base.values, place), Node(own.values, place))) if place else base.values
    if own.kind and own.kind is not base.kind and "type" not in own.values:
        values = {name: node for name, node in values.items() if name != "type"}
    return values, own.kind or (None if "type" in own.values else base.kind)


def _still_true(words: Words, before: Mapping[str, Node], after: Mapping[str, Node]) -> Words:
    """A translation of a text that has changed would be wrong, so it counts as missing."""
    return {name: node for name, node in words.items() if _value(before, name) == _value(after, name)}


def _value(entries: Mapping[str, Node], name: str) -> Any:
    return plain(entries[name]) if name in entries else None
