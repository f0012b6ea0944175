"""The inspector's keys. They come from the tables that the template schema is made from, so none is left out."""

from pathlib import Path
from typing import Any, NamedTuple

from cardgen.editor.design.identities import LISTS
from cardgen.editor.design.tree import ART, LayerTree, Spot, TreeLayer
from cardgen.layout.template import readers
from cardgen.layout.template.fills import read_fill
from cardgen.layout.template.keys import FILE, LAYERS, changeable_keys
from cardgen.layout.template.settings import MAPPING_SCHEMA, SCALAR_SCHEMA, Setting
from cardgen.sources.editing.changes import data_of
from cardgen.sources.nodes import Node, inside
from cardgen.sources.spans import KeyPath

_NAMES = ("name", "slot", "use", "qr", "within", "extends")
_VAR = Setting("A value that layers use by its name.", None, {"type": ["string", "array", "object"]})
_STYLE = Setting("Keys that a layer takes by naming this style.", None, MAPPING_SCHEMA)


class TypedKey(NamedTuple):
    setting: Setting
    spot: Spot  # where it is typed, or would be
    own: Any = None
    given: tuple[str, Any] = ("", None)  # what holds while it isn't typed there, and where that comes from


def inspector_keys() -> dict[str, list[dict[str, Any]]]:
    """Return each kind's keys, with the one that starts it first."""
    return {
        kind: [key_entry(name, setting) for name, setting in keys.items() if name != LISTS.get(kind)]
        for kind, keys in LAYERS.items()
    }


def key_entry(name: str, setting: Setting) -> dict[str, Any]:
    options = setting.schema.get("anyOf", [{}])[0].get("enum", [])
    entry = {"name": name, "doc": setting.doc, "control": _control(name, setting), "options": options}
    return entry | {"gradients": setting.read is read_fill}


def _control(name: str, setting: Setting) -> str:
    if "anyOf" in setting.schema:
        return "choice"
    if setting.read is readers.flag:
        return "flag"
    if name == "vars.chosen_hue" or (setting.is_fill and "boolean" not in setting.schema["type"]):
        return "colour"
    if name in ("if", "for", "path", "along") or setting.schema == MAPPING_SCHEMA:
        return "code"
    if name in ("font", "text", *ART):
        return "picture" if name in ART else name
    return "number" if setting.schema == SCALAR_SCHEMA and name not in _NAMES else "line"


def typed_keys(tree: LayerTree, layer: TreeLayer) -> dict[str, TypedKey]:
    """Return every key that a layer may have. The root has the template's, with names such as vars.ink."""
    if layer.parent:
        known = changeable_keys(layer.kind) if layer.change else {} if layer.is_inherited else LAYERS[layer.kind]
        return {
            name: TypedKey(setting, layer.keys_spot.at(name), layer.own.get(name), layer.given.get(name, ("", None)))
            for name, setting in known.items()
            if name != LISTS.get(layer.kind)
        }
    plain = {name: setting for name, setting in FILE.items() if setting.schema.get("type") not in ("array", "object")}
    keys = {name: TypedKey(setting, tree.own_spot.at(name)) for name, setting in plain.items()}
    for file in reversed(layer.spot.template.files):
        for name, node in tree.keys_in(file).items():
            if name in plain and (name != "extends" or file == tree.own_file):
                keys[name] = _template_key(tree, plain[name], file, (name,), node)
            elif setting := {"vars": _VAR, "styles": _STYLE}.get(name):
                for entry, each in inside(node).items():
                    keys[f"{name}.{entry}"] = _template_key(tree, setting, file, (name, entry), each)
    return keys


def _template_key(tree: LayerTree, setting: Setting, file: Path, path: KeyPath, node: Node) -> TypedKey:
    """One that is inherited is replaced in the deck's own template."""
    if tree.is_own(file):
        return TypedKey(setting, tree.own_spot._replace(file=file, path=path), data_of(node))
    return TypedKey(setting, tree.own_spot.at(*path), given=("the look", data_of(node)))


def new_key(tree: LayerTree, layer: TreeLayer, name: str) -> TypedKey | None:
    """Return a var or a style that the template doesn't have yet."""
    group, _, entry = name.partition(".")
    setting = {"vars": _VAR, "styles": _STYLE}.get(group)
    return TypedKey(setting, tree.own_spot.at(group, entry)) if setting and entry and not layer.parent else None
