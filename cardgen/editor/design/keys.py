"""The inspector's keys. They come from the tables that the template schema is made from, so none is left out."""

from typing import Any, NamedTuple

from cardgen.editor.design.identities import LISTS
from cardgen.editor.design.tree import ART, LayerTree, Spot, TreeLayer
from cardgen.layout.template import readers
from cardgen.layout.template.keys import FILE, LAYERS
from cardgen.layout.template.settings import MAPPING_SCHEMA, SCALAR_SCHEMA, Setting
from cardgen.sources.editing.changes import data_of
from cardgen.sources.nodes import inside

_NAMES = ("name", "slot", "use", "qr", "within", "extends")
_VAR = Setting("A value that layers use by its name.", None, {"type": ["string", "array", "object"]})
_STYLE = Setting("Keys that a layer takes by naming this style.", None, MAPPING_SCHEMA)


class TypedKey(NamedTuple):
    setting: Setting
    spot: Spot  # where it is typed, or would be
    own: Any = None


def inspector_keys() -> dict[str, list[dict[str, Any]]]:
    """Return each kind's keys, with the one that starts it first."""
    return {
        kind: [key_entry(name, setting) for name, setting in keys.items() if name != LISTS.get(kind)]
        for kind, keys in LAYERS.items()
    }


def key_entry(name: str, setting: Setting) -> dict[str, Any]:
    options = setting.schema.get("anyOf", [{}])[0].get("enum", [])
    return {"name": name, "doc": setting.doc, "control": _control(name, setting), "options": options}


def _control(name: str, setting: Setting) -> str:
    if "anyOf" in setting.schema:
        return "choice"
    if setting.read is readers.flag:
        return "flag"
    if setting.is_fill and "boolean" not in setting.schema["type"]:
        return "colour"
    if name in ("if", "for", "path", "along") or setting.schema == MAPPING_SCHEMA:
        return "code"
    if name in ("font", "text", *ART):
        return "picture" if name in ART else name
    return "number" if setting.schema == SCALAR_SCHEMA and name not in _NAMES else "line"


def typed_keys(tree: LayerTree, layer: TreeLayer) -> dict[str, TypedKey]:
    """Return every key that a layer may have. The root has the template's, with names such as vars.ink."""
    if layer.parent:
        known = LAYERS[layer.kind].items()
        return {
            name: TypedKey(setting, layer.spot.at(name), layer.own.get(name))
            for name, setting in known
            if name != LISTS.get(layer.kind)
        }
    plain = {name: setting for name, setting in FILE.items() if setting.schema.get("type") not in ("array", "object")}
    keys = {name: TypedKey(setting, layer.spot.at(name)) for name, setting in plain.items()}
    for file in reversed(layer.spot.template.files):
        spot = layer.spot._replace(file=file)
        for name, node in tree.keys_in(file).items():
            if name in plain and (name != "extends" or file == layer.spot.file):
                keys[name] = TypedKey(plain[name], spot.at(name), data_of(node))
            elif setting := {"vars": _VAR, "styles": _STYLE}.get(name):
                for entry, each in inside(node).items():
                    keys[f"{name}.{entry}"] = TypedKey(setting, spot.at(name, entry), data_of(each))
    return keys


def new_key(layer: TreeLayer, name: str) -> TypedKey | None:
    """Return a var or a style that the template doesn't have yet."""
    group, _, entry = name.partition(".")
    setting = {"vars": _VAR, "styles": _STYLE}.get(group)
    return TypedKey(setting, layer.spot.at(group, entry)) if setting and entry and not layer.parent else None
