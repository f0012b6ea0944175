"""How a layer's key is defined, and the keys that several kinds of layer share."""

from collections.abc import Callable
from typing import Any, NamedTuple

from cardgen.expressions import as_text
from cardgen.layout.template import readers as read
from cardgen.layout.template.effects import BLEND_MODES, read_clip, read_fade, read_glow, read_shadow
from cardgen.layout.template.fills import read_fill, read_plain_color

SCALAR_SCHEMA: dict[str, Any] = {"type": ["string", "number", "boolean"]}
LIST_SCHEMA: dict[str, Any] = {"type": ["string", "number", "array"]}
MAPPING_SCHEMA: dict[str, Any] = {"type": "object"}
LAYERS_SCHEMA: dict[str, Any] = {"type": "array", "items": {"$ref": "#/definitions/layer"}}
_WORD_OR_MAPPING: dict[str, Any] = {"type": ["string", "boolean", "object"]}
_COLOR_READERS = frozenset([read_fill, read_plain_color, read_shadow, read_glow, read_fade])


class Setting(NamedTuple):
    doc: str
    read: Callable[..., Any] | None = None  # None for the keys that give a template its structure
    schema: dict[str, Any] = SCALAR_SCHEMA

    @property
    def is_fill(self) -> bool:
        """Whether its reader also takes the means to look up a colour's name."""
        return self.read in _COLOR_READERS


def fill_setting(doc: str) -> Setting:
    return Setting(doc, read_fill, {"type": ["string", "object"]})


def color_setting(doc: str) -> Setting:
    return Setting(doc, read_plain_color, {"type": "string"})


def choice_setting(doc: str, *names: str) -> Setting:
    return Setting(doc, read.choice(*names), {"anyOf": [{"enum": list(names)}, {"type": "string", "pattern": r"\{"}]})


def pair_setting(doc: str, like: str) -> Setting:
    return Setting(doc, read.several(read.length, 2, like), LIST_SCHEMA)


COMMON = {
    "x": Setting("Distance from the parent's left edge.", read.length),
    "y": Setting("Distance from the parent's top edge.", read.length),
    "right": Setting("Distance from the parent's right edge.", read.length),
    "bottom": Setting("Distance from the parent's bottom edge.", read.length),
    "width": Setting("Its width.", read.extent),
    "height": Setting("Its height.", read.extent),
    "size": Setting("Its width and height alike. A percentage is of the parent's shorter side.", read.extent),
    "box": Setting(
        "Its place and size, as [x, y, width, height].",
        read.several(read.length, 4, "[x, y, width, height]"),
        LIST_SCHEMA,
    ),
    "inset": Setting(
        "One distance from all edges, [vertical, horizontal] or [top, right, bottom, left].", read.sides, LIST_SCHEMA
    ),
    "at": pair_setting("Its centre, as [x, y]. A text with no width or height is centred on that point.", "[50%, 30]"),
    "move": pair_setting("Added to wherever it is placed, as [right, down]. Its neighbours stay put.", "[0, 3]"),
    "resize": pair_setting("Added to its size, as [width, height].", "[2, -1]"),
    "hidden": Setting("true leaves it out.", read.flag),
    "grow": Setting("Its share of the room left in a row or column.", read.number(0, 1000)),
    "min_height": Setting("The least height that a column gives it.", read.extent),
    "max_height": Setting("The most height that a column gives it.", read.extent),
    "rotate": Setting("Degrees clockwise about its centre.", read.number()),
    "flip": choice_setting("Mirrors it.", "x", "y", "none"),
    "opacity": Setting("From 0, unseen, to 1. It is given to each thing inside the layer.", read.number(0, 1)),
    "shadow": Setting("true, a colour, or its color, offset, blur and spread.", read_shadow, _WORD_OR_MAPPING),
    "glow": Setting("A light round it, written as a shadow is.", read_glow, _WORD_OR_MAPPING),
    "blend": choice_setting(
        "How its colours mix with those under it: a CSS blend mode, such as multiply.", *BLEND_MODES
    ),
    "fade": Setting("top, bottom, left, right, edges, or a gradient of its opacity.", read_fade, _WORD_OR_MAPPING),
    "name": Setting("What a change calls it by, or a text that flows round it or within it.", as_text),
    "low_ink": choice_setting("Overrules what low ink would do with it.", "auto", "keep", "hide"),
    "stamp": Setting("true for a version or a number, which doesn't count as a change.", read.flag),
    "if": Setting("Draws it only if a condition holds, written without braces: card.cost > 2."),
    "for": Setting("Repeats it for each entry of a list, like need in card.needs."),
    "with": Setting("Named values for this layer and those inside it.", None, MAPPING_SCHEMA),
    "style": Setting("A style's name, or a list of them. The layer's own keys win.", None, LIST_SCHEMA),
}
STROKE = {
    "stroke": color_setting("The colour of its outline."),
    "stroke_width": Setting("The width of its outline.", read.millimetres),
    "dash": Setting(
        "The lengths of dashes and gaps, like [1.5, 1].", read.several(read.millimetres, 2, "[1.5, 1]"), LIST_SCHEMA
    ),
}
RADIUS = {"radius": Setting("How round its corners are.", read.extent)}
FILL = {"fill": fill_setting("A colour or gradient.")}
FOCUS = {
    "focus": Setting(
        "The point that is kept nearest the middle, like [50%, 30%]. Of rays, their centre.", read.focus, LIST_SCHEMA
    )
}
VIEW = {
    "view": Setting(
        "A path's drawing area, as [width, height], which is stretched onto its box.", read.view, LIST_SCHEMA
    )
}
CLIP = {"clip": Setting("true, ellipse, a polygon or a path: hides what lies outside it.", read_clip, _WORD_OR_MAPPING)}
PANEL = (
    STROKE
    | RADIUS
    | {
        "background": fill_setting("A fill behind it."),
        "padding": Setting("Room inside its edges, written as inset is.", read.sides, LIST_SCHEMA),
    }
)
CONTAINER = PANEL | CLIP
