"""Every key that a template may hold. The loader validates with these tables, and the JSON Schema is made from them."""

from typing import Any

from cardgen.layout.layers.table import LAYER_KINDS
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
    "safe": Setting("How far text keeps from the cut.", read.millimetres),
    "vars": Setting("Named values, worked out in order.", None, MAPPING_SCHEMA),
    "styles": Setting(
        "Named sets of layer keys.", None, MAPPING_SCHEMA | {"additionalProperties": {"$ref": "#/definitions/style"}}
    ),
    "slots": Setting("Layers for the parent's slots.", None, MAPPING_SCHEMA | {"additionalProperties": LAYERS_SCHEMA}),
    "layers": Setting("The layers, painted first to last.", None, LAYERS_SCHEMA),
}


def _object(keys: dict[str, Setting]) -> dict[str, Any]:
    properties = {name: {"description": setting.doc, **setting.schema} for name, setting in keys.items()}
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
        "definitions": {"layer": layer, "style": _object(STYLE)},
    }
