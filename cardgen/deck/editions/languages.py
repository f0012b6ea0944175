"""A deck's other languages: keys such as `text_de` beside `text`."""

from __future__ import annotations

import re
from collections.abc import Callable, Container, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.core.problems import Place, UsageError
from cardgen.core.words import listed
from cardgen.deck.keys.deck_keys import DECK_KEYS, LANGUAGE, MOST_LANGUAGES, WORDED_FIELDS
from cardgen.sources.nodes import Node, inside, merged

Words = dict[str, Node]  # a card's translated values, by field

# One deck has one set of these.
_SHARED = ("cards", "types", "checks", "extends", "remove", "languages", "translations", "default", "copies_per_rule")
_NOT_SETTINGS = ("cards", "defaults", "checks", "phrases", "keywords", "replace")
_JOINED = {"keywords": lambda base, own: own}  # its keys are words of the language too


def spelt(tag: str) -> str:
    return tag.lower().replace("-", "_")


class Split(NamedTuple):
    plain: dict[str, Node]
    words: Words  # in the chosen language


class Languages:
    """`chosen` is the language to translate into, or empty for that of the plain fields."""

    def __init__(self, tops: Sequence[Node], wanted: str) -> None:
        """`tops` are those of the deck's files, the base's first."""
        named = [tags for top in tops if (tags := _tags(inside(top).get("languages")))]
        self.declared = bool(named)
        self.tags = named[-1] if named else ["en"] if spelt(wanted) in ("", "en") else ["en", wanted]
        if wanted and not LANGUAGE.fullmatch(wanted):
            raise UsageError(f'"{wanted[:40]}" is not a language\'s code', "write one such as en, de or pt-BR")
        chosen = next((tag for tag in self.tags if spelt(tag) == spelt(wanted)), None)
        if wanted and not chosen:
            hint = f"use {listed(self.tags, 'or')}, or add it to the deck's languages"
            raise UsageError(f'the deck has no language "{wanted}"', hint)
        self.chosen = chosen if chosen and chosen != self.tags[0] else ""
        self.suffixes = tuple(f"_{spelt(tag)}" for tag in self.tags[1:])  # of the keys that hold translations
        self.fields: set[str] = set()  # those that some card has in some other language
        self.translated: set[Place] = set()  # of the deck's settings
        self.values: set[str] = set()  # the deck's values that one of its files has in the chosen language
        self.used = False  # some card has something in the chosen language
        self.dropped: set[str] = set()  # the keys of cards that were translations
        self.every = every = {spelt(tag) for tags in (*named, self.tags) for tag in tags}
        codes = "|".join(re.sub("[-_]", "[-_ ]", tag) for tag in sorted(every, key=len, reverse=True))
        # A bare table has no list of languages, so there the flag alone says that its columns are translations.
        codes += "" if named else "|[a-z]{2}"
        self.active = len(every) > 1
        self._suffix = re.compile(rf"(.+?)(?:_({codes})| *\(({codes})\))", re.IGNORECASE)
        self._keys: dict[str, tuple[str, str] | None] = {}

    def _parts(self, key: str) -> tuple[str, str] | None:
        """Return `text` and `de` for text_de."""
        if key not in self._keys:
            found = self._suffix.fullmatch(key) if len(key) < 200 else None
            self._keys[key] = (found[1], spelt(found[2] or found[3]).replace(" ", "_")) if found else None
        return self._keys[key]

    def without_tag(self, key: str) -> str:
        return parts[0] if (parts := self._parts(key)) else key

    def split(self, entries: dict[str, Node], known: Container[str], role_of: Callable[[str], str]) -> Split:
        """Part a card's values. `card_no` is no translation into Norwegian unless `card` is `known` as a field.

        `role_of` tells the field that a table's header fills, so that `Rules (de)` goes with `Rules`.
        """
        plain, words, first, chosen = {}, {}, spelt(self.tags[0]), spelt(self.chosen)
        for key, node in entries.items():
            name, tag = self._parts(key) or ("", "")
            if tag and name not in entries and name not in known:
                name = role if (role := role_of(name.lower())) in (*WORDED_FIELDS, *entries) else name.lower()
            is_field = name in entries or name in known or f"{name}_{first}" in known or f"{name}_{first}" in entries
            if not tag or not (name in WORDED_FIELDS or (is_field and (self.declared or tag in (first, chosen)))):
                plain[key] = node
                continue
            self.dropped.add(key)
            if tag == first and name not in entries:
                plain[name] = node
            elif node.value is not None and tag != first:
                self.fields.add(name)
                if tag == chosen:
                    self.used = True
                    words[name] = node
        return Split(plain, words)

    def localised(self, node: Node) -> Node:
        """Return a deck file's keys in the chosen language, without those of the others. Cards are left to `split`."""
        if not self.active or not isinstance(entries := node.value, dict):
            return node
        plain, words = {}, {}
        for key, entry in entries.items():
            name, tag = self._parts(key) or ("", "")
            known = name in entries or name in DECK_KEYS or name == "label"
            if not tag or not known or name in _SHARED or not (self.declared or tag == spelt(self.chosen)):
                plain[key] = entry if key in _NOT_SETTINGS else self.localised(entry)
            elif tag == spelt(self.chosen) and entry.value is not None:
                words[name] = entry
        return self.overlaid(replace(node, value=plain), replace(node, value=words))

    def overlaid(self, plain: Node, words: Node) -> Node:
        waiting = list(inside(words).values())
        for node in waiting:
            self.translated.add(node.place)
            waiting += inside(node).values()
        return merged(plain, words, _JOINED)


def _tags(node: Node | None) -> list[str]:
    """Reading the deck's keys reports what is wrong with these."""
    items = node.value if node and isinstance(node.value, list) else [node] if node else []
    tags = [item.value.strip() for item in items[:MOST_LANGUAGES] if isinstance(item.value, str)]
    return list(dict.fromkeys(filter(LANGUAGE.fullmatch, tags)))
