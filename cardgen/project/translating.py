"""A file for a translator: a blank for each text that a language lacks, under the words that it stands for."""

import re
from collections.abc import Container, Iterable, Iterator
from dataclasses import replace
from typing import Any

from cardgen.core.phrasebook import Phrasebook
from cardgen.core.phrases import PHRASES
from cardgen.core.sizes import CARD_SIZES
from cardgen.deck.editions.gaps import has_words, names_a_person
from cardgen.deck.editions.languages import spelt
from cardgen.deck.model import Deck
from cardgen.layout.renderer import CardRenderer
from cardgen.sources.editing.spelling import Spelling
from cardgen.sources.nodes import inside

_HEAD = """\
# {name}, in {language}. Write each translation after its colon, in quotes if it holds ": " or starts with a sign.
# Keep whatever is in {{{{ }}}} or between colons, such as :sword:. What is left blank prints in the first language.
"""
_SPELLING = Spelling("utf-8")


class _Asked(dict[str, str]):
    """A deck's phrases, which note what was looked up in vain."""

    def __init__(self, phrases: dict[str, str]) -> None:
        super().__init__({"": ""} | phrases)  # with no phrases, templates would look nothing up
        self.missed: dict[str, None] = {}

    def get(self, text: str, fallback: Any = None) -> Any:
        if text not in self and "{" not in text:
            self.missed[text] = None
        return super().get(text, fallback)


class _Labels(dict[str, str]):
    """A deck's labels, which note the fields that a template lists by itself."""

    def __init__(self, labels: dict[str, str]) -> None:
        super().__init__(labels)
        self.listed: dict[str, None] = {}

    def get(self, name: str, fallback: Any = None) -> Any:
        self.listed[name] = None
        return super().get(name, fallback)


def texts_to_translate(deck: Deck) -> dict[tuple[str, ...], str]:
    """Return each text by the keys that lead to its place in the file. `deck` was read in the language."""
    asked, labels = _Asked(deck.phrasebook.phrases), _Labels(deck.labels)
    renderer = CardRenderer(replace(deck, labels=labels, phrasebook=Phrasebook(deck.language, asked)))
    sound = (card for card in deck.cards if not card.faulty)
    kinds = {(card.template, card.back, card.size, card.pile, *card.fields): card for card in sound}
    for card in kinds.values():
        renderer.front(card), renderer.back(card)
    if deck.box:
        renderer.render(deck.box, CARD_SIZES["poker"])
    texts: dict[tuple[str, ...], str] = {("name",): deck.name} if deck.name == deck.original.name else {}
    texts |= {gap.path: gap.text for gap in (*deck.gaps, *renderer.templates.gaps) if gap.path}
    typed = "\n".join(top.place.source.text for top in renderer.templates.files.values() if top)
    for text in asked.missed:  # such as the words in `{{ card.theme or 'Any theme' }}`, or those that a `use` passes on
        if has_words(text) and re.search(rf"""(?:['"]|: ){re.escape(text)}(?:['",}}]|$)""", typed, re.MULTILINE):
            texts.setdefault(("phrases", text), text)
    footer = [deck.look["footer"].name] if "footer" in deck.look else []
    piles = [card.pile for card in kinds.values() if card.pile in asked.missed]
    for text in (*footer, *piles, *_listed_words(deck, labels.listed, texts)):
        if has_words(text) and text.strip() not in deck.phrasebook.phrases:
            texts.setdefault(("phrases", text.strip()), text.strip())
    if not deck.phrasebook.bundled and deck.phrasebook.base != "en":
        texts |= {("phrases", text): text for text in PHRASES if text not in deck.phrasebook.phrases}
    return texts


def _listed_words(deck: Deck, names: Iterable[str], asked: Container[tuple[str, ...]]) -> Iterator[str]:
    """Yield the labels and values of some fields, such as Rarity and Common, that are still in the first language."""
    first = deck.original
    for name in names:
        if (label := deck.labels.get(name, "")) == first.labels.get(name):
            yield label
        for card, original in () if names_a_person(name) else zip(deck.cards, first.cards, strict=False):
            value = card.fields.get(name)
            if value == original.fields.get(name) and ("cards", card.id, name) not in asked:
                yield from (item for item in (value if type(value) is list else [value]) if type(item) is str)


def translator_s_file(deck: Deck, texts: dict[tuple[str, ...], str]) -> bytes:
    tree: dict[str, Any] = {}
    for (*parents, key), text in sorted(texts.items(), key=lambda each: each[0][0] == "cards"):
        holder = tree
        for parent in parents:
            holder = holder.setdefault(parent, {})
        holder[key] = text
    lines = [_HEAD.format(name=deck.original.name, language=deck.language)]
    for key, value in tree.items():
        lines += _keywords(value) if key == "keywords" else _lines(key, value, "")
        lines.append("")
    return "\n".join(lines).encode()


def _lines(key: str, value: Any, indent: str) -> list[str]:
    name = f"{indent}{_SPELLING.key(key)}:"
    if isinstance(value, dict):
        return [name, *(line for each in value.items() for line in _lines(*each, indent + "  "))]
    return [*(_comment(value, indent) if value != key else ()), name]


def _keywords(reminders: dict[str, str]) -> list[str]:
    lines = ["keywords:   # write each as the cards spell it, with its reminder"]
    return lines + [line for name, text in reminders.items() for line in _comment(f"{name}: {text}", "  ")]


def _comment(text: str, indent: str) -> list[str]:
    return [f"{indent}# {''.join(filter(str.isprintable, line))}".rstrip() for line in text.strip().splitlines()]


def named_translation(deck: Deck) -> str | None:
    """A deck file names one translator's file for a language, so naming a new one would drop the old."""
    top = None if deck.is_bare else deck.sources.read_yaml(deck.path, [])
    files = inside(inside(top).get("translations"))
    return next((str(node.value) for tag, node in files.items() if spelt(tag) == spelt(deck.language)), None)
