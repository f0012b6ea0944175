"""What the editor's forms show: each type's fields with the control that suits them, and each card's typed values."""

import os
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from cardgen.core import bundled
from cardgen.deck.cards.fields import Field, label_of
from cardgen.deck.cards.origins import address_of, origin_of
from cardgen.deck.cards.reader import CardType, Draft
from cardgen.deck.editions.languages import spelt
from cardgen.deck.keys.deck_keys import CARD_KEYS, FIELD_TYPES, WORDED_FIELDS
from cardgen.deck.model import DEFAULT_TEMPLATE, Card, Deck
from cardgen.editor.summary import Entry
from cardgen.expressions import as_text
from cardgen.sources.editing.changes import data_of
from cardgen.sources.kinds import PICTURE_ENDINGS, YAML
from cardgen.sources.nodes import Node, inside
from cardgen.sources.spans import KeyPath

_ALWAYS_OFFERED = ("title", "text", "art")
_USUAL_KINDS = {"title": "line", "text": "text", "flavor": "text", "art": "picture"}
_DECLARED_KINDS = {"integer": "number", "number": "number", "boolean": "boolean", "choice": "choice"}
_DECLARED_KINDS |= {"list": "list", "effect": "effect", "pips": "line"}
_WORKBOOKS = (".xlsx", ".xlsm", ".ods")
_LONGEST_LINE = 40
_MOST_SAMPLES = 50


def drafts_of(deck: Deck) -> Sequence[Draft]:
    return deck.drafts


def types_of(deck: Deck) -> dict[str, CardType]:
    return {name: deck.card_types[name] for name in deck.types if name in deck.card_types}


def deck_form(deck: Deck) -> Entry:
    by_type: dict[str, list[Draft]] = {name: [] for name in deck.types}
    for draft in drafts_of(deck):
        by_type[draft.card.type].append(draft)
    top = inside(deck.sources.trees.get(Path(os.path.abspath(deck.path))))
    used = [effect for card in deck.cards for value in card.fields.values() for effect in _effects_in(value)]
    hand = deck.values.get("hand")
    return {
        "types": [
            {"name": name, "count": len(by_type[name]), "fields": _fields(deck, kind, by_type[name])}
            for name, kind in types_of(deck).items()
        ],
        "piles": deck.piles,
        "effects": list(dict.fromkeys([*inside(top.get("effects")), *used])),
        "templates": _templates(deck),
        "hand": hand if isinstance(hand, int) and hand > 0 else 5,
    }


def _effects_in(value: object) -> list[str]:
    return list(value) if isinstance(value, dict) and type(value) is not dict else []


def _templates(deck: Deck) -> list[str]:
    own = deck.folder / "templates"
    names = [path.relative_to(own).with_suffix("").as_posix() for path in deck.sources.under(own, YAML)]
    return list(dict.fromkeys([*names, *_bundled_templates()]))


@cache
def _bundled_templates() -> list[str]:
    return sorted(path.stem for path in bundled.TEMPLATES.glob("*.yaml"))


def _fields(deck: Deck, kind: CardType, drafts: Sequence[Draft]) -> list[Entry]:
    samples: dict[str, list[Node]] = {}
    for draft in drafts:
        for name, node in draft.id_source.entries.items():
            if len(found := samples.setdefault(name, [])) < _MOST_SAMPLES and node.value:
                found.append(node)
    files = {draft.card.place.source.path for draft in drafts}
    columns = [name for table in deck.tables if table.path in files or not files for name in table.columns]
    used = dict.fromkeys([*samples, *columns, *kind.fields, *kind.defaults])
    names = [name for name in dict.fromkeys(["title", *used, *_ALWAYS_OFFERED]) if name not in (*CARD_KEYS, "type")]
    fields = {
        name: {"name": name, "label": deck.labels.get(name) or label_of(name), "used": name in used}
        | {"inherits": name in kind.defaults}
        | _control(name, kind.fields.get(name, Field()), samples.get(name, []))
        for name in names
    }
    for tag in deck.languages[1:]:
        for name in names:
            if (key := f"{name}_{spelt(tag)}") in used or (name in WORDED_FIELDS and name in used):
                own = {"name": key, "label": f"{fields[name]['label']} ({tag})", "used": True}
                fields[key] = fields[name] | own | {"required": False, "inherits": False}
    return list(fields.values())


def _control(name: str, field: Field, samples: Sequence[Node]) -> Entry:
    held = field.of if field.type == "list" else field.type
    refers = "" if held in FIELD_TYPES else held
    kind = _DECLARED_KINDS.get(field.type) or ("reference" if refers else _guessed_kind(name, field, samples))
    is_short = kind == "line" and name != "title" and bool(samples) and all(len(n.value or "") < 12 for n in samples)
    limits = {"min": field.min, "max": field.max, "required": field.required}
    limits["numeric"] = kind == "number" or field.type == "pips" or bool(field.formula)
    return {"kind": kind, "of": refers, "options": field.options, "short": is_short, **limits}


def _guessed_kind(name: str, field: Field, samples: Sequence[Node]) -> str:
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
    pulled = any(Path(file.name).name == path.name for _, file in deck.links)
    if pulled or path.suffix.lower() in _WORKBOOKS:
        what = "a copy of a Google sheet, which the next pull replaces" if pulled else "a workbook, which is only read"
        return f"{path.name} is {what}. Edit it there, or make a CSV to edit here."
    if deck.sources.is_inherited(path):
        return f"{path.name} belongs to the deck that this one extends. Open that deck to change it."
    if not deck.sources.is_inside(path):
        return f"{path.name} lies outside the deck's folder, so it is only read."
    return ""


def _series_of(deck: Deck, card: Card) -> Node | None:
    address = address_of(deck, card.place)
    return inside(node_at(deck, address.file, address.path)).get("for") if address.path else None


def node_at(deck: Deck, file: Path, path: KeyPath) -> Node | None:
    node = deck.sources.trees.get(Path(os.path.abspath(file)))
    for key in path:
        if isinstance(key, int):
            node = node.value[key] if node and isinstance(node.value, list) else None
        else:
            node = inside(node).get(key)
    return node


class CardForms:
    """Gives the editor's part of each card's entry."""

    def __init__(self, deck: Deck) -> None:
        self._deck = deck
        self._is_inherited = cache(deck.sources.is_inherited)  # such a card is changed by an entry of this deck's own
        self._read_only = cache(lambda path: "" if self._is_inherited(path) else why_read_only(deck, path))

    def __call__(self, draft: Draft) -> Entry:
        card, kind, (_, _, entries, series) = draft
        values = {name: data_of(node) for name, node in entries.items() if node.value is not None}
        values["type"] = card.type
        if series and (loop := _series_of(self._deck, card)):
            values["for"] = data_of(loop)
        inherited = {name: words for name, node in entries.items() if (words := self._origin(draft, name, node))}
        locked = dict.fromkeys(series, "It is set by the series.")
        for name, field in kind.fields.items():
            if field.formula:
                values[name], inherited[name] = as_text(card.fields.get(name)), f"= {field.formula.name}"
                locked[name] = "It is worked out by a formula."
        path = card.place.source.path
        return {
            "values": values,
            "inherited": inherited,
            "locked": locked,
            "faulty": card.faulty,
            "series": bool(series),
            "readOnly": self._read_only(path) or None,
            "convertible": bool(card.place.cell),
            "template": card.template.name if card.template else DEFAULT_TEMPLATE,
            "backName": card.back.name if card.back else "none",
        }

    def _origin(self, draft: Draft, name: str, node: Node) -> str:
        card, place = draft.card, node.place
        if name in draft.id_source.series:
            return "from the series"
        if self._is_inherited(place.source.path):
            return "from the base deck"
        # An anchor comes before its aliases, so only a value that stands earlier or elsewhere can be another's.
        is_default = node is draft.type.defaults.get(name)
        if not is_default and place.source is card.place.source and place.line >= card.place.line:
            return ""
        if is_default and node is draft.type.keys.get("defaults", {}).get(name):
            return f"the default of {card.type}"
        if is_default:
            return "the field's default" if draft.type.fields.get(name, Field()).default else "the deck's default"
        origin = origin_of(self._deck, card, name)
        return f"shared, from line {place.line}" if origin and origin.kind in ("alias", "merge") else ""
