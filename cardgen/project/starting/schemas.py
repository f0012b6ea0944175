"""JSON Schema for the files that a designer writes, made from the definitions that validate them."""

import json
from typing import Any

from cardgen.checks.run import CHECK_KEYS
from cardgen.deck.editions.translations import TRANSLATED_KEYS
from cardgen.deck.keys.deck_keys import CARD_LIST_SCHEMA, DECK_KEYS
from cardgen.layout.template.keys import template_schema
from cardgen.sources.schema import schema_of

_DRAFT = {"$schema": "http://json-schema.org/draft-07/schema#"}
_ANCHORS = {"^_": {"description": "Holds anchors."}}
_TRANSLATIONS = {"._[a-z]{2}([-_][A-Za-z0-9]{2,8})?$": {"description": "The key before the _, in another language."}}


def schema_for(kind: str) -> dict[str, Any]:
    """`kind` is deck, cards (a file that lists cards), translation (a translator's file) or template."""
    if kind == "template":
        return template_schema()
    if kind == "cards":
        return {**_DRAFT, "title": "cardgen card list", **CARD_LIST_SCHEMA}
    if kind == "translation":  # nearly any of its values may be left blank, so only its keys are held to
        keys = {key: {"description": DECK_KEYS[key].doc} for key in TRANSLATED_KEYS}
        keys["cards"] = {"description": "Each card's translated fields, under its id."}
        own = {"properties": keys, "patternProperties": _ANCHORS, "additionalProperties": False}
        return {**_DRAFT, "title": "cardgen translation", "type": ["object", "array"], **own}
    deck = schema_of(DECK_KEYS)
    deck["properties"]["checks"] = {
        "description": DECK_KEYS["checks"].doc,
        "type": ["array", "null"],
        "items": schema_of(CHECK_KEYS),
    }
    patterns = _ANCHORS | _TRANSLATIONS
    return {**_DRAFT, "title": "cardgen deck", **_with_translations(deck), "patternProperties": patterns}


def _with_translations(schema: Any) -> Any:
    if isinstance(schema, list):
        return [_with_translations(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    patterns = {"patternProperties": _TRANSLATIONS} if schema.get("additionalProperties") is False else {}
    return {key: _with_translations(each) for key, each in schema.items()} | patterns


def schema_file(kind: str) -> bytes:
    return json.dumps(schema_for(kind), indent=2).encode() + b"\n"
