"""Every key that a template may hold. The loader validates with these tables, and the JSON Schema is made from them."""

from collections.abc import Callable
from typing import Any, NamedTuple

from cardgen.common.sandbox import as_text
from cardgen.layout.art.svg_path import read_path
from cardgen.layout.template import settings as read
from cardgen.layout.template.fills import read_fill, read_plain_color

_SCALAR: dict[str, Any] = {"type": ["string", "number", "boolean"]}
_LIST: dict[str, Any] = {"type": ["string", "number", "array"]}
_MAPPING: dict[str, Any] = {"type": "object"}
_LAYERS: dict[str, Any] = {"type": "array", "items": {"$ref": "#/definitions/layer"}}


class Setting(NamedTuple):
    doc: str
    read: Callable[..., Any] | None = None  # None for the keys that give a template its structure
    schema: dict[str, Any] = _SCALAR

    @property
    def is_fill(self) -> bool:
        return self.read in (read_fill, read_plain_color)


def _fill(doc: str) -> Setting:
    return Setting(doc, read_fill, {"type": ["string", "object"]})


def _color(doc: str) -> Setting:
    return Setting(doc, read_plain_color, {"type": "string"})


def _choice(doc: str, *names: str) -> Setting:
    return Setting(doc, read.choice(*names), {"anyOf": [{"enum": list(names)}, {"type": "string", "pattern": r"\{"}]})


def _pair(doc: str, like: str) -> Setting:
    return Setting(doc, read.several(read.length, 2, like), _LIST)


_ANY = {
    "x": Setting("Distance from the parent's left edge.", read.length),
    "y": Setting("Distance from the parent's top edge.", read.length),
    "right": Setting("Distance from the parent's right edge.", read.length),
    "bottom": Setting("Distance from the parent's bottom edge.", read.length),
    "width": Setting("Its width.", read.extent),
    "height": Setting("Its height.", read.extent),
    "size": Setting("Its width and height alike.", read.extent),
    "box": Setting("x, y, width and height.", read.several(read.length, 4, "[x, y, width, height]"), _LIST),
    "inset": Setting("Distances from all the parent's edges.", read.sides, _LIST),
    "at": _pair("Where its centre lies.", "[50%, 30]"),
    "grow": Setting("Its share of the room left in a row or column.", read.number(0, 1000)),
    "min_height": Setting("The least height that a column gives it.", read.extent),
    "max_height": Setting("The most height that a column gives it.", read.extent),
    "rotate": Setting("Degrees clockwise about its centre.", read.number()),
    "flip": _choice("Mirrors it.", "x", "y", "none"),
    "opacity": Setting("From 0, unseen, to 1.", read.number(0, 1)),
    "low_ink": _choice("Overrules what --low-ink would do with it.", "auto", "keep", "hide"),
    "if": Setting("A condition, without braces."),
    "for": Setting("Repeats it: need in card.needs."),
    "with": Setting("Named values for this layer and those inside it.", None, _MAPPING),
    "style": Setting("A style's name, or a list of them.", None, _LIST),
}
_STROKE = {
    "stroke": _color("The colour of its outline."),
    "stroke_width": Setting("The width of its outline.", read.millimetres),
    "dash": Setting("The lengths of dashes and gaps.", read.several(read.millimetres, 2, "[1.5, 1]"), _LIST),
}
_RADIUS = {"radius": Setting("How round its corners are.", read.extent)}
_FILL = {"fill": _fill("A colour or gradient.")}
_FOCUS = {"focus": _pair("The point that matters most.", "[50%, 30%]")}
_ART = _STROKE | _FOCUS | {"color": _fill("An icon's colour or gradient.")}
_PANEL = (
    _STROKE
    | _RADIUS
    | {"background": _fill("A fill behind it."), "padding": Setting("Room inside its edges.", read.sides, _LIST)}
)
_GROUP = _PANEL | {"clip": Setting("true or ellipse: hides what lies outside it.", read.clip)}
_FLOW = _GROUP | {
    "gap": Setting("Room between its layers.", read.length),
    "justify": _choice("Where spare room goes.", "start", "center", "end", "between", "around"),
    "items": _choice("Where smaller layers lie across it.", "start", "center", "end"),
}
# These are the fields of TextStyle too.
TYPE = {
    "font": Setting("A family's name or a font file.", as_text),
    "size": Setting("The type size in points.", read.points),
    "min_size": Setting("The size that it may shrink to.", read.points),
    "color": _color("The colour of the letters."),
    "bold": Setting("true or false.", read.flag),
    "italic": Setting("true or false.", read.flag),
    "uppercase": Setting("true or false.", read.flag),
    "align": _choice("Where lines lie.", "start", "left", "center", "right", "justify"),
    "valign": _choice("Where the text lies from top to bottom.", "top", "middle", "bottom"),
    "line_height": Setting("A multiple of the type size.", read.number(0.5, 10)),
    "paragraph_gap": Setting("A multiple of the type size.", read.number(0, 10)),
    "tracking": Setting("Room between letters, as a multiple of the type size.", read.number(-0.2, 5)),
    "max_lines": Setting("It shrinks rather than take more lines.", read.whole(1, 1000)),
    "balance": Setting("Makes the lines about equally long.", read.flag),
    "highlight": _color("The band behind highlighted words."),
    "highlight_color": _color("The letters of highlighted words."),
    "icon_color": _color("The colour of icons in the line."),
    "outline": _color("A colour round the letters."),
    "outline_width": Setting("How wide that outline is.", read.millimetres),
}
_NATURAL = {key: Setting(f"Its {key}, or auto for what it needs.", read.extent_or_auto) for key in ("width", "height")}

_OWN: dict[str, tuple[Setting, dict[str, Setting]]] = {
    "rect": (_fill("A rectangle with this fill."), _STROKE | _RADIUS),
    "ellipse": (_fill("An ellipse with this fill."), _STROKE),
    "path": (
        Setting("SVG path data.", lambda value: read_path(as_text(value))),
        _STROKE
        | _FILL
        | {
            "view": Setting(
                "The area that is stretched onto its box.", read.several(read.number(0.001), 2, "[9, 9]"), _LIST
            )
        },
    ),
    "line": (_color("A line of this colour across its box."), {key: _STROKE[key] for key in ("stroke_width", "dash")}),
    "polygon": (
        Setting("A polygon or star with this many corners.", read.whole(3, 200)),
        _STROKE | _FILL | {"inner": Setting("A star's inner radius, from 0 to 1.", read.number(0, 1))},
    ),
    "rays": (Setting("This many wedges.", read.whole(2, 200)), _FILL | _FOCUS),
    "icon": (Setting("A bundled icon or a deck's symbol.", as_text), _ART),
    "picture": (
        Setting("A picture file or an icon's name.", as_text),
        _ART
        | _RADIUS
        | {"fit": _choice("Fill the box, show it whole, or fill it if little is lost.", "cover", "contain", "auto")},
    ),
    "text": (Setting("Card text.", as_text), _PANEL | TYPE | _NATURAL),
    "group": (Setting("Layers, placed in its box.", None, _LAYERS), _GROUP),
    "row": (Setting("Layers, from left to right.", None, _LAYERS), _FLOW),
    "column": (Setting("Layers, from top to bottom.", None, _LAYERS), _FLOW),
    "slot": (
        Setting("The name of a group that an extending template fills."),
        _GROUP | {"layers": Setting("What it holds when nothing fills it.", None, _LAYERS)},
    ),
    "use": (Setting("Another template, drawn as a group.", as_text), _GROUP),
}
LAYERS = {kind: {kind: value} | _ANY | own for kind, (value, own) in _OWN.items()}
STYLE = {
    key: setting for keys in LAYERS.values() for key, setting in keys.items() if setting.read and key not in LAYERS
} | {"style": _ANY["style"]}
FILE = {
    "format": Setting("The template format: 1.", read.choice("1")),
    "extends": Setting("A template to start from."),
    "background": _fill("A fill for the whole card and its bleed."),
    "safe": Setting("How far text keeps from the cut.", read.millimetres),
    "vars": Setting("Named values, worked out in order.", None, _MAPPING),
    "styles": Setting(
        "Named sets of layer keys.", None, _MAPPING | {"additionalProperties": {"$ref": "#/definitions/style"}}
    ),
    "slots": Setting("Layers for the parent's slots.", None, _MAPPING | {"additionalProperties": _LAYERS}),
    "layers": Setting("The layers, painted first to last.", None, _LAYERS),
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
