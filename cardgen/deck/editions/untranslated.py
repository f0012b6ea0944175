"""What a deck still lacks in the language that it was read in."""

import re
from collections.abc import Container, Iterable, Iterator

from cardgen.core.surface import terminal
from cardgen.deck.cards.reader import Draft
from cardgen.deck.editions.gaps import Gap, has_words, names_a_person, phrase_gap
from cardgen.deck.editions.languages import Languages
from cardgen.deck.keys.deck_keys import CARD_KEYS, USUAL_FIELDS, WORDED_FIELDS
from cardgen.deck.model import DEFAULT_TYPE, Card, Deck
from cardgen.sources.nodes import Node, inside

_SENTENCE = re.compile(r"\w[.!?]\s*$|[。？！]|\b[a-z]+ [a-z]+ [a-z]+\b(?!.*\.\w{3,4}$)")  # not a name, nor a file's


def worded_fields(drafts: Iterable[Draft], translated: Iterable[str]) -> set[str]:
    """Return the fields that need translating: those that are `translated` somewhere, and those that hold sentences."""
    names = {*WORDED_FIELDS, *translated}
    for _, kind, source in drafts:
        for name, node in source.entries.items():
            is_text = name not in kind.fields or kind.fields[name].type in ("text", "any")
            if name not in names and is_text and isinstance(node.value, str) and _SENTENCE.search(node.value[:200]):
                names.add(name)
    return {name for name in names if not names_a_person(name)} - {"art", "type", "pile", *CARD_KEYS}


def card_gaps(deck: Deck, card: Card, titled: Node | None, plain: dict[str, Node]) -> Iterator[Gap]:
    """`plain` holds the card's texts that are still in the first language."""
    title = " ".join(str(titled.value).split()) if titled and titled.value else card.id
    for name, node in plain.items():
        items = node.value if isinstance(node.value, list) else [node]
        text = ", ".join(item.value for item in items if isinstance(item.value, str))
        if has_words(text) and text.strip() not in deck.phrasebook.phrases:
            yield Gap(("cards", card.id, name), text, node.place, f'the {name} of "{title}"')


def setting_gaps(top: Node, languages: Languages, phrases: Container[str]) -> Iterator[Gap]:
    keys = inside(top)
    texts: list[tuple[tuple[str, ...], Node, str]] = [
        (("effects", name), node, f'the effect "{name}"') for name, node in inside(keys.get("effects")).items()
    ]
    for path, holder in (((), top), *((("types", name), node) for name, node in inside(keys.get("types")).items())):
        for name, field in inside(inside(holder).get("fields")).items():
            label = inside(field).get("label")
            if label and str(label.value) not in phrases and not name.endswith(languages.suffixes):
                texts.append(((*path, "fields", name, "label"), label, f'the label of "{name}"'))
    for name, node in inside(keys.get("values")).items():
        if name in languages.values:
            texts.append((("values", name), node, f'the value "{name}"'))
    for where, node, what in texts:
        if node.place not in languages.translated and has_words(node.value):
            yield Gap(where, str(node.value), node.place, what)
    for name, node in inside(keys.get("keywords")).items():
        if node.place not in languages.translated:
            cure = f"list the keywords as the cards spell them under keywords_{languages.chosen}"
            yield Gap(("keywords", name), str(node.value or ""), node.place, f'the keyword "{name}"', cure)


def phrase_gaps(deck: Deck) -> Iterator[Gap]:
    """Yield the names of types and the labels that a template may print, but need not."""
    names = {card.type: card.place_of("type") for card in reversed(deck.cards) if card.type != DEFAULT_TYPE}
    for card in (card for card in deck.original.cards if card.template is None):
        for name in card.fields:
            label = deck.original.labels.get(name)  # a key that is a translation on another card has none
            if label and name not in USUAL_FIELDS and deck.labels.get(name) == label:
                names.setdefault(label, card.place_of(name))
    for text, place in names.items():
        if has_words(text) and text not in deck.phrasebook.phrases:
            yield phrase_gap(text, place, deck.language)


def join_original(deck: Deck) -> None:
    """Finish a deck that was read in another language than its first."""
    original, deck.stem = deck.original, f"{deck.stem}-{deck.language}"
    if original.replace or original.keywords:
        from cardgen.deck.editions.wording_gaps import reminder_gaps, replacement_gaps

        deck.gaps += [*replacement_gaps(deck), *reminder_gaps(deck)]
    for card, first in zip(deck.cards, original.cards, strict=False):
        card.derived = first.derived or card.derived  # templates ask for keywords by their first names
        card.original = first
    deck.gaps += phrase_gaps(deck)
    # Whether a template prints a name isn't known, so only a deck that translates some is asked for the rest.
    asked = [gap for gap in deck.gaps if deck.phrasebook.phrases or gap.path[:1] != ("phrases",)]
    deck.problems += [gap.problem(deck.language) for gap in asked]
    if not deck.phrasebook.bundled and deck.phrasebook.base != "en" and "In all" not in deck.phrasebook.phrases:
        where = terminal("; `cardgen translate` lists them")
        deck.notes.append(f"cardgen has no words of its own in {deck.language}{where}.")
