"""The keys of a deck file. These definitions both read a deck and make its JSON Schema."""

import re
from collections.abc import Mapping
from typing import Any

from cardgen.core.problems import SLIPS, WARNINGS, Mistake, Problem
from cardgen.core.units import read_length
from cardgen.core.values import as_typed
from cardgen.deck.doubts import DOUBTS
from cardgen.deck.keys.piece_size import SIZE
from cardgen.deck.keys.text_keys import text_keys
from cardgen.deck.lists.keys import ENCODING, list_keys
from cardgen.deck.model import Named
from cardgen.deck.options import READING
from cardgen.sources.limits import MOST_CARDS, too_many_cards
from cardgen.sources.nodes import Node
from cardgen.sources.schema import (
    Key,
    Keyed,
    Kind,
    choice,
    list_of,
    mapping_of,
    read_keys,
    record,
    scalar,
    schema_of,
    text_of,
)

FIELD_TYPES = ("text", "integer", "number", "boolean", "choice", "list", "effect", "pips", "any")
ROLES = ("title", "text", "art", "flavor", "cost", "type", "copies", "id", "pile", "template", "back")

WORDED_FIELDS = ("title", "text", "flavor")
LANGUAGE = re.compile(r"[a-z]{2,3}(?:[-_][A-Za-z0-9]{2,8}){0,2}")
MOST_LANGUAGES = 40

_WORDS = ["string", "number", "boolean"]
_OTHER_DIGITS = re.compile(r"\d+|\d(\.\d+)?[eE]\+?\d+")  # another script's, or a spreadsheet's 1.20E+01
_TIMES = re.compile(r"[x×] ?([0-9]+)|([0-9]+) ?[x×]", re.IGNORECASE)
WIDEST_BLEED = 25
_YES, _NO = ("true", "yes", "y", "on", "x", "1", "✓", "✔"), ("false", "no", "n", "off", "0", "-")


def read_number(node: Node) -> int | float:
    text = text_of(node).strip()
    value = as_typed(text) if node.number is None else node.number
    if isinstance(value, str):
        raise Mistake(f'"{text}" is not a number', "write it in digits, like 3 or 1.5", code="invalid-value")
    return value


def read_flag(text: str) -> bool:
    if text.lower() not in (*_YES, *_NO):
        raise Mistake(f'"{text}" is neither yes nor no', "write yes or no", code="invalid-value")
    return text.lower() in _YES


def read_copies(node: Node) -> int:
    text = text_of(node).strip()
    value = as_typed(text) if node.number is None else node.number
    if isinstance(value, str) and _OTHER_DIGITS.fullmatch(text):
        value = min(float(text), MOST_CARDS + 1)
    if isinstance(value, str) and (times := _TIMES.fullmatch(text)):
        value = as_typed(times[1] or times[2])
    if re.fullmatch(r"[1-9][0-9]*[.,]000", text) and node.number is None:
        raise Mistake(f'"{text}" copies could be read two ways', "write it in digits alone", code="invalid-copies")
    if isinstance(value, str) or value < 0 or value != int(value):
        raise Mistake(
            f'"{text}" is not a whole number of copies',
            "write digits like 3, or 0 to leave the card out",
            code="invalid-copies",
        )
    if value > MOST_CARDS:
        raise too_many_cards()
    return int(value)


def _read_format(text: str) -> int:
    if text != "1":
        raise Mistake(
            f'this cardgen reads deck format 1, not "{text}"',
            "update cardgen, or write format: 1",
            code="invalid-value",
        )
    return 1


def _read_bleed(text: str) -> float:
    if not 0 <= (bleed := read_length(text)) <= WIDEST_BLEED:
        raise Mistake(f'"{text}" can\'t be a bleed', f"write 0 to {WIDEST_BLEED}mm, like 3mm", code="invalid-value")
    return bleed


def _read_seats(text: str) -> int:
    if not re.fullmatch(r"[1-9][0-9]?", text):
        raise Mistake(f'"{text}" is not a number of players', "write a whole number from 1 to 99", code="invalid-value")
    return int(text)


_SEATS = scalar(_read_seats, type="integer", minimum=1)
_PLAYERS = {"min": Key(_SEATS, "The fewest players."), "max": Key(_SEATS, "The most players.")}


def _read_players(node: Node, problems: list[Problem]) -> range | None:
    if isinstance(node.value, str):
        ends = [_read_seats(end.strip()) for end in re.split(r"[-–]|to|\.\.", node.value, maxsplit=1)]
    else:
        before = len(problems)
        found = read_keys(node, _PLAYERS, "players", problems)
        if len(problems) > before:
            return None
        ends = [found[end] for end in _PLAYERS if end in found]
        if len(ends) < 2:
            raise Mistake(
                "players needs both min and max", "write {min: 2, max: 5}, or one number", code="invalid-value"
            )
    if ends[0] > ends[-1]:
        raise Mistake("the fewest players are more than the most", "swap the two numbers", code="invalid-value")
    return range(ends[0], ends[-1] + 1)


def _read_language(text: str) -> str:
    if not LANGUAGE.fullmatch(text):
        raise Mistake(
            f'"{text[:40]}" is not a language\'s code', "write one such as en, de or pt-BR", code="unknown-language"
        )
    return text


_LANGUAGES = list_of(scalar(_read_language, type="string"))


def _read_languages(node: Node, problems: list[Problem]) -> list[str]:
    if len(tags := list(dict.fromkeys(_LANGUAGES.read(node, problems)))) > MOST_LANGUAGES:
        raise Mistake(f"this passes the limit of {MOST_LANGUAGES} languages", "keep those in use", code="over-limit")
    return tags


def _read_same_size(node: Node, problems: list[Problem]) -> list[Named]:
    if isinstance(node.value, str) and node.value.lower() in ("true", "yes", "false", "no"):
        return [Named("text", node.place)] * read_flag(node.value)
    return list(list_of(_NAME).read(node, problems))


def _named(**schema: Any) -> Kind:
    return Kind(lambda node, _: Named(text_of(node).strip(), node.place), {"type": _WORDS, **schema})


def _as_node(**schema: Any) -> Kind:
    """A value that can be read only once the rest of the deck is known."""
    return Kind(lambda node, _: node, schema)


_NAME = _named()
_TEXT = scalar(str, type=_WORDS)
_NUMBER = Kind(lambda node, _: read_number(node), {"type": "number"})
_COPIES = Kind(lambda node, _: read_copies(node), {"type": "integer", "minimum": 0, "maximum": MOST_CARDS})
_FLAG = scalar(read_flag, type=["boolean", "string"])
_FIELD_TYPE = _named(examples=list(FIELD_TYPES))

_TEMPLATE = Key(_NAME, "The template that draws the front.", names="template")
_BACK = Key(_NAME, "A template or picture for the back, card:ID for another card's front, or none.", names="back")
_PILE = Key(_NAME, "The pile that it is shuffled into.", names="pile")

FIELD_KEYS = {
    "type": Key(
        _FIELD_TYPE, "What it holds. A card type's name makes it a reference to one such card.", names="field type"
    ),
    "of": Key(_FIELD_TYPE, "What a list holds: a field type or a card type.", names="field type"),
    "options": Key(list_of(_TEXT), "The values that a choice allows."),
    "min": Key(_NUMBER, "The least: a number's value, or the length of a list or text."),
    "max": Key(_NUMBER, "The most: a number's value, or the length of a list or text."),
    "required": Key(_FLAG, "Whether every card must fill it."),
    "default": Key(_as_node(), "Its value on cards that leave it blank."),
    "label": Key(_TEXT, "Its printed name."),
    "formula": Key(_NAME, "What it is worked out from, such as card.attack + card.health.", names="expression"),
}

CARD_KEYS = {
    "id": Key(_NAME, "A name for references, selectors and files. By default it is made from the title."),
    "copies": Key(_COPIES, "How many of it the deck holds; 0 leaves it out. By default copies_per_rule, or else 1."),
    "pile": _PILE,
    "template": _TEMPLATE,
    "back": _BACK,
    "for": Key(
        _as_node(type="object", additionalProperties={"type": ["array", "string"]}),
        "Lists of values by field: the entry stands for a card with every combination.",
    ),
}

USUAL_FIELDS = {
    "title": "The card's name.",
    "text": "Its rules: **bold**, *italic*, ==highlight== and :icon-name: work here.",
    "art": "A bundled icon's name, or a picture file.",
    "cost": "Shown in a corner by the default template.",
    "type": "In a plain list, the card's type.",
    "flavor": "A line of story, in italics.",
}

TABLE_KEYS = list_keys(_NAME)


def _card_schema() -> dict[str, Any]:
    usual = {name: {"description": doc} for name, doc in USUAL_FIELDS.items()}
    return {"type": "object", "properties": usual | schema_of(CARD_KEYS)["properties"]}


def _read_field(node: Node, problems: list[Problem]) -> dict[str, Any]:
    if isinstance(node.value, str):
        return {"type": Named(node.value, node.place)}
    return {} if node.value is None else read_keys(node, FIELD_KEYS, "a field", problems)


CARD_LIST_SCHEMA = {"type": "array", "items": _card_schema() | {"type": ["object", *_WORDS]}}

_FIELD = Kind(_read_field, {"anyOf": [_FIELD_TYPE.schema, schema_of(FIELD_KEYS), {"type": "null"}]})
_SHARED: Mapping[str, Key] = {
    "template": _TEMPLATE,
    "back": _BACK,
    "size": Key(
        SIZE, "A preset (poker by default), a size such as 63x88mm, 30mm round, 50mm hex, or an SVG's outline."
    ),
    "tiled": Key(_FLAG, "Whether a piece that is larger than the paper is printed in parts that join."),
    "standee": Key(_FLAG, "Whether its front and back are joined at the top, and have feet to stand on."),
    "same_size": Key(
        Kind(_read_same_size, {"type": ["boolean", "string", "array"], "items": {"type": "string"}}),
        "The fields that print at one type size on all cards of a type; true means text.",
        names="field",
    ),
    "fields": Key(mapping_of(_FIELD), "What the cards' fields may hold.", names=Keyed("field", FIELD_KEYS)),
    "defaults": Key(
        mapping_of(_as_node())._replace(schema=_card_schema()),
        "Values for whatever a card leaves blank.",
        names=Keyed("field"),
    ),
    "cards": Key(
        _as_node(anyOf=[CARD_LIST_SCHEMA, {"type": "string"}, {**schema_of(TABLE_KEYS), "required": ["file"]}]),
        "A list of cards, or the files that hold them: YAML, JSON, CSV, TSV, xlsx, ods or Markdown.",
        names="cards",
    ),
}

TYPE_KEYS = {
    **_SHARED,
    "pile": _PILE,
    "copies_per_rule": Key(_COPIES, "How many of each card the playable deck holds, unless the card has `copies`."),
}

PLACES = ("corner", "stats", "text", "list", "tags", "flags", "flavor", "footer")


def _read_place(node: Node, problems: list[Problem]) -> Named:
    return Named(choice(PLACES).read(node, problems), node.place)


LOOK_KEYS = {
    "font": Key(_NAME, "The font of running text."),
    "heading_font": Key(_NAME, "The font of titles."),
    "label_font": Key(_NAME, "The font of costs, types and statistics."),
    "ink": Key(_NAME, "The colour of text."),
    "accent": Key(_NAME, "The colour of headings and ornaments."),
    "paper": Key(_NAME, "The light colour behind text."),
    "dark": Key(_NAME, "The main colour, which carries white text."),
    "colors": Key(
        mapping_of(_NAME),
        "The colour of each type, pile, suit, rarity, statistic, pip's frame or value of `color`, by name.",
        names=Keyed("look name"),
    ),
    "icons": Key(mapping_of(_NAME), "The icon of each statistic or suit, by name.", names=Keyed("look name")),
    "hide": Key(list_of(_NAME), "Fields that the looks leave off the cards, such as notes.", names="field"),
    "places": Key(
        mapping_of(Kind(_read_place, choice(PLACES).schema)),
        "Where the look prototype puts a field, by its name.",
        names=Keyed("field"),
    ),
    "emblem": Key(_NAME, "The game's icon or picture, for backs and for trading or market cards with no art."),
    "footer": Key(_NAME, "Small print for the foot of each trading card."),
    "framing": Key(
        _named(type=["boolean", "string"]), "Whether every look takes a card's zoom and focus for its picture."
    ),
}
_LOOK = record(LOOK_KEYS, "look")


def _read_look(node: Node, problems: list[Problem]) -> dict[str, Named]:
    """An entry of a mapping or a list becomes a key such as `colors.red` or `hide.0`."""
    look: dict[str, Named] = {}
    for key, value in _LOOK.read(node, problems).items():
        if isinstance(value, Named):
            look[key] = value
        else:
            entries = value.items() if isinstance(value, dict) else enumerate(value)
            look |= {f"{key}.{name}": each for name, each in entries}
    return look


_BETTER = choice(("high", "low", "neither"))


def _read_better(node: Node, problems: list[Problem]) -> Named:
    return Named(_BETTER.read(node, problems), node.key_place or node.place)


_PILE_KEYS = {
    "back": _BACK,
    "face_down": Key(_FLAG, "Whether its cards are played face down, so that their fronts must have one edge colour."),
}
TEXT_KEYS = text_keys(_FLAG)

DECK_KEYS = {
    "format": Key(scalar(_read_format, const=1), "The version of the deck format: 1."),
    "extends": Key(_NAME, "The deck that this one changes or adds to: its file or its folder."),
    "remove": Key(
        list_of(_NAME), "The ids of the base's cards, and the rules of its checks, to leave out.", names="card"
    ),
    "name": Key(_TEXT, "The game's title. By default it is the name of its folder or file."),
    "version": Key(_TEXT, "Printed in the sheets' footer, and part of a release's name."),
    "players": Key(
        Kind(_read_players, {"anyOf": [schema_of(_PLAYERS), {"type": ["integer", "string"]}]}),
        "How many can play: {min: 2, max: 5}, 2-5 or one number.",
    ),
    "values": Key(mapping_of(_as_node()), "The game's numbers, for the rule sheet, checks, templates and playtests."),
    "rulebook": Key(_NAME, "The Markdown file of the rule sheet."),
    "paper": Key(_named(examples=["a4", "letter"]), "The paper to print on."),
    "engine": Key(_NAME, "The playtest engine that knows the game's rules."),
    "box": Key(_NAME, "A template for the front of the tuck box.", names="template"),
    "look": Key(_LOOK._replace(read=_read_look), "The game's fonts and colours.", names=LOOK_KEYS),
    "fonts": Key(list_of(_NAME), "Fonts to try first for characters that a font lacks."),
    "icons": Key(mapping_of(_NAME), "The game's own symbols and their files, as in {gold: art/gold.svg} for :gold:."),
    "languages": Key(
        _LANGUAGES._replace(read=_read_languages), "Codes such as en or de. The first is that of the plain fields."
    ),
    "translations": Key(
        mapping_of(_NAME),
        "A translator's YAML file or table for each language, as in {de: de.yaml}.",
        names=Keyed(None, "translation"),
    ),
    "phrases": Key(
        mapping_of(_TEXT),
        "What prints in place of a type's name, a template's words or cardgen's own.",
        names=Keyed("phrase", "jinja"),
    ),
    **TEXT_KEYS,
    "ignore": Key(list_of(choice(WARNINGS | DOUBTS | SLIPS)), READING["ignore"].help),
    "encoding": ENCODING,
    "art_folder": Key(_NAME, READING["art_folder"].help),
    "art_bleed": Key(scalar(_read_bleed, type=["string", "number"]), READING["art_bleed"].help),
    "effects": Key(
        mapping_of(_NAME), "The sentence that each effect prints as; {{ n }} is its value.", names=Keyed(None, "jinja")
    ),
    "piles": Key(
        mapping_of(record(_PILE_KEYS, "a pile")), "Cards that are shuffled together.", names=Keyed("pile", _PILE_KEYS)
    ),
    "types": Key(
        mapping_of(record(TYPE_KEYS, "a type")),
        "The kinds of card, each with its settings and cards.",
        names=Keyed("type", TYPE_KEYS),
    ),
    "better": Key(
        mapping_of(_BETTER._replace(read=_read_better)),
        "Whether a field's number is better high, low or neither, for comparing the cards' prices.",
        names=Keyed("field"),
    ),
    "checks": Key(list_of(_as_node()), "What must be true of the deck before it prints.", names="check"),
    **_SHARED,
}
