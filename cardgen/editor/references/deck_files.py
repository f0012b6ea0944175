"""The references in a deck's own file, its bases' and its translators'. Each key says what it `names`."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from cardgen.checks.keys import CHECK_KEYS
from cardgen.deck.editions.extends import rule_of
from cardgen.deck.keys.deck_keys import DECK_KEYS, FIELD_KEYS, FIELD_TYPES, TABLE_KEYS
from cardgen.editor.references.jinja import GLOBAL_SCOPE, JinjaReader
from cardgen.editor.references.model import Mention, Reference, Site
from cardgen.editor.typed_deck import Translator, TypedDeck, node_at
from cardgen.editor.wording import file_name
from cardgen.expressions import has_jinja
from cardgen.sources.nodes import Node, inside
from cardgen.sources.schema import Key, Keyed, Meaning, Names
from cardgen.sources.spans import KeyPath, key_path, written_in

# What is named in these ways says nothing once the card, type or field is gone.
_REMOVABLE: tuple[Meaning, ...] = ("field", "type", "look name", "phrase")


def in_deck_files(typed_deck: TypedDeck) -> Iterator[Reference]:
    deck = typed_deck.deck
    for file in [] if deck.is_bare else [deck.path, *deck.sources.base_files]:
        yield from _Reader(typed_deck, file).top()
    for translator in typed_deck.translators:
        yield from _Reader(typed_deck, translator.path).top(skipped="cards")
        yield from _translated_cards(typed_deck, translator)


def _translated_cards(typed_deck: TypedDeck, translator: Translator) -> Iterator[Reference]:
    ids = {card.id.lower(): card.id for card in typed_deck.deck.cards}
    top = node_at(typed_deck.deck, translator.path, ())
    for name, entry in translator.cards.items():
        site = Site(translator.path, name, f"The translation in {file_name(translator.path, typed_deck.deck.folder)}")
        if translator.table:
            site = site._replace(cell=entry.key_place)
        elif name in inside(inside(top).get("cards")):
            site = site._replace(path=("cards", name), is_key=True)
        elif top and entry.key_place:
            site = site._replace(path=key_path(top, entry.key_place))
        if name.lower() in ids:
            yield Reference(Mention("card", ids[name.lower()], 0, len(name)), site, is_removable=True)


class _Reader:
    def __init__(self, typed_deck: TypedDeck, file: Path) -> None:
        self._deck, self._file, self._suffixes = typed_deck.deck, file, typed_deck.suffixes
        self._jinja = JinjaReader(typed_deck.deck)

    def top(self, skipped: str = "") -> Iterator[Reference]:
        top = node_at(self._deck, self._file, ())
        if top and isinstance(top.value, dict):
            yield from self._read(top, (), {name: key for name, key in DECK_KEYS.items() if name != skipped}, "")

    def _read(self, node: Node, path: KeyPath, names: Names, where: str) -> Iterator[Reference]:
        """`where` is empty, unless a check gives a better name to the place."""
        if node.alias or names is None:
            return
        if isinstance(node.value, list):
            for index, item in enumerate(node.value):
                yield from self._read(item, (*path, index), names, where)
        elif names == "check":
            yield from self._read(node, path, CHECK_KEYS, f"The check “{rule_of(node)}”" if rule_of(node) else "")
        elif names == "cards":
            if "file" in inside(node):
                yield from self._read(node, path, TABLE_KEYS, where)
        elif isinstance(node.value, str):
            meaning = "field type" if names is FIELD_KEYS else names
            if isinstance(meaning, str):
                yield from self._references(node.value, path, meaning, where, is_key=False)
        elif isinstance(names, Keyed):
            for key, child in written_in(node):
                is_default_type = path[-1] == "defaults" and key == "type"
                yield from self._read(child, (*path, key), "field type" if is_default_type else names.values, where)
                yield from self._references(str(key), (*path, key), names.keys, where, is_key=True)
        elif not isinstance(names, str):
            for key, child in written_in(node):
                yield from self._read(child, (*path, key), self._names_of(str(key), names), where)

    def _names_of(self, key: str, keys: Mapping[str, Key]) -> Names:
        spellings = [key, *(key.removesuffix(suffix) for suffix in self._suffixes)]
        return next((keys[each].names for each in spellings if each in keys), None)

    def _references(
        self, text: str, path: KeyPath, meaning: Meaning | None, where: str, *, is_key: bool
    ) -> Iterator[Reference]:
        keys = ".".join(key for key in path if isinstance(key, str))
        if path[-1] == "formula":
            where = f"The formula of {self._deck.labels.get(str(path[-2]), path[-2])}"
        site = Site(self._file, text, where or f"{keys} in {file_name(self._file, self._deck.folder)}", path, is_key)
        for mention in self._mentions(text, meaning):
            yield Reference(mention, site, meaning in _REMOVABLE)

    def _mentions(self, text: str, meaning: Meaning | None) -> Iterable[Mention]:
        deck, whole = self._deck, (0, len(text))
        match meaning:
            case "expression" | "jinja":
                has_braces = meaning == "jinja" or has_jinja(text)
                return self._jinja.read(text, GLOBAL_SCOPE, has_braces=has_braces)[0]
            case "condition" if has_jinja(text):
                return self._jinja.read(text, GLOBAL_SCOPE, has_braces=True)[0]
            case "selector" | "want" | "condition":
                return self._jinja.in_text(text, meaning)
            case "field":
                plain = [text.removesuffix(suffix) for suffix in ("", *self._suffixes)]
                return [Mention("field", name, 0, len(name)) for name in plain if name in deck.labels][-1:]
            case "type" | "phrase" | "field type":
                return [Mention("type", text, *whole)] if text in deck.types and text not in FIELD_TYPES else []
            case "look name":
                types = [Mention("type", name, *whole) for name in deck.types if name.casefold() == text.casefold()]
                return types or [Mention("field", name, *whole) for name in deck.labels if name == text.casefold()]
            case "back" if text.startswith("card:"):
                name = text.removeprefix("card:").strip()
                return (each.shifted(text.rindex(name)) for each in self._jinja.in_text(name, "card"))
        return []
