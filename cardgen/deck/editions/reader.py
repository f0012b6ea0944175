"""Reading a deck that has bases or several languages. Any other deck never imports this."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from cardgen.core.problems import DeckError, Problem, UsageError
from cardgen.core.surface import where_ids_are
from cardgen.core.words import suggest
from cardgen.deck.cards.reader import CardType
from cardgen.deck.editions.cards import EditionBuilder
from cardgen.deck.editions.defaults import DefaultHistory
from cardgen.deck.editions.extends import DeckFile, joined, rule_of, with_bases
from cardgen.deck.editions.gaps import has_words, phrase_gap
from cardgen.deck.editions.languages import Languages
from cardgen.deck.editions.translations import translated, translated_rules
from cardgen.deck.editions.untranslated import setting_gaps
from cardgen.deck.encoding import read_deck_file
from cardgen.deck.keys.deck_keys import DECK_KEYS
from cardgen.deck.lists.loader import ListLoader
from cardgen.deck.model import Deck, Named
from cardgen.sources.kinds import TABLE_ENDINGS
from cardgen.sources.nodes import Node, inside
from cardgen.sources.schema import read_keys


class Edition:
    def __init__(self, deck: Deck, top: Node, lists: ListLoader) -> None:
        self._deck, self._lists = deck, lists
        files = with_bases(deck, top, self._read_base)
        self._languages = Languages([file.top for file in files], deck.options.language or "")
        self.language = self._languages.chosen or self._languages.tags[0]
        self.is_translation = bool(self._languages.chosen)
        if self.is_translation:
            deck.languages = self._languages.tags  # a bare table lists none
        self._files: list[DeckFile] = []
        self._translations = []
        for path, keys in files:
            before = len(deck.files)
            keys, cards = translated(deck, keys, self._languages, lists)
            self._inherit(path, before)
            self._files.append(DeckFile(path, keys))
            self._translations.append(cards)
        self.top = joined(self._files, deck.sources)

    def _read_base(self, path: Path, named: Node) -> Node:
        deck = self._deck
        if path.suffix.lower() in TABLE_ENDINGS:  # a deck of nothing but that list
            return replace(named, value={"cards": named})
        top = read_deck_file(deck, path, named_at=named.place, belongs=_is_deck)
        if top and not isinstance(top.value, dict | list):
            hint = "name a deck's file or its folder"
            deck.problems.append(Problem(f"{named.value} holds no deck", named.place, hint, code="not-a-deck"))
        if not top or not isinstance(top.value, dict | list):
            raise DeckError(deck.problems)
        return replace(top, value={"cards": top}) if isinstance(top.value, list) else top

    def _inherit(self, path: Path, before: int) -> None:
        if path != self._deck.path:
            self._deck.sources.add_inherited(self._deck.files[before:], path)

    def rulebook(self, named: Named, path: Path) -> str:
        """Return the name of the rule sheet in the chosen language, from the deck's own folder. Raises Mistake."""
        if self._languages.chosen and named.place not in self._languages.translated:
            path = translated_rules(self._deck, named, path)
        return self._deck.sources.name_of(path)

    def builder(
        self, deck: Deck, keys: dict[str, Any], plain_type: CardType, types: dict[str, CardType]
    ) -> EditionBuilder:
        defaults = DefaultHistory(self._files, self._languages.tags[0])
        self._builder = EditionBuilder(deck, keys, plain_type, types, self._languages, defaults)
        return self._builder

    def each_file(self) -> Iterator[Node]:
        """Yield each file's keys, the base's first, for its cards to be added to the builder."""
        deck, rules = self._deck, list[str]()
        for (path, top), translations in zip(self._files, self._translations, strict=True):
            own = {key: node for key, node in inside(top).items() if key == "remove"}
            removed = read_keys(Node(own, top.place), DECK_KEYS, "a deck", deck.problems).get("remove", [])
            ids = [draft.card.id for draft in self._builder.drafts]
            for name, place in self._builder.start_file(path, removed):
                if name not in rules:
                    hint = suggest(name, [*ids, *rules] if len(deck.problems) < 50 else (), where_ids_are())
                    message = f'no base has a card or a check called "{name}"'
                    deck.problems.append(Problem(message, place, hint, code="unknown-card"))
                deck.checks = [check for check in deck.checks if rule_of(check) != name or _is_in(check, path)]
            before = len(deck.files)
            yield top
            self._inherit(path, before)
            self._builder.end_file(translations)
            checks = inside(top).get("checks")
            rules += map(rule_of, checks.value if checks and isinstance(checks.value, list) else ())

    def finish(self) -> None:
        deck, languages = self._deck, self._languages
        for key in languages.dropped:
            deck.labels.pop(key, None)
        if not languages.chosen:
            return
        if not languages.declared and not languages.used and not languages.translated:
            tag = self.language
            hint = f"add languages: [en, {tag}], or fields such as text_{tag}; "
            hint += f"or, if it is written in it, languages: [{tag}]"
            raise UsageError(f'the deck has nothing in the language "{self.language}"', hint)
        phrases = deck.phrasebook.phrases
        deck.gaps += setting_gaps(self.top, languages, phrases)
        choices = [(text, place) for text, place in self._builder.choices.items() if text not in phrases]
        deck.gaps += [phrase_gap(text, place, self.language) for text, place in choices if has_words(text)]


def _is_deck(top: Node) -> bool:
    """A base may hold only settings, such as a look that several games share."""
    keys = {key for key in inside(top) if not key.startswith("_")}
    return isinstance(top.value, list) or bool(keys & {"cards", "types", "extends"}) or keys <= DECK_KEYS.keys()


def _is_in(check: Node, path: Path) -> bool:
    return check.place.source.path == path
