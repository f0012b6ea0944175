"""What the editor's forms show: each type's fields with the control that suits them, and each card's typed values.

A declared field gets the control for what it holds. Any other is judged by its name and its values. Pips and a
formula's result count as numbers in the menus of a new check.
"""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from cardgen.core import bundled
from cardgen.deck.cards.fields import Field, label_of
from cardgen.deck.cards.origins import address_of, origin_of
from cardgen.deck.cards.reader import CardType
from cardgen.deck.editions.languages import spelt
from cardgen.deck.editions.untranslated import worded_fields
from cardgen.deck.keys.deck_keys import CARD_KEYS, FIELD_TYPES, WORDED_FIELDS
from cardgen.deck.model import DEFAULT_TEMPLATE, Card, Deck
from cardgen.editor.identities import FieldKeys
from cardgen.editor.messages import Data
from cardgen.editor.state import CardForm, Control, DeckForm, FieldState, TypeState
from cardgen.editor.typed_deck import TypedCard, TypedDeck, node_at, translation_of
from cardgen.editor.wording import file_name
from cardgen.expressions import as_text
from cardgen.sources.editing.changes import data_of
from cardgen.sources.kinds import MARKDOWN_ENDINGS, PICTURE_ENDINGS, YAML
from cardgen.sources.nodes import Node, inside

_ALWAYS_OFFERED = ("title", "text", "art")
_USUAL_KINDS: dict[str, Control] = {"title": "line", "text": "text", "flavor": "text", "art": "picture"}
_DECLARED_KINDS: dict[str, Control] = {
    "integer": "number",
    "number": "number",
    "boolean": "boolean",
    "choice": "choice",
}
_DECLARED_KINDS |= {"list": "list", "effect": "effect", "pips": "line"}
_WORKBOOKS = (".xlsx", ".xlsm", ".ods")
_LONGEST_LINE = 40
_MOST_SAMPLES = 50


def deck_form(typed_deck: TypedDeck, field_keys: FieldKeys) -> DeckForm:
    deck = typed_deck.deck
    by_type: dict[str, list[TypedCard]] = {name: [] for name in deck.types}
    for typed in typed_deck.cards:
        by_type[typed.card.type].append(typed)
    worded = _to_translate(typed_deck)
    fields = {name: _fields(deck, kind, by_type[name], worded) for name, kind in typed_deck.types.items()}
    keys = field_keys.give([field["name"] for each in fields.values() for field in each])
    types: list[TypeState] = []
    for name, unordered in fields.items():
        by_key = {keys[field["name"]]: field for field in unordered}
        for key, field in by_key.items():
            field["key"] = key
        ordered = [by_key[key] for key in field_keys.in_order(name, list(by_key))]
        types.append({"name": name, "count": len(by_type[name]), "fields": ordered})
    used = [effect for card in deck.cards for value in card.fields.values() for effect in _effects_in(value)]
    hand = deck.values.get("hand")
    return {
        "types": types,
        "piles": deck.piles,
        "effects": list(dict.fromkeys([*inside(node_at(deck, deck.path, ("effects",))), *used])),
        "templates": _templates(deck),
        "hand": hand if isinstance(hand, int) and hand > 0 else 5,
    }


def _to_translate(typed_deck: TypedDeck) -> set[str]:
    """Return the fields whose translations a check asks for, so that each has a place to be typed."""
    if not (suffixes := tuple(typed_deck.suffixes)):
        return set()
    deck, filled = typed_deck.deck, {name for typed in typed_deck.cards for name in typed.own}
    translated = [name for name in filled for suffix in suffixes if translation_of(deck, name, suffix) in filled]
    names = {name for name in worded_fields(deck.drafts, translated) if not name.endswith(suffixes)}
    if deck.base_ids:
        # An entry that changes a base's card lacks its other fields, so `note_de` there would be read as a field of
        # its own, unless `note` is known before any card is.
        declared = (name for kind in deck.card_types.values() for name in kind.fields)
        names &= {*WORDED_FIELDS, *declared, *(name for table in deck.tables for name in table.columns)}
    return names


def _effects_in(value: object) -> list[str]:
    return list(value) if isinstance(value, dict) and type(value) is not dict else []


def _templates(deck: Deck) -> list[str]:
    own = deck.folder / "templates"
    names = [path.relative_to(own).with_suffix("").as_posix() for path in deck.sources.under(own, YAML)]
    return list(dict.fromkeys([*names, *_bundled_templates()]))


@cache
def _bundled_templates() -> list[str]:
    return sorted(path.stem for path in bundled.TEMPLATES.glob("*.yaml"))


def _fields(deck: Deck, kind: CardType, cards: Sequence[TypedCard], worded: set[str]) -> list[FieldState]:
    samples: dict[str, list[Node]] = {}
    for typed in cards:
        for name, node in typed.nodes.items():
            if len(found := samples.setdefault(name, [])) < _MOST_SAMPLES and node.value:
                found.append(node)
    files = {typed.card.place.source.path for typed in cards}
    columns = [name for table in deck.tables if table.path in files or not files for name in table.columns]
    used = dict.fromkeys([*samples, *columns, *kind.fields, *kind.defaults])
    names = [name for name in dict.fromkeys(["title", *used, *_ALWAYS_OFFERED]) if name not in (*CARD_KEYS, "type")]
    fields = {name: _field(deck, kind, name, samples.get(name, []), is_used=name in used) for name in names}
    for tag in deck.languages[1:]:
        for name in names:
            key = translation_of(deck, name, f"_{spelt(tag)}")
            # Beside the declaration of the field that it translates, a translation's own is not among the type's.
            paths = (("fields", key), ("types", kind.name, "fields", key))
            is_declared = any(node_at(deck, deck.path, path) for path in paths)
            if key in used or (name in used and (name in worded or is_declared)):
                label = f"{fields[name]['label']} ({tag})"
                fields[key] = {**fields[name], "name": key, "label": label, "required": False, "inherits": False}
    return list(fields.values())


def _field(deck: Deck, card_type: CardType, name: str, samples: Sequence[Node], *, is_used: bool) -> FieldState:
    field = card_type.fields.get(name, Field())
    held = field.of if field.type == "list" else field.type
    refers = "" if held in FIELD_TYPES else held
    kind = _DECLARED_KINDS.get(field.type) or ("reference" if refers else _guessed_kind(name, field, samples))
    is_short = kind == "line" and name != "title" and bool(samples) and all(len(n.value or "") < 12 for n in samples)
    is_pips = field.type == "pips" or (name == "cost" and bool(deck.pips))
    return {
        "key": 0,
        "name": name,
        "label": deck.labels.get(name) or label_of(name),
        "kind": kind,
        "used": is_used,
        "inherits": name in card_type.defaults,
        "of": refers,
        "options": list(field.options),
        "short": is_short,
        "min": field.min,
        "max": field.max,
        "required": field.required,
        "numeric": kind == "number" or is_pips or bool(field.formula),
    }


def _guessed_kind(name: str, field: Field, samples: Sequence[Node]) -> Control:
    values = [node.value for node in samples]
    texts = [value for value in values if isinstance(value, str)]

    def all_match(pattern: str) -> bool:
        return bool(texts) and all(re.fullmatch(pattern, text, re.IGNORECASE) for text in texts)

    if len(texts) < len(values):
        is_flat = all(isinstance(v, list) and all(isinstance(item.value, str) for item in v) for v in values)
        return "list" if is_flat else "data"
    if name in _USUAL_KINDS:
        return _USUAL_KINDS[name]
    if re.search(r"(^|_)colou?r$", name) or all_match(r"#([0-9a-f]{6}|[0-9a-f]{8})"):
        return "colour"
    if re.search(r"(^|_)(icon|image|picture|art)$", name) or any(t.lower().endswith(PICTURE_ENDINGS) for t in texts):
        return "picture"
    if field.type == "any" and all_match(r"[-+]?[0-9]*\.?[0-9]+"):
        return "number"
    if field.type == "any" and all_match("yes|no|true|false"):
        return "boolean"
    return "text" if any(len(text) > _LONGEST_LINE or "\n" in text or "**" in text for text in texts) else "line"


def why_read_only(deck: Deck, path: Path) -> str:
    """Return why the cards of a file can't be edited here, or nothing."""
    name = file_name(path, deck.folder)
    pulled = any(Path(file.name).name == path.name for _, file in deck.links)
    if pulled or path.suffix.lower() in _WORKBOOKS:
        what = (
            "a copy of a Google sheet, which the next refresh replaces" if pulled else "a workbook, which is only read"
        )
        return f"{name} is {what}. Edit it there, or make a CSV to edit here."
    if path.suffix.lower() in MARKDOWN_ENDINGS and any(table.path == path for table in deck.tables):
        return f"{name} is a Markdown list, which is only read. Edit it there, or make a CSV to edit here."
    if deck.sources.is_inherited(path):
        return f"{name} belongs to the deck that this one extends. Open that deck to change it."
    if not deck.sources.is_inside(path):
        return f"{name} lies outside the deck's folder, so it is only read."
    return ""


def cut_from(deck: Deck, card: Card) -> tuple[int, list[tuple[int, int]]] | None:
    """Return which of the deck's lists of pages holds a card, and the page and cell of each of its copies."""
    place = card.place
    for at, each in enumerate(deck.page_lists):
        for page in each.pages:
            is_own = page.own_number == place.line and page.path == place.source.path
            if is_own and (cells := each.copies.get((page.number, place.column))):
                return at, cells
    return None


def why_cut(deck: Deck, card: Card) -> str:
    name = file_name(card.place.source.path, deck.folder)
    return f"This is a finished card, cut from {name}. You can change its copies, or delete it."


def typed_values(typed_deck: TypedDeck, typed: TypedCard) -> dict[str, Data]:
    """Return what a card's form holds."""
    values = {name: data_of(node) for name, node in typed.nodes.items() if node.value is not None}
    values["type"] = typed.card.type
    if typed_deck.is_in_series(typed):
        file, path, _ = address_of(typed_deck.deck, typed.card.place)
        if loop := path and node_at(typed_deck.deck, file, (*path, "for")):
            values["for"] = data_of(loop)
    return values


class CardForms:
    """Gives the editor's part of each card's entry."""

    def __init__(self, typed_deck: TypedDeck) -> None:
        deck = self._deck = typed_deck.deck
        self._typed_deck = typed_deck
        # Such a card is changed by an entry of this deck's own.
        is_inherited = self._is_inherited = cache(deck.sources.is_inherited)
        self._read_only = cache(lambda path: "" if is_inherited(path) else why_read_only(deck, path))

    def __call__(self, typed: TypedCard) -> CardForm:
        card, values = typed.card, typed_values(self._typed_deck, typed)
        is_in_series = self._typed_deck.is_in_series(typed)
        inherited = {name: words for name, node in typed.nodes.items() if (words := self._origin(typed, name, node))}
        locked = dict.fromkeys(card.series if is_in_series else (), "It is set by the series.")
        if self._typed_deck.is_from_base(typed):
            locked["id"] = "It is how this deck finds the card in its base."
        for name, field in typed.type.fields.items():
            if field.formula:
                values[name], inherited[name] = as_text(card.fields.get(name)), f"= {field.formula.name}"
                locked[name] = "It is worked out by a formula."
        cut = None if self._is_inherited(card.place.source.path) else cut_from(self._deck, card)
        if cut:
            locked["copies"] = ""
        return {
            "values": values,
            "inherited": inherited,
            "locked": locked,
            "faulty": card.faulty,
            "series": self._typed_deck.written_with(typed)[0].key if is_in_series else None,
            "readOnly": why_cut(self._deck, card) if cut else self._read_only(card.place.source.path) or None,
            "pageList": cut[0] if cut else None,
            "convertible": bool(card.place.cell),
            "template": card.template.name if card.template else DEFAULT_TEMPLATE,
            "backName": card.back.name if card.back else "none",
        }

    def _origin(self, typed: TypedCard, name: str, node: Node) -> str:
        card, place = typed.card, node.place
        if self._is_inherited(place.source.path):
            return "from the base deck"
        if name in card.series:
            return "from the series"
        # An anchor comes before its aliases, so only a value that stands earlier or elsewhere can be another's.
        is_default = node is typed.type.defaults.get(name)
        if not is_default and place.source is card.place.source and place.line >= card.place.line:
            return ""
        if is_default and node is typed.type.keys.get("defaults", {}).get(name):
            return f"the default of {card.type}"
        if is_default:
            return "the field's default" if typed.type.fields.get(name, Field()).default else "the deck's default"
        origin = origin_of(self._deck, card, name)
        return f"shared, from line {place.line}" if origin and origin.kind in ("alias", "merge") else ""
