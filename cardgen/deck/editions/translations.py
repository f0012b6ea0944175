"""A translator's own file, and the rule sheet in another language."""

from pathlib import Path, PurePosixPath
from typing import NamedTuple

from cardgen.core.problems import Mistake, Problem
from cardgen.core.surface import terminal, where_ids_are
from cardgen.core.words import suggest
from cardgen.deck.editions.gaps import Gap
from cardgen.deck.editions.languages import Languages, spelt
from cardgen.deck.editions.translation_table import read_translator_s_table
from cardgen.deck.lists.loader import ListLoader
from cardgen.deck.model import Deck, Named
from cardgen.sources.kinds import CARD_LIST, MARKDOWN, TABLE_ENDINGS, YAML_ENDINGS
from cardgen.sources.nodes import Node, inside

# What a translator's file may hold besides `cards`.
TRANSLATED_KEYS = (
    "name",
    "effects",
    "keywords",
    "replace",
    "phrases",
    "values",
    "fields",
    "types",
    "rulebook",
    "look",
    "fonts",
)


class Translated(NamedTuple):
    top: Node  # a deck file's keys, in the chosen language
    cards: dict[str, Node]  # from its translator's file, by id


def translated(deck: Deck, top: Node, languages: Languages, lists: ListLoader) -> Translated:
    top, cards = languages.localised(top), dict[str, Node]()
    if languages.chosen and "phrases" in inside(top) and inside(top)["phrases"].place not in languages.translated:
        top = _with(top, {key: node for key, node in inside(top).items() if key != "phrases"})
    for tag, named in inside(inside(top).get("translations")).items():
        if spelt(tag) not in languages.every:
            hint = f"add {tag} to the deck's languages, after the first"
            deck.problems.append(
                Problem(f'the deck has no language "{tag}"', named.key_place, hint, code="unknown-language")
            )
        elif spelt(tag) == spelt(languages.chosen) and isinstance(named.value, str):
            try:
                settings, cards = read_translation(deck, tag, named, lists)
                top = languages.overlaid(top, settings)
            except Mistake as mistake:
                deck.problems.append(mistake.at(named.place))
    values = inside(inside(top).get("values"))
    languages.values.update(name for name, node in values.items() if node.place in languages.translated)
    return Translated(top, cards)


def _with(node: Node, entries: dict[str, Node]) -> Node:
    return Node(entries, node.place, node.key_place)


def read_translation(deck: Deck, language: str, named: Node, lists: ListLoader) -> tuple[Node, dict[str, Node]]:
    """Return the settings in a translator's file, and its cards by id. Raises Mistake."""
    sources, problems = deck.sources, deck.problems
    path = sources.require(str(named.value), CARD_LIST, sources.folders(named.place.source.path)[0])
    top = read_translator_s_table(deck, path, language) if path.suffix.lower() in TABLE_ENDINGS else None
    if not top and path.suffix.lower() not in YAML_ENDINGS:
        # Its columns are none of the deck's own.
        tables, labels, notes = list(deck.tables), dict(deck.labels), list(deck.notes)
        rows = lists.entries(named, [])
        deck.tables, deck.labels, deck.notes = tables, labels, notes
        return _with(named, {}), _by_id(rows, problems)
    deck.files.append(path)
    top = top or sources.read_yaml(path, problems, named_at=named.place, belongs=_is_translation) or _with(named, {})
    if isinstance(top.value, str):
        raise Mistake("this file holds no translation", terminal("cardgen translate writes one"), code="not-a-deck")
    entries = {"cards": top} if isinstance(top.value, list) else inside(top)
    for key in [key for key in entries if key not in (*TRANSLATED_KEYS, "cards") and not key.startswith("_")]:
        hint = suggest(key, (*TRANSLATED_KEYS, "cards"), "put each card under cards:, by its id")
        problems.append(Problem(f'a translation has no key "{key}"', entries[key].key_place, hint, code="unknown-key"))
    # A keyword may well have no reminder.
    settings = {
        key: node if key == "keywords" else _filled(node) for key, node in entries.items() if key in TRANSLATED_KEYS
    }
    for kind in inside(settings.get("types")).values():
        for key in [key for key in inside(kind) if key != "fields"]:
            message, hint = f"a translation can't change a type's \"{key}\"", "give only its fields' labels here"
            problems.append(Problem(message, inside(kind).pop(key).key_place, hint, code="unknown-key"))
    cards = entries.get("cards")
    by_id = _by_id(cards.value, problems) if cards and isinstance(cards.value, list) else inside(cards)
    return _with(top, {key: node for key, node in settings.items() if node.value}), by_id


def _is_translation(top: Node) -> bool:
    return isinstance(top.value, list) or "cards" in inside(top) or inside(top).keys() <= set(TRANSLATED_KEYS)


def _filled(node: Node) -> Node:
    """A blank is a translation that is still to be made."""
    if not isinstance(node.value, dict):
        return node
    entries = {key: _filled(each) for key, each in node.value.items()}
    return _with(node, {key: each for key, each in entries.items() if each.value})


def _by_id(rows: list[Node], problems: list[Problem]) -> dict[str, Node]:
    found = {}
    for row in rows:
        entries = dict(inside(row))
        if (given := entries.pop("id", None)) and isinstance(given.value, str):
            found[given.value.strip()] = Node(entries, row.place, given.place)
        else:
            hint = f"give it the card's id; {where_ids_are()}"
            problems.append(Problem("this translation names no card", row.place, hint, code="unknown-card"))
    return found


def translated_rules(deck: Deck, rulebook: Named, path: Path) -> Path:
    """Return `rules.de.md` for `rules.md`, if there is one. Raises Mistake."""
    tags = dict.fromkeys([deck.language, deck.phrasebook.base])
    names = [PurePosixPath(path.name).with_suffix(f".{tag}{path.suffix}").name for tag in tags]
    for name in names:
        if found := deck.sources.find(name, MARKDOWN, [path.parent]):
            return found
    cure = terminal(f"write {names[0]} beside {path.name}", page="choose that language, and open the Rules view")
    deck.gaps.append(Gap((), names[0], rulebook.place, "the rule sheet", cure))
    return path
