"""Every key that a template may hold. The loader validates with these tables, and the JSON Schema is made from them."""

from functools import cache
from typing import Any

from cardgen.layout.layers.table import LAYER_KINDS
from cardgen.layout.template import cases
from cardgen.layout.template import readers as read
from cardgen.layout.template.settings import COMMON, LAYERS_SCHEMA, MAPPING_SCHEMA, Setting, fill_setting

LAYERS = {name: {name: kind.value} | COMMON | kind.settings for name, kind in LAYER_KINDS.items()}
STYLE = {
    key: setting for keys in LAYERS.values() for key, setting in keys.items() if setting.read and key not in LAYERS
} | {"style": COMMON["style"]}
FILE = {
    "format": Setting("The template format: 1.", read.choice("1")),
    "extends": Setting("A template to start from."),
    "background": fill_setting("A fill for the whole card and its bleed."),
    "safe": Setting("How far text keeps from the cut: 3 mm, or less on a small piece.", read.millimetres),
    "dpi": Setting("How many px make an inch, in a length or type size such as 57px: 300.", read.number(10, 9600)),
    "change": Setting(
        "Keys for the inherited layers, by their names.",
        None,
        MAPPING_SCHEMA | {"additionalProperties": {"$ref": "#/definitions/change"}},
    ),
    "vars": Setting(
        "Named values, worked out in order. A colour or gradient is used by its bare name.", None, MAPPING_SCHEMA
    ),
    "styles": Setting(
        "Named sets of layer keys.", None, MAPPING_SCHEMA | {"additionalProperties": {"$ref": "#/definitions/style"}}
    ),
    "slots": Setting("Layers for the parent's slots.", None, MAPPING_SCHEMA | {"additionalProperties": LAYERS_SCHEMA}),
    "layers": Setting("The layers, painted first to last.", None, LAYERS_SCHEMA),
}


@cache
def changeable_keys(kind: str) -> dict[str, Setting]:
    """A change can't give a layer another name or other layers."""
    return {key: each for key, each in LAYERS[kind].items() if (each.read or key in COMMON) and key != "name"}


def _value(setting: Setting) -> dict[str, Any]:
    return {"anyOf": [setting.schema, {"$ref": "#/definitions/cases"}]} if setting.read else setting.schema


def _change() -> dict[str, Any]:
    """The kind isn't known here, so a key may hold whatever it can on any kind."""
    docs = {key: setting.doc for kind in LAYERS for key, setting in changeable_keys(kind).items()}
    properties = {key: {"description": doc} for key, doc in docs.items()}
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _object(keys: dict[str, Setting]) -> dict[str, Any]:
    properties = {name: {"description": setting.doc, **_value(setting)} for name, setting in keys.items()}
    return {"type": "object", "properties": properties, "additionalProperties": False}


def template_schema() -> dict[str, Any]:
    layer = {
        "type": "object",
        "anyOf": [{"required": [kind]} for kind in LAYERS],
        "properties": {kind: {"description": keys[kind].doc} for kind, keys in LAYERS.items()},
        "dependencies": {kind: _object(keys) for kind, keys in LAYERS.items()},
    }
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "cardgen template",
        **_object(FILE),
        "definitions": {"layer": layer, "style": _object(STYLE), "change": _change(), "cases": cases.SCHEMA},
    }
